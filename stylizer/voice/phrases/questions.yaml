# Requests

- plain: could you please | can you please | would you please | will you please | could you kindly
  at: start
  in: question
  not_before: <edge> | not
  say:
    would you be so kind as to: formal victorian
    would you kindly: formal victorian
    might I trouble you to: victorian formal british
    will you have the goodness to: victorian
    pray, will you: archaic victorian
    prithee, will you: archaic +prithee
    may I entreat you to: grand archaic
    would you be good enough to: british victorian
    reckon you could: folksy british +reckon
    any chance you could: casual british slang
    think you could: casual gruff
    can you pls: slang +pls
    could you do me a big favor and: excited childlike
    may I request that you: official technical scholarly
    might I ask you to: scholarly formal
    can you pretty please: childlike
    do you think you could: gentle childlike
    could I trouble you to: folksy british

- plain: could you | can you
  at: start
  in: question
  before: give | confirm | send | provide | repeat | rephrase | share | specify | describe | explain | clarify | enter | spell | say | check | verify | let | upload | state | choose | pick | select | list | sign | fill | double-check | try | hold | wait | show | attach | forward | resend | restart | email | paste | remind
  say:
    would you be so kind as to: formal victorian
    would you kindly: formal victorian
    might I trouble you to: victorian formal british
    will you have the goodness to: victorian
    pray, will you: archaic victorian
    prithee, will you: archaic +prithee
    may I entreat you to: grand archaic
    would you be good enough to: british victorian
    reckon you could: folksy british +reckon
    any chance you could: casual british slang
    think you could: casual gruff
    could you do me a big favor and: excited childlike
    may I request that you: official technical scholarly
    might I ask you to: scholarly formal
    do you think you could: gentle childlike
    could I trouble you to: folksy british

- plain: can you tell me | could you tell me | can you please tell me | could you please tell me | can you let me know | could you let me know
  at: start
  in: question
  before: <wh> | your | the | if | whether
  say:
    would you be so kind as to tell me: formal victorian
    might I trouble you to tell me: victorian british
    would you kindly tell me: formal
    pray, will you tell me: archaic victorian
    would you be good enough to tell me: british victorian
    could I trouble you to tell me: folksy
    reckon you could tell me: folksy +reckon
    any chance you could tell me: casual british
    can you lemme know: slang +lemme
    wanna tell me: slang +wanna
    can you specify: technical
    could you indicate: scholarly official
    could you state: official
    could you share: gentle
    mind telling me: gruff casual
    do you think you could tell me: childlike gentle

- plain: can you tell me more | could you tell me more
  at: start
  in: question
  before: <edge>
  say:
    would you care to elaborate: formal scholarly
    might I hear more: victorian
    will you say more: archaic grand
    can you fill me in some more: casual folksy
    can you provide further detail: official technical
    could you share a little more: gentle
    care to tell me more: gruff

- plain: can i have your | may i have your | could i have your | can i get your | could i get your | can you give me your | could you give me your | can you provide your | could you provide your | can i please have your | may i please have your
  at: start
  in: question
  before: name | full | first | last | phone | email | address | date | zip | postcode | number | reference | confirmation | member | customer | username | check-in | check-out | destination | location | contact | pin
  say:
    might I trouble you for your: formal victorian british
    would you favour me with your: victorian
    would you kindly give me your: formal
    pray, will you give me your: archaic victorian
    will you furnish me with your: victorian official
    would you be good enough to give me your: british
    could I trouble you for your: folksy
    could I just grab your: british casual
    can I grab your: casual slang
    can you supply your: technical official
    may I request your: official scholarly
    could you share your: gentle casual
    mind giving me your: gruff casual
    can you tell me your: childlike

- plain: can i have your <np> | may i have your <np> | could i have your <np> | can i get your <np> | could i get your <np> | can you give me your <np> | could you give me your <np> | can you provide your <np> | could you provide your <np> | can i please have your <np> | may i please have your <np>
  at: start
  in: question
  before: number | id | reference | code
  say:
    might I trouble you for your <np>: formal victorian british
    would you favour me with your <np>: victorian
    would you kindly give me your <np>: formal
    pray, will you give me your <np>: archaic victorian
    will you furnish me with your <np>: victorian official
    would you be good enough to give me your <np>: british
    could I trouble you for your <np>: folksy
    could I just grab your <np>: british casual
    can I grab your <np>: casual slang
    can you supply your <np>: technical official
    may I request your <np>: official scholarly
    could you share your <np>: gentle casual
    mind giving me your <np>: gruff casual
    can you tell me your <np>: childlike

- plain: may i have your <np> | can i have your <np>
  at: sentence
  in: question
  say:
    your <np>, if you please: victorian formal nautical
    your <np>, if you would be so kind: formal victorian
    your <np>, please: terse official
    your <np>, I pray you: archaic

- plain: can you repeat that | could you repeat that | can you say that again | could you say that again | could you please repeat that | can you please repeat that
  at: clause
  in: question
  say:
    would you be so kind as to repeat that: formal victorian
    might I hear that once more: victorian
    will you speak those words again: archaic grand
    will you give me that again: nautical
    could you run that by me again: folksy casual
    come again: british gruff
    one more time: casual slang
    say again: technical nautical
    can you resend that input: technical
    could you restate that: scholarly official
    can you say it one more time: childlike

- plain: can you rephrase that | could you rephrase that | can you rephrase | could you rephrase | could you please rephrase that | can you please rephrase that
  at: clause
  in: question
  say:
    would you kindly put that another way: formal
    might I beg you to word that differently: victorian
    will you say it in other words: archaic grand
    could you put that some other way: folksy nautical
    could you have another go at wording that: british
    can you word that differently: casual
    can you reformulate that input: technical
    could you reformulate that: scholarly official
    can you say it a different way: childlike
    care to put that another way: gruff

- plain: would you mind | do you mind
  at: start
  in: question
  before: <ing>
  say:
    would you object to: formal victorian scholarly
    have you any objection to: victorian official
    any objection to: terse nautical
    would you mind terribly: british victorian
    you mind: casual gruff

- plain: do you know | do you happen to know
  at: start
  in: question
  before: <wh> | if | whether | your | the
  say:
    would you happen to know: formal british folksy
    might you know: victorian
    know you: archaic grand
    do you perchance know: archaic victorian
    you happen to know: folksy gruff

- plain: do you remember
  at: start
  in: question
  before: <wh> | if | whether | your | the
  say:
    do you recall: formal scholarly official
    do you recollect: victorian folksy
    can you call to mind: victorian archaic grand
    you happen to recall: folksy gruff
    remember: terse casual

# What and which

- plain: what
  at: start
  in: question
  not_before: <edge> | about | if | else | a | an | for
  not_after: ", | :"
  say:
    pray, what: victorian archaic
    prithee, what: archaic +prithee
    may I ask, what: formal
    now tell me, what: nautical folksy
    say, what: folksy casual
    quick q, what: slang
    "query: what": technical
    "please advise: what": official
    I wonder, what: gentle
    "tell me this: what": grand gruff

- plain: what
  at: start
  in: question
  before: do | does | did | would | will | should | can | shall
  say:
    what, pray,: victorian archaic
    what, may I ask,: formal victorian
    what, pray tell,: grand victorian
    what exactly: gruff technical
    now what: folksy
    so what: casual slang

- plain: which
  at: start
  in: question
  not_before: <edge> | means
  not_after: ", | :"
  say:
    pray, which: victorian archaic
    prithee, which: archaic +prithee
    may I ask, which: formal
    now tell me, which: nautical folksy
    say, which: folksy casual
    quick q, which: slang
    "query: which": technical
    "please advise: which": official
    I wonder, which: gentle
    "tell me this: which": grand gruff

- plain: what <x>
  at: sentence
  in: question
  say:
    what <x>, pray: victorian archaic
    what <x>, may I ask: formal victorian
    what <x>, pray tell: victorian grand
    what <x>, then: british gruff

- plain: which <x>
  at: sentence
  in: question
  say:
    which <x>, pray: victorian archaic
    which <x>, if I may ask: formal
    which <x>, pray tell: victorian grand
    which <x>, then: british gruff

- plain: what is your
  at: start
  in: question
  before: name | full | first | last | account | phone | email | address | order | booking | date | zip | postcode | reference | confirmation | policy | membership | username | check-in | check-out | destination | location | contact | budget | price | preferred | departure | arrival | age | reservation | postal | mailing | billing | shipping | delivery | home | current | surname
  say:
    might I ask your: formal victorian
    may I know your: formal
    might I inquire as to your: victorian scholarly
    pray, what is your: victorian archaic
    what be your: nautical +ye
    could I just get your: british casual
    can I get your: casual slang
    can you specify your: technical
    would you please state your: official
    could you share your: gentle
    can you tell me your: childlike
    mind telling me your: gruff casual

- plain: what is your <np> number
  at: sentence
  in: question
  say:
    might I trouble you for your <np> number: formal victorian british
    your <np> number, if you please: victorian nautical
    what might your <np> number be: folksy nautical
    your <np> number: terse gruff
    could I grab your <np> number: casual british
    will you furnish your <np> number: official victorian
    can you supply your <np> number: technical

- plain: what is your name | may i have your name | can i have your name | can i get your name
  at: sentence
  in: question
  say:
    whom do I have the pleasure of addressing: formal victorian
    by what name are you called: archaic grand
    by what name are you known: grand victorian
    what name do you go by: nautical folksy gruff
    what might your name be: folksy gentle
    what's the name, then: british
    name: terse gruff
    would you state your name for the record: official
    what are you called: childlike british

- plain: what is your favorite <np> | what is your favourite <np>
  at: sentence
  in: question
  say:
    might I ask your favourite <np>: formal victorian
    what might your favorite <np> be: folksy nautical
    what's your fave <np>: slang casual
    what is your preferred <np>: technical official scholarly
    what's your very favorite <np>: childlike excited
    favorite <np>: terse

- plain: what is your budget
  at: sentence
  in: question
  say:
    what sum did you have in mind: formal victorian
    how much will your purse allow: archaic nautical grand
    how much are you figuring to spend: folksy
    how much are you looking to spend: british casual
    budget: terse
    what is your spending limit: technical official
    how much are you comfortable spending: gentle
    how much money can you spend: childlike
    what can you spend: gruff

- plain: what is the
  at: start
  in: question
  before: name | address | date | number | time | reason | amount | destination | order | account | phone | location
  say:
    pray, what is the: victorian archaic
    what, may I ask, is the: formal victorian
    what be the: nautical +ye
    what precisely is the: scholarly technical
    so what's the: casual gruff slang

- plain: what kind of | what type of | what sort of
  in: question
  say:
    what manner of: archaic victorian grand nautical
    what category of: technical official
    what kinda: slang +kinda

- plain: what would you like | what do you want
  at: clause
  in: question
  say:
    what is your pleasure: victorian archaic formal
    what would you care for: formal victorian
    what is your desire: grand archaic
    what be your pleasure: nautical +ye
    what'll you have: folksy gruff nautical
    what do you fancy: british
    what takes your fancy: british victorian
    what'll it be: casual gruff
    what is your selection: technical official
    what would you like best: gentle childlike

- plain: what would you like to | what do you want to
  at: start
  in: question
  not_before: <edge> | happen | be
  say:
    what might you care to: formal victorian
    what is it you wish to: victorian grand
    what have you a mind to: nautical folksy
    what is it you're wanting to: folksy british
    whatcha wanna: slang +wanna
    what would it please you to: archaic
    what do you wish to: scholarly official formal

- plain: which do you prefer | which would you prefer | which one do you prefer | which one would you prefer | which would you like | which one would you like | which one do you want | which do you want
  at: clause
  in: question
  say:
    which would be your preference: formal official scholarly
    to which do you incline: victorian scholarly
    which pleases you best: archaic grand
    which shall it be: grand nautical victorian
    which one suits you best: folksy
    which do you fancy: british
    which takes your fancy: british nautical
    what's your pick: casual slang excited
    your preference: terse
    which option do you select: technical official
    which feels right to you: gentle
    which one do you like best: childlike
    which'll it be: gruff folksy

- plain: what do you think
  at: clause
  in: question
  say:
    what is your view: formal scholarly
    what is your opinion of the matter: victorian
    what think you: archaic
    what say you: nautical archaic grand
    what do you reckon: british folksy
    how does it strike you: victorian folksy
    what's your take: casual gruff
    thoughts: terse slang
    what is your assessment: technical official scholarly
    how do you feel about it: gentle

- plain: what do you think of | what do you think about
  at: start
  in: question
  say:
    what is your view of: formal scholarly
    pray, what is your opinion of: victorian
    what think you of: archaic grand
    what do you make of: folksy nautical gruff
    what do you reckon to: british +reckon
    what's your take on: casual slang
    thoughts on: terse slang
    what is your assessment of: technical official
    how do you feel about: gentle

- plain: what happened
  at: clause
  in: question
  say:
    what has transpired: formal victorian
    what came to pass: archaic grand
    what all happened: folksy
    what went on: british folksy
    what went down: slang
    what occurred: official technical scholarly
    what's the story: gruff casual

- plain: what do you mean
  at: clause
  in: question
  say:
    might I ask your meaning: formal victorian
    what mean you: archaic grand
    how do you mean: british folksy
    meaning: terse gruff
    can you clarify your meaning: technical official
    in what sense do you mean that: scholarly
    what are you getting at: gruff folksy

- plain: are you looking for
  in: question
  not_before: me | us | him | her | it | them | the
  say:
    are you seeking: formal official scholarly
    are you in search of: victorian formal
    do you seek: archaic grand
    are you on the lookout for: nautical folksy
    are you hunting for: folksy
    are you after: british gruff
    are you hoping for: gentle childlike

- plain: did you have in mind | do you have in mind
  in: question
  before: <edge> | for
  say:
    had you in mind: victorian british formal
    were you figuring on: folksy
    were you thinking of: casual gentle
    have you in mind: archaic grand

- plain: works for you | works best for you
  at: end
  in: question
  after: time | day | date | one | option | slot
  say:
    would be convenient for you: formal official
    would best suit you: victorian formal
    serves you best: archaic grand
    suits you: british folksy nautical
    is good for you: casual childlike
    is optimal for you: technical scholarly
    feels best for you: gentle

# When

- plain: when
  at: start
  in: question
  before: do | does | did | would | will | should | shall | are | is | were | was | can
  not_after: ", | :"
  say:
    pray, when: victorian archaic
    prithee, when: archaic +prithee
    may I ask, when: formal
    now tell me, when: nautical folksy
    say, when: folksy casual
    quick q, when: slang
    "query: when": technical
    "please advise: when": official
    I wonder, when: gentle
    "tell me this: when": grand gruff

- plain: when
  at: start
  in: question
  before: do | does | did | would | will | should | shall | are | is | were | was | can
  say:
    when, pray,: victorian archaic
    when, may I ask,: formal victorian
    when precisely: scholarly technical
    when exactly: gruff technical
    so when: casual slang
    now when: folksy

- plain: when would you like to | when do you want to
  at: start
  in: question
  not_before: <edge>
  say:
    when would it be convenient for you to: formal victorian official
    when would it suit you to: british folksy victorian
    when have you a mind to: nautical folksy
    when are you fixing to: folksy +fixing
    when are you looking to: casual gruff
    when do you wanna: slang childlike +wanna
    when do you propose to: scholarly victorian official
    when would it please you to: archaic grand
    when might you like to: gentle

- plain: when will you <x>
  at: sentence
  in: question
  say:
    when shall you <x>: victorian archaic
    might I ask when you will <x>: formal victorian
    when do you reckon you'll <x>: folksy british +reckon
    when are you gonna <x>: slang casual +gonna
    can you specify when you will <x>: technical official

- plain: what time
  at: start
  in: question
  before: do | does | did | would | will | should | shall | are | were | can | works | suits
  say:
    what hour: archaic grand nautical victorian
    pray, what hour: victorian archaic
    what time, may I ask,: formal victorian
    precisely what time: scholarly technical
    what time exactly: gruff technical
    so what time: casual slang
    now what time: folksy
    tell me, what time: gentle grand

- plain: what time would you like to | what time do you want to | at what time would you like to | at what time do you want to
  at: start
  in: question
  before: leave | eat | arrive | come | depart | dine | start | go | meet | travel | fly | return | wake | begin | pick | be
  say:
    at what hour would you care to: formal victorian
    at what hour would it please you to: archaic grand
    at what hour have you a mind to: nautical
    what time are you aiming to: folksy
    what time would it suit you to: british folksy
    what time are you looking to: casual gruff
    what time do you wanna: slang childlike +wanna
    at what time do you wish to: official technical
    at what time do you propose to: scholarly
    what time might you like to: gentle

- plain: at what time
  in: question
  not_before: of
  say:
    at what hour: victorian archaic grand nautical
    at precisely what time: scholarly technical

- plain: what day | which day
  at: start
  in: question
  before: <aux> | works | suits
  say:
    pray, which day: victorian archaic
    which day, may I ask,: formal victorian
    which particular day: scholarly official
    what day exactly: gruff technical
    so what day: casual slang
    now what day: folksy
    tell me, which day: grand gentle

- plain: what date | which date
  at: start
  in: question
  before: <aux> | works | suits
  say:
    pray, which date: victorian archaic
    which date, may I ask,: formal victorian
    precisely which date: scholarly technical
    so what date: casual slang gruff
    now what date: folksy
    tell me, which date: grand gentle

- plain: when <x>
  at: sentence
  in: question
  say:
    when <x>, pray: victorian archaic
    when <x>, if I may ask: formal
    when <x>, pray tell: victorian grand

# Where and who

- plain: where
  at: start
  in: question
  before: do | does | did | would | will | should | shall | are | is | were | was | can
  not_after: ", | :"
  say:
    pray, where: victorian archaic
    prithee, where: archaic +prithee
    may I ask, where: formal
    now tell me, where: nautical folksy
    say, where: folksy casual
    quick q, where: slang
    "query: where": technical
    "please advise: where": official
    I wonder, where: gentle
    "tell me this: where": grand gruff

- plain: where
  at: start
  in: question
  before: do | does | did | would | will | should | shall | are | is | were | was | can
  say:
    where, pray,: victorian archaic
    where, may I ask,: formal victorian
    where precisely: scholarly technical
    where exactly: gruff technical
    so where: casual slang

- plain: where
  at: start
  in: question
  before: do | did | would | will | should | shall | are | is
  say:
    whereabouts: british folksy nautical

- plain: where <x>
  at: sentence
  in: question
  say:
    where <x>, pray: victorian archaic
    where <x>, if I may ask: formal
    where <x>, pray tell: victorian grand
    where <x>, then: british gruff

- plain: where would you like to go | where do you want to go
  at: clause
  in: question
  say:
    where would you care to go: formal victorian
    whither would you go: archaic grand
    where do you fancy going: british
    where do you wanna go: slang childlike +wanna
    where to: terse gruff casual
    what is your desired destination: technical official
    where do you feel like going: gentle casual

- plain: where are you going | where are you headed | where are you heading | where are you traveling to | where are you travelling to | where will you be going
  at: clause
  in: question
  say:
    might I ask your destination: formal victorian
    whither are you bound: archaic grand nautical
    where are you bound: nautical victorian
    whereabouts are you headed: folksy
    where are you off to: british childlike
    where you headed: casual gruff slang
    destination: terse
    what is your intended destination: official technical scholarly
    where does your journey lead: grand

- plain: where are you leaving from | where are you departing from | where will you be leaving from | where will you be departing from | where are you starting from | where will you leave from
  at: clause
  in: question
  say:
    from where will you be departing: formal official
    whence do you depart: archaic victorian grand
    where do you set out from: nautical victorian
    where are you heading out from: folksy casual
    where are you setting off from: british
    where you leaving from: slang gruff
    departure point: terse
    what is your point of departure: technical official scholarly
    where does your journey begin: grand gentle

- plain: where are you from
  at: clause
  in: question
  say:
    from where do you hail: victorian grand
    whence come you: archaic
    where do you hail from: nautical folksy
    whereabouts are you from: british folksy
    where you from: slang gruff
    what is your place of origin: official technical scholarly

- plain: where do you live
  at: clause
  in: question
  say:
    where do you reside: formal official victorian
    where do you dwell: archaic grand
    where do you make your home: folksy victorian
    whereabouts do you live: british folksy
    what is your place of residence: official technical
    where's home: casual gruff

- plain: who
  at: start
  in: question
  before: do | does | did | would | will | should | shall | are | is | were | was | can | has | have | else
  not_after: ", | :"
  say:
    pray, who: victorian archaic
    prithee, who: archaic +prithee
    may I ask, who: formal
    now tell me, who: nautical folksy
    say, who: folksy casual
    quick q, who: slang
    "query: who": technical
    I wonder, who: gentle
    "tell me this: who": grand gruff

- plain: who
  at: start
  in: question
  before: do | does | did | would | will | should | shall | are | is | were | was | can | has | have | else
  say:
    who, pray,: victorian archaic
    who, may I ask,: formal victorian
    who exactly: gruff technical
    so who: casual slang

- plain: why
  at: start
  in: question
  before: do | did | are | is | were | was | does
  say:
    why, pray,: victorian archaic
    why, may I ask,: formal victorian
    wherefore: archaic grand
    for what reason: official scholarly technical
    why exactly: gruff technical
    tell me, why: gentle grand
    now why: folksy

- plain: why do you
  at: start
  in: question
  before: want | ask | say | like | feel
  say:
    how come you: casual folksy childlike slang
    what makes you: gruff folksy
    might I ask why you: formal

# How

- plain: how many
  at: start
  in: question
  not_before: <edge>
  not_after: ", | :"
  say:
    pray, how many: victorian archaic
    prithee, how many: archaic +prithee
    may I ask, how many: formal
    now tell me, how many: nautical folksy
    say, how many: folksy casual
    quick q, how many: slang
    "query: how many": technical
    "please advise: how many": official
    I wonder, how many: gentle
    "tell me this: how many": grand gruff
    right, how many: british

- plain: how many
  at: start
  in: question
  not_before: <edge>
  say:
    precisely how many: scholarly technical formal
    exactly how many: technical gruff
    just how many: folksy nautical
    so how many: casual slang excited
    now how many: folksy

- plain: how many <x>
  at: sentence
  in: question
  say:
    how many <x>, pray: victorian archaic
    how many <x>, if I may ask: formal
    how many <x>, pray tell: victorian grand
    how many <x>, then: british gruff

- plain: how many people
  in: question
  say:
    how many persons: official victorian formal
    how many souls: nautical grand archaic
    how many folks: folksy
    how many individuals: technical scholarly
    how many peeps: slang +peeps

- plain: how many <np> do you need | how many <np> will you need
  at: sentence
  in: question
  say:
    how many <np> will you be requiring: formal victorian
    how many <np> will you be needing: nautical folksy british
    how many <np> you need: slang gruff
    how many <np>: terse gruff
    how many <np> are required: technical official
    how many <np> do you think you'll need: gentle childlike
    how many <np> do you require: formal archaic grand

- plain: how many <np> do you want | how many <np> would you like
  at: sentence
  in: question
  say:
    how many <np> would you care for: formal victorian
    how many <np> shall it be: victorian nautical grand
    how many <np> do you desire: archaic grand
    how many <np> will you be wanting: nautical folksy british
    how many <np> are you after: british gruff
    how many <np> are we talking: casual slang
    how many <np>: terse gruff
    how many <np> are you requesting: official technical
    how many <np> might you like: gentle

- plain: how much
  at: start
  in: question
  not_before: <edge>
  not_after: ", | :"
  say:
    pray, how much: victorian archaic
    prithee, how much: archaic +prithee
    may I ask, how much: formal
    now tell me, how much: nautical folksy
    say, how much: folksy casual
    quick q, how much: slang
    "query: how much": technical
    "please advise: how much": official
    I wonder, how much: gentle
    "tell me this: how much": grand gruff
    right, how much: british

- plain: how much
  at: start
  in: question
  not_before: <edge>
  say:
    precisely how much: scholarly technical formal
    just how much: folksy nautical
    so how much: casual slang gruff

- plain: how much would you like to | how much do you want to
  at: start
  in: question
  before: send | transfer | pay | spend | deposit | withdraw | borrow | donate | invest | tip
  say:
    what sum would you care to: formal victorian
    what sum would it please you to: archaic grand
    how much have you a mind to: nautical folksy
    how much are you looking to: casual british gruff
    how much do you wanna: slang +wanna
    what amount do you wish to: official technical
    how much do you propose to: scholarly

- plain: how long
  at: start
  in: question
  not_before: <edge>
  not_after: ", | :"
  say:
    pray, how long: victorian archaic
    prithee, how long: archaic +prithee
    may I ask, how long: formal
    now tell me, how long: nautical folksy
    say, how long: folksy casual
    quick q, how long: slang
    "query: how long": technical
    "please advise: how long": official
    I wonder, how long: gentle
    "tell me this: how long": grand gruff
    right, how long: british

- plain: how long
  at: start
  in: question
  not_before: <edge>
  say:
    precisely how long: scholarly technical
    just how long: folksy nautical
    so how long: casual slang gruff

- plain: how long will you be staying | how long are you staying | how long will you stay
  at: clause
  in: question
  say:
    what will be the length of your stay: formal official
    how long shall you remain: victorian
    how long will you tarry: archaic grand
    how long will you be stopping: british nautical
    how long are you sticking around: casual slang
    length of stay: terse
    what is the duration of your stay: technical official scholarly

- plain: how long has this been happening | how long has this been going on | how long has it been happening
  at: clause
  in: question
  say:
    how long has this been the case: formal scholarly
    how long has it been thus: archaic grand
    how long have matters stood so: victorian
    how long has this been carrying on: folksy british nautical
    how long has this been a thing: slang casual
    since when: terse gruff
    how long has this condition persisted: technical official

- plain: how would you like to | how do you want to
  at: start
  in: question
  before: pay | receive | proceed | be | travel | get | send | continue
  say:
    in what manner would you care to: formal victorian
    how would it please you to: archaic grand
    how would you be wanting to: british folksy
    how do you wanna: slang childlike +wanna
    how are you looking to: casual gruff
    in what manner do you wish to: official technical scholarly

- plain: how often
  at: start
  in: question
  say:
    how frequently: formal scholarly official
    how oft: archaic grand
    with what frequency: technical scholarly
    pray, how often: victorian
    just how often: folksy gruff

- plain: how far
  at: start
  in: question
  say:
    pray, how far: victorian archaic
    may I ask, how far: formal
    just how far: folksy nautical gruff
    precisely how far: scholarly technical
    so how far: casual slang

- plain: how was your
  at: start
  in: question
  before: day | trip | weekend | week | morning | evening | holiday | vacation | journey | visit | stay
  say:
    pray, how was your: victorian archaic
    how fared your: archaic grand nautical
    do tell, how was your: excited victorian
    so how was your: casual slang
    how would you assess your: technical scholarly official
    tell me, how was your: gentle grand

# Yes or no

- plain: do you have
  at: start
  in: question
  before: a | an | the | any | your | some | another | enough | <fact> | anything | anyone | someone | something | other | more | access | room | insurance
  say:
    would you happen to have: formal british folksy
    might you have: victorian formal
    have you: victorian archaic nautical
    have you, perchance,: archaic grand
    pray, have you: victorian archaic
    do you by any chance have: formal
    do you happen to have: folksy scholarly
    have you got: british childlike
    you got: gruff slang casual
    got: terse casual gruff
    you happen to have: folksy gruff
    so, have you got: excited casual

- plain: do you
  at: start
  in: question
  not_before: want | need | mind | have | know | remember | not | <edge> | confirm | agree | accept | understand | happen | really
  not_after: ", | :"
  say:
    pray, do you: victorian archaic
    prithee, do you: archaic +prithee
    may I ask, do you: formal
    now tell me, do you: nautical folksy
    say, do you: folksy casual
    quick q, do you: slang
    "query: do you": technical
    I wonder, do you: gentle
    "tell me this: do you": grand gruff

- plain: do you
  at: start
  in: question
  not_before: want | need | mind | have | know | remember | not | <edge> | confirm | agree | accept | understand | happen | really
  say:
    might I ask whether you: victorian formal
    you: gruff casual

- plain: do you like <np>
  at: sentence
  in: question
  say:
    do you care for <np>: formal victorian
    are you fond of <np>: victorian gentle british
    are you partial to <np>: victorian folksy british
    have you a liking for <np>: nautical archaic victorian
    are you keen on <np>: british
    are you into <np>: casual slang
    are you a fan of <np>: casual excited
    you like <np>: gruff casual
    do you delight in <np>: grand archaic

- plain: do you think
  at: start
  in: question
  before: it | i | we | they | he | she | there | the | that | this | your
  say:
    do you suppose: victorian formal
    think you: archaic grand
    do you reckon: british folksy nautical
    you figure: folksy gruff
    you think: casual gruff
    is it your view that: scholarly official
    would you say: formal scholarly

- plain: are you
  at: start
  in: question
  not_before: <edge> | not | kidding | joking | serious | there | sure | certain
  not_after: ", | :"
  say:
    pray, are you: victorian archaic
    prithee, are you: archaic +prithee
    may I ask, are you: formal
    now tell me, are you: nautical folksy
    say, are you: folksy casual
    quick q, are you: slang
    "query: are you": technical
    I wonder, are you: gentle
    "tell me this: are you": grand gruff

- plain: are you
  at: start
  in: question
  not_before: <edge> | not | kidding | joking | serious | there | sure | certain
  say:
    might I ask whether you are: victorian formal

- plain: are you
  at: start
  in: question
  before: <ing> | interested | available | free | able | familiar | aware
  not_before: kidding | joking | being
  say:
    might you be: victorian formal
    would you be: british folksy
    be you: nautical archaic +ye
    are you, perchance,: archaic grand
    are you by any chance: formal
    you: casual slang gruff

- plain: are you ready to
  at: start
  in: question
  not_before: <edge>
  say:
    are you prepared to: formal official scholarly
    are you quite ready to: victorian british
    do you stand ready to: archaic grand nautical
    are you all set to: casual folksy excited
    you good to: slang
    ready to: terse casual
    do you feel ready to: gentle

- plain: are you ready
  at: clause
  in: question
  say:
    are you quite prepared: formal victorian
    do you stand ready: archaic grand nautical
    are you all set: casual folksy excited
    ready, then: british
    you good to go: slang
    ready: terse
    do you feel ready: gentle
    you set: gruff

- plain: are you still
  at: start
  in: question
  before: <ing> | there | interested
  say:
    be you still: nautical +yer
    you still: casual slang gruff
    still: terse

- plain: are you planning to | do you plan to | do you intend to | are you intending to
  in: question
  not_before: <edge>
  say:
    do you intend to: formal official scholarly
    do you mean to: victorian archaic nautical
    are you fixing to: folksy +fixing
    are you aiming to: folksy nautical
    are you looking to: casual british

- plain: are you okay with | are you ok with | are you fine with | are you all right with
  at: start
  in: question
  say:
    are you amenable to: formal scholarly official
    are you content with: victorian archaic grand
    are you agreeable to: folksy victorian nautical
    are you happy enough with: british
    are you cool with: casual slang
    you good with: slang gruff
    okay with: terse
    are you comfortable with: gentle

- plain: are you okay | are you ok | are you all right | are you alright
  at: clause
  in: question
  say:
    are you quite all right: formal british victorian
    is all well with you: archaic victorian grand
    are you holding up all right: folksy nautical
    you all right: british gruff
    you doing okay: casual
    you good: slang
    all okay: terse
    is your status normal: technical
    are you feeling all right: gentle childlike

- plain: have you
  at: start
  in: question
  before: <past> | ever | already | been
  not_after: ", | :"
  say:
    pray, have you: victorian archaic
    prithee, have you: archaic +prithee
    may I ask, have you: formal
    now tell me, have you: nautical folksy
    say, have you: folksy casual
    quick q, have you: slang
    "query: have you": technical
    I wonder, have you: gentle
    "tell me this: have you": grand gruff

- plain: have you
  at: start
  in: question
  before: <past> | ever | already | been
  say:
    might I ask whether you have: victorian formal
    can you confirm whether you have: official technical

- plain: have you
  at: start
  in: question
  before: <past> | ever | already | been
  not_before: had | got
  say:
    have you, perchance,: archaic grand
    have you by any chance: formal british

- plain: have you tried
  at: start
  in: question
  before: <ing>
  say:
    have you yet tried: archaic victorian
    you tried: casual slang gruff
    tried: terse
    have you attempted: technical official scholarly
    have you had a chance to try: gentle formal
    have you had a go at: british

- plain: have you checked
  at: start
  in: question
  not_before: <edge>
  say:
    have you had occasion to check: formal victorian
    you checked: casual slang gruff
    checked: terse
    have you had a moment to check: gentle formal

- plain: have you ever
  at: start
  in: question
  before: <past> | been
  say:
    have you at any time: official scholarly formal
    you ever: casual slang gruff folksy
    ever: terse casual
    have you ever in all your days: archaic nautical folksy

- plain: did you
  at: start
  in: question
  not_before: <edge> | not | know
  not_after: ", | :"
  say:
    pray, did you: victorian archaic
    prithee, did you: archaic +prithee
    may I ask, did you: formal
    now tell me, did you: nautical folksy
    say, did you: folksy casual
    quick q, did you: slang
    "query: did you": technical
    I wonder, did you: gentle
    "tell me this: did you": grand gruff

- plain: did you
  at: start
  in: question
  before: check | see | get | notice | receive | hear | find | read | try | keep | save | bring
  say:
    did you happen to: folksy british formal
    did you, perchance,: archaic grand
    did you by any chance: formal
    did you chance to: victorian archaic nautical
    didja: slang +didja

- plain: did you mean
  at: start
  in: question
  not_before: <edge>
  say:
    did you perhaps mean: formal gentle
    might you have meant: victorian scholarly
    you mean: casual gruff terse slang
    can you confirm whether you meant: official technical

- plain: did you know
  at: start
  in: question
  before: that | you
  say:
    were you aware: formal official scholarly
    has it come to your notice: victorian official
    did you happen to know: folksy
    hey, did you know: childlike excited casual

- plain: will you be
  at: start
  in: question
  not_before: <edge> | my | so
  say:
    shall you be: victorian
    pray, will you be: victorian archaic
    may I ask whether you will be: formal official
    do you reckon you'll be: folksy british +reckon
    you gonna be: slang casual +gonna
    are you going to be: casual

- plain: is it
  at: start
  in: question
  not_before: <edge> | not | okay | ok | all | alright
  not_after: ", | :"
  say:
    pray, is it: victorian archaic
    prithee, is it: archaic +prithee
    may I ask, is it: formal
    now tell me, is it: nautical folksy
    say, is it: folksy casual
    quick q, is it: slang
    "query: is it": technical
    I wonder, is it: gentle
    "tell me this: is it": grand gruff

- plain: is it
  at: start
  in: question
  not_before: <edge> | not | okay | ok | all | alright
  say:
    might I ask whether it is: victorian formal

- plain: is there
  at: start
  in: question
  before: a | an | any | anything | anyone | something | someone | another | more
  say:
    might there be: formal victorian
    is there, perchance,: archaic grand
    pray, is there: victorian archaic
    be there: nautical +ye
    would there be: british folksy
    is there by any chance: formal british

- plain: are there
  at: start
  in: question
  before: any | other | more | some
  say:
    might there be: formal victorian
    are there, perchance,: archaic grand
    pray, are there: victorian archaic
    be there: nautical +ye
    would there be: british folksy
    are there by any chance: formal british

- plain: is this
  at: start
  in: question
  not_before: <edge> | not | correct | right | okay | ok
  not_after: ", | :"
  say:
    pray, is this: victorian archaic
    prithee, is this: archaic +prithee
    may I ask, is this: formal
    now tell me, is this: nautical folksy
    say, is this: folksy casual
    quick q, is this: slang
    "query: is this": technical
    I wonder, is this: gentle
    "tell me this: is this": grand gruff

- plain: is this
  at: start
  in: question
  not_before: <edge> | not | correct | right | okay | ok
  say:
    might I ask whether this is: victorian formal
    can you confirm whether this is: official technical

- plain: does
  at: start
  in: question
  before: <det> | <fact> | it | he | she | anyone | anybody | anything | everyone | everything | someone
  not_after: ", | :"
  say:
    pray, does: victorian archaic
    prithee, does: archaic +prithee
    may I ask, does: formal
    now tell me, does: nautical folksy
    say, does: folksy casual
    quick q, does: slang
    "query: does": technical
    I wonder, does: gentle
    "tell me this: does": grand gruff
    so, does: casual
    um, does: childlike

- plain: is
  at: start
  in: question
  before: your | the | <fact> | her | his | a | an | their | our | he | she | anyone | anybody | anything | something | someone | everyone
  not_after: ", | :"
  say:
    pray, is: victorian archaic
    prithee, is: archaic +prithee
    may I ask, is: formal
    now tell me, is: nautical folksy
    say, is: folksy casual
    quick q, is: slang
    "query: is": technical
    I wonder, is: gentle
    "tell me this: is": grand gruff
    so, is: casual
    um, is: childlike

- plain: do you <x>
  at: sentence
  in: question
  say:
    do you <x>, pray: victorian archaic
    do you <x>, then: british gruff

- plain: are you <x>
  at: sentence
  in: question
  say:
    are you <x>, pray: victorian archaic
    are you <x>, then: british gruff
    can you confirm whether you are <x>: official technical

# Eager questions

- plain: what
  at: start
  in: question
  mood: good
  not_before: <edge> | about | if | else | a | an | for | happened | went | seems
  not_after: ", | :"
  say:
    ooh, what: excited childlike
    okay, so what: excited casual
    um, what: childlike

- plain: which
  at: start
  in: question
  mood: good
  not_before: <edge> | means
  not_after: ", | :"
  say:
    ooh, which: excited childlike
    okay, so which: excited casual
    um, which: childlike

- plain: where
  at: start
  in: question
  mood: good
  before: do | does | did | would | will | should | shall | are | is | were | was | can
  not_after: ", | :"
  say:
    ooh, where: excited childlike
    okay, so where: excited casual
    um, where: childlike

- plain: when
  at: start
  in: question
  mood: good
  before: do | does | did | would | will | should | shall | are | is | were | was | can
  not_after: ", | :"
  say:
    ooh, when: excited childlike
    okay, so when: excited casual
    um, when: childlike

- plain: how many
  at: start
  in: question
  mood: good
  not_after: ", | :"
  say:
    ooh, how many: excited childlike
    okay, so how many: excited casual
    um, how many: childlike

- plain: do you
  at: start
  in: question
  mood: good
  before: have | like | enjoy | play | want | ever
  not_after: ", | :"
  say:
    ooh, do you: excited childlike
    okay, so do you: excited casual
    um, do you: childlike

- plain: have you
  at: start
  in: question
  mood: good
  before: ever | been | seen | tried
  not_after: ", | :"
  say:
    ooh, have you: excited childlike
    okay, so have you: excited casual
    um, have you: childlike

# Confirmations

- plain: is that correct | is this correct | is that all correct | is everything correct | is this information correct | did i get that right | do i have that right
  at: clause
  in: question
  say:
    have I understood correctly: formal scholarly
    is that quite correct: victorian british
    have I the right of it: archaic nautical victorian
    have I spoken true: grand archaic
    be that right: nautical +ye
    is that about the size of it: folksy gruff
    have I got that straight: folksy nautical gruff
    have I got that right, then: british
    is that spot on: british
    does that all check out: casual
    that all check out: slang gruff
    all correct: terse
    is this data accurate: technical
    do you confirm that this is correct: official
    does that all sound right to you: gentle
    did I get it right: childlike
    is that accurate: scholarly

- plain: correct
  at: clause
  in: question
  not_before: ","
  say:
    is that quite correct: formal victorian
    have I the right of it: archaic nautical grand
    have I got that straight: folksy gruff
    have I got that right: british casual
    is that accurate: scholarly official
    does that sound right to you: gentle
    did I get it right: childlike

- plain: right
  at: clause
  in: question
  after: ","
  not_before: ","
  say:
    is that quite correct: formal victorian
    have I the right of it: archaic nautical grand
    have I got that straight: folksy gruff
    have I got that right: british casual
    is that accurate: scholarly official
    did I get it right: childlike
    correct: terse technical

- plain: is that right | is this right
  at: clause
  in: question
  say:
    is that indeed so: formal victorian
    be that right: nautical +ye
    is that the way of it: folksy nautical
    is that right, then: british
    that right: terse gruff casual
    is that accurate: technical scholarly official
    is it so: archaic grand

- plain: do you confirm | can you confirm | could you confirm | can you please confirm
  at: clause
  in: question
  not_before: ","
  say:
    may I have your confirmation: formal official
    will you be so good as to confirm it: victorian
    do you so affirm: archaic grand
    are you happy to confirm: british
    confirmed: terse
    can you confirm that for me: folksy casual
    is that confirmed: technical nautical

- plain: are you sure
  at: start
  in: question
  say:
    are you quite certain: formal victorian
    are you entirely certain: formal scholarly
    be you certain: nautical +yer
    are you dead sure: nautical gruff british
    are you plumb sure: folksy +plumb
    are you good and sure: folksy
    are you quite sure: british
    you sure: casual slang gruff terse
    are you totally sure: excited casual
    are you certain: technical official
    are you really, really sure: childlike
    are you truly certain: archaic grand

- plain: are you sure you want to | do you really want to
  at: start
  in: question
  say:
    are you quite certain you wish to: formal victorian
    is it truly your will to: archaic grand
    are you resolved to: victorian grand
    are you dead sure you want to: nautical gruff british
    are you good and sure you want to: folksy
    you sure you wanna: slang +wanna
    sure you want to: terse casual gruff
    do you confirm that you wish to: official technical
    do you really, really want to: childlike

- plain: does that work for you | would that work for you | will that work for you | does this work for you | is that okay with you | is that ok with you | does that suit you | would that suit you | is that okay for you | does that sound good | does that sound okay | sound good
  at: clause
  in: question
  say:
    would that be agreeable to you: formal victorian
    does that meet with your approval: formal victorian official
    does that please you: archaic grand
    will that serve your turn: archaic nautical
    does that sit well with you: nautical folksy
    that suit you all right: folksy
    does that suit, then: british
    are you happy with that: british gentle
    you good with that: casual slang
    you cool with that: slang
    acceptable: terse
    is that within acceptable parameters: technical
    do you find that satisfactory: scholarly official
    does that feel all right to you: gentle
    is that okay by you: childlike folksy

- plain: will that work | would that work
  at: clause
  in: question
  say:
    will that serve: victorian archaic grand nautical
    will that answer the purpose: victorian
    will that do the trick: folksy british casual
    will that do the job: british gruff
    that work: terse slang gruff
    is that workable: technical official scholarly

- plain: is that okay | is that ok | is that all right | is that alright | is this okay | is this ok | would that be okay | would that be all right
  at: clause
  in: question
  say:
    is that agreeable: formal victorian
    is that to your liking: victorian archaic grand
    will that serve: archaic nautical
    is that all right, then: british
    is that cool: casual slang
    that okay: terse gruff casual
    is that acceptable: official technical
    is that satisfactory: scholarly formal
    does that feel all right: gentle
    is that okay with you: childlike
    does that sit all right with you: folksy

- plain: how does that sound
  at: clause
  in: question
  say:
    how does that strike you: victorian formal folksy
    how like you that: archaic
    what say you to that: nautical grand archaic
    how does that grab you: casual excited gruff
    what do you reckon to that: british
    how's that sound: casual slang folksy
    what is your assessment of that: technical scholarly official
    how does that feel to you: gentle

- plain: does <fact> work for you | would <fact> work for you | would <fact> suit you | is <fact> okay for you | is <fact> good for you
  at: sentence
  in: question
  say:
    would <fact> be agreeable to you: formal victorian
    would <fact> please you: archaic grand
    will <fact> serve: nautical archaic victorian
    does <fact> sit all right with you: folksy
    you good with <fact>: casual slang
    <fact> okay: terse
    is <fact> acceptable: official technical
    would <fact> be satisfactory: scholarly formal
    does <fact> feel right for you: gentle

- plain: does that make sense | do you understand | is that clear
  at: clause
  in: question
  say:
    have I made that sufficiently clear: formal scholarly
    do you take my meaning: victorian archaic
    is my meaning plain: archaic grand
    savvy: nautical +savvy
    you follow: folksy gruff
    are you with me: british casual
    make sense: casual slang
    understood: terse
    is that understood: official technical
    does that feel clear: gentle
    do you follow me: nautical folksy

- plain: does that help | did that help | was that helpful | was this helpful
  at: clause
  in: question
  say:
    was that of assistance: formal official
    has that been of service: victorian
    has that availed you: archaic grand
    did that do you any good: folksy nautical
    was that any use: british gruff
    that help any: folksy casual
    helpful: terse
    was that response useful: technical scholarly
    has that been a help: gentle

- plain: do you agree
  at: clause
  in: question
  say:
    do you concur: formal scholarly official
    are we of one mind: victorian archaic grand
    do you see it the same way: folksy gentle
    are you with me on that: casual nautical
    agreed: terse gruff

- plain: do you accept
  at: start
  in: question
  before: the | these | this | our
  say:
    do you hereby accept: official grand
    are you happy to accept: british
    you accept: gruff

- plain: just to confirm | to confirm | to be clear | just to be clear | just to check | just to be sure
  at: start
  in: question
  before: ", | :"
  say:
    by way of confirmation: formal official scholarly
    that I may be quite certain: victorian
    that I may be sure: archaic grand
    just so I've got it straight: folksy gruff nautical
    just checking: casual childlike
    just to double-check: casual british
    for the avoidance of doubt: official
    just to make sure: gentle childlike

- plain: isn't it
  at: clause
  in: question
  after: ","
  say:
    is it not: victorian formal archaic grand scholarly
    ain't it: folksy gruff nautical +ain't

- plain: wasn't it
  in: question
  after: <edge>
  say:
    was it not: victorian formal archaic grand scholarly

# Should it

- plain: should the <np>
  in: question
  before: be | go | come | run | start | begin | end | arrive | include | pick | stay | say | last | meet | wait | repeat | cover | show | ring
  not_after: why | so
  say:
    do you wish the <np> to: formal official victorian
    ought the <np> to: victorian scholarly
    would you like the <np> to: formal gentle
    do you want the <np> to: casual gruff

- plain: should the <np>
  in: question
  before: go | come | run | start | begin | end | arrive | include | pick | stay | say | last | meet | wait | repeat | cover | show | ring
  not_after: why | so
  say:
    would you have the <np>: archaic grand victorian
    will you be wanting the <np> to: nautical folksy british

- plain: should your <np>
  in: question
  before: be | go | come | run | start | begin | end | arrive | include | pick | stay | say | last | meet | wait | repeat | cover | show | ring
  not_after: why | so
  say:
    do you wish your <np> to: formal official victorian
    ought your <np> to: victorian scholarly
    would you like your <np> to: formal gentle
    do you want your <np> to: casual gruff

- plain: should your <np>
  in: question
  before: go | come | run | start | begin | end | arrive | include | pick | stay | say | last | meet | wait | repeat | cover | show | ring
  not_after: why | so
  say:
    would you have your <np>: archaic grand victorian
    will you be wanting your <np> to: nautical folksy british

- plain: should it
  in: question
  before: be | go | come | run | start | begin | end | arrive | include | pick | stay | say | last | meet | wait | repeat | cover | show | ring
  not_after: why | so
  say:
    do you wish it to: formal official victorian
    ought it to: victorian scholarly
    would you like it to: formal gentle
    do you want it to: casual gruff

- plain: should it
  in: question
  before: go | come | run | start | begin | end | arrive | include | pick | stay | say | last | meet | wait | repeat | cover | show | ring
  not_after: why | so
  say:
    would you have it: archaic grand victorian
    will you be wanting it to: nautical folksy british

- plain: should they
  in: question
  before: be | go | come | run | start | begin | end | arrive | include | pick | stay | say | last | meet | wait | repeat | cover | show | ring
  not_after: why | so
  say:
    do you wish them to: formal official victorian
    ought they to: victorian scholarly
    would you like them to: formal gentle
    do you want them to: casual gruff

- plain: should they
  in: question
  before: go | come | run | start | begin | end | arrive | include | pick | stay | say | last | meet | wait | repeat | cover | show | ring
  not_after: why | so
  say:
    would you have them: archaic grand victorian
    will you be wanting them to: nautical folksy british

- plain: should <np> go to <fact>
  at: sentence
  in: question
  say:
    shall <np> go to <fact>: victorian formal british
    is it your wish that <np> go to <fact>: grand victorian archaic
    want <np> to go to <fact>: casual terse
    you want <np> going to <fact>: gruff folksy

# More yes or no

- plain: is that
  at: start
  in: question
  not_before: <edge> | not | correct | right | okay | ok | all | alright | everything | clear | so | it
  not_after: ", | :"
  say:
    pray, is that: victorian archaic
    prithee, is that: archaic +prithee
    may I ask, is that: formal
    now tell me, is that: nautical folksy
    say, is that: folksy casual
    quick q, is that: slang
    "query: is that": technical
    I wonder, is that: gentle
    "tell me this: is that": grand gruff
    so, is that: casual
    um, is that: childlike

- plain: is that
  at: start
  in: question
  before: for | a | an | the | your | too | enough | with
  say:
    might I ask whether that is: victorian formal
    can you confirm whether that is: official technical
    would that be: british formal
    that: gruff terse casual

- plain: is your <np> still
  at: start
  in: question
  say:
    might I ask whether your <np> is still: victorian formal
    can you confirm whether your <np> is still: official technical
    your <np> still: terse gruff casual

- plain: is the <np> still
  at: start
  in: question
  say:
    might I ask whether the <np> is still: victorian formal
    can you confirm whether the <np> is still: official technical
    the <np> still: gruff casual
    <np> still: terse

- plain: are
  at: start
  in: question
  before: the | your | these | those | they | all | any | both | <fact>
  not_after: ", | :"
  say:
    pray, are: victorian archaic
    prithee, are: archaic +prithee
    may I ask, are: formal
    now tell me, are: nautical folksy
    say, are: folksy casual
    quick q, are: slang
    "query: are": technical
    I wonder, are: gentle
    "tell me this: are": grand gruff
    so, are: casual
    um, are: childlike

- plain: was
  at: start
  in: question
  before: <det> | <fact> | it | he | she | there | anyone | anything | everything
  not_after: ", | :"
  say:
    pray, was: victorian archaic
    prithee, was: archaic +prithee
    may I ask, was: formal
    now tell me, was: nautical folksy
    say, was: folksy casual
    quick q, was: slang
    "query: was": technical
    I wonder, was: gentle
    "tell me this: was": grand gruff
    so, was: casual
    um, was: childlike

- plain: were
  at: start
  in: question
  before: <det> | you | they | there
  not_after: ", | :"
  say:
    pray, were: victorian archaic
    prithee, were: archaic +prithee
    may I ask, were: formal
    now tell me, were: nautical folksy
    say, were: folksy casual
    quick q, were: slang
    "query: were": technical
    I wonder, were: gentle
    "tell me this: were": grand gruff
    so, were: casual
    um, were: childlike

- plain: has
  at: start
  in: question
  before: <det> | <fact> | it | he | she | there | anyone | anything
  not_after: ", | :"
  say:
    pray, has: victorian archaic
    prithee, has: archaic +prithee
    may I ask, has: formal
    now tell me, has: nautical folksy
    say, has: folksy casual
    quick q, has: slang
    "query: has": technical
    I wonder, has: gentle
    "tell me this: has": grand gruff
    so, has: casual
    um, has: childlike

- plain: did
  at: start
  in: question
  before: <det> | <fact> | it | he | she | they | anyone | anything | someone | something
  not_after: ", | :"
  say:
    pray, did: victorian archaic
    prithee, did: archaic +prithee
    may I ask, did: formal
    now tell me, did: nautical folksy
    say, did: folksy casual
    quick q, did: slang
    "query: did": technical
    I wonder, did: gentle
    "tell me this: did": grand gruff
    so, did: casual
    um, did: childlike

- plain: will
  at: start
  in: question
  before: <det> | <fact> | it | he | she | they | there | anyone
  not_after: ", | :"
  say:
    pray, will: victorian archaic
    prithee, will: archaic +prithee
    may I ask, will: formal
    now tell me, will: nautical folksy
    say, will: folksy casual
    quick q, will: slang
    "query: will": technical
    I wonder, will: gentle
    "tell me this: will": grand gruff
    so, will: casual
    um, will: childlike

- plain: would
  at: start
  in: question
  before: <det> | <fact> | it | they
  not_after: ", | :"
  say:
    pray, would: victorian archaic
    prithee, would: archaic +prithee
    may I ask, would: formal
    now tell me, would: nautical folksy
    say, would: folksy casual
    quick q, would: slang
    "query: would": technical
    I wonder, would: gentle
    "tell me this: would": grand gruff
    so, would: casual
    um, would: childlike

- plain: will you
  at: start
  in: question
  not_before: <edge> | be | not | please | kindly | need
  not_after: ", | :"
  say:
    pray, will you: victorian archaic
    prithee, will you: archaic +prithee
    may I ask, will you: formal
    now tell me, will you: nautical folksy
    say, will you: folksy casual
    quick q, will you: slang
    "query: will you": technical
    I wonder, will you: gentle
    "tell me this: will you": grand gruff
    so, will you: casual
    um, will you: childlike

- plain: is <x>
  at: sentence
  in: question
  say:
    is <x>, pray: victorian archaic
    is <x>, then: british gruff

- plain: does <x>
  at: sentence
  in: question
  say:
    does <x>, pray: victorian archaic
    does <x>, then: british gruff

- plain: did <x>
  at: sentence
  in: question
  say:
    did <x>, pray: victorian archaic
    did <x>, then: british gruff

- plain: have you <x>
  at: sentence
  in: question
  say:
    have you <x>, pray: victorian archaic
    have you <x>, then: british gruff

- plain: is something wrong | is anything wrong | is there something wrong
  at: start
  in: question
  before: <edge> | with
  say:
    is something amiss: victorian formal archaic grand
    is aught amiss: archaic
    is something the matter: victorian british gentle childlike
    something wrong: terse gruff
    is something up: casual slang
    is there a problem: official technical

- plain: do you usually | do you normally
  in: question
  before: <verb>
  say:
    do you ordinarily: formal official victorian
    do you typically: technical scholarly
    do you generally: formal british folksy
    do you tend to: casual gentle

- plain: do you still have
  at: start
  in: question
  before: <det>
  say:
    have you still: victorian archaic
    have you still got: british childlike
    do you still happen to have: formal folksy
    you still got: gruff casual slang
    still have: terse
    can you confirm whether you still have: official technical

- plain: did you enjoy <np>
  at: sentence
  in: question
  say:
    did you find <np> to your liking: formal victorian
    did <np> please you: archaic grand
    did you care for <np>: victorian
    did <np> suit you: folksy
    did you find <np> enjoyable: scholarly official technical

- plain: are you willing to
  in: question
  before: <verb>
  say:
    are you prepared to: formal official victorian
    would you be willing to: gentle formal
    are you content to: victorian archaic grand
    are you happy to: british

- plain: are you able to
  at: start
  in: question
  before: <verb>
  say:
    are you in a position to: formal official victorian
    is it in your power to: grand archaic victorian
    is it possible for you to: formal scholarly technical
    can you: terse casual childlike gruff

- plain: could you
  at: start
  in: question
  before: do | take | make | come | move | bring | call | meet
  say:
    might you be able to: formal victorian
    would it be possible for you to: formal official scholarly
    any chance you could: casual british
    think you could: gruff casual
    do you think you could: childlike gentle
    reckon you could: folksy +reckon

- plain: could we | can we
  at: start
  in: question
  before: <verb>
  say:
    might we: victorian formal grand
    would it be possible for us to: formal official scholarly
    any chance we could: casual british
    think we could: gruff casual
    do you think we could: childlike gentle
    reckon we could: folksy +reckon

- plain: would you consider
  at: start
  in: question
  before: <ing> | a | an | another
  say:
    might you consider: formal victorian
    would you contemplate: scholarly victorian
    would you give some thought to: folksy formal
    would you be open to: casual official
    would you think about: childlike casual

- plain: would <np> be okay | would <np> be ok | would <np> be all right | would <np> be alright | would <np> be acceptable | is <np> acceptable
  at: start
  in: question
  before: <edge> | instead
  say:
    would <np> be agreeable: formal victorian
    would <np> serve: archaic grand nautical
    would <np> be satisfactory: official scholarly technical
    would <np> do: british gruff
    would <np> suit you: folksy victorian
    are you okay with <np>: casual childlike
    you good with <np>: slang casual
    <np> okay: terse

- plain: does <fact> work for | would <fact> work for
  at: start
  in: question
  before: the | your
  say:
    would <fact> be suitable for: formal official victorian
    will <fact> serve for: archaic grand nautical
    will <fact> do for: british gruff folksy
    is <fact> good for: casual childlike
    <fact> okay for: terse

- plain: why not
  at: start
  in: question
  before: <verb> | invite
  say:
    might you not: victorian formal
    why don't you: casual folksy childlike
    why not go ahead and: folksy excited

- plain: any specific <np> | any particular <np> | any specific <np> in mind | any particular <np> in mind
  at: sentence
  in: question
  say:
    have you any particular <np> in mind: victorian formal archaic grand
    do you have any specific <np> in mind: official scholarly
    got any particular <np> in mind: casual gruff folksy
    any <np> in particular: british casual

- plain: do you have a preference | do you have any preference | any preference | any preferences | do you have any preferences
  at: start
  in: question
  before: <edge> | for | on | about
  say:
    have you any preference: victorian formal archaic grand
    might you have a preference: formal
    got a preference: casual gruff

# More open questions

- plain: which <np> would you like | which <np> do you want | which <np> would you prefer
  at: sentence
  in: question
  say:
    which <np> shall it be: victorian grand nautical
    which <np> would please you best: archaic grand
    which <np> would suit you best: folksy formal
    which <np> do you fancy: british
    which <np> are you going with: casual
    which <np> will it be: gruff folksy
    which <np>: terse
    which <np> do you wish to select: official technical
    which <np> would you like best: childlike gentle

- plain: what <np> would you like | what <np> do you want | what <np> would you prefer
  at: sentence
  in: question
  say:
    what <np> would suit you: formal victorian folksy
    what <np> shall it be: victorian grand nautical
    what <np> would please you: archaic grand
    what <np> are you thinking: casual
    what <np> will it be: gruff folksy
    what <np>: terse
    what <np> do you require: official technical
    what <np> would you like best: childlike gentle

- plain: what is the name of
  at: start
  in: question
  say:
    might I ask the name of: formal victorian
    will you tell me the name of: archaic grand
    would you please state the name of: official
    can you tell me the name of: childlike
    name of: terse gruff

- plain: what is the reason for
  at: start
  in: question
  say:
    might I ask the reason for: formal victorian
    would you please state the reason for: official
    can you tell me the reason for: childlike
    reason for: terse gruff

- plain: who is it for | who is this for
  at: sentence
  in: question
  say:
    for whom is it intended: formal victorian official
    for whom is it meant: archaic grand
    who might it be for: folksy gentle
    who's it for, then: british gruff

- plain: are you thinking of | were you thinking of | are you thinking about
  in: question
  before: <ing>
  say:
    are you considering: formal official
    are you figuring on: folksy

- plain: will you
  in: question
  after: where | how | what | time | day | date | long | nights | days
  before: <verb> | celebrate | depart
  say:
    shall you: victorian
    are you going to: casual
    are you gonna: slang casual +gonna

- plain: how
  at: start
  in: question
  before: will | did | does | would | should | soon | old | big | large | early | late
  not_after: ", | :"
  say:
    pray, how: victorian archaic
    prithee, how: archaic +prithee
    may I ask, how: formal
    now tell me, how: nautical folksy
    say, how: folksy casual
    quick q, how: slang
    "query: how": technical
    "please advise: how": official
    I wonder, how: gentle
    "tell me this: how": grand gruff
    so, how: casual
    um, how: childlike

- plain: who <x>
  at: sentence
  in: question
  say:
    who <x>, pray: victorian archaic
    who <x>, if I may ask: formal
    who <x>, pray tell: grand victorian
    who <x>, then: british gruff

- plain: how much <x>
  at: sentence
  in: question
  say:
    how much <x>, pray: victorian archaic
    how much <x>, if I may ask: formal
    how much <x>, pray tell: grand victorian
    how much <x>, then: british gruff

- plain: how long <x>
  at: sentence
  in: question
  say:
    how long <x>, pray: victorian archaic
    how long <x>, if I may ask: formal
    how long <x>, pray tell: grand victorian
    how long <x>, then: british gruff

- plain: which <x>
  at: end
  in: question
  after: for | in | on | at | from | under | until | to | by | and
  not_before: ", | : | - | ( | )"
  say:
    which <x>, pray: victorian archaic
    which <x>, if I may ask: formal
    which <x>, pray tell: grand victorian
    which <x>, then: british gruff

- plain: what <x>
  at: end
  in: question
  after: for | in | on | at | from | under | until | to | by | and
  not_before: ", | : | - | ( | )"
  say:
    what <x>, pray: victorian archaic
    what <x>, if I may ask: formal
    what <x>, pray tell: grand victorian
    what <x>, then: british gruff

- plain: how <x>
  at: end
  in: question
  after: for | in | on | at | from | under | until | to | by | and
  not_before: ", | : | - | ( | )"
  say:
    how <x>, pray: victorian archaic
    how <x>, if I may ask: formal
    how <x>, pray tell: grand victorian
    how <x>, then: british gruff
