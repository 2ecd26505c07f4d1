# Speech in novels of 1810 to 1920. Registers: victorian, with wry and grand
# Wishes and offers

- plain: would you like to | do you want to
  in: question
  before: <verb>
  not_after: <wh>
  at: start
  say:
    should you like to: victorian
    should you care to: victorian
    do you feel disposed to: victorian
    is it your pleasure to: victorian grand
    would it be agreeable to you to: victorian
    have you any inclination to: victorian wry
    are you at all disposed to: victorian wry

- plain: would you like to | do you want to
  in: question
  after: <wh>
  not_after: why
  before: <verb>
  say:
    should you like to: victorian
    should you wish to: victorian
    is it your pleasure to: grand victorian
    do you feel inclined to: victorian wry

- plain: would you like to | do you want to
  in: question
  after: time | day | date | city | area | one | account | location | much | long | else
  before: <verb> | depart
  say:
    should you like to: victorian
    should you care to: victorian
    do you propose to: victorian wry
    is it your pleasure to: grand victorian

- plain: would you like | do you want
  in: question
  at: start
  before: a | an | some | any | another | insurance | subtitles | tickets | more | anything | something
  say:
    should you care for: victorian
    have you any fancy for: victorian wry
    have you any wish for: victorian grand

- plain: would you like | do you want
  in: question
  at: start
  before: it | them | this | that | the | your | those | these
  say:
    should you like: victorian

- plain: would you like | do you want
  in: question
  at: end
  say:
    should you like: victorian
    should you care for: victorian
    is it your pleasure to have: grand

- plain: would you like me to | do you want me to
  in: question
  at: start
  before: <verb>
  say:
    is it your wish that I should: victorian grand
    would you have me: victorian grand
    should you like me to: victorian
    do you desire that I should: victorian grand
    is it your pleasure that I should: grand victorian
    will you allow me to: victorian
    am I to: victorian wry

- plain: would you like me to | do you want me to
  in: question
  not_after: <edge> | why
  before: <verb>
  say:
    would you have me: victorian grand
    do you wish me to: victorian
    should you like me to: victorian

- plain: you want me to | you would like me to
  at: start
  before: <verb>
  say:
    you would have me: victorian grand
    you desire me to: victorian grand
    it is your wish that I should: victorian grand

- plain: you want to | you would like to
  at: start
  before: <verb>
  say:
    it is your wish to: victorian grand
    it is your pleasure to: grand
    you have a mind to: victorian wry

- plain: you want to | you would like to
  after: that | confirm | so
  before: <verb>
  say:
    it is your wish to: victorian grand
    it is your pleasure to: grand

- plain: you want | you would like
  after: <edge> | that | confirm | so
  before: a | an
  say:
    you wish for: victorian
    you would be glad of: victorian

- plain: if you want | if you like | if you would like
  at: end
  not_after: know | ask | see | check | wonder | confirm | sure | even | only
  say:
    should you desire it: victorian grand
    if such is your pleasure: grand victorian
    if you are so disposed: victorian wry
    if the fancy takes you: wry victorian

- plain: if you want to | if you would like to
  before: <verb>
  not_after: know | ask | see | check | wonder | confirm | sure | even | only
  say:
    should you be disposed to: victorian
    if you have a mind to: victorian
    should it be your pleasure to: grand
    should you feel moved to: wry grand

- plain: if you need
  before: a | an | any | anything | help | more | something | further
  not_after: know | ask | see | check | wonder | confirm | sure | even | only
  say:
    should you stand in need of: victorian grand
    should you have occasion for: victorian
    should you find yourself in want of: victorian wry

- plain: would you prefer | do you prefer
  in: question
  before: <det> | <fact> | economy | morning
  at: start
  not_before: that
  say:
    should you prefer: victorian
    do you incline to: victorian wry
    does your preference lie with: victorian grand

- plain: would you prefer | do you prefer
  in: question
  at: end
  say:
    should you like best: victorian
    do you incline to: victorian wry
    should you prefer: victorian

- plain: would you prefer to | would you rather
  in: question
  before: <verb>
  say:
    had you rather: victorian
    would you sooner: victorian wry
    would it suit you better to: victorian

- plain: should i | shall i
  in: question
  before: book | reserve | search | look | play | send | put | set | make | buy | check | schedule | get | use | try | add | transfer
  say:
    would you have me: victorian grand
    am I to: victorian wry
    do you wish me to: victorian
    is it your pleasure that I: grand

- plain: are you interested in
  in: question
  at: start
  say:
    do you feel any interest in: victorian
    do you take an interest in: victorian
    does your interest run to: wry

- plain: are you interested in
  in: question
  at: end
  say:
    have you a fancy for: victorian wry
    have you in view: victorian

- plain: would you be interested in
  in: question
  at: start
  before: <det> | <fact>
  say:
    should you be at all tempted by: victorian wry
    could you take a fancy to: victorian
    should you feel any inclination for: victorian

- plain: how about | what about
  in: question
  at: start
  before: a | an | <fact>
  say:
    what do you say to: victorian
    what should you say to: victorian
    how should you like: victorian
    what say you to: grand
    may I venture to propose: victorian grand
    dare I suggest: wry grand

- plain: you might like | you may like | you might enjoy | you may enjoy
  in: statement
  before: a | an | the | <fact> | this
  not_after: <wh>
  say:
    you might take a fancy to: victorian
    you may very possibly be pleased with: victorian
    you might not be displeased with: wry victorian
    you may find much to please you in: victorian grand

- plain: i recommend | i would recommend | i suggest | i would suggest
  in: statement
  at: start
  before: a | an | <fact>
  say:
    I should be inclined to recommend: victorian
    I take the liberty of recommending: victorian
    I venture to recommend: victorian
    I commend to your notice: grand victorian
    my vote goes to: wry

- plain: you should check out
  in: statement
  before: a | an | the
  say:
    you ought really to look at: victorian
    you would do well to look at: victorian

- plain: one option is | one choice is
  at: start
  say:
    one possibility that presents itself is: victorian grand
    one that occurs to me is: victorian
    one candidate for your favour is: wry grand

- plain: another option is | another one is | another choice is
  at: start
  before: <det> | <fact>
  say:
    another that presents itself is: victorian grand
    another that occurs to me is: victorian

- plain: i also have | i also found
  in: statement
  before: a | an | the | <fact>
  say:
    I have besides: victorian

- plain: does that sound good | does that work | does that work for you | does it work for you | is that okay | is that ok | is that alright | is that all right | will that work | would that work | will that work for you | would that work for you
  in: question
  at: clause
  say:
    will that be agreeable to you: victorian
    does that meet with your approbation: victorian grand
    does that fall in with your wishes: victorian
    is that to your satisfaction: victorian
    will that pass muster: wry

- plain: how does that sound
  in: question
  at: clause
  say:
    how does that strike you: victorian wry
    what say you to that: grand
    how should you like that: victorian

- plain: work for you
  in: question
  at: end
  after: <fact> | day | time | date
  say:
    suit your convenience: victorian
    answer your purpose: victorian

- plain: works for you | is good for you
  in: question
  after: time | day | date
  say:
    would suit your convenience: victorian
    would be agreeable to you: victorian

- plain: works best for you | is best for you | works best
  in: question
  after: time | day | date
  at: end
  say:
    would best suit your convenience: victorian
    would be most agreeable to you: victorian

- plain: if that suits you | if that works for you | if that works | if that is okay
  at: end
  not_after: know | ask | see | check | wonder | confirm | sure | even | only
  say:
    if that would be agreeable to you: victorian
    should that suit your convenience: victorian
    if that will answer: victorian
    if you have no objection: victorian wry

# Questions

- plain: do you have
  in: question
  before: a | an | any | some | another | anything | something
  not_before: lot
  not_after: <wh> | time | day
  say:
    have you: victorian grand wry
    do you happen to have: victorian
    do you chance to have: victorian grand

- plain: do you have a preference for | do you have a preference on | do you have any preference for | do you have any preference on | any preference on | any preference for
  in: question
  at: start
  say:
    have you any preference as to: victorian
    have you any views upon: victorian wry
    have you any partiality in the matter of: victorian grand

- plain: do you have in mind | did you have in mind
  in: question
  say:
    have you in view: victorian
    had you in contemplation: victorian grand

- plain: in mind
  in: question
  at: end
  not_after: keep | bear | kept | that | this | it
  say:
    in view: victorian

- plain: were you thinking of | are you thinking of
  in: question
  at: end
  say:
    had you in view: victorian
    had you in contemplation: victorian grand

- plain: do you need
  in: question
  before: a | an | any | anything | more | help | some | something | further | assistance
  say:
    do you stand in need of: victorian grand
    are you in want of: victorian
    shall you be wanting: victorian
    do you find yourself in need of: wry victorian

- plain: do you need | will you need
  in: question
  at: end
  say:
    shall you require: victorian
    shall you want: victorian

- plain: do you need | will you need
  in: question
  before: the | it | them | to
  say:
    shall you need: victorian

- plain: will you be
  in: question
  before: leaving | departing | staying | traveling | travelling | going | arriving | returning | checking | bringing | needing | flying | coming | picking | visiting | paying
  say:
    shall you be: victorian
    do you expect to be: victorian

- plain: are you planning to | do you plan to
  in: question
  before: <verb> | depart
  say:
    do you propose to: victorian wry
    do you mean to: victorian
    is it your intention to: victorian grand
    is it your design to: grand victorian

- plain: do you plan on | are you planning on
  in: question
  before: <ing>
  say:
    do you contemplate: victorian grand
    do you propose: victorian

- plain: will you
  in: question
  after: when | where | time | day | date | long
  before: pick | leave | return | arrive | stay | bring | check | travel | go | depart | need
  say:
    shall you: victorian

- plain: are you looking for
  in: question
  not_after: why
  say:
    are you in search of: victorian
    are you in quest of: grand victorian
    are you on the lookout for: wry

- plain: are you looking to
  in: question
  before: <verb>
  say:
    do you propose to: victorian wry
    is it your design to: grand victorian

- plain: you are looking for
  not_after: why
  say:
    you are in search of: victorian
    you are in quest of: grand victorian

- plain: where are you going | where are you headed | where are you heading | where are you traveling to | where are you going to | what is your destination
  in: question
  at: end
  say:
    where are you bound: victorian
    whither are you bound: grand victorian
    to what place are you bound: victorian
    for what place are you bound: victorian

- plain: where are you leaving from | where will you be leaving from | where are you departing from | where will you be departing from | where will you leave from
  in: question
  at: end
  say:
    from what place do you set out: victorian
    whence do you set out: grand victorian
    from what place do you take your departure: victorian grand
    where do you start from: victorian

- plain: are you leaving from | will you be leaving from | are you departing from | will you be departing from
  in: question
  not_before: <fact>
  say:
    do you set out from: victorian
    shall you start from: victorian
    do you take your departure from: victorian grand

- plain: are you leaving | will you be leaving | will you be departing | are you departing
  in: question
  at: end
  say:
    do you set out: victorian
    do you take your departure: victorian grand

- plain: to leave | to depart
  in: question
  at: end
  after: like | want | plan | planning | wish | need
  say:
    to set out: victorian
    to take your departure: victorian grand
    to be off: wry

- plain: what time
  in: question
  after: at | for | by | until | around
  not_before: of | zone
  say:
    what hour: victorian grand

- plain: what time works for you | what time is good for you | what time would you like | what time do you prefer | what time would you prefer
  in: question
  at: end
  say:
    what hour would suit your convenience: victorian
    what hour would be agreeable to you: victorian
    what hour shall we say: victorian wry
    what hour will you be pleased to name: victorian grand

- plain: what day would you like | what date would you like | which date would you like | which day would you like | what day do you prefer | which day do you prefer
  in: question
  at: end
  say:
    what day shall we say: victorian wry
    what day will you be pleased to name: victorian grand
    what day would suit your convenience: victorian

- plain: what time | at what time
  in: question
  at: sentence
  say:
    at what hour: victorian grand
    what hour shall we say: victorian wry

- plain: for how many people | for how many | how many people
  in: question
  at: sentence
  say:
    of how many will the party consist: victorian
    how numerous is the party: victorian wry
    what is the number of your party: victorian grand

- plain: how many people
  in: question
  before: will | are
  not_after: for
  say:
    how many persons: victorian

- plain: how many <np> do you need | how many <np> do you want | how many <np> would you like
  in: question
  at: end
  say:
    how many <np> shall you require: victorian
    what number of <np> shall you want: victorian
    how many <np> will answer your purpose: victorian

- plain: how many
  in: question
  before: tickets | seats | rooms | bedrooms | bathrooms | baths | adults | passengers | guests | nights | beds
  not_after: know | of
  say:
    what number of: victorian grand

- plain: what area | which area
  in: question
  not_before: of | code
  say:
    what neighbourhood: victorian
    what locality: victorian wry

- plain: what kind of | what type of | which type of | which kind of
  in: question
  say:
    what manner of: grand victorian

- plain: what is your name
  in: question
  at: clause
  say:
    will you favour me with your name: victorian
    may I beg the favour of your name: victorian grand

- plain: what is your budget | what is your price range
  in: question
  at: sentence
  not_before: <verb>
  say:
    what are you prepared to spend: victorian
    what are you disposed to lay out: victorian grand
    to what figure are you prepared to go: victorian wry

- plain: can you tell me | could you tell me | can you please tell me | could you please tell me
  in: question
  at: start
  say:
    will you have the goodness to tell me: victorian
    might I trouble you to tell me: victorian
    will you do me the favour of telling me: victorian grand

- plain: can you give me | could you give me | can you provide | could you provide | can i have | can i get | may i have
  in: question
  at: start
  before: your | the
  say:
    will you favour me with: victorian
    might I trouble you for: victorian wry
    will you oblige me with: victorian
    may I beg the favour of: grand victorian

- plain: can you | could you | can you please | could you please | would you please
  in: question
  at: start
  before: confirm | check | verify | specify | repeat | try | send | provide | rephrase | spell
  say:
    will you have the goodness to: victorian
    will you be so obliging as to: victorian
    might I trouble you to: victorian wry
    may I prevail upon you to: grand victorian

- plain: can i ask | may i ask
  in: question
  at: start
  before: <wh> | if | whether
  say:
    may I venture to ask: victorian
    may I presume to inquire: victorian grand
    might one ask: wry victorian

- plain: have you decided
  in: question
  before: <wh> | on | whether | if
  say:
    have you quite made up your mind: victorian wry

- plain: do you like
  in: question
  at: start
  before: <fact> | the | music | movies | sports | animals | dogs | cats
  say:
    do you care for: victorian
    have you a liking for: victorian
    are you partial to: victorian wry

- plain: do you like to
  in: question
  before: <verb>
  say:
    do you care to: victorian

- plain: did you enjoy | did you like
  in: question
  at: start
  before: <det> | it
  say:
    were you pleased with: victorian
    did you care for: victorian

- plain: have you ever
  in: question
  before: been | seen | tried | heard | read
  say:
    have you ever in your life: victorian
    have you by any chance ever: victorian

- plain: do you think
  in: question
  at: start
  before: you | it | they | the | that | i | we
  not_before: so
  say:
    do you suppose: victorian wry
    do you imagine: wry victorian

- plain: what do you think of | what do you think about
  in: question
  before: <det> | <fact>
  say:
    what is your opinion of: victorian
    what do you make of: victorian wry

- plain: do you know
  in: question
  at: start
  before: <wh> | if | whether
  say:
    do you happen to know: victorian
    have you any notion: victorian wry

- plain: are you sure
  in: question
  say:
    are you quite certain: victorian
    are you perfectly sure: victorian

- plain: are you ready
  in: question
  before: to
  say:
    are you quite prepared: victorian

- plain: what do you do for fun | what do you like to do for fun
  in: question
  say:
    how do you amuse yourself: victorian wry
    what do you do by way of diversion: victorian grand

- plain: for fun
  at: end
  say:
    by way of amusement: victorian wry
    for diversion: victorian grand

- plain: what happened
  in: question
  at: sentence
  say:
    what has occurred: victorian
    what has come to pass: grand
    whatever has happened: victorian

- plain: what is wrong | what is the problem
  in: question
  at: clause
  say:
    what is amiss: victorian
    whatever is the matter: victorian
    where lies the difficulty: victorian grand

# Confirming

- plain: is that correct | is that right | is this correct | is this right
  in: question
  at: end
  say:
    have I understood you rightly: victorian
    am I correctly informed: victorian wry
    is that how the matter stands: victorian
    is that as it should be: victorian

- plain: correct
  in: question
  at: end
  after: ","
  say:
    is it not so: victorian grand
    have I understood you rightly: victorian
    am I not right: victorian

- plain: did i get that right | did i get it right | do i have that right | have i got that right
  in: question
  at: end
  say:
    have I set it down rightly: victorian
    have I taken your meaning: victorian

- plain: is everything correct | is everything right | is all that correct
  in: question
  at: end
  say:
    is all as it should be: victorian
    is everything as you would have it: victorian
    is all in due order: victorian grand

- plain: is everything else correct
  in: question
  at: end
  say:
    is all the rest as it should be: victorian
    is the remainder as you would have it: victorian

- plain: please confirm the following details | please confirm the following | please confirm the details | please confirm these details
  at: end
  say:
    have the goodness to confirm these particulars: victorian
    I submit these particulars for your confirmation: victorian grand
    pray tell me whether I have these particulars aright: victorian
    I lay these particulars before you to be confirmed: grand victorian

- plain: please confirm | please verify
  at: start
  before: ":"
  say:
    pray tell me whether I have this aright: victorian
    have the goodness to say if this is correct: victorian
    I submit this for your approval: victorian grand

- plain: please confirm that | please verify that
  at: start
  before: you | your | the | i
  say:
    have the goodness to confirm that: victorian
    I should be glad of your assurance that: victorian

- plain: please confirm
  at: start
  before: you
  say:
    I should be glad of your assurance that: victorian
    have the goodness to confirm that: victorian
    pray tell me if it is the case that: victorian wry

- plain: please confirm
  at: sentence
  say:
    pray say if that is right: victorian
    I await your confirmation: victorian grand
    be so good as to give me your confirmation: victorian

- plain: just to confirm | just checking | just to be sure | just to make sure | to confirm
  at: start
  before: ", | you | :"
  say:
    that there may be no mistake: victorian
    lest there be any misunderstanding: victorian grand
    merely to be on the safe side: wry victorian
    that we may understand one another: victorian

- plain: let me confirm
  at: start
  before: ": | the | your | that"
  say:
    permit me to confirm: victorian
    suffer me to confirm: grand

- plain: the details
  not_before: of
  say:
    the particulars: victorian wry

- plain: details
  after: following | these | those | your | more | further | booking | other
  say:
    particulars: victorian

# Service and closings

- plain: is there anything else i can help you with | can i help you with anything else | can i help with anything else | can i help with something else | can i help you with something else | anything else i can help you with | anything else i can help with | is there anything else i can help with | can i assist you with anything else | is there anything else i can do for you | can i do anything else for you | anything else i can do for you | anything else i can do
  in: question
  at: sentence
  say:
    can I be of use to you in any other way: victorian
    is there any other respect in which I can oblige you: victorian
    have you any further commands for me: victorian grand
    is there any other service I can render you: victorian grand
    may I serve you in anything further: grand victorian

- plain: anything else | is there anything else | do you need anything else | need anything else | will there be anything else | is there anything else you need | anything else you need | is there anything more you need | need anything more | do you need anything more | anything more
  in: question
  at: sentence
  say:
    have you any further commands: victorian grand
    shall you be wanting anything further: victorian
    is there anything more you could wish for: victorian
    does anything remain to be done: victorian wry

- plain: what else can i do for you | what else can i help you with | what else can i help with
  in: question
  at: end
  say:
    in what other way can I oblige you: victorian
    what further commands have you for me: victorian grand
    what other service may I render you: grand victorian
    how else can I make myself useful: wry victorian

- plain: how can i help you | how can i help | how may i help you | what can i do for you | what can i help you with | how can i assist you
  in: question
  at: end
  say:
    in what way can I be of use to you: victorian
    what are your commands: victorian grand
    how may I have the pleasure of serving you: victorian grand
    how can I make myself useful: wry victorian

- plain: is that all | will that be all | is that everything | have we covered everything
  in: question
  at: end
  say:
    is that the whole of your commands: victorian grand
    is that the whole of the business: victorian

- plain: is that all for now | is that everything for now | will that be all for now | will that be all for today | is that all for today
  in: question
  at: end
  say:
    is that the whole of your commands for the present: victorian grand
    does that conclude our business for the present: victorian wry

- plain: anything else
  in: question
  not_after: or
  say:
    anything further: victorian
    aught else: grand

- plain: do you need more help | do you need further assistance | would you like any further assistance | do you need any more help
  in: question
  at: end
  say:
    can I be of any further use to you: victorian
    have you further occasion for my services: victorian grand
    am I wanted any further: wry victorian

- plain: help you with | assist you with
  after: i | can
  before: anything | something | that | this | <edge>
  say:
    be of use to you in: victorian
    serve you in: grand victorian
    be of service to you in: victorian

- plain: i can help
  in: statement
  at: end
  say:
    I can be of use: victorian
    I can be of some service: victorian
    I can make myself useful: wry victorian

- plain: i can help with that | i can do that | i can help you with that
  in: statement
  at: end
  say:
    that is quite within my power: victorian
    that lies within my power: grand victorian
    that is not beyond me: wry

- plain: glad i could help | glad to help | happy to help | glad to be of help | i was happy to help | i am glad i could help | i am happy to help | i am glad to help
  in: statement
  at: clause
  say:
    I am only too glad to be of use: victorian
    it is a happiness to me to be of service: victorian grand
    I am heartily glad to be of use: victorian
    I rejoice to be of service: grand victorian
    it is agreeable to be of some use: wry

- plain: you are welcome | you are very welcome | your welcome
  in: statement
  at: clause
  say:
    pray do not mention it: victorian
    you are heartily welcome: victorian
    I beg you will not speak of it: victorian grand
    pray think nothing of it: victorian
    you are entirely welcome: wry

- plain: my pleasure | it was my pleasure | it is my pleasure
  in: statement
  at: clause
  say:
    the pleasure is entirely on my side: victorian
    I count it a pleasure: victorian grand

- plain: it was a pleasure
  in: statement
  before: <ing>
  say:
    I have had great pleasure in: victorian
    I have taken a real pleasure in: victorian

- plain: no problem | not a problem
  in: statement
  at: clause
  say:
    it is no trouble in the world: victorian
    not the least trouble: victorian
    it is not the smallest trouble: victorian

- plain: have a great day | have a good day | have a nice day | have a wonderful day | have a lovely day | have a pleasant day | enjoy your day
  in: statement
  at: clause
  say:
    I wish you a very good day: victorian
    I hope the day may pass agreeably with you: victorian
    allow me to wish you a very pleasant day: victorian
    may the day deal kindly with you: grand victorian
    may the day prove worthy of you: grand wry
    I trust the day will behave itself: wry

- plain: enjoy the rest of your day | have a great rest of your day
  in: statement
  at: clause
  say:
    I hope the remainder of the day may pass agreeably: victorian
    may what remains of the day be kind to you: grand victorian
    make the most of what is left of the day: wry

- plain: have a good night | have a great night | have a nice night
  in: statement
  at: clause
  say:
    I wish you a very good night: victorian
    allow me to bid you a very good night: victorian
    may the night deal kindly with you: grand

- plain: have a great | have a wonderful | have a nice | have a good | have a lovely
  in: statement
  at: start
  before: trip | flight | stay | evening | weekend | visit | journey | afternoon | ride | meal | vacation
  say:
    I wish you a most agreeable: victorian
    allow me to wish you a delightful: victorian
    may you have a glorious: grand
    I trust you will have a thoroughly pleasant: victorian wry

- plain: enjoy
  in: statement
  at: start
  before: your | the
  not_before: rest
  say:
    I trust you will enjoy: victorian
    may you take delight in: grand

- plain: have fun
  in: statement
  at: start
  before: at | in | <edge>
  say:
    do enjoy yourself thoroughly: victorian

- plain: take care
  in: statement
  at: clause
  say:
    pray take care of yourself: victorian
    do take every care of yourself: victorian

- plain: see you soon
  in: statement
  at: clause
  say:
    we shall meet again before long: victorian
    I shall hope to see you before long: victorian

- plain: see you next time | see you later
  in: statement
  at: clause
  say:
    until our next meeting: victorian grand
    good-bye for the present: victorian

- plain: goodbye | bye
  in: statement
  at: clause
  say:
    I wish you good-bye: victorian
    I will take my leave of you: victorian
    I bid you adieu: grand victorian

- plain: good luck with
  in: statement
  at: start
  say:
    I wish you every success with: victorian
    I wish you all possible luck with: victorian
    may fortune favour you in: grand victorian

- plain: thank you for | thanks for
  in: statement
  at: start
  not_before: nothing
  say:
    I am much obliged to you for: victorian
    I am greatly indebted to you for: victorian grand
    accept my best thanks for: victorian
    you have my gratitude for: grand

- plain: thanks for waiting | thank you for waiting
  in: statement
  at: end
  say:
    it was very good of you to wait: victorian
    I am obliged to you for your patience: victorian

- plain: let me know if
  in: statement
  at: start
  before: you | there | anything
  say:
    you have only to tell me if: victorian
    pray send me word if: victorian
    do not scruple to tell me if: victorian

- plain: let me know
  before: <wh>
  not_after: <negation>
  say:
    send me word: victorian

- plain: please tell me | please let me know
  in: statement
  at: start
  before: your | the
  say:
    pray favour me with: victorian
    have the goodness to tell me: victorian
    I should be glad to be told: victorian
    pray acquaint me with: victorian grand

- plain: please
  in: statement
  at: start
  before: check | try | enter | bring | wait | provide | call | contact | select | choose | arrive | send | use | keep | give | specify
  say:
    have the goodness to: victorian
    I must beg you to: victorian
    do me the kindness to: victorian grand
    I must trouble you to: victorian wry

- plain: feel free to
  in: statement
  at: start
  say:
    do not scruple to: victorian
    you are quite at liberty to: victorian
    pray do not hesitate to: victorian

- plain: do not worry
  in: statement
  at: clause
  say:
    pray do not distress yourself: victorian
    set your mind at rest: victorian
    do not make yourself uneasy: victorian
    banish all anxiety: grand

- plain: do not worry about
  in: statement
  at: start
  say:
    do not make yourself uneasy about: victorian
    do not trouble your head about: victorian wry
    give yourself no anxiety about: victorian

- plain: do not forget to | remember to | be sure to | make sure to
  in: statement
  at: start
  say:
    do not on any account omit to: victorian
    take particular care to: victorian
    do not neglect to: victorian grand

# Finding

- plain: i found | i have found
  in: statement
  before: <fact> | a | an | some | several | another
  not_before: few
  say:
    I have lighted upon: victorian grand
    I have succeeded in finding: victorian
    my inquiries have produced: victorian wry
    I have contrived to find: victorian wry
    I have unearthed: wry
    my researches have yielded: grand wry

- plain: there is a | there is an
  in: statement
  at: start
  before: flight | bus | train | nice | good | concert | dentist | hotel | restaurant | salon | later | direct | doctor | house
  say:
    there happens to be a: victorian
    I find there is a: victorian

- plain: there is another
  in: statement
  at: start
  say:
    there happens to be another: victorian
    I find there is yet another: victorian

- plain: there are
  in: statement
  at: start
  before: <fact> | several | some
  say:
    there prove to be: victorian
    I find there are: victorian

- plain: i could not find | i was unable to find | i was not able to find | i did not find
  in: statement
  before: a | an | any | anything | the | your | that
  say:
    I have not succeeded in finding: victorian
    I have looked in vain for: victorian grand
    I was quite unable to discover: victorian
    my researches failed to produce: wry grand

- plain: available
  in: statement
  after: cars | rooms | seats | tickets | tables | flights | buses | trains
  not_before: to | balance | seats | rooms | cars | flights | options | credit | funds
  at: end
  not_after: no
  say:
    to be had: victorian

- plain: is available
  not_after: he | she | doctor | dentist | who | balance | <fact> | stylist | therapist
  not_before: to | from
  after: room | table | ticket | seat | car | parking | one | size | wifi | breakfast
  say:
    is to be had: victorian
    may be had: victorian

- plain: are available
  not_after: you | we | they | agents | staff | doctors | funds
  not_before: to
  after: rooms | tables | tickets | seats | cars | sizes | upgrades
  say:
    are to be had: victorian
    may be had: victorian

- plain: is not available | is unavailable
  not_after: he | she | doctor | dentist | <fact> | stylist | therapist
  not_before: to
  after: room | table | ticket | seat | car | parking | one | size | wifi | time | slot | item | album | service | date
  say:
    is not to be had: victorian
    cannot be had: victorian

- plain: are not available | are unavailable
  not_after: you | we | they | agents | staff | doctors
  not_before: to
  after: rooms | tables | tickets | seats | cars | sizes | upgrades | dates
  say:
    are not to be had: victorian
    cannot be had: victorian

- plain: called | named
  before: <fact>
  after: salon | place | restaurant | hotel | song | movie | film | one | dentist | doctor | stylist | therapist | apartment | house
  say:
    by the name of: victorian
    that goes by the name of: victorian wry
    which bears the name of: grand victorian

- plain: near you
  not_before: <verb>
  say:
    in your neighbourhood: victorian
    in your vicinity: victorian
    at no great distance from you: victorian wry

- plain: nearby
  at: end
  say:
    close at hand: victorian
    in the immediate neighbourhood: victorian
    at no great distance: victorian wry

- plain: in that area | in the area
  at: end
  say:
    in that neighbourhood: victorian
    in those parts: victorian

- plain: is located
  before: at | in | on | near
  say:
    is situated: victorian
    is to be found: victorian grand
    may be found: victorian

- plain: are located
  before: at | in | on | near
  say:
    are situated: victorian
    are to be found: victorian grand

- plain: located
  before: at | in | on | near
  not_after: <aux> | it's | i | have | be | <subject>
  say:
    situated: victorian
    to be found: victorian

- plain: is at
  in: statement
  before: <fact>
  after: salon | theater | restaurant | hotel | clinic | venue | property | apartment | house | store | shop
  say:
    is to be found at: victorian grand
    is situated at: victorian

- plain: the address is | their address is | its address is
  in: statement
  before: <fact>
  say:
    the address is given as: victorian

- plain: you can reach them at | you can call them at | you can contact them at | you can call them on
  in: statement
  before: <fact>
  say:
    you may communicate with them at: victorian grand

- plain: the phone number is | their phone number is
  in: statement
  before: <fact>
  say:
    they may be rung up at: victorian
    the number to ring up is: victorian

- plain: you can call
  in: statement
  at: start
  before: <fact> | the
  say:
    you may ring up: victorian

- plain: you can contact
  in: statement
  at: start
  before: <fact> | the | them | us | our
  say:
    you may communicate with: victorian
    you may address yourself to: victorian grand

- plain: your reference number is | the reference number is | your confirmation number is
  in: statement
  before: <fact>
  say:
    you will have for your reference the number: victorian

# Prices

- plain: costs
  in: statement
  before: <fact> | about | only | around
  not_after: the | total | shipping | of | your | extra
  not_before: <ing>
  say:
    comes to the sum of: victorian grand

- plain: will cost | will cost you
  in: statement
  before: <fact> | about | only
  say:
    will put you to an expense of: victorian
    will come to: victorian
    will entail an outlay of: victorian grand

- plain: the total is | your total is | the total cost is | the total price is | the total comes to
  in: statement
  before: <fact>
  say:
    the whole comes to: victorian
    the sum total amounts to: victorian grand
    the whole amounts to: victorian
    the reckoning stands at: grand victorian

- plain: the total came to | the total was
  in: statement
  before: <fact>
  say:
    the whole amounted to: victorian
    the reckoning came to: grand victorian

- plain: the price is | the cost is
  in: statement
  before: <fact>
  say:
    the sum asked is: victorian
    the figure named is: victorian wry
    the price stands at: victorian grand

- plain: the fare is | the fee is
  in: statement
  before: <fact>
  say:
    the charge amounts to: victorian

- plain: the rent is
  in: statement
  before: <fact>
  say:
    the rent asked is: victorian

- plain: rents for
  before: <fact>
  say:
    is to be let at: victorian
    may be taken at a rent of: victorian

- plain: per night | a night
  after: <fact>
  say:
    the night: victorian
    nightly: grand

- plain: per person
  after: <fact>
  say:
    a head: victorian wry
    for each person: victorian

- plain: per ticket
  after: <fact>
  say:
    the ticket: victorian
    apiece: victorian wry

- plain: each
  after: <fact>
  at: end
  say:
    apiece: victorian wry

- plain: is only
  in: statement
  before: <fact>
  not_after: there
  say:
    is no more than: victorian
    is but: victorian grand
    is a mere: wry victorian

- plain: are only
  in: statement
  before: <fact>
  not_after: there
  say:
    are no more than: victorian
    are but: victorian grand
    are a mere: wry victorian

- plain: in total | altogether
  at: end
  say:
    all told: victorian wry
    in all: victorian
    when all is reckoned: victorian grand

- plain: is free
  in: statement
  at: end
  after: entry | admission | parking | delivery | shipping | wifi | breakfast
  say:
    costs nothing whatever: victorian
    is to be had for nothing: victorian
    is gratis: wry victorian

- plain: for free
  not_before: <verb> | shipping | delivery | parking | wifi | returns
  at: end
  say:
    free of all charge: victorian
    gratis: wry victorian

- plain: moderately priced
  at: end
  say:
    moderate in point of price: victorian

- plain: inexpensive | affordable
  after: is | it's | are | very | quite
  at: end
  say:
    moderate in price: victorian
    easy upon the purse: victorian wry

- plain: expensive
  after: very | too | quite | rather | more | less
  at: end
  say:
    dear: victorian
    costly: grand

- plain: the cheapest
  not_before: <edge>
  say:
    the least costly: victorian

- plain: something cheaper
  say:
    something less dear: victorian
    something easier upon the purse: victorian wry

- plain: your balance is | the balance is
  in: statement
  before: <fact>
  say:
    the balance amounts to: victorian grand

- plain: you have <fact> in your
  in: statement
  at: start
  before: checking | savings | account
  say:
    you are possessed of <fact> in your: grand wry
    you have the sum of <fact> in your: victorian

- plain: has a balance of
  in: statement
  say:
    shows a balance of: victorian
    stands at: victorian

- plain: how much would you like to | how much do you want to
  in: question
  before: send | transfer | pay | request | withdraw | deposit
  say:
    what sum do you propose to: victorian
    what sum is it your pleasure to: grand victorian
    how large a sum should you like to: victorian

# Times and journeys

- plain: leaves at | departs at
  in: statement
  before: <fact>
  say:
    takes its departure at: victorian grand
    sets forth at: grand

- plain: leaving at | departing at
  before: <fact>
  after: flight | bus | train | one
  say:
    timed to start at: victorian
    setting forth at: grand

- plain: leaves from | departs from
  in: statement
  say:
    starts from: victorian
    takes its departure from: victorian grand
    sets forth from: grand

- plain: leaving from | departing from
  say:
    setting out from: victorian
    setting forth from: grand

- plain: will leave | will depart
  in: statement
  before: at | on | from
  say:
    will set out: victorian
    will set forth: grand

- plain: arrives at | gets in at | lands at
  in: statement
  before: <fact>
  say:
    is to arrive at: victorian

- plain: will arrive
  in: statement
  before: at | on | by | in | within | tomorrow | today | <fact>
  not_after: you | i | we | they
  after: package | parcel | order | it | money | refund | card | driver | cab | taxi | delivery
  say:
    may be expected: victorian

- plain: should arrive
  in: statement
  before: at | on | by | in | within | tomorrow | today | <fact>
  not_after: you | i | we | they | guests | passengers | patients
  say:
    ought to arrive: victorian

- plain: starts at | begins at
  in: statement
  before: <fact>
  after: event | game | show | concert | movie | match | class | play | film
  say:
    is to begin at: victorian
    is appointed to begin at: victorian grand
    gets under way at: wry

- plain: is scheduled for
  before: <fact> | tomorrow | today | next
  say:
    is fixed for: victorian
    is appointed for: victorian grand
    stands fixed for: grand victorian

- plain: takes place | is taking place
  in: statement
  before: at | on | in
  say:
    is to be held: victorian

- plain: takes
  in: statement
  before: <fact> | about | approximately | around
  after: trip | ride | journey | flight | transfer | drive | delivery | tour
  say:
    is a matter of: victorian wry
    is an affair of: victorian wry
    occupies: victorian

- plain: it will take
  in: statement
  before: <fact> | about | around | approximately
  say:
    it will be a matter of: victorian wry
    it will be an affair of: victorian wry
    it will require: victorian

- plain: it takes
  in: statement
  before: <fact> | about | around
  say:
    it is a matter of: victorian wry
    it is the work of: victorian

- plain: will be ready
  in: statement
  not_before: to | for
  say:
    will be in readiness: victorian
    will stand ready: grand victorian

- plain: should be ready
  in: statement
  not_before: to
  not_after: you
  say:
    ought to be in readiness: victorian

- plain: is ready
  in: statement
  at: end
  say:
    is in readiness: victorian
    is quite ready: victorian
    stands ready: grand victorian

- plain: are ready
  in: statement
  at: end
  say:
    are in readiness: victorian
    are quite ready: victorian
    stand ready: grand victorian

- plain: open until
  before: <fact>
  say:
    open till: victorian

- plain: within
  before: <fact>
  after: arrive | appear | refunded | delivered | ship | respond | reply
  say:
    within the space of: victorian grand

- plain: soon | shortly
  in: statement
  at: end
  not_after: too | so | very | as | how | real | pretty | that
  not_before: after
  say:
    ere long: grand victorian

- plain: right away | immediately
  at: end
  say:
    directly: victorian
    without a moment's delay: victorian grand
    forthwith: grand victorian

- plain: right now | at the moment
  at: end
  say:
    at present: victorian
    just at present: victorian wry

- plain: for now
  at: end
  say:
    for the present: victorian
    for the time being: victorian

- plain: currently
  after: is | are | am | it's | i'm | you're | we're
  say:
    at present: victorian

- plain: later
  at: end
  after: again | back
  say:
    by and by: victorian
    at some later time: victorian

- plain: the next day
  at: end
  say:
    on the day following: victorian
    the following day: victorian

- plain: the day before
  at: end
  say:
    the previous day: victorian

- plain: every day
  at: end
  say:
    daily: victorian

- plain: about | around | approximately
  before: <fact>
  after: takes | take | costs | cost | lasts
  say:
    somewhere about: victorian

- plain: a long time
  not_before: ago
  say:
    a great while: victorian
    an age: wry victorian

# Things done

- plain: has been booked | has been reserved | is booked | is reserved
  in: statement
  after: table | room | car | seat | cab | taxi | house | ticket
  not_before: solid | up | out
  say:
    has been duly secured: victorian
    stands reserved: grand victorian

- plain: have been booked | have been reserved | are booked | are reserved
  in: statement
  after: tickets | seats | rooms
  at: end
  say:
    have been duly secured: victorian
    stand reserved: grand victorian

- plain: is confirmed | has been confirmed | is now confirmed
  in: statement
  after: reservation | booking | appointment | visit | order | ride | flight | table
  not_before: by
  say:
    stands confirmed: grand victorian
    has been duly confirmed: victorian

- plain: has been made | is made
  in: statement
  after: reservation | booking | appointment | payment
  not_before: by | of | from
  say:
    has been duly made: victorian
    has been effected: victorian

- plain: has been scheduled | is scheduled
  in: statement
  at: end
  say:
    is all arranged: victorian

- plain: was successful | is successful
  in: statement
  at: end
  after: booking | reservation | transfer | payment | purchase | transaction | request
  not_before: ","
  say:
    has been happily accomplished: victorian
    has gone off without a hitch: victorian wry
    is an accomplished fact: wry victorian

- plain: is complete | has been completed | is done
  in: statement
  at: end
  after: booking | reservation | transfer | payment | purchase | transaction | order
  say:
    is concluded: victorian
    is an accomplished fact: wry victorian
    has been carried into effect: victorian grand

- plain: went through | has gone through
  in: statement
  at: end
  say:
    has been duly effected: victorian
    has been carried into effect: victorian grand

- plain: did not go through
  in: statement
  at: end
  say:
    could not be carried through: victorian
    came to nothing: wry victorian

- plain: has been initiated
  in: statement
  say:
    has been set in motion: grand victorian

- plain: has been sent | was sent
  in: statement
  not_before: back | off | out
  not_after: it | which | that
  say:
    has been duly despatched: victorian

- plain: have been sent | were sent
  in: statement
  not_before: back | off | out
  say:
    have been duly despatched: victorian
    have been sent upon their way: grand victorian

- plain: has been placed
  in: statement
  after: order
  say:
    has been duly entered: victorian

- plain: have been purchased | have been bought
  in: statement
  say:
    have been duly procured: victorian
    have been secured: victorian

- plain: has been cancelled | has been canceled
  in: statement
  after: order | booking | reservation | appointment | ride
  say:
    has been duly cancelled: victorian

- plain: has been set
  in: statement
  at: end
  say:
    has been duly set: victorian

- plain: has been added
  in: statement
  say:
    has been duly added: victorian

- plain: has been updated | has been changed
  in: statement
  say:
    has been duly altered: victorian

- plain: will be refunded
  in: statement
  say:
    will be duly refunded: victorian

- plain: you are all set | you are good to go
  in: statement
  at: end
  say:
    all is in readiness for you: victorian
    everything is arranged for you: victorian
    all is prepared: grand

- plain: i have booked | i have reserved | i booked | i reserved
  in: statement
  before: <det> | <fact> | it | them
  say:
    I have secured: victorian

- plain: i have bought | i bought | i have purchased
  in: statement
  before: <det> | <fact>
  say:
    I have procured: victorian
    I have made the purchase of: victorian

- plain: i have sent | i sent
  in: statement
  before: <det> | <fact> | it | you
  say:
    I have despatched: victorian

- plain: i was able to
  in: statement
  before: <verb>
  say:
    I contrived to: victorian wry
    I was so fortunate as to: victorian

- plain: book | reserve
  after: to | i | me
  before: a | the
  not_before: flight | appointment
  say:
    secure: victorian

- plain: schedule
  after: to | i
  before: a | an | the
  say:
    arrange: victorian

- plain: buy | purchase
  after: to | i
  before: tickets | the | a | <fact>
  say:
    procure: victorian

- plain: you will be notified
  in: statement
  say:
    you shall have word: victorian
    word will be sent to you: victorian
    you shall be apprised: grand victorian

- plain: i will let you know
  in: statement
  say:
    I shall send you word: victorian
    I shall not fail to tell you: victorian

- plain: i will send you
  in: statement
  before: <det>
  say:
    I shall take care to send you: victorian

- plain: i will
  in: statement
  before: check | look | try | send | book | set | make | get | find | see | keep | call | have | need | be
  not_after: <wh>
  say:
    I shall: victorian grand wry

- plain: i will
  in: statement
  at: start
  before: check | send | book | set | add | cancel | update | transfer | reserve
  say:
    I shall proceed to: victorian

- plain: let me
  in: statement
  at: start
  before: check | see | look | find | make | get | try
  say:
    allow me to: victorian
    give me leave to: victorian grand
    suffer me to: grand

# Inability and refusal

- plain: i cannot | i am unable to | i am not able to
  in: statement
  before: book | cancel | change | do | help | access | make | hold | give | process | provide | offer | share | send | refund | complete | accept
  not_before: <edge>
  say:
    it is not in my power to: victorian
    it is quite out of my power to: victorian
    I find myself unable to: victorian wry
    it lies beyond my power to: grand victorian

- plain: i was unable to | i was not able to | i could not
  in: statement
  before: book | make | complete | get | reserve | schedule | process | buy | cancel | send
  say:
    it was not in my power to: victorian
    I found it impossible to: victorian

- plain: we cannot
  in: statement
  at: start
  before: <verb>
  say:
    it is not in our power to: victorian
    it is out of our power to: victorian
    we are in no position to: wry victorian

- plain: you cannot
  in: statement
  at: start
  before: cancel | change | use | book | bring | return | transfer | withdraw | park | pay
  say:
    it is not open to you to: victorian

- plain: i do not know
  in: statement
  at: end
  say:
    I really cannot tell: victorian
    I am quite in the dark: victorian wry
    I have no notion: victorian
    I know not: grand

- plain: i do not know
  in: statement
  before: <wh> | if | whether
  say:
    I am at a loss to know: victorian
    I have no notion: victorian wry
    I know not: grand

- plain: i am not sure
  in: statement
  before: <wh> | if | whether | <edge>
  say:
    I am by no means certain: victorian

- plain: i do not have
  in: statement
  before: a | an
  not_before: lot
  say:
    I am not possessed of: grand wry

- plain: i do not have any
  in: statement
  say:
    I have no: victorian
    I am entirely without: victorian wry

- plain: you do not have any
  in: statement
  say:
    you have no: victorian
    you are entirely without: victorian wry

- plain: do not have
  in: statement
  after: they | we
  before: live | outdoor | wifi | seating | parking | vegetarian
  say:
    are not provided with: victorian
    are without: victorian

- plain: does not have
  in: statement
  after: it | hotel | restaurant | room | house | apartment | place | property
  before: live | outdoor | a | an | wifi | seating | parking
  say:
    is not provided with: victorian
    is without: victorian

- plain: it has a | it has an
  in: statement
  at: start
  before: garage | pool | garden | gym | balcony | patio | bar | spa
  say:
    it is provided with a: victorian
    it can boast a: victorian wry
    it is possessed of a: grand victorian

- plain: has a rating of | has an average rating of | is rated
  in: statement
  before: <fact>
  say:
    enjoys a rating of: victorian
    has been rated by the public at: victorian

- plain: with a rating of
  before: <fact>
  say:
    enjoying a rating of: victorian
    which the public rates at: wry victorian

- plain: is not allowed | is not permitted
  in: statement
  at: end
  say:
    is against the rules: victorian
    is forbidden: grand

- plain: are not allowed | are not permitted
  in: statement
  at: end
  after: pets | dogs | animals | children
  say:
    are not admitted: victorian
    are not countenanced: victorian wry

- plain: is not possible
  in: statement
  at: end
  say:
    is out of the question: victorian wry
    cannot be managed: victorian

- plain: is not refundable | is nonrefundable | is non-refundable
  in: statement
  say:
    admits of no refund: victorian

- plain: is sold out
  in: statement
  at: end
  say:
    is entirely sold out: victorian

- plain: did not work
  in: statement
  at: end
  say:
    was of no avail: victorian grand
    was not a success: wry victorian

- plain: there was a problem | there was an error | there was an issue
  in: statement
  say:
    there was some difficulty: victorian
    something went amiss: victorian
    there has been a hitch: wry victorian

- plain: something went wrong
  in: statement
  say:
    something has gone amiss: victorian
    something has gone awry: grand wry

- plain: try again
  at: end
  say:
    make another attempt: victorian
    make a fresh attempt: victorian
    renew the attempt: victorian grand
    try once more: victorian

- plain: i am sorry
  in: statement
  before: i | we
  not_before: <edge>
  say:
    I very much regret: victorian
    I am excessively sorry: victorian

- plain: i apologize for | sorry for | i am sorry for
  in: statement
  at: start
  before: the | any | that
  say:
    I must beg your pardon for: victorian
    pray accept my apologies for: victorian
    I owe you an apology for: victorian
    I crave your pardon for: grand

- plain: sorry about that
  in: statement
  at: clause
  say:
    I beg your pardon for that: victorian
    I am extremely sorry for it: victorian
    I regret it exceedingly: victorian

- plain: i am sorry to hear that
  in: statement
  at: end
  say:
    I am grieved to hear it: victorian
    I am very much concerned to hear it: victorian
    it pains me to hear it: grand victorian

- plain: unfortunately
  in: statement
  at: start
  before: <subject> | the | there | that
  say:
    I regret to say: victorian
    I am sorry to say that: victorian
    it unluckily happens that: victorian wry

# Advice and necessity

- plain: you need to | you have to
  in: statement
  at: start
  before: <verb>
  say:
    it is necessary that you should: victorian
    you are obliged to: victorian
    it is incumbent upon you to: grand victorian

- plain: you will need to | you will have to
  in: statement
  before: <verb>
  say:
    you will be obliged to: victorian
    it will be necessary for you to: victorian
    it will fall to you to: grand victorian

- plain: you would have to | you would need to
  in: statement
  before: <verb>
  say:
    you would be obliged to: victorian
    it would fall to you to: grand victorian

- plain: you do not need to | you do not have to
  in: statement
  before: <verb>
  say:
    you need not: victorian
    there is no occasion for you to: victorian

- plain: you will not have to | you will not need to
  in: statement
  before: <verb>
  say:
    you will have no occasion to: victorian
    you will not be obliged to: victorian

- plain: there is no need to | no need to
  in: statement
  at: start
  say:
    there is no occasion to: victorian
    there is not the least need to: victorian

- plain: you should
  in: statement
  at: start
  before: try | go | check | take | call | ask | visit | bring | keep | talk | consider | contact | watch | read
  say:
    you would do well to: victorian
    you ought really to: victorian

- plain: you can
  in: statement
  at: start
  before: pay | cancel | change | collect | pick | use | choose | return | book | bring | park | visit | order | add
  say:
    you are at liberty to: victorian
    you may: victorian

- plain: you just need to | you only need to | all you need to do is
  in: statement
  before: <verb>
  say:
    you have only to: victorian
    you need do no more than: victorian
    you have but to: grand victorian

- plain: i need | i will need
  in: statement
  at: start
  before: the | your
  not_before: help
  say:
    I must trouble you for: victorian wry
    I must be furnished with: victorian grand

- plain: i need to
  in: statement
  at: start
  before: <verb>
  say:
    I am obliged to: victorian
    it is necessary that I should: victorian

- plain: you need
  in: statement
  at: start
  before: a | an
  say:
    you are in want of: victorian
    you stand in need of: victorian grand

- plain: in that case
  at: start
  say:
    that being so: victorian wry
    such being the case: victorian grand
    in those circumstances: victorian

- plain: if your plans change
  not_after: know | ask | see | check | wonder | confirm | sure | even | only
  say:
    should your plans alter: victorian

- plain: if you have
  before: any | a | questions
  at: start
  say:
    should you have: victorian
    if you should happen to have: victorian

- plain: because
  not_before: of
  not_after: just | not | only | is | it's | that's | simply
  before: it | there | the | you | they | your
  after: ", | cancelled | closed | failed | declined | late | delayed | ticket | transfer | it | that"
  say:
    for the simple reason that: wry victorian

- plain: because of | due to
  before: the | a | an | your
  not_after: is | are | was | be
  say:
    on account of: victorian
    owing to: victorian
    by reason of: grand victorian

- plain: instead of
  before: <det> | <fact>
  say:
    in place of: victorian
    in lieu of: victorian grand

- plain: rather than
  before: <fact>
  after: <fact> | tickets | people | seats
  say:
    in place of: victorian
    in lieu of: victorian grand

- plain: before
  before: i | we | you
  not_after: day | night | the
  say:
    ere: grand

- plain: for example
  not_after: <det>
  say:
    for instance: victorian

# Weather

- plain: chance of
  before: rain | showers | snow | precipitation
  not_after: no
  say:
    likelihood of: victorian

- plain: it should be
  in: statement
  at: start
  before: around | about | sunny | warm | cloudy | <fact>
  say:
    it ought to be: victorian

- plain: it looks like
  in: statement
  at: start
  before: a | an
  say:
    it has every appearance of being: victorian
    it bears the look of: victorian grand

- plain: it looks like | it seems like | looks like
  in: statement
  at: start
  before: you | the | your | there | we | it | they
  say:
    it would appear that: victorian
    to all appearance: victorian
    it would seem that: victorian wry

- plain: the temperature is
  in: statement
  before: <fact>
  say:
    the thermometer stands at: victorian
    the mercury stands at: victorian wry

- plain: the temperature will be
  in: statement
  before: <fact> | about | around
  say:
    the thermometer will stand at: victorian
    the mercury will stand at: victorian wry

# Opinion and feeling

- plain: i think
  in: statement
  at: start
  before: you | it | the | that | they | i | we | it's | that's | you'll
  say:
    I fancy: victorian
    I am inclined to think: victorian
    I rather think: victorian wry
    it is my belief: grand victorian

- plain: i do not think
  in: statement
  at: start
  before: you | it | the | that | they | i | we | it's | so
  say:
    I hardly think: victorian wry
    I scarcely think: victorian
    I do not imagine: victorian

- plain: i guess | i suppose
  in: statement
  at: start
  before: you | it | the | that | they | i | we | it's | that's
  say:
    I rather suppose: victorian
    one must suppose: wry

- plain: i am sure
  in: statement
  at: start
  before: you | it | the | that | they | you'll | it's
  say:
    I make no doubt: victorian
    I am quite persuaded: victorian
    I have not the least doubt: victorian

- plain: i hope
  in: statement
  at: start
  before: you | it | the | your | that | they
  say:
    I do hope: victorian
    I sincerely trust: victorian
    I cherish the hope: grand victorian

- plain: i love | i really like
  in: statement
  at: start
  before: <fact> | the | music | animals | dogs | cats | movies | cooking | reading | baking | gardening | hiking | swimming | traveling | dancing | singing
  not_before: you
  say:
    I am excessively fond of: victorian
    I have a passion for: grand victorian
    I have a decided weakness for: wry victorian

- plain: i like
  in: statement
  at: start
  before: <fact> | music | animals | dogs | cats | movies | <ing>
  say:
    I am partial to: victorian wry
    I have a liking for: victorian

- plain: i like to | i love to
  in: statement
  at: start
  before: <verb>
  say:
    it is a pleasure of mine to: victorian
    it is my delight to: grand victorian

- plain: i do not like
  in: statement
  at: start
  not_before: to | <wh>
  say:
    I do not care for: victorian
    I have no liking for: victorian

- plain: i would love to
  in: statement
  at: start
  say:
    I should dearly like to: victorian
    I should like of all things to: victorian
    I should be enchanted to: grand wry

- plain: i would like to
  in: statement
  before: <verb>
  say:
    I should like to: victorian
    I should be glad to: victorian

- plain: i will be happy to
  in: statement
  say:
    I shall be most happy to: victorian
    I shall be only too glad to: victorian
    it will give me great pleasure to: victorian grand

- plain: i am glad | i am so glad
  in: statement
  at: start
  before: you | to | that | it | i
  say:
    I am heartily glad: victorian
    I am excessively glad: victorian
    I rejoice: grand victorian

- plain: i agree
  in: statement
  at: clause
  say:
    I am quite of your opinion: victorian
    I am entirely of your mind: victorian
    there we are of one mind: grand victorian

- plain: i understand | i see
  in: statement
  at: clause
  say:
    I quite understand: victorian
    I take your meaning: victorian
    I perfectly comprehend: victorian grand

- plain: i have never
  in: statement
  before: <past>
  say:
    I have never in my life: victorian

- plain: sounds great | sounds good | sounds nice | sounds lovely | sounds fun | sounds like fun
  in: statement
  at: end
  say:
    sounds perfectly delightful: victorian
    sounds most agreeable: victorian

- plain: that is great | that is awesome | that is cool | that is wonderful | that is amazing
  in: statement
  at: clause
  say:
    that is capital: victorian
    how perfectly delightful: victorian
    that is altogether splendid: grand victorian

- plain: that is too bad | that is a shame
  in: statement
  at: clause
  say:
    that is a great pity: victorian
    how very vexatious: victorian
    that is a thousand pities: victorian grand

- plain: you are right
  in: statement
  at: clause
  say:
    you are perfectly right: victorian
    you are quite in the right: victorian
    you have the right of it: grand

- plain: that is true
  in: statement
  at: clause
  say:
    there is no denying it: victorian wry
    that is perfectly true: victorian

- plain: a lot of | lots of
  before: people | things | options | places | friends | movies | books | songs | questions | restaurants | choices
  say:
    a great many: victorian
    any number of: victorian wry
    a multitude of: grand
    no end of: wry

- plain: a lot of | lots of
  before: time | money | work | fun | music | food | water | trouble | energy | effort | practice
  say:
    a great deal of: victorian
    no end of: wry victorian
    a world of: grand victorian

- plain: a lot
  not_before: of
  not_after: parking | quite
  after: it | means | matter | matters | help | helps | helped | changed | learned | says | travel | read
  say:
    a great deal: victorian
    a good deal: victorian

- plain: a bit | a little
  before: more | less | late | early | expensive | tired | higher | lower | longer | different | too | nervous | busy
  say:
    a trifle: victorian wry
    a shade: wry victorian

- plain: very
  before: good | nice | popular | large | small | busy | interesting | important | kind | easy | close | well | cold | hot | warm | difficult
  not_after: <negation> | the | not
  say:
    uncommonly: victorian
    exceedingly: victorian
    remarkably: victorian wry

- plain: really
  before: good | nice | popular | interesting | hard | busy | kind
  not_after: <negation>
  after: is | it's | that's | are | was | a | feeling
  say:
    uncommonly: victorian
    decidedly: victorian wry
    vastly: victorian

- plain: a nice | a good
  before: place | hotel | restaurant | salon | spot | apartment | house | park
  say:
    a thoroughly agreeable: victorian

- plain: a great
  before: place | hotel | restaurant | choice | option | idea | movie | song | book | show | way | question
  not_after: such
  say:
    a capital: victorian
    a first-rate: victorian
    an admirable: victorian grand
    a most excellent: grand victorian

- plain: a good
  before: choice | option | idea | plan | approach
  say:
    a very sound: victorian
    a most sensible: victorian

- plain: is popular with
  in: statement
  say:
    is a great favourite with: victorian
    is much in favour with: victorian

- plain: specializes in
  in: statement
  say:
    makes a speciality of: victorian

- plain: is good for kids | is good for children
  in: statement
  say:
    is very well suited to children: victorian

- plain: it is normal to | it is natural to
  in: statement
  say:
    it is only natural to: victorian
    it is the most natural thing in the world to: victorian

- plain: it is important to
  in: statement
  say:
    it is of great consequence to: victorian
    it is of no small moment to: grand victorian

- plain: it is hard to
  in: statement
  say:
    it is no easy matter to: victorian
    it is no light thing to: grand victorian

- plain: it is easy to
  in: statement
  say:
    it is an easy matter to: victorian
    it is no great feat to: wry victorian

- plain: cheer you up
  say:
    raise your spirits: victorian
    put you in better spirits: victorian

- plain: maybe | perhaps
  in: statement
  at: start
  before: you | a | we | it | the | i
  say:
    it may be that: victorian

- plain: probably
  in: statement
  after: will | is | are | would | it's | you'll
  not_before: not
  say:
    very likely: victorian
    in all probability: victorian grand
    in all likelihood: victorian

# Slot questions, recast

- plain: what time do you want to | what time would you like to | at what time would you like to | at what time do you want to
  in: question
  at: start
  say:
    at what hour should you like to: victorian
    at what hour do you propose to: victorian wry
    at what hour is it your pleasure to: grand victorian
    at what hour would it suit you to: victorian

- plain: what time will you | at what time will you
  in: question
  at: start
  before: <verb>
  say:
    at what hour shall you: victorian

- plain: what day would you like to | what date would you like to | what day do you want to | what date do you want to | which day would you like to | which date would you like to
  in: question
  at: start
  before: leave | visit | return | travel | go | depart | fly | start
  say:
    what day would it suit you to: victorian
    what day do you propose to: victorian wry
    what day is it your pleasure to: grand victorian

- plain: when would you like to | when do you want to
  in: question
  say:
    when would it suit you to: victorian
    when would it be convenient to you to: victorian
    when do you propose to: victorian wry
    when will it please you to: grand victorian

- plain: where would you like to | where do you want to
  in: question
  before: eat | stay | go | live | sit | meet
  say:
    where would it suit you to: victorian
    where will it please you to: grand victorian

- plain: where should i search | where should i look | where shall i search | where shall i look
  in: question
  at: end
  say:
    where would you have me make inquiry: victorian
    where am I to direct my inquiries: victorian wry
    in what quarter shall I search: victorian grand

- plain: what city should i search in | which city should i search in | what city should i look in | which city should i look in | in which city should i search | in what city should i search
  in: question
  at: end
  not_after: in
  say:
    in what city would you have me make inquiry: victorian
    to what city am I to direct my inquiries: victorian wry

- plain: what date should i look for | what day should i look for
  in: question
  at: end
  say:
    for what day would you have me inquire: victorian
    for what day am I to make inquiry: victorian wry

- plain: how long will you be staying | how long are you staying | how long will you stay
  in: question
  at: end
  say:
    how long do you propose to remain: victorian wry
    what is to be the length of your stay: victorian grand

- plain: how many people are going | how many people will be going | how many people are coming | how many people are in your party | how many people are in your group | how many people will be attending
  in: question
  at: end
  say:
    of how many does the party consist: victorian
    how many are to be of the party: victorian
    how numerous is the party to be: wry victorian

- plain: how many <np> will be traveling | how many <np> are traveling | how many <np> will be travelling
  in: question
  at: end
  say:
    how many <np> are to make the journey: victorian
    what number of <np> will undertake the journey: grand victorian

- plain: how many <np> should i book | how many <np> should i reserve
  in: question
  at: end
  not_before: for
  say:
    how many <np> would you have me secure: victorian grand

- plain: who should receive <np>
  in: question
  at: end
  say:
    who is to have <np>: victorian
    to whom would you have me send <np>: victorian

- plain: who do you want to send it to | who would you like to send it to | who should i send it to
  in: question
  at: end
  say:
    to whom is it to go: victorian
    for whom is it intended: victorian
    to whom would you have it sent: victorian grand

- plain: when will you be back | when are you coming back | when will you return | when will you be returning | when are you returning
  in: question
  at: end
  say:
    when do you expect to return: victorian
    for when is your return fixed: victorian

- plain: what is your favorite <np> | what is your favourite <np>
  in: question
  at: sentence
  say:
    which <np> do you like best of all: victorian
    what <np> stands highest in your regard: victorian grand
    for what <np> have you the greatest partiality: victorian

- plain: can i help with | can i help you with | can i assist you with | may i help you with | may i assist you with
  in: question
  at: start
  before: anything | something
  say:
    can I be of use to you in: victorian
    can I oblige you in: victorian
    may I have the pleasure of serving you in: victorian grand

- plain: is there anything else
  in: question
  at: start
  before: i | you | that
  say:
    is there anything further: victorian
    does there remain anything: victorian grand

- plain: is there a particular | is there a specific
  in: question
  say:
    is there any particular: victorian
    does there happen to be any particular: victorian wry

- plain: do you want to try | would you like to try
  in: question
  at: start
  before: a | another
  say:
    are you inclined to try: victorian wry

- plain: come back
  after: to
  at: end
  in: question
  say:
    return: victorian

- plain: would you mind
  in: question
  at: start
  before: <ing>
  say:
    should you object to: victorian
    should you very much mind: victorian
    have you any objection to: victorian wry

- plain: want to
  in: question
  at: start
  before: <verb>
  not_after: you
  say:
    should you care to: victorian
    are you inclined to: victorian wry

# More facts

- plain: it costs
  in: statement
  at: start
  before: <fact>
  say:
    it is to be had for: victorian
    the sum asked for it is: victorian
    it will put you to an expense of: victorian

- plain: tickets cost | the tickets cost
  in: statement
  at: start
  before: <fact>
  say:
    the tickets are to be had for: victorian
    the tickets are priced at: victorian

- plain: the ticket costs | the ticket price is
  in: statement
  before: <fact>
  say:
    the ticket is to be had for: victorian
    the sum asked for the ticket is: victorian

- plain: priced at
  before: <fact>
  not_after: <aux> | it's
  say:
    to be had for: victorian

- plain: for only | for just
  before: <fact>
  in: statement
  say:
    for no more than: victorian
    for a mere: wry victorian

- plain: it comes to | that comes to
  in: statement
  before: <fact>
  say:
    it amounts to: victorian
    it reaches the sum of: victorian grand

- plain: is <fact> a night | is <fact> per night
  in: statement
  say:
    comes to <fact> the night: victorian

- plain: are <fact> a night | are <fact> per night
  in: statement
  say:
    are to be had at <fact> the night: victorian
    are let at <fact> the night: victorian
    command <fact> a night: grand wry

- plain: is <fact> a month | is <fact> per month
  in: statement
  say:
    comes to <fact> a month: victorian
    stands at <fact> a month: victorian grand

- plain: are <fact> each
  in: statement
  after: tickets | seats
  say:
    are to be had at <fact> apiece: victorian
    come to <fact> apiece: victorian wry

- plain: it has <fact> bedrooms
  in: statement
  say:
    it contains <fact> bedrooms: victorian
    it can boast <fact> bedrooms: wry victorian
    it runs to <fact> bedrooms: wry

- plain: has <fact> stars
  in: statement
  say:
    can boast <fact> stars: victorian wry
    rejoices in <fact> stars: wry victorian

- plain: has <fact> stop
  in: statement
  say:
    makes <fact> stop on the way: victorian
    makes <fact> halt upon the way: victorian grand

- plain: is a direct
  in: statement
  before: bus | train
  say:
    is a through: victorian

- plain: outbound flight | onward flight
  say:
    outward flight: victorian

- plain: returns at
  in: statement
  before: <fact>
  say:
    is to return at: victorian

- plain: you will be departing from | you will be leaving from | you will depart from | you will leave from
  in: statement
  say:
    you are to start from: victorian
    you will take your departure from: victorian grand
    you will set forth from: grand

- plain: get off at
  after: will | you'll | to | can
  say:
    alight at: victorian grand

- plain: is now playing
  in: statement
  after: song | music
  say:
    is even now playing: grand victorian
    is playing at this moment: victorian

- plain: will be held at
  in: statement
  after: tickets | seats | order | package
  say:
    will be left for you at: victorian
    will await you at: victorian grand

- plain: they are expecting you
  in: statement
  not_before: to
  say:
    you are expected: victorian

- plain: is open
  in: statement
  before: from | until | daily
  after: gallery | museum | shop | store | restaurant | library | office | bank
  say:
    keeps its doors open: victorian grand
    stands open: grand victorian

- plain: closes at
  in: statement
  before: <fact>
  after: gallery | museum | shop | store | restaurant | library | office | bank | pharmacy
  say:
    closes its doors at: victorian grand

- plain: opens at
  in: statement
  before: <fact>
  after: gallery | museum | shop | store | restaurant | library | office | bank | pharmacy
  say:
    opens its doors at: victorian
    throws open its doors at: grand wry

- plain: is on its way
  in: statement
  say:
    is upon its way: victorian
    is even now upon its way: grand victorian

- plain: has been delivered | was delivered
  in: statement
  at: end
  say:
    has been duly delivered: victorian
    has reached its destination: victorian grand

- plain: has arrived
  in: statement
  at: end
  after: order | package | parcel | driver | taxi | cab
  say:
    has duly arrived: victorian

- plain: is delayed | has been delayed
  in: statement
  at: end
  say:
    is behind its time: victorian
    has met with some delay: victorian wry

- plain: was declined | has been declined
  in: statement
  after: card | payment
  say:
    was refused: victorian
    has met with a refusal: victorian wry

- plain: is out of stock
  in: statement
  say:
    is not at present to be had: victorian
    is not in stock at present: victorian

- plain: are out of stock
  in: statement
  say:
    are not at present to be had: victorian
    are not in stock at present: victorian

- plain: have no rooms left
  in: statement
  say:
    have not a room left: victorian
    have not a single room to spare: victorian wry

- plain: there are no <np> available | there are no <np> left
  in: statement
  at: start
  say:
    there are no <np> to be had: victorian
    no <np> are to be had: victorian grand

- plain: the closest i can get is | the best i can do is
  in: statement
  say:
    the best that I can contrive is: victorian

- plain: i can get you | i can offer you
  in: statement
  before: <fact> | a | an
  say:
    it is in my power to offer you: victorian

- plain: i do not have that information
  in: statement
  say:
    I am not in possession of that information: victorian
    I am not informed upon that point: victorian
    on that head I am quite in the dark: victorian wry

- plain: no rain is forecast | no rain is expected
  in: statement
  say:
    no rain is anticipated: victorian

- plain: is included
  in: statement
  after: breakfast | bag | parking | wifi | tax | insurance
  at: end
  say:
    is duly included: victorian

- plain: you have <fact> to
  in: statement
  at: start
  before: watch | pay | cancel | return | respond | collect
  say:
    you are allowed <fact> in which to: victorian
    you have <fact> in which to: victorian

- plain: will appear | will show up
  in: statement
  before: in | on | within
  say:
    will be found: victorian

- plain: should appear
  in: statement
  before: in | on | within
  say:
    ought to appear: victorian

- plain: i have made the booking | i have made the reservation | i made the reservation | i have made your reservation
  in: statement
  say:
    I have duly seen to the booking: victorian

- plain: i have added | i added
  in: statement
  before: <det> | <fact> | it
  say:
    I have duly added: victorian
    I have taken care to add: victorian

- plain: i have set
  in: statement
  before: a | an | the | your
  say:
    I have duly set: victorian
    I have taken care to set: victorian

- plain: i have updated | i have changed
  in: statement
  before: your | the
  not_before: mind
  say:
    I have duly altered: victorian

- plain: here are the details
  in: statement
  say:
    the particulars are these: victorian
    these are the facts of the case: wry victorian
    the matter stands thus: victorian grand

- plain: the first is
  in: statement
  at: start
  before: <fact> | the | a
  say:
    first upon the list is: victorian
    at the head of the list stands: grand victorian

- plain: the best match is
  in: statement
  at: start
  say:
    the nearest to your wishes is: victorian grand

- plain: please note that | note that | keep in mind that
  in: statement
  at: start
  say:
    you will please to observe that: victorian
    pray bear in mind that: victorian
    I would have you observe that: victorian grand

- plain: it is about <fact> from
  in: statement
  say:
    it lies some <fact> from: victorian
    it is a matter of some <fact> from: victorian wry

- plain: does allow pets | allows pets
  in: statement
  say:
    has no objection to pets: victorian wry
    admits pets: victorian

- plain: does not allow pets
  in: statement
  say:
    will not admit pets: victorian
    does not countenance pets: victorian wry

- plain: is not furnished | is unfurnished
  in: statement
  say:
    is without furniture: victorian
