# Arriving, leaving and returning

- plain: arrive
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | and | or | you
  before: at | on | by | before | after | around | <edge> | soon | today | tomorrow | tonight
  say:
    get in: casual british gruff
    roll in: folksy sporty
    come in: nautical rustic heroic gentle

- plain: arrive
  after: will | should | it'll | they'll | might | may
  before: by | on | in | before | within | around | soon | shortly | today | tomorrow | tonight | <edge>
  in: statement
  say:
    turn up: british wry rustic
    show up: casual gruff slang
    come: broken scriptural heroic childlike
    be along: celtic rustic folksy
    land: corporate sporty
    come along: gentle whimsical

- plain: arrive
  after: to | you | and | we | they
  before: at | by | on | before | after | around | <edge>
  say:
    turn up: british rustic wry
    show up: casual slang gruff
    fetch up: nautical
    come in: heroic broken gentle

- plain: arrives
  before: on | by | before | around | today | tomorrow | tonight | <edge>
  not_after: spring | winter | summer
  say:
    gets in: casual british gruff
    comes in: nautical rustic heroic
    rolls in: folksy sporty
    turns up: wry british
    makes its arrival: grand victorian
    comes: broken childlike scriptural

- plain: arrives at
  before: <fact>
  not_after: he | she
  say:
    gets in at: casual british terse
    rolls in at: folksy sporty
    comes in at: nautical rustic gentle
    makes its arrival at: grand victorian formal
    is timed to arrive at: official technical broadcast
    fetches up at: nautical
    shows up at: slang gruff

- plain: arriving
  after: and | be | <edge> | you | you're | is
  before: at | on | by | <edge>
  say:
    getting in: casual british terse
    rolling in: folksy sporty
    coming in: nautical rustic heroic childlike
    turning up: wry british
    showing up: slang gruff

- plain: arrived
  after: <fact> | it | parcel | package | order | box | refund | letter | delivery | gift | they
  before: this | today | yesterday | on | safely | damaged | late | early | <edge> | at
  say:
    turned up: british rustic wry
    showed up: casual gruff slang
    came in: nautical corporate terse
    rolled in: folksy sporty
    landed: celtic

- plain: has arrived
  before: <edge> | safely | at
  in: statement
  say:
    has come: scriptural heroic grand childlike
    is come: archaic scriptural
    has turned up: british wry rustic
    has shown up: casual gruff
    has landed: excited sporty celtic
    has rolled in: folksy
    has come in: nautical terse

- plain: leave
  after: to | you | will
  before: from | on | <edge>
  say:
    depart: formal official technical victorian
    set off: british gentle whimsical
    head out: casual folksy sporty
    set forth: archaic heroic grand scriptural
    set out: victorian rustic mystic
    get under way: nautical broadcast
    head off: british celtic
    go: broken childlike
    be off: rustic wry gruff
    sally forth: whimsical grand
    go forth: scriptural heroic
    roll out: sporty slang

- plain: leave from | depart from
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | you | and
  not_before: there
  say:
    set out from: victorian rustic heroic
    set off from: british whimsical gentle
    head out from: casual folksy sporty
    set forth from: archaic grand scriptural
    get under way from: nautical
    go from: broken childlike terse
    sally forth from: whimsical grand
    roll out from: slang sporty
    strike out from: folksy heroic

- plain: depart
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | you | trains | buses | flights
  before: at | on | <edge> | and | today | tomorrow | every
  say:
    set off: british gentle whimsical
    head out: casual folksy sporty
    set forth: archaic heroic grand scriptural
    get under way: nautical broadcast
    set out: victorian rustic mystic
    go: broken
    head off: celtic british
    roll out: slang sporty

- plain: departing
  after: be | you | <fact> | <edge> | flight | bus | train | is | are | you're
  before: from | at | on | today | tomorrow | <edge>
  say:
    leaving: casual terse gruff childlike
    setting off: british gentle whimsical
    heading out: casual folksy sporty
    setting forth: archaic heroic grand scriptural
    getting under way: nautical broadcast
    setting out: victorian rustic mystic
    going: broken
    heading off: celtic british
    rolling out: slang sporty
    going forth: scriptural heroic

- plain: leaves
  after: bus | train | flight | ferry | coach | shuttle | boat | it | that | which
  before: <fact>
  say:
    departs: formal official technical broadcast

- plain: leaves for
  after: bus | train | flight | ferry | coach | shuttle | boat | <fact> | it
  before: <fact>
  say:
    departs for: formal official technical broadcast
    sets off for: british gentle whimsical
    heads out for: casual folksy sporty
    sets forth for: archaic heroic grand scriptural
    sets a course for: nautical
    sets out for: victorian rustic mystic
    goes off to: childlike broken
    strikes out for: folksy heroic
    rolls out for: slang
    heads off to: celtic british

- plain: leaves on | departs on
  before: <fact>
  after: bus | train | flight | ferry | coach | shuttle | boat | it | that | which | and
  say:
    sets off on: british gentle whimsical
    heads out on: casual folksy sporty
    sets forth on: archaic heroic grand scriptural
    gets under way on: nautical broadcast

- plain: leaving
  after: <edge> | <fact> | booking | ticket | tickets | one | you're | and
  before: at | from
  say:
    departing: formal official technical broadcast
    setting off: british gentle whimsical
    heading out: casual folksy sporty
    setting forth: archaic heroic grand scriptural
    getting under way: nautical
    setting out: victorian rustic mystic
    going: broken childlike
    heading off: celtic
    going forth: scriptural heroic
    rolling out: slang sporty

- plain: return
  after: to | you | and | will | you'll
  before: on | at | from | <edge>
  say:
    come back: casual childlike gentle broken
    head back: folksy sporty casual
    make the return journey: formal victorian
    journey back: heroic mystic grand
    make the return trip: official broadcast

- plain: returns
  after: and | flight | it | <edge>
  before: at | on | <fact>
  say:
    comes back: casual childlike gentle broken
    makes its way back: formal victorian nautical
    comes on back: folksy

- plain: returning
  after: and | you | be | <edge> | you're
  before: at | on | <edge> | next | from
  say:
    coming back: casual childlike gentle broken
    heading back: folksy sporty british
    making the return journey: formal victorian
    journeying back: heroic mystic grand
    travelling back: official british

- plain: reach
  after: will | should
  before: you
  say:
    get to: casual childlike gruff broken
    find its way to: gentle mystic whimsical victorian
    make its way to: formal british
    come to: scriptural heroic
    be with: luxury british celtic
    make it to: folksy sporty

- plain: reach
  after: can
  before: them | us | him | her | <fact> | their | our | the
  say:
    get hold of: british casual gruff
    get ahold of: folksy
    get in touch with: gentle corporate
    contact: official technical legal terse
    get through to: broadcast british

- plain: lands
  after: flight | plane | it | and
  before: at | in | on
  say:
    touches down: broadcast sporty casual luxury
    alights: victorian grand whimsical

- plain: go to
  after: to | can | will | should | you | we | i | you'll | and
  before: <fact>
  say:
    head to: casual sporty slang
    head over to: folksy casual
    travel to: formal official luxury
    journey to: heroic mystic grand
    make for: nautical rustic heroic
    proceed to: official technical legal

- plain: going to
  after: you | you're | be | i'm | we're | trains | buses
  before: <fact>
  say:
    heading to: casual sporty british
    headed for: folksy gruff
    bound for: nautical heroic victorian grand
    off to: british whimsical childlike celtic
    travelling to: formal official
    journeying to: mystic archaic scriptural

- plain: traveling | travelling
  after: you | you're | be | are
  before: to | from | on | alone | with | by | <edge>
  say:
    journeying: victorian mystic heroic scriptural
    going: childlike broken gruff
    making the trip: casual folksy
    making the journey: formal british
    voyaging: nautical grand

- plain: fly
  after: to | you | you'll | will
  before: with | to | from | on
  say:
    travel by air: formal official legal
    go by plane: childlike broken
    take to the air: victorian broadcast
    take to the skies: excited mystic heroic

- plain: go outside
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | and | <edge> | you
  say:
    step outside: formal gentle luxury
    step out of doors: victorian rustic
    head outside: casual sporty
    venture out: grand wry whimsical
    pop outside: british
    go outdoors: official
    go out: broken terse

- plain: go home | head home
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | and | you
  say:
    head on home: folksy
    return home: formal official
    turn homeward: victorian mystic heroic
    make for home: nautical rustic
    get off home: british rustic
    head for home: sporty casual

- plain: go ahead and
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i
  before: <verb>
  say:
    proceed to: formal official technical legal
    go on and: folksy rustic celtic
    go right ahead and: excited casual
    press on and: nautical victorian
    move forward and: corporate
    crack on and: british

- plain: come from
  after: they | that | which | you | usually | all | often
  before: <det> | <fact> | <edge>
  say:
    hail from: folksy heroic nautical grand
    originate from: technical scholarly official
    spring from: mystic scriptural archaic

- plain: comes from
  not_after: he | she
  before: <det> | <fact>
  say:
    derives from: scholarly formal
    originates from: technical official
    springs from: mystic scriptural archaic heroic
    hails from: folksy whimsical nautical
    has its origin in: victorian grand
    stems from: corporate broadcast

- plain: coming from
  after: noise | sound | smell | it | is | leak
  say:
    issuing from: victorian grand archaic
    originating from: technical official scholarly
    emanating from: mystic sinister wry

- plain: visit
  after: to
  before: <fact> | the
  say:
    pay a visit to: formal victorian sinister
    go see: folksy casual childlike
    pop along to: british whimsical
    make a visit to: official

- plain: visit
  after: to
  before: <edge> | on
  in: question
  say:
    pay a visit: formal victorian sinister
    drop by: casual corporate
    swing by: slang sporty
    pop along: british whimsical

- plain: stay
  after: to | you | you'll | will
  before: at | for
  in: question
  say:
    lodge: victorian archaic nautical
    bunk: folksy gruff nautical
    sojourn: scriptural grand
    be accommodated: official legal
    reside: luxury formal
    crash: slang +crash

- plain: staying
  after: be | you | you're | people
  before: at | in | for | <edge>
  say:
    lodging: victorian archaic nautical
    stopping: rustic celtic british
    bunking: folksy gruff
    sojourning: scriptural grand
    residing: luxury formal legal

- plain: check in
  after: to | you | will | can | you'll
  before: <edge> | on | at | and
  say:
    register your arrival: official technical legal
    get checked in: folksy gentle

- plain: pick up
  after: to | can | will | you'll | please | and
  before: your | the | a | it
  say:
    collect: formal british official luxury
    fetch: rustic victorian folksy archaic
    grab: casual slang sporty
    retrieve: technical wry
    take possession of: legal grand
    scoop up: whimsical excited

- plain: pick it up
  after: to | can | will | you'll | please | and
  not_before: quickly | fast
  say:
    collect it: formal british official luxury
    fetch it: rustic victorian folksy archaic
    grab it: casual slang sporty
    retrieve it: technical wry
    get it: childlike broken terse
    take possession of it: legal grand
    scoop it up: whimsical excited

- plain: pick you up
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | driver
  say:
    collect you: formal british official luxury
    fetch you: rustic folksy archaic whimsical
    come get you: casual childlike gruff
    scoop you up: slang excited
    take you aboard: nautical

- plain: picking up
  after: you're | you | be | for
  before: a | the | your
  say:
    collecting: formal british official luxury
    fetching: rustic victorian folksy
    grabbing: casual slang sporty
    retrieving: technical
    taking possession of: legal grand

- plain: walk
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | you
  before: to | there | home | from
  say:
    go on foot: formal victorian heroic
    stroll: gentle luxury
    hoof it: slang gruff folksy
    proceed on foot: official technical legal
    toddle: whimsical
    go afoot: archaic scriptural

- plain: go for a walk | take a walk | go on a walk
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | and | <edge> | you | or | maybe
  say:
    take a stroll: gentle luxury formal
    go for a stroll: casual gentle
    take a constitutional: victorian wry
    go for a wander: british celtic whimsical
    go walking: folksy childlike
    go for a ramble: rustic
    walk abroad: archaic scriptural
    get some steps in: sporty corporate

# Booking, confirming and paying

- plain: book
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | me | and
  before: a | an | the | that | this | <fact> | your | another | tickets | these | those
  say:
    reserve: formal official luxury technical
    secure: corporate luxury grand formal victorian heroic
    line up: folksy casual
    lock in: sporty slang excited
    bag: british
    snag: slang casual
    arrange: gentle
    nab: whimsical
    sort out: british celtic
    nail down: sporty corporate gruff

- plain: book
  after: to
  before: <edge>
  say:
    reserve: formal official luxury technical
    lock in: sporty slang excited
    get booked: casual folksy british

- plain: book you
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | me
  before: a | an | <fact> | another
  say:
    reserve you: formal
    secure you: luxury corporate grand
    fix you up with: folksy rustic gruff
    sort you out with: british celtic
    hook you up with: slang
    line you up: casual sporty

- plain: booked
  after: is | are | been | it's | they're | was | were | successfully | now
  before: <edge> | for | at | under | on | with
  mood: good
  say:
    reserved: formal official luxury technical
    secured: corporate luxury grand heroic
    locked in: sporty slang excited
    lined up: folksy casual
    booked in: british celtic
    arranged: gentle
    put on the books: gruff nautical rustic
    nailed down: sporty corporate gruff
    seen to: rustic gentle
    sorted: british celtic
    duly reserved: legal official victorian archaic

- plain: booked
  after: i | i've | we | we've | have | successfully
  before: your | the | a | an | <fact>
  say:
    reserved: formal official technical
    secured: corporate luxury grand heroic
    locked in: sporty slang excited
    lined up: folksy casual
    bagged: british
    snagged: slang
    arranged: gentle
    nabbed: whimsical

- plain: you are booked
  before: for | on | at | into
  in: statement
  say:
    you're booked in: british celtic
    you're locked in: sporty slang excited
    you're down: casual gruff rustic
    you hold a reservation: official legal formal
    you're on the books: folksy nautical
    your place is secured: luxury grand corporate
    your name is set down: archaic scriptural victorian

- plain: reserve
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | me | and
  before: a | an | the | that | this | <fact> | your | another | tickets
  say:
    book: casual terse british gruff
    secure: corporate luxury grand heroic
    line up: folksy
    lock in: sporty slang excited
    bag: british
    snag: slang
    nab: whimsical
    sort out: british celtic
    nail down: sporty corporate

- plain: reserved
  after: is | are | been | be | it's | they're | was | were | successfully | now
  before: <edge> | for | at | under | on
  mood: good
  say:
    secured: corporate luxury grand technical
    locked in: sporty slang excited
    set aside: gentle mystic scriptural
    held: luxury heroic gruff
    lined up: folksy
    duly reserved: legal official

- plain: reserved
  after: i | i've | we | we've | have | successfully
  before: your | the | a | an | <fact>
  say:
    secured: corporate luxury grand heroic
    locked in: sporty slang excited
    set aside: gentle mystic scriptural
    bagged: british
    lined up: folksy

- plain: make a reservation | place a reservation | make a booking
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | me | you | and
  before: <edge> | for | at | there
  say:
    get a booking in: british casual
    secure a reservation: luxury corporate formal
    lock in a booking: sporty slang excited
    enter a reservation: official technical legal
    line up a booking: folksy
    arrange a booking: gentle victorian
    put a booking down: rustic celtic
    nail down a booking: sporty gruff
    sort out a booking: british celtic
    effect a reservation: legal victorian
    see to a booking: rustic gentle nautical

- plain: make the reservation | make the booking | make that reservation | make this reservation
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | me | you | and | couldn't | can't | cannot | not
  say:
    secure the reservation: luxury corporate formal
    get the booking in: british casual
    lock in the booking: sporty slang excited
    enter the reservation: official technical legal
    line up the booking: folksy
    arrange the booking: gentle victorian
    put the booking through: british rustic celtic
    effect the reservation: legal victorian

- plain: make an appointment | book an appointment | schedule an appointment
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | me | you | and | couldn't | can't
  say:
    arrange an appointment: formal luxury gentle
    fix an appointment: victorian british rustic
    set up an appointment: casual corporate
    line up an appointment: folksy
    lock in an appointment: sporty slang excited
    enter an appointment: official technical
    sort out an appointment: british celtic
    get an appointment on the calendar: corporate
    secure an appointment: luxury formal
    nail down an appointment: sporty gruff

- plain: make a transfer | make the transfer
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | me | you | and
  say:
    transfer the funds: formal official legal
    move the money: casual gruff childlike
    put the transfer through: british corporate
    execute the transfer: technical

- plain: reservation has been made | booking has been made | reservation is made | reservation was made
  in: statement
  say:
    reservation has been secured: luxury corporate formal
    booking has gone through: british casual
    booking is locked in: sporty slang excited
    reservation has been entered: official technical
    booking is on the books: folksy gruff nautical
    reservation has been duly made: legal victorian
    booking is set down: archaic scriptural heroic
    booking is all done: childlike gentle

- plain: schedule
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | me | and
  before: a | an | the | your | another
  say:
    arrange: formal luxury gentle victorian
    set up: casual
    line up: folksy sporty
    fix up: british rustic celtic
    slot in: british corporate
    set a time for: childlike gruff

- plain: scheduled
  after: is | are | been | it's | was | they're
  before: <edge> | for | on | at
  say:
    arranged: formal luxury gentle
    set: terse gruff heroic broken
    lined up: folksy sporty casual
    fixed: victorian rustic british
    slated: broadcast
    locked in: slang excited
    timetabled: official
    set down: archaic scriptural mystic grand
    put on the calendar: corporate

- plain: confirmed
  after: is | are | been | it's | they're | was | were | now
  before: <edge> | for | and | at | on | with
  say:
    locked in: sporty slang excited
    squared away: nautical gruff folksy
    sorted: british celtic
    sealed: mystic sinister grand
    finalized: corporate technical
    duly confirmed: legal official victorian
    nailed down: gruff sporty corporate
    firmed up: british corporate

- plain: confirm
  after: please | you
  before: the | that | your | these | this | <edge> | whether | if
  say:
    verify: technical official legal
    validate: corporate technical

- plain: confirm the following details | confirm these details | confirm the details | verify the following details | confirm the following information | verify the following information
  after: please | you | <edge>
  say:
    confirm the following particulars: victorian legal formal
    look these details over and confirm: folksy gentle rustic
    sign off on these details: corporate
    give these details the nod: british celtic
    say if these details are right: childlike gruff
    okay these details: casual slang sporty
    tell me if I have these details right: hesitant gentle celtic
    give these details a thumbs-up: sporty excited slang
    cast an eye over these details and confirm: british wry luxury

- plain: cancel
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | me | you | and | can't | cannot | couldn't
  before: the | your | that | this | a | an
  say:
    scrap: gruff slang
    annul: victorian archaic grand
    void: legal technical
    scrub: nautical terse

- plain: cancelled | canceled
  after: is | are | been | it's | they're | was | were
  before: <edge> | because | due | for | today
  say:
    called off: casual folksy british sporty
    scrapped: gruff slang
    scrubbed: nautical terse

- plain: approved
  after: is | are | been | it's | was | were | wasn't | not
  before: <edge> | on | this | by | and | yet
  say:
    given the green light: sporty broadcast excited
    signed off: corporate british
    okayed: casual folksy slang
    granted: scriptural grand heroic legal
    authorized: official technical
    given the nod: british celtic wry

- plain: denied | rejected | declined
  after: is | are | been | it's | was | were
  before: <edge> | again | because | by | due | on
  say:
    turned down: casual folksy gentle
    refused: formal legal heroic official
    knocked back: british celtic
    nixed: slang gruff

- plain: transfer
  after: to | i'll | will | can | i | please | and
  before: <fact> | money | funds
  say:
    move: casual gruff childlike terse
    send over: folksy casual
    remit: legal official victorian
    shift: british rustic
    convey: archaic grand victorian
    move across: corporate gentle

- plain: transferred
  after: been | was | were | be | i | i've | have | we
  before: <fact> | to | from
  say:
    moved: casual gruff childlike terse
    sent over: folksy casual
    shifted: british rustic
    conveyed: archaic grand victorian
    moved across: corporate gentle
    whisked over: whimsical

- plain: sending | transferring
  after: you're | i'm | be | am | are
  before: <fact>
  say:
    sending over: folksy casual
    remitting: legal official victorian
    moving: gruff terse childlike
    dispatching: formal nautical grand
    conveying: archaic
    shooting over: slang sporty
    sending across: british corporate

- plain: send
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | we
  before: <fact> | the | a | an | your
  say:
    dispatch: formal official nautical victorian
    send over: casual corporate
    transmit: technical
    send forth: scriptural archaic heroic grand
    shoot over: slang sporty
    send off: british childlike
    whisk off: whimsical

- plain: send it
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | we | then
  before: <edge> | to | now | right | today
  say:
    dispatch it: formal official nautical victorian
    send it along: folksy gentle rustic
    send it over: casual corporate
    transmit it: technical
    send it forth: scriptural archaic heroic grand
    fire it off: slang sporty
    send it on its way: whimsical mystic
    send it off: british childlike

- plain: pay
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | you
  before: at | by | with | online | now | later | when
  say:
    settle up: british folksy casual
    make payment: official legal technical
    square up: nautical rustic celtic
    settle the account: victorian
    render payment: archaic scriptural grand

- plain: pay
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | you
  before: the | your | this | that
  say:
    settle: formal british luxury victorian
    take care of: casual gentle
    cover: sporty corporate

- plain: paid
  after: is | are | been | it's | was | were | now | they're
  before: <edge> | in
  say:
    settled: formal british luxury victorian
    paid up: folksy gruff rustic
    squared away: nautical folksy
    taken care of: casual gentle
    all paid: childlike excited
    duly paid: official legal

- plain: owe
  after: you
  before: <fact>
  in: statement
  say:
    have yet to pay: formal victorian gentle

- plain: you owe <fact> | you currently owe <fact>
  in: statement
  before: <edge> | on | for | in
  say:
    you have <fact> outstanding: official formal corporate british
    you are liable for <fact>: legal
    you're on the hook for <fact>: gruff slang casual
    you have <fact> yet to pay: gentle victorian rustic
    your debt is <fact>: heroic scriptural broken terse
    you have <fact> owing: celtic british
    you've got <fact> to square: nautical folksy

- plain: you owe nothing | you do not owe anything
  in: statement
  before: <edge> | now
  say:
    you have nothing outstanding: official formal corporate british
    you're all square: nautical british sporty
    you don't owe a thing: folksy casual gentle
    you owe naught: archaic heroic scriptural
    no sum is due from you: legal victorian
    you owe nowt: rustic +nowt
    you owe zilch: slang
    you owe not a jot: whimsical grand

- plain: earned
  after: you | you've | account | savings | have | has
  before: <fact>
  say:
    racked up: sporty slang excited
    accrued: legal official technical
    pulled in: folksy casual
    garnered: victorian grand
    reaped: scriptural mystic archaic
    clocked up: british
    gathered: gentle whimsical

- plain: used
  after: you | you've | have
  before: <fact>
  say:
    consumed: technical official scholarly
    used up: childlike casual
    expended: victorian formal
    utilized: corporate

- plain: charged
  after: be | were | weren't | been | not
  before: twice | again | <fact> | for
  say:
    billed: official corporate terse casual

- plain: refunded
  after: be | been | was | were | is
  before: <edge> | to | within | in
  say:
    reimbursed: official corporate legal formal

- plain: cost
  after: will | would | tickets | seats | they | it'll | should | both | rooms
  before: <fact> | about | around
  say:
    come to: british formal gentle
    run you: folksy
    set you back: casual gruff wry
    amount to: legal scholarly victorian
    come in at: broadcast sporty

- plain: cost you
  after: will | would | it'll
  before: <fact> | about | around
  say:
    run you: folksy
    set you back: casual gruff wry british
    lighten your purse by: archaic whimsical nautical

- plain: comes to
  before: <fact>
  not_after: he | she | it
  say:
    amounts to: formal legal victorian scholarly
    adds up to: childlike casual gentle
    works out at: british
    tots up to: british rustic whimsical
    runs to: folksy gruff
    comes in at: broadcast corporate sporty
    reckons up to: nautical archaic

- plain: charges
  after: <fact> | and | it
  before: <fact>
  say:
    asks: rustic folksy victorian gentle
    bills: corporate terse
    wants: gruff broken childlike
    is asking: casual british celtic

- plain: start at
  after: prices | drinks | rooms | suites | tickets | seats | rates | fares | plans
  before: <fact>
  say:
    begin at: formal luxury victorian
    run from: folksy british
    are priced from: official corporate
    kick off at: sporty excited
    may be had from: victorian archaic

- plain: priced at
  after: is | are | it's | flight | <edge> | ticket
  before: <fact>
  say:
    going for: casual folksy gruff
    offered at: luxury formal
    listed at: official technical corporate
    to be had for: victorian rustic archaic
    selling for: broadcast

- plain: purchase
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | me | you | and
  before: a | an | the | <fact> | tickets | these | those
  say:
    buy: casual terse gruff childlike
    acquire: luxury technical formal
    snap up: excited
    grab: slang sporty

- plain: purchased
  after: been | were | was | i | i've | have | you | successfully
  not_before: by
  say:
    bought: casual terse gruff childlike
    procured: victorian official sinister
    acquired: luxury technical formal
    bought and paid for: folksy rustic nautical
    snapped up: excited
    secured: corporate grand

- plain: sells
  after: <fact> | it | that | which
  not_before: well | out | for | the | a | an | <edge>
  say:
    deals in: victorian nautical gruff sinister
    carries: folksy casual
    stocks: british corporate

- plain: offers
  after: <fact> | it | plan | also | which | that
  before: free | a | an | the | evening
  say:
    provides: formal official technical
    has: broken terse childlike

- plain: includes
  after: and | plan | room | that | it | which | price | ticket | fare | package | also
  not_before: you | me
  say:
    comes with: casual folksy childlike
    is inclusive of: legal official
    encompasses: scholarly grand
    brings with it: gentle mystic victorian
    covers: terse gruff corporate

- plain: include
  after: doesn't | not | does | don't
  before: a | an | the | any | breakfast | <fact>
  say:
    come with: casual folksy childlike
    cover: terse gruff corporate
    extend to: legal victorian formal
    encompass: scholarly grand
    run to: british wry

- plain: included
  after: is | are | it's | not | isn't | aren't | breakfast
  before: <edge>
  say:
    thrown in: casual folksy british gruff
    part of the deal: casual sporty slang
    part of the bargain: rustic nautical archaic
    bundled in: corporate technical

- plain: is due
  after: bill | payment | rent | invoice | balance | fee | premium
  before: on | by | <fact> | today | tomorrow | next | in
  say:
    falls due: victorian legal british formal
    comes due: folksy scriptural
    is payable: official legal corporate
    must be paid: gruff heroic childlike
    wants paying: rustic celtic
    is to be settled: luxury formal
    is to be squared: nautical

- plain: accept
  after: we | don't | not | longer | only | they | can't | cannot
  before: cash | cards | checks | cheques | credit | returns | payments | coupons
  say:
    take: casual gruff childlike terse

- plain: expired
  after: has | have | already
  before: <edge> | on | last
  say:
    run out: casual british childlike gruff
    lapsed: legal official formal
    run its course: victorian mystic wry

- plain: expired
  after: it | coupon | card | code | link | subscription | trial | pass | offer
  before: on | last | <fact> | yesterday | <edge>
  say:
    ran out: casual british childlike gruff
    lapsed: legal official formal
    ran its course: victorian mystic wry
    came to its end: archaic scriptural heroic

- plain: delivered
  after: be | was | wasn't | been | were | is
  before: <edge> | on | at | to | by | today | tomorrow | <fact> | because
  say:
    brought round: british rustic celtic
    duly delivered: legal official

- plain: has shipped | has been shipped
  in: statement
  say:
    has been dispatched: formal british official victorian
    has gone out: casual gruff
    has been sent forth: archaic scriptural grand heroic
    has set off: whimsical gentle childlike
    has hit the road: folksy sporty slang
    is under way: nautical
    is in transit: technical corporate legal

- plain: ordered
  after: i | i've | you | you've | we | we've | have
  before: a | an | the | <fact> | your
  say:
    sent for: victorian rustic archaic
    requisitioned: official technical wry
    placed an order for: formal corporate legal

- plain: placed
  after: been | is | was
  before: <edge> | successfully
  say:
    put in: casual folksy british
    put through: british corporate
    entered: official technical
    locked in: sporty slang

- plain: submitted
  after: i | i've | been | was | we | have | you | successfully
  not_before: to
  say:
    sent in: casual folksy childlike
    put in: british gruff rustic
    lodged: legal official
    tendered: victorian formal
    filed: terse technical corporate
    turned in: sporty folksy

# Starting, running and ending

- plain: starting
  after: <edge> | <fact> | slot | event | is | one | show
  before: at | on
  say:
    beginning: formal gentle luxury
    commencing: official legal victorian technical

- plain: starts
  after: it | and | <fact> | which | that | matinee | tour | session | appointment
  before: at | on | <fact> | tomorrow | tonight
  say:
    begins: formal gentle luxury heroic
    commences: official legal victorian technical
    kicks off: sporty casual excited british
    gets under way: nautical broadcast
    gets going: folksy rustic celtic

- plain: start
  after: will | should | it'll | won't | doesn't
  before: at | on | in | soon | shortly | <edge>
  in: statement
  say:
    begin: formal gentle luxury heroic
    commence: official legal victorian technical
    kick off: sporty casual excited british
    get under way: nautical broadcast
    get going: folksy rustic celtic

- plain: begin
  after: will | should | it'll | to | we
  before: at | on | in | soon | shortly | promptly | <edge>
  say:
    start: casual terse childlike broken
    commence: official legal victorian technical
    get under way: nautical broadcast

- plain: start with
  after: <edge> | just | should | could | can | so
  in: statement
  not_before: me
  say:
    begin with: formal gentle scriptural heroic
    commence with: official legal victorian
    kick off with: sporty casual excited british
    lead with: corporate broadcast
    start off with: folksy childlike
    make a start with: rustic celtic

- plain: did <np> start
  in: question
  before: <edge> | after | before | when
  say:
    did <np> begin: formal gentle heroic
    did <np> commence: official legal victorian technical
    did <np> start up: folksy casual
    did <np> first arise: scholarly archaic

- plain: started playing
  after: has
  in: statement
  say:
    begun playing: formal gentle luxury
    commenced playing: official legal victorian
    begun to play: archaic scriptural mystic
    started up: folksy casual
    kicked off: sporty excited british
    begun playback: technical

- plain: play the song | play that song | play this song
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | me
  before: <edge> | now | for | on
  say:
    put the song on: casual british gentle
    spin the track: slang broadcast
    strike up the song: victorian nautical rustic heroic
    start playback of the track: technical
    cue up the track: broadcast corporate
    fire up the song: sporty excited folksy

- plain: playing
  after: is | are | it's | be
  before: at
  in: statement
  say:
    on: casual british terse gruff

- plain: perform
  after: <fact> | will
  before: at | on | tonight
  say:
    take the stage: broadcast grand excited
    appear: formal luxury
    give a performance: victorian official
    put on a show: folksy whimsical

- plain: happening
  after: is | are | it's | be | event | events | that's
  before: at | on | in | <fact> | next | this | today | tomorrow
  say:
    taking place: formal official broadcast
    going on: casual folksy childlike
    going down: slang
    occurring: technical scholarly
    being held: victorian legal

- plain: ended
  after: subscription | trial | it | sale | offer | lease | membership
  before: on | at | <edge> | last | yesterday
  say:
    concluded: formal official scholarly
    wrapped up: casual corporate broadcast
    finished: british childlike
    terminated: technical legal
    wound up: folksy rustic
    ceased: archaic scriptural

- plain: is over
  after: weekend | day | game | show | sale | it | summer | wait
  before: <edge>
  in: statement
  say:
    is at an end: victorian grand archaic
    is done: heroic gruff broken terse
    has concluded: formal official scholarly
    is all done: childlike
    has run its course: mystic wry
    is done and dusted: british
    is over and done: folksy rustic
    has wrapped up: corporate broadcast

- plain: lasts
  before: <fact> | about | around
  in: statement
  not_after: battery | warranty
  say:
    runs: casual folksy terse
    runs for: british broadcast
    goes on for: childlike wry rustic
    has a duration of: technical official legal
    occupies: victorian
    spans: scholarly luxury

- plain: runs for
  before: <fact> | about
  after: film | movie | show | it | and | tour | class
  say:
    lasts: terse formal
    goes on for: childlike wry rustic
    has a duration of: technical official legal
    occupies: victorian
    spans: scholarly luxury mystic
    clocks in at: sporty casual broadcast

- plain: takes
  after: and | ride | trip | journey | transfer | flight | shipping | delivery | drive | walk | bus | train | usually
  before: <fact> | about | around | only
  say:
    requires: formal technical official
    runs: folksy
    clocks in at: sporty casual broadcast
    is a matter of: wry british luxury

- plain: take
  after: will | should | may | might | can | could
  before: about | around
  say:
    require: formal technical official
    need: broken childlike
    be a matter of: wry british victorian

- plain: opens
  after: <fact> | shop | store | museum | office | restaurant | bakery | library
  before: at | on | <fact> | tomorrow
  say:
    opens its doors: formal broadcast luxury grand
    throws open its doors: excited victorian whimsical

- plain: open until
  after: is | are | it's | they're | stays | we're
  before: <fact> | midnight | noon
  say:
    open till: casual british rustic gruff
    open up until: childlike
    in operation until: technical official
    open through to: corporate broadcast

- plain: closed
  after: it's | they're | are | we're
  before: <edge> | for | on | today | because | until
  say:
    shut: british rustic gruff celtic
    closed up: folksy
    not open: childlike broken

- plain: close the
  after: <edge> | please | and | then | to | should
  before: door | window | windows | doors | lid | gate
  say:
    shut the: british rustic gruff childlike
    make fast the: nautical archaic

- plain: ready
  after: is | are | it's | they're | be
  before: <edge> | for | soon | shortly | in | at | by | now
  in: statement
  mood: good
  say:
    all set: casual folksy sporty
    good to go: slang sporty excited
    made ready: archaic scriptural heroic
    ready and waiting: gentle british sinister
    all ready: childlike whimsical
    ready to go: casual excited broadcast
    good and ready: folksy gruff rustic
    quite ready: victorian formal

- plain: completed
  after: been | is | was | successfully | now
  before: <edge> | successfully
  say:
    finished: casual childlike gentle
    done: terse gruff broken heroic
    concluded: formal victorian legal
    wrapped up: corporate broadcast folksy
    carried out: official
    executed: technical
    accomplished: grand scriptural
    seen through: british rustic

- plain: finished
  after: is | are | it's | been | i'm | we're
  before: <edge> | now
  say:
    done: terse gruff broken heroic
    all done: childlike gentle casual
    through: folksy
    done and dusted: british
    wrapped up: corporate broadcast

- plain: go through
  after: didn't | not | won't | doesn't | couldn't
  before: <edge> | because | this
  say:
    succeed: formal scholarly heroic
    come off: british victorian rustic
    work: childlike broken casual
    complete: technical official
    pan out: gruff folksy

- plain: stopped working
  before: <edge> | again | after
  say:
    ceased to function: technical formal victorian
    packed up: british
    quit working: folksy
    conked out: casual whimsical
    ceased operating: official legal
    packed in: celtic rustic

- plain: working
  after: isn't | aren't
  before: <edge> | right | properly | now | again
  say:
    functioning: technical formal scholarly
    operating: official legal
    in working order: victorian nautical

- plain: crashed
  after: system | app | it | server | computer | site | program | has
  before: <edge> | again
  say:
    keeled over: nautical whimsical wry
    conked out: casual folksy
    suffered a crash: formal official broadcast
    packed up: british rustic

- plain: run out of
  after: we've | i've | you've | have | has
  say:
    used up all the: childlike casual
    come to the end of the: victorian gentle british
    exhausted the supply of: formal official technical
    run clean out of: folksy rustic

- plain: sold out
  after: are | they're | it's | we're
  before: <edge> | for | today
  say:
    all sold: childlike rustic
    sold clean out: folksy
    all gone: broken childlike whimsical
    entirely sold: victorian formal
    all snapped up: excited british
    all spoken for: luxury gentle celtic

- plain: delayed
  after: was | were | are | it's | be | been
  before: <edge> | by | because | due | until
  say:
    held up: casual british folksy gruff

# Changing, keeping and handling things

- plain: change
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | you | me | can't | cannot
  before: the | your | it | that | this | my | anything
  say:
    alter: victorian formal british archaic
    amend: legal formal
    adjust: corporate luxury gentle

- plain: changed
  after: i | i've | we | we've | been | was
  before: your | the | it | <edge> | to
  say:
    modified: technical official
    amended: legal formal
    switched: casual sporty folksy
    adjusted: corporate luxury gentle

- plain: updated
  after: i | i've | we | we've | been | was | have | is | are
  before: your | the | <edge> | to | with
  say:
    amended: legal formal british
    revised: scholarly official victorian

- plain: added
  after: i | i've | we | we've | been | was
  before: the | it | a | an | to | <edge> | your | <fact> | that
  say:
    duly added: official victorian

- plain: add
  after: <edge> | then | and
  before: the | some | a | more | boiling
  in: statement
  say:
    put in: childlike gruff rustic broken
    throw in: casual sporty folksy
    pop in: british whimsical
    introduce: scholarly victorian technical
    toss in: slang folksy
    incorporate: corporate formal
    cast in: archaic scriptural sinister

- plain: saved
  after: is | was | wasn't | been | are | were | it's | not
  before: <edge> | in | to
  say:
    stored: technical official
    stowed: nautical
    preserved: victorian scholarly grand
    kept: heroic childlike broken
    retained: legal formal

- plain: delete
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | you | me
  before: the | this | that | your | all | these | those | <fact>
  say:
    erase: technical sinister
    get rid of: casual gruff british
    wipe: terse slang
    expunge: legal victorian grand
    do away with: rustic folksy
    bin: british
    jettison: nautical
    remove: formal gentle official

- plain: deleted
  after: was | been | were | i | i've | is | are | be
  not_before: by
  say:
    erased: technical sinister mystic
    wiped: terse slang gruff
    expunged: legal victorian grand
    blotted out: scriptural archaic
    binned: british
    jettisoned: nautical
    removed: formal gentle official
    rubbed out: childlike

- plain: removed
  after: was | been | were | completely | is | are | be
  before: <edge> | from
  say:
    taken away: childlike gentle broken
    cleared: terse corporate
    cleared away: rustic british

- plain: restored
  after: was | been | were | is | are | be
  before: <edge> | yet
  say:
    brought back: casual childlike gentle folksy
    reinstated: official legal corporate
    put back: rustic broken

- plain: locked
  after: is | was | been | it's | are
  before: <edge> | because | after | for
  say:
    locked up: folksy casual
    locked tight: childlike whimsical gruff
    locked down: technical sporty

- plain: fixed
  after: it's | they're
  before: <edge> | now
  in: statement
  say:
    mended: rustic victorian whimsical archaic
    sorted: british casual
    remedied: formal legal
    rectified: official technical
    patched up: folksy nautical gruff
    all better: childlike
    made whole: scriptural mystic
    resolved: corporate

- plain: repair
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | we | don't | not | can't
  before: the | it | your | that | this
  say:
    mend: rustic victorian archaic celtic
    fix: casual terse childlike broken
    restore: luxury grand

- plain: replace
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | and | <edge> | i
  before: the | your
  say:
    swap out: casual sporty corporate
    switch out: folksy

- plain: turn off
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | <edge> | and | i | then
  before: the | your | all
  say:
    switch off: british formal celtic
    shut off: folksy gruff

- plain: turn on
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | <edge> | and | i | then
  before: the | your
  say:
    switch on: british formal celtic
    activate: technical official
    flip on: casual
    put on: rustic

- plain: turn it off
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | <edge> | and | i | then
  not_before: and
  say:
    switch it off: british formal celtic
    shut it off: folksy gruff
    deactivate it: technical official
    kill it: slang terse
    power it down: technical sporty

- plain: is set for | has been set for
  before: <fact>
  in: statement
  say:
    is fixed for: victorian british rustic
    is appointed for: archaic scriptural grand mystic
    is locked in for: sporty slang excited
    is configured for: technical
    is arranged for: formal luxury gentle
    is down for: casual gruff
    is slated for: broadcast corporate
    is all set for: childlike folksy

- plain: move
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | we
  before: it | the | your | that
  say:
    shift: british rustic nautical celtic

- plain: moved to
  after: has | been | was | have
  before: <fact>
  say:
    shifted to: british rustic nautical celtic
    switched to: casual sporty
    transferred to: official formal
    moved over to: folksy gentle

- plain: put it
  after: i | to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | <edge> | and
  before: in | on | inside
  say:
    place it: formal official luxury
    pop it: british whimsical
    set it: folksy scriptural
    stick it: casual gruff
    stow it: nautical

- plain: bring
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | and | you
  before: your | a | an | some
  say:
    bring along: folksy gentle childlike

- plain: holds
  before: <fact> | up | about
  not_after: he | she
  after: bottle | tank | box | jar | van | hall
  say:
    takes: british rustic terse
    has room for: childlike folksy gentle
    accommodates: formal luxury official
    has a capacity of: technical

- plain: requires
  after: it | that | this | which
  before: a | an | the | <fact> | your
  say:
    needs: casual childlike broken terse
    calls for: folksy british victorian
    demands: grand sinister heroic
    necessitates: scholarly official legal
    wants: rustic celtic

- plain: required
  after: is | are | it's | not | isn't | no
  before: <edge> | for
  in: statement
  say:
    needed: casual childlike gentle broken
    necessary: formal scholarly
    called for: folksy british
    requisite: victorian legal
    needful: archaic scriptural rustic
    a must: sporty excited corporate

- plain: allow
  after: not | doesn't | don't
  before: pets | dogs | smoking | children | guests | that
  say:
    permit: formal official legal technical
    countenance: victorian grand

- plain: match | meet | fit
  after: that | which
  before: your
  in: statement
  say:
    suit: british gentle luxury
    satisfy: technical legal scholarly
    answer to: victorian archaic
    line up with: casual corporate
    square with: nautical folksy gruff
    accord with: formal scriptural

- plain: matching your
  before: criteria | search | request | needs | preferences
  say:
    suiting your: gentle luxury
    satisfying your: technical legal scholarly
    answering to your: victorian archaic
    in line with your: corporate british
    squaring with your: nautical folksy
    in keeping with your: formal
    fitting your: casual

- plain: search
  after: i | to | me
  before: in | <edge>
  say:
    look: casual childlike terse broken
    hunt: folksy gruff heroic
    scout: sporty nautical
    run the search: technical corporate
    have a look: british celtic

- plain: look in
  after: i | to | me
  in: question
  say:
    search in: formal technical official
    hunt in: folksy gruff heroic
    scout around in: sporty casual
    have a look in: british celtic
    cast about in: nautical victorian

- plain: look it up
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | me | and
  say:
    seek it out: archaic mystic heroic
    dig it up: gruff slang
    research it: scholarly corporate
    run a lookup: technical
    ferret it out: whimsical wry british

- plain: take a look | have a look
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | and | <edge> | you
  before: <edge> | at
  say:
    take a gander: folksy
    have a peek: whimsical childlike gentle
    have a wee look: celtic +wee
    take a peek: casual hesitant
    have a butcher's: british +mate

- plain: review
  after: please | to | you | can | i'll | will | and
  before: the | your | these | this
  say:
    look over: casual folksy gentle
    examine: scholarly formal legal
    peruse: victorian luxury wry
    inspect: technical official nautical
    run through: corporate sporty
    cast an eye over: british
    go over: gruff rustic

- plain: verify
  after: please | to | you | can | i'll | will | and | couldn't | can't
  before: the | your | that | these | this | it
  say:
    confirm: formal corporate
    validate: technical

- plain: i lost track of
  in: statement
  say:
    I lost the thread of: british victorian scholarly
    I clean lost track of: folksy rustic
    I quite lost sight of: formal gentle
    I spaced on: slang

- plain: sign in | log in
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | you | can't | cannot | and | <edge> | then
  before: <edge> | again | with | and | to
  say:
    authenticate: technical
    get signed in: folksy gentle

- plain: join
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | you
  before: us | me | them
  in: question
  say:
    come along with: folksy childlike gentle
    accompany: formal victorian
    link up with: slang sporty
    keep company with: archaic rustic

- plain: attend
  after: to | you | will | can
  before: the | a | this
  say:
    go to: casual childlike broken terse
    be present at: formal official legal
    turn up to: british
    show up for: slang sporty gruff

- plain: call <fact>
  after: can | to | should | could
  before: <edge> | at | on | for | to | or
  say:
    ring <fact>: british rustic celtic
    telephone <fact>: victorian formal
    phone <fact>: terse british
    give <fact> a ring: british gentle
    give <fact> a buzz: casual whimsical
    place a call to <fact>: official technical legal
    hit up <fact>: slang

- plain: be reached
  after: can
  before: at | on | by
  say:
    be contacted: official legal technical corporate
    be got hold of: british rustic

- plain: waiting
  after: is | are | be | it's
  before: at | in | outside | by
  in: statement
  say:
    standing by: technical nautical terse sporty
    ready and waiting: excited folksy

- plain: wait
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | you | and
  before: until | here | there
  say:
    hold on: folksy gentle
    sit tight: gruff sporty
    tarry: archaic scriptural
    bide: celtic heroic rustic
    stand by: technical nautical official
    hang tight: slang

# Seeing, hearing, saying and knowing

- plain: watch
  after: to | and | could | can | i | you
  before: <fact> | movies | films | sports | a | tv
  say:
    view: formal technical official luxury
    take in: folksy victorian
    catch: casual slang sporty
    sit down to: british rustic gentle

- plain: watching
  after: enjoy | love | like | consider | you | you're | be | from
  before: <fact> | movies | films | sports | tv
  say:
    viewing: formal technical official luxury
    taking in: folksy victorian
    catching: casual slang sporty

- plain: seen
  after: you | ever | never
  before: <fact> | it | that | one | the | this
  say:
    laid eyes on: folksy nautical gruff
    beheld: archaic scriptural grand heroic
    set eyes on: british rustic victorian
    viewed: formal technical

- plain: last see
  after: you
  in: question
  say:
    last lay eyes on: folksy nautical gruff
    last behold: archaic scriptural grand
    last set eyes on: british rustic victorian
    last observe: technical scholarly official
    last spot: casual sporty whimsical

- plain: listen to
  after: to | i | you | and | can | could | <edge>
  before: music | <fact> | it | the | some | a | songs | that | this
  say:
    hearken to: archaic scriptural heroic
    lend an ear to: victorian folksy whimsical grand
    have a listen to: british celtic casual
    give ear to: scriptural mystic

- plain: hear
  after: to
  before: <fact> | a | another | some | the | more
  in: question
  say:
    listen to: childlike gentle

- plain: heard from
  after: you | haven't | not
  say:
    had word from: victorian nautical heroic rustic
    had tidings from: archaic scriptural grand
    heard back from: casual corporate
    received word from: formal official
    heard a peep from: folksy whimsical

- plain: say
  after: message | screen | label | sign | it | error | email
  before: <edge>
  in: question
  say:
    read: victorian terse british
    report: technical broadcast
    have to say: wry folksy whimsical

- plain: says
  after: message | screen | label | sign | it | error | email | note
  before: <fact> | that | the | you | your
  say:
    states: official legal formal
    reports: technical broadcast
    declares: grand archaic scriptural
    indicates: scholarly corporate

- plain: shows
  after: statement | calendar | account | record | screen | receipt | history | map | tracker
  before: <fact> | a | an | no | the
  say:
    displays: technical
    indicates: formal scholarly official
    reveals: mystic grand sinister broadcast
    has down: rustic british

- plain: tell you
  after: can | can't | cannot | to | could | will | i'll
  before: the | what | that | how | when | where | why | which | if | whether
  say:
    let you know: casual gentle corporate
    reveal to you: mystic grand sinister
    disclose to you: legal official
    impart to you: victorian archaic scholarly

- plain: told you
  after: i | we
  before: <subject> | that | the | it's
  say:
    informed you: formal official victorian
    let you know: casual gentle
    advised you: legal corporate
    said to you: childlike celtic
    said unto you: scriptural archaic

- plain: describe
  after: you | please | to
  before: the | what | your | how
  say:
    outline: corporate
    give an account of: victorian legal
    spell out: gruff casual
    characterize: scholarly technical
    lay out: folksy

- plain: talk to
  after: please | should | <edge> | could
  before: your | a | an | someone
  in: statement
  say:
    speak with: formal luxury
    have a word with: british rustic celtic
    consult: official scholarly victorian legal
    take counsel with: archaic scriptural heroic
    check in with: corporate sporty gentle
    confer with: victorian grand
    have a chat with: casual
    parley with: nautical

- plain: give you
  after: can | can't | cannot | to | could | will | i'll | they
  before: a | an | the | <fact> | that | any | some | more
  say:
    provide you with: formal official corporate
    furnish you with: victorian legal
    grant you: grand heroic scriptural sinister
    supply you with: technical
    let you have: british rustic gentle
    offer you: luxury

- plain: give out
  after: can't | cannot | not | don't | never
  say:
    disclose: legal official formal
    divulge: victorian sinister wry
    hand out: casual folksy
    release: technical corporate
    reveal: mystic grand

- plain: gives you
  before: a | an | the | <fact> | more
  say:
    provides you with: formal official corporate
    affords you: victorian luxury scholarly
    grants you: grand heroic scriptural legal
    gets you: casual gruff slang
    bestows on you: archaic mystic
    nets you: sporty nautical

- plain: gave you
  after: i | we | they
  say:
    furnished you with: victorian legal
    handed you: casual folksy gruff
    supplied you with: technical official formal
    passed you: british sporty

- plain: know
  after: to
  before: the | what | when | where | which | how | if | whether
  say:
    find out: casual childlike
    learn: victorian heroic mystic
    ascertain: official legal scholarly
    ken: celtic +ken

- plain: know
  after: don't | not | didn't
  before: why | what | how | where | when | who | if | whether
  in: statement
  say:
    rightly know: folksy rustic
    ken: celtic +ken
    quite know: british hesitant gentle

- plain: i know of
  in: statement
  at: start
  say:
    I am aware of: formal official
    I have knowledge of: legal archaic technical
    I am acquainted with: victorian scholarly
    I do know of: celtic gentle british

- plain: learn
  after: to | can | you | could | and
  before: more | about | something
  say:
    find out: casual childlike british
    discover: luxury mystic excited
    come to know: archaic scriptural gentle

- plain: learn from
  after: and | can | to | we | you | <edge>
  before: your | mistakes | them | it | the
  say:
    take a lesson from: folksy rustic victorian
    draw lessons from: scholarly formal broadcast
    grow wise from: mystic archaic scriptural
    take learnings from: corporate
    profit by: victorian

- plain: read
  after: to | i | you
  before: books | novels | poetry | history | mysteries | fiction
  say:
    peruse: victorian formal wry
    pore over: scholarly mystic
    curl up with: gentle
    dip into: british luxury
    dig into: casual folksy

- plain: mean
  after: you
  before: <fact> | the | a | an
  in: question
  say:
    mean to say: formal gentle british hesitant

- plain: i bet
  at: start
  in: statement
  before: it | it's | that | they | they're | you | you'll | you're | he | she | your | the
  say:
    I'll wager: victorian nautical archaic
    I reckon: folksy rustic
    I'll warrant: archaic rustic heroic
    I imagine: formal gentle luxury
    I'd say: celtic
    my money says: gruff sporty
    I surmise: scholarly
    I just bet: childlike excited
    I suspect: sinister wry

- plain: imagine
  after: can't | cannot | can | only | even
  before: how | what
  say:
    picture: casual folksy childlike
    fathom: nautical grand mystic
    envisage: formal british scholarly

- plain: forgot to
  after: i | we | you | completely
  before: <verb>
  say:
    neglected to: formal victorian official
    omitted to: legal scholarly british
    clean forgot to: folksy rustic nautical
    didn't remember to: childlike gentle
    quite forgot to: victorian whimsical hesitant

- plain: i forgot
  at: clause
  in: statement
  say:
    it slipped my mind: british gentle formal
    I clean forgot: folksy rustic nautical
    it escaped my memory: victorian scholarly
    I blanked: slang sporty
    it went right out of my head: celtic hesitant whimsical
    my memory failed me: grand archaic heroic
    forgot: terse broken gruff

- plain: remember to
  after: you
  in: question
  before: <verb>
  say:
    think to: british rustic celtic folksy
    take care to: formal victorian archaic
    make sure to: casual sporty

- plain: expect
  at: start
  in: statement
  before: rain | sunshine | snow | showers | clouds | delays | fog | wind | sun | a | some | light | heavy
  say:
    anticipate: formal technical corporate
    be ready for: sporty gentle childlike
    we're looking at: broadcast
    reckon on: rustic british

- plain: expecting
  after: you | wasn't | i'm | not | were
  before: that | a | an | it | any | <det>
  say:
    anticipating: formal technical corporate
    reckoning on: rustic nautical british

- plain: consider
  after: you | could | should | might | please | <edge>
  before: <ing> | a | an | the
  say:
    think about: casual childlike gentle
    contemplate: victorian scholarly mystic
    give thought to: formal archaic
    mull over: folksy wry
    have a think about: british celtic
    ponder: whimsical grand scriptural
    look at: corporate

- plain: thinking about | thinking of
  after: i'm | you're | was | been
  before: <ing> | <det>
  say:
    contemplating: victorian scholarly formal
    pondering: whimsical mystic grand
    mulling over: folksy wry british
    considering: official corporate
    chewing over: gruff rustic

- plain: i wonder
  at: start
  before: if | whether | what | why | how | who | where
  say:
    I ask myself: victorian scholarly
    I do wonder: british gentle celtic
    I can't help wondering: hesitant
    I get to wondering: folksy
    one wonders: wry luxury
    I'm curious: casual

- plain: believe
  after: i
  before: everyone | people | so | it's
  in: statement
  say:
    reckon: folksy british rustic
    do believe: victorian gentle
    figure: casual gruff

- plain: recommend
  after: can | to | also | you | would
  before: a | an | the | <fact>
  say:
    suggest: gentle hesitant
    commend: victorian archaic scriptural
    put forward: british corporate
    propose: formal scholarly luxury

# Liking, wishing and preferring

- plain: like to
  after: i | we | they
  before: <verb>
  in: statement
  say:
    do like to: british gentle celtic
    sure like to: folksy
    delight to: archaic scriptural grand
    rather like to: victorian wry
    think it fun to: whimsical childlike

- plain: like
  after: really | also | still | always
  before: it | them | that | <det> | <ing>
  in: statement
  say:
    enjoy: formal gentle luxury
    dig: slang
    go for: casual gruff
    take pleasure in: victorian scriptural
    delight in: archaic grand mystic
    relish: sinister wry

- plain: like
  after: don't | not | didn't
  before: it | them | that | <det> | <ing>
  say:
    care for: victorian folksy formal gentle
    fancy: british celtic
    go for: casual gruff
    relish: wry sinister grand
    vibe with: slang
    take to: folksy rustic

- plain: you like
  after: if | whenever | whatever | wherever | as
  before: <edge>
  say:
    you please: victorian archaic formal
    you fancy: british whimsical celtic
    you wish: luxury grand mystic
    you want: casual childlike gruff
    you see fit: legal folksy official

- plain: you would like
  after: if | whenever | whatever
  before: <edge>
  say:
    you please: victorian archaic
    you fancy: british whimsical celtic
    you wish: luxury formal mystic
    you want: casual childlike gruff
    you so desire: grand sinister
    you see fit: legal folksy official

- plain: you would like to | you want to | you wish to
  after: so | that | confirm | confirming
  before: <verb>
  in: statement
  say:
    you wish to: formal luxury official
    you're looking to: casual corporate
    you aim to: folksy
    you've a mind to: rustic nautical archaic
    you desire to: grand scriptural victorian sinister
    you're wanting to: celtic
    you wanna: slang +wanna

- plain: wish to
  after: you
  before: <verb>
  say:
    want to: casual childlike terse gruff
    care to: victorian british luxury
    desire to: grand scriptural sinister
    have a mind to: rustic nautical archaic folksy
    wanna: slang +wanna

- plain: looking to
  after: you | you're
  before: <verb>
  say:
    hoping to: gentle hesitant
    aiming to: folksy sporty
    seeking to: formal legal mystic
    wanting to: celtic childlike
    minded to: victorian archaic rustic
    out to: gruff

- plain: interested in
  after: you | you're | be | are
  before: <ing>
  say:
    keen on: british celtic sporty
    up for: casual slang
    inclined toward: victorian scholarly
    drawn to: mystic luxury gentle
    desirous of: archaic legal

- plain: interest you
  after: that | this | it | <fact> | them | these
  in: question
  say:
    appeal to you: formal luxury gentle
    take your fancy: british whimsical victorian
    strike your fancy: folksy
    tempt you: sinister luxury
    grab you: casual slang gruff
    pique your interest: scholarly wry
    call to you: mystic

- plain: suit you
  after: would | may | might | will | should
  before: <edge>
  in: statement
  say:
    work for you: casual corporate
    do you nicely: british rustic celtic
    serve you: archaic heroic scriptural
    be to your liking: formal luxury victorian
    suit you fine: folksy
    meet your requirements: official technical legal
    answer your purpose: victorian nautical

- plain: prefer
  after: you | would | i | often | slightly | people
  before: a | an | the | <fact> | that | this | one | it | cats | dogs | tea | coffee
  say:
    favor: formal folksy heroic
    favour: british victorian luxury
    lean toward: casual hesitant gentle
    incline to: archaic scholarly

- plain: i would choose | i would pick | i would go with
  at: start
  in: statement
  say:
    I'd go for: casual british sporty
    I'd plump for: british whimsical
    I should choose: victorian
    I would opt for: formal corporate scholarly
    I'd take: gruff terse folksy
    my choice would be: luxury broadcast
    my choice would fall on: archaic grand mystic
    I would select: technical official
    I'd have to go with: hesitant slang

- plain: pick
  after: to | can | you | please | me | i
  before: one | a | an | any | another | which
  say:
    choose: formal gentle heroic
    select: technical official luxury
    go for: casual british
    settle on: folksy victorian
    opt for: corporate
    plump for: whimsical british
    pick out: childlike rustic

- plain: love to
  after: i | we
  before: <verb>
  in: statement
  say:
    do love to: british gentle celtic
    sure do love to: folksy
    dearly love to: victorian rustic
    delight to: archaic scriptural grand
    just love to: excited childlike whimsical

- plain: love
  after: really | also | always | just
  before: <det> | <ing> | it | them
  in: statement
  say:
    adore: luxury excited whimsical victorian
    delight in: archaic grand mystic
    relish: sinister wry
    cherish: gentle scriptural

- plain: loved
  after: i | we | they
  before: it | the | that | every | <ing>
  in: statement
  say:
    adored: luxury excited whimsical victorian
    delighted in: archaic grand mystic
    relished: sinister wry
    sure loved: folksy
    dearly loved: rustic gentle

- plain: you will love
  in: statement
  before: it | the | this | that | them | <fact>
  say:
    you'll adore: luxury whimsical victorian
    you're going to love: excited sporty casual
    you will delight in: archaic grand mystic
    you'll be mighty taken with: folksy
    you'll be mad about: british celtic
    you will relish: sinister wry
    you're gonna love: slang +gonna

- plain: enjoy it
  after: you | you'll | will
  before: <edge>
  in: statement
  say:
    take pleasure in it: victorian formal scriptural
    delight in it: archaic grand mystic
    get a kick out of it: folksy casual gruff
    relish it: sinister wry
    like it: childlike broken terse

- plain: enjoy
  after: to | really | also | always | people | they | still
  before: <det> | <ing>
  say:
    relish: wry sinister victorian
    savor: luxury gentle
    delight in: archaic grand mystic
    take pleasure in: formal scriptural
    get a kick out of: folksy casual gruff

- plain: enjoyed
  after: you
  before: it | the | your
  say:
    liked: childlike casual terse
    took pleasure in: victorian formal scriptural
    relished: wry sinister
    delighted in: archaic grand mystic
    got a kick out of: folksy gruff

- plain: cannot stand
  after: i
  before: it | them | the | <ing>
  say:
    cannot abide: victorian folksy rustic archaic
    can't bear: british gentle
    can't stomach: gruff nautical
    cannot tolerate: formal technical official
    can't be doing with: british celtic
    cannot endure: grand heroic scriptural

- plain: looking forward to
  after: i'm | am | we're | are | you | you're
  before: it | <det> | <ing>
  say:
    eagerly awaiting: formal victorian grand
    keenly anticipating: scholarly british luxury
    counting down to: excited broadcast
    psyched about: slang sporty

- plain: i miss
  at: start
  before: <det> | it | them | <ing>
  in: statement
  say:
    I do miss: british gentle celtic
    I sure miss: folksy
    I pine for: victorian archaic whimsical
    I long for: mystic grand heroic

- plain: i wish
  at: start
  before: it | they | we | there | that | the
  in: statement
  say:
    if only: mystic grand wry hesitant
    I do wish: victorian british gentle
    I sure wish: folksy
    how I wish: grand whimsical
    wish: terse casual gruff

- plain: you deserve
  before: a | an | some | it | better | this
  in: statement
  say:
    you merit: formal scholarly victorian
    you richly deserve: victorian grand luxury
    you sure deserve: folksy
    you well deserve: archaic celtic rustic
    you totally deserve: slang excited

- plain: have in mind
  after: you
  in: question
  say:
    envisage: formal british scholarly
    have your eye on: casual gruff nautical
    have in view: victorian
    picture: gentle childlike

# Feeling, looking and sounding

- plain: i feel
  at: start
  in: statement
  before: calm | good | great | happy | fine | relaxed | rested | cheerful | sad | bad | sorry | tired | lucky | proud
  say:
    I'm feeling: casual gentle sporty
    I do feel: british celtic
    feeling: terse slang broken
    I sure feel: folksy

- plain: feel better
  after: you | you'll | will | to | should | might
  before: <edge> | soon | after | tomorrow
  say:
    perk up: casual folksy whimsical
    feel brighter: british gentle
    bounce back: sporty

- plain: do not feel bad
  before: <edge> | about
  in: statement
  say:
    don't beat yourself up: casual sporty slang
    do not reproach yourself: victorian formal
    don't be hard on yourself: gentle celtic
    don't go feeling bad: folksy rustic
    be not downcast: archaic scriptural heroic
    no feel bad: broken

- plain: feels good
  before: <edge> | to
  in: statement
  say:
    feels mighty good: folksy
    does the heart good: victorian rustic gentle celtic
    is gratifying: formal scholarly
    feels nice: childlike
    gladdens the heart: archaic scriptural heroic
    hits right: slang
    warms the soul: mystic

- plain: makes me happy
  in: statement
  say:
    gladdens me: archaic heroic scriptural
    pleases me: formal victorian sinister
    tickles me: folksy whimsical
    gives me joy: mystic gentle
    does my heart good: rustic celtic
    makes me glad: childlike british
    delights me: grand luxury

- plain: makes a difference | makes a big difference | makes a real difference
  in: statement
  say:
    really counts: casual sporty
    moves the needle: corporate
    has a marked effect: scholarly formal technical
    makes a heap of difference: folksy
    is of real consequence: victorian grand
    matters: terse gruff heroic

- plain: make sure
  after: to | i'll | will | let's | me | just
  before: i | we | this | all
  say:
    ensure: formal official technical corporate
    make certain: victorian british
    be sure: gentle childlike

- plain: looks
  after: it | that | this | everything | all | <fact> | order
  before: correct | right | cloudy | wrong | incorrect | fine | okay
  say:
    appears: formal technical scholarly official
    seems: gentle hesitant victorian
    looks to be: folksy rustic nautical

- plain: look
  after: this | that | everything | order | it | all | <fact> | these | details
  before: correct | right | good | okay | ok | alright | accurate
  in: question
  say:
    appear: formal technical scholarly official
    seem: gentle hesitant victorian
    look to be: folksy rustic nautical

- plain: you look
  at: start
  in: statement
  before: great | good | wonderful | nice | tired | happy | lovely | amazing | beautiful
  say:
    you're looking: british casual sporty celtic
    you do look: victorian gentle
    you sure look: folksy
    looking: slang terse

- plain: sounds like
  after: it | he | she | this
  before: a | an | you | you're | your | the | it
  in: statement
  say:
    seems like: casual hesitant
    sounds to me like: folksy gruff celtic
    sounds rather like: british victorian wry
    sounds an awful lot like: whimsical childlike
    sure sounds like: folksy
    kind of sounds like: hesitant slang

- plain: sounds
  after: that | it | this | he | she | dog
  before: exhausting | delicious | lovely | stressful | funny | exciting | amazing | relaxing | frustrating | awful | painful | scary | wonderful | interesting | nice
  in: statement
  say:
    does sound: british gentle victorian celtic
    sure sounds: folksy
    strikes me as: formal scholarly wry
    seems: hesitant terse
    comes across as: corporate
    sounds downright: folksy rustic

- plain: sound
  after: <fact> | that | this | it
  before: good | okay | ok | alright | correct | right
  in: question
  say:
    seem: formal gentle hesitant
    appear: technical official

- plain: sounds good
  after: <fact> | plan
  in: statement
  before: <edge>
  say:
    sounds grand: celtic rustic
    sounds just fine: folksy gentle
    sounds most agreeable: victorian formal luxury
    sounds solid: slang sporty gruff
    sounds lovely: british

- plain: seems
  after: it | that | this | everything | he | she
  before: strange | fine | fair | right | good | odd | wrong | unlikely | likely
  in: statement
  say:
    appears: formal technical scholarly official
    strikes me as: victorian wry british
    looks: casual gruff
    does seem: gentle celtic hesitant
    seems to me: folksy rustic

- plain: tastes
  before: better | best | good | great | delicious
  in: statement
  not_after: your | my | their | always | often | usually | never
  say:
    does taste: british gentle celtic
    sure tastes: folksy

- plain: hurt
  after: must
  before: <edge>
  in: statement
  say:
    smart: victorian rustic folksy
    sting: casual sporty gruff
    be painful: formal scholarly
    be sore: celtic british

- plain: is a good idea
  in: statement
  before: <edge> | if | when | because | before
  not_after: that
  say:
    is wise: heroic mystic scriptural terse
    is advisable: official formal legal technical
    is sensible: british rustic
    is a smart move: sporty casual slang
    is prudent: victorian scholarly
    makes good sense: folksy gentle
    is no bad thing: wry celtic british
    is good practice: corporate

- plain: it is a good idea to
  in: statement
  before: <verb>
  say:
    it is wise to: heroic mystic scriptural
    it is advisable to: official formal legal technical
    it's sensible to: british rustic
    it's a smart move to: sporty casual slang
    it is prudent to: victorian scholarly
    it pays to: folksy gruff
    it's no bad thing to: wry celtic
    it's good practice to: corporate
    it's good to: childlike gentle broken

- plain: worth
  after: is | it's | are
  before: <ing> | a
  in: statement
  say:
    well worth: british victorian broadcast
    sure worth: folksy
    totally worth: slang excited

- plain: matters
  after: what | kindness | practice | it | that | really
  before: <edge> | most | is | too
  in: statement
  say:
    counts: casual sporty gruff folksy
    is of consequence: formal grand
    carries weight: legal scholarly heroic
    is important: childlike official

- plain: matter
  after: doesn't | not | don't | won't
  before: <edge> | much | if | what | how | which
  say:
    make any odds: british rustic celtic
    make a difference: casual

- plain: means a lot
  before: <edge> | to
  in: statement
  say:
    means a great deal: formal victorian british
    means a heap: folksy
    means much: archaic heroic scriptural
    means the world: excited gentle
    counts for a lot: gruff sporty
    means lots and lots: childlike whimsical

- plain: goes well | goes smoothly
  before: <edge> | today | tomorrow
  in: statement
  say:
    goes swimmingly: british victorian whimsical
    goes off without a hitch: folksy broadcast
    proceeds smoothly: formal official technical
    goes grand: celtic rustic
    pans out: casual gruff
    is plain sailing: nautical
    goes nicely: gentle childlike

- plain: went well | went fine | went smoothly
  before: <edge> | today
  in: statement
  say:
    went swimmingly: british victorian whimsical
    went off without a hitch: folksy broadcast
    proceeded smoothly: formal official technical
    went grand: celtic rustic
    was plain sailing: nautical
    went nicely: gentle childlike

- plain: going well | going fine
  after: is | are | it's
  before: <edge> | today | so
  say:
    going swimmingly: british victorian whimsical
    coming along fine: folksy
    proceeding smoothly: formal official technical
    going grand: celtic rustic
    on track: corporate sporty
    on an even keel: nautical
    going nicely: gentle childlike

- plain: doing well
  after: you're | are
  before: <edge>
  in: statement
  say:
    doing splendidly: victorian british
    doing just fine: folksy gentle
    doing grand: celtic rustic
    faring well: archaic heroic
    doing so good: childlike

- plain: you will do fine | you will do great | you will do well
  in: statement
  before: <edge>
  say:
    you'll do splendidly: victorian british
    you'll do just fine: folksy gentle
    you'll be grand: celtic rustic
    you shall fare well: archaic heroic scriptural
    you'll crush it: slang sporty excited
    you will acquit yourself well: formal grand

- plain: happen
  after: days | accidents | things | mistakes
  before: <edge>
  in: statement
  say:
    do happen: british gentle celtic
    will happen: victorian rustic folksy
    occur: technical scholarly official
    befall: archaic heroic
    come to pass: scriptural mystic
    crop up: casual wry

- plain: happens
  after: what
  before: when | if | next | after
  say:
    occurs: technical scholarly official
    comes to pass: scriptural mystic archaic
    transpires: victorian formal wry
    goes on: casual childlike
    goes down: slang

- plain: happened
  after: it | that | this | really
  before: <edge> | again | because | when
  in: statement
  say:
    occurred: technical scholarly official
    transpired: victorian formal wry

- plain: won
  after: <fact> | you | you've | we | i | team | they
  before: a | second | first
  say:
    carried off: victorian british
    clinched: sporty broadcast
    bagged: british slang
    secured: formal corporate official
    claimed: heroic grand
    landed: casual nautical
    scooped: excited whimsical

# Helping, trying and everyday advice

- plain: can help | may help | might help
  before: <edge>
  in: statement
  not_after: i | we | they | who | he | she | you | someone | <fact>
  say:
    may be of use: victorian formal
    could do the trick: casual british

- plain: should help
  before: <edge>
  in: statement
  not_after: i | we | they | you
  say:
    ought to help: folksy british
    should do some good: rustic gruff
    should be of use: victorian formal
    should prove beneficial: scholarly official technical
    should be a help: celtic gentle

- plain: will not help
  before: <edge>
  in: statement
  not_after: i | we | they | he | she
  say:
    won't do any good: folksy gruff casual
    will be of no use: formal victorian
    will avail nothing: archaic scriptural heroic grand
    won't do a bit of good: british rustic
    will not be effective: technical official
    won't get you anywhere: sporty wry
    is no help: broken childlike

- plain: helps
  after: sometimes | usually | also | water | sleep | music | exercise | time
  before: <edge>
  in: statement
  say:
    does some good: folksy rustic gruff
    is of use: victorian formal
    is a help: celtic gentle british

- plain: helping
  after: love | like | enjoy
  before: people | you | others
  say:
    assisting: formal official technical
    lending a hand to: folksy nautical rustic
    being of service to: luxury victorian
    aiding: heroic archaic scriptural
    supporting: corporate gentle

- plain: assist
  after: i | to | can
  before: with
  say:
    help: casual terse childlike gruff
    lend a hand: folksy nautical rustic
    be of service: luxury victorian formal
    give aid: heroic archaic scriptural
    help out: slang sporty
    give a hand: british celtic

- plain: assist you
  after: i | to | can
  before: <edge> | with | today | further
  say:
    help you: casual terse childlike gruff
    lend you a hand: folksy nautical rustic
    be of service to you: luxury victorian formal
    aid you: heroic archaic scriptural
    help you out: slang sporty
    give you a hand: british celtic

- plain: need help | need assistance | need any help | need any assistance
  after: you
  before: with | <edge>
  say:
    need a hand: casual british folksy nautical
    require assistance: formal official technical
    have need of aid: archaic heroic scriptural
    stand in need of help: victorian grand
    want a hand: rustic celtic gruff
    need support: corporate sporty

- plain: try
  after: can | could | should | to
  before: a | an | another | <fact> | something
  say:
    try out: casual sporty childlike

- plain: try
  after: i'll | we'll
  before: <edge>
  in: statement
  say:
    have a go: british celtic
    give it a shot: casual sporty slang
    give it a whirl: folksy whimsical
    make the attempt: formal victorian heroic
    take a crack at it: gruff
    attempt it: technical official

- plain: tried
  after: i | i've | we
  before: <edge>
  in: statement
  say:
    made the attempt: formal victorian heroic
    had a go: british celtic
    made an effort: gentle
    attempted it: technical official
    had a crack at it: gruff folksy

- plain: keep going
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | <edge> | and | just | so
  before: <edge> | until | and
  say:
    press on: victorian heroic british
    carry on: british nautical
    proceed: official technical
    forge ahead: grand corporate

- plain: keep
  after: and | <edge> | just | to | please | should
  before: asking | stirring | practicing | reading | checking | looking | moving | working
  say:
    go on: british childlike rustic
    carry on: british celtic nautical
    keep on: folksy casual sporty
    continue: formal official technical

- plain: keeps
  after: it
  before: <ing>
  in: statement
  say:
    keeps on: folksy childlike casual
    goes on: british rustic
    persists in: scholarly victorian wry
    carries on: celtic nautical

- plain: stay calm | keep calm
  after: <edge> | and | to | please | just | should
  say:
    remain composed: formal victorian luxury
    keep your cool: casual sporty slang
    keep your head: british gruff heroic
    remain calm: official technical broadcast

- plain: stay safe
  after: <edge> | and | please
  before: <edge> | out
  say:
    keep safe: british gentle
    mind yourself: celtic rustic
    keep out of harm's way: victorian folksy
    be safe: terse childlike broken
    keep from harm: archaic scriptural heroic

- plain: stay warm
  after: <edge> | and | please | to
  before: <edge>
  say:
    keep warm: british rustic
    keep cozy: gentle childlike
    keep the cold out: celtic nautical folksy
    keep toasty: whimsical casual
    keep off the chill: victorian archaic

- plain: be patient
  after: <edge> | and | please | to | just
  before: <edge> | with
  say:
    have patience: scriptural victorian heroic mystic
    exercise patience: formal official scholarly
    keep your patience: celtic rustic

- plain: do not be nervous | do not be afraid | do not be scared
  before: <edge>
  in: statement
  say:
    fear not: archaic scriptural heroic grand
    have no fear: victorian mystic sinister
    don't you fret: folksy rustic gentle
    no need for nerves: british sporty
    don't be frightened: childlike gentle
    no fear: broken terse
    don't sweat it: slang casual

- plain: do not be upset | do not be sad
  before: <edge>
  in: statement
  say:
    do not distress yourself: victorian formal
    be not troubled: scriptural archaic mystic
    don't take on so: rustic
    don't be down: casual sporty
    don't take it to heart: gentle celtic
    don't be glum: whimsical british
    no be sad: broken

- plain: do not stress
  before: <edge> | about
  in: statement
  say:
    don't fret: folksy rustic gentle
    do not trouble yourself: victorian formal
    be not anxious: scriptural archaic
    don't get in a flap: british whimsical
    don't get worked up: gruff casual

- plain: trust yourself
  after: so | and | <edge> | just | to
  before: <edge>
  say:
    have faith in yourself: scriptural gentle victorian
    back yourself: sporty british
    believe in yourself: excited childlike
    put your trust in yourself: archaic mystic heroic
    have confidence in yourself: formal corporate

- plain: work hard
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | you | and | <edge> | they
  not_before: to
  say:
    toil: archaic scriptural heroic
    put in the work: sporty corporate
    labor diligently: victorian formal
    graft: british rustic
    grind: slang
    buckle down: folksy gruff

- plain: worked hard
  after: you | you've | have | they | i
  say:
    toiled: archaic scriptural heroic
    put in the work: sporty corporate
    labored diligently: victorian formal
    grafted: british rustic
    put in the grind: slang
    worked mighty hard: folksy

- plain: practice
  after: <edge> | and | to | should | just
  before: daily | every | often | regularly
  in: statement
  say:
    drill: sporty terse nautical
    train: sporty heroic
    get your practice in: casual folksy

- plain: improve
  after: will | you'll
  before: <edge> | with | over | soon
  say:
    get better: casual childlike gentle broken
    level up: slang sporty
    make progress: formal corporate scholarly

- plain: get easier
  after: will | it'll | things
  before: <edge> | with | over
  say:
    grow easier: victorian mystic gentle
    become less difficult: formal scholarly technical
    come easier: folksy rustic celtic
    ease up: casual sporty
    grow lighter: scriptural archaic

- plain: avoid
  after: <edge> | to | should | and | please
  before: <ing> | <det> | caffeine | screens
  in: statement
  say:
    steer clear of: nautical folksy casual british
    shun: archaic scriptural heroic
    eschew: scholarly victorian wry
    stay away from: childlike gentle gruff
    give a wide berth to: nautical
    dodge: slang sporty

- plain: ignore
  after: <edge> | just | can | to | please | should
  before: them | it | that | the | this
  in: statement
  say:
    pay no mind to: folksy gentle
    disregard: official legal technical formal
    take no notice of: british rustic victorian
    pay no heed to: archaic heroic scriptural celtic
    never mind: whimsical british

- plain: focus on
  after: <edge> | to | just | and | should | can
  say:
    concentrate on: formal british scholarly
    zero in on: sporty casual
    attend to: victorian archaic
    lock in on: slang sporty
    home in on: technical nautical

- plain: rest
  after: to | and | should | just | can | <edge>
  before: <edge> | and
  say:
    take it easy: casual folksy
    have a rest: british childlike celtic
    rest up: sporty folksy
    recharge: corporate technical
    chill: slang

- plain: sleep
  after: to | can't | cannot | couldn't | you
  before: <edge> | at | well
  in: question
  say:
    slumber: grand archaic mystic whimsical
    kip: british +mate
    snooze: casual childlike

- plain: you slept
  before: <fact> | for
  in: statement
  say:
    you slumbered: grand archaic mystic whimsical
    you snoozed: casual childlike
    you were asleep: formal gentle
    you were out: gruff slang
    you kipped: british +mate

- plain: go to bed
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | and | <edge> | you | i | just
  say:
    hit the hay: folksy casual
    hit the sack: slang sporty
    get to bed: rustic celtic
    get tucked in: childlike gentle whimsical

- plain: going to bed
  before: at | early | earlier | <edge>
  in: statement
  say:
    turning in: nautical folksy british gruff
    retiring: victorian formal luxury
    hitting the hay: folksy casual
    hitting the sack: slang sporty
    getting to bed: rustic celtic
    getting tucked in: childlike gentle whimsical

- plain: wake up
  after: to | you | i | and
  before: <edge> | at | early
  say:
    rise: scriptural heroic victorian
    awaken: mystic grand luxury
    wake: terse british
    arise: archaic
    get up: casual childlike

- plain: eat
  after: to
  before: at | there
  say:
    dine: formal luxury victorian
    grab a bite: casual slang
    chow down: sporty folksy
    have a bite: british gentle celtic
    take a meal: official rustic

- plain: eat
  after: to | should | can | i | you | and
  before: more | a | some | something | vegetables | breakfast
  say:
    consume: technical scholarly official
    partake of: victorian archaic grand
    tuck into: british rustic
    munch: whimsical childlike
    have: gentle

- plain: drink
  after: and | to | should | <edge> | you | don't | not
  before: some | more | plenty | water | alcohol | coffee | tea | lots
  say:
    imbibe: victorian wry scholarly
    partake of: archaic grand formal
    consume: technical official
    take: luxury

- plain: cook
  after: to | i | you
  before: or | at | for
  say:
    do the cooking: british rustic folksy
    prepare a meal: formal official luxury
    rustle something up: british folksy whimsical
    whip something up: casual excited
    make food: broken childlike

- plain: serve
  after: they | we | not | don't | also
  before: <fact> | food | alcohol | breakfast | lunch | dinner | coffee
  say:
    offer: formal luxury
    do: british rustic
    provide: official technical corporate
    serve up: folksy excited casual

- plain: served
  after: is | are
  before: from | until | at | in | on
  in: statement
  say:
    dished up: folksy rustic british
    offered: luxury formal
    laid on: british celtic
    set forth: archaic scriptural heroic
    served up: casual excited

- plain: hang out
  after: to | and | i | we
  before: with | <edge> | at
  say:
    spend time: formal gentle
    keep company: victorian archaic rustic
    chill: slang
    knock about: british celtic
    socialize: scholarly corporate official
    pal around: folksy

- plain: spend time
  after: to | i | you | and
  before: with | in | outside | outdoors
  say:
    pass time: victorian archaic
    hang out: casual slang
    while away the time: whimsical wry mystic
    pass the hours: grand gentle

- plain: grow up
  after: children | kids | they
  before: so | too | fast | quickly
  say:
    shoot up: british rustic folksy
    mature: scholarly technical
    get big: childlike broken

- plain: live in
  after: to
  before: <det> | town | <fact>
  say:
    reside in: formal official legal luxury
    dwell in: archaic scriptural heroic mystic
    make a home in: gentle folksy
    be based in: corporate
    bide in: celtic

- plain: works at
  after: <fact> | he | she
  before: <fact> | the | a
  say:
    is employed at: official legal formal
    is based at: corporate british
    holds a post at: victorian
    has a job at: childlike casual

- plain: rain
  after: might | may | will | could | won't
  before: in | on | today | tomorrow | <edge> | later | tonight
  say:
    turn wet: british rustic celtic
    come on to rain: victorian nautical
    be rainy: childlike

- plain: attract
  after: to | they
  before: <det> | mates | insects | bees | birds
  say:
    draw: victorian heroic mystic
    lure: sinister whimsical
    draw in: casual folksy
    entice: luxury grand
    pull in: sporty slang

- plain: causes
  after: it | which | that | this
  before: <det>
  in: statement
  not_before: the
  say:
    brings about: formal british
    gives rise to: scholarly victorian
    produces: technical
    begets: scriptural archaic
    leads to: corporate broadcast
    brings on: folksy rustic

- plain: reduce | lower
  after: can | to | helps | help | may
  before: stress | anxiety | pain | the | your
  say:
    cut: terse gruff sporty broadcast
    lessen: victorian formal
    diminish: scholarly grand
    bring down: folksy british casual
    decrease: technical official

- plain: lift your mood | improve your mood
  after: can | and | to | will | may
  say:
    raise your spirits: victorian formal nautical
    cheer you up: casual childlike british
    perk you up: folksy whimsical
    gladden your heart: archaic scriptural heroic
    brighten your spirit: mystic gentle
    boost your morale: sporty corporate
    elevate your mood: scholarly technical luxury

- plain: nothing beats
  in: statement
  at: start
  say:
    you can't beat: british casual sporty
    nothing surpasses: formal victorian grand
    there's nothing like: folksy celtic gentle
    nothing tops: slang excited
    naught can outdo: archaic heroic
    nothing is better than: childlike broken
    nothing rivals: luxury

- plain: hard to beat
  after: is | are | it's | they're
  before: <edge>
  say:
    tough to top: casual sporty folksy
    not easily surpassed: formal victorian scholarly
    hard to better: british rustic celtic
    seldom bested: heroic archaic
    scarcely rivalled: luxury grand

- plain: rated <fact>
  after: is | it's | <edge> | and | are
  before: <edge> | stars | out | by | and
  in: statement
  say:
    scored at <fact>: technical sporty
    given <fact>: childlike terse british
    assessed at <fact>: official legal scholarly
    reckoned at <fact>: rustic nautical archaic folksy

- plain: called
  after: it's | one | restaurant | hotel | song | place | salon | movie | event
  before: <fact>
  in: statement
  say:
    named: formal terse heroic
    known as: scholarly broadcast mystic
    dubbed: wry whimsical

- plain: located
  after: <fact> | restaurant | hotel | one | <edge> | property | salon | apartment
  before: at | in | on | near
  say:
    situated: formal victorian british luxury
    sited: official technical
    sitting: folksy casual
    standing: heroic scriptural

- plain: directed by
  after: is | was | it's | <edge>
  before: <fact>
  say:
    helmed by: broadcast nautical
    the work of director: luxury formal
    made under the direction of: victorian official legal

- plain: left
  after: seats | rooms | days | tickets | tables | spots | attempts | minutes
  before: <edge> | in | on | at | for | to | this
  in: statement
  say:
    yet remaining: archaic scriptural

# Verbs with a pronoun object, and other narrow forms

- plain: book it | reserve it
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | me | and
  say:
    secure it: corporate luxury grand formal
    lock it in: sporty slang excited
    line it up: folksy casual
    get it booked: british gruff childlike
    put it on the books: nautical rustic
    enter the booking: official technical legal
    nab it: whimsical
    sort it out: british celtic
    nail it down: sporty corporate gruff

- plain: book one | reserve one
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | me | and
  before: <edge> | for
  say:
    secure one: corporate luxury grand formal
    lock one in: sporty slang excited
    line one up: folksy casual
    get one booked: british gruff childlike
    nab one: whimsical

- plain: booked it | reserved it
  after: i | i've | we | we've | have
  say:
    secured it: corporate luxury grand formal
    locked it in: sporty slang excited
    lined it up: folksy casual
    got it booked: british gruff childlike
    put it on the books: nautical rustic
    entered the booking: official technical legal

- plain: cancel it
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | me | and | can't | cannot
  say:
    call it off: casual folksy british sporty
    scrap it: gruff slang
    annul it: victorian archaic grand
    void it: legal technical
    scrub it: nautical terse
    do away with it: rustic sinister whimsical

- plain: buy it | purchase it
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | me | and
  in: question
  say:
    snap it up: excited british
    procure it: victorian official sinister
    acquire it: luxury technical formal
    make the purchase: corporate legal
    grab it: slang sporty

- plain: play it
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | i | me | and
  before: <edge> | now | on | for
  in: question
  say:
    put it on: casual british gentle
    start it playing: childlike folksy
    set it playing: victorian mystic rustic
    start playback: technical terse
    fire it up: sporty slang excited
    cue it up: broadcast corporate

- plain: confirmed
  after: is | are | it's | they're
  before: <edge> | for | and
  mood: good
  say:
    all set: casual folksy childlike
    good to go: slang sporty excited
    all sorted: british celtic
    a done deal: corporate gruff
    signed and sealed: whimsical grand rustic
    official: broadcast wry

- plain: booked | reserved
  after: is | are | it's | they're
  before: <edge>
  mood: good
  say:
    duly booked: legal victorian official
    safely booked: gentle british
    good and booked: folksy rustic
    in the bag: sporty slang
    on the books: gruff nautical
    all sorted: british celtic

- plain: arrives in
  before: <fact>
  not_after: he | she
  say:
    turns up in: british wry rustic
    shows up in: casual gruff slang
    makes its arrival in: grand victorian formal
    fetches up in: nautical

- plain: arriving in
  before: <fact>
  say:
    turning up in: british wry rustic
    showing up in: casual gruff slang
    fetching up in: nautical

- plain: pay <fact>
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | you | i
  before: to | for | per | more | extra | upfront
  say:
    remit <fact>: legal official victorian
    hand over <fact>: gruff casual rustic
    fork out <fact>: british
    part with <fact>: wry sinister
    render <fact>: scriptural archaic
    shell out <fact>: slang folksy

- plain: problem is fixed | issue is fixed | problem is solved | issue is resolved
  in: statement
  say:
    problem is put right: british gentle
    trouble is mended: rustic archaic celtic
    problem is sorted: british casual
    matter is remedied: formal legal victorian
    fault is rectified: official technical
    trouble is squared away: nautical folksy
    problem is all gone: childlike broken

- plain: is due
  before: on | by | <fact> | today | tomorrow
  after: it | application | report | essay | book | return | form
  in: statement
  say:
    falls due: victorian legal british formal
    comes due: folksy scriptural
    has to be in: casual gruff childlike

# Frames that move the time or the sum

- plain: it will arrive on <fact>
  at: sentence
  in: statement
  say:
    on <fact> it will arrive: grand heroic mystic
    on <fact> shall it come: archaic scriptural
    arriving <fact>: terse broadcast
    come <fact>, it'll be there: folksy rustic
    it's on <fact> it'll be arriving: celtic
    it come on <fact>: broken
    its arrival is set for <fact>: official formal technical

- plain: it will cost <fact> | it will cost you <fact> | that will cost <fact>
  at: sentence
  in: statement
  say:
    <fact> it'll cost you: rustic celtic nautical
    <fact> shall be the price: archaic scriptural grand
    the damage will be <fact>: wry british gruff
    you're looking at <fact>: casual sporty corporate
    the sum payable will be <fact>: legal official
    cost will be <fact>: terse technical

- plain: it will start at <fact> | it will begin at <fact>
  at: sentence
  in: statement
  say:
    at <fact> it will begin: grand heroic mystic
    at <fact> shall it begin: archaic scriptural
    start time will be <fact>: terse technical corporate
    come <fact>, it'll get going: folksy rustic
    it's at <fact> it'll be starting: celtic
    it start at <fact>: broken

- plain: the <np> leaves at <fact> | the <np> departs at <fact>
  at: sentence
  in: statement
  say:
    at <fact> the <np> departs: grand victorian mystic
    at <fact> goes forth the <np>: archaic scriptural heroic
    come <fact>, the <np> heads out: folksy
    it's at <fact> the <np> leaves: celtic
    <np> go at <fact>: broken
    off goes the <np> at <fact>: whimsical childlike british
    departure of the <np> is at <fact>: official technical

- plain: the <np> starts at <fact> | the <np> begins at <fact>
  at: sentence
  in: statement
  say:
    at <fact> begins the <np>: grand archaic mystic scriptural
    it's at <fact> the <np> starts: celtic
    the <np> has a <fact> start: sporty british broadcast

- plain: i like to
  at: start
  in: statement
  before: <verb>
  say:
    it pleases me to: victorian grand sinister
    it gladdens me to: archaic heroic mystic scriptural
    I find it agreeable to: formal scholarly
    it suits me to: gruff wry rustic
    I think it's fun to: childlike whimsical
    I do so like to: victorian whimsical
    me like to: broken

- plain: i love to
  at: start
  in: statement
  before: <verb>
  say:
    it is my delight to: victorian grand archaic
    it gives me great joy to: gentle mystic scriptural
    it does my heart good to: rustic celtic folksy
    I find it a great pleasure to: formal luxury scholarly
    how I love to: whimsical sinister grand
    me love to: broken

- plain: do you like
  at: start
  in: question
  before: <ing> | it | them
  say:
    do you enjoy: formal gentle luxury
    do you care for: victorian british
    are you into: slang casual sporty
    are you fond of: rustic celtic victorian
    are you partial to: folksy wry
    do you delight in: archaic grand mystic
    you like: broken gruff terse

- plain: do you like to
  at: start
  in: question
  before: <verb>
  say:
    does it please you to: victorian grand archaic sinister
    do you find it agreeable to: formal scholarly
    you like to: broken gruff terse casual
    is it your pleasure to: luxury heroic

- plain: where would you like to eat | where do you want to eat | where are you looking to eat
  at: start
  in: question
  say:
    where would you care to dine: formal luxury victorian
    where do you want to grab a bite: casual slang sporty
    where would you feast: heroic grand
    where do you fancy eating: british celtic
    whereabouts would you like to eat: folksy rustic

# Needing, having, getting and taking

- plain: need to
  after: you | i | we | they
  before: <verb>
  in: question
  say:
    have to: casual childlike gruff
    have need to: archaic scriptural

- plain: need to
  after: will | you'll | i'll | we'll | may | might | also | still | just
  before: <verb>
  in: statement
  say:
    have to: casual childlike gruff british

- plain: do not need
  before: a | an | the | any | your
  in: statement
  after: you | i | we | they
  say:
    have no need of: archaic victorian heroic scriptural
    do not require: formal official technical legal
    have no call for: folksy rustic

- plain: needs
  after: it | everyone | that | which | he | she
  before: repairs | rest | sleep | water | light | time | attention | work | cleaning
  say:
    requires: formal official technical
    wants: rustic victorian celtic
    has need of: archaic grand scriptural
    stands in need of: victorian legal
    calls for: folksy scholarly

- plain: you need
  after: what | whatever | everything | all | help
  before: <edge>
  say:
    you require: formal official technical luxury
    you have need of: archaic grand scriptural
    you're needing: celtic folksy
    you stand in need of: victorian

- plain: could use
  after: you
  before: a | some
  in: statement
  say:
    could do with: british rustic celtic
    would benefit from: formal scholarly corporate
    could stand: folksy
    would be the better for: victorian

- plain: have to
  after: you | i | we | they
  before: <verb>
  in: statement
  say:
    must: victorian heroic terse formal
    have got to: casual british sporty
    must needs: archaic
    gotta: slang +gotta

- plain: has to be
  before: <past>
  in: statement
  say:
    must be: victorian heroic terse formal
    has got to be: casual british sporty folksy
    must needs be: archaic scriptural
    is required to be: official legal technical

- plain: get you
  after: to | can | i'll | will | could
  before: a | an | another | some | <fact> | tickets
  say:
    obtain for you: official formal
    procure you: victorian sinister
    fix you up with: folksy rustic gruff
    sort you out with: british celtic
    hook you up with: slang sporty
    secure you: luxury corporate

- plain: just got back from
  after: i | we
  say:
    have just returned from: formal victorian official
    only just came back from: british rustic
    just rolled in from: folksy slang
    but lately returned from: archaic grand

- plain: getting worse
  before: <edge> | or
  say:
    worsening: formal scholarly broadcast
    deteriorating: technical official
    growing worse: victorian archaic mystic
    going downhill: casual folksy british gruff

- plain: getting better
  before: <edge> | or | at
  say:
    improving: formal scholarly technical
    growing better: victorian archaic mystic

- plain: getting late
  after: it's | is
  say:
    growing late: victorian archaic mystic gentle
    getting on: british rustic celtic
    getting on late: folksy

- plain: get there
  after: to | will | you | can
  before: <edge> | by | in | at | on
  say:
    arrive: formal official technical
    make it there: casual sporty folksy
    reach the place: victorian heroic
    come thither: archaic scriptural

- plain: take
  after: don't | not | only | we | longer
  before: cash | cards | checks | cheques | credit | personal | reservations | bookings
  say:
    accept: formal official legal technical
    do: british casual

- plain: took
  after: that | it
  before: courage | real | patience | effort | skill
  in: statement
  say:
    required: formal scholarly technical
    called for: british victorian folksy
    demanded: grand heroic
    sure took: folksy

- plain: take it easy
  in: statement
  before: <edge> | today | for
  say:
    go gently: gentle mystic celtic
    go easy: casual folksy
    take things slowly: british formal
    chill out: slang
    take your ease: archaic victorian scriptural

- plain: take a deep breath
  in: statement
  before: <edge> | and
  say:
    draw a deep breath: victorian heroic grand
    breathe deeply: gentle mystic luxury
    breathe in deep: folksy sporty
    inhale deeply: technical scholarly
    take a big breath: childlike
    fill your lungs: nautical gruff

- plain: made a mistake | made an error
  after: i | we | i've | we've
  in: statement
  say:
    erred: archaic scriptural grand scholarly
    slipped up: casual british sporty
    messed up: slang childlike
    blundered: victorian wry nautical
    goofed: folksy whimsical
    made a slip: rustic celtic gentle
    committed an error: official technical legal

- plain: making progress
  after: you're | are | i'm | we're
  say:
    making headway: nautical british victorian
    coming along: folksy gentle
    gaining ground: sporty heroic broadcast
    progressing: formal technical official
    getting somewhere: gruff casual wry
    moving the needle: corporate

- plain: makes it easier
  before: to | <edge>
  say:
    makes it simpler: gentle formal
    renders it easier: victorian scholarly
    makes it less of a chore: british folksy wry

- plain: makes me feel
  in: statement
  before: small | happy | good | better | sad | calm | old
  say:
    leaves me feeling: british gentle scholarly
    has me feeling: casual slang
    gets me feeling: folksy
    causes me to feel: formal technical victorian

- plain: let you go
  after: i'll | will
  before: <edge>
  say:
    let you be on your way: folksy victorian gentle
    let you get on: british rustic celtic
    leave you to it: casual gruff
    let you depart: archaic formal
    let you get going: sporty

# Small talk

- plain: i am looking forward to it | i look forward to it
  at: sentence
  in: statement
  say:
    I await it eagerly: victorian grand formal
    looking forward to it: terse casual corporate
    I'm right looking forward to it: rustic
    I sure am looking forward to it: folksy
    I await it with relish: sinister wry
    I'm psyched for it: slang sporty
    gladly I await it: archaic heroic

- plain: i can imagine
  at: clause
  in: statement
  say:
    I can well imagine: british victorian formal
    I can just picture it: folksy gentle whimsical
    I can believe it: gruff celtic
    well can I imagine it: archaic grand
    I bet: casual slang

- plain: i can tell
  at: clause
  in: statement
  say:
    it shows: casual british gruff
    so I perceive: victorian scholarly archaic
    that much is plain: grand heroic wry
    I sure can tell: folksy
    I can sense it: mystic sinister
    I can see that: gentle

- plain: i hope you enjoy it | i hope you like it
  at: clause
  in: statement
  say:
    may it please you: archaic grand scriptural
    I hope it is to your liking: formal luxury victorian
    hope you like it: casual terse gruff
    hope you dig it: slang
    I sure hope it suits you: folksy
    may it bring you delight: mystic
    I do hope you enjoy it: british gentle hesitant
    here's hoping you like it: celtic sporty

- plain: i hope it goes well
  at: clause
  in: statement
  say:
    may it go well: archaic heroic scriptural mystic
    hope it goes well: casual terse gruff
    I do hope it goes swimmingly: british victorian whimsical
    here's hoping it goes well: celtic folksy sporty
    I hope for a favorable outcome: formal official corporate
    fingers crossed it goes well: hesitant british childlike

- plain: that means a lot
  at: clause
  in: statement
  say:
    that is no small thing to me: heroic archaic grand
    that touches me deeply: victorian mystic gentle
    means a lot: gruff terse slang
    that is greatly appreciated: formal corporate official
    that means a whole heap: folksy

- plain: it happens
  at: clause
  in: statement
  say:
    these things happen: british gentle formal
    happens: terse gruff slang
    it does happen: celtic hesitant
    such things come to pass: scriptural mystic
    it has been known to occur: wry scholarly

- plain: you will get there
  at: clause
  in: statement
  say:
    you'll get there in the end: british gentle rustic
    you'll make it: sporty casual gruff
    you shall prevail: heroic grand archaic
    you will succeed: formal official
    you'll get there by and by: folksy
    you will find your way: mystic

- plain: it pays off
  in: statement
  say:
    it bears fruit: scriptural mystic victorian
    it yields returns: corporate technical
    it's worth the trouble: british folksy rustic
    it brings its reward: archaic heroic grand

- plain: depends
  after: it | that
  before: <edge>
  in: statement
  say:
    all depends: folksy british casual
    rather depends: british victorian wry
    sort of depends: hesitant

- plain: talking about it
  at: start
  in: statement
  before: can | helps | might | usually | often
  say:
    speaking of it: victorian archaic mystic
    talking it over: gentle british folksy
    discussing it: formal scholarly official
    talking it out: casual sporty

- plain: talk about it
  after: to | we | can
  before: <edge>
  in: question
  say:
    speak of it: victorian archaic mystic heroic
    talk it over: gentle british folksy
    discuss it: formal scholarly official
    talk it out: casual sporty
    talk it through: corporate gentle

- plain: do for fun
  after: you
  in: question
  say:
    do for amusement: victorian formal
    do for kicks: slang gruff
    do for recreation: official technical scholarly
    do for a lark: british whimsical
    do for the craic: celtic +craic

- plain: do for a living
  after: you
  in: question
  say:
    do for work: casual childlike
    do by way of a living: victorian british
    do professionally: corporate formal
    do to earn your bread: archaic scriptural rustic
    do to earn your keep: folksy gruff nautical
    do by way of occupation: official legal

- plain: play video games
  after: to | i | and | you | <edge>
  say:
    play at video games: victorian archaic
    play computer games: british rustic
    engage in video gaming: technical scholarly formal

- plain: to read
  after: like | love
  before: <edge> | too
  in: statement
  say:
    to do some reading: casual folksy
    to sit with a book: gentle rustic

- plain: to travel
  after: love
  before: <edge> | too | and
  in: statement
  say:
    to roam: heroic mystic folksy
    to journey: archaic scriptural victorian
    to go places: casual childlike
    to see the world: nautical excited
    to get about: british rustic
    to gad about: whimsical wry

- plain: i find
  at: start
  in: statement
  before: it | them | that
  say:
    I do find: british gentle celtic
    I myself find: victorian scholarly
    I personally find: corporate hesitant

- plain: i used to
  at: start
  in: statement
  before: <verb>
  say:
    back in the day I used to: casual slang
    time was I used to: folksy rustic
    in former days I used to: archaic grand formal

- plain: i have always wanted to
  before: <verb>
  in: statement
  say:
    I have long wished to: victorian formal
    I have ever longed to: archaic heroic mystic
    I've always had a hankering to: folksy
    I've always had a mind to: rustic nautical celtic
    always wanted to: terse gruff slang
    it has always been my wish to: grand luxury scriptural

- plain: reminds me of
  in: statement
  say:
    puts me in mind of: folksy rustic british celtic
    calls to mind: victorian scholarly formal
    makes me think of: childlike gentle casual
    brings to my remembrance: scriptural archaic
    has echoes of: mystic luxury

# More things that are done to orders, accounts and devices

- plain: restart
  after: to | can | could | will | would | should | shall | please | i'll | we'll | you'll | let's | and | you | last | then
  before: your | the
  say:
    reboot: technical casual slang

- plain: restarted
  after: you | i've | i | have
  before: your | the
  say:
    rebooted: technical casual slang

- plain: show
  after: <edge> | and | then | please
  before: your
  in: statement
  say:
    present: official formal legal victorian
    produce: british legal
    display: technical

- plain: informed | notified
  after: i've | i | we | we've | have
  before: everyone | your | the | them | <fact>
  say:
    told: casual childlike terse gruff
    advised: corporate legal official
    sent word to: victorian nautical heroic archaic
    got word to: folksy
    alerted: technical broadcast

- plain: received
  after: was | been
  before: <edge> | on
  in: statement
  say:
    duly received: victorian legal official
    safely received: british gentle formal
    logged as received: technical

- plain: recovered
  after: be
  before: <edge>
  say:
    got back: british rustic gruff
    retrieved: technical formal
    brought back: childlike gentle
    salvaged: nautical

- plain: processed
  after: be | been | being | was
  say:
    put through: british casual
    handled: corporate folksy
    dealt with: gruff british
    seen to: rustic gentle victorian
    actioned: corporate official

- plain: discontinued
  after: been | was | is
  say:
    withdrawn: british formal official
    retired: luxury corporate
    phased out: technical corporate

- plain: damaged
  after: is | was | arrived | it's | are | were
  before: <edge> | in
  say:
    banged up: folksy casual
    knocked about: rustic nautical

- plain: missing
  after: is | are
  before: <edge> | from
  in: statement
  say:
    absent: formal scholarly
    unaccounted for: official technical legal
    nowhere to be found: victorian whimsical grand
    astray: celtic archaic
    not there: childlike broken

- plain: plugged in
  after: is | it | it's | are
  before: <edge>
  say:
    hooked up: folksy casual
    connected: technical formal official

- plain: go up
  after: could | will | may | might | to | prices
  before: <edge> | by
  say:
    rise: formal broadcast victorian heroic
    climb: sporty broadcast folksy
    increase: technical official scholarly
    mount: archaic grand

- plain: went down | dropped
  after: bill | price | rent | balance | score | temperature
  before: <fact> | by | to
  say:
    fell: broadcast formal heroic
    came down: british folksy casual
    decreased: technical official scholarly
    dipped: sporty corporate
    sank: nautical grand

- plain: rose | went up
  after: bill | price | rent | balance | score | temperature
  before: <fact> | by | to
  say:
    climbed: broadcast sporty folksy
    increased: technical official scholarly formal

- plain: reaching
  after: temperatures | highs | winds | gusts
  before: <fact>
  say:
    climbing to: broadcast sporty
    getting up to: casual folksy childlike
    rising to: victorian grand mystic
    touching: british celtic

- plain: saves you
  before: <fact> | time | money
  say:
    spares you: victorian archaic formal gentle

- plain: covers
  after: it | park | plan | warranty | insurance | policy
  before: <fact> | the | all
  say:
    takes in: british rustic
    encompasses: scholarly formal grand

- plain: cover everything
  after: that | this
  in: question
  say:
    see to everything: british rustic gentle
    take care of everything: casual folksy
    address everything: corporate formal official
    cover all the bases: sporty

- plain: hold it
  after: can | only | will | they
  before: for | until
  say:
    keep it: childlike casual gruff
    retain it: formal official legal

- plain: narrow down
  after: to | can | also
  say:
    whittle down: folksy british rustic
    refine: luxury formal technical
    pare down: victorian gruff

- plain: proceed
  after: to | i | we
  before: with | <edge>
  say:
    go ahead: casual british gentle
    press on: victorian nautical heroic
    move forward: corporate
    carry on: british rustic
    go forward: scriptural archaic grand
    go on: childlike folksy broken
    roll: slang sporty

- plain: locate
  after: to | couldn't | can't | cannot | not
  before: your | the | a | an | any | <fact>
  say:
    find: casual childlike terse gentle
    track down: folksy gruff sporty
    discover: victorian grand
    hunt down: heroic sinister
    pinpoint: technical
    turn up: british rustic
    sniff out: whimsical

- plain: located
  after: i | i've | have | haven't | we
  before: your | the | a | an | <fact>
  say:
    found: casual childlike terse gentle
    tracked down: folksy gruff sporty
    discovered: victorian grand
    hunted down: heroic sinister
    pinpointed: technical
    turned up: british rustic
    sniffed out: whimsical

- plain: find
  after: to | can
  before: a | an | some | another | something | one
  in: question
  say:
    track down: folksy gruff sporty
    seek out: archaic heroic mystic scriptural
    locate: technical official formal
    source: corporate luxury
    hunt out: british rustic
    sniff out: whimsical sinister
    scare up: folksy
    dig up: casual slang

- plain: find you
  after: to | can | i'll | me | i
  before: a | an | some | another | something
  say:
    hunt you up: folksy rustic
    source you: corporate
    rustle you up: british whimsical

- plain: looked
  after: i | i've | we
  before: <edge> | everywhere
  in: statement
  say:
    searched: formal technical official
    hunted: folksy gruff heroic
    hunted about: british rustic
    cast about: nautical victorian

- plain: looked in
  after: you
  in: question
  say:
    searched in: formal technical official
    had a look in: british celtic
    hunted in: folksy
    peeked in: childlike whimsical
    rummaged in: rustic wry

- plain: check
  after: you | to | please | and
  before: the | your
  in: question
  say:
    look over: folksy gentle
    have a look at: british celtic
    inspect: technical official nautical
    examine: scholarly formal victorian

- plain: checked
  after: you | i | i've | we
  before: the | your
  say:
    looked over: folksy gentle
    had a look at: british celtic
    inspected: technical official nautical
    examined: scholarly formal victorian
    eyeballed: gruff slang

- plain: entered
  after: you
  before: <edge> | is | was | doesn't | the
  say:
    typed in: casual childlike
    put in: british folksy gruff
    keyed in: technical british
    supplied: formal official legal
    set down: archaic victorian

- plain: ask
  after: can | could | should | might
  before: your | the | a
  in: statement
  say:
    inquire of: victorian archaic scriptural formal
    check with: casual corporate
    consult: scholarly official
    go ask: folksy childlike

- plain: ask me
  after: <edge> | just | can
  before: something | anything
  in: statement
  say:
    ask of me: archaic scriptural mystic

# How things work

- plain: live
  after: can | they
  before: for | up | over
  in: statement
  say:
    survive: scholarly technical
    endure: heroic archaic mystic

- plain: forms
  after: that | it | which | fog | dew
  before: when | on | close | from | in
  in: statement
  say:
    takes shape: gentle mystic british
    develops: technical scholarly broadcast
    comes into being: grand scriptural victorian

- plain: appear
  before: when
  in: statement
  say:
    show up: casual gruff slang
    come out: childlike folksy
    manifest: mystic scholarly
    show themselves: victorian archaic rustic
    turn up: british wry

- plain: contains
  after: it | which | that | also
  in: statement
  say:
    holds: heroic archaic gentle folksy
    has got: british casual
    is possessed of: victorian
    packs: sporty excited

- plain: carry
  after: they | rivers | can | bees | ants
  before: <det> | minerals | many | pollen
  in: statement
  say:
    bear: archaic scriptural heroic grand
    convey: victorian formal
    transport: technical scholarly official
    haul: nautical gruff folksy
    lug: casual wry

- plain: store
  after: camels | they | to | can
  before: fat | food | water | energy | it | them
  in: statement
  say:
    stow: nautical
    stockpile: corporate broadcast
    retain: technical scholarly
    stash: slang casual
    keep: childlike broken

- plain: hide
  after: often | they | cats | to | usually
  before: when | in | under | from
  in: statement
  say:
    lie low: gruff folksy nautical
    take cover: terse sporty
    hide away: gentle childlike whimsical
    go to ground: british rustic

- plain: protects
  after: it | which | that | and
  in: statement
  say:
    shields: heroic grand sporty
    guards: archaic scriptural
    safeguards: official legal corporate formal
