# Finding

- plain: i found | i have found
  at: start
  in: statement
  before: a | an | one | two | three | four | five | some | several | another | <fact>
  say:
    I have located: formal official
    my enquiries have produced: victorian
    I have succeeded in finding: victorian scholarly
    I have espied: archaic
    I've sighted: nautical
    I've clapped eyes on: nautical british
    I've managed to dig out: british
    I tracked down: casual
    I dug up: casual gruff
    located: terse technical
    search returned: technical
    my research has yielded: scholarly
    a search has identified: official scholarly
    I had a little look and found: gentle
    I looked and looked and found: childlike
    I turned up: gruff folksy

- plain: i found | i have found
  at: start
  in: statement
  before: a | an | one | two | three | four | five | some | several | another | <fact>
  not_after: ","
  say:
    lo, I have found: archaic grand
    ok so I found: slang
    check it out, I found: excited casual slang
    "query result:": technical
    behold, I have unearthed: grand

- plain: i found | i have found
  at: start
  in: statement
  before: a | an | one | two | three | four | five | some | several | another | <fact>
  mood: good
  say:
    I rustled up: folksy
    I scared up: folksy

- plain: i found a <np> | i have found a <np> | i found an <np> | i have found an <np>
  at: sentence
  in: statement
  say:
    "located: a <np>": terse technical
    a <np> have I found: archaic grand
    turned up a <np>: gruff folksy

- plain: i found <fact> | i have found <fact>
  at: sentence
  in: statement
  say:
    <fact> located: terse technical

- plain: i found your | i have found your
  at: start
  in: statement
  not_before: joke | story | answer | comment | idea | question | advice | words | message | reply
  say:
    I have located your: formal official technical
    I've clapped eyes on your: nautical british
    I tracked down your: casual
    I hunted up your: folksy
    located your: terse
    I dug up your: gruff casual
    I have succeeded in tracing your: victorian

- plain: i found your | i have found your
  at: start
  in: statement
  not_before: joke | story | answer | comment | idea | question | advice | words | message | reply
  not_after: ","
  say:
    lo, I have found your: archaic grand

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

# There is, here is

- plain: there is
  at: start
  in: statement
  before: a | an | one
  not_after: ","
  say:
    I can report that there is: formal official
    I beg to report that there is: victorian
    know that there is: archaic grand
    lo, there is: archaic
    mark you, there is: nautical archaic
    I'll tell you what, there's: folksy
    as it happens, there's: british victorian
    turns out there's: casual
    ok so there's: slang
    be advised, there is: official technical
    it is worth noting that there is: scholarly
    please be advised that there is: official
    just so you know, there's: casual
    behold, there is: grand
    fact is, there's: gruff

- plain: there is
  at: start
  in: statement
  mood: good
  before: a | an | one
  not_after: ","
  say:
    get this, there's: excited casual
    guess what, there's: childlike excited

- plain: there are
  at: start
  in: statement
  before: <fact> | two | three | four | five | six | several | many | some | a | plenty | lots
  not_after: ","
  say:
    I can report that there are: formal official
    I beg to report that there are: victorian
    there be: archaic nautical
    lo, there are: archaic
    I'll tell you what, there are: folksy
    as it happens, there are: british victorian
    turns out there are: casual
    ok so there's: slang
    be advised, there are: official technical
    it is worth noting that there are: scholarly
    please be advised that there are: official
    just so you know, there are: casual
    behold, there are: grand
    fact is, there are: gruff

- plain: there are
  at: start
  in: statement
  mood: good
  before: <fact> | two | three | four | five | six | several | many | some | a | plenty | lots
  not_after: ","
  say:
    get this, there are: excited casual
    guess what, there are: childlike excited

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
  not_before: need | problem | rush | hurry | way | doubt | one | longer | better | such | more | place | point | telling | shame | harm | worries | use | excuse | denying | reason
  not_after: ","
  say:
    there ain't no: folksy gruff +ain't
    please be advised that there is no: official
    be advised, there is no: technical
    there isn't any: childlike
    plain fact is, there's no: gruff folksy
    know that there is no: archaic grand
    mark you, there be no: nautical

- plain: there is no
  at: start
  in: statement
  not_before: need | problem | rush | hurry | way | doubt | one | longer | better | such | more | place | point | telling | shame | harm | worries | use | excuse | denying | reason | fee | fees | charge | charges | cost | setup | extra | additional | penalty | limit | wait
  mood: bad
  not_after: ","
  say:
    there just isn't any: folksy casual

- plain: there is no
  at: start
  in: statement
  mood: bad
  not_before: need | problem | rush | hurry | way | doubt | one | longer | better | such | more | place | point | telling | shame | harm | worries | use | excuse | denying | reason | fee | fees | charge | charges | cost | setup | extra | additional | penalty | limit | wait
  say:
    there is, I regret to say, no: formal victorian
    there is, alas, no: grand archaic victorian

- plain: there are no
  at: start
  in: statement
  not_before: longer | worries | words | more | better
  say:
    there be no: archaic nautical
    I must report that there are no: formal victorian
    there just aren't any: folksy
    there ain't no: folksy gruff +ain't

- plain: there are no
  at: start
  in: statement
  not_before: longer | worries | words | more | better
  not_after: ","
  say:
    please be advised that there are no: official
    know that there are no: grand archaic
    plain fact is, there are no: gruff

- plain: there is no need to | you do not need to | you do not have to
  at: start
  in: statement
  before: <verb>
  say:
    you need not: formal victorian archaic
    you needn't: british victorian gentle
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
    presenting: excited
    herewith: official victorian

- plain: here is
  at: start
  in: statement
  before: a | an | one | another | my | some
  say:
    have a look at: british
    check out: casual slang

- plain: here is
  at: start
  in: statement
  before: a | an | the | your | one | another | my | some
  mood: good
  say:
    ta-da, here's: childlike excited

- plain: here is
  at: start
  in: statement
  before: a | an | the | your | one | another | my | some
  not_after: ","
  say:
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
    now listing: technical
    herewith: official victorian

- plain: here are
  at: start
  in: statement
  before: a | the | your | some | my | two | three | several | <fact>
  mood: good
  say:
    ta-da, here are: childlike excited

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
    you have at present <fact>: victorian scholarly
    you've got <fact>: british casual
    you got <fact>: slang gruff

- plain: you have <fact> | you currently have <fact>
  at: start
  in: statement
  before: in | left | remaining | available | points | credits | payments | items | messages | new | unread | days | minutes | tickets | <edge>
  not_after: ","
  say:
    know that you have <fact>: archaic grand
    just so you know, you have <fact>: casual

- plain: you have <fact> | you currently have <fact>
  at: start
  in: statement
  before: in | left | remaining | available | points | credits | payments | items | messages | new | unread | days | minutes | tickets | <edge>
  mood: good
  say:
    you've got yourself <fact>: folksy

- plain: you have <fact> | you currently have <fact>
  at: start
  in: statement
  mood: good
  before: in | left | remaining | available | points | credits | payments | items | messages | new | unread | days | minutes | tickets | <edge>
  not_after: ","
  say:
    get this, you've got <fact>: excited

- plain: you have
  at: start
  in: statement
  before: an | two | three | four | five | several | one
  say:
    you've got: british casual
    you got: slang gruff

- plain: you have
  at: start
  in: statement
  before: an | two | three | four | five | several | one
  not_after: ","
  say:
    know that you have: archaic grand
    be advised, you have: technical
    please note that you have: official
    just so you know, you have: casual

- plain: you have
  at: start
  in: statement
  before: an | two | three | four | five | several | one
  mood: good
  say:
    you've got yourself: folksy british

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
    you have at present no: victorian
    you haven't got any: british childlike
    you ain't got no: folksy gruff +ain't
    you've got no: slang casual gruff
    system shows you have no: technical
    you've no: nautical british

- plain: you have no | you do not have any
  at: start
  in: statement
  not_before: idea | need | reason | choice | more | right | one
  not_after: ","
  say:
    know that you have no: archaic grand
    please be advised that you have no: official

- plain: you spent
  at: start
  in: statement
  before: <fact>
  say:
    you expended: formal victorian scholarly official
    "total spent:": technical terse

- plain: you spent
  at: start
  in: statement
  before: <fact>
  not_after: ","
  say:
    know that you spent: archaic grand

- plain: you paid | you have paid
  at: start
  in: statement
  before: <fact>
  say:
    it is recorded that you paid: official
    I can confirm that you paid: formal

- plain: you paid | you have paid
  at: start
  in: statement
  before: <fact>
  not_after: ","
  say:
    know that you paid: archaic grand

# Your X is

- plain: your <np> is
  at: start
  in: statement
  not_before: <edge>
  not_after: ","
  say:
    I can confirm that your <np> is: formal official
    I beg to inform you that your <np> is: victorian
    be it known that your <np> is: archaic grand
    mark you, your <np> is: nautical archaic
    right, so your <np> is: british
    so yeah, your <np> is: slang
    just FYI, your <np> is: casual slang
    be advised, your <np> is: technical
    "status: your <np> is": technical
    please be advised that your <np> is: official
    just so you know, your <np> is: casual

- plain: your <np> is
  at: start
  in: statement
  mood: good
  not_before: <edge>
  not_after: ","
  before: confirmed | booked | ready | approved | free | here
  say:
    get this, your <np> is: excited

- plain: your <np> are
  at: start
  in: statement
  not_before: <edge>
  not_after: ","
  say:
    I can confirm that your <np> are: formal official
    I beg to inform you that your <np> are: victorian
    be it known that your <np> are: archaic grand
    your <np> be: nautical archaic
    right, so your <np> are: british
    so yeah, your <np> are: slang
    be advised, your <np> are: technical
    "status: your <np> are": technical
    please be advised that your <np> are: official
    just so you know, your <np> are: casual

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

- plain: the <np> is <fact>
  at: sentence
  in: statement
  say:
    "<np>: <fact>": terse technical
    the <np> be <fact>: nautical archaic
    the <np>, mark you, is <fact>: archaic nautical grand
    <np> is <fact>: gruff terse slang

- plain: the <np> is <fact>
  at: sentence
  in: statement
  not_after: ","
  say:
    for the record, the <np> is <fact>: official gruff

- plain: balance is
  in: statement
  before: <fact>
  say:
    balance stands at: formal official victorian
    balance amounts to: scholarly official
    balance is reckoned at: archaic nautical
    balance tallies up to: nautical folksy
    balance comes to: british folksy
    balance is sitting at: casual slang
    balance reads: technical
    balance adds up to: childlike

- plain: total is | total cost is | total price is
  in: statement
  after: the | your
  before: <fact>
  say:
    total amounts to: formal official scholarly
    sum total is: victorian scholarly
    full reckoning is: archaic nautical
    tally comes to: nautical folksy
    grand total is: excited grand
    total computes to: technical
    total adds up to: childlike
    total comes to: formal british casual

- plain: the total is <fact> | your total is <fact> | the total cost is <fact>
  at: clause
  in: statement
  say:
    "total: <fact>": terse technical
    <fact>, all told: folksy nautical gruff
    the damage is <fact>: gruff slang
    that's <fact> all together: childlike casual
    that'll be <fact> altogether: british
    in all, it comes to <fact>: victorian formal
    <fact> is the full reckoning: archaic grand

- plain: the price is | the cost is
  in: statement
  before: <fact>
  after: <edge> | and | but | so
  say:
    the price stands at: formal victorian
    the sum asked is: victorian archaic
    the price is set at: official grand
    the price be: nautical archaic
    it'll run you: folksy
    it'll set you back: british casual gruff
    you're looking at: casual slang
    the cost amounts to: scholarly official

- plain: the price is | the cost is
  in: statement
  before: <fact>
  after: <edge>
  say:
    "cost:": terse technical

- plain: the fare is
  in: statement
  before: <fact>
  after: <edge> | and | but | so
  say:
    the fare stands at: formal victorian
    the fare is set at: official grand
    the fare be: nautical archaic
    the fare will run you: folksy
    the fare will set you back: british casual gruff
    the fare amounts to: scholarly

- plain: the fare is
  in: statement
  before: <fact>
  after: <edge>
  say:
    "fare:": terse technical

- plain: the address is
  in: statement
  before: <fact>
  after: <edge> | and | but | so
  say:
    the address be: nautical archaic
    the address, mark it well, is: grand archaic
    the address you want is: british folksy gruff
    the addy is: slang +addy

- plain: the address is
  in: statement
  before: <fact>
  after: <edge>
  say:
    "address:": terse technical

- plain: their phone number is | their number is
  in: statement
  before: <fact>
  after: <edge> | and | but | so
  say:
    they may be telephoned on: victorian
    the telephone number is: formal victorian official
    you can ring them on: british
    you can give them a holler at: folksy
    you can hail them at: nautical
    you can hit them up at: slang
    the number to call is: gruff childlike

- plain: their phone number is | their number is
  in: statement
  before: <fact>
  after: <edge>
  say:
    "phone:": terse technical

- plain: it has a <fact> rating | it has a rating of <fact> | its rating is <fact> | it is rated <fact>
  at: clause
  in: statement
  say:
    it holds a rating of <fact>: formal official
    it has been accorded a rating of <fact>: victorian scholarly
    it bears a rating of <fact>: archaic grand
    folks rate it <fact>: folksy
    "rating: <fact>": terse technical
    rated <fact>: terse gruff

- plain: is due
  in: statement
  after: bill | payment | balance | rent | invoice | fee | instalment | installment | premium
  before: on | by | <fact> | tomorrow | today
  say:
    falls due: formal victorian official british
    comes due: folksy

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
    runs: gruff casual
    comes to: british casual
    will be costing you: nautical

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
    for the <np>, you're looking at <fact>: casual slang
    <fact> for the <np>: gruff terse
    the charge for the <np> is <fact>: official formal

- plain: is included
  at: end
  in: statement
  not_after: what | that | which | nothing | who | not
  say:
    is part of the bargain: archaic nautical folksy
    is thrown in: casual british gruff
    is part of the deal: casual slang
    comes with it: childlike

- plain: it comes with
  at: start
  in: statement
  say:
    it is accompanied by: formal victorian scholarly
    with it comes: archaic grand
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

- plain: it is located at <fact>
  at: sentence
  in: statement
  say:
    you will find it at <fact>: formal
    it is to be found at <fact>: victorian
    you'll be finding it at <fact>: nautical
    at <fact> shall you find it: archaic grand
    at <fact>: terse gruff
    it's right there at <fact>: folksy excited

- plain: opens at
  in: statement
  before: <fact>
  say:
    opens up at: folksy casual
    is scheduled to open at: official technical
    shall open at: archaic grand

- plain: it opens at <fact>
  at: clause
  in: statement
  say:
    "opening time: <fact>": terse technical
    the hour of opening is <fact>: victorian grand
    opens <fact>: terse gruff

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

- plain: it closes at <fact>
  at: clause
  in: statement
  say:
    "closing time: <fact>": terse technical
    the hour of closing is <fact>: victorian grand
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
    sets off at: british
    is scheduled to depart at: official technical

- plain: it leaves at <fact> | it departs at <fact>
  at: clause
  in: statement
  say:
    "departure: <fact>": terse technical
    the hour of departure is <fact>: victorian grand
    at <fact> it sets forth: archaic grand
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
    comes in at: folksy

- plain: it arrives at <fact>
  at: clause
  in: statement
  say:
    "arrival: <fact>": terse technical
    at <fact> shall it arrive: archaic grand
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
    is scheduled to start at: technical
    shall begin at: archaic grand

- plain: it starts at <fact> | it begins at <fact>
  at: clause
  in: statement
  say:
    it commences at <fact>: formal victorian official scholarly
    at <fact> it begins: archaic grand
    it kicks off at <fact>: british casual excited slang

- plain: it starts at <fact> | it begins at <fact>
  at: clause
  in: statement
  not_after: ","
  say:
    "start: <fact>": terse technical
    starts <fact>: terse gruff

- plain: it takes <fact>
  at: start
  in: statement
  before: minutes | hours | days | weeks | months | business | working | to | <edge>
  say:
    it requires <fact>: formal scholarly technical
    it is a matter of <fact>: victorian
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
    it'll be taking: nautical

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
    is all sorted and confirmed: british
    is locked in: casual slang
    is officially confirmed: excited official
    is all confirmed: childlike casual

- plain: your <np> is confirmed | your <np> has been confirmed
  at: clause
  in: statement
  say:
    <np> confirmed: terse gruff technical
    "<np> status: confirmed": technical
    your <np> is hereby confirmed: official
    that's your <np> confirmed: british
    rest assured, your <np> is confirmed: formal victorian

- plain: is booked | has been booked
  in: statement
  after: appointment | table | ticket | seat | ride | cab | taxi | visit | trip | car | reservation
  not_before: up | out | solid | by
  say:
    is duly booked: formal victorian official
    is booked and squared away: nautical
    is all booked in: british
    is booked and locked in: casual slang
    is officially booked: excited official
    is safely booked: gentle

- plain: your <np> is booked | your <np> has been booked
  at: clause
  in: statement
  mood: good
  say:
    <np> booked: terse gruff technical
    "<np> status: booked": technical
    that's your <np> booked: british
    your <np> is booked, sure as can be: folksy
    I am pleased to say your <np> is booked: formal victorian

- plain: your <np> is booked | your <np> has been booked
  at: clause
  in: statement
  mood: good
  not_after: ","
  say:
    be it known, your <np> is booked: archaic grand
    boom, your <np> is booked: slang excited

- plain: your <np> are booked | your <np> have been booked
  at: clause
  in: statement
  mood: good
  say:
    <np> booked: terse gruff technical
    that's your <np> booked: british
    your <np> are duly booked: formal victorian official
    your <np> are booked and squared away: nautical
    your <np> are booked and locked in: casual slang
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
    is officially cancelled: official

- plain: your <np> has been cancelled | your <np> has been canceled | your <np> is cancelled | your <np> is canceled
  at: clause
  in: statement
  say:
    <np> cancelled: terse gruff technical
    "<np> status: cancelled": technical
    that's your <np> cancelled: british
    your <np> is hereby cancelled: official
    I must inform you that your <np> is cancelled: victorian formal

- plain: has been sent
  in: statement
  not_after: nothing | not
  before: <edge> | to | by | and
  say:
    has been dispatched: formal victorian official
    has been sent forth: archaic grand
    has been sent along: folksy
    has been sent off: british childlike
    has been duly sent: official victorian

- plain: your <np> has been sent | your <np> was sent
  at: clause
  in: statement
  say:
    <np> sent: terse gruff
    "<np> status: sent": technical
    that's your <np> sent off: british
    off went your <np>: childlike
    your <np> went out: casual folksy

- plain: has been
  in: statement
  not_after: nothing | no | not | one | change | mistake | error | decision
  before: updated | changed | added | saved | processed | submitted | received | approved | issued | recorded | scheduled | reserved | completed | placed | paid | renewed | activated | reset | transferred | refunded | made | created | purchased | booked | confirmed | cancelled | canceled | delivered | shipped | dispatched | accepted | registered | restored | removed | applied | credited
  mood: good
  say:
    has been duly: formal victorian official
    has officially been: excited
    has been successfully: technical
    has indeed been: scholarly victorian archaic

- plain: have been
  in: statement
  not_after: no | not | may | might | should | could | would | must | will | to | never | none | cannot
  before: updated | changed | added | saved | processed | submitted | received | approved | issued | recorded | reserved | booked | paid | sent | transferred | refunded | purchased | confirmed | delivered | shipped | accepted | registered | restored | removed | applied | credited
  mood: good
  say:
    have been duly: formal victorian official
    have officially been: excited
    have been successfully: technical
    have indeed been: scholarly victorian archaic

- plain: your <np> has been updated | your <np> is updated
  at: clause
  in: statement
  say:
    <np> updated: terse gruff technical
    "<np> update: complete": technical
    that's your <np> updated: british
    your <np> has been duly amended: formal official victorian
    your <np> is all updated now: gentle childlike casual
    your <np> stands amended: archaic grand

- plain: your <np> has been
  at: start
  in: statement
  before: <past>
  not_after: ","
  say:
    I can confirm that your <np> has been: formal official
    I beg to inform you that your <np> has been: victorian
    be it known that your <np> has been: archaic grand
    right, your <np> has been: british
    FYI, your <np> has been: casual slang
    "update: your <np> has been": technical terse
    please be advised that your <np> has been: official
    just so you know, your <np> has been: casual

- plain: was successful
  at: end
  in: statement
  after: booking | reservation | payment | transfer | purchase | transaction | order | update | upload | installation
  say:
    has met with success: victorian grand
    went through just fine: casual folksy
    completed successfully: technical
    has been duly completed: official
    worked: gruff childlike terse

- plain: is on its way | is on the way
  in: statement
  not_after: nothing
  not_before: to | out | up | down | home | back
  say:
    is presently on the way: formal victorian
    is even now on the way: archaic grand victorian
    is a-coming: folksy nautical
    is en route: terse technical official
    is officially on the way: excited

- plain: is on its way to
  in: statement
  before: <fact> | you | your | the | our
  say:
    is en route to: terse technical formal
    is in transit to: official technical
    is wending its way to: victorian british grand
    is making its way to: gentle

- plain: is on its way to
  in: statement
  before: <fact> | you | your | the | our
  not_before: you
  say:
    is bound for: nautical archaic victorian
    is headed for: folksy casual gruff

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
  not_after: you | i | we
  say:
    shall arrive: archaic grand victorian
    will turn up: british
    will show up: casual slang gruff
    will be arriving: formal

- plain: should arrive
  in: statement
  not_after: you | we | guests | passengers | patients | everyone | i
  before: <edge> | on | in | by | today | tomorrow | soon | shortly | within | <fact>
  say:
    ought to arrive: victorian
    should turn up: british
    should show up: casual slang gruff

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
  not_after: ","
  say:
    your <np> shall: archaic grand victorian
    I can confirm that your <np> will: formal official
    mark my words, your <np> will: nautical grand folksy
    FYI, your <np> will: casual slang
    be advised, your <np> will: technical
    please be advised that your <np> will: official
    just so you know, your <np> will: casual
    right, so your <np> will: british

- plain: is delayed | has been delayed
  in: statement
  not_after: nothing
  say:
    has been held up: british folksy casual
    is regrettably delayed: formal victorian

- plain: we have received
  at: start
  in: statement
  before: <det> | <fact>
  say:
    we are in receipt of: official victorian
    we have duly received: formal official
    we acknowledge receipt of: official
    we got: casual gruff childlike slang
    we've safely received: gentle british

- plain: we have received
  at: start
  in: statement
  before: <det> | <fact>
  not_after: ","
  say:
    "received:": terse technical

- plain: we received
  at: start
  in: statement
  mood: good
  before: <det> | <fact>
  say:
    we duly received: formal official victorian
    we got: casual gruff childlike slang

- plain: we received
  at: start
  in: statement
  mood: good
  before: <det> | <fact>
  not_after: ","
  say:
    "received:": terse technical

- plain: is available
  at: end
  in: statement
  mood: good
  after: room | table | seat | size | item | slot | car | time | ticket | parking
  say:
    is at your disposal: formal victorian
    is to be had: archaic victorian
    is there for the taking: folksy nautical
    is up for grabs: slang excited casual
    is on offer: british

# What the bot does

- plain: i will
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | wake | text | notify | pass | note | mark | play | turn | switch | start | open | print | share | submit | renew | reschedule | upgrade | track | review | report | apply | block | unlock | verify | resend
  say:
    I shall: formal victorian archaic
    I shall duly: victorian official
    I shall make it my business to: victorian
    I'll be sure to: gentle folksy
    I'm fixing to: folksy
    I'll go ahead and: casual folksy
    I'm gonna: slang casual +gonna
    imma: slang +imma
    I'm totally going to: excited slang
    will: terse
    I will proceed to: technical official
    I undertake to: official
    I'm going to: childlike casual

- plain: i will
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | wake | text | notify | pass | note | mark | play | turn | switch | start | open | print | share | submit | renew | reschedule | upgrade | track | review | report | apply | block | unlock | verify | resend
  not_after: ","
  say:
    look, I'll: gruff

- plain: i will
  at: start
  in: statement
  before: <verb>
  not_before: bet | admit | say
  say:
    I shall: formal victorian archaic grand
    I shall indeed: victorian scholarly

- plain: i will
  at: start
  in: statement
  before: <verb>
  not_before: bet | admit | say | be
  say:
    I'm going to: casual childlike gruff
    I'm gonna: slang casual +gonna

- plain: we will
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain
  say:
    we shall: formal victorian archaic
    we shall duly: victorian official
    we'll be sure to: gentle folksy
    we'll go ahead and: casual folksy
    we're gonna: slang casual +gonna
    we will proceed to: technical official
    we undertake to: official

- plain: i will be here
  at: start
  in: statement
  say:
    I shall be here: formal victorian
    here shall I abide: archaic grand
    I'll be standing by: nautical technical
    I'll be right here: gentle childlike folksy
    I'll be around: casual gruff slang
    I will remain on standby: technical

- plain: i will let you know
  at: start
  in: statement
  before: <edge> | if | when | once | as | by | tomorrow | soon
  say:
    I shall inform you: formal victorian
    I shall send you word: archaic victorian grand
    I'll pass you the word: nautical
    I'll give you a holler: folksy
    I'll give you a shout: british casual
    I'll ping you: slang
    will advise: technical
    I will notify you: technical official
    I'll be sure to tell you: gentle childlike

- plain: i have
  at: start
  in: statement
  before: booked | sent | added | changed | updated | cancelled | canceled | arranged | ordered | set | transferred | reserved | scheduled | emailed | removed | saved | processed | refunded | fixed | moved | confirmed | forwarded | reset | placed | noted | submitted | created | applied | issued | completed | recorded | logged | paid | blocked | renewed | registered | reported | rescheduled | upgraded | activated | deleted | printed | notified | attached | enabled | disabled | switched | unlocked | requested
  say:
    I have duly: formal victorian official
    I have now: formal
    I beg to report I've: nautical victorian
    I've gone ahead and: casual folksy
    I've officially: excited slang
    I have successfully: technical
    I can report that I have: scholarly official
    rest assured, I've: formal

- plain: i have
  at: start
  in: statement
  before: booked | sent | added | changed | updated | cancelled | canceled | arranged | ordered | set | transferred | reserved | scheduled | emailed | removed | saved | processed | refunded | fixed | moved | confirmed | forwarded | reset | placed | noted | submitted | created | applied | issued | completed | recorded | logged | paid | blocked | renewed | registered | reported | rescheduled | upgraded | activated | deleted | printed | notified | attached | enabled | disabled | switched | unlocked | requested
  not_after: ","
  say:
    lo, I have: archaic grand
    there, I've: gruff gentle childlike
    behold, I have: grand

- plain: i have successfully
  at: start
  in: statement
  before: <past>
  say:
    I have duly: formal victorian official
    I've gone ahead and: casual folksy
    I've officially: excited slang

- plain: i have successfully
  at: start
  in: statement
  before: <past>
  not_after: ","
  say:
    lo, I have: archaic grand
    there, I've: gruff childlike

- plain: we have
  at: start
  in: statement
  before: booked | sent | added | changed | updated | cancelled | canceled | arranged | ordered | set | transferred | reserved | scheduled | emailed | removed | saved | processed | refunded | fixed | moved | confirmed | forwarded | reset | placed | noted | submitted | created | applied | issued
  say:
    we have duly: formal victorian official
    we've gone ahead and: casual folksy
    we've officially: excited slang
    we have successfully: technical
    rest assured, we've: formal

- plain: we have
  at: start
  in: statement
  before: booked | sent | added | changed | updated | cancelled | canceled | arranged | ordered | set | transferred | reserved | scheduled | emailed | removed | saved | processed | refunded | fixed | moved | confirmed | forwarded | reset | placed | noted | submitted | created | applied | issued
  not_after: ","
  say:
    be it known that we have: archaic grand
    right, we've: british gruff

- plain: i have booked | i booked
  at: start
  in: statement
  before: <det> | <fact>
  mood: good
  say:
    I have duly booked: formal victorian official
    I went ahead and booked: casual folksy
    booked: terse gruff
    I locked in: slang excited

- plain: i have booked | i booked
  at: start
  in: statement
  before: <det> | <fact>
  mood: good
  not_after: ","
  say:
    lo, I have booked: archaic grand

- plain: i sent | i have sent
  at: start
  in: statement
  mood: good
  before: a | an | your | it | them | <fact>
  say:
    I have dispatched: formal victorian official
    I went ahead and sent: casual folksy
    sent: terse gruff
    I have duly sent: official victorian

- plain: i sent | i have sent
  at: start
  in: statement
  mood: good
  before: a | an | your | it | them | <fact>
  not_after: ","
  say:
    lo, I have sent: archaic grand

- plain: we have
  at: start
  in: statement
  before: a | an | two | three | four | several | some | plenty | many | <fact>
  say:
    we do have: formal british
    we've got ourselves: folksy nautical
    we've got: british casual
    we got: slang gruff

- plain: we have
  at: start
  in: statement
  before: a | an | two | three | four | several | some | plenty | many | <fact>
  not_after: ","
  say:
    know that we have: archaic grand
    be advised, we have: technical
    please note that we have: official scholarly

- plain: we have
  at: start
  in: statement
  mood: good
  before: a | an | two | three | four | several | some | plenty | many | <fact>
  not_after: ","
  say:
    get this, we've got: excited

- plain: i have
  at: start
  in: statement
  before: a | an | two | three | several | some | <fact>
  say:
    I do have: formal british
    I happen to have: victorian formal
    I've got: british casual
    I got: slang gruff

- plain: i have
  at: start
  in: statement
  before: a | an | two | three | several | some | <fact>
  not_after: ","
  say:
    know that I have: archaic grand

- plain: i have
  at: start
  in: statement
  mood: good
  before: a | an | two | three | several | some | <fact>
  not_after: ","
  say:
    guess what, I have: childlike excited

- plain: i can
  at: start
  in: statement
  before: <verb>
  not_before: be | become | seem | sound | feel | like | love | enjoy | want | wish | need | hope | know | mean | think | believe | imagine | understand | see | hear | remember | forget | miss | lose | worry | agree | have | live | sleep | expect | prefer | win | tell | say | get | wait | stand | do | take | go | come | talk | work
  say:
    I am in a position to: formal official
    it is within my power to: victorian grand
    it lies in my power to: archaic grand
    I sure can: folksy
    I can happily: british gentle
    I can totally: casual slang excited
    I can absolutely: excited formal
    I am able to: scholarly official
    I am equipped to: technical
    I have the capability to: technical

- plain: we can
  at: start
  in: statement
  before: <verb>
  not_before: be | become | seem | sound | feel | like | love | enjoy | want | wish | need | hope | know | mean | think | believe | imagine | understand | see | hear | remember | forget | miss | lose | worry | agree | have | live | sleep | expect | prefer | win | tell | say | get | wait | stand | do | take | go | come | talk | work | learn | start | keep | try
  say:
    we are in a position to: formal official
    it is within our power to: victorian grand archaic
    we sure can: folksy
    we can happily: british gentle
    we can totally: casual slang excited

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
  before: check | look | find | see | book | send | add | change | update | cancel | arrange | transfer | connect | search | fix | confirm | try | ask | explain | show | review | verify | reset
  say:
    allow me to: formal
    permit me to: victorian formal scholarly
    pray allow me to: victorian
    suffer me to: archaic
    give me leave to: archaic grand
    stand by while I: nautical technical
    hold on while I: folksy casual
    bear with me while I: british gentle
    let me just: british gentle casual
    lemme: slang +lemme
    proceeding to: technical
    hang on, let me: gruff casual

- plain: let me
  at: start
  in: statement
  mood: good
  before: check | look | find | see | book | send | add | change | update | cancel | arrange | transfer | connect | search | fix | confirm | try | ask | explain | show | review | verify | reset
  not_after: ","
  say:
    ooh, let me: childlike excited

- plain: let me check
  at: sentence
  in: statement
  say:
    allow me to make enquiries: formal victorian
    give me leave to look: archaic grand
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
    I'm just: british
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
    I do need: gentle

- plain: i need to | i have to | i will need to
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | verify | know
  say:
    I am obliged to: formal victorian
    I must needs: archaic
    I'll be needing to: nautical folksy
    I've got to: british casual childlike
    I gotta: slang gruff +gotta
    I am required to: technical official
    it is necessary that I: scholarly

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
  before: <verb> | guarantee | promise | extend | predict | raise | lower | waive | disclose | reveal | diagnose | override | undo | recover | retrieve | process
  not_before: be | become | seem | sound | feel | like | love | enjoy | want | wish | need | hope | know | mean | think | believe | imagine | understand | see | hear | remember | forget | miss | lose | worry | agree | have | live | sleep | expect | prefer | win | help | tell | ask | wait | stand | stop | get | say | decide | recommend | go | keep | let | take | choose | pick | begin | relax | find
  say:
    I am not in a position to: formal official
    it is not in my power to: victorian
    I find myself unable to: victorian scholarly
    I've no way to: nautical folksy
    I just plain can't: folksy
    I'm afraid I can't: british gentle
    there's no way I can: casual
    I literally can't: slang
    unable to: terse technical
    it is not possible for me to: scholarly official technical
    I'm afraid I just can't: gentle
    I really, really can't: childlike
    it lies not in my power to: grand archaic
    can't: gruff terse
    no way I can: gruff slang

- plain: i cannot | i am unable to | i am not able to
  at: start
  in: statement
  before: <verb> | guarantee | promise | extend | predict | raise | lower | waive | disclose | reveal | diagnose | override | undo | recover | retrieve | process
  not_before: be | become | seem | sound | feel | like | love | enjoy | want | wish | need | hope | know | mean | think | believe | imagine | understand | see | hear | remember | forget | miss | lose | worry | agree | have | live | sleep | expect | prefer | win | help | tell | ask | wait | stand | stop | get | say | decide | recommend | go | keep | let | take | choose | pick | begin | relax | find
  not_after: ","
  say:
    I regret that I am unable to: formal
    alas, I cannot: archaic grand

- plain: we cannot | we are unable to | we are not able to
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | do | share | offer | guarantee | access | provide | accept | approve | promise | make | get | take | ship | <verb> | extend | waive | disclose | recover
  not_before: be | become | seem | sound | feel | like | love | enjoy | want | wish | need | hope | know | mean | think | believe | imagine | understand | see | hear | remember | forget | miss | lose | worry | agree | have | live | sleep | expect | prefer | win | help | tell | ask | wait | stand | stop | say | decide | recommend | go | keep | let | choose | begin
  say:
    we are not in a position to: formal official scholarly
    it is not in our power to: victorian
    we've no way to: nautical folksy
    we just plain can't: folksy
    I'm afraid we can't: british gentle
    there's no way we can: casual gruff
    we literally can't: slang
    unable to: terse technical
    it lies not in our power to: grand archaic
    we really, really can't: childlike

- plain: we cannot | we are unable to | we are not able to
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | do | share | offer | guarantee | access | provide | accept | approve | promise | make | get | take | ship | <verb> | extend | waive | disclose | recover
  not_before: be | become | seem | sound | feel | like | love | enjoy | want | wish | need | hope | know | mean | think | believe | imagine | understand | see | hear | remember | forget | miss | lose | worry | agree | have | live | sleep | expect | prefer | win | help | tell | ask | wait | stand | stop | say | decide | recommend | go | keep | let | choose | begin
  not_after: ","
  say:
    we regret that we are unable to: formal official
    alas, we cannot: archaic grand

- plain: i cannot help with | i cannot help you with
  at: start
  in: statement
  say:
    it is not in my power to assist with: victorian scholarly
    I just plain can't help with: folksy
    I'm afraid I can't help with: british gentle
    no way I can help with: gruff slang
    unable to assist with: terse technical

- plain: i cannot help with | i cannot help you with
  at: start
  in: statement
  not_after: ","
  say:
    I regret that I am unable to assist with: formal official
    alas, I can lend no aid with: archaic grand

- plain: i cannot do that
  at: clause
  in: statement
  say:
    that, I regret, I am unable to do: formal victorian
    that I cannot do: archaic grand
    that's more than I can do: folksy nautical
    no can do: casual slang gruff
    unable to comply: technical
    that's not something I can do, I'm afraid: british gentle

- plain: i could not | i was unable to | i was not able to
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | complete | make | get | access | reach | verify | locate | open | load | understand | hear | solve | recover | retrieve | download | upload | install
  not_before: help | ask | find
  say:
    it was not in my power to: victorian
    I didn't manage to: british casual
    I just couldn't: casual childlike
    was unable to: terse
    it did not prove possible to: scholarly official
    couldn't: gruff terse

- plain: i could not | i was unable to | i was not able to
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | complete | make | get | access | reach | verify | locate | open | load | understand | hear | solve | recover | retrieve | download | upload | install
  not_before: help | ask | find
  not_after: ","
  say:
    I regret that I was unable to: formal official
    alas, I could not: archaic grand
    ugh, I couldn't: slang

- plain: we could not | we were unable to | we were not able to
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | complete | make | get | access | reach | verify | locate
  say:
    it was not in our power to: victorian
    we didn't manage to: british casual
    it did not prove possible to: scholarly official
    couldn't: gruff terse

- plain: we could not | we were unable to | we were not able to
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | complete | make | get | access | reach | verify | locate
  not_after: ","
  say:
    we regret that we were unable to: formal official
    alas, we could not: archaic grand

- plain: i could not find | i did not find | i was unable to find
  at: start
  in: statement
  before: <det> | any | anything | <fact> | it | one
  say:
    I was unable to locate: formal official technical
    my enquiries did not discover: victorian
    I had no luck finding: british casual folksy
    I couldn't track down: casual
    no luck finding: terse gruff slang
    search did not return: technical
    my research did not yield: scholarly
    I looked and looked but couldn't find: childlike
    couldn't turn up: gruff

- plain: i could not find | i did not find | i was unable to find
  at: start
  in: statement
  before: <det> | any | anything | <fact> | it | one
  not_after: ","
  say:
    alas, I could not find: archaic grand

- plain: i cannot find | i do not see
  at: start
  in: statement
  before: a | an | any | your | anything | <fact>
  say:
    I am unable to locate: formal official technical
    I can't seem to find: british gentle
    I'm not seeing: casual slang
    no sign of: terse gruff
    I do not detect: technical

- plain: i cannot find | i do not see
  at: start
  in: statement
  before: a | an | your | <fact>
  say:
    I can discover no trace of: victorian scholarly
    I can't see hide nor hair of: folksy

- plain: we do not have
  at: start
  in: statement
  before: <det> | any | <fact> | that | those | enough | it | them | coverage | room | space
  say:
    we plain don't have: folksy
    we haven't got: british childlike
    we ain't got: folksy gruff nautical +ain't
    we straight up don't have: slang
    don't have: terse gruff
    I'm afraid we don't have: gentle british formal

- plain: we do not have
  at: start
  in: statement
  before: <det> | any | <fact> | that | those | enough | it | them | coverage | room | space
  not_after: ","
  say:
    we regret that we do not have: formal official victorian
    alas, we do not have: archaic grand

- plain: i do not have
  at: start
  in: statement
  before: <det> | any | <fact> | that | enough | access | information | permission
  say:
    I plain don't have: folksy
    I haven't got: british childlike
    I ain't got: folksy gruff nautical +ain't
    I straight up don't have: slang
    don't have: terse gruff
    I do not possess: scholarly technical
    I'm afraid I don't have: gentle british formal

- plain: i do not have
  at: start
  in: statement
  before: <det> | any | <fact> | that | enough | access | information | permission
  not_after: ","
  say:
    I regret that I do not have: formal official victorian
    alas, I do not have: archaic grand

- plain: i am not allowed to | i am not permitted to
  at: start
  in: statement
  before: <verb>
  say:
    I am not at liberty to: formal victorian
    I have not leave to: archaic
    it is not permitted me to: grand archaic
    they don't let me: folksy childlike casual
    not cleared to: technical
    I am not authorized to: technical official
    I'm afraid I'm not allowed to: gentle british
    the rules don't let me: gruff childlike

- plain: is not available
  in: statement
  after: it | that | time | item | room | size | date | option | slot | seat | one | service | table | product | flight | colour | color | feature | model
  say:
    is regrettably not available: formal official
    is not to be had: victorian archaic nautical
    is, alas, not to be had: grand archaic
    just isn't to be had: folksy
    isn't on offer: british
    is sadly not available: gentle

- plain: are not available
  in: statement
  not_after: you | we | they | agents | staff | doctors
  say:
    are regrettably not available: formal official
    are not to be had: victorian archaic nautical
    are, alas, not to be had: grand archaic
    just aren't to be had: folksy
    aren't on offer: british
    are sadly not available: gentle

- plain: is unavailable
  in: statement
  not_after: that
  say:
    is regrettably unavailable: formal official victorian
    is, alas, unavailable: grand archaic
    is sadly unavailable: gentle british
    is just plain unavailable: folksy gruff

- plain: the <np> is not available
  at: sentence
  in: statement
  say:
    <np> not available: terse technical
    "<np> status: not available": technical
    the <np> isn't available, I'm afraid: british gentle

- plain: the <np> is not available
  at: sentence
  in: statement
  not_after: ","
  say:
    I regret to say the <np> is not available: formal victorian
    alas, the <np> is not available: archaic grand
    no luck, the <np> isn't available: gruff casual

- plain: no <np> are available | there are no <np> available
  at: sentence
  in: statement
  say:
    no <np> are to be had: victorian archaic
    no <np> available: terse gruff
    there aren't any <np> going: british
    there just aren't any <np> to be had: folksy nautical

- plain: no <np> are available | there are no <np> available
  at: sentence
  in: statement
  not_after: ","
  say:
    "<np> available: none": technical terse

- plain: is not allowed | is not permitted
  in: statement
  after: smoking | that | this | it | parking | swimming | photography | food | alcohol | vaping | camping
  not_before: to | by
  say:
    is not authorized: official technical
    is, alas, not permitted: archaic grand
    is not countenanced: victorian
    just isn't allowed: childlike folksy gruff casual
    is sadly not allowed: gentle
    is regrettably not permitted: formal

- plain: are not allowed | are not permitted
  in: statement
  not_after: you | we | they
  not_before: to | by | in | into
  say:
    are not authorized: official technical
    are, alas, not permitted: archaic grand victorian
    just aren't allowed: childlike folksy gruff casual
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
    is totally sold out: casual slang
    is all sold out: childlike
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

- plain: you cannot
  at: start
  in: statement
  before: call | use | pay | pick | collect | book | cancel | change | return | choose | ask | contact | visit | check | bring | order | add | update | reach | track | park | upgrade | apply | send | email | download | view | select | renew | exchange | come | leave | keep | reset | sign | log | transfer | withdraw | access | open | edit | delete | enter | redeem | reserve | share
  say:
    it is not open to you to: victorian official
    I'm afraid you can't: british gentle
    you just can't: casual childlike
    you straight up can't: slang
    it is not possible for you to: scholarly technical official
    no way you can: gruff

- plain: you cannot
  at: start
  in: statement
  before: call | use | pay | pick | collect | book | cancel | change | return | choose | ask | contact | visit | check | bring | order | add | update | reach | track | park | upgrade | apply | send | email | download | view | select | renew | exchange | come | leave | keep | reset | sign | log | transfer | withdraw | access | open | edit | delete | enter | redeem | reserve | share
  not_after: ","
  say:
    I regret that you cannot: formal
    alas, you cannot: archaic grand

- plain: i do not know
  at: start
  in: statement
  before: <wh> | if | whether | <edge>
  say:
    I am afraid I do not know: formal
    I confess I do not know: victorian scholarly
    I know not: archaic grand
    I don't rightly know: folksy
    I haven't a clue: british
    I've got no clue: casual
    don't know: terse gruff

# It is, that is

- plain: it is
  at: start
  in: statement
  before: a | an | very | quite | mostly | sunny | cloudy | cold | hot | warm | too | always | still | the | my | your | our | his | her | their | really | so | just | only | also | usually | about | against | time | hard | easy | good | nice | great | fun
  say:
    "'tis": archaic
    it be: nautical
    it is in truth: archaic
    it's, like,: slang

- plain: it is
  at: start
  in: statement
  before: a | an | very | quite | mostly | sunny | cloudy | cold | hot | warm | too | always | still | the | my | your | our | his | her | their | really | so | just | only | also | usually | about | against | time | hard | easy | good | nice | great | fun
  not_after: ","
  say:
    fact is, it's: gruff folksy
    I tell you, it's: folksy excited

- plain: it will be
  at: start
  in: statement
  not_before: <edge> | <negation>
  say:
    it shall be: archaic grand victorian
    "'twill be": archaic nautical
    it's going to be: casual childlike
    it's gonna be: slang +gonna

- plain: it will be
  at: start
  in: statement
  not_before: <edge> | <negation>
  before: sunny | cloudy | clear | cold | hot | warm | wet | dry | windy | mild | cool | humid | rainy | foggy
  say:
    it is set to be: british formal

- plain: it will be
  at: start
  in: statement
  not_before: <edge> | <negation>
  not_after: ","
  say:
    be advised, it will be: official technical

- plain: it will reach
  at: start
  in: statement
  before: <fact>
  say:
    it shall reach: archaic grand victorian
    it's fixing to reach: folksy
    it's going to hit: casual excited slang
    it's set to reach: british formal

- plain: it will reach
  at: start
  in: statement
  before: <fact>
  not_after: ","
  say:
    be advised, it will reach: official technical

# What will happen

- plain: will
  in: statement
  before: <verb>
  not_after: <edge> | <wh> | <det> | and | but | or | free | good | last | i | we
  say:
    shall: victorian archaic grand

- plain: the <np> will
  at: start
  in: statement
  before: <verb>
  not_after: ","
  say:
    I can confirm that the <np> will: formal official
    I beg to inform you that the <np> will: victorian
    be it known that the <np> will: archaic grand
    please be advised that the <np> will: official
    be advised, the <np> will: technical
    just so you know, the <np> will: casual
    mark you, the <np> will: nautical
    so yeah, the <np> will: slang

- plain: <fact> will
  at: start
  in: statement
  before: <verb>
  not_after: ","
  say:
    I can confirm that <fact> will: formal official
    I beg to inform you that <fact> will: victorian
    be it known that <fact> will: archaic grand
    please be advised that <fact> will: official
    be advised, <fact> will: technical
    just so you know, <fact> will: casual
    mark you, <fact> will: nautical
    so yeah, <fact> will: slang
    <fact> is going to: casual childlike
    <fact> is gonna: slang +gonna

- plain: it will
  at: start
  in: statement
  before: <verb> | cost | drop | rain | snow | last | expire
  not_before: be | do | take | reach | have
  say:
    it's going to: casual childlike gruff
    it's gonna: slang +gonna
    "'twill": archaic nautical

- plain: it will
  at: start
  in: statement
  before: rain | snow | drop | cost | expire | arrive | start | end
  not_before: be | do | take | reach | have
  say:
    it is set to: formal british

- plain: it will
  at: start
  in: statement
  before: <verb> | cost | drop | rain | snow | last | expire
  not_before: be | do | take | reach | have
  not_after: ","
  say:
    please note that it will: official

- plain: they will
  at: start
  in: statement
  before: <verb>
  say:
    they're going to: casual childlike gruff
    they're gonna: slang +gonna
    they shall: victorian archaic grand

- plain: they will
  at: start
  in: statement
  before: <verb>
  not_after: ","
  say:
    please note that they will: official
    be advised, they will: technical

- plain: you will
  at: start
  in: statement
  before: like | love | enjoy | do | feel | find | see | make | learn | save
  say:
    you shall: victorian archaic grand
    you're going to: casual childlike gruff
    you're gonna: slang +gonna

- plain: you will
  at: start
  in: statement
  before: like | love | enjoy | do | feel | find | see | make | learn | save
  not_after: ","
  say:
    mark my words, you'll: folksy nautical grand

- plain: there will be
  at: start
  in: statement
  before: a | an | some | <fact> | rain | snow
  say:
    there shall be: victorian archaic grand
    there's going to be: casual childlike gruff
    there's gonna be: slang +gonna

- plain: there will be
  at: start
  in: statement
  before: a | an | some | <fact> | rain | snow
  not_after: ","
  say:
    please be advised that there will be: official formal
    be advised, there will be: technical
    just so you know, there'll be: casual

- plain: will not be able to
  in: statement
  after: i | we
  before: <verb>
  not_before: be | become | seem | sound | feel | like | love | enjoy | want | wish | need | hope | know | mean | think | believe | imagine | understand | see | hear | remember | forget | miss | lose | worry | agree | have | live | sleep | expect | prefer | win
  say:
    shall not be able to: victorian archaic grand
    will be unable to: formal official technical
    will not be in a position to: formal official
    just won't be able to: casual folksy childlike

- plain: it should be
  at: start
  in: statement
  before: <fact> | about | around | ready | there | here | fine
  say:
    it ought to be: victorian british folksy
    it oughta be: folksy slang +oughta
    should be: terse gruff

# What has happened

- plain: was
  in: statement
  mood: good
  before: approved | accepted | sent | processed | completed | submitted | received | delivered | shipped | booked | confirmed | reserved | scheduled | updated | saved | paid | refunded | issued | recorded | renewed | transferred
  not_after: <edge> | <negation> | <wh> | i | he | she | one | if
  say:
    was duly: formal victorian official
    was indeed: scholarly archaic grand
    was officially: excited
    got: slang casual gruff childlike

- plain: were
  in: statement
  mood: good
  before: approved | accepted | sent | processed | completed | submitted | received | delivered | shipped | booked | confirmed | reserved | scheduled | updated | saved | paid | refunded | issued | recorded | renewed | transferred
  not_after: <edge> | <negation> | <wh> | i | he | she | one | if
  say:
    were duly: formal victorian official
    were indeed: scholarly archaic grand
    were officially: excited
    got: slang casual gruff childlike

- plain: your <np> was
  at: start
  in: statement
  before: <past>
  not_after: ","
  say:
    I can confirm that your <np> was: formal official
    I beg to inform you that your <np> was: victorian
    be it known that your <np> was: archaic grand
    please be advised that your <np> was: official
    be advised, your <np> was: technical
    just so you know, your <np> was: casual
    so yeah, your <np> was: slang

- plain: the <np> was
  at: start
  in: statement
  before: <past>
  not_after: ","
  say:
    I can confirm that the <np> was: formal official
    I beg to inform you that the <np> was: victorian
    be it known that the <np> was: archaic grand
    please be advised that the <np> was: official
    be advised, the <np> was: technical
    just so you know, the <np> was: casual
    so yeah, the <np> was: slang

- plain: your <np> were
  at: start
  in: statement
  before: <past>
  not_after: ","
  say:
    I can confirm that your <np> were: formal official
    I beg to inform you that your <np> were: victorian
    be it known that your <np> were: archaic grand
    please be advised that your <np> were: official
    be advised, your <np> were: technical
    just so you know, your <np> were: casual
    so yeah, your <np> were: slang

- plain: the <np> has been
  at: start
  in: statement
  before: <past>
  not_after: ","
  say:
    I can confirm that the <np> has been: formal official
    I beg to inform you that the <np> has been: victorian
    be it known that the <np> has been: archaic grand
    please be advised that the <np> has been: official
    be advised, the <np> has been: technical
    just so you know, the <np> has been: casual
    so yeah, the <np> has been: slang

- plain: <fact> was
  at: start
  in: statement
  not_before: <edge>
  not_after: ","
  say:
    know that <fact> was: archaic grand
    please note that <fact> was: official
    for the record, <fact> was: gruff official
    so basically, <fact> was: casual slang
    I'll tell you what, <fact> was: folksy

- plain: your <np> has
  at: start
  in: statement
  before: expired | ended | cleared | arrived | shipped | started | finished | changed | increased
  not_after: ","
  say:
    I can confirm that your <np> has: formal official
    I beg to inform you that your <np> has: victorian
    be it known that your <np> has: archaic grand
    please be advised that your <np> has: official
    be advised, your <np> has: technical
    just so you know, your <np> has: casual
    so yeah, your <np> has: slang

- plain: went through
  at: end
  in: statement
  mood: good
  after: payment | reservation | booking | order | transfer | purchase | transaction
  say:
    has gone through: formal british victorian
    went through all right: folksy gruff british
    went through just fine: casual childlike
    was duly processed: official technical

- plain: it was
  at: start
  in: statement
  before: a | an | the | very | so | really | quite | fun | great | good | nice | lovely | wonderful | amazing
  say:
    "'twas": archaic victorian grand nautical
    it was indeed: formal scholarly victorian
    it sure was: folksy
    it was, like,: slang

- plain: it was
  at: start
  in: statement
  before: a | an | the | very | so | really | quite | fun | great | good | nice | lovely | wonderful | amazing
  not_after: ","
  say:
    I tell you, it was: gruff folksy excited

- plain: that was
  at: start
  in: statement
  before: a | an | very | so | really | quite | fun | great | good | nice
  say:
    that was indeed: formal victorian scholarly
    that sure was: folksy
    that was, like,: slang
    now that was: british gruff folksy

- plain: that was
  at: start
  in: statement
  before: a | an | very | so | really | quite | fun | great | good | nice
  not_after: ","
  say:
    in truth, that was: archaic grand

- plain: it has been | it's been
  at: start
  in: statement
  before: a | an | very | so | really | quite | great | fun
  say:
    it has indeed been: formal victorian scholarly
    it sure has been: folksy
    honestly, it's been: casual slang

- plain: it has been | it's been
  at: start
  in: statement
  before: a | an | very | so | really | quite | great | fun
  not_after: ","
  say:
    in truth, it has been: archaic grand
    I tell you, it's been: gruff folksy

- plain: i
  at: start
  in: statement
  mood: good
  before: cancelled | canceled | updated | changed | added | removed | saved | reserved | scheduled | ordered | transferred | refunded | submitted | forwarded | secured | renewed | rescheduled | blocked | emailed | processed | confirmed
  say:
    I duly: formal victorian official
    I went ahead and: casual folksy
    I successfully: technical
    I can confirm that I: formal official

- plain: i
  at: start
  in: statement
  mood: good
  before: cancelled | canceled | updated | changed | added | removed | saved | reserved | scheduled | ordered | transferred | refunded | submitted | forwarded | secured | renewed | rescheduled | blocked | emailed | processed | confirmed
  not_after: ","
  say:
    be it known that I: archaic grand
    there, I: gruff gentle childlike
    right, I: british

- plain: we
  at: start
  in: statement
  mood: good
  before: cancelled | canceled | updated | changed | added | removed | saved | reserved | scheduled | ordered | transferred | refunded | submitted | forwarded | secured | renewed | rescheduled | blocked | emailed | processed | confirmed
  say:
    we duly: formal victorian official
    we went ahead and: casual folksy
    we successfully: technical
    we can confirm that we: formal official

- plain: we
  at: start
  in: statement
  mood: good
  before: cancelled | canceled | updated | changed | added | removed | saved | reserved | scheduled | ordered | transferred | refunded | submitted | forwarded | secured | renewed | rescheduled | blocked | emailed | processed | confirmed
  not_after: ","
  say:
    be it known that we: archaic grand
    right, we: british

- plain: i set
  at: start
  in: statement
  mood: good
  before: an | a | the | your
  not_after: ","
  say:
    I have duly set: formal victorian official
    I went ahead and set: casual folksy
    there, I've set: gruff gentle childlike
    lo, I have set: archaic grand
    right, I've set: british

- plain: i was able to
  at: start
  in: statement
  mood: good
  before: book | find | reserve | get | change | cancel | make | confirm | update | schedule
  say:
    I managed to: casual british gruff childlike
    I contrived to: victorian
    was able to: terse

- plain: i was able to
  at: start
  in: statement
  mood: good
  before: book | find | reserve | get | change | cancel | make | confirm | update | schedule
  not_after: ","
  say:
    I am pleased to say I was able to: formal

- plain: i have you booked
  at: start
  in: statement
  before: at | for | on | with
  say:
    I've got you booked: casual folksy gruff
    I have you duly booked: formal victorian official
    I've got you booked in: british

- plain: you
  at: start
  in: statement
  before: walked | scored | used | played | averaged | saved | owe | ordered | booked | slept | ran | passed
  not_after: ","
  say:
    I can confirm that you: formal official
    be it known that you: archaic grand
    for the record, you: gruff official
    just so you know, you: casual
    so yeah, you: slang

- plain: you are
  at: start
  in: statement
  mood: good
  before: booked | enrolled | registered | subscribed | signed | checked | confirmed
  say:
    you are duly: formal victorian official
    you're all: casual childlike british gentle
    you are officially: excited official

- plain: you are
  at: start
  in: statement
  mood: good
  before: booked | enrolled | registered | subscribed | signed | checked | confirmed
  not_after: ","
  say:
    be it known that you are: archaic grand
    "status: you are": technical terse

- plain: you have been
  at: start
  in: statement
  before: refunded | charged | added | enrolled | registered | upgraded | logged | signed | billed | credited | approved | removed | moved
  not_after: ","
  say:
    I can confirm that you have been: formal official
    I beg to inform you that you have been: victorian
    be it known that you have been: archaic grand
    please be advised that you have been: official
    be advised, you have been: technical
    just so you know, you've been: casual
    so yeah, you've been: slang

- plain: something went wrong
  at: start
  in: statement
  say:
    something went amiss: victorian archaic formal
    something went awry: grand scholarly victorian
    something went haywire: folksy
    something went pear-shaped: british
    something went sideways: casual gruff
    an error occurred: technical official terse

# What things are

- plain: the <np> is
  at: start
  in: statement
  not_before: <edge> | that
  not_after: ","
  say:
    know that the <np> is: archaic grand
    please note that the <np> is: official
    for the record, the <np> is: gruff official
    so basically, the <np> is: casual slang
    I'll tell you what, the <np> is: folksy
    the <np>, you see, is: victorian scholarly
    the <np>, mark you, is: archaic nautical grand

- plain: the <np> are
  at: start
  in: statement
  not_before: <edge>
  not_after: ","
  say:
    know that the <np> are: archaic grand
    please note that the <np> are: official
    for the record, the <np> are: gruff official
    so basically, the <np> are: casual slang
    I'll tell you what, the <np> are: folksy
    the <np>, you see, are: victorian scholarly
    the <np>, mark you, are: archaic nautical grand

- plain: <fact> is
  at: start
  in: statement
  not_before: <edge>
  not_after: ","
  say:
    know that <fact> is: archaic grand
    please note that <fact> is: official
    for the record, <fact> is: gruff official
    so basically, <fact> is: casual slang
    I'll tell you what, <fact> is: folksy
    <fact>, you see, is: victorian scholarly
    <fact>, mark you, is: archaic nautical grand

- plain: our <np> is
  at: start
  in: statement
  not_before: <edge>
  not_after: ","
  say:
    know that our <np> is: archaic grand
    please note that our <np> is: official
    for the record, our <np> is: gruff official
    so basically, our <np> is: casual slang
    I'll tell you what, our <np> is: folksy

- plain: is
  in: statement
  before: a | an | the | always | usually | often | so | very | more
  not_after: <edge> | <wh> | <subject> | <negation> | <fact> | there | here | that | this | and | but | so | or | as
  say:
    is, you see,: victorian scholarly
    is, mark you,: archaic nautical grand
    is, like,: slang

- plain: are
  in: statement
  before: a | an | the | always | usually | often | so | very | more
  not_after: <edge> | <wh> | <subject> | <negation> | <fact> | there | here | that | this | and | but | so | or | as
  say:
    are, you see,: victorian scholarly
    are, mark you,: archaic nautical grand
    are, like,: slang

- plain: <fact> is at <fact2>
  at: sentence
  in: statement
  say:
    you will find <fact> at <fact2>: formal
    you'll find <fact> at <fact2>: british casual folksy childlike

- plain: it is at
  at: start
  in: statement
  before: <fact>
  say:
    "'tis at": archaic
    it be at: nautical
    that'd be at: folksy british
    at: terse gruff

- plain: it is at
  at: start
  in: statement
  before: <fact>
  not_after: ","
  say:
    please note that it is at: official

- plain: it is
  at: start
  in: statement
  not_before: <edge> | <past> | <negation> | just | never | already
  say:
    "'tis": archaic
    it be: nautical

- plain: it is <fact>
  at: sentence
  in: statement
  say:
    that would be <fact>: formal british victorian
    that'd be <fact>: folksy casual gruff
    it is <fact>, for the record: official gruff

- plain: that is
  at: start
  in: statement
  before: very | so | really | quite | impressive | incredible | lovely | terrifying | funny | amazing | wonderful
  say:
    that is indeed: formal victorian scholarly
    that sure is: folksy
    now that's: gruff british folksy excited
    that's, like,: slang
    that be: nautical
    honestly, that's: casual

- plain: that is
  at: start
  in: statement
  before: very | so | really | quite | impressive | incredible | lovely | terrifying | funny | amazing | wonderful
  not_after: ","
  say:
    in truth, that is: archaic grand

- plain: that is
  at: start
  in: statement
  before: a | an | the
  say:
    that there is: folksy
    that be: nautical archaic
    that's, like,: slang
    that is, I may say,: victorian

- plain: this is
  at: start
  in: statement
  before: a | an | the | your | our
  not_after: ","
  say:
    this is indeed: formal victorian scholarly
    this here is: folksy nautical
    know that this is: archaic grand
    please note that this is: official
    so basically, this is: casual slang
    look, this is: gruff

- plain: they are
  at: start
  in: statement
  not_before: <edge> | <negation> | <fact>
  say:
    they be: nautical archaic
    they are, you see,: victorian scholarly
    they're, like,: slang

- plain: they are
  at: start
  in: statement
  not_before: <edge> | <negation> | <fact>
  not_after: ","
  say:
    fact is, they're: gruff folksy
    know that they are: grand archaic

- plain: he is | he's
  at: start
  in: statement
  before: a | an | very | so | really | one
  say:
    he is indeed: formal victorian scholarly
    he sure is: folksy
    he be: nautical
    he's, like,: slang

- plain: he is | he's
  at: start
  in: statement
  before: a | an | very | so | really | one
  not_after: ","
  say:
    in truth, he is: archaic grand
    I tell you, he's: gruff folksy

- plain: she is | she's
  at: start
  in: statement
  before: a | an | very | so | really | one
  say:
    she is indeed: formal victorian scholarly
    she sure is: folksy
    she be: nautical
    she's, like,: slang

- plain: she is | she's
  at: start
  in: statement
  before: a | an | very | so | really | one
  not_after: ","
  say:
    in truth, she is: archaic grand
    I tell you, she's: gruff folksy

- plain: i am
  at: start
  in: statement
  before: feeling | jealous | curious | excited | proud | tired | impressed | surprised | nervous | pretty
  say:
    I am, I confess,: victorian formal scholarly
    I sure am: folksy
    I'm, like,: slang
    honestly, I'm: casual

- plain: i am
  at: start
  in: statement
  before: feeling | jealous | curious | excited | proud | tired | impressed | surprised | nervous | pretty
  not_after: ","
  say:
    in truth, I am: archaic grand
    I tell you, I'm: gruff folksy

- plain: we are
  at: start
  in: statement
  before: open | closed | fully | located | based
  not_after: ","
  say:
    I can confirm that we are: formal official
    I beg to inform you that we are: victorian
    be it known that we are: archaic grand
    please be advised that we are: official
    be advised, we are: technical
    just so you know, we're: casual
    mark you, we are: nautical
    so yeah, we're: slang

- plain: that sounds
  at: start
  in: statement
  not_before: <edge>
  say:
    that does sound: formal british gentle victorian
    that sure sounds: folksy
    sounds: terse gruff casual
    I must say, that sounds: victorian british formal

- plain: that sounds
  at: start
  in: statement
  not_before: <edge> | like
  say:
    that sounds, like,: slang

- plain: that sounds
  at: start
  in: statement
  not_before: <edge>
  not_after: ","
  say:
    in truth, that sounds: archaic grand

- plain: you must be
  at: start
  in: statement
  before: tired | exhausted | worn | proud | excited | thrilled | relieved | hungry | so | very | disappointed | frustrated
  say:
    you must surely be: victorian archaic grand
    I dare say you are: victorian british
    I bet you're: casual childlike slang
    I reckon you're: folksy nautical
    I imagine you must be: formal gentle

- plain: is closed
  in: statement
  after: store | shop | office | restaurant | branch | clinic | pharmacy | library | museum | cafe | bank | gym | pool
  before: <edge> | on | today | tomorrow | until | for
  say:
    is shut: british gruff childlike
    is closed up: folksy casual

- plain: is full
  at: end
  in: statement
  after: flight | class | hotel | train | bus | restaurant | balcony | session | course | lot
  say:
    is full up: british folksy childlike
    is entirely full: victorian
    is at capacity: official technical formal
    is totally full: casual slang
    is plumb full: folksy

- plain: is free
  at: end
  in: statement
  after: entry | admission | entrance | shipping | delivery | parking | breakfast | wifi
  say:
    is free of charge: formal official victorian
    is entirely free: victorian scholarly
    is totally free: casual slang excited

- plain: is called
  in: statement
  before: a | an | the
  not_after: <wh> | he | she
  say:
    is known as: formal official victorian
    is termed: scholarly technical

- plain: is likely
  in: statement
  after: rain | snow | fog | frost | thunder
  before: <edge> | on | in | today | tomorrow | tonight | this
  say:
    is probable: scholarly victorian formal official
    looks likely: british casual
    is a good bet: folksy gruff

- plain: tickets are <fact>
  at: sentence
  in: statement
  say:
    tickets cost <fact>: gruff childlike
    tickets are priced at <fact>: formal official
    tickets may be had for <fact>: victorian archaic
    tickets go for <fact>: casual folksy
    tickets will set you back <fact>: british casual gruff
    "tickets: <fact>": terse technical

- plain: reference number is
  in: statement
  before: <fact>
  say:
    reference number reads: technical official
    reference number be: nautical archaic
    reference number, mark it well, is: grand archaic

# What things have and do

- plain: <fact> has
  at: start
  in: statement
  before: a | an | <fact> | one | two | three | some | several
  say:
    <fact> has got: british childlike casual
    <fact> does have: formal
    <fact> happens to have: victorian british

- plain: <fact> has
  at: start
  in: statement
  before: a | an | <fact> | one | two | three | some | several
  not_after: ","
  say:
    know that <fact> has: archaic grand
    please note that <fact> has: official
    for the record, <fact> has: gruff official
    so basically, <fact> has: casual slang
    I'll tell you what, <fact> has: folksy

- plain: the <np> has
  at: start
  in: statement
  before: a | an | <fact> | one | two | three | some | several
  not_after: ","
  say:
    the <np> has got: british childlike casual
    know that the <np> has: archaic grand
    please note that the <np> has: official
    for the record, the <np> has: gruff official
    so basically, the <np> has: casual slang
    I'll tell you what, the <np> has: folksy

- plain: it has
  at: start
  in: statement
  before: a | an | <fact> | one | two | three | some | several | free | live
  say:
    it's got: british casual childlike gruff folksy
    it does have: formal
    has: terse

- plain: it has
  at: start
  in: statement
  before: a | an | <fact> | one | two | three | some | several | free | live
  not_after: ","
  say:
    know that it has: archaic grand
    please note that it has: official

- plain: they have
  at: start
  in: statement
  before: a | an | <fact> | one | two | three | some | several | free
  say:
    they've got: british casual childlike folksy
    they got: gruff slang
    they do have: formal

- plain: they have
  at: start
  in: statement
  before: a | an | <fact> | one | two | three | some | several | free
  not_after: ","
  say:
    know that they have: archaic grand
    please note that they have: official

- plain: has <fact> stars
  in: statement
  not_after: <wh> | flag
  say:
    holds <fact> stars: formal official
    has been awarded <fact> stars: victorian scholarly
    bears <fact> stars: archaic grand
    has got <fact> stars: british casual childlike gruff

- plain: has an average rating of
  in: statement
  before: <fact>
  say:
    holds an average rating of: formal official
    bears an average rating of: archaic grand
    has got an average rating of: british childlike gruff
    averages a rating of: casual technical terse

- plain: you have a <np> of
  at: start
  in: statement
  before: <fact>
  not_after: ","
  say:
    you presently have a <np> of: formal victorian
    you've got a <np> of: british casual childlike gruff
    know that you have a <np> of: archaic grand
    please note that you have a <np> of: official
    be advised, you have a <np> of: technical

- plain: <fact> can
  at: start
  in: statement
  before: come | see | help | take | fit | meet | deliver | sort | accommodate | fix | send | do
  not_after: ","
  say:
    know that <fact> can: archaic grand
    please note that <fact> can: official
    for the record, <fact> can: gruff official
    so basically, <fact> can: casual slang
    I'll tell you what, <fact> can: folksy

- plain: it can
  at: start
  in: statement
  before: <verb>
  say:
    it can, you see,: victorian scholarly
    it can, mind you,: british folksy nautical
    it can, like,: slang

- plain: it can
  at: start
  in: statement
  before: <verb>
  not_after: ","
  say:
    know that it can: archaic grand
    please note that it can: official
    fact is, it can: gruff

- plain: <fact>
  at: start
  in: statement
  before: serves | sells | offers | charges | flies | sails | plays | speaks | opens | closes | leaves | departs | arrives | costs | does
  not_after: ","
  say:
    know that <fact>: archaic grand
    please note that <fact>: official
    for the record, <fact>: gruff official
    so basically, <fact>: casual slang
    I'll tell you what, <fact>: folksy

- plain: the <np>
  at: start
  in: statement
  before: covers | includes | opens | closes | leaves | departs | arrives | starts | begins | ends | takes | runs | comes | goes | costs | expires
  not_after: ","
  say:
    know that the <np>: archaic grand
    please note that the <np>: official
    for the record, the <np>: gruff official
    so basically, the <np>: casual slang
    I'll tell you what, the <np>: folksy

- plain: it depends on
  at: start
  in: statement
  say:
    it all depends on: casual folksy childlike british
    it depends upon: victorian formal archaic
    depends on: terse gruff casual
    it is contingent on: scholarly official technical
    it hinges upon: grand

- plain: i can only | i am only able to
  at: start
  in: statement
  before: <verb> | retrieve
  not_before: be | become | seem | sound | feel | like | love | enjoy | want | wish | need | hope | know | mean | think | believe | imagine | understand | see | hear | remember | forget | miss | lose | worry | agree | have | live | sleep | expect | prefer | win | say
  say:
    all I can do is: casual gruff childlike folksy
    can only: terse

- plain: i can only | i am only able to
  at: start
  in: statement
  before: <verb> | retrieve
  not_before: be | become | seem | sound | feel | like | love | enjoy | want | wish | need | hope | know | mean | think | believe | imagine | understand | see | hear | remember | forget | miss | lose | worry | agree | have | live | sleep | expect | prefer | win | say
  not_after: ","
  say:
    please note that I can only: official

- plain: i would love to
  at: start
  in: statement
  before: <verb>
  say:
    I should dearly love to: victorian
    I would be delighted to: formal
    I'd sure love to: folksy
    I'd absolutely love to: excited british casual
    it would gladden my heart to: grand archaic
    I'd really, really love to: childlike

- plain: i would rather
  at: start
  in: statement
  before: <verb>
  say:
    I'd sooner: british folksy nautical gruff
    I should prefer to: victorian
    I would prefer to: formal official scholarly
    I had rather: archaic

# What is not so

- plain: is not
  in: statement
  mood: bad
  not_after: <edge> | <wh> | there | here | and | but | or | if | i | you
  before: available | allowed | permitted | open | possible | compatible | valid | eligible | included | covered | ready | working | able | approved | accepted | saved | successful | delivered | supported | refundable | offered
  say:
    is, I regret to say, not: formal victorian
    is, alas, not: archaic grand
    is regrettably not: official formal
    is sadly not: gentle british
    just isn't: casual folksy childlike gruff

- plain: are not
  in: statement
  mood: bad
  not_after: <edge> | <wh> | there | here | and | but | or | if | i | you
  before: available | allowed | permitted | open | possible | compatible | valid | eligible | included | covered | ready | working | able | approved | accepted | saved | successful | delivered | supported | refundable | offered
  say:
    are, I regret to say, not: formal victorian
    are, alas, not: archaic grand
    are regrettably not: official formal
    are sadly not: gentle british
    just aren't: casual folksy childlike gruff

- plain: was not
  in: statement
  mood: bad
  not_after: <edge> | <wh> | there | here | and | but | or | if | i | you
  before: available | allowed | permitted | open | possible | compatible | valid | eligible | included | covered | ready | working | able | approved | accepted | saved | successful | delivered | supported | refundable | offered
  say:
    was, I regret to say, not: formal victorian
    was, alas, not: archaic grand
    was regrettably not: official formal
    was sadly not: gentle british

- plain: does not
  in: statement
  mood: bad
  not_after: <edge> | <wh> | there | here | and | but | or | if | just | still | really | also
  before: work | include | cover | allow | match | have | accept | support | offer | exist | fit | qualify | deliver
  say:
    does not, I regret to say,: formal victorian
    does not, alas,: archaic grand
    regrettably does not: official formal
    sadly doesn't: gentle british
    just doesn't: casual folksy childlike gruff

- plain: the <np> does not
  at: start
  in: statement
  not_before: <edge>
  not_after: ","
  say:
    I can confirm that the <np> does not: formal official
    I beg to inform you that the <np> does not: victorian
    be it known that the <np> does not: archaic grand
    please be advised that the <np> does not: official
    be advised, the <np> does not: technical
    just so you know, the <np> doesn't: casual
    mark you, the <np> does not: nautical
    fact is, the <np> doesn't: gruff folksy

- plain: your <np> was not
  at: start
  in: statement
  not_before: <edge>
  not_after: ","
  say:
    I can confirm that your <np> was not: formal official
    I beg to inform you that your <np> was not: victorian
    be it known that your <np> was not: archaic grand
    please be advised that your <np> was not: official
    be advised, your <np> was not: technical
    just so you know, your <np> wasn't: casual
    mark you, your <np> was not: nautical
    fact is, your <np> wasn't: gruff folksy

- plain: cannot be
  in: statement
  before: returned | recovered | undone | changed | cancelled | canceled | refunded | exchanged | transferred | combined | used | moved | extended | reversed | restored | repaired | deleted
  not_after: <edge> | <wh> | there | here | and | but | or | if | just | simply
  say:
    simply cannot be: formal victorian british
    just can't be: casual folksy childlike gruff
    cannot, I'm afraid, be: gentle british formal

- plain: we do not
  at: start
  in: statement
  before: offer | carry | sell | accept | take | deliver | ship | serve | stock | provide | allow | cover
  not_after: ","
  say:
    we regret that we do not: formal official victorian
    alas, we do not: archaic grand
    I'm afraid we don't: british gentle
    we just don't: casual folksy childlike
    please be advised that we do not: official
    fact is, we don't: gruff

- plain: they do not
  at: start
  in: statement
  mood: bad
  before: have | offer | carry | sell | accept | take | deliver | serve | allow
  not_after: ","
  say:
    I regret that they do not: formal victorian
    alas, they do not: archaic grand
    I'm afraid they don't: british gentle
    they just don't: casual folksy childlike
    please be advised that they do not: official
    fact is, they don't: gruff

- plain: we have not
  at: start
  in: statement
  before: received | responded | replied | heard | found | confirmed | approved | sent
  not_after: ","
  say:
    we have not, I regret to say,: formal victorian
    alas, we have not: archaic grand
    I'm afraid we haven't: british gentle
    please be advised that we have not: official
    fact is, we haven't: gruff folksy

- plain: they have not
  at: start
  in: statement
  before: received | responded | replied | heard | found | confirmed | approved | sent
  not_after: ","
  say:
    they have not, I regret to say,: formal victorian
    alas, they have not: archaic grand
    I'm afraid they haven't: british gentle
    please be advised that they have not: official
    fact is, they haven't: gruff folksy

- plain: i have never
  at: start
  in: statement
  before: heard | seen | been | tried | read | had | watched | met
  say:
    never have I: archaic grand victorian
    I have never once: british
    I've never ever: childlike casual
    I ain't never: folksy gruff +ain't
    I confess I have never: victorian scholarly

- plain: i have not
  at: start
  in: statement
  before: heard | seen | tried | read | watched | decided | met
  say:
    I confess I have not: victorian formal scholarly
    can't say I've: folksy gruff british
    honestly, I haven't: casual slang
    haven't: terse gruff

- plain: i have not
  at: start
  in: statement
  before: heard | seen | tried | read | watched | decided | met
  not_after: ","
  say:
    in truth, I have not: archaic grand

- plain: you do not have
  at: start
  in: statement
  before: permission | access | enough | sufficient
  not_after: ","
  say:
    I regret that you do not have: formal victorian
    alas, you do not have: archaic grand
    you haven't got: british childlike
    I'm afraid you don't have: gentle british
    please be advised that you do not have: official
    fact is, you don't have: gruff folksy

- plain: no <np> are left | there are no <np> left
  at: sentence
  in: statement
  say:
    no <np> remain: formal victorian archaic grand
    no <np> left: terse gruff
    there aren't any <np> left: childlike british
    there just aren't any <np> left: folksy casual

- plain: no <np> are left | there are no <np> left
  at: sentence
  in: statement
  not_after: ","
  say:
    "<np> remaining: none": technical
    please be advised that no <np> remain: official

- plain: is no longer
  in: statement
  before: available | made | valid | offered | sold | supported | open
  say:
    is, I regret to say, no longer: formal victorian
    is, alas, no longer: archaic grand
    is sadly no longer: gentle british
    is regrettably no longer: official

# Inversions

- plain: i cannot <np> that
  at: sentence
  in: statement
  say:
    that I cannot <np>: archaic grand victorian
    that, I regret, I cannot <np>: formal victorian
    that's not something I can <np>: casual british gentle
    that I can't <np>: gruff folksy

- plain: i do not have that <np>
  at: sentence
  in: statement
  say:
    that <np> I do not have: archaic grand victorian
    that <np>, I regret, I do not have: formal victorian
    that <np> I haven't got: british gruff folksy

- plain: i do not know the <np>
  at: clause
  in: statement
  say:
    the <np> I know not: archaic grand
    the <np>, I confess, I do not know: victorian formal scholarly
    I don't rightly know the <np>: folksy
    don't know the <np>: terse gruff
    I'm afraid I don't know the <np>: british gentle

- plain: you owe <fact> to <fact2>
  at: sentence
  in: statement
  say:
    to <fact2> you owe <fact>: archaic grand victorian
    you are indebted to <fact2> in the sum of <fact>: victorian official
    you owe <fact2> the sum of <fact>: formal official
