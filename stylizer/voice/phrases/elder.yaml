# The elder voices, in the body of the sentence: archaic, scriptural, heroic, grand, sinister

- plain: will
  in: statement
  before: <verb>
  not_after: i | we | <det> | <wh> | free
  not_before: need | want | like
  say:
    shall: archaic scriptural heroic grand

- plain: it will be
  in: statement
  at: start
  not_before: <ing>
  say:
    it shall be: archaic scriptural heroic grand
    "'twill be": archaic

- plain: you will be
  in: statement
  not_before: <ing>
  say:
    you shall be: archaic scriptural heroic grand

- plain: you will get | you will receive
  in: statement
  before: a | an | your | the | <fact>
  say:
    you shall receive: scriptural grand
    there shall come to you: archaic scriptural

- plain: you will see
  in: statement
  before: <det>
  say:
    you shall behold: archaic scriptural heroic grand
    your eyes shall behold: scriptural grand
    you shall see before you: grand sinister

- plain: you will find
  in: statement
  say:
    you shall find: archaic scriptural heroic grand

- plain: you will need
  in: statement
  before: <det> | <fact>
  say:
    you shall have need of: archaic scriptural heroic
    you shall stand in need of: archaic scriptural
    you shall require: grand sinister

- plain: you will need to | you will have to
  in: statement
  before: <verb>
  say:
    you must needs: archaic scriptural
    it shall fall to you to: heroic grand
    you shall be obliged to: grand sinister
    it behoves you to: archaic

- plain: i will
  in: statement
  at: start
  before: check | send | look | find | call | book | keep | make | tell | let | try | add | cancel | set | remind
  say:
    I shall: archaic grand sinister
    I take it upon me to: archaic heroic
    I shall take it upon myself to: grand sinister

- plain: i will not
  in: statement
  before: <verb>
  say:
    I shall not: archaic grand sinister
    I will in no wise: archaic scriptural

- plain: will not
  in: statement
  before: be
  say:
    shall not: archaic scriptural heroic grand
    shall in no wise: archaic scriptural
    shall by no means: grand sinister

- plain: will never
  in: statement
  say:
    shall never: archaic scriptural heroic grand
    shall ne'er: archaic

- plain: will always
  in: statement
  say:
    shall ever: archaic heroic grand
    shall evermore: scriptural grand
    shall forever: grand sinister

- plain: there will be
  in: statement
  at: start
  say:
    there shall be: archaic scriptural heroic grand

- plain: i am going to
  in: statement
  before: <verb>
  not_before: work | sleep | need | have
  say:
    I mean to: heroic sinister
    I purpose to: archaic scriptural
    it is my design to: grand sinister

- plain: is going to be | are going to be
  in: statement
  not_after: <wh>
  say:
    shall be: archaic scriptural heroic grand

- plain: i cannot
  in: statement
  before: give | offer | approve | change | book | cancel | do | make | send | share | reveal | refund | accept | access | provide | add | open | get | take | order | check | confirm | process | transfer | call | extend | promise | reserve | issue
  say:
    it is not given me to: scriptural heroic
    it lies not with me to: archaic heroic
    it is beyond my power to: grand heroic sinister
    I am powerless to: grand sinister
    I have not the power to: archaic scriptural heroic
    it is not given unto me to: scriptural
    it is beyond even me to: sinister

- plain: we cannot
  in: statement
  before: give | offer | approve | change | book | cancel | do | make | send | share | refund | accept | provide | deliver | ship | take | process | guarantee
  say:
    it is not given us to: scriptural heroic
    it lies not with us to: archaic heroic
    it is beyond our power to: grand heroic sinister
    we are powerless to: grand sinister
    we have not the power to: archaic scriptural heroic

- plain: i can
  in: statement
  at: start
  before: give | offer | book | cancel | send | change | check | add | order | make | set | find | reserve | put | move | hold | refund | arrange | charge | show | look | call
  say:
    it is given me to: scriptural
    it lies in my power to: archaic heroic grand
    I have it in my power to: grand sinister
    I have the power to: heroic scriptural
    it is well within my powers to: sinister

- plain: we can
  in: statement
  at: start
  before: give | offer | book | cancel | send | change | deliver | ship | hold | refund | arrange | replace | fix
  say:
    it lies in our power to: archaic heroic grand
    we have it in our power to: grand sinister
    it is given us to: scriptural

- plain: you can
  in: statement
  at: start
  before: pay | call | use | try | choose | change | cancel | bring | pick | take | book | return | ask | add | order | park | collect | keep | leave | visit | check
  say:
    you may: archaic scriptural
    it is given you to: scriptural
    you are at liberty to: grand sinister

- plain: i could not find
  in: statement
  before: a | an | any | the | your | that
  say:
    I sought in vain for: archaic scriptural heroic grand
    I searched in vain for: grand sinister
    in vain did I seek: heroic grand
    nowhere could I find: heroic grand

- plain: i cannot find
  in: statement
  before: a | an | the | your | that
  say:
    I seek in vain for: archaic scriptural heroic grand
    I search in vain for: grand sinister
    nowhere can I find: heroic grand

- plain: i cannot see it
  at: clause
  in: statement
  say:
    it is hidden from my sight: scriptural heroic grand
    mine eyes cannot behold it: archaic scriptural
    it is veiled from my sight: grand sinister

- plain: you should
  in: statement
  at: start
  before: rest | try | take | ask | call | check | bring | talk | go | keep | tell | use | wear | book | leave | start | drink | eat | visit | contact
  say:
    you would do well to: heroic grand sinister
    it were well for you to: archaic scriptural
    you would be wise to: heroic sinister
    it were wise to: archaic heroic

- plain: you should be
  in: statement
  before: proud | pleased
  say:
    well may you be: archaic scriptural heroic grand
    you have good cause to be: archaic heroic
    you have every cause to be: grand sinister

- plain: you must be
  in: statement
  at: start
  before: so | very | tired | proud | exhausted | excited | thrilled | happy | relieved | busy | hungry
  not_before: joking
  say:
    you must surely be: grand sinister

- plain: you must be so <x>
  in: statement
  at: sentence
  say:
    how <x> you must be: grand sinister heroic
    how very <x> you must be: sinister

- plain: you have to | you need to
  in: statement
  at: start
  before: <verb>
  say:
    it is laid upon you to: scriptural heroic
    it is needful that you: archaic scriptural
    it is required of you to: scriptural sinister

- plain: you do not have to | you do not need to
  in: statement
  before: <verb>
  say:
    you are not bound to: archaic heroic grand
    you have no need to: scriptural heroic
    it is not required of you to: scriptural
    nothing compels you to: grand sinister

- plain: if you do not want to
  at: end
  say:
    if you have no mind to: archaic heroic
    if it be not your will: archaic scriptural
    if it is not your wish: heroic grand
    if it does not please you: grand sinister

- plain: if you want | if you would like | if you like
  at: end
  not_after: know | ask | see | check | wonder | confirm | sure | even | only
  say:
    if it please you: archaic scriptural
    if such be your will: archaic scriptural heroic grand
    should you so desire: grand sinister
    if so you will: archaic heroic
    if it seem good to you: scriptural
    if that is your pleasure: grand sinister

- plain: if you want to | if you would like to
  before: <verb>
  not_after: know | ask | sure | see | wondering | check | wonder | confirm | even | only
  say:
    if it be your will to: archaic scriptural heroic
    should you desire to: grand sinister
    if you are minded to: archaic heroic
    should it please you to: archaic grand sinister

- plain: if you have
  before: any | a | more | other
  not_after: know | ask | see | check | sure
  at: start
  say:
    should you have: grand sinister

- plain: if you need me
  not_after: know | ask | see | check | wonder | confirm | sure | even | only
  say:
    if you have need of me: archaic scriptural heroic
    should you have need of me: heroic grand sinister

- plain: if you need anything
  not_after: know | ask | see | check | wonder | confirm | sure | even | only
  say:
    if you have need of aught: archaic heroic
    if you have need of any thing: scriptural
    should you require anything at all: grand sinister

- plain: if you are
  at: start
  in: statement
  say:
    if you be: archaic heroic scriptural

- plain: if it is
  in: statement
  not_after: as | even | know | check | see | sure | ask | wonder | confirm | only
  not_before: <edge> | <subject>
  say:
    if it be: archaic scriptural heroic
    should it be: grand sinister

- plain: if there is
  in: statement
  not_after: know | check | see | sure | ask | wonder | confirm | even | only
  say:
    if there be: archaic scriptural heroic grand
    should there be: grand sinister

- plain: if there are
  in: statement
  not_after: know | check | see | sure | ask | wonder | confirm | even | only
  say:
    if there be: archaic scriptural heroic grand
    should there be: grand sinister

- plain: if they are
  in: statement
  not_after: know | check | see | sure | ask
  say:
    if they be: archaic scriptural heroic

- plain: if not
  before: <edge>
  not_after: know | ask | see | check | wonder | confirm | sure | even | only
  say:
    if it be not so: archaic scriptural heroic
    should it be otherwise: grand sinister

- plain: if so
  before: <edge>
  not_after: know | ask | see | check | wonder | confirm | sure | even | only
  say:
    if it be so: archaic scriptural heroic
    if so it be: archaic heroic
    should that be so: grand sinister

- plain: when you are ready
  not_after: know | me
  say:
    when you stand ready: heroic grand
    when you have made ready: archaic scriptural
    when you are quite prepared: grand sinister

- plain: when you arrive
  not_before: at | in
  say:
    when you are come: archaic scriptural
    upon your coming: archaic scriptural heroic
    upon your arrival: grand sinister

- plain: until you reach
  say:
    till you come unto: archaic scriptural
    till you come to: heroic
    until at last you reach: grand

- plain: i do not know
  at: clause
  in: statement
  say:
    that I know not: archaic scriptural heroic
    it is hidden from me: scriptural heroic
    that is beyond my ken: archaic heroic grand
    that knowledge eludes me: grand sinister

- plain: i do not know
  before: <wh> | if | whether
  in: statement
  say:
    I know not: archaic scriptural heroic grand
    it is hidden from me: scriptural

- plain: i do not have
  in: statement
  before: a | an | the | your
  say:
    I have not: archaic scriptural heroic
    I do not possess: grand sinister

- plain: i do not have any | i have no
  in: statement
  before: information | details | record | records | plans | pets | results | appointments | seats | tickets | rooms
  say:
    I possess no: grand sinister
    I hold no: heroic grand

- plain: i do not have a <np> | i do not have an <np> | i do not have any <np>
  at: sentence
  in: statement
  say:
    no <np> have I: archaic heroic grand
    <np> have I none: archaic scriptural
    I possess no <np>: grand sinister

- plain: we do not have a <np> | we do not have any <np> | we have no <np>
  at: sentence
  in: statement
  say:
    no <np> have we: archaic heroic grand
    <np> have we none: archaic scriptural

- plain: they do not have
  in: statement
  not_before: to | any | <edge>
  before: a | an | the
  say:
    they have not: archaic scriptural heroic

- plain: we do not have
  in: statement
  before: a | an | the | that | your
  say:
    we have not: archaic scriptural heroic
    we do not possess: grand sinister

- plain: does not have
  in: statement
  before: a | an | the
  say:
    has not: archaic scriptural heroic
    does not possess: grand sinister
    is without: heroic

- plain: do not have
  in: statement
  after: you
  before: a | an | the | enough
  say:
    have not: archaic scriptural heroic
    do not possess: grand sinister

- plain: do not give
  after: i | we | they
  in: statement
  not_before: <object> | up
  say:
    give not: archaic scriptural heroic

- plain: do not accept
  after: i | we | they
  not_before: <object>
  say:
    accept not: archaic scriptural

- plain: do not see
  after: i | we
  before: a | an | the | your | that
  say:
    see not: archaic scriptural heroic
    do not behold: grand

- plain: i do not see any
  not_before: of | more | <prep> | <edge>
  say:
    I behold no: scriptural grand
    I spy no: archaic sinister
    mine eyes find no: archaic heroic

- plain: do not need
  after: i | we | you | they
  before: a | an | the
  say:
    have no need of: archaic scriptural heroic grand

- plain: i do not understand
  at: end
  say:
    I understand not: archaic scriptural
    the meaning is hidden from me: scriptural heroic
    the meaning eludes me: grand sinister

- plain: i do not think so
  at: clause
  say:
    I think not: archaic heroic grand sinister
    I deem it not so: heroic

- plain: i do not mind
  at: end
  say:
    it troubles me not: archaic scriptural heroic grand
    I mind it not: archaic

- plain: i do not remember
  at: end
  say:
    I remember not: archaic scriptural heroic
    it has fled my memory: grand sinister

- plain: does not matter
  at: end
  say:
    matters not: archaic scriptural heroic grand
    is of no account: scriptural heroic
    is of no consequence: grand sinister

- plain: does not interest me
  say:
    interests me not: archaic heroic grand
    stirs me not: heroic

- plain: does not work
  at: end
  after: it | that | this
  say:
    avails not: archaic scriptural heroic
    serves not: archaic

- plain: did not work
  at: end
  after: it | that | this
  say:
    availed not: archaic scriptural heroic
    came to naught: archaic heroic grand
    was in vain: grand sinister

- plain: did not go through
  say:
    came to naught: archaic heroic grand
    did not come to pass: scriptural

- plain: does not include
  say:
    includes not: archaic scriptural

- plain: did not enjoy
  before: <det> | it
  say:
    took no joy in: archaic scriptural heroic
    found no pleasure in: scriptural grand sinister
    did not savour: sinister

- plain: did not like
  before: <det> | it
  say:
    took no pleasure in: scriptural grand sinister
    had no liking for: archaic heroic

- plain: do not like
  after: i | you | they | we
  before: <det> | it | them
  say:
    have no love for: heroic grand sinister
    take no pleasure in: scriptural grand
    have no liking for: archaic

- plain: i am not sure
  at: end
  say:
    I know not for certain: archaic heroic
    I know not of a surety: archaic scriptural
    I stand in doubt: heroic scriptural
    certainty eludes me: grand sinister

- plain: i am not sure
  before: <wh> | if | whether
  say:
    I know not for certain: archaic heroic grand
    I know not of a surety: archaic scriptural

- plain: is not
  in: statement
  after: it | that | this
  before: possible | true | allowed | necessary | easy | required
  not_before: true
  say:
    is in no wise: archaic scriptural
    is by no means: grand sinister

- plain: not at all
  at: clause
  in: statement
  say:
    not in the least: grand sinister
    not a whit: archaic
    in no wise: archaic scriptural

- plain: at all
  at: end
  not_after: not | nothing | none | problem | trouble
  in: statement
  after: bothered | me | you | mind | worried | bother
  say:
    in the slightest: grand sinister

- plain: do not worry
  at: clause
  say:
    let not your heart be troubled: scriptural
    be not troubled: archaic scriptural
    fear not: archaic scriptural heroic grand
    fret not: archaic sinister
    trouble yourself not: archaic heroic

- plain: do not worry about
  at: start
  say:
    be not troubled over: archaic scriptural
    fret not over: archaic sinister

- plain: do not forget
  at: start
  in: statement
  not_before: it | me | them
  say:
    forget not: archaic scriptural heroic grand
    see that you forget not: archaic scriptural

- plain: do not let
  at: start
  in: statement
  before: <det>
  say:
    let not: archaic scriptural heroic grand

- plain: do not
  at: start
  in: statement
  before: run | use | touch | open | share | leave | put | take | drive | eat | drink | give | go | click | add | try | turn | wait | send | bring
  say:
    see that you do not: scriptural heroic sinister
    take heed that you do not: archaic scriptural
    on no account: grand sinister

- plain: never
  at: start
  in: statement
  before: share | use | leave | give | put | mix | touch
  say:
    see that you never: scriptural heroic sinister

- plain: please
  at: start
  in: statement
  before: bring | submit | send | insert | enter | keep | check | wear | return | pay | use | take | arrive | call | put | leave | sign | come | make | read | wait
  say:
    I beseech you to: archaic scriptural
    be so good as to: grand sinister
    do be so kind as to: sinister
    I would have you: archaic heroic grand

- plain: please confirm
  at: start
  in: statement
  before: that | you
  say:
    I pray you affirm: archaic scriptural
    be pleased to affirm: grand
    I would have you confirm: heroic grand

- plain: please confirm
  at: start
  before: the | a | your | these | this
  say:
    I would have you confirm: heroic grand
    I beseech you to confirm: archaic scriptural
    be so good as to confirm: grand sinister

- plain: please review
  at: start
  before: <edge>
  say:
    I pray you look well upon this: archaic scriptural
    look well on this: heroic
    cast your eye over this: grand sinister

- plain: keep
  at: start
  in: statement
  before: your | the | it | them | an | a
  say:
    see that you keep: scriptural heroic sinister
    be sure that you keep: grand

- plain: bring
  at: start
  in: statement
  before: <det> | <fact>
  say:
    see that you bring: scriptural heroic sinister

- plain: take
  at: start
  in: statement
  before: the | a | it | one | two | <fact>
  say:
    I bid you take: archaic heroic grand

- plain: turn
  at: start
  in: statement
  before: off | on | the | it | left | right
  say:
    see that you turn: scriptural heroic sinister
    I bid you turn: archaic heroic grand

- plain: put
  at: start
  in: statement
  before: <det> | it | them
  say:
    see that you put: scriptural heroic sinister
    I bid you put: archaic heroic grand

- plain: use
  at: start
  in: statement
  before: <det>
  say:
    avail yourself of: archaic grand sinister
    see that you use: scriptural heroic

- plain: call
  at: start
  in: statement
  before: <fact> | the | your | us | them
  not_before: back
  say:
    I bid you call: archaic heroic grand

- plain: check
  at: start
  in: statement
  before: your
  say:
    cast your eye over: grand sinister

- plain: check for
  at: start
  in: statement
  say:
    look well for: archaic scriptural heroic
    search diligently for: scriptural
    make search for: archaic grand

- plain: try
  at: start
  in: statement
  before: a | an | the | some | another
  say:
    do try: sinister

- plain: ask
  at: start
  in: statement
  before: the | your | them | a | him | her
  not_before: question
  say:
    I bid you ask: archaic heroic grand
    go and ask: scriptural heroic

- plain: make sure
  at: start
  in: statement
  before: you | the | your | it | they
  say:
    see to it that: heroic grand sinister
    take heed that: archaic scriptural
    look to it that: archaic

- plain: make sure to | be sure to | remember to
  at: start
  in: statement
  not_before: have
  say:
    fail not to: archaic scriptural heroic grand
    see that you: scriptural heroic sinister
    take heed to: archaic scriptural
    do not neglect to: grand sinister

- plain: remember
  at: start
  in: statement
  before: you | that | the | your
  not_before: <edge>
  say:
    forget not: archaic scriptural heroic

- plain: be careful
  at: start
  before: on | with | when | <edge> | near
  say:
    take good heed: archaic scriptural
    have a care: archaic grand sinister

- plain: please be careful
  at: start
  say:
    I pray you have a care: archaic grand
    take good heed: archaic scriptural
    do have a care: sinister

- plain: keep an eye on
  say:
    keep watch over: scriptural heroic grand
    keep good watch upon: archaic heroic
    keep a watchful eye upon: grand sinister

- plain: help yourself to
  say:
    partake freely of: scriptural grand
    do indulge in: sinister

- plain: feel free to
  at: start
  say:
    you have leave to: archaic heroic
    you may freely: scriptural
    you are at perfect liberty to: grand sinister

- plain: come on in
  say:
    enter in: scriptural
    come you in: archaic heroic
    do step inside: sinister

- plain: go to
  at: start
  in: statement
  before: the
  say:
    betake yourself to: archaic grand
    go unto: scriptural
    make your way to: heroic sinister

- plain: head to | head over to
  before: the | your | <fact>
  not_after: <det>
  at: start
  say:
    betake yourself to: archaic grand

- plain: start from | start at
  at: start
  in: statement
  before: the
  say:
    begin from: archaic scriptural heroic
    commence from: grand

- plain: enjoy
  at: start
  in: statement
  before: your | the
  say:
    may you have joy of: archaic heroic
    may you delight in: scriptural grand
    do savour: sinister

- plain: i hope you enjoy | hope you enjoy
  at: start
  before: <det> | it
  say:
    may you have joy of: archaic heroic
    may you delight in: scriptural grand
    I do so hope you savour: sinister
    I wish you joy of: archaic grand

- plain: i hope you
  at: start
  in: statement
  before: feel | find | get | enjoy | sleep | like
  say:
    may you: archaic scriptural heroic grand
    I do so hope you: sinister
    it is my fervent hope that you: grand
    it is my hope that you: scriptural heroic

- plain: i hope
  at: start
  in: statement
  before: it | the | your | that | this | they | everything
  say:
    heaven grant: archaic
    it is my prayer: scriptural
    it is my fervent hope: grand
    I do so hope: sinister

- plain: have a good night | have a great night | have a nice night
  at: start
  in: statement
  say:
    may the night be kind to you: heroic grand sinister
    may it be well with you this night: scriptural
    a fair night to you: archaic heroic

- plain: have a good day | have a great day | have a nice day | have a wonderful day
  at: start
  in: statement
  say:
    may the day go well with you: scriptural heroic
    a fair day to you: archaic heroic
    may your day be glorious: grand
    blessed be your day: scriptural
    do have a delightful day: sinister

- plain: have a good trip | have a great trip | have a nice trip
  at: sentence
  in: statement
  say:
    may your journey go well: heroic scriptural
    I wish you a goodly journey: archaic
    may yours be a glorious journey: grand
    do have a delightful journey: sinister

- plain: good luck
  at: start
  before: with | <edge>
  say:
    fortune favour you: heroic grand
    good fortune attend you: archaic grand
    may it go well with you: scriptural

- plain: let me know
  at: start
  before: if | when | whether
  say:
    make it known to me: scriptural grand
    do let me hear: sinister

- plain: let me
  at: start
  in: statement
  before: check | see | look | find | help | confirm | try
  not_before: know
  say:
    suffer me to: archaic scriptural
    give me leave to: archaic heroic
    permit me to: grand sinister

- plain: tell me
  before: <wh> | about | more | the | your
  at: start
  not_before: more | about
  say:
    declare unto me: scriptural
    make known to me: archaic grand
    let me hear: heroic

- plain: tell me about
  at: start
  say:
    speak to me of: archaic scriptural heroic grand
    do tell me all about: sinister

- plain: tell me more
  at: clause
  say:
    say on: archaic scriptural heroic
    speak further: heroic grand
    do go on: sinister

- plain: do you want
  at: start
  in: question
  before: a | an | the | any | some | <fact>
  say:
    is it your will to have: scriptural heroic
    is it your pleasure to have: grand archaic sinister

- plain: would you like
  at: start
  in: question
  before: a | an | the | any | some | <fact> | another
  not_before: <fact>
  say:
    would you have: archaic scriptural heroic
    is it your will to have: scriptural heroic
    would it please you to have: grand archaic sinister

- plain: do you want me to | would you like me to
  in: question
  at: start
  say:
    would you have me: archaic scriptural heroic grand
    is it your will that I: scriptural heroic grand
    is it your pleasure that I: grand archaic sinister
    do you bid me: heroic

- plain: do you want me to go ahead and | would you like me to go ahead and | should i go ahead and
  in: question
  say:
    would you have me: archaic scriptural heroic grand
    is it your will that I: scriptural heroic grand
    is it your pleasure that I: grand archaic sinister

- plain: do you want to | would you like to
  in: question
  at: start
  before: <verb>
  not_before: know
  say:
    is it your will to: scriptural heroic grand
    are you minded to: archaic heroic
    would it please you to: grand archaic sinister
    is it in your heart to: scriptural

- plain: do you want to | would you like to
  in: question
  not_after: <edge> | and | or | so | but
  before: <verb>
  say:
    is it your will to: scriptural heroic grand
    are you minded to: archaic heroic
    would it please you to: grand archaic sinister

- plain: do you want | would you like
  in: question
  at: end
  say:
    would you have: archaic scriptural heroic
    do you desire: grand sinister
    does your heart desire: scriptural sinister

- plain: should i
  in: question
  before: <verb>
  not_after: <edge> | and | or
  say:
    would you have me: archaic scriptural heroic grand
    shall I: archaic grand sinister

- plain: should we
  in: question
  before: <verb>
  say:
    would you have us: archaic scriptural heroic grand
    shall we: archaic grand sinister
    is it your will that we: scriptural heroic

- plain: shall i
  in: question
  before: <verb>
  say:
    would you have me: archaic scriptural heroic grand
    is it your will that I: scriptural heroic grand
    is it your pleasure that I: grand archaic sinister

- plain: can you | could you
  at: start
  in: question
  before: tell | give | send | provide | confirm | share | repeat | spell | describe | say | check | try | specify
  say:
    will it please you to: archaic
    would you be so good as to: grand sinister
    may I entreat you to: archaic scriptural

- plain: can i | may i
  at: start
  in: question
  before: ask | suggest | take
  say:
    have I your leave to: archaic heroic grand
    will you suffer me to: archaic scriptural
    might I be permitted to: grand sinister

- plain: do you have
  in: question
  before: a | an | any | the | your | another
  say:
    have you: archaic scriptural heroic

- plain: do you need
  in: question
  before: a | an | any | the | <edge> | help | more
  not_after: <fact>
  say:
    have you need of: archaic scriptural heroic
    do you stand in need of: scriptural grand
    do you require: grand sinister

- plain: do you need
  in: question
  before: in | for | at
  say:
    have you need of: archaic scriptural heroic
    do you require: grand sinister

- plain: do you need to
  in: question
  before: <verb>
  not_after: <edge>
  say:
    must you needs: archaic
    have you need to: scriptural heroic
    must you: heroic grand sinister

- plain: do you think
  in: question
  at: start
  not_before: <prep> | so | <edge>
  say:
    think you: archaic heroic
    do you judge that: scriptural
    is it your belief that: grand sinister

- plain: what do you think
  at: sentence
  in: question
  say:
    what say you: archaic heroic grand sinister
    how seems it to you: archaic scriptural
    what is your judgement: heroic grand

- plain: what do you think of | what do you think about
  at: start
  say:
    what say you of: archaic heroic grand
    what think you of: archaic scriptural
    what is your verdict upon: grand sinister

- plain: do you remember
  in: question
  at: start
  before: <det> | <wh>
  say:
    can you call to mind: archaic
    can you summon to memory: grand sinister

- plain: do you know
  in: question
  at: start
  before: <wh> | if | whether
  say:
    do you happen to know: sinister
    know you: archaic heroic +ye

- plain: do you like | do you enjoy
  in: question
  not_before: to | <edge> | best | most | more | about
  not_after: how
  say:
    do you delight in: scriptural grand sinister
    have you a liking for: archaic heroic
    do you take pleasure in: scriptural sinister

- plain: do you prefer
  in: question
  at: start
  not_before: to | <ing>
  say:
    would you rather have: heroic
    do you favour: archaic heroic grand

- plain: are you sure
  in: question
  at: start
  not_before: about
  say:
    are you well assured: archaic scriptural
    are you quite certain: grand sinister

- plain: are you sure you want to
  in: question
  say:
    are you resolved to: heroic grand archaic
    is it truly your will to: scriptural heroic grand
    do you truly wish to: sinister

- plain: are you sure about
  in: question
  before: <ing>
  say:
    are you resolved upon: archaic heroic grand
    is your mind fixed upon: scriptural heroic

- plain: are you looking for
  in: question
  say:
    do you seek: scriptural heroic grand sinister
    are you in quest of: heroic grand

- plain: are you interested in
  in: question
  not_before: <ing>
  at: start
  say:
    are you drawn to: grand sinister
    does your heart incline to: scriptural
    have you a mind for: archaic heroic

- plain: are you planning to
  in: question
  before: <verb>
  say:
    do you purpose to: archaic scriptural
    do you mean to: heroic
    is it your design to: grand sinister

- plain: are you ready
  in: question
  say:
    do you stand ready: heroic grand
    are you quite prepared: sinister

- plain: are you in a rush | are you in a hurry
  say:
    are you in haste: archaic scriptural heroic
    does time press upon you: grand sinister

- plain: where are you going
  at: end
  in: question
  say:
    whither go you: archaic +whither +ye
    whither are you bound: archaic heroic grand
    where does your road lead: heroic

- plain: where are you from
  at: end
  in: question
  say:
    whence come you: archaic +whence +whither +ye
    whence do you come: archaic scriptural
    from what land do you hail: heroic grand

- plain: where are you leaving from | where will you be leaving from | where are you departing from
  in: question
  say:
    whence do you set forth: archaic scriptural heroic
    from what place do you set out: heroic grand

- plain: where do you want to go | where would you like to go
  in: question
  not_before: to | for
  say:
    whither would you go: archaic scriptural
    where does it please you to go: grand sinister

- plain: what time
  in: question
  at: start
  before: do | does | will | did
  say:
    at what hour: archaic grand scriptural sinister

- plain: what time
  in: question
  after: at | for | by | until
  say:
    what hour: archaic scriptural heroic grand

- plain: what kind of | what type of | what sort of
  say:
    what manner of: archaic scriptural heroic grand

- plain: how long
  in: question
  at: start
  before: will | did | have
  not_before: is
  say:
    for how long a time: archaic scriptural
    for what span of time: heroic grand

- plain: how often
  in: question
  say:
    how oft: archaic scriptural

- plain: why
  in: question
  at: start
  before: do | did | is | are | would | does
  not_before: not
  say:
    wherefore: archaic scriptural
    for what cause: scriptural heroic

- plain: how about | what about
  in: question
  at: start
  not_before: you | i | we | yourself | if | <prep> | yours
  before: <fact> | a | an | the | <ing>
  say:
    what say you to: archaic heroic grand sinister

- plain: what happened
  in: question
  at: sentence
  say:
    what befell: archaic heroic
    what came to pass: scriptural grand
    what has transpired: grand sinister

- plain: what is wrong
  in: question
  at: end
  say:
    what is amiss: archaic heroic grand sinister
    what has gone awry: heroic grand

- plain: what is your name
  at: end
  say:
    by what name are you called: archaic scriptural heroic
    what name do you bear: heroic grand
    by what name are you known: grand sinister

- plain: what name is <np> under
  in: question
  say:
    under what name stands <np>: archaic heroic grand
    under what name is <np> inscribed: grand sinister

- plain: is that everything | is that all | will that be all
  in: question
  at: clause
  say:
    is that the whole of it: archaic scriptural heroic
    is that the sum of it: scriptural grand
    is that all you desire: grand sinister

- plain: anything else
  in: question
  say:
    aught else: archaic heroic
    aught further: archaic grand
    any thing more: scriptural
    anything further: grand sinister

- plain: is there any other
  in: question
  before: task | thing | question | way
  say:
    remains there any other: archaic heroic

- plain: is that correct | is that right | is this correct
  at: clause
  in: question
  say:
    is it even so: archaic scriptural
    have I spoken truly: scriptural heroic
    have I the right of it: archaic heroic
    is it not so: grand sinister

- plain: right | correct
  at: clause
  in: question
  after: ","
  say:
    is it not so: archaic scriptural heroic grand

- plain: does that work for you | does that sound good | how does that sound | is that okay | is that ok
  at: sentence
  in: question
  say:
    does that please you: archaic grand sinister
    is that good in your eyes: scriptural
    will that serve: archaic heroic
    is that to your liking: grand sinister

- plain: is it for
  in: question
  at: start
  before: a | an
  say:
    is it meant for: heroic

- plain: how can i help you | how may i help you | what can i do for you
  in: question
  not_before: with
  at: end
  say:
    how may I serve you: archaic scriptural heroic grand
    what would you have of me: archaic heroic grand sinister
    what would you that I should do for you: scriptural

- plain: have you
  at: start
  in: question
  before: tried | seen
  say:
    have you perchance: archaic
    have you by any chance: sinister

- plain: before
  at: end
  in: question
  not_after: day | night | week | or | year | the | as | than | from | like
  say:
    ere now: archaic heroic
    aforetime: scriptural
    in days past: heroic grand

- plain: i have <fact> <np>
  at: sentence
  in: statement
  say:
    <fact> <np> have I: archaic heroic grand

- plain: i have
  at: start
  in: statement
  before: a | an
  not_before: feeling | question
  say:
    I have here: heroic sinister

- plain: i found
  at: start
  in: statement
  before: a | an | <fact> | some | several
  say:
    I have sought out: archaic scriptural heroic
    my search has yielded: grand sinister
    I have lighted upon: archaic
    I have tracked down: heroic sinister

- plain: i have found
  at: start
  in: statement
  before: a | an | <fact> | some | several
  say:
    I have sought out: archaic scriptural heroic
    my search has yielded: grand sinister
    I have lighted upon: archaic

- plain: there is
  at: start
  in: statement
  before: a | an
  not_before: <fact> | chance
  say:
    behold there is: scriptural

- plain: there is also
  at: start
  in: statement
  say:
    there is moreover: scriptural grand
    there is besides: archaic heroic
    likewise there is: archaic scriptural

- plain: there are
  at: start
  in: statement
  before: <fact> | many | several | two | three | some
  say:
    there be: archaic scriptural

- plain: there is no place like
  say:
    no place is like unto: archaic scriptural
    no place can rival: heroic grand

- plain: there is no need to
  at: start
  say:
    it is not needful to: archaic scriptural
    you have no cause to: heroic grand

- plain: here is
  at: start
  in: statement
  before: <det>
  say:
    behold: archaic scriptural heroic grand
    here before you is: heroic grand
    I set before you: scriptural grand
    I lay before you: grand sinister

- plain: here are
  at: start
  in: statement
  before: <det> | <fact>
  say:
    behold: archaic scriptural heroic grand
    I set before you: scriptural grand
    I lay before you: grand sinister

- plain: has a balance of
  say:
    holds the sum of: archaic scriptural heroic grand
    holds in store: scriptural heroic
    contains the sum of: grand sinister

- plain: your balance is
  before: <fact>
  say:
    the sum of your balance is: scriptural
    your balance amounts to the sum of: grand sinister

- plain: is
  in: statement
  after: fee | price | cost | total | fare | rent | deposit | balance | bill | charge | rate
  before: <fact>
  not_after: rate
  say:
    stands at: heroic grand sinister
    is the sum of: scriptural grand

- plain: costs
  in: statement
  before: <fact>
  say:
    is to be had for: archaic heroic
    commands a price of: grand sinister
    may be had for the sum of: scriptural grand

- plain: cost
  in: statement
  after: tickets | they | seats | rooms | both
  before: <fact>
  say:
    command a price of: grand sinister
    are to be had for: archaic heroic

- plain: came to
  after: groceries | total | bill | order | it
  before: <fact>
  in: statement
  say:
    came to the sum of: archaic scriptural grand

- plain: comes to
  after: total | bill | order | that | it
  before: <fact>
  in: statement
  say:
    comes to the sum of: archaic scriptural grand

- plain: payment of
  before: <fact>
  say:
    payment in the sum of: archaic scriptural grand

- plain: you owe
  before: <fact>
  in: statement
  at: start
  say:
    you are indebted in the sum of: archaic grand

- plain: is due
  before: on | by | <fact> | today | tomorrow
  not_after: it | bus | train | baby | flight
  after: payment | bill | rent | balance | fee | invoice
  say:
    falls due: archaic heroic grand sinister
    must be rendered: scriptural

- plain: payable by
  before: <fact>
  say:
    to be rendered by: archaic scriptural grand

- plain: is free
  at: end
  after: delivery | shipping | parking | entry | admission | breakfast | wifi
  say:
    costs naught: archaic heroic
    is freely given: scriptural grand
    costs you nothing whatsoever: sinister

- plain: free of charge | at no cost | at no charge
  say:
    at no cost whatsoever: grand sinister

- plain: comes with
  in: statement
  not_before: age | time | practice | experience | you | me
  say:
    comes attended by: grand sinister
    brings with it: heroic scriptural
    comes furnished with: archaic

- plain: come with
  in: statement
  after: they | rooms | tickets | all | both | meals
  say:
    come attended by: grand sinister
    bring with them: heroic scriptural
    come furnished with: archaic

- plain: includes
  in: statement
  not_after: that | this
  say:
    encompasses: grand

- plain: contains
  say:
    holds within it: archaic heroic sinister
    has therein: archaic scriptural

- plain: is confirmed
  in: statement
  say:
    stands confirmed: archaic heroic grand
    is made sure: archaic scriptural

- plain: has been confirmed
  in: statement
  say:
    stands confirmed: archaic heroic grand
    has been made sure: archaic scriptural

- plain: are confirmed
  in: statement
  not_after: you | we
  say:
    stand confirmed: archaic heroic grand
    are made sure: archaic scriptural

- plain: is booked | has been booked
  in: statement
  after: table | room | ride | ticket | car | seat
  not_before: up | solid | out
  say:
    has been secured: grand sinister

- plain: is scheduled | is set
  in: statement
  before: for
  say:
    is appointed: archaic scriptural
    is ordained: scriptural grand sinister
    stands fixed: heroic grand

- plain: has been scheduled | has been set
  in: statement
  before: for
  say:
    has been appointed: archaic scriptural
    has been ordained: scriptural grand sinister
    stands fixed: heroic grand

- plain: is cancelled | is canceled | has been cancelled | has been canceled
  in: statement
  say:
    stands cancelled: heroic grand
    is made void: archaic scriptural
    is annulled: grand

- plain: is postponed | has been postponed
  at: end
  say:
    is put off to another time: archaic scriptural
    stands deferred: heroic grand

- plain: is delayed | is running late
  in: statement
  at: end
  say:
    is slow in coming: heroic

- plain: is open
  in: statement
  not_before: to
  before: from | until | on | daily | every | till
  say:
    stands open: archaic scriptural heroic grand

- plain: is open
  at: end
  in: statement
  say:
    stands open: archaic scriptural heroic grand

- plain: are open
  in: statement
  not_after: you | we
  not_before: to
  say:
    stand open: archaic scriptural heroic grand

- plain: is closed
  in: statement
  not_after: road | bridge | account | case | ticket | lane
  say:
    stands closed: heroic grand
    is shut: archaic scriptural heroic

- plain: is ready
  in: statement
  not_after: alarm | he | she | <fact>
  say:
    stands ready: heroic grand archaic
    is made ready: archaic scriptural

- plain: are ready
  in: statement
  not_after: you | we
  say:
    stand ready: heroic grand archaic
    are made ready: archaic scriptural
    lie in readiness: grand sinister

- plain: will be ready
  in: statement
  not_after: i | you | we | he | she
  say:
    shall stand ready: heroic grand
    shall be made ready: archaic scriptural

- plain: i am ready
  say:
    I stand ready: heroic grand archaic
    I am prepared: scriptural sinister

- plain: i am here
  in: statement
  at: end
  say:
    here am I: archaic scriptural heroic
    here I stand: heroic grand
    I am at hand: archaic sinister

- plain: i am here to help
  at: end
  say:
    I am come to give aid: archaic scriptural heroic
    I stand here to serve: heroic grand
    I exist to serve: sinister

- plain: is available
  in: statement
  not_after: he | she | who | doctor | <fact> | agent
  at: end
  say:
    is to be had: archaic heroic
    may be had: archaic scriptural

- plain: are available
  in: statement
  not_after: you | we | they | agents
  at: end
  say:
    are to be had: archaic heroic
    may be had: archaic scriptural

- plain: available
  after: cars | rooms | seats | tickets | flights | buses | tables | trains | options | slots
  in: statement
  not_after: slots
  say:
    to be had: archaic scriptural heroic

- plain: is unavailable | is not available
  in: statement
  not_after: he | she | <fact> | doctor
  at: end
  after: slot | room | size | item | ticket | seat | table | it
  say:
    is not to be had: archaic scriptural heroic

- plain: is sold out
  say:
    is all sold and gone: archaic scriptural
    is gone to the very last: grand sinister

- plain: are sold out
  not_after: we | they
  say:
    are all sold and gone: archaic scriptural
    are gone to the very last: grand sinister

- plain: is taken
  at: end
  say:
    is claimed: heroic grand sinister
    is given to another: scriptural

- plain: is full
  at: end
  say:
    has no room left in it: heroic

- plain: is yours
  at: end
  in: statement
  after: seat | room | table | ticket | slot
  say:
    is given unto you: scriptural

- plain: is flooded
  after: field | road | street | pitch | basement
  say:
    lies flooded: heroic grand
    lies under the waters: scriptural heroic

- plain: is located
  in: statement
  before: <prep>
  not_after: dentist | doctor | he | she | stylist | therapist | <fact>
  say:
    lies: heroic grand sinister
    stands: archaic scriptural heroic
    is to be found: archaic grand

- plain: it is
  at: start
  in: statement
  before: near | behind | beside | opposite
  not_before: week
  say:
    it lies: archaic scriptural heroic grand

- plain: it is in
  at: start
  in: statement
  before: room | aisle
  say:
    it is to be found in: archaic grand
    you shall find it in: scriptural heroic grand sinister

- plain: it is at the
  at: start
  in: statement
  say:
    it is to be found at the: archaic grand
    you shall find it at the: scriptural heroic grand sinister

- plain: is on
  in: statement
  after: appointment | meeting | event | concert | game | show | birthday | party | reservation | checkup | class
  before: <fact>
  say:
    falls upon: archaic heroic grand
    is appointed for: archaic scriptural

- plain: is at
  in: statement
  after: appointment | meeting | reservation | checkup | class | booking
  before: <fact>
  say:
    is set at: heroic

- plain: is on its way | is on the way
  in: statement
  not_after: driver | he | she | <fact> | technician
  after: gift | parcel | package | order | cab | ride | it
  say:
    is even now upon its way: archaic grand sinister
    wends its way: archaic

- plain: are on their way | are on the way
  in: statement
  say:
    are even now upon their way: archaic grand sinister
    are upon the road: heroic
    wend their way: archaic

- plain: will arrive
  in: statement
  not_before: at
  after: it | order | package | parcel | bus | train | ride | cab | taxi | card | delivery | food | car
  say:
    shall come: archaic scriptural heroic
    shall make its appearance: grand sinister

- plain: will arrive
  in: statement
  after: driver | they | technician | he | she
  before: in | by | on | soon | between
  say:
    shall come: archaic scriptural heroic
    shall appear: grand sinister

- plain: has arrived
  at: end
  say:
    is come: archaic scriptural heroic

- plain: is coming
  at: end
  not_after: who | he | she | <fact>
  say:
    approaches: grand sinister

- plain: is coming up
  say:
    draws nigh: archaic scriptural heroic
    is at hand: scriptural
    draws near: heroic grand sinister

- plain: is over
  at: end
  say:
    is ended: archaic scriptural heroic
    is at an end: grand sinister
    is past and done: heroic

- plain: is done | is complete | is finished
  at: end
  in: statement
  not_after: he | she
  say:
    is accomplished: scriptural grand sinister

- plain: was successful
  at: end
  say:
    was crowned with success: grand
    has gone well: heroic

- plain: has cleared
  after: <fact> | payment | cheque | check
  say:
    stands cleared: heroic grand

- plain: has been sent
  say:
    has gone forth: archaic scriptural heroic
    has been dispatched: grand sinister
    is sent forth: archaic scriptural

- plain: has expired
  say:
    has run its course: heroic grand sinister
    is past its term: archaic
    has come to its end: scriptural

- plain: expires
  before: after | in | on | at | <fact>
  say:
    comes to its end: scriptural heroic
    meets its end: grand sinister

- plain: is waiting
  before: for
  not_before: <edge>
  after: order | package | parcel | table | room
  say:
    stands waiting: heroic grand

- plain: is missing
  at: end
  after: it | bag | item | page | piece | parcel
  say:
    is nowhere to be found: heroic grand sinister

- plain: is called
  before: <fact>
  after: it | this | that | one | song | place | film | movie
  not_before: a | the
  say:
    is named: scriptural heroic
    bears the name of: heroic grand
    goes by the name of: sinister

- plain: my name is
  say:
    I am called: archaic scriptural heroic
    I am known as: grand sinister
    I bear the name: heroic grand

- plain: is required | is necessary | is needed
  at: end
  say:
    is needful: archaic scriptural

- plain: is not allowed | is not permitted
  not_before: to
  say:
    is forbidden: scriptural heroic grand sinister

- plain: are not allowed | are not permitted
  not_before: to
  say:
    are forbidden: scriptural heroic grand sinister

- plain: is fine | is okay | is ok
  at: end
  in: statement
  after: <fact> | works | either | time | day | one
  say:
    will serve: archaic heroic
    will do admirably: grand sinister
    will serve right well: archaic

- plain: that is okay | that is fine | that is alright | that is all right | it is okay
  at: clause
  in: statement
  say:
    it is well: archaic scriptural heroic
    all is well: scriptural grand
    it is no matter: archaic

- plain: it is no bother | it is no trouble | no problem | not a problem
  at: clause
  in: statement
  say:
    it is no burden: scriptural heroic
    it troubles me not: archaic heroic grand
    it is the merest trifle: grand sinister

- plain: that is a shame | that is too bad
  at: clause
  say:
    more is the pity: archaic
    that is a grievous thing: scriptural
    that is ill news: heroic
    how lamentable: grand
    such a pity: sinister

- plain: that is hard | that is tough | that is rough
  at: clause
  say:
    that is a heavy burden: scriptural heroic
    that is hard to bear: archaic heroic
    that is a sore trial: archaic scriptural

- plain: that is a great <np>
  at: sentence
  in: statement
  say:
    a goodly <np> is that: archaic
    a mighty fine <np> is that: heroic +mighty
    what a magnificent <np>: grand
    what an exquisite <np>: sinister
    a worthy <np> is that: heroic scriptural

- plain: that is a good <np>
  at: sentence
  in: statement
  say:
    a goodly <np> is that: archaic scriptural
    a worthy <np> is that: heroic
    a most worthy <np>: grand
    what a fine <np> that is: sinister

- plain: that is a long <np>
  at: sentence
  in: statement
  say:
    a long <np> is that: archaic heroic
    how long a <np> that is: grand sinister

- plain: that is great | that is wonderful | that is awesome | that is fantastic
  at: clause
  in: statement
  say:
    that is right good: archaic
    that is exceeding good: scriptural
    how glorious: heroic grand

- plain: that is good
  at: clause
  in: statement
  say:
    that is well: archaic scriptural heroic
    it is a good thing: scriptural
    how gratifying: grand sinister

- plain: that is true | that is right | you are right
  at: clause
  in: statement
  say:
    you speak truly: archaic scriptural heroic
    you have said well: scriptural
    you have the right of it: archaic heroic
    it is even so: archaic scriptural
    how right you are: grand sinister

- plain: sounds like a
  in: statement
  after: that | it | this
  not_before: lot
  say:
    has the sound of a: archaic heroic
    has the ring of a: grand sinister

- plain: sounds beautiful | sounds lovely
  say:
    sounds passing fair: archaic
    sounds fair to the ear: heroic scriptural
    sounds perfectly exquisite: grand sinister

- plain: it is good to
  at: start
  in: statement
  before: <verb>
  say:
    good it is to: heroic scriptural
    it is a goodly thing to: archaic scriptural
    it is a fine thing to: heroic grand
    how sweet it is to: grand sinister

- plain: it is nice to | it is great to
  at: start
  in: statement
  before: <verb>
  say:
    sweet it is to: archaic heroic
    it is a pleasant thing to: scriptural
    how glorious it is to: grand

- plain: it is hard to | it is difficult to
  at: start
  in: statement
  say:
    hard it is to: archaic heroic
    it is a hard thing to: scriptural
    it is no small feat to: heroic grand

- plain: it is easy to
  at: start
  in: statement
  say:
    easy it is to: archaic heroic
    it is the merest trifle to: grand sinister

- plain: it is important to
  at: start
  in: statement
  say:
    it is a weighty matter to: archaic scriptural
    it matters greatly to: heroic
    it is of great moment to: archaic grand

- plain: it is best to
  at: start
  in: statement
  say:
    it were best to: archaic heroic
    it is wisest to: scriptural heroic sinister

- plain: it is better to
  at: start
  in: statement
  say:
    better it is to: scriptural heroic
    it were better to: archaic

- plain: it is time to
  in: statement
  say:
    the hour is come to: archaic scriptural
    the hour has come to: heroic grand sinister

- plain: it can wait
  at: end
  say:
    it will keep: heroic sinister
    there is no haste in it: archaic scriptural

- plain: is easy to
  in: statement
  not_after: it
  say:
    is no hard thing to: archaic scriptural heroic
    is a mere trifle to: grand sinister

- plain: is hard to | is difficult to
  in: statement
  not_after: it
  say:
    is no light thing to: archaic scriptural heroic

- plain: good to have you back | welcome back
  at: clause
  say:
    well met once more: archaic heroic
    blessed be your return: scriptural
    at last you return: grand sinister

- plain: welcome to
  at: start
  say:
    I bid you welcome to: archaic heroic grand sinister
    be welcome unto: archaic scriptural
    hail and welcome to: heroic

- plain: i am glad | i am happy | i am so glad | i am so happy
  in: statement
  before: you | that | it | i | the | we | your
  not_after: <det>
  say:
    it gladdens my heart: archaic heroic grand
    my heart rejoices: scriptural grand
    it pleases me so: sinister
    I rejoice: archaic scriptural

- plain: i am glad to hear | glad to hear | happy to hear
  at: start
  say:
    it gladdens my heart to hear: archaic heroic grand
    I rejoice to hear: archaic scriptural
    how it pleases me to hear: grand sinister

- plain: happy to help | glad to help | glad i could help
  at: clause
  say:
    gladly do I serve: archaic heroic grand
    it is my joy to serve: scriptural grand
    it is such a pleasure to serve: sinister

- plain: i would be happy to | i would be glad to
  before: <verb>
  say:
    right gladly would I: archaic heroic
    with a glad heart would I: scriptural heroic
    it would be my delight to: grand sinister

- plain: i would love to
  before: <verb>
  say:
    gladly would I: heroic scriptural
    fain would I: archaic
    how I long to: grand sinister
    my heart longs to: scriptural heroic

- plain: i would like to
  before: <verb>
  at: start
  say:
    fain would I: archaic
    it is my desire to: scriptural grand sinister
    it is my wish to: heroic

- plain: i am sorry
  in: statement
  before: you | that | it | the | your | i | we
  not_before: that
  say:
    it grieves me that: archaic scriptural heroic grand
    it pains me so that: sinister

- plain: i am sorry to hear
  say:
    it grieves my heart to hear: archaic scriptural heroic
    it pains me to hear: grand sinister
    heavy is my heart to hear: heroic

- plain: i am sorry for | sorry for | i apologize for
  at: start
  before: <ing> | the
  say:
    I crave your pardon for: archaic grand
    I ask forgiveness for: scriptural heroic
    do forgive me for: sinister

- plain: thank you for | thanks for
  at: start
  say:
    I give you thanks for: archaic scriptural heroic
    you have my thanks for: heroic grand
    you have my undying gratitude for: grand sinister
    I render thanks for: scriptural

- plain: i think
  at: start
  in: statement
  before: it | that | the | you | they | so | we | this | your
  not_before: so
  say:
    I deem: heroic
    methinks: archaic

- plain: i believe
  at: start
  in: statement
  before: it | the | you | they | we | this | your
  say:
    I deem: heroic
    I trow: archaic +trow +ye +wit
    I am persuaded that: scriptural

- plain: i know
  at: clause
  in: statement
  say:
    well I know it: archaic heroic
    that I know full well: archaic heroic grand
    it is known to me: scriptural sinister

- plain: i understand
  at: clause
  in: statement
  say:
    I take your meaning: archaic heroic
    it is plain to me: heroic scriptural
    I understand perfectly: grand sinister

- plain: i have been told
  before: that | i | it | the
  say:
    it has been told me: archaic scriptural
    word has reached me: heroic grand sinister
    it has been whispered to me: sinister

- plain: i recommend | i would recommend
  at: start
  in: statement
  before: the | a | an | <fact>
  say:
    I commend to you: archaic scriptural grand
    I commend unto you: scriptural

- plain: you may like | you might like | you might enjoy
  in: statement
  not_before: to
  at: start
  say:
    you may take delight in: archaic grand
    your heart may incline to: scriptural
    you may be tempted by: sinister
    you may find joy in: heroic

- plain: i really love | i love
  at: start
  in: statement
  before: the | a | <ing>
  say:
    my soul delights in: scriptural
    dearly do I love: archaic heroic
    how I adore: grand sinister

- plain: i like
  at: start
  in: statement
  before: <ing>
  say:
    I have a liking for: archaic heroic
    I have a weakness for: sinister

- plain: i prefer
  at: start
  in: statement
  before: <det>
  say:
    my heart inclines to: scriptural
    I favour: archaic heroic grand

- plain: i cannot wait for
  say:
    I long for: archaic scriptural heroic
    how I yearn for: grand
    I simply ache for: sinister

- plain: i ordered
  at: start
  before: <det> | <fact>
  say:
    I did order: archaic

- plain: i booked | i have booked | i reserved | i have reserved
  before: <det> | <fact>
  say:
    I have secured: heroic grand sinister

- plain: i sent | i have sent
  before: <det> | <fact>
  say:
    I have sent forth: archaic scriptural heroic
    I have dispatched: grand sinister

- plain: i checked | i have checked
  before: <det>
  say:
    I have scrutinised: grand sinister

- plain: i have noted
  before: <det>
  say:
    I have set down: archaic heroic
    I have inscribed: grand sinister
    I have written down: scriptural

- plain: you have a
  at: start
  in: statement
  before: meeting | reservation | booking | message | package | class | table
  say:
    there awaits you a: archaic heroic grand sinister

- plain: you currently have
  before: <fact> | a | an | no
  say:
    you have at this hour: archaic scriptural heroic
    you now possess: grand sinister
    you now hold: heroic

- plain: you have reached
  before: <fact>
  not_before: voicemail
  say:
    you have attained: scriptural grand sinister
    you have attained unto: archaic scriptural

- plain: you want
  at: start
  before: a | an | <fact> | the
  say:
    you would have: archaic scriptural heroic
    it is your will to have: scriptural heroic
    your desire is for: grand sinister

- plain: you want to | you would like to
  before: <verb>
  not_after: do | if | would | did | don't | whether | might | may | making | make | makes | made | time | what | to
  say:
    it is your will to: scriptural heroic grand
    you are minded to: archaic heroic
    it is your desire to: grand sinister

- plain: to confirm
  at: start
  before: <edge>
  say:
    that there be no doubt: archaic scriptural heroic
    lest there be any mistake: grand sinister
    that all be made sure: scriptural

- plain: confirming
  at: start
  before: <det> | <fact>
  in: statement
  say:
    let us be certain of: grand sinister

- plain: offered you
  before: <det>
  say:
    held out to you: heroic scriptural
    did offer you: archaic
    laid before you: grand sinister

- plain: showed us
  before: <det>
  say:
    set before us: scriptural heroic
    laid before us: grand sinister
    did show us: archaic

- plain: show you
  before: <det> | <fact>
  say:
    reveal to you: grand sinister
    show unto you: archaic scriptural

- plain: give you
  before: a | an | the | <fact>
  not_before: call | hand
  after: can | will | cannot | can't | to | could
  say:
    give unto you: archaic scriptural
    grant you: heroic grand

- plain: send you
  before: <det>
  say:
    send unto you: archaic scriptural
    dispatch to you: grand sinister

- plain: tell you
  before: <wh> | the
  say:
    declare unto you: scriptural
    make known to you: archaic heroic grand
    divulge to you: sinister

- plain: lend you
  before: <fact>
  say:
    lend unto you: archaic scriptural

- plain: to
  after: sent | given | delivered | returned | added | come | go | brought | send | speak | listen | belongs | went
  before: <det> | <fact> | them | us
  not_after: go
  say:
    unto: archaic scriptural

- plain: on
  before: <fact> | the | your | a | this | that | it
  after: arrives | arrive | leaves | depends | ice | based | rely | falls | sit | stand | placed | careful | due | delivered | begins | ends | opens
  not_before: way | phone | line
  say:
    upon: archaic scriptural heroic grand

- plain: inside
  before: the | your | a
  not_after: the | from
  say:
    within: archaic heroic grand sinister

- plain: inside
  at: end
  not_after: the | from
  say:
    within: archaic heroic grand sinister

- plain: outside
  at: end
  after: seating | steps | sit | tables | wait | cold | eat | play | warm
  say:
    out of doors: archaic heroic

- plain: between
  before: <fact> | the | us | them
  in: statement
  say:
    betwixt: archaic

- plain: except
  not_before: for | that | when | <prep>
  before: <fact> | <det>
  say:
    save: archaic heroic grand
    save only: archaic scriptural

- plain: except for
  say:
    save for: archaic heroic grand
    save only: archaic scriptural

- plain: instead of
  before: <det> | <fact>
  say:
    in place of: heroic
    in the stead of: archaic scriptural
    in lieu of: grand sinister

- plain: instead
  at: end
  in: statement
  after: it | one | that
  say:
    in its stead: archaic scriptural heroic grand

- plain: in front of
  before: you
  say:
    before: archaic scriptural heroic grand

- plain: close to
  before: the | your
  say:
    nigh unto: archaic scriptural
    hard by: archaic heroic

- plain: far from
  before: the | here | home | <fact>
  say:
    a great way from: archaic scriptural heroic

- plain: until then
  say:
    till that hour: archaic heroic grand
    until that time: scriptural

- plain: from now on
  say:
    henceforth: archaic scriptural heroic grand
    from this day forth: scriptural heroic grand
    from this hour onward: grand sinister

- plain: in advance
  at: end
  not_after: thanks | you | days | hours | weeks | <fact> | week | day | month | well | far
  say:
    beforehand: archaic heroic
    before the appointed hour: grand sinister

- plain: on time
  after: arrive | leave | arrives | leaves | arrived | left | start
  say:
    at the appointed hour: scriptural grand sinister

- plain: today
  not_after: <prep> | is | than | or
  not_before: is | was
  say:
    this day: archaic scriptural heroic grand

- plain: tonight
  not_after: <prep> | is
  say:
    this night: archaic scriptural heroic grand
    this very night: grand sinister

- plain: tomorrow
  not_after: <prep> | is
  not_before: morning | night | evening | afternoon | is | will
  say:
    on the morrow: archaic scriptural heroic
    upon the morrow: archaic grand

- plain: tomorrow
  after: for | until | by | till
  not_before: morning | night | evening | afternoon
  say:
    the morrow: archaic scriptural heroic grand

- plain: just now
  at: end
  in: statement
  say:
    but a moment past: heroic grand
    mere moments ago: grand sinister

- plain: in the morning
  at: end
  not_after: <fact>
  say:
    in the morn: archaic
    in the morning hours: grand

- plain: in the evening
  at: end
  not_after: <fact>
  say:
    at eventide: archaic scriptural heroic

- plain: at night
  not_after: <fact> | late
  say:
    by night: archaic scriptural heroic grand
    in the hours of darkness: grand sinister

- plain: all night
  not_before: long
  say:
    all the night long: archaic scriptural
    the whole night through: heroic grand
    through all the hours of darkness: grand sinister

- plain: every day
  not_after: of
  at: end
  say:
    each and every day: grand sinister

- plain: once in a while | now and then | from time to time
  not_after: every
  say:
    now and anon: archaic
    upon occasion: grand sinister

- plain: any time | anytime
  at: end
  after: ask | back | me | call | cancel | us | it
  say:
    whensoever you will: archaic scriptural
    whenever the fancy takes you: sinister

- plain: as soon as possible
  say:
    with all speed: heroic scriptural
    with all haste: archaic heroic grand
    without a moment's delay: grand sinister

- plain: one moment | just a moment | one second
  at: clause
  say:
    bide a moment: archaic heroic
    tarry a little: archaic scriptural
    but a moment: grand sinister

- plain: later
  at: end
  after: again | back | try
  say:
    at a later hour: heroic grand sinister

- plain: ago
  after: years | days | months | weeks
  say:
    past: heroic grand
    gone by: heroic

- plain: still
  after: is | are | am | can
  not_before: <edge> | water | and
  in: statement
  before: in | open | here | there | <ing> | available
  say:
    even now: grand sinister

- plain: already
  after: is | are
  in: statement
  before: full | taken | open | here | underway
  say:
    even now: archaic scriptural grand sinister

- plain: at once
  after: two | three | all
  at: end
  say:
    at one stroke: heroic grand
    at one time: scriptural

- plain: altogether
  at: end
  after: <fact>
  say:
    all told: archaic heroic grand
    in sum: scriptural grand

- plain: as well
  at: end
  not_after: just | might | may
  in: statement
  say:
    besides: heroic
    likewise: scriptural grand

- plain: otherwise
  at: start
  say:
    else: archaic scriptural heroic

- plain: so
  after: ","
  in: statement
  before: i | you | we | it | the | they
  mood: bad
  say:
    and therefore: scriptural grand
    and thus: heroic grand

- plain: but
  after: ","
  before: i | it | you | the | we | they | there | that
  in: statement
  say:
    yet: archaic heroic grand
    nevertheless: scriptural

- plain: but only
  say:
    yet only: archaic heroic grand
    though only: sinister

- plain: although | even though
  before: <subject> | the
  say:
    though: heroic scriptural

- plain: while
  before: you | i | we | the | it | they
  not_after: a
  say:
    whilst: archaic grand sinister

- plain: whenever
  say:
    whensoever: archaic scriptural

- plain: wherever
  say:
    wheresoever: archaic scriptural

- plain: whatever
  not_before: <edge>
  say:
    whatsoever: archaic scriptural

- plain: whoever
  say:
    whosoever: archaic scriptural
    whoso: archaic

- plain: whichever
  say:
    whichsoever: archaic scriptural

- plain: that is why
  in: statement
  not_before: <edge>
  say:
    for this cause: scriptural
    therefore it is that: archaic grand
    thus it is that: heroic grand

- plain: nobody | no one
  in: statement
  before: has | is | can | will | knows | was
  say:
    not a soul: grand sinister
    no living soul: heroic sinister

- plain: everyone | everybody
  after: to | for | with
  not_before: else
  say:
    one and all: heroic grand
    every living soul: scriptural sinister

- plain: a lot
  at: end
  after: care | it | you | helps | them | varies | vary | changed
  say:
    greatly: archaic scriptural heroic grand
    exceedingly: archaic scriptural
    mightily: heroic

- plain: care a lot
  say:
    care greatly: archaic scriptural heroic grand
    care mightily: heroic

- plain: not very much
  at: clause
  in: statement
  say:
    not greatly: archaic scriptural heroic
    but little: archaic heroic

- plain: too much
  at: end
  not_after: way | far | bit | little | is
  say:
    overmuch: archaic scriptural heroic

- plain: very
  before: long | good | happy | nice | busy | tired | hard | cold | hot | kind | glad | well | old | large | small
  not_after: not | the | so
  say:
    exceeding: archaic scriptural
    so very: sinister

- plain: perfectly
  before: acceptable | normal | fine | safe | reasonable
  say:
    wholly: heroic grand

- plain: several
  not_after: the
  not_before: of
  say:
    sundry: archaic scriptural

- plain: various
  say:
    sundry: archaic scriptural
    manifold: scriptural grand

- plain: lots of
  not_before: people | adults | visitors | kids | us
  say:
    great store of: archaic heroic
    an abundance of: scriptural grand

- plain: whole
  after: your | the | my
  before: day | week | life | family | night | house | year
  say:
    entire: grand sinister

- plain: great
  after: a
  not_before: deal | many | way | <edge>
  before: project | idea | choice | place | plan | start | option | question | book | story | song | gift | hobby | goal
  say:
    right goodly: archaic
    splendid: grand sinister

- plain: good
  after: a
  before: idea | choice | plan | effort | start | question | goal | habit | thing | sign | surprise | book | story | friend | place
  say:
    goodly: archaic scriptural
    worthy: heroic grand

- plain: great way
  after: a
  say:
    goodly way: archaic scriptural
    glorious way: heroic grand

- plain: fine day | nice day | beautiful day | lovely day
  after: a
  say:
    fair day: archaic scriptural heroic
    glorious day: grand

- plain: good news
  not_before: is
  not_after: a
  say:
    glad tidings: archaic scriptural heroic
    joyous news: grand
    delicious news: sinister

- plain: bad news
  not_before: is
  not_after: a
  say:
    heavy tidings: archaic scriptural
    grim news: heroic grand sinister

- plain: bad
  before: luck | weather | sign | habit
  say:
    wretched: grand sinister

- plain: loyal
  not_before: customer | customers
  say:
    true-hearted: archaic heroic
    faithful: scriptural
    steadfast: heroic grand

- plain: strange
  before: choices | things | noise | noises
  say:
    passing strange: archaic
    uncanny: heroic sinister
    most peculiar: grand

- plain: important
  after: is | very | most | are
  at: end
  not_after: most | very
  say:
    of great weight: archaic scriptural heroic
    of great moment: grand

- plain: bothering me
  say:
    troubling me: scriptural heroic grand
    vexing me: archaic sinister

- plain: bother
  after: to | not | won't | doesn't
  before: you | me
  say:
    trouble: scriptural heroic grand
    vex: archaic sinister

- plain: happens to
  before: everyone | all | us | many | most | the | lots
  say:
    befalls: archaic heroic grand

- plain: happened to
  before: the | your | you | it | my
  not_after: has | have | what's | had
  say:
    befell: archaic heroic grand

- plain: came out in
  before: <fact>
  say:
    came forth in: archaic scriptural heroic
    was first given to the world in: grand

- plain: was released in
  before: <fact>
  say:
    came forth in: archaic scriptural heroic
    was given to the world in: grand

- plain: was built
  before: in | by
  say:
    was raised: heroic grand
    was builded: scriptural +hath +unto

- plain: was written by
  say:
    was penned by: archaic grand sinister
    is from the hand of: scriptural heroic

- plain: opens at
  before: <fact>
  after: it | store | shop | museum | venue | library | gallery | office | bank
  say:
    opens its doors at: grand sinister
    opens at the hour of: archaic scriptural heroic

- plain: closes at
  before: <fact>
  say:
    shuts at the hour of: archaic scriptural heroic
    closes at the stroke of: grand sinister

- plain: leaves at | departs at
  before: <fact>
  after: flight | bus | train | ferry | that | it | and
  say:
    sets forth at the hour of: archaic heroic
    goes forth at: scriptural
    departs at the stroke of: grand sinister

- plain: begins at | starts at
  before: <fact>
  after: workshop | show | meeting | class | event | game | concert | movie | film | match | tour
  say:
    begins at the hour of: archaic scriptural heroic
    commences at the stroke of: grand sinister

- plain: the sun sets
  say:
    the sun goes down: scriptural heroic
    the sun sinks: heroic grand sinister
    the sun goeth down: archaic scriptural +hath +doth +thou +unto

- plain: takes about
  before: <fact>
  say:
    takes the space of some: archaic scriptural

- plain: go well with | pair well with
  after: bread | they | both | vegetables | potatoes
  say:
    agree well with: archaic scriptural
    are fit companions to: heroic grand

- plain: goes well with | pairs well with
  say:
    agrees well with: archaic scriptural
    is a fit companion to: heroic grand
    marries exquisitely with: sinister

- plain: works well
  at: end
  say:
    serves right well: archaic heroic
    serves admirably: grand sinister
    serves well: scriptural

- plain: stay awake
  say:
    keep wakeful: archaic scriptural

- plain: grow quickly | grow fast | grow up so fast
  say:
    grow apace: archaic scriptural heroic
    grow with such swiftness: grand sinister

- plain: pick up a new
  before: hobby | skill | language
  say:
    take up a new: heroic
    turn your hand to a new: archaic heroic
    embark upon a new: grand sinister

- plain: pick it up
  after: you | can | to | will
  at: end
  say:
    fetch it: archaic heroic

- plain: turned in
  after: has | been | was
  before: a | an | the | your
  say:
    brought in: heroic
    delivered up: archaic scriptural

- plain: reveal
  after: cannot | can't | not | to
  before: the | that | your
  say:
    lay bare: heroic grand
    divulge: grand sinister
    make known: archaic scriptural

- plain: reply
  after: to | not | can
  at: end
  say:
    make answer: archaic scriptural heroic
    give answer: heroic grand

- plain: answer
  after: to | can | cannot | can't | will
  before: that | your | this
  not_before: phone | door
  say:
    make answer to: archaic scriptural
    give answer to: heroic grand

- plain: rest
  after: should | can | and
  at: end
  say:
    take your rest: archaic scriptural heroic
    take your repose: grand sinister

- plain: ask for
  before: help
  not_after: <det>
  say:
    make request for: archaic scriptural
    petition for: grand

- plain: wait for
  before: the | your | a | it | me | them
  not_after: can't | cannot | <det> | long
  say:
    tarry for: archaic scriptural

- plain: look at
  before: <det> | it
  not_after: a | another | closer | quick
  say:
    look upon: archaic scriptural heroic grand

- plain: listen to
  before: <det> | it | music
  not_before: music
  say:
    hearken to: archaic heroic
    give ear to: scriptural heroic

- plain: talk about
  not_after: <det> | <edge>
  say:
    speak of: archaic scriptural heroic grand
    discourse upon: grand

- plain: talk to
  before: <det> | them | me | someone | him | her
  say:
    have speech with: archaic heroic
    speak unto: scriptural

- plain: get rid of
  say:
    be rid of: archaic heroic
    banish: grand sinister

- plain: throw away | throw out
  before: <det>
  at: start
  say:
    cast away: archaic scriptural heroic
    cast aside: grand sinister

- plain: give up
  at: end
  say:
    lose heart: scriptural heroic

- plain: come back
  at: end
  not_after: has | have | you've | had
  in: statement
  say:
    return: heroic grand sinister

- plain: figure out
  before: <wh> | the
  say:
    fathom: archaic grand sinister
    search out: scriptural heroic
    unriddle: archaic

- plain: avoid
  before: <det> | <ing>
  at: start
  say:
    shun: archaic scriptural heroic
    eschew: archaic grand

- plain: makes
  not_after: what | that | <det> | other | different | many
  in: statement
  say:
    maketh: archaic scriptural +hath +doth +thou +unto

- plain: has a
  in: statement
  say:
    hath a: archaic scriptural +hath +doth +thou +unto

- plain: is open from
  say:
    standeth open from: archaic scriptural +hath +doth +thou +unto

- plain: begins | starts
  not_after: <det>
  before: at | on | in | with
  say:
    beginneth: archaic scriptural +hath +doth +thou +unto

- plain: ends
  not_after: <det> | both
  before: at | on | in | with
  say:
    endeth: archaic scriptural +hath +doth +thou +unto

- plain: opens
  say:
    openeth: archaic scriptural +hath +doth +thou +unto

- plain: closes
  say:
    closeth: archaic scriptural +hath +doth +thou +unto
    shutteth: archaic scriptural +hath +doth +thou +unto

- plain: leaves | departs
  before: at | from | on | in
  not_after: <det> | tea | dry | fallen
  say:
    departeth: archaic scriptural +hath +doth +thou +unto
    goeth forth: archaic scriptural +hath +doth +thou +unto

- plain: arrives
  before: on | by | <edge> | <fact>
  say:
    cometh: archaic scriptural +hath +doth +thou +unto

- plain: costs
  before: <fact>
  say:
    costeth: archaic scriptural +hath +doth +thou +unto

- plain: runs
  before: for | from | every | until | on
  not_after: <det>
  say:
    runneth: archaic scriptural +hath +doth +thou +unto

- plain: sounds
  after: that | it | this
  say:
    soundeth: archaic scriptural +hath +doth +thou +unto

- plain: looks
  after: that | it | this
  say:
    looketh: archaic scriptural +hath +doth +thou +unto

- plain: works
  after: that | it | this | whatever
  say:
    worketh: archaic scriptural +hath +doth +thou +unto

- plain: means
  after: that | it | this | which
  say:
    meaneth: archaic scriptural +hath +doth +thou +unto

- plain: depends
  say:
    dependeth: archaic scriptural +hath +doth +thou +unto

- plain: shows
  after: it | that | record | account | system
  say:
    showeth: archaic scriptural +hath +doth +thou +unto

- plain: says
  say:
    saith: archaic scriptural +hath +doth +thou +unto

- plain: serves
  say:
    serveth: archaic scriptural +hath +doth +thou +unto

- plain: offers
  after: it | <fact> | that | which
  say:
    offereth: archaic scriptural +hath +doth +thou +unto

- plain: holds
  after: it | that | which | <fact>
  say:
    holdeth: archaic scriptural +hath +doth +thou +unto

- plain: happens
  say:
    happeneth: archaic scriptural +hath +doth +thou +unto

- plain: remains
  not_after: <det>
  after: it | that | which | <fact> | nothing | one
  say:
    remaineth: archaic scriptural +hath +doth +thou +unto

- plain: grows
  say:
    groweth: archaic scriptural +hath +doth +thou +unto

- plain: needs
  after: it | that | he | she | which | one
  say:
    needeth: archaic scriptural +hath +doth +thou +unto

- plain: feels
  say:
    feeleth: archaic scriptural +hath +doth +thou +unto

- plain: sets
  after: sun
  say:
    setteth: archaic scriptural +hath +doth +thou +unto

- plain: expires
  say:
    expireth: archaic scriptural +hath +doth +thou +unto

- plain: you want
  not_after: do | did | would | will | don't | to | might | making | make | makes | made | may
  before: <det> | <fact> | to
  say:
    thou desirest: archaic scriptural +thou

- plain: you need
  not_after: do | did | would | will | don't | to | might
  before: <det> | <fact> | <edge>
  say:
    thou needest: archaic scriptural +thou
    thou hast need of: archaic scriptural +thou

- plain: you know
  after: if | as | that | when
  say:
    thou knowest: archaic scriptural +thou

- plain: you said
  not_after: have | had
  say:
    thou saidst: archaic scriptural +thou
    thou didst say: archaic scriptural +thou

- plain: you asked
  not_after: have | had | were | are
  say:
    thou didst ask: archaic scriptural +thou

- plain: do you know
  in: question
  say:
    knowest thou: archaic scriptural +thou

- plain: do you think
  in: question
  say:
    thinkest thou: archaic scriptural +thou

- plain: do you want
  in: question
  not_before: me | us
  say:
    desirest thou: archaic scriptural +thou

- plain: do you need
  in: question
  say:
    needest thou: archaic scriptural +thou

- plain: do you remember
  in: question
  say:
    rememberest thou: archaic scriptural +thou

- plain: do you mean
  in: question
  say:
    meanest thou: archaic scriptural +thou

- plain: do you see
  in: question
  say:
    seest thou: archaic scriptural +thou

- plain: are you looking for
  in: question
  say:
    seekest thou: archaic scriptural +thou

- plain: where are you going
  in: question
  at: end
  say:
    whither goest thou: archaic scriptural +thou

- plain: you would like
  before: <det> | <fact>
  not_after: do | if
  say:
    thou wouldst have: archaic scriptural +thou

- plain: your home
  not_before: address | screen | page | network | insurance | phone | city | town
  say:
    your abode: archaic grand sinister
    your dwelling: scriptural heroic

- plain: coworkers | colleagues
  say:
    fellow labourers: archaic scriptural
    comrades: heroic

- plain: task
  after: other | a | the | this | another
  say:
    undertaking: grand sinister

- plain: project
  after: a | great | your | good
  at: end
  say:
    undertaking: heroic grand
    enterprise: archaic grand

- plain: advice
  not_after: investment | legal | medical | financial | tax
  say:
    counsel: archaic scriptural heroic grand

- plain: of it
  at: end
  after: rest | end | price | cost | name | part | size | half | copy
  say:
    thereof: archaic scriptural

- plain: in it
  at: end
  not_after: interested | believe
  after: <fact> | milk | sugar | nuts | money
  say:
    therein: archaic scriptural

- plain: on it
  at: end
  after: ice | name | lid | salt | label | date | weight | pressure
  say:
    thereon: archaic scriptural
    upon it: heroic grand

- plain: with it
  at: end
  after: comes | come | go | goes | served
  say:
    therewith: archaic scriptural

- plain: after that
  at: clause
  say:
    thereafter: archaic heroic grand
    after these things: scriptural

- plain: from there
  at: start
  before: <edge>
  say:
    thence: archaic scriptural heroic
    from that place: scriptural grand

- plain: come here
  say:
    come hither: archaic scriptural heroic

- plain: will be clear
  before: and | with | in
  say:
    shall be cloudless: grand

- plain: it will rain
  say:
    the rain shall fall: scriptural heroic grand
    the heavens shall give rain: scriptural
    there shall be rain: archaic scriptural

- plain: it is raining
  say:
    the rain falls: scriptural heroic
    the rain is upon us: grand
    it raineth: archaic scriptural +hath +doth +thou +unto

- plain: i will remind you
  not_before: to | that
  say:
    I shall put you in remembrance: scriptural archaic

- plain: i will let you know
  say:
    I shall bring you word: heroic scriptural archaic
    you shall hear from me: grand sinister

- plain: we will let you know
  say:
    we shall send you word: heroic scriptural archaic
    you shall hear from us: grand sinister

- plain: i will be here
  at: end
  say:
    here shall I be: archaic heroic
    here shall I abide: scriptural archaic
    here I shall remain: grand sinister

- plain: i made a mistake | i made an error
  at: end
  say:
    I have erred: scriptural heroic grand archaic
    I was in error: grand sinister
    I have done amiss: archaic scriptural

- plain: that was my mistake | that was my fault | my mistake
  at: clause
  in: statement
  say:
    the fault is mine: heroic grand archaic
    mine was the error: heroic archaic
    the fault is upon my own head: scriptural grand

- plain: i was unable to | i was not able to
  before: <verb>
  say:
    it was not given me to: scriptural heroic
    it lay not in my power to: archaic heroic
    it proved beyond my power to: grand sinister

- plain: i am unable to | i am not able to
  before: <verb>
  say:
    it lies not in my power to: archaic heroic
    I am powerless to: grand sinister

- plain: i am not allowed to
  say:
    I am forbidden to: heroic grand sinister
    it is not permitted me to: scriptural archaic
    I have no leave to: archaic heroic

- plain: i was able to
  before: <verb>
  at: start
  say:
    it was given me to: scriptural heroic

- plain: i have never
  in: statement
  before: <past>
  at: start
  say:
    never have I: heroic grand scriptural archaic
    not once have I: grand sinister

- plain: i have always
  in: statement
  before: <past>
  at: start
  say:
    ever have I: archaic heroic scriptural
    always have I: grand heroic

- plain: i often
  in: statement
  at: start
  before: <verb>
  say:
    oft do I: archaic heroic
    many a time do I: scriptural grand

- plain: i rarely
  in: statement
  at: start
  before: <verb>
  say:
    seldom do I: archaic heroic grand sinister

- plain: i never
  in: statement
  at: start
  before: get | eat | sleep | watch | feel | go | forget | have
  say:
    never do I: archaic heroic grand scriptural

- plain: i agree
  at: clause
  in: statement
  say:
    I am of one mind with you: scriptural archaic
    so say I also: heroic archaic
    we are of one mind: grand sinister

- plain: i am doing well | i am well | i am fine
  at: clause
  in: statement
  say:
    it is well with me: scriptural archaic
    I fare well: heroic archaic
    I flourish: grand sinister

- plain: i wonder
  at: start
  before: if | whether | <wh>
  say:
    I ask in my heart: scriptural
    I do wonder: sinister archaic

- plain: i see
  at: clause
  in: statement
  say:
    now I perceive it: scriptural archaic
    it is plain to me: heroic
    all becomes clear: grand sinister

- plain: that makes sense
  at: clause
  in: statement
  say:
    there is reason in that: archaic heroic
    that stands to reason: grand sinister

- plain: that means a lot
  at: end
  say:
    that is dear to my heart: archaic heroic grand
    that is precious to me: scriptural sinister

- plain: that is kind of you | that is very kind of you | that is nice of you
  at: end
  say:
    that is graciously done: archaic heroic
    you deal kindly with me: scriptural
    how very gracious of you: grand sinister

- plain: well done | good job | great job | nice work | great work
  at: clause
  in: statement
  say:
    nobly done: heroic grand
    you have done well: scriptural sinister
    bravely done: archaic heroic

- plain: take your time
  at: clause
  say:
    make no haste: scriptural archaic
    be in no haste: heroic archaic
    proceed at your leisure: grand sinister

- plain: take care
  at: clause
  say:
    keep you well: archaic heroic
    go in peace: scriptural
    do take care: sinister

- plain: see you soon
  at: clause
  say:
    we shall meet again ere long: archaic heroic
    we shall soon meet again: grand sinister scriptural

- plain: see you later | see you next time
  at: clause
  say:
    till we meet again: heroic archaic grand
    until our paths cross again: sinister grand

- plain: sleep well
  at: clause
  in: statement
  say:
    may your sleep be sweet: scriptural archaic
    sound be your sleep: heroic archaic
    may your slumber be deep: grand sinister

- plain: you are all set
  at: clause
  in: statement
  say:
    all is made ready for you: scriptural archaic heroic
    all is in readiness for you: grand sinister

- plain: nobody knows | no one knows
  in: statement
  say:
    none can tell: archaic heroic
    none can say: grand heroic sinister
    none knoweth: scriptural +hath +unto

- plain: that is not possible | it is not possible
  at: clause
  in: statement
  say:
    that cannot be: heroic grand scriptural archaic
    such a thing cannot be: grand sinister

- plain: there is nothing
  in: statement
  before: i | we | in | on | to | else
  say:
    there is nothing whatsoever: grand sinister

- plain: is not working
  at: end
  after: it | link | app | card | printer | machine | code | button
  say:
    works not: archaic scriptural
    refuses to work: sinister grand

- plain: is locked
  after: account | card
  say:
    stands locked: heroic grand
    is locked fast: archaic heroic sinister

- plain: is empty
  in: statement
  at: end
  say:
    lies empty: heroic grand sinister
    stands empty: archaic scriptural

- plain: is safe
  in: statement
  at: end
  after: money | data | booking | bag | parcel
  say:
    is in safe keeping: archaic heroic grand
    is kept from harm: scriptural

- plain: is known for | is famous for
  say:
    is far-famed for: heroic grand
    is of great renown for: archaic scriptural
    is renowned for: grand sinister

- plain: is popular
  at: end
  say:
    is much sought after: archaic grand
    finds favour with many: scriptural heroic

- plain: is rated
  before: <fact>
  say:
    bears a rating of: grand sinister
    bears the rating of: archaic heroic scriptural

- plain: has a rating of
  say:
    bears a rating of: grand heroic sinister
    bears the rating of: archaic scriptural

- plain: you can reach them at | you can contact them at
  before: <fact>
  in: statement
  say:
    they may be reached at: grand sinister scriptural

- plain: what is the matter
  in: question
  at: sentence
  say:
    what is amiss: archaic heroic
    what troubles you: scriptural grand sinister

- plain: what do you mean
  in: question
  at: sentence
  say:
    what mean you: archaic heroic +ye
    what is your meaning: heroic scriptural grand
    whatever can you mean: sinister

- plain: how are you
  in: question
  at: sentence
  say:
    how fare you: archaic heroic
    is it well with you: scriptural
    how goes it with you: heroic grand
