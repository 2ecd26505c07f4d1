# Registers: folksy, rustic, nautical. Homespun wording for the body of a sentence.

- plain: i have
  before: <fact> | a | an | another | some | no | one | two | three | several | your
  not_after: <aux> | <wh>
  in: statement
  say:
    I've got: folksy rustic nautical

- plain: you have <fact> <np>
  at: start
  in: statement
  before: in | on | left | with
  say:
    you've got <fact> <np>: folksy rustic nautical

- plain: you have
  at: start
  in: statement
  before: a | an | <fact>
  mood: good
  say:
    you've got: rustic nautical folksy

- plain: you have <fact> in
  at: start
  in: statement
  before: your | checking | savings
  say:
    you've got <fact> sitting in: folksy rustic
    you've got <fact> tucked away in: folksy rustic
    you've <fact> stowed in: nautical
    you've got <fact> stowed away in: nautical
    you've got <fact> laid by in: folksy nautical

- plain: has a balance of <fact>
  in: statement
  say:
    has got <fact> sitting in it: folksy
    has got <fact> in it: rustic folksy
    has <fact> stowed in it: nautical

- plain: account has <fact> | account holds <fact>
  at: end
  in: statement
  say:
    account has got <fact> sitting in it: folksy rustic
    account has <fact> stowed in it: nautical

- plain: your balance is
  before: <fact> | now
  not_before: now
  say:
    your balance tallies up to: folksy nautical
    your balance do stand at: rustic

- plain: it has
  before: <fact> | a | an | no | free | wifi | outdoor
  in: statement
  not_after: <aux>
  say:
    it's got: folksy rustic nautical
    it do have: rustic

- plain: they have
  before: <fact> | a | an | free | live | outdoor | vegetarian | good | some
  in: statement
  not_after: <aux>
  say:
    they've got: folksy rustic nautical
    they do have: rustic
    those folks have got: folksy +folks

- plain: we have
  at: start
  before: a | an
  in: statement
  mood: good
  say:
    we've got us: folksy
    we've got ourselves: folksy nautical

- plain: has
  after: <fact>
  before: <fact> | a | an | no
  in: statement
  say:
    has got: folksy rustic nautical

- plain: you have no | you do not have any
  in: statement
  not_before: more | other | longer
  not_after: <aux>
  say:
    you haven't got any: folksy rustic
    you ain't got no: folksy rustic nautical +ain't
    you've got no: rustic nautical

- plain: i do not have
  before: a | an | any | that | the | your | enough
  in: statement
  say:
    I haven't got: folksy rustic nautical
    I ain't got: folksy rustic nautical +ain't

- plain: they do not have
  not_before: to | <past>
  in: statement
  say:
    they haven't got: folksy rustic nautical
    they ain't got: folksy rustic nautical +ain't

- plain: we do not have
  not_before: to | <past>
  in: statement
  say:
    we haven't got: folksy rustic nautical
    we ain't got: folksy rustic nautical +ain't

- plain: does not have
  not_before: to | <past> | any
  in: statement
  say:
    hasn't got: folksy rustic nautical
    ain't got: folksy rustic nautical +ain't
    don't have: folksy rustic

- plain: does not
  in: statement
  before: <verb> | serve | matter | run | expire | cost | exist
  not_after: they
  say:
    don't: folksy rustic nautical

- plain: do you have
  in: question
  before: a | an | any | another | your | the | enough
  not_after: <wh>
  at: start
  say:
    have you got: folksy rustic nautical
    would you happen to have: folksy rustic

- plain: do you have
  at: end
  in: question
  say:
    have you got: folksy rustic nautical
    have you got there: folksy rustic

- plain: does <np> have
  at: end
  in: question
  say:
    has <np> got: folksy rustic nautical

- plain: i found
  at: start
  in: statement
  before: <fact> | a | an | another | some | several | one | two | three
  mood: good
  say:
    I scared up: folksy
    I rustled up: folksy
    I've rounded up: folksy
    I turned up: folksy rustic
    I've rooted out: rustic
    I've fished up: nautical
    I've hauled up: nautical

- plain: i have found
  at: start
  in: statement
  before: <fact> | a | an | another | some | several
  mood: good
  say:
    I've scared up: folksy
    I've rustled up: folksy
    I've rooted out: rustic
    I've fished up: nautical

- plain: could not find
  before: <det> | anything
  in: statement
  say:
    couldn't scare up: folksy
    couldn't turn up: folksy rustic
    couldn't lay hands on: rustic nautical
    could find no sign of: nautical

- plain: cannot find
  before: <det> | anything
  in: statement
  say:
    can't scare up: folksy
    can't turn up: folksy rustic
    can't lay hands on: rustic nautical

- plain: i got
  at: start
  in: statement
  before: the
  say:
    I got hold of: folksy rustic
    I laid hands on: nautical rustic
    I got ahold of: folksy

- plain: i have added
  at: start
  in: statement
  say:
    I've gone ahead and added: folksy
    I've been and added: rustic

- plain: i added
  at: start
  in: statement
  say:
    I went ahead and added: folksy
    I've been and added: rustic

- plain: i have
  at: start
  in: statement
  before: booked | reserved | sent | made | moved | updated | changed | requested | saved | ordered | placed | scheduled | bought | rented | emailed | removed | cancelled | canceled | refunded | renewed | applied | reset
  not_before: a
  say:
    I've gone ahead and: folksy
    I've been and: rustic nautical
    I done: folksy +done

- plain: i
  at: start
  in: statement
  before: booked | reserved | sent | moved | updated | changed | requested | saved | ordered | placed | scheduled | bought | rented | emailed | checked | removed | cancelled | canceled | refunded | renewed | applied
  say:
    I went ahead and: folksy
    I've been and: rustic nautical
    I done: folksy +done

- plain: we have
  at: start
  in: statement
  before: booked | reserved | sent | moved | updated | added | saved | refunded | scheduled | shipped
  say:
    we've gone ahead and: folksy
    we've been and: rustic nautical

- plain: i saved it to
  say:
    I tucked it away in: folksy rustic
    I stowed it in: nautical
    I put it by in: rustic

- plain: has been booked | has been reserved
  in: statement
  mood: good
  not_before: by
  after: table | flight | room | car | cab | ride | ticket | seat | appointment | trip | taxi
  say:
    is booked good and proper: rustic folksy
    is booked all shipshape: nautical
    is booked and squared away: nautical folksy
    be booked right and proper: rustic

- plain: have been booked | have been reserved
  after: tickets | seats | rooms
  in: statement
  mood: good
  say:
    are booked good and proper: rustic folksy
    are booked all shipshape: nautical
    are booked and squared away: nautical folksy

- plain: is booked | is reserved | is booked successfully
  at: end
  in: statement
  mood: good
  after: table | flight | room | car | cab | ride | journey | ticket | seat | appointment | trip | taxi
  say:
    is all lined up: folksy
    is booked good and proper: rustic folksy
    is booked all shipshape: nautical
    is booked and squared away: nautical folksy
    be booked right and proper: rustic

- plain: are booked | are reserved
  after: tickets | seats
  at: end
  in: statement
  mood: good
  say:
    are all lined up: folksy
    are booked good and proper: rustic folksy
    are booked all shipshape: nautical
    be booked right and proper: rustic

- plain: is reserved for you
  in: statement
  say:
    has got your name on it: folksy
    is being kept for you: rustic nautical

- plain: has been scheduled
  in: statement
  mood: good
  after: appointment | visit | viewing | meeting | tour
  say:
    is on the books: folksy
    is all fixed up: folksy rustic
    is down in the book: rustic nautical
    is entered in the log: nautical

- plain: have been purchased
  in: statement
  say:
    are bought and paid for: folksy rustic nautical
    be bought and paid for: rustic nautical

- plain: has been purchased
  in: statement
  say:
    is bought and paid for: folksy rustic nautical
    be bought and paid for: rustic nautical

- plain: has been cancelled | has been canceled
  after: flight | train | bus | show | event | game | concert | meeting | class | appointment | trip | visit
  in: statement
  say:
    has been called off: folksy rustic nautical
    got called off: folksy
    have been called off: rustic

- plain: has been postponed
  in: statement
  say:
    has been put off: folksy rustic nautical
    got put off: folksy

- plain: has been sent
  in: statement
  not_before: back | by
  say:
    has been sent on its way: folksy rustic nautical
    has been sent along: folksy

- plain: has been set
  at: end
  in: statement
  say:
    is good and set: folksy
    is set right and proper: rustic
    is set all shipshape: nautical

- plain: has been notified
  at: end
  say:
    has had word: rustic nautical
    has got the word: folksy nautical

- plain: has been initiated
  say:
    is under way: nautical
    has been set going: rustic

- plain: has been restored
  after: power | service
  not_before: to
  say:
    is back up and running: folksy
    has been put to rights: rustic nautical

- plain: has been
  in: statement
  before: added | updated | changed | moved | removed | refunded | approved | saved | shipped | delivered | processed | credited | renewed | reset | charged | placed | paid
  say:
    have been: rustic
    has done been: folksy +done

- plain: was successful
  in: statement
  say:
    went through just fine: folksy
    went through right enough: rustic
    went through all shipshape: nautical

- plain: is confirmed
  at: end
  in: statement
  mood: good
  say:
    is confirmed good and proper: rustic folksy
    is confirmed and squared away: nautical

- plain: are confirmed
  at: end
  in: statement
  mood: good
  say:
    are confirmed good and proper: rustic folksy
    are confirmed and squared away: nautical

- plain: all set
  at: end
  say:
    all squared away: nautical folksy
    all fixed up: folksy rustic
    all shipshape: nautical

- plain: you will be notified
  say:
    you'll get word: folksy nautical
    you'll be sent word: rustic nautical
    word will be passed to you: nautical

- plain: i will let you know
  before: when | if | once | as | <edge>
  say:
    I'll send word: rustic nautical
    I'll give you a holler: folksy
    I'll pass you the word: nautical

- plain: let me know
  before: if | when | <edge>
  after: <edge> | please | just
  in: statement
  say:
    give me a holler: folksy
    holler: folksy
    sing out: nautical
    give me a hail: nautical
    give us a shout: rustic
    say the word: folksy rustic

- plain: i have been
  before: <ing>
  in: statement
  say:
    I been: folksy rustic nautical

- plain: there is a
  at: start
  in: statement
  not_before: problem | lot
  say:
    there be a: rustic nautical

- plain: there are
  at: start
  in: statement
  before: <fact> | two | three | several | a
  say:
    there be: rustic nautical
    there's: folksy rustic

- plain: there is no
  in: statement
  not_before: longer | one | more
  before: fee | charge | need | direct | rush | limit | problem
  say:
    there ain't no: folksy rustic nautical +ain't
    there be no: rustic nautical

- plain: there are no
  in: statement
  not_before: longer
  say:
    there ain't no: folksy rustic nautical +ain't
    there be no: rustic nautical
    there's no: folksy rustic
    there just aren't any: folksy

- plain: is there
  in: question
  at: start
  before: a | an | any | anything | something | more | another
  say:
    be there: rustic nautical
    would there be: rustic folksy nautical
    might there be: folksy rustic

- plain: are there
  in: question
  at: start
  say:
    be there: rustic nautical
    would there be: rustic folksy nautical
    is there: folksy

- plain: available
  at: end
  after: buses | cars | rooms | seats | tickets | flights | trains | tables | options | apartments | houses | still | none
  mood: good
  not_after: still
  say:
    to be had: folksy rustic nautical

- plain: is available
  before: at | on | for | in | from | <edge>
  after: parking | car | room | table | seat | sedan | hatchback | delivery | wifi | suv
  in: statement
  say:
    can be had: folksy rustic nautical
    is to be had: rustic nautical

- plain: are available
  after: rooms | seats | tickets | cars | tables | buses | flights | options
  in: statement
  say:
    can be had: folksy rustic nautical
    are to be had: rustic nautical
    be to be had: rustic

- plain: still available
  after: seats | rooms | tickets | tables | spots
  at: end
  say:
    still to be had: folksy rustic nautical
    still going: rustic

- plain: is sold out | is fully booked
  in: statement
  after: train | flight | bus | show | hotel | restaurant | event | concert | class | it
  say:
    is plumb full up: folksy
    is full to the gunwales: nautical
    be full right up: rustic

- plain: sold out
  in: statement
  not_after: not | almost | nearly | isn't
  say:
    sold clean out: folksy rustic nautical
    sold plumb out: folksy
    sold right out: rustic

- plain: fully booked
  not_after: not | almost | nearly | a | isn't
  say:
    booked solid: folksy
    booked right up: rustic
    booked to the gunwales: nautical
    plumb booked up: folksy

- plain: is <fact>
  at: end
  in: statement
  after: fare | price | cost | total | fee | rent | bill | charge
  say:
    runs <fact>: folksy
    do come to <fact>: rustic
    comes out to <fact>: folksy
    be <fact>: rustic nautical

- plain: tickets are <fact>
  in: statement
  before: each | per | a | <edge>
  say:
    tickets will run you <fact>: folksy
    tickets do go for <fact>: rustic
    tickets be <fact>: rustic nautical

- plain: rooms are <fact>
  in: statement
  say:
    rooms will run you <fact>: folksy
    rooms do go for <fact>: rustic

- plain: is <fact> a | is <fact> per
  in: statement
  before: day | night | month | week | year | person
  after: room | parking | car | it | rent | plan | suv
  say:
    will run you <fact> a: folksy
    do come to <fact> a: rustic

- plain: costs
  before: <fact> | about | only | around
  in: statement
  not_after: <det> | usually | only | often | still | now | also | never
  say:
    runs you: folksy
    do cost: rustic
    do come to: rustic
    comes to: nautical

- plain: will cost | will cost you
  before: <fact> | about
  in: statement
  say:
    will run you: folksy
    will set you back: folksy rustic nautical

- plain: the total is | the total cost is
  before: <fact>
  say:
    the whole thing comes to: folksy
    the whole shebang comes to: folksy
    the lot do come to: rustic
    the reckoning comes to: nautical rustic
    the tally comes to: nautical
    all told it comes to: folksy rustic nautical

- plain: in total
  at: end
  after: <fact>
  say:
    all told: folksy rustic nautical
    for the lot: rustic

- plain: per night
  after: <fact>
  say:
    a night: folksy rustic

- plain: per day
  after: <fact>
  at: end
  say:
    a day: folksy rustic

- plain: per person
  after: <fact> | dollars | pounds
  say:
    a head: folksy rustic nautical
    apiece: folksy rustic nautical

- plain: each
  after: <fact>
  at: end
  say:
    apiece: folksy rustic nautical

- plain: is free
  after: entry | parking | shipping | delivery | admission | wifi | breakfast
  at: end
  in: statement
  say:
    won't cost you a dime: folksy
    don't cost a penny: rustic nautical
    costs nowt: rustic +nowt
    won't cost you a red cent: folksy
    won't cost you a farthing: nautical rustic

- plain: for free
  at: end
  say:
    for nothing: rustic folksy nautical
    without paying a dime: folksy
    without paying a penny: rustic nautical
    for nowt: rustic +nowt

- plain: is included
  at: end
  in: statement
  say:
    comes with it: folksy
    comes along with it: rustic nautical

- plain: expensive
  not_after: more | most | less | least | an | to | or
  at: end
  say:
    dear: rustic
    spendy: folksy
    pricey: nautical folksy

- plain: inexpensive
  at: end
  say:
    easy on the pocket: folksy rustic
    easy on the purse: rustic nautical

- plain: moderately priced
  at: end
  say:
    middling in price: rustic folksy nautical
    priced about middling: folksy

- plain: are moderate
  after: prices | price
  not_after: price
  say:
    run about middling: folksy
    be middling: rustic nautical

- plain: only <fact>
  after: is | are | costs | it's | there's | takes | have | has
  in: statement
  say:
    but <fact>: folksy rustic nautical

- plain: about
  before: <fact>
  after: is | be | takes | take | in | for | costs | it's | are | jump | last | lasts
  in: statement
  say:
    round about: rustic folksy nautical
    somewheres around: folksy
    somewhere about: rustic nautical
    near about: folksy rustic

- plain: approximately | roughly
  before: <fact>
  say:
    right around: folksy
    round about: rustic folksy nautical
    somewhere about: rustic nautical

- plain: around
  before: <fact>
  after: is | be | at | takes | costs | it's
  say:
    right around: folksy
    round about: rustic nautical
    in the neighborhood of: folksy

- plain: almost | nearly
  not_after: very | not | an
  not_before: as
  before: <fact> | done | ready | there | full | finished | empty | all | every | everyone | everything | always | over
  say:
    pretty near: folksy nautical
    just about: folksy
    near enough: rustic
    well-nigh: nautical rustic
    darn near: folksy +darn

- plain: more than
  before: <fact>
  not_after: no | not | any | or | much | withdraw | spend | send | transfer | bring | take
  in: statement
  say:
    upwards of: folksy rustic nautical

- plain: is located at
  in: statement
  say:
    sits over at: folksy
    is over at: folksy rustic
    do stand at: rustic
    lies at: nautical

- plain: is located in
  in: statement
  say:
    sits over in: folksy
    is over in: folksy rustic
    be over in: rustic nautical
    lies in: nautical

- plain: are located at
  in: statement
  say:
    are over at: folksy
    be over at: rustic
    lie at: nautical

- plain: in
  before: <fact>
  after: restaurant | restaurants | place | hotel | hotels | salon | salons | dentist | doctor | dermatologist | therapist | house | apartment | apartments | clinic | stylist | attractions
  say:
    over in: folksy rustic nautical

- plain: at
  before: <fact>
  after: house | apartment | restaurant
  in: statement
  not_after: showing | concert
  say:
    over at: folksy rustic nautical

- plain: the address is
  before: <fact>
  say:
    you'll find it over at: folksy rustic
    the place sits at: folksy
    the address be: rustic nautical

- plain: their phone number is | their number is | their phone is
  before: <fact>
  say:
    you can get ahold of them at: folksy
    you can ring them up on: rustic
    you can hail them on: nautical
    you can give them a holler at: folksy
    their number be: rustic nautical

- plain: call them at | call them on | reach them at | contact them at
  before: <fact>
  say:
    give them a holler at: folksy
    get ahold of them at: folksy
    ring them up on: rustic
    hail them on: nautical

- plain: contact
  after: <edge> | please | can | to | should
  before: <fact> | the | your | our | them | us | support
  not_after: <det>
  say:
    get ahold of: folksy
    get hold of: rustic

- plain: call your
  after: <edge> | please | can | should
  before: doctor | bank | vet | dentist | provider | pharmacist
  say:
    ring up your: rustic folksy
    put in a call to your: folksy

- plain: nearby
  at: end
  not_after: <det>
  say:
    hereabouts: rustic folksy nautical
    close by: folksy rustic
    hard by: nautical rustic

- plain: near you
  say:
    out your way: folksy
    round your way: rustic
    in your neck of the woods: folksy
    in your waters: nautical

- plain: in that area
  say:
    in those parts: folksy rustic
    round that way: rustic
    in that neck of the woods: folksy
    in those waters: nautical

- plain: in your area
  say:
    in your neck of the woods: folksy
    round your way: rustic
    in your waters: nautical
    out your way: folksy

- plain: in the area | in this area
  not_before: of
  not_after: <verb>
  say:
    in these parts: folksy rustic
    hereabouts: rustic nautical
    in these waters: nautical

- plain: near the | close to the
  after: is | it's | are | hotel | place | one | restaurant
  say:
    hard by the: nautical rustic
    close by the: folksy rustic
    right near the: folksy

- plain: next to
  before: the | your | <fact>
  say:
    alongside: nautical folksy
    right alongside: folksy

- plain: behind the
  after: wait | stand | is | stay | park | it's
  say:
    back of the: folksy rustic
    in back of the: folksy

- plain: across the street
  not_before: from
  say:
    over the road: rustic
    across the way: folksy nautical

- plain: over there
  at: end
  say:
    over yonder: folksy rustic
    yonder: nautical rustic

- plain: far away
  at: end
  not_after: too | so | how | very | that
  say:
    a good ways off: folksy
    a fair way off: rustic nautical

- plain: leaves at
  in: statement
  before: <fact> | noon
  not_after: <det>
  say:
    heads out at: folksy
    do set off at: rustic
    shoves off at: nautical
    casts off at: nautical

- plain: departs at
  in: statement
  say:
    heads out at: folksy
    do set off at: rustic
    shoves off at: nautical
    casts off at: nautical

- plain: leaves from | departs from
  in: statement
  after: it | bus | train | flight | one | ferry | and | that
  say:
    heads out from: folksy
    do set off from: rustic
    shoves off from: nautical
    casts off from: nautical

- plain: leaving at | departing at
  say:
    heading out at: folksy
    setting off at: rustic
    shoving off at: nautical
    casting off at: nautical

- plain: leaving from | departing from
  say:
    heading out from: folksy
    setting off from: rustic
    shoving off from: nautical

- plain: leaving on | departing on
  before: <fact> | the
  say:
    heading out on: folksy
    setting off on: rustic
    shoving off on: nautical

- plain: to leave
  before: <edge> | on | at | from | and | tomorrow | today
  after: like | want | plan | planning | wish | need
  say:
    to head out: folksy
    to be off: rustic
    to set off: rustic
    to shove off: nautical
    to weigh anchor: nautical

- plain: arrives at
  in: statement
  after: it | and | bus | train | flight | <edge>
  not_after: <det>
  say:
    gets in at: folksy rustic
    do get in at: rustic
    puts in at: nautical

- plain: will arrive
  in: statement
  before: in | on | by | tomorrow | today | within | soon | shortly | between
  say:
    will be along: folksy rustic
    will turn up: rustic folksy
    will come in: nautical
    will be showing up: folksy

- plain: should arrive
  in: statement
  after: it | money | order | package | parcel | refund | driver | cab | card | they
  say:
    ought to be along: folksy rustic
    ought to show up: folksy
    ought to turn up: rustic

- plain: when you arrive
  at: end
  say:
    when you get there: folksy
    when you turn up: rustic
    when you make port: nautical

- plain: is on its way | is on the way
  in: statement
  not_before: to
  after: cab | taxi | order | driver | package | ride | refund | help | parcel
  say:
    be on its way: rustic nautical
    is a-coming: rustic folksy

- plain: is coming
  in: statement
  before: at | on | tomorrow | today | soon
  say:
    is a-coming: rustic folksy
    will be along: folksy rustic nautical
    be coming: rustic nautical

- plain: will be there
  in: statement
  before: at | in | by | tomorrow | today | on | soon | between
  after: electrician | driver | plumber | technician | cab | taxi | he | she | someone
  say:
    will be along: folksy rustic nautical
    will be by: folksy
    will be round: rustic

- plain: starts at | begins at
  in: statement
  after: event | show | game | movie | concert | lecture | class | meeting | conference | film | match | tour | session | play
  say:
    gets going at: folksy
    gets rolling at: folksy
    gets under way at: nautical

- plain: ends at
  after: event | show | game | movie | concert | lecture | class | meeting | film | session
  in: statement
  say:
    lets out at: folksy
    do finish at: rustic

- plain: close at
  after: we | they
  in: statement
  say:
    close up shop at: folksy
    shut up shop at: rustic
    do shut at: rustic

- plain: closes at
  in: statement
  say:
    closes up at: folksy
    do shut at: rustic

- plain: open at
  after: we | they | doors
  in: statement
  say:
    open up at: folksy nautical
    do open at: rustic

- plain: opens
  before: at | on
  in: statement
  say:
    opens up: folksy nautical
    do open: rustic

- plain: closed on
  after: are | is | they're | we're | it's
  say:
    closed up on: folksy
    shut on: rustic

- plain: takes
  before: <fact> | about | around | a
  after: it | trip | ride | flight | journey | and | delivery | query | that
  in: statement
  say:
    do take: rustic

- plain: will take
  before: <fact> | about
  after: it | trip | ride | transfer | that
  in: statement
  say:
    is going to take: folksy
    will be a matter of: rustic nautical

- plain: it will take
  before: <fact> | about
  in: statement
  say:
    "'twill take": rustic nautical
    it'll be a matter of: rustic nautical
    you're looking at: folksy

- plain: runs for | lasts for
  before: <fact>
  say:
    goes on for: folksy
    do go on for: rustic

- plain: lasts
  before: <fact> | about | up
  in: statement
  after: jam | battery | warranty | pass | charge
  say:
    do last: rustic
    holds up for: folksy

- plain: never expires
  say:
    never does run out: folksy rustic
    don't ever run out: folksy rustic
    holds good for ever: nautical

- plain: expires
  in: statement
  not_after: never
  say:
    runs out: folksy rustic nautical
    do run out: rustic

- plain: expired
  after: has | have | card | it
  at: end
  not_after: card | it | have
  say:
    run out: folksy rustic nautical

- plain: on
  before: monday | tuesday | wednesday | thursday | friday | saturday | sunday
  after: ready | there | clear | sunny | open | arrive
  in: statement
  say:
    come: folksy rustic nautical

- plain: tomorrow
  at: end
  in: statement
  after: ready | there | rain | again | arrive | back | open | sunny
  say:
    come tomorrow: folksy rustic
    on the morrow: nautical rustic

- plain: in the morning
  not_before: of | or
  after: best | usually | often | coffee | walk | tea | exercise
  at: end
  say:
    of a morning: rustic folksy

- plain: at noon
  say:
    at high noon: folksy
    at midday: rustic
    at noontime: folksy

- plain: at the moment | right now
  at: end
  after: alarms | nearby | available | busy | closed | open | stock | down | unavailable | any
  say:
    just now: rustic nautical folksy
    just at present: rustic nautical
    at the minute: rustic

- plain: for now
  at: end
  not_after: goodbye | bye
  say:
    for the time being: folksy rustic
    for the present: nautical rustic

- plain: right away | immediately
  at: end
  say:
    straight off: folksy rustic nautical
    right off: folksy
    straight away: rustic nautical

- plain: soon
  at: end
  not_after: as | so | too | how | very | really | pretty | well | that
  say:
    afore long: rustic nautical +afore

- plain: shortly
  at: end
  say:
    in a little bit: folksy
    in short order: nautical folksy

- plain: later
  at: end
  after: again | back | it | date | that
  not_after: or
  say:
    later on: folksy rustic

- plain: someday
  say:
    one of these days: folksy rustic nautical
    one fine day: rustic nautical

- plain: eventually
  say:
    sooner or later: folksy
    in the end: rustic

- plain: sometimes | occasionally
  after: <edge>
  in: statement
  not_before: <edge>
  say:
    now and again: rustic nautical folksy
    every now and then: folksy
    once in a while: folksy

- plain: sometimes | at times | occasionally
  at: end
  not_after: only
  say:
    now and again: rustic nautical folksy
    every so often: folksy
    now and then: folksy rustic

- plain: often
  in: statement
  after: it | they | people | is | are | we | i | you
  not_before: <edge>
  say:
    oftentimes: folksy

- plain: usually
  in: statement
  not_after: not | don't | doesn't
  after: it | they | <edge> | i | we
  not_before: <edge>
  say:
    most times: folksy rustic
    mostly: rustic nautical
    most generally: folksy

- plain: a while
  after: for | wait | rest | stay | sit
  not_before: ago | back
  say:
    a bit: rustic

- plain: in a little while
  say:
    in a little bit: folksy
    after a spell: folksy nautical
    by and by: rustic folksy

- plain: a long time
  not_after: such | very
  say:
    a good long while: folksy rustic
    a good long spell: folksy nautical
    a fair old while: rustic

- plain: ago
  not_after: long
  at: end
  after: hour | hours | minutes | days | weeks | years | months | week | month | year | <fact>
  say:
    back: folksy rustic nautical

- plain: so far
  at: start
  in: statement
  say:
    up to now: folksy rustic
    as things stand: nautical rustic
    up till now: folksy nautical

- plain: overnight
  at: end
  after: it | them | soak | rest | charge
  say:
    the night through: rustic nautical
    all night long: folksy

- plain: all day
  at: end
  say:
    the livelong day: folksy rustic
    the whole day through: rustic nautical
    all day long: folksy

- plain: until
  not_after: up
  say:
    till: folksy rustic nautical

- plain: before
  not_before: <edge>
  say:
    afore: rustic nautical folksy +afore

- plain: try again
  not_before: with | using
  say:
    give it another go: rustic nautical
    take another crack at it: folksy
    have another go: rustic
    take another run at it: nautical folksy

- plain: try it
  at: end
  say:
    give it a whirl: folksy
    give it a go: rustic nautical
    take a crack at it: folksy

- plain: try to
  after: don't | not | i'll | will | never
  before: <verb>
  say:
    try and: folksy rustic nautical

- plain: do not try to
  at: start
  in: statement
  say:
    don't go trying to: folksy
    don't you go trying to: rustic folksy nautical

- plain: do not
  at: start
  in: statement
  before: <verb> | touch | panic | rush | hesitate
  not_before: have | know | think | see | want | like | need | understand | be | feel | worry | forget | mention | give | let | take | hesitate
  say:
    mind you don't: rustic nautical
    see that you don't: folksy nautical
    don't you go and: folksy rustic

- plain: do not worry
  at: start
  not_before: about
  say:
    don't you fret: folksy rustic
    don't you go fretting: folksy rustic
    never you fret: rustic nautical
    never fear: nautical
    don't fret yourself: rustic

- plain: worry about
  after: not | don't | to | never
  not_after: to
  say:
    fret over: folksy rustic nautical
    fret yourself about: rustic

- plain: do not forget to | remember to
  at: start
  in: statement
  say:
    mind you: rustic nautical
    don't you go forgetting to: folksy rustic
    be sure and: folksy
    see you don't forget to: nautical rustic

- plain: make sure
  at: start
  in: statement
  before: you | the | your | it | that | it's
  say:
    make good and sure: folksy
    see to it: nautical rustic
    mind: rustic
    make right sure: rustic folksy

- plain: make sure to | be sure to
  at: start
  in: statement
  not_before: have
  say:
    be sure and: folksy
    mind you: rustic nautical
    see that you: nautical rustic

- plain: be careful
  at: end
  say:
    watch yourself: folksy
    mind yourself: rustic
    have a care: nautical rustic
    go careful: rustic

- plain: watch your step
  say:
    mind your footing: nautical rustic
    mind where you tread: rustic

- plain: keep it
  at: start
  in: statement
  before: in | on | away | out | somewhere | dry | cool | safe
  not_before: dry | cool | on
  say:
    mind you keep it: rustic nautical
    be sure and keep it: folksy

- plain: keep
  at: start
  in: statement
  before: your | the | them
  say:
    mind you keep: rustic nautical
    be sure and keep: folksy
    see you keep: nautical rustic

- plain: store
  at: start
  in: statement
  before: it | them | the | your
  not_before: it | them
  say:
    stow: nautical

- plain: store it
  at: start
  say:
    tuck it away: folksy rustic

- plain: check
  at: start
  in: statement
  before: your
  say:
    have a look at: rustic
    take a gander at: folksy
    cast an eye over: nautical rustic
    run your eye over: nautical

- plain: check
  after: please | can | i'll | me | will | should | to
  before: the | your
  not_after: to | should
  say:
    have a look at: rustic
    take a gander at: folksy
    cast an eye over: nautical rustic

- plain: check
  after: can | i'll | me | will
  at: end
  say:
    have a look-see: folksy nautical
    take a gander: folksy
    have a look: rustic

- plain: please review
  at: start
  before: the | your | these
  say:
    kindly look over: folksy
    just cast your eye over: rustic nautical
    run your eye over: nautical

- plain: please review
  at: start
  before: <edge>
  say:
    kindly look this over: folksy
    just cast your eye over this: rustic nautical
    run your eye over this: nautical

- plain: please confirm the following details
  before: <edge>
  say:
    tell me if I've got all this straight: folksy
    just you tell me if I've got this right: rustic
    give me an aye if all this is right: nautical

- plain: please confirm
  at: start
  before: <edge>
  say:
    tell me if I've got this straight: folksy
    just you say if this be right: rustic
    give me an aye if this be right: nautical

- plain: please confirm
  at: start
  before: a | an
  in: statement
  say:
    give me your say-so on: folksy rustic
    give me the nod on: rustic

- plain: just to confirm | to confirm | just checking
  at: start
  before: <edge> | you
  say:
    just so I've got it straight: folksy
    just so as I've got it right: rustic
    so I have my bearings right: nautical

- plain: is that correct | is this correct | is that right
  at: clause
  in: question
  say:
    have I got that straight: folksy
    be that right: rustic nautical
    have I got the right of it: rustic nautical
    is that the size of it: folksy

- plain: correct
  at: clause
  in: question
  say:
    have I got that straight: folksy
    be that right: rustic nautical
    have I the right of it: nautical rustic

- plain: is that okay | is that ok | is that all right | does that work for you | does that work | does that sound good
  at: clause
  in: question
  say:
    does that suit you: folksy rustic
    does that sit right with you: folksy
    will that do you: rustic folksy
    will that serve: nautical
    do that suit: rustic

- plain: is <np> okay | is <np> ok | is <np> fine
  at: sentence
  in: question
  say:
    will <np> do you: folksy rustic
    will <np> serve: nautical
    would <np> suit you: folksy rustic

- plain: work for you
  in: question
  at: end
  say:
    suit you: folksy rustic
    sit right with you: folksy

- plain: works best for you | works for you
  at: end
  not_after: <subject>
  say:
    suits you: folksy rustic

- plain: work instead
  in: question
  at: end
  say:
    suit you instead: folksy rustic
    do instead: rustic
    serve instead: nautical

- plain: how about <np> | what about <np>
  at: sentence
  in: question
  before: <edge>
  say:
    how does <np> strike you: folksy
    what do you say to <np>: folksy rustic nautical
    what say you to <np>: nautical

- plain: how about
  at: start
  in: question
  before: <fact> | a | an | the
  say:
    what would you say to: folksy rustic
    what say you to: nautical
    how do you fancy: rustic
    how would you feel about: folksy

- plain: would you like to | do you want to
  at: start
  in: question
  before: <verb> | purchase
  say:
    are you of a mind to: folksy rustic nautical
    have you got a mind to: folksy rustic
    be you wanting to: rustic nautical
    was you wanting to: rustic
    were you wanting to: folksy
    be you minded to: nautical rustic

- plain: would you like to | do you want to
  not_after: <edge> | or | and | so | but
  in: question
  before: <verb> | purchase
  say:
    were you wanting to: folksy
    be you wanting to: rustic nautical
    was you wanting to: rustic
    have you a mind to: nautical rustic
    are you of a mind to: folksy nautical

- plain: would you like | do you want
  at: start
  in: question
  before: a | an | some | something | another | any | anything | the | <fact> | me | it | that | this | them
  say:
    were you wanting: folksy
    be you wanting: rustic nautical
    was you wanting: rustic

- plain: would you like | do you want
  at: end
  in: question
  say:
    were you wanting: folksy
    be you wanting: rustic nautical
    be you after: nautical rustic
    are you after: folksy rustic

- plain: do you need
  in: question
  not_before: to | me
  say:
    are you needing: folksy
    be you needing: rustic nautical
    will you be needing: rustic folksy nautical

- plain: do you need to
  in: question
  say:
    are you needing to: folksy
    be you needing to: rustic nautical
    have you got to: rustic folksy

- plain: do you prefer | would you prefer
  at: end
  in: question
  not_after: <wh>
  say:
    do you favor: folksy
    would you sooner have: rustic nautical

- plain: would you prefer | do you prefer
  in: question
  before: a | an | the | <fact>
  say:
    would you sooner have: rustic nautical folksy
    would you rather have: folksy

- plain: would you prefer to | would you rather | do you prefer to
  in: question
  before: <verb>
  say:
    would you sooner: rustic nautical folksy

- plain: do you like
  at: start
  in: question
  not_before: to | it
  before: <fact> | <ing> | the | music | movies | sports | them | that | this
  say:
    are you partial to: folksy rustic nautical
    do you care for: folksy rustic
    be you fond of: rustic nautical

- plain: do you like
  at: end
  in: question
  say:
    are you partial to: folksy rustic nautical
    be you fond of: rustic

- plain: are you looking for
  in: question
  say:
    be you after: rustic nautical
    are you on the lookout for: nautical folksy
    might you be after: rustic folksy

- plain: are you looking to
  in: question
  say:
    are you aiming to: folksy
    be you looking to: rustic nautical
    be you minded to: nautical rustic

- plain: are you in the mood for
  say:
    have you got a hankering for: folksy
    are you hankering for: folksy nautical
    do you fancy: rustic
    have you a fancy for: nautical rustic

- plain: are you planning to | do you plan to
  in: question
  say:
    are you fixing to: folksy
    do you aim to: folksy nautical
    be you meaning to: rustic nautical
    do you reckon to: rustic folksy +reckon

- plain: are you hoping for
  say:
    be you hoping for: rustic nautical

- plain: are you going
  in: question
  before: in | on | home | there | with | by | <edge>
  not_before: on | with
  say:
    be you going: rustic nautical
    be you a-going: rustic

- plain: where are you going | where are you headed | where are you traveling to | where are you heading | what is your destination
  at: sentence
  in: question
  say:
    where are you bound: nautical folksy
    where be you bound: nautical rustic
    whereabouts are you headed: folksy
    where be you off to: rustic
    where are you off to: rustic folksy

- plain: are you traveling to | are you travelling to
  at: end
  in: question
  not_after: where
  say:
    are you bound for: nautical folksy
    be you bound for: nautical rustic
    are you headed for: folksy
    be you off to: rustic

- plain: are you starting from | are you leaving from | are you departing from
  in: question
  say:
    are you setting out from: folksy
    be you setting off from: rustic
    be you shoving off from: nautical

- plain: where are you from
  say:
    where do you hail from: nautical folksy
    whereabouts are you from: folksy
    where be you from: rustic nautical

- plain: where
  at: start
  in: question
  before: are | is | do | did | would | will | should | can | shall
  say:
    whereabouts: folksy rustic nautical

- plain: are you
  in: question
  before: <ing> | sure | ready | still | a | an | all | free | okay | on | in | at | happy
  say:
    be you: rustic nautical

- plain: are they
  in: question
  say:
    be they: rustic nautical

- plain: is it
  in: question
  not_after: <verb>
  not_before: <edge>
  say:
    be it: rustic nautical

- plain: is that
  in: question
  at: start
  not_before: <ing>
  before: <det> | correct | right | okay | ok | everything | enough | for | what
  say:
    would that be: folksy rustic nautical

- plain: is the
  at: start
  in: question
  say:
    be the: rustic nautical

- plain: is your
  in: question
  after: <edge> | <wh>
  say:
    be your: rustic nautical

- plain: what is the
  at: start
  in: question
  say:
    what be the: rustic nautical

- plain: what is your <np>
  at: sentence
  in: question
  say:
    what be your <np>: rustic nautical
    what might your <np> be: folksy rustic nautical
    what would your <np> be: folksy rustic

- plain: what kind of | what type of
  say:
    what manner of: nautical rustic
    what sort of: rustic folksy

- plain: what area | which area
  at: start
  in: question
  before: are | do | would | should
  say:
    what neck of the woods: folksy

- plain: how is
  at: start
  in: question
  before: your | the
  say:
    how be: rustic nautical

- plain: what do you think about | what do you think of
  in: question
  say:
    what do you make of: folksy rustic nautical
    what do you reckon to: rustic +reckon
    what say you to: nautical
    what do you reckon about: folksy +reckon

- plain: do you think
  in: question
  not_before: about | of
  say:
    do you reckon: folksy rustic nautical
    do you figure: folksy
    do you suppose: folksy rustic

- plain: do you know
  at: start
  in: question
  before: <wh> | if | the | your
  say:
    do you happen to know: folksy rustic

- plain: do you remember
  in: question
  not_before: to
  say:
    do you recollect: folksy rustic nautical
    can you call to mind: rustic nautical

- plain: should i
  in: question
  at: start
  before: <verb>
  say:
    ought I to: rustic folksy
    am I to: nautical rustic

- plain: should i
  in: question
  not_after: <edge>
  before: <verb>
  say:
    ought I to: rustic folksy
    am I to: nautical rustic

- plain: should we
  in: question
  before: <verb> | grind
  say:
    ought we to: folksy rustic
    are we to: nautical rustic

- plain: shall i
  in: question
  at: start
  before: book | reserve | send | add | set | cancel | make | play | order | buy
  say:
    want me to go ahead and: folksy
    am I to go ahead and: nautical

- plain: can i get you
  in: question
  before: some | a | an | another | anything | something
  say:
    can I fetch you: folksy rustic nautical

- plain: can you tell me | could you tell me
  at: start
  in: question
  before: the | your
  say:
    mind telling me: folksy
    could you see your way to telling me: folksy rustic
    can you tell us: rustic

- plain: can you give me | could you give me
  at: start
  in: question
  before: the | your
  say:
    could you pass along: folksy
    can you let us have: rustic
    could you see your way to giving me: folksy rustic nautical

- plain: could you
  at: start
  in: question
  before: <verb>
  not_before: be | have | see | hear | please
  say:
    could you see your way clear to: folksy
    would you be so good as to: rustic nautical
    reckon you could: folksy +reckon

- plain: help you with
  say:
    give you a hand with: folksy rustic
    lend you a hand with: nautical folksy rustic

- plain: help with
  after: can | i | to | could | will
  not_after: <det>
  say:
    lend a hand with: nautical folksy rustic
    bear a hand with: nautical

- plain: i can help with
  say:
    I can lend a hand with: folksy rustic nautical
    I can bear a hand with: nautical

- plain: to help
  at: end
  after: glad | happy | here | eager | ready | love | like | able | pleasure
  say:
    to lend a hand: folksy rustic nautical
    to bear a hand: nautical
    to oblige: folksy rustic

- plain: help you | assist you
  after: i | can | to | may
  before: <edge> | today
  say:
    lend you a hand: folksy rustic nautical
    give you a hand: folksy rustic

- plain: need help
  not_after: <det>
  say:
    need a hand: folksy rustic nautical

- plain: anything else
  in: question
  say:
    anything more: folksy
    aught else: nautical rustic
    owt else: rustic +nowt

- plain: something else
  at: end
  say:
    summat else: rustic +summat

- plain: will that be all | is that all | is that everything
  at: start
  in: question
  before: <edge> | for
  say:
    is that the lot: rustic nautical
    be that the lot: rustic nautical
    does that about do it: folksy

- plain: i think
  in: statement
  not_before: of | about
  not_after: <aux> | <wh>
  say:
    I reckon: folksy rustic nautical
    I figure: folksy
    I do believe: folksy rustic

- plain: i think
  at: start
  in: statement
  before: <subject> | the | that | that's | it's | you'll | you're | your
  not_before: that
  say:
    seems to me: folksy
    to my way of thinking: folksy rustic
    by my reckoning: nautical
    to my mind: rustic nautical

- plain: i guess | i suppose
  in: statement
  not_before: so | not
  say:
    I reckon: folksy rustic nautical
    I expect: folksy rustic
    I daresay: rustic nautical

- plain: i believe
  in: statement
  not_before: in | you | it
  say:
    I do believe: folksy rustic
    I reckon: folksy rustic nautical

- plain: i doubt
  not_before: it | that
  say:
    I don't reckon: folksy rustic nautical

- plain: i do not think
  not_before: of | about | so
  say:
    I don't reckon: folksy rustic nautical
    I don't figure: folksy

- plain: i do not know
  before: <wh> | if | <edge> | the
  in: statement
  say:
    I don't rightly know: folksy rustic nautical
    I couldn't rightly say: folksy rustic

- plain: i am not sure
  not_before: about | of | yet
  at: end
  say:
    I'm not rightly sure: folksy rustic nautical

- plain: i am not sure
  before: <wh> | if
  say:
    I don't rightly know: folksy rustic
    I can't rightly say: folksy rustic nautical

- plain: i cannot
  before: say | explain | remember
  say:
    I can't rightly: folksy rustic nautical

- plain: i cannot
  before: extend | change | cancel | refund | book | offer | give | do | share | approve
  in: statement
  say:
    it's not in my power to: rustic nautical
    I just can't: folksy

- plain: i am unable to | i am not able to
  say:
    I just can't: folksy
    I've no way to: rustic nautical
    I ain't able to: folksy rustic nautical +ain't

- plain: i was unable to | i was not able to
  say:
    I just couldn't: folksy
    I weren't able to: rustic nautical
    I couldn't manage to: folksy rustic

- plain: i could not
  before: book | reserve | get | complete | make
  say:
    I couldn't manage to: folksy rustic
    I weren't able to: rustic nautical

- plain: i did not catch
  say:
    I didn't rightly catch: folksy rustic nautical
    I never caught: rustic

- plain: i understand
  at: clause
  say:
    I follow you: folksy rustic
    I take your meaning: rustic nautical

- plain: understand
  after: don't | not | can't | to | didn't
  before: the | that | your | what | why | how
  not_after: don't | not | didn't
  say:
    make out: rustic folksy
    fathom: nautical rustic

- plain: i agree
  at: clause
  say:
    I'm with you there: folksy rustic nautical
    you'll get no argument from me: folksy
    I'm of the same mind: rustic nautical

- plain: i hope
  at: start
  in: statement
  not_before: not
  say:
    I sure hope: folksy
    I do hope: rustic
    I surely do hope: folksy

- plain: i like
  at: start
  in: statement
  before: the | your | that | those | them | <ing>
  say:
    I'm partial to: folksy rustic nautical
    I'm right fond of: rustic folksy
    I've a liking for: nautical rustic

- plain: i love
  at: start
  in: statement
  not_before: to | you | it | how | when | that
  say:
    I'm mighty fond of: folksy nautical
    I do dearly love: rustic folksy
    I'm powerful fond of: folksy

- plain: i enjoy
  at: start
  in: statement
  say:
    I sure do enjoy: folksy
    I do enjoy: rustic

- plain: i prefer
  at: start
  in: statement
  not_before: to | not | it
  say:
    I'm more partial to: folksy rustic nautical
    I favor: folksy

- plain: i would rather
  say:
    I'd sooner: folksy rustic nautical

- plain: i would love to
  in: statement
  say:
    I'd dearly love to: rustic folksy nautical
    I'd be tickled to: folksy

- plain: i recommend | i suggest | i would recommend | i would suggest
  at: start
  before: <fact> | the | a | an
  in: statement
  say:
    I'd point you to: folksy
    I'd steer you to: nautical folksy
    my pick would be: folksy

- plain: you might like | you may like | you might enjoy
  in: statement
  not_before: to
  at: start
  say:
    you might take a shine to: folksy
    you might take a fancy to: rustic nautical
    happen you'd like: rustic +happen

- plain: you would like
  after: think
  not_before: to
  say:
    you'd take a shine to: folksy
    you'd take a fancy to: rustic nautical

- plain: you will love
  in: statement
  before: <det> | it | <fact>
  say:
    you'll be mighty taken with: folksy nautical
    you'll be right taken with: rustic

- plain: you want
  at: start
  not_before: <edge>
  before: to | a | an | the | me | <fact>
  say:
    you're wanting: folksy rustic nautical
    you be wanting: rustic nautical

- plain: you would like
  at: start
  not_before: <edge>
  in: question
  say:
    you're wanting: folksy rustic nautical
    you be wanting: rustic nautical

- plain: if you want | if you like | if you would like | if you wish
  at: end
  say:
    if you've a mind to: folksy rustic nautical
    if it suits you: folksy rustic
    if you're so minded: nautical rustic

- plain: if you want to | if you would like to
  before: <verb>
  say:
    if you've a mind to: folksy rustic nautical
    if you're wanting to: folksy rustic
    if you be minded to: nautical rustic

- plain: if you want
  before: something | a | an | the | more
  say:
    if you're after: folksy rustic nautical
    if you be wanting: rustic nautical

- plain: if you need
  not_before: <edge> | to
  before: <det> | anything | more | help | something
  say:
    if you're needing: folksy
    if you be needing: rustic nautical

- plain: if needed | if necessary
  say:
    if need be: folksy rustic nautical
    if it comes to that: folksy rustic

- plain: you need to
  at: start
  in: statement
  say:
    you've got to: folksy rustic nautical
    you'll be needing to: rustic nautical

- plain: you need | you will need
  at: start
  in: statement
  before: a | an | your | the | <fact>
  say:
    you'll be needing: folksy rustic nautical

- plain: i need
  at: start
  in: statement
  before: a | an | your | the
  say:
    I'll be needing: folksy rustic nautical
    I've got to have: folksy

- plain: you should
  at: start
  in: statement
  before: try | call | check | take | ask | keep | bring | go | use | rest | talk | book | leave | stay | visit
  say:
    you'd best: folksy rustic nautical
    you ought to: folksy
    you'd do well to: rustic nautical

- plain: should
  in: statement
  after: it | that | you | they | and | this | order | we | there
  before: <verb> | appear
  not_after: we
  say:
    ought to: folksy rustic nautical

- plain: you will not have to | you will not need to
  say:
    you'll have no call to: folksy rustic nautical
    you won't be needing to: folksy rustic

- plain: you do not need to | you do not have to | there is no need to
  in: statement
  say:
    there's no call to: folksy rustic nautical

- plain: no need to
  at: start
  say:
    no call to: folksy rustic nautical

- plain: you can
  at: start
  in: statement
  before: pay | change | cancel | pick | collect | use | book | return | try | add | call | order | bring
  say:
    you can go right ahead and: folksy

- plain: you must be
  in: statement
  before: pleased | proud | tired | happy | excited | relieved | glad
  say:
    you must be mighty: folksy nautical

- plain: you will get | you will receive
  in: statement
  before: a | an | the | your | <fact>
  say:
    you'll be getting: folksy rustic nautical

- plain: i will send
  in: statement
  say:
    I'll be sending: folksy rustic nautical

- plain: i will
  at: start
  in: statement
  before: set | book | add | cancel | make | put | update | change | order | remove | reserve
  say:
    I'll go ahead and: folksy
    I'll just go and: rustic

- plain: i am going to
  before: <verb>
  in: statement
  not_before: need | have | be | miss
  say:
    I aim to: folksy nautical
    I be going to: rustic nautical
    I'm a-going to: rustic nautical
    I'm fixing to: folksy

- plain: i am
  before: <ing>
  in: statement
  not_before: doing
  say:
    I be: rustic nautical

- plain: you are
  before: <ing> | all | very | a | free | on | with | booked | now | in | right
  in: statement
  not_after: of | <fact> | bus | one
  say:
    you be: rustic nautical

- plain: is
  after: <fact> | address | number | rating | order | table | flight | room | card | account | ticket | train | bus | appointment | wind | tide | weather | office | balance | option | parking | humidity
  not_before: <edge> | not
  in: statement
  not_after: <aux>
  say:
    be: rustic nautical

- plain: it is
  at: start
  in: statement
  not_before: <edge> | not | <past>
  say:
    "'tis": rustic nautical
    it be: nautical rustic

- plain: it was
  at: start
  in: statement
  not_before: not
  say:
    "'twas": rustic nautical
    it were: rustic nautical

- plain: it will
  at: start
  in: statement
  not_before: not | <edge>
  say:
    "'twill": rustic nautical

- plain: it would
  at: start
  in: statement
  not_before: not | <edge>
  say:
    "'twould": rustic nautical

- plain: that was
  in: statement
  at: start
  say:
    that were: rustic nautical

- plain: was not
  in: statement
  after: it | that | i | there | he | she
  say:
    wasn't: folksy

- plain: is not
  in: statement
  not_before: <edge>
  not_after: it | that | there
  say:
    ain't: folksy rustic nautical +ain't
    bain't: rustic +'ee

- plain: are not
  in: statement
  not_before: <edge>
  say:
    ain't: folksy rustic nautical +ain't
    bain't: rustic +'ee

- plain: is not allowed | is not permitted
  in: statement
  at: end
  say:
    just isn't allowed: folksy
    ain't allowed: folksy rustic nautical +ain't
    is against orders: nautical

- plain: that is a
  at: start
  in: statement
  not_before: lot
  say:
    that there's a: folksy rustic
    that be a: rustic nautical

- plain: that is the
  at: start
  in: statement
  say:
    that there's the: folksy rustic
    that be the: rustic nautical

- plain: this is
  at: start
  in: statement
  before: a | an | the | your
  say:
    this here's: folksy rustic nautical
    this be: rustic nautical

- plain: here is
  at: start
  in: statement
  before: <det>
  say:
    here be: rustic nautical
    this here's: folksy

- plain: here are
  at: start
  in: statement
  say:
    here be: rustic nautical
    these here are: folksy rustic

- plain: this
  before: one | hotel | flight | restaurant | place | event | ticket | car | song | movie | train | bus | building | property | dentist | doctor | order | card | plan | item | account | transaction | house | apartment | salon | room | book | recipe
  say:
    this here: folksy rustic nautical

- plain: that
  before: hotel | flight | restaurant | place | ticket | car | song | movie | train | bus | film | slot | item | bulb | plan | card | book | room | house
  after: <edge> | <prep> | book | reserve | want | like
  say:
    that there: folksy rustic nautical

- plain: those
  before: seats | dates | places | tickets | things | days | rooms | items | times | ones
  not_after: of
  say:
    them: folksy rustic nautical
    them there: folksy rustic

- plain: these
  before: seats | dates | places | tickets | things | options | items | details | steps
  say:
    these here: folksy rustic nautical

- plain: your <np> is
  at: start
  in: statement
  before: ready | on | in | due | at | set | booked | now
  say:
    your <np> be: rustic nautical

- plain: your order
  at: start
  in: statement
  before: is | has | will | was
  say:
    that order of yours: folksy rustic nautical

- plain: your car
  at: start
  in: statement
  before: is | has | will | was
  say:
    that car of yours: folksy rustic nautical

- plain: your card
  at: start
  in: statement
  before: is | has | will | was | expires
  say:
    that card of yours: folksy rustic nautical

- plain: your bus
  at: start
  in: statement
  before: is | leaves | departs | will
  say:
    that bus of yours: folksy rustic nautical

- plain: your train
  at: start
  in: statement
  before: is | leaves | departs | goes | will
  say:
    that train of yours: folksy rustic nautical

- plain: your package | your parcel
  at: start
  in: statement
  before: is | has | will | was
  say:
    that parcel of yours: rustic nautical
    that package of yours: folksy

- plain: your account
  at: start
  in: statement
  before: is | has | will | was | at | holds
  say:
    that account of yours: folksy rustic nautical

- plain: the first
  at: start
  before: is | leaves | takes | departs
  say:
    the first one: folksy

- plain: another one
  not_before: of
  after: there's | is | got | have
  say:
    another of them: rustic nautical

- plain: called
  after: place | restaurant | salon | hotel | song | movie | one | house
  before: <fact>
  say:
    by the name of: folksy rustic nautical
    name of: folksy nautical

- plain: named
  after: dentist | doctor | place | restaurant | salon | stylist | therapist | alarm
  before: <fact>
  say:
    by the name of: folksy rustic nautical
    name of: folksy nautical

- plain: is called
  before: <fact>
  in: statement
  say:
    goes by the name of: folksy rustic nautical
    do go by the name of: rustic

- plain: that serves
  say:
    that dishes up: folksy
    that serves up: folksy nautical

- plain: serve
  after: they
  before: alcohol | food | breakfast | lunch | dinner | <fact>
  in: statement
  say:
    serve up: folksy nautical
    do serve: rustic

- plain: specializes in
  say:
    makes a specialty of: folksy
    do go in for: rustic
    goes in for: nautical rustic

- plain: that fit your needs | that meet your requirements | that meet your needs | that match your search
  say:
    that fit the bill: folksy nautical
    that'll suit you: folksy rustic
    as would suit you: rustic

- plain: is rated
  before: <fact>
  in: statement
  say:
    gets a rating of: folksy
    be rated: rustic nautical

- plain: is well reviewed | is highly rated
  say:
    is right well spoken of: rustic
    has a good name: rustic nautical folksy

- plain: popular
  after: a | is | very
  not_before: with | among
  say:
    well-liked: folksy rustic nautical

- plain: is expected to be
  after: humidity | temperature | weather | wind | it
  say:
    looks to be: folksy nautical
    is reckoned to be: rustic nautical

- plain: are forecast | are expected
  after: thunderstorms | storms | showers | winds | delays
  say:
    are in the offing: nautical

- plain: the wind will be
  before: about | <fact> | around
  at: start
  say:
    the wind will be blowing: folksy nautical
    it'll be blowing: nautical rustic

- plain: it looks like
  at: start
  in: statement
  before: a | an | rain
  say:
    looks to me like: folksy
    it do look like: rustic
    it has the look of: nautical

- plain: it looks like | it seems | it seems like
  at: start
  in: statement
  before: <subject> | the | your | there
  say:
    looks to me like: folksy
    it do seem: rustic
    by the look of it: nautical rustic
    appears like: folksy

- plain: that sounds
  at: start
  in: statement
  before: like
  say:
    that sure sounds: folksy
    that do sound: rustic

- plain: that sounds
  at: start
  in: statement
  before: good | nice | lovely | fun | hard | tough | interesting | stressful | exciting | difficult | relaxing | frustrating | tiring
  say:
    that sounds mighty: folksy nautical

- plain: makes
  after: it | that | this | color | which
  before: sense | a | all
  in: statement
  at: any
  say:
    sure makes: folksy

- plain: helps
  after: it | that | this
  in: statement
  say:
    do help: rustic
    sure helps: folksy

- plain: depends
  after: it | that
  in: statement
  say:
    all depends: folksy nautical
    do all depend: rustic

- plain: happens
  after: it | that
  in: statement
  before: <edge> | to
  say:
    do happen: rustic
    does happen: folksy

- plain: looks
  after: it | that | everything
  in: statement
  before: like | good | great | fine | nice | right
  say:
    do look: rustic

- plain: needs
  after: it | he | she
  in: statement
  say:
    do need: rustic

- plain: comes
  after: it | that | total
  in: statement
  say:
    do come: rustic

- plain: goes
  after: it | train | bus | day
  in: statement
  before: to | from | at | through
  say:
    do go: rustic

- plain: includes
  in: statement
  after: it | that | price | plan | rate | fare | ticket
  say:
    comes with: folksy
    do come with: rustic

- plain: affects
  in: statement
  after: it | that | this
  say:
    has a bearing on: nautical folksy

- plain: matters
  in: statement
  before: more | most
  not_before: most
  say:
    counts for: folksy rustic nautical

- plain: makes a big difference
  say:
    makes a world of difference: folksy rustic nautical
    makes a heap of difference: folksy
    do make a deal of difference: rustic

- plain: does not matter
  at: end
  say:
    makes no never mind: folksy
    makes no odds: rustic nautical

- plain: will not matter
  at: end
  say:
    won't make a lick of difference: folksy
    will make no odds: rustic nautical

- plain: very
  before: good | nice | kind | glad | happy | sorry | busy | strong | hard | cold | hot | easy | clever | generous | precious | popular | important | useful | helpful | frustrating | tired | long | old | close | quiet | big | small | common | simple | sweet | pretty | fast | slow | high | low | proud | warm | well | interesting | welcome | difficult | thoughtful | comfortable | cheap | handy
  not_after: not | isn't | aren't | wasn't | the | thank
  not_before: welcome | well
  say:
    mighty: folksy nautical
    right: rustic folksy
    awful: folksy
    uncommon: nautical rustic
    proper: rustic +proper
    powerful: folksy +powerful

- plain: really | so
  before: good | nice | kind | glad | happy | sorry | busy | hard | cold | hot | easy | helpful | frustrating | tired | sweet | pretty | proud | interesting | difficult | thoughtful | fun
  after: <aux> | sounds | a
  not_after: not
  in: statement
  not_before: <edge>
  say:
    mighty: folksy nautical
    ever so: rustic
    real: folksy
    right: rustic folksy

- plain: too
  before: weak | strong | hot | cold | long | big | small | late | early | high | much | sweet | far | heavy
  after: is | it's | are | was | that's
  in: statement
  say:
    a sight too: rustic folksy nautical

- plain: much
  before: faster | better | cheaper | easier | bigger | longer | brighter | more | less | quicker | worse | safer | warmer | closer | nicer | smaller
  not_after: how | so | not | too | as | that | very | isn't | any
  in: statement
  say:
    a whole lot: folksy
    a sight: rustic folksy nautical
    a good deal: rustic nautical
    a heap: folksy
    a fair bit: rustic

- plain: so much
  before: faster | better | easier | brighter | nicer | worse | warmer
  in: statement
  say:
    a whole heap: folksy
    a good sight: rustic nautical folksy
    ever so much: rustic

- plain: a little | a bit | slightly
  before: more | longer | late | later | early | earlier | tired | cold | hard | slow | higher | lower | better | cheaper | different | too | easier | warm | busy | tricky | nervous | extra | faster
  not_after: quite | in
  say:
    a mite: folksy rustic nautical
    a tad: folksy
    a touch: rustic nautical
    a shade: nautical

- plain: a bit of
  not_after: quite
  not_before: a | an
  say:
    a mite of: folksy rustic
    a spot of: rustic nautical
    a touch of: nautical folksy

- plain: a lot of | lots of
  not_after: quite | not | such
  say:
    a heap of: folksy
    a power of: nautical rustic

- plain: a lot
  at: end
  not_after: quite | not | thanks
  after: it | helps | them | that | cricket | learn | learned | means | help | you
  say:
    a whole heap: folksy
    a good deal: rustic nautical folksy
    no end: rustic nautical

- plain: plenty of
  not_before: the | them | us
  say:
    no shortage of: folksy nautical

- plain: many
  at: start
  in: statement
  not_before: thanks | a | happy | more
  say:
    a good many: folksy rustic nautical

- plain: several
  not_after: <det>
  not_before: of | hundred | thousand
  say:
    a fair few: rustic nautical
    a good few: rustic folksy

- plain: a few
  before: options | things | places | more | questions | ideas | others
  not_after: quite | only
  not_before: more
  say:
    a handful of: folksy nautical

- plain: people
  after: many | most | some | other | of | young | good | those | few | for | with
  not_after: <fact>
  say:
    folks: folksy
    folk: rustic nautical

- plain: people
  at: start
  in: statement
  say:
    folks: folksy
    folk: rustic nautical

- plain: how many people
  say:
    how many folks: folksy
    how many folk: rustic
    how many souls: nautical
    how many heads: folksy rustic

- plain: people
  after: <fact>
  say:
    folks: folksy
    folk: rustic
    souls: nautical

- plain: anyone
  not_before: else
  after: doubt | tell
  say:
    anybody: folksy
    a soul: rustic nautical folksy

- plain: nobody | no one
  at: start
  in: statement
  not_before: else | can | will | may | should | really
  say:
    not a soul: folksy rustic nautical
    nary a soul: folksy nautical

- plain: nothing
  at: end
  after: owe | costs | pay | found
  say:
    nary a thing: folksy nautical
    nowt: rustic +nowt
    naught: nautical rustic
    not one thing: folksy

- plain: you owe nothing
  at: end
  say:
    you don't owe a red cent: folksy
    you don't owe a penny piece: rustic
    you owe not a farthing: nautical

- plain: with no
  before: transfers | stops | layovers | fees | changes
  say:
    without any: folksy

- plain: no transfers
  after: with | has
  say:
    nary a transfer: folksy nautical

- plain: kids | children
  after: for | the | your | with
  say:
    young 'uns: folksy rustic
    little 'uns: rustic
    youngsters: folksy nautical
    nippers: nautical rustic

- plain: luggage | baggage
  after: extra | additional | your | any
  not_before: claim | fee | allowance | tag
  at: end
  say:
    bags: folksy rustic

- plain: food
  after: of | good
  not_before: <verb> | bank | poisoning | court | truck | safety
  at: end
  say:
    grub: nautical folksy rustic
    vittles: folksy nautical
    victuals: rustic nautical

- plain: a nice
  before: one | place | restaurant | hotel | day | idea | surprise | way | spot | salon | house | choice | touch | thing
  not_after: such | what | have
  say:
    a right nice: folksy rustic
    a mighty fine: folksy nautical
    a grand: rustic +grand

- plain: a good
  before: one | place | restaurant | hotel | idea | way | spot | salon | choice | option | plan | start | question | sign | price | movie | book
  not_after: such | what | have | not
  in: statement
  say:
    a right good: rustic folksy
    a mighty good: folksy nautical
    a fine: nautical folksy
    a proper good: rustic +proper

- plain: a great
  before: one | place | restaurant | hotel | idea | way | spot | choice | option | plan | start | question | price | movie | book | time
  not_after: such | what | have
  say:
    a mighty fine: folksy nautical
    a rare good: rustic nautical
    a dandy: folksy
    a first-rate: nautical
    a grand: rustic +grand

- plain: great | wonderful | excellent | fantastic | awesome
  after: that's | is | it's | was
  at: end
  in: statement
  say:
    mighty fine: folksy nautical
    just dandy: folksy
    right grand: rustic
    first-rate: nautical
    champion: rustic +champion

- plain: nice | lovely
  after: that's | is | it's | was
  at: end
  in: statement
  say:
    right nice: folksy rustic
    mighty nice: folksy nautical
    right lovely: rustic

- plain: awful | terrible
  after: that's | it's | sounds
  at: end
  say:
    just plain awful: folksy
    right dreadful: rustic
    a bad business: nautical rustic

- plain: that is funny
  at: clause
  say:
    that's a hoot: folksy
    that do tickle me: rustic
    that's a rare joke: nautical

- plain: that is true
  at: clause
  say:
    that's the truth of it: folksy rustic nautical
    that's true enough: rustic nautical
    that's so: folksy

- plain: that is fine | that is okay | that is ok
  at: clause
  say:
    that's just fine: folksy
    that's right enough: rustic
    that's well enough: nautical

- plain: that is too bad | that is a shame
  at: clause
  say:
    that's a crying shame: folksy rustic
    that's a right shame: rustic

- plain: clever | smart
  after: very | so | you're | that's
  at: end
  say:
    canny: rustic

- plain: tired
  after: be | you're | are | feel | i'm | look | sound
  at: end
  say:
    tuckered out: folksy
    wore out: folksy rustic
    done in: rustic nautical

- plain: exhausted
  at: end
  say:
    plumb tuckered out: folksy
    fair worn out: rustic
    dead beat: nautical

- plain: sick | ill | unwell
  after: feel | feeling
  at: end
  say:
    poorly: rustic folksy
    under the weather: nautical folksy

- plain: upset
  after: are | you're | feel | be | so
  at: end
  not_after: be
  say:
    out of sorts: folksy rustic
    put out: rustic nautical

- plain: worried
  after: are | you're | be | feel
  before: about | <edge>
  not_after: feel
  say:
    fretting: folksy rustic

- plain: frustrating
  at: end
  say:
    aggravating: folksy rustic
    vexing: rustic nautical

- plain: difficult
  not_after: more | most | less
  say:
    hard: folksy rustic nautical
    tough: folksy

- plain: is easy
  at: end
  in: statement
  say:
    is easy as pie: folksy
    is plain sailing: nautical
    be easy enough: rustic

- plain: strange | odd | weird
  after: that's | is | it's | sounds
  at: end
  not_after: sounds
  say:
    mighty peculiar: folksy
    right peculiar: rustic
    passing strange: nautical

- plain: useful | convenient
  not_after: more | most | less | be | is
  say:
    handy: folksy rustic nautical

- plain: broken
  after: is | it's | was | are
  at: end
  say:
    busted: folksy
    broke: rustic folksy nautical

- plain: ready
  after: be | is | are | it's
  in: statement
  at: end
  say:
    all ready and waiting: rustic folksy
    ready and standing by: nautical

- plain: ready for pickup
  say:
    ready to be fetched: folksy rustic nautical
    ready for you to fetch: rustic folksy

- plain: pick up
  before: the | your
  after: to | can | you | please
  not_before: phone | pace
  say:
    fetch: folksy rustic nautical

- plain: pick it up
  after: you | to | can
  say:
    fetch it: folksy rustic nautical

- plain: bring
  after: <edge> | please | to | and
  before: a | your | an | some
  in: statement
  say:
    bring along: folksy rustic nautical

- plain: carrying it
  say:
    toting it: folksy
    lugging it: rustic
    hauling it: nautical folksy

- plain: carry
  before: it | them | your | the | a
  not_after: we | they | don't | not | do
  say:
    tote: folksy
    lug: rustic
    haul: nautical

- plain: purchase
  after: to | i | can | please
  say:
    buy: folksy rustic nautical

- plain: look for | search for
  after: i | to | i'll | can | me | should | will
  not_before: you | <edge>
  before: a | an | another | other | some | more | something
  say:
    hunt up: folksy
    hunt about for: rustic
    scout around for: folksy

- plain: keep looking
  at: end
  say:
    keep hunting: folksy
    keep on a-looking: rustic folksy

- plain: look that up
  say:
    hunt that up: folksy
    root that out: rustic
    fish that out: nautical

- plain: figure out | work out
  before: <wh> | the
  say:
    puzzle out: folksy rustic
    fathom out: nautical rustic

- plain: fix it
  say:
    put it to rights: rustic nautical
    set it to rights: nautical folksy

- plain: fix
  after: to | can | will | i'll | should | we'll
  before: the | your
  say:
    mend: rustic
    patch up: folksy nautical

- plain: take care of | handle
  after: i'll | will | can | we'll | to
  before: it | that | the | your | this | everything
  not_after: to | can
  say:
    see to: rustic nautical folksy
    tend to: folksy

- plain: taken care of
  say:
    seen to: rustic nautical
    tended to: folksy
    squared away: nautical folksy

- plain: went wrong
  after: something
  say:
    went haywire: folksy
    went amiss: rustic nautical
    went sideways: folksy

- plain: did not work
  at: end
  after: that | it
  say:
    didn't pan out: folksy
    were no good: rustic
    didn't take: folksy

- plain: is not working
  at: end
  say:
    is on the fritz: folksy
    is out of commission: nautical

- plain: a problem
  after: was | is | there's | be | having
  not_after: be
  say:
    some trouble: folksy
    a spot of bother: rustic
    a snag: nautical folksy
    a hitch: nautical folksy

- plain: was declined
  say:
    got turned down: folksy
    were turned down: rustic nautical

- plain: with time | over time
  at: end
  say:
    as time goes on: folksy rustic
    as time wears on: nautical rustic

- plain: relax
  after: <edge> | and | just | can
  at: end
  say:
    take it easy: folksy
    rest easy: folksy nautical

- plain: rest
  after: and | to | just | should | <edge>
  before: <edge> | every | for
  in: statement
  not_after: <edge>
  say:
    rest up: folksy
    have a rest: rustic nautical

- plain: take a break
  not_before: from
  say:
    take a breather: folksy
    have a bit of a rest: rustic
    stand easy a spell: nautical
    rest a spell: folksy

- plain: have a seat | take a seat | sit down
  at: start
  in: statement
  say:
    sit yourself down: rustic folksy nautical
    take a load off: folksy
    set yourself down: folksy

- plain: come in
  at: start
  before: <edge> | and
  in: statement
  say:
    come on in: folksy
    come aboard: nautical

- plain: come back
  before: soon | anytime | later | tomorrow | when | again
  after: <edge> | please
  say:
    come on back: folksy
    come back this way: rustic nautical

- plain: go to bed
  after: <edge> | and | you | should
  say:
    hit the hay: folksy
    get off to bed: rustic

- plain: sleep well
  after: <edge> | and
  in: statement
  say:
    sleep tight: folksy
    sleep sound: rustic nautical

- plain: go to
  after: <edge> | please
  in: statement
  not_before: bed | sleep
  before: gate | window | room | platform | desk | terminal
  say:
    head on over to: folksy
    get yourself along to: rustic
    make for: nautical
    steer for: nautical
    get on over to: folksy

- plain: wait for
  after: <edge> | and | please
  in: statement
  say:
    stand by for: nautical
    hang on for: rustic

- plain: wait
  after: <edge> | please | and | you
  before: a | here | there | behind | until | <fact>
  in: statement
  not_before: behind | <fact>
  say:
    hold on: folksy

- plain: please wait | please hold
  at: clause
  say:
    kindly sit tight: folksy
    just you bide a bit: rustic
    stand by: nautical

- plain: stay
  at: start
  in: statement
  before: with | where | here | there | inside | indoors
  say:
    stay put: folksy

- plain: stay away from
  say:
    steer clear of: nautical folksy
    keep well clear of: rustic nautical

- plain: avoid
  after: <edge> | please | should
  in: statement
  say:
    steer clear of: nautical folksy
    keep clear of: rustic nautical

- plain: ignore them
  say:
    pay them no mind: folksy
    pay them no heed: rustic nautical
    take no notice of them: rustic

- plain: ignore it
  say:
    pay it no mind: folksy
    pay it no heed: rustic nautical
    take no notice of it: rustic

- plain: stop
  at: start
  in: statement
  before: <ing>
  say:
    quit: folksy
    leave off: rustic nautical
    give over: rustic

- plain: turn off
  after: <edge> | please | and | to
  before: the | your
  say:
    shut off: folksy
    switch off: rustic

- plain: turn it off | switch it off
  say:
    shut it off: folksy

- plain: put
  at: start
  in: statement
  before: the | it | them | your | in | a
  say:
    go on and put: folksy
    pop: rustic

- plain: press
  at: start
  in: statement
  before: the
  say:
    just you press: rustic
    go on and press: folksy

- plain: tap
  at: start
  in: statement
  before: the | on | <fact>
  say:
    go on and tap: folksy
    just you tap: rustic

- plain: open
  at: start
  in: statement
  before: the | your
  say:
    open up: folksy nautical
    just you open: rustic

- plain: enter
  at: start
  in: statement
  before: the | your
  say:
    punch in: folksy
    put in: rustic nautical

- plain: choose | select
  at: start
  in: statement
  before: a | an | the | your
  say:
    pick out: folksy rustic nautical

- plain: add
  at: start
  in: statement
  before: a | some | the
  say:
    throw in: folksy nautical
    pop in: rustic

- plain: take
  at: start
  in: statement
  before: a | the | your | it | them
  say:
    go on and take: folksy

- plain: use
  at: start
  in: statement
  before: a | an | the | your
  say:
    go ahead and use: folksy
    just you use: rustic nautical

- plain: try
  at: start
  in: statement
  before: a | an | the | <ing>
  say:
    go on and try: folksy

- plain: unplug
  at: start
  in: statement
  say:
    go on and unplug: folksy
    just you unplug: rustic nautical

- plain: book
  at: start
  in: statement
  before: before | by | early | now
  say:
    get your booking in: folksy rustic nautical

- plain: tell me
  at: start
  in: statement
  before: what | which | where | when | your | the | more
  say:
    go on and tell me: folksy
    just you tell me: rustic

- plain: then
  at: start
  in: statement
  before: <verb> | breathe | reload
  not_after: <subject>
  say:
    once that's done: folksy nautical
    when that be done: rustic nautical

- plain: slowly
  at: end
  not_after: very | too | more | so
  after: in | out | it | them | breathe | stir | walk | drive | pour
  say:
    nice and slow: folksy rustic
    slow and steady: nautical folksy
    slow like: rustic

- plain: gently
  at: end
  not_after: very | too | more | so
  say:
    nice and easy: folksy
    gentle like: rustic
    easy like: nautical

- plain: carefully
  at: end
  not_after: very | too | more | so
  after: drive | go | it | them
  say:
    real careful: folksy
    careful like: rustic

- plain: quickly
  at: end
  not_after: very | too | more | so | how | as | tried | really
  say:
    right quick: folksy
    sharpish: rustic

- plain: well
  at: end
  after: them | it | mix | stir | shake | rinse
  in: statement
  say:
    real good: folksy
    good and proper: rustic nautical

- plain: tightly
  at: end
  say:
    good and tight: folksy rustic nautical

- plain: a tightly sealed
  say:
    a good tight: folksy rustic nautical

- plain: straight from
  before: the
  say:
    right out of: folksy
    straight out of: rustic nautical

- plain: completely | totally
  before: full | empty | dry | gone | free | wrong | forgot | different | dead
  not_after: not
  not_before: different | dry | free
  say:
    plumb: folksy
    clean: rustic nautical

- plain: definitely | certainly
  in: statement
  after: is | are | will | can | it's | that's | i'll
  not_before: <edge> | not
  say:
    surely: folksy rustic

- plain: probably
  in: statement
  not_before: not
  say:
    most likely: folksy rustic

- plain: maybe | perhaps
  at: start
  in: statement
  before: <subject> | the | it's | there | your
  say:
    could be: folksy
    might be: folksy
    mayhap: nautical rustic
    it may be: rustic nautical

- plain: because
  not_before: of
  not_after: is | that's | it's | just | not | probably | maybe | only | mostly | partly
  before: <subject> | it's | there's | they're | you're | i'm | the | your
  say:
    seeing as: rustic folksy nautical
    seeing as how: folksy nautical

- plain: because of | due to
  not_after: is | are | it's | be | was
  not_before: <verb>
  say:
    on account of: folksy rustic nautical

- plain: so that
  before: <subject> | the | your
  say:
    so's: folksy rustic nautical
    so as: rustic nautical

- plain: instead of | rather than
  before: the | a
  not_after: legume | <fact>
  say:
    in place of: folksy rustic nautical

- plain: in that case
  say:
    that being so: rustic nautical
    that being the case: folksy
    if that's the way of it: rustic nautical folksy

- plain: except
  before: <fact> | on | monday | sunday
  say:
    barring: nautical rustic
    excepting: folksy rustic

- plain: as well | too
  at: end
  in: statement
  after: pool | wifi | parking | breakfast | free | included
  say:
    to boot: folksy nautical
    and all: rustic
    into the bargain: rustic nautical

- plain: i also have
  in: statement
  not_before: to
  say:
    I've also got: folksy
    I've got besides: rustic nautical

- plain: anyway
  not_after: thanks
  say:
    anyhow: folksy nautical

- plain: anywhere
  say:
    anywheres: folksy nautical
    anyplace: folksy

- plain: somewhere
  say:
    someplace: folksy
    somewheres: folksy nautical rustic

- plain: unfortunately
  at: start
  say:
    sorry to say: folksy rustic
    sad to say: folksy nautical
    worse luck: rustic nautical

- plain: i am afraid
  at: start
  not_before: of | to
  say:
    I'm sorry to say: folksy rustic

- plain: i am sorry
  at: start
  say:
    I'm awful sorry: folksy
    I'm right sorry: rustic folksy
    I'm mighty sorry: folksy nautical
    I'm heartily sorry: nautical rustic

- plain: i am glad | i am happy
  in: statement
  not_before: with
  before: to | <subject> | you're | it's | that | we're
  say:
    I'm right glad: rustic folksy
    I be right glad: rustic nautical

- plain: glad
  at: start
  before: to | i | you | it | that
  say:
    mighty glad: folksy nautical
    right glad: rustic folksy nautical

- plain: nice to see you | good to see you
  not_after: how | so | very
  say:
    mighty good to see you: folksy
    right good to see you: rustic
    good to clap eyes on you: nautical rustic

- plain: thanks for | thank you for
  at: start
  say:
    much obliged to you for: folksy rustic nautical
    thank you kindly for: folksy rustic

- plain: coming by | stopping by
  after: for
  say:
    dropping in: folksy
    calling round: rustic

- plain: have a wonderful trip | have a great trip | have a good trip | have a nice trip | enjoy your trip
  at: clause
  say:
    have yourself a mighty fine trip: folksy
    a right good journey to you: rustic
    fair winds on your voyage: nautical

- plain: have a great | have a nice | have a good | have a wonderful
  after: <edge> | and | ok
  in: statement
  before: day | night | evening | weekend | time | afternoon | one
  not_before: to
  say:
    have yourself a mighty fine: folksy
    you have a right good: rustic folksy
    have yourself a fine: nautical folksy

- plain: enjoy your
  at: start
  in: statement
  before: meal | stay | show | movie | concert | game | visit | ride
  say:
    you go on and enjoy your: folksy

- plain: take care
  at: clause
  say:
    you take care now: folksy
    mind how you go: rustic

- plain: keep well | stay well | stay safe
  at: end
  after: <edge> | and
  say:
    take good care of yourself: folksy
    look after yourself: rustic
    keep yourself safe and sound: nautical

- plain: stay warm
  after: <edge> | and
  at: any
  say:
    bundle up good: folksy
    wrap up warm: rustic
    keep snug: nautical

- plain: good luck with
  at: start
  say:
    best of luck to you with: folksy rustic
    fair winds to you with: nautical

- plain: you have earned it
  say:
    you've surely earned it: folksy
    you've earned it fair and square: folksy rustic nautical
