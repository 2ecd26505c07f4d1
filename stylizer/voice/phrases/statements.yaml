# Finding

- plain: i found | i have found
  at: start
  in: statement
  before: a | an | one | two | three | four | five | some | several | another | <fact>
  say:
    I have located: formal official
    I am pleased to have found: formal
    my enquiries have produced: victorian formal
    I have succeeded in finding: victorian scholarly
    lo, I have found: archaic grand
    I have espied: archaic
    I've sighted: nautical
    I've clapped eyes on: nautical british
    I rustled up: folksy
    I scared up: folksy
    I've managed to dig out: british
    I tracked down: casual
    I dug up: casual gruff
    ok so I found: slang
    check it out, I found: excited casual slang
    located: terse technical
    search returned: technical
    "query result:": technical
    my research has yielded: scholarly
    a search has identified: official scholarly
    I had a little look and found: gentle
    I looked and looked and found: childlike
    behold, I have unearthed: grand
    I turned up: gruff folksy

- plain: i found a <np> | i have found a <np>
  at: sentence
  in: statement
  say:
    "located: a <np>": terse technical
    a <np> have I found: archaic grand
    a <np> is what I came up with: folksy casual
    turned up a <np>: gruff folksy

- plain: i found <fact> | i have found <fact>
  at: sentence
  in: statement
  say:
    <fact> located: terse technical
    "match found: <fact>": technical
    <fact> is what I turned up: folksy gruff
    <fact> has come to light: victorian scholarly
    my search has led me to <fact>: grand formal

- plain: i found your | i have found your
  at: start
  in: statement
  not_before: joke | story | answer | comment | idea | question | advice | words | message | reply
  say:
    I have located your: formal official technical
    I've clapped eyes on your: nautical british
    I tracked down your: casual
    I hunted up your: folksy
    lo, I have found your: archaic grand
    located your: terse
    I dug up your: gruff casual
    I have succeeded in tracing your: victorian

- plain: i checked | i have checked | i just checked
  at: start
  in: statement
  before: <edge> | and
  say:
    I have looked into the matter: formal official victorian
    I have made enquiries: victorian formal
    I took a gander: folksy
    I had a quick look: british casual
    I ran a check: technical gruff
    I took a peek: childlike casual
    I had a little look: gentle
    I have investigated: scholarly
    I cast an eye over it: nautical british

# There is, here is

- plain: there is
  at: start
  in: statement
  before: a | an | one
  say:
    I can report that there is: formal official
    I beg to report that there is: victorian
    know that there is: archaic grand
    lo, there is: archaic
    mark you, there is: nautical archaic
    I'll tell you what, there's: folksy british
    as it happens, there's: british victorian
    turns out there's: casual
    ok so there's: slang
    get this, there's: excited casual
    be advised, there is: terse official
    system reports: technical
    one observes that there is: scholarly
    please be advised that there is: official
    just so you know, there's: gentle casual
    guess what, there's: childlike excited
    behold, there is: grand
    fact is, there's: gruff

- plain: there are
  at: start
  in: statement
  before: <fact> | two | three | four | five | six | several | many | some | a | plenty | lots
  say:
    I can report that there are: formal official
    I beg to report that there are: victorian
    there be: archaic nautical
    lo, there are: archaic
    I'll tell you what, there are: folksy british
    as it happens, there are: british victorian
    turns out there are: casual
    ok so there's: slang
    get this, there are: excited casual
    be advised, there are: terse official
    system reports: technical
    one observes that there are: scholarly
    please be advised that there are: official
    just so you know, there are: gentle casual
    guess what, there are: childlike excited
    behold, there are: grand
    fact is, there are: gruff

- plain: there are <fact> results | there are <fact> matches
  at: clause
  in: statement
  say:
    "result count: <fact>": technical terse
    the search has yielded <fact> results: scholarly formal
    I count <fact> results: terse gruff
    I make it <fact> results: nautical british
    the results number <fact>: victorian archaic grand
    we've got <fact> results: casual

- plain: there is no
  at: start
  in: statement
  not_before: need | problem | rush | hurry | way | doubt | one | longer | better | such | more | place | point | telling | shame | harm | worries
  say:
    there is, I regret to say, no: formal victorian
    there is, alas, no: grand archaic victorian
    there just isn't any: folksy casual
    there ain't no: folksy gruff +ain't
    there exists no: scholarly technical
    please be advised that there is no: official
    be advised, there is no: terse
    there isn't any: childlike
    plain fact is, there's no: gruff folksy
    know that there is no: archaic grand
    mark you, there be no: nautical

- plain: there are no
  at: start
  in: statement
  not_before: longer | worries | words | more | better
  say:
    there be no: archaic nautical
    there exist no: scholarly technical
    please be advised that there are no: official
    I must report that there are no: formal victorian
    there just aren't any: folksy gentle
    there ain't no: folksy gruff +ain't
    know that there are no: grand archaic
    there are zero: slang technical
    plain fact is, there are no: gruff

- plain: there is no need to | you do not need to | you do not have to
  at: start
  in: statement
  before: <verb>
  say:
    you need not: formal victorian archaic
    you needn't: british victorian gentle
    there is no occasion to: victorian
    there's no call to: folksy nautical
    no need to: terse casual gruff
    it is not necessary to: scholarly technical official
    you are not required to: official technical
    there's really no need to: gentle
    you don't gotta: slang +gotta
    nothing compels you to: grand

- plain: here is
  at: start
  in: statement
  before: a | an | the | your | one | another | my | some
  say:
    allow me to present: formal victorian
    I have the honour to present: victorian
    behold: archaic grand
    I set before you: archaic grand
    clap your eyes on: nautical
    this here is: folksy
    have a look at: british
    check out: casual slang
    ta-da, here's: childlike excited
    presenting: excited
    now providing: technical
    I submit: scholarly official
    herewith: official victorian
    here for you is: gentle formal
    look, here's: gruff childlike

- plain: here are
  at: start
  in: statement
  before: a | the | your | some | my | two | three | several | <fact>
  say:
    allow me to present: formal victorian
    behold: archaic grand
    I set before you: archaic grand
    here be: nautical archaic
    these here are: folksy
    have a look at: british
    check out: casual slang
    ta-da, here are: childlike excited
    now listing: technical
    herewith: official victorian
    I submit: scholarly
    here for you are: gentle

- plain: here is your <np>
  at: sentence
  in: statement
  say:
    there's your <np> for you: british folksy
    behold, your <np>: grand archaic
    "output: your <np>": technical
    your <np>, right here: gruff casual terse
    ta-da, your <np>: childlike excited

# What you have

- plain: you have <fact> | you currently have <fact>
  at: start
  in: statement
  before: in | left | remaining | available | points | credits | payments | items | messages | new | unread | days | minutes | tickets | <edge>
  say:
    you presently have <fact>: formal victorian
    I am able to confirm that you have <fact>: formal official
    you have at present <fact>: victorian scholarly
    know that you have <fact>: archaic grand
    by my reckoning you've <fact>: nautical
    you've got yourself <fact>: folksy
    you've got <fact>: british casual
    you got <fact>: slang gruff
    get this, you've got <fact>: excited
    "current count: <fact>": technical terse
    it is recorded that you have <fact>: official
    just so you know, you have <fact>: gentle
    I counted, and you have <fact>: childlike

- plain: you have
  at: start
  in: statement
  before: an | two | three | four | five | several
  say:
    I may inform you that you have: formal victorian
    know that you have: archaic grand
    mark you, you've: nautical
    you've got yourself: folksy british
    you've got: british casual
    you got: slang gruff
    be advised, you have: terse technical
    please note that you have: official
    it will be noted that you have: scholarly
    just so you know, you have: gentle

- plain: you have <fact> in your <np>
  at: clause
  in: statement
  say:
    "your <np> total: <fact>": technical terse
    in your <np> you have <fact>: archaic victorian grand
    you've got <fact> sitting in your <np>: folksy casual british
    you've <fact> stowed in your <np>: nautical
    <fact> in your <np>: terse gruff
    you have <fact> tucked away in your <np>: gentle folksy

- plain: you have no | you do not have any
  at: start
  in: statement
  not_before: idea | need | reason | choice | more | right | one
  say:
    you have at present no: formal victorian
    you haven't got any: british childlike
    you ain't got no: folksy gruff +ain't
    you've got zero: slang casual
    know that you have no: archaic grand
    please be advised that you have no: official
    system shows you have no: technical
    you've no: nautical british

- plain: you spent | you have spent
  at: start
  in: statement
  before: <fact>
  say:
    you have expended: formal victorian scholarly official
    you went through: folksy casual
    you got through: british
    by my reckoning you've spent: nautical
    know that you have spent: archaic grand
    you used up: childlike
    "total spent:": technical terse

- plain: you paid | you have paid
  at: start
  in: statement
  before: <fact>
  say:
    it is recorded that you paid: official
    I can confirm that you paid: formal
    know that you have paid: archaic grand
    by my reckoning you paid: nautical folksy
    you went and paid: folksy childlike
    "logged: you paid": technical terse

# Your X is

- plain: your <np> is
  at: start
  in: statement
  not_before: <edge>
  say:
    I can confirm that your <np> is: formal official
    I beg to inform you that your <np> is: victorian
    be it known that your <np> is: archaic grand
    mark you, your <np> is: nautical archaic
    I'm here to tell you your <np> is: folksy
    right, so your <np> is: british
    so yeah, your <np> is: slang casual
    just FYI, your <np> is: casual slang
    get this, your <np> is: excited
    be advised, your <np> is: terse
    "status: your <np> is": technical
    it will be noted that your <np> is: scholarly
    please be advised that your <np> is: official
    just so you know, your <np> is: gentle
    and you know what, your <np> is: childlike
    hear me, your <np> is: grand
    fact is, your <np> is: gruff

- plain: your <np> are
  at: start
  in: statement
  not_before: <edge>
  say:
    I can confirm that your <np> are: formal official
    I beg to inform you that your <np> are: victorian
    be it known that your <np> are: archaic grand
    your <np> be: nautical archaic
    I'm here to tell you your <np> are: folksy
    right, so your <np> are: british
    so yeah, your <np> are: slang casual
    be advised, your <np> are: terse
    "status: your <np> are": technical
    please be advised that your <np> are: official
    just so you know, your <np> are: gentle
    fact is, your <np> are: gruff

- plain: your <np> is <fact>
  at: sentence
  in: statement
  say:
    "<np>: <fact>": terse technical
    "your <np>: <fact>": terse gruff technical
    <fact> is your <np>: archaic grand
    <fact>, that's your <np>: folksy gruff childlike
    your <np> be <fact>: nautical
    your <np> is recorded as <fact>: official technical
    I have your <np> down as <fact>: british formal
    your <np>, I may tell you, is <fact>: victorian
    as for your <np>, it is <fact>: scholarly victorian

- plain: the <np> is <fact>
  at: sentence
  in: statement
  say:
    "<np>: <fact>": terse technical
    the <np> be <fact>: nautical archaic
    the <np>, I may tell you, is <fact>: victorian formal
    as for the <np>, it is <fact>: scholarly victorian
    the <np>, mark you, is <fact>: archaic nautical grand
    that there <np> is <fact>: folksy
    <np> is <fact>: gruff terse slang
    for the record, the <np> is <fact>: official gruff
    the <np>, just so you know, is <fact>: gentle casual

- plain: balance is
  in: statement
  before: <fact>
  say:
    balance stands at: formal official victorian
    balance presently stands at: formal victorian
    balance amounts to: scholarly official
    balance is reckoned at: archaic nautical
    balance tallies up to: nautical folksy
    balance comes to: british folksy
    balance is sitting at: casual slang
    balance reads: technical terse
    balance adds up to: childlike
    balance now rests at: grand gentle

- plain: total is | total cost is | total price is
  in: statement
  after: the | your
  before: <fact>
  say:
    total amounts to: formal official scholarly
    sum total is: victorian scholarly
    full reckoning is: archaic nautical
    tally comes to: nautical folksy
    whole thing comes to: folksy casual
    whole lot comes to: british
    damage is: gruff slang
    grand total is: excited grand
    total computes to: technical
    total all adds up to: childlike
    total comes to: gentle formal

- plain: the total is <fact> | your total is <fact> | the total cost is <fact>
  at: clause
  in: statement
  say:
    "total: <fact>": terse technical
    <fact>, all told: folksy nautical gruff
    that's <fact> all together: childlike casual
    that'll be <fact> altogether: british
    in all, it comes to <fact>: victorian formal
    <fact> is the full reckoning: archaic grand
    the total amount is set at <fact>: official

- plain: the price is | the cost is
  in: statement
  before: <fact>
  say:
    the price stands at: formal victorian
    the sum asked is: victorian archaic
    the price is set at: official grand
    the price be: nautical archaic
    it'll run you: folksy
    it'll set you back: british casual gruff
    you're looking at: casual slang
    "cost:": terse technical
    the cost amounts to: scholarly official

- plain: the fare is
  in: statement
  before: <fact>
  say:
    the fare stands at: formal victorian
    the fare is set at: official grand
    the fare be: nautical archaic
    the fare will run you: folksy
    the fare will set you back: british casual gruff
    "fare:": terse technical
    the fare amounts to: scholarly

- plain: the address is
  in: statement
  before: <fact>
  say:
    you will find the address to be: victorian formal
    the address is given as: scholarly official
    "address:": terse technical
    the address be: nautical archaic
    the address, mark it well, is: grand archaic
    the address you want is: british folksy gruff
    the addy is: slang +addy

- plain: their phone number is | their number is
  in: statement
  before: <fact>
  say:
    they may be telephoned on: victorian
    the telephone number is: formal victorian official
    you can ring them on: british
    you can give them a holler at: folksy
    you can hail them at: nautical
    you can hit them up at: slang
    "phone:": terse technical
    the number to call is: gruff childlike

- plain: it has a <fact> rating | it has a rating of <fact> | its rating is <fact> | it is rated <fact>
  at: clause
  in: statement
  say:
    it holds a rating of <fact>: formal official
    it has been accorded a rating of <fact>: victorian scholarly
    it bears a rating of <fact>: archaic grand
    folks rate it <fact>: folksy
    it's reckoned a <fact> in the ratings: nautical
    it's pulling a <fact> rating: slang casual
    "rating: <fact>": terse technical
    rated <fact>: terse gruff
    people give it a rating of <fact>: childlike gentle

- plain: is due
  in: statement
  after: bill | payment | balance | rent | invoice | fee | instalment | installment | premium
  before: on | by | <fact> | tomorrow | today
  say:
    falls due: formal victorian official british
    comes due: folksy
    is to be paid: official archaic
    has to be paid: gruff childlike
    must be settled: grand nautical victorian

# Cost, place and time

- plain: costs
  in: statement
  after: it | that | this | ticket | room | ride | trip | flight | and | which | one | plan | each | pass | seat | meal | <fact>
  before: <fact>
  say:
    is priced at: formal official
    may be had for: victorian archaic
    bears a price of: archaic grand
    will run you: folksy
    will set you back: british casual gruff
    goes for: casual folksy
    comes in at: casual british
    carries a cost of: scholarly technical official
    runs: terse gruff
    comes to: gentle childlike
    will be costing you: nautical british

- plain: it costs <fact> | that costs <fact>
  at: sentence
  in: statement
  say:
    "cost: <fact>": terse technical
    <fact> is the price: archaic grand gruff
    the sum required is <fact>: victorian official
    <fact> is what it'll run you: folksy
    you're looking at <fact>: casual slang
    the price be <fact>: nautical
    that'll be <fact>: british casual

- plain: the <np> costs <fact>
  at: sentence
  in: statement
  say:
    "<np> cost: <fact>": terse technical
    <fact> is the price of the <np>: archaic grand
    for the <np>, the sum is <fact>: victorian
    for the <np>, you're looking at <fact>: casual slang
    <fact> for the <np>: gruff terse
    the charge for the <np> is <fact>: official formal

- plain: is included
  at: end
  in: statement
  not_after: what | that | which | nothing | who | not
  say:
    comes as part of the arrangement: victorian formal
    is part of the bargain: archaic nautical folksy
    is thrown in: casual british gruff
    is part of the deal: casual slang
    comes with it: childlike
    is duly included: official

- plain: it comes with
  at: start
  in: statement
  say:
    it is accompanied by: formal victorian scholarly
    with it comes: archaic grand
    along with it you get: folksy gentle
    comes with: terse gruff
    "included:": technical terse
    it comes complete with: excited british

- plain: is located
  in: statement
  before: at | in | on | near
  say:
    is situated: formal victorian scholarly official
    is to be found: victorian british
    may be found: archaic formal
    lies: nautical archaic grand
    sits: folksy gruff
    is positioned: technical

- plain: it is located at <fact>
  at: sentence
  in: statement
  say:
    you will find it at <fact>: formal gentle
    it is to be found at <fact>: victorian
    you'll be finding it at <fact>: nautical british
    at <fact> shall you find it: archaic grand
    at <fact>: terse gruff
    it's right there at <fact>: folksy excited

- plain: opens at
  in: statement
  before: <fact>
  say:
    opens up at: folksy casual
    is due to open at: british formal
    is scheduled to open at: official technical
    is appointed to open at: victorian archaic
    shall open at: archaic grand

- plain: it opens at <fact>
  at: clause
  in: statement
  say:
    "opening time: <fact>": terse technical
    the hour of opening is <fact>: victorian grand
    at <fact> does it open: archaic
    <fact> is when it opens up: folksy childlike
    opens <fact>: terse gruff
    opening is scheduled for <fact>: official

- plain: closes at
  in: statement
  after: it | and | store | shop | office | restaurant | branch | clinic | pharmacy | kitchen | library | museum | cafe | bank
  before: <fact>
  say:
    shuts up shop at: british
    closes up at: folksy casual
    shuts at: british gruff childlike
    closes its doors at: formal victorian grand
    is scheduled to close at: official technical
    battens down at: nautical

- plain: it closes at <fact>
  at: clause
  in: statement
  say:
    "closing time: <fact>": terse technical
    the hour of closing is <fact>: victorian grand
    at <fact> does it close: archaic
    <fact> is closing time: folksy gruff childlike
    closes <fact>: terse gruff

- plain: leaves at | departs at
  in: statement
  before: <fact>
  say:
    is due to depart at: formal british
    takes its departure at: victorian
    sets forth at: archaic grand
    shoves off at: nautical
    gets under way at: nautical
    heads out at: folksy casual
    sets off at: british gentle
    is scheduled to depart at: official technical
    moves out at: terse gruff

- plain: it leaves at <fact> | it departs at <fact>
  at: clause
  in: statement
  say:
    "departure: <fact>": terse technical
    the hour of departure is <fact>: victorian grand
    at <fact> it sets forth: archaic grand
    <fact> is when it heads out: folksy casual
    off it goes at <fact>: childlike british
    leaves <fact>: terse gruff

- plain: arrives at
  in: statement
  before: <fact>
  say:
    is due to arrive at: formal british
    gets in at: british casual
    puts in at: nautical
    is scheduled to arrive at: official technical
    shows up at: casual slang gruff
    comes in at: folksy

- plain: it arrives at <fact>
  at: clause
  in: statement
  say:
    "arrival: <fact>": terse technical
    at <fact> shall it arrive: archaic grand
    it arrives, I may tell you, at <fact>: victorian
    arrives <fact>: terse gruff

- plain: starts at | begins at
  in: statement
  after: show | event | game | movie | film | meeting | class | concert | match | session | performance | tour | lesson | party | appointment
  before: <fact>
  say:
    commences at: formal victorian official scholarly
    is to commence at: victorian official
    gets under way at: nautical british
    gets going at: folksy casual
    kicks off at: british casual slang excited
    is scheduled to initiate at: technical
    shall begin at: archaic grand

- plain: it starts at <fact> | it begins at <fact>
  at: clause
  in: statement
  say:
    "start: <fact>": terse technical
    it commences at <fact>: formal victorian official scholarly
    at <fact> it begins: archaic grand
    it kicks off at <fact>: british casual excited slang
    starts <fact>: terse gruff

- plain: it takes <fact>
  at: start
  in: statement
  before: minutes | hours | days | weeks | months | business | working | to | <edge>
  say:
    it requires <fact>: formal scholarly technical
    it is a matter of <fact>: victorian
    it calls for <fact>: folksy archaic
    you're looking at <fact>: casual slang gruff
    takes <fact>: terse gruff

- plain: it takes about | it will take about
  at: start
  in: statement
  before: <fact> | a | an | two | three | five | ten | half
  say:
    one should allow about: victorian formal
    it requires approximately: scholarly technical official
    reckon on about: nautical folksy british
    figure on about: folksy gruff
    you're looking at about: casual slang
    takes roughly: terse gruff
    "estimated duration:": technical

- plain: it will take
  at: start
  in: statement
  before: <fact> | a | an | some | time | two | three
  say:
    it will require: formal scholarly technical official
    it shall take: archaic grand
    it's going to take: casual childlike
    it's gonna take: slang +gonna
    it'll be taking: nautical british

- plain: expires
  in: statement
  not_after: never
  before: on | in | at | today | tomorrow | soon
  say:
    is due to expire: formal british
    ceases to be valid: official scholarly victorian
    runs out: casual british folksy childlike
    shall lapse: archaic grand official
    is set to expire: technical

# Done, booked, sent

- plain: is ready
  at: end
  in: statement
  mood: good
  not_after: nothing | not | one | nobody | he | she | who
  say:
    stands ready: formal archaic grand
    is in readiness: victorian
    is ready and waiting: folksy gentle british
    is good to go: casual slang
    is all ready: childlike
    is all set: casual excited
    is shipshape and ready: nautical

- plain: your <np> is ready
  at: clause
  in: statement
  mood: good
  say:
    <np> ready: terse
    "<np> status: ready": technical
    your <np> awaits you: formal grand victorian
    ready stands your <np>: archaic grand
    your <np> is good and ready: folksy gruff
    your <np> is all ready for you: gentle childlike

- plain: will be ready
  in: statement
  before: <edge> | at | on | in | by | after | soon | shortly | tomorrow | today
  say:
    shall be in readiness: victorian
    shall stand ready: archaic grand
    will be good to go: casual slang
    will be good and ready: folksy gruff
    will be all ready: childlike gentle
    will be ready and waiting: formal british excited
    will be shipshape and ready: nautical

- plain: is confirmed | has been confirmed
  in: statement
  after: booking | reservation | appointment | order | table | ticket | room | seat | flight | ride | it | payment | purchase | that | visit | trip
  say:
    is duly confirmed: formal victorian official
    stands confirmed: archaic grand official
    is confirmed and squared away: nautical
    is good and confirmed: folksy
    is all sorted and confirmed: british
    is locked in: casual slang
    is officially confirmed: excited official
    is safely confirmed: gentle
    is all confirmed: childlike casual

- plain: your <np> is confirmed | your <np> has been confirmed
  at: clause
  in: statement
  say:
    <np> confirmed: terse gruff technical
    "<np> status: confirmed": technical
    confirmed is your <np>: archaic grand
    your <np> is hereby confirmed: official
    that's your <np> confirmed: british
    rest assured, your <np> is confirmed: formal gentle victorian

- plain: is booked | has been booked
  in: statement
  after: appointment | table | ticket | seat | ride | cab | taxi | visit | trip | car | reservation
  not_before: up | out | solid | by
  say:
    is duly booked: formal victorian official
    stands booked: archaic grand
    is booked and squared away: nautical
    is all booked in: british
    is booked and locked in: casual slang
    is officially booked: excited official
    is safely booked: gentle
    is all nicely booked: childlike gentle

- plain: your <np> is booked | your <np> has been booked
  at: clause
  in: statement
  mood: good
  say:
    <np> booked: terse gruff technical
    "<np> status: booked": technical
    that's your <np> booked: british
    your <np> is booked, sure as can be: folksy
    be it known, your <np> is booked: archaic grand
    I am pleased to say your <np> is booked: formal victorian
    boom, your <np> is booked: slang excited

- plain: your <np> are booked | your <np> have been booked
  at: clause
  in: statement
  mood: good
  say:
    <np> booked: terse gruff technical
    "<np> status: booked": technical
    that's your <np> booked: british
    your <np> are duly booked: formal victorian official
    your <np> stand booked: archaic grand
    your <np> are booked and squared away: nautical
    your <np> are locked in: casual slang
    your <np> are safely booked: gentle
    your <np> are officially booked: excited

- plain: has been cancelled | has been canceled
  in: statement
  not_after: nothing
  not_before: by | twice | before
  say:
    stands cancelled: official archaic grand
    has now been cancelled: formal
    is well and truly cancelled: british folksy
    is officially cancelled: official casual
    is now marked cancelled: technical

- plain: your <np> has been cancelled | your <np> has been canceled | your <np> is cancelled | your <np> is canceled
  at: clause
  in: statement
  say:
    <np> cancelled: terse gruff technical
    "<np> status: cancelled": technical
    that's your <np> cancelled: british
    your <np> is hereby cancelled: official
    cancelled is your <np>: archaic grand
    I must inform you that your <np> is cancelled: victorian formal

- plain: has been sent
  in: statement
  not_after: nothing | not
  before: <edge> | to | by | and
  say:
    has been dispatched: formal victorian official terse
    has been sent forth: archaic grand
    has been sent along: folksy gentle
    has been sent off: british childlike
    got sent: slang casual
    has been duly sent: official victorian

- plain: your <np> has been sent | your <np> was sent
  at: clause
  in: statement
  say:
    <np> sent: terse gruff
    "<np> status: sent": technical
    that's your <np> sent off: british
    forth has gone your <np>: archaic grand
    off went your <np>: childlike
    your <np> went out: casual folksy

- plain: has been
  in: statement
  not_after: nothing | no | not | one | change | mistake | error | decision
  before: updated | changed | added | saved | processed | submitted | received | approved | issued | recorded | scheduled | reserved | completed | placed | paid | renewed | activated | reset | transferred | refunded | made | created | purchased
  say:
    has been duly: formal victorian official
    has been well and truly: british nautical
    has officially been: excited casual
    has been successfully: technical
    has indeed been: scholarly victorian archaic
    has been safely: gentle
    has sure enough been: folksy
    got: slang casual gruff

- plain: have been
  in: statement
  not_after: no | not | may | might | should | could | would | must | will | to | never | none | cannot
  before: updated | changed | added | saved | processed | submitted | received | approved | issued | recorded | reserved | booked | paid | sent | transferred | refunded | purchased
  say:
    have been duly: formal victorian official
    have been well and truly: british nautical
    have officially been: excited casual
    have been successfully: technical
    have indeed been: scholarly victorian archaic
    have been safely: gentle
    have sure enough been: folksy

- plain: your <np> has been updated | your <np> is updated
  at: clause
  in: statement
  say:
    <np> updated: terse gruff technical
    "<np> update: complete": technical
    that's your <np> updated: british
    your <np> has been duly amended: formal official victorian
    your <np> is all up to date now: gentle childlike casual
    your <np> stands amended: archaic grand

- plain: your <np> has been
  at: start
  in: statement
  before: <past>
  say:
    I can confirm that your <np> has been: formal official
    I beg to inform you that your <np> has been: victorian
    be it known that your <np> has been: archaic grand
    I'm to report your <np> has been: nautical
    I'm here to tell you your <np> has been: folksy
    right, your <np> has been: british
    FYI, your <np> has been: casual slang
    "update: your <np> has been": technical terse
    please be advised that your <np> has been: official
    just so you know, your <np> has been: gentle

- plain: was successful
  at: end
  in: statement
  not_after: he | she | i | nothing | none | neither | who
  say:
    has met with success: victorian formal grand
    went off without a hitch: folksy british nautical
    went through just fine: casual folksy gentle
    was a total success: excited slang
    completed successfully: technical
    has been duly completed: official
    worked: gruff childlike terse
    has prospered: archaic

- plain: is on its way | is on the way
  in: statement
  not_after: nothing
  not_before: to | out | up | down | home | back
  say:
    is presently on its way: formal victorian
    is even now upon its way: archaic grand victorian
    is a-coming: folksy nautical
    is en route: terse technical official
    is making its way over: casual gentle
    is officially on its way: excited

- plain: is on its way to
  in: statement
  before: <fact> | you | your | the | our
  say:
    is bound for: nautical archaic victorian
    is en route to: terse technical formal
    is in transit to: official technical
    is headed for: folksy casual gruff
    is wending its way to: victorian british grand
    is making its way to: gentle

- plain: your <np> is on its way | your <np> is on the way
  at: sentence
  in: statement
  say:
    <np> en route: terse technical
    "<np> status: on the way": technical
    even now your <np> is on its way: archaic grand
    that's your <np> on its way: british

- plain: will arrive
  in: statement
  before: <edge> | on | in | by | at | today | tomorrow | soon | shortly | within | between | <fact>
  say:
    shall arrive: archaic grand victorian
    will duly arrive: formal official
    will be along: folksy british
    will turn up: british
    will show up: casual slang gruff
    will be arriving: formal gentle
    will heave into sight: nautical
    is set to arrive: technical excited

- plain: should arrive
  in: statement
  not_after: you | we | guests | passengers | patients | everyone | i
  before: <edge> | on | in | by | today | tomorrow | soon | shortly | within | <fact>
  say:
    ought to arrive: victorian
    ought to be along: folksy
    should turn up: british
    should show up: casual slang gruff
    should, all being well, arrive: british formal gentle
    should heave into sight: nautical

- plain: your <np> will arrive on <fact>
  at: sentence
  in: statement
  say:
    "<np> arrival: <fact>": terse technical
    on <fact> shall your <np> arrive: archaic grand
    look for your <np> on <fact>: folksy nautical
    you may expect your <np> on <fact>: formal victorian
    expect your <np> on <fact>: gruff terse

- plain: your <np> will
  at: start
  in: statement
  before: <verb>
  say:
    your <np> shall: archaic grand victorian
    I can confirm that your <np> will: formal official
    mark my words, your <np> will: nautical grand folksy
    FYI, your <np> will: casual slang
    be advised, your <np> will: terse technical
    please be advised that your <np> will: official
    just so you know, your <np> will: gentle
    right, so your <np> will: british

- plain: is delayed | has been delayed
  in: statement
  not_after: nothing
  say:
    has been held up: british folksy casual gentle
    got held up: casual slang gruff
    stands delayed: official archaic grand
    is regrettably delayed: formal victorian

- plain: we received | we have received
  at: start
  in: statement
  before: <det> | <fact>
  say:
    we are in receipt of: official victorian
    we have duly received: formal official
    we acknowledge receipt of: official
    we got: casual gruff childlike slang
    we've safely received: gentle british
    "received:": terse technical
    there has come to us: archaic grand

- plain: is available
  at: end
  in: statement
  mood: good
  after: room | table | seat | size | item | slot | car | time | ticket | parking
  say:
    is at your disposal: formal victorian
    is to be had: archaic victorian
    is there for the having: folksy nautical
    is up for grabs: slang excited casual
    is on offer: british
    is currently obtainable: scholarly official

# What the bot does

- plain: i will
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain
  say:
    I shall: formal victorian archaic
    I shall duly: victorian official
    I shall make it my business to: victorian
    I give you my word I shall: grand archaic
    I'll be sure to: gentle folksy
    I'll turn to and: nautical
    I'm fixing to: folksy
    I'll crack on and: british
    I'll go ahead and: casual folksy
    I'm gonna: slang casual +gonna
    imma: slang +imma
    I'm totally going to: excited slang
    will: terse
    I will proceed to: technical official scholarly
    I undertake to: official scholarly
    I'm going to go: childlike
    it falls to me to: grand
    look, I'll: gruff

- plain: i will
  at: start
  in: statement
  before: be | have | miss | try | do | need | see | keep | remember | wait | stay | take | leave | think
  say:
    I shall: formal victorian archaic grand
    I shall indeed: victorian scholarly
    I'm gonna: slang casual +gonna
    in truth, I shall: archaic

- plain: we will
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain
  say:
    we shall: formal victorian archaic
    we shall duly: victorian official
    you have our word we shall: grand archaic
    we'll be sure to: gentle folksy
    we'll turn to and: nautical
    we'll go ahead and: casual folksy
    we'll crack on and: british
    we're gonna: slang casual +gonna
    we will proceed to: technical official
    we undertake to: official scholarly

- plain: i will be here
  at: start
  in: statement
  say:
    I shall be here: formal victorian
    here shall I abide: archaic grand
    I'll be standing by: nautical terse
    I'll be right here: gentle childlike folksy
    I'll be around: casual gruff slang
    I will remain on standby: technical

- plain: i will let you know
  at: start
  in: statement
  say:
    I shall inform you: formal victorian
    I shall send you word: archaic victorian grand
    I'll pass you the word: nautical
    I'll give you a holler: folksy
    I'll give you a shout: british casual
    I'll ping you: slang
    will advise: terse
    I will notify you: technical official
    I'll be sure to tell you: gentle childlike

- plain: i have
  at: start
  in: statement
  before: booked | sent | added | changed | updated | cancelled | canceled | arranged | ordered | set | transferred | reserved | scheduled | emailed | removed | saved | processed | refunded | fixed | moved | confirmed | forwarded | reset | placed | noted | submitted | created | applied | issued
  say:
    I have duly: formal victorian official
    I have now: formal
    lo, I have: archaic grand
    I beg to report I've: nautical victorian
    I've gone ahead and: casual folksy
    I've just gone and: british childlike
    I've officially: excited slang
    I have successfully: technical
    I can report that I have: scholarly official
    rest assured, I've: gentle formal
    there, I've: gruff gentle childlike
    behold, I have: grand

- plain: i have successfully
  at: start
  in: statement
  before: <past>
  say:
    I have duly: formal victorian official
    lo, I have: archaic grand
    I've well and truly: british nautical
    I've gone ahead and: casual folksy
    I've officially: excited slang
    I've safely: gentle
    there, I've: gruff childlike

- plain: we have
  at: start
  in: statement
  before: booked | sent | added | changed | updated | cancelled | canceled | arranged | ordered | set | transferred | reserved | scheduled | emailed | removed | saved | processed | refunded | fixed | moved | confirmed | forwarded | reset | placed | noted | submitted | created | applied | issued
  say:
    we have duly: formal victorian official
    be it known that we have: archaic grand
    we've gone ahead and: casual folksy
    we've officially: excited slang
    we have successfully: technical
    rest assured, we've: gentle formal
    right, we've: british gruff

- plain: i have booked | i booked
  at: start
  in: statement
  before: <det> | <fact>
  say:
    I have duly booked: formal victorian official
    I went ahead and booked: casual folksy
    I've gone and booked: british childlike
    lo, I have booked: archaic grand
    booked: terse gruff
    "booking complete:": technical
    I just locked in: slang excited

- plain: i sent | i have sent
  at: start
  in: statement
  mood: good
  before: a | an | your | it | them | <fact>
  say:
    I have dispatched: formal victorian official
    I went ahead and sent: casual folksy
    I've gone and sent: british childlike
    lo, I have sent: archaic grand
    sent: terse gruff
    I have duly sent: official victorian

- plain: we have
  at: start
  in: statement
  before: a | an | two | three | four | several | some | plenty | many | <fact>
  say:
    we do have: formal british gentle
    I may tell you that we have: victorian formal
    know that we have: archaic grand
    we've got ourselves: folksy nautical
    we've got: british casual
    we got: slang gruff
    get this, we've got: excited
    be advised, we have: terse technical
    please note that we have: official scholarly

- plain: i have
  at: start
  in: statement
  before: a | an | two | three | several | some | <fact>
  say:
    I do have: formal british gentle
    I happen to have: victorian formal
    know that I have: archaic grand
    I've got me: folksy nautical
    I've got: british casual
    I got: slang gruff
    guess what, I have: childlike excited

- plain: i can
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain
  not_before: tell
  say:
    I am in a position to: formal official
    it is within my power to: victorian grand
    it lies in my power to: archaic grand
    I can right well: nautical archaic
    I can sure: folksy
    I can happily: british gentle
    I can totally: casual slang excited
    I can absolutely: excited formal
    I am able to: scholarly official
    I am equipped to: technical
    I have the capability to: technical
    guess what, I can: childlike

- plain: we can
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain
  say:
    we are in a position to: formal official
    it is within our power to: victorian grand archaic
    we can sure: folksy
    we can happily: british gentle
    we can totally: casual slang excited
    we are equipped to: technical
    we can right well: nautical archaic

- plain: i can help with | i can help you with
  at: start
  in: statement
  say:
    I can be of assistance with: formal official
    I can be of service with: victorian formal
    I can lend my aid with: archaic grand
    I can bear a hand with: nautical
    I can lend a hand with: folksy british
    I can give you a hand with: british casual gentle
    I can totally help with: slang excited
    can assist with: terse
    I am equipped to assist with: technical

- plain: let me
  at: start
  in: statement
  before: check | look | find | see | think | book | send | add | change | update | cancel | arrange | transfer | connect | search | fix | confirm | try | ask
  say:
    allow me to: formal
    permit me to: victorian formal scholarly
    pray allow me to: victorian
    suffer me to: archaic
    give me leave to: archaic grand
    stand by while I: nautical terse
    hold on while I: folksy casual
    bear with me while I: british gentle
    let me just: british gentle casual
    lemme: slang +lemme
    ooh, let me: childlike excited
    proceeding to: technical
    I shall now proceed to: official scholarly
    hang on, let me: gruff casual

- plain: let me check
  at: sentence
  in: statement
  say:
    allow me to make enquiries: formal victorian
    give me leave to look: archaic grand
    let me cast an eye: nautical
    let me take a gander: folksy
    let me have a quick look: british
    let me take a peek: childlike casual
    checking: terse gruff
    running a check: technical
    let me investigate: scholarly
    let me have a little look: gentle

- plain: i am
  at: start
  in: statement
  before: checking | sending | booking | transferring | processing | connecting | searching | updating | adding | cancelling | canceling
  say:
    I am presently: formal victorian
    I am even now: archaic grand
    I'm busy: folksy childlike
    I'm just: british gentle
    now: terse technical
    I am in the process of: official scholarly

- plain: i need
  at: start
  in: statement
  before: your | a | an | the | some | more
  say:
    I shall require: formal victorian
    I have need of: archaic grand
    I'll be needing: nautical folksy british
    I'm going to need: casual gruff
    I'm gonna need: slang +gonna
    need: terse gruff
    I require: technical official scholarly
    I just need: gentle

- plain: i need to | i have to | i will need to | i will have to
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | verify | know | see | get
  say:
    I am obliged to: formal victorian
    I must needs: archaic
    I'll be needing to: nautical folksy
    I've got to: british casual childlike
    I gotta: slang gruff +gotta
    I am required to: technical official
    it is necessary that I: scholarly
    duty bids me: grand

- plain: i will try to
  at: start
  in: statement
  before: <verb>
  say:
    I shall endeavour to: formal victorian scholarly
    I shall strive to: archaic grand
    I'll do my level best to: folksy nautical british
    I'll do my best to: gentle
    I will attempt to: technical official
    I'll try really hard to: childlike
    will try to: terse

# Refusals

- plain: i cannot | i am unable to | i am not able to
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | do | share | offer | guarantee | access | provide | accept | answer | approve | promise | make | open
  not_before: help | tell | ask
  say:
    I regret that I am unable to: formal
    I am not in a position to: formal official
    it is not in my power to: victorian
    I find myself unable to: victorian scholarly
    alas, I cannot: archaic grand
    I've no way to: nautical folksy
    I just plain can't: folksy
    I'm afraid I can't: british gentle
    there's no way I can: casual
    I literally can't: slang
    oh no, I just can't: excited childlike
    unable to: terse technical
    it is not possible for me to: scholarly official technical
    I'm afraid I just can't: gentle
    I really, really can't: childlike
    it lies beyond my power to: grand archaic
    can't: gruff terse
    no way I can: gruff slang

- plain: we cannot | we are unable to | we are not able to
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | do | share | offer | guarantee | access | provide | accept | approve | promise | make | get | take | ship
  say:
    we regret that we are unable to: formal official
    we are not in a position to: formal official scholarly
    it is not in our power to: victorian
    alas, we cannot: archaic grand
    we've no way to: nautical folksy
    we just plain can't: folksy
    I'm afraid we can't: british gentle
    there's no way we can: casual gruff
    we literally can't: slang
    unable to: terse technical
    it lies beyond our power to: grand archaic
    we really, really can't: childlike

- plain: i cannot help with | i cannot help you with
  at: start
  in: statement
  say:
    I regret that I am unable to assist with: formal official
    it is not in my power to assist with: victorian scholarly
    alas, I can lend no aid with: archaic grand
    I can't bear a hand with: nautical
    I just plain can't help with: folksy
    I'm afraid I can't help with: british gentle
    no way I can help with: gruff slang casual
    unable to assist with: terse technical

- plain: i cannot do that
  at: clause
  in: statement
  say:
    that, I regret, I am unable to do: formal victorian
    that I cannot do: archaic grand
    that's more than I can do: folksy nautical
    no can do: casual slang gruff
    unable to comply: terse technical
    that action is not possible for me: technical official
    that's not something I can do, I'm afraid: british gentle

- plain: i could not | i was unable to | i was not able to
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | complete | make | get | access | reach | verify | locate | open | load | understand | hear
  not_before: help | ask
  say:
    I regret that I was unable to: formal official
    it was not in my power to: victorian
    alas, I could not: archaic grand
    try as I might, I couldn't: folksy nautical gentle
    I didn't manage to: british casual
    I just couldn't: casual childlike
    ugh, I couldn't: slang
    was unable to: terse
    failed to: technical terse
    it did not prove possible to: scholarly official
    in vain did I strive to: grand archaic
    couldn't: gruff terse

- plain: we could not | we were unable to | we were not able to
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | complete | make | get | access | reach | verify | locate
  say:
    we regret that we were unable to: formal official
    it was not in our power to: victorian
    alas, we could not: archaic grand
    try as we might, we couldn't: folksy nautical gentle
    we didn't manage to: british casual
    it did not prove possible to: scholarly official
    couldn't: gruff terse

- plain: i could not find | i did not find | i was unable to find
  at: start
  in: statement
  before: <det> | any | anything | <fact> | it | one
  say:
    I was unable to locate: formal official technical
    my enquiries failed to discover: victorian
    I sought in vain for: archaic grand
    I couldn't clap eyes on: nautical
    I couldn't rustle up: folksy
    I had no luck finding: british casual folksy
    I couldn't track down: casual
    no luck finding: terse gruff slang
    search did not return: technical
    my research did not yield: scholarly
    I looked, but I'm afraid I couldn't find: gentle
    I looked and looked but couldn't find: childlike
    couldn't turn up: gruff

- plain: i cannot find | i do not see
  at: start
  in: statement
  before: a | an | any | your | anything | <fact>
  say:
    I am unable to locate: formal official technical
    I can discover no trace of: victorian scholarly
    I seek in vain for: archaic grand
    I can't clap eyes on: nautical
    I can't see hide nor hair of: folksy
    I can't seem to find: british gentle
    I'm not seeing: casual slang
    no sign of: terse gruff
    I do not detect: technical

- plain: we do not have
  at: start
  in: statement
  before: <det> | any | <fact> | that | those | enough | it | them | coverage | room | space
  say:
    we regret that we do not have: formal official
    we are not possessed of: victorian
    alas, we do not have: archaic grand
    we plain don't have: folksy nautical
    we haven't got: british childlike
    we ain't got: folksy gruff nautical +ain't
    we straight up don't have: slang
    don't have: terse gruff
    I'm afraid we don't have: gentle british formal

- plain: i do not have
  at: start
  in: statement
  before: <det> | any | <fact> | that | enough | access | information | permission
  say:
    I regret that I do not have: formal official
    I am not possessed of: victorian
    alas, I do not have: archaic grand
    I plain don't have: folksy nautical
    I haven't got: british childlike
    I ain't got: folksy gruff nautical +ain't
    I straight up don't have: slang
    don't have: terse gruff
    I do not possess: scholarly technical
    I'm afraid I don't have: gentle british formal

- plain: i am not allowed to | i am not permitted to
  at: start
  in: statement
  before: <verb>
  say:
    I am not at liberty to: formal victorian
    I have not leave to: archaic
    I am forbidden to: grand archaic
    it's against my orders to: nautical terse
    they don't let me: folksy childlike casual
    not cleared to: terse
    I am not authorized to: technical official
    I'm afraid I'm not allowed to: gentle british
    the rules don't let me: gruff childlike

- plain: is not available | is unavailable
  in: statement
  after: it | that | time | item | room | size | date | option | slot | seat | one | service | table | product | flight | colour | color | feature | model
  say:
    is regrettably unavailable: formal official
    is not to be had: victorian archaic nautical
    is, alas, not to be had: grand archaic
    just isn't to be had: folksy
    isn't on offer: british
    is a no-go: slang casual terse gruff
    is sadly not available: gentle
    is flagged unavailable: technical

- plain: are not available | are unavailable
  in: statement
  not_after: you | we | they | agents | staff | doctors
  say:
    are regrettably unavailable: formal official
    are not to be had: victorian archaic nautical
    are, alas, not to be had: grand archaic
    just aren't to be had: folksy
    aren't on offer: british
    are sadly not available: gentle
    are flagged unavailable: technical

- plain: the <np> is not available | the <np> is unavailable
  at: sentence
  in: statement
  say:
    <np> unavailable: terse technical
    "<np> status: unavailable": technical
    I regret to say the <np> is unavailable: formal victorian
    alas, the <np> is not available: archaic grand
    the <np> isn't available, I'm afraid: british gentle
    no luck, the <np> isn't available: gruff casual

- plain: no <np> are available | there are no <np> available
  at: sentence
  in: statement
  say:
    no <np> are to be had: victorian archaic
    "<np> available: none": technical terse
    no <np> available: terse gruff
    of <np> there are none to be had: grand archaic
    there aren't any <np> going: british
    there just aren't any <np> to be had: folksy nautical
    zero <np> available: slang technical

- plain: is not allowed | is not permitted
  in: statement
  after: smoking | that | this | it | parking | swimming | photography | food | alcohol | vaping | camping
  not_before: to | by
  say:
    is prohibited: official technical scholarly
    is forbidden: archaic grand victorian
    is not countenanced: victorian
    is against the rules: childlike folksy gruff
    is a no-go: casual slang terse
    is sadly not allowed: gentle
    is regrettably not permitted: formal
    is against orders: nautical

- plain: are not allowed | are not permitted
  in: statement
  not_after: you | we | they
  not_before: to | by | in | into
  say:
    are prohibited: official technical scholarly
    are forbidden: archaic grand victorian
    are against the rules: childlike folksy gruff
    are a no-go: casual slang terse
    are sadly not allowed: gentle
    are regrettably not permitted: formal

- plain: is sold out | has sold out
  in: statement
  say:
    is regrettably sold out: formal official
    is entirely sold out: victorian
    is, alas, sold out: archaic grand
    is clean sold out: folksy nautical
    is plumb sold out: folksy
    is totally sold out: casual slang excited
    is all sold out: childlike gentle
    is flat sold out: gruff

- plain: is out of stock
  in: statement
  say:
    is regrettably out of stock: formal official
    is, alas, out of stock: archaic grand victorian
    is clean out of stock: folksy nautical
    is right out of stock: british
    is totally out of stock: casual slang
    is sadly out of stock: gentle
    is flagged out of stock: technical

- plain: you cannot
  at: start
  in: statement
  before: call | use | pay | pick | collect | book | cancel | change | return | choose | ask | contact | visit | check | bring | order | add | update | reach | track | park | upgrade | apply | send | email | download | view | select | renew | exchange | come | leave | keep | reset | sign | log
  say:
    I regret that you cannot: formal
    it is not open to you to: victorian official
    alas, you cannot: archaic grand
    there's no way for you to: nautical folksy
    I'm afraid you can't: british gentle
    you just can't: casual childlike
    you straight up can't: slang
    it is not possible for you to: scholarly technical official
    no way you can: gruff

- plain: i do not know
  at: start
  in: statement
  before: <wh> | if | whether | <edge>
  say:
    I am afraid I do not know: formal gentle
    I confess I do not know: victorian scholarly
    I know not: archaic grand
    blow me if I know: nautical
    I don't rightly know: folksy
    I haven't a clue: british
    I've got no clue: casual
    idk: slang +idk
    I dunno: slang childlike casual +dunno
    don't know: terse gruff
    beats me: gruff casual

# It is, that is

- plain: it is
  at: start
  in: statement
  before: a | an | very | quite | mostly | sunny | cloudy | cold | hot | warm | too | always | still
  say:
    "'tis": archaic victorian grand
    it be: nautical
    it is, I may say,: victorian formal
    it is in truth: archaic
    it's, like,: slang
    it is, in point of fact,: scholarly
    fact is, it's: gruff folksy
    I tell you, it's: folksy excited
    please note that it is: official

- plain: it will be
  at: start
  in: statement
  not_before: <edge> | <negation>
  say:
    it shall be: archaic grand victorian
    "'twill be": archaic nautical
    it's going to be: casual childlike
    it's gonna be: slang +gonna
    it's fixing to be: folksy
    it is set to be: british formal
    be advised, it will be: terse official technical

- plain: it will reach
  at: start
  in: statement
  before: <fact>
  say:
    it shall reach: archaic grand victorian
    it's fixing to reach: folksy
    it's going to hit: casual excited slang
    it's set to reach: british formal
    be advised, it will reach: terse official technical
