# Needing and wanting

- plain: need
  after: i | you | we | they
  before: a | an | the | your | some | any | more | another | anything | <fact>
  say:
    require: formal official technical victorian

- plain: need
  after: i | you | we | they
  before: some | any | more | anything | help | assistance
  say:
    have need of: archaic grand

- plain: need
  in: question
  after: you
  before: <edge>
  say:
    require: formal official technical victorian
    have need of: archaic grand

- plain: need
  after: <negation> | will | might | may | also | just | still | only | you'll | i'll | we'll
  before: a | an | the | your | some | any | more | another | anything | <fact>
  say:
    require: formal official technical victorian

- plain: needs
  after: it | he | she | that | this | which | everyone
  before: a | an | the | your | some | any | more | another | anything | <fact>
  say:
    requires: formal official technical scholarly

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
    you must: victorian archaic terse
    you've got to: casual folksy british
    you gotta: slang +gotta
    you must needs: archaic +thou

- plain: you need to | you have to
  at: start
  in: statement
  before: pay | use | show | provide | sign | register | verify | bring | wear
  say:
    you are required to: official technical

- plain: i need to | i have to
  at: start
  in: statement
  before: <verb>
  say:
    I must: victorian archaic terse
    I've got to: casual folksy british
    I gotta: slang +gotta

- plain: i need to | i have to
  at: start
  in: statement
  before: ask | verify | confirm | check | cancel | charge | tell
  say:
    I am obliged to: victorian formal

- plain: we need to | we have to
  at: start
  in: statement
  before: <verb>
  say:
    we must: victorian archaic terse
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
    required: formal official technical

- plain: want to
  after: i | you | we | they | <negation> | really | still | just
  before: <verb>
  say:
    wish to: formal victorian official
    desire to: archaic grand
    wanna: slang +wanna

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
    wished to: formal victorian
    desired to: archaic grand

- plain: wanted to
  after: you
  before: <verb>
  say:
    had a mind to: folksy nautical

- plain: want
  mood: good
  after: you
  before: a | an | some | another | anything | <edge>
  say:
    desire: archaic victorian grand
    fancy: british

- plain: want
  in: statement
  mood: good
  after: i | we | they
  before: a | an | some | another
  say:
    desire: archaic victorian grand
    fancy: british
    wish for: gentle victorian
    have a hankering for: folksy

- plain: would like to
  in: statement
  after: i | we
  before: <verb>
  say:
    should like to: victorian
    would fain: archaic +thou
    wish to: formal official

- plain: plan to | intend to
  after: i | you | we | they
  before: <verb>
  say:
    aim to: folksy nautical
    mean to: victorian archaic folksy
    propose to: formal scholarly

- plain: planning to
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're | you
  before: <verb>
  say:
    fixing to: folksy +fixing
    intending to: formal official
    meaning to: victorian british
    aiming to: folksy nautical

- plain: hope
  in: statement
  after: i | we
  before: you | it | that | your | this | the | everything | you're | it's
  say:
    do hope: victorian british gentle
    sincerely hope: formal official
    sure hope: folksy
    dearly hope: gentle victorian
    pray: archaic

- plain: i would love to
  at: start
  in: statement
  before: <verb>
  say:
    I should dearly love to: victorian
    I would be delighted to: formal
    I'd just love to: childlike gentle
    I'd absolutely love to: excited
    I'd sure love to: folksy

- plain: i cannot wait
  at: start
  in: statement
  mood: good
  before: to | for
  say:
    I simply cannot wait: victorian formal
    I just can't wait: childlike folksy excited
    I seriously can't wait: casual

- plain: i wish i
  at: start
  in: statement
  before: had | could | knew | lived | were
  say:
    I do wish I: victorian british gentle
    would that I: archaic grand
    I sure wish I: folksy
    I really wish I: casual childlike

- plain: be willing to
  in: question
  after: you
  before: <verb> | rate
  say:
    be prepared to: formal official
    be disposed to: victorian

- plain: suit you better
  in: question
  after: <fact> | that | day | time
  say:
    work better for you: casual gruff
    serve you better: victorian formal grand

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
    grab some: casual slang
    get a bit of: british
    get yourself some: folksy
    catch some: casual gruff

- plain: get started
  after: to | let's | can | we
  not_before: on | with
  say:
    begin: formal victorian
    commence: official
    get under way: nautical
    get cracking: british
    get rolling: casual folksy
    dive in: excited

- plain: get
  after: days | nights | will | ever | things
  before: longer | shorter | colder | warmer | darker | easier | harder | stronger | lonely | tired | older | bigger
  say:
    grow: victorian archaic grand
    become: formal scholarly

- plain: gets
  before: longer | shorter | colder | warmer | darker | dark | cold | easier | harder | stronger | lonely | tired | older | bigger
  say:
    grows: victorian archaic grand
    becomes: formal scholarly

- plain: get back to you
  in: statement
  after: will | i'll | we'll | they'll
  say:
    respond to you: official
    come back to you: british
    circle back to you: casual
    report back to you: terse technical

- plain: receive
  after: will | you'll | should | to
  before: <det> | <fact>
  say:
    get: casual childlike gruff

- plain: received
  in: statement
  after: have | has | we've | i've
  before: <det> | <fact>
  say:
    duly received: official victorian
    safely received: formal gentle

- plain: buy
  after: to | can | could | will | should | please | i'll | we'll | you | i | we | must | may | me
  before: a | an | the | your | some | any | more | another | anything | <fact> | tickets | them | it | one
  not_before: time
  say:
    purchase: formal official technical

- plain: bought
  after: i | you | we | they | have | has | you've | i've
  before: a | an | the | your | some | any | more | another | anything | <fact> | tickets | them | it
  say:
    purchased: formal official technical
    procured: victorian

- plain: buying
  after: are | you | for | before | by | you're
  before: a | an | the | your | some | any | more | another | anything | <fact> | tickets
  say:
    purchasing: formal official technical

- plain: costs
  in: statement
  after: it | that | this | and | which | ticket | one | room | ride | change | delivery | bus | flight | each
  before: <fact>
  say:
    will set you back: casual gruff folksy
    runs: folksy
    will run you: folksy

- plain: costs
  in: statement
  after: it | that | this | ticket | ride | delivery
  before: <fact>
  say:
    comes to: british formal

- plain: costs
  in: statement
  after: it | that | this | which | ticket | one | room | flight | each
  before: <fact>
  say:
    is priced at: official formal
    goes for: casual

- plain: will cost
  in: statement
  after: it | that | this
  before: <fact>
  say:
    will come to: formal british
    will set you back: casual gruff folksy
    will run you: folksy
    will amount to: official victorian

- plain: came to
  in: statement
  after: ride | bill | total | fare
  before: <fact>
  say:
    amounted to: formal victorian official
    worked out at: british
    added up to: childlike casual
    ran to: gruff folksy

- plain: went down by
  in: statement
  after: bill | price | rent | fare | rate | cost
  before: <fact>
  say:
    fell by: formal victorian
    dropped by: casual gruff
    decreased by: official technical
    came down by: british folksy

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
    serves up: casual excited
    dishes up: folksy gruff

- plain: weighs
  in: statement
  after: it | bag | parcel | package | suitcase | box
  before: <fact>
  say:
    weighs in at: casual excited gruff
    tips the scales at: folksy victorian grand

# Helping and fixing

- plain: help you with
  after: to | can | could | may | i | will | i'll | cannot | can't | me
  say:
    assist you with: formal official technical
    aid you with: archaic grand
    give you a hand with: casual british
    lend you a hand with: folksy nautical
    help you out with: casual

- plain: help you
  after: to | can | could | may | i | will | i'll | cannot | can't | me
  before: <edge> | today | further | there
  say:
    assist you: formal official technical
    be of service to you: victorian formal
    aid you: archaic grand
    give you a hand: casual british
    lend you a hand: folksy nautical
    help you out: casual

- plain: help
  after: to | i
  before: <edge>
  not_after: <negation>
  say:
    assist: formal official technical
    be of service: victorian formal
    lend a hand: folksy nautical
    help out: casual

- plain: help with
  after: can | to | could | i | cannot | can't
  not_after: lot
  say:
    assist with: formal official technical
    help out with: casual

- plain: helps
  in: statement
  after: it | that | this | really | practice | always | often
  before: <edge>
  say:
    does some good: folksy

- plain: helps
  in: statement
  after: it | that | this
  before: <edge>
  say:
    is of use: victorian formal

- plain: fix it
  after: to | can | could | will | should | please | i'll | we'll | you | i | we | must | may | me
  say:
    put it right: british victorian
    set it right: folksy gentle archaic
    set it to rights: victorian nautical
    sort it out: british casual
    rectify it: official formal
    make it all better: childlike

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
    put right: british victorian
    set right: folksy gentle
    sorted: british
    rectified: official formal
    mended: archaic

- plain: handle
  after: will | i'll | we'll | me
  before: it | that | this | everything
  say:
    attend to: formal victorian
    see to: folksy british nautical
    take care of: casual gentle
    deal with: gruff

- plain: take care of
  after: will | i'll | can | we'll | me
  before: it | that | this | everything
  say:
    attend to: formal victorian
    see to: folksy british nautical
    handle: terse gruff
    tend to: folksy archaic

- plain: i could help
  in: statement
  before: <edge>
  say:
    I could be of service: victorian formal
    I could assist: formal official
    I could lend a hand: folksy nautical gruff
    I could help out: casual

- plain: help
  in: statement
  after: can | will | might | may | would
  before: <edge>
  say:
    be of help: formal victorian
    be a help: folksy childlike british

- plain: went wrong
  before: <edge> | with
  not_after: i | you | we
  say:
    went amiss: victorian archaic
    went awry: formal grand
    went sideways: casual gruff
    went pear-shaped: british

- plain: is something wrong | is anything wrong
  at: start
  in: question
  before: <edge> | with
  say:
    is something amiss: victorian formal archaic grand
    is something the matter: gentle british childlike folksy
    is something up: casual gruff

- plain: is working again
  in: statement
  before: <edge>
  not_after: he | she | <fact>
  say:
    is back up and running: casual excited
    is in working order once more: victorian formal
    is operational again: technical official
    is back in action: gruff

- plain: worked
  in: statement
  after: it | that
  before: <edge>
  say:
    did the trick: casual folksy gruff british
    was a success: formal victorian

- plain: failed
  in: statement
  after: booking | upload | backup | update | sync | download
  before: <edge> | again | because
  say:
    was unsuccessful: formal official
    proved unsuccessful: victorian

- plain: make mistakes
  in: statement
  before: <edge>
  say:
    err: archaic grand scholarly victorian
    slip up: casual british gruff
    get things wrong: childlike gentle
    mess up: slang casual

- plain: makes mistakes
  in: statement
  before: <edge>
  say:
    errs: archaic grand scholarly victorian
    slips up: casual british gruff
    gets things wrong: childlike gentle
    messes up: slang casual

# Checking, looking and finding

- plain: check your
  after: please | to | can | will | i'll | me | could | should | we'll | <edge>
  before: email | inbox | spam | balance | account | settings | connection | order | booking | details | calendar | records | statement
  say:
    have a look at your: british
    take a look at your: casual gentle
    cast an eye over your: nautical victorian
    take a gander at your: folksy
    take a peek at your: childlike

- plain: check the
  after: please | to | can | will | i'll | me | could | should | we'll | <edge>
  before: number | address | spelling | date | details | code | status | schedule | label | website | settings | cable | forecast
  say:
    have a look at the: british
    look over the: folksy gentle
    cast an eye over the: nautical victorian

- plain: check the
  after: please | to | can | will | i'll | me | could | should | we'll | <edge>
  before: number | address | spelling | date | details | code | status | schedule | settings
  say:
    verify the: technical official

- plain: check the
  after: please | to | can | will | i'll | me | could | should | we'll | <edge>
  before: details | schedule | label | settings | cable
  say:
    examine the: scholarly victorian

- plain: check
  after: me | i'll | will | can
  before: <edge>
  say:
    have a look: british
    take a look: casual gentle
    look into it: formal official
    take a gander: folksy
    take a peek: childlike
    run a check: technical terse
    investigate: scholarly

- plain: check
  after: me | i'll | will | can | to | please
  before: whether | if
  say:
    ascertain: victorian scholarly official
    verify: technical
    find out: childlike folksy
    see: casual

- plain: look at
  after: me | i'll | will | can | to | please | let's
  before: it | that | your | this
  say:
    examine: scholarly formal
    have a look at: british
    take a gander at: folksy
    cast an eye over: nautical victorian
    take a peek at: childlike

- plain: look into
  after: me | i'll | will | can | to | we'll
  before: it | that | this
  say:
    investigate: official technical scholarly
    enquire into: victorian formal
    dig into: casual gruff

- plain: looking for
  after: you | are | you're | i'm | am | we're | still
  say:
    seeking: formal victorian archaic grand
    in search of: victorian grand
    hunting for: folksy nautical
    on the lookout for: nautical
    searching for: technical

- plain: look for | search for
  after: to | can | could | will | should | please | i'll | we'll | you | i | we | must | may | me
  not_after: <negation>
  say:
    hunt for: folksy nautical
    scout for: folksy

- plain: look for | search for
  after: to | can | could | will | should | please | i'll | we'll | you | i | we | must | may | me
  before: a | an | another | other | some
  not_after: <negation>
  say:
    seek out: victorian archaic grand
    hunt down: casual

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
    locate: formal official technical
    track down: casual gruff
    lay hands on: nautical victorian

- plain: find
  in: statement
  mood: bad
  after: couldn't | can't | cannot | not | to
  before: any
  say:
    turn up: folksy

- plain: found
  in: statement
  after: i | we | i've | we've | have
  before: <fact> | some | several | another | one | two | three
  say:
    located: formal official technical
    turned up: folksy british
    tracked down: casual gruff
    dug up: casual
    discovered: victorian grand
    identified: scholarly
    spotted: nautical childlike
    rustled up: folksy

- plain: found
  in: statement
  after: i | we | i've | we've
  before: a | an
  say:
    located: formal official technical
    turned up: folksy british
    discovered: victorian grand
    identified: scholarly
    spotted: nautical childlike

- plain: find out
  after: to | can | could | will | should | please | i'll | we'll | you | i | we | must | may | me
  before: <edge> | what | why | when | where | how | if | whether | who
  say:
    discover: formal grand
    suss out: british +suss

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
    observe: scholarly victorian technical
    spot: british casual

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

# Telling, asking and showing

- plain: tell me
  after: please | you
  before: your | the | what | which | when | where | how | why | who
  say:
    let me know: casual gentle

- plain: let me know
  before: if | when | whether | what | which | how
  not_after: <negation>
  say:
    send me word: archaic nautical
    lmk: slang +lmk

- plain: let me know
  before: if | when | whether | what | which
  not_after: <negation>
  say:
    inform me: formal official victorian
    advise me: official

- plain: let me know
  in: statement
  after: just | please | and | <edge>
  before: <edge>
  say:
    send word: archaic nautical
    give me a shout: british casual
    holler: folksy
    say the word: gruff nautical
    notify me: official technical
    do tell me: victorian
    lmk: slang +lmk

- plain: let us know
  before: if | when | whether | <edge>
  not_after: <negation>
  say:
    inform us: formal victorian
    notify us: official technical
    send us word: archaic nautical

- plain: let you know
  after: will | i'll | we'll | they'll
  before: <edge> | when | if | once | as
  say:
    inform you: formal victorian
    notify you: official technical
    send you word: archaic nautical
    give you a shout: british casual
    give you a holler: folksy
    ping you: slang

- plain: ask
  in: question
  after: i
  before: why | what | when | where | how | whether | which | who
  say:
    enquire: formal victorian
    inquire: official scholarly

- plain: ask about
  after: to | can | you | please
  say:
    enquire about: formal victorian
    inquire about: official

- plain: ask for
  after: to | can | you | please | could | should | may
  before: a | an | another | help | more | your
  say:
    request: formal official technical

- plain: asked for
  after: you | they | i | we | have | you've
  before: <edge> | a | an | the
  say:
    requested: formal official technical

- plain: asking
  after: for
  before: <edge>
  say:
    enquiring: formal victorian
    inquiring: official

- plain: say it again | say that again
  after: please | you
  say:
    repeat that: terse official technical
    say that once more: formal victorian
    run that by me again: casual folksy
    say it one more time: childlike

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
    speak: formal
    natter: british +natter
    jaw: folksy +reckon

- plain: talk with | talk to | chat with
  after: to | can | you
  before: you | me | them
  not_after: <negation>
  say:
    speak with: formal official
    converse with: victorian scholarly
    have a chat with: british casual
    parley with: nautical +ye

- plain: talking
  after: nice | enjoyed | great | good | love | enjoy | lovely
  before: to | with
  say:
    chatting: casual british
    speaking: formal
    nattering: british +natter

- plain: talking
  after: nice | enjoyed | great | good | love | enjoy | lovely
  before: with
  say:
    conversing: victorian scholarly
    yarning: nautical +yarn

- plain: chatting
  after: nice | enjoyed | great | good | for | lovely
  before: <edge> | with
  say:
    nattering: british +natter
    chewing the fat: folksy nautical
    hanging out: slang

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
    telephone: victorian formal official
    ring: british
    phone: casual

- plain: contact
  after: please | can | should | to | could | will | we'll | i'll
  before: us | them | you | your | the | our | <fact>
  say:
    get in touch with: british casual gentle
    reach out to: casual
    make contact with: terse technical

- plain: contact
  after: can
  before: us | them | you | your | the | our | <fact>
  say:
    get hold of: folksy gruff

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
    propose: formal victorian scholarly

- plain: promise
  in: statement
  after: cannot | can't | not
  before: that | it
  say:
    guarantee: official technical
    swear: nautical folksy archaic

- plain: apologize | apologise
  in: statement
  after: i | we
  before: for | <edge>
  say:
    do apologise: british formal
    beg your pardon: victorian
    crave your pardon: archaic
    sincerely apologize: official
    humbly apologise: victorian grand

- plain: notify
  after: i | to | will | i'll | we'll | please
  before: your | the
  say:
    inform: formal victorian
    tell: childlike gruff casual
    send word to: archaic victorian nautical grand

- plain: predict
  in: statement
  after: cannot | can't | not
  before: <wh> | whether | the | that
  say:
    foretell: archaic grand victorian
    foresee: formal victorian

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
    jesting: archaic victorian grand
    pulling your leg: folksy british gruff
    teasing: gentle childlike
    messing around: casual

- plain: heard of
  after: never | you | ever
  before: that | it | them | him | her | <fact>
  say:
    heard tell of: folksy archaic nautical

- plain: i am told
  at: start
  in: statement
  before: the | it | it's | they | your | there | that
  say:
    I am informed: formal official
    I am given to understand: victorian
    word is: gruff casual
    I hear tell: folksy

- plain: i hear | i heard
  at: start
  in: statement
  before: it's | they're | they | he | she | there's
  say:
    I am told: formal victorian
    word is: gruff casual
    I hear tell: folksy
    I gather: british scholarly

- plain: i am listening
  at: sentence
  in: statement
  say:
    I'm all ears: casual folksy excited childlike
    you have my attention: formal gruff grand
    I am all attention: victorian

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
    dispatched: victorian nautical terse official
    sent along: folksy gentle
    sent off: british childlike
    sent over: casual

- plain: send <np> to
  after: i | will | i'll | we'll | can | we | me
  before: <fact> | you | your
  say:
    dispatch <np> to: victorian nautical terse
    send <np> along to: folksy gentle
    send <np> over to: casual
    send <np> off to: british childlike

- plain: sent <np> to
  in: statement
  after: i | we | i've | we've | have
  before: <fact> | you | your
  say:
    dispatched <np> to: victorian nautical terse
    sent <np> along to: folksy gentle
    sent <np> over to: casual
    sent <np> off to: british childlike

- plain: give me
  after: please | you
  before: your | the
  say:
    provide me with: formal official
    furnish me with: victorian
    supply me with: technical
    let me have: british

- plain: provide
  after: please | you
  before: your | the | a | an | more | any
  say:
    furnish: victorian official
    supply: technical terse

- plain: use
  after: to | can | will | should | please | i'll | we'll | you | i | we | must | may | me
  before: the | your | a | an | this | that | it | them | another | any
  not_after: not | never
  say:
    make use of: formal victorian
    utilize: technical official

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
    making use of: formal victorian
    utilizing: technical official

- plain: used
  after: be
  before: <edge> | for | with | at | on
  say:
    utilized: technical official
    put to use: folksy victorian

- plain: share
  in: statement
  after: cannot | can't | not
  before: that | this | their | personal
  say:
    disclose: official formal technical
    divulge: victorian grand
    give out: folksy casual

- plain: fill in the | fill out the
  before: form | short | online | application | survey
  say:
    complete the: formal official victorian technical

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
    put on a: childlike gentle gruff
    don a: victorian archaic grand
    throw on a: casual
    pop on a: british

# Trying, starting and finishing

- plain: try to
  after: will | i'll | we'll | can | please | i | we | always | me
  before: <verb>
  say:
    endeavour to: victorian formal

- plain: try to
  after: will | i'll | we'll | can | please | always | me
  before: <verb>
  say:
    attempt to: technical official
    try and: folksy british

- plain: trying to
  after: am | i'm | are | you | you're | we're | were | was | is
  before: <verb>
  say:
    attempting to: technical official formal
    endeavouring to: victorian

- plain: tried to
  before: <verb>
  say:
    attempted to: technical official formal
    endeavoured to: victorian
    sought to: archaic scholarly

- plain: try again
  after: please | can | to | and | then | should | could | let's | <edge>
  not_after: <negation>
  say:
    try once more: formal victorian archaic
    have another go: british
    give it another shot: casual gruff
    give it another whirl: folksy
    retry: technical terse
    make another attempt: official
    try one more time: childlike gentle

- plain: try it
  in: statement
  after: should | could | to | can | must | please
  before: <edge> | sometime | today
  say:
    give it a go: british
    give it a shot: casual gruff
    give it a whirl: folksy
    give it a try: gentle childlike

- plain: start
  after: to | let's | we
  before: with | by
  say:
    begin: formal victorian gentle
    start off: casual folksy
    start out: folksy

- plain: starts
  in: statement
  after: show | game | event | movie | film | concert | class | lesson | meeting | lecture | match | play
  before: at | on | in
  say:
    begins: formal gentle
    commences: victorian official
    kicks off: british casual
    gets under way: nautical
    gets going: folksy

- plain: about to start
  after: we're | are
  before: <edge>
  say:
    about to begin: formal gentle
    about to commence: victorian official
    about to get under way: nautical
    about to kick off: british casual
    fixing to start: folksy +fixing

- plain: begins
  before: at | on | in
  say:
    commences: victorian official

- plain: begins
  after: show | game | event | concert | class | lesson | meeting | match | term | tour | party
  before: at | on | in
  say:
    kicks off: british casual
    gets under way: nautical
    gets going: folksy

- plain: has started
  in: statement
  before: <edge>
  say:
    has begun: formal victorian archaic
    has commenced: official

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
    are we through: folksy gruff
    are we all done: childlike gentle
    have we concluded: formal official

- plain: ends
  in: statement
  after: it | show | game | event | sale | offer | trial | class | meeting | and | which | <fact>
  before: at | on
  say:
    concludes: formal official scholarly
    draws to a close: victorian grand
    wraps up: casual
    finishes: british
    winds up: folksy

- plain: continue
  after: to | we | can | shall | please
  before: <edge>
  say:
    proceed: formal official technical victorian
    carry on: british nautical
    keep going: casual childlike
    press on: nautical gruff
    go on: gentle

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
    occurred: official technical scholarly
    transpired: victorian formal
    went down: slang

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
    let us: formal victorian archaic grand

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
    contrived to: victorian
    did manage to: british gentle formal

- plain: i tried again
  at: start
  in: statement
  say:
    I tried once more: formal victorian grand
    I had another go: british
    I gave it another shot: casual gruff
    I made another attempt: official technical
    I tried one more time: childlike

- plain: i tried hard
  at: clause
  in: statement
  say:
    I made a great effort: formal victorian
    I strove mightily: archaic grand
    I tried real hard: folksy casual
    I tried ever so hard: childlike gentle british

- plain: complete
  in: statement
  after: is | are
  before: <edge>
  say:
    all done: childlike casual
    done and dusted: british
    done: gruff terse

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
    better days will come: grand gentle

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
    select: formal official technical
    pick: casual childlike folksy
    pick out: folksy gentle
    settle on: victorian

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
    hang on to it: casual folksy british
    hold on to it: gentle

- plain: keep
  after: to | just | will | i'll | please | should | <edge>
  before: trying | practicing | practising | learning | walking | working | reading | looking
  say:
    keep on: folksy childlike
    carry on: british
    continue: formal official
    keep right on: folksy
    go on: gentle victorian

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
    be sure to: folksy formal
    do remember to: victorian british gentle
    take care to: victorian archaic
    make sure you: casual

- plain: make sure
  before: you | your | the | that | it | they | everything | it's
  not_after: <negation>
  say:
    ensure: formal official technical
    make certain: victorian formal
    be sure: folksy gentle

- plain: be changed
  after: cannot | can't | can | not
  before: <edge> | now | later | after | once
  say:
    be altered: victorian formal
    be modified: technical official

- plain: it is up to you
  at: clause
  in: statement
  say:
    the choice is yours: formal grand
    it's your call: casual gruff
    it is for you to decide: victorian
    you get to pick: childlike

- plain: decide
  after: to | you
  before: <edge>
  say:
    reach a decision: formal official
    come to a decision: victorian

- plain: it depends on | depends on
  at: start
  in: statement
  before: the | your | what | how | where | who
  say:
    it depends upon: victorian formal grand
    it all depends on: folksy casual gentle childlike

# Coming, going and waiting

- plain: stay
  after: will | i'll | should | must | please | to | i
  before: calm | indoors | inside | seated | open | closed | active | valid
  say:
    remain: formal victorian official

- plain: stay
  in: statement
  after: i | will | i'll
  before: here | right
  say:
    remain: formal victorian
    abide: archaic
    bide: british +bide

- plain: stays
  before: open | closed | active | valid | warm | fresh | cold | the
  say:
    remains: formal victorian official

- plain: leaves
  after: it | train | bus | flight | ferry | that | which | and | plane | coach | <fact> | one | boat | shuttle
  before: at | from | in
  say:
    departs: formal official terse
    sets off: british childlike
    sets out: victorian folksy
    heads out: casual folksy
    sets forth: archaic grand
    gets under way: nautical

- plain: leaving
  after: you | bus | train | flight | be | are
  before: at | from | on
  say:
    departing: formal official terse
    setting off: british
    setting out: victorian folksy
    heading out: casual folksy
    setting forth: archaic grand

- plain: leave at
  after: to | you | will | we | they | trains | buses | flights
  before: <fact>
  say:
    depart at: formal official terse
    set off at: british
    set out at: victorian folksy
    head out at: casual folksy
    set forth at: archaic grand
    shove off at: nautical

- plain: departs
  before: at | from | on
  say:
    sets off: british childlike
    sets out: victorian folksy
    heads out: casual folksy
    sets forth: archaic grand
    gets under way: nautical

- plain: arrives
  in: statement
  after: train | bus | flight | ferry | plane | coach | and
  before: at
  say:
    gets in: casual british folksy
    comes in: nautical folksy
    is due in: british official

- plain: go to
  at: start
  in: statement
  before: <fact>
  say:
    proceed to: official technical terse
    head to: casual
    head on over to: folksy
    make your way to: formal victorian
    pop over to: british
    hie you to: archaic +thou
    steer for: nautical

- plain: visit
  in: statement
  after: please | can | <edge>
  before: <fact> | our
  say:
    head to: casual
    head on over to: folksy
    pop over to: british
    proceed to: official technical
    make your way to: formal victorian

- plain: come back
  after: please | can | to | and | you
  before: <edge> | later | soon | tomorrow | anytime
  say:
    return: formal victorian official
    come on back: folksy

- plain: stopped by | dropped by
  after: you
  before: <edge>
  say:
    popped in: british
    swung by: casual
    came calling: folksy victorian
    came aboard: nautical

- plain: stopping by
  after: for
  before: <edge>
  say:
    popping in: british
    swinging by: casual
    dropping in: folksy
    coming aboard: nautical

- plain: wait
  after: please
  before: <edge> | while | a
  say:
    hang on: casual british
    hold on: folksy
    tarry: archaic

- plain: wait
  after: please
  before: <edge> | while
  say:
    stand by: terse technical nautical
    sit tight: gruff folksy
    hang tight: casual slang
    bear with me: formal british

- plain: waiting for
  before: approval | payment | confirmation | review | pickup | collection
  say:
    awaiting: formal official victorian terse
    waiting on: folksy casual

- plain: hurry
  after: to | please | should | better
  before: <edge>
  say:
    make haste: victorian archaic
    look lively: nautical
    get a move on: british gruff
    hustle: casual
    shake a leg: folksy

- plain: sit down
  after: and | please | to
  before: <edge> | and
  say:
    be seated: formal official
    take a seat: casual
    pull up a chair: folksy
    take a load off: gruff folksy
    take a pew: british

- plain: relax
  after: to | and | can | just
  before: <edge> | and | after | at
  say:
    unwind: gentle casual
    chill out: slang
    kick back: casual

- plain: live
  after: you | they | i
  before: in | near
  not_after: <negation>
  say:
    reside: formal official victorian
    dwell: archaic grand

- plain: located
  after: is | it's | are | they're
  before: at | in | on | near
  say:
    situated: formal victorian scholarly
    to be found: victorian archaic

- plain: travel
  after: to | you
  before: to | from | by
  not_after: <negation>
  say:
    journey: victorian archaic grand
    voyage: nautical +ye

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
    can receive you: victorian formal grand
    can fit you in: casual british gruff

- plain: meets
  in: statement
  after: group | club | class | choir
  before: at | on | in | every
  say:
    gathers: victorian grand gentle
    convenes: formal official
    gets together: casual childlike folksy

- plain: come in | come on in
  at: clause
  in: statement
  say:
    do come in: victorian british gentle
    step inside: formal gruff
    step right in: excited folksy
    come aboard: nautical

- plain: make yourself comfortable
  in: statement
  say:
    make yourself at home: folksy casual gentle
    get comfy: casual childlike
    take your ease: archaic victorian grand

- plain: watch your step
  in: statement
  say:
    mind your step: british victorian
    tread carefully: formal grand
    watch where you put your feet: childlike folksy

- plain: be careful
  in: statement
  after: please | so | <edge>
  before: <edge> | on | with | when
  say:
    have a care: victorian archaic
    exercise caution: official technical
    be ever so careful: childlike gentle
    be real careful: folksy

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
    while away the time: victorian gentle formal
    kill time: casual gruff
    while away the hours: grand archaic

# Taking and making

- plain: takes
  in: statement
  after: it | that | this
  before: patience | practice | time | courage | effort | skill | years | dedication
  say:
    requires: formal official technical scholarly

- plain: takes
  in: statement
  after: it | that | this
  before: patience | practice | courage | effort | skill | dedication
  say:
    calls for: victorian folksy
    demands: grand

- plain: takes place
  before: at | on
  say:
    is held: formal official

- plain: taking place
  before: at | on | in | tomorrow | today | tonight
  say:
    being held: formal official
    happening: casual childlike

- plain: take a break
  not_after: <negation>
  not_before: from
  say:
    take a breather: casual folksy
    pause a while: gentle victorian
    rest a spell: folksy

- plain: made of
  before: wool | cotton | wood | leather | steel | metal | glass | silk | stone | silver | gold
  say:
    fashioned of: victorian archaic
    made out of: folksy childlike
    composed of: scholarly technical

- plain: caused by
  after: is | are | was | be | often | usually
  say:
    brought about by: victorian formal
    occasioned by: victorian official
    attributable to: scholarly
    down to: british

- plain: allowed
  after: not | isn't | aren't | is | are
  before: in | on | to | <edge> | here | inside | at
  say:
    permitted: formal official victorian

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
    it would appear: formal victorian
    it appears that: official scholarly
    looks like: casual folksy gruff
    seems like: casual folksy
    it would seem: victorian archaic

- plain: dates back to
  in: statement
  before: <fact> | the
  say:
    dates from: formal victorian scholarly
    goes back to: casual folksy gruff
    goes all the way back to: childlike excited

- plain: made from
  in: statement
  after: is | are | it's
  not_before: <fact> | <det> | scratch | home
  say:
    made out of: childlike folksy casual
    produced from: technical formal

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
    I am fond of: victorian gentle
    I am partial to: victorian folksy
    I quite like: british
    I dig: slang +dig
    I do like: gentle british

- plain: i like
  at: start
  in: statement
  before: <ing>
  not_before: that | this
  say:
    I take pleasure in: formal

- plain: i like
  at: start
  in: statement
  before: <ing> | cats | dogs | music | books | both
  not_before: that | this
  say:
    I am into: casual slang

- plain: i love
  at: start
  in: statement
  not_before: you | to | it | that | how | when | what | this | your
  say:
    I adore: victorian excited
    I dearly love: gentle folksy
    I am all about: casual slang
    I absolutely love: excited
    I am exceedingly fond of: victorian
    I am a sucker for: gruff

- plain: i love
  at: start
  in: statement
  before: <ing>
  not_before: you | to | it | that | how | when | what | this | your
  say:
    I delight in: archaic grand

- plain: love
  in: statement
  after: i
  before: it | that | how | this | them
  say:
    adore: victorian formal
    just love: folksy childlike
    absolutely love: excited
    do so love: gentle victorian

- plain: love
  in: statement
  after: dogs | cats | people | kids | they | children | you'd | you'll | would
  not_before: to | you | it
  say:
    adore: victorian formal excited
    just love: folksy childlike
    dearly love: gentle

- plain: enjoy
  in: statement
  after: i | we
  before: <ing> | <det> | them | music | books | both
  say:
    delight in: victorian archaic grand
    take pleasure in: formal victorian
    relish: scholarly grand
    get a kick out of: casual folksy

- plain: enjoyed
  in: statement
  after: i | we
  before: our | <ing> | the | this | your
  say:
    thoroughly enjoyed: formal british
    took great pleasure in: victorian
    delighted in: archaic grand
    sure enjoyed: folksy
    so enjoyed: gentle
    got a kick out of: casual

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
    might fancy: british
    might care for: victorian formal
    might take a shine to: folksy
    might be into: casual slang
    might find pleasing: archaic
    might dig: slang +dig

- plain: hate
  in: statement
  after: i
  before: <ing> | the | <det>
  not_before: that
  say:
    detest: victorian formal
    loathe: grand
    abhor: archaic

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
    do appreciate: formal british
    sure appreciate: folksy
    greatly appreciate: official formal
    truly appreciate: gentle

- plain: i think
  at: start
  in: statement
  before: <subject> | <det> | people | there | you'd | you'll | it's | that's
  say:
    I believe: formal official
    I daresay: victorian
    methinks: archaic +methinks
    I reckon: folksy british nautical +reckon
    I figure: folksy gruff
    I feel like: casual slang

- plain: i think
  at: start
  in: statement
  before: <subject> | there | you'd | you'll | it's | that's
  say:
    I fancy: victorian

- plain: think
  in: question
  after: you
  before: <subject> | <det> | <fact> | it's
  say:
    suppose: victorian gentle
    reckon: folksy british nautical +reckon
    figure: folksy gruff
    believe: formal official

- plain: i do not think
  in: statement
  before: <subject> | <det> | so | there | it's | that's
  say:
    I do not believe: formal official
    I don't reckon: folksy british nautical +reckon

- plain: think about
  after: to | please | can | could | should | me | i'll
  before: it | that | this | what | your
  say:
    consider: formal official
    ponder: archaic grand
    reflect on: scholarly gentle
    chew on: folksy gruff
    have a think about: british

- plain: i guess | i suppose
  at: start
  in: statement
  before: <subject> | <det> | so | it's | that's
  say:
    I reckon: folksy british +reckon
    I expect: british folksy
    I imagine: gentle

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
    I well know: victorian archaic
    I know full well: victorian grand
    I do know: gentle british

- plain: understand
  in: statement
  after: didn't | not | don't | cannot | can't | couldn't
  before: that | your | what | the
  say:
    comprehend: victorian scholarly technical
    grasp: scholarly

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
    recall: formal official scholarly
    recollect: victorian folksy

- plain: do you know
  at: start
  in: question
  before: your | the | what | when | where | which | who | if | whether
  say:
    do you happen to know: formal british gentle
    might you know: victorian
    would you know: folksy british

- plain: worry
  after: don't | not | to
  before: <edge> | about
  say:
    fret: folksy victorian gentle
    stress: casual slang

- plain: expected
  in: statement
  after: is | are
  before: in | near | on | today | tonight | tomorrow | this | later | <edge>
  say:
    anticipated: formal official scholarly
    projected: technical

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
    slumber: archaic grand victorian
    snooze: casual childlike
    kip: british +kip

- plain: agree with
  in: statement
  after: i
  before: you | that | the | him | her | them
  say:
    concur with: formal scholarly official
    quite agree with: victorian british
    totally agree with: casual excited

- plain: how did you like
  at: start
  in: question
  before: your | the | it
  say:
    how did you enjoy: formal victorian
    what did you think of: casual childlike
    what did you make of: gruff british

- plain: how are you feeling
  at: start
  in: question
  before: <edge> | now | today
  say:
    how are you faring: victorian archaic grand
    how do you feel: childlike terse gruff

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
    counts for more than: victorian folksy gruff
    is of greater consequence than: formal grand

- plain: regret
  in: statement
  after: might | may | you'll
  before: it | that
  say:
    come to regret: victorian formal
    rue: archaic grand
    end up regretting: casual gruff

- plain: annoys me
  in: statement
  before: <edge> | too | when
  say:
    vexes me: victorian archaic grand
    bugs me: casual
    gets on my nerves: gruff british
    gets my goat: folksy
    makes me cross: childlike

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
    you have richly earned it: victorian formal grand
    you sure earned it: folksy
    you totally earned it: casual excited
    you earned it fair and square: gruff childlike
