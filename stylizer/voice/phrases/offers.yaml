# Would you like

- plain: would you like to | do you want to
  at: start
  in: question
  not_before: <edge> | not
  say:
    would you care to: formal victorian
    do you wish to: formal official
    might you care to: victorian
    are you disposed to: victorian scholarly
    is it your will to: archaic grand
    do you desire to: grand archaic
    have you a mind to: nautical folksy archaic
    be you wanting to: nautical +yer
    are you of a mind to: nautical folksy
    you got a mind to: folksy
    do you reckon you'd like to: folksy british +reckon
    would you be wanting to: british nautical folksy
    you looking to: casual gruff
    you want to: casual gruff
    wanna: slang casual +wanna
    you wanna: slang childlike +wanna
    so, do you want to: excited casual
    want to: terse casual
    are you inclined to: scholarly victorian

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

- plain: would you like to | do you want to
  in: question
  not_after: <edge> | why | who | whom
  not_before: <edge> | not | be | win | happen | receive | appear
  say:
    would you care to: formal victorian
    might you care to: victorian
    would it please you to: archaic grand victorian
    do you desire to: grand archaic
    have you a mind to: nautical folksy archaic
    would you be wanting to: british nautical folksy
    are you wanting to: folksy british
    are you looking to: casual gruff
    do you wanna: slang childlike +wanna
    would you be inclined to: scholarly victorian
    do you reckon you'd like to: folksy +reckon
    do you wish to: formal official technical

- plain: would you like to <x> | do you want to <x>
  at: sentence
  in: question
  say:
    care to <x>: victorian gruff
    would it suit you to <x>: formal folksy victorian
    what do you say, want to <x>: excited casual folksy
    you down to <x>: slang
    want to <x>, then: british gruff

- plain: would you like to | do you want to
  at: start
  in: question
  mood: good
  before: try | hear | play | join | learn | explore
  say:
    ooh, would you like to: excited childlike
    hey, want to: excited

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

- plain: would you like | do you want
  at: start
  in: question
  not_before: to | me | us | <edge> | for | not
  say:
    do you desire: grand archaic victorian
    might you like: victorian formal
    will you be wanting: nautical folksy british
    would you be wanting: british folksy nautical
    are you wanting: folksy british
    be you wanting: nautical +yer
    want: terse casual
    you want: gruff casual slang
    would you perhaps like: gentle formal
    do you maybe want: childlike casual
    pray, would you like: victorian archaic
    so, do you want: excited casual
    do you require: official technical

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

- plain: would you like | do you want
  in: question
  not_after: <edge> | why | how
  not_before: to | me | us | best | most | better | more | for
  say:
    do you desire: grand archaic victorian
    might you like: victorian
    will you be wanting: nautical folksy british
    would you be wanting: british folksy nautical
    are you wanting: folksy
    do you reckon you'd like: folksy +reckon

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

- plain: would you prefer
  at: start
  in: question
  before: a | an | <fact> | the | something | another
  say:
    would you rather have: casual childlike
    is your preference for: official technical scholarly
    would you sooner have: british nautical folksy
    might you prefer: formal
    prefer: terse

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

- plain: would you prefer to | would you rather
  at: start
  in: question
  before: <verb>
  not_before: not
  say:
    would you sooner: british nautical folksy victorian
    had you rather: archaic victorian
    would it please you better to: archaic grand
    would it suit you better to: formal folksy
    is it your preference to: official technical scholarly
    prefer to: terse

- plain: are you interested in
  in: question
  not_after: why
  say:
    are you keen on: british
    might you be interested in: formal

- plain: are you interested in
  in: question
  at: start
  say:
    have you an interest in: victorian scholarly
    do you have an interest in: official formal

- plain: do you need to
  at: start
  in: question
  not_before: <edge>
  say:
    will you be needing to: nautical folksy british
    need to: terse

- plain: do you need | will you need
  at: start
  in: question
  not_before: to | <edge>
  say:
    do you require: formal official technical
    shall you require: victorian
    will you be requiring: formal victorian
    will you be needing: nautical folksy british
    are you needing: folksy british
    be you needing: nautical +yer
    need: terse gruff

- plain: do you need <np>
  at: sentence
  in: question
  say:
    have you need of <np>: archaic grand victorian
    are you in want of <np>: victorian archaic
    are you in need of <np>: formal
    could you do with <np>: british folksy

- plain: do you need
  in: question
  not_after: <edge> | why
  not_before: to
  say:
    do you require: formal official technical
    shall you require: victorian
    will you be requiring: formal victorian
    will you be needing: nautical folksy british
    are you needing: folksy
    do you reckon you need: folksy british +reckon

# Shall I

- plain: would you like me to | do you want me to | would you like for me to | want me to
  at: start
  in: question
  not_before: <edge> | not | be
  say:
    would you have me: archaic grand victorian
    do you wish me to: formal victorian official scholarly
    is it your wish that I: victorian grand formal
    is it your will that I: archaic grand
    do you bid me: archaic grand
    will you be wanting me to: nautical folksy british
    are you wanting me to: folksy british
    would you be wanting me to: british nautical
    want me to: casual terse slang
    you want me to: gruff casual slang
    so, want me to: excited casual
    am I to: victorian official
    would you perhaps like me to: gentle
    shall I: british formal victorian

- plain: shall i
  at: start
  in: question
  not_before: <edge> | not | be | have
  say:
    would you have me: archaic grand victorian
    do you wish me to: formal victorian official scholarly
    is it your wish that I: victorian grand formal
    is it your will that I: archaic grand
    do you bid me: archaic grand
    will you be wanting me to: nautical folksy british
    are you wanting me to: folksy british
    would you be wanting me to: british nautical
    want me to: casual terse slang
    you want me to: gruff casual slang
    so, want me to: excited casual
    am I to: victorian official
    would you perhaps like me to: gentle

- plain: should i
  at: start
  in: question
  before: book | send | go | set | add | move | look | find | search | reserve | cancel | check | make | place | order | buy | purchase | schedule | reschedule | transfer | pay | play | turn | change | update | delete | remove | keep | try | start | stop | continue | proceed | save | confirm | put | pass | email | text | remind | renew | submit | open | close | lock | connect | get | give | show | read | apply | charge | use | leave | bring | hold | call | ask | tell | let | arrange | print | share | switch | mark | block | freeze | reset | forward | pencil | resend | refund | return | repeat | restart | include | deliver | ship | file | create | notify | contact | pause | skip | attach | upgrade | wake | archive | list | explain | sign
  say:
    would you have me: archaic grand victorian
    do you wish me to: formal victorian official scholarly
    is it your wish that I: victorian grand formal
    is it your will that I: archaic grand
    do you bid me: archaic grand
    will you be wanting me to: nautical folksy british
    are you wanting me to: folksy british
    would you be wanting me to: british nautical
    want me to: casual terse slang
    you want me to: gruff casual slang
    so, want me to: excited casual
    am I to: victorian official
    would you perhaps like me to: gentle
    shall I: british formal victorian

- plain: shall i <x> | would you like me to <x> | do you want me to <x>
  at: sentence
  in: question
  say:
    what say you, shall I <x>: nautical archaic grand
    shall I <x>, then: british
    want me to <x>, then: gruff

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

- plain: would you like me to | do you want me to | shall i | should i
  in: question
  not_after: <edge> | why | so | nor | neither
  not_before: <edge> | not | be | have | know
  say:
    would you have me: archaic grand victorian
    do you wish me to: formal victorian official
    do you bid me: archaic grand
    will you be wanting me to: nautical folksy british
    are you wanting me to: folksy
    am I to: victorian
    would you prefer that I: scholarly formal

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

- plain: can i help you | may i help you | can i assist you | may i assist you
  at: start
  in: question
  before: <edge> | with | in | today | further
  say:
    might I be of service to you: victorian formal
    may I be of assistance to you: formal official
    can I lend you a hand: nautical folksy
    can I give you a hand: british casual
    can I help you out: casual folksy
    might I be of some help to you: victorian
    may I aid you: archaic grand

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

- plain: how about
  in: question
  after: <edge>
  before: <fact> | a | an | another | tomorrow | next | trying
  not_before: you | your | yours
  say:
    what say you to: nautical archaic grand
    what would you say to: formal victorian british
    might I propose: formal victorian scholarly
    how would you feel about: gentle
    how's about: folksy
    what do you say to: folksy excited gruff
    might you consider: scholarly formal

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
    what can I do you for: folksy british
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

- plain: what do you need | what is it you need
  at: clause
  in: question
  say:
    what is it you require: formal victorian
    what is it you seek: grand archaic
    what be you needing: nautical +ye
    what is it you're needing: folksy nautical
    what are you after: british gruff
    whatcha need: slang +whatcha
    your requirements: terse official
    what are your requirements: technical official scholarly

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
    anything else I can do you for: folksy
    anything else I can sort out for you: british
    can I give you a hand with anything else: british casual
    anything else I can help you out with: casual
    need anything else from me: slang casual gruff
    anything further: terse official
    is further assistance required: technical official
    are there additional tasks for me: technical
    is there any further matter I might assist with: scholarly official
    is there anything else at all I can do for you: gentle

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

- plain: anything else
  in: question
  not_before: at | besides | but | except | than
  say:
    anything further: formal official victorian
    aught else: archaic
    owt else: british +owt
    anything additional: technical official
    anything else at all: gentle excited

- plain: what else
  at: start
  in: question
  before: <aux>
  say:
    what more: archaic grand victorian
    pray, what else: victorian archaic
    so what else: casual gruff
    now what else: folksy
    tell me, what else: gentle grand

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
    that all: terse gruff
    does that complete your request: technical official
    is that everything you need: gentle
    is that all of it: childlike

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
    we done: gruff terse slang
    is this session complete: technical
    are we all done: childlike
