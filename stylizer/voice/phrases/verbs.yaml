# Needing and wanting

- plain: need
  after: i | you | we | they
  before: a | an | the | your | some | any | more | another | anything | <fact>
  say:
    require: formal official technical victorian legal luxury sinister
    have need of: scriptural heroic archaic mystic
    stand in need of: victorian scriptural grand

- plain: need
  after: i | you | we | they
  before: some | any | more | anything | help | assistance
  say:
    have need of: archaic grand scriptural heroic mystic
    stand in need of: victorian scriptural celtic rustic
    require: legal luxury sinister wry

- plain: need
  in: question
  after: you
  before: <edge>
  say:
    require: formal official technical victorian legal luxury sinister wry
    have need of: archaic grand scriptural heroic mystic
    stand in need of: victorian scriptural rustic

- plain: need
  after: <negation> | will | might | may | also | just | still | only | you'll | i'll | we'll
  before: a | an | the | your | some | any | more | another | anything | <fact>
  say:
    require: formal official technical victorian legal luxury sinister
    have need of: archaic scriptural heroic grand
    stand in need of: victorian scriptural

- plain: needs
  after: it | he | she | that | this | which | everyone
  before: a | an | the | your | some | any | more | another | anything | <fact>
  say:
    requires: formal official technical scholarly legal luxury
    has need of: archaic scriptural heroic
    stands in need of: victorian

- plain: needs to
  in: statement
  after: it | he | she | that | this
  before: <verb>
  say:
    has got to: folksy casual

- plain: you need to | you have to
  at: start
  in: statement
  before: <verb>
  say:
    you must: victorian archaic terse scriptural heroic broken sinister
    you've got to: casual folksy british sporty
    you gotta: slang +gotta
    you must needs: archaic +thou
    it is necessary that you: scholarly technical
    it falls to you to: heroic grand mystic
    you will have to: gruff
    you'll be needing to: celtic rustic

- plain: you need to | you have to
  at: start
  in: statement
  before: pay | use | show | provide | sign | register | verify | bring | wear
  say:
    you are required to: official technical legal corporate

- plain: i need to | i have to
  at: start
  in: statement
  before: <verb>
  say:
    I must: victorian archaic terse scriptural heroic broken sinister
    I've got to: casual folksy british sporty rustic
    I gotta: slang +gotta
    I must needs: archaic scriptural
    it falls to me to: heroic grand mystic
    I find I must: wry victorian

- plain: i need to | i have to
  at: start
  in: statement
  before: ask | verify | confirm | check | cancel | charge | tell
  say:
    I am obliged to: victorian formal legal wry
    I am required to: official legal corporate
    I am duty-bound to: heroic grand

- plain: we need to | we have to
  at: start
  in: statement
  before: <verb>
  say:
    we must: victorian archaic terse scriptural heroic broken
    we've got to: casual folksy british
    we gotta: slang +gotta

- plain: we need to | we have to
  at: start
  in: statement
  before: ask | verify | confirm | check | cancel | charge | tell
  say:
    we are obliged to: victorian formal

- plain: needed
  after: is | are | if | as | be
  before: <edge> | for | to
  say:
    required: formal official technical legal corporate
    necessary: scholarly formal
    called for: british folksy wry
    needful: scriptural archaic rustic

- plain: want to
  after: i | you | we | they | <negation> | really | still | just
  before: <verb>
  say:
    wish to: formal victorian official luxury legal scriptural heroic
    desire to: archaic grand scriptural sinister mystic
    wanna: slang +wanna
    have a mind to: rustic nautical folksy heroic
    have a wish to: gentle mystic
    have a hankering to: folksy

- plain: wants to
  before: <verb>
  say:
    wishes to: formal victorian official
    desires to: archaic grand
    has a mind to: folksy nautical

- plain: wanted to
  after: i | you | we | they | just | always | he | she
  before: <verb>
  say:
    wished to: formal victorian scriptural heroic luxury mystic
    desired to: archaic grand scriptural sinister
    had a notion to: celtic folksy
    had a fancy to: whimsical victorian
    had a hankering to: folksy
    had a wish to: gentle celtic

- plain: wanted to
  after: you
  before: <verb>
  say:
    wished to: formal luxury scriptural
    had a notion to: celtic

- plain: want
  mood: good
  after: you
  before: a | an | some | another | anything
  say:
    desire: archaic victorian grand sinister luxury mystic scriptural
    fancy: british celtic rustic whimsical
    wish for: gentle mystic heroic victorian
    have a fancy for: whimsical victorian rustic
    have a hankering for: folksy

- plain: want
  in: statement
  mood: good
  after: i | we | they
  before: a | an | some | another
  say:
    desire: archaic victorian grand sinister luxury scriptural
    fancy: british
    wish for: gentle victorian mystic heroic
    have a hankering for: folksy

- plain: would like to
  in: statement
  after: i | we
  before: <verb>
  say:
    should like to: victorian
    would fain: archaic +thou
    wish to: formal official legal luxury heroic scriptural
    would quite like to: british hesitant
    would rather like to: wry whimsical victorian
    want to: broken terse childlike gruff
    have a mind to: rustic nautical folksy
    desire to: grand sinister scriptural
    would just like to: hesitant gentle

- plain: plan to | intend to
  after: i | you | we | they
  before: <verb>
  say:
    aim to: folksy nautical sporty gruff
    mean to: victorian archaic folksy heroic rustic celtic sinister
    propose to: formal scholarly wry legal victorian
    purpose to: scriptural archaic
    have it in mind to: celtic rustic gentle mystic
    intend to: legal official luxury

- plain: planning to
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're | you
  before: <verb>
  say:
    intending to: formal official legal luxury
    meaning to: victorian british rustic celtic heroic
    aiming to: folksy nautical sporty corporate
    looking to: corporate casual sporty broadcast
    proposing to: wry scholarly legal victorian
    purposing to: scriptural archaic
    of a mind to: rustic nautical folksy heroic
    minded to: archaic british legal

- plain: hope
  in: statement
  after: i | we
  before: you | it | that | your | this | the | everything | you're | it's
  say:
    do hope: victorian british gentle hesitant luxury whimsical
    sincerely hope: formal official
    sure hope: folksy
    dearly hope: gentle victorian
    pray: archaic scriptural heroic
    really do hope: hesitant childlike sporty
    truly hope: mystic gentle heroic
    surely hope: celtic folksy rustic
    very much hope: corporate broadcast formal luxury
    really, really hope: childlike excited
    heartily hope: nautical rustic

- plain: i would love to
  at: start
  in: statement
  before: <verb>
  say:
    I should dearly love to: victorian
    I would be delighted to: formal luxury corporate broadcast
    I'd just love to: childlike gentle
    I'd absolutely love to: excited
    I'd sure love to: folksy
    I would dearly love to: celtic rustic gentle
    it would gladden my heart to: scriptural heroic mystic
    it would please me greatly to: sinister grand formal
    I would so love to: whimsical sinister gentle
    I'd really quite love to: hesitant british
    it would be my great pleasure to: luxury formal
    I'd be tickled to: whimsical folksy
    I'd be pumped to: sporty slang

- plain: i cannot wait
  at: start
  in: statement
  mood: good
  before: to | for
  say:
    I simply cannot wait: victorian formal
    I just can't wait: childlike folksy excited
    I seriously can't wait: casual
    I can hardly wait: broadcast gentle folksy
    I can scarcely wait: sinister victorian grand
    I just cannot wait: sporty whimsical

- plain: i wish i
  at: start
  in: statement
  before: had | could | knew | lived | were
  say:
    I do wish I: victorian british gentle
    would that I: archaic grand scriptural heroic mystic
    I sure wish I: folksy
    I really wish I: casual childlike
    I only wish I: celtic rustic wry gentle
    how I wish I: grand sinister whimsical mystic
    I do rather wish I: hesitant wry british
    I dearly wish I: rustic victorian
    if only I: mystic hesitant

- plain: be willing to
  in: question
  after: you
  before: <verb> | rate
  say:
    be prepared to: formal official legal corporate
    be disposed to: victorian
    be minded to: rustic archaic

- plain: suit you better
  in: question
  after: <fact> | that | day | time
  say:
    work better for you: casual gruff corporate sporty
    serve you better: victorian formal grand
    be more to your liking: luxury victorian sinister
    be more convenient for you: formal official
    suit you the better: celtic rustic archaic

# Getting, buying and paying

- plain: get a refund
  not_after: i | me
  say:
    receive a refund: formal official
    obtain a refund: technical scholarly

- plain: get some
  before: sleep | rest
  not_after: <negation>
  say:
    grab some: casual slang sporty
    get a bit of: british
    get yourself some: folksy celtic rustic
    catch some: casual gruff
    take some: scriptural heroic victorian
    get a spot of: whimsical british
    get a little: gentle hesitant mystic
    get a wee bit of: celtic +wee

- plain: get started
  after: to | let's | can | we
  not_before: on | with
  say:
    begin: formal victorian scriptural heroic luxury mystic
    commence: official legal technical sinister
    get under way: nautical
    get cracking: british rustic whimsical
    get rolling: casual folksy
    dive in: excited
    kick off: sporty corporate broadcast
    get the ball rolling: corporate broadcast
    make a start: celtic rustic british hesitant
    start: broken terse
    get stuck in: sporty british
    kick things off: broadcast corporate

- plain: get
  after: days | nights | will | ever | things
  before: longer | shorter | colder | warmer | darker | easier | harder | stronger | lonely | tired | older | bigger
  say:
    grow: victorian archaic grand scriptural heroic mystic
    become: formal scholarly

- plain: gets
  before: longer | shorter | colder | warmer | darker | dark | cold | easier | harder | stronger | lonely | tired | older | bigger
  say:
    grows: victorian archaic grand scriptural heroic mystic sinister
    becomes: formal scholarly technical luxury legal
    gets to be: folksy rustic

- plain: get back to you
  in: statement
  after: will | i'll | we'll | they'll
  say:
    respond to you: official
    come back to you: british
    circle back to you: casual corporate
    report back to you: terse technical
    revert to you: legal

- plain: receive
  after: will | you'll | should | to
  before: <det> | <fact>
  say:
    get: casual childlike gruff broken sporty
    be given: scriptural gentle

- plain: received
  in: statement
  after: have | has | we've | i've
  before: <det> | <fact>
  say:
    duly received: official victorian legal
    safely received: formal gentle
    taken receipt of: legal official corporate

- plain: buy
  after: to | can | could | will | should | please | i'll | we'll | you | i | we | must | may | me
  before: a | an | the | your | some | any | more | another | anything | <fact> | tickets | them | it | one
  not_before: time
  say:
    purchase: formal official technical legal luxury corporate broadcast
    acquire: luxury scholarly sinister

- plain: bought
  after: i | you | we | they | have | has | you've | i've
  before: a | an | the | your | some | any | more | another | anything | <fact> | tickets | them | it
  say:
    purchased: formal official technical legal luxury corporate
    procured: victorian sinister wry
    acquired: luxury scholarly

- plain: buying
  after: are | you | for | before | by | you're
  before: a | an | the | your | some | any | more | another | anything | <fact> | tickets
  say:
    purchasing: formal official technical legal luxury corporate
    procuring: victorian sinister

- plain: costs
  in: statement
  after: it | that | this | and | which | ticket | one | room | ride | change | delivery | bus | flight | each
  before: <fact>
  say:
    will set you back: casual gruff folksy wry sporty
    runs: folksy
    will run you: folksy
    will cost you: gruff sinister rustic celtic
    carries a price of: broadcast formal corporate
    bears a price of: scriptural heroic archaic
    comes at a cost of: corporate broadcast scholarly
    comes in at: sporty broadcast corporate casual
    incurs a charge of: legal official technical
    comes with a price tag of: broadcast whimsical
    has a price of: childlike technical

- plain: costs
  in: statement
  after: it | that | this | ticket | ride | delivery
  before: <fact>
  say:
    comes to: british formal rustic celtic gentle
    amounts to: legal official victorian
    works out at: british hesitant
    will be costing you: celtic rustic

- plain: costs
  in: statement
  after: it | that | this | which | ticket | one | room | flight | each
  before: <fact>
  say:
    is priced at: official formal luxury corporate legal broadcast
    goes for: casual rustic folksy
    is offered at: luxury formal

- plain: will cost
  in: statement
  after: it | that | this
  before: <fact>
  say:
    will come to: formal british
    will set you back: casual gruff folksy
    will run you: folksy
    will amount to: official victorian legal
    will come in at: corporate broadcast sporty
    will be costing you: celtic rustic
    will carry a price of: formal luxury

- plain: came to
  in: statement
  after: ride | bill | total | fare
  before: <fact>
  say:
    worked out at: british
    added up to: childlike casual
    totalled: legal technical terse
    came in at: corporate broadcast sporty

- plain: went down by
  in: statement
  after: bill | price | rent | fare | rate | cost
  before: <fact>
  say:
    fell by: formal victorian broadcast scriptural heroic
    dropped by: casual gruff
    decreased by: official technical
    came down by: british folksy
    was reduced by: legal corporate
    shrank by: whimsical wry

- plain: went up by
  in: statement
  after: bill | price | rent | fare | rate | cost
  before: <fact>
  say:
    rose by: formal victorian grand
    increased by: official technical
    climbed by: casual

- plain: serves
  in: statement
  before: food | pies | fish | breakfast | lunch | dinner | pizza | pasta | seafood | italian | chinese | indian | british | thai
  say:
    serves up: casual excited broadcast sporty
    dishes up: folksy gruff rustic whimsical
    offers: luxury formal corporate
    does: british celtic rustic
    provides: official legal technical

- plain: weighs
  in: statement
  after: it | bag | parcel | package | suitcase | box
  before: <fact>
  say:
    weighs in at: casual excited gruff sporty broadcast
    tips the scales at: folksy victorian grand whimsical wry
    has a weight of: technical legal

# Helping and fixing

- plain: help you with
  after: to | can | could | may | i | will | i'll | cannot | can't | me
  say:
    assist you with: formal official technical legal luxury corporate broadcast
    aid you with: archaic grand heroic scriptural mystic sinister
    give you a hand with: casual british celtic rustic sporty
    lend you a hand with: folksy nautical rustic whimsical gentle
    help you out with: casual sporty hesitant childlike
    support you with: corporate
    be of help to you with: hesitant celtic gentle
    be of use to you with: wry sinister gruff
    lend you aid with: heroic archaic scriptural
    render you assistance with: legal official victorian
    be a help to you with: rustic celtic folksy childlike
    lend you a helping hand with: whimsical childlike

- plain: help you
  after: to | can | could | may | i | will | i'll | cannot | can't | me
  before: <edge> | today | further | there
  say:
    assist you: formal official technical legal corporate broadcast
    be of service to you: victorian formal luxury sinister
    aid you: archaic grand heroic scriptural mystic
    give you a hand: casual british celtic rustic sporty
    lend you a hand: folksy nautical
    help you out: casual
    be of use to you: wry sinister gruff
    be of help to you: hesitant gentle celtic
    lend you aid: heroic scriptural
    support you: corporate
    render you assistance: legal official
    lend you a helping hand: whimsical childlike
    be a help to you: rustic celtic

- plain: help
  after: to | i
  before: <edge>
  not_after: <negation>
  say:
    assist: formal official technical legal corporate broadcast
    be of service: victorian formal luxury sinister scriptural
    lend a hand: folksy nautical rustic celtic gruff
    help out: casual
    be of use: wry sinister gruff
    be of help: hesitant gentle
    lend aid: heroic archaic scriptural mystic
    pitch in: sporty folksy
    render assistance: legal official
    be of assistance: luxury formal corporate
    lend a helping hand: whimsical childlike
    be a help: rustic celtic childlike
    give a hand: british celtic
    provide support: corporate technical

- plain: help with
  after: can | to | could | i | cannot | can't
  not_after: lot
  say:
    assist with: formal official technical legal corporate broadcast luxury
    help out with: casual sporty childlike
    lend a hand with: rustic folksy nautical celtic
    give a hand with: british celtic gruff
    lend aid with: heroic archaic scriptural mystic
    be of service with: luxury victorian grand
    be of use with: wry sinister gruff
    be of help with: hesitant gentle
    render assistance with: legal official
    provide support with: corporate technical
    lend a helping hand with: whimsical childlike
    be a help with: rustic celtic

- plain: helps
  in: statement
  after: it | that | this | really | practice | always | often
  before: <edge>
  say:
    does some good: folksy rustic celtic
    does good: broken scriptural
    makes a difference: sporty corporate gentle
    proves helpful: scholarly formal

- plain: helps
  in: statement
  after: it | that | this
  before: <edge>
  say:
    is of use: victorian formal

- plain: fix it
  after: to | can | could | will | should | please | i'll | we'll | you | i | we | must | may | me
  say:
    put it right: british victorian celtic rustic
    set it right: folksy gentle archaic
    set it to rights: victorian nautical
    sort it out: british casual
    rectify it: official formal
    make it all better: childlike
    mend it: heroic scriptural rustic archaic
    remedy it: legal victorian
    make it right: gentle sporty broken

- plain: fix the problem | solve the problem | fix the issue
  after: to | can | could | will | should | please | i'll | we'll | you | i | we | must | may | me
  say:
    resolve the issue: official technical
    remedy the difficulty: formal victorian
    put the matter right: victorian british
    sort the problem out: british casual
    mend the trouble: archaic folksy

- plain: fixed
  in: statement
  after: been | now
  before: <edge> | yet | now
  say:
    set right: folksy gentle
    sorted: british
    rectified: official formal
    mended: archaic heroic scriptural rustic
    remedied: legal
    resolved: corporate technical broadcast

- plain: handle
  after: will | i'll | we'll | me
  before: it | that | this | everything
  say:
    attend to: formal victorian luxury sinister
    see to: folksy british nautical rustic celtic heroic
    take care of: casual gentle
    deal with: gruff

- plain: take care of
  after: will | i'll | can | we'll | me
  before: it | that | this | everything
  say:
    attend to: formal victorian luxury sinister
    see to: folksy british nautical rustic celtic heroic
    handle: terse gruff
    tend to: folksy archaic

- plain: i could help
  in: statement
  before: <edge>
  say:
    I could be of service: victorian formal luxury sinister scriptural
    I could assist: formal official legal corporate
    I could lend a hand: folksy nautical gruff rustic celtic
    I could help out: casual
    I could be of use: wry sinister
    I could lend aid: heroic scriptural mystic
    I could be of some help: hesitant gentle
    I could pitch in: sporty
    I could be a help: celtic rustic childlike
    I could lend a helping hand: whimsical
    I could be of assistance: broadcast luxury formal

- plain: help
  in: statement
  after: can | will | might | may | would
  before: <edge>
  say:
    be of help: formal victorian hesitant gentle luxury
    be a help: folksy childlike british celtic rustic
    be of use: wry gruff sinister
    be of assistance: legal official corporate
    be of aid: heroic scriptural mystic

- plain: went wrong
  before: <edge> | with
  not_after: i | you | we
  say:
    went amiss: victorian archaic scriptural heroic rustic
    went awry: formal grand wry sinister mystic broadcast
    went sideways: casual gruff
    went pear-shaped: british
    went off track: corporate sporty
    went wonky: whimsical childlike
    went haywire: folksy whimsical

- plain: is something wrong | is anything wrong
  at: start
  in: question
  before: <edge> | with
  say:
    is something amiss: victorian formal archaic grand scriptural heroic sinister luxury
    is something the matter: gentle british childlike folksy hesitant rustic celtic
    is something up: casual gruff
    is there an issue: corporate technical

- plain: is working again
  in: statement
  before: <edge>
  not_after: he | she | <fact>
  say:
    is back up and running: casual excited
    is in working order once more: victorian formal
    is operational again: technical official
    is back in action: gruff sporty broadcast
    is back in working order: rustic british legal
    works again: broken terse
    works once more: heroic scriptural mystic

- plain: worked
  in: statement
  after: it | that
  before: <edge>
  say:
    did the trick: casual folksy gruff british whimsical rustic
    was a success: formal victorian
    did the job: sporty celtic gruff
    was successful: corporate legal technical broadcast

- plain: failed
  in: statement
  after: booking | upload | backup | update | sync | download
  before: <edge> | again | because
  say:
    was unsuccessful: formal official legal corporate broadcast
    proved unsuccessful: victorian
    did not succeed: luxury gentle formal
    came to naught: scriptural heroic archaic mystic
    came to nothing: rustic celtic wry
    didn't work: childlike hesitant casual
    met with failure: grand sinister

- plain: make mistakes
  in: statement
  before: <edge>
  say:
    err: archaic grand scholarly victorian scriptural heroic legal
    slip up: casual british gruff
    get things wrong: childlike gentle
    mess up: slang casual
    make errors: technical corporate
    get things muddled: whimsical hesitant
    drop the ball: sporty corporate

- plain: makes mistakes
  in: statement
  before: <edge>
  say:
    errs: archaic grand scholarly victorian scriptural heroic legal
    slips up: casual british gruff
    gets things wrong: childlike gentle
    messes up: slang casual
    gets things muddled: whimsical hesitant
    drops the ball: sporty corporate

# Checking, looking and finding

- plain: check your
  after: please | to | can | will | i'll | me | could | should | we'll | <edge>
  before: email | inbox | spam | balance | account | settings | connection | order | booking | details | calendar | records | statement
  say:
    have a look at your: british celtic rustic
    take a look at your: casual gentle
    cast an eye over your: nautical victorian
    take a gander at your: folksy
    take a peek at your: childlike
    consult your: formal legal luxury
    review your: corporate official

- plain: check the
  after: please | to | can | will | i'll | me | could | should | we'll | <edge>
  before: number | address | spelling | date | details | code | status | schedule | label | website | settings | cable | forecast
  say:
    have a look at the: british celtic rustic hesitant
    look over the: folksy gentle
    cast an eye over the: nautical victorian
    review the: corporate legal official
    inspect the: technical sinister wry
    take a look at the: broadcast casual sporty
    look at the: broken terse
    cast your eye over the: luxury wry british

- plain: check the
  after: please | to | can | will | i'll | me | could | should | we'll | <edge>
  before: number | address | spelling | date | details | code | status | schedule | settings
  say:
    verify the: technical official legal corporate

- plain: check the
  after: please | to | can | will | i'll | me | could | should | we'll | <edge>
  before: details | schedule | label | settings | cable
  say:
    examine the: scholarly victorian legal sinister

- plain: check
  after: me | i'll | will | can
  before: <edge>
  say:
    have a look: british celtic rustic
    take a look: casual gentle
    look into it: formal official
    take a gander: folksy
    take a peek: childlike whimsical
    run a check: technical terse
    investigate: scholarly
    look and see: scriptural childlike heroic
    look: broken
    have a little look: hesitant gentle

- plain: check
  after: me | i'll | will | can | to | please
  before: whether | if
  say:
    ascertain: victorian scholarly official legal
    verify: technical
    find out: childlike folksy
    see: casual broken
    determine: technical corporate

- plain: look at
  after: me | i'll | will | can | to | please | let's
  before: it | that | your | this
  say:
    examine: scholarly formal
    have a look at: british
    take a gander at: folksy
    cast an eye over: nautical victorian
    take a peek at: childlike whimsical
    review: corporate legal
    take a look at: broadcast sporty

- plain: look into
  after: me | i'll | will | can | to | we'll
  before: it | that | this
  say:
    investigate: official technical scholarly
    enquire into: victorian formal
    dig into: casual gruff corporate broadcast
    delve into: mystic scholarly
    inquire into: legal official

- plain: looking for
  after: you | are | you're | i'm | am | we're | still
  say:
    seeking: formal victorian archaic grand scriptural heroic mystic luxury
    in search of: victorian grand broadcast mystic wry
    hunting for: folksy nautical sinister whimsical
    on the lookout for: nautical rustic sporty celtic
    searching for: technical
    in quest of: heroic archaic victorian
    on the hunt for: sporty excited broadcast casual
    hoping to find: hesitant gentle childlike
    trying to find: broken childlike
    seeking after: scriptural
    scouting for: sporty

- plain: look for | search for
  after: to | can | could | will | should | please | i'll | we'll | you | i | we | must | may | me
  not_after: <negation>
  say:
    hunt for: folksy nautical sinister whimsical
    scout for: folksy sporty
    seek: scriptural heroic mystic luxury
    try to find: childlike hesitant broken
    have a look for: british celtic rustic
    run a search for: technical corporate
    conduct a search for: legal official
    cast about for: wry victorian nautical

- plain: look for | search for
  after: to | can | could | will | should | please | i'll | we'll | you | i | we | must | may | me
  before: a | an | another | other | some
  not_after: <negation>
  say:
    seek out: victorian archaic grand scriptural heroic mystic sinister
    hunt down: casual
    scout out: sporty folksy
    sniff out: whimsical sinister

- plain: look for | search for
  after: to | can | could | will | should | please | i'll | we'll | you | i | we | must | may | me
  before: another | other | more
  not_after: <negation>
  say:
    scan for: technical

- plain: find
  in: statement
  mood: bad
  after: couldn't | can't | cannot | not | to
  before: order | your | any
  say:
    locate: formal official technical legal corporate broadcast
    track down: casual gruff sporty broadcast
    lay hands on: nautical victorian rustic celtic
    trace: legal british official
    sniff out: whimsical

- plain: find
  in: statement
  mood: bad
  after: couldn't | can't | cannot | not | to
  before: any
  say:
    turn up: folksy rustic
    dig up: casual gruff

- plain: found
  in: statement
  after: i | we | i've | we've | have
  before: <fact> | some | several | another | one | two | three
  say:
    located: formal official technical legal broadcast
    turned up: folksy british rustic celtic
    tracked down: casual gruff sporty broadcast
    dug up: casual
    discovered: victorian grand mystic heroic
    identified: scholarly corporate legal
    spotted: nautical childlike
    unearthed: sinister wry grand
    sniffed out: whimsical sinister
    managed to find: hesitant british
    ferreted out: whimsical wry rustic
    scouted out: sporty
    uncovered: broadcast mystic
    sought and found: scriptural heroic mystic

- plain: found
  in: statement
  after: i | we | i've | we've
  before: a | an
  say:
    located: formal official technical legal broadcast
    turned up: folksy british rustic celtic
    discovered: victorian grand mystic heroic
    identified: scholarly corporate legal
    spotted: nautical childlike
    unearthed: sinister wry grand
    tracked down: sporty casual gruff broadcast
    sniffed out: whimsical sinister
    managed to find: hesitant british
    sought and found: scriptural heroic mystic
    dug up: casual slang

- plain: find out
  after: to | can | could | will | should | please | i'll | we'll | you | i | we | must | may | me
  before: <edge> | what | why | when | where | how | if | whether | who
  say:
    discover: formal grand sinister luxury broadcast
    suss out: british +suss
    learn: heroic scriptural mystic

- plain: find out
  after: to | can | could | will | should | please | i'll | we'll | you | i | we | must | may | me
  before: what | why | when | where | how | if | whether | who
  say:
    ascertain: victorian scholarly official
    determine: technical
    figure out: casual folksy

- plain: searched
  in: statement
  after: i | we | i've | have
  before: the
  say:
    scoured: victorian nautical grand
    combed: gruff folksy
    scanned: technical

- plain: notice
  after: you | to | i | they
  before: any | anything | a | who | more | the
  not_after: <negation>
  say:
    spot: british casual sporty whimsical

- plain: noticed
  after: i | you | we | have | i've
  before: any | anything | a | an | some
  say:
    observed: scholarly victorian
    detected: technical
    spotted: british casual
    spied: nautical archaic

- plain: see
  in: statement
  after: i | cannot | can't | don't | not
  before: any | no
  say:
    detect: technical
    spy: nautical archaic
    discern: scholarly victorian
    behold: scriptural heroic
    perceive: mystic sinister
    spot: sporty whimsical casual

# Telling, asking and showing

- plain: tell me
  after: please | you
  before: your | the | what | which | when | where | how | why | who
  say:
    let me know: casual gentle corporate hesitant sporty
    share with me: luxury corporate gentle mystic
    reveal to me: mystic sinister grand
    make known to me: scriptural heroic archaic
    disclose to me: legal official

- plain: let me know
  before: if | when | whether | what | which | how
  not_after: <negation>
  say:
    send me word: archaic nautical heroic scriptural rustic
    lmk: slang +lmk
    tell me: broken childlike gruff terse
    do let me know: luxury hesitant british
    do tell me: sinister whimsical victorian

- plain: let me know
  before: if | when | whether | what | which
  not_after: <negation>
  say:
    inform me: formal official victorian legal sinister wry
    advise me: official legal corporate

- plain: let me know
  in: statement
  after: just | please | and | <edge>
  before: <edge>
  say:
    send word: archaic nautical heroic scriptural
    give me a shout: british casual celtic sporty rustic
    holler: folksy
    notify me: official technical legal
    do tell me: victorian sinister whimsical
    lmk: slang +lmk
    ping me: corporate slang

- plain: let us know
  before: if | when | whether | <edge>
  not_after: <negation>
  say:
    inform us: formal victorian
    notify us: official technical legal
    send us word: archaic nautical heroic scriptural rustic
    tell us: broken childlike broadcast
    do let us know: luxury british

- plain: let you know
  after: will | i'll | we'll | they'll
  before: <edge> | when | if | once | as
  say:
    inform you: formal victorian
    notify you: official technical legal
    send you word: archaic nautical heroic scriptural rustic
    give you a shout: british casual
    give you a holler: folksy
    ping you: slang corporate

- plain: ask
  in: question
  after: i
  before: why | what | when | where | how | whether | which | who
  say:
    enquire: formal victorian luxury wry sinister
    inquire: official scholarly legal
    venture to ask: hesitant victorian
    make so bold as to ask: rustic nautical archaic
    just ask: hesitant british

- plain: ask about
  after: to | can | you | please
  say:
    enquire about: formal victorian
    inquire about: official

- plain: ask for
  after: to | can | you | please | could | should | may
  before: a | an | another | help | more | your
  say:
    request: formal official technical legal corporate luxury

- plain: asked for
  after: you | they | i | we | have | you've
  before: <edge> | a | an | the
  say:
    requested: formal official technical

- plain: asking
  after: for
  before: <edge>
  say:
    enquiring: formal victorian luxury wry
    inquiring: official legal scholarly
    the enquiry: formal
    checking in: corporate casual sporty

- plain: say it again | say that again
  after: please | you
  say:
    repeat that: terse official technical legal broadcast
    say that once more: formal victorian
    run that by me again: casual folksy corporate sporty
    say it one more time: childlike
    say it once more: heroic scriptural mystic

- plain: explain
  after: me | i'll | will
  before: <edge> | how | why | what | the
  say:
    elucidate: scholarly
    clarify: formal official

- plain: talk
  after: to | can | we | let's | could
  before: about
  not_after: <negation>
  say:
    chat: casual british
    converse: victorian scholarly
    speak: formal scriptural heroic mystic luxury
    natter: british +natter
    jaw: folksy +reckon
    blether: celtic +blether
    chatter: whimsical
    have a chat: british celtic

- plain: talk with | talk to | chat with
  after: to | can | you
  before: you | me | them
  not_after: <negation>
  say:
    speak with: formal official heroic scriptural luxury legal
    converse with: victorian scholarly
    have a chat with: british casual
    parley with: nautical +ye
    connect with: corporate
    blether with: celtic +blether

- plain: talking
  after: nice | enjoyed | great | good | love | enjoy | lovely
  before: to | with
  say:
    chatting: casual british celtic sporty
    nattering: british +natter
    chatting away: whimsical celtic rustic
    getting to talk: hesitant childlike
    blethering: celtic +blether

- plain: talking
  after: nice | enjoyed | great | good | love | enjoy | lovely
  before: with
  say:
    conversing: victorian scholarly
    yarning: nautical +yarn
    connecting: corporate

- plain: chatting
  after: nice | enjoyed | great | good | for | lovely
  before: <edge> | with
  say:
    nattering: british +natter
    chewing the fat: folksy nautical
    hanging out: slang
    blethering: celtic +blether
    talking: broken terse gruff
    chit-chatting: whimsical wry
    connecting: corporate
    conversing: victorian scholarly sinister

- plain: chatting
  after: nice | enjoyed | great | good | for | lovely
  before: with
  say:
    conversing: victorian scholarly

- plain: call
  after: please | can | should | to | could
  before: us | them
  not_before: back
  say:
    telephone: victorian formal official luxury legal wry
    ring: british celtic rustic
    phone: casual broadcast sporty
    place a call to: corporate official technical
    put in a call to: gruff folksy

- plain: contact
  after: please | can | should | to | could | will | we'll | i'll
  before: us | them | you | your | the | our | <fact>
  say:
    get in touch with: british casual gentle broadcast celtic rustic hesitant
    reach out to: casual corporate sporty mystic
    make contact with: terse technical legal sinister
    be in touch with: luxury formal
    touch base with: corporate sporty

- plain: contact
  after: can
  before: us | them | you | your | the | our | <fact>
  say:
    get hold of: folksy gruff rustic celtic british
    reach: luxury broadcast terse

- plain: shows
  in: statement
  after: it | this | research | record | history | statement | system
  before: that
  say:
    indicates: scholarly technical official
    reveals: grand

- plain: means
  in: statement
  after: that | it | this | just | which
  before: that
  say:
    signifies: victorian scholarly
    indicates: technical official

- plain: suggest
  after: i | i'd | would | we
  before: <fact> | the | a | an
  say:
    propose: formal victorian scholarly luxury legal sinister
    put forward: corporate broadcast british
    recommend: official
    venture to suggest: hesitant victorian wry
    humbly suggest: hesitant sinister rustic
    point you to: folksy sporty casual

- plain: promise
  in: statement
  after: cannot | can't | not
  before: that | it
  say:
    guarantee: official technical corporate sporty

- plain: apologize | apologise
  in: statement
  after: i | we
  before: for | <edge>
  say:
    do apologise: british formal luxury hesitant broadcast
    beg your pardon: victorian rustic celtic wry
    crave your pardon: archaic sinister grand
    sincerely apologize: official corporate broadcast
    humbly apologise: victorian grand
    ask your forgiveness: scriptural mystic gentle
    ask your pardon: heroic celtic rustic nautical
    really do apologise: hesitant british
    say sorry: broken childlike whimsical
    beg forgiveness: scriptural grand sinister
    beg pardon: rustic folksy nautical

- plain: notify
  after: i | to | will | i'll | we'll | please
  before: your | the
  say:
    inform: formal victorian
    tell: childlike gruff casual broken
    send word to: archaic victorian nautical grand heroic scriptural
    give notice to: legal official
    loop in: corporate

- plain: predict
  in: statement
  after: cannot | can't | not
  before: <wh> | whether | the | that
  say:
    foretell: archaic grand victorian scriptural heroic mystic
    foresee: formal victorian sinister legal
    forecast: broadcast corporate technical
    divine: mystic
    prophesy: scriptural wry

- plain: i would have to say
  at: start
  in: statement
  not_before: <edge>
  say:
    I should have to say: victorian british
    I would venture to say: formal scholarly
    I guess I'd say: casual gruff
    I reckon I'd say: folksy +reckon

- plain: joking | kidding
  in: statement
  after: only | just
  before: <edge>
  say:
    jesting: archaic victorian grand heroic scriptural sinister
    pulling your leg: folksy british gruff
    teasing: gentle childlike
    messing around: casual
    having you on: british rustic
    being silly: whimsical childlike
    codding: celtic +codding

- plain: heard of
  after: never | you | ever
  before: that | it | them | him | her | <fact>
  say:
    heard tell of: folksy archaic nautical rustic celtic heroic scriptural

- plain: i am told
  at: start
  in: statement
  before: the | it | it's | they | your | there | that
  say:
    I am informed: formal official
    I am given to understand: victorian
    word is: gruff casual
    I hear tell: folksy
    I am advised: legal corporate
    word has it: broadcast wry
    it is said: scriptural mystic heroic
    they tell me: rustic celtic

- plain: i hear | i heard
  at: start
  in: statement
  before: it's | they're | they | he | she | there's
  say:
    I am told: formal victorian
    word is: gruff casual
    I hear tell: folksy
    I gather: british scholarly
    it is said: scriptural mystic heroic
    word has it: broadcast wry
    they say: rustic celtic broken

- plain: i am listening
  at: sentence
  in: statement
  say:
    I'm all ears: casual folksy excited childlike whimsical sporty celtic
    you have my attention: formal gruff grand sinister wry corporate
    I am all attention: victorian
    you have my ear: heroic archaic mystic
    my ear is inclined to you: scriptural
    you have my full attention: luxury broadcast legal
    I listen: broken mystic
    listening: terse technical
    my ears are open: rustic whimsical gentle

# Sending, giving and using

- plain: send you
  after: i | will | i'll | we'll | can | to | we | me
  before: a | an | the | your | another | some
  say:
    shoot you: casual slang

- plain: sent
  in: statement
  after: been | was | were
  before: to
  say:
    dispatched: victorian nautical terse official legal luxury
    sent along: folksy gentle
    sent off: british childlike rustic celtic
    sent over: casual
    sent forth: scriptural heroic archaic
    whisked off: whimsical

- plain: send <np> to
  after: i | will | i'll | we'll | can | we | me
  before: <fact> | you | your
  say:
    dispatch <np> to: victorian nautical terse legal luxury
    send <np> along to: folksy gentle
    send <np> over to: casual
    send <np> off to: british childlike
    send <np> forth to: scriptural heroic archaic
    whisk <np> off to: whimsical
    send <np> across to: corporate british
    send <np> on to: rustic celtic
    fire <np> off to: sporty casual
    have <np> sent to: luxury formal sinister

- plain: sent <np> to
  in: statement
  after: i | we | i've | we've | have
  before: <fact> | you | your
  say:
    dispatched <np> to: victorian nautical terse legal luxury
    sent <np> along to: folksy gentle
    sent <np> over to: casual
    sent <np> off to: british childlike
    sent <np> forth to: scriptural heroic archaic
    whisked <np> off to: whimsical
    sent <np> across to: corporate british
    sent <np> on to: rustic celtic
    fired <np> off to: sporty casual
    conveyed <np> to: formal sinister grand

- plain: give me
  after: please | you
  before: your | the
  say:
    provide me with: formal official corporate legal
    furnish me with: victorian legal wry sinister
    supply me with: technical
    let me have: british rustic celtic hesitant
    favour me with: luxury victorian

- plain: provide
  after: please | you
  before: your | the | a | an | more | any
  say:
    furnish: victorian official legal
    supply: technical terse
    give: broken childlike gruff
    share: corporate luxury gentle

- plain: use
  after: to | can | will | should | please | i'll | we'll | you | i | we | must | may | me
  before: the | your | a | an | this | that | it | them | another | any
  not_after: not | never
  say:
    make use of: formal victorian rustic celtic luxury scriptural
    utilize: technical official corporate legal
    employ: victorian scholarly sinister wry

- plain: uses
  after: it | which | that | he | she
  before: the | a | an | your | less | more
  say:
    makes use of: formal victorian
    utilizes: technical official
    employs: victorian scholarly

- plain: using
  after: you | are | you're | by | try
  before: <edge> | the | a | an | your
  say:
    making use of: formal victorian rustic celtic luxury
    utilizing: technical official corporate legal
    employing: victorian scholarly sinister

- plain: used
  after: be
  before: <edge> | for | with | at | on
  say:
    utilized: technical official corporate legal
    put to use: folksy victorian rustic heroic scriptural
    employed: scholarly victorian

- plain: share
  in: statement
  after: cannot | can't | not
  before: that | this | their | personal
  say:
    disclose: official formal technical legal corporate
    divulge: victorian grand sinister wry luxury
    give out: folksy casual
    reveal: mystic broadcast scriptural

- plain: fill in the | fill out the
  before: form | short | online | application | survey
  say:
    complete the: formal official victorian technical legal corporate luxury

- plain: turned off
  in: statement
  after: been | is | are | was | now
  before: <edge> | now | for
  say:
    switched off: british formal
    shut off: folksy gruff casual

- plain: turned on
  in: statement
  after: been | is | are | was | now
  before: <edge> | now | for
  say:
    switched on: british formal

- plain: wear a
  in: statement
  after: so | please | should | <edge>
  before: scarf | coat | jacket | hat | sweater | raincoat
  say:
    put on a: childlike gentle gruff broken rustic celtic
    don a: victorian archaic grand heroic wry
    throw on a: casual
    pop on a: british whimsical
    clothe yourself in a: scriptural mystic

# Trying, starting and finishing

- plain: try to
  after: will | i'll | we'll | can | please | i | we | always | me
  before: <verb>
  say:
    endeavour to: victorian formal legal luxury wry
    seek to: mystic scriptural scholarly

- plain: try to
  after: will | i'll | we'll | can | please | always | me
  before: <verb>
  say:
    attempt to: technical official legal
    try and: folksy british rustic celtic

- plain: trying to
  after: am | i'm | are | you | you're | we're | were | was | is
  before: <verb>
  say:
    attempting to: technical official formal wry
    endeavouring to: victorian
    striving to: scriptural heroic grand
    seeking to: mystic legal corporate

- plain: tried to
  before: <verb>
  say:
    attempted to: technical official formal legal broadcast
    endeavoured to: victorian
    sought to: archaic scholarly
    strove to: heroic scriptural
    did try to: hesitant british

- plain: try again
  after: please | can | to | and | then | should | could | let's | <edge>
  not_after: <negation>
  say:
    try once more: formal victorian archaic heroic scriptural mystic
    have another go: british rustic celtic whimsical
    give it another shot: casual gruff sporty
    give it another whirl: folksy
    retry: technical terse
    make another attempt: official legal broadcast
    try anew: scriptural mystic archaic
    take another run at it: corporate sporty
    make a further attempt: legal formal
    give it one more try: hesitant gentle
    try afresh: victorian luxury

- plain: try it
  in: statement
  after: should | could | to | can | must | please
  before: <edge> | sometime | today
  say:
    give it a go: british celtic rustic sporty
    give it a shot: casual gruff
    give it a whirl: folksy whimsical
    give it a try: gentle childlike
    have a crack at it: sporty british
    put it to the test: heroic scriptural broadcast
    give it a little try: hesitant

- plain: start
  after: to | let's | we
  before: with | by
  say:
    begin: formal victorian gentle scriptural heroic mystic luxury
    start off: casual folksy
    start out: folksy
    kick off: sporty corporate broadcast
    commence: legal official

- plain: starts
  in: statement
  after: show | game | event | movie | film | concert | class | lesson | meeting | lecture | match | play
  before: at | on | in
  say:
    begins: formal gentle scriptural heroic mystic luxury
    commences: victorian official legal sinister wry
    kicks off: british casual sporty corporate broadcast
    gets under way: nautical broadcast
    gets going: folksy rustic celtic
    gets started: childlike hesitant

- plain: about to start
  after: we're | are
  before: <edge>
  say:
    about to begin: formal gentle luxury mystic heroic
    about to commence: victorian official legal sinister
    about to get under way: nautical
    about to kick off: british casual sporty corporate broadcast
    fixing to start: folksy +fixing

- plain: begins
  before: at | on | in
  say:
    commences: victorian official legal sinister wry
    starts: broken terse childlike gruff
    gets started: casual hesitant sporty
    starts off: rustic celtic folksy

- plain: begins
  after: show | game | event | concert | class | lesson | meeting | match | term | tour | party
  before: at | on | in
  say:
    kicks off: british casual sporty corporate broadcast
    gets under way: nautical broadcast
    gets going: folksy rustic celtic whimsical

- plain: has started
  in: statement
  before: <edge>
  say:
    has begun: formal victorian archaic scriptural heroic mystic sinister
    has commenced: official legal wry
    is under way: broadcast nautical corporate
    has kicked off: sporty casual
    is begun: archaic scriptural

- plain: has started
  in: statement
  after: show | game | event | concert | class | meeting | match | sale
  before: <edge>
  say:
    is under way: nautical
    has kicked off: british casual

- plain: finish
  after: to | you | can | will | i'll | we | please
  before: the | your | this | that
  say:
    complete: formal official technical
    wrap up: casual
    finish up: folksy

- plain: are we done | are we finished
  in: question
  before: <edge> | for | here | or
  say:
    are we through: folksy gruff rustic wry
    are we all done: childlike gentle
    have we concluded: formal official legal luxury
    is our business concluded: sinister victorian legal
    is our work done: heroic scriptural mystic
    are we all wrapped up: corporate broadcast sporty
    are we all finished up: whimsical hesitant
    is that us done: celtic
    we done: broken terse gruff

- plain: ends
  in: statement
  after: it | show | game | event | sale | offer | trial | class | meeting | and | which | <fact>
  before: at | on
  say:
    concludes: formal official scholarly legal luxury
    wraps up: casual corporate sporty broadcast
    finishes: british
    winds up: folksy
    comes to an end: scriptural heroic gentle
    finishes up: celtic rustic
    terminates: legal technical
    is over: broken childlike

- plain: continue
  after: to | we | can | shall | please
  before: <edge>
  say:
    proceed: formal official technical victorian legal luxury sinister
    carry on: british nautical rustic celtic
    keep going: casual childlike sporty
    press on: nautical gruff heroic
    go on: gentle
    move forward: corporate
    go onward: scriptural mystic

- plain: stop
  in: statement
  after: to | will | please | should | can
  before: <ing>
  say:
    cease: victorian archaic official grand
    quit: folksy gruff

- plain: happened
  after: what
  before: <edge>
  say:
    occurred: official technical scholarly legal
    transpired: victorian formal sinister wry
    went down: slang
    came to pass: scriptural mystic archaic
    befell: heroic archaic
    took place: broadcast formal legal
    went on: rustic celtic casual
    unfolded: broadcast mystic

- plain: happens
  in: statement
  after: it | this | that
  before: when | if | because | sometimes | often
  say:
    occurs: scholarly technical official
    comes about: victorian folksy
    comes to pass: archaic grand

- plain: happen
  in: statement
  after: can | will | may | could | not | won't
  before: <edge> | when | if | again
  say:
    occur: scholarly technical official
    come to pass: archaic grand

- plain: let's
  at: start
  in: statement
  before: try | start | begin | find | see | look | go | get | talk | take | check | confirm
  say:
    let us: formal victorian archaic grand scriptural heroic mystic sinister
    come, let us: scriptural heroic archaic grand
    let's go ahead and: corporate casual
    let's just: hesitant gentle
    I say we: gruff nautical sporty wry
    I propose we: scholarly legal formal
    do let's: whimsical victorian

- plain: going to
  after: am | is | are | i'm | you're | we're | they're | it's | not
  before: be | have | miss | need | get | make | say | take | see | do | try | love
  say:
    gonna: slang casual gruff +gonna

- plain: managed to
  in: statement
  after: i | we
  before: <verb>
  say:
    did manage to: british gentle formal hesitant celtic
    found a way to: sporty heroic gentle

- plain: i tried again
  at: start
  in: statement
  say:
    I tried once more: formal victorian grand heroic scriptural mystic
    I had another go: british rustic celtic whimsical
    I gave it another shot: casual gruff
    I made another attempt: official technical
    I tried one more time: childlike
    I took another run at it: corporate sporty
    I made a further attempt: legal
    I did try again: hesitant

- plain: i tried hard
  at: clause
  in: statement
  say:
    I made a great effort: formal victorian
    I strove mightily: archaic grand heroic scriptural
    I tried real hard: folksy casual
    I tried ever so hard: childlike gentle british
    I made every effort: legal corporate
    I put in the work: sporty
    I really did try: hesitant

- plain: complete
  in: statement
  after: is | are
  before: <edge>
  say:
    all done: childlike casual whimsical hesitant sporty
    done and dusted: british celtic rustic
    done: gruff terse broken heroic
    finalized: corporate official
    all wrapped up: broadcast corporate casual
    seen to: rustic nautical

- plain: turn out
  in: question
  after: it | that | things
  before: <edge>
  say:
    pan out: casual folksy gruff
    work out: casual gentle

- plain: wrap things up
  in: question
  after: that
  say:
    conclude matters: formal victorian official
    finish things off: british casual
    about do it: folksy gruff

- plain: things will get better
  at: clause
  in: statement
  say:
    things will improve: formal official
    things will look up: casual british folksy
    matters will mend: victorian archaic
    better days will come: grand gentle scriptural mystic heroic
    things will pick up: sporty british
    things will come right: rustic celtic

- plain: gets better with
  in: statement
  before: age | time | practice
  say:
    improves with: formal victorian scholarly
    grows better with: archaic grand

# Choosing and keeping

- plain: choose
  after: to | can | could | will | should | please | i'll | we'll | you | i | we | must | may | me | <edge>
  before: a | an | the | your | one | another | any | which
  not_after: <negation>
  say:
    select: formal official technical legal corporate luxury
    pick: casual childlike folksy broken sporty
    pick out: folksy gentle
    settle on: victorian
    make choice of: archaic scriptural

- plain: chose | picked
  after: you | i | we
  before: a | an | <edge>
  say:
    selected: formal official technical
    settled on: victorian folksy
    went with: casual
    plumped for: british

- plain: keep your receipt
  not_before: somewhere | safe | in | handy | with
  say:
    retain your receipt: formal official
    hang on to your receipt: casual folksy
    hold on to your receipt: gentle

- plain: keep it
  after: to | can | will | please | should | i'll | you
  before: <edge>
  say:
    retain it: formal official technical
    hold on to it: gentle

- plain: keep
  after: to | just | will | i'll | please | should | <edge>
  before: trying | practicing | practising | learning | walking | working | reading | looking
  say:
    keep on: folksy childlike rustic celtic heroic
    carry on: british
    continue: formal official legal corporate
    keep right on: folksy
    go on: gentle victorian
    persist in: scholarly sinister

- plain: keep in mind
  before: that
  not_after: <negation>
  say:
    bear in mind: formal victorian british
    be mindful: gentle
    be advised: official

- plain: remember to
  at: start
  in: statement
  before: <verb>
  say:
    be sure to: folksy formal broadcast sporty corporate
    do remember to: victorian british gentle luxury sinister whimsical
    take care to: victorian archaic
    make sure you: casual
    forget not to: scriptural heroic archaic

- plain: make sure
  before: you | your | the | that | it | they | everything | it's
  not_after: <negation>
  say:
    ensure: formal official technical legal corporate luxury
    make certain: victorian formal heroic sinister
    be sure: folksy gentle rustic celtic scriptural
    make quite sure: hesitant british wry
    make extra sure: whimsical childlike
    be certain: mystic grand
    make good and sure: folksy gruff nautical

- plain: be changed
  after: cannot | can't | can | not
  before: <edge> | now | later | after | once
  say:
    be modified: technical official
    be amended: legal official
    be revised: corporate

- plain: it is up to you
  at: clause
  in: statement
  say:
    the choice is yours: formal grand heroic mystic sinister luxury
    it's your call: casual gruff sporty corporate
    it is for you to decide: victorian
    you get to pick: childlike
    it is at your discretion: legal
    you choose: broken terse

- plain: decide
  after: to | you
  before: <edge>
  say:
    reach a decision: formal official legal broadcast
    come to a decision: victorian

- plain: it depends on | depends on
  at: start
  in: statement
  before: the | your | what | how | where | who
  say:
    it depends upon: victorian formal grand
    it all depends on: folksy casual gentle childlike
    it hinges on: broadcast corporate wry
    it is contingent on: legal scholarly
    it rather depends on: hesitant british
    it rests upon: scriptural mystic

# Coming, going and waiting

- plain: stay
  after: will | i'll | should | must | please | to | i
  before: calm | indoors | inside | seated | open | closed | active | valid
  say:
    keep: rustic british celtic

- plain: stay
  in: statement
  after: i | will | i'll
  before: here | right
  say:
    abide: archaic scriptural mystic heroic
    bide: british +bide

- plain: stays
  before: open | closed | active | valid | warm | fresh | cold | the
  say:
    remains: formal victorian official legal luxury broadcast

- plain: leaves
  after: it | train | bus | flight | ferry | that | which | and | plane | coach | <fact> | one | boat | shuttle
  before: at | from | in
  say:
    departs: formal official terse legal luxury broadcast corporate
    sets off: british childlike whimsical celtic
    sets out: victorian folksy heroic rustic
    heads out: casual folksy sporty
    gets under way: nautical
    goes forth: scriptural
    takes its leave: wry victorian sinister luxury
    heads off: celtic british hesitant casual
    goes: broken terse
    makes its departure: grand formal wry

- plain: leaving
  after: you | bus | train | flight | be | are
  before: at | from | on
  say:
    departing: formal official terse legal luxury broadcast corporate
    setting off: british whimsical celtic childlike
    setting out: victorian folksy heroic rustic nautical
    heading out: casual folksy sporty gruff
    setting forth: archaic grand heroic scriptural mystic
    heading off: celtic british hesitant
    starting out: gentle rustic

- plain: leave at
  after: to | you | will | we | they | trains | buses | flights
  before: <fact>
  say:
    depart at: formal official terse legal luxury broadcast corporate
    set off at: british whimsical celtic
    set out at: victorian folksy rustic heroic
    head out at: casual folksy sporty
    set forth at: archaic grand heroic scriptural mystic
    shove off at: nautical
    be off at: rustic british
    go at: broken
    sally forth at: wry whimsical

- plain: departs
  before: at | from | on
  say:
    sets off: british childlike whimsical celtic
    sets out: victorian folksy heroic rustic
    heads out: casual folksy sporty gruff
    gets under way: nautical
    leaves: broken terse childlike gentle
    goes forth: scriptural
    takes its leave: wry victorian sinister luxury
    heads off: celtic british hesitant
    makes its departure: grand formal legal broadcast

- plain: arrives
  in: statement
  after: train | bus | flight | ferry | plane | coach | and
  before: at
  say:
    gets in: casual british folksy rustic celtic sporty
    comes in: nautical folksy hesitant gentle
    makes its arrival: grand luxury legal wry
    gets there: childlike broken
    rolls in: whimsical casual

- plain: go to
  at: start
  in: statement
  before: <fact>
  say:
    proceed to: official technical terse legal
    head to: casual sporty broadcast
    head on over to: folksy
    make your way to: formal victorian
    pop over to: british
    hie you to: archaic +thou
    steer for: nautical
    navigate to: corporate technical
    make for: heroic nautical
    hop over to: whimsical
    take yourself to: celtic rustic

- plain: visit
  in: statement
  after: please | can | <edge>
  before: <fact> | our
  say:
    head to: casual sporty broadcast
    head on over to: folksy
    pop over to: british
    proceed to: official technical
    make your way to: formal victorian
    navigate to: corporate technical
    hop over to: whimsical
    go to: broken terse

- plain: come back
  after: please | can | to | and | you
  before: <edge> | later | soon | tomorrow | anytime
  say:
    come on back: folksy sporty
    pop back: british whimsical

- plain: stopped by | dropped by
  after: you
  before: <edge>
  say:
    popped in: british
    swung by: casual
    came calling: folksy victorian
    came aboard: nautical
    looked in: rustic victorian
    came: broken heroic
    paid a visit: luxury sinister

- plain: stopping by
  after: for
  before: <edge>
  say:
    popping in: british whimsical hesitant
    swinging by: casual sporty
    dropping in: folksy
    coming aboard: nautical
    looking in: rustic victorian
    passing this way: mystic heroic scriptural
    paying a visit: luxury sinister formal
    coming: broken terse
    visiting: corporate official broadcast

- plain: wait
  after: please
  before: <edge> | while | a
  say:
    hold on: folksy sporty
    tarry: archaic scriptural
    bide: celtic +bide

- plain: wait
  after: please
  before: <edge> | while
  say:
    stand by: terse technical nautical
    sit tight: gruff folksy
    hang tight: casual slang

- plain: waiting for
  before: approval | payment | confirmation | review | pickup | collection
  say:
    waiting on: folksy casual

- plain: hurry
  after: to | please | should | better
  before: <edge>
  say:
    make haste: victorian archaic scriptural heroic sinister
    look lively: nautical
    get a move on: british gruff
    hustle: casual sporty
    shake a leg: folksy
    look sharp: rustic british
    move quickly: corporate broadcast

- plain: sit down
  after: and | please | to
  before: <edge> | and
  say:
    be seated: formal official legal scriptural luxury
    take a seat: casual
    pull up a chair: folksy
    take a load off: gruff folksy
    take a pew: british
    sit yourself down: rustic celtic

- plain: relax
  after: to | and | can | just
  before: <edge> | and | after | at
  say:
    unwind: gentle casual luxury corporate broadcast
    chill out: slang
    kick back: casual
    be at ease: scriptural heroic mystic formal
    take it easy: sporty casual celtic
    rest easy: rustic folksy nautical
    decompress: corporate technical
    wind down: british gentle hesitant

- plain: live
  after: you | they | i
  before: in | near
  not_after: <negation>
  say:
    reside: formal official victorian legal luxury
    dwell: archaic grand scriptural heroic mystic sinister

- plain: located
  after: is | it's | are | they're
  before: at | in | on | near
  say:
    situated: formal victorian scholarly luxury legal broadcast
    to be found: victorian archaic mystic scriptural heroic rustic
    sited: technical official corporate
    found: broken childlike gentle

- plain: travel
  after: to | you
  before: to | from | by
  not_after: <negation>
  say:
    journey: victorian archaic grand scriptural heroic mystic luxury
    voyage: nautical +ye
    go: broken childlike terse
    make the trip: casual sporty folksy
    make the journey: broadcast rustic celtic

- plain: gets to
  in: statement
  after: train | bus | coach | ferry | flight
  before: <fact>
  say:
    reaches: formal victorian grand
    makes it to: casual folksy gruff

- plain: can see you
  in: statement
  after: <fact> | doctor | dentist | vet
  before: at | on | <fact> | tomorrow | today
  say:
    can receive you: victorian formal grand luxury scriptural sinister
    can fit you in: casual british gruff sporty rustic
    is available to see you: corporate official legal
    can grant you an audience: grand wry heroic
    is free to see you: gentle hesitant broadcast

- plain: meets
  in: statement
  after: group | club | class | choir
  before: at | on | in | every
  say:
    gathers: victorian grand gentle scriptural heroic mystic
    convenes: formal official legal corporate sinister
    gets together: casual childlike folksy
    assembles: victorian wry broadcast
    meets up: sporty british

- plain: come in | come on in
  at: clause
  in: statement
  say:
    do come in: victorian british gentle luxury sinister whimsical hesitant
    step inside: formal gruff
    step right in: excited folksy
    come aboard: nautical
    enter: heroic scriptural mystic terse
    come away in: celtic
    come you in: rustic archaic
    in you come: whimsical british celtic
    get on in here: sporty folksy

- plain: make yourself comfortable
  in: statement
  say:
    make yourself at home: folksy casual gentle celtic rustic broadcast
    get comfy: casual childlike
    take your ease: archaic victorian grand heroic scriptural mystic
    get nice and cosy: whimsical gentle
    do make yourself comfortable: luxury sinister

- plain: watch your step
  in: statement
  say:
    mind your step: british victorian celtic rustic
    tread carefully: formal grand sinister mystic
    watch where you put your feet: childlike folksy
    mind your footing: heroic nautical sporty

- plain: be careful
  in: statement
  after: please | so | <edge>
  before: <edge> | on | with | when
  say:
    have a care: victorian archaic heroic sinister rustic
    exercise caution: official technical legal broadcast corporate
    be ever so careful: childlike gentle
    be real careful: folksy
    take heed: scriptural heroic mystic
    do be careful: hesitant luxury whimsical british
    go canny: celtic +canny
    exercise due care: legal

- plain: be careful
  in: statement
  after: please | so | <edge>
  before: on | with | when
  say:
    take care: british formal

- plain: turn left
  in: statement
  before: at | on | onto | <edge>
  say:
    take a left: casual gruff
    hang a left: slang folksy
    turn to the left: victorian formal
    make a left turn: official technical
    go left: broken terse sporty
    turn to your left: luxury gentle

- plain: turn right
  in: statement
  before: at | on | onto | <edge>
  say:
    take a right: casual gruff
    hang a right: slang folksy
    turn to the right: victorian formal
    make a right turn: official technical

- plain: go past
  in: statement
  after: <edge> | and | then
  before: the
  say:
    proceed past: formal official victorian
    head past: casual gruff
    carry on past: british
    go on past: folksy

- plain: pass the time
  in: statement
  say:
    while away the time: victorian gentle formal luxury whimsical mystic
    kill time: casual gruff wry
    while away the hours: grand archaic

# Taking and making

- plain: takes
  in: statement
  after: it | that | this
  before: patience | practice | time | courage | effort | skill | years | dedication
  say:
    requires: formal official technical scholarly legal corporate luxury
    needs: broken rustic celtic childlike

- plain: takes
  in: statement
  after: it | that | this
  before: patience | practice | courage | effort | skill | dedication
  say:
    calls for: victorian folksy broadcast wry
    demands: grand heroic sinister sporty scriptural

- plain: takes place
  before: at | on
  say:
    is held: formal official legal luxury
    happens: broken childlike casual
    occurs: technical scholarly

- plain: taking place
  before: at | on | in | tomorrow | today | tonight
  say:
    being held: formal official legal luxury broadcast
    happening: casual childlike broken whimsical
    going down: slang sporty
    going on: rustic celtic folksy
    occurring: technical scholarly legal

- plain: take a break
  not_after: <negation>
  not_before: from
  say:
    take a breather: casual folksy sporty
    pause a while: gentle victorian
    rest a spell: folksy
    rest a while: scriptural heroic mystic
    take a pause: corporate luxury
    have a little rest: whimsical childlike

- plain: made of
  before: wool | cotton | wood | leather | steel | metal | glass | silk | stone | silver | gold
  say:
    fashioned of: victorian archaic
    made out of: folksy childlike
    composed of: scholarly technical
    wrought of: heroic scriptural mystic
    crafted from: luxury

- plain: caused by
  after: is | are | was | be | often | usually
  say:
    brought about by: victorian formal
    occasioned by: victorian official
    attributable to: scholarly legal corporate
    down to: british
    brought on by: rustic celtic broadcast

- plain: allowed
  after: not | isn't | aren't | is | are
  before: in | on | to | <edge> | here | inside | at
  say:
    permitted: formal official victorian legal luxury corporate broadcast

- plain: seems
  after: it | that | this | everything
  before: to | that
  say:
    appears: formal victorian official scholarly

- plain: it seems | it looks like
  at: start
  in: statement
  before: i | you | we | they | your | there | you're | you've | it's
  say:
    it would appear: formal victorian wry sinister legal luxury
    it appears that: official scholarly
    looks like: casual folksy gruff
    seems like: casual folksy
    it would seem: victorian archaic mystic scriptural
    it does rather seem: hesitant british
    by the look of it: rustic celtic
    it appears: broadcast corporate

- plain: dates back to
  in: statement
  before: <fact> | the
  say:
    dates from: formal victorian scholarly
    goes back to: casual folksy gruff
    goes all the way back to: childlike excited
    reaches back to: mystic heroic

- plain: made from
  in: statement
  after: is | are | it's
  not_before: <fact> | <det> | scratch | home
  say:
    made out of: childlike folksy casual
    produced from: technical formal
    crafted from: luxury
    derived from: scholarly legal

- plain: go well with
  in: statement
  after: <fact> | bread | salad | potatoes | would | they | both | will | vegetables | shoes
  not_before: you | him | her | them | your
  say:
    pair well with: formal
    go nicely with: gentle british
    go great with: casual excited
    go splendidly with: victorian grand

- plain: goes well with
  in: statement
  not_after: everything | all
  not_before: you | him | her | them | your
  say:
    pairs well with: formal
    goes nicely with: gentle british
    goes great with: casual excited
    goes splendidly with: victorian grand

- plain: invented
  after: who | whoever | he | she | they
  before: it | the | them
  say:
    devised: victorian formal scholarly
    came up with: casual
    dreamed up: folksy childlike

# Liking, thinking and knowing

- plain: i like
  at: start
  in: statement
  before: <det> | <ing> | them | cats | dogs | music | books | both
  not_before: that | this
  say:
    I am fond of: victorian gentle sinister luxury celtic mystic
    I am partial to: victorian folksy rustic wry whimsical
    I quite like: british
    I dig: slang +dig
    I do like: gentle british hesitant rustic
    I rather like: wry hesitant british whimsical
    I have a liking for: celtic rustic nautical victorian
    I am a fan of: sporty broadcast corporate casual
    I have a soft spot for: gruff whimsical gentle
    I find joy in: scriptural mystic
    I have a fondness for: sinister scholarly grand
    I take joy in: heroic scriptural

- plain: i like
  at: start
  in: statement
  before: <ing>
  not_before: that | this
  say:
    I take pleasure in: formal scriptural sinister luxury
    I get a kick out of: sporty folksy
    I derive enjoyment from: technical legal scholarly

- plain: i like
  at: start
  in: statement
  before: <ing> | cats | dogs | music | books | both
  not_before: that | this
  say:
    I am into: casual slang sporty
    I am keen on: british celtic broadcast

- plain: i love
  at: start
  in: statement
  not_before: you | to | it | that | how | when | what | this | your
  say:
    I adore: victorian excited luxury whimsical sinister
    I dearly love: gentle folksy rustic celtic scriptural nautical
    I am all about: casual slang sporty
    I absolutely love: excited
    I am exceedingly fond of: victorian
    I am a sucker for: gruff wry
    I do so love: sinister whimsical victorian
    I do love: hesitant british rustic
    I am a huge fan of: sporty broadcast excited
    I have a great love of: scriptural heroic scholarly formal
    I have a passion for: corporate luxury grand
    my heart delights in: mystic scriptural archaic
    I am mad about: celtic british
    I really, really love: childlike hesitant
    I simply adore: luxury victorian
    great is my love of: heroic grand

- plain: i love
  at: start
  in: statement
  before: <ing>
  not_before: you | to | it | that | how | when | what | this | your
  say:
    I delight in: archaic grand scriptural sinister mystic whimsical
    I revel in: sinister grand heroic
    I take great pleasure in: formal luxury legal
    I find great joy in: scriptural gentle mystic

- plain: love
  in: statement
  after: i
  before: it | that | how | this | them
  say:
    adore: victorian formal luxury whimsical sinister
    just love: folksy childlike
    do so love: gentle victorian sinister whimsical
    dearly love: rustic celtic scriptural heroic
    do love: hesitant british wry
    simply adore: luxury grand
    truly love: mystic heroic gentle
    flat-out love: sporty folksy
    really, really love: childlike

- plain: love
  in: statement
  after: dogs | cats | people | kids | they | children | you'd | you'll | would
  not_before: to | you | it
  say:
    adore: victorian formal excited luxury whimsical sinister
    just love: folksy childlike
    dearly love: gentle rustic celtic
    delight in: scriptural mystic archaic

- plain: enjoy
  in: statement
  after: i | we
  before: <ing> | <det> | them | music | books | both
  say:
    delight in: victorian archaic grand scriptural mystic whimsical
    take pleasure in: formal victorian luxury legal
    relish: scholarly grand sinister wry heroic
    get a kick out of: casual folksy sporty
    do enjoy: hesitant british rustic celtic
    rather enjoy: wry british
    like: broken childlike terse

- plain: enjoyed
  in: statement
  after: i | we
  before: our | <ing> | the | this | your
  say:
    thoroughly enjoyed: formal british broadcast corporate luxury
    took great pleasure in: victorian
    delighted in: archaic grand scriptural mystic whimsical
    sure enjoyed: folksy
    so enjoyed: gentle
    got a kick out of: casual
    relished: sinister wry
    did enjoy: hesitant rustic celtic

- plain: enjoy
  in: question
  after: you
  before: <ing>
  say:
    take pleasure in: formal victorian
    delight in: archaic grand
    get a kick out of: casual folksy

- plain: might like
  in: statement
  after: you
  before: <edge>
  say:
    might fancy: british celtic rustic whimsical
    might care for: victorian formal luxury wry
    might take a shine to: folksy rustic whimsical
    might be into: casual slang
    might find pleasing: archaic scriptural sinister heroic
    might dig: slang +dig
    might just like: hesitant broadcast
    might go for: sporty gruff
    may find to your liking: luxury formal sinister legal
    might take to: celtic rustic
    may find appealing: corporate scholarly
    might be drawn to: mystic gentle

- plain: hate
  in: statement
  after: i
  before: <ing> | the | <det>
  not_before: that
  say:
    detest: victorian formal
    loathe: grand sinister wry
    abhor: archaic scriptural
    cannot abide: rustic celtic victorian
    can't stand: casual sporty gruff

- plain: admire
  in: statement
  after: i
  before: <det> | people | anyone | those
  say:
    tip my hat to: folksy
    salute: nautical terse

- plain: appreciate
  in: statement
  mood: good
  after: i | we
  before: your | the | it | that
  say:
    do appreciate: formal british hesitant luxury sinister
    sure appreciate: folksy
    greatly appreciate: official formal corporate legal broadcast
    truly appreciate: gentle mystic
    really appreciate: sporty casual
    surely appreciate: celtic rustic
    do so appreciate: whimsical victorian

- plain: i think
  at: start
  in: statement
  before: <subject> | <det> | people | there | you'd | you'll | it's | that's
  say:
    I believe: formal official luxury broadcast corporate
    I daresay: victorian wry rustic
    methinks: archaic +methinks
    I reckon: folksy british nautical +reckon
    I figure: folksy gruff
    I feel like: casual slang
    I rather think: wry hesitant victorian whimsical
    I'm thinking: celtic sporty
    it seems to me: mystic scriptural gentle hesitant
    my sense is: corporate
    I do believe: sinister whimsical folksy
    it is my belief that: legal grand scriptural

- plain: i think
  at: start
  in: statement
  before: <subject> | there | you'd | you'll | it's | that's
  say:
    I fancy: victorian sinister whimsical wry

- plain: think
  in: question
  after: you
  before: <subject> | <det> | <fact> | it's
  say:
    suppose: victorian gentle wry whimsical sinister hesitant
    reckon: folksy british nautical +reckon
    figure: folksy gruff
    feel: corporate mystic gentle

- plain: i do not think
  in: statement
  before: <subject> | <det> | so | there | it's | that's
  say:
    I do not believe: formal official legal luxury scriptural
    I don't reckon: folksy british nautical +reckon
    I don't really think: hesitant
    I shouldn't think: british rustic

- plain: think about
  after: to | please | can | could | should | me | i'll
  before: it | that | this | what | your
  say:
    consider: formal official legal luxury
    ponder: archaic grand scriptural mystic whimsical
    reflect on: scholarly gentle
    chew on: folksy gruff
    have a think about: british
    think on: rustic celtic heroic

- plain: i guess | i suppose
  at: start
  in: statement
  before: <subject> | <det> | so | it's | that's
  say:
    I reckon: folksy british +reckon
    I expect: british folksy
    I imagine: gentle
    I'd say: celtic sporty

- plain: i guess | i suppose
  at: start
  in: statement
  before: <subject> | <det> | it's | that's
  say:
    I daresay: victorian

- plain: i know
  at: start
  in: statement
  before: it's | you're
  say:
    I am aware: formal official
    I well know: victorian archaic scriptural heroic sinister
    I know full well: victorian grand
    I do know: gentle british
    I know fine: celtic

- plain: understand
  in: statement
  after: didn't | not | don't | cannot | can't | couldn't
  before: that | your | what | the
  say:
    comprehend: victorian scholarly technical legal sinister scriptural
    grasp: scholarly heroic wry
    quite follow: hesitant british
    rightly understand: rustic celtic folksy

- plain: understand
  in: statement
  after: cannot | can't | couldn't
  before: that | your | what | the
  say:
    fathom: nautical

- plain: understand
  in: statement
  after: you | to | us | me
  before: them | how | why | what | it
  say:
    comprehend: victorian scholarly
    grasp: scholarly formal

- plain: remember
  after: you | i | not | don't | can't | cannot
  before: the | your | what | when | where | which | who | how | <edge>
  say:
    recall: formal official scholarly legal luxury broadcast corporate
    recollect: victorian folksy rustic wry sinister
    call to mind: scriptural mystic archaic

- plain: do you know
  at: start
  in: question
  before: your | the | what | when | where | which | who | if | whether
  say:
    do you happen to know: formal british gentle hesitant wry whimsical
    might you know: victorian luxury sinister
    would you know: folksy british celtic rustic
    know you: heroic scriptural archaic
    you know: broken
    would you happen to know: hesitant folksy
    do you by any chance know: hesitant broadcast

- plain: worry
  after: don't | not | to
  before: <edge> | about
  say:
    fret: folksy victorian gentle rustic celtic whimsical
    stress: casual slang sporty
    be troubled: scriptural mystic heroic
    be concerned: corporate legal formal luxury
    be anxious: scholarly scriptural

- plain: expected
  in: statement
  after: is | are
  before: in | near | on | today | tonight | tomorrow | this | later | <edge>
  say:
    anticipated: formal official scholarly legal corporate luxury
    projected: technical corporate
    predicted: broadcast scholarly

- plain: eat
  in: statement
  after: they | pandas | animals | birds | cats | dogs
  before: mostly | mainly | plants | meat | insects | grass | fish
  say:
    consume: scholarly technical
    feed on: scholarly
    dine on: victorian formal
    munch: childlike
    feast on: grand

- plain: sleep
  in: statement
  after: they | cats | dogs | giraffes | people | bears | animals
  before: very | for | most | a | through | during
  say:
    slumber: archaic grand victorian heroic mystic scriptural sinister
    snooze: casual childlike whimsical
    kip: british +kip

- plain: agree with
  in: statement
  after: i
  before: you | that | the | him | her | them
  say:
    concur with: formal scholarly official legal
    quite agree with: victorian british
    totally agree with: casual excited

- plain: how did you like
  at: start
  in: question
  before: your | the | it
  say:
    how did you enjoy: formal victorian
    what did you think of: casual childlike
    what did you make of: gruff british rustic wry broadcast
    how did you find: luxury british celtic

- plain: how are you feeling
  at: start
  in: question
  before: <edge> | now | today
  say:
    how are you faring: victorian archaic grand heroic scriptural
    how do you feel: childlike terse gruff
    how you feel: broken

- plain: get along well
  in: statement
  after: we'd | we | they | we'll | you'll | would | will
  before: <edge>
  say:
    get on famously: victorian british
    get along just fine: folksy gruff
    get along great: casual excited
    get on nicely: gentle

- plain: matters more than
  in: statement
  not_after: <det> | such
  say:
    counts for more than: victorian folksy gruff sporty rustic celtic
    is of greater consequence than: formal grand
    outweighs: legal scholarly corporate
    is worth more than: scriptural heroic

- plain: regret
  in: statement
  after: might | may | you'll
  before: it | that
  say:
    come to regret: victorian formal
    rue: archaic grand heroic scriptural sinister celtic
    end up regretting: casual gruff

- plain: annoys me
  in: statement
  before: <edge> | too | when
  say:
    vexes me: victorian archaic grand scriptural sinister heroic
    bugs me: casual
    gets on my nerves: gruff british
    gets my goat: folksy rustic whimsical
    makes me cross: childlike
    irks me: wry scholarly

- plain: cried
  in: statement
  after: i
  before: <edge> | when | during | at
  say:
    wept: victorian archaic grand
    shed tears: formal

- plain: you earned it | you have earned it
  at: clause
  in: statement
  say:
    you have richly earned it: victorian formal grand luxury scriptural sinister
    you sure earned it: folksy
    you totally earned it: casual excited
    you earned it fair and square: gruff childlike sporty rustic whimsical
    it was well earned: heroic broadcast corporate

- plain: want
  in: question
  mood: good
  after: you
  before: <edge>
  say:
    desire: archaic victorian grand sinister luxury mystic scriptural
    fancy: british celtic rustic whimsical
