# Casual, slang, excited and sporty wordings for the body of a sentence

- plain: would you like to | do you want to
  at: start
  in: question
  say:
    you looking to: casual sporty
    you down to: slang casual
    you wanna: slang casual +wanna
    are you down to: slang casual excited
    you game to: sporty excited
    are you game to: excited sporty
    you want to go ahead and: casual sporty

- plain: would you like to | do you want to
  after: <wh> | time | day | date | one | much | long | many | city | else | account
  in: question
  say:
    are you looking to: casual sporty
    do you wanna: slang casual excited +wanna
    you looking to: slang sporty
    are you tryna: slang +tryna
    you wanna: slang sporty +wanna

- plain: would you like <np> or <np2> | do you want <np> or <np2> | do you prefer <np> or <np2> | would you prefer <np> or <np2>
  at: sentence
  in: question
  not_after: not
  say:
    what's it going to be, <np> or <np2>: sporty excited casual
    we going with <np> or <np2>: sporty slang casual
    you feeling <np> or <np2>: slang casual
    are we thinking <np> or <np2>: excited slang casual
    what's the call, <np> or <np2>: sporty
    what's the move, <np> or <np2>: slang
    what's your pick, <np> or <np2>: excited sporty

- plain: would you like
  at: end
  in: question
  not_after: how | else
  after: kind | type | size | color | many | tickets | seats | bags | one | time | day | date | flavor | rooms
  say:
    are you after: casual
    are we going with: sporty excited casual
    are you going for: casual sporty slang
    you going with: slang sporty
    are we thinking: slang excited

- plain: do you want | would you like
  in: question
  after: time | day | date | size | color | message | name | kind | type
  not_before: to | me | us | it | them
  say:
    you want: casual slang sporty
    d'you want: casual excited

- plain: do you prefer | would you prefer
  in: question
  at: end
  say:
    is more your thing: casual slang excited
    is more your speed: casual sporty
    gets your vote: excited sporty

- plain: do you like
  in: question
  at: start
  not_before: to | it | how | me
  say:
    are you into: casual excited
    you into: slang casual sporty
    you a fan of: sporty casual
    are you a fan of: excited casual
    you vibe with: slang
    you dig: slang +dig

- plain: do you like
  in: question
  at: end
  not_after: how
  say:
    are you into: casual excited slang
    you into: slang sporty
    do you vibe with: slang
    are you a fan of: excited sporty

- plain: do you like best | do you like most
  in: question
  at: end
  say:
    is your fave: slang excited
    is your top pick: sporty excited casual
    is your number one: sporty excited
    are you most into: casual slang

- plain: would you be interested in | are you interested in
  at: start
  in: question
  say:
    you up for: sporty casual
    would you be down for: slang casual
    would you be up for: excited casual sporty
    any interest in: casual
    you into the idea of: slang casual

- plain: are you interested in
  at: end
  in: question
  not_after: date | day | time | city | account | flight | ticket
  say:
    are you into: casual slang excited
    you into: slang sporty

- plain: do you have
  at: start
  in: question
  before: <det> | <fact>
  say:
    you got: casual slang sporty
    have you got: excited casual
    you happen to have: casual

- plain: do you have
  in: question
  at: end
  say:
    you got: slang sporty casual
    have you got: casual excited

- plain: do you have <np> in mind
  at: sentence
  in: question
  say:
    you got <np> in mind: casual slang sporty

- plain: do you have your <np> with you | do you have your <np> handy
  at: sentence
  in: question
  say:
    got your <np> handy: casual excited sporty
    you got your <np> on you: slang sporty casual
    have you got your <np> handy: excited

- plain: do you need
  in: question
  at: end
  after: many | much | seats | tickets | rooms | bedrooms | nights | size | bags | days | tables
  say:
    are we talking: casual sporty excited
    we talking: slang sporty
    you need: slang sporty casual
    are you going to need: casual excited

- plain: do you need to
  in: question
  not_after: why
  say:
    you need to: slang sporty casual
    are you going to need to: casual excited

- plain: do you need
  in: question
  at: start
  before: a | an | some | any | anything | help | more
  say:
    you need: casual slang sporty
    are you going to need: excited casual
    you gonna need: slang sporty +gonna

- plain: do you plan to | do you intend to | are you planning to
  in: question
  say:
    are you looking to: casual excited
    you planning to: slang sporty casual
    are you aiming to: sporty excited
    are you tryna: slang +tryna

- plain: will you be
  in: question
  before: <ing>
  say:
    are you going to be: casual excited
    you gonna be: slang sporty casual +gonna
    you going to be: sporty slang

- plain: will you
  in: question
  after: <wh> | time | day | long | date
  before: <verb>
  not_before: be
  say:
    are you going to: casual excited
    you gonna: slang sporty casual +gonna
    you going to: sporty

- plain: will it
  in: question
  before: <verb>
  say:
    is it going to: casual excited sporty
    is it gonna: slang casual +gonna

- plain: will anyone be | will anybody be
  at: start
  in: question
  say:
    anybody going to be: casual sporty excited
    anyone gonna be: slang +gonna

- plain: have you
  at: start
  in: question
  before: tried | checked | decided | talked | told | turned | called | asked | looked | heard | ever | already | picked | thought | booked
  say:
    you: casual slang sporty

- plain: have you decided
  in: question
  before: what | which | where | when | how | who
  say:
    did you figure out: casual slang
    have you figured out: excited casual
    you figured out: slang sporty
    have you nailed down: sporty excited

- plain: have you spoken to | have you spoken with | have you talked to
  in: question
  at: start
  say:
    you talked to: casual slang sporty
    have you checked in with: casual sporty excited
    have you had a chat with: casual excited

- plain: are you
  in: question
  after: where | what | who | how | far | long | city | time | day | station
  before: <ing>
  say:
    you: slang sporty casual

- plain: are you
  in: question
  at: start
  before: <ing> | ready | okay | still | free | in | on | at | able | happy | near
  say:
    you: slang sporty casual

- plain: are you sure
  in: question
  at: start
  say:
    you positive: casual sporty
    are you totally sure: excited casual slang
    you a hundred percent sure: sporty slang

- plain: are you in a hurry
  in: question
  say:
    you in a rush: casual slang sporty

- plain: does anyone have | does anybody have
  at: start
  in: question
  not_before: to
  say:
    anybody got: casual sporty slang
    has anybody got: excited casual

- plain: is there
  at: start
  in: question
  before: anything | something | any | anyone
  say:
    is there like: slang +like

- plain: is there anything else you would like | is there anything else you need | do you want anything else | do you need anything else | would you like anything else | is there anything more you need
  at: start
  in: question
  before: <edge> | today
  say:
    anything else you're after: casual slang
    you need anything else from me: casual sporty
    anything else on your list: casual excited sporty
    anything else on deck: sporty
    you good or you need anything else: slang

- plain: is there anything else i can help you with | would you like any further assistance | may i assist you with anything further | can i help with something else | can i help with anything else | do you need more help
  at: start
  in: question
  before: <edge> | today
  say:
    need a hand with anything else: casual sporty slang
    anything else I can hook you up with: slang casual
    anything else we can tackle: sporty excited
    anything else I can jump on for you: excited sporty casual
    anything else I can knock out for you: sporty casual

- plain: should i | shall i
  at: start
  in: question
  before: book | send | reserve | play | cancel | set | add | order | buy | make | put | call | change | move | use | try
  say:
    want me to go ahead and: casual sporty excited
    am I good to: sporty slang casual
    do I have the green light to: excited sporty

- plain: should i
  in: question
  after: time | day | date | rooms | city | name | tickets | seats
  before: book | reserve | search | look | set | put | use | make | get | send | check
  say:
    do you want me to: casual excited
    you want me to: slang sporty casual

- plain: what is your budget
  at: end
  in: question
  say:
    what kind of budget are we working with: casual sporty excited
    what's the budget looking like: slang casual sporty
    what budget we talking: slang sporty

- plain: how many <np> do you need | how many <np> would you like | how many <np> do you want
  at: sentence
  in: question
  say:
    how many <np> are we talking: casual excited sporty
    how many <np> we talking: slang sporty
    how many <np> you after: casual slang
    how many <np> are we going for: excited sporty

- plain: how many people | for how many people
  at: sentence
  in: question
  say:
    how many people are we talking: casual excited
    what's the head count: sporty casual excited
    how many people we talking: slang sporty

- plain: how many people
  in: question
  at: start
  not_before: <edge>
  say:
    how many folks: casual +folks
    how many peeps: slang +peeps
    how many ppl: slang +ppl

- plain: what time
  at: start
  in: question
  before: do | would | should | will | works
  say:
    like what time: slang +like
    so what time: casual sporty

- plain: where are you going | where would you like to go | where do you want to go | where are you headed
  at: end
  in: question
  say:
    where you headed: casual sporty slang
    where are you off to: excited casual
    where we headed: sporty slang
    where are we off to: excited

- plain: are you going | are you traveling | are you travelling
  in: question
  before: <edge>
  after: far | city | where | when
  say:
    are you headed: casual excited sporty
    you headed: slang sporty

- plain: are you leaving from | are you departing from | are you starting from
  in: question
  say:
    are you heading out from: casual excited sporty
    you heading out from: slang sporty
    are you starting out from: casual excited

- plain: how about | what about
  at: start
  in: question
  before: <fact> | a | an | the
  not_before: you
  say:
    what do you say to: excited sporty casual
    how do we feel about: slang excited casual
    thoughts on: slang casual
    how's about: casual
    you up for: sporty

- plain: may i suggest | can i suggest
  at: start
  in: question
  before: <fact> | <det>
  say:
    can I put you on to: slang
    can I pitch you: sporty excited
    how do you feel about: casual excited

- plain: can you tell me | could you tell me
  at: start
  in: question
  before: <wh>
  say:
    can you fill me in on: casual sporty excited
    mind telling me: casual slang
    wanna tell me: slang +wanna
    can you clue me in on: slang excited

- plain: can you tell me | could you tell me | can you give me | could you give me | can you provide | could you provide
  at: start
  in: question
  before: the | your
  say:
    can you shoot me: casual slang sporty
    can I grab: casual excited
    mind giving me: casual

- plain: can you describe | could you describe
  at: start
  in: question
  before: <det>
  say:
    can you give me a rundown of: casual sporty
    can you give me the lowdown on: slang casual

- plain: could you | can you
  at: start
  in: question
  before: take | come | bring | try | send | pick | wait | check | call | move | use | say
  say:
    any chance you could: casual slang excited
    think you could: sporty casual
    you think you can: sporty slang

- plain: is that right | is that correct | is this correct | did i get that right | is this right
  at: clause
  in: question
  say:
    did I nail it: excited sporty casual
    we on the same page: sporty casual
    that sound right: casual slang
    did I get that down right: casual
    that check out: slang casual sporty

- plain: is that okay | does that work for you | does that work | does it work for you | is that all right | does that sound good | is that ok
  at: clause
  in: question
  say:
    you good with that: casual sporty slang
    you cool with that: slang casual
    are we good with that: excited sporty
    you on board with that: sporty excited
    that work for you: casual sporty
    you down with that: slang

- plain: is everything correct | is everything right
  at: start
  in: question
  say:
    does everything check out: casual excited sporty
    everything look right: casual slang sporty

- plain: is everything else correct
  at: start
  in: question
  say:
    does everything else check out: casual excited sporty
    the rest all good: slang casual

- plain: is something wrong | is anything wrong
  at: start
  in: question
  say:
    is something up: casual slang excited
    something off: sporty slang casual

- plain: would suit you | suits you | works best for you | would work for you
  in: question
  at: end
  say:
    is good for you: casual sporty
    works for you: casual sporty excited
    is good on your end: casual slang

- plain: be suitable | be acceptable | be all right | be okay
  in: question
  at: end
  say:
    work for you: casual sporty excited
    be cool: slang casual
    do the job: sporty casual

- plain: work instead
  in: question
  at: end
  say:
    do the trick instead: casual excited
    be cool instead: slang

- plain: will that be all | is that everything | is that all | have we covered everything
  in: question
  at: start
  before: <edge> | for
  say:
    we all set: casual sporty slang
    is that a wrap: excited sporty casual
    we all good: slang casual
    that cover it: casual sporty

- plain: what does <np> say
  at: sentence
  in: question
  say:
    what's <np> saying: casual slang sporty

- plain: what else can i do for you
  in: question
  say:
    what else can I hook you up with: slang casual
    what else can we tackle: sporty excited
    what else can I jump on for you: excited

- plain: how can i help you | how can i help | how may i help you | how can i assist you
  in: question
  before: <edge> | today
  say:
    what are we tackling: sporty excited
    what can I hook you up with: slang
    what are we getting into: slang excited
    what have you got for me: excited sporty casual

- plain: are you looking for
  in: question
  not_after: why
  say:
    are you after: casual
    you looking for: slang sporty
    are you on the hunt for: excited casual

- plain: it will be
  in: statement
  before: <fact> | about | around | sunny | cloudy | mostly | partly | cold | hot | warm | windy | rainy | foggy | slightly | dry | clear | cool | chilly
  say:
    it's going to be: casual excited sporty
    it's gonna be: slang casual sporty +gonna
    it's set to be: excited sporty

- plain: it will be about | it will be around | it should be around | it should be about
  in: statement
  before: <fact>
  say:
    you're looking at about: casual sporty excited
    we're talking around: casual slang excited
    we're looking at around: sporty excited

- plain: will
  in: statement
  after: it | that | he | she | flight | train | bus | order | driver | refund | package | alarm | wind | rain | card | payment | transfer | cake | ride | room | table | car | money | delivery | nurse | technician | weather | temperature | trip | total
  before: <verb> | ring
  not_before: need | have
  say:
    is going to: casual excited sporty
    is gonna: slang casual sporty excited +gonna

- plain: you will
  in: statement
  before: get | receive | need | have | see | be | find | want | love | hear | pay
  say:
    you're gonna: slang casual sporty excited +gonna

- plain: they will
  in: statement
  before: <verb>
  say:
    they're going to: casual excited sporty
    they're gonna: slang casual sporty excited +gonna

- plain: we will
  in: statement
  before: <verb>
  say:
    we're going to: casual excited sporty
    we're gonna: slang casual sporty excited +gonna

- plain: i will
  in: statement
  before: send | book | set | add | put | check | cancel | call | make | move | look | update | play | order | reserve | change
  say:
    I'll go ahead and: casual sporty excited
    I'm gonna: slang casual sporty +gonna
    imma: slang +imma
    I'm going to go ahead and: casual excited

- plain: it will not | it won't
  in: statement
  before: <verb>
  say:
    it's not going to: casual sporty excited
    it's not gonna: slang casual sporty +gonna
    it ain't gonna: slang +ain't

- plain: will be ready | will be done
  in: statement
  before: at | by | in | on | tomorrow | today
  say:
    will be good to go: casual sporty slang
    will be all set: casual excited
    will be ready to roll: sporty excited

- plain: is ready
  in: statement
  before: <edge> | now | for
  not_after: alarm
  say:
    is good to go: casual sporty slang excited
    is ready to roll: sporty excited
    is all set: casual excited

- plain: are ready
  in: statement
  after: <det> | tickets | results | they | glasses | photos | documents
  before: <edge> | now | for
  say:
    are good to go: casual sporty slang excited
    are ready to roll: sporty excited
    are all set: casual excited

- plain: when you are ready | whenever you are ready
  at: end
  say:
    when you're good to go: casual sporty slang
    once you're all set: casual excited
    when you're ready to roll: sporty excited

- plain: is not ready yet
  at: end
  say:
    isn't good to go just yet: casual sporty slang

- plain: the total is | your total is | the total cost is | the total comes to | total is
  in: statement
  at: start
  before: <fact>
  say:
    all in, you're looking at: casual sporty
    the grand total is: excited
    all in, we're talking: slang sporty excited
    the final tally is: sporty excited

- plain: the price is | the cost is | it costs | that costs | the fare is
  in: statement
  before: <fact>
  after: <edge> | and | but
  say:
    you're looking at: casual sporty excited
    it'll set you back: casual slang
    it comes in at: excited sporty
    it runs you: casual sporty slang

- plain: costs
  in: statement
  before: <fact> | about | only | around | just
  not_after: the | of | shipping | extra
  after: <fact> | it | and | that | ticket | ride | one | flight | room | which | ferry | bus | train | upgrade
  say:
    runs you: casual sporty slang
    goes for: casual slang excited
    comes in at: excited sporty
    will set you back: casual slang

- plain: cost
  in: statement
  before: <fact>
  after: will | it'll | would | tickets | they | rooms | seats
  say:
    run you: casual sporty slang
    set you back: casual slang
    come in at: excited sporty

- plain: will cost you | would cost you
  in: statement
  before: <fact>
  say:
    will run you: casual sporty slang
    will set you back: casual slang excited

- plain: tickets are
  in: statement
  before: <fact>
  at: start
  say:
    tickets go for: casual slang excited
    tickets run: casual sporty
    tickets come in at: excited sporty

- plain: rooms are
  in: statement
  before: <fact>
  at: start
  say:
    rooms go for: casual slang excited
    rooms run: casual sporty
    rooms come in at: excited sporty

- plain: is
  in: statement
  after: fee | rent | price | fare | admission | deposit | total | cost | rate | premium | bill | charge
  before: <fact>
  say:
    comes in at: excited sporty casual
    comes out to: casual slang

- plain: is only
  in: statement
  before: <fact>
  not_after: there | it | that
  say:
    is just: casual excited
    is literally just: slang excited +literally
    comes in at just: excited sporty

- plain: your balance is | your current balance is | your account balance is
  in: statement
  at: start
  before: <fact>
  say:
    your balance is sitting at: casual sporty slang
    your balance comes in at: excited

- plain: your balance is now
  in: statement
  before: <fact>
  say:
    your balance is now sitting at: casual sporty slang
    that puts your balance at: casual sporty excited

- plain: has a balance of
  in: statement
  say:
    is sitting at: casual sporty slang
    comes in at: excited sporty

- plain: you have <fact> in
  in: statement
  at: start
  before: your | savings | checking
  say:
    you've got <fact> sitting in: casual excited sporty
    you got <fact> chilling in: slang
    you got <fact> sitting in: slang sporty
    you've got <fact> parked in: casual sporty

- plain: you have
  in: statement
  at: start
  before: <fact> | a | an | some | two | three | one | no | plenty | enough | until
  say:
    you've got: casual excited sporty
    you got: slang sporty casual

- plain: you have a
  in: statement
  at: start
  before: table | booking | reservation
  say:
    you've got yourself a: excited casual sporty
    you got yourself a: slang sporty

- plain: we have
  in: statement
  before: <fact> | a | an | some | two | three | one | no | plenty | several | lots
  after: <edge> | and | but | so | yes
  say:
    we've got: casual excited sporty
    we got: slang sporty casual

- plain: they have
  in: statement
  before: <fact> | a | an | some | two | no | free | outdoor | live | vegetarian | wifi | plenty
  after: <edge> | and | but | so | yes
  say:
    they've got: casual excited sporty
    they got: slang sporty casual

- plain: i have
  in: statement
  at: start
  before: <fact> | a | an | another | some | two | three | one | no | time
  say:
    I've got: casual excited sporty
    I got: slang sporty casual

- plain: it has
  in: statement
  before: <fact> | a | an | no | two | three | one | free | outdoor | wifi | good | great
  after: <edge> | and | but | so | yes
  say:
    it's got: casual excited sporty slang

- plain: has
  in: statement
  after: <fact> | hotel | house | room | restaurant | apartment | flight | trip | place | which | car | unit
  before: <fact> | a | an | no | free | laundry | outdoor
  say:
    has got: casual sporty excited slang

- plain: we only have
  in: statement
  not_before: to
  say:
    all we've got is: casual sporty excited
    all we got is: slang sporty
    we've only got: casual excited

- plain: we do not have
  in: statement
  before: a | an | any | that | the
  say:
    we haven't got: casual excited sporty

- plain: i do not have
  in: statement
  before: a | an | any | that | the
  say:
    I haven't got: casual excited sporty

- plain: you do not have any
  in: statement
  say:
    you've got zero: casual slang excited sporty
    you got no: slang sporty

- plain: they do not have
  in: statement
  before: live | outdoor | vegetarian | wifi | parking | seating
  say:
    they've got no: casual sporty excited
    they don't do: casual slang
    they got no: slang sporty

- plain: there are no
  in: statement
  after: <edge> | but | and | so
  not_before: more | longer | other
  say:
    there's no: casual slang

- plain: there is no
  in: statement
  before: fee | charge | cost | extra | wait | penalty | rain | need | pressure | rush
  say:
    there's zero: slang excited casual sporty
    there's literally no: slang excited +literally

- plain: there are
  in: statement
  at: start
  before: <fact>
  say:
    we've got: sporty excited casual
    you're looking at: casual sporty
    we got: slang sporty

- plain: there is a | there is an
  in: statement
  at: start
  before: train | bus | flight | showing | concert | nice | good | table | house | hotel | later | direct | nonstop | patio | game
  say:
    you've got a: casual sporty excited

- plain: there is a <fact> chance of
  in: statement
  say:
    you're looking at a <fact> chance of: casual sporty excited
    we're talking a <fact> chance of: slang excited casual
    we've got a <fact> chance of: excited sporty

- plain: a good chance of
  in: statement
  say:
    a solid chance of: casual sporty slang
    a real good chance of: casual excited sporty

- plain: it looks like a | it looks like an
  in: statement
  at: start
  say:
    looks like a: casual slang sporty
    it's shaping up to be a: sporty excited casual
    it's looking like a: casual excited slang

- plain: expect
  in: statement
  after: <edge>
  before: a | an | light | rain | snow | some | showers | clouds | sun | <fact>
  say:
    you're looking at: casual sporty slang
    you're in for: excited casual

- plain: with a high of
  in: statement
  before: <fact>
  say:
    topping out at: casual sporty excited
    maxing out at: slang sporty

- plain: is rated
  in: statement
  before: <fact>
  say:
    scores: sporty excited casual
    is sitting at a rating of: casual sporty

- plain: has a rating of | has an average rating of
  in: statement
  before: <fact>
  say:
    is pulling a rating of: slang sporty casual
    scores: sporty excited
    has racked up a rating of: excited sporty casual

- plain: i found
  in: statement
  before: <fact> | a | an | some | two | three | one | several | another
  say:
    I tracked down: casual excited sporty
    I dug up: casual slang
    I rounded up: sporty excited
    I scouted out: sporty
    I managed to dig up: casual excited

- plain: i have found
  in: statement
  before: <fact> | a | an | some | two | three | one | several | another
  say:
    I've tracked down: casual excited sporty
    I dug up: casual slang
    I've scouted out: sporty

- plain: i could not find any | i did not find any
  in: statement
  not_before: of
  say:
    I came up empty on: casual sporty
    I struck out on: sporty casual
    I had no luck finding any: casual excited slang

- plain: i was unable to | i was not able to | i could not
  in: statement
  before: book | reserve | get | make | complete | schedule | find | cancel | process | reach
  say:
    I didn't manage to: casual excited
    I just couldn't: casual excited sporty slang
    I straight up couldn't: slang
    I flat out couldn't: sporty casual

- plain: i cannot | i am unable to | i am not able to
  in: statement
  before: cancel | offer | give | change | book | do | refund | share | access | make | send | process | approve
  say:
    I just can't: casual excited sporty
    I straight up can't: slang
    I literally can't: slang excited +literally
    I've got no way to: casual sporty

- plain: we cannot | we are unable to
  in: statement
  before: <verb> | extend
  not_before: wait | help | thank
  say:
    we just can't: casual excited sporty
    we straight up can't: slang
    we've got no way to: casual sporty

- plain: you cannot
  in: statement
  before: smoke | bring | park | use | cancel | return | book
  say:
    you straight up can't: slang

- plain: is not allowed | is not permitted
  in: statement
  before: <edge> | at | in | on | here | inside
  say:
    is a no-go: casual slang sporty excited
    is off limits: casual sporty

- plain: are not allowed | are not permitted
  in: statement
  before: <edge> | at | in | on | here | inside
  not_after: you | we | they
  say:
    are a no-go: casual slang sporty excited
    are off limits: casual sporty

- plain: you can
  in: statement
  at: start
  before: change | cancel | pay | use | pick | collect | bring | book | come | return | park | keep | add
  say:
    you can totally: slang excited casual
    you're good to: casual sporty slang
    you can go right ahead and: excited casual sporty
    you're clear to: sporty

- plain: you can call | you can contact | you can reach
  in: statement
  before: the | your
  say:
    you can hit up: slang
    you can get hold of: casual sporty excited

- plain: you can call them | you can reach them | you can contact them
  in: statement
  before: at | on
  say:
    you can hit them up: slang casual
    you can give them a ring: casual excited
    you can give them a shout: casual sporty excited
    you can get hold of them: casual sporty

- plain: you need to | you must | you have to
  in: statement
  after: <edge> | but | so | and
  before: return | bring | pay | show | sign | call | use | book | enter | arrive | wear | check | take | go | pick | keep | get | make
  say:
    you've got to: casual sporty excited
    you gotta: slang sporty casual excited +gotta
    you're going to need to: casual sporty

- plain: you will need to | you will have to
  in: statement
  before: <verb>
  say:
    you're going to have to: casual sporty excited
    you're gonna have to: slang casual sporty +gonna

- plain: you might like | you may like | you might enjoy | you may enjoy
  in: statement
  before: <fact> | <det>
  say:
    you might be into: casual slang
    you might dig: slang casual +dig
    you might get a kick out of: casual excited sporty
    you might vibe with: slang
    you might be a fan of: excited sporty

- plain: i think you would like | i think you will like
  in: statement
  before: <fact> | <det>
  say:
    I think you'd be into: casual slang excited
    I feel like you'd vibe with: slang
    I think you'd be a fan of: sporty excited

- plain: i would suggest | i would recommend | i recommend | i suggest
  in: statement
  before: <fact> | a | an | the
  not_before: you
  after: <edge>
  say:
    I'd go with: casual sporty slang
    my pick is: sporty excited casual
    my vote goes to: excited casual
    my call would be: sporty
    I'd say go for: casual excited slang

- plain: i think
  in: statement
  at: start
  before: i | it | that's | it's | you | people | the | we | they | you're | this
  say:
    I feel like: slang casual excited
    I figure: casual sporty
    I reckon: casual +reckon
    I honestly think: excited casual

- plain: i hope
  in: statement
  at: start
  before: it | you | that | your | the | this
  say:
    here's hoping: casual excited sporty
    hope: casual slang sporty

- plain: i love
  in: statement
  before: it | that | this | them | <det> | <ing>
  not_before: you | how | your
  say:
    I'm all about: casual sporty excited slang
    I'm obsessed with: slang excited +obsessed
    I can't get enough of: excited casual
    I'm a huge fan of: excited sporty casual
    I absolutely love: excited

- plain: i like
  in: statement
  before: that | this | them | <det> | <ing>
  not_before: you | how | a | your
  at: start
  say:
    I'm into: casual slang
    I'm a fan of: sporty casual excited
    I dig: slang casual +dig
    I vibe with: slang

- plain: i liked | i enjoyed
  in: statement
  before: <ing> | it | that
  say:
    I got a kick out of: casual excited sporty

- plain: i am glad | i am happy | i am pleased
  in: statement
  before: it | you | that | i | we | you're | it's | your | the
  say:
    I'm stoked: slang sporty casual +stoked
    I'm super glad: casual excited slang

- plain: i will be here | i will be around
  in: statement
  before: <edge> | if | when | whenever
  say:
    I'll be right here: excited casual sporty
    I'll be hanging around: casual slang
    I'll be on standby: sporty

- plain: if you need me
  at: end
  say:
    if you need a hand from me: casual sporty
    if you ever need me: excited casual

- plain: let me know
  in: statement
  before: if | when
  at: start
  say:
    give me a shout: casual sporty excited
    hit me up: slang casual
    just holler: casual sporty
    lmk: slang +lmk

- plain: call us
  in: statement
  at: start
  before: <edge> | if | when | whenever | at | on | anytime
  say:
    give us a ring: casual excited
    give us a buzz: casual slang excited
    hit our line: slang
    get us on the phone: sporty

- plain: we apologize for | we apologise for
  in: statement
  at: start
  say:
    we're so sorry about: excited casual slang
    we're real sorry about: casual sporty

- plain: i apologize for | i apologise for
  in: statement
  at: start
  say:
    I'm so sorry about: excited casual slang
    I'm real sorry about: casual sporty
    sorry about: casual slang sporty

- plain: we apologize that | we apologise that
  in: statement
  at: start
  say:
    we're so sorry: excited casual slang
    we're real sorry: casual sporty
    we're super sorry: slang excited casual

- plain: it was our error | it was our mistake | that was our mistake | it was our fault | that was our fault
  at: clause
  say:
    that one's on us: casual sporty slang excited
    we dropped the ball: sporty casual
    that was our bad: slang casual
    we messed up: casual slang

- plain: it was my mistake | that was my mistake | my mistake | that was my fault
  at: clause
  say:
    that one's on me: casual sporty slang excited
    I dropped the ball: sporty casual
    my bad: slang casual sporty
    I goofed: excited casual

- plain: you are right
  at: clause
  in: statement
  say:
    you're spot on: casual sporty excited
    you're so right: slang excited

- plain: it sounds like
  in: statement
  at: start
  say:
    sounds like: casual slang sporty
    it totally sounds like: slang excited
    it sure sounds like: excited casual sporty

- plain: that sounds
  in: statement
  at: start
  before: exhausting | hard | heavy | stressful | tough | difficult | frustrating | painful | tiring | scary
  say:
    that sounds seriously: casual sporty excited
    that sounds so: slang excited
    that sounds real: casual sporty
    that sounds mad: slang +mad

- plain: that sounds
  in: statement
  at: start
  before: fun | nice | good | relaxing | cozy | exciting
  say:
    that sounds so: excited slang
    that sounds seriously: casual sporty excited
    that sounds super: excited casual slang
    that sounds lowkey: slang +lowkey

- plain: that is great | that is wonderful | that is brilliant | that is excellent | that is fantastic | that is lovely
  at: clause
  in: statement
  say:
    that's awesome: casual excited sporty
    that rules: slang casual
    love to see it: slang sporty excited
    that's so good: excited slang
    that's a win: sporty slang

- plain: that is pretty good | that is good
  at: clause
  in: statement
  say:
    that's solid: sporty casual slang
    that's not too shabby: casual sporty
    that's real good: casual excited

- plain: that is okay | that is fine | that is all right | it is okay
  at: clause
  in: statement
  say:
    that's all good: casual slang sporty
    no sweat: sporty casual
    no biggie: slang casual excited
    that's totally cool: slang excited casual

- plain: that is strange | that is odd | that is unusual
  at: clause
  in: statement
  say:
    that's weird: casual slang sporty
    that's so weird: excited slang

- plain: that is understandable | that makes sense
  at: clause
  in: statement
  say:
    that tracks: slang casual
    I totally get that: excited slang casual
    can't argue with that: sporty casual
    that's valid: slang

- plain: do not worry
  at: clause
  in: statement
  say:
    don't sweat it: casual sporty slang
    don't even stress: slang casual
    don't you worry: excited

- plain: that is a great | that is a fine | that is a wonderful | that is an excellent | that is a lovely
  in: statement
  not_before: deal | many | line
  say:
    that's an awesome: casual excited sporty
    that's such a good: slang excited
    that's one heck of a: sporty excited casual
    that's a killer: slang casual
    that's a top-tier: slang sporty

- plain: that is a good
  in: statement
  not_before: deal | many | thing | while | <fact>
  say:
    that's a solid: sporty casual slang
    that's a real good: casual excited sporty

- plain: is a good | is a nice
  in: statement
  before: one | place | choice | option | idea | start | restaurant | hotel | way | spot | time | pick
  say:
    is a solid: sporty casual slang
    is a real nice: casual excited

- plain: what a great | what a wonderful | what a lovely
  in: statement
  say:
    what an awesome: excited casual sporty
    what a killer: slang casual
    what a heck of a: sporty casual

- plain: is a classic
  in: statement
  at: end
  say:
    is a total classic: excited casual slang
    is a stone-cold classic: casual sporty
    is a straight-up classic: slang
    is an all-timer: sporty slang

- plain: very
  in: statement
  after: is | are | it's | that's | they're | you're | was | were | be | feel | looks | sounds | a | i'm | we're
  before: good | clean | quick | fast | easy | simple | popular | nice | quiet | busy | cold | hot | warm | close | cheap | soothing | normal | common | unusual | frustrating | helpful | small | big | old | strong | light | comfortable | friendly | smart | useful | rare | high | low | sweet | hard | safe | important | tired | windy | fun
  say:
    super: casual excited slang
    seriously: sporty excited casual
    mad: slang +mad
    hella: slang +hella

- plain: much | far
  in: statement
  before: better | cheaper | faster | easier | more | less | bigger | smaller | quicker | warmer | colder | safer | longer | worse
  not_after: how | not | so | too | as | that | very | isn't
  say:
    way: casual slang excited sporty
    a whole lot: casual sporty excited
    so much: excited slang

- plain: too
  before: thick | big | small | late | long | high | low | hot | cold | heavy | short | far | much | many | early | old | busy
  after: is | are | it's | was | that's
  in: statement
  say:
    just too: casual excited sporty

- plain: a lot of | lots of
  not_after: not | quite | such | what | whole
  say:
    a ton of: casual slang excited sporty
    tons of: excited casual slang
    loads of: casual excited
    a whole lot of: casual sporty excited

- plain: a lot
  in: statement
  before: <edge> | today | to
  not_after: not | quite | such | thanks | whole | parking | is | that's | it's
  say:
    a ton: casual slang excited sporty
    a whole lot: casual sporty excited
    loads: casual excited

- plain: many
  in: statement
  after: are | have | has
  not_before: of | more | thanks | happy | a | <edge>
  say:
    tons of: excited casual slang
    a bunch of: casual slang sporty
    loads of: casual excited

- plain: several
  in: statement
  not_before: of | more | hundred | thousand
  say:
    a handful of: casual sporty excited

- plain: slightly
  in: statement
  not_before: <ing>
  not_after: a | only
  before: chilly | cold | warm | nervous | late | higher | lower | more | less | cheaper | bigger | smaller | warmer | colder | cooler | different | longer | delayed
  say:
    a little: casual excited sporty
    a tad: casual
    kinda: slang casual +kinda

- plain: about | approximately | roughly | around
  in: statement
  before: <fact>
  after: is | takes | take | be | it's | costs | lasts
  say:
    like: slang +like
    in the ballpark of: sporty casual
    somewhere around: casual excited

- plain: only
  in: statement
  after: takes | take | costs | need | needs
  before: <fact> | a
  say:
    just: casual excited sporty
    literally just: slang excited +literally

- plain: a moment
  after: wait | took | takes | take | just | in | for
  at: end
  say:
    a quick sec: casual excited sporty

- plain: right now | at the moment | at present | at this time
  in: statement
  at: end
  say:
    rn: slang +rn
    as of right now: casual sporty
    atm: slang +atm

- plain: quickly
  in: statement
  at: end
  not_after: very | so | too | more | quite | how | as | fairly | that | pretty
  after: pass | passes | ripen | dries | dry | grow | grows | up | heal | heals | learn | sell | out | melts | go | goes
  say:
    real quick: casual slang sporty
    super fast: excited slang casual

- plain: carefully
  in: statement
  at: end
  not_after: very | so | too | more | quite
  say:
    real carefully: casual sporty
    super carefully: excited slang casual

- plain: very slowly | slowly
  in: statement
  at: end
  after: it | them | out | in | breathe | stir | walk | drive | go | up | down
  say:
    nice and slow: casual sporty excited
    real slow: casual slang sporty
    super slowly: excited slang

- plain: on time
  in: statement
  at: end
  not_after: right | not | isn't | arrive
  after: submitted | arrived | is | delivered | running | paid | left
  say:
    right on time: excited casual sporty

- plain: every day
  in: statement
  at: end
  say:
    every single day: excited sporty slang casual

- plain: every time
  in: statement
  at: end
  say:
    every single time: excited sporty slang casual
    literally every time: slang +literally

- plain: everyone | everybody
  in: statement
  after: to | for
  at: end
  say:
    literally everyone: slang excited +literally

- plain: always
  in: statement
  before: <verb> | cheers | makes | helps | works | feels
  after: i | it | that | chocolate | music | tea | they | we
  say:
    literally always: slang excited +literally

- plain: for free | free of charge | at no cost | at no charge
  in: statement
  at: end
  after: is | are | it's | they're
  say:
    totally free: excited slang casual

- plain: is free
  in: statement
  at: end
  after: entry | parking | admission | delivery | shipping | coffee | breakfast | wifi | it | app | service
  say:
    is totally free: excited slang casual
    doesn't cost a thing: casual excited sporty
    is a freebie: casual slang excited
    costs you nothing: sporty casual

- plain: is included
  in: statement
  at: end
  say:
    is thrown in: casual sporty slang
    comes with it: casual excited
    is part of the deal: casual excited sporty

- plain: includes
  in: statement
  after: room | price | rate | ticket | it | package | plan | fare | stay | that | which
  say:
    comes with: casual excited sporty slang
    gets you: casual sporty slang

- plain: per night
  after: <fact>
  say:
    a night: casual slang sporty excited

- plain: per month
  after: <fact>
  say:
    a month: casual slang sporty excited

- plain: per day
  after: <fact>
  say:
    a day: casual slang sporty excited

- plain: per person | per head
  after: <fact>
  say:
    a head: casual sporty slang

- plain: per ticket | each
  after: <fact>
  before: <edge> | so | and
  say:
    a pop: casual slang excited sporty
    apiece: casual excited

- plain: due to | because of
  in: statement
  before: insufficient | weather | the | a | an | heavy | bad | high | fog | snow | rain
  not_after: is | are | was | it's
  say:
    on account of: casual sporty
    bc of: slang +bc

- plain: because
  in: statement
  not_before: of
  not_after: <edge> | just | is | that's | it's
  say:
    since: casual sporty
    cause: slang casual
    cuz: slang +cuz

- plain: insufficient funds
  after: to | of
  say:
    not enough money: casual slang sporty excited

- plain: as long as
  in: statement
  after: <edge>
  before: it | you | the | they | it's | you're
  say:
    just as long as: excited casual
    long as: slang sporty

- plain: has been booked | is booked | has been reserved | is reserved
  in: statement
  after: table | room | flight | car | ride | appointment | seat | ticket | cab | journey | stay | trip | taxi | visit
  before: <edge> | for | and | at
  mood: good
  say:
    is locked in: sporty slang casual excited
    is all booked: casual excited
    is officially booked: excited slang
    is booked and good to go: casual excited sporty

- plain: have been booked | are booked | have been reserved | are reserved | are confirmed | have been confirmed
  in: statement
  after: seats | tickets | rooms | flights | tables
  before: <edge> | for | and | at
  mood: good
  say:
    are locked in: sporty slang casual excited
    are officially yours: excited
    are all squared away: casual sporty
    are secured: slang

- plain: has been scheduled | is scheduled | is confirmed | has been confirmed
  in: statement
  after: appointment | visit | booking | reservation | meeting | call | tour | order | delivery | pickup
  before: <edge> | for | and | at
  say:
    is locked in: sporty slang casual excited
    is on the books: casual sporty
    is officially on: excited slang
    is all lined up: casual excited sporty
    is a go: sporty excited

- plain: you are booked | you are confirmed
  in: statement
  before: <edge> | for | with | at | on
  say:
    you're locked in: sporty slang casual excited
    you're all set: casual excited sporty
    you're officially booked: excited slang
    you're on the books: casual sporty

- plain: has been set | is set
  in: statement
  after: alarm | timer | reminder
  before: <edge> | for
  say:
    is all set: casual excited
    is locked in: sporty slang excited
    is good to go: casual sporty slang
    is set and ready: excited sporty

- plain: has been sent | was sent
  in: statement
  before: <edge> | to
  not_after: it
  say:
    went out: casual sporty slang
    has gone out: casual excited
    got sent off: slang casual

- plain: has been placed | was placed
  in: statement
  after: order
  say:
    is officially in: excited slang
    is locked in: sporty slang excited

- plain: has been cancelled | has been canceled | was cancelled | was canceled
  in: statement
  at: end
  say:
    got canceled: casual slang sporty
    is officially canceled: excited slang

- plain: has been postponed | was postponed
  in: statement
  say:
    got pushed back: casual slang sporty
    has been pushed back: casual excited sporty

- plain: has been updated | was updated
  in: statement
  at: end
  say:
    is all up to date: casual excited sporty
    got updated: slang casual
    is officially updated: excited slang

- plain: was
  in: statement
  before: declined | rejected | charged | refunded | approved | denied | delayed | moved | changed | added | removed | delivered | shipped | submitted | issued | blocked | picked | selected | returned | flagged | processed
  not_after: never | it | there
  say:
    got: casual slang sporty excited

- plain: were
  in: statement
  before: declined | rejected | charged | refunded | approved | denied | delayed | moved | changed | added | removed | delivered | shipped | outbid | picked | selected | returned | claimed
  say:
    got: casual slang sporty excited

- plain: was not selected | was not chosen
  in: statement
  at: end
  say:
    didn't get picked: casual slang excited sporty
    didn't make the cut: sporty casual slang

- plain: was successful
  in: statement
  at: end
  after: transfer | payment | reservation | booking | transaction | order | purchase | update | request
  say:
    went through just fine: casual sporty
    went off without a hitch: excited casual sporty
    went through no problem: casual slang sporty
    totally went through: slang excited

- plain: was unsuccessful | was not successful
  in: statement
  before: <edge> | this
  say:
    didn't pan out: casual sporty
    didn't work out: casual excited slang

- plain: failed
  in: statement
  after: transfer | payment | booking | reservation | transaction | upload | update
  not_before: to | halfway
  say:
    didn't go through: casual excited sporty slang
    fell through: casual sporty
    was a no-go: slang casual sporty

- plain: something went wrong
  in: statement
  say:
    something went sideways: casual sporty slang
    we hit a snag: casual excited sporty
    something glitched: slang
    something went haywire: excited casual

- plain: there was a problem with | there was an issue with | there was an error with
  in: statement
  say:
    we hit a snag with: casual excited sporty
    something went sideways with: casual slang sporty
    there was a hiccup with: excited casual
    something got messed up with: slang casual

- plain: that did not work | it did not work
  in: statement
  at: clause
  say:
    that was a no-go: casual slang sporty
    no dice: casual sporty slang
    that didn't do the trick: excited casual

- plain: it has been taken care of | it is taken care of | it is done | all done
  in: statement
  at: clause
  say:
    it's handled: casual slang sporty
    it's all squared away: casual sporty
    it's a done deal: excited sporty casual
    done and dusted: excited casual

- plain: is sold out
  in: statement
  before: <edge> | for | on
  say:
    is all sold out: casual excited
    is totally sold out: slang excited
    is flat sold out: sporty casual

- plain: are fully booked
  in: statement
  say:
    are booked solid: casual sporty excited
    are totally booked up: slang excited casual
    are maxed out: slang sporty

- plain: is fully booked
  in: statement
  say:
    is booked solid: casual sporty excited
    is totally booked up: slang excited casual
    is maxed out: slang sporty

- plain: is not available | is unavailable
  in: statement
  at: end
  after: time | slot | size | date | option | item | room | table | color | that | it | seat
  say:
    is a no-go: casual slang sporty
    is off the table: casual sporty excited

- plain: are unavailable | are not available
  in: statement
  at: end
  not_after: you | we | they | doctors | staff | agents
  say:
    are a no-go: casual slang sporty
    are off the table: casual sporty excited

- plain: available
  in: statement
  after: buses | cars | rooms | seats | tickets | tables | flights | trains | slots | spots | suites | apartments | units
  before: <edge> | at | for | on
  say:
    up for grabs: excited casual slang sporty
    on offer: casual

- plain: is closed
  in: statement
  before: today | on | tomorrow | tonight | until
  not_after: account | case | ticket | road | street
  say:
    is shut: casual sporty
    isn't open: casual slang
    is all closed up: excited casual

- plain: reopens
  in: statement
  say:
    opens back up: casual slang sporty excited

- plain: opens
  in: statement
  before: at
  say:
    opens up: casual slang sporty

- plain: open at
  in: statement
  after: they | we | gates | doors
  say:
    open up at: casual slang sporty excited

- plain: closes at
  in: statement
  after: kitchen | store | shop | it | pool | bar | office | restaurant | park | museum | gym
  say:
    wraps up at: casual excited sporty
    closes up at: casual excited

- plain: starts | begins
  in: statement
  before: at | on | in
  after: it | event | show | game | class | concert | run | movie | match | party | tour | session | race | meeting | and | film | sale
  say:
    kicks off: sporty excited casual slang
    gets going: casual sporty
    gets rolling: excited sporty casual
    gets underway: sporty

- plain: ends | finishes
  in: statement
  before: at | on | in
  after: event | show | game | class | concert | movie | match | party | tour | session | meeting | sale
  say:
    wraps up: casual excited sporty slang

- plain: has ended | is over
  in: statement
  at: end
  after: auction | sale | event | game | session | show | offer | trial | promotion
  say:
    has wrapped up: casual sporty excited
    is all over: casual excited slang
    is done and dusted: casual sporty

- plain: is on
  in: statement
  before: <fact>
  after: fair | dance | party | concert | show | game | event | match | festival | race | wedding | parade
  say:
    is happening on: casual excited
    is coming up on: excited casual sporty

- plain: leaves | departs
  in: statement
  before: at | from
  after: train | bus | flight | it | one | that | earliest | outbound | ferry | shuttle | which | first | next
  say:
    heads out: casual sporty slang excited

- plain: leaving at | departing at
  after: train | bus | flight | one | ferry | shuttle
  say:
    heading out at: casual sporty slang excited

- plain: arrives
  in: statement
  before: at
  after: train | bus | ferry | shuttle
  say:
    gets in: casual sporty
    rolls in: slang sporty casual excited

- plain: arrive
  before: on | in | by | today | tomorrow | within | soon | <fact> | <edge>
  after: will | should | won't | didn't | it'll | books | not | to
  say:
    show up: casual slang sporty excited

- plain: has arrived
  in: statement
  at: end
  say:
    has shown up: casual slang
    has made it: sporty excited casual

- plain: is on its way | is on the way
  in: statement
  at: end
  not_after: he | she
  say:
    is en route: sporty casual
    is otw: slang +otw

- plain: takes about | takes approximately | takes around
  in: statement
  before: <fact>
  say:
    runs about: casual sporty
    clocks in at about: sporty excited casual
    takes like: slang +like

- plain: is located at | is situated at
  in: statement
  say:
    is over at: casual slang sporty
    is right over at: excited casual

- plain: is located in | is situated in
  in: statement
  say:
    is over in: casual slang sporty
    is right over in: excited casual

- plain: it is located in
  in: statement
  before: <fact>
  at: start
  say:
    it's over in: casual slang sporty
    you'll find it over in: excited casual

- plain: they are located at
  in: statement
  say:
    they're over at: casual slang sporty

- plain: place in
  before: <fact>
  not_after: take | takes | took | taking | taken | first | second | third
  say:
    spot in: casual slang sporty excited
    spot over in: casual slang excited
    joint in: casual slang

- plain: place
  after: nice | good | great | best | popular | inexpensive | cheap | quiet | cozy | little
  not_before: of
  say:
    spot: casual slang sporty excited

- plain: the address is
  in: statement
  before: <fact>
  after: <edge> | and
  say:
    you'll find it at: casual excited sporty
    the addy is: slang

- plain: their phone number is | their number is
  in: statement
  before: <fact>
  say:
    you can hit them up at: slang casual
    you can give them a ring at: casual excited
    you can get them at: sporty casual
    their digits are: slang

- plain: is popular | is very popular
  in: statement
  before: <edge> | with
  say:
    is a big hit: excited casual sporty
    gets a lot of love: slang casual excited

- plain: is known for
  in: statement
  say:
    made its name on: sporty casual excited

- plain: specializes in | specialises in
  in: statement
  say:
    is all about: casual slang excited sporty
    is big on: casual sporty

- plain: serves
  in: statement
  before: mexican | italian | thai | indian | chinese | japanese | breakfast | lunch | dinner | pizza | fresh | french
  say:
    does: casual slang
    dishes up: excited casual sporty
    serves up: excited casual sporty slang

- plain: is due on
  in: statement
  say:
    is coming due on: casual sporty

- plain: you owe
  in: statement
  before: <fact>
  at: start
  say:
    you're on the hook for: casual sporty slang

- plain: you have reached
  in: statement
  before: gold | silver | platinum | level | your
  say:
    you've hit: casual sporty slang excited
    you've officially hit: excited slang

- plain: you have earned | you have collected
  in: statement
  before: <fact>
  say:
    you've racked up: sporty excited casual slang
    you've scored: excited sporty slang
    you've bagged: casual slang

- plain: you have earned it | you deserve it
  in: statement
  at: clause
  say:
    you've more than earned it: excited sporty casual
    you so earned it: slang excited
    you earned every bit of it: sporty casual excited

- plain: rose by | increased by | went up by | has increased by
  in: statement
  before: <fact>
  say:
    climbed: sporty excited

- plain: receive
  before: a | an | your | the | <fact> | it
  not_after: to
  say:
    get: casual slang sporty excited

- plain: purchase | buy
  before: tickets | the | a | an | some | them | one
  after: to | i
  say:
    grab: casual slang sporty excited
    snag: slang excited casual
    cop: slang +cop

- plain: i have booked | i booked | i have reserved | i reserved
  in: statement
  before: your | the | a | <fact>
  say:
    I locked in: sporty slang casual
    I snagged: slang excited casual
    I went ahead and booked: casual sporty excited
    I've locked in: excited sporty

- plain: i have bought | i bought | i have purchased
  in: statement
  before: your | the | <fact>
  say:
    I grabbed: casual slang sporty
    I snagged: slang excited casual

- plain: i have added | i added
  in: statement
  before: the | a | an | it | your | that
  say:
    I went ahead and added: casual sporty excited

- plain: i have moved | i moved
  in: statement
  before: your | the | it
  say:
    I went ahead and moved: casual sporty excited

- plain: i have updated | i updated | i have changed | i changed
  in: statement
  before: your | the
  say:
    I went ahead and updated: casual sporty excited

- plain: i let <np> know
  in: statement
  say:
    I gave <np> a heads-up: casual sporty slang excited

- plain: book
  after: to | i | can | shall
  before: a | the | your | that | this | another
  say:
    lock in: sporty slang casual excited
    snag: slang excited

- plain: book it | reserve it
  after: to | i | can | won't
  say:
    lock it in: sporty slang casual excited

- plain: choose | select
  before: a | an | the | your | one | any | another
  after: <edge> | can | and | then | please
  say:
    pick out: casual excited
    pick: casual slang sporty excited

- plain: try again
  after: to | can | please | and | could | <edge> | just | then
  before: <edge> | in | later | tomorrow
  say:
    give it another shot: casual sporty excited slang
    give it another go: casual excited
    take another crack at it: sporty casual

- plain: try once more
  at: end
  say:
    give it one more shot: casual sporty excited slang
    take one more crack at it: sporty casual

- plain: try it
  after: to | can | please | and | could | <edge> | should
  at: end
  say:
    give it a shot: casual sporty slang excited
    give it a whirl: excited casual

- plain: do it again
  in: statement
  at: start
  say:
    run it back: slang sporty
    go again: sporty casual
    do it all over again: excited casual

- plain: might help | may help
  in: statement
  at: end
  not_after: i | we | you | he | she | they
  say:
    might do the trick: casual excited sporty
    could do some good: casual sporty
    might be just the thing: excited casual

- plain: should help
  in: statement
  at: end
  say:
    should do some good: casual sporty

- plain: help you with
  after: can | to | i | will | i'll | could
  say:
    give you a hand with: casual sporty excited
    help you out with: casual slang excited sporty

- plain: need help
  before: <ing> | with | <edge>
  say:
    need a hand: casual sporty excited slang
    need an assist: sporty

- plain: i can help with that | i can do that | i can help you with that
  in: statement
  at: clause
  say:
    I've got you covered: casual sporty excited
    I got you: slang sporty casual
    I can totally do that: excited slang casual
    I can make that happen: sporty excited casual
    I can swing that: casual sporty

- plain: please confirm the following details | please confirm these details | please confirm the details
  in: statement
  at: start
  say:
    let me know if all this checks out: casual slang sporty
    just give me the thumbs-up on these details: excited casual sporty
    give me the green light on these details: sporty excited
    lmk if this all checks out: slang +lmk
    tell me if I've got all this right: casual excited

- plain: please confirm
  in: statement
  at: start
  before: <edge>
  say:
    just give me the okay: casual sporty
    give me the green light: sporty excited
    let me know if this checks out: casual slang
    give me a thumbs-up on this: excited casual slang

- plain: please wait a moment | one moment | just a moment | one moment please | please hold
  in: statement
  at: start
  before: <edge> | while
  say:
    hang tight a sec: casual slang sporty
    give me one sec: casual slang excited
    sit tight a second: sporty casual
    gimme a sec: slang +gimme
    hang on just a sec: excited casual

- plain: go to | please go to | proceed to | please proceed to
  in: statement
  at: start
  before: the | gate | your
  not_before: sleep | bed
  say:
    head over to: casual sporty excited slang
    head on over to: excited casual
    make your way to: sporty casual

- plain: come to | please come to
  in: statement
  at: start
  before: the | our
  say:
    swing by: casual slang sporty
    come on over to: excited casual
    pull up to: slang

- plain: go through
  in: statement
  at: start
  before: those | the
  say:
    head on through: casual excited sporty
    head through: casual slang sporty

- plain: bring | please bring
  in: statement
  at: start
  before: the | a | an | your | some | <fact>
  not_before: water
  say:
    bring along: casual excited
    make sure you bring: sporty casual excited

- plain: put
  in: statement
  at: start
  before: your | the | it | some | them | a
  say:
    just stick: casual slang
    go ahead and put: sporty casual excited
    just pop: casual excited

- plain: press
  in: statement
  after: <edge> | then | and
  before: the | <fact> | start | confirm | begin | play | save | ok
  say:
    hit: casual slang sporty excited
    just hit: casual slang excited
    go ahead and hit: sporty casual excited

- plain: tap | click
  in: statement
  after: <edge> | then | and
  before: the | <fact> | any
  say:
    hit: casual slang sporty
    just hit: casual slang excited
    go ahead and hit: sporty casual excited

- plain: enter | type
  in: statement
  at: start
  before: your | the
  not_before: building
  say:
    punch in: casual sporty excited
    pop in: casual excited

- plain: add
  in: statement
  at: start
  before: a | an | some | the | more | <fact>
  say:
    just add: excited casual

- plain: keep
  in: statement
  at: start
  before: it | them | the | your
  say:
    just keep: casual slang excited
    make sure you keep: sporty casual excited
    you'll want to keep: casual sporty

- plain: review | check
  in: statement
  at: start
  before: the
  say:
    take a look at: casual excited sporty

- plain: use
  in: statement
  at: start
  before: a | an | the | your | cold | warm | some
  say:
    just use: casual slang excited
    you'll want to use: casual sporty excited

- plain: avoid
  in: statement
  at: start
  not_before: it | them
  say:
    steer clear of: casual sporty excited
    stay away from: casual sporty slang

- plain: remember to | be sure to | make sure to
  in: statement
  at: start
  say:
    don't forget to: casual excited slang
    make sure you: sporty casual excited

- plain: please arrive | arrive
  in: statement
  at: start
  before: <fact> | early | by | at
  say:
    show up: casual slang sporty
    get there: casual sporty excited
    pull up: slang
    roll in: sporty slang

- plain: please return | return
  in: statement
  at: start
  before: it | them
  say:
    go ahead and return: casual sporty excited

- plain: do not
  in: statement
  at: start
  before: rub | run | drive | touch | use | open | share | click | put | leave | add | eat | pull | mix | try
  say:
    don't go and: casual excited
    just don't: slang casual sporty
    make sure you don't: sporty casual excited

- plain: please
  in: statement
  at: start
  before: close | open | wash | label | unplug | pull | separate | return | sign | fill | send | leave | turn | take | enter | select | choose | check | call | show | use | put | keep | try
  say:
    go ahead and: casual sporty excited
    just go ahead and: casual excited slang
    just: slang casual

- plain: have a seat | take a seat
  in: statement
  at: start
  say:
    grab a seat: casual slang sporty excited
    go ahead and grab a seat: casual excited sporty

- plain: make yourself comfortable
  in: statement
  say:
    get comfy: casual slang excited
    kick back: casual slang sporty
    get nice and comfy: excited casual

- plain: relax
  in: statement
  after: and | to | can | just
  at: end
  say:
    kick back: casual sporty excited
    chill: slang casual
    take it easy: casual sporty

- plain: get some rest | get some sleep
  at: end
  say:
    rest up: sporty casual excited

- plain: sleep well
  at: clause
  in: statement
  say:
    sleep tight: casual excited
    rest up: sporty casual

- plain: take care
  at: clause
  in: statement
  say:
    take it easy: casual sporty slang
    be good to yourself: casual excited
    look after yourself: casual sporty

- plain: have a nice day | have a great day | have a good day | have a wonderful day
  at: end
  in: statement
  say:
    have a good one: casual slang sporty
    have an awesome day: excited casual sporty
    have the best day: excited slang
    go crush your day: sporty excited

- plain: enjoy the rest of your day
  at: end
  in: statement
  say:
    have an awesome rest of your day: excited casual sporty
    finish the day strong: sporty
    have a good rest of your day: casual slang
    hope the rest of your day rules: slang excited

- plain: have a safe trip | safe travels
  at: end
  in: statement
  say:
    travel safe: casual sporty slang
    have a super safe trip: excited

- plain: have fun
  in: statement
  at: start
  before: <edge> | at | with | on | in
  say:
    have a blast: excited casual sporty slang
    live it up: excited slang casual
    have the best time: excited slang

- plain: good luck
  at: clause
  in: statement
  say:
    best of luck out there: sporty casual
    fingers crossed for you: casual excited slang

- plain: you will be great | you will do great | you will do well
  at: clause
  in: statement
  say:
    you're going to crush it: sporty excited casual
    you're gonna kill it: slang casual sporty +gonna
    you'll nail it: casual excited slang sporty

- plain: well done | good job | good work | great job
  at: clause
  in: statement
  say:
    way to go: sporty excited casual
    you crushed it: sporty excited slang
    you nailed it: casual excited slang
    that's how it's done: sporty excited

- plain: thank you so much | thank you very much
  before: <edge> | for
  in: statement
  say:
    thanks a ton: casual excited slang sporty
    thanks a million: excited casual
    huge thanks: excited sporty slang
    tysm: slang +tysm

- plain: it was a pleasure assisting you | it was a pleasure helping you | it was a pleasure to help
  at: clause
  say:
    it was awesome helping you out: casual excited sporty
    loved helping you out: excited slang casual
    it was great teaming up with you: sporty

- plain: see you next time | until next time
  at: clause
  say:
    catch you next time: casual slang sporty excited
    catch you on the next one: slang sporty casual

- plain: difficult
  after: is | it's | be | was | that's | very | so | a | sounds | are
  not_before: to
  say:
    tough: casual sporty excited
    tricky: casual excited

- plain: easy | simple
  after: is | it's | that's
  at: end
  in: statement
  not_after: food
  say:
    super easy: slang excited casual

- plain: tired
  after: are | you're | feel | be | i'm | look | sound
  at: end
  say:
    wiped: casual slang sporty
    beat: casual sporty
    worn out: casual excited

- plain: happy
  after: be | is | are | they're | she's | he's
  at: end
  in: statement
  say:
    stoked: slang sporty casual +stoked
    thrilled: excited

- plain: excited
  after: be | are | you're | i'm | so | is | we're | very
  say:
    pumped: sporty excited casual
    hyped: slang excited sporty
    psyched: casual excited slang
    fired up: sporty excited
    stoked: slang casual sporty +stoked

- plain: delicious
  after: is | it's | are | sounds | looks | was | they're
  at: end
  say:
    so good: excited slang casual
    fire: slang
    bussin: slang +bussin

- plain: reliable
  after: more | very | is | most
  say:
    dependable: casual
    solid: sporty casual slang

- plain: expensive
  not_after: less | least | most | as
  not_before: price
  say:
    pricey: casual slang excited sporty

- plain: inexpensive | affordable
  after: is | it's | very | are | quite
  at: end
  say:
    easy on the wallet: casual excited sporty slang
    budget-friendly: excited casual

- plain: cold
  after: is | it's | be | very | a
  before: <edge> | day | outside | today | tonight | night | morning
  not_after: a
  say:
    chilly: casual excited

- plain: children
  not_after: of
  say:
    kids: casual slang sporty excited
    kiddos: excited casual

- plain: things
  after: your | my
  not_before: are | were | that
  at: end
  say:
    stuff: casual slang sporty

- plain: luggage | belongings
  after: your | extra | any
  not_before: are
  say:
    stuff: casual slang

- plain: details
  after: the | any | your | more | these
  say:
    deets: slang excited +deets

- plain: information
  not_after: of
  say:
    info: casual slang sporty excited

- plain: favorite | favourite
  after: my | your
  say:
    fave: slang excited casual

- plain: a problem | an issue
  after: is | there's | was | have | had | found
  say:
    a snag: casual sporty

- plain: understand
  after: i | you
  before: that | it | why | how | what
  say:
    get: casual slang sporty excited
    totally get: slang excited casual

- plain: decide
  before: <edge>
  after: you
  say:
    make the call: sporty casual excited
    make up your mind: casual excited

- plain: talk to | speak to | speak with | speak to
  after: to | can | should | could | please
  before: a | an | your | the | someone
  say:
    have a chat with: casual excited
    touch base with: sporty casual

- plain: cheers me up | makes me happy
  at: end
  say:
    perks me right up: casual excited
    puts me in a good mood: casual slang sporty
    makes my day: excited casual slang

- plain: it happens to everyone
  at: clause
  say:
    it happens to the best of us: casual sporty excited
    we've all been there: casual slang excited sporty
    literally everyone's been there: slang +literally

- plain: are not my favourite | are not my favorite
  in: statement
  say:
    aren't really my thing: casual slang excited
    aren't my jam: slang casual excited
    aren't my top pick: sporty

- plain: is not my favourite | is not my favorite
  in: statement
  say:
    isn't really my thing: casual slang excited
    isn't my jam: slang casual excited
    isn't my top pick: sporty

- plain: nothing much is happening | not much is happening
  in: statement
  say:
    not a whole lot is going on: casual sporty excited
    not much is going down: slang

- plain: is happening
  not_after: nothing | much
  say:
    is going on: casual sporty excited

- plain: is starting now
  in: statement
  not_after: class
  say:
    is kicking off now: sporty excited casual slang
    is rolling now: casual excited sporty

- plain: came out in | was released in
  in: statement
  before: <fact>
  say:
    came out back in: casual excited

- plain: you are free
  in: statement
  before: from | on | at | until | all | after
  say:
    you're wide open: sporty casual excited
    you're all clear: casual sporty excited
    you've got nothing going on: casual slang

- plain: remind you
  after: i'll | will | can | to | i
  before: <edge> | at | on | tomorrow | the
  say:
    give you a nudge: casual excited
    give you a heads-up: casual sporty slang
    ping you: slang casual

- plain: you will be notified
  in: statement
  before: when | if | once
  say:
    you'll get a heads-up: casual sporty excited
    you'll get a ping: slang casual

- plain: i will send you
  in: statement
  before: a | an | the
  say:
    I'll shoot you: casual slang sporty
    I'll send over: casual excited

- plain: the cheapest
  in: statement
  before: option | one | flight | ticket | fare | room
  say:
    the most wallet-friendly: excited casual

- plain: another option is | another one is
  in: statement
  at: start
  before: <fact> | a | an | the
  say:
    you've also got: casual sporty excited
    you could also go with: casual slang sporty
    next up is: excited sporty
    there's also: casual slang

- plain: one option is
  in: statement
  at: start
  say:
    you could go with: casual slang sporty
    one way to go is: casual sporty excited
    first up is: excited sporty

- plain: would you like a <np> | do you want a <np>
  at: sentence
  in: question
  not_after: not
  say:
    you want a <np>: slang casual sporty
    want to go for a <np>: excited sporty casual

- plain: would you like me to | do you want me to
  at: start
  in: question
  before: book | send | reserve | play | cancel | set | add | order | buy | make | get | put | call | change | move | transfer | schedule
  say:
    want me to go ahead and: casual sporty excited
    do I have the green light to: excited sporty
    am I good to: sporty slang casual

- plain: which
  at: start
  in: question
  before: city | day | date | time | station | area | color | size | airport | neighborhood
  say:
    so which: casual sporty
    what: casual slang

- plain: what type of | what sort of
  in: question
  say:
    what kinda: slang casual +kinda
    what kind of: casual excited sporty

- plain: where are you flying from
  in: question
  at: end
  say:
    where you flying out of: slang casual sporty
    where are you flying out of: casual excited
    where are you jetting off from: excited

- plain: what day do you plan to leave | what day would you like to leave | what day do you want to leave
  in: question
  at: end
  say:
    what day are you heading out: casual excited sporty
    what day you heading out: slang sporty

- plain: when would you like to leave | when do you want to leave | when do you plan to leave
  in: question
  at: end
  say:
    when are you looking to head out: casual sporty excited
    when you wanna head out: slang casual +wanna
    when do you want to roll out: sporty slang
    when do you want to take off: excited casual

- plain: be coming back | be returning
  in: question
  at: end
  say:
    be heading back: casual sporty slang excited

- plain: where would you like to pick up | where do you want to pick up
  in: question
  before: the | your
  say:
    where do you want to grab: casual excited
    where you want to grab: slang sporty

- plain: do you want the
  at: start
  in: question
  before: same | basic | full | early | late | large | small | usual
  say:
    you going with the: sporty slang casual
    are we going with the: excited sporty casual

- plain: are you staying | will you be staying
  in: question
  at: end
  after: long | nights | days
  say:
    are you sticking around: casual excited
    you staying: slang sporty

- plain: would you like to stay | do you want to stay
  in: question
  after: long | nights | days
  before: <edge>
  say:
    do you want to stick around: casual excited
    you looking to stay: slang sporty casual

- plain: what is the amount
  in: question
  at: sentence
  say:
    how much are we talking: casual excited sporty
    how much we talking: slang sporty

- plain: how much would you like to | how much do you want to
  in: question
  at: start
  say:
    how much you looking to: slang casual sporty

- plain: what do you think about | what do you think of
  in: question
  at: start
  say:
    how do you feel about: casual excited
    what's your take on: casual sporty excited
    thoughts on: slang casual
    how we feeling about: slang sporty

- plain: do you like the sound of
  in: question
  at: start
  say:
    you liking the sound of: slang casual sporty
    are you feeling: slang excited casual

- plain: would you like to hear | do you want to hear
  in: question
  at: start
  before: the | another | a | some | more | it
  say:
    you up for hearing: casual sporty
    wanna hear: slang casual excited +wanna
    you down to hear: slang casual

- plain: do you want to know | would you like to know
  in: question
  at: start
  before: the
  say:
    want the scoop on: excited casual
    want the rundown on: sporty casual
    want the lowdown on: slang casual

- plain: would you like to make a | do you want to make a
  in: question
  at: start
  before: reservation | booking
  say:
    want to lock in a: sporty slang casual excited
    want to line up a: casual excited

- plain: should i keep looking
  in: question
  at: start
  say:
    want me to keep digging: casual slang excited
    want me to keep at it: sporty casual
    should I stay on the hunt: excited sporty

- plain: look for | search for
  after: to | i | can
  before: other | another | a | an | something | more | some
  say:
    hunt for: excited casual
    scout for: sporty
    dig around for: casual slang

- plain: look that up
  after: can | to | i'll | will | me
  say:
    pull that up: casual slang sporty
    track that down: excited sporty casual

- plain: what would you like to do next | what do you want to do next
  in: question
  at: end
  say:
    what's next up: sporty excited casual
    what's the next move: slang sporty
    what are we doing next: casual excited slang
    what's the next play: sporty

- plain: what would you like to do | what do you want to do
  in: question
  at: end
  say:
    what's the move: slang sporty
    what's the game plan: sporty casual excited
    what do you feel like doing: casual excited

- plain: are you in the mood for
  in: question
  at: end
  say:
    are you feeling: slang casual excited
    are you up for: sporty casual excited
    you feeling: slang sporty

- plain: what happened
  before: <edge>
  not_after: so | for | about
  say:
    what went down: slang casual sporty

- plain: are you running low on
  in: question
  say:
    you running low on: slang sporty casual
    are you almost out of: casual excited

- plain: what time works best for you | what time works for you | what time is best for you
  in: question
  at: end
  say:
    what time's good for you: casual slang excited
    what time you thinking: slang sporty

- plain: were you thinking of | are you thinking of | did you have in mind | do you have in mind
  in: question
  at: end
  say:
    are we thinking: excited slang casual
    you thinking: slang sporty
    have you got in mind: casual excited

- plain: let me make sure
  in: statement
  at: start
  say:
    let me just double-check: casual excited sporty
    lemme make sure: slang casual +lemme

- plain: let us review
  in: statement
  at: clause
  say:
    let's run through it: sporty casual excited
    let's do a quick recap: excited casual slang

- plain: here are the details
  in: statement
  at: start
  before: <edge>
  say:
    here's the rundown: casual sporty excited
    here's the lowdown: slang casual
    here's how it breaks down: sporty casual
    here's the scoop: excited

- plain: here is another one
  in: statement
  at: start
  say:
    got another one for you: casual slang sporty
    check out this other one: excited casual
    next one up: sporty excited

- plain: please confirm that | please confirm
  in: statement
  at: start
  before: you
  say:
    just give me the okay that: casual sporty
    give me the thumbs-up that: excited sporty casual

- plain: tell me | please tell me
  in: statement
  at: start
  before: your | the
  say:
    shoot me: casual slang sporty
    just give me: casual sporty excited

- plain: i need
  in: statement
  at: start
  before: the | your
  say:
    I'm going to need: casual sporty excited
    I'm gonna need: slang casual sporty +gonna

- plain: before i can continue | before i can proceed
  in: statement
  say:
    before I can keep going: casual excited slang
    before I can get rolling: sporty excited casual

- plain: thanks for waiting | thank you for waiting | thank you for your patience
  in: statement
  at: end
  say:
    thanks for hanging in there: sporty casual excited
    thanks for sticking with me: casual excited slang
    appreciate you hanging tight: slang sporty

- plain: i did not catch that | i did not understand that | i did not understand
  at: end
  in: statement
  say:
    that went right by me: casual sporty
    you lost me there: casual slang

- plain: say it again | repeat that | say that again
  in: question
  after: you
  at: end
  say:
    run that by me again: casual sporty excited
    run that back: slang sporty

- plain: i do not know
  in: statement
  at: clause
  say:
    I've got no clue: casual sporty excited
    no clue: slang casual
    beats me: casual sporty
    idk: slang +idk

- plain: i am not sure
  in: statement
  at: start
  before: <edge> | if | what | why | how | which | when
  say:
    I'm not a hundred percent sure: sporty casual excited

- plain: i am sure
  in: statement
  at: start
  before: you | it | they | you'll | it'll | that | the
  say:
    I bet: casual slang sporty excited
    I just know: excited

- plain: you must be
  in: statement
  before: tired | proud | happy | excited | exhausted | hungry | relieved | thrilled
  say:
    you've got to be: casual sporty excited
    you gotta be: slang sporty casual +gotta
    you must be so: excited slang

- plain: must be
  in: statement
  after: team | family | that | they | it | mother | parents
  before: happy | proud | hard | nice | tough | exciting | pleased
  say:
    must be so: excited slang casual

- plain: you should
  in: statement
  at: start
  before: try | get | go | take | ask | call | see | check | give | visit
  say:
    you should totally: slang excited casual
    you should for sure: casual slang sporty

- plain: you could
  in: statement
  at: start
  before: try | go | take | ask | call | check | visit | use
  say:
    you could totally: slang excited casual

- plain: maybe
  in: statement
  at: start
  before: try | call | take | pick | ask | go | get | start
  say:
    maybe just: casual slang
    you could maybe: casual excited

- plain: i prefer
  in: statement
  at: start
  before: the | <ing> | tea | coffee | cats | dogs | summer | winter
  not_before: to
  say:
    I'm more into: casual slang excited
    I'm more a fan of: sporty casual excited

- plain: i enjoy
  in: statement
  at: start
  before: <ing> | the | a
  say:
    I'm into: casual slang
    I get a kick out of: excited casual sporty
    I'm a fan of: sporty casual excited

- plain: i do not like
  in: statement
  at: start
  before: <ing> | the | that | them
  say:
    I'm not into: casual slang
    I'm not big on: casual sporty
    I'm not a fan of: sporty excited casual
    I don't vibe with: slang

- plain: i really want to
  in: statement
  before: <verb>
  say:
    I'm dying to: excited casual slang
    I'm itching to: sporty casual excited
    I really wanna: slang casual +wanna

- plain: i want to
  in: statement
  before: <verb>
  at: start
  say:
    I wanna: slang casual excited +wanna
    I'm looking to: casual sporty

- plain: i agree
  in: statement
  at: clause
  say:
    I'm with you: casual sporty excited
    I'm so with you: excited slang
    same page here: sporty casual
    facts: slang +facts

- plain: i understand
  in: statement
  at: clause
  say:
    I hear you: casual sporty
    I totally get it: excited slang casual
    I feel you: slang casual

- plain: i am doing well | i am fine | i am good | i am well
  in: statement
  at: end
  say:
    I'm doing good: casual slang sporty
    I'm all good: slang casual
    I'm feeling good: excited sporty

- plain: fun
  after: is | was | it's | that's | be
  at: end
  in: statement
  not_after: no
  say:
    a blast: excited casual sporty slang
    a good time: casual sporty
    so fun: slang excited

- plain: a lot of fun | lots of fun | great fun
  after: is | was | it's | that's | be | like | have | had
  in: statement
  at: end
  say:
    a total blast: excited casual slang
    a blast: casual sporty excited
    a seriously good time: sporty casual

- plain: is beautiful | is lovely | is wonderful
  in: statement
  at: end
  say:
    is amazing: excited casual slang
    is unreal: slang sporty excited

- plain: is excellent | is great | is very good
  in: statement
  at: end
  say:
    is awesome: casual excited sporty
    is top-notch: sporty casual excited
    is so good: excited slang
    is elite: slang sporty

- plain: is the best
  in: statement
  at: end
  say:
    is the absolute best: excited casual
    is hands down the best: casual sporty excited slang
    takes the top spot: sporty excited

- plain: is terrible | is awful | is very bad
  in: statement
  at: end
  say:
    is the worst: slang excited casual
    is rough: casual sporty

- plain: is annoying | is frustrating
  in: statement
  at: end
  say:
    is a pain: casual sporty
    is such a pain: excited slang casual
    is a drag: casual slang

- plain: is boring | is dull
  in: statement
  at: end
  say:
    is a snooze: casual excited slang
    is a drag: casual sporty slang

- plain: is important
  in: statement
  at: end
  not_after: it
  say:
    is a big deal: casual excited sporty slang
    is key: sporty slang casual

- plain: is broken
  in: statement
  at: end
  not_after: heart | arm | leg | bone | wrist | ankle
  say:
    is busted: casual slang sporty

- plain: is not working
  in: statement
  before: <edge> | right | today
  after: app | website | site | printer | machine | link | card | elevator | wifi
  say:
    is out of action: sporty casual
    just isn't working: casual slang excited

- plain: is fixed | has been fixed
  in: statement
  at: end
  after: bug | problem | issue | leak | error
  say:
    is all fixed: excited casual slang
    is sorted out: casual sporty
    is officially fixed: excited slang

- plain: is paid | has been paid
  in: statement
  at: end
  after: tab | bill | invoice | balance | rent
  say:
    is all paid up: casual excited sporty
    is squared away: sporty casual
    is taken care of: casual slang

- plain: is complete | has been completed | is finished
  in: statement
  at: end
  say:
    is all done: casual excited slang
    is wrapped up: casual sporty excited

- plain: has been initiated | has been started
  in: statement
  at: end
  say:
    is underway: sporty

- plain: is paused
  in: statement
  at: end
  say:
    is on pause: casual slang excited sporty

- plain: is delayed
  in: statement
  at: end
  after: flight | train | bus | order | delivery | ferry
  say:
    is running late: casual slang excited
    is running behind: casual sporty

- plain: is out of stock
  in: statement
  at: end
  say:
    is all sold out: casual excited slang

- plain: is in stock
  in: statement
  at: end
  say:
    is totally in stock: slang excited

- plain: is taken
  in: statement
  at: end
  after: slot | seat | time | table | spot | room
  say:
    is already snapped up: excited

- plain: is not valid | is invalid
  in: statement
  at: end
  say:
    is no good: casual sporty slang excited
    doesn't check out: casual sporty

- plain: has expired
  in: statement
  at: end
  after: trial | offer | pass | subscription | membership | code | coupon
  say:
    has run out: casual sporty excited slang

- plain: will be refunded to
  in: statement
  say:
    is going back to: casual sporty excited
    is headed back to: casual slang excited

- plain: is nearby | is close by
  in: statement
  at: end
  say:
    is right nearby: casual excited
    is real close: casual sporty slang

- plain: across the street
  in: statement
  after: is | one | it's
  say:
    right across the street: casual excited sporty slang

- plain: next to
  in: statement
  after: is | it's | are
  before: the
  say:
    right by: casual slang sporty excited
    right next to: excited casual

- plain: in the center of town | in the centre of town
  in: statement
  say:
    right in the middle of town: casual excited sporty

- plain: until
  after: open | free | valid | runs
  before: <fact>
  in: statement
  say:
    till: casual slang sporty
    right up until: excited sporty casual

- plain: shortly
  in: statement
  at: end
  say:
    real soon: casual sporty excited
    in just a bit: excited casual

- plain: soon
  in: statement
  at: end
  not_after: too | so | as | how | very | real | pretty | quite | anytime | time
  say:
    real soon: casual sporty excited

- plain: yet
  in: statement
  at: end
  after: ready | decide | here | arrived | shipped | open | available | know
  say:
    just yet: casual excited sporty

- plain: almost
  in: statement
  before: done | ready | finished | there | full | empty | over
  not_after: not
  say:
    just about: casual sporty excited

- plain: completely | entirely
  in: statement
  before: free | normal | fine | full | safe | different | empty | dry | optional
  say:
    totally: casual slang excited
    a hundred percent: sporty slang excited

- plain: extremely | incredibly
  in: statement
  not_after: not | isn't
  before: cold | hot | popular | busy | easy | relaxing | fast | good | expensive | cheap | rare | hard | helpful | high | windy
  say:
    crazy: slang casual
    insanely: excited slang
    seriously: sporty casual excited

- plain: quite | fairly | rather
  in: statement
  after: is | it's | that's | are | i'm | was
  before: good | nice | cold | warm | busy | quiet | easy | cheap | close | popular | common | normal | small | big | long | hard | high | low
  say:
    pretty: casual slang sporty excited
    pretty darn: casual excited sporty

- plain: really
  in: statement
  after: is | it's | that's | are | i'm | was | a
  before: good | nice | cold | warm | busy | easy | cheap | close | popular | fun | hard | cool | great | happy | sorry
  say:
    super: casual slang excited
    seriously: sporty casual excited

- plain: that fit your needs | that meet your requirements | that match your criteria | matching your criteria | that match your search
  at: end
  say:
    that fit the bill: casual sporty excited
    that check your boxes: casual slang excited

- plain: nothing matched
  in: statement
  before: that | your
  say:
    nothing turned up for: casual excited sporty
    I got nothing for: slang sporty casual

- plain: is well reviewed | is highly rated | has good reviews | has great reviews
  in: statement
  at: end
  say:
    gets a lot of love in the reviews: casual slang excited
    scores big in the reviews: sporty excited

- plain: allows pets | does allow pets
  in: statement
  at: end
  not_after: not
  say:
    is cool with pets: casual slang sporty
    is totally pet-friendly: excited slang

- plain: offers
  in: statement
  before: vegetarian | free | outdoor | live
  after: <fact> | it | and | she | he | restaurant | hotel
  say:
    hooks you up with: slang casual excited

- plain: enjoy your
  in: statement
  at: start
  before: trip | stay | flight | weekend | evening | vacation | visit | night | day
  say:
    have an awesome: casual excited sporty
    have the best: excited slang

- plain: enjoy the
  in: statement
  at: start
  before: show | concert | game | party | event
  say:
    have a blast at the: excited casual sporty slang
    live it up at the: excited slang
    have an awesome time at the: casual sporty excited

- plain: glad i could help | happy to help | glad to help | glad to be of help
  in: statement
  at: clause
  say:
    stoked I could help: slang sporty casual +stoked
    happy to pitch in: sporty casual
    so glad I could help out: excited casual slang
    glad I could come through: slang sporty

- plain: good luck with
  in: statement
  at: start
  say:
    fingers crossed for: casual excited slang
    best of luck with: casual sporty

- plain: get there
  in: question
  after: to
  at: end
  say:
    get over there: casual slang sporty excited

- plain: pick it up
  before: at | on | from | tomorrow | today
  after: can | to | you | will
  say:
    grab it: casual slang sporty excited

- plain: collect
  before: the | your | it | them
  after: can | to | please
  not_before: data
  say:
    grab: casual slang sporty excited

- plain: send
  after: to | i | can | will | i'll
  before: the | a | an | your
  not_before: wrong
  not_after: not
  say:
    send over: casual excited sporty
    shoot over: casual slang

- plain: set up | schedule
  after: to | i | can
  before: a | an | the | your
  say:
    line up: casual sporty excited
    lock in: sporty slang

- plain: visit
  after: to | can | could
  before: the
  not_before: doctor
  say:
    swing by: casual slang sporty
    stop by: casual excited

- plain: contact
  after: to | can | please | should
  before: the | your | our | us | them
  say:
    get hold of: casual sporty excited
    reach out to: casual excited slang

- plain: wait
  in: statement
  after: <edge> | and | then | please
  before: until | here | for
  say:
    hang tight: casual slang sporty
    sit tight: sporty casual excited

- plain: improve
  after: you'll | will
  before: if | with | <edge>
  in: statement
  say:
    get better: casual excited sporty
    level up: slang sporty excited

- plain: keep practicing
  in: statement
  at: end
  say:
    keep at it: casual sporty excited
    keep grinding: sporty slang
    stick with it: sporty casual excited

- plain: do not give up
  in: statement
  at: clause
  say:
    hang in there: casual sporty excited
    don't throw in the towel: sporty casual
    don't you quit: excited sporty

- plain: take your time
  in: statement
  at: clause
  say:
    go at your own pace: sporty casual
    no rush at all: casual slang excited

- plain: take a break
  at: end
  say:
    take a breather: sporty casual excited
    take five: casual sporty slang
