# Voice in the body of the sentence: gentle, hesitant, mystic, childlike, whimsical, broken

- plain: i have
  in: statement
  before: <past>
  not_after: <wh> | <aux>
  not_before: got | been | had | limited
  say:
    I've... I've: hesitant
    I have, er,: hesitant
    me has: broken

- plain: i have
  in: statement
  before: a | an | <fact> | two | three | some | several | another | plenty | many
  not_after: <aux>
  say:
    me got: broken
    me have: broken
    I do have, um,: hesitant
    I do have: gentle
    I've got: childlike

- plain: we have
  in: statement
  before: a | an | <fact> | two | three | some | several | another | plenty | many
  not_after: <aux>
  say:
    us got: broken
    we has: broken
    we've got, um,: hesitant
    we do have: gentle
    we've got: childlike

- plain: you have
  at: start
  in: statement
  before: a | an | <fact> | one | two | three | some | enough | plenty
  say:
    you got: broken
    you has: broken
    you've got: childlike
    you've got... you've got: hesitant
    you, well, you have: hesitant

- plain: they have
  at: start
  in: statement
  before: a | an | <fact> | some | free | live | outdoor
  say:
    them got: broken
    they has: broken
    they've got: childlike
    they, um, they do have: hesitant
    they do have: gentle

- plain: it has
  in: statement
  before: a | an | <fact> | one | two | three | some | free
  say:
    it got: broken
    it's got: childlike
    it's got, well, it's got: hesitant
    it does have: gentle

- plain: has
  in: statement
  after: <fact> | which | hotel | room | house | apartment | restaurant | place | one
  before: a | an | <fact> | two | three | free
  not_before: been
  say:
    got: broken
    have: broken
    has got: childlike
    does have: gentle

- plain: i am
  in: statement
  before: <ing> | not | a | an | here | happy | glad | sorry | just | so | very | always | sure | ready | fine | good | only | still
  say:
    me: broken
    I is: broken
    I'm... well, I'm: hesitant

- plain: you are
  in: statement
  before: <ing> | not | a | an | all | in | on | at | so | very | right | ready | already | still | <fact> | <past>
  not_after: <wh> | bus | one | train | flight
  say:
    you is: broken
    you be: broken
    you're, um, you're: hesitant

- plain: we are
  in: statement
  not_before: <edge> | not
  not_after: <wh>
  say:
    we is: broken
    us is: broken
    we're, er, we're: hesitant
    we're... we're: hesitant

- plain: they are
  in: statement
  not_before: <edge>
  not_after: <wh>
  say:
    they is: broken
    them is: broken
    they're, um, they're: hesitant
    they're... they're: hesitant

- plain: it is
  at: start
  in: statement
  not_before: <edge> | <past> | raining
  say:
    is: broken
    it be: broken
    it's, well, it's: hesitant

- plain: that is
  at: start
  in: statement
  before: a | an | so | very | not | good | great | nice | right | okay | fine | too | really | true | the | all | hard
  say:
    that: broken
    is: broken
    that's... that's: hesitant
    that's, well, that's: hesitant

- plain: this is
  at: start
  in: statement
  not_before: <edge>
  say:
    this be: broken
    this is, um, this is: hesitant

- plain: it was
  at: start
  in: statement
  not_before: <edge>
  say:
    was: broken
    it was... it was: hesitant
    it, um, it was: hesitant

- plain: that was
  at: start
  in: statement
  not_before: <edge>
  say:
    was: broken
    that was, well, that was: hesitant

- plain: there is a | there is an
  at: start
  in: statement
  not_before: lot | few | little
  say:
    there's a... there's a: hesitant
    there is, um, a: hesitant
    there happens to be a: whimsical
    is a: broken
    there be a: broken

- plain: there are
  at: start
  in: statement
  before: <fact> | two | three | many | several | some
  say:
    is: broken
    there's: childlike broken
    there are, let me see,: hesitant
    there happen to be: whimsical

- plain: there is no | there are no
  at: start
  in: statement
  say:
    is no: broken
    there's, um, there's no: hesitant

- plain: i will
  in: statement
  before: <verb>
  say:
    me will: broken
    me gonna: broken +gonna
    I'll, um, I'll: hesitant
    I'll... I'll: hesitant
    I shall: mystic whimsical
    I'm going to: childlike gentle

- plain: we will
  in: statement
  before: <verb>
  say:
    us will: broken
    we'll, er, we'll: hesitant
    we shall: mystic whimsical
    we're going to: childlike gentle

- plain: you will
  at: start
  in: statement
  before: <verb>
  not_before: need | have | want
  say:
    you'll, um, you'll: hesitant
    you shall: mystic whimsical
    you gonna: broken +gonna

- plain: it will
  at: start
  in: statement
  before: <verb> | cost | rain | last
  say:
    will: broken
    it'll... it'll: hesitant
    it shall: mystic
    it's going to: childlike gentle

- plain: will be
  in: statement
  not_after: <edge> | <subject> | <wh> | and | probably | likely | that | there
  not_before: <edge>
  say:
    shall be: mystic
    gonna be: broken +gonna
    will be... will be: hesitant
    will, er, will be: hesitant

- plain: i can
  in: statement
  before: <verb> | also | only
  not_after: <wh> | as | all | best
  say:
    me can: broken
    I can, um, I can: hesitant

- plain: you can
  at: start
  in: statement
  before: <verb>
  say:
    you can, well, you can: hesitant

- plain: you can
  at: start
  in: statement
  mood: good
  before: call | reach | contact | change | choose | pick | use | bring | take | cancel | come | keep | ask | stay | return
  not_before: <edge> | pick
  say:
    you're very welcome to: gentle
    you are free to: mystic gentle

- plain: i cannot | i am unable to | i am not able to
  in: statement
  before: <verb>
  not_before: wait | believe | imagine | help | stand | say | tell | think | stop | remember | see | hear | find
  say:
    me no can: broken
    me can't: broken
    I can't, um, I can't: hesitant
    I just can't: childlike gentle
    it is not in my power to: mystic
    I simply can't: whimsical gentle

- plain: we cannot | we are unable to
  in: statement
  before: <verb> | match
  not_before: wait | believe | imagine
  say:
    we no can: broken
    we can't, er, we can't: hesitant
    we just can't: childlike gentle
    it is not in our power to: mystic
    we simply can't: whimsical gentle

- plain: you cannot
  in: statement
  before: <verb>
  not_before: miss | go | be
  say:
    you no can: broken
    you can't, um, you can't: hesitant
    you just can't: childlike

- plain: cannot be
  in: statement
  before: <past>
  say:
    no can be: broken
    can't, um, can't be: hesitant
    simply can't be: whimsical gentle

- plain: i could not | i was unable to | i was not able to
  in: statement
  before: <verb>
  not_before: agree | be | care | have | say | believe | stop | help | sleep | stand | wait
  say:
    me no could: broken
    I didn't manage to: gentle
    I just couldn't: childlike
    it was not in my power to: mystic
    I simply couldn't: whimsical

- plain: i do not
  in: statement
  before: <verb>
  say:
    me no: broken
    me not: broken
    I don't, um, I don't: hesitant

- plain: we do not
  in: statement
  before: <verb>
  say:
    we no: broken
    us not: broken
    we don't, er, we don't: hesitant

- plain: you do not
  in: statement
  before: <verb>
  say:
    you no: broken
    you not: broken
    you don't, um, you don't: hesitant

- plain: they do not
  in: statement
  before: <verb> | serve
  say:
    they no: broken
    them not: broken
    they don't, um, they don't: hesitant

- plain: does not
  in: statement
  before: <verb> | serve
  not_after: <edge>
  say:
    not: broken
    don't: broken
    doesn't, er, doesn't: hesitant

- plain: did not
  in: statement
  before: <verb>
  not_after: <edge>
  say:
    didn't... didn't: hesitant

- plain: is not
  in: statement
  not_after: <edge> | <wh>
  not_before: <edge> | it
  say:
    not: broken
    isn't, um, isn't: hesitant

- plain: are not
  in: statement
  not_after: <edge> | <wh>
  not_before: <edge> | you | they
  say:
    not: broken
    is not: broken
    aren't, er, aren't: hesitant

- plain: will not
  in: statement
  before: <verb>
  not_after: <edge> | <wh>
  say:
    won't... won't: hesitant
    shall not: mystic
    shan't: whimsical +shan't +shall

- plain: do not
  at: start
  in: statement
  before: <verb>
  not_before: worry | hesitate | mention | know | forget | be | have | think | see
  say:
    don't, um, please don't: hesitant
    please don't: gentle childlike

- plain: has been
  in: statement
  before: <past>
  not_after: <edge> | <wh>
  not_before: closed | married | used | known | limited | interested | tired | worried | located | had | got | gone
  say:
    is: broken
    got: childlike broken
    has been... has been: hesitant
    has been, um,: hesitant

- plain: have been
  in: statement
  before: <past>
  not_after: <edge> | <wh> | <aux> | <negation> | i | to | <adverb>
  not_before: closed | married | used | known | limited | interested | tired | worried | located | had | got | gone
  say:
    is: broken
    got: childlike broken
    have been, er, been: hesitant

- plain: was
  in: statement
  before: cancelled | canceled | sent | paid | booked | delivered | added | changed | moved | charged | shipped | declined | towed | approved | deleted | removed | blocked | returned
  say:
    got: childlike broken
    was, um, was: hesitant

- plain: is a | is an
  in: statement
  not_after: <edge> | <wh> | there | <conjunction>
  not_before: lot | few | little | bit | <fact>
  say:
    is: broken
    be: broken
    is, well, a: hesitant

- plain: is the
  in: statement
  not_after: <edge> | <wh> | <conjunction>
  not_before: <edge> | <fact>
  say:
    is: broken
    is, er, the: hesitant

- plain: are
  in: statement
  not_after: <edge> | <wh> | <subject> | there | <conjunction>
  not_before: <edge> | <subject> | not
  say:
    is: broken
    be: broken
    are, well,: hesitant

- plain: were
  in: statement
  not_after: <edge> | <wh>
  not_before: <edge> | <subject>
  say:
    was: broken
    were, um, were: hesitant

- plain: at the
  not_before: <edge> | very | same | latest | most | least | moment
  say:
    at: broken
    at the, um, the: hesitant

- plain: in the
  not_before: <edge> | way | end | meantime
  not_after: fill | put | hand | turn | plug
  say:
    in: broken

- plain: on the
  not_before: <edge> | other | house | <fact>
  say:
    on: broken
    on the, er, the: hesitant

- plain: to the
  not_before: <edge> | <fact>
  say:
    to: broken
    to the, um, the: hesitant

- plain: for the
  not_before: <edge> | <fact>
  say:
    for: broken

- plain: from the
  not_before: <edge> | <fact>
  say:
    from: broken
    from the, er, the: hesitant

- plain: with the
  not_before: <edge>
  say:
    with: broken
    with the, um, the: hesitant

- plain: of the
  not_before: <edge>
  say:
    of: broken

- plain: with a | with an
  not_before: few | little | <fact> | <edge>
  say:
    with: broken
    with, um, with a: hesitant

- plain: for a | for an
  not_before: few | little | <fact> | while | bit
  say:
    for: broken
    for a... for a: hesitant

- plain: to your
  not_before: <edge>
  say:
    to your, um, your: hesitant

- plain: from your
  not_before: <edge>
  say:
    from your, er, your: hesitant

- plain: in your
  before: account | checking | savings | inbox | heart | mind | area | home | budget | calendar | wallet
  not_after: fill | put | hand | turn | plug | type
  say:
    within your: mystic
    inside your: childlike broken

- plain: the <np> is
  at: start
  in: statement
  not_before: <edge> | that | to
  say:
    <np> is: broken
    <np> be: broken
    the, um, the <np> is: hesitant

- plain: the <np> are
  at: start
  in: statement
  not_before: <edge>
  say:
    <np> is: broken

- plain: the <np> was
  at: start
  in: statement
  not_before: <edge>
  say:
    <np> was: broken

- plain: the <np> has
  at: start
  in: statement
  not_before: <edge>
  say:
    <np> have: broken
    the, um, the <np> has: hesitant

- plain: the <np> will
  at: start
  in: statement
  before: <verb>
  say:
    <np> will: broken
    the <np> shall: mystic

- plain: your <np> is
  at: start
  in: statement
  not_before: <edge>
  say:
    your <np> be: broken

- plain: your <np> will
  at: start
  in: statement
  before: <verb>
  say:
    your <np> shall: mystic
    your, um, your <np> will: hesitant

# Questions

- plain: do you want to | would you like to
  at: start
  in: question
  before: <verb>
  say:
    you want: broken
    you wanna: broken childlike +wanna
    want to: childlike
    do you feel drawn to: mystic
    would it suit you to: gentle whimsical
    do you feel you'd like to: gentle
    did you, um, did you want to: hesitant
    would you... would you maybe like to: hesitant
    have you a fancy to: whimsical
    would you care to: whimsical

- plain: do you want | would you like
  at: start
  in: question
  before: a | an | the | some | another | any | more | this | that | something | anything
  say:
    you want: broken
    you wants: broken
    did you, um, did you want: hesitant
    would you... would you like: hesitant
    do you feel you'd like: gentle
    do you wish for: mystic
    do you fancy: whimsical
    have you a fancy for: whimsical
    want: childlike

- plain: do you want me to | would you like me to
  at: start
  in: question
  say:
    want me to: childlike
    should I, um, should I: hesitant
    did you want me to, er,: hesitant
    is it your wish that I: mystic
    would you have me: mystic
    shall I go and: whimsical
    you want me to: broken

- plain: shall i | should i
  at: start
  in: question
  before: <verb>
  not_before: be | have | go | know | worry | expect | feel
  say:
    me should: broken
    should I... should I: hesitant
    did you, um, want me to: hesitant
    would you like me to go ahead and: gentle
    is it your wish that I: mystic
    shall I go and: whimsical childlike
    you want me to: broken

- plain: do you want | would you like
  in: question
  not_after: <edge> | <conjunction> | how | when | where | why | time
  at: end
  say:
    you want: broken
    does your heart desire: mystic
    do you feel you'd like: gentle
    did you, um, want: hesitant
    do you fancy: whimsical

- plain: do you want to | would you like to
  in: question
  not_after: <edge> | <conjunction>
  before: <verb>
  say:
    you want: broken
    do you wish to: mystic
    do you feel you'd like to: gentle
    were you hoping to: gentle hesitant
    did you, um, did you want to: hesitant
    have you a fancy to: whimsical

- plain: do you need
  in: question
  not_before: to | me | it | them | <det>
  say:
    you need: broken
    you needs: broken
    do you, um, do you need: hesitant
    have you need of: mystic
    are you in need of: mystic gentle

- plain: do you have
  in: question
  before: a | an | any | the | your | another | some
  say:
    you got: broken
    you has: broken
    have you got: childlike
    do you happen to have: gentle hesitant whimsical
    do you, er, do you have: hesitant

- plain: do you
  in: question
  before: <verb>
  not_before: want | need | have | do | mind
  say:
    you: broken
    do you... do you: hesitant
    do you, um,: hesitant

- plain: did you
  at: start
  in: question
  before: <verb>
  not_before: know | mean | say | want | need
  say:
    did you, um, did you: hesitant

- plain: did you
  at: start
  in: question
  before: see | get | receive | try | restart | check | notice | hear | find | bring | save | keep | change | use
  say:
    did you happen to: gentle hesitant whimsical

- plain: are you
  in: question
  not_before: <edge>
  not_after: how | who | what | where
  say:
    you: broken
    is you: broken
    are you, um, are you: hesitant

- plain: have you
  in: question
  before: <past> | ever
  not_before: got | had
  say:
    has you: broken
    have you, er, have you: hesitant

- plain: will you
  in: question
  before: <verb>
  say:
    will you, um, will you: hesitant

- plain: can you | could you
  at: start
  in: question
  before: tell | give | confirm | repeat | send | provide | share | spell | describe | check | try | explain | say | specify | show
  not_before: <edge>
  say:
    could you, um, could you maybe: hesitant
    do you think you could: gentle childlike hesitant
    would you be a dear and: whimsical +dear +dearie +darling
    can you pretty please: childlike whimsical

- plain: can i
  at: start
  in: question
  before: <verb>
  say:
    me can: broken
    could I, um, could I: hesitant
    might I: mystic whimsical gentle

- plain: is it
  at: start
  in: question
  not_before: <edge>
  say:
    is: broken
    is it, um, is it: hesitant

- plain: is that
  at: start
  in: question
  not_before: <edge>
  say:
    that: broken
    is that, er, is that: hesitant

- plain: is there
  at: start
  in: question
  before: a | an | any | anything | something | more | another
  say:
    is there, um, is there: hesitant
    might there be: gentle mystic hesitant
    does there happen to be: whimsical

- plain: does that
  at: start
  in: question
  before: <verb> | suit
  say:
    that: broken
    does that... does that: hesitant

- plain: does it
  at: start
  in: question
  before: <verb> | hurt
  say:
    it: broken
    does it, um, does it: hesitant

- plain: what is your
  at: start
  in: question
  say:
    what your: broken
    what be your: broken
    what's, um, what's your: hesitant
    what would be your: gentle hesitant

- plain: what is the
  at: start
  in: question
  not_before: matter | <fact>
  say:
    what is: broken
    what's the, er, the: hesitant

- plain: what is your <np>
  at: sentence
  in: question
  say:
    your <np> is what: broken
    could I, um, could I ask your <np>: hesitant
    will you tell me your <np>: childlike gentle
    what may your <np> be: mystic whimsical

- plain: where is <np>
  at: sentence
  in: question
  say:
    <np> is where: broken
    where might <np> be: mystic gentle whimsical

- plain: where
  at: start
  in: question
  before: do | did | are | is | would | will | should | shall
  say:
    whereabouts: gentle whimsical
    where, um, where: hesitant

- plain: when
  at: start
  in: question
  before: do | did | are | is | would | will | should | was
  say:
    when, er, when: hesitant
    wh-when: hesitant

- plain: what time
  in: question
  before: do | did | are | is | would | will | should | does
  say:
    what hour: mystic
    what, um, what time: hesitant

- plain: how many
  at: start
  in: question
  say:
    how, um, how many: hesitant
    how many... how many: hesitant
    just how many: whimsical

- plain: how much
  at: start
  in: question
  say:
    how, er, how much: hesitant
    just how much: whimsical

- plain: which
  at: start
  in: question
  not_before: <edge> | of
  not_after: ","
  say:
    which, um, which: hesitant
    wh-which: hesitant

- plain: what kind of | what type of | what sort of
  in: question
  say:
    what kind: broken
    what manner of: mystic whimsical
    what sort of, um,: hesitant

- plain: are you looking for
  in: question
  say:
    do you seek: mystic
    are you seeking: mystic
    you look for: broken
    are you hoping to find: gentle
    are you hunting for: whimsical childlike
    are you, um, looking for: hesitant

- plain: do you prefer | would you prefer
  in: question
  not_before: to | that | i | me | <subject> | not | <ing> | it | <edge> | a | an
  say:
    you like more: broken
    are you more drawn to: mystic
    would you be happier with: gentle
    would you, um, prefer: hesitant

- plain: what do you think of | what do you think about | how do you feel about
  at: start
  in: question
  say:
    what you think of: broken
    what does your heart say of: mystic
    how are you feeling about: gentle
    what do you, um, think of: hesitant
    what say you to: whimsical

- plain: how about <np> | what about <np>
  at: sentence
  in: question
  say:
    maybe <np>: broken hesitant
    how would you feel about <np>: gentle
    what say you to <np>: whimsical
    how 'bout <np>: childlike

- plain: is that correct | is this correct | is that right | is this right
  at: clause
  in: question
  say:
    is right: broken
    me got it right: broken
    did I get it right: childlike
    have I understood you right: gentle
    is that... is that right: hesitant
    is it so: mystic

- plain: what happened
  at: sentence
  in: question
  say:
    what happen: broken
    whatever happened: whimsical gentle
    what came to pass: mystic
    what, um, what happened: hesitant

- plain: why
  at: start
  in: question
  before: do | did | is | are | would
  say:
    why, um, why: hesitant

- plain: or
  in: question
  before: a | an | the | <fact> | for | by | from
  not_after: <edge>
  say:
    or maybe: childlike broken hesitant
    or, um, or: hesitant
    or perhaps: gentle mystic

# Instructions

- plain: please confirm
  at: start
  in: statement
  before: <det> | <fact>
  not_before: that
  say:
    pretty please confirm: childlike whimsical
    you confirm please: broken
    please, um, just confirm: hesitant

- plain: please confirm that
  at: start
  in: statement
  before: <subject> | <det>
  say:
    please, um, just confirm that: hesitant

- plain: please
  at: start
  in: statement
  before: <verb>
  not_before: do | note
  say:
    pretty please: childlike whimsical
    please do: gentle
    please, um, please: hesitant
    I ask you to: mystic
    do be so good as to: whimsical

- plain: put
  at: start
  in: statement
  before: the | your | it | them | a | some
  not_after: ","
  say:
    pop: whimsical gentle
    you put: broken
    just, um, put: hesitant
    just put: gentle
    go and put: childlike

- plain: take
  at: start
  in: statement
  before: the | your | it | them | a | some
  say:
    you take: broken
    do take: gentle whimsical

- plain: take a
  at: start
  in: statement
  before: break | breath | moment | rest | nap | walk | deep | short
  say:
    let yourself take a: gentle mystic
    allow yourself a: gentle mystic

- plain: press
  at: start
  in: statement
  before: the | both | it | <fact>
  say:
    you push: broken
    push: childlike
    just, um, press: hesitant
    boop: whimsical +boop

- plain: tap
  at: start
  in: statement
  before: the | your | <fact>
  say:
    you tap: broken
    gently tap: gentle
    just, er, tap: hesitant

- plain: click
  at: start
  in: statement
  not_before: <edge>
  say:
    you click: broken
    just click: gentle
    just, um, click: hesitant
    clickety-click: whimsical

- plain: enter
  at: start
  in: statement
  before: your
  say:
    you put in: broken
    pop in: whimsical gentle
    put in: childlike
    just, um, put in: hesitant

- plain: check
  at: start
  in: statement
  before: the | your
  say:
    you check: broken
    have a little look at: gentle
    take a peek at: whimsical childlike
    just, er, just check: hesitant

- plain: bring
  at: start
  in: statement
  before: a | an | your | the | some | two | <fact>
  say:
    you bring: broken
    do bring: gentle whimsical
    just, um, bring: hesitant

- plain: keep
  at: start
  in: statement
  before: <det> | it | them | <ing>
  say:
    you keep: broken
    just keep: gentle
    just, um, keep: hesitant
    do keep: whimsical gentle

- plain: try
  at: start
  in: statement
  before: <det> | <ing> | to | <fact> | again
  say:
    do try: whimsical gentle

- plain: go
  at: start
  in: statement
  before: to | back | down | up | through | into | outside
  not_before: to | back | through
  say:
    you go: broken
    make your way: gentle mystic
    toddle: whimsical
    trot: whimsical
    just, er, go: hesitant

- plain: use
  at: start
  in: statement
  before: <det>
  say:
    just use: gentle
    just, um, use: hesitant
    make use of: mystic

- plain: call
  at: start
  in: statement
  before: <fact> | us | them | the | your
  say:
    you call: broken
    just, um, call: hesitant
    do call: gentle whimsical

- plain: open
  at: start
  in: statement
  before: the | your | it
  say:
    you open: broken
    just, er, open: hesitant
    just open up: gentle

- plain: turn
  at: start
  in: statement
  before: the | it | your | left | right
  say:
    you turn: broken
    just, um, turn: hesitant
    just turn: gentle

- plain: wait
  at: start
  in: statement
  before: for | until | <fact> | a | here
  say:
    you wait: broken
    just wait: gentle

- plain: add
  at: start
  in: statement
  before: a | the | some | your
  say:
    you add: broken
    just, um, add: hesitant
    just add: gentle

- plain: make sure
  at: start
  in: statement
  before: you | your | the | it
  say:
    you make sure: broken
    make extra sure: childlike
    see to it that: mystic
    just, um, make sure: hesitant

- plain: remember to | do not forget to | be sure to
  at: start
  in: statement
  say:
    no forget: broken
    do remember to: gentle
    you mustn't forget to: childlike whimsical
    just, um, remember to: hesitant

- plain: let me know
  in: statement
  before: if | when | what | which | how
  not_after: you | <aux> | to | just
  say:
    you tell me: broken
    just let me know: gentle
    just, um, let me know: hesitant
    send me word: mystic
    just tell me: childlike

- plain: let me
  at: start
  in: statement
  before: check | look | see | find | try | get | help
  not_before: see | get
  say:
    let me just, um,: hesitant
    let me just: gentle
    lemme: childlike
    let me go and: whimsical childlike

- plain: you need to | you have to
  in: statement
  before: <verb>
  not_after: <wh> | <aux> | <negation> | all | everything | anything | time | that | thing | if | unless | information | money
  say:
    you must: mystic broken
    you got to: broken childlike
    you've got to: childlike
    you do need to: gentle
    you, um, you do have to: hesitant

- plain: you will need to | you will have to
  in: statement
  before: <verb>
  say:
    you must: broken mystic
    you're going to have to: childlike
    you'll just need to: gentle
    you'll, um, you'll have to: hesitant
    you shall have to: whimsical mystic

- plain: you should
  at: start
  in: statement
  before: try | eat | take | call | go | ask | drink | rest | talk | check | bring | keep | avoid | use | visit | wear
  say:
    it would be good to: gentle
    you would do well to: mystic
    you, um, you ought to: hesitant
    you ought to: whimsical gentle childlike

- plain: then
  at: start
  in: statement
  before: <verb>
  say:
    and then: childlike
    and after that: childlike gentle
    then you: broken
    and then, um,: hesitant

# What the speaker did and thinks

- plain: i found | i have found
  in: statement
  before: <fact> | a | an | some | several | two | three | one | another
  say:
    me find: broken
    me found: broken
    I finded: broken childlike +finded +thinked +putted
    I went and found: childlike
    I've managed to find: gentle hesitant
    I found, um, I found: hesitant
    I've rummaged up: whimsical
    I've sniffed out: whimsical

- plain: i think
  at: start
  in: statement
  before: <subject> | <det> | it's | that's | you're | you'll | you've
  say:
    me think: broken
    I thinks: broken
    I do think: gentle whimsical
    I sense: mystic
    I think... I think: hesitant
    I sort of think: hesitant childlike
    I have a notion: whimsical

- plain: i hope
  at: start
  in: statement
  not_before: <edge>
  say:
    me hope: broken
    I hopes: broken
    I do hope: gentle
    it is my heart's hope: mystic
    I, um, I do hope: hesitant
    I hope and hope: whimsical childlike

- plain: i hope you
  at: start
  in: statement
  before: enjoy | find | sleep
  not_before: <edge>
  say:
    may you: mystic gentle

- plain: i like
  in: statement
  before: <det> | it | <ing> | them
  not_after: <aux>
  say:
    me like: broken
    I likes: broken
    I do like: gentle whimsical
    I, um, I rather like: hesitant
    I'm ever so fond of: whimsical gentle

- plain: i love
  in: statement
  not_before: <edge> | you
  not_after: <aux>
  say:
    me love: broken
    I loves: broken
    I do so love: gentle whimsical

- plain: i know
  in: statement
  not_after: <aux>
  say:
    me know: broken
    I knows: broken
    I, um, I know: hesitant

- plain: i do not know
  in: statement
  at: end
  say:
    me no know: broken
    I dunno: childlike
    I don't... I don't really know: hesitant

- plain: i do not know
  in: statement
  before: <wh> | if | whether
  not_before: who | who's | what | how | if
  say:
    it is hidden from me: mystic
    it is veiled from me: mystic
    it's a puzzle to me: whimsical

- plain: i am not sure
  in: statement
  say:
    me not sure: broken
    I'm not really sure: childlike
    I'm not, um, not really sure: hesitant
    I'm not quite sure: gentle whimsical
    it is not clear to me: mystic

- plain: i understand
  at: start
  in: statement
  say:
    me understand: broken
    I do understand: gentle
    I quite understand: whimsical gentle

- plain: i need
  in: statement
  before: <det> | to | <fact>
  not_after: <aux>
  say:
    me need: broken
    I needs: broken

- plain: i want
  in: statement
  not_after: <aux>
  say:
    me want: broken
    I wants: broken
    I, um, I want: hesitant

- plain: i see
  in: statement
  before: a | an | the | your | <fact> | two | no
  not_after: <aux>
  not_before: no
  say:
    I sees: broken
    I behold: mystic
    I can, um, I can see: hesitant
    I can spy: whimsical childlike

- plain: i sent | i have sent
  in: statement
  before: <det> | you | it | <fact>
  not_before: you | it | <edge>
  say:
    me sent: broken
    I've gone ahead and sent: gentle
    I have sent forth: mystic
    I, um, I sent: hesitant

- plain: i booked | i have booked
  in: statement
  say:
    me booked: broken
    I've gone ahead and booked: gentle
    I, um, I booked: hesitant

- plain: i added | i have added
  in: statement
  say:
    me added: broken
    I've gone ahead and added: gentle
    I, er, I added: hesitant

- plain: i checked
  in: statement
  at: end
  say:
    me looked: broken
    I went and looked: childlike
    I had a little look: gentle
    I had a peek: whimsical
    I, um, I did check: hesitant

- plain: i
  at: start
  in: statement
  before: paid | made | set | got | put | moved | changed | saved | ordered | submitted | watched | went | tried | called | read | saw | heard | never | always | also | just | only | still | really | thought | said | mean | feel | enjoy | prefer | wish | cancelled | canceled | updated | removed | looked
  say:
    me: broken
    I, um, I: hesitant

- plain: we
  at: start
  in: statement
  before: <past> | can | only | also | offer | accept | open | close | need | take | never | still
  say:
    us: broken
    we, er, we: hesitant

- plain: you
  at: start
  in: statement
  before: <past> | need | want | owe | get | leave | only | also | still | might | may | must | could | already
  say:
    you, um, you: hesitant

- plain: i recommend | i suggest | i would recommend | i would suggest
  in: statement
  at: start
  before: <fact> | the | a | an
  say:
    I'd gently suggest: gentle
    I would guide you toward: mystic
    I'd nudge you toward: whimsical
    me suggest: broken

- plain: i am sorry | i apologize
  in: statement
  not_before: to | that | you | <subject> | if | for | about
  say:
    me sorry: broken
    me big sorry: broken
    I'm so very sorry: gentle
    I'm... I'm so sorry: hesitant
    I'm ever so sorry: whimsical gentle

- plain: i am glad | i am happy
  in: statement
  before: <subject> | to | it's | that | you're | the | your
  say:
    me happy: broken
    I'm so very glad: gentle
    my heart is glad: mystic
    I'm tickled pink: whimsical
    I'm, um, I'm really glad: hesitant

- plain: that sounds
  at: start
  in: statement
  not_before: <edge>
  say:
    that does sound: gentle
    that sounds... that sounds: hesitant

- plain: it seems | it looks like | it appears
  at: start
  in: statement
  before: <subject> | the | your | someone | there | you're | it's | there's
  say:
    look like: broken
    it kind of looks like: childlike hesitant
    it does seem: gentle
    it, um, it seems: hesitant
    it rather looks as if: whimsical

# Verbs

- plain: is at <fact>
  in: statement
  after: theater | restaurant | hotel | store | branch | shop | station | salon | house
  say:
    lies at <fact>: mystic
    lives at <fact>: whimsical childlike
    is to be found at <fact>: mystic whimsical
    is over at <fact>: gentle childlike
    at <fact>: broken

- plain: is located
  before: at | in | near
  in: statement
  not_after: <edge> | event | concert | game | dentist | doctor | he | she | <fact>
  say:
    lies: mystic
    lives: whimsical childlike
    is: broken childlike
    is, um, is: hesitant

- plain: is at
  in: statement
  before: <fact>
  not_after: <edge> | <wh>
  say:
    at: broken
    is, let me see, at: hesitant

- plain: is
  in: statement
  before: <fact>
  not_after: <edge> | <wh> | there
  say:
    be: broken
    is, let me see,: hesitant

- plain: costs
  in: statement
  before: <fact> | about | only | around | just
  not_after: the | your | of | total | shipping
  say:
    costs, um, costs: hesitant

- plain: leaves
  before: at | from
  in: statement
  not_after: the | of | tea | her | its
  say:
    go: broken
    goes: childlike
    sets forth: mystic
    toddles off: whimsical
    sets off: gentle whimsical
    leaves, er, leaves: hesitant

- plain: departs
  before: at | from
  say:
    go: broken
    goes: childlike
    sets forth: mystic
    trundles off: whimsical
    sets off: gentle

- plain: leaving
  before: at | from
  not_after: be | you | of | are
  say:
    setting forth: mystic
    toddling off: whimsical
    setting off: gentle
    going: childlike broken

- plain: arrives
  before: at | by
  say:
    get in: broken
    gets in: childlike gentle
    comes in: mystic gentle
    arrives, um, arrives: hesitant
    rolls in: whimsical

- plain: arrive
  after: will | should | to | may | might
  not_before: at
  say:
    turn up: whimsical
    show up: childlike

- plain: starts | begins
  before: at | in
  not_after: the | of
  say:
    start: broken
    gets going: childlike gentle whimsical
    starts, er, starts: hesitant

- plain: ends
  before: at
  not_after: the | both | of | loose | split
  say:
    end: broken
    draws to its close: mystic
    comes to a close: gentle mystic
    winds up: whimsical

- plain: opens
  before: at
  say:
    open: broken
    opens its doors: mystic gentle whimsical
    opens up: childlike

- plain: closes
  before: at
  say:
    close: broken
    shuts: childlike whimsical

- plain: takes
  before: about | <fact> | around | only
  say:
    take: broken
    takes, um, takes: hesitant

- plain: happens
  after: it | that | this | eclipse
  not_before: to | at | on
  say:
    happen: broken
    comes to pass: mystic
    comes about: whimsical gentle

- plain: means
  after: it | that | this | which
  say:
    mean: broken

- plain: works
  after: it | that | this | still
  say:
    work: broken

- plain: needs
  after: it | that | this | everyone | he | she | <fact>
  say:
    need: broken
    does need: gentle
    needs, um, needs: hesitant

- plain: looks
  after: it | that | this | everything
  say:
    look: broken

- plain: makes
  after: it | that | this | everyone | which
  say:
    make: broken

- plain: comes
  after: it | that | this | which | <fact>
  say:
    come: broken

- plain: goes
  after: it | that | this | which | day | <fact>
  say:
    go: broken

- plain: helps
  not_after: <det> | <adverb>
  in: statement
  say:
    help: broken
    does help: gentle

- plain: includes
  in: statement
  say:
    come with: broken
    comes with: childlike gentle
    includes, er,: hesitant

- plain: contains
  in: statement
  say:
    got: broken
    has got: childlike
    holds within it: mystic
    holds: gentle mystic

- plain: look for | search for
  after: to | i | will | can | i'll | me | please | you
  not_before: <edge>
  say:
    seek: mystic
    seek out: mystic gentle
    hunt for: childlike whimsical
    rummage about for: whimsical
    go looking for: childlike gentle

- plain: looking for | searching for
  after: am | i'm | you're | are | we're | keep | still
  say:
    seeking: mystic
    hunting for: childlike whimsical
    rummaging for: whimsical
    hoping to find: gentle

- plain: look at
  after: to | will | can | i'll | me | let's | please
  say:
    peek at: childlike whimsical
    have a little look at: gentle
    have a peep at: whimsical

- plain: check
  after: me | i'll | will | can
  at: end
  say:
    go look: childlike broken
    have a little look: gentle
    have a peek: whimsical childlike
    just, um, check: hesitant

- plain: receive
  after: will | you'll | should | to | you | not | didn't
  say:
    get: childlike broken

- plain: purchase
  after: to | can | i | you | will | not
  before: <det> | tickets | <fact> | them | it
  say:
    buy: childlike broken

- plain: choose | select
  after: to | can | please | you | <edge>
  before: <det> | one
  say:
    pick: childlike broken
    pick out: gentle whimsical childlike
    settle upon: mystic

- plain: travel
  after: to | you | will | can
  not_before: insurance | plans | agent | dates | a | the | expenses | costs
  say:
    journey: mystic

- plain: traveling | travelling
  after: you | are | be | you're
  say:
    journeying: mystic
    making the journey: gentle mystic

- plain: walk
  after: to | can | you | i | could
  before: to | there | home | back
  say:
    stroll: gentle

- plain: sleep
  after: to | you | they | cats | can
  not_before: on | with | in | <fact>
  say:
    snooze: whimsical childlike
    slumber: mystic

- plain: some sleep
  after: get
  say:
    a little sleep: gentle
    some shut-eye: whimsical
    sleep: broken

- plain: a nap
  say:
    a little nap: gentle childlike
    a snooze: whimsical
    forty winks: whimsical
    small sleep: broken

- plain: relax
  after: to | and | just | can | should
  at: end
  say:
    unwind: gentle

- plain: worry
  after: to | don't | not
  not_before: you | me
  say:
    fret: gentle whimsical

- plain: do not worry
  at: clause
  say:
    no worry: broken
    don't you worry: gentle childlike
    let your mind be at peace: mystic gentle
    please don't, um, don't worry: hesitant

- plain: help you
  after: to | can | i | will | i'll
  not_before: <verb>
  say:
    um, help you: hesitant
    be of help to you: gentle mystic
    help you out: childlike

- plain: assist
  after: to | can | i | will
  say:
    help: childlike broken gentle

- plain: remaining
  at: end
  say:
    left: childlike broken
    still left: gentle
    yet remaining: mystic

- plain: is expected | is forecast
  in: statement
  before: in | for | today | tomorrow | tonight | <edge>
  after: snow | rain | sun | sunshine | wind | fog | storm | weather | frost
  say:
    is supposed to come: childlike
    is, um, is expected: hesitant

- plain: has broken down | broke down
  not_before: <det> | into
  say:
    has gone kaput: whimsical
    has, um, broken down: hesitant

- plain: is broken
  in: statement
  at: end
  say:
    is all broken: childlike
    is kaput: whimsical
    is, well, it's broken: hesitant

- plain: is not working | does not work
  in: statement
  at: end
  say:
    no work: broken
    won't work: childlike
    is on the blink: whimsical
    isn't, um, isn't working: hesitant

- plain: sold out
  after: is | are | it's | they're | we're | completely
  say:
    all snapped up: whimsical
    um, sold out: hesitant

# Judgements and amounts

- plain: very
  in: statement
  not_after: <negation> | the | this | that | your | my | so | very | a
  not_before: much | own | first | last | same | best | well | few | little | least | end | next
  say:
    ever so: whimsical gentle childlike
    so very: gentle mystic
    very very: broken childlike
    frightfully: whimsical
    terribly: hesitant whimsical
    very, very: gentle mystic

- plain: a very
  in: statement
  not_after: <negation>
  say:
    very very: broken
    a very, very: gentle
    a most: mystic whimsical
    a, um, a very: hesitant

- plain: very well
  in: statement
  not_after: <edge> | <negation> | may | could | might
  after: go | goes | works | hear | see | doing | going | did | went
  say:
    ever so well: whimsical gentle
    wondrously well: mystic

- plain: really
  in: statement
  before: good | nice | great | fun | hard | big | cool | bad | cold | hot | tasty | helpful | easy | sweet
  not_after: <negation> | a | the
  say:
    ever so: whimsical gentle
    truly: mystic gentle
    really, um, really: hesitant

- plain: so
  in: statement
  before: good | nice | great | hard | big | cool | sweet | kind | happy | beautiful | huge | cute | tired
  at: any
  after: is | are | that's | it's | they're | you're | sounds | was | be
  say:
    ever so: whimsical gentle
    so very: gentle mystic

- plain: too
  before: far | big | small | late | early | hot | cold | high | long | heavy | expensive | short | low
  not_after: <negation> | never | much | way | far | bit | little
  say:
    just too: childlike gentle
    too, um, too: hesitant

- plain: a great
  in: statement
  not_before: deal | many | number | big | <fact>
  not_after: <negation>
  say:
    a lovely: gentle
    a wondrous: mystic
    a splendiferous: whimsical
    a, um, a really good: hesitant
    a very good: broken childlike

- plain: a good
  in: statement
  before: idea | choice | day | place | time | one | way | start | plan | option | thing | book | question | restaurant | hotel
  not_after: <negation>
  not_before: question | thing | way
  say:
    good: broken
    a lovely: gentle
    a jolly good: whimsical
    a, well, a good: hesitant

- plain: a nice
  in: statement
  not_after: <negation>
  say:
    nice: broken
    a lovely: gentle whimsical
    a really nice: childlike
    a, um, a nice: hesitant

- plain: great
  after: is | are | that's | it's | sounds | looks | was | feel
  at: end
  in: statement
  say:
    much good: broken
    just lovely: gentle
    wondrous: mystic
    splendiferous: whimsical
    tip-top: whimsical
    really, um, really good: hesitant

- plain: wonderful | fantastic | amazing | excellent
  not_after: <edge> | <negation> | very | so | most | really | absolutely | pretty | truly | how
  say:
    wondrous: mystic
    splendiferous: whimsical
    marvellous: whimsical
    super-duper: childlike whimsical
    very good: broken

- plain: beautiful
  not_after: <edge> | most | more | very | so | really
  say:
    pretty: broken childlike
    lovely: gentle

- plain: delicious | tasty
  not_after: most | more
  say:
    yummy: childlike broken
    scrumptious: whimsical
    scrummy: whimsical
    lovely: gentle

- plain: big | large
  after: a | the
  not_before: <edge> | or | number | amount | size | part | deal | pizza | coffee | one | fan | latte | mocha | cup | drink | americano | cappuccino | room | car
  say:
    um, big: hesitant

- plain: huge | enormous
  say:
    ginormous: childlike whimsical
    vast: mystic
    whopping: whimsical +whopping

- plain: small
  after: a
  not_before: <edge> | or | fee | charge | size | pizza | coffee | business | latte | mocha | cup | drink | americano | cappuccino | number | amount
  say:
    little: childlike gentle

- plain: tiny
  say:
    teeny-tiny: childlike whimsical
    itty-bitty: childlike whimsical

- plain: a little | a bit
  not_after: quite | <negation>
  before: late | more | longer | cold | warm | tired | hard | better | different | too | early | slow | higher | lower | less
  say:
    a smidge: whimsical
    little bit: broken
    just a little: gentle
    a little, um, a little: hesitant
    a shade: mystic

- plain: a lot of | lots of
  not_after: quite | <negation> | whole
  not_before: fun | work | money | trouble
  say:
    lots and lots of: childlike
    oodles of: whimsical
    heaps and heaps of: whimsical childlike
    an abundance of: mystic

- plain: plenty of
  say:
    lots and lots of: childlike
    oodles of: whimsical
    plenty: broken
    an abundance of: mystic

- plain: many
  not_after: how | too | so | as | <negation> | the | that | very | this | <det> | good | great
  not_before: of | <edge> | more | thanks | happy
  in: statement
  say:
    lots and lots of: childlike
    ever so many: whimsical gentle
    many, many: mystic gentle

- plain: several
  not_before: of | <edge> | hundred | thousand
  say:
    a handful of: gentle whimsical
    some: broken
    a, um, a few: hesitant

- plain: all the
  in: statement
  not_before: same | best | way | time | more
  not_after: <negation>
  say:
    all: broken
    all of the: childlike
    all, um, all the: hesitant

- plain: everything
  in: statement
  not_after: <negation> | my | <det> | almost | nearly
  not_before: else | is | looks | was | has | seems | will
  say:
    every single thing: childlike

- plain: everyone | everybody
  in: statement
  not_after: <negation>
  not_before: else
  say:
    every single person: childlike
    absolutely everybody: whimsical

- plain: nobody | no one
  in: statement
  not_before: else | <edge>
  say:
    not a soul: mystic whimsical
    nobody at all: childlike gentle
    nobody, um, nobody: hesitant

- plain: nothing
  in: statement
  not_before: else | but | more | at | like | <past> | wrong | new
  before: <edge> | to | is | in | on
  say:
    nothing at all: gentle childlike mystic
    not one single thing: childlike whimsical
    nothing, um, nothing: hesitant

- plain: every
  before: day | morning | night | week | month | time | year | evening
  not_after: <negation> | almost | nearly
  say:
    every single: childlike
    each and every: gentle whimsical

- plain: always
  in: statement
  not_after: <negation> | as | can | could | almost | nearly
  say:
    always, um, always: hesitant

- plain: never
  in: statement
  not_before: mind | ever
  not_after: almost
  say:
    never ever: childlike whimsical

- plain: often
  in: statement
  not_after: how | <negation> | very | so | more | most | too | as | less | quite
  say:
    many time: broken

- plain: usually
  in: statement
  not_after: <negation> | <edge>
  say:
    most times: broken childlike
    more often than not: gentle whimsical
    most often: mystic
    usually, um,: hesitant

- plain: sometimes
  in: statement
  say:
    now and then: gentle whimsical
    at times: mystic
    every now and again: whimsical gentle

- plain: probably
  in: statement
  not_after: <edge> | most
  say:
    prolly: childlike +prolly
    most likely: gentle mystic
    probably, um, probably: hesitant

- plain: maybe | perhaps
  in: statement
  not_before: <edge>
  say:
    perchance: mystic
    p'raps: whimsical childlike

- plain: about | approximately | around
  before: <fact>
  after: is | takes | take | it's | costs | in | at | of | be
  in: statement
  say:
    about, um, about: hesitant
    somewhere near: mystic gentle
    round about: whimsical

- plain: only
  in: statement
  before: <fact> | one | two | a
  not_after: <negation> | the | your | if
  after: is | are | has | have | costs | takes | it's | there's
  say:
    only, um, only: hesitant

- plain: easy
  after: is | it's | are | that's | be
  at: end
  say:
    easy-peasy: childlike whimsical
    no hard: broken
    nice and easy: gentle
    easy as pie: whimsical

- plain: difficult
  not_after: more | most
  say:
    tricky: whimsical childlike gentle
    hard: broken childlike
    tricksy: whimsical +tricksy

- plain: expensive
  not_after: more | most | less | least
  not_before: price | side | range
  say:
    costly: mystic
    spendy: whimsical
    um, expensive: hesitant

- plain: cheaper
  after: is | are | much | it's | be
  before: <edge> | than
  say:
    more cheap: broken
    gentler on the purse: gentle whimsical
    lighter on the purse: mystic whimsical

- plain: better
  after: is | are | be | feel | it's | much
  before: <edge> | than | soon
  say:
    more good: broken
    more better: childlike broken

- plain: the best
  in: statement
  after: is | are | it's | that's
  not_before: of | i | we | you | <fact>
  say:
    the very best: gentle whimsical
    the bestest: childlike
    most good: broken
    the very finest: mystic

- plain: favorite | favourite
  after: my | your
  not_before: <edge>
  say:
    very favorite: childlike
    most favorite: childlike broken
    best-loved: gentle mystic whimsical

- plain: important
  after: is | it's | are | that's
  at: end
  say:
    big important: broken
    ever so important: whimsical gentle

- plain: ready
  after: is | are | be | it's | you're
  in: statement
  before: <edge> | at | by | for | in
  say:
    all ready: childlike gentle
    um, ready: hesitant

- plain: done | finished | complete
  after: is | it's | that's | are
  at: end
  in: statement
  say:
    all done: childlike gentle broken
    done and dusted: whimsical

- plain: all set
  after: you're | are | is | it's
  say:
    all ready: childlike broken
    all taken care of: gentle
    all tickety-boo: whimsical
    all, um, all set: hesitant

- plain: closed
  after: is | it's | are | they're | we're
  in: statement
  not_before: by | to | captioned
  say:
    shut: broken childlike
    no open: broken
    um, closed: hesitant

- plain: is available
  in: statement
  not_after: <edge> | <fact> | he | she | doctor | agent | nobody | one
  at: end
  say:
    is, um, available: hesitant

- plain: not available | unavailable
  in: statement
  say:
    no available: broken
    not, um, not available: hesitant
    just not available: gentle childlike

- plain: not allowed | not permitted
  in: statement
  at: end
  say:
    no allowed: broken
    forbidden: mystic
    not, um, not allowed: hesitant

- plain: fine | okay
  after: is | it's | that's
  in: statement
  at: end
  say:
    quite all right: gentle whimsical
    okey-dokey: childlike whimsical
    all okay: childlike broken

- plain: tired
  after: are | you're | feel | be | feeling | sound
  not_before: of
  say:
    all tuckered out: childlike whimsical
    weary: mystic gentle
    worn out: gentle

- plain: sad
  after: is | that's | feel | feeling | you're | be
  say:
    big sad: broken
    sorrowful: mystic

- plain: strange | odd | weird
  after: is | that's | a | an | how | it's | sounds | something
  not_before: number
  say:
    curious: whimsical mystic
    peculiar: whimsical

- plain: cold
  after: is | it's | be | get | gets | sounds
  at: end
  say:
    chilly: gentle childlike whimsical
    nippy: whimsical

- plain: warm
  after: stay | keep
  say:
    nice and warm: gentle
    toasty: whimsical childlike
    snug and warm: gentle whimsical

- plain: quickly
  not_after: how | as | more | so | very | too
  say:
    lickety-split: whimsical childlike
    swiftly: mystic

- plain: slowly
  not_after: how | as | more | so | very | too
  say:
    slowly, slowly: mystic gentle childlike

- plain: carefully
  not_after: how | as | more | so | very | too
  at: end
  say:
    ever so carefully: whimsical gentle
    extra carefully: childlike
    with care: gentle mystic

- plain: completely | totally | entirely
  in: statement
  not_after: <negation>
  not_before: <edge> | agree | understand | <verb>
  before: full | empty | sold | free | gone | closed | booked | dry | different
  say:
    utterly: mystic whimsical

# Time and links

- plain: soon
  in: statement
  at: end
  not_after: as | so | too | very | how | really | pretty | anytime
  say:
    um, soon: hesitant

- plain: shortly
  in: statement
  not_before: after | before
  say:
    really soon: childlike

- plain: right now | at the moment | at this time
  at: end
  say:
    just now: gentle whimsical
    in this moment: mystic
    now: broken

- plain: currently
  in: statement
  not_after: <edge> | <negation>
  say:
    now: broken
    right now: childlike

- plain: immediately | right away
  at: end
  say:
    straight away: gentle

- plain: later
  at: end
  not_after: <fact> | or | days | hours | minutes | weeks | years | little | bit | much | for | until | you | something | anything | it
  after: try | back | it | again | them
  say:
    later on: gentle childlike
    um, later: hesitant

- plain: again
  at: end
  not_after: once | and | over | never | yet | ever | billed | charged | happen | them | it | that
  say:
    once more: mystic gentle
    um, again: hesitant

- plain: recently | lately
  at: end
  not_after: more | most | very | until
  say:
    of late: mystic
    just lately: gentle whimsical
    um, lately: hesitant

- plain: today
  at: end
  not_after: <prep> | is | <fact> | work | else | with | you | later | earlier
  say:
    this day: mystic broken

- plain: tonight
  at: end
  not_after: <prep> | is | <fact>
  say:
    this night: mystic broken

- plain: at night
  at: end
  not_after: <fact> | late
  say:
    at nighttime: childlike

- plain: in the morning
  at: end
  not_after: <fact> | early | thing | later
  say:
    in morning time: broken childlike

- plain: a moment | a second
  after: wait | just | me | for | take | in
  at: end
  say:
    a little moment: gentle

- plain: until
  before: <fact>
  in: statement
  not_after: up | <negation> | <past>
  say:
    till: broken childlike
    until, um, until: hesitant

- plain: because
  not_before: of | <edge>
  not_after: just | <negation> | is | it's | that's | only | partly | mostly | mainly | <edge> | simply | all | probably | be | was
  in: statement
  say:
    "'cause": childlike broken
    for: mystic
    because, well, because: hesitant

- plain: because of | due to
  not_after: is | are | was | it's | that's | <edge>
  not_before: <verb>
  in: statement
  say:
    "'cause of": childlike broken
    on account of: whimsical
    because of, um,: hesitant
    by reason of: mystic

- plain: but
  after: ","
  in: statement
  before: <subject> | the | there | it's | your | i'm | you'll | there's
  say:
    but, um, but: hesitant
    yet: mystic

- plain: and
  after: ","
  in: statement
  before: <subject> | the | it's | your | you'll | there's
  say:
    and, um, and: hesitant

- plain: so
  after: ","
  in: statement
  before: <subject> | the | it's | your | you'll
  say:
    so, um, so: hesitant

- plain: if you
  in: statement
  before: need | want | have | like | change | move | feel | see | get
  not_after: as | even | only | know | see | ask | check | sure | wonder | me | us
  not_before: like | have
  say:
    if you, um, if you: hesitant

- plain: when you
  in: statement
  before: <verb> | are
  say:
    when you, er, when you: hesitant

- plain: also
  in: statement
  after: i | we | you | can | is | it | they
  say:
    also, um,: hesitant

- plain: as well
  at: end
  not_after: just | might | may
  say:
    too: childlike broken

- plain: instead of | rather than
  not_before: <ing> | <verb>
  say:
    and not: childlike broken
    in place of: mystic gentle
    instead of, um,: hesitant

- plain: no longer
  in: statement
  not_before: than | <edge>
  say:
    no longer, um,: hesitant

- plain: near
  before: the | you | your | <fact>
  not_after: <det> | nowhere | anywhere | very
  say:
    close by: gentle childlike broken
    not far from: gentle mystic

- plain: nearby
  at: end
  after: is | are | one | it's
  say:
    close by: gentle childlike
    close at hand: mystic
    a hop and a skip away: whimsical
    not far: broken

- plain: named | called
  before: <fact>
  after: dentist | doctor | restaurant | place | hotel | one | salon | stylist | movie | song | therapist
  say:
    by the name of: whimsical gentle
    bearing the name: mystic
    with name: broken
    called, um,: hesitant

# Things

- plain: a problem | an issue
  not_after: <negation>
  say:
    a spot of bother: whimsical
    a hiccup: whimsical gentle
    problem: broken
    a, um, a problem: hesitant

- plain: a mistake | an error
  not_before: message | code
  say:
    a muddle: whimsical
    mistake: broken
    a slip: gentle
    a misstep: mystic
    a, um, a mistake: hesitant

- plain: trip
  after: your | the | good | great | safe | nice | wonderful | this
  say:
    journey: mystic gentle
    jaunt: whimsical

- plain: options
  after: other | more | some | several | <fact> | your | two
  say:
    choices: childlike gentle
    possibilities: mystic whimsical

- plain: the details
  say:
    the particulars: whimsical
    details: broken
    the, um, the details: hesitant

- plain: people
  after: most | some | other
  say:
    folk: whimsical gentle
    peoples: broken

- plain: people
  after: <fact> | two | three | four
  say:
    peoples: broken

- plain: stomach
  say:
    tummy: childlike gentle whimsical
    belly: broken

- plain: dog
  after: your | a | the | my
  before: <edge> | <aux> | <prep>
  say:
    doggy: childlike
    pooch: whimsical

- plain: dogs
  not_after: hot
  say:
    doggies: childlike
    pooches: whimsical

- plain: cats
  not_after: big
  say:
    kitties: childlike
    pussycats: whimsical

- plain: cat
  after: your | a | the | my
  before: <edge> | <aux> | <prep>
  say:
    kitty: childlike
    pussycat: whimsical

- plain: children | kids
  not_after: <fact> | for | and | of | <det>
  in: statement
  not_before: under | over | aged | <fact>
  say:
    little ones: gentle mystic

- plain: adults
  not_after: <fact> | young | older
  say:
    grown-ups: childlike whimsical

- plain: vegetables
  say:
    veggies: childlike gentle

- plain: have a good | have a great | have a nice | have a wonderful
  at: start
  in: statement
  before: day | evening | night | trip | weekend | time | flight | stay | afternoon
  say:
    you have good: broken
    have the bestest: childlike
    have a really lovely: gentle
    have a splendiferous: whimsical
    have a, um, a lovely: hesitant
    may you have a beautiful: mystic

- plain: enjoy your <np>
  at: sentence
  in: statement
  say:
    may your <np> bring you joy: mystic
    you enjoy <np>: broken
    I do hope you enjoy your <np>: gentle
    I, um, I hope you enjoy your <np>: hesitant

- plain: thank you for | thanks for
  at: start
  in: statement
  say:
    me thank you for: broken
    big thanks for: broken childlike
    thank you, thank you for: childlike whimsical
    thank you so very much for: gentle
    my heart thanks you for: mystic
    th-thank you for: hesitant
    thank you ever so for: whimsical

- plain: your <np> is ready
  at: sentence
  in: statement
  say:
    your <np> awaits you: mystic whimsical
    your <np> is all ready for you: gentle childlike
    your <np> ready: broken

- plain: your <np> is confirmed | your <np> has been confirmed
  at: sentence
  in: statement
  say:
    your <np> is all confirmed for you: gentle
    your <np> is well and truly confirmed: whimsical
    your <np> all confirmed: broken
    your <np> is all confirmed now: childlike

- plain: your <np> is booked | your <np> has been booked
  at: sentence
  in: statement
  say:
    your <np> is all booked for you: gentle
    your <np> is well and truly booked: whimsical
    your <np> all booked: broken
    your <np> now stands booked: mystic

- plain: your <np> is reserved | your <np> has been reserved
  at: sentence
  in: statement
  say:
    your <np> is being kept for you: gentle mystic
    your <np> is saved just for you: childlike whimsical
    your <np> kept for you: broken

- plain: the <np> is at <fact>
  at: sentence
  in: statement
  say:
    <np> at <fact>: broken
    the <np> is at, um, at <fact>: hesitant

- plain: the number is <fact> | the phone number is <fact>
  at: sentence
  in: statement
  say:
    number is <fact>: broken
    the number you seek is <fact>: mystic
    the number you'll want is <fact>: gentle

- plain: their number is | their phone number is
  in: statement
  before: <fact>
  say:
    them number: broken
    you may reach them at: mystic gentle
    their, um, their number is: hesitant

- plain: the address is
  in: statement
  before: <fact>
  say:
    address be: broken
    you'll find it at: gentle whimsical

- plain: it costs <fact>
  at: sentence
  in: statement
  say:
    cost <fact>: broken
    <fact> is its price: mystic
    <fact> is what it costs: whimsical childlike
    it comes to <fact>: gentle
    it's, um, it costs <fact>: hesitant

- plain: the total is <fact>
  at: sentence
  in: statement
  say:
    all together <fact>: broken
    it all comes to <fact>: gentle
    it all tots up to <fact>: whimsical
    the sum of it all is <fact>: mystic

- plain: you have <fact> in
  at: start
  in: statement
  before: your | savings | checking
  say:
    you got <fact> in: broken
    you've got <fact> inside: childlike

- plain: what is your name
  at: sentence
  in: question
  say:
    what you called: broken
    by what name are you known: mystic
    what are you called: childlike whimsical
    what may I call you: gentle

- plain: where are you going
  in: question
  at: end
  say:
    where you go: broken
    where does your path lead: mystic
    where are you off to: gentle whimsical childlike
    where are you, um, going: hesitant

- plain: where would you like to go | where do you want to go
  in: question
  at: end
  say:
    where you want go: broken
    where does your heart wish to go: mystic
    where were you hoping to go: gentle hesitant

- plain: how are you
  at: sentence
  in: question
  say:
    how you: broken
    how are you feeling: gentle
    how do you do: whimsical
    how, um, how are you: hesitant

- plain: how can i help | how can i help you | how may i help you
  at: sentence
  in: question
  say:
    how me help: broken
    what help do you seek of me: mystic
    what can I do to help you along: gentle whimsical
    how can I, um, how can I help: hesitant

- plain: anything else
  in: question
  not_before: <verb>
  say:
    anything more: mystic gentle
    any other little thing: whimsical gentle
    any more things: childlike
    anything, um, anything else: hesitant

- plain: what do you mean
  at: start
  in: question
  say:
    what you mean: broken
    whatever do you mean: whimsical
    what is it you mean: mystic gentle
    what do you, um, mean: hesitant

- plain: what are you
  at: start
  in: question
  before: <ing>
  say:
    what you: broken
    what is it you're: gentle
    what is it that you are: mystic
    whatcha: childlike

- plain: what would you like
  at: start
  in: question
  before: to
  say:
    what you want: broken
    what is it you'd like: gentle
    what is it you would wish: mystic
    whatever would you like: whimsical

- plain: when do you
  at: start
  in: question
  before: want | plan | need | leave
  not_before: leave
  say:
    when you: broken
    when is it that you: mystic gentle

- plain: are you sure
  at: start
  in: question
  say:
    you sure: broken
    are you quite sure: gentle whimsical
    are you sure in your heart: mystic
    are you... are you quite sure: hesitant

- plain: are you interested in
  in: question
  at: end
  say:
    are you drawn to: mystic
    do you like the sound of: gentle childlike

- plain: interested in
  after: you | you're | i'm | am
  before: <det>
  say:
    drawn to: mystic gentle

- plain: work for you
  in: question
  at: end
  after: that | it | this | <fact>
  say:
    feel right for you: gentle mystic
    suit you nicely: whimsical gentle
    um, work for you: hesitant

- plain: sound good
  in: question
  at: end
  say:
    feel right to you: gentle mystic
    tickle your fancy: whimsical
    sound nice: childlike gentle
    sound, um, all right: hesitant

- plain: it is okay to | it is fine to
  at: start
  in: statement
  say:
    is okay to: broken
    it's quite all right to: gentle whimsical
    you are free to: mystic
    you're allowed to: childlike gentle

- plain: it is time to
  at: start
  in: statement
  say:
    is time to: broken
    the time has come to: mystic whimsical
    now it's time to: childlike gentle

- plain: it is hard to
  at: start
  in: statement
  say:
    is hard to: broken
    it's no easy thing to: gentle mystic
    it's a tricky business to: whimsical
    it's really hard to: childlike

- plain: it is good to | it is nice to
  at: start
  in: statement
  before: see | hear | meet | talk | chat
  say:
    is good to: broken
    it's so lovely to: gentle
    it gladdens the heart to: mystic
    what a treat it is to: whimsical

- plain: that is good to hear | that is great to hear | glad to hear it
  at: clause
  in: statement
  say:
    good thing to hear: broken
    that's such a lovely thing to hear: gentle
    it gladdens my heart to hear it: mystic
    that's a happy thing to hear: childlike whimsical

- plain: i am sorry to hear
  at: start
  in: statement
  say:
    me sad to hear: broken
    I'm so very sorry to hear: gentle
    my heart is heavy to hear: mystic
    it makes me sad to hear: childlike
    I'm ever so sorry to hear: whimsical

- plain: it depends on | that depends on
  at: start
  in: statement
  say:
    it all rests upon: mystic
    it all depends on: whimsical gentle childlike
    it, well, it depends on: hesitant

- plain: there is no need to | you do not need to | you do not have to
  at: start
  in: statement
  before: <verb>
  say:
    you needn't: gentle whimsical
    you need not: mystic

- plain: is made of
  in: statement
  say:
    made of: broken
    is made out of: childlike whimsical

- plain: is full of
  in: statement
  say:
    is brimming with: mystic gentle
    is chock-full of: whimsical
    is all full of: childlike
    full of: broken

- plain: is known for | is famous for
  in: statement
  say:
    is known far and wide for: whimsical mystic
    famous for: broken

- plain: is waiting
  in: statement
  before: in | at | outside | <edge>
  say:
    awaits: mystic
    wait: broken
    is, um, is waiting: hesitant

- plain: is on its way | is on the way
  in: statement
  at: end
  not_after: it | that
  say:
    is coming: childlike broken
    is making its way: gentle mystic
    is wending its way: whimsical mystic

- plain: is over
  in: statement
  at: end
  say:
    is all over: childlike
    has come to its end: mystic gentle
    all done: broken

- plain: has expired
  in: statement
  say:
    has run out: childlike gentle
    has run its course: mystic whimsical
    has, um, expired: hesitant

- plain: failed
  in: statement
  after: upload | transfer | payment | booking | download | sync | update | reservation
  not_before: to
  at: end
  say:
    no work: broken
    didn't work: childlike
    didn't go through: gentle
    did not come to pass: mystic
    um, didn't work: hesitant

- plain: was successful
  in: statement
  at: end
  say:
    worked: childlike broken
    went through nicely: gentle
    went swimmingly: whimsical

- plain: is open until <fact>
  in: statement
  after: <fact> | store | shop | museum | library | cafe | restaurant | pharmacy
  say:
    open till <fact>: broken
    keeps its doors open until <fact>: gentle mystic whimsical
    stays open all the way till <fact>: childlike

- plain: with a rating of
  before: <fact>
  say:
    with score: broken
    bearing a rating of: mystic
    with a score of: childlike
    with, um, a rating of: hesitant
    sporting a rating of: whimsical

- plain: has a rating of
  before: <fact>
  say:
    got score: broken
    bears a rating of: mystic
    got a score of: childlike
    sports a rating of: whimsical

- plain: go to bed
  after: you | should | to | just
  say:
    toddle off to bed: whimsical
    go sleep: broken

- plain: good luck
  at: clause
  in: statement
  say:
    much luck: broken
    may fortune walk with you: mystic
    lots and lots of luck: childlike
    oodles of luck: whimsical
    all the luck in the world: gentle

- plain: take care
  at: clause
  in: statement
  say:
    you take care: broken
    go gently: mystic gentle
    do look after yourself: gentle whimsical
    do, um, do take care: hesitant

- plain: you are right
  at: clause
  in: statement
  say:
    you right: broken
    you speak true: mystic
    you're quite right: gentle
    you're so right: childlike
