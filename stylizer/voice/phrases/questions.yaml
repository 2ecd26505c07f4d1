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
    will you, I pray you,: scriptural archaic
    may I call on you to: heroic mystic
    won't you be so very good as to: sinister
    could I possibly prevail on you to: wry
    would you be ever so kind and: whimsical
    would you ever: celtic
    would you be so good as to: rustic
    may we invite you to: luxury
    can you go ahead and: sporty corporate
    could I ask you to: broadcast corporate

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
    will you, I pray you,: scriptural archaic
    may I beseech you to: scriptural grand
    may I call on you to: heroic grand
    won't you be so very good as to: sinister
    won't you kindly: sinister folksy
    could I possibly prevail on you to: wry victorian
    could you, um, maybe: hesitant
    could you possibly, if it's no trouble,: hesitant gentle
    would you be ever so kind and: whimsical childlike
    would you ever: celtic
    would you be so good as to: rustic formal
    may we invite you to: luxury
    can you go ahead and: sporty corporate casual
    can I get you to: sporty broadcast
    could I ask you to: broadcast corporate
    can you: terse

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
    will you make known to me: scriptural heroic
    will you reveal to me: mystic sinister
    won't you tell me: sinister
    could you, um, maybe tell me: hesitant
    would you be ever so kind and tell me: whimsical
    you tell me: broken
    would you ever tell me: celtic
    would you be so good as to tell us: rustic
    may we ask: luxury
    can you tell us: broadcast sporty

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
    may we have your: luxury
    could I, um, maybe have your: hesitant
    will you make known your: scriptural heroic mystic
    would you ever give us your: celtic rustic
    you give me your: broken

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
    may we have your <np>: luxury
    could I, um, maybe have your <np>: hesitant
    will you make known your <np>: scriptural heroic mystic
    would you ever give us your <np>: celtic rustic
    can I capture your <np>: corporate

- plain: may i have your <np> | can i have your <np>
  at: sentence
  in: question
  say:
    your <np>, if you please: victorian formal nautical
    your <np>, if you would be so kind: formal victorian
    your <np>, please: terse official
    your <np>, I pray you: archaic
    won't you tell me your <np>: sinister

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
    you mind: casual gruff broken sporty
    would you, um, mind: hesitant
    would you mind ever so much: whimsical childlike
    would you greatly object to: wry sinister
    would you mind at all: celtic rustic
    would you take exception to: legal luxury
    any concerns with: corporate
    do you have any objection to: legal broadcast

- plain: do you know | do you happen to know
  at: start
  in: question
  before: <wh> | if | whether | your | the
  say:
    would you happen to know: formal british folksy rustic
    might you know: victorian luxury
    know you: archaic grand scriptural heroic
    do you perchance know: archaic victorian
    you happen to know: folksy gruff
    is it known to you: mystic scriptural
    do you, by some chance, know: wry
    do you, um, maybe know: hesitant
    you know: broken terse sporty
    would you know at all: celtic
    do you know offhand: corporate broadcast

- plain: do you remember
  at: start
  in: question
  before: <wh> | if | whether | your | the
  say:
    do you recall: formal scholarly official legal broadcast corporate
    do you recollect: victorian folksy
    can you call to mind: victorian archaic grand heroic mystic
    you happen to recall: folksy gruff
    do you, um, maybe remember: hesitant
    can you think back and remember: whimsical gentle childlike
    you remember: broken sporty
    can you recollect: rustic
    might you recall: luxury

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
    "please advise: what": official
    I wonder, what: gentle
    "tell me this: what": grand gruff
    I ask of you, what: scriptural grand
    declare unto me, what: scriptural
    tell me, I pray you, what: scriptural archaic
    "speak now: what": heroic
    do tell me, what: sinister wry
    "indulge me: what": wry sinister
    dare I ask, what: wry
    er, if it's all right to ask, what: hesitant
    I was just, um, wondering, what: hesitant
    "me ask: what": broken
    "you tell: what": broken
    tell me this now, what: celtic
    and tell us, what: celtic rustic
    begging your pardon, but what: rustic
    if I may make so bold, what: rustic victorian
    if we may, what: luxury
    permit us to ask, what: luxury formal
    talk to me, what: sporty
    quick check, what: sporty corporate
    "the question now: what": broadcast
    "let me put this to you: what": broadcast
    just so we're aligned, what: corporate
    for the record, what: legal official
    "question: what": terse
    right then, what: british
    one must ask, what: scholarly
    ooh, I do wonder, what: whimsical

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
    what, then,: scriptural heroic scholarly
    what, I wonder,: mystic sinister gentle whimsical
    what, dare I ask,: wry
    what, um, what: hesitant
    what, oh what,: whimsical
    what, tell me now,: celtic
    what, if you please,: rustic nautical
    what, if we may ask,: luxury
    what, specifically,: corporate legal technical
    what, for the record,: legal official broadcast
    all right, what: sporty british
    ok so like what: slang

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
    "please advise: which": official
    I wonder, which: gentle
    "tell me this: which": grand gruff
    I ask of you, which: scriptural grand
    declare unto me, which: scriptural
    "speak now: which": heroic
    "name it: which": heroic gruff
    reveal to me, which: mystic sinister
    do tell me, which: sinister wry
    dare I ask, which: wry
    er, sorry, which: hesitant
    I was just, um, wondering, which: hesitant
    which, oh which: whimsical
    "me ask: which": broken
    "you tell: which": broken
    tell me this now, which: celtic
    begging your pardon, but which: rustic
    if we may, which: luxury
    quick check, which: sporty corporate
    "the question now: which": broadcast
    just so we're aligned, which: corporate
    for the record, which: legal official
    "question: which": terse
    right then, which: british
    one must ask, which: scholarly

- plain: what <x>
  at: sentence
  in: question
  say:
    what <x>, pray: victorian archaic
    what <x>, may I ask: formal victorian
    what <x>, pray tell: victorian grand
    what <x>, then: british gruff
    what <x>, I pray you: scriptural archaic
    what <x>, I wonder: mystic gentle whimsical
    what <x>, hmm: sinister whimsical
    what <x>, do tell: sinister wry
    what <x>, dare I ask: wry
    what <x>, if you, um, don't mind my asking: hesitant
    what <x>, if that's okay to ask: hesitant childlike
    what <x>, huh: broken gruff
    what <x>, tell me now: celtic
    what <x>, if you don't mind me asking: rustic folksy british
    what <x>, if I may make so bold: rustic
    what <x>, if we may ask: luxury
    what <x>, just so we're aligned: corporate
    what <x>, if I may inquire: scholarly formal

- plain: which <x>
  at: sentence
  in: question
  say:
    which <x>, pray: victorian archaic
    which <x>, if I may ask: formal
    which <x>, pray tell: victorian grand
    which <x>, then: british gruff
    which <x>, I pray you: scriptural archaic
    which <x>, I wonder: mystic gentle whimsical
    which <x>, hmm: sinister whimsical
    which <x>, dare I ask: wry
    which <x>, if you, um, don't mind my asking: hesitant
    which <x>, huh: broken gruff
    which <x>, tell me now: celtic
    which <x>, if you don't mind me asking: rustic folksy
    which <x>, if we may ask: luxury
    which <x>, specifically: corporate technical scholarly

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
    will you declare unto me your: scriptural
    will you make known your: heroic scriptural grand
    will you reveal to me your: mystic sinister
    won't you tell me your: sinister gentle
    dare I ask your: wry
    could I, um, ask your: hesitant
    what your: broken
    what would be your: celtic
    might I make so bold as to ask your: rustic
    may we have your: luxury
    can you give us your: broadcast british
    will you state for the record your: legal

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
    may we have your <np> number: luxury
    what's your, um, <np> number: hesitant
    what your <np> number: broken
    what would your <np> number be, now: celtic rustic

- plain: what is your name | may i have your name | can i have your name | can i get your name
  at: sentence
  in: question
  say:
    whom do I have the pleasure of addressing: formal victorian
    by what name are you called: archaic grand scriptural heroic mystic
    by what name are you known: grand victorian
    what name do you go by: nautical folksy gruff
    what might your name be: folksy gentle
    what's the name, then: british
    name: terse gruff
    what are you called: childlike british
    what name do you bear: heroic
    what do they call you: celtic rustic sinister
    what's, um, your name: hesitant
    what your name: broken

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
    what <np> do you love above all others: scriptural heroic grand
    what <np> is dearest to your heart: mystic gentle
    and what, do tell, is your favorite <np>: sinister wry
    what's your, um, favorite <np>: hesitant
    what's your most favoritest <np>: whimsical
    what <np> you like best: broken
    what would your favourite <np> be, now: celtic
    what <np> are you fondest of: rustic luxury
    what's your number one <np>: sporty broadcast
    what is your <np> of choice: legal luxury wry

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
    what can you spend: gruff
    how much you can spend: broken
    what's your, um, budget: hesitant
    what have you to spend: celtic rustic heroic
    what budget are we working with: corporate sporty
    what figure did you have in mind: luxury
    what will your purse bear: scriptural sinister wry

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
    what, I pray you, is the: scriptural
    say, what is the: heroic
    what, I wonder, is the: mystic sinister whimsical
    what, dare I ask, is the: wry
    what's, um, what's the: hesitant
    what would be the: celtic rustic
    may we ask the: luxury
    all right, what's the: sporty broadcast
    what, for the record, is the: legal official

- plain: what kind of | what type of | what sort of
  in: question
  say:
    what manner of: archaic victorian grand nautical scriptural heroic mystic sinister
    what category of: technical official
    what kinda: slang +kinda
    just what manner of: sinister wry
    what particular sort of: wry formal luxury
    what, um, sort of: hesitant
    whatever sort of: whimsical rustic
    what kind: broken
    what class of: celtic
    what style of: luxury
    what variety of: scholarly whimsical broadcast
    what specific type of: corporate legal
    just what kind of: folksy gruff sporty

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
    what is your will: scriptural heroic
    what does your heart desire: mystic sinister
    what you want: broken
    what will you be having: celtic rustic
    what tickles your fancy: whimsical wry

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
    what do you wish to: scholarly official formal legal
    what does your heart wish to: mystic
    what is it you desire to: sinister grand
    what, dare I ask, would you like to: wry
    what would you, um, like to: hesitant
    whatever would you like to: whimsical childlike
    what you want to: broken gruff
    what is it you'd be wanting to: celtic rustic
    what would you care to: luxury
    what are you looking to: sporty corporate broadcast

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
    which finds favour in your eyes: scriptural
    which calls to you: mystic luxury
    which one you want: broken
    which would you sooner have: celtic rustic
    which tickles your fancy: whimsical wry

- plain: what do you think
  at: clause
  in: question
  say:
    what is your view: formal scholarly
    what is your opinion of the matter: victorian
    what think you: archaic
    what say you: nautical archaic grand heroic scriptural
    what do you reckon: british folksy
    how does it strike you: victorian folksy
    what's your take: casual gruff
    thoughts: terse slang
    what is your assessment: technical official scholarly
    how do you feel about it: gentle
    what you think: broken
    what do you make of it: celtic rustic
    what's your read: corporate sporty broadcast

- plain: what do you think of | what do you think about
  at: start
  in: question
  say:
    what is your view of: formal scholarly
    pray, what is your opinion of: victorian
    what think you of: archaic grand
    what do you make of: folksy nautical gruff rustic
    what do you reckon to: british +reckon
    what's your take on: casual slang
    thoughts on: terse slang
    what is your assessment of: technical official
    how do you feel about: gentle
    what say you of: scriptural heroic
    and what, do tell, do you make of: sinister wry
    what do you, um, think of: hesitant
    whatever do you make of: whimsical
    what you think of: broken
    what would you make of: celtic
    what are your impressions of: luxury
    what's your read on: sporty corporate
    what's your reaction to: broadcast
    what is your position on: legal corporate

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
    what has come to pass: scriptural mystic
    what befell: heroic
    what, um, what happened: hesitant
    what happen: broken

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
    what is the meaning of your words: scriptural heroic mystic
    whatever do you mean: whimsical sinister wry
    what you mean: broken
    can you unpack that: corporate

- plain: are you looking for
  in: question
  not_before: me | us | him | her | it | them | the
  say:
    are you seeking: formal official scholarly luxury legal
    are you in search of: victorian formal
    do you seek: archaic grand scriptural heroic mystic
    are you on the lookout for: nautical folksy
    are you hunting for: folksy
    are you after: british gruff
    are you hoping for: gentle childlike
    do you go in search of: heroic mystic
    are you, um, looking for: hesitant
    are you on the hunt for: whimsical sporty excited
    you look for: broken
    would you be looking for: celtic
    would you be after: rustic celtic
    you looking for: slang casual terse

- plain: did you have in mind | do you have in mind
  in: question
  before: <edge> | for
  say:
    had you in mind: victorian british formal
    were you figuring on: folksy
    were you thinking of: casual gentle
    have you in mind: archaic grand heroic
    did you, um, have in mind: hesitant
    you have in mind: broken gruff terse
    do you envisage: luxury corporate legal
    might you have in mind: sinister wry
    you got in mind: sporty slang

- plain: works for you | works best for you
  at: end
  in: question
  after: time | day | date | one | option | slot
  say:
    would be convenient for you: formal official
    would best suit you: victorian formal
    serves you best: archaic grand heroic
    suits you: british folksy nautical
    is good for you: casual childlike
    is optimal for you: technical scholarly
    feels best for you: gentle
    seems good to you: scriptural
    feels right to you: mystic
    would please you: sinister luxury
    would, um, work for you: hesitant
    suits you to a tee: whimsical
    good for you: broken terse
    would suit yourself: celtic
    would suit you best: rustic wry
    fits your schedule: corporate sporty broadcast
    is convenient to you: legal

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
    "please advise: when": official
    I wonder, when: gentle
    "tell me this: when": grand gruff
    I ask of you, when: scriptural grand
    tell me, I pray you, when: scriptural archaic
    reveal to me, when: mystic sinister
    do tell me, when: sinister wry
    dare I ask, when: wry
    er, if it's all right to ask, when: hesitant
    "me ask: when": broken
    "you tell: when": broken
    tell me this now, when: celtic
    begging your pardon, but when: rustic
    if we may, when: luxury
    talk to me, when: sporty
    "now to the timing: when": broadcast
    timeline-wise, when: corporate
    for the record, when: legal official
    "question: when": terse
    right then, when: british
    one must ask, when: scholarly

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
    when, then,: heroic scholarly
    when, I wonder,: mystic sinister gentle
    when, dare I ask,: wry
    when, um, when: hesitant
    when, oh when,: whimsical grand
    when, tell me now,: celtic
    when, if you please,: rustic nautical
    when, if we may ask,: luxury
    when, specifically,: corporate legal
    when, for the record,: legal official broadcast
    all right, when: sporty british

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
    when is it your will to: scriptural heroic
    when does your heart wish to: mystic
    when would it best please you to: sinister grand
    when, ideally, would you care to: wry luxury
    when would you, um, like to: hesitant
    when, oh when, would you like to: whimsical
    when you want to: broken
    when would you be wanting to: celtic rustic
    when would you be looking to: celtic corporate
    when are you minded to: rustic legal
    when would you care to: luxury formal
    when are you aiming to: sporty
    when are you hoping to: broadcast gentle
    when, ideally, would you want to: corporate
    when do you wish to: legal technical official

- plain: when will you <x>
  at: sentence
  in: question
  say:
    when shall you <x>: victorian archaic scriptural heroic
    might I ask when you will <x>: formal victorian
    when do you reckon you'll <x>: folksy british +reckon
    when are you gonna <x>: slang casual +gonna
    can you specify when you will <x>: technical official
    and just when will you <x>: sinister wry
    when will you, um, <x>: hesitant
    when, oh when, will you <x>: whimsical
    when is it you'll <x>: celtic rustic
    may we ask when you will <x>: luxury
    will you state when you will <x>: legal

- plain: what time
  at: start
  in: question
  before: do | does | did | would | will | should | shall | are | were | can | works | suits
  say:
    what hour: archaic grand nautical victorian scriptural heroic mystic
    pray, what hour: victorian archaic
    what time, may I ask,: formal victorian
    precisely what time: scholarly technical
    what time exactly: gruff technical
    so what time: casual slang
    now what time: folksy
    tell me, what time: gentle grand
    what hour, I pray you,: scriptural
    say, what hour: heroic
    what hour, I wonder,: mystic sinister
    what time, dare I ask,: wry
    what time, um, what time: hesitant
    what o'clock: whimsical victorian rustic
    me ask, what time: broken
    what time, now,: celtic
    what time, if you please,: rustic nautical
    what hour, if we may ask,: luxury
    "now to the timing: what time": broadcast
    schedule-wise, what time: corporate
    what time, for the record,: legal official
    ooh, what time: excited childlike
    right, what time: british

- plain: what time would you like to | what time do you want to | at what time would you like to | at what time do you want to
  at: start
  in: question
  before: leave | eat | arrive | come | depart | dine | start | go | meet | travel | fly | return | wake | begin | pick | be
  say:
    at what hour would you care to: formal victorian luxury
    at what hour would it please you to: archaic grand
    at what hour have you a mind to: nautical
    what time are you aiming to: folksy sporty
    what time would it suit you to: british folksy
    what time are you looking to: casual gruff
    what time do you wanna: slang childlike +wanna
    at what time do you wish to: official technical legal
    at what time do you propose to: scholarly
    what time might you like to: gentle
    at what hour is it your will to: scriptural heroic
    at what hour does your heart wish to: mystic
    at what hour would it best please you to: sinister
    what time, ideally, would you care to: wry
    what time would you, um, like to: hesitant
    what time you want to: broken
    what time would you be wanting to: celtic rustic
    what time are you hoping to: broadcast
    what time, ideally, would you want to: corporate

- plain: at what time
  in: question
  not_before: of
  say:
    at what hour: victorian archaic grand nautical scriptural heroic mystic luxury
    at precisely what time: scholarly technical
    at just what hour: sinister wry
    at, um, what time: hesitant
    at what o'clock: whimsical rustic
    what time: broken terse sporty casual
    at what specific time: corporate legal official

- plain: what day | which day
  at: start
  in: question
  before: <aux> | works | suits
  say:
    pray, which day: victorian archaic
    which day, may I ask,: formal victorian
    which particular day: scholarly official
    so what day: casual slang
    now what day: folksy
    tell me, which day: grand gentle
    which day, I pray you,: scriptural archaic
    say, which day: heroic
    which day, I wonder,: mystic sinister
    which day, dare I ask,: wry
    which, um, which day: hesitant
    which day, oh which day,: whimsical
    me ask, what day: broken
    what day, now,: celtic
    what day, if you please,: rustic nautical
    which day, if we may ask,: luxury
    all right, what day: sporty british
    looking at the calendar, what day: broadcast corporate
    which day, for the record,: legal
    ooh, what day: excited childlike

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
    which date, I pray you,: scriptural archaic
    say, which date: heroic
    which date, I wonder,: mystic sinister
    which date, dare I ask,: wry
    which, um, which date: hesitant
    which date, oh which date,: whimsical
    me ask, what date: broken
    what date, now,: celtic
    what date, if you please,: rustic nautical
    which date, if we may ask,: luxury
    all right, what date: sporty british
    calendar-wise, what date: corporate
    turning to the calendar, what date: broadcast
    which calendar date: legal official
    ooh, what date: excited childlike

- plain: when <x>
  at: sentence
  in: question
  say:
    when <x>, if I may ask: formal
    when <x>, pray tell: victorian grand
    when <x>, I pray you: scriptural archaic
    when <x>, I wonder: mystic gentle whimsical
    when <x>, dare I ask: wry
    when <x>, if you, um, don't mind my asking: hesitant
    when <x>, tell me now: celtic
    when <x>, if you don't mind me asking: rustic folksy
    when <x>, if we may ask: luxury
    when <x>, if I may inquire: scholarly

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
    "please advise: where": official
    I wonder, where: gentle
    "tell me this: where": grand gruff
    I ask of you, where: scriptural grand
    declare unto me, where: scriptural
    "speak now: where": heroic
    reveal to me, where: mystic sinister
    do tell me, where: sinister wry
    "indulge me: where": wry sinister
    er, if it's all right to ask, where: hesitant
    I was just, um, wondering, where: hesitant
    "me ask: where": broken
    "you tell: where": broken
    tell me this now, where: celtic
    and tell us, where: celtic rustic
    begging your pardon, but where: rustic
    if we may, where: luxury
    talk to me, where: sporty
    "the question now: where": broadcast
    location-wise, where: corporate
    for the record, where: legal official
    "question: where": terse
    right then, where: british
    one must ask, where: scholarly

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
    where, then,: scriptural heroic scholarly
    where, I wonder,: mystic sinister gentle
    where, dare I ask,: wry
    where, um, where: hesitant
    where, oh where,: whimsical grand childlike
    where, tell me now,: celtic
    where, if you please,: rustic nautical
    where, if we may ask,: luxury
    where, specifically,: corporate legal
    where, for the record,: legal official broadcast
    all right, where: sporty british
    now where: folksy

- plain: where
  at: start
  in: question
  before: do | did | would | will | should | shall | are | is
  say:
    whereabouts: british folksy nautical rustic
    and whereabouts: celtic rustic
    whereabouts, now,: celtic folksy
    whereabouts, I wonder,: whimsical gentle mystic
    whereabouts, pray,: victorian wry
    so whereabouts: casual sporty broadcast

- plain: where <x>
  at: sentence
  in: question
  say:
    where <x>, if I may ask: formal
    where <x>, pray tell: victorian grand
    where <x>, I pray you: scriptural archaic
    where <x>, I wonder: mystic gentle whimsical
    where <x>, do tell: sinister wry
    where <x>, dare I ask: wry
    where <x>, if you, um, don't mind my asking: hesitant
    where <x>, tell me now: celtic
    where <x>, if you don't mind me asking: rustic folksy
    where <x>, if we may ask: luxury
    where <x>, just so we're aligned: corporate
    where <x>, if I may inquire: scholarly

- plain: where would you like to go | where do you want to go
  at: clause
  in: question
  say:
    where would you care to go: formal victorian luxury
    whither would you go: archaic grand scriptural heroic
    where do you fancy going: british
    where do you wanna go: slang childlike +wanna
    where to: terse gruff casual
    what is your desired destination: technical official
    where do you feel like going: gentle casual
    where does your heart wish to go: mystic
    and where would it please you to go: sinister wry
    where would you, um, like to go: hesitant
    where, oh where, would you like to go: whimsical
    where you want go: broken
    where is it you'd like to go: celtic
    where would you be wanting to go: rustic nautical
    where are you looking to go: sporty corporate broadcast
    to what destination do you wish to proceed: legal

- plain: where are you going | where are you headed | where are you heading | where are you traveling to | where are you travelling to | where will you be going
  at: clause
  in: question
  say:
    might I ask your destination: formal victorian
    whither are you bound: archaic grand nautical
    where are you bound: nautical victorian
    whereabouts are you headed: folksy
    where are you off to: british childlike
    where you headed: casual gruff slang sporty
    destination: terse
    what is your intended destination: official technical scholarly
    where does your journey lead: grand
    whither do you go: scriptural heroic
    where does your path lead: mystic
    and where might you be going: sinister wry rustic
    where are you, um, going: hesitant
    where are you trotting off to: whimsical
    where you go: broken
    where is it you're off to: celtic
    where are you away to: celtic
    to what destination are you proceeding: legal official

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
    where does your journey begin: grand gentle luxury mystic
    from whence do you go forth: scriptural
    whence do you set forth: heroic scriptural
    where, dare I ask, are you leaving from: wry
    where are you, um, leaving from: hesitant
    where are you toddling off from: whimsical
    you leave from where: broken
    where is it you're leaving from: celtic
    where might you be setting off from: rustic
    where are you starting out from: broadcast childlike
    what's your starting point: corporate
    what is your place of departure: legal

- plain: where are you from
  at: clause
  in: question
  say:
    from where do you hail: victorian grand
    whence come you: archaic
    where do you hail from: nautical folksy
    whereabouts are you from: british folksy
    where you from: slang gruff broken
    what is your place of origin: official technical scholarly
    from what land do you come: scriptural heroic mystic
    where is it you're from: celtic
    what parts are you from: rustic folksy
    where do you call home: broadcast luxury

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
    I wonder, who: gentle
    "tell me this: who": grand gruff
    I ask of you, who: scriptural grand
    "speak now: who": heroic
    reveal to me, who: mystic
    do tell me, who: sinister wry
    er, if it's all right to ask, who: hesitant
    "me ask: who": broken
    tell me this now, who: celtic
    begging your pardon, but who: rustic
    if we may, who: luxury
    talk to me, who: sporty
    "the question now: who": broadcast
    just so we're aligned, who: corporate
    for the record, who: legal official
    "question: who": terse
    right then, who: british
    ooh, who: excited

- plain: who
  at: start
  in: question
  before: do | does | did | would | will | should | shall | are | is | were | was | can | has | have | else
  say:
    who, pray,: victorian archaic
    who, may I ask,: formal victorian
    who exactly: gruff technical
    so who: casual slang
    who, then,: scriptural heroic scholarly
    who, I wonder,: mystic sinister gentle
    who, dare I ask,: wry
    who, um, who: hesitant
    who, oh who,: whimsical grand
    who, tell me now,: celtic
    who, if you please,: rustic nautical
    who, if we may ask,: luxury
    who, specifically,: corporate legal
    all right, who: sporty british broadcast

- plain: why
  at: start
  in: question
  before: do | did | are | is | were | was | does
  say:
    why, pray,: victorian archaic
    why, may I ask,: formal victorian
    wherefore: archaic grand scriptural heroic
    for what reason: official scholarly technical
    why exactly: gruff technical
    tell me, why: gentle grand
    now why: folksy
    for what cause: scriptural heroic legal
    why, I wonder,: mystic sinister
    why, dare I ask,: wry
    why, um, why: hesitant
    me ask, why: broken
    why, tell me now,: celtic
    why, if we may ask,: luxury
    just for context, why: corporate
    talk to me, why: sporty broadcast

- plain: why do you
  at: start
  in: question
  before: want | ask | say | like | feel
  say:
    how come you: casual folksy childlike slang
    what makes you: gruff folksy
    might I ask why you: formal
    why you: broken
    why is it you: celtic rustic
    what moves you to: mystic scriptural grand
    what's driving you to: corporate sporty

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
    "please advise: how many": official
    I wonder, how many: gentle
    "tell me this: how many": grand gruff
    right, how many: british
    I ask of you, how many: scriptural grand
    declare unto me, how many: scriptural
    "give me the count: how many": heroic nautical sporty
    reveal to me, how many: mystic sinister
    do tell me, how many: sinister wry
    dare I ask, how many: wry
    er, if it's all right to ask, how many: hesitant
    "me ask: how many": broken
    tell me this now, how many: celtic
    begging your pardon, but how many: rustic
    if we may, how many: luxury
    "now to the numbers: how many": broadcast corporate
    numbers-wise, how many: corporate
    for the record, how many: legal official
    "count: how many": terse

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
    how many, um, how many: hesitant
    how many, oh how many: whimsical
    and just how many: sinister wry
    and how many: celtic luxury
    all right, how many: sporty british
    tell me, then, how many: scriptural heroic mystic
    well now, how many: rustic celtic

- plain: how many <x>
  at: sentence
  in: question
  say:
    how many <x>, pray: victorian archaic
    how many <x>, if I may ask: formal
    how many <x>, pray tell: victorian grand
    how many <x>, then: british gruff
    how many <x>, I pray you: scriptural archaic
    how many <x>, I wonder: mystic gentle whimsical
    how many <x>, hmm: sinister whimsical
    how many <x>, dare I ask: wry
    how many <x>, if you, um, don't mind my asking: hesitant
    how many <x>, huh: broken gruff
    how many <x>, tell me now: celtic
    how many <x>, if you don't mind me asking: rustic folksy
    how many <x>, if we may ask: luxury
    how many <x>, just so we're aligned: corporate
    how many <x>, real quick: sporty casual slang
    how many <x>, precisely: scholarly technical

- plain: how many people
  in: question
  say:
    how many persons: official victorian formal legal luxury
    how many souls: nautical grand archaic scriptural mystic sinister heroic
    how many folks: folksy
    how many individuals: technical scholarly legal broadcast corporate
    how many peeps: slang +peeps
    how many folk: heroic celtic rustic
    how many mortals: sinister +mortal
    how many human beings: wry
    how many, um, people: hesitant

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
    of how many <np> have you need: scriptural heroic
    how many <np> do you need, I wonder: mystic sinister
    how many <np> do you, um, need: hesitant
    you need how many <np>: broken
    how many <np> would you be needing: celtic rustic
    how many <np> will you require: luxury legal wry
    how many <np> are we talking: sporty broadcast
    how many <np> should we plan for: corporate
    what number of <np> do you require: legal

- plain: how many <np> do you want | how many <np> would you like
  at: sentence
  in: question
  say:
    how many <np> would you care for: formal victorian luxury
    how many <np> shall it be: victorian nautical grand
    how many <np> do you desire: archaic grand
    how many <np> will you be wanting: nautical folksy british
    how many <np> are you after: british gruff
    how many <np> are we talking: casual slang
    how many <np>: terse gruff
    how many <np> are you requesting: official technical
    how many <np> might you like: gentle
    how many <np> does your heart desire: mystic sinister
    how many <np> would you, um, like: hesitant
    how many <np> do you fancy: whimsical british
    how many <np> you want: broken
    how many <np> would you be wanting: celtic rustic
    how many <np> are you going for: sporty broadcast
    what number of <np> do you request: legal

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
    "please advise: how much": official
    I wonder, how much: gentle
    "tell me this: how much": grand gruff
    right, how much: british
    I ask of you, how much: scriptural grand
    "speak now: how much": heroic
    reveal to me, how much: mystic
    do tell me, how much: sinister wry
    er, if it's all right to ask, how much: hesitant
    "me ask: how much": broken
    tell me this now, how much: celtic
    begging your pardon, but how much: rustic
    if we may, how much: luxury
    talk to me, how much: sporty
    "now to the numbers: how much": broadcast corporate
    for the record, how much: legal
    "question: how much": terse

- plain: how much
  at: start
  in: question
  not_before: <edge>
  say:
    precisely how much: scholarly technical formal
    just how much: folksy nautical
    so how much: casual slang gruff
    how much, um, how much: hesitant
    how much, oh how much: whimsical
    and just how much: sinister wry
    tell me, then, how much: scriptural heroic mystic
    well now, how much: celtic rustic
    all right, how much: sporty british
    exactly how much: corporate legal broadcast

- plain: how much would you like to | how much do you want to
  at: start
  in: question
  before: send | transfer | pay | spend | deposit | withdraw | borrow | donate | invest | tip
  say:
    what sum would you care to: formal victorian luxury
    what sum would it please you to: archaic grand
    how much have you a mind to: nautical folksy
    how much are you looking to: casual british gruff
    how much do you wanna: slang +wanna
    what amount do you wish to: official technical
    how much do you propose to: scholarly
    what sum is it your will to: scriptural heroic
    what sum do you desire to: mystic sinister
    how much, dare I ask, would you like to: wry
    how much would you, um, like to: hesitant
    how much you want to: broken
    how much would you be wanting to: celtic rustic
    how much are you aiming to: sporty broadcast
    what figure are you looking to: corporate
    what sum do you elect to: legal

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
    "please advise: how long": official
    I wonder, how long: gentle
    "tell me this: how long": grand gruff
    right, how long: british
    I ask of you, how long: scriptural grand
    "speak now: how long": heroic
    reveal to me, how long: mystic
    do tell me, how long: sinister wry
    dare I ask, how long: wry
    er, if it's all right to ask, how long: hesitant
    "me ask: how long": broken
    tell me this now, how long: celtic
    begging your pardon, but how long: rustic
    if we may, how long: luxury
    talk to me, how long: sporty
    "the question now: how long": broadcast
    timeline-wise, how long: corporate
    for the record, how long: legal official
    "question: how long": terse

- plain: how long
  at: start
  in: question
  not_before: <edge>
  say:
    precisely how long: scholarly technical
    just how long: folksy nautical
    so how long: casual slang gruff
    how long, um, how long: hesitant
    how long, oh how long: whimsical scriptural
    and just how long: sinister wry
    tell me, then, how long: heroic mystic
    well now, how long: celtic rustic
    all right, how long: sporty british
    exactly how long: corporate legal broadcast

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
    how long will you sojourn: scriptural
    how long will you linger: mystic sinister luxury
    how long you stay: broken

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
    how long has it been so: scriptural heroic mystic
    how long has this, um, been going on: hesitant
    how long is this going on now: celtic
    how long has this been ongoing: corporate legal broadcast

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
    how you want to: broken
    how would you care to: luxury wry
    by what means do you elect to: legal

- plain: how often
  at: start
  in: question
  say:
    how frequently: formal scholarly official luxury broadcast
    how oft: archaic grand scriptural heroic
    with what frequency: technical scholarly
    pray, how often: victorian
    just how often: folksy gruff
    how often, I wonder,: mystic sinister whimsical
    how often, dare I ask,: wry
    how, um, how often: hesitant
    me ask, how often: broken
    how often, now,: celtic rustic
    on what cadence: corporate
    at what intervals: legal
    all right, how often: sporty

- plain: how far
  at: start
  in: question
  say:
    pray, how far: victorian archaic
    may I ask, how far: formal
    just how far: folksy nautical gruff
    precisely how far: scholarly technical
    so how far: casual slang
    I ask of you, how far: scriptural
    "speak now: how far": heroic
    I wonder, how far: mystic gentle whimsical
    and just how far: sinister wry
    how, um, how far: hesitant
    me ask, how far: broken
    tell me now, how far: celtic rustic
    if we may, how far: luxury
    talk to me, how far: sporty
    exactly how far: corporate legal broadcast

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
    would you happen to have: formal british folksy rustic
    might you have: victorian formal luxury
    have you: victorian archaic nautical heroic
    have you, perchance,: archaic grand
    pray, have you: victorian archaic
    do you by any chance have: formal
    do you happen to have: folksy scholarly
    have you got: british childlike rustic
    you got: gruff slang casual sporty
    got: terse casual gruff
    you happen to have: folksy gruff
    so, have you got: excited casual
    have you, I pray you,: scriptural
    say, have you: heroic scriptural
    have you, I wonder,: mystic sinister whimsical gentle
    do you, by some chance, have: wry
    do you, um, maybe have: hesitant
    you have: broken
    would you have: celtic
    tell us, do you have: broadcast
    can you confirm whether you have: legal official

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
    I wonder, do you: gentle
    "tell me this: do you": grand gruff
    I ask of you, do you: scriptural grand
    tell me true, do you: heroic nautical
    do tell me, do you: sinister wry
    "indulge me: do you": wry
    I was just, um, wondering, do you: hesitant
    me ask, you: broken
    tell me this now, do you: celtic
    begging your pardon, but do you: rustic
    if we may, do you: luxury
    talk to me, do you: sporty
    "let me put this to you: do you": broadcast
    just so we're aligned, do you: corporate
    for the record, do you: legal official
    "question: do you": terse
    right then, do you: british

- plain: do you
  at: start
  in: question
  not_before: want | need | mind | have | know | remember | not | <edge> | confirm | agree | accept | understand | happen | really
  say:
    might I ask whether you: victorian formal
    you: gruff casual broken slang
    do you, I pray you,: scriptural archaic
    do you, then,: heroic scriptural scholarly
    do you, I wonder,: mystic sinister whimsical gentle
    do you, dare I ask,: wry
    do you, um,: hesitant
    do you, tell me,: celtic grand
    may we ask whether you: luxury
    so do you: sporty excited
    can you tell us whether you: broadcast
    can I just check whether you: corporate british
    will you state whether you: legal official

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
    are you a fan of <np>: casual excited broadcast
    you like <np>: gruff casual broken
    do you delight in <np>: grand archaic
    do you take delight in <np>: scriptural
    are you drawn to <np>: mystic luxury
    have you a taste for <np>: sinister wry
    do you, um, like <np>: hesitant
    would you be fond of <np>: celtic
    are you one for <np>: rustic british
    are you big on <np>: sporty corporate

- plain: do you think
  at: start
  in: question
  before: it | i | we | they | he | she | there | the | that | this | your
  say:
    do you suppose: victorian formal
    think you: archaic grand scriptural heroic
    do you reckon: british folksy nautical
    you figure: folksy gruff
    you think: casual gruff broken
    is it your view that: scholarly official
    would you say: formal scholarly
    would you say, now,: celtic rustic
    is it your sense that: corporate mystic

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
    I wonder, are you: gentle
    "tell me this: are you": grand gruff
    I ask of you, are you: scriptural grand
    tell me true, are you: heroic nautical
    do tell me, are you: sinister wry
    dare I ask, are you: wry
    er, if it's all right to ask, are you: hesitant
    me ask, you: broken
    tell me this now, are you: celtic
    begging your pardon, but are you: rustic
    if we may, are you: luxury
    quick check, are you: sporty corporate
    let me ask you, are you: broadcast
    for the record, are you: legal official
    "question: are you": terse
    right then, are you: british
    ooh, are you: excited

- plain: are you
  at: start
  in: question
  not_before: <edge> | not | kidding | joking | serious | there | sure | certain
  say:
    might I ask whether you are: victorian formal
    are you, I pray you,: scriptural archaic
    are you, then,: heroic scriptural scholarly
    are you, I wonder,: mystic sinister whimsical gentle
    are you, dare I ask,: wry
    are you, um,: hesitant
    are you, er, are you: hesitant
    you: broken gruff slang
    may we ask whether you are: luxury
    can you tell us whether you're: broadcast
    can I just check whether you're: corporate british
    will you state whether you are: legal official
    so are you: sporty casual

- plain: are you
  at: start
  in: question
  before: <ing> | interested | available | free | able | familiar | aware
  not_before: kidding | joking | being
  say:
    might you be: victorian formal luxury mystic
    would you be: british folksy celtic rustic
    be you: nautical archaic +ye
    are you, perchance,: archaic grand
    are you by any chance: formal
    you: casual slang gruff broken
    would you happen to be: wry folksy rustic
    are you, um, maybe: hesitant
    can I check if you're: corporate
    can you confirm whether you are: legal official technical
    say, are you: heroic scriptural

- plain: are you ready to
  at: start
  in: question
  not_before: <edge>
  say:
    are you prepared to: formal official scholarly
    are you quite ready to: victorian british
    do you stand ready to: archaic grand nautical heroic
    are you all set to: casual folksy excited broadcast corporate
    you good to: slang
    ready to: terse casual
    do you feel ready to: gentle
    are you quite, quite ready to: sinister whimsical
    are you, um, ready to: hesitant
    you ready to: broken gruff sporty
    would you be ready to: celtic rustic
    are you quite prepared to: luxury wry
    are you geared up to: sporty excited
    are you now prepared to: legal

- plain: are you ready
  at: clause
  in: question
  say:
    are you quite prepared: formal victorian
    do you stand ready: archaic grand nautical heroic scriptural
    are you all set: casual folksy excited
    ready, then: british
    you good to go: slang
    ready: terse
    do you feel ready: gentle
    you set: gruff
    you ready: broken sporty
    are you, um, ready: hesitant

- plain: are you still
  at: start
  in: question
  before: <ing> | there | interested
  say:
    be you still: nautical +yer
    you still: casual slang gruff broken
    are you, um, still: hesitant
    would you still be: celtic rustic

- plain: are you planning to | do you plan to | do you intend to | are you intending to
  in: question
  not_before: <edge>
  say:
    do you intend to: formal official scholarly
    do you mean to: victorian archaic nautical heroic rustic
    are you fixing to: folksy +fixing
    are you aiming to: folksy nautical
    are you looking to: casual british
    do you purpose to: scriptural archaic
    is it your intent to: heroic grand legal
    do you propose to: wry scholarly legal
    are you, um, planning to: hesitant
    you plan to: broken terse gruff
    are you meaning to: celtic rustic
    would you be planning to: celtic
    are you minded to: rustic legal british
    is it your intention to: luxury formal legal
    is the plan for you to: sporty corporate broadcast

- plain: are you okay with | are you ok with | are you fine with | are you all right with
  at: start
  in: question
  say:
    are you amenable to: formal scholarly official
    are you content with: victorian archaic grand scriptural heroic luxury
    are you agreeable to: folksy victorian nautical
    are you happy enough with: british
    are you cool with: casual slang
    you good with: slang gruff
    okay with: terse
    are you comfortable with: gentle
    would you, um, be okay with: hesitant
    you okay with: broken sporty
    are you on board with: corporate
    would you be all right with: celtic rustic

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
    I wonder, have you: gentle
    "tell me this: have you": grand gruff
    I ask of you, have you: scriptural grand
    tell me true, have you: heroic nautical
    do tell me, have you: sinister wry
    dare I ask, have you: wry
    er, if it's all right to ask, have you: hesitant
    tell me this now, have you: celtic
    begging your pardon, but have you: rustic
    if we may, have you: luxury
    quick check, have you: sporty corporate
    let me ask you, have you: broadcast
    for the record, have you: legal official
    "question: have you": terse
    right then, have you: british
    me ask, have you: broken

- plain: have you
  at: start
  in: question
  before: <past> | ever | already | been
  say:
    might I ask whether you have: victorian formal
    can you confirm whether you have: official technical
    have you, I pray you,: scriptural archaic
    have you, then,: heroic scholarly
    have you, I wonder,: mystic sinister whimsical gentle
    have you, dare I ask,: wry
    have you, um,: hesitant
    have you, tell me,: celtic grand
    may we ask whether you have: luxury
    so have you: sporty casual
    can you tell us whether you've: broadcast
    can I just check whether you've: corporate british
    will you state whether you have: legal

- plain: have you
  at: start
  in: question
  before: <past> | ever | already | been
  not_before: had | got
  say:
    have you, perchance,: archaic grand
    have you by any chance: formal british
    have you, by some chance,: mystic sinister wry heroic
    have you, um, maybe: hesitant
    you: broken gruff slang sporty
    would you happen to have: rustic folksy
    have you, perhaps,: luxury gentle
    can you confirm if you've: corporate legal

- plain: have you tried
  at: start
  in: question
  before: <ing>
  say:
    have you yet tried: archaic victorian scriptural heroic
    you tried: casual slang gruff
    tried: terse
    have you attempted: technical official scholarly
    have you had a chance to try: gentle formal
    have you had a go at: british rustic
    have you, I wonder, tried: mystic sinister whimsical
    have you, dare I ask, tried: wry
    have you, um, maybe tried: hesitant
    might you have tried: luxury
    have you taken a shot at: sporty broadcast
    have you already tried: corporate

- plain: have you checked
  at: start
  in: question
  not_before: <edge>
  say:
    have you had occasion to check: formal victorian
    you checked: casual slang gruff
    checked: terse
    have you had a moment to check: gentle formal
    have you, I wonder, checked: mystic sinister whimsical
    have you, dare I ask, checked: wry
    have you, um, checked: hesitant
    have you been and checked: rustic
    might you have checked: luxury
    have you had a chance to check: corporate broadcast sporty
    can you confirm whether you have checked: legal official technical

- plain: have you ever
  at: start
  in: question
  before: <past> | been
  say:
    have you at any time: official scholarly formal legal
    you ever: casual slang gruff folksy
    ever: terse casual
    have you ever in all your days: archaic nautical folksy
    have you in all your days: scriptural heroic rustic
    have you ever in your life: celtic wry
    have you, um, ever: hesitant
    have you ever, ever: whimsical childlike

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
    I wonder, did you: gentle
    "tell me this: did you": grand gruff
    I ask of you, did you: scriptural grand
    tell me true, did you: heroic nautical
    do tell me, did you: sinister wry
    dare I ask, did you: wry
    did you, um, did you: hesitant
    me ask, did you: broken
    tell me this now, did you: celtic
    begging your pardon, but did you: rustic
    if we may, did you: luxury
    quick check, did you: sporty corporate
    let me ask you, did you: broadcast
    "question: did you": terse
    right then, did you: british
    for the record, did you: legal official

- plain: did you
  at: start
  in: question
  before: check | see | get | notice | receive | hear | find | read | try | keep | save | bring
  say:
    did you happen to: folksy british formal rustic broadcast corporate
    did you, perchance,: archaic grand
    did you by any chance: formal
    did you chance to: victorian archaic nautical heroic mystic
    didja: slang +didja
    did you, peradventure,: scriptural
    did you, by some chance,: sinister wry
    did you, um, maybe: hesitant
    did you, perhaps,: luxury gentle

- plain: did you mean
  at: start
  in: question
  not_before: <edge>
  say:
    did you perhaps mean: formal gentle luxury
    might you have meant: victorian scholarly
    can you confirm whether you meant: official technical
    you meant: casual gruff terse broken
    did you, then, mean: scriptural heroic
    did you, I wonder, mean: mystic sinister whimsical
    am I to take it you meant: wry legal
    did you, um, maybe mean: hesitant
    just to clarify, did you mean: corporate broadcast sporty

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
    shall you be: victorian scriptural heroic
    pray, will you be: victorian archaic
    may I ask whether you will be: formal official
    do you reckon you'll be: folksy british +reckon
    you gonna be: slang casual +gonna
    are you going to be: casual
    will you, I wonder, be: mystic sinister whimsical
    will you, dare I ask, be: wry
    will you, um, be: hesitant
    tell me now, will you be: celtic rustic
    may we ask whether you will be: luxury
    are you set to be: sporty broadcast corporate
    will you state whether you will be: legal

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
    I wonder, is it: gentle
    "tell me this: is it": grand gruff
    I ask of you, is it: scriptural grand
    tell me true, is it: heroic nautical
    is it, I wonder,: mystic sinister whimsical
    is it, dare I ask,: wry
    is it, um, is it: hesitant
    tell me this now, is it: celtic
    begging your pardon, but is it: rustic
    if we may, is it: luxury
    quick check, is it: sporty corporate
    "the question now: is it": broadcast
    for the record, is it: legal official
    "question: is it": terse
    right then, is it: british

- plain: is it
  at: start
  in: question
  not_before: <edge> | not | okay | ok | all | alright
  say:
    might I ask whether it is: victorian formal
    is it, then,: scriptural heroic scholarly
    might it be: mystic sinister luxury
    is it, um,: hesitant
    would it be: celtic rustic
    is it, by any chance,: wry whimsical formal
    so is it: sporty casual broadcast
    can you confirm whether it is: legal corporate official technical

- plain: is there
  at: start
  in: question
  before: a | an | any | anything | anyone | something | someone | another | more
  say:
    might there be: formal victorian luxury
    is there, perchance,: archaic grand
    pray, is there: victorian archaic
    be there: nautical +ye
    would there be: british folksy celtic rustic
    is there by any chance: formal british
    is there, I pray you,: scriptural archaic
    say now, is there: heroic
    tell me true, is there: heroic nautical
    is there, I wonder,: mystic sinister gentle whimsical
    could there perhaps be: sinister hesitant gentle
    is there, dare I ask,: wry
    is there, um, maybe: hesitant
    is there, er, is there: hesitant
    would there happen to be: rustic folksy
    is there, perhaps,: luxury
    quick check, is there: sporty corporate
    let me ask you, is there: broadcast
    for the record, is there: legal official
    ooh, is there: excited childlike
    so is there, like,: slang casual
    is there, may I inquire,: scholarly

- plain: are there
  at: start
  in: question
  before: any | other | more | some
  say:
    might there be: formal victorian luxury
    are there, perchance,: archaic grand
    pray, are there: victorian archaic
    be there: nautical +ye
    would there be: british folksy celtic rustic
    are there by any chance: formal british
    are there, I wonder,: mystic sinister whimsical
    are there, um, maybe: hesitant
    say now, are there: heroic scriptural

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
    I wonder, is this: gentle
    "tell me this: is this": grand gruff
    I ask of you, is this: scriptural
    tell me true, is this: heroic
    is this, I wonder,: mystic sinister whimsical
    dare I ask, is this: wry
    is this, um, is this: hesitant
    tell me now, is this: celtic
    begging your pardon, but is this: rustic
    if we may, is this: luxury
    quick check, is this: sporty corporate
    for the record, is this: legal broadcast

- plain: is this
  at: start
  in: question
  not_before: <edge> | not | correct | right | okay | ok
  say:
    might I ask whether this is: victorian formal
    can you confirm whether this is: official technical legal corporate
    is this, then,: scriptural heroic scholarly
    might this be: mystic sinister luxury
    is this, by any chance,: wry whimsical
    is this, um,: hesitant
    this: broken terse gruff
    would this be: celtic rustic british
    so is this: sporty broadcast casual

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
    I wonder, does: gentle
    "tell me this: does": grand gruff
    so, does: casual
    um, does: childlike
    I ask of you, does: scriptural grand
    tell me true, does: heroic nautical
    do tell me, does: sinister wry
    dare I ask, does: wry
    does, um, does: hesitant
    "me ask: does": broken
    tell me this now, does: celtic
    begging your pardon, but does: rustic
    if we may, does: luxury
    quick check, does: sporty corporate
    "the question now: does": broadcast
    for the record, does: legal official
    "question: does": terse
    right then, does: british
    one must ask, does: scholarly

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
    I wonder, is: gentle
    "tell me this: is": grand gruff
    so, is: casual
    um, is: childlike
    I ask of you, is: scriptural grand
    tell me true, is: heroic nautical
    do tell me, is: sinister wry
    dare I ask, is: wry
    er, sorry, is: hesitant
    "me ask: is": broken
    tell me this now, is: celtic
    begging your pardon, but is: rustic
    if we may, is: luxury
    quick check, is: sporty corporate
    "the question now: is": broadcast
    for the record, is: legal official
    "question: is": terse
    right then, is: british
    one must ask, is: scholarly

- plain: do you <x>
  at: sentence
  in: question
  say:
    do you <x>, pray: victorian archaic
    do you <x>, then: british gruff
    do you <x>, I pray you: scriptural archaic
    say now, do you <x>: heroic
    do you <x>, I wonder: mystic gentle whimsical sinister
    do you <x>, hmm: sinister whimsical
    do you <x>, dare I ask: wry
    do you, um, <x>: hesitant
    do you, er, do you <x>: hesitant
    you <x>: broken terse slang
    tell me now, do you <x>: celtic
    do you <x>, if you don't mind me asking: rustic folksy
    do you <x>, if we may ask: luxury
    do you <x>, may I ask: formal
    quick check, do you <x>: sporty corporate casual
    let me ask you, do you <x>: broadcast
    just so we're aligned, do you <x>: corporate
    for the record, do you <x>: legal official

- plain: are you <x>
  at: sentence
  in: question
  say:
    are you <x>, pray: victorian archaic
    are you <x>, then: british gruff
    can you confirm whether you are <x>: official technical
    are you <x>, I pray you: scriptural archaic
    say now, are you <x>: heroic
    are you <x>, I wonder: mystic gentle whimsical sinister
    are you <x>, hmm: sinister whimsical
    are you <x>, dare I ask: wry
    are you <x>, if you, um, don't mind my asking: hesitant
    you <x>: broken terse slang sporty
    are you <x>, if we may ask: luxury
    is it the case that you are <x>: legal scholarly
    just so we're aligned, are you <x>: corporate
    let me ask you, are you <x>: broadcast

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
    ooh, tell me, tell me, what: whimsical excited childlike
    oho, and what: whimsical sinister
    all right, let's hear it, what: sporty excited
    "over to you: what": broadcast corporate
    ah, go on, tell us, what: celtic
    well now, what: celtic rustic folksy
    come, tell me, what: heroic scriptural archaic
    ah, and what: mystic luxury
    and now, do tell, what: sinister wry
    so, um, I mean, what: hesitant
    me wonder, what: broken
    now then, what: rustic british nautical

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
    ooh, tell me, tell me, which: whimsical excited childlike
    all right, let's hear it, which: sporty excited
    "over to you: which": broadcast corporate
    ah, go on, tell us, which: celtic
    now then, which: rustic british nautical
    come, tell me, which: heroic scriptural archaic
    ah, but which: mystic sinister
    and now, do tell, which: sinister wry
    so, um, I mean, which: hesitant
    me wonder, which: broken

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
    ooh, tell me, tell me, where: whimsical excited childlike
    oho, and where: whimsical sinister
    all right, let's hear it, where: sporty excited
    "over to you: where": broadcast corporate
    ah, go on, tell us, where: celtic
    now then, where: rustic british nautical
    come, tell me, where: heroic scriptural archaic
    ah, but where: mystic sinister
    and now, do tell, where: sinister wry
    so, um, I mean, where: hesitant
    me wonder, where: broken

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
    ooh, tell me, tell me, when: whimsical excited childlike
    all right, let's hear it, when: sporty excited
    "over to you: when": broadcast corporate
    well now, when: celtic folksy
    now then, when: rustic british nautical
    come, tell me, when: heroic scriptural archaic
    ah, but when: mystic sinister
    and now, do tell, when: sinister wry
    so, um, I mean, when: hesitant
    me wonder, when: broken

- plain: how many
  at: start
  in: question
  mood: good
  not_after: ", | :"
  say:
    ooh, how many: excited childlike
    okay, so how many: excited casual
    um, how many: childlike
    ooh, tell me, tell me, how many: whimsical excited childlike
    all right, let's hear it, how many: sporty excited
    "over to you: how many": broadcast corporate
    ah, go on, tell us, how many: celtic
    now then, how many: rustic british nautical
    come, tell me, how many: heroic scriptural archaic
    ah, but how many: mystic sinister
    and now, do tell, how many: sinister wry
    so, um, I mean, how many: hesitant
    me wonder, how many: broken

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
    ooh, tell me, tell me, do you: whimsical excited childlike
    all right, talk to me, do you: sporty excited
    "over to you: do you": broadcast corporate
    well now, do you: celtic folksy
    ah, tell us, do you: celtic
    now then, do you: rustic british nautical
    come, tell me, do you: heroic scriptural archaic
    and now, do tell, do you: sinister wry
    so, um, I mean, do you: hesitant
    me wonder, you: broken
    and, if we may, do you: luxury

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
    come, tell me, have you: scriptural heroic
    ah, but have you: mystic sinister
    and now, do tell, have you: wry sinister
    so, um, I mean, have you: hesitant
    ooh, tell me, tell me, have you: whimsical
    me wonder, have you: broken
    ah, tell us, have you: celtic
    now then, have you: rustic british nautical
    all right, talk to me, have you: sporty
    "over to you: have you": broadcast corporate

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
    have I spoken rightly: scriptural
    have I told it true: heroic
    do I speak true: heroic mystic
    I have it right, do I not: sinister
    is that, um, is that right: hesitant
    did I, er, get that right: hesitant
    is that all tickety-boo: whimsical british
    that right: broken
    me got it right: broken
    have I that right, now: celtic
    is that the right of it: celtic rustic
    have I got that aright: rustic
    is all as it should be: luxury
    did I nail that: sporty excited
    do we have that right: broadcast
    are we aligned on that: corporate
    is that true and correct: legal
    is the foregoing accurate: legal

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
    do I speak true: heroic mystic
    is that not so: sinister grand
    is that, um, right: hesitant
    have I that right, now: celtic
    have I got that aright: rustic
    is that as it should be: luxury
    did I nail that: sporty excited
    do we have that right: broadcast
    are we aligned on that: corporate
    is that true and correct: legal
    that check out: slang technical

- plain: right
  at: clause
  in: question
  after: ","
  not_before: ","
  say:
    isn't that so: sinister formal luxury wry
    isn't that right: celtic broadcast gentle childlike
    um, right: hesitant
    am I right: sporty excited casual folksy
    yeah: slang casual british

- plain: is that right | is this right
  at: clause
  in: question
  say:
    is that indeed so: formal victorian luxury wry
    be that right: nautical +ye
    is that the way of it: folksy nautical rustic
    is that right, then: british
    that right: terse gruff casual broken sporty
    is that accurate: technical scholarly official broadcast corporate
    is it so: archaic grand heroic mystic
    is that, um, right: hesitant
    is that in fact correct: legal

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
    are you quite certain: formal victorian luxury
    are you entirely certain: formal scholarly
    be you certain: nautical +yer
    are you dead sure: nautical gruff british
    are you plumb sure: folksy +plumb
    are you good and sure: folksy
    are you quite sure: british
    you sure: casual slang gruff terse broken
    are you totally sure: excited casual
    are you certain: technical official
    are you really, really sure: childlike
    are you truly certain: archaic grand
    are you sure in your heart: mystic heroic scriptural
    are you quite, quite sure: sinister whimsical
    are you absolutely sure: wry broadcast
    are you, um, are you sure: hesitant
    are you certain sure: rustic celtic
    are you a hundred percent sure: sporty corporate

- plain: are you sure you want to | do you really want to
  at: start
  in: question
  say:
    are you quite certain you wish to: formal victorian luxury
    is it truly your will to: archaic grand scriptural heroic
    are you resolved to: victorian grand
    are you dead sure you want to: nautical gruff british
    are you good and sure you want to: folksy
    you sure you wanna: slang +wanna
    sure you want to: terse casual gruff
    do you confirm that you wish to: official technical
    do you really, really want to: childlike
    does your heart truly wish to: mystic
    are you quite, quite sure you want to: sinister whimsical
    are you absolutely sure you want to: wry broadcast
    are you, um, really sure you want to: hesitant
    you sure you want to: broken
    are you sure, now, that you want to: celtic
    are you certain sure you want to: rustic
    are you a hundred percent sure you want to: sporty corporate
    do you affirm that you wish to: legal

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
    does that seem good to you: scriptural
    will that serve you: heroic
    does that please you, hmm: sinister
    can you live with that: wry gruff
    is that, um, okay with you: hesitant
    that good for you: broken
    would that suit yourself: celtic
    will that do for you: rustic
    is that to your liking: luxury
    you on board with that: sporty
    does that work on your end: corporate broadcast
    is that acceptable to you: legal

- plain: will that work | would that work
  at: clause
  in: question
  say:
    will that serve: victorian archaic grand nautical heroic scriptural
    will that answer the purpose: victorian
    will that do the trick: folksy british casual
    will that do the job: british gruff
    that work: terse slang gruff broken
    is that workable: technical official scholarly
    would that, um, work: hesitant
    is that viable: corporate legal

- plain: is that okay | is that ok | is that all right | is that alright | is this okay | is this ok | would that be okay | would that be all right
  at: clause
  in: question
  say:
    is that agreeable: formal victorian
    is that to your liking: victorian archaic grand sinister luxury
    will that serve: archaic nautical heroic
    is that all right, then: british
    is that cool: casual slang
    that okay: terse gruff casual
    is that acceptable: official technical legal
    is that satisfactory: scholarly formal
    does that feel all right: gentle
    is that okay with you: childlike
    does that sit all right with you: folksy
    does that seem good to you: scriptural
    does that sit well: mystic
    will that pass muster: wry nautical
    is that, um, okay: hesitant
    is that all hunky-dory: whimsical
    that good: broken sporty
    is that all right with yourself: celtic
    will that do: rustic
    are we good with that: corporate broadcast

- plain: how does that sound
  at: clause
  in: question
  say:
    how does that strike you: victorian formal folksy
    how like you that: archaic
    what say you to that: nautical grand archaic heroic scriptural
    how does that grab you: casual excited gruff
    what do you reckon to that: british
    how's that sound: casual slang folksy
    what is your assessment of that: technical scholarly official
    how does that feel to you: gentle
    how does that, um, sound: hesitant
    how that sound: broken
    how does that land: corporate
    how would that suit: celtic rustic luxury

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
    does <fact> seem good to you: scriptural mystic
    <fact> good for you: broken sporty
    would <fact>, um, be okay: hesitant
    would <fact> suit yourself: celtic
    does <fact> work on your end: corporate
    would <fact> be to your liking: luxury sinister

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
    you understand: broken
    do you follow me, now: celtic rustic
    are you tracking: corporate sporty
    do you mark my meaning: heroic scriptural sinister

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
    do you hereby accept: official grand legal
    are you happy to accept: british
    you accept: gruff broken
    do you, um, accept: hesitant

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
    for the avoidance of doubt: official legal
    just to make sure: gentle childlike
    that there be no doubt: scriptural heroic
    that all may be clear: mystic
    just so we understand each other: sinister gruff
    purely to be sure: wry
    just to, um, make sure: hesitant
    just to be extra-specially sure: whimsical
    me check: broken
    just to be sure, now: celtic
    just so as I'm sure: rustic
    simply to confirm: luxury
    quick check: sporty terse
    just to recap: broadcast
    just so we're aligned: corporate

- plain: isn't it
  at: clause
  in: question
  after: ","
  say:
    is it not: victorian formal archaic grand scholarly scriptural heroic celtic luxury
    ain't it: folksy gruff nautical +ain't
    no: broken wry
    innit: british +innit

- plain: wasn't it
  in: question
  after: <edge>
  say:
    was it not: victorian formal archaic grand scholarly scriptural heroic celtic luxury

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
    is it your will for the <np> to: scriptural heroic
    do you desire the <np> to: mystic sinister
    should the, um, <np>: hesitant
    you want the <np> to: broken sporty
    would you be wanting the <np> to: celtic rustic
    would you care for the <np> to: luxury wry

- plain: should the <np>
  in: question
  before: go | come | run | start | begin | end | arrive | include | pick | stay | say | last | meet | wait | repeat | cover | show | ring
  not_after: why | so
  say:
    would you have the <np>: archaic grand victorian scriptural heroic mystic
    will you be wanting the <np> to: nautical folksy british
    shall the <np>: legal luxury scriptural
    would you want the <np> to: celtic corporate
    you want <np> to: broken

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
    is it to: legal scriptural heroic
    you want it to: broken sporty
    would you be wanting it to: celtic rustic

- plain: should it
  in: question
  before: go | come | run | start | begin | end | arrive | include | pick | stay | say | last | meet | wait | repeat | cover | show | ring
  not_after: why | so
  say:
    would you have it: archaic grand victorian scriptural heroic mystic
    will you be wanting it to: nautical folksy british
    shall it: luxury legal

- plain: should they
  in: question
  before: be | go | come | run | start | begin | end | arrive | include | pick | stay | say | last | meet | wait | repeat | cover | show | ring
  not_after: why | so
  say:
    do you wish them to: formal official victorian
    ought they to: victorian scholarly
    would you like them to: formal gentle
    do you want them to: casual gruff
    are they to: legal scriptural heroic
    you want them to: broken sporty
    would you be wanting them to: celtic rustic

- plain: should they
  in: question
  before: go | come | run | start | begin | end | arrive | include | pick | stay | say | last | meet | wait | repeat | cover | show | ring
  not_after: why | so
  say:
    would you have them: archaic grand victorian scriptural heroic mystic
    will you be wanting them to: nautical folksy british
    shall they: luxury legal

- plain: should <np> go to <fact>
  at: sentence
  in: question
  say:
    shall <np> go to <fact>: victorian formal british
    is it your wish that <np> go to <fact>: grand victorian archaic
    want <np> to go to <fact>: casual terse
    you want <np> going to <fact>: gruff folksy
    you want <np> go to <fact>: broken
    would you have <np> go to <fact>: scriptural heroic luxury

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
    I wonder, is that: gentle
    "tell me this: is that": grand gruff
    so, is that: casual
    um, is that: childlike
    I ask of you, is that: scriptural
    tell me true, is that: heroic
    is that, I wonder,: mystic sinister whimsical
    dare I ask, is that: wry
    is that, um, is that: hesitant
    tell me now, is that: celtic
    begging your pardon, but is that: rustic
    if we may, is that: luxury
    quick check, is that: sporty corporate
    for the record, is that: legal broadcast

- plain: is that
  at: start
  in: question
  before: for | a | an | the | your | too | enough | with
  say:
    might I ask whether that is: victorian formal
    can you confirm whether that is: official technical legal corporate
    would that be: british formal celtic rustic
    that: gruff terse casual broken
    is that, then,: scriptural heroic
    might that be: mystic sinister luxury
    is that, by any chance,: wry whimsical
    is that, um,: hesitant
    so is that: sporty broadcast

- plain: is your <np> still
  at: start
  in: question
  say:
    might I ask whether your <np> is still: victorian formal
    can you confirm whether your <np> is still: official technical
    your <np> still: terse gruff casual broken
    would your <np> still be: celtic rustic
    is your <np>, um, still: hesitant

- plain: is the <np> still
  at: start
  in: question
  say:
    might I ask whether the <np> is still: victorian formal
    can you confirm whether the <np> is still: official technical
    the <np> still: gruff casual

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
    I wonder, are: gentle
    "tell me this: are": grand gruff
    so, are: casual
    um, are: childlike
    I ask of you, are: scriptural
    tell me true, are: heroic
    do tell me, are: sinister wry mystic
    are, um, are: hesitant
    "me ask: are": broken
    tell me now, are: celtic
    begging your pardon, but are: rustic
    if we may, are: luxury
    quick check, are: sporty corporate
    for the record, are: legal broadcast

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
    I wonder, was: gentle
    "tell me this: was": grand gruff
    so, was: casual
    um, was: childlike
    I ask of you, was: scriptural
    tell me true, was: heroic
    do tell me, was: sinister wry mystic
    was, um, was: hesitant
    "me ask: was": broken
    tell me now, was: celtic
    begging your pardon, but was: rustic
    if we may, was: luxury
    quick check, was: sporty corporate
    for the record, was: legal broadcast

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
    I wonder, were: gentle
    "tell me this: were": grand gruff
    so, were: casual
    um, were: childlike
    tell me true, were: heroic scriptural
    were, um, were: hesitant
    tell me now, were: celtic rustic
    for the record, were: legal broadcast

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
    I wonder, has: gentle
    "tell me this: has": grand gruff
    so, has: casual
    um, has: childlike
    tell me true, has: heroic scriptural
    do tell me, has: sinister wry mystic
    has, um, has: hesitant
    "me ask: has": broken
    tell me now, has: celtic rustic
    if we may, has: luxury
    quick check, has: sporty corporate
    for the record, has: legal broadcast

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
    I wonder, did: gentle
    "tell me this: did": grand gruff
    so, did: casual
    um, did: childlike
    tell me true, did: heroic scriptural
    do tell me, did: sinister wry mystic
    did, um, did: hesitant
    "me ask: did": broken
    tell me now, did: celtic rustic
    if we may, did: luxury
    quick check, did: sporty corporate
    for the record, did: legal broadcast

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
    I wonder, will: gentle
    "tell me this: will": grand gruff
    so, will: casual
    um, will: childlike
    I ask of you, will: scriptural
    say now, will: heroic
    do tell me, will: sinister wry mystic
    "me ask: will": broken
    tell me now, will: celtic
    begging your pardon, but will: rustic
    if we may, will: luxury
    quick check, will: sporty corporate
    "the question now: will": broadcast
    for the record, will: legal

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
    I wonder, would: gentle
    "tell me this: would": grand gruff
    so, would: casual
    um, would: childlike
    I ask of you, would: scriptural
    say now, would: heroic
    do tell me, would: sinister wry mystic
    would, um, would: hesitant
    "me ask: would": broken
    tell me now, would: celtic
    begging your pardon, but would: rustic
    if we may, would: luxury
    quick check, would: sporty corporate
    "the question now: would": broadcast
    for the record, would: legal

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
    I wonder, will you: gentle
    "tell me this: will you": grand gruff
    so, will you: casual
    um, will you: childlike
    say now, will you: heroic scriptural
    will you, I wonder,: mystic sinister whimsical
    will you, dare I ask,: wry
    will you, um,: hesitant
    tell me now, will you: celtic rustic
    if we may, will you: luxury
    quick check, will you: sporty corporate
    for the record, will you: legal broadcast

- plain: is <x>
  at: sentence
  in: question
  say:
    is <x>, pray: victorian archaic
    is <x>, then: british gruff
    is <x>, I pray you: scriptural archaic
    I ask of you, is <x>: scriptural grand
    say now, is <x>: heroic
    tell me true, is <x>: heroic folksy nautical
    is <x>, I wonder: mystic gentle whimsical sinister
    is <x>, hmm: sinister whimsical
    is <x>, dare I ask: wry
    is, um, is <x>: hesitant
    is <x>, if you don't mind my asking: hesitant rustic
    me ask, is <x>: broken
    tell me now, is <x>: celtic
    is <x>, if I may make so bold: rustic
    is <x>, if we may ask: luxury
    is <x>, may I ask: formal
    quick check, is <x>: sporty corporate casual
    let me ask you, is <x>: broadcast
    just so we're aligned, is <x>: corporate
    for the record, is <x>: legal official
    "question: is <x>": terse technical

- plain: does <x>
  at: sentence
  in: question
  say:
    does <x>, pray: victorian archaic
    does <x>, then: british gruff
    does <x>, I pray you: scriptural archaic
    say now, does <x>: heroic
    does <x>, I wonder: mystic gentle whimsical
    does <x>, hmm: sinister whimsical
    does <x>, dare I ask: wry
    does <x>, if you, um, don't mind my asking: hesitant
    does <x>, would you say: celtic scholarly
    does <x>, if you don't mind me asking: rustic folksy
    does <x>, if we may ask: luxury
    just so we're aligned, does <x>: corporate
    real quick, does <x>: sporty casual slang

- plain: did <x>
  at: sentence
  in: question
  say:
    did <x>, pray: victorian archaic
    did <x>, then: british gruff
    did <x>, I pray you: scriptural archaic
    say now, did <x>: heroic
    did <x>, I wonder: mystic gentle whimsical
    did <x>, hmm: sinister whimsical
    did <x>, dare I ask: wry
    did, um, did <x>: hesitant
    did <x>, tell me now: celtic
    did <x>, if you don't mind me asking: rustic folksy
    did <x>, if we may ask: luxury
    just so we're aligned, did <x>: corporate
    real quick, did <x>: sporty casual slang

- plain: have you <x>
  at: sentence
  in: question
  say:
    have you <x>, pray: victorian archaic
    have you <x>, then: british gruff
    have you <x>, I pray you: scriptural archaic
    say now, have you <x>: heroic
    have you <x>, I wonder: mystic gentle whimsical
    have you <x>, hmm: sinister whimsical
    have you <x>, dare I ask: wry
    have you <x>, if you, um, don't mind my asking: hesitant
    have you <x>, if you don't mind me asking: rustic folksy
    have you <x>, if we may ask: luxury
    just so we're aligned, have you <x>: corporate
    real quick, have you <x>: sporty casual slang

- plain: is something wrong | is anything wrong | is there something wrong
  at: start
  in: question
  before: <edge> | with
  say:
    is something amiss: victorian formal archaic grand scriptural heroic mystic luxury
    is aught amiss: archaic
    is something the matter: victorian british gentle childlike
    something wrong: terse gruff broken
    is something up: casual slang
    is there a problem: official technical
    is, um, something wrong: hesitant
    is there an issue: corporate legal
    is owt wrong: rustic +owt

- plain: do you usually | do you normally
  in: question
  before: <verb>
  say:
    do you ordinarily: formal official victorian
    do you typically: technical scholarly corporate broadcast
    do you generally: formal british folksy
    do you tend to: casual gentle
    are you wont to: scriptural heroic archaic
    is it your custom to: mystic luxury sinister grand
    do you, um, usually: hesitant
    do you mostly: whimsical childlike rustic
    you usually: broken gruff sporty
    would you usually: celtic
    do you, as a rule,: wry rustic victorian
    do you customarily: legal

- plain: do you still have
  at: start
  in: question
  before: <det>
  say:
    have you still: victorian archaic
    have you still got: british childlike
    do you still happen to have: formal folksy
    you still got: gruff casual slang sporty
    still have: terse
    can you confirm whether you still have: official technical
    do you still possess: mystic sinister luxury
    do you, by some chance, still have: wry whimsical
    do you, um, still have: hesitant
    you still have: broken
    would you still have: celtic rustic
    are you still in possession of: legal official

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
    are you content to: victorian archaic grand scriptural heroic
    are you happy to: british
    would you, um, be willing to: hesitant
    you willing to: broken gruff terse
    would you be prepared to: celtic rustic luxury
    are you game to: sporty whimsical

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
    could you, um, maybe: hesitant
    would it be feasible for you to: corporate legal
    might you: luxury mystic sinister

- plain: could we | can we
  at: start
  in: question
  before: <verb>
  say:
    might we: victorian formal grand luxury mystic sinister
    would it be possible for us to: formal official scholarly
    any chance we could: casual british
    think we could: gruff casual
    do you think we could: childlike gentle
    reckon we could: folksy +reckon
    could we, um, maybe: hesitant
    would it be feasible for us to: corporate legal

- plain: would you consider
  at: start
  in: question
  before: <ing> | a | an | another
  say:
    might you consider: formal victorian
    would you contemplate: scholarly victorian
    would you give some thought to: folksy formal
    would you be open to: casual official corporate sporty
    would you think about: childlike casual
    would you, um, maybe consider: hesitant

- plain: would <np> be okay | would <np> be ok | would <np> be all right | would <np> be alright | would <np> be acceptable | is <np> acceptable
  at: start
  in: question
  before: <edge> | instead
  say:
    would <np> be agreeable: formal victorian
    would <np> serve: archaic grand nautical heroic scriptural
    would <np> be satisfactory: official scholarly technical
    would <np> do: british gruff
    would <np> suit you: folksy victorian
    are you okay with <np>: casual childlike
    you good with <np>: slang casual
    <np> okay: terse broken
    would <np>, um, be okay: hesitant
    would <np> do you: celtic rustic
    would <np> be to your liking: luxury sinister

- plain: does <fact> work for | would <fact> work for
  at: start
  in: question
  before: the | your
  say:
    would <fact> be suitable for: formal official victorian
    will <fact> serve for: archaic grand nautical heroic scriptural
    will <fact> do for: british gruff folksy
    is <fact> good for: casual childlike
    <fact> okay for: terse
    <fact> good for: broken sporty
    would <fact> suit for: celtic rustic

- plain: why not
  at: start
  in: question
  before: <verb> | invite
  say:
    might you not: victorian formal
    why don't you: casual folksy childlike
    why not go ahead and: folksy excited
    why ever not: whimsical wry
    why not, um, maybe: hesitant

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
    have you any preference: victorian formal archaic grand scriptural heroic luxury
    might you have a preference: formal
    got a preference: casual gruff sporty
    might you have some little preference: sinister whimsical
    do you, by any chance, have a preference: wry
    do you, um, have a preference: hesitant
    you have preference: broken
    would you have a preference: celtic broadcast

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
    which <np> will you have: heroic
    which <np> do you desire: sinister
    which <np> is it to be: wry british
    which <np> would you, um, like: hesitant
    which <np> you want: broken
    which <np> would you be wanting: celtic rustic
    which <np> would you like to move forward with: corporate
    which <np> would find favour in your eyes: scriptural
    which <np> does your heart choose: mystic
    which <np> would you care for: luxury
    which <np> would tickle your fancy: whimsical
    which <np> are you going for: sporty broadcast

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
    what <np> will you have: heroic
    what <np> do you desire: sinister luxury
    what <np> is it to be: wry british
    what <np> would you, um, like: hesitant
    what <np> you want: broken
    what <np> would you be wanting: celtic rustic
    what <np> are you going for: sporty broadcast
    what <np> do you request: legal
    what <np> would seem good to you: scriptural
    what <np> does your heart desire: mystic
    what <np> would tickle your fancy: whimsical
    what <np> would work best on your end: corporate

- plain: what is the name of
  at: start
  in: question
  say:
    might I ask the name of: formal victorian
    will you tell me the name of: archaic grand
    would you please state the name of: official
    can you tell me the name of: childlike
    name of: terse gruff
    what name of: broken
    will you make known the name of: scriptural heroic mystic
    what's the, um, name of: hesitant
    may we ask the name of: luxury

- plain: what is the reason for
  at: start
  in: question
  say:
    might I ask the reason for: formal victorian
    would you please state the reason for: official
    can you tell me the reason for: childlike
    reason for: terse gruff
    what lies behind: mystic sinister broadcast

- plain: who is it for | who is this for
  at: sentence
  in: question
  say:
    for whom is it intended: formal victorian official
    for whom is it meant: archaic grand scriptural heroic mystic
    who might it be for: folksy gentle
    who's it for, then: british gruff
    who it for: broken
    who would it be for, now: celtic rustic
    who is the intended recipient: legal corporate

- plain: are you thinking of | were you thinking of | are you thinking about
  in: question
  before: <ing>
  say:
    are you considering: formal official
    are you figuring on: folksy
    are you contemplating: legal wry luxury sinister
    are you, um, thinking of: hesitant
    you thinking of: broken gruff sporty slang
    would you be thinking of: celtic rustic
    are you looking at: corporate broadcast
    have you thoughts of: heroic archaic victorian

- plain: will you
  in: question
  after: where | how | what | time | day | date | long | nights | days
  before: <verb> | celebrate | depart
  say:
    shall you: victorian
    are you going to: casual
    are you gonna: slang casual +gonna
    will you, I wonder,: mystic sinister whimsical
    will you, um,: hesitant
    are you set to: broadcast sporty corporate
    will you, may we ask,: luxury formal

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
    "please advise: how": official
    I wonder, how: gentle
    "tell me this: how": grand gruff
    so, how: casual
    um, how: childlike
    I ask of you, how: scriptural grand
    "speak now: how": heroic
    reveal to me, how: mystic
    do tell me, how: sinister wry
    how, um, how: hesitant
    "me ask: how": broken
    tell me this now, how: celtic
    begging your pardon, but how: rustic
    if we may, how: luxury
    talk to me, how: sporty
    "the question now: how": broadcast
    just for context, how: corporate
    for the record, how: legal
    "question: how": terse
    right then, how: british

- plain: who <x>
  at: sentence
  in: question
  say:
    who <x>, pray: victorian archaic
    who <x>, if I may ask: formal
    who <x>, pray tell: grand victorian
    who <x>, then: british gruff
    who <x>, I pray you: scriptural archaic
    who <x>, I wonder: mystic gentle whimsical
    who <x>, hmm: sinister whimsical
    who <x>, dare I ask: wry
    who <x>, if you, um, don't mind my asking: hesitant
    who <x>, huh: broken
    who <x>, tell me now: celtic
    who <x>, if you don't mind me asking: rustic folksy
    who <x>, if we may ask: luxury
    who <x>, specifically: corporate technical scholarly

- plain: how much <x>
  at: sentence
  in: question
  say:
    how much <x>, pray: victorian archaic
    how much <x>, if I may ask: formal
    how much <x>, pray tell: grand victorian
    how much <x>, then: british gruff
    how much <x>, I pray you: scriptural archaic
    how much <x>, I wonder: mystic gentle whimsical
    how much <x>, hmm: sinister whimsical
    how much <x>, dare I ask: wry
    how much <x>, if you, um, don't mind my asking: hesitant
    how much <x>, huh: broken
    how much <x>, would you say: celtic
    how much <x>, if you don't mind me asking: rustic folksy
    how much <x>, if we may ask: luxury

- plain: how long <x>
  at: sentence
  in: question
  say:
    how long <x>, pray: victorian archaic
    how long <x>, if I may ask: formal
    how long <x>, pray tell: grand victorian
    how long <x>, then: british gruff
    how long <x>, I pray you: scriptural archaic
    how long <x>, I wonder: mystic gentle whimsical
    how long <x>, hmm: sinister whimsical
    how long <x>, dare I ask: wry
    how long <x>, if you, um, don't mind my asking: hesitant
    how long <x>, huh: broken
    how long <x>, would you say: celtic
    how long <x>, if you don't mind me asking: rustic folksy
    how long <x>, if we may ask: luxury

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
    which <x>, I pray you: scriptural archaic
    which <x>, I wonder: mystic gentle whimsical
    which <x>, hmm: sinister whimsical
    which <x>, dare I ask: wry
    which <x>, huh: broken
    which <x>, tell me now: celtic
    which <x>, if you please: rustic nautical
    which <x>, if we may ask: luxury
    which <x>, specifically: corporate technical scholarly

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
    what <x>, I pray you: scriptural archaic
    what <x>, I wonder: mystic gentle whimsical
    what <x>, hmm: sinister whimsical
    what <x>, dare I ask: wry
    what <x>, if you, um, don't mind my asking: hesitant
    what <x>, huh: broken
    what <x>, tell me now: celtic
    what <x>, if you don't mind me asking: rustic folksy
    what <x>, if we may ask: luxury
    what <x>, specifically: corporate technical scholarly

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
    how <x>, I pray you: scriptural archaic
    how <x>, I wonder: mystic gentle whimsical
    how <x>, hmm: sinister whimsical
    how <x>, dare I ask: wry
    how <x>, huh: broken
    how <x>, tell me now: celtic
    how <x>, if you don't mind me asking: rustic folksy
    how <x>, if we may ask: luxury
    how <x>, specifically: corporate technical scholarly
