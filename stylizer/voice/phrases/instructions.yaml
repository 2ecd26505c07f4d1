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
    you have leave to: archaic
    you're free to: nautical folksy gruff
    you can go right ahead and: folksy
    you're welcome to: british gentle
    you can totally: slang excited
    you can absolutely: excited
    you are cleared to: technical
    you have the option to: technical official
    you can, if you like,: gentle british
    if you want, you can: childlike
    it is within your power to: grand

- plain: you can
  at: start
  in: statement
  before: reach
  say:
    you may: formal victorian archaic
    you can totally: slang excited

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

- plain: you can find
  at: start
  in: statement
  before: the | your | more | them | a | us
  say:
    you will find: victorian formal
    you shall find: archaic grand
    you'll be finding: nautical
    you can locate: technical official formal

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

- plain: you could
  at: start
  in: statement
  before: try | take | ask | call | use | go | start | add | visit | check | write | read | make | buy | bring | join | book
  say:
    you might perhaps: formal gentle
    you might do well to: victorian
    you might, perchance,: archaic
    you could always: british casual
    you could, like,: slang
    one option is to: technical scholarly
    you could maybe: childlike gentle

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

# Need

- plain: you need to | you have to
  at: start
  in: statement
  before: call | use | pay | collect | book | cancel | change | return | choose | ask | contact | visit | check | bring | order | add | update | apply | send | email | download | select | renew | come | leave | keep | reset | sign | log | enter | provide | show | verify | confirm | wait | go | take | fill | submit | complete | present | register | restart | speak | talk | give | wear | arrive | create | buy | print | redeem | transfer | withdraw | reschedule | reserve | open | edit | delete | switch | start | stop | pause | share | upload | install | join | rent
  say:
    it will be necessary for you to: formal scholarly
    you are obliged to: victorian official
    you must needs: archaic
    you'll be needing to: nautical folksy
    you've got to: british casual childlike
    you gotta: slang gruff +gotta
    you are to: official
    "required action:": technical
    you are required to: official technical
    you'll just need to: gentle
    it falls to you to: grand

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
    it shall fall to you to: grand

- plain: you must
  at: start
  in: statement
  before: call | use | pay | collect | book | cancel | change | return | choose | ask | contact | visit | check | bring | order | add | update | apply | send | email | download | select | renew | come | leave | keep | reset | sign | log | enter | provide | show | verify | confirm | wait | go | take | fill | submit | complete | present | register | restart | speak | talk | give | wear | arrive | create
  not_before: try | come | see | read | go | get | visit | tell
  say:
    you are obliged to: formal victorian
    you must needs: archaic
    you've got to: british casual gruff
    you gotta: slang +gotta
    you are required to: official technical
    it is imperative that you: scholarly grand
    you do need to: gentle
    you are to: official

- plain: you need | you will need
  at: start
  in: statement
  before: a | an | your | the | some | two | <fact>
  say:
    you will require: formal official scholarly
    you will have need of: victorian archaic grand
    you'll be needing: nautical folksy british
    you're going to need: casual childlike gruff
    you're gonna need: slang +gonna
    "required:": technical terse

- plain: you will receive | you will get
  at: start
  in: statement
  before: a | an | your | the | <fact> | confirmation
  say:
    you may expect to receive: formal
    you shall duly receive: victorian official
    you shall receive: archaic grand
    you'll be getting: nautical folksy british
    you're going to get: casual childlike
    you're gonna get: slang +gonna
    expect: terse gruff

- plain: you will be
  at: start
  in: statement
  before: charged | notified | contacted | sent | asked | refunded | billed | able | given | informed | seated | met
  say:
    you shall be: archaic grand victorian
    you're going to be: casual childlike
    you're gonna be: slang +gonna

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

- plain: you will be fine
  at: clause
  in: statement
  say:
    all shall be well with you: archaic grand
    you'll do just fine: folksy
    you'll be grand: british
    you'll be right as rain: british folksy nautical
    you'll be totally fine: casual slang excited
    you'll be quite all right: gentle victorian
    you'll be okay: childlike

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
    pretty please: childlike
    I bid you: grand archaic
    I beseech you,: grand
    do me a favor and: gruff casual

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
    hang on: british casual
    hang tight: slang casual
    I bid you wait: grand

- plain: please confirm
  at: start
  in: statement
  before: <det> | <fact> | that | <edge>
  say:
    kindly confirm: formal official
    be so good as to confirm: victorian
    prithee confirm: archaic
    I'll thank you to confirm: nautical gruff
    go on and confirm: folksy
    do just confirm: british
    go ahead and confirm: casual
    confirm: terse
    you are requested to confirm: official
    I bid you confirm: grand

- plain: please let me know | let me know
  at: start
  in: statement
  before: if | when | what | which | whether | how | where
  say:
    do let me know: formal british gentle
    kindly advise me: official formal
    pray inform me: victorian
    send me word: archaic grand
    pass me the word: nautical
    just you tell me: folksy
    just tell me: casual childlike gruff
    lmk: slang +lmk
    advise: technical

- plain: please let me know | let me know
  at: start
  in: statement
  before: if | when
  say:
    notify me: technical official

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

- plain: please note that | note that | keep in mind that | please be aware that
  at: start
  in: statement
  not_after: ","
  say:
    mark you,: nautical
    be advised,: technical
    please be advised that: official
    get this straight,: gruff

- plain: please contact | contact
  at: start
  in: statement
  before: the | your | our | us | them | support | customer | a | <fact>
  say:
    kindly get in touch with: formal
    pray communicate with: victorian
    send word to: archaic grand nautical
    get ahold of: folksy
    get on to: british
    reach out to: casual gentle
    hit up: slang
    establish contact with: technical
    you are requested to contact: official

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

- plain: try not to
  at: start
  in: statement
  before: <verb>
  say:
    do endeavour not to: formal victorian
    strive not to: archaic grand
    do your level best not to: folksy nautical
    do try not to: british gentle
    attempt not to: technical
    try really hard not to: childlike

- plain: make sure | please make sure
  at: start
  in: statement
  before: you | your | the | it | they | there | everything | all
  say:
    kindly ensure: formal official
    pray make certain: victorian
    see to it that: archaic grand gruff
    make good and sure: folksy nautical
    do make sure: british gentle
    just make sure: casual
    def make sure: slang +def
    make absolutely sure: excited
    ensure: terse technical
    take care to ensure: scholarly
    make extra sure: childlike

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
    it is essential to: scholarly
    do take care to: gentle
    make extra sure to: childlike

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

- plain: do not forget to | please do not forget to
  at: start
  in: statement
  before: <verb>
  say:
    kindly do not forget to: formal official
    pray do not omit to: victorian
    forget not to: archaic grand
    don't you go forgetting to: folksy
    mind you don't forget to: british nautical
    don't you forget to: childlike gruff
    whatever you do, don't forget to: excited casual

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
    don't you: folksy gruff
    seriously, don't: casual slang
    whatever you do, don't: excited casual
    you are not to: official
    you mustn't: childlike gentle british
    I charge you, do not: grand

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
    just you: folksy nautical
    all you do is: casual childlike
    literally just: slang
    all you have to do is: gentle excited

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

# Advice

- plain: you should
  at: start
  in: statement
  before: call | use | ask | contact | visit | check | bring | try | go | take | talk | tell | celebrate | rest | eat | drink | wear | start | book | consider | keep | speak | apply | change | update | restart | stay | wait | write | read | save | leave
  say:
    you would be well advised to: formal official
    you would do well to: victorian archaic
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
    you'd better: gruff

- plain: you should
  at: start
  in: statement
  before: call | use | ask | contact | visit | check | bring | try | go | take | talk | tell | celebrate | rest | eat | drink | wear | start | book | consider | keep | speak | apply | change | update | restart | stay | wait | write | read | save | leave
  not_after: ","
  say:
    "recommended action:": technical

- plain: you should not
  at: start
  in: statement
  before: share | give | leave | use | send | put | tell | open | click | touch | drive | pay | enter | eat | drink | take | close | turn | press | go | wait | reply | call | delete | skip | park | bring | rush
  say:
    you would be well advised not to: formal official
    you would do well not to: victorian archaic
    you'd best not: nautical folksy gruff
    you ought not to: british victorian
    you really shouldn't: casual gentle childlike
    recommend you do not: technical
    it would not be advisable to: scholarly official
    I counsel you not to: grand archaic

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
    I think you should try: childlike

- plain: i recommend | i would recommend | i suggest | i would suggest
  at: start
  in: statement
  before: a | an | the | <fact> | <ing>
  not_before: <ing>
  say:
    I would commend to you: victorian archaic

- plain: i recommend | i would recommend | i suggest | i would suggest
  at: start
  in: statement
  before: a | an | the | <fact> | <ing>
  not_after: ","
  say:
    "recommendation:": technical terse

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

- plain: i recommend <fact> | i suggest <fact> | i would recommend <fact>
  at: sentence
  in: statement
  say:
    <fact> would be my recommendation: formal victorian
    <fact> gets my vote: casual folksy british
    <fact> is my pick: gruff casual childlike
    "recommended: <fact>": terse technical

- plain: it is best to
  at: start
  in: statement
  before: <verb>
  say:
    the wisest course is to: formal victorian
    "'tis best to": archaic grand
    you'd do best to: nautical folksy
    your best bet is to: british casual
    the move is to: slang
    best to: terse gruff
    the optimal approach is to: technical scholarly
    it is most advisable to: official
    the best thing to do is: childlike gentle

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

# Opinions

- plain: i think
  at: start
  in: statement
  before: i | you | it | we | they | he | she | the | your | this | there | a | my | everyone | people | it's | that's | they're | you're | there's | you'll | it'll | he's | she's
  say:
    I am inclined to think: formal scholarly
    I am of the opinion that: victorian official
    I dare say: victorian british
    methinks: archaic
    by my reckoning,: nautical
    I reckon: folksy british nautical
    I figure: folksy casual gruff
    I feel like: casual slang
    imo: slang +imo
    I do think: excited gentle
    my assessment is that: technical
    it seems to me: gentle victorian
    it is my belief that: grand formal
    way I see it,: gruff folksy

- plain: i think
  at: start
  in: statement
  before: i | you | it | we | they | he | she | the | your | this | there | a | my | everyone | people | it's | that's | they're | you're | there's | you'll | it'll | he's | she's
  not_after: ","
  say:
    "my read:": terse
    you know what, I think: childlike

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

- plain: i do not think
  at: start
  in: statement
  before: i | you | it | we | they | the | that | there | so | this
  not_after: ","
  say:
    in truth, I do not think: archaic grand

- plain: in my opinion
  at: clause
  in: statement
  say:
    in my estimation: formal victorian
    to my mind: victorian british archaic
    by my reckoning: nautical folksy
    to my way of thinking: folksy
    if you ask me: casual british gruff
    imo: slang +imo
    by my assessment: technical
    in my considered view: scholarly official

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
    big fan of: terse gruff casual
    I have a profound appreciation for: scholarly
    I love, love, love: childlike excited
    I'm a sucker for: gruff casual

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

- plain: i prefer
  at: start
  in: statement
  not_before: to | it | that | not | if | when | you | <edge>
  not_after: ","
  say:
    in truth, I prefer: archaic grand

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

- plain: my favourite | my favorite
  in: statement
  not_after: not
  not_before: is | are | list | items
  before: <edge>
  say:
    my particular favourite: formal victorian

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

- plain: unplug
  at: start
  in: statement
  before: the | your | it
  say:
    kindly unplug: formal official
    be so good as to unplug: victorian
    pray unplug: victorian archaic
    go on and unplug: folksy
    go ahead and unplug: casual
    you'll want to unplug: british folksy gruff
    you are to unplug: official
    I bid you unplug: grand archaic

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
    go forth to: grand

- plain: watch for | watch out for
  at: start
  in: statement
  say:
    kindly be alert for: formal official
    keep watch for: archaic grand
    keep a weather eye out for: nautical
    keep an eye out for: casual british folksy gruff
    look out for: childlike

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
