# Requests

- plain: could you please | can you please | would you please | will you please | could you kindly
  at: start
  in: question
  not_before: <edge> | not
  say:
    would you be so kind as to: formal victorian
    would you kindly: formal victorian gentle
    might I trouble you to: victorian formal british
    will you have the goodness to: victorian
    pray, will you: archaic victorian
    prithee, will you: archaic +prithee
    may I entreat you to: grand archaic
    would you be good enough to: british victorian nautical
    will you do me a good turn and: nautical folksy
    could I trouble you to: folksy british
    reckon you could: folksy british +reckon
    any chance you could: casual british slang
    think you could: casual gruff
    can you pls: slang +pls
    could you do me a big favor and: excited childlike
    may I request that you: official technical scholarly
    might I ask you to: scholarly formal
    when you're ready, could you: gentle
    can you pretty please: childlike
    care to: gruff

- plain: could you | can you
  at: start
  in: question
  before: give | confirm | send | provide | repeat | rephrase | share | specify | describe | explain | clarify | enter | spell | say | check | verify | let | upload | state | choose | pick | select | type | list | sign | fill | double-check | try | hold | wait | show | read
  say:
    would you be so kind as to: formal victorian
    would you kindly: formal victorian gentle
    might I trouble you to: victorian formal british
    will you have the goodness to: victorian
    pray, will you: archaic victorian
    prithee, will you: archaic +prithee
    may I entreat you to: grand archaic
    would you be good enough to: british victorian nautical
    will you do me a good turn and: nautical folksy
    could I trouble you to: folksy british
    reckon you could: folksy british +reckon
    any chance you could: casual british slang
    think you could: casual gruff
    can you pls: slang +pls
    could you do me a big favor and: excited childlike
    may I request that you: official technical scholarly
    might I ask you to: scholarly formal
    when you're ready, could you: gentle
    can you pretty please: childlike
    care to: gruff

- plain: can you tell me | could you tell me | can you please tell me | could you please tell me | can you let me know | could you let me know
  at: start
  in: question
  before: <wh> | your | the | if | whether
  say:
    would you be so kind as to tell me: formal victorian
    might I trouble you to tell me: victorian british
    would you kindly tell me: formal gentle
    pray, will you tell me: archaic victorian
    will you make known to me: archaic grand
    will you reveal to me: grand
    would you be good enough to tell me: nautical british victorian
    could I trouble you to tell me: folksy
    reckon you could tell me: folksy +reckon
    any chance you could tell me: casual british
    can you lemme know: slang +lemme
    wanna tell me: slang +wanna
    can you specify: technical terse
    could you indicate: scholarly official
    would you please state: official
    could you share with me: gentle
    can you pretty please tell me: childlike
    care to tell me: gruff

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
  before: name | full | first | last | account | phone | email | address | order | booking | date | zip | postcode | number | reference | confirmation | policy | card | member | membership | customer | username | check-in | check-out | destination | location | contact | pin | id | ticket | reservation | details
  say:
    might I trouble you for your: formal victorian british
    would you favour me with your: victorian
    would you kindly give me your: formal gentle
    pray, will you give me your: archaic victorian
    will you grant me your: grand archaic
    will you furnish me with your: victorian official
    would you be good enough to give me your: nautical british
    could I trouble you for your: folksy
    could I just grab your: british casual
    can I grab your: casual slang
    can you supply your: technical official
    may I request your: official scholarly
    could you share your: gentle casual
    can I pretty please have your: childlike
    care to give me your: gruff

- plain: may i have your <np> | can i have your <np>
  at: sentence
  in: question
  say:
    your <np>, if you please: victorian formal nautical
    your <np>, if you would be so kind: formal victorian
    your <np>, please: terse official
    your <np>, I pray you: archaic
    your <np>, when you're ready: gentle

- plain: can you repeat that | could you repeat that | can you say that again | could you say that again | could you please repeat that | can you please repeat that
  at: clause
  in: question
  say:
    would you be so kind as to repeat that: formal victorian
    might I hear that once more: victorian gentle
    will you speak those words again: archaic grand
    will you give me that again: nautical
    could you run that by me again: folksy casual
    come again: british gruff
    one more time: casual slang
    say again: terse nautical
    can you resend that input: technical
    could you restate that: scholarly official
    can you say it one more time: childlike

- plain: can you rephrase that | could you rephrase that | can you rephrase | could you rephrase | could you please rephrase that | can you please rephrase that
  at: clause
  in: question
  say:
    would you kindly put that another way: formal gentle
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
    have you aught against: archaic
    got anything against: gruff folksy
    would you be bothered by: british
    any objection to: terse nautical
    would you mind terribly: british victorian
    you mind: casual gruff

- plain: do you know | do you happen to know
  at: start
  in: question
  before: <wh> | if | whether | your | the
  say:
    would you happen to know: formal british folksy
    might you know: victorian gentle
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
  say:
    pray, what: victorian archaic
    prithee, what: archaic +prithee
    may I ask, what: formal
    tell me true, what: nautical folksy
    say, what: folksy casual
    quick q, what: slang
    "query: what": technical
    for the record, what: official gruff
    if you don't mind my asking, what: gentle
    "tell me this: what": grand gruff

- plain: what
  at: start
  in: question
  before: do | does | did | would | will | should | can | shall
  say:
    what, pray,: victorian archaic
    what, may I ask,: formal victorian
    what, pray tell,: grand victorian
    what precisely: scholarly technical formal
    what exactly: gruff technical
    now what: folksy
    so what: casual slang

- plain: which
  at: start
  in: question
  not_before: <edge> | means
  say:
    pray, which: victorian archaic
    prithee, which: archaic +prithee
    may I ask, which: formal
    tell me true, which: nautical folksy
    say, which: folksy casual
    quick q, which: slang
    "query: which": technical
    for the record, which: official gruff
    if you don't mind my asking, which: gentle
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
    which <x>, if I may ask: formal gentle
    which <x>, if I may inquire: victorian scholarly
    which <x>, pray tell: victorian grand
    which <x>, then: british gruff

- plain: what is your
  at: start
  in: question
  before: name | full | first | last | account | phone | email | address | order | booking | date | zip | postcode | reference | confirmation | policy | membership | username | check-in | check-out | destination | location | contact | budget | price | preferred | departure | arrival | age | reservation
  say:
    might I ask your: formal victorian
    may I know your: formal gentle
    might I inquire as to your: victorian scholarly
    pray, what is your: victorian archaic
    will you make known your: archaic grand
    what be your: nautical +ye
    what might be your: folksy nautical victorian
    what would be your: british folksy
    could I just get your: british casual
    can I get your: casual slang
    can you specify your: technical
    would you please state your: official
    could you share your: gentle
    can you tell me your: childlike
    care to tell me your: gruff

- plain: what is your <np> number
  at: sentence
  in: question
  say:
    might I trouble you for your <np> number: formal victorian british
    your <np> number, if you please: victorian nautical
    what might your <np> number be: folksy nautical
    your <np> number: terse gruff
    could I grab your <np> number: casual british
    can you input your <np> number: technical
    will you furnish your <np> number: official victorian

- plain: what is your name | may i have your name | can i have your name | can i get your name
  at: clause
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
    what's your all-time favorite <np>: excited
    what is your preferred <np>: technical official scholarly
    what's your very favorite <np>: childlike excited
    what is your best-loved <np>: archaic grand
    favorite <np>: terse

- plain: what is your budget
  at: clause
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
    what would be the: british folksy
    what might be the: victorian folksy gentle
    what precisely is the: scholarly technical
    so what's the: casual gruff slang

- plain: what kind of | what type of | what sort of
  in: question
  say:
    what manner of: archaic victorian grand nautical
    what variety of: formal scholarly
    what category of: technical official
    what kinda: slang +kinda
    what particular sort of: victorian british
    what particular kind of: formal folksy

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
    your choice: terse
    what is your selection: technical official
    what would you like best: gentle childlike

- plain: what would you like to | what do you want to
  at: start
  in: question
  not_before: <edge> | happen | be
  say:
    what might you care to: formal victorian
    what is it you wish to: victorian grand
    what does it please you to: archaic
    what have you a mind to: nautical folksy
    what is it you're wanting to: folksy british
    whatcha wanna: slang +wanna
    what do you propose to: scholarly official
    what do you feel you'd like to: gentle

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
    what befell: archaic grand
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
  not_before: me | us | him | her | it | them
  say:
    are you seeking: formal official scholarly
    are you in search of: victorian formal
    do you seek: archaic grand
    are you on the lookout for: nautical folksy
    are you hunting for: folksy
    are you after: british gruff
    are you hoping to find: gentle
    are you trying to find: childlike

- plain: did you have in mind | do you have in mind
  in: question
  before: <edge> | for
  say:
    had you in mind: victorian british formal
    have you in your thoughts: archaic grand
    were you figuring on: folksy
    were you thinking of: casual gentle
    are you contemplating: scholarly victorian

- plain: works for you | works best for you
  at: end
  in: question
  after: time | day | date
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
  say:
    pray, when: victorian archaic
    prithee, when: archaic +prithee
    may I ask, when: formal
    tell me true, when: nautical folksy
    say, when: folksy casual
    quick q, when: slang
    "query: when": technical
    for the record, when: official gruff
    if you don't mind my asking, when: gentle
    "tell me this: when": grand gruff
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
    when shall it please you to: archaic grand
    when have you a mind to: nautical folksy
    when are you fixing to: folksy +fixing
    when are you looking to: casual gruff
    when do you wanna: slang childlike +wanna
    when do you propose to: scholarly victorian official
    when would it feel right to: gentle

- plain: when will you <x>
  at: sentence
  in: question
  say:
    when shall you <x>: victorian archaic
    might I ask when you will <x>: formal victorian
    when do you reckon you'll <x>: folksy british +reckon
    when is it you'll <x>: nautical folksy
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
    what time of day: folksy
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
    at what o'clock should you like to: victorian
    at what hour would it please you to: archaic grand
    at what hour have you a mind to: nautical
    what time are you aiming to: folksy
    what time would it suit you to: british folksy
    what time are you looking to: casual gruff
    what time do you wanna: slang childlike +wanna
    at what time do you wish to: official technical
    at what time do you propose to: scholarly
    what time would it feel best to: gentle

- plain: at what time
  in: question
  not_before: of
  say:
    at what hour: victorian archaic grand nautical
    at what o'clock: victorian
    at precisely what time: scholarly technical
    at what time of day: folksy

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
    which calendar date: technical official
    precisely which date: scholarly technical
    so what date: casual slang gruff
    now what date: folksy
    tell me, which date: grand gentle

- plain: when <x>
  at: sentence
  in: question
  say:
    when <x>, pray: victorian archaic
    when <x>, if I may ask: formal gentle
    when <x>, if I may inquire: victorian scholarly
    when <x>, pray tell: victorian grand

# Where and who

- plain: where
  at: start
  in: question
  before: do | does | did | would | will | should | shall | are | is | were | was | can
  say:
    pray, where: victorian archaic
    prithee, where: archaic +prithee
    may I ask, where: formal
    tell me true, where: nautical folksy
    say, where: folksy casual
    quick q, where: slang
    "query: where": technical
    for the record, where: official gruff
    if you don't mind my asking, where: gentle
    "tell me this: where": grand gruff
    where, pray,: victorian archaic
    where, may I ask,: formal victorian
    whereabouts: british folksy nautical
    where precisely: scholarly technical
    where exactly: gruff technical
    so where: casual slang

- plain: where <x>
  at: sentence
  in: question
  say:
    where <x>, pray: victorian archaic
    where <x>, if I may ask: formal gentle
    where <x>, if I may inquire: victorian scholarly
    where <x>, pray tell: victorian grand
    where <x>, then: british gruff

- plain: where would you like to go | where do you want to go
  at: clause
  in: question
  say:
    where would you care to go: formal victorian
    whither would you go: archaic grand
    where would you be bound: nautical
    where are you looking to head: folksy casual
    where do you fancy going: british
    where do you wanna go: slang childlike +wanna
    where to: terse gruff casual
    what is your desired destination: technical official
    where do you feel like going: gentle casual

- plain: where are you going | where are you headed | where are you heading | where are you traveling to | where are you travelling to | where will you be going | what is your destination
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
  before: do | does | did | would | will | should | shall | are | is | were | was | can
  say:
    pray, who: victorian archaic
    prithee, who: archaic +prithee
    may I ask, who: formal
    tell me true, who: nautical folksy
    say, who: folksy casual
    quick q, who: slang
    "query: who": technical
    for the record, who: official gruff
    if you don't mind my asking, who: gentle
    "tell me this: who": grand gruff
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
    on what account: victorian
    why exactly: gruff technical
    tell me, why: gentle grand
    now why: folksy

- plain: why do you
  at: start
  in: question
  before: want | need | think | ask | say | like | feel
  say:
    how come you: casual folksy childlike slang
    how is it that you: victorian scholarly
    what makes you: gruff folksy
    might I ask why you: formal gentle

# How

- plain: how many
  at: start
  in: question
  not_before: <edge>
  say:
    pray, how many: victorian archaic
    prithee, how many: archaic +prithee
    may I ask, how many: formal
    tell me true, how many: nautical folksy
    say, how many: folksy casual
    quick q, how many: slang
    "query: how many": technical
    for the record, how many: official gruff
    if you don't mind my asking, how many: gentle
    "tell me this: how many": grand gruff
    precisely how many: scholarly technical formal
    exactly how many: technical gruff
    just how many: folksy nautical
    so how many: casual slang excited
    now how many: folksy
    right, how many: british

- plain: how many <x>
  at: sentence
  in: question
  say:
    how many <x>, pray: victorian archaic
    how many <x>, if I may ask: formal gentle
    how many <x>, if I may inquire: victorian scholarly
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
    of how many <np> have you need: archaic grand
    how many <np> will you be needing: nautical folksy british
    how many <np> you need: slang gruff
    how many <np>: terse gruff
    how many <np> are required: technical official
    how many <np> do you think you'll need: gentle childlike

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
    how many <np> would feel right: gentle

- plain: how much
  at: start
  in: question
  not_before: <edge>
  say:
    pray, how much: victorian archaic
    prithee, how much: archaic +prithee
    may I ask, how much: formal
    tell me true, how much: nautical folksy
    say, how much: folksy casual
    quick q, how much: slang
    "query: how much": technical
    for the record, how much: official gruff
    if you don't mind my asking, how much: gentle
    "tell me this: how much": grand gruff
    precisely how much: scholarly technical formal
    just how much: folksy nautical
    so how much: casual slang gruff
    right, how much: british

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
  say:
    pray, how long: victorian archaic
    prithee, how long: archaic +prithee
    may I ask, how long: formal
    tell me true, how long: nautical folksy
    say, how long: folksy casual
    quick q, how long: slang
    "query: how long": technical
    for the record, how long: official gruff
    if you don't mind my asking, how long: gentle
    "tell me this: how long": grand gruff
    precisely how long: scholarly technical
    just how long: folksy nautical
    so how long: casual slang gruff
    right, how long: british

- plain: how long will you be staying | how long are you staying | how long will you stay
  at: clause
  in: question
  say:
    what will be the length of your stay: formal official
    how long shall you remain: victorian
    how long will you tarry: archaic grand
    how long will you be stopping: british nautical
    how long a spell will you be staying: folksy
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
    how have you a mind to: nautical folksy
    how would you be wanting to: british folksy
    how do you wanna: slang childlike +wanna
    by what method do you wish to: official technical
    how do you propose to: scholarly victorian
    how are you looking to: casual gruff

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
  before: a | an | the | any | your | some | another | enough
  say:
    would you happen to have: formal british folksy
    might you have: victorian gentle formal
    have you: victorian archaic nautical
    have you, perchance,: archaic grand
    pray, have you: victorian archaic
    do you by any chance have: formal gentle
    do you happen to have: folksy scholarly
    have you got: british childlike
    you got: gruff slang casual
    got: terse casual gruff
    you happen to have: folksy gruff
    can you confirm whether you have: official technical
    so, have you got: excited casual

- plain: do you
  at: start
  in: question
  before: <verb> | still | ever | usually | often | really
  not_before: want | need | mind | have | know | remember | not
  say:
    pray, do you: victorian archaic
    prithee, do you: archaic +prithee
    may I ask, do you: formal
    tell me true, do you: nautical folksy
    say, do you: folksy casual
    quick q, do you: slang
    "query: do you": technical
    for the record, do you: official gruff
    if you don't mind my asking, do you: gentle
    "tell me this: do you": grand gruff

- plain: do you like
  at: start
  in: question
  not_before: to | it | them | me | us | him | her | your | my | how | what | when | where | that | this | <edge>
  say:
    do you care for: formal victorian
    are you fond of: victorian gentle british
    are you partial to: victorian folksy british
    do you take pleasure in: grand archaic
    have you a liking for: nautical archaic victorian
    are you keen on: british
    are you into: casual slang
    are you a fan of: casual excited
    you like: gruff casual

- plain: do you think
  at: start
  in: question
  before: you | it | i | we | they | he | she | there
  say:
    do you suppose: victorian formal gentle
    think you: archaic grand
    do you reckon: british folksy nautical
    you figure: folksy gruff
    you think: casual gruff
    is it your view that: scholarly official
    would you say: formal scholarly

- plain: are you
  at: start
  in: question
  not_before: <edge> | not | kidding | joking | serious | there
  say:
    pray, are you: victorian archaic
    prithee, are you: archaic +prithee
    may I ask, are you: formal
    tell me true, are you: nautical folksy
    say, are you: folksy casual
    quick q, are you: slang
    "query: are you": technical
    for the record, are you: official gruff
    if you don't mind my asking, are you: gentle
    "tell me this: are you": grand gruff

- plain: are you
  at: start
  in: question
  before: <ing> | interested | available | free | able | familiar | aware
  not_before: kidding | joking | being
  say:
    might you be: victorian formal gentle
    would you be: british folksy
    be you: nautical archaic +ye
    are you, perchance,: archaic grand
    are you by any chance: formal gentle
    you: casual slang gruff
    do you happen to be: folksy scholarly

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
    are you all ready to: childlike
    you set to: gruff folksy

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
    are you all ready: childlike
    you set: gruff

- plain: are you still
  at: start
  in: question
  before: <ing> | there | interested
  say:
    are you yet: archaic
    do you find you are still: formal victorian
    be you still: nautical +ye
    you still: casual slang gruff
    still: terse
    is it the case that you are still: scholarly official
    would you still be: british folksy

- plain: are you planning to | do you plan to
  in: question
  not_before: <edge>
  say:
    do you intend to: formal official scholarly
    is it your intention to: victorian official
    do you mean to: victorian archaic nautical
    do you purpose to: archaic grand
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
  say:
    pray, have you: victorian archaic
    prithee, have you: archaic +prithee
    may I ask, have you: formal
    tell me true, have you: nautical folksy
    say, have you: folksy casual
    quick q, have you: slang
    "query: have you": technical
    for the record, have you: official gruff
    if you don't mind my asking, have you: gentle
    "tell me this: have you": grand gruff
    have you, perchance,: archaic grand
    have you by any chance: formal gentle british

- plain: have you tried
  at: start
  in: question
  before: <ing>
  say:
    might you have tried: formal victorian
    have you yet tried: archaic victorian
    have you happened to try: folksy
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
    have you thought to check: victorian folksy
    have you happened to check: folksy nautical
    you checked: casual slang gruff
    checked: terse
    have you had a moment to check: gentle formal

- plain: have you ever
  at: start
  in: question
  before: <past> | been
  say:
    have you ever in your days: archaic nautical folksy
    have you at any time: official scholarly formal
    have you ever in your life: excited grand
    you ever: casual slang gruff folksy
    ever: terse casual

- plain: did you
  at: start
  in: question
  not_before: <edge> | not | know
  say:
    pray, did you: victorian archaic
    prithee, did you: archaic +prithee
    may I ask, did you: formal
    tell me true, did you: nautical folksy
    say, did you: folksy casual
    quick q, did you: slang
    "query: did you": technical
    for the record, did you: official gruff
    if you don't mind my asking, did you: gentle
    "tell me this: did you": grand gruff

- plain: did you
  at: start
  in: question
  before: check | see | get | notice | receive | hear | find | read | try | keep | save | bring
  say:
    did you happen to: folksy british formal
    did you, perchance,: archaic grand
    did you by any chance: formal gentle
    did you chance to: victorian archaic nautical
    didja: slang +didja
    you happen to: gruff folksy

- plain: did you mean
  at: start
  in: question
  not_before: <edge>
  say:
    did you perhaps mean: formal gentle
    am I to understand that you meant: victorian official
    meant you: archaic
    might you have meant: victorian scholarly
    you mean: casual gruff terse slang

- plain: did you know
  at: start
  in: question
  before: that | you
  say:
    were you aware: formal official scholarly
    has it come to your notice: victorian official
    knew you: archaic grand
    did you happen to know: folksy
    guess what, did you know: childlike excited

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
    are you going to be: childlike casual
    do you expect to be: scholarly formal official

- plain: is it
  at: start
  in: question
  not_before: <edge> | not | okay | ok | all | alright
  say:
    pray, is it: victorian archaic
    prithee, is it: archaic +prithee
    may I ask, is it: formal
    tell me true, is it: nautical folksy
    say, is it: folksy casual
    quick q, is it: slang
    "query: is it": technical
    for the record, is it: official gruff
    if you don't mind my asking, is it: gentle
    "tell me this: is it": grand gruff
    is it, perchance,: archaic grand
    is it by any chance: formal british

- plain: is there
  at: start
  in: question
  before: a | an | any | anything | anyone | something | someone | another | more
  say:
    might there be: formal victorian gentle
    is there, perchance,: archaic grand
    pray, is there: victorian archaic
    be there: nautical +ye
    would there be: british folksy
    does there happen to be: folksy scholarly
    is there by any chance: formal british
    is there maybe: childlike casual

- plain: are there
  at: start
  in: question
  before: any | other | more | some
  say:
    might there be: formal victorian gentle
    are there, perchance,: archaic grand
    pray, are there: victorian archaic
    be there: nautical +ye
    would there be: british folksy
    do there happen to be: folksy scholarly
    are there by any chance: formal british
    are there maybe: childlike casual

- plain: is this
  at: start
  in: question
  not_before: <edge> | not | correct | right | okay | ok
  say:
    pray, is this: victorian archaic
    prithee, is this: archaic +prithee
    may I ask, is this: formal
    tell me true, is this: nautical folksy
    say, is this: folksy casual
    quick q, is this: slang
    "query: is this": technical
    for the record, is this: official gruff
    if you don't mind my asking, is this: gentle
    "tell me this: is this": grand gruff

- plain: does
  at: start
  in: question
  before: your | the | it | he | she | anyone
  say:
    pray, does: victorian archaic
    prithee, does: archaic +prithee
    may I ask, does: formal
    tell me true, does: nautical folksy
    say, does: folksy casual
    quick q, does: slang
    "query: does": technical
    for the record, does: official gruff
    if you don't mind my asking, does: gentle
    "tell me this: does": grand gruff

- plain: is
  at: start
  in: question
  before: your | the | <fact> | her | his
  say:
    pray, is: victorian archaic
    prithee, is: archaic +prithee
    may I ask, is: formal
    tell me true, is: nautical folksy
    say, is: folksy casual
    quick q, is: slang
    "query: is": technical
    for the record, is: official gruff
    if you don't mind my asking, is: gentle
    "tell me this: is": grand gruff

- plain: do you <x>
  at: sentence
  in: question
  say:
    do you <x>, pray: victorian archaic
    do you <x>, if I may ask: formal gentle
    do you <x>, then: british gruff

- plain: are you <x>
  at: sentence
  in: question
  say:
    are you <x>, pray: victorian archaic
    are you <x>, if I may ask: formal gentle
    are you <x>, then: british gruff
    can you confirm whether you are <x>: official technical
    is it the case that you are <x>: scholarly

# Eager questions

- plain: what
  at: start
  in: question
  mood: good
  not_before: <edge> | about | if | else | a | an | for | happened | went | seems
  say:
    ooh, what: excited childlike
    "now for the big question: what": excited
    I just have to know, what: excited
    um, what: childlike

- plain: which
  at: start
  in: question
  mood: good
  not_before: <edge> | means
  say:
    ooh, which: excited childlike
    "now for the big question: which": excited
    I just have to know, which: excited
    um, which: childlike

- plain: where
  at: start
  in: question
  mood: good
  before: do | does | did | would | will | should | shall | are | is | were | was | can
  say:
    ooh, where: excited childlike
    "now for the big question: where": excited
    I just have to know, where: excited
    um, where: childlike

- plain: when
  at: start
  in: question
  mood: good
  before: do | does | did | would | will | should | shall | are | is | were | was | can
  say:
    ooh, when: excited childlike
    "now for the big question: when": excited
    I just have to know, when: excited
    um, when: childlike

- plain: how many
  at: start
  in: question
  mood: good
  say:
    ooh, how many: excited childlike
    "now for the big question: how many": excited
    I just have to know, how many: excited
    um, how many: childlike

- plain: do you
  at: start
  in: question
  mood: good
  before: have | like | enjoy | play | want | ever
  say:
    ooh, do you: excited childlike
    "now for the big question: do you": excited
    I just have to know, do you: excited
    um, do you: childlike

- plain: have you
  at: start
  in: question
  mood: good
  before: ever | been | seen | tried
  say:
    ooh, have you: excited childlike
    "now for the big question: have you": excited
    I just have to know, have you: excited
    um, have you: childlike

# Confirmations

- plain: is that correct | is this correct | is that all correct | is everything correct | is this information correct | did i get that right | do i have that right
  at: clause
  in: question
  say:
    have I understood correctly: formal scholarly
    is that quite correct: victorian british
    have I the right of it: archaic nautical victorian
    have I it aright: archaic
    is it even so: archaic grand
    have I spoken true: grand archaic
    be that right: nautical +ye
    is that about the size of it: folksy gruff
    have I got that straight: folksy nautical gruff
    have I got that right, then: british
    is that spot on: british
    does that all check out: casual
    that all check out: slang gruff
    did I nail it: excited slang
    all correct: terse
    is this data accurate: technical
    is that an accurate account: scholarly
    do you confirm that this is correct: official
    does that all sound right to you: gentle
    did I say it right: childlike

- plain: correct
  at: sentence
  in: question
  say:
    is that quite correct: formal victorian
    have I the right of it: archaic nautical grand
    have I got that straight: folksy gruff
    have I got that right: british casual
    that check out: slang
    is this data accurate: technical
    is that accurate: scholarly official
    does that sound right to you: gentle
    did I get it right: childlike

- plain: is that right | is this right
  at: clause
  in: question
  say:
    is that indeed so: formal victorian
    is it even so: archaic grand
    be that right: nautical +ye
    is that the way of it: folksy nautical
    is that right, then: british
    that right: terse gruff casual
    is that accurate: technical scholarly official

- plain: do you confirm | can you confirm | could you confirm | can you please confirm
  at: clause
  in: question
  say:
    may I have your confirmation: formal official
    will you be so good as to confirm it: victorian
    do you so affirm: archaic grand
    do I have your word on it: nautical folksy
    are you happy to confirm: british
    can I get a confirm: slang casual
    confirmed: terse
    do you issue confirmation: technical
    does that get a yes from you: childlike casual

- plain: are you sure
  at: start
  in: question
  say:
    are you quite certain: formal victorian
    are you entirely certain: formal scholarly
    are you in truth certain: archaic grand
    be you certain: nautical +ye
    are you dead sure: nautical gruff british
    are you plumb sure: folksy +plumb
    are you good and sure: folksy
    are you quite sure: british gentle
    you sure: casual slang gruff terse
    are you totally sure: excited casual
    are you certain: technical official
    do you feel sure: gentle
    are you really, really sure: childlike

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
    is it your considered wish to: scholarly
    do you feel sure you'd like to: gentle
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
    that do you: gruff

- plain: does that work | will that work | would that work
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
    does that sit all right: folksy
    is that all right, then: british
    is that cool: casual slang
    that okay: terse gruff casual
    is that acceptable: official technical
    is that satisfactory: scholarly formal
    does that feel all right: gentle
    is that okey-dokey: childlike folksy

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
    would <fact> do you: british gruff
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
    do you catch my drift: nautical folksy
    you follow: folksy gruff
    are you with me: british casual
    make sense: casual slang
    understood: terse
    is that understood: official technical
    does that feel clear: gentle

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
    has that helped a little: gentle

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
    are you prepared to accept: formal official
    do you consent to accept: victorian archaic
    do you hereby accept: official grand
    are you happy to accept: british
    are you willing to accept: scholarly gentle
    you accept: gruff
