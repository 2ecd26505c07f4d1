# Learned and professional voices: scholarly, technical, legal, official, corporate, broadcast

- plain: do you have
  at: start
  in: question
  before: a | an | the | your
  not_before: to
  say:
    do you currently have: official corporate technical
    is it the case that you have: legal scholarly

- plain: do you have
  at: start
  in: question
  before: any
  say:
    have you: legal scholarly
    do you at this time have: official legal
    do you at this stage have: corporate

- plain: do you have a <np> in mind
  in: question
  say:
    have you a <np> in view: scholarly legal
    do you have a <np> in your sights: broadcast

- plain: in mind
  at: end
  in: question
  not_after: keep | bear | that | this | it
  say:
    in view: scholarly official
    in your sights: broadcast
    on your radar: corporate

- plain: do you
  at: start
  in: question
  before: enjoy | live | work | play | own | believe | read | watch | still | often | usually | agree | understand
  say:
    is it the case that you: legal scholarly
    would it be fair to say that you: broadcast legal
    is it fair to say you: corporate broadcast
    can you confirm whether you: official technical

- plain: are you
  at: start
  in: question
  before: free | ready | sure | a | an | still | available | happy | able | in | at | on | <ing>
  say:
    is it the case that you are: legal scholarly
    can you confirm whether you are: official technical

- plain: have you
  at: start
  in: question
  before: <past>
  not_before: got
  say:
    is it the case that you have: scholarly legal
    can you confirm whether you have: official technical

- plain: have you ever
  at: start
  in: question
  say:
    have you at any time: legal official
    have you on any occasion: legal official scholarly
    have you at any point: corporate technical broadcast

- plain: have you tried
  at: start
  before: <ing>
  say:
    have you experimented with: scholarly technical

- plain: did you
  at: start
  before: ask | call | check | visit | read | try | use | meet | see | watch | talk | speak | look
  in: question
  say:
    did you have occasion to: legal official scholarly
    did you get a chance to: corporate broadcast
    did you at any stage: legal official
    did you at any point: technical broadcast

- plain: is it
  at: start
  in: question
  before: a | an | the | your | for | still
  say:
    can you confirm whether it is: official technical
    is it the case that it is: legal scholarly

- plain: will you be
  at: start
  in: question
  before: <ing>
  say:
    do you anticipate: corporate official
    do you envisage: official scholarly corporate
    is it your intention to be: legal official
    do you propose to be: legal scholarly

- plain: will you be
  after: where | when | time | day | long | city
  in: question
  before: <ing>
  say:
    do you anticipate: corporate official technical
    do you envisage: official scholarly
    do you propose to be: legal scholarly
    are you set to be: broadcast

- plain: would you like to | do you want to
  at: start
  in: question
  before: <verb>
  say:
    are you looking to: corporate broadcast
    do you opt to: technical official
    are you inclined to: scholarly
    are you keen to: broadcast corporate

- plain: would you like to | do you want to
  not_after: <edge> | and | or | so | but | why | what | else
  in: question
  before: <verb>
  say:
    do you propose to: legal scholarly official
    are you looking to: corporate broadcast
    are you aiming to: corporate broadcast
    do you intend to: technical official legal

- plain: would you like me to | do you want me to
  in: question
  before: <verb>
  at: start
  say:
    do you instruct me to: legal
    am I instructed to: legal official technical
    do you authorize me to: technical legal official
    are you happy for me to: corporate
    is it your wish that I: legal official
    do I have the green light to: corporate broadcast
    would you have me: scholarly

- plain: should i | shall i
  at: start
  in: question
  before: book | reserve | send | play | buy | cancel | add | set | order | call | make | put | tell | use | try | check | transfer | schedule
  say:
    am I instructed to: legal official
    do I have your authority to: legal official
    am I cleared to: technical
    am I authorized to: technical official
    do I have your sign-off to: corporate
    are you happy for me to: corporate

- plain: should i
  after: city | time | date | day | name | area | account | rooms | tickets
  in: question
  before: <verb>
  say:
    would you have me: scholarly
    are you looking for me to: corporate
    is it your wish that I: official legal
    do you direct that I: legal official

- plain: would you like | do you want
  at: start
  in: question
  before: a | an | some | another | insurance
  say:
    do you wish to be provided with: official legal
    are you in the market for: broadcast corporate
    is it your wish to have: legal scholarly

- plain: do you need
  at: start
  in: question
  before: a | an | any | some | another | anything | more | help | my
  say:
    do you have a requirement for: official technical corporate
    have you any need of: scholarly legal
    do you find yourself in need of: broadcast scholarly
    is there a need on your end for: corporate

- plain: do you need
  at: end
  in: question
  after: tickets | seats | rooms | bedrooms | bathrooms | baths | nights | copies
  say:
    are required: technical official legal
    are you looking at: corporate broadcast
    are to be provided: legal official

- plain: do you want | would you like
  at: end
  in: question
  not_after: what | how
  say:
    do you request: technical legal
    are you looking at: corporate
    would you go for: broadcast
    would you favor: scholarly

- plain: do you prefer | would you prefer
  in: question
  not_before: to | me | that | it | if | <ing> | not
  say:
    do you favor: scholarly broadcast
    do you lean toward: corporate
    do you have a preference for: official technical
    do you incline toward: scholarly legal

- plain: can you | could you
  at: start
  in: question
  before: come | pick | send | bring | give | provide | share | wait | pay | call | check | confirm | describe | explain | make
  say:
    are you in a position to: official legal corporate
    would it be feasible for you to: technical scholarly corporate
    is there scope for you to: corporate
    would it be practicable for you to: legal official

- plain: can you tell me | could you tell me | could you please tell me | can you please tell me
  at: start
  before: <wh> | the | your
  say:
    could you specify: technical scholarly
    can you advise as to: official legal
    can you give me a steer on: corporate
    could you enlighten me as to: scholarly

- plain: tell me more about | tell me about
  not_before: it
  say:
    talk us through: broadcast
    walk me through: corporate technical
    elaborate on: scholarly
    furnish particulars of: legal official
    provide details on: technical official
    give me some color on: corporate

- plain: what time
  at: start
  in: question
  before: do | does | did | will | would | should | are | shall
  say:
    at what hour: legal scholarly
    at what time of day: official scholarly
    at what specific time: technical official
    at what time precisely: scholarly legal

- plain: when
  at: start
  in: question
  before: did | will | would | should
  say:
    at what point in time: official corporate technical
    at what point: scholarly broadcast

- plain: why
  at: start
  in: question
  before: do | does | did | is | are | was | were | would
  say:
    for what reason: official technical legal

- plain: how many
  at: start
  in: question
  before: people | tickets | seats | rooms | nights | days | guests | adults | bedrooms | bathrooms | bags | passengers | children
  say:
    what number of: legal official scholarly
    what total number of: technical official

- plain: how many <np>
  at: sentence
  in: question
  say:
    what is the number of <np>: official legal scholarly
    what is the count of <np>: technical
    how many <np> are we talking: corporate broadcast
    how many <np> are in question: legal scholarly

- plain: for how many people
  at: sentence
  say:
    for what headcount: corporate technical
    for what number of persons: legal official
    for how many individuals: scholarly

- plain: how much
  at: start
  in: question
  after: <edge>
  before: should | would | do
  not_before: you
  say:
    what amount: official technical legal

- plain: how long
  at: start
  in: question
  before: will | do | would | have | did | are
  say:
    for what period: legal official
    for what duration: technical official
    for what length of time: scholarly legal
    just how long: broadcast

- plain: how often
  in: question
  say:
    with what frequency: scholarly technical legal
    at what intervals: official technical
    at what cadence: corporate

- plain: where are you flying from | where are you leaving from | where are you traveling from | where are you departing from | where will you be leaving from
  at: end
  say:
    what is your point of departure: official legal scholarly
    what is your point of origin: technical
    where does your journey get under way: broadcast

- plain: where are you headed | where are you going | where do you want to go | where would you like to go
  at: end
  say:
    what is your intended destination: official legal
    what is your target destination: technical corporate
    where are you bound: broadcast
    to what destination do you propose to go: legal scholarly

- plain: where do you live | where are you living
  in: question
  not_before: in | at | with
  say:
    where are you domiciled: legal
    where are you ordinarily resident: official legal
    where are you based: corporate broadcast
    where do you reside: scholarly official

- plain: which city | what city
  at: start
  in: question
  say:
    which particular city: scholarly legal
    which specific city: technical corporate official

- plain: what kind of | what type of | what sort of
  in: question
  say:
    what category of: official technical
    what variety of: scholarly

- plain: what do you think about | what do you think of
  at: start
  say:
    what is your assessment of: scholarly technical official
    what's your read on: corporate
    what do you make of: broadcast scholarly
    what is your position on: legal official
    what's your verdict on: broadcast
    where do you land on: corporate

- plain: how about | what about
  at: start
  in: question
  before: a | an | the | <fact>
  say:
    what is your position on: legal official
    how do we feel about: corporate
    what do you make of: broadcast scholarly
    would you give consideration to: official legal
    what is your assessment of: technical scholarly

- plain: what is your favorite | what is your favourite
  at: start
  say:
    what is your top-ranked: technical
    what is your go-to: corporate
    what is your number one: broadcast
    what is your most favored: scholarly legal

- plain: what are you looking for
  at: end
  say:
    what is the object of your search: scholarly legal
    what are your search parameters: technical
    what is the nature of your requirement: official
    what's the ask: corporate
    what are you on the hunt for: broadcast

- plain: what happened
  at: end
  not_after: <edge> | and | so | but
  say:
    what took place: official legal
    what transpired: legal scholarly
    how events unfolded: broadcast
    what occurred: technical official

- plain: does <np> work for you | would <np> work for you
  at: sentence
  say:
    would <np> be agreeable to you: legal scholarly
    would <np> be acceptable to you: official legal
    would <np> work on your end: corporate
    would <np> meet your requirements: technical official
    would <np> fit the bill for you: broadcast

- plain: does that sound good | does that work for you | does that work | does it work for you | is that okay | is that ok
  at: clause
  in: question
  say:
    is that acceptable to you: official legal
    do I have your agreement to that: legal
    does that meet your requirements: technical official
    does that work on your end: corporate
    does that get the thumbs-up: broadcast
    does that strike you as satisfactory: scholarly

- plain: is that right | is that correct | is this correct | correct | did i get that right
  at: clause
  in: question
  say:
    is that a true and accurate record: legal official
    is that a fair summary: broadcast corporate
    is that reading correct: scholarly technical
    are we aligned on that: corporate
    is that data correct: technical

- plain: anything else
  in: question
  not_after: than
  after: there | with | need | <edge>
  say:
    anything further: legal official scholarly
    anything in addition: technical official

- plain: is there anything else you need | is there anything else you would like | do you need anything else | is there anything more you need
  at: end
  say:
    are there any further matters arising: legal official
    do you have any outstanding requirements: official technical
    are there any further requests to process: technical
    are there any other asks on your end: corporate
    is there any further point you would have me address: scholarly

- plain: i can help you with | i can help with
  at: end
  in: question
  not_after: that | which
  say:
    with which I can be of assistance: scholarly legal
    in respect of which I can assist: legal official
    I can support you on: corporate

- plain: i can do for you
  at: end
  in: question
  say:
    I can action for you: corporate official
    I can undertake on your behalf: legal official

- plain: any preference on | any preference for
  at: start
  say:
    any stipulation as to: legal
    any constraints on: technical
    any steer on: corporate
    any stated preference as to: official
    any predilection as regards: scholarly

- plain: interested in
  after: you | be | are
  in: question
  before: a | an | the
  say:
    drawn to: scholarly broadcast

- plain: i think
  at: start
  in: statement
  before: it | it's | that's | they | they're | you | you're | the | we | i | there | there's | your | everyone | people | you'll | you'd
  say:
    I would argue that: scholarly
    I take the view that: legal official scholarly
    it is my submission that: legal
    my read is that: corporate
    my assessment is that: technical official
    my sense is that: broadcast corporate
    I am of the opinion that: legal official

- plain: i believe
  at: start
  in: statement
  before: it | it's | that's | they | they're | you | you're | the | we | i | there | your | everyone | people
  say:
    I hold that: scholarly legal
    it is my position that: legal official
    my working assumption is that: technical corporate
    I maintain that: scholarly legal
    my own belief is that: broadcast

- plain: i do not think
  at: start
  before: it | it's | that's | they | you | the | we | i | there | there's
  say:
    I am not persuaded that: scholarly legal
    it is not my view that: official legal
    I'm not convinced that: corporate broadcast

- plain: i am sure
  at: start
  in: statement
  before: it | it's | they | you | you'll | the | we | she | he | your | it'll | they'll
  not_before: <edge>
  say:
    I am satisfied that: legal official
    I have high confidence that: technical corporate
    I have every confidence that: official corporate
    there is no doubt in my mind that: broadcast legal
    I entertain no doubt that: scholarly legal

- plain: i hope
  at: start
  in: statement
  before: it | it's | they | you | you're | the | we | she | he | your | that's | everything | this
  say:
    it is to be hoped that: scholarly official
    it is my express hope that: legal
    I would express the hope that: official legal
    the hope here is that: broadcast corporate
    the hope on my end is that: corporate

- plain: i know
  at: start
  in: statement
  before: it's | it | you | you're | that's | they | this
  say:
    I am cognizant that: legal official corporate
    I am well aware that: scholarly official
    I recognize that: corporate technical

- plain: i do not know
  at: start
  before: <wh> | if | whether
  not_before: if
  say:
    I have no knowledge as to: legal official
    I have no data on: technical
    I don't have visibility into: corporate
    I have no word on: broadcast
    I must confess ignorance as to: scholarly

- plain: i am not sure
  at: start
  before: <wh> | whether
  say:
    I cannot say with certainty: scholarly legal official
    I don't have full clarity on: corporate
    it's not clear to me: broadcast scholarly
    I cannot reliably determine: technical

- plain: i agree | i completely agree | i totally agree
  at: clause
  say:
    I concur: legal scholarly
    I'm aligned: corporate
    I am in agreement: official legal
    no argument from me: broadcast

- plain: agree with you
  after: i | completely | totally | fully
  at: end
  say:
    concur with you: legal scholarly official
    share your assessment: technical official
    side with you on that: broadcast

- plain: i like
  at: start
  in: statement
  not_before: to | it | that | how | when | you | your | <edge> | them | both | being
  say:
    I am favorably disposed toward: official legal scholarly
    I'm a fan of: corporate broadcast
    I confess a partiality for: scholarly
    I look with favor on: legal official

- plain: i love
  at: start
  in: statement
  not_before: to | it | that | how | when | you | <edge> | them | my
  say:
    I'm passionate about: corporate
    I have an abiding enthusiasm for: scholarly
    I respond very positively to: technical
    I am most favorably disposed toward: official legal
    I'm a huge fan of: broadcast corporate

- plain: i enjoy
  in: statement
  not_before: <edge> | myself | it
  say:
    I derive satisfaction from: technical scholarly official
    I derive enjoyment from: legal official
    I relish: broadcast scholarly

- plain: i prefer
  in: statement
  not_before: to | it | not | that | <edge> | when | them
  say:
    my preference is for: official legal scholarly
    I lean toward: corporate
    I favor: broadcast scholarly
    my stated preference is: legal technical

- plain: i recommend | i would recommend | i suggest
  at: start
  before: a | an | <fact>
  say:
    my recommendation is: official technical corporate
    my advice would be: legal
    my top tip is: broadcast
    I would propose: scholarly
    my steer would be: corporate

- plain: i found | i have found
  at: start
  in: statement
  before: <fact>
  say:
    I've surfaced: corporate
    I've tracked down: broadcast
    my investigation has yielded: scholarly
    I have been able to identify: official scholarly
    my query has returned: technical

- plain: i found | i have found
  at: start
  in: statement
  before: a | an | some | several | another | two | three
  say:
    I have identified: official technical scholarly
    I've surfaced: corporate
    I've tracked down: broadcast

- plain: i cannot
  in: statement
  before: give | share | accept | offer | change | cancel | hold | book | provide | send | refund | approve | process | do | make | add | access | confirm | discuss | transfer | open
  not_before: it
  say:
    I am not in a position to: official legal corporate
    I do not have the capability to: technical
    it is not open to me to: legal official
    it is not within my power to: scholarly legal
    there's no way for me to: broadcast

- plain: we cannot
  in: statement
  before: <verb>
  not_before: wait | help | believe | be | have
  say:
    we are not in a position to: official legal corporate
    it is not possible for us to: technical scholarly
    it is not open to us to: legal
    we're not positioned to: corporate
    we have no way to: broadcast technical

- plain: you cannot
  in: statement
  before: use | combine | cancel | book | bring | park | pay | return | transfer | add | withdraw | enter | order | access
  say:
    it is not open to you to: legal official
    there is no provision for you to: official legal
    it is not possible for you to: technical scholarly
    there's no scope for you to: corporate
    there's no way for you to: broadcast

- plain: i could not | i was not able to | i was unable to
  in: statement
  before: book | reserve | find | get | make | complete | schedule | reach | process | send | cancel
  say:
    it did not prove possible for me to: official scholarly legal
    I did not succeed in my attempt to: technical legal
    I was unsuccessful in my efforts to: official legal corporate

- plain: i can
  in: statement
  before: book | reserve | order | arrange | send | check | offer | get | try | look | change | add | set | do | charge | cancel | give | help
  at: start
  say:
    I am in a position to: official legal corporate
    I have the capability to: technical
    it is within my power to: legal scholarly
    I'm well placed to: corporate broadcast
    I am equipped to: technical

- plain: you can
  in: statement
  not_after: if | as | <wh> | hope | think | sure | know | best | all | before | so | until
  before: pay | call | collect | cancel | change | contact | reach | use | pick | book | return | choose | bring | park | order | add | check | keep | request | apply
  say:
    you are at liberty to: legal official scholarly
    it is open to you to: legal official
    you have the option to: technical corporate

- plain: you should
  at: start
  in: statement
  before: call | ask | check | take | bring | use | keep | wear | avoid | leave | book | contact
  say:
    you would be well advised to: legal scholarly official
    it is recommended that you: technical official
    you are advised to: official legal broadcast
    best practice would be to: corporate technical
    the advice is to: broadcast
    you would do well to: scholarly

- plain: you must | you have to | you need to
  at: start
  in: statement
  before: show | bring | pay | sign | use | provide | enter | return | submit | register | verify | confirm | call | contact | book | complete | wear | reset | update | renew
  not_before: be | have | feel | love | like | know | miss | enjoy | think | see | try | get | want | watch | read
  say:
    you are under an obligation to: legal
    it is incumbent on you to: legal scholarly official
    it is a requirement that you: official technical
    it is mandatory that you: technical official
    the onus is on you to: corporate legal broadcast

- plain: you do not have to | you do not need to
  in: statement
  before: <verb>
  not_before: worry | be | feel
  say:
    you are under no obligation to: legal official
    there is no requirement for you to: official technical
    there's no expectation that you: corporate
    nothing obliges you to: scholarly legal

- plain: you will need to | you will have to
  in: statement
  before: <verb>
  say:
    it will be necessary for you to: official scholarly technical
    you will be obliged to: legal scholarly
    it will fall to you to: legal broadcast
    it'll be on you to: corporate

- plain: you must be
  at: start
  in: statement
  before: very | so | tired | proud | excited | happy | exhausted | relieved | thrilled | pleased | hungry
  say:
    I can only infer that you are: scholarly technical
    the inference must be that you are: legal scholarly
    all the signs are that you're: broadcast
    all indicators suggest you are: technical corporate

- plain: you want
  at: start
  before: a | an | the | <fact>
  say:
    your instructions are for: legal
    your request is for: official technical
    the ask is: corporate
    your stated requirement is: technical official

- plain: you want to | you would like to
  at: start
  before: <verb>
  say:
    it is your stated wish to: legal official
    you're looking to: corporate broadcast
    your request is to: technical official
    you propose to: scholarly legal
    the ask is to: corporate

- plain: you will get | you will receive
  in: statement
  before: a | an | the | your
  not_after: hope | sure | think
  say:
    you are due to receive: broadcast official
    you shall receive: legal
    you will be in receipt of: official legal

- plain: you might like | you may like | you might enjoy | you may enjoy
  at: start
  not_before: to | it | this | that | <edge>
  say:
    you may find merit in: scholarly legal
    you might see value in: corporate
    you may be favorably impressed by: official
    you could well warm to: broadcast

- plain: you owe
  before: <fact>
  say:
    you are indebted in the sum of: legal
    you have an outstanding balance of: corporate technical official
    your indebtedness amounts to: scholarly

- plain: you deserve
  before: a | an | the | some | it | that
  say:
    you merit: scholarly official
    you have a just claim to: legal scholarly

- plain: you earned | you gained
  before: <fact>
  say:
    you accrued: legal official technical
    you notched up: broadcast

- plain: you used
  before: <fact>
  say:
    you consumed: technical scholarly
    you utilized: corporate official

- plain: you won
  before: the | a | <fact>
  say:
    you secured: corporate official legal
    you clinched: broadcast

- plain: i will
  at: start
  in: statement
  before: send | book | set | call | check | tell | add | cancel | order | remind | pass
  say:
    I undertake to: legal official
    I will proceed to: technical official legal
    I'll go ahead and: corporate
    I shall proceed to: scholarly legal

- plain: i will not
  at: start
  in: statement
  before: book | send | share | tell | charge | cancel | ask | call | order | change
  say:
    I undertake not to: legal official
    I will not proceed to: technical official

- plain: i would like to | i want to
  at: start
  in: statement
  before: <verb>
  say:
    it is my wish to: legal official
    I'm keen to: corporate broadcast
    I should like to: scholarly
    my objective is to: technical

- plain: let me
  at: start
  before: check | confirm | look | see | make | explain | find | review | verify | repeat
  say:
    I shall now proceed to: legal scholarly
    I will now: technical official
    let me take a moment to: broadcast corporate
    permit me to: scholarly legal

- plain: i do not have
  in: statement
  before: any | that | the | an | your | enough
  say:
    I am not in possession of: legal official
    I do not currently hold: official technical

- plain: i have never
  at: start
  before: <past>
  say:
    at no time have I: legal official
    on no occasion have I: legal scholarly
    I have at no point: corporate technical
    not once have I: broadcast scholarly

- plain: i have always
  at: start
  before: <past>
  say:
    I have at all times: legal official
    I have consistently: corporate technical official
    I have invariably: scholarly

- plain: i forgot
  at: end
  say:
    it escaped my recollection: legal scholarly
    there was an oversight on my part: official legal
    it fell off my radar: corporate
    I had a recall failure: technical

- plain: i remember
  before: the | that | my | when | you | your | <ing>
  say:
    I recollect: legal scholarly
    I recall: official technical broadcast

- plain: i am glad | i am happy
  at: start
  before: you | it | that | the | we | i | you're | your
  say:
    I am gratified: scholarly official legal
    I'm delighted: broadcast corporate

- plain: i do not mind | i do not mind at all
  at: end
  say:
    I raise no objection: legal official
    I have no objection: scholarly legal
    no concerns on my end: corporate
    that presents no problem: technical

- plain: i am doing well | i am doing great | i am fine | i am doing fine
  at: clause
  say:
    I am operating normally: technical
    I have nothing adverse to report: official legal
    all good on my end: corporate
    I'm in fine form: broadcast

- plain: me too | so do i | same here
  at: clause
  say:
    the same holds in my case: scholarly
    the same applies to me: legal official
    plus one from me: corporate
    that makes two of us: broadcast

- plain: i have booked | i booked | i have reserved | i reserved
  before: a | an | the | your | <fact>
  say:
    I have duly reserved: legal official
    I've locked in: corporate
    I have successfully reserved: technical
    I've secured: broadcast corporate

- plain: i have added | i added
  before: the | a | an | your | it | <fact>
  say:
    I have duly added: official legal
    I've gone ahead and added: corporate

- plain: i have sent | i sent
  before: the | a | an | your | it | <fact>
  not_before: it
  say:
    I have transmitted: technical
    I have duly dispatched: official legal
    I've sent across: corporate

- plain: there is
  at: start
  in: statement
  before: a | an | another
  say:
    there exists: scholarly legal technical
    we're looking at: corporate broadcast
    records indicate: official technical

- plain: there are
  at: start
  in: statement
  before: <fact> | several | many | some | two | three
  say:
    we're looking at: corporate broadcast
    the record discloses: legal
    records indicate: official
    the data shows: technical

- plain: there are no
  at: start
  in: statement
  say:
    one finds no: scholarly
    the record discloses no: legal
    records indicate no: official
    there are zero: technical
    we're seeing no: corporate broadcast

- plain: there is no
  at: start
  in: statement
  before: fee | charge | direct | record | parking | extra | cost | limit | deposit | evidence
  say:
    there exists no: scholarly legal
    the record discloses no: legal
    records indicate no: official technical

- plain: chance of
  after: <fact> | percent | good | small | high | low | slight
  say:
    probability of: technical scholarly
    likelihood of: official legal scholarly corporate

- plain: it has
  at: start
  in: statement
  before: <fact>
  say:
    it is recorded as having: official legal
    it is listed as having: technical official

- plain: it has
  at: start
  in: statement
  before: a | an | free | outdoor | wifi
  say:
    it features: corporate broadcast technical
    it is listed as having: official technical

- plain: they have
  at: start
  in: statement
  before: free | outdoor | live | wifi | vegetarian | parking
  say:
    they make provision for: official legal
    they offer: corporate
    they feature: broadcast technical

- plain: it is
  at: start
  in: statement
  before: a | an
  not_before: <edge>
  say:
    what we have here is: broadcast scholarly
    what we're looking at is: corporate broadcast

- plain: that is | this is
  at: start
  in: statement
  before: a | an
  say:
    that constitutes: legal scholarly official
    that qualifies as: technical legal
    that goes down as: broadcast
    what we have there is: broadcast scholarly

- plain: that is
  at: start
  in: statement
  before: very | really | great | wonderful | lovely | excellent | fair | frustrating | annoying | interesting | impressive | amazing | understandable
  not_before: so
  say:
    that registers as: technical
    that has to go down as: broadcast
    that must be regarded as: official scholarly legal

- plain: that sounds | it sounds
  at: start
  in: statement
  not_before: like | as | to
  say:
    that would appear to be: scholarly legal official
    that comes across as: corporate broadcast

- plain: that sounds like
  at: start
  before: a | an
  say:
    that has all the hallmarks of: broadcast scholarly
    that would appear to constitute: legal official
    that has the makings of: broadcast corporate

- plain: it looks like | it seems like | looks like
  at: start
  before: <subject> | it's | you're | there | there's | the | your | you've
  say:
    the evidence suggests that: scholarly legal
    indications are that: official broadcast technical
    the data suggests that: technical corporate
    on the face of it: legal

- plain: that means | this means
  at: start
  before: <subject> | it's | you're | there | the | your | you'll
  say:
    it follows that: scholarly legal
    the effect of that is that: legal official
    that implies that: technical scholarly
    the upshot is that: broadcast corporate

- plain: that means a lot
  at: clause
  say:
    that carries considerable weight: legal scholarly
    that really resonates: corporate
    that is greatly valued: official

- plain: it depends on | that depends on
  say:
    it is contingent upon: legal scholarly official
    it is a function of: technical scholarly corporate
    it all hinges on: broadcast
    it turns on: legal scholarly

- plain: is
  after: total | balance | fare | price | cost | fee | rent | bill | rate | deposit | charge | amount | bonus | refund | salary
  before: <fact>
  in: statement
  say:
    stands at: broadcast official
    comes in at: corporate broadcast
    is in the amount of: legal official
    amounts to: scholarly legal

- plain: is
  after: rating | score | temperature | humidity | speed | count
  before: <fact>
  in: statement
  say:
    stands at: broadcast official
    is recorded as: official legal scholarly
    registers at: technical
    is sitting at: corporate broadcast

- plain: is
  after: number | code | address | reference | id | postcode | pin
  before: <fact>
  in: statement
  not_before: taken
  say:
    is recorded as: official legal
    is listed as: technical corporate
    reads: technical broadcast
    is on record as: legal official

- plain: is <fact> away
  in: statement
  say:
    is <fact> out: technical broadcast corporate

- plain: costs
  before: <fact>
  in: statement
  not_after: the | of | total
  say:
    is chargeable at: legal official
    carries a price tag of: broadcast corporate
    has a price point of: corporate
    incurs a cost of: technical official
    entails an outlay of: scholarly

- plain: cost
  after: will | would | tickets | they | rooms
  before: <fact>
  in: statement
  say:
    come in at: corporate broadcast
    incur a cost of: technical official
    entail an outlay of: scholarly

- plain: are
  after: tickets | rooms | seats | fares
  before: <fact>
  not_after: of
  in: statement
  say:
    are set at: official legal
    come in at: corporate broadcast
    are listed at: technical

- plain: comes to
  before: <fact>
  after: total | it | that | bill | order | which
  say:
    amounts in the aggregate to: legal
    computes to: technical
    nets out at: corporate
    works out at: broadcast scholarly

- plain: per night | a night
  after: <fact>
  say:
    for each night: legal official
    on a per-night basis: corporate technical

- plain: per month | a month
  after: <fact>
  say:
    per calendar month: legal official
    on a monthly basis: corporate technical official

- plain: per day | a day
  after: <fact>
  say:
    for each day: official technical

- plain: per year | a year
  after: <fact>
  say:
    per annum: legal official scholarly
    annually: corporate technical

- plain: per person
  say:
    per head: corporate broadcast
    for each person: legal official
    per individual: technical

- plain: in total
  say:
    in the aggregate: legal scholarly
    all in: corporate
    all told: broadcast
    in sum total: technical official

- plain: is included
  at: end
  say:
    forms part of the package: corporate broadcast
    comes as standard: technical corporate

- plain: is not included
  at: end
  say:
    is excluded: legal official technical
    is not part of the package: broadcast

- plain: includes
  in: statement
  not_before: <edge>
  say:
    is inclusive of: legal official
    encompasses: scholarly
    incorporates: technical
    takes in: broadcast

- plain: leaves at | departs at
  before: <fact>
  in: statement
  say:
    is scheduled to depart at: official technical
    is slated to leave at: corporate broadcast
    is set to leave at: broadcast
    has a departure time of: technical official
    takes its departure at: scholarly

- plain: leaving at | departing at
  before: <fact>
  after: flight | bus | train | one | <edge>
  say:
    scheduled to depart at: official technical
    slated to leave at: corporate
    due out at: broadcast
    with a departure time of: technical scholarly

- plain: arrives at | gets in at
  in: statement
  not_after: it | <fact> | and | that | which
  say:
    is scheduled to arrive at: official technical
    is due in at: broadcast
    is slated to arrive at: corporate

- plain: starts | begins
  before: at | on
  in: statement
  after: it | event | show | game | movie | concert | lecture | party | class | match | film | meeting | session | tour | which
  say:
    gets under way: broadcast
    is scheduled to commence: official legal
    kicks off: corporate broadcast

- plain: ends
  before: at | on
  in: statement
  not_after: the | both
  after: lease | trial | sale | it | event | show | offer | meeting | session | class | subscription
  say:
    concludes: scholarly official
    terminates: technical legal
    wraps up: corporate broadcast

- plain: closes at
  before: <fact>
  after: it | kitchen | store | shop | office | library | museum | <fact> | pharmacy | restaurant
  say:
    shuts its doors at: broadcast
    closes for business at: legal official

- plain: opens at
  before: <fact>
  after: it | store | shop | office | library | museum | pharmacy | restaurant
  say:
    opens its doors at: broadcast
    commences operations at: technical official
    opens for business at: legal corporate

- plain: takes
  before: <fact> | about | approximately | around
  after: it | trip | ride | journey | flight | transfer | delivery | that | which
  say:
    has a duration of: technical official
    clocks in at: broadcast corporate

- plain: will take
  before: <fact> | about | approximately | around
  after: it | trip | ride | journey | transfer | delivery | that
  say:
    will require a period of: legal official
    will have a duration of: technical
    is set to take: broadcast

- plain: should arrive | should appear
  in: statement
  not_after: you | we | i | guests
  after: money | refund | payment | funds | transfer | email
  say:
    ought in the ordinary course to come through: legal scholarly
    can be expected to come through: official technical

- plain: is located
  before: at | in | on | near
  in: statement
  say:
    is to be found: scholarly broadcast
    is sited: official technical
    is based: corporate
    is situated: legal scholarly

- plain: is on its way | is on the way
  in: statement
  not_before: to
  after: cab | taxi | driver | ride | order | package | parcel | food | car
  say:
    is en route: official broadcast technical
    is in transit: technical legal official

- plain: is available
  in: statement
  after: it | parking | <fact> | that | room | one | delivery | wifi
  not_after: <fact>
  say:
    is on offer: broadcast corporate
    is to be had: scholarly
    may be obtained: legal official

- plain: is not available | is unavailable
  in: statement
  after: slot | time | that | it | item | nickname | size | room | option | date | seat
  say:
    is off the table: corporate broadcast
    is not to be had: scholarly
    cannot be made available: official legal
    shows as unavailable: technical

- plain: is sold out | has sold out
  say:
    has no remaining availability: official corporate technical
    is completely sold out: broadcast

- plain: fully booked
  say:
    at full capacity: technical corporate official
    booked solid: broadcast

- plain: is already taken
  say:
    is already allocated: technical official
    is already spoken for: broadcast corporate

- plain: is full
  at: end
  after: storage | class | flight | bus | train | inbox | disk | lot | it | hotel
  say:
    is at capacity: technical corporate official
    has reached its limit: scholarly legal

- plain: is late | is delayed
  after: bus | train | flight | order | delivery | driver
  say:
    is running behind schedule: broadcast corporate
    is experiencing a delay: technical official

- plain: has expired
  say:
    has lapsed: legal official
    has ceased to be valid: legal scholarly
    has exceeded its validity period: technical

- plain: is valid
  in: statement
  before: for | until | through
  say:
    remains in force: legal official
    holds good: scholarly broadcast
    remains active: technical corporate

- plain: is not allowed | is not permitted
  not_before: to
  say:
    is prohibited: legal official
    is disallowed: technical
    is against policy: corporate
    is off limits: broadcast

- plain: are not allowed | are not permitted
  not_before: to
  not_after: you | we | they
  say:
    are prohibited: legal official
    are disallowed: technical

- plain: is not refundable | is nonrefundable | is non-refundable
  say:
    carries no right of refund: legal
    is ineligible for refund: official technical
    doesn't qualify for a refund: corporate broadcast

- plain: is refundable
  in: statement
  say:
    carries a right of refund: legal
    is eligible for refund: official technical
    qualifies for a refund: corporate broadcast

- plain: is booked | is reserved
  in: statement
  after: table | room | flight | car | trip | appointment | ride | cab | ticket | seat | journey | taxi | it | that | stay
  at: end
  say:
    stands reserved: legal
    is duly booked: official legal
    is locked in: corporate
    is registered as booked: technical official

- plain: are booked | are reserved
  in: statement
  after: tickets | seats | rooms | flights
  at: end
  say:
    stand reserved: legal
    are locked in: corporate
    are registered as booked: technical official

- plain: is confirmed
  in: statement
  not_after: once | when | until
  say:
    stands confirmed: legal scholarly
    is hereby confirmed: legal official
    is locked in: corporate
    is now official: broadcast
    shows as confirmed: technical

- plain: are confirmed
  in: statement
  say:
    stand confirmed: legal scholarly
    are hereby confirmed: legal official
    are locked in: corporate
    are officially confirmed: broadcast
    show as confirmed: technical

- plain: has been
  in: statement
  before: booked | reserved | sent | scheduled | confirmed | approved | placed | made | set | added | updated | paid | processed | issued | received | notified | submitted | passed | saved | initiated | delivered | purchased | changed
  say:
    has been duly: legal official
    has been successfully: technical
    has officially been: broadcast corporate

- plain: have been
  in: statement
  before: booked | reserved | sent | scheduled | confirmed | approved | placed | added | updated | paid | processed | issued | received | notified | submitted | saved | delivered | purchased
  not_after: i | you | we
  say:
    have been duly: legal official
    have been successfully: technical
    have officially been: broadcast corporate

- plain: was approved
  not_before: by
  say:
    received approval: official scholarly legal
    got the green light: broadcast corporate

- plain: has been approved
  not_before: by
  say:
    has received due approval: legal official
    has been given the green light: broadcast corporate
    has been signed off: corporate
    has cleared approval: technical

- plain: was successful | went through
  at: end
  not_after: you | i | we | he | she | they
  say:
    completed without error: technical
    got over the line: corporate
    met with success: scholarly

- plain: did not go through
  at: end
  say:
    failed to execute: technical
    did not come to completion: scholarly

- plain: failed
  at: end
  after: booking | payment | reservation | transfer | request | upload | transaction | attempt
  say:
    returned a failure: technical
    proved unsuccessful: scholarly official legal
    fell through: broadcast corporate

- plain: something went wrong
  say:
    a fault occurred: technical official
    we hit a snag: corporate broadcast
    something went awry: scholarly

- plain: did not work
  at: end
  after: that | it
  say:
    did not have the intended effect: scholarly legal official
    failed to execute: technical
    didn't come off: broadcast

- plain: is not working
  at: end
  say:
    is non-operational: technical official
    is inoperative: legal scholarly
    is out of action: broadcast

- plain: is cancelled | is canceled
  say:
    stands cancelled: legal official
    has been called off: broadcast
    shows as cancelled: technical

- plain: is done | is complete | is finished
  at: end
  in: statement
  after: payment | transfer | it | that | order | update | download | work | job | booking
  say:
    stands completed: legal official
    has run to completion: technical
    is done and dusted: broadcast
    has been brought to completion: scholarly

- plain: is ready
  in: statement
  at: end
  say:
    stands ready: legal official broadcast
    is in a ready state: technical
    is good to go: corporate
    is in readiness: scholarly official

- plain: is due
  before: on | by
  after: payment | bill | rent | invoice | balance | fee | <fact>
  say:
    falls due: legal official scholarly
    comes due: corporate broadcast

- plain: is overdrawn
  say:
    stands overdrawn: legal official
    is in the red: broadcast corporate
    is in negative balance: technical
    is in deficit: scholarly

- plain: has a rating of
  say:
    carries a rating of: official legal
    scores: technical broadcast
    comes in with a rating of: broadcast corporate
    has been assigned a rating of: scholarly technical official

- plain: is called | is named
  before: <fact>
  say:
    is designated: technical official
    goes by the name of: broadcast

- plain: called | named
  after: restaurant | place | hotel | salon | one | song | movie | alarm | film | album | dentist | doctor
  before: <fact>
  say:
    known as: legal official scholarly
    by the name of: broadcast legal
    going by the name of: corporate broadcast

- plain: is known for
  say:
    is noted for: scholarly official
    has built its brand on: corporate
    has made its name with: broadcast
    has a reputation for: legal

- plain: came out in | was released in
  before: <fact>
  say:
    dates from: scholarly
    was first issued in: legal official
    launched in: corporate

- plain: is now playing
  before: on | in | <edge>
  say:
    is now coming to you: broadcast
    is presently being played: official legal

- plain: will be
  in: statement
  before: sent | refunded | charged | held | notified | delivered | added | issued | paid | credited | applied | billed | emailed
  not_after: i | you | we
  say:
    shall be: legal
    will duly be: official legal

- plain: it will be
  at: start
  in: statement
  before: sunny | cloudy | mostly | partly | rainy | windy | cold | hot | warm | dry | clear | cool | mild
  say:
    it's set to be: broadcast
    conditions will be: technical official broadcast
    it is forecast to be: official scholarly legal
    it's shaping up to be: corporate broadcast

- plain: is expected to
  after: humidity | temperature | rain | it | wind | weather | snow
  say:
    is projected to: technical corporate scholarly
    is anticipated to: official legal
    looks set to: broadcast

- plain: is going to
  in: statement
  before: <verb>
  not_before: work | sleep | bed | visit
  say:
    is set to: broadcast corporate

- plain: please confirm
  at: start
  before: the | that | you | your | a | an | <fact>
  say:
    you are requested to confirm: official legal
    please verify and confirm: legal technical
    I would invite you to confirm: scholarly legal

- plain: please confirm the following details | please confirm the following
  at: end
  say:
    please confirm the particulars set out below: legal official
    please validate the following parameters: technical
    please sign off on the following: corporate
    please confirm these key details: broadcast corporate
    please verify the following particulars: scholarly legal

- plain: please
  at: start
  in: statement
  before: <verb>
  not_before: do | have | enjoy | feel | let | accept | be | forget | remember | come | take
  say:
    you are asked to: broadcast official
    it is requested that you: official legal technical
    the ask is that you: corporate
    I would invite you to: scholarly legal

- plain: do not | please do not
  at: start
  in: statement
  before: use | touch | open | share | enter | drive | park | click | remove | press
  say:
    you are not to: legal official
    on no account: broadcast official
    take care not to: scholarly technical
    please ensure you do not: official corporate technical

- plain: remember to | do not forget to | be sure to | make sure to
  at: start
  before: <verb>
  not_before: have | enjoy | be
  say:
    you are reminded to: official legal broadcast
    ensure that you: technical official
    do not omit to: legal scholarly
    make it a priority to: corporate

- plain: make sure
  at: start
  before: you | the | your | it | it's | they
  say:
    ensure: technical official corporate
    take steps to ensure: legal official
    see to it that: scholarly legal

- plain: try
  at: start
  in: statement
  before: <ing>
  say:
    have a go at: broadcast

- plain: try to
  not_after: a | to | the
  before: <verb>
  not_before: be | rest | relax | stay | sleep | enjoy
  say:
    endeavor to: legal official scholarly
    attempt to: technical

- plain: try again
  after: please | to | <edge> | can | and | you
  say:
    make a further attempt: legal official scholarly
    retry: technical
    give it another go: broadcast

- plain: check
  after: please | <edge> | to | and | can | me | will | i'll
  before: the | your | that | whether
  not_before: that | whether
  say:
    review: corporate legal official

- plain: call
  after: please | <edge> | can | to | or
  before: <fact> | us | them
  not_before: back
  say:
    make telephone contact with: official legal
    place a call to: technical official

- plain: contact
  after: please | <edge> | can | to | or | should
  before: the | us | them | your | our
  say:
    reach out to: corporate
    make contact with: official technical
    get in touch with: broadcast

- plain: ask
  after: please | <edge> | can | should | could
  before: the | your
  say:
    reach out and ask: corporate

- plain: wait for
  after: please | <edge> | then | and | to | must
  before: the | a | an | your
  say:
    await: legal official scholarly
    stand by for: technical broadcast

- plain: go to
  after: please | <edge> | then | and
  before: the | <fact> | gate | desk
  in: statement
  say:
    proceed to: official technical legal
    head over to: corporate

- plain: bring
  after: please | <edge> | and | to | must | should
  before: your | a | the
  not_before: to
  say:
    bring along: broadcast corporate

- plain: stay
  at: start
  before: with | in | indoors | inside | calm | on | where | at | close | still | seated
  say:
    remain: official technical legal scholarly
    be sure to remain: broadcast official

- plain: use
  after: please | <edge> | can | to | should | must | and | i
  before: the | a | an | your | this | my | our
  say:
    make use of: legal official scholarly
    utilize: technical official

- plain: choose | pick
  after: please | <edge> | can | to | must
  before: a | an | one | another | any
  say:
    opt for: broadcast scholarly

- plain: pay
  after: can | to | must | please | and | will
  before: when | at | online | now | inside | later | with
  say:
    tender payment: legal
    submit payment: technical

- plain: talk about
  after: to | can | let's | we | could
  before: the | your | it | that | this
  say:
    touch base on: corporate
    take up the matter of: legal official scholarly

- plain: think about
  after: to | <edge> | can | will | i'll | should | let's
  say:
    give consideration to: official legal
    reflect upon: scholarly
    evaluate: technical
    mull over: broadcast corporate

- plain: look for | search for
  after: to | i | can | will | i'll | should | me
  before: a | an | another | other | some | something | flights | hotels
  say:
    run a search for: technical
    conduct a search for: official legal
    scope out: corporate

- plain: looking for
  after: you | are | you're | am | i'm
  not_before: me | you
  before: a | an | any | something | tickets
  say:
    in search of: scholarly broadcast
    seeking: legal official

- plain: look into
  after: to | can | will | i'll | we'll | me
  before: it | that | this | the
  say:
    make enquiries into: legal official
    investigate: technical scholarly
    drill into: corporate
    dig into: broadcast corporate

- plain: find out
  after: to | can | will | i'll | we'll | me
  before: <wh> | whether
  say:
    ascertain: legal official scholarly
    determine: technical scholarly
    get clarity on: corporate
    establish: broadcast legal

- plain: help with
  after: can | to | i | could | will
  not_after: <edge>
  before: that | anything | your | the | something | this
  say:
    render assistance with: legal official
    provide support on: corporate technical
    be of assistance with: scholarly official
    lend a hand with: broadcast

- plain: help
  after: need | like | want | your | my | further
  not_before: you | me | to
  say:
    assistance: official legal technical scholarly
    support: corporate

- plain: book
  after: to | i | can | please | should
  before: a | an | the | this | your
  say:
    place a booking for: official technical
    lock in: corporate
    secure: broadcast corporate scholarly

- plain: buy
  after: to | i | can | please | should
  before: a | an | the | tickets | your
  say:
    effect the purchase of: legal
    procure: official corporate
    acquire: technical scholarly

- plain: make a transfer
  say:
    effect a transfer: legal official
    execute a transfer: technical
    action a transfer: corporate

- plain: make a reservation | make a booking
  say:
    effect a reservation: legal
    lodge a reservation: official
    initiate a reservation: technical
    lock in a reservation: corporate

- plain: set up
  after: to | can | i | will | i'll
  before: a | an
  say:
    put in place: official legal corporate
    line up: broadcast corporate
    initiate: technical

- plain: fix
  after: to | can | will | i'll | we'll | should
  before: the | it | that | this | your
  say:
    remedy: legal scholarly
    rectify: official legal

- plain: change
  after: to | can | please | will
  before: the | your | my
  say:
    amend: legal official
    modify: technical scholarly

- plain: helps
  after: it | that | this | which | really | also
  at: end
  say:
    is of assistance: legal official
    has a beneficial effect: scholarly technical
    adds value: corporate
    makes a difference: broadcast

- plain: shows
  after: it | that | this | which
  before: that | how | you | real | a
  say:
    demonstrates: scholarly technical
    evidences: legal official
    goes to show: broadcast

- plain: says a lot about
  say:
    speaks volumes about: broadcast
    is highly indicative of: scholarly technical
    is strong evidence of: legal
    really speaks to: corporate

- plain: counts for a lot | matters a lot
  say:
    carries considerable weight: legal scholarly official
    really moves the needle: corporate
    is a major factor: technical
    makes all the difference: broadcast

- plain: matters
  at: end
  after: that | it | what | really | which | also | still
  say:
    is of consequence: scholarly official
    is significant: technical scholarly

- plain: makes sense
  not_before: of
  after: that | it | which | this
  say:
    stands to reason: scholarly legal
    is logically consistent: technical
    tracks: corporate
    adds up: broadcast

- plain: seems
  before: a | very | quite | like | fine | good | fair | reasonable
  not_before: like
  say:
    would appear to be: scholarly legal official
    looks to be: broadcast corporate

- plain: can be
  in: statement
  before: very | a | quite | hard | tricky | difficult | tough | fun | really | stressful | expensive
  say:
    has the potential to be: corporate technical
    may on occasion be: legal official
    can prove: scholarly broadcast

- plain: is hard to
  after: it | that
  before: <verb>
  say:
    is no easy matter to: scholarly legal
    is non-trivial to: technical
    is a challenge to: corporate

- plain: is important
  at: end
  say:
    is of importance: scholarly official
    is key: corporate broadcast

- plain: is a good
  in: statement
  before: place | one | option | choice | idea | way | start | plan | thing | time
  say:
    is a sound: scholarly legal official
    is a solid: corporate technical broadcast
    represents a good: official corporate

- plain: great
  after: a
  before: way | idea | step | skill | choice | option | plan | start | result | habit | goal | question | place | thing | tradition
  say:
    first-rate: scholarly broadcast
    standout: broadcast corporate

- plain: nice
  after: a | very | really
  before: place | restaurant | hotel | spot | choice | area
  say:
    agreeable: legal scholarly

- plain: good news | great news
  after: is | that's | really | very | such | what
  say:
    welcome news: broadcast official
    gratifying news: scholarly legal
    positive news: corporate technical

- plain: that is good news | that is great news | that is really good news | that is excellent news | that is wonderful news
  at: end
  say:
    that is a most welcome development: official legal scholarly
    that's a real win: corporate
    that is a highly positive result: technical
    that is very welcome news: broadcast

- plain: well done | good job | great job | nice work | good for you
  at: clause
  say:
    you are to be commended: official legal scholarly
    kudos to you: corporate
    strong performance: technical corporate
    take a bow: broadcast
    that does you credit: scholarly legal

- plain: very
  in: statement
  before: useful | helpful | important | popular | intelligent | interesting | busy | different | common | clever | difficult | expensive | generous | loyal | quiet
  not_after: not | isn't | aren't | wasn't | the
  say:
    hugely: broadcast corporate
    exceptionally: official broadcast

- plain: really
  in: statement
  before: good | nice | kind | useful | helpful | important | interesting | hard | fun | great | cool | impressive | tough | beautiful
  not_after: not | isn't | aren't | wasn't
  after: is | are | it's | that's | they're | a | was
  say:
    decidedly: scholarly legal
    genuinely: corporate
    quite remarkably: broadcast scholarly

- plain: so
  in: statement
  after: it's | they're | that's | is | are | was | you're
  before: cute | good | nice | kind | beautiful | relaxing | peaceful | smart | sweet | interesting | cool | fun
  say:
    singularly: scholarly
    exceptionally: official technical
    incredibly: broadcast corporate

- plain: a little | a bit
  before: long | windy | late | expensive | cold | slow | busy | cheaper | later | earlier | different | warm | tricky
  say:
    a shade: broadcast

- plain: a lot of | lots of
  not_after: quite | such | what | not | awful
  before: work | time | money | effort | practice | energy | patience | water | rain | information | space | courage
  say:
    a considerable amount of: scholarly official
    a substantial amount of: legal technical
    a significant amount of: corporate technical
    a great deal of: broadcast scholarly

- plain: a lot of | lots of | many
  not_after: quite | such | what | not | how | so | too | as | very | the | that | good | great
  before: people | things | options | places | ways | kinds | others | books | friends | animals | restaurants | choices
  say:
    a considerable number of: scholarly official
    a multiplicity of: legal scholarly
    a whole host of: broadcast
    a broad range of: corporate

- plain: a few | several
  before: options | places | things | days | minutes | times | people | ways | questions | weeks | hours
  not_after: quite | only | just | for | in
  say:
    a number of: official legal scholarly

- plain: most people
  not_after: the
  say:
    the majority of persons: legal official
    the majority of individuals: scholarly
    the majority of people: broadcast corporate

- plain: some people
  say:
    certain persons: legal official
    certain individuals: scholarly technical

- plain: people
  after: <fact> | many | of | when | other | than
  not_before: person
  say:
    persons: legal official

- plain: everyone
  in: statement
  before: needs | has | makes | should | deserves | is | can | gets | loves | likes
  say:
    every person: legal official
    every individual: scholarly technical

- plain: nobody | no one
  at: start
  before: knows | can | was | has
  say:
    no person: legal official
    no individual: scholarly technical
    not a soul: broadcast

- plain: nothing else
  say:
    nothing further: legal official scholarly
    nothing additional: technical corporate

- plain: the cheapest
  say:
    the least costly: scholarly legal
    the lowest-cost: technical corporate
    the lowest-priced: broadcast official

- plain: cheaper
  after: something | anything | is | it's
  say:
    less costly: scholarly legal
    lower-cost: technical
    more economical: official
    more budget-friendly: corporate

- plain: the only
  before: one | thing | option | way | flight | time
  not_before: one
  say:
    the sole: legal scholarly official
    the one and only: broadcast

- plain: that
  after: on | for | at | book | reserve | cancel | of | about | find | get
  before: date | day | time | flight | bus | train | hotel | film | artist | order | booking | account | ticket | address | card | item | restaurant
  say:
    the aforementioned: legal official scholarly
    the specified: technical official
    that particular: scholarly broadcast corporate

- plain: that
  at: start
  in: statement
  before: code | ticket | train | slot | song | hotel | flight | username | item | card | order | time | bus | date | address | account | seat
  say:
    the aforementioned: legal official scholarly
    the specified: technical official
    that particular: scholarly broadcast corporate

- plain: this hotel | this property | this restaurant | this location | this building
  after: at | in
  say:
    these premises: legal official
    this site: technical corporate
    this establishment: scholarly official

- plain: another option | another one
  at: start
  before: is
  say:
    a further candidate: scholarly
    a further alternative: official legal
    an alternate option: technical
    another contender: broadcast corporate

- plain: one option is
  at: start
  say:
    one candidate is: scholarly technical
    one option on the table is: corporate
    one contender is: broadcast
    the options include: official legal

- plain: i also have
  at: start
  before: a | an | the | <fact>
  say:
    I have in addition: scholarly official
    I further have: legal
    I additionally have: technical
    also in the mix I have: corporate broadcast

- plain: also
  after: i | it | you | they | we | is | can | there's | it's | are
  in: statement
  say:
    likewise: scholarly legal

- plain: because of
  say:
    by reason of: legal
    owing to: official scholarly broadcast

- plain: because
  before: <subject> | there | the | it's | your | they're | there's
  not_after: just | is | that's | it's | only | not | <edge>
  say:
    due to the fact that: corporate technical

- plain: but
  after: ","
  in: statement
  before: i | you | it | the | we | they | there | your | it's | there's
  say:
    but that said: corporate broadcast
    and yet: scholarly broadcast
    but the fact remains that: scholarly legal official broadcast

- plain: if
  before: you | your | the | they | there | it
  not_after: as | even | only | know | see | ask | check | wonder | sure | what | me | mind | asked | wondering | confirm | sorry
  at: start
  in: statement
  say:
    in the event that: legal official technical
    in a scenario where: corporate technical

- plain: if you need
  not_after: know | ask | see | me | check | wonder | confirm | sure | even | only
  say:
    should you need: official legal corporate
    in the event that you need: legal technical

- plain: if you want | if you like | if you would like
  at: end
  not_after: know | ask | see | me | check | wonder | confirm | sure | even | only
  say:
    should you so wish: official scholarly
    if that's helpful: corporate

- plain: unless
  before: you | the | it | they
  say:
    except where: legal official

- plain: until
  before: it's | it | you | we | they | i
  say:
    until such time as: legal official
    until the point at which: scholarly technical

- plain: until
  before: <fact>
  after: open | valid | free | available | closed
  say:
    up until: broadcast

- plain: before
  before: <ing> | the | your
  not_after: day | night | week | hour | <fact> | just | right
  say:
    prior to: legal official technical scholarly
    in advance of: official corporate legal

- plain: after
  before: <ing> | the | your
  not_after: day | look | looking | looks | named | take | just | right | <fact>
  say:
    subsequent to: legal official scholarly

- plain: during
  say:
    in the course of: legal official scholarly

- plain: about
  before: <fact>
  after: is | be | takes | take | has | it's | costs | for
  not_after: in
  say:
    on the order of: technical scholarly
    in the region of: broadcast official legal
    in the ballpark of: corporate
    an estimated: broadcast technical official

- plain: about
  before: the | your | that | this | my
  after: question | questions | information | details | news | email | message | ask | asking | update | more | complaint
  say:
    in respect of: legal official
    with regard to: official scholarly
    pertaining to: legal technical
    on the subject of: scholarly broadcast

- plain: for
  before: your | the
  after: fee | charge | receipt | invoice | payment | refund | deposit | bill
  say:
    in respect of: legal official
    associated with: technical
    relating to: official corporate scholarly

- plain: of <fact>
  after: refund | payment | deposit | fee | charge | transfer | credit
  say:
    in the sum of <fact>: legal
    in the amount of <fact>: official legal technical
    to the tune of <fact>: broadcast corporate
    amounting to <fact>: scholarly official

- plain: without
  before: payment | permission | insurance | proof | approval | a
  not_after: do | go | live
  say:
    in the absence of: legal official scholarly technical

- plain: instead of
  say:
    in lieu of: legal official
    in place of: technical scholarly
    as opposed to: corporate broadcast

- plain: instead
  at: end
  say:
    in the alternative: legal
    as an alternative: official technical scholarly

- plain: near
  before: you | your | <fact>
  not_after: high | low | the | a | very
  say:
    in the vicinity of: official legal scholarly
    in proximity to: technical

- plain: nearby
  at: end
  say:
    in the vicinity: official legal scholarly
    in close proximity: technical
    in the local area: broadcast corporate

- plain: at the moment | right now
  at: end
  say:
    at this point in time: corporate official
    at the present time: official legal
    as things stand: broadcast corporate
    at this juncture: scholarly legal
    at the current time: technical

- plain: so far
  at: end
  not_after: go | is | not | it's
  say:
    to date: official corporate legal
    thus far: scholarly legal
    up to this point: technical broadcast

- plain: yet
  at: end
  not_after: not | best | just | as | sure
  say:
    as yet: official legal scholarly
    at this stage: corporate broadcast

- plain: soon | shortly
  at: end
  not_after: too | so | very | as | how | you | better | well | again
  after: ready | arrive | available | email | out | details
  say:
    in short order: scholarly legal

- plain: right away | immediately
  at: end
  say:
    forthwith: legal
    without delay: official legal

- plain: from now on
  say:
    henceforth: legal scholarly
    going forward: corporate
    with immediate effect: official
    from here on in: broadcast
    from this point forward: technical

- plain: later
  at: end
  after: it | date | again | back | pay | them | that
  say:
    at a later stage: official scholarly
    at a subsequent time: legal technical
    down the line: corporate broadcast

- plain: any time | anytime
  at: end
  not_after: <edge> | at | have
  after: cancel | me | it | back | us | call
  say:
    at any point: technical corporate
    at a time of your choosing: official

- plain: again
  at: end
  after: it | late | that | open | happen | happens
  say:
    once more: broadcast scholarly

- plain: sometimes
  not_after: <negation>
  say:
    from time to time: legal official
    on occasion: scholarly corporate
    every so often: broadcast

- plain: usually
  in: statement
  not_before: <edge>
  say:
    typically: technical scholarly corporate
    ordinarily: legal official
    more often than not: broadcast

- plain: often
  in: statement
  not_after: how | so | too | very | as | more | most | not | less | that | quite
  say:
    not infrequently: scholarly legal
    frequently: technical official

- plain: always
  after: is | are | it's | they're
  in: statement
  say:
    invariably: scholarly
    consistently: technical corporate

- plain: probably
  after: is | are | it's | they're | that's | will | they | you | it
  say:
    in all probability: scholarly legal
    most likely: technical corporate
    in all likelihood: official broadcast

- plain: maybe | perhaps
  at: start
  in: statement
  before: it's | the | there | your | it | they
  say:
    it is conceivable that: scholarly
    it may be the case that: legal official
    there is a possibility that: technical official
    it could well be that: broadcast
    potentially: corporate

- plain: especially
  before: in | when | at | the | with | for | on
  say:
    in particular: official legal technical
    most notably: scholarly broadcast

- plain: mostly
  say:
    predominantly: scholarly technical
    largely: broadcast corporate

- plain: completely
  before: <past>
  say:
    wholly: legal scholarly
    fully: technical official corporate

- plain: every day
  at: end
  not_after: little
  say:
    on a daily basis: official corporate technical
    on each and every day: legal

- plain: left
  at: end
  after: <fact> | seats | rooms | tickets | spaces | days
  not_after: <fact>
  say:
    remaining: technical official legal

- plain: for example
  not_before: <edge>
  say:
    by way of illustration: scholarly legal
    to take one example: broadcast scholarly
    as one instance: technical official

- plain: such as
  in: statement
  say:
    along the lines of: corporate

- plain: except
  before: <fact> | on | for | the
  not_before: on | for
  say:
    with the exception of: official scholarly
    save for: legal
    excluding: technical corporate

- plain: problem
  after: a | the | any | this | that
  not_before: <edge>
  before: with | is | was
  say:
    issue: corporate technical
    difficulty: official scholarly legal

- plain: details
  after: the | these | your | following | updated | booking
  say:
    particulars: legal official scholarly
    specifics: corporate

- plain: my mistake | my fault
  at: clause
  say:
    the error is mine: scholarly legal
    an oversight on my part: official legal
    fault on my side: technical
    that one's on me: corporate

- plain: you are right
  at: clause
  say:
    the point is conceded: legal scholarly
    your point is well taken: scholarly legal corporate
    your assessment is correct: technical official
    you've called it right: broadcast

- plain: no problem | no problem at all | it was no trouble at all | it was no trouble
  at: clause
  say:
    no issue on my end: corporate technical
    it presents no difficulty: scholarly

- plain: thanks for | thank you for
  at: start
  before: <ing> | your | the
  say:
    my thanks are due to you for: scholarly legal
    our thanks to you for: broadcast

- plain: enjoy
  at: start
  in: statement
  before: your | the
  not_before: <edge>
  say:
    I wish you full enjoyment of: legal official
    here's hoping you enjoy: broadcast
    hope you get a lot out of: corporate

- plain: good luck with
  at: start
  say:
    I wish you every success with: official corporate scholarly
    I wish you a favorable outcome in: legal
    wishing you optimal results with: technical
    the very best of luck with: broadcast

- plain: do not worry
  at: clause
  say:
    there is no cause for concern: official broadcast
    there are no grounds for concern: legal scholarly
    no concern is warranted: technical scholarly

- plain: nothing matched | no results matched
  say:
    nothing corresponded to: scholarly legal
    zero results matched: technical

- plain: meet your requirements | fit your needs | match your criteria | meet your needs
  say:
    satisfy your stated criteria: scholarly official
    conform to your specifications: technical legal
    align with your needs: corporate
    tick your boxes: broadcast corporate

- plain: suitable for | good for
  before: children | kids | families | beginners
  after: is | it's | not | really | are
  say:
    appropriate for: official legal scholarly
    a good fit for: corporate
    well suited to: broadcast scholarly

- plain: specializes in
  say:
    has as its specialty: scholarly legal
    has a core focus on: corporate
    makes a specialty of: broadcast

- plain: is popular with
  say:
    finds favor with: scholarly legal
    is a firm favorite with: broadcast
    has strong traction with: corporate
    scores well with: technical

- plain: what day | what date | which day | which date
  at: start
  in: question
  before: do | would | will | are | should
  say:
    what specific date: technical corporate
    precisely what day: scholarly

- plain: do you plan to | are you planning to
  in: question
  before: <verb>
  say:
    is it your intention to: legal official
    do you propose to: scholarly legal
    are you aiming to: corporate broadcast
    do you intend to: technical official

- plain: do you know
  at: start
  in: question
  before: <wh> | whether
  say:
    have you any knowledge as to: legal
    are you aware: official scholarly
    do you have a sense of: corporate broadcast
    do you have information on: technical official

- plain: do you remember
  at: start
  in: question
  before: the | your | where | what | when
  say:
    have you any recollection of: legal scholarly
    are you able to recall: official technical corporate
    can you call to mind: scholarly broadcast

- plain: can i help you with | can i help with | may i help you with
  in: question
  say:
    can I be of assistance with: official scholarly legal
    can I support you on: corporate
    can I provide support with: technical
    can I lend a hand with: broadcast

- plain: will that be all | is that everything | is that all
  at: end
  in: question
  say:
    does that conclude the matter: legal official
    does that cover off everything: corporate
    does that complete your request: technical official
    does that wrap things up: broadcast corporate

- plain: i did not catch that | i did not understand that
  at: end
  say:
    I was unable to parse that: technical
    that did not come through on my end: corporate broadcast
    your meaning escaped me: scholarly
    that was not intelligible to me: legal official

- plain: could you say it again | could you say that again | could you repeat that | can you repeat that
  at: end
  say:
    could you run that by me again: corporate broadcast
    could you repeat that input: technical
    could you restate the point: scholarly

- plain: i need
  at: start
  in: statement
  before: the | your
  say:
    I must be furnished with: legal
    I must be provided with: official
    I have need of: scholarly
    I require as input: technical

- plain: we do not offer | we do not provide
  in: statement
  say:
    we make no provision for: legal official
    we do not support: technical
    our offering doesn't extend to: corporate

- plain: do not have
  after: they
  in: statement
  before: live | outdoor | wifi | parking | seating | vegetarian
  say:
    make no provision for: legal official
    are without: scholarly
    don't offer: corporate

- plain: does not include
  in: statement
  say:
    excludes: technical corporate
    does not extend to: scholarly legal

- plain: does not have
  in: statement
  after: it | hotel | room | apartment | house | car
  before: a | an
  say:
    lacks: scholarly technical
    is not provided with: legal official
    doesn't come with: corporate broadcast

- plain: you can reach them at | you can call them at | you can call them on | you can contact them at
  before: <fact>
  say:
    they may be contacted on: official legal
    they are reachable at: technical scholarly
    you can reach out to them at: corporate
    the number to call is: broadcast
    enquiries may be directed to them on: official legal

- plain: you have
  at: start
  in: statement
  before: <fact>
  say:
    the record shows that you have: legal official
    you are shown as having: official technical

- plain: you are free
  at: start
  in: statement
  before: from | on | at | until | between | after
  say:
    you have availability: corporate technical
    you have no prior engagement: legal scholarly
    you are without commitments: official
    your diary is clear: broadcast corporate

- plain: has a balance of
  say:
    shows a balance of: technical official
    carries a balance of: corporate legal
    has a balance standing at: broadcast scholarly

- plain: was declined
  not_before: by
  after: card | payment | request | application | transaction
  say:
    was refused: legal official
    was turned down: broadcast corporate
    met with refusal: scholarly

- plain: was delivered
  in: statement
  before: on | at | yesterday | today | this | <edge>
  say:
    was duly delivered: legal official
    was successfully delivered: technical corporate
    reached its destination: broadcast scholarly

- plain: is closed
  in: statement
  after: office | store | shop | museum | library | pool | restaurant | clinic | bank
  not_before: to | for
  say:
    is not in operation: technical official
    is not open for business: corporate legal

- plain: is required
  in: statement
  not_before: to
  not_after: nothing | payment | action | reservation | deposit | booking
  at: end
  after: id | license | passport | signature | membership | password
  say:
    is a prerequisite: technical scholarly
    is a requirement: official legal
    is a must: broadcast corporate

- plain: is wrong | is incorrect
  after: password | code | number | address | date | pin | answer
  at: end
  say:
    is erroneous: scholarly legal
    is in error: official technical

- plain: is true
  after: that | it | this
  at: end
  say:
    is the case: scholarly legal official
    is accurate: technical corporate
    holds true: scholarly broadcast

- plain: that is true
  at: clause
  in: statement
  say:
    that is not in dispute: legal
    that is borne out by the facts: scholarly broadcast
    that checks out: technical corporate
    that is accepted: official legal

- plain: that is okay | that is fine | that is all right
  at: clause
  in: statement
  say:
    that is unobjectionable: legal scholarly
    that is in order: official legal
    that's a non-issue: corporate

- plain: good idea | good point | good choice
  at: clause
  say:
    good call: corporate broadcast
    sound thinking: scholarly technical
    eminently sensible: legal official

- plain: i understand
  at: clause
  in: statement
  say:
    the position is understood: legal official
    I take your point: scholarly
    I hear you: corporate
    that is understood: technical official

- plain: i see
  at: clause
  in: statement
  say:
    that is noted: official legal
    that's clear: corporate technical

- plain: i wonder
  at: start
  before: <wh> | whether
  say:
    the question arises as to: legal scholarly official
    I'd be curious to know: corporate broadcast

- plain: i made a mistake | i made an error
  at: end
  say:
    I fell into error: legal scholarly
    an error was made on my part: official corporate
    I got it wrong: broadcast

- plain: i apologize for | i am sorry for | sorry for
  at: start
  before: the | my | any
  not_before: your
  say:
    I tender my apologies for: legal scholarly
    apologies on my end for: corporate

- plain: makes
  after: it | that | this | which | often | always
  before: it | things
  not_before: <edge>
  say:
    serves to make: scholarly legal
    has the effect of making: legal official technical

- plain: causes
  after: it | that | this | which | often
  before: a | an | the | problems | delays
  say:
    gives rise to: legal scholarly official
    results in: technical

- plain: caused by
  after: is | are | was | were | mostly
  say:
    attributable to: scholarly legal official
    triggered by: technical broadcast
    driven by: corporate

- plain: depends on
  not_after: he | she | who | everyone
  after: price | cost | answer | time | fee | rate
  say:
    is a function of: technical scholarly corporate
    is contingent upon: legal official
    hinges on: broadcast

- plain: made of
  after: is | are | it's | they're
  say:
    composed of: scholarly technical

- plain: more than
  before: <fact>
  not_after: no | not | cost | costs | one | much | any
  after: withdraw | has | have | is | are | of | for | spent | takes
  say:
    in excess of: legal official technical
    north of: corporate

- plain: at least
  before: <fact>
  not_after: <edge> | but
  say:
    not less than: legal official
    a minimum of: technical official corporate

- plain: within
  before: <fact>
  after: arrive | appear | reply | respond | pay | refunded | it | you
  say:
    within a period of: legal official
    within a window of: technical corporate

- plain: first
  at: clause
  in: statement
  before: ","
  say:
    in the first instance: legal official scholarly
    as a first step: corporate technical
    first up: broadcast

- plain: in that case
  at: start
  say:
    that being so: legal scholarly
    in that event: official legal
    in that scenario: corporate technical

- plain: however
  at: clause
  say:
    that notwithstanding: legal official
    that said: corporate broadcast

- plain: in the end
  not_before: of | zone
  say:
    in the final analysis: scholarly legal
    at the end of the day: corporate broadcast
    ultimately: technical official
