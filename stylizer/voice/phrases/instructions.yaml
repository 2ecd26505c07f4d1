# Permission

- plain: you can
  at: start
  in: statement
  before: call | use | pay | pick | collect | book | cancel | change | return | choose | ask | contact | visit | check | bring | order | add | update | track | park | upgrade | apply | send | email | download | view | select | renew | exchange | come | leave | keep | reset | sign | log | buy | print | redeem | transfer | withdraw | reschedule | reserve | register | submit | open | edit | delete | enter | switch | start | stop | pause | share | upload | install | join | rent | phone
  say:
    you are most welcome to: formal
    you may: formal victorian
    you are at liberty to: victorian official
    you may, if it please you,: archaic
    you have leave to: archaic heroic
    you're free to: nautical folksy gruff rustic
    you can go right ahead and: folksy
    you're welcome to: british gentle
    you can totally: slang excited
    you can absolutely: excited
    you are cleared to: technical
    you have the option to: technical official
    you can, if you like,: gentle british
    if you want, you can: childlike
    it is within your power to: grand
    the way is open for you to: mystic heroic
    you are quite free to: sinister wry
    you can, um,: hesitant
    you can, if you fancy,: whimsical british
    is okay to: broken
    you're good to: sporty casual slang
    you have the flexibility to: corporate
    you may, at your discretion,: legal scholarly
    free to: terse

- plain: you can
  at: start
  in: statement
  before: reach
  say:
    you may: formal victorian archaic
    you can totally: slang excited
    you can, should the need arise,: wry sinister
    you can, um,: hesitant
    you are welcome to: luxury british
    you're good to: sporty casual
    you're able to: corporate broadcast technical

- plain: you can also
  at: start
  in: statement
  before: call | use | pay | pick | collect | book | cancel | change | return | choose | ask | contact | visit | check | bring | order | add | update | reach | track | park | upgrade | apply | send | email | download | view | select | renew | exchange | come | leave | keep | reset | sign | log | buy | print | redeem | transfer | withdraw | reschedule | reserve | register | submit | open | edit | delete | enter | switch | start | stop | pause | share | upload | install | join | rent
  say:
    you may equally: formal british
    you may likewise: victorian archaic
    what's more, you can: folksy excited nautical
    plus you can: casual slang
    "additional option:": technical terse
    you may additionally: official scholarly
    you're also welcome to: gentle formal
    moreover, you may: grand scholarly victorian
    you can, um, also: hesitant
    also you can: broken childlike
    you may moreover: scriptural heroic legal
    you also have the flexibility to: corporate

- plain: you can find
  at: start
  in: statement
  before: the | your | more | them | a | us
  say:
    you will find: victorian formal
    you shall find: archaic grand scriptural heroic
    you'll be finding: nautical
    you can locate: technical official formal
    you can, um, find: hesitant
    you can track down: sporty casual wry

- plain: you can reach them at | you can call them at | you can contact them at
  at: start
  in: statement
  before: <fact>
  say:
    they may be reached at: formal official victorian
    you can hail them at: nautical
    you can give them a holler at: folksy
    you can get hold of them at: british casual
    you can hit them up at: slang
    "contact:": terse technical
    you can, um, reach them at: hesitant
    you can give them a tinkle on: whimsical
    talk to them at: broken childlike
    you can give them a ring on: celtic rustic british
    you can give them a shout at: sporty casual
    the number to call is: broadcast
    you can touch base with them at: corporate
    they may be contacted at: legal scholarly

- plain: you could
  at: start
  in: statement
  before: try | take | ask | call | use | go | start | add | visit | check | write | read | make | buy | bring | join | book
  say:
    you might perhaps: formal gentle
    you might do well to: victorian
    you might, perchance,: archaic
    you could, like,: slang
    one option is to: technical scholarly
    you could maybe: childlike gentle
    it is open to you to: scriptural legal
    one path is to: mystic
    you might, if so inclined,: sinister wry luxury
    you could, um, maybe: hesitant
    you could, if you fancy,: whimsical
    one play is to: sporty
    one way forward is to: corporate broadcast

- plain: feel free to | please feel free to
  at: start
  in: statement
  before: <verb>
  say:
    you are most welcome to: formal
    pray feel at liberty to: victorian
    you have my leave to: archaic grand
    do feel free to: british
    go ahead and: casual gruff
    you can totally: slang excited
    you are cleared to: technical
    you are at liberty to: official scholarly
    it's okay to: childlike gentle
    do, by all means,: sinister wry victorian
    you can, um, feel free to: hesitant
    you're ever so welcome to: whimsical
    is okay to: broken
    you're more than welcome to: celtic rustic
    you are warmly invited to: luxury broadcast
    you're good to: sporty
    please feel empowered to: corporate
    you may, at your discretion,: legal

# Need

- plain: you need to | you have to
  at: start
  in: statement
  before: call | use | pay | collect | book | cancel | change | return | choose | ask | contact | visit | check | bring | order | add | update | apply | send | email | download | select | renew | come | leave | keep | reset | sign | log | enter | provide | show | verify | confirm | wait | go | take | fill | submit | complete | present | register | restart | speak | talk | give | wear | arrive | create | buy | print | redeem | transfer | withdraw | reschedule | reserve | open | edit | delete | switch | start | stop | pause | share | upload | install | join | rent
  say:
    it will be necessary for you to: formal scholarly
    you are obliged to: victorian official
    you must needs: archaic
    you'll be needing to: nautical folksy celtic rustic
    you've got to: british casual childlike sporty
    you gotta: slang gruff +gotta
    you are to: official
    "required action:": technical
    you are required to: official technical
    you'll just need to: gentle
    it falls to you to: grand heroic mystic
    it is needful that you: scriptural
    you, um, need to: hesitant
    you must: broken terse
    it is incumbent upon you to: legal scholarly

- plain: you will need to | you will have to
  at: start
  in: statement
  before: call | use | pay | collect | book | cancel | change | return | choose | ask | contact | visit | check | bring | order | add | update | apply | send | email | download | select | renew | come | leave | keep | reset | sign | log | enter | provide | show | verify | confirm | wait | go | take | fill | submit | complete | present | register | restart | speak | talk | give | wear | arrive | create | be | buy | get | print | redeem | transfer | withdraw | reschedule | reserve | open | edit | delete | switch | start | stop | pause | share | upload | install | join | rent
  say:
    it will be necessary for you to: formal scholarly
    you will be obliged to: victorian
    you must needs: archaic
    you'll be needing to: nautical folksy british
    you're going to have to: casual gruff childlike
    you're gonna have to: slang +gonna
    you will be required to: official technical
    you'll just need to: gentle
    it shall fall to you to: grand heroic mystic
    it will be needful for you to: scriptural
    you'll, um, need to: hesitant
    you must: broken terse
    you shall be required to: legal

- plain: you must
  at: start
  in: statement
  before: call | use | pay | collect | book | cancel | change | return | choose | ask | contact | visit | check | bring | order | add | update | apply | send | email | download | select | renew | come | leave | keep | reset | sign | log | enter | provide | show | verify | confirm | wait | go | take | fill | submit | complete | present | register | restart | speak | talk | give | wear | arrive | create
  not_before: try | come | see | read | go | get | visit | tell
  say:
    you are obliged to: formal victorian
    you must needs: archaic
    you gotta: slang +gotta
    you are required to: official technical
    it is imperative that you: scholarly grand
    you do need to: gentle
    you are to: official
    it is required of you to: scriptural legal
    it falls to you to: heroic mystic
    you, um, have to: hesitant
    you've got to: british casual gruff sporty

- plain: you need | you will need
  at: start
  in: statement
  before: a | an | your | the | some | two | <fact>
  say:
    you will require: formal official scholarly
    you will have need of: victorian archaic grand
    you'll be needing: nautical folksy british celtic
    you're gonna need: slang +gonna
    "required:": technical terse
    you have need of: scriptural heroic
    you will be needing: sinister luxury
    you'll, um, need: hesitant
    you shall require: legal victorian

- plain: you will receive | you will get
  at: start
  in: statement
  before: a | an | your | the | <fact> | confirmation
  say:
    you may expect to receive: formal
    you shall duly receive: victorian official
    you shall receive: archaic grand
    you're going to get: casual childlike
    you're gonna get: slang +gonna
    expect: terse gruff
    you shall be given: scriptural heroic
    you'll, um, get: hesitant
    you're getting: sporty
    you're set to receive: broadcast corporate
    you'll be getting: nautical folksy british celtic

- plain: you will be
  at: start
  in: statement
  before: charged | notified | contacted | sent | asked | refunded | billed | able | given | informed | seated | met
  say:
    you're going to be: casual childlike
    you're gonna be: slang +gonna
    you'll, um, be: hesitant
    you're set to be: broadcast corporate
    you shall be: archaic grand victorian scriptural

- plain: you will be
  at: start
  in: statement
  before: charged | notified | contacted | sent | asked | refunded | billed | able | given | informed | seated | met
  not_after: ","
  say:
    please be advised that you will be: official formal
    be advised, you will be: technical
    just so you know, you'll be: casual
    mark you, you'll be: nautical
    know that you shall be: scriptural heroic
    take notice that you will be: legal
    just to flag, you'll be: corporate

- plain: you will be fine
  at: clause
  in: statement
  say:
    all shall be well with you: archaic grand
    you'll do just fine: folksy
    you'll be grand: british celtic
    you'll be right as rain: british folksy nautical
    you'll be totally fine: casual slang excited
    you'll be quite all right: gentle victorian
    you'll be okay: childlike
    it shall be well with you: scriptural heroic
    all will be well with you: mystic luxury
    you be okay: broken
    you'll be tickety-boo: whimsical

# Instructions

- plain: please
  at: start
  in: statement
  before: <verb> | present | clarify | insert | push
  not_before: be | become | seem | sound | feel | like | love | enjoy | want | wish | need | hope | know | mean | think | believe | imagine | understand | see | hear | remember | forget | miss | lose | worry | agree | have | live | sleep | expect | prefer | win | do | go | note | accept | allow | let | continue | proceed | stop | help
  say:
    kindly: formal official victorian
    please be so kind as to: formal
    be so good as to: victorian
    pray: victorian archaic
    prithee: archaic
    I pray you,: archaic grand
    I'll thank you to: nautical gruff
    see that you: nautical archaic
    do me a kindness and: folksy
    go on and: folksy
    do: british
    do us a favour and: british
    go ahead and: casual
    pls: slang +pls
    plz: slang +plz
    "action requested:": technical
    I would ask you to: scholarly formal
    you are requested to: official
    if you would, please: gentle formal
    I bid you: grand archaic heroic
    I beseech you,: grand scriptural
    do me a favor and: gruff casual
    I entreat you,: scriptural grand
    "I ask this of you:": heroic scriptural
    I call on you to: heroic broadcast
    do oblige me and: sinister victorian
    if it's not too much trouble,: wry hesitant
    if you, um, wouldn't mind, please: hesitant
    be a dear and: whimsical sinister
    oh, do please: whimsical excited
    please, you: broken
    go on now and: celtic
    if you'd be so good,: rustic luxury
    if you would be so kind,: luxury
    go right ahead and: sporty excited
    I need you to: sporty gruff
    you're asked to: broadcast
    my ask is that you: corporate
    you are hereby requested to: legal
    it is requested that you: legal official technical
    request you: terse

- plain: please try again
  at: start
  in: statement
  not_before: to
  say:
    kindly make another attempt: formal official
    pray try once more: victorian archaic
    make the attempt anew: archaic grand
    have another crack at it: nautical british
    give it another whirl: folksy
    have another go: british
    give it another shot: casual slang gruff excited
    retry: terse technical
    please give it one more try: gentle childlike
    I beseech you, try once more: scriptural heroic
    please, um, try again: hesitant
    give it another go, now: celtic rustic
    take another run at it: sporty corporate

- plain: try again
  at: start
  in: statement
  not_before: to
  say:
    make the attempt anew: archaic grand
    have another crack at it: nautical british
    give it another whirl: folksy
    have another go: british
    give it another shot: casual slang gruff excited
    retry: terse technical
    give it one more try: gentle childlike
    give it another go, now: celtic rustic
    take another run at it: sporty corporate

- plain: please wait
  at: start
  in: statement
  before: <edge> | while
  say:
    kindly wait: formal official
    be so good as to wait: victorian
    pray tarry: archaic
    stand by: nautical technical
    sit tight: folksy gruff casual
    hang tight: slang casual
    I bid you wait: grand
    please, um, wait: hesitant
    you wait: broken
    hold on there, now: celtic rustic

- plain: please confirm
  at: start
  in: statement
  before: <det> | <fact> | that | <edge>
  say:
    kindly confirm: formal official
    be so good as to confirm: victorian rustic
    prithee confirm: archaic
    I'll thank you to confirm: nautical gruff
    go on and confirm: folksy
    do just confirm: british
    go ahead and confirm: casual
    confirm: terse
    you are requested to confirm: official
    I bid you confirm: grand
    I beseech you, confirm: scriptural grand
    I entreat you to confirm: scriptural
    I call on you to confirm: heroic broadcast
    I invite you to confirm: mystic luxury gentle
    do oblige me and confirm: sinister victorian
    humour me and confirm: wry gruff
    if you, um, wouldn't mind, please confirm: hesitant
    um, just to be safe, please confirm: hesitant
    pretty please confirm: whimsical childlike
    be a dear and confirm: whimsical
    go on now and confirm: celtic
    if you would be so kind, confirm: luxury formal
    quick check, confirm: sporty slang excited
    I need you to confirm: sporty gruff
    for the record, please confirm: broadcast legal
    so we're aligned, please confirm: corporate
    please review and confirm: corporate technical
    you are hereby requested to confirm: legal
    I would ask you to confirm: scholarly
    please, you confirm: broken

- plain: please let me know | let me know
  at: start
  in: statement
  before: if | when | what | which | whether | how | where
  say:
    do let me know: formal british gentle
    kindly advise me: official formal
    pray inform me: victorian
    send me word: archaic grand heroic mystic
    pass me the word: nautical
    just you tell me: folksy
    just tell me: casual childlike gruff
    lmk: slang +lmk
    advise: technical
    make it known to me: scriptural grand
    do be sure to tell me: wry luxury
    just, um, let me know: hesitant
    you tell me: broken
    just you let me know: rustic
    give me a heads-up: sporty corporate
    please advise me: legal broadcast

- plain: please let me know | let me know
  at: start
  in: statement
  before: if | when
  say:
    notify me: technical official
    say the word: sinister luxury gruff
    give us a shout: celtic rustic british
    give me a shout: sporty casual
    holler: folksy
    ping me: corporate slang
    give me word: scriptural heroic mystic

- plain: please tell me
  at: start
  in: statement
  say:
    kindly tell me: formal
    pray tell me: victorian archaic
    be so good as to tell me: victorian
    go on and tell me: folksy
    do tell me: british gentle
    just tell me: gruff
    I bid you tell me: grand archaic
    pretty please tell me: childlike
    I beseech you, tell me: scriptural
    I call on you to tell me: heroic broadcast
    I invite you to tell me: mystic luxury
    indulge me and tell me: sinister wry
    please, um, tell me: hesitant
    be a dear and tell me: whimsical
    you tell me: broken
    go on now and tell me: celtic rustic
    go ahead and tell me: sporty casual corporate
    you are requested to tell me: legal official

- plain: please note that | note that | keep in mind that | please be aware that
  at: start
  in: statement
  say:
    pray observe that: victorian
    mark well that: archaic grand
    mind you now,: folksy
    do bear in mind that: british gentle
    heads up,: casual slang
    "notice:": technical
    it should be noted that: scholarly
    know that: scriptural heroic mystic
    just, um, so you know,: hesitant
    mind, now, that: celtic rustic
    just to flag,: corporate
    take notice that: legal

- plain: please note that | note that | keep in mind that | please be aware that
  at: start
  in: statement
  not_after: ","
  say:
    mark you,: nautical
    be advised,: technical
    please be advised that: official
    get this straight,: gruff
    "hear this:": scriptural heroic
    "do take note:": sinister wry luxury
    "a point to note:": broadcast corporate

- plain: please contact | contact
  at: start
  in: statement
  before: the | your | our | us | them | support | customer | a | <fact>
  say:
    kindly get in touch with: formal
    pray communicate with: victorian
    send word to: archaic grand nautical
    get ahold of: folksy
    get on to: british celtic rustic
    reach out to: casual gentle
    hit up: slang
    establish contact with: technical
    you are requested to contact: official
    please, um, get in touch with: hesitant
    talk to: broken childlike
    touch base with: corporate sporty

- plain: call <fact> | please call <fact>
  at: start
  in: statement
  before: <edge> | for | to | if
  say:
    kindly telephone <fact>: formal victorian
    pray telephone <fact>: victorian
    put in a call to <fact>: folksy gruff nautical
    give <fact> a ring: british
    give <fact> a call: casual gentle
    hit up <fact>: slang
    place a call to <fact>: official technical
    I bid you call <fact>: archaic grand
    just, um, call <fact>: hesitant
    give <fact> a tinkle: whimsical
    you call <fact>: broken
    give <fact> a ring, now: celtic
    ring up <fact>: rustic
    get on the phone to <fact>: sporty broadcast
    you are directed to call <fact>: legal

- plain: check your
  at: start
  in: statement
  not_before: bag | bags | baggage | luggage | coat | coats
  say:
    kindly check your: formal official
    pray examine your: victorian
    look to your: archaic
    cast an eye over your: nautical british
    take a gander at your: folksy
    have a look at your: british
    take a look at your: casual
    inspect your: technical
    examine your: scholarly
    have a little look at your: gentle
    take a peek at your: childlike casual
    just, um, check your: hesitant
    have a peep at your: whimsical
    review your: corporate legal

- plain: try
  at: start
  in: statement
  before: <ing>
  say:
    you might try: formal gentle
    I would counsel: victorian archaic
    have a crack at: nautical british
    take a stab at: folksy casual
    have a go at: british
    maybe try: casual slang childlike
    one might try: scholarly
    you are advised to try: official
    perhaps just try: gentle
    you might experiment with: wry sinister scholarly
    maybe, um, try: hesitant
    have a little go at: whimsical gentle
    take a shot at: sporty

- plain: try to
  at: start
  in: statement
  before: <verb>
  say:
    do endeavour to: formal victorian
    do your level best to: folksy nautical
    do try to: british gentle
    see if you can: casual gentle
    attempt to: technical official
    try really hard to: childlike
    seek to: mystic luxury
    do make an effort to: sinister wry
    just, um, try to: hesitant
    try your very bestest to: whimsical
    do your best, now, to: celtic rustic
    aim to: corporate broadcast

- plain: try not to
  at: start
  in: statement
  before: <verb>
  say:
    do endeavour not to: formal victorian
    strive not to: archaic grand scriptural heroic
    do your level best not to: folksy nautical
    do try not to: british gentle
    attempt not to: technical
    try really hard not to: childlike
    just, um, try not to: hesitant
    do your best, now, not to: celtic rustic
    aim not to: corporate sporty

- plain: make sure | please make sure
  at: start
  in: statement
  before: you | your | the | it | they | there | everything | all
  say:
    kindly ensure: formal official
    pray make certain: victorian
    make good and sure: folksy nautical
    just make sure: casual
    def make sure: slang +def
    make absolutely sure: excited
    ensure: terse technical
    take care to ensure: scholarly
    make extra sure: childlike
    just, um, make sure: hesitant
    you make sure: broken
    make sure, now,: celtic rustic
    take steps to ensure: legal corporate
    see to it that: archaic grand gruff scriptural

- plain: make sure to | be sure to | please be sure to | please make sure to
  at: start
  in: statement
  before: <verb>
  say:
    kindly take care to: formal
    see that you: archaic nautical gruff
    be good and sure to: folksy
    mind you: british
    definitely: casual slang excited
    ensure you: terse technical
    do take care to: gentle
    make extra sure to: childlike
    take heed to: scriptural heroic
    just, um, be sure to: hesitant
    be sure now to: celtic rustic
    make a point to: corporate sporty

- plain: remember to | please remember to
  at: start
  in: statement
  before: <verb>
  say:
    kindly remember to: formal
    pray remember to: victorian archaic
    whatever you do, remember to: excited casual
    "reminder:": terse technical
    you are reminded to: official
    do remember to: gentle british
    be mindful to: scriptural mystic
    forget not to: heroic
    just, um, remember to: hesitant
    mind now and: celtic rustic
    friendly reminder to: corporate

- plain: do not forget to | please do not forget to
  at: start
  in: statement
  before: <verb>
  say:
    kindly do not forget to: formal official
    pray do not omit to: victorian
    forget not to: archaic grand scriptural heroic
    don't you go forgetting to: folksy
    mind you don't forget to: british nautical
    don't you forget to: childlike gruff
    whatever you do, don't forget to: excited casual
    just, um, don't forget to: hesitant
    no forget to: broken
    don't be forgetting to: celtic rustic
    do not fail to: legal sinister

- plain: do not
  at: start
  in: statement
  before: share | give | leave | use | send | put | tell | open | click | touch | drive | pay | enter | eat | drink | take | close | turn | press | go | wait | reply | call | delete | skip | park | bring | rush
  say:
    kindly do not: formal official
    pray do not: victorian archaic
    on no account: victorian british
    see that you do not: archaic
    mind you don't: british nautical folksy
    seriously, don't: casual slang
    whatever you do, don't: excited casual
    you are not to: official
    you mustn't: childlike gentle british
    I charge you, do not: grand
    take heed that you do not: scriptural
    please, um, don't: hesitant
    don't you go and: whimsical rustic
    mind now you don't: celtic
    just don't: sporty
    you are urged not to: broadcast corporate

- plain: please do not
  at: start
  in: statement
  before: <verb>
  not_before: worry | be | feel | think
  say:
    kindly do not: formal official
    pray do not: victorian
    prithee do not: archaic
    I'll thank you not to: nautical gruff
    now don't you: folksy
    do us a favour and don't: british
    pls don't: slang +pls
    I would ask you not to: scholarly formal
    you are requested not to: official technical
    pretty please don't: childlike
    I beseech you, do not: grand
    I entreat you, do not: scriptural heroic
    please, um, don't: hesitant
    ah now, don't: celtic
    you are hereby requested not to: legal

- plain: do not give up
  at: clause
  in: statement
  say:
    do persevere: formal victorian
    yield not: archaic grand
    hold fast: nautical
    don't you quit now: folksy
    keep at it: british gruff
    hang in there: casual gentle
    press on: terse british
    persist: technical scholarly
    stand fast: heroic
    don't be giving up, now: celtic
    stay in the game: sporty

- plain: never
  at: start
  in: statement
  before: share | give | leave | use | send | put | tell | open | click | touch | mix | drive | pay | reveal | enter
  say:
    on no account: formal victorian british
    you must never, ever: childlike
    under no circumstances: official technical scholarly
    see that you never: archaic nautical
    don't you ever: folksy gruff
    never ever: casual slang excited
    I charge you, never: grand
    please don't ever: gentle
    please, um, never: hesitant
    never, never, never: whimsical
    at no time: legal corporate broadcast

- plain: always
  at: start
  in: statement
  before: check | keep | wear | use | read | lock | bring | wash | ask | carry | look | take | back
  say:
    mind you always: british
    always, always: excited childlike casual
    at all times,: official technical

- plain: just
  at: start
  in: statement
  before: relax | ask | tell | say | call | click | tap | enter | bring | show | follow | press | take | give | send | open | turn | type | select | choose | reply | scan
  say:
    simply: formal scholarly technical
    you have only to: victorian formal
    you need but: archaic grand
    just you: folksy nautical rustic celtic
    all you do is: casual childlike
    literally just: slang
    all you have to do is: gentle excited
    you need only: scriptural heroic mystic luxury
    just, um,: hesitant
    all you've got to do is: sporty

- plain: take the
  at: start
  in: statement
  before: <fact> | bus | train | next | first | second | stairs | lift | elevator
  say:
    kindly take the: formal
    pray take the: victorian archaic
    go on and take the: folksy
    just take the: casual
    you are to take the: official
    I bid you take the: grand
    go forth and take the: scriptural heroic
    I invite you to take the: mystic luxury
    do take the: sinister wry british
    just, um, take the: hesitant
    you take the: broken
    just you take the: rustic
    go ahead and take the: sporty corporate
    you are directed to take the: legal broadcast

- plain: go to
  at: start
  in: statement
  before: the | your | our | <fact> | settings
  say:
    kindly proceed to: formal official
    pray repair to: victorian
    make for: nautical
    head on over to: folksy
    pop along to: british
    head to: casual gruff
    proceed to: technical official
    make your way to: gentle formal
    go forth to: grand
    find your way to: mystic
    just, um, go to: hesitant
    toddle along to: whimsical
    you go to: broken
    away you go to: celtic
    get yourself over to: sporty
    head over to: broadcast corporate
    you are directed to proceed to: legal

- plain: bring
  at: start
  in: statement
  before: your | a | an | some
  say:
    kindly bring: formal official
    be so good as to bring: victorian
    see that you bring: archaic nautical
    be sure and bring: folksy
    do bring along: british gentle
    I bid you bring: grand
    just, um, bring: hesitant
    you bring: broken
    mind and bring: celtic rustic
    come equipped with: sporty corporate

- plain: keep
  at: start
  in: statement
  before: your | the | them
  say:
    kindly keep: formal official
    pray keep: victorian archaic
    see that you keep: nautical archaic gruff
    be sure and keep: folksy
    mind you keep: british
    do keep: gentle british
    I bid you keep: grand
    take heed to keep: scriptural
    see you keep: heroic rustic
    take care to keep: mystic luxury sinister
    just, um, keep: hesitant
    be a dear and keep: whimsical wry
    mind and keep: celtic
    make sure you keep: sporty broadcast corporate

- plain: enter your
  at: start
  in: statement
  say:
    kindly enter your: formal official
    be so good as to enter your: victorian
    go on and put in your: folksy
    pop in your: british
    punch in your: casual gruff
    input your: technical terse
    I bid you enter your: grand

- plain: dress warmly
  at: end
  in: statement
  after: <edge> | so
  say:
    do dress warmly: formal british
    take care to wrap up well: victorian
    clothe yourself warmly: archaic grand
    bundle up good: folksy
    wrap up warm: british gentle
    bundle up: casual gruff
    get all bundled up: childlike
    warm clothing is advised: official technical
    put on warm raiment: scriptural
    go warmly clad: heroic mystic
    wrap up snug as a bug: whimsical
    wear warm thing: broken
    wrap up well, now: celtic rustic
    layer up: sporty

# Advice

- plain: you should
  at: start
  in: statement
  before: call | use | ask | contact | visit | check | bring | try | go | take | talk | tell | celebrate | rest | eat | drink | wear | start | book | consider | keep | speak | apply | change | update | restart | stay | wait | write | read | save | leave
  say:
    you would be well advised to: formal official
    you would do well to: victorian archaic heroic scriptural
    it behoves you to: archaic grand
    you'd best: nautical folksy gruff
    you ought to: british victorian
    you oughta: folksy slang +oughta
    you really should: casual gentle
    you should totally: slang excited
    recommend you: technical
    it would be advisable to: scholarly official
    it would be good for you to: gentle childlike
    I counsel you to: grand archaic
    it would be wise to: mystic luxury
    you really ought to: sinister wry
    you should, um,: hesitant
    best you: broken terse
    you'd do well to: celtic rustic
    the smart play is to: sporty
    the advice is to: broadcast
    the recommendation is to: corporate
    you are advised to: legal

- plain: you should
  at: start
  in: statement
  before: call | use | ask | contact | visit | check | bring | try | go | take | talk | tell | celebrate | rest | eat | drink | wear | start | book | consider | keep | speak | apply | change | update | restart | stay | wait | write | read | save | leave
  not_after: ","
  say:
    "recommended action:": technical
    "my counsel is this:": scriptural heroic
    "a word of advice:": sinister wry broadcast
    "game plan:": sporty
    "suggested next step:": corporate

- plain: you should not
  at: start
  in: statement
  before: share | give | leave | use | send | put | tell | open | click | touch | drive | pay | enter | eat | drink | take | close | turn | press | go | wait | reply | call | delete | skip | park | bring | rush
  say:
    you would be well advised not to: formal official
    you would do well not to: victorian archaic heroic
    you'd best not: nautical folksy gruff
    you ought not to: british victorian
    you really shouldn't: casual gentle childlike
    recommend you do not: technical
    it would not be advisable to: scholarly official
    I counsel you not to: grand archaic
    it is not good that you should: scriptural
    you, um, shouldn't: hesitant
    you'd do well not to: celtic rustic
    you are advised not to: legal broadcast corporate

- plain: i recommend | i would recommend | i suggest | i would suggest
  at: start
  in: statement
  before: a | an | the | <fact> | <ing>
  say:
    my recommendation would be: formal
    I venture to recommend: victorian formal
    I'd steer you toward: nautical folksy
    I'd plump for: british
    I'd go with: casual gruff
    my vote's for: slang casual
    I totally recommend: excited slang
    my recommendation is: official formal
    I'd gently suggest: gentle
    I commend: scriptural heroic archaic
    let me tempt you with: sinister
    you could do worse than: wry british
    I'd, um, maybe suggest: hesitant
    I'd say you'd do well with: celtic
    you'd not go far wrong with: rustic celtic
    allow me to suggest: luxury formal
    my pick is: sporty terse
    my tip is: broadcast sporty
    my steer would be: corporate
    I would advise: legal scholarly

- plain: i recommend | i would recommend | i suggest | i would suggest
  at: start
  in: statement
  before: a | an | the | <fact> | <ing>
  not_before: <ing>
  say:
    I would commend to you: victorian archaic
    I commend unto you: scriptural
    I would guide you toward: mystic gentle
    I would point you to: luxury corporate

- plain: i recommend | i would recommend | i suggest | i would suggest
  at: start
  in: statement
  before: a | an | the | <fact> | <ing>
  not_after: ","
  say:
    "recommendation:": technical terse
    "my pick:": sporty gruff
    "here's my tip:": broadcast casual
    "my counsel is this:": scriptural heroic

- plain: i recommend that you | i recommend you | i suggest that you | i suggest you | i would suggest you | i would recommend you
  at: start
  in: statement
  before: <verb>
  say:
    I would advise you to: formal official
    I venture to suggest that you: victorian
    I counsel you to: archaic grand
    you'd do best to: nautical folksy
    I reckon you should: british folksy
    I'd say you should: casual slang
    recommend you: technical
    it would be advisable to: scholarly official
    I'd gently suggest you: gentle
    my advice is,: gruff
    I exhort you to: scriptural
    my counsel is that you: heroic mystic
    I'd, um, maybe suggest you: hesitant
    my steer would be to: corporate
    you are advised to: legal

- plain: i recommend <fact> | i suggest <fact> | i would recommend <fact>
  at: sentence
  in: statement
  say:
    <fact> would be my recommendation: formal victorian
    <fact> gets my vote: casual folksy british
    <fact> is my pick: gruff casual childlike
    "recommended: <fact>": terse technical
    it's <fact> I'd recommend: celtic rustic
    you could do worse than <fact>: wry

- plain: it is best to
  at: start
  in: statement
  before: <verb>
  say:
    the wisest course is to: formal victorian
    "'tis best to": archaic grand
    you'd do best to: nautical folksy celtic rustic
    your best bet is to: british casual
    the move is to: slang
    best to: terse gruff
    the optimal approach is to: technical scholarly
    it is most advisable to: official
    the best thing to do is: childlike gentle
    it is wisest to: scriptural heroic mystic
    the smart play is to: sporty
    best practice is to: corporate

- plain: it might help to | it may help to
  at: start
  in: statement
  before: <verb>
  say:
    you may find it helpful to: formal gentle
    it may prove of service to: victorian
    it may avail you to: archaic grand
    it might do you some good to: folksy nautical
    it might be worth your while to: british
    could help to: terse casual gruff
    it may prove beneficial to: scholarly official technical
    it may profit you to: scriptural heroic
    it might, um, help to: hesitant
    it might do you good to: celtic rustic
    it could pay off to: sporty corporate

- plain: it is important to
  at: start
  in: statement
  before: <verb>
  say:
    it's mighty important to: folksy nautical
    it's dead important to: british
    it's super important to: casual slang excited
    "priority:": terse technical
    it's really, really important to: childlike

- plain: you might like | you may like | you might enjoy
  at: start
  in: statement
  before: <det> | <fact> | it
  not_before: to
  say:
    you may find much to admire in: victorian
    you may find delight in: archaic grand
    you might take a shine to: folksy nautical
    you might fancy: british
    you might be into: casual slang
    you may take delight in: scriptural heroic
    you may find yourself drawn to: mystic luxury
    you might be tempted by: sinister
    you might, um, maybe like: hesitant
    you might be tickled by: whimsical
    maybe you like: broken childlike
    you might take a liking to: celtic rustic
    you might get a kick out of: sporty excited
    you may well enjoy: broadcast formal

- plain: you might want to | you may want to
  at: start
  in: statement
  before: <verb>
  say:
    you may wish to: formal official
    you might do well to: victorian archaic
    it might be an idea to: british
    you might wanna: slang casual +wanna
    might want to: terse gruff
    it may be advisable to: scholarly technical
    you may do well to: scriptural heroic
    you might, um, want to: hesitant
    it may be prudent to: legal corporate wry

# Opinions

- plain: i think
  at: start
  in: statement
  before: i | you | it | we | they | he | she | the | your | this | there | a | my | everyone | people | it's | that's | they're | you're | there's | you'll | it'll | he's | she's
  say:
    I am inclined to think: formal scholarly
    I am of the opinion that: victorian official
    methinks: archaic
    by my reckoning,: nautical
    I reckon: folksy british nautical
    I figure: folksy casual gruff
    I feel like: casual slang
    imo: slang +imo
    I do think: excited gentle
    my assessment is that: technical
    it seems to me: gentle victorian mystic scriptural
    it is my belief that: grand formal
    way I see it,: gruff folksy
    I judge that: scriptural heroic
    I rather suspect: sinister wry
    I rather think: wry luxury
    I, um, I think: hesitant
    me think: broken
    I'm thinking: celtic sporty
    I'd say: celtic
    I reckon as: rustic
    my sense is that: corporate broadcast
    my take is: sporty corporate
    it is my opinion that: legal

- plain: i think
  at: start
  in: statement
  before: i | you | it | we | they | he | she | the | your | this | there | a | my | everyone | people | it's | that's | they're | you're | there's | you'll | it'll | he's | she's
  not_after: ","
  say:
    "my read:": terse
    you know what, I think: childlike
    "here is my thought:": heroic mystic
    for what it's worth, I think: wry hesitant
    "here's my take:": broadcast sporty
    from where I sit,: corporate

- plain: i think it is <x>
  at: sentence
  in: statement
  say:
    it is <x>, in my estimation: formal victorian scholarly
    "'tis <x>, methinks": archaic
    it be <x>, by my reckoning: nautical
    it's <x>, I reckon: folksy british
    it's <x>, if you ask me: casual gruff british
    "assessment: <x>": technical terse
    it is <x>, or so I deem: grand archaic
    it is <x>, as I judge: scriptural heroic
    it's <x>, I, um, think: hesitant
    is <x>, me think: broken
    it's <x>, I'm thinking: celtic
    it's <x>, to my mind: rustic wry

- plain: i believe
  at: start
  in: statement
  before: it | we | they | he | she | there | i
  say:
    it is my understanding that: formal official
    I am persuaded: victorian
    methinks: archaic
    I do believe: folksy gentle victorian
    I reckon: british nautical folksy
    pretty sure: casual slang
    my assessment is that: technical scholarly
    it is my belief that: grand formal

- plain: i do not think
  at: start
  in: statement
  before: i | you | it | we | they | the | that | there | so | this
  say:
    I do not suppose: victorian
    I don't reckon: folksy british nautical
    I don't really think: casual gentle
    ngl I don't think: slang +ngl
    I, um, don't think: hesitant
    me no think: broken
    I do not believe: legal luxury scriptural

- plain: i do not think
  at: start
  in: statement
  before: i | you | it | we | they | the | that | there | so | this
  not_after: ","
  say:
    in truth, I do not think: archaic grand
    between ourselves, I don't think: sinister wry
    candidly, I don't think: corporate
    truly, I do not think: scriptural heroic

- plain: in my opinion
  at: clause
  in: statement
  say:
    in my estimation: formal victorian
    to my mind: victorian british archaic
    by my reckoning: nautical folksy
    to my way of thinking: folksy celtic rustic
    if you ask me: casual british gruff
    imo: slang +imo
    by my assessment: technical
    in my considered view: scholarly official
    as I judge it: scriptural heroic
    as I sense it: mystic
    to me, anyway: hesitant
    from where I sit: corporate broadcast
    for my money: sporty wry

- plain: i like <np> | i enjoy <np>
  at: clause
  in: statement
  say:
    I have a liking for <np>: formal victorian
    I am rather partial to <np>: victorian british
    I take pleasure in <np>: archaic formal
    I've a fondness for <np>: nautical gentle
    I'm right fond of <np>: folksy
    I'm keen on <np>: british
    I'm into <np>: casual slang
    I vibe with <np>: slang
    I'm a big fan of <np>: excited casual
    I have an appreciation for <np>: scholarly
    I have a soft spot for <np>: gentle gruff
    I really, really like <np>: childlike
    I find delight in <np>: grand archaic
    I delight in <np>: scriptural heroic
    my heart is drawn to <np>: mystic
    I confess a weakness for <np>: wry sinister
    I, um, quite like <np>: hesitant
    I'm ever so fond of <np>: whimsical
    me like <np>: broken
    I'm fierce fond of <np>: celtic
    I'm partial to <np>: rustic
    I'm big on <np>: sporty corporate
    count me a fan of <np>: broadcast

- plain: i like to
  at: start
  in: statement
  before: <verb>
  say:
    it pleases me to: formal victorian archaic
    I sure do like to: folksy
    I do like to: british gentle
    I really, really like to: childlike excited
    it is my delight to: grand
    it is a joy to me to: scriptural
    it gladdens me to: heroic scriptural
    I do so like to: sinister whimsical
    I rather like to: wry luxury
    I, um, I like to: hesitant
    it tickles me to: whimsical
    me like to: broken
    I'm always keen to: sporty corporate
    I'm one who likes to: broadcast nautical
    I find it rewarding to: corporate scholarly
    I find it agreeable to: legal technical
    I kinda like to: slang casual +kinda
    it brings me joy to: mystic gentle

- plain: i love
  at: start
  in: statement
  not_before: to | it | you | that | how | when | what | this | <edge> | <prep>
  say:
    I am exceedingly fond of: formal victorian
    I quite adore: victorian
    I do dearly love: archaic folksy gentle
    I've a powerful love of: nautical
    I sure do love: folksy
    I'm mad about: british
    I'm so into: casual slang
    I'm obsessed with: slang excited
    I absolutely adore: excited formal
    I have a profound appreciation for: scholarly
    I love, love, love: childlike excited
    I'm a sucker for: gruff casual
    my soul delights in: scriptural mystic
    I take great joy in: scriptural heroic
    great is my love of: heroic grand
    my heart sings for: mystic
    I do so adore: sinister whimsical
    I am unreasonably fond of: wry
    I confess to loving: wry
    I, um, really love: hesitant
    I'm ever so fond of: whimsical rustic
    me love: broken
    I'm fierce fond of: celtic
    I've a great love for: celtic
    I'm right fond of: rustic folksy
    I adore: luxury
    I'm all about: sporty slang
    I can't get enough of: sporty broadcast excited
    I'm a huge fan of: broadcast corporate
    I'm passionate about: corporate
    I have a strong affinity for: technical

- plain: i do not like
  at: start
  in: statement
  not_before: to | it | you | that | how | when | what | <edge>
  say:
    I do not care for: formal victorian
    I have no liking for: archaic grand
    I've no stomach for: nautical
    I don't cotton to: folksy
    I'm not keen on: british
    I'm not into: casual slang
    not a fan of: terse gruff casual
    I'm not so fond of: gentle
    I take no delight in: scriptural heroic
    I, um, don't really like: hesitant
    me no like: broken
    I've no liking for: rustic celtic

- plain: i prefer
  at: start
  in: statement
  not_before: to | it | that | not | if | when | you | <edge>
  say:
    I confess I prefer: victorian formal
    I do prefer: british gentle
    for my money, I prefer: folksy gruff
    tbh I prefer: slang +tbh
    for my part, I prefer: scholarly victorian nautical
    my heart inclines to: scriptural mystic
    my tastes run to: sinister wry luxury
    I'm rather fonder of: whimsical
    I lean towards: corporate sporty broadcast
    my preference is for: legal official technical

- plain: i prefer
  at: start
  in: statement
  not_before: to | it | that | not | if | when | you | <edge>
  not_after: ","
  say:
    in truth, I prefer: archaic grand
    truly, I prefer: scriptural heroic
    between ourselves, I prefer: sinister
    on balance, I prefer: corporate wry legal
    myself, I prefer: celtic rustic

- plain: my favourite is | my favorite is
  at: start
  in: statement
  say:
    my particular favourite is: formal victorian
    the one I hold dearest is: archaic grand
    the one I'm fondest of is: folksy gentle nautical
    my top pick is: casual excited
    my fave is: slang british
    "top choice:": terse technical
    my very, very favourite is: childlike

- plain: my favourite | my favorite
  in: statement
  not_after: not
  not_before: is | are | list | items
  say:
    my very favourite: childlike gentle
    my absolute favourite: british excited
    my fave: slang casual
    my best-loved: scriptural heroic rustic nautical folksy
    my most cherished: mystic luxury grand
    my best beloved: archaic scriptural
    my most treasured: sinister victorian
    my, um, favourite: hesitant
    my favouritest: whimsical childlike
    my own favourite: celtic rustic
    my all-time favourite: sporty broadcast excited
    my number one: sporty terse gruff
    my personal favourite: corporate wry formal
    my most favoured: legal official scholarly

- plain: my favourite | my favorite
  in: statement
  not_after: not
  not_before: is | are | list | items
  before: <edge>
  say:
    my particular favourite: formal victorian
    my bestest favourite: whimsical childlike
    the one I like best: rustic celtic broken
    my first choice: luxury corporate legal
    my top pick: sporty broadcast casual

- plain: i am sure
  at: start
  in: statement
  before: it | you | they | we | he | she | the | your | that | there | everything
  say:
    I am quite confident: formal scholarly
    I'll warrant: nautical archaic
    I'm right sure: folksy
    I bet: casual slang
    I just know: excited childlike gentle
    I have high confidence: technical
    I know in my heart: scriptural mystic
    I have not the slightest doubt: sinister wry luxury
    I'm, um, I'm sure: hesitant
    me sure: broken
    I've no doubt at all: celtic
    I'll be bound: rustic
    I'm positive: sporty broadcast
    I have every confidence: corporate formal
    I am certain: legal official
    I know full well: heroic archaic

- plain: i am not sure
  at: start
  in: statement
  before: <wh> | if | whether | <edge> | about
  say:
    I am not altogether certain: formal victorian
    I'm none too sure: nautical folksy british
    I'm not rightly sure: folksy
    I'm not totally sure: casual slang
    not sure: terse gruff
    I am not certain: scholarly technical official archaic
    I'm not quite sure: gentle childlike
    I know not for certain: scriptural heroic
    it is not clear to me: mystic legal
    I couldn't say for certain: sinister wry luxury
    I'm, um, not really sure: hesitant
    me not sure: broken
    I couldn't rightly say: celtic rustic
    I'm not a hundred percent sure: sporty corporate
    I can't say for sure: broadcast

# Bare commands

- plain: press
  at: start
  in: statement
  before: the | <fact> | enter
  say:
    kindly press: formal official
    be so good as to press: victorian
    pray press: victorian archaic
    go on and press: folksy
    go ahead and press: casual
    you'll want to press: british folksy gruff
    you are to press: official
    I bid you press: grand archaic
    see that you press: scriptural heroic
    just, um, press: hesitant
    you press: broken
    just you press: rustic celtic
    simply press: luxury corporate broadcast

- plain: hold
  at: start
  in: statement
  before: the | down
  say:
    kindly hold: formal official
    be so good as to hold: victorian
    pray hold: victorian archaic
    go on and hold: folksy
    go ahead and hold: casual
    you'll want to hold: british folksy gruff
    you are to hold: official
    I bid you hold: grand archaic
    see that you hold: scriptural heroic
    just, um, hold: hesitant
    you hold: broken
    just you hold: rustic celtic
    simply hold: luxury corporate broadcast

- plain: push
  at: start
  in: statement
  before: the
  say:
    kindly push: formal official
    be so good as to push: victorian
    pray push: victorian archaic
    go on and push: folksy
    go ahead and push: casual
    you'll want to push: british folksy gruff
    you are to push: official
    I bid you push: grand archaic
    see that you push: scriptural heroic
    just, um, push: hesitant
    you push: broken
    just you push: rustic celtic
    simply push: luxury corporate broadcast

- plain: turn
  at: start
  in: statement
  before: left | right | the | off | on | it | your
  say:
    kindly turn: formal official
    be so good as to turn: victorian
    pray turn: victorian archaic
    go on and turn: folksy
    go ahead and turn: casual
    you'll want to turn: british folksy gruff
    you are to turn: official
    I bid you turn: grand archaic
    see that you turn: scriptural heroic
    just, um, turn: hesitant
    you turn: broken
    just you turn: rustic celtic
    simply turn: luxury corporate broadcast
    go right ahead and turn: sporty excited
    you are directed to turn: legal technical

- plain: walk
  at: start
  in: statement
  before: for | east | west | north | south | to | towards | <fact> | straight
  say:
    kindly walk: formal official
    be so good as to walk: victorian
    pray walk: victorian archaic
    go on and walk: folksy
    go ahead and walk: casual
    you'll want to walk: british folksy gruff
    you are to walk: official
    I bid you walk: grand archaic

- plain: drive
  at: start
  in: statement
  before: for | east | west | north | south | to | <fact> | straight
  say:
    kindly drive: formal official
    be so good as to drive: victorian
    pray drive: victorian archaic
    go on and drive: folksy
    go ahead and drive: casual
    you'll want to drive: british folksy gruff
    you are to drive: official
    I bid you drive: grand archaic

- plain: follow
  at: start
  in: statement
  before: the | these | <fact>
  say:
    kindly follow: formal official
    be so good as to follow: victorian
    pray follow: victorian archaic
    go on and follow: folksy
    go ahead and follow: casual
    you'll want to follow: british folksy gruff
    you are to follow: official
    I bid you follow: grand archaic
    see that you follow: scriptural heroic
    just, um, follow: hesitant
    you follow: broken
    just you follow: rustic celtic
    simply follow: luxury corporate broadcast

- plain: show
  at: start
  in: statement
  before: your | the | this
  say:
    kindly show: formal official
    be so good as to show: victorian
    pray show: victorian archaic
    go on and show: folksy
    go ahead and show: casual
    you'll want to show: british folksy gruff
    you are to show: official
    I bid you show: grand archaic
    see that you show: scriptural heroic
    just, um, show: hesitant
    you show: broken
    just you show: rustic celtic
    simply present: luxury corporate legal

- plain: open
  at: start
  in: statement
  before: the | your
  say:
    kindly open: formal official
    be so good as to open: victorian
    pray open: victorian archaic
    go on and open: folksy
    go ahead and open: casual
    you'll want to open: british folksy gruff
    you are to open: official
    I bid you open: grand archaic
    see that you open: scriptural heroic
    just, um, open: hesitant
    you open: broken
    just you open: rustic celtic
    simply open: luxury corporate broadcast

- plain: select
  at: start
  in: statement
  before: the | your | a | <fact>
  say:
    kindly select: formal official
    be so good as to select: victorian
    pray select: victorian archaic
    go on and select: folksy
    go ahead and select: casual
    you'll want to select: british folksy gruff
    you are to select: official
    I bid you select: grand archaic
    see that you choose: scriptural heroic
    just, um, select: hesitant
    you pick: broken childlike
    just you pick: rustic celtic
    simply select: luxury corporate broadcast

- plain: choose
  at: start
  in: statement
  before: the | your | a
  say:
    kindly choose: formal official
    be so good as to choose: victorian
    pray choose: victorian archaic
    go on and choose: folksy
    go ahead and choose: casual
    you'll want to choose: british folksy gruff
    you are to choose: official
    I bid you choose: grand archaic

- plain: click
  at: start
  in: statement
  before: the | on | <fact>
  say:
    kindly click: formal official
    be so good as to click: victorian
    pray click: victorian archaic
    go on and click: folksy
    go ahead and click: casual
    you'll want to click: british folksy gruff
    you are to click: official
    I bid you click: grand archaic
    see that you click: scriptural heroic
    oblige me and click: sinister wry
    just, um, click: hesitant
    be a dear and click: whimsical
    you click: broken
    just you click: rustic celtic
    simply click: luxury corporate broadcast
    go right ahead and click: sporty excited
    you are directed to click: legal technical

- plain: tap
  at: start
  in: statement
  before: the | on | <fact>
  say:
    kindly tap: formal official
    be so good as to tap: victorian
    pray tap: victorian archaic
    go on and tap: folksy
    go ahead and tap: casual
    you'll want to tap: british folksy gruff
    you are to tap: official
    I bid you tap: grand archaic

- plain: insert
  at: start
  in: statement
  before: the | your
  say:
    kindly insert: formal official
    be so good as to insert: victorian
    pray insert: victorian archaic
    go on and insert: folksy
    go ahead and insert: casual
    you'll want to insert: british folksy gruff
    you are to insert: official
    I bid you insert: grand archaic
    see that you insert: scriptural heroic
    just, um, insert: hesitant
    you put in: broken childlike
    just you pop in: rustic whimsical
    simply insert: luxury corporate broadcast

- plain: unplug
  at: start
  in: statement
  before: the | your | it
  say:
    kindly unplug: formal official
    pray unplug: victorian archaic
    go on and unplug: folksy
    go ahead and unplug: casual
    you'll want to unplug: british folksy gruff
    you are to unplug: official
    I bid you unplug: grand archaic
    see that you unplug: scriptural heroic
    just, um, unplug: hesitant
    you unplug: broken
    just you unplug: rustic celtic
    simply unplug: luxury corporate broadcast

- plain: restart
  at: start
  in: statement
  before: the | your | it
  say:
    kindly restart: formal official
    be so good as to restart: victorian
    pray restart: victorian archaic
    go on and restart: folksy
    go ahead and restart: casual
    you'll want to restart: british folksy gruff
    you are to restart: official
    I bid you restart: grand archaic

- plain: visit
  at: start
  in: statement
  before: the | our | <fact>
  say:
    kindly visit: formal official
    be so good as to visit: victorian
    pray visit: victorian archaic
    go on and visit: folksy
    go ahead and visit: casual
    you'll want to visit: british folksy gruff
    you are to visit: official
    I bid you visit: grand archaic

- plain: use
  at: start
  in: statement
  before: the | your | a | <fact>
  say:
    kindly use: formal official
    be so good as to use: victorian
    pray use: victorian archaic
    go on and use: folksy
    go ahead and use: casual
    you'll want to use: british folksy gruff
    you are to use: official
    I bid you use: grand archaic
    see that you use: scriptural heroic
    just, um, use: hesitant
    just you use: rustic celtic
    simply use: luxury corporate broadcast

- plain: ask
  at: start
  in: statement
  before: the | your | for | at | a | them
  say:
    kindly ask: formal official
    be so good as to ask: victorian
    pray ask: victorian archaic
    go on and ask: folksy
    go ahead and ask: casual
    you'll want to ask: british folksy gruff
    you are to ask: official
    I bid you ask: grand archaic
    go forth and ask: scriptural heroic
    just, um, ask: hesitant
    you ask: broken
    just you ask: rustic celtic
    simply ask: luxury corporate broadcast

- plain: put
  at: start
  in: statement
  before: the | your | it | them
  say:
    kindly put: formal official
    be so good as to put: victorian
    pray put: victorian archaic
    go on and put: folksy
    go ahead and put: casual
    you'll want to put: british folksy gruff
    you are to put: official
    I bid you put: grand archaic

- plain: add
  at: start
  in: statement
  before: the | your | a | some
  say:
    kindly add: formal official
    be so good as to add: victorian
    pray add: victorian archaic
    go on and add: folksy
    go ahead and add: casual
    you'll want to add: british folksy gruff
    you are to add: official
    I bid you add: grand archaic
    see that you add: scriptural heroic
    just, um, add: hesitant
    you add: broken
    just you add: rustic celtic
    simply add: luxury corporate broadcast

- plain: wait
  at: start
  in: statement
  before: for | until | <fact>
  say:
    kindly wait: formal official
    be so good as to wait: victorian
    pray wait: victorian archaic
    go on and wait: folksy
    go ahead and wait: casual
    you'll want to wait: british folksy gruff
    you are to wait: official
    I bid you wait: grand archaic

- plain: head to
  at: start
  in: statement
  before: the | your | our | <fact>
  say:
    kindly proceed to: formal official
    pray make your way to: victorian
    make for: nautical archaic
    head on over to: folksy casual
    pop along to: british
    proceed to: technical
    go forth to: grand scriptural heroic
    find your way to: mystic luxury
    toddle along to: whimsical
    you go to: broken
    away you go to: celtic
    get yourself over to: sporty rustic

- plain: watch for | watch out for
  at: start
  in: statement
  say:
    kindly be alert for: formal official
    keep watch for: archaic grand
    keep a weather eye out for: nautical
    keep an eye out for: casual british folksy gruff
    look out for: childlike
    be watchful for: scriptural heroic mystic
    just, um, watch out for: hesitant
    keep your eyes peeled for: sporty broadcast rustic

- plain: watch out for
  at: start
  in: statement
  say:
    pray be on your guard for: victorian

- plain: try <fact>
  at: start
  in: statement
  before: <edge> | at
  say:
    you might try <fact>: formal gentle victorian
    do try <fact>: british victorian
    give <fact> a try: casual folksy childlike
    give <fact> a go: british
    I bid you try <fact>: grand archaic
    let me tempt you with <fact>: sinister luxury
    you could do worse than <fact>: wry rustic
    maybe, um, try <fact>: hesitant
    give <fact> a whirl: whimsical folksy
    go on and try <fact>: celtic
    check out <fact>: sporty broadcast casual
    consider <fact>: corporate legal scholarly

- plain: try <fact>
  at: start
  in: statement
  before: <edge>
  say:
    give <fact> a shot: casual slang gruff

- plain: have a seat | take a seat | please have a seat | please take a seat
  at: clause
  in: statement
  say:
    kindly be seated: formal official
    pray be seated: victorian archaic grand
    sit yourself down: british folksy gentle
    grab a seat: casual slang
    sit down: gruff terse childlike
    be seated: scriptural heroic legal
    please, um, have a seat: hesitant
    you sit: broken
    sit yourself down there, now: celtic rustic
    plop yourself down: whimsical

- plain: tell me
  at: start
  in: statement
  before: <wh> | more | your | the | if
  say:
    pray tell me: victorian archaic
    kindly tell me: formal official
    do tell me: british gentle
    go on and tell me: folksy
    go ahead and tell me: casual
    I bid you tell me: grand
    tell me, I pray,: scriptural archaic
    speak, and tell me: heroic mystic
    come, tell me: sinister heroic
    by all means tell me: wry
    just, um, tell me: hesitant
    oh, do tell me: whimsical
    you tell me: broken
    tell me now: celtic
    just you tell me: rustic
    I invite you to tell me: luxury
    go right ahead and tell me: sporty broadcast corporate
    you are requested to tell me: legal
