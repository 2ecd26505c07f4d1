# Idiom and syntax for the body of a sentence: british, celtic, gruff, wry and terse

- plain: do you have
  at: start
  in: question
  before: a | an | any | your | enough | another | some
  say:
    have you: celtic british
    would you have: celtic
    have you got: british gruff
    got: terse gruff

- plain: do you have a <np>
  at: sentence
  in: question
  say:
    have you a <np> at all: celtic
    would you have a <np> at all: celtic
    have you got a <np> at all: british

- plain: do you have any <np>
  at: sentence
  in: question
  say:
    have you any <np> at all: celtic
    have you got any <np> at all: british
    any <np>: terse gruff

- plain: do you have <np> with you
  at: sentence
  in: question
  say:
    have you <np> on you: celtic
    have you got <np> on you: british
    got <np> on you: gruff terse
    would you have <np> about you: celtic wry

- plain: do you want to | would you like to
  at: start
  in: question
  say:
    are you wanting to: celtic
    would you be wanting to: celtic
    have you a mind to: celtic
    want to: terse gruff

- plain: do you want | would you like
  at: start
  in: question
  before: a | an | some | any | anything | another | something
  say:
    are you wanting: celtic
    are you after: british
    will you be wanting: celtic british
    want: terse gruff
    fancy: british

- plain: do you want | would you like
  at: start
  in: question
  before: the | it | that | this | them | your
  say:
    are you wanting: celtic
    were you wanting: celtic british
    want: terse gruff
    you want: gruff

- plain: do you want me to | would you like me to | should i | shall i
  at: start
  in: question
  before: <verb>
  not_before: have | be
  say:
    will I: celtic
    are you wanting me to: celtic
    want me to: terse gruff
    you want I should: gruff +oy

- plain: do you need
  at: start
  in: question
  say:
    are you needing: celtic
    will you be needing: celtic british
    would you be needing: celtic
    need: terse gruff
    you need: gruff

- plain: do you know
  at: start
  in: question
  say:
    would you know: celtic
    do you ken: celtic +ken
    you know: gruff
    do you by any chance know: wry british

- plain: do you know
  at: start
  in: question
  before: what | where | when | which | how | who | why | if | whether
  say:
    any idea: terse gruff british
    have you any notion: celtic
    have you any idea: british celtic

- plain: do you remember
  at: start
  in: question
  say:
    would you remember: celtic
    can you call to mind: wry celtic

- plain: do you like
  at: start
  in: question
  before: <det> | <ing> | <fact> | it | them
  not_before: a | an
  say:
    are you fond of: celtic british
    are you keen on: british
    are you partial to: wry british
    you like: gruff terse

- plain: do you think
  at: start
  in: question
  not_before: of | about | so
  say:
    would you say: celtic
    d'you reckon: british +reckon
    you think: gruff terse
    do you suppose: wry british

- plain: do you prefer | would you prefer
  in: question
  before: <det> | <fact>
  say:
    would you sooner have: british celtic gruff
    would you rather have: british

- plain: would you prefer to | would you rather
  in: question
  before: <verb>
  say:
    would you sooner: british celtic gruff

- plain: do you usually | do you often
  at: start
  in: question
  before: <verb>
  say:
    do you tend to: british wry

- plain: do you ever
  at: start
  in: question
  say:
    ever: terse gruff
    you ever: gruff

- plain: do you still
  at: start
  in: question
  say:
    you still: gruff

- plain: do you
  at: start
  in: question
  before: see | hear | remember | own | use | live | work | play | get | take | drive | mean | feel
  say:
    d'you: british celtic
    you: gruff terse

- plain: do you mean
  at: start
  in: question
  before: <det> | <fact>
  say:
    am I to take it you mean: wry
    would you be meaning: celtic

- plain: did you
  at: start
  in: question
  before: get | see | notice | find | hear | try | keep | bring | catch | receive
  say:
    you: gruff terse
    did you by any chance: wry british

- plain: did you enjoy
  at: start
  in: question
  say:
    enjoy: terse gruff
    you enjoy: gruff

- plain: have you tried
  at: start
  in: question
  say:
    tried: terse gruff
    did you try: celtic
    you tried: gruff

- plain: have you
  at: start
  in: question
  before: <past> | ever | already
  not_before: ever
  say:
    you: gruff terse
    have you by any chance: wry

- plain: have you ever
  at: start
  in: question
  say:
    ever: terse gruff

- plain: are you looking for
  in: question
  say:
    are you after: british celtic gruff
    are you on the lookout for: british
    are you in search of: wry

- plain: you are looking for
  say:
    you're after: british celtic gruff
    you're on the lookout for: british

- plain: are you looking for
  at: start
  in: question
  say:
    looking for: terse gruff
    you after: gruff british
    would you be looking for: celtic

- plain: are you
  at: start
  in: question
  before: <ing> | sure | ready | okay | free | still | able | happy | done | interested
  not_before: interested
  say:
    you: gruff terse

- plain: are you
  at: start
  in: question
  before: free | ready | able | interested | looking | travelling | traveling | staying | planning | thinking
  say:
    would you be: celtic
    might you be: wry british

- plain: are you sure
  in: question
  say:
    are you quite sure: british wry
    are you dead sure: gruff

- plain: are you ready
  at: start
  in: question
  not_before: for
  say:
    ready: terse gruff
    you all set: gruff
    are you all set: british

- plain: are you interested in
  at: start
  in: question
  say:
    interested in: terse gruff
    have you any interest in: celtic wry
    are you keen on: british

- plain: are you interested in
  in: question
  at: end
  say:
    are you after: british gruff

- plain: are you planning to | do you plan to
  in: question
  before: <verb>
  say:
    are you meaning to: celtic british
    are you looking to: british
    do you propose to: wry
    do you mean to: celtic gruff

- plain: are you going to
  in: question
  before: stay | spend | travel | leave | pay | use | bring | come | arrive | return | pick
  say:
    are you looking to: british
    do you mean to: celtic gruff
    do you propose to: wry

- plain: can you | could you
  at: start
  in: question
  before: tell | give | send | confirm | spell | repeat | check | describe | share | provide | read | specify
  say:
    would you ever: celtic
    could you just: british
    could I trouble you to: wry british
    care to: gruff wry

- plain: can you tell me | could you tell me
  at: start
  in: question
  say:
    would you ever tell me: celtic
    could you tell us: british
    care to tell me: wry gruff

- plain: can you give me | could you give me
  at: start
  in: question
  say:
    could you give us: british
    would you ever give me: celtic
    mind giving me: gruff
    could I trouble you for: wry british

- plain: may i ask for | may i have | can i have | can i get | could i have | could i get
  at: start
  in: question
  before: your
  say:
    could I just take: british
    could I trouble you for: wry british
    would you give me: celtic
    mind giving me: gruff

- plain: may i ask for your <x> | may i have your <x> | can i have your <x> | can i get your <x>
  at: sentence
  in: question
  say:
    your <x>: terse gruff
    what would your <x> be: celtic

- plain: can you see
  at: start
  in: question
  before: <det>
  say:
    see: terse gruff
    you see: gruff
    can you spot: british
    can you make out: celtic wry

- plain: can you come
  at: start
  in: question
  say:
    would you be able to come: celtic
    any chance you can come: gruff british

- plain: is there anything
  at: start
  in: question
  say:
    anything: terse gruff
    would there be anything: celtic

- plain: is there
  at: start
  in: question
  before: a | an | any | another | something
  say:
    would there be: celtic
    is there by any chance: wry british

- plain: are there any
  at: start
  in: question
  say:
    any: terse gruff
    would there be any: celtic
    is there any: celtic

- plain: is it
  at: start
  in: question
  before: a | an | the | for | in | on | at
  say:
    would it be: celtic
    is it by any chance: wry

- plain: is that
  at: start
  in: question
  before: for | a | an | the | your | everything | all
  say:
    would that be: celtic british
    that: gruff terse

- plain: is this
  at: start
  in: question
  before: for | a | an | the | your | about
  say:
    would this be: celtic british
    this: gruff terse
    is this by any chance: wry

- plain: is the <np> for <x>
  at: sentence
  in: question
  say:
    would the <np> be for <x>: celtic

- plain: is that everything | is that all | will that be all
  at: start
  in: question
  not_before: you | i | that | right | correct | okay | ok
  say:
    is that the lot: british celtic
    that the lot: gruff british
    is that the extent of it: wry

- plain: is that correct | is this correct | is that right | did i get that right
  at: clause
  in: question
  say:
    have I it right: celtic
    have I got that right: british
    that right: gruff terse
    is that the size of it: gruff british
    is that the way of it: celtic
    correct: terse

- plain: is that okay | is that ok | is that alright | does that work | does that work for you
  at: clause
  in: question
  say:
    will that do you: celtic british
    would that suit: celtic british
    that do: gruff terse
    does that suit you: british

- plain: how does that sound
  at: clause
  in: question
  say:
    how does that grab you: british wry
    how would that suit you: celtic
    sound good: terse gruff

- plain: what is your <np>
  at: sentence
  in: question
  say:
    what would your <np> be: celtic
    what might your <np> be: wry

- plain: what time
  at: start
  in: question
  before: do | would | will | should | can | are
  say:
    at what hour: wry

- plain: what kind of | what type of
  in: question
  say:
    what sort of: british
    what class of: celtic
    what manner of: wry

- plain: where
  at: start
  in: question
  before: is | are | do | did | would | will | should
  say:
    whereabouts: british celtic
    where exactly: wry

- plain: do you want to
  in: question
  not_after: <edge> | or | and
  before: <verb>
  say:
    are you wanting to: celtic
    are you looking to: british
    do you propose to: wry

- plain: would you like to
  in: question
  not_after: <edge> | or | and
  before: <verb>
  say:
    are you wanting to: celtic
    were you looking to: british
    would you care to: wry british

- plain: would you like | do you want
  in: question
  at: end
  say:
    do you fancy: british
    are you after: british gruff
    are you wanting: celtic
    will you be wanting: celtic
    you want: gruff terse

- plain: do you need
  in: question
  not_after: <edge>
  say:
    are you needing: celtic
    will you be needing: celtic british
    you need: gruff terse

- plain: do you prefer | would you prefer
  in: question
  at: end
  say:
    would you sooner have: british celtic
    do you favour: wry british

- plain: do you have in mind
  in: question
  say:
    had you in mind: celtic british
    have you got in mind: british
    you got in mind: gruff
    have you in mind: celtic wry

- plain: you have in mind
  not_after: do | did | would | might
  say:
    you had in mind: british
    you've got in mind: gruff british
    you're thinking of: celtic

- plain: do you think
  in: question
  after: what | who | when | where | how | which
  not_before: of | about
  say:
    d'you reckon: british +reckon
    you figure: gruff +figure

- plain: what do you think of | what do you think about
  in: question
  say:
    what do you make of: british celtic gruff
    what's your verdict on: wry british
    thoughts on: terse

- plain: did you
  in: question
  after: when | where
  before: notice | find | get | hear | see | learn
  say:
    was it you: celtic

- plain: are you
  in: question
  after: where | when | what | who | how
  before: <ing>
  not_before: doing | feeling
  say:
    you: gruff terse

- plain: who is
  at: start
  in: question
  before: coming | going | travelling | traveling | attending
  say:
    who all is: celtic
    who exactly is: wry

- plain: how about | what about
  at: start
  in: question
  before: <det> | <fact>
  say:
    what would you say to: celtic british
    how do you fancy: british
    what say you to: wry
    how would you feel about: wry

- plain: how can i help | how can i help you | how may i help you | what can i do for you
  at: sentence
  in: question
  not_before: with | to | out
  say:
    what is it you're needing: celtic
    what do you need: gruff terse
    how can I make myself useful: wry

- plain: what else can i do for you | what else can i help with | what else can i help you with
  at: sentence
  in: question
  say:
    what else: terse gruff
    what else are you needing: celtic
    how else can I make myself useful: wry

- plain: what happened
  at: clause
  in: question
  say:
    what went on: british
    what's the story: gruff celtic
    what transpired: wry

- plain: what is wrong
  in: question
  at: end
  say:
    what's up: british gruff
    what's the matter: british celtic
    what seems to be the trouble: wry british

- plain: how was your <np>
  at: sentence
  in: question
  say:
    how did your <np> go: british
    how'd your <np> go: gruff
    how did you get on with your <np>: british celtic

- plain: how are you
  at: clause
  in: question
  say:
    how are you keeping: celtic british
    how's yourself: celtic

- plain: i have
  at: start
  in: statement
  before: a | an | <fact> | two | three | several | some | one
  not_before: to
  say:
    I've: celtic british
    I've got: british gruff
    got: terse gruff

- plain: we have
  at: start
  in: statement
  before: a | an | <fact> | two | three | several | some | one | plenty | lots
  say:
    we've: celtic british
    we've got: british gruff
    got: terse gruff

- plain: you have
  in: statement
  not_after: do | did | will | would | can | could | should | may | might | let | must | hope | help | that
  before: a | an | <fact> | two | three | several | some | one | plenty | enough
  say:
    you've: celtic british
    you've got: british gruff
    you got: gruff

- plain: they have
  in: statement
  not_after: do | did | will | would
  before: a | an | <fact> | two | three | several | some | one | plenty | good | great
  say:
    they've: celtic british
    they've got: british gruff
    they got: gruff

- plain: it has
  at: start
  in: statement
  before: a | an | <fact> | two | three | one | no | some
  say:
    it's got: british gruff
    has: terse

- plain: has
  in: statement
  after: <fact> | hotel | room | house | apartment | car | place | flat
  before: a | an | <fact>
  say:
    has got: british gruff

- plain: you have <fact> <np> left
  at: sentence
  in: statement
  say:
    <fact> <np> left: terse gruff
    you've <fact> <np> left to you: celtic
    you've still got <fact> <np>: british gruff

- plain: i do not have
  in: statement
  before: a | an | any | the | that | your | enough
  say:
    I haven't: celtic british
    I haven't got: british gruff
    I've not got: british celtic

- plain: i do not have
  at: start
  in: statement
  before: a | an | any | the | that | your | enough | access | one
  say:
    don't have: terse gruff
    I ain't got: gruff +ain't

- plain: i do not have a | i do not have an | i do not have any
  in: statement
  not_before: lot | of | more | left | in | for | at | <edge> | other
  say:
    I've no: celtic british
    I've got no: gruff british
    got no: gruff terse

- plain: we do not have a | we do not have an | we do not have any | we have no
  in: statement
  not_before: lot | of | more | left | in | for | at | <edge> | available
  say:
    we've no: celtic british
    we've got no: gruff british
    we got no: gruff

- plain: we do not have
  in: statement
  before: <det> | enough | it | <fact>
  say:
    we haven't: celtic
    we haven't got: british gruff
    we've not got: british celtic

- plain: you do not have a | you do not have an | you do not have any | you have no
  in: statement
  not_before: lot | of | more | left | in | for | at | <edge>
  say:
    you've no: celtic british
    you've got no: gruff british
    you've not got any: british

- plain: we have nothing
  in: statement
  say:
    we've nothing at all: celtic
    we've got nothing: gruff british
    we haven't a thing: celtic british
    we have precisely nothing: wry

- plain: i found
  at: start
  in: statement
  before: a | an | <fact> | two | three | one | some | several
  say:
    found: terse gruff
    I've turned up: british
    I've unearthed: wry
    dug up: gruff

- plain: i found no | i did not find any | i could not find any
  at: start
  in: statement
  not_before: of | <edge> | more
  say:
    found no: terse gruff
    I couldn't turn up any: british
    I could find no trace of any: wry celtic

- plain: i could not find | i was unable to find | i was not able to find
  in: statement
  before: <det>
  not_before: any
  say:
    I'd no luck finding: celtic british
    I had no joy finding: british
    I couldn't dig up: gruff

- plain: i was not able to | i was unable to
  at: start
  in: statement
  before: <verb>
  say:
    couldn't: terse gruff
    I didn't manage to: british celtic
    it proved beyond me to: wry

- plain: i am unable to | i am not able to | i cannot
  at: start
  in: statement
  before: give | share | change | book | cancel | do | make | access | reverse | offer | provide | open | process | approve | refund | send
  say:
    can't: terse gruff
    I'm in no position to: wry british
    it is beyond my powers to: wry

- plain: cannot
  in: statement
  before: <verb>
  say:
    cannae: celtic +cannae
    canna: celtic +canna

- plain: do not
  in: statement
  before: <verb>
  say:
    dinnae: celtic +dinnae
    dinna: celtic +dinna

- plain: did not
  in: statement
  before: <verb>
  say:
    didnae: celtic +didnae
    didna: celtic +didna

- plain: does not
  in: statement
  before: <verb>
  say:
    doesnae: celtic +dinnae
    don't: gruff +ain't

- plain: is not
  in: statement
  not_before: <edge> | it | that | there
  say:
    isnae: celtic +cannae
    isna: celtic +canna
    ain't: gruff +ain't

- plain: will not
  in: statement
  before: <verb>
  say:
    willnae: celtic +cannae

- plain: it is not
  in: statement
  not_before: <edge>
  say:
    it's no': celtic +aye
    it's not: british celtic

- plain: it is not | that is not
  at: start
  in: statement
  before: a | an | the | available | possible | included | far | too
  say:
    not: terse gruff

- plain: i will not
  in: statement
  before: <verb>
  say:
    I'll not: celtic british
    I shan't: british wry

- plain: you will not
  in: statement
  before: <verb>
  say:
    you'll not: celtic british

- plain: it will not
  in: statement
  before: <verb>
  say:
    it'll not: celtic british

- plain: we will not
  in: statement
  before: <verb>
  say:
    we'll not: celtic british
    we shan't: british wry

- plain: they will not
  in: statement
  before: <verb>
  say:
    they'll not: celtic british

- plain: i have not
  in: statement
  before: <past>
  say:
    I've not: british celtic

- plain: i have not
  at: start
  in: statement
  before: heard | tried | read
  say:
    can't say I've: gruff british

- plain: you have not
  in: statement
  before: <past>
  say:
    you've not: british celtic

- plain: we have not
  in: statement
  before: <past>
  say:
    we've not: british celtic

- plain: i have never
  at: start
  in: statement
  before: <past>
  say:
    never: terse gruff
    I've never once: celtic british

- plain: i am not
  at: start
  in: statement
  before: sure | a | an | able | allowed | certain | familiar
  say:
    not: terse gruff
    I'm no': celtic +aye

- plain: i am not sure
  in: statement
  not_before: about | of
  say:
    I'm not rightly sure: celtic
    I'm not too sure: british
    I'm not altogether sure: wry celtic
    I couldn't say for sure: gruff british

- plain: i do not know
  in: statement
  before: <wh> | <edge> | if | whether
  say:
    I couldn't tell you: celtic british gruff
    I've no notion: celtic
    I haven't a clue: british
    I dinnae ken: celtic +ken
    no idea: terse gruff

- plain: i think
  at: start
  in: statement
  before: <subject> | that's | it's | you'll | you're | the | your | this | that
  say:
    I'm thinking: celtic
    I'd say: celtic british gruff
    I reckon: british gruff +reckon
    I rather think: wry british
    I'm inclined to think: wry

- plain: i do not think
  at: start
  in: statement
  before: <subject> | that's | it's | so | the | your | this | that
  say:
    don't think: terse gruff
    I shouldn't think: british

- plain: i hope
  at: start
  in: statement
  before: you | it | your | the | that | they | it's | tomorrow | everything
  say:
    here's hoping: british celtic gruff
    hope: terse gruff
    I'm hoping: celtic
    I do hope: british

- plain: i bet
  at: start
  in: statement
  before: <subject> | it's | that's | the | your
  say:
    I'll bet: gruff
    bet: terse gruff
    I'd say: celtic

- plain: i guess | i suppose
  at: start
  in: statement
  say:
    I expect: british
    guess: terse gruff

- plain: i see
  at: start
  in: statement
  before: <det> | <fact>
  not_before: that
  say:
    I'm seeing: celtic
    I can see: british

- plain: i understand
  at: sentence
  in: statement
  say:
    I'm with you: british
    got it: gruff terse
    I quite see: wry british

- plain: i did not understand | i did not catch
  in: statement
  before: that | you | what | your | the
  say:
    I didn't quite catch: british
    I couldn't make out: celtic
    I didn't get: gruff
    I failed to grasp: wry

- plain: i love
  at: start
  in: statement
  before: <det> | <ing> | it | them
  say:
    I'm mad about: british celtic
    I do love: british
    love: terse gruff
    I'm inordinately fond of: wry
    I'm a sucker for: gruff

- plain: i like | i enjoy
  at: start
  in: statement
  before: <det> | <ing> | it | them
  not_before: a | it | the | them
  say:
    I'm fond of: celtic british
    I'm partial to: wry british
    I'm keen on: british
    I've a liking for: celtic
    I've a soft spot for: british celtic

- plain: i would love
  at: start
  in: statement
  before: a | an | some
  say:
    I'd dearly love: celtic british

- plain: i prefer
  in: statement
  before: <det>
  say:
    I'd sooner have: british celtic gruff
    I lean towards: wry

- plain: i would rather | i would prefer to
  in: statement
  say:
    I'd sooner: british celtic gruff

- plain: i would pick | i would choose
  in: statement
  say:
    I'd plump for: british wry
    I'd go for: british celtic
    I'd go with: gruff
    my vote goes to: wry

- plain: i suggest | i recommend | i would recommend | i would suggest
  at: start
  in: statement
  before: <fact> | the | a | an
  say:
    you could do worse than: wry british celtic
    I'd go for: british
    I'd point you to: celtic
    I'd go with: gruff

- plain: you might enjoy | you might like | you may like
  at: start
  in: statement
  before: <det> | <fact>
  say:
    you might fancy: british
    you might take to: celtic british
    you might go for: gruff

- plain: i agree with
  at: start
  in: statement
  before: that | this | the
  say:
    I'm with you on: british gruff
    I'd go along with: british celtic

- plain: i agree | i completely agree
  at: clause
  in: statement
  say:
    you're not wrong: british celtic wry
    agreed: terse gruff
    no argument here: gruff
    I'm with you there: british

- plain: i need
  at: start
  in: statement
  before: <det> | <fact>
  say:
    I'll be needing: celtic british
    I'm needing: celtic
    need: terse gruff

- plain: i will need | we will need
  at: start
  in: statement
  say:
    need: terse gruff

- plain: will need
  in: statement
  before: <det> | <fact>
  say:
    will be needing: celtic british

- plain: you will need
  in: statement
  before: <det> | <fact>
  say:
    you'll be needing: celtic british

- plain: you need
  in: statement
  before: <det> | <edge>
  after: if | anything | whatever | what | all | else | everything
  say:
    you're needing: celtic

- plain: you need to | you have to
  at: start
  in: statement
  before: <verb>
  not_before: be | have | feel | love | miss | know | like | think
  say:
    you've to: celtic
    you've got to: british gruff
    you'll have to: british celtic
    you are obliged to: wry

- plain: you should
  at: start
  in: statement
  before: go | try | call | take | ask | talk | check | rest | bring | leave | keep | tell | use | book | contact
  say:
    you'd best: british celtic gruff
    you'd do well to: celtic wry
    best: terse gruff british
    you might do well to: wry

- plain: you should be
  at: start
  in: statement
  before: proud | pleased | able | fine
  say:
    you ought to be: british gruff

- plain: you do not need to | you do not have to
  at: start
  in: statement
  say:
    you needn't: british wry
    you've no need to: celtic british
    no need to: terse gruff
    there's no call to: celtic gruff
    you are under no obligation to: wry

- plain: you can
  at: start
  in: statement
  before: try | use | pay | cancel | change | call | bring | choose | keep | take | book | return | ask | leave | pick
  say:
    you're free to: gruff british
    you're at liberty to: wry

- plain: you cannot
  at: start
  in: statement
  before: pay | use | change | cancel | bring | return | book | park | take
  say:
    you'll not be able to: celtic british

- plain: you must be
  at: start
  in: statement
  before: very | so | proud | tired | exhausted | excited | thrilled | relieved | happy
  say:
    I'd say you're: celtic
    I expect you're: british
    bet you're: gruff terse

- plain: you will get | you will receive
  in: statement
  before: a | an | the | your | it | <fact>
  say:
    you'll be getting: celtic british

- plain: you will be notified
  in: statement
  say:
    you'll get word: celtic gruff
    you'll be told: gruff british
    word will reach you: wry

- plain: you owe
  at: start
  in: statement
  before: <fact>
  say:
    you're owing: celtic
    you're on the hook for: gruff

- plain: you want
  in: statement
  after: if | whenever | when | whatever | anything
  at: end
  say:
    you fancy: british
    you like: british

- plain: if you want | if you like | if you would like | if you wish
  at: end
  not_after: know | ask | see | check | wonder | confirm | sure | even | only
  say:
    if you fancy: british
    if you've a mind to: celtic
    if it suits you: celtic british
    should you feel so inclined: wry

- plain: if you want to | if you would like to
  before: <verb>
  say:
    if you're wanting to: celtic
    if you're looking to: british
    if you've a mind to: celtic

- plain: you would like | you want
  at: start
  before: <det> | <fact>
  say:
    you're wanting: celtic
    you're after: british gruff

- plain: you would like to | you want to
  at: start
  before: <verb>
  say:
    you're wanting to: celtic
    you're looking to: british

- plain: you are right
  at: start
  in: statement
  before: <edge> | about
  say:
    you're not wrong: wry british celtic
    you're dead right: celtic gruff
    you're spot on: british

- plain: you are all set
  in: statement
  at: clause
  say:
    that's you sorted: celtic british
    you're all sorted: british
    all set: terse gruff

- plain: you are
  at: start
  in: statement
  before: booked | checked | registered | signed | confirmed | enrolled | logged
  say:
    that's you: celtic
    you're duly: wry

- plain: i will
  at: start
  in: statement
  before: check | send | call | book | add | ask | find
  say:
    I'll just: british
    I'll go and: british celtic
    I shall duly: wry

- plain: i will check
  in: statement
  at: end
  say:
    I'll have a look: british
    I'll take a wee look: celtic +wee
    I'll go and see: celtic
    I shall investigate: wry

- plain: let me check
  at: clause
  in: statement
  say:
    let me have a look: british
    checking: terse
    let me take a wee look: celtic +wee
    allow me to investigate: wry

- plain: let me know
  at: start
  in: statement
  before: if | when
  say:
    do let me know: british wry
    be sure and tell me: celtic
    tell me: gruff terse

- plain: let you know
  in: statement
  before: when | if | once | as
  say:
    give you a shout: british celtic
    send you word: celtic

- plain: i can
  at: start
  in: statement
  before: help | arrange | book | check | look | send | do | offer | set | get | find
  say:
    I am in a position to: wry

- plain: i can help with that | i can do that
  at: clause
  in: statement
  say:
    I can sort that: british
    can do: terse gruff
    I can see to that: celtic british
    that much I can manage: wry
    I can handle that: gruff

- plain: i have sent | i sent
  at: start
  in: statement
  before: <det> | you | it | <fact>
  say:
    sent: terse gruff
    I've duly sent: wry

- plain: i have booked | i booked
  at: start
  in: statement
  say:
    booked: terse gruff
    I've duly booked: wry

- plain: i have added | i added
  at: start
  in: statement
  say:
    added: terse gruff
    I've duly added: wry

- plain: i have made | i made
  at: start
  in: statement
  before: the | your
  say:
    made: terse gruff
    I've duly made: wry

- plain: i have cancelled | i have canceled
  at: start
  in: statement
  say:
    cancelled: terse gruff
    I've duly cancelled: wry

- plain: i have requested
  at: start
  in: statement
  say:
    I've asked for: british gruff
    requested: terse
    I've put in for: british gruff

- plain: i have
  at: start
  in: statement
  before: updated | changed | moved | removed | saved | scheduled | reserved | set | noted | placed | ordered | transferred
  say:
    I have duly: wry

- plain: i am
  at: start
  in: statement
  before: booking | sending | checking | placing | adding | setting
  say:
    I'm just: british
    that's me: celtic +aye

- plain: i am glad
  at: start
  in: statement
  say:
    glad: terse gruff
    I'm ever so glad: british
    it's glad I am: celtic
    I'm right glad: celtic british

- plain: i am happy to
  in: statement
  before: help | talk | chat | assist | check | listen | explain | answer | wait
  say:
    I'm only too happy to: british celtic

- plain: i am sorry to hear
  at: start
  in: statement
  say:
    sorry to hear: terse gruff
    I'm ever so sorry to hear: british
    I'm heart sorry to hear: celtic
    it's sorry I am to hear: celtic

- plain: i am so sorry | i am very sorry | i am really sorry
  at: start
  in: statement
  say:
    I'm ever so sorry: british
    I'm awful sorry: celtic
    I'm terribly sorry: british wry
    real sorry: gruff

- plain: i am good at | i am pretty good at
  at: start
  in: statement
  not_after: not
  say:
    I'm a dab hand at: british
    I'm not bad at: gruff british wry
    I'm a fair hand at: celtic
    I'm no slouch at: gruff wry

- plain: good at
  after: is | are | am | i'm | you're
  before: <ing>
  say:
    a dab hand at: british
    handy at: celtic british
    no slouch at: gruff wry

- plain: i am doing well | i am fine | i am good | i am doing great
  at: clause
  in: statement
  say:
    I'm grand: celtic +grand
    mustn't grumble: british wry
    can't complain: gruff terse
    I'm keeping well: celtic

- plain: there are
  at: start
  in: statement
  before: <fact> | two | three | several | many | some | lots | plenty
  say:
    there's: celtic british gruff
    there happen to be: wry

- plain: there are no | there is no | there are not any | there is not any
  at: start
  in: statement
  not_before: need | way | one | longer | more | left | <edge> | of | in
  say:
    no: terse gruff
    there's no: celtic british gruff
    there's nae: celtic +nae
    there ain't no: gruff +ain't

- plain: there are no <np>
  at: sentence
  in: statement
  say:
    there's no <np> at all: celtic

- plain: there is not enough
  at: start
  in: statement
  say:
    not enough: terse gruff
    there's not enough: british celtic

- plain: there is no need to
  in: statement
  say:
    there's no call to: celtic gruff
    no need to: terse gruff
    you needn't: british wry

- plain: there is nothing
  at: start
  in: statement
  say:
    nothing: terse gruff
    there's not a thing: celtic british
    there's nowt: british +nowt

- plain: here is
  at: start
  in: statement
  before: the | your | a | an
  say:
    here you have: celtic
    behold: wry
    here we have: british wry

- plain: it is a
  at: start
  in: statement
  before: good | great | nice | lovely | useful | beautiful | popular | small | big | long | short
  say:
    sure it's a: celtic +sure

- plain: it is
  at: start
  in: statement
  before: nice | good | great | hard | easy | best | worth | time | better
  say:
    "'tis": celtic +'tis
    sure it's: celtic +sure

- plain: it is nice to | it is good to | it is great to
  at: start
  in: statement
  say:
    lovely to: british
    it's grand to: celtic +grand
    good to: terse gruff
    how agreeable to: wry

- plain: it is best to
  at: start
  in: statement
  say:
    best to: terse gruff british
    you're better off to: celtic
    you'd do best to: celtic british
    the wiser course is to: wry

- plain: it is hard to
  in: statement
  say:
    it's no easy thing to: celtic
    it's no small matter to: wry
    it's tough to: gruff

- plain: it is easy to
  in: statement
  say:
    it's a doddle to: british
    it's no bother to: celtic
    it's no great feat to: wry
    it's a cinch to: gruff

- plain: it looks like | it seems like | it seems that | it appears that
  at: start
  in: statement
  before: <subject> | the | your | there | there's | you've | it's | you're
  say:
    looks like: terse gruff
    it would appear that: wry
    by the look of it: british celtic
    by the looks of things: british
    seemingly: celtic

- plain: it sounds like
  at: start
  in: statement
  before: <subject> | you've | you're | it's | your | the
  say:
    sounds like: terse gruff
    by the sound of it: british celtic
    I gather: wry british
    sounds to me like: gruff celtic

- plain: that sounds
  at: start
  in: statement
  say:
    sounds: terse gruff
    that does sound: british wry
    sure that sounds: celtic +sure

- plain: that sounds <x>
  at: sentence
  in: statement
  say:
    that sounds <x>, so it does: celtic
    sounds <x>, that: british
    that sounds <x>, that does: british

- plain: that is a <x>
  at: sentence
  in: statement
  say:
    that's a <x>, that is: british
    that's a <x>, so it is: celtic

- plain: that is very <x>
  at: sentence
  in: statement
  say:
    that's awful <x>: celtic
    that's ever so <x>: british
    that's fierce <x>: celtic +fierce
    that is uncommonly <x>: wry

- plain: that is great | that is wonderful | that is awesome | that is fantastic | that is amazing
  at: clause
  in: statement
  say:
    that's brilliant: british celtic
    that's grand altogether: celtic +grand
    that's smashing: british
    that's great altogether: celtic
    there's lovely: celtic +cariad
    good stuff: gruff terse

- plain: that is good | that is nice
  at: clause
  in: statement
  say:
    that's no bad thing: wry british celtic
    not bad: gruff terse
    that's grand: celtic +grand
    good stuff: british gruff

- plain: that is fine | that is okay | that is ok
  at: clause
  in: statement
  say:
    that's no bother: celtic
    that's grand: celtic +grand
    fine: terse gruff
    that's quite all right: british wry

- plain: that is too bad | that is a shame | that is unfortunate
  at: clause
  in: statement
  say:
    that's a pity: celtic british
    that's rotten luck: british
    tough break: gruff
    that's a crying shame: celtic
    pity: terse

- plain: that must be
  at: start
  in: statement
  say:
    must be: terse gruff
    I'd say that's: celtic
    I expect that's: british
    I dare say that's: wry british

- plain: that would
  at: start
  in: statement
  before: <verb>
  say:
    that'd: british celtic gruff

- plain: that will be
  at: start
  in: statement
  before: <fact>
  say:
    that comes to: british
    that'll set you back: gruff wry
    that'll come to: celtic

- plain: they are <x>
  at: sentence
  in: statement
  say:
    they're <x>, so they are: celtic
    they're <x>, they are: british

- plain: your <np> is ready
  at: clause
  in: statement
  say:
    that's your <np> ready: celtic
    <np> ready: terse
    your <np> is all ready for you: british
    your <np> awaits: wry

- plain: your <np> is confirmed | your <np> has been confirmed
  at: clause
  in: statement
  say:
    that's your <np> confirmed: celtic british
    <np> confirmed: terse gruff
    your <np> is well and truly confirmed: british wry

- plain: your <np> is booked | your <np> has been booked | your <np> was booked
  at: clause
  in: statement
  say:
    that's your <np> booked: celtic british
    <np> booked: terse gruff
    your <np> is booked and sorted: british
    your <np> is duly booked: wry

- plain: your <np> was sent | your <np> has been sent
  at: clause
  in: statement
  say:
    that's your <np> sent: celtic british
    <np> sent: terse gruff

- plain: your <np> has been cancelled | your <np> has been canceled | your <np> is cancelled | your <np> is canceled
  at: clause
  in: statement
  say:
    that's your <np> cancelled: celtic british
    <np> cancelled: terse gruff

- plain: your <np> has been updated | your <np> is updated
  at: clause
  in: statement
  say:
    that's your <np> updated: celtic british
    <np> updated: terse gruff
    your <np> has been duly updated: wry

- plain: your <np> is set
  at: start
  in: statement
  before: for | <edge>
  say:
    that's your <np> set: celtic british
    <np> set: terse gruff
    your <np> is duly set: wry

- plain: your <np> is at <fact>
  at: start
  in: statement
  say:
    <np> at <fact>: terse gruff
    you've your <np> at <fact>: celtic
    you've got your <np> at <fact>: british gruff

- plain: your <np> is on <fact>
  at: start
  in: statement
  say:
    <np> on <fact>: terse gruff
    you've your <np> on <fact>: celtic
    you've got your <np> on <fact>: british gruff

- plain: your <np> will be
  at: start
  in: statement
  say:
    <np> will be: terse gruff

- plain: your <np> is
  at: start
  in: statement
  not_before: <edge>
  before: ready | due | still | now | on | in | confirmed | booked | reserved | paid | set
  say:
    that <np> of yours is: gruff celtic
    <np> is: terse

- plain: your <np> was
  at: start
  in: statement
  say:
    that <np> of yours was: gruff celtic
    <np> was: terse

- plain: your <np> has
  at: start
  in: statement
  before: been | shipped | arrived | expired
  say:
    that <np> of yours has: gruff celtic
    <np> has: terse

- plain: the <np> is
  at: start
  in: statement
  not_before: <edge> | that | to
  say:
    <np> is: terse gruff

- plain: the <np> are
  at: start
  in: statement
  say:
    <np> are: terse gruff

- plain: the <np> was
  at: start
  in: statement
  say:
    <np> was: terse gruff

- plain: the <np> will
  at: start
  in: statement
  say:
    <np> will: terse gruff

- plain: the <np> has
  at: start
  in: statement
  say:
    <np> has: terse gruff

- plain: the total is | the total comes to | your total is
  in: statement
  before: <fact>
  say:
    the damage is: wry gruff british
    the whole lot comes to: british celtic
    the grand total is: wry
    all told it's: celtic gruff

- plain: the wait is
  at: start
  in: statement
  before: about | around | <fact>
  say:
    you're looking at a wait of: british gruff
    you'll be waiting: celtic

- plain: it costs
  in: statement
  before: <fact> | about | around
  say:
    it'll set you back: british gruff wry
    it'll cost you: celtic gruff
    you're looking at: british gruff
    it comes in at: british

- plain: costs
  in: statement
  before: <fact>
  not_after: it | that | the | of | shipping | total | extra
  say:
    will set you back: british gruff wry
    will cost you: celtic gruff
    comes in at: british

- plain: cost
  in: statement
  after: tickets | they | rooms | seats | both
  before: <fact>
  say:
    will set you back: british gruff wry
    will cost you: celtic
    run: gruff terse

- plain: charges
  in: statement
  after: he | she
  before: <fact>
  say:
    asks: british celtic

- plain: sold for
  before: <fact>
  not_after: <aux>
  say:
    went for: british gruff celtic
    fetched: wry british

- plain: rents for
  before: <fact>
  say:
    can be rented for: wry

- plain: listed at
  before: <fact>
  say:
    on the market at: british
    going for: gruff celtic british

- plain: only <fact>
  in: statement
  after: is | are | for | costs | it's | cost
  not_before: flight | room | seat | bus | train | ticket | table
  say:
    a mere <fact>: wry

- plain: exactly
  before: <fact>
  say:
    precisely: wry

- plain: about
  before: <fact>
  after: is | takes | take | in | for | costs | be | it's | lasts | of
  not_before: <edge>
  say:
    round about: british celtic
    somewhere in the region of: wry british
    roughly: terse

- plain: around
  before: <fact>
  in: statement
  say:
    round about: british celtic
    somewhere around: gruff wry

- plain: up to
  before: <fact>
  after: lasts | take | takes | for | of | save | holds
  say:
    anything up to: british celtic
    as much as: wry

- plain: at least
  before: <fact>
  say:
    at the very least: british

- plain: it takes | it will take
  in: statement
  before: <fact> | about | around
  not_after: <wh>
  say:
    you're looking at: british gruff
    it'll take: celtic british
    it's a matter of: wry

- plain: lasts
  in: statement
  before: <fact> | about | up
  say:
    runs: terse

- plain: is open
  in: statement
  before: from | until
  say:
    keeps its doors open: wry celtic
    stays open: gruff

- plain: until
  before: <fact> | noon | midnight | tomorrow | then | you | the
  say:
    till: british celtic gruff terse

- plain: begins | starts
  in: statement
  before: at | in | on
  after: class | show | game | movie | it | meeting | event | concert | match | film | session | tour
  say:
    kicks off: british gruff
    gets going: british celtic
    gets under way: wry british

- plain: ends
  in: statement
  before: at | on
  say:
    finishes: british

- plain: leaves | departs
  in: statement
  before: at | from
  after: bus | train | it | ferry | coach | shuttle
  say:
    goes: british celtic
    sets off: british
    pulls out: gruff

- plain: arrives
  in: statement
  before: at
  after: it | and | bus | train | flight
  say:
    gets in: british celtic gruff

- plain: arrives in
  in: statement
  before: <fact>
  after: and | bus | train | flight
  say:
    gets in to: british celtic

- plain: arrive
  after: should | will | may | might | it'll
  before: <edge> | in | by | on | within | tomorrow | today | soon
  say:
    turn up: british wry
    show up: gruff

- plain: arrived
  not_before: at | in
  in: statement
  say:
    turned up: british wry
    showed up: gruff

- plain: will be delivered
  in: statement
  before: on | by | tomorrow | today | within | between
  say:
    will be with you: british celtic
    gets delivered: gruff

- plain: will be ready
  in: statement
  not_before: for | to
  say:
    will be ready for you: celtic british
    will be ready and waiting: british wry

- plain: was received | has been received
  in: statement
  say:
    came in: gruff terse
    has come through: british
    came in safe: celtic
    was duly received: wry

- plain: went through
  in: statement
  at: end
  say:
    went through all right: british celtic
    went through grand: celtic +grand
    went through without incident: wry

- plain: did not go through
  in: statement
  say:
    never went through: celtic british gruff
    failed to go through: wry

- plain: did not work
  in: statement
  at: end
  say:
    was no good: gruff british

- plain: is not working | does not work
  in: statement
  at: end
  say:
    is on the blink: british
    is busted: gruff
    declines to work: wry

- plain: is not available | is unavailable
  in: statement
  not_after: he | she | doctor | <fact> | captain | team | system | manager | agent | dentist
  say:
    isn't to be had: celtic wry british
    can't be had: gruff celtic

- plain: are not available | are unavailable
  in: statement
  say:
    aren't to be had: celtic wry british
    can't be had: gruff celtic

- plain: available
  in: statement
  at: end
  after: rooms | seats | tickets | tables | cars | flights | options | slots | appointments
  say:
    to be had: celtic wry

- plain: fully booked
  say:
    booked solid: gruff british
    booked out: celtic
    full up: british
    booked to the rafters: wry

- plain: completely full
  say:
    packed out: celtic british
    full up: gruff british
    full to the rafters: wry celtic

- plain: sold out
  after: is | are | it's | they're
  say:
    clean sold out: gruff celtic
    all sold out: british

- plain: closes
  before: at | on | in
  after: store | shop | it | pharmacy | library | museum | pool | kitchen | office | gym | park | restaurant
  say:
    shuts: british celtic gruff

- plain: expires
  in: statement
  say:
    runs out: british celtic gruff

- plain: expire
  in: statement
  say:
    run out: british celtic gruff

- plain: has expired
  say:
    has run out: british gruff

- plain: postponed
  say:
    put off: celtic gruff

- plain: has moved to | has been moved to | was moved to
  in: statement
  say:
    has been shifted to: british celtic
    got moved to: gruff

- plain: is delayed
  in: statement
  say:
    is held up: british celtic gruff

- plain: is expected
  in: statement
  before: around | at | by | on | tomorrow | tonight | today
  say:
    is due: british terse gruff

- plain: is located
  before: at | in | on | near
  say:
    is: terse gruff
    is to be found: wry british
    sits: celtic

- plain: includes
  in: statement
  before: <det> | <fact> | breakfast | free | parking
  after: room | price | it | package | plan | ticket | rate
  say:
    comes with: british gruff
    comes complete with: wry british

- plain: included
  in: statement
  at: end
  after: is | are
  say:
    thrown in: british gruff celtic

- plain: complimentary
  after: is | are
  say:
    free: gruff terse
    free of charge: british
    on the house: gruff wry

- plain: for free
  say:
    for nothing: british celtic gruff
    gratis: wry
    for nowt: british +nowt

- plain: mandatory | required
  after: is | are
  at: end
  in: statement
  say:
    a must: british gruff
    not optional: wry gruff
    compulsory: british

- plain: is made from | is made of
  in: statement
  say:
    is made out of: british celtic gruff

- plain: depends on
  in: statement
  after: it | that
  say:
    all depends on: british celtic
    rather depends on: wry british

- plain: it depends
  at: clause
  in: statement
  say:
    depends: terse gruff
    it all depends: british celtic
    that rather depends: wry british

- plain: matters
  in: statement
  before: more | most | a
  say:
    counts: gruff terse british

- plain: might help | may help
  at: end
  in: statement
  say:
    might do the trick: british

- plain: helps
  at: end
  in: statement
  not_after: really | never
  say:
    does some good: celtic gruff
    is a help: celtic british

- plain: might | may
  in: statement
  after: it | that | this | tea | walk | they
  before: help
  say:
    might just: british gruff

- plain: should
  in: statement
  after: it | that | they | money | refund | order | this | package | payment
  before: <verb>
  say:
    ought to: british gruff wry

- plain: seems
  in: statement
  after: it | that | this | everything
  before: to | fine | like | good
  say:
    would seem: wry british

- plain: tend to
  in: statement
  say:
    are inclined to: celtic wry
    are apt to: wry british

- plain: very
  in: statement
  before: good | nice | kind | useful | friendly | popular | pretty | helpful | proud | sweet | lovely | comfortable | relaxing | calming | rewarding | happy | thoughtful | beautiful | interesting
  not_after: not | a | the | isn't | aren't | wasn't
  say:
    ever so: british
    dead: british celtic
    fierce: celtic +fierce
    awfully: british wry
    remarkably: wry
    real: gruff
    proper: british +proper

- plain: very
  in: statement
  before: cold | hot | busy | hard | late | early | tired | quiet | small | big | long | expensive | cheap | easy | close | slow | fast | old | loud | careful | common
  not_after: not | a | the | isn't | aren't | wasn't
  say:
    awful: celtic gruff
    ever so: british
    dead: british
    fierce: celtic +fierce
    distinctly: wry
    decidedly: wry
    real: gruff
    proper: british +proper

- plain: a very
  in: statement
  before: good | nice | useful | friendly | popular | long | busy | kind | big | small | common
  not_before: common
  say:
    ever such a: british
    a right: british celtic
    a remarkably: wry
    a real: gruff
    a jolly: british +jolly

- plain: really
  in: statement
  before: good | nice | late | hard | tough | helpful | kind | fun | great | tired | cool | sweet | interesting | exciting | frustrating | annoying
  not_after: not | a | isn't
  say:
    awful: celtic
    dead: british
    real: gruff

- plain: so
  in: statement
  after: that's | is | it's | you're | are | i'm | was
  before: good | nice | kind | sweet | happy | glad | lovely | cute | exciting | proud | pleased
  not_before: to
  say:
    ever so: british
    awful: celtic
    terribly: wry british

- plain: pretty
  before: good | busy | cheap | close | easy | quiet | common | nice | cold | warm | hard | simple | big | fast
  not_after: a
  say:
    fairly: british celtic

- plain: slightly | a little | a bit
  before: below | above | over | under | late | early | more | less | higher | lower | longer | cold | tired | different | busy | further | bigger | smaller | cheaper
  not_after: a | in
  say:
    a tad: british wry
    a wee bit: celtic +wee
    a touch: british
    a shade: wry gruff
    a small bit: celtic

- plain: a little
  before: time | help | water | rest | patience | extra | money | practice | salt | milk | sugar | fun | rain
  say:
    a bit of: british celtic gruff
    a wee bit of: celtic +wee
    a spot of: british

- plain: some
  in: statement
  before: rest | help | fun | luck | rain | advice | practice | exercise | peace | company | fresh | quiet | sleep | trouble
  say:
    a bit of: british celtic
    a spot of: british wry
    a wee bit of: celtic +wee

- plain: some
  before: tea | milk | water | coffee | honey | wine | soup | peppermint
  not_after: drink
  say:
    a drop of: celtic british
    a spot of: british wry
    a wee drop of: celtic +wee

- plain: a lot of | lots of
  not_after: quite | not | such | what | don't | isn't | have | whole | parking | spend
  say:
    loads of: british
    a power of: celtic
    plenty of: gruff terse
    heaps of: british +heaps

- plain: a lot
  at: end
  in: statement
  after: matters | helps | means | changed | varies | rains | learned | help
  say:
    a great deal: wry british
    plenty: gruff
    an awful lot: celtic british

- plain: many
  in: statement
  before: people | things | places | options | others | ways | kinds
  not_after: how | too | so | as | not | that | the
  say:
    a good few: celtic british
    plenty of: gruff
    any number of: wry british
    a fair few: british

- plain: several
  in: statement
  not_before: of
  say:
    a good few: celtic british
    a fair few: british

- plain: a few
  before: minutes | days | hours | weeks | things | questions | options | more
  not_after: quite | only | just
  say:
    a handful of: wry gruff

- plain: not much
  at: start
  in: statement
  say:
    not a lot: british gruff
    not a great deal: wry british
    not a whole lot: celtic gruff

- plain: nothing
  in: statement
  after: is | there's | have | found | costs | owe | see
  not_before: but | at | like
  at: end
  say:
    nothing at all: celtic
    not a thing: celtic gruff
    precisely nothing: wry
    nowt: british +nowt

- plain: anything else
  in: question
  not_before: at
  say:
    anything else at all: celtic british
    anything further: wry
    owt else: british +owt
    anything more: gruff

- plain: everything
  after: is | that's | got | have
  at: end
  say:
    the lot: british gruff
    the whole lot: celtic british

- plain: all of them
  not_before: are | is
  say:
    the lot of them: british celtic gruff
    every last one of them: wry gruff

- plain: both of them
  say:
    the pair of them: british celtic
    the both of them: celtic
    the two of them: celtic

- plain: both of you
  say:
    the pair of you: british celtic
    the both of you: celtic gruff

- plain: just for you | only for you
  in: question
  say:
    just for yourself: celtic british
    for yourself alone: celtic wry

- plain: and you | how about you | what about you
  at: sentence
  in: question
  say:
    and yourself: celtic british
    you: terse gruff
    what about yourself: celtic british

- plain: people
  after: of | most | some | other
  say:
    folk: celtic british
    folks: gruff

- plain: everyone | everybody
  at: start
  in: statement
  before: feels | has | makes | needs | gets | does
  say:
    every one of us: celtic

- plain: nobody | no one
  in: statement
  before: is | has | was | knows
  say:
    not a soul: british celtic wry
    naebody: celtic +nae

- plain: someone
  in: statement
  at: start
  not_before: else
  say:
    somebody: gruff british

- plain: great
  after: a
  before: idea | way | choice | day | time | place | evening | trip | project | plan | start | weekend | night | spot | option | one
  say:
    cracking: british
    grand: celtic +grand
    brilliant: british celtic
    fine: celtic gruff
    smashing: british
    braw: celtic +braw

- plain: great
  after: a
  before: movie | film | book | restaurant | hotel | song | show | view | album | story | team | job | hobby | skill
  say:
    cracking: british
    grand: celtic +grand
    brilliant: british
    fine: celtic gruff
    first-rate: wry british
    mighty: celtic +mighty

- plain: great
  in: statement
  at: end
  after: is | it's | was | are | they're
  say:
    brilliant: british celtic
    grand: celtic +grand
    smashing: british
    great altogether: celtic
    first-rate: wry

- plain: great news | good news
  after: that's | is
  say:
    cracking news: british
    grand news: celtic +grand
    welcome news: wry gruff
    the best of news: celtic

- plain: good
  in: statement
  at: end
  after: is | it's | was | are | looks | they're
  say:
    not bad at all: wry british celtic
    grand: celtic +grand
    solid: gruff terse

- plain: good
  after: a
  before: idea | choice | plan | option | start
  say:
    decent: british gruff
    sound: celtic british
    solid: gruff terse
    grand: celtic +grand

- plain: nice
  after: a
  before: day | evening | place | time | weekend | trip | view | hotel | restaurant | walk | room | spot | way
  say:
    lovely: british celtic
    grand: celtic +grand
    agreeable: wry
    fine: celtic gruff

- plain: nice of you | kind of you
  after: very | that's | is | so | it's | really
  say:
    good of you: british celtic gruff
    decent of you: british gruff wry
    sound of you: celtic +grand

- plain: beautiful
  in: statement
  not_after: most | more
  say:
    lovely: british celtic
    bonnie: celtic +bonnie
    gorgeous: british

- plain: delicious
  at: end
  after: is | are | it's | they're | was | and
  say:
    gorgeous: celtic british
    dead tasty: british
    lush: british +lush

- plain: delicious
  before: and
  after: is | are | it's | they're
  say:
    gorgeous: celtic british
    dead tasty: british

- plain: fun
  after: is | it's | was | they're | are | be
  at: end
  say:
    good fun: british
    good craic: celtic +craic
    rather diverting: wry

- plain: useful | helpful
  in: statement
  after: a | is | very | it's | that's
  not_before: of
  say:
    handy: british celtic gruff

- plain: easy
  at: end
  in: statement
  after: is | it's | that's
  say:
    a doddle: british
    no bother: celtic
    a cinch: gruff
    hardly taxing: wry

- plain: hard | difficult
  at: end
  in: statement
  after: is | it's | that's | be | sounds | was
  say:
    tough going: british celtic
    no picnic: wry gruff british
    rough: gruff terse
    no joke: celtic gruff

- plain: a hard time | a tough time | a difficult time
  not_before: <ing>
  say:
    a rough old time: british
    a hard time of it: celtic british
    a rough ride: gruff
    a trying time: wry

- plain: a long day
  say:
    a long old day: british
    a long aul day: celtic +aul

- plain: a long time
  say:
    a good long while: celtic british
    a fair old while: british
    an age: wry british

- plain: a while
  not_after: in | quite
  say:
    a wee while: celtic +wee

- plain: tired
  after: you're | are | be | feel | feeling | sound | i'm
  not_before: of
  say:
    worn out: gruff celtic
    shattered: british
    done in: british celtic
    beat: gruff
    knackered: british +knackered

- plain: exhausted
  after: you're | are | be | feel | sound
  say:
    shattered: british
    wrecked: celtic
    dead beat: gruff
    fit to drop: british celtic

- plain: exhausting
  after: sounds | is | it's | that's | be
  say:
    shattering: british
    thoroughly wearing: wry

- plain: happy | pleased
  after: be | you're | i'm | are | so | very
  before: <edge> | for
  say:
    chuffed: british

- plain: proud
  after: be
  at: end
  say:
    proud as punch: british celtic

- plain: hungry
  after: you're | are | you | feeling | get
  say:
    peckish: british wry

- plain: annoying | frustrating
  at: end
  after: is | that's | it's | be | sounds
  say:
    a right pain: british
    a pain: gruff terse
    tiresome: wry british
    a terrible nuisance: celtic

- plain: annoy me | bother me
  after: would | that'd
  say:
    get on my wick: british
    do my head in: british celtic
    get under my skin: gruff
    try my patience: wry

- plain: expensive
  not_after: most | more | less | least
  after: is | are | it's | they're | too | very | get | quite | bit
  at: end
  say:
    dear: british celtic
    pricey: british gruff

- plain: more expensive
  say:
    dearer: british celtic
    pricier: gruff british
    harder on the wallet: wry

- plain: cheap | inexpensive
  at: end
  after: is | are | it's | they're | and
  say:
    easy on the pocket: british celtic wry

- plain: small | little
  after: a | the | your | that
  before: fee | town | shop | place | dog | cafe | garden | gift | break | step | change | thing
  say:
    wee: celtic +wee

- plain: short | quick
  after: a
  before: walk | break | nap | look | chat | rest | call | note | question | trip | visit | drive
  say:
    wee: celtic +wee

- plain: cold
  after: it's | is | be
  before: outside | today | tonight | tomorrow | out
  say:
    nippy: british celtic
    parky: british
    on the cold side: wry

- plain: strange | weird
  not_after: not
  say:
    odd: british wry
    peculiar: wry british

- plain: nonsense
  say:
    rubbish: british
    codswallop: british wry
    bunk: gruff

- plain: a scam
  say:
    a con: british gruff
    a swindle: wry celtic

- plain: a problem
  after: is | there's | was | have | had | be
  say:
    a snag: british gruff
    a hitch: gruff wry

- plain: trouble
  after: having | any | have | had
  say:
    bother: celtic british

- plain: a mistake
  after: made
  say:
    a slip-up: british
    a foul-up: gruff

- plain: no problem | no problem at all | not a problem
  at: clause
  say:
    no bother at all: celtic
    not a bother: celtic
    nae bother: celtic +nae
    no trouble at all: british
    no sweat: gruff

- plain: do not worry
  at: start
  in: statement
  before: <edge> | about
  say:
    don't be worrying: celtic
    don't you fret: british celtic
    not to worry: british
    dinnae fash: celtic +dinnae

- plain: do not forget to | remember to
  at: start
  in: statement
  say:
    mind you: celtic british
    mind and: celtic +aye
    be sure and: celtic gruff

- plain: make sure
  at: start
  in: statement
  before: you | the | your | it | it's | they
  say:
    mind: celtic british
    be sure: celtic

- plain: make sure to | be sure to
  at: start
  in: statement
  say:
    be sure and: celtic gruff
    mind you: british celtic
    see that you: gruff

- plain: be careful
  in: statement
  at: end
  not_after: to | should | must | will
  say:
    mind yourself: celtic
    watch yourself: gruff

- plain: be careful not to | be very careful not to
  at: start
  in: statement
  say:
    mind you don't: british celtic
    see you don't: gruff

- plain: do not use
  in: statement
  after: <edge> | please | and | so | but
  say:
    don't be using: celtic

- plain: do not leave
  in: statement
  after: <edge> | please | and | so | but
  say:
    don't be leaving: celtic
    don't go leaving: british gruff

- plain: do not share
  in: statement
  after: <edge> | please | and | so | but
  say:
    don't be sharing: celtic
    don't go sharing: british gruff

- plain: do not touch
  in: statement
  after: <edge> | please | and | so | but
  say:
    don't be touching: celtic
    don't go touching: british gruff
    keep your hands off: gruff

- plain: do not open
  in: statement
  after: <edge> | please | and | so | but
  say:
    don't be opening: celtic
    don't go opening: british gruff

- plain: do not click
  in: statement
  after: <edge> | please | and | so | but
  say:
    don't be clicking: celtic
    don't go clicking: british gruff

- plain: do not give
  in: statement
  after: <edge> | please | and | so | but
  not_before: up
  say:
    don't be giving: celtic
    don't go giving: british gruff

- plain: do not take
  in: statement
  after: <edge> | please | and | so | but
  say:
    don't be taking: celtic
    don't go taking: british gruff

- plain: do not put
  in: statement
  after: <edge> | please | and | so | but
  say:
    don't be putting: celtic
    don't go putting: british gruff

- plain: do not
  at: start
  in: statement
  before: run | rub | drive | eat | drink | move | press | pay | reply | park | feed | try | skip | rush | turn
  say:
    mind you don't: british celtic
    see you don't: gruff

- plain: please
  at: start
  in: statement
  before: bring | keep | take | turn | return | check | wait | leave | use | call | send | enter | sign | put | pay | arrive | settle
  say:
    do: british wry
    be so good as to: wry british

- plain: put
  at: start
  in: statement
  before: it | them
  say:
    pop: british
    stick: british gruff celtic

- plain: keep it
  at: start
  in: statement
  before: in | somewhere | dry | away | safe | out | cool
  say:
    mind you keep it: british celtic
    be sure and keep it: celtic
    see you keep it: gruff

- plain: turn off
  at: start
  in: statement
  before: the | your
  say:
    switch off: british
    shut off: gruff
    mind you turn off: british celtic

- plain: take a look | have a look
  say:
    have a gander: british
    have a wee look: celtic +wee
    have a squiz: british +squiz

- plain: look at
  at: start
  in: statement
  say:
    have a look at: british
    cast an eye over: wry british
    take a wee look at: celtic +wee
    get a look at: gruff

- plain: try again
  say:
    have another go: british
    give it another go: british celtic
    give it another shot: gruff

- plain: try it
  at: end
  say:
    give it a go: british celtic
    give it a shot: gruff
    give it a whirl: wry british

- plain: try to
  at: start
  in: statement
  before: <verb>
  say:
    try and: british celtic gruff
    do your best to: celtic british
    endeavour to: wry

- plain: have a seat | take a seat | sit down
  in: statement
  after: <edge> | please | and | then
  say:
    sit yourself down: british celtic
    grab a seat: gruff

- plain: come in
  at: clause
  in: statement
  say:
    come away in: celtic
    come on in: british gruff
    in you come: british celtic

- plain: go to bed
  say:
    get off to bed: british
    get to your bed: celtic
    hit the sack: gruff

- plain: get some rest
  say:
    rest up: gruff terse

- plain: relax
  after: and | just | can
  at: end
  say:
    take it easy: gruff celtic
    put your feet up: british

- plain: take your time
  at: clause
  say:
    take your own time: celtic
    there's no hurry on you: celtic

- plain: wait a moment | one moment | just a moment | one moment please
  at: clause
  say:
    hang on a tick: british
    hold on a wee minute: celtic +wee
    hold on now a second: celtic

- plain: call
  in: statement
  after: <edge> | please | can | or | and | just
  before: <fact> | us | them | your | him | her
  say:
    ring: british celtic
    phone: celtic british

- plain: call you
  not_before: <fact> | by
  in: statement
  say:
    give you a ring: british celtic
    give you a bell: british
    ring you: british celtic

- plain: call us
  before: at | on | <edge> | if | when | back
  in: statement
  say:
    give us a ring: british celtic
    give us a bell: british

- plain: contact
  in: statement
  after: <edge> | please | can | should | to
  before: <fact> | your | the | us | them | our
  say:
    get hold of: gruff british

- plain: talk to | speak to | speak with | talk with
  before: your | a | an | the | someone | him | her | them
  after: <edge> | to | should | can | could | please
  say:
    have a word with: british celtic gruff
    have a wee word with: celtic +wee

- plain: to chat | to talk
  at: end
  after: happy | here | like | want | time | love
  say:
    to have a natter: british
    to have a blether: celtic +aye
    to have a chinwag: british

- plain: tell me
  at: start
  in: statement
  before: what | more | how | when | where | which | your
  say:
    tell us: british celtic
    do tell me: wry british

- plain: give me
  in: statement
  after: <edge> | please | just
  before: your | a | the
  say:
    give us: british celtic
    let's have: british gruff

- plain: stop by | drop by
  not_before: <fact> | noon | then | the | tomorrow
  say:
    pop in: british
    call in: celtic british
    call round: celtic british
    swing by: gruff

- plain: pick it up
  after: you | to | can | will
  say:
    collect it: british celtic

- plain: fill out
  say:
    fill in: british celtic

- plain: figure out
  say:
    work out: british celtic
    suss out: british
    fathom: wry

- plain: fix it | fix that | resolve it
  say:
    sort it: british celtic
    put it right: british celtic
    sort it out: british

- plain: take care of
  before: it | that | this | the
  after: i'll | will | can | we'll
  say:
    see to: british celtic gruff
    sort out: british
    handle: terse gruff

- plain: arrange
  after: can | i'll | to | will
  before: a | an | that | it | the
  say:
    sort out: british
    fix up: british gruff celtic

- plain: help you
  at: end
  after: to | could
  say:
    give you a hand: british celtic gruff
    be of use to you: wry

- plain: help you with
  after: can | to | i | could
  say:
    give you a hand with: british celtic gruff

- plain: need help
  say:
    need a hand: british gruff celtic

- plain: spend
  at: end
  in: question
  after: to
  say:
    part with: wry british
    shell out: gruff british

- plain: choose | select
  after: <edge> | please | can | to | then | and
  before: a | an | the | one | your | any
  say:
    pick: gruff terse british
    pick out: celtic

- plain: enjoy your <np>
  at: sentence
  in: statement
  say:
    do enjoy your <np>: british wry
    enjoy the <np>: gruff terse

- plain: have a good <np> | have a nice <np> | have a great <np>
  at: clause
  in: statement
  not_before: ahead
  say:
    have a lovely <np> now: celtic
    have a cracking <np>: british
    have yourself a good <np>: gruff celtic
    do have an agreeable <np>: wry

- plain: take care
  at: clause
  say:
    mind yourself: celtic
    mind how you go: british
    look after yourself: british celtic

- plain: good luck
  at: start
  say:
    best of luck: british celtic
    the best of luck to you: celtic

- plain: well done | good job | great job | good for you
  at: clause
  say:
    fair play to you: celtic
    good on you: british celtic
    nicely done: wry british
    good work: terse gruff

- plain: thank you for | thanks for
  at: start
  say:
    cheers for: british
    thanks a million for: celtic
    ta for: british +ta
    much obliged for: wry gruff

- plain: you are welcome
  at: clause
  say:
    not at all: british celtic
    no bother: celtic
    don't mention it: gruff british wry
    think nothing of it: wry

- plain: right now | at the moment
  not_after: <prep>
  after: stock | running | working | full | available | unavailable | open | closed | busy | down | any
  say:
    at the minute: british celtic
    just now: celtic british
    as things stand: wry british

- plain: for now
  not_after: bye | goodbye
  say:
    for the minute: celtic british
    for the time being: british wry

- plain: currently
  in: statement
  after: is | are | it's | we're | i'm
  say:
    at present: wry british
    just now: celtic

- plain: immediately | right away
  at: end
  say:
    straight away: british celtic
    at once: wry terse
    straight off: gruff

- plain: soon | shortly
  at: end
  not_after: as | too | how | very | so | you | back
  in: statement
  say:
    in a wee while: celtic +wee

- plain: again
  at: end
  in: statement
  after: closed | late | down | delayed | broken
  say:
    once more: celtic

- plain: sometimes
  in: statement
  at: end
  say:
    now and again: british celtic
    now and then: gruff
    on occasion: wry

- plain: usually
  in: statement
  not_after: not | don't | doesn't | <edge>
  after: is | are | it | they | i | we | you
  say:
    more often than not: wry british

- plain: probably
  in: statement
  not_before: not
  say:
    most likely: british gruff
    likely: celtic gruff terse
    in all likelihood: wry

- plain: maybe
  at: start
  in: statement
  before: <subject>
  say:
    could be: gruff terse
    it might be: celtic
    perhaps: british

- plain: definitely | certainly
  in: statement
  after: can | will | i'll | is | it's | that's | would
  say:
    most certainly: british wry

- plain: completely | totally
  in: statement
  before: normal | fine | free | understandable | different | safe | okay | natural
  say:
    perfectly: british wry

- plain: almost
  before: there | done | ready | finished | full | over | <fact>
  say:
    very nearly: british wry
    near enough: british celtic gruff
    just about: gruff
    all but: wry

- plain: also
  in: statement
  at: start
  before: <edge>
  say:
    on top of that: british gruff

- plain: anymore
  at: end
  say:
    any longer: british wry
    any more: celtic british

- plain: every day
  at: end
  in: statement
  say:
    every single day: celtic
    daily: terse

- plain: all day
  at: end
  say:
    the whole day long: celtic
    all day long: british

- plain: this time
  at: end
  not_after: at | by | of | for | around | during
  say:
    this time round: british celtic
    on this occasion: wry

- plain: two weeks
  say:
    a fortnight: british celtic

- plain: nearby
  at: end
  say:
    close by: british gruff
    near at hand: celtic wry

- plain: near
  before: the | your | <fact>
  in: statement
  after: is | it's | are | located
  say:
    not far from: celtic wry
    close by: gruff

- plain: because of | due to
  not_before: <verb>
  in: statement
  not_after: is | are | it's | was
  say:
    on account of: celtic gruff british
    owing to: british wry

- plain: because
  in: statement
  before: <subject> | the | your | it's | they're | there
  not_after: <aux> | just | only | not
  say:
    seeing as: british celtic gruff

- plain: but
  in: statement
  after: <edge>
  before: i | it | it's | they | they're | there's | you | the | we | i'm
  not_before: <edge>
  say:
    though: wry

- plain: especially
  before: in | when | if | at | on | for | with
  say:
    above all: celtic

- plain: instead of
  say:
    in place of: celtic
    rather than: british

- plain: except
  before: <fact> | on | the
  in: statement
  say:
    bar: british celtic
    barring: celtic wry
    apart from: british

- plain: before you go | before you leave
  say:
    before you head off: british celtic
    before you head away: celtic
    before you take your leave: wry

- plain: when you are ready | whenever you are ready
  say:
    when you're good and ready: gruff celtic

- plain: vacation
  after: a | your | on | the
  not_before: days | time | day
  say:
    holiday: british celtic

- plain: vacation days
  say:
    days of holiday: british celtic
    days off: gruff terse

- plain: movie
  not_before: theater | theatre
  say:
    film: british celtic

- plain: movies
  not_after: the
  say:
    films: british celtic

- plain: apartment
  not_after: shared
  say:
    flat: british celtic

- plain: store
  after: the | a | our | any | your | this
  not_before: credit
  say:
    shop: british celtic

- plain: elevator
  say:
    lift: british celtic

- plain: trash | garbage
  after: your
  not_before: can | folder
  say:
    rubbish: british celtic

- plain: parking lot
  say:
    car park: british celtic

- plain: package
  after: your | the
  before: is | was | will | has | arrived | should
  say:
    parcel: british celtic

- plain: cell phone
  say:
    mobile: british celtic

- plain: kids | children
  after: the | your
  not_before: menu
  say:
    little ones: british
    weans: celtic +weans
    bairns: celtic +bairn
    wee ones: celtic +wee

- plain: as a kid | as a child
  say:
    as a nipper: british
    as a youngster: celtic british

- plain: a cup of tea
  say:
    a cuppa: british
    a brew: british
    a drop of tea: celtic

- plain: something to eat
  say:
    a bite to eat: british celtic
    a bite: gruff terse
    some sustenance: wry

- plain: a walk
  after: for | take
  say:
    a wander: british celtic
    a stroll: british wry

- plain: a nap
  say:
    a kip: british
    forty winks: british wry
    a wee sleep: celtic +wee
