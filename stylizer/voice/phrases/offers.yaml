# Would you like

- plain: would you like to | do you want to
  at: start
  in: question
  not_before: <edge> | not
  say:
    would you care to: formal victorian luxury
    do you wish to: formal official
    might you care to: victorian
    are you disposed to: victorian scholarly
    is it your will to: archaic grand heroic scriptural
    do you desire to: grand archaic
    have you a mind to: nautical folksy archaic
    be you wanting to: nautical +yer
    are you of a mind to: nautical folksy
    you got a mind to: folksy
    do you reckon you'd like to: folksy british +reckon
    would you be wanting to: british nautical folksy
    you looking to: casual gruff sporty
    wanna: slang casual +wanna
    you wanna: slang childlike +wanna
    so, do you want to: excited casual
    want to: terse casual
    are you inclined to: scholarly victorian
    is it in your heart to: scriptural mystic
    is it your desire to: scriptural sinister grand
    do you seek to: scriptural heroic mystic
    are you minded to: heroic legal rustic
    do you feel drawn to: mystic
    do you feel moved to: mystic scriptural
    do you, by any chance, want to: wry hesitant
    would you, um, like to: hesitant
    did you maybe want to: hesitant gentle
    would you, I mean, do you want to: hesitant
    have you a fancy to: whimsical rustic victorian
    are you wanting to: celtic rustic
    would you have a mind to: celtic
    was you wanting to: rustic
    would you wish to: luxury formal
    will you be looking to: broadcast corporate
    are you looking to: corporate sporty
    would it work for you to: corporate
    do you opt to: technical legal
    is it your preference to: technical scholarly
    do you feel you'd like to: gentle
    d'you want to: childlike british

- plain: would you like to | do you want to
  at: start
  in: question
  not_before: <edge> | not | cancel | file | make | report | complain | dispute | delete | remove | erase | close | pay | unsubscribe
  mood: good
  say:
    would it please you to: archaic grand victorian
    is it your pleasure to: victorian archaic
    are you keen to: british
    would you perhaps like to: gentle
    do you maybe want to: childlike casual
    would it gladden you to: heroic scriptural
    would you possibly, maybe, like to: hesitant
    would it tickle you to: whimsical folksy
    would it suit you at all to: celtic
    would you be keen to: celtic british
    would it be to your liking to: rustic luxury
    would it be your pleasure to: luxury
    you keen to: sporty
    you down to: slang sporty
    do you feel you'd like to: gentle
    can I tempt you to: sinister wry
    does it tickle your fancy to: whimsical
    are you game to: sporty british

- plain: would you like to | do you want to
  in: question
  not_after: <edge> | why | who | whom
  not_before: <edge> | not | be | win | happen | receive | appear
  say:
    would you care to: formal victorian luxury
    might you care to: victorian
    would it please you to: archaic grand victorian
    do you desire to: grand archaic
    have you a mind to: nautical folksy archaic
    would you be wanting to: british nautical folksy
    are you wanting to: folksy british
    are you looking to: casual gruff corporate sporty
    do you wanna: slang childlike +wanna
    would you be inclined to: scholarly victorian
    do you reckon you'd like to: folksy +reckon
    do you wish to: formal official technical
    is it your desire to: scriptural sinister grand
    do you seek to: scriptural heroic mystic
    is it in your heart to: scriptural
    are you minded to: heroic legal rustic
    is it your will to: heroic archaic scriptural
    do you feel inclined to: wry scholarly
    would you, um, like to: hesitant
    do you think you'd want to: hesitant childlike
    have you a fancy to: whimsical rustic
    would you have a mind to: celtic
    will you be wanting to: celtic rustic
    was you wanting to: rustic
    would you wish to: luxury formal
    you looking to: sporty casual slang
    are you aiming to: sporty folksy
    will you be looking to: broadcast corporate
    would you ideally like to: corporate
    do you feel you'd like to: gentle
    are you hoping to: excited gentle
    does your heart wish to: mystic

- plain: would you like to <x> | do you want to <x>
  at: sentence
  in: question
  say:
    care to <x>: victorian gruff
    would it suit you to <x>: formal folksy victorian
    what do you say, want to <x>: excited casual folksy
    you down to <x>: slang
    want to <x>, then: british gruff
    is it your will, then, to <x>: heroic scriptural
    say, is it your will to <x>: heroic archaic
    so you wish to <x>, do you: sinister
    would you like to <x>, by any chance: wry hesitant
    do you want to <x>, maybe: hesitant childlike
    would you be wanting to <x> at all: celtic
    you'll be wanting to <x>, will you: celtic rustic
    you'd like to <x>, is it: celtic
    might it suit you to <x>: luxury
    want to <x>, yeah: sporty british
    the question is, do you want to <x>: broadcast
    would it work on your end to <x>: corporate
    would it feel right to <x>: gentle mystic
    looking to <x>: terse sporty

- plain: would you like to | do you want to
  at: start
  in: question
  mood: good
  before: try | hear | play | join | learn | explore
  say:
    ooh, would you like to: excited childlike
    hey, want to: excited
    would it gladden your heart to: heroic scriptural grand
    can I entice you to: sinister luxury
    would you, um, maybe like to: hesitant
    would it tickle you pink to: whimsical
    would you take a notion to: celtic rustic
    you fired up to: sporty excited

- plain: want to
  at: start
  in: question
  before: <verb>
  say:
    would you care to: formal victorian
    do you wish to: formal official
    care to: victorian gruff
    would it please you to: archaic grand
    have you a mind to: nautical folksy
    wanna: slang casual +wanna
    is it your desire to: scriptural sinister
    are you minded to: heroic rustic legal
    do you feel drawn to: mystic
    can I tempt you to: sinister wry luxury
    did you maybe want to: hesitant gentle
    have you a fancy to: whimsical rustic
    would you be wanting to: celtic british
    you game to: sporty
    are you looking to: corporate broadcast

- plain: would you like | do you want
  at: start
  in: question
  not_before: to | me | us | <edge> | for | not
  say:
    might you like: victorian formal
    will you be wanting: nautical folksy british broadcast
    would you be wanting: british folksy nautical celtic
    are you wanting: folksy british celtic rustic
    be you wanting: nautical +yer
    want: terse casual
    you want: gruff casual slang broken
    would you perhaps like: gentle formal
    do you maybe want: childlike casual
    pray, would you like: victorian archaic
    so, do you want: excited casual
    does your heart desire: scriptural mystic
    do you, by any chance, want: wry hesitant
    do you happen to want: wry
    would you, um, like: hesitant
    did you maybe want: hesitant gentle
    do you fancy: whimsical british
    might you fancy: whimsical wry
    was you wanting: rustic
    the question is, do you want: broadcast
    would you ideally like: corporate
    do you desire: grand archaic victorian sinister

- plain: would you like a <np> | would you like an <np> | do you want a <np> | do you want an <np>
  at: sentence
  in: question
  say:
    would you care for a <np>: formal victorian
    might I offer you a <np>: formal victorian
    would a <np> be agreeable: victorian
    would a <np> please you: archaic grand
    what say you to a <np>: nautical archaic grand
    fancy a <np>: british
    do you fancy a <np>: british nautical
    care for a <np>: victorian
    is a <np> desired: technical official
    would a <np> be of interest: scholarly formal
    is a <np> your desire: scriptural grand sinister
    will you have a <np>: heroic celtic rustic
    can I tempt you with a <np>: sinister luxury wry
    would you, um, want a <np>, maybe: hesitant
    would a <np> tickle your fancy: whimsical
    is it a <np> you're wanting: celtic rustic
    you up for a <np>: sporty casual slang
    would a <np> work for you: corporate casual
    do you elect to have a <np>: legal
    you want a <np>: broken gruff

- plain: would you like some <np> | do you want some <np>
  at: sentence
  in: question
  say:
    would you care for some <np>: formal victorian
    might I offer you some <np>: formal victorian
    will you have some <np>: archaic victorian
    what say you to some <np>: nautical archaic grand
    could you do with some <np>: british folksy
    fancy some <np>: british
    could you use some <np>: folksy gruff
    will you take some <np>: celtic rustic heroic
    can I tempt you with some <np>: sinister luxury wry
    you want <np>: broken
    you up for some <np>: sporty casual

- plain: would you like | do you want
  in: question
  not_after: <edge> | why | how
  not_before: to | me | us | best | most | better | more | for
  say:
    might you like: victorian
    will you be wanting: nautical folksy british broadcast
    would you be wanting: british folksy nautical celtic
    are you wanting: folksy celtic rustic
    do you reckon you'd like: folksy +reckon
    does your heart desire: scriptural mystic
    would you, um, like: hesitant
    do you think you'd like: hesitant childlike gentle
    you want: broken terse gruff slang
    was you wanting: rustic
    would you prefer: luxury formal scholarly
    d'you want: sporty casual british
    would you ideally like: corporate
    are you requesting: legal official technical
    do you require: technical official legal
    do you desire: grand archaic victorian sinister

- plain: would you like | do you want
  at: end
  in: question
  not_after: <edge> | why | how | when | where | who | or | and
  say:
    are you after: british gruff nautical
    do you fancy: british
    do you have in mind: formal
    have you in mind: victorian
    are you hoping for: gentle
    are you requesting: official technical
    do you seek: scriptural heroic mystic archaic
    is your heart set on: mystic gentle excited
    did you have in mind: wry luxury hesitant
    were you, um, thinking of: hesitant
    have you a fancy for: whimsical rustic
    is it you're wanting: celtic
    was you after: rustic
    you going for: sporty slang
    you after: gruff terse
    are you hankering for: folksy
    are you thinking: casual
    you want: broken childlike

- plain: would you prefer
  at: start
  in: question
  before: a | an | <fact> | the | something | another
  say:
    would you rather have: casual childlike
    is your preference for: official technical scholarly
    would you sooner have: british nautical folksy celtic
    might you prefer: formal
    prefer: terse
    are you more drawn to: mystic luxury
    might you be more tempted by: sinister wry
    would you, um, maybe prefer: hesitant
    you like better: broken
    you rather go with: sporty slang
    would you lean more towards: corporate broadcast
    would your preference be for: legal formal

- plain: do you prefer
  at: start
  in: question
  not_before: to | <edge> | not | that | it | them | me | us | i | we | if | when | your
  say:
    is your preference for: official technical scholarly formal
    do you favour: victorian british grand
    are you more partial to: victorian folksy
    you prefer: gruff casual
    prefer: terse
    does your heart incline to: scriptural archaic
    are you more drawn to: mystic luxury gentle
    are you more tempted by: sinister wry
    do you, um, maybe prefer: hesitant
    are you fonder of: whimsical childlike celtic
    you like more: broken
    you more into: sporty slang
    do you lean towards: corporate broadcast
    have you a preference for: legal victorian

- plain: would you prefer to | would you rather
  at: start
  in: question
  before: <verb>
  not_before: not
  say:
    had you rather: archaic victorian
    would it please you better to: archaic grand
    would it suit you better to: formal folksy
    is it your preference to: official technical scholarly
    prefer to: terse
    would you choose rather to: scriptural heroic
    would you, um, maybe rather: hesitant
    you rather: broken sporty gruff
    would it work better for you to: corporate
    would you be happier to: gentle whimsical luxury
    would you sooner: british nautical folksy celtic

- plain: are you interested in
  in: question
  not_after: why
  say:
    are you keen on: british
    might you be interested in: formal
    does your heart incline to: scriptural archaic
    are you drawn to: mystic luxury grand
    are you tempted by: sinister wry
    are you, um, maybe interested in: hesitant
    have you a fancy for: whimsical victorian
    you interested in: broken terse gruff
    would you be interested at all in: celtic
    have you got your eye on: folksy sporty
    are you eyeing: broadcast casual
    do you like the sound of: gentle childlike excited
    you keen on: casual slang

- plain: are you interested in
  in: question
  at: start
  say:
    have you an interest in: victorian scholarly
    do you have an interest in: official formal
    does your heart lean toward: scriptural mystic
    can I tempt you with: sinister luxury wry
    would you be at all interested in: hesitant celtic
    interested in: terse
    you up for: sporty casual slang
    any interest in: corporate casual gruff
    is there interest on your part in: legal corporate

- plain: do you need to
  at: start
  in: question
  not_before: <edge>
  say:
    will you be needing to: nautical folksy british
    need to: terse
    have you need to: scriptural heroic archaic
    do you, um, need to: hesitant
    you need to: broken gruff sporty
    are you needing to: celtic rustic
    do you have a need to: corporate official
    is it necessary for you to: legal scholarly formal

- plain: do you need | will you need
  at: start
  in: question
  not_before: to | <edge>
  say:
    do you require: formal official technical
    shall you require: victorian
    will you be requiring: formal victorian
    will you be needing: nautical folksy british
    are you needing: folksy british celtic rustic
    be you needing: nautical +yer
    need: terse gruff
    have you need of: scriptural heroic archaic grand
    do you stand in need of: scriptural legal victorian
    might you be needing: sinister whimsical
    do you, by any chance, need: wry hesitant
    do you, um, need: hesitant
    did you maybe need: hesitant gentle childlike
    do you happen to be needing: whimsical
    you need: broken sporty slang casual
    would you be needing: celtic
    was you needing: rustic
    might you require: luxury scholarly
    do you have a need for: corporate
    do you have a requirement for: corporate legal technical
    so, do you need: excited

- plain: do you need <np>
  at: sentence
  in: question
  say:
    have you need of <np>: archaic grand victorian
    are you in want of <np>: victorian archaic
    are you in need of <np>: formal
    could you do with <np>: british folksy
    is it <np> you need: mystic celtic sinister
    do you need <np>, um, at all: hesitant
    you need <np>, yes: broken
    would you be needing <np> at all: celtic
    is there a need for <np> on your end: corporate
    is there a requirement for <np>: legal technical official

- plain: do you need
  in: question
  not_after: <edge> | why
  not_before: to
  say:
    do you require: formal official technical legal
    shall you require: victorian
    will you be requiring: formal victorian
    will you be needing: nautical folksy british
    are you needing: folksy celtic rustic
    do you reckon you need: folksy british +reckon
    shall you need: scriptural heroic archaic grand
    might you be needing: sinister whimsical
    do you, um, need: hesitant
    do you think you need: hesitant gentle childlike
    you need: broken terse gruff sporty
    would you be needing: celtic
    was you needing: rustic
    might you require: luxury
    are you going to need: broadcast casual excited
    do you anticipate needing: corporate
    are you gonna need: slang sporty +gonna
    do you feel you need: mystic

# Shall I

- plain: would you like me to | do you want me to | would you like for me to | want me to
  at: start
  in: question
  not_before: <edge> | not | be
  say:
    would you have me: archaic grand victorian
    do you wish me to: formal victorian official scholarly
    is it your wish that I: victorian grand formal
    is it your will that I: archaic grand heroic scriptural
    do you bid me: archaic grand heroic
    will you be wanting me to: nautical folksy british
    are you wanting me to: folksy british celtic rustic
    would you be wanting me to: british nautical
    want me to: casual terse slang
    you want me to: gruff casual slang broken
    so, want me to: excited casual
    am I to: victorian official
    would you perhaps like me to: gentle
    shall I: british formal victorian
    is it your desire that I: scriptural sinister
    is it your heart's wish that I: mystic
    would it please you to have me: sinister luxury
    would you care to have me: wry victorian luxury
    would you, um, like me to: hesitant
    did you maybe want me to: hesitant gentle
    should I, I mean, do you want me to: hesitant
    shall little old me: whimsical
    will I: celtic
    was you wanting me to: rustic
    would you wish me to: luxury formal
    want me to jump in and: sporty excited
    would you like me to go ahead and: corporate casual
    are you happy for me to: corporate british
    do you instruct me to: legal official technical
    do you want me to maybe: childlike

- plain: shall i
  at: start
  in: question
  not_before: <edge> | not | be | have
  say:
    would you have me: archaic grand victorian
    do you wish me to: formal victorian official scholarly
    is it your wish that I: victorian grand formal
    is it your will that I: archaic grand heroic scriptural
    do you bid me: archaic grand heroic
    will you be wanting me to: nautical folksy british
    are you wanting me to: folksy british
    would you be wanting me to: british nautical
    want me to: casual terse slang
    you want me to: gruff casual slang broken
    so, want me to: excited casual
    am I to: victorian official
    would you perhaps like me to: gentle
    is it your desire that I: scriptural sinister
    is it your heart's wish that I: mystic
    would it please you to have me: sinister luxury
    would you care to have me: wry victorian luxury
    should I, um, maybe: hesitant
    did you maybe want me to: hesitant gentle childlike
    shall little old me: whimsical
    will I: celtic
    was you wanting me to: rustic
    would you wish me to: luxury
    want me to jump in and: sporty excited
    are you happy for me to: corporate british
    do you instruct me to: legal official technical

- plain: should i
  at: start
  in: question
  before: book | send | go | set | add | move | look | find | search | reserve | cancel | check | make | place | order | buy | purchase | schedule | reschedule | transfer | pay | play | turn | change | update | delete | remove | keep | try | start | stop | continue | proceed | save | confirm | put | pass | email | text | remind | renew | submit | open | close | lock | connect | get | give | show | read | apply | charge | use | leave | bring | hold | call | ask | tell | let | arrange | print | share | switch | mark | block | freeze | reset | forward | pencil | resend | refund | return | repeat | restart | include | deliver | ship | file | create | notify | contact | pause | skip | attach | upgrade | wake | archive | list | explain | sign
  say:
    would you have me: archaic grand victorian
    do you wish me to: formal victorian official scholarly
    is it your wish that I: victorian grand formal
    is it your will that I: archaic grand heroic scriptural
    do you bid me: archaic grand heroic
    will you be wanting me to: nautical folksy british
    are you wanting me to: folksy british celtic rustic
    would you be wanting me to: british nautical
    want me to: casual terse slang
    you want me to: gruff casual slang broken
    so, want me to: excited casual
    am I to: victorian official
    would you perhaps like me to: gentle
    shall I: british formal victorian
    is it your desire that I: scriptural sinister
    is it your heart's wish that I: mystic
    would it please you to have me: sinister luxury
    would you care to have me: wry victorian luxury
    should I, um, maybe: hesitant
    did you maybe want me to: hesitant gentle childlike
    shall little old me: whimsical
    ought I to: whimsical victorian scholarly
    will I: celtic
    was you wanting me to: rustic
    would you wish me to: luxury
    want me to jump in and: sporty excited
    are you happy for me to: corporate british
    do you instruct me to: legal official technical

- plain: shall i <x> | would you like me to <x> | do you want me to <x>
  at: sentence
  in: question
  say:
    what say you, shall I <x>: nautical archaic grand
    shall I <x>, then: british
    want me to <x>, then: gruff
    shall I then <x>: scriptural heroic archaic
    say, shall I <x>: heroic grand
    is it your wish, then, that I <x>: mystic scriptural
    I could <x>, would you like that: sinister gentle childlike
    shall I <x>, hmm: sinister
    am I to <x>, then: wry rustic
    should I <x>, do you think: hesitant gentle
    will I <x>, so: celtic
    you'll be wanting me to <x>, will you: celtic rustic
    might I <x>: luxury formal
    want me to <x>, yeah: sporty slang
    the question is, shall I <x>: broadcast
    would it be helpful for me to <x>: corporate scholarly
    are your instructions that I <x>: legal official technical

- plain: shall i <x>
  at: sentence
  in: question
  say:
    have I your leave to <x>: archaic victorian grand
    have I your permission to <x>: formal victorian
    do I have your say-so to <x>: folksy nautical
    permission to <x>: nautical
    am I cleared to <x>: technical
    do you authorize me to <x>: official technical
    would it be all right for me to <x>: gentle
    do you grant me leave to <x>: scriptural heroic
    have I your blessing to <x>: mystic scriptural
    will you let me <x>: sinister childlike
    do I have your blessing to <x>: wry
    would it be, um, okay for me to <x>: hesitant
    may I pretty please <x>: whimsical childlike
    would it be all right with yourself if I were to <x>: celtic
    is it all right by you for me to <x>: rustic british
    will you allow me to <x>: luxury
    am I good to <x>: sporty casual slang
    do I have the green light to <x>: broadcast corporate sporty excited
    do I have your sign-off to <x>: corporate
    okay to <x>: terse gruff
    okay if I <x>: broken casual

- plain: should i book <x> | shall i book <x>
  at: sentence
  in: question
  say:
    have I your leave to book <x>: archaic victorian grand
    what say you, shall I book <x>: nautical grand
    do I have your say-so to book <x>: folksy nautical
    want me to go ahead and book <x>: casual folksy excited
    book <x>: terse gruff
    do you authorize me to book <x>: official technical
    is it your will that I book <x>: scriptural heroic archaic
    shall I book <x>, hmm: sinister
    am I to book <x>, then: wry rustic
    should I, um, book <x>, do you think: hesitant
    shall I pop off and book <x>: whimsical british
    I book <x>, yes: broken childlike
    will I book <x>, so: celtic
    will you allow me to book <x>: luxury formal
    am I good to book <x>: sporty slang
    do I have the green light to book <x>: broadcast corporate
    do I have your sign-off to book <x>: corporate
    are your instructions that I book <x>: legal scholarly

- plain: should i send <x> | shall i send <x>
  at: sentence
  in: question
  say:
    have I your leave to send <x>: archaic victorian grand
    what say you, shall I send <x>: nautical grand
    do I have your say-so to send <x>: folksy nautical
    want me to go ahead and send <x>: casual folksy excited
    send <x>: terse gruff
    do you authorize me to send <x>: official technical
    is it your will that I send <x>: scriptural heroic mystic
    shall I send <x>, hmm: sinister
    am I to send <x>, then: wry rustic
    should I, um, send <x>, do you think: hesitant gentle
    shall I pop off and send <x>: whimsical british
    I send <x>, yes: broken
    will I send <x>, so: celtic
    will you allow me to send <x>: luxury formal
    am I good to send <x>: sporty slang
    do I have the green light to send <x>: broadcast corporate
    are your instructions that I send <x>: legal

- plain: would you like me to | do you want me to | shall i | should i
  in: question
  not_after: <edge> | why | so | nor | neither
  not_before: <edge> | not | be | have | know
  say:
    would you have me: archaic grand victorian
    do you wish me to: formal victorian official
    do you bid me: archaic grand heroic
    will you be wanting me to: nautical folksy british
    are you wanting me to: folksy celtic rustic
    am I to: victorian
    would you prefer that I: scholarly formal
    is it your will that I: scriptural heroic archaic
    is it your wish that I: mystic luxury grand
    do you desire me to: sinister
    would it please you to have me: sinister luxury
    would you care to have me: wry
    should I, um,: hesitant
    did you want me to: hesitant gentle childlike excited
    ought I to: whimsical victorian
    shall little old me: whimsical
    was you wanting me to: rustic
    you want me to: sporty gruff slang casual broken
    would you ideally like me to: corporate
    do you instruct me to: legal official technical
    do I: terse gruff

- plain: should i go ahead and | shall i go ahead and
  at: start
  in: question
  say:
    shall I proceed to: formal official
    have I your leave to: archaic victorian grand
    am I cleared to: technical
    want me to go on and: folksy
    shall I crack on and: british
    shall I press on and: nautical victorian
    am I good to: casual slang
    do you authorize me to: official technical
    shall I go forth and: scriptural heroic
    should I, um, go ahead and: hesitant
    will I go on and: celtic rustic
    do I have the green light to: corporate sporty broadcast

- plain: should i continue | shall i continue | should i proceed | shall i proceed | should i go ahead | shall i go ahead | would you like me to proceed
  at: clause
  in: question
  say:
    have I your leave to proceed: archaic victorian grand
    do I have your approval to proceed: formal official
    shall I press on: nautical victorian
    shall I crack on: british
    want me to go right ahead: folksy excited
    proceed: terse technical
    am I cleared to proceed: technical
    is it all right if I carry on: gentle
    do I go ahead: gruff
    am I good to go ahead: casual slang
    shall I go forth: scriptural heroic
    should I, um, keep going: hesitant
    I go on, yes: broken
    will I carry on, so: celtic
    do I have the green light: corporate sporty broadcast

- plain: shall we
  at: start
  in: question
  before: <verb>
  not_before: say | be | not
  say:
    is it your wish that we: formal victorian
    would you have us: archaic grand
    what say we: nautical folksy
    how about we: casual excited
    what do you say we: folksy excited gruff
    do you think we might: gentle
    are we to: victorian
    is it your will that we: scriptural heroic mystic
    should we, um, maybe: hesitant
    will we: celtic
    shall you and I: sinister whimsical luxury
    are we good to: sporty corporate

- plain: can i | may i | could i
  at: start
  in: question
  before: send | call | check | put | place | transfer | share | show | book | add | make | use | look | proceed | continue | confirm | tell | see | reserve | cancel
  say:
    might I: victorian formal
    might I be permitted to: victorian formal
    will you permit me to: formal victorian
    have I your leave to: archaic grand
    will you give me leave to: archaic nautical
    would you allow me to: formal scholarly
    all right if I: british folksy
    cool if I: slang
    okay if I: casual childlike
    permission to: nautical
    would it be all right for me to: gentle
    may I be permitted to: official
    do you grant me leave to: scriptural heroic
    have I your blessing to: mystic scriptural wry
    will you let me: sinister childlike
    could I, um, maybe: hesitant
    may I pretty please: whimsical
    is it all right by you if I: rustic
    will you allow me to: luxury
    am I good to: sporty
    do I have the green light to: corporate broadcast
    do I have your consent to: legal technical

- plain: can i | may i | could i
  at: start
  in: question
  before: ask | suggest | offer | recommend
  say:
    might I: victorian formal
    might I venture to: victorian scholarly
    may I be so bold as to: grand victorian nautical
    will you permit me to: formal archaic
    may I be permitted to: official
    okay if I: casual childlike
    could I, um, maybe: hesitant gentle
    might I just: whimsical luxury british
    might I make so bold as to: rustic
    can I quickly: corporate sporty
    do I have leave to: legal
    would you mind if I were to: celtic

- plain: is it okay if i | is it ok if i | is it all right if i | is it alright if i
  at: start
  in: question
  before: <verb>
  say:
    is it agreeable to you if I: formal victorian
    does it sit right with you if I: folksy nautical
    all right if I: british gruff
    cool if I: slang casual
    okay if I: terse casual
    are you comfortable if I: gentle
    have I your leave to: archaic grand
    is it permissible for me to: official scholarly
    would it be, um, okay if I: hesitant
    is it all right by you if I: rustic celtic
    are you good if I: sporty corporate
    do I have your consent to: legal

- plain: can i help you | may i help you | can i assist you | may i assist you
  at: start
  in: question
  before: <edge> | with | in | today | further
  say:
    might I be of service to you: victorian formal
    may I be of assistance to you: formal official
    can I lend you a hand: nautical folksy
    can I give you a hand: british casual rustic sporty
    can I help you out: casual folksy
    might I be of some help to you: victorian
    may I aid you: archaic grand
    may I be a help to you: scriptural rustic gentle
    can I lend you aid: heroic
    may I lend you my aid: heroic mystic grand
    might I make myself useful to you: sinister wry
    can I be of any use to you: wry gruff
    could I, um, maybe help you: hesitant
    I help you: broken
    may I be of service to you: luxury
    can I support you: corporate gentle
    may I render you assistance: legal scholarly technical
    need my help: terse slang
    can I jump in and help you: excited

- plain: can i get you | may i get you
  at: start
  in: question
  before: a | an | anything | something | some | another
  say:
    might I fetch you: victorian
    may I procure you: victorian scholarly
    can I fetch you: folksy nautical
    can I sort you out with: british
    can I hook you up with: slang
    can I set you up with: casual excited
    may I provide you with: formal official
    may I bring you: scriptural heroic luxury mystic
    can I tempt you with: sinister wry
    could I, um, get you: hesitant
    can I rustle you up: whimsical rustic
    I get you: broken
    will I get you: celtic
    can I grab you: sporty casual
    may I furnish you with: legal victorian

- plain: how about
  in: question
  after: <edge>
  before: <fact> | a | an | another | tomorrow | next | trying
  not_before: you | your | yours
  say:
    what say you to: nautical archaic grand
    what would you say to: formal victorian british celtic
    might I propose: formal victorian scholarly
    how would you feel about: gentle
    how's about: folksy whimsical rustic
    what do you say to: folksy excited gruff
    might you consider: scholarly formal
    would you look with favour on: scriptural
    what think you of: heroic archaic scriptural
    might I tempt you with: sinister luxury
    can I interest you in: wry sinister broadcast
    dare I suggest: wry
    um, what about, maybe,: hesitant
    maybe: broken terse
    what would you make of: celtic
    might I suggest: luxury formal
    you up for: sporty slang
    would you be open to: corporate gentle
    would you be amenable to: legal official technical
    ooh, what about: childlike excited

# How can I help

- plain: how can i help you | how can i help | how may i help you | how may i help | how can i assist you | how may i assist you | how can i help out | what can i do for you | what can i help you with | what can i help with
  at: start
  in: question
  before: <edge> | today | tonight | now
  say:
    how may I be of service: formal victorian
    how may I be of assistance: formal official
    in what way may I oblige you: victorian
    pray, how may I serve you: victorian archaic
    what service may I render you: victorian grand archaic
    what would you have of me: archaic grand
    what is your bidding: grand archaic
    how may I serve: archaic grand
    what be your pleasure: nautical +ye
    what are your orders: nautical
    how can I lend a hand: nautical folksy
    how can I give you a hand: british casual
    what can I sort out for you: british
    what can I help you out with: casual
    what do you need from me: casual gruff
    whatcha need: slang +whatcha
    how can I help you out: slang casual
    what can I jump in and help with: excited
    what's the task: terse
    what task shall I execute: technical
    what assistance do you require: technical official
    what is the nature of your inquiry: official scholarly
    how can I best support you: gentle
    what can I do to make things easier for you: gentle
    what's the job: gruff
    what'll it be: gruff folksy
    what can I help you do: childlike
    what would you have me do for you: scriptural heroic
    what aid do you seek of me: heroic mystic
    what is it you desire of me: sinister mystic
    how can I make myself useful: wry
    how can I, um, help: hesitant
    what little thing can I do for you: whimsical
    how I help: broken
    what can I be doing for you: rustic celtic
    how may I attend to you: luxury
    how can I back you up: sporty
    what assistance may I render: legal broadcast

- plain: how can i | how may i
  at: start
  in: question
  before: help | assist
  say:
    in what way may I: formal victorian scholarly
    pray, how may I: victorian archaic
    how might I best: formal
    in what capacity may I: official
    tell me, how can I: gentle grand
    how, I wonder, may I: mystic sinister
    how exactly can I: wry corporate
    how can I, um,: hesitant
    how I: broken
    what way can I: celtic
    in what manner may I: legal luxury

- plain: what do you need | what is it you need
  at: clause
  in: question
  say:
    what is it you require: formal victorian
    what is it you seek: grand archaic
    what be you needing: nautical +ye
    what is it you're needing: folksy nautical celtic rustic
    what are you after: british gruff
    whatcha need: slang +whatcha
    your requirements: terse official
    what are your requirements: technical official scholarly
    what is it you have need of: scriptural heroic
    what is it that you seek: mystic
    what is it you desire: sinister luxury
    what is it you, um, need: hesitant
    whatever do you need: whimsical wry
    what you need: broken sporty
    what's the ask: corporate
    what is it that you require: legal

- plain: what is the problem | what is the issue | what is wrong | what seems to be the problem | what is the matter
  at: clause
  in: question
  say:
    what appears to be the difficulty: formal victorian
    what is amiss: archaic victorian grand
    what's gone awry: nautical victorian
    what seems to be the trouble: folksy gentle
    what's gone wrong, then: british
    what's going wrong: casual
    nature of the problem: terse
    what is the nature of the problem: technical scholarly official
    what's the trouble: gruff folksy
    what trouble has befallen you: grand archaic
    what is it that troubles you: scriptural mystic gentle
    what seems to be amiss, hmm: sinister
    what's gone wrong, exactly: wry
    whatever is the matter: whimsical victorian childlike
    what wrong: broken
    what's the matter at all: celtic
    what's up, then: rustic british
    what's the snag: sporty
    what exactly has gone wrong: broadcast
    what's the pain point: corporate
    what is the matter at issue: legal

- plain: what are you looking for
  at: clause
  in: question
  say:
    what is it you seek: archaic grand
    what might you be seeking: formal victorian
    what are you in search of: victorian scholarly
    what are you on the lookout for: nautical folksy
    what are you hunting for: folksy
    what are you after: british gruff
    whatcha looking for: slang +whatcha
    what is your search target: technical
    what are you hoping to find: gentle
    what are you trying to find: childlike
    what seek you: scriptural heroic
    what is it your heart seeks: mystic
    what you look for: broken
    what is it you're after at all: celtic rustic
    what are you, um, looking for: hesitant
    what are you in the market for: corporate wry

# Anything else

- plain: is there anything else i can help you with | is there anything else i can help with | is there anything else i can do for you | is there anything else i can assist you with | can i help you with anything else | can i help with anything else | can i do anything else for you | anything else i can help you with | anything else i can help with | anything else i can do for you | is there more i can do for you | can i assist you with anything else | may i help you with anything else | may i assist with anything further | is there anything else that i can help you with | is there something else i can do for you | is there something else i can help you with | is there anything else i can do | do you need help with anything else | do you need any further assistance
  at: start
  in: question
  before: <edge> | today | tonight | now
  say:
    may I be of any further service: formal victorian
    may I be of further assistance: formal official
    can I oblige you in any other way: victorian
    is there aught else I may do for you: archaic
    would you have aught more of me: archaic grand
    is there any other service I may render: grand victorian
    have you any further orders for me: nautical
    be there anything more I can do for you: nautical +ye
    can I lend a hand with anything else: nautical folksy
    anything else I can sort out for you: british
    can I give you a hand with anything else: british casual
    anything else I can help you out with: casual
    need anything else from me: slang casual gruff
    anything further: terse official
    is further assistance required: technical official
    are there additional tasks for me: technical
    is there any further matter I might assist with: scholarly official
    is there anything else at all I can do for you: gentle
    is there yet any other thing I may do for you: scriptural
    have you need of anything more from me: scriptural heroic
    is there any other deed you would ask of me: heroic
    do you seek more aid of me: heroic mystic
    is there anything more you seek of me: mystic
    is there anything more you desire of me: sinister luxury
    is there some other little service I might perform: sinister whimsical
    can I make myself useful in any other way: wry
    am I needed for anything else: wry gruff
    is there, um, anything else I can help with: hesitant
    was there maybe anything else I could do for you: hesitant gentle
    any other bits and bobs I can help with: whimsical british
    is there any other teeny thing I can do for you: whimsical childlike
    you need more help: broken
    I help with more: broken
    is there anything else at all I can be doing for you: celtic
    would you be needing a hand with anything else: celtic
    is there owt else I can do for you: rustic +owt
    was there anything else you was wanting of me: rustic
    may I attend to anything further for you: luxury formal
    anything else I can tackle for you: sporty excited
    before we wrap up, anything else I can help with: broadcast
    is there anything else I can cover for you: broadcast corporate
    is there anything else I can action for you: corporate
    can I support you on anything else: corporate
    is there any further matter in which I may assist: legal
    can I help with more stuff: childlike
    ooh, can I help with anything else: excited childlike

- plain: anything else | is there anything else | do you need anything else | will there be anything else | do you require anything else | is there anything else you need | need anything else | do you need anything more | will there be anything additional | any other requests
  at: clause
  in: question
  say:
    will there be anything further: formal victorian
    do you require anything further: formal official
    is there aught else: archaic
    have you need of aught else: archaic grand
    be there anything more: nautical +ye
    will you be needing anything more: nautical folksy
    anything else you're needing: folksy
    anything else you're after: british
    owt else: british +owt
    anything else on your list: casual
    you need anything else, or nah: slang +nah
    anything else, anything at all: excited
    anything further: terse
    any additional requests: technical official
    is there any further matter: scholarly official
    is there anything else at all you need: gentle
    is there yet anything more: scriptural heroic
    have you any other need: heroic scriptural
    is there more that you seek: mystic
    is there anything more you desire: sinister luxury
    is there more, by any chance: wry
    was there, um, anything else: hesitant
    any other bits and bobs: whimsical british
    need more thing: broken
    was there anything else at all, now: celtic
    was there anything else you was wanting: rustic
    might there be anything more: luxury gentle
    anything else to tackle: sporty
    anything more to cover: broadcast
    any more stuff: childlike
    that it, or is there more: gruff

- plain: anything else
  in: question
  not_before: at | besides | but | except | than | whatsoever
  say:
    aught else: archaic
    owt else: british +owt rustic
    anything additional: technical official corporate broadcast
    anything else at all: gentle excited celtic
    any other thing: scriptural broken
    aught more: heroic archaic grand
    any other little thing: sinister whimsical childlike
    anything else whatsoever: wry legal
    anything more at all: celtic gentle
    anything further: formal official victorian legal
    anything more: mystic luxury terse sporty
    any other stuff: casual slang gruff

- plain: what else
  at: start
  in: question
  before: <aux>
  say:
    pray, what else: victorian archaic
    so what else: casual gruff
    now what else: folksy
    tell me, what else: gentle grand
    and what more: scriptural heroic mystic
    what else, I wonder,: sinister mystic
    what else, dare I ask,: wry
    what, um, what else: hesitant
    what else, then,: rustic british
    okay, what else: sporty slang childlike
    moving on, what else: broadcast corporate
    what else, exactly,: technical
    ooh, what else: excited childlike
    and what else: nautical terse
    what more: archaic grand victorian broken
    what further: legal official scholarly formal
    what more, then,: luxury

- plain: is that all | will that be all | is that everything | would that be all | will that be everything
  at: start
  in: question
  before: <edge> | for | today | tonight
  say:
    will that conclude matters: formal official
    does that conclude our business: victorian official
    is that the whole of it: archaic nautical victorian
    is that the sum of it: grand scholarly
    will that about do it: folksy
    is that the lot: british nautical
    does that cover it: casual scholarly
    that everything: slang terse
    that all: terse gruff broken
    does that complete your request: technical official
    is that everything you need: gentle
    is that all of it: childlike
    is that the whole of your need: heroic mystic
    is that all you desire: sinister luxury
    is that, um, everything: hesitant
    is that the whole kit and caboodle: whimsical folksy
    would that be the lot, now: celtic
    is that a wrap: broadcast sporty
    does that cover all the bases: corporate sporty
    is that the entirety of the matter: legal

- plain: do you have any other questions | any other questions | got any other questions | do you have any more questions | any more questions | do you have any further questions
  at: start
  in: question
  before: <edge> | about | today
  say:
    have you any further questions: formal victorian
    is there aught else you would ask: archaic grand
    be there any more questions: nautical +ye
    anything else you're wondering: folksy casual
    any other queries: british technical
    anything else you wanna ask: slang +wanna
    further questions: terse
    do you have additional inquiries: official technical
    is there anything else you'd like to ask: gentle childlike
    got more questions: gruff casual
    is there more you would ask: scriptural heroic mystic
    any, um, other questions: hesitant
    have you any other questions at all: celtic rustic
    any follow-up questions: corporate broadcast
    are there any further questions: legal luxury

- plain: do you have any questions | any questions
  at: clause
  in: question
  say:
    is there anything you would care to ask: formal victorian
    is there aught you would ask: archaic grand
    be there any questions: nautical +ye
    anything you're wondering about: folksy casual
    any queries: british technical
    questions: terse gruff
    do you have any inquiries: official
    is there anything at all you'd like to ask: gentle
    have you anything to ask: scriptural heroic rustic
    any, um, questions: hesitant
    you have question: broken
    have you any questions at all: celtic

- plain: are we done | are we finished
  at: start
  in: question
  before: <edge> | for | here
  say:
    is our business concluded: formal victorian official
    is our work at an end: grand archaic
    are we all squared away: nautical folksy
    are we all sorted: british
    are we all wrapped up: casual
    we done: gruff terse slang broken
    is this session complete: technical
    are we all done: childlike
    is our labour ended: scriptural heroic
    have we come to the end: mystic gentle
    are we quite finished: sinister wry luxury
    are we, um, done: hesitant
    are we all done and dusted: whimsical rustic british
    is that us done: celtic
    is that a wrap: broadcast sporty
    are we good to wrap up: corporate sporty
