# Finding

- plain: i found | i have found
  at: start
  in: statement
  before: a | an | one | two | three | four | five | some | several | another | <fact>
  say:
    I have located: formal official
    my enquiries have produced: victorian
    I have succeeded in finding: victorian scholarly
    I have espied: archaic
    I've managed to dig out: british
    I tracked down: casual
    I dug up: casual gruff
    located: terse technical
    search returned: technical
    my research has yielded: scholarly
    a search has identified: official scholarly
    I had a little look and found: gentle
    I looked and looked and found: childlike
    I turned up: gruff folksy
    I have sought and found: scriptural heroic
    I have hunted down: heroic sporty
    my quest has yielded: heroic grand
    my seeking has revealed: mystic
    I have ferreted out: sinister british
    my prying has uncovered: sinister
    I have managed to unearth: wry scholarly
    my labours have produced: wry victorian
    I, um, I found: hesitant
    I rummaged about and found: whimsical
    I've snuffled out: whimsical
    me found: broken
    found: broken terse
    I'm after finding: celtic
    I had a wee look and found: celtic +wee
    I've gone and found: rustic british
    I've rooted out: rustic celtic
    I have sourced: luxury corporate
    I've scouted out: sporty
    our search has turned up: broadcast
    I've surfaced: corporate
    I've identified: corporate technical
    a diligent search has disclosed: legal
    due enquiry has disclosed: legal official

- plain: i found | i have found
  at: start
  in: statement
  before: a | an | one | two | three | four | five | some | several | another | <fact>
  not_after: ","
  say:
    lo, I have found: archaic grand
    ok so I found: slang
    check it out, I found: excited casual slang
    "query result:": technical
    behold, I have unearthed: grand
    and behold, I have found: scriptural
    I sought, and lo, I found: scriptural archaic
    hear me, I have found: heroic
    well, well, I have found: sinister
    so, um, I looked, and I found: hesitant
    a peek here, a poke there, and I found: whimsical
    looked, found: broken
    well now, I'm after finding: celtic
    I had a bit of a root about and found: rustic british
    scouting report's in, I found: sporty
    this just in, I have found: broadcast
    circling back, I've identified: corporate
    let the record show that I have found: legal

- plain: i found | i have found
  at: start
  in: statement
  before: a | an | one | two | three | four | five | some | several | another | <fact>
  mood: good
  say:
    I rustled up: folksy
    I scared up: folksy
    I've drummed up: folksy sporty
    I have had the pleasure of finding: luxury formal
    I had the good fortune to find: victorian
    I was so glad to find: gentle
    I went and dug up: excited casual

- plain: i found a <np> | i have found a <np> | i found an <np> | i have found an <np>
  at: sentence
  in: statement
  say:
    "located: a <np>": terse technical
    a <np> have I found: archaic grand
    turned up a <np>: gruff folksy

- plain: i found <fact> | i have found <fact>
  at: sentence
  in: statement
  say:
    <fact> located: terse technical
    <fact> have I found: heroic scriptural mystic archaic
    I found, um, <fact>: hesitant
    me found <fact>: broken
    I'm after finding <fact>: celtic
    I rummaged about and found <fact>: whimsical
    I ferreted out <fact>: sinister wry
    I scouted out <fact>: sporty
    I've identified <fact>: corporate legal

- plain: i found your | i have found your
  at: start
  in: statement
  not_before: joke | story | answer | comment | idea | question | advice | words | message | reply
  say:
    I have located your: formal official technical
    I've clapped eyes on your: nautical british
    I tracked down your: casual
    I hunted up your: folksy
    located your: terse
    I dug up your: gruff casual
    I have succeeded in tracing your: victorian

- plain: i found your | i have found your
  at: start
  in: statement
  not_before: joke | story | answer | comment | idea | question | advice | words | message | reply
  not_after: ","
  say:
    lo, I have found your: archaic grand

- plain: i checked | i have checked | i just checked
  at: start
  in: statement
  before: <edge> | and
  say:
    I have looked into the matter: formal official victorian
    I have made enquiries: victorian formal
    I took a gander: folksy
    I had a quick look: british casual
    I ran a check: technical gruff
    I took a peek: childlike casual
    I had a little look: gentle
    I have investigated: scholarly
    I have searched it out: scriptural heroic
    I, um, I checked: hesitant
    I had a bit of a rummage: whimsical rustic
    me checked: broken
    I'm after checking: celtic
    I did my due diligence: corporate legal

# There is, here is

- plain: there is
  at: start
  in: statement
  before: a | an | one
  not_after: ","
  say:
    I can report that there is: formal official
    I beg to report that there is: victorian
    know that there is: archaic grand
    lo, there is: archaic
    mark you, there is: nautical archaic
    I'll tell you what, there's: folksy
    as it happens, there's: british victorian
    turns out there's: casual
    ok so there's: slang
    be advised, there is: official technical
    it is worth noting that there is: scholarly
    please be advised that there is: official
    just so you know, there's: casual
    behold, there is: grand
    fact is, there's: gruff
    and behold, there is: scriptural
    verily, there is: scriptural archaic
    hear me, there is: heroic
    I bring word that there is: heroic
    it is revealed that there is: mystic
    it so happens that there is: sinister wry
    I happen to know there is: sinister
    there's, um, there's: hesitant
    so, er, there's: hesitant
    why, there's: whimsical folksy
    sure, there's: celtic
    there is, look you,: celtic
    there be: rustic nautical
    I'm to tell you there's: rustic
    there is, you will find,: luxury formal
    heads up, there's: sporty
    this just in, there is: broadcast
    we can report there is: broadcast
    just to flag, there's: corporate
    for visibility, there's: corporate
    notice is hereby given that there is: legal
    "note: there is": terse

- plain: there is
  at: start
  in: statement
  mood: good
  before: a | an | one
  not_after: ","
  say:
    get this, there's: excited casual
    guess what, there's: childlike excited
    lo and behold, there's: whimsical wry
    check this out, there's: sporty slang

- plain: there are
  at: start
  in: statement
  before: <fact> | two | three | four | five | six | several | many | some | a | plenty | lots
  not_after: ","
  say:
    I can report that there are: formal official
    I beg to report that there are: victorian
    there be: archaic nautical rustic broken
    lo, there are: archaic
    I'll tell you what, there are: folksy
    as it happens, there are: british victorian
    turns out there are: casual
    ok so there's: slang
    be advised, there are: official technical
    it is worth noting that there are: scholarly
    please be advised that there are: official
    just so you know, there are: casual
    behold, there are: grand
    fact is, there are: gruff
    and behold, there are: scriptural
    verily, there are: scriptural archaic
    hear me, there are: heroic
    it is revealed that there are: mystic
    it so happens that there are: sinister wry
    there are, um,: hesitant
    why, there are: whimsical folksy
    sure, there's: celtic
    there are, look you,: celtic
    there are, you will find,: luxury formal
    heads up, there are: sporty
    we can report there are: broadcast
    just to flag, there are: corporate
    I just want you to know there are: gentle
    "note: there are": terse

- plain: there are
  at: start
  in: statement
  mood: good
  before: <fact> | two | three | four | five | six | several | many | some | a | plenty | lots
  not_after: ","
  say:
    get this, there are: excited casual
    guess what, there are: childlike excited
    lo and behold, there are: whimsical wry
    would you look at that, there are: celtic folksy
    check this out, there are: sporty slang

- plain: there are <fact> results | there are <fact> matches
  at: clause
  in: statement
  say:
    "result count: <fact>": technical terse
    the search has yielded <fact> results: scholarly formal
    I count <fact> results: terse gruff
    I make it <fact> results: nautical british
    the results number <fact>: victorian archaic grand scriptural heroic
    we've got <fact> results: casual
    there are, um, <fact> results: hesitant
    <fact> results: broken
    we have <fact> results on the board: sporty broadcast

- plain: there is no
  at: start
  in: statement
  not_before: need | problem | rush | hurry | way | doubt | one | longer | better | such | more | place | point | telling | shame | harm | worries | use | excuse | denying | reason
  not_after: ","
  say:
    there ain't no: folksy gruff +ain't
    please be advised that there is no: official
    be advised, there is no: technical
    there isn't any: childlike
    plain fact is, there's no: gruff folksy
    know that there is no: archaic grand
    mark you, there be no: nautical
    verily, there is no: scriptural
    hear me, there is no: heroic
    there is, in truth, no: mystic
    there is, as it happens, no: wry british
    there's, um, there's no: hesitant
    why, there's no: whimsical
    sure there's no: celtic
    there be no: rustic broken
    there is, quite simply, no: luxury
    we can report there is no: broadcast
    just to be clear, there's no: corporate
    for the avoidance of doubt, there is no: legal

- plain: there is no
  at: start
  in: statement
  not_before: need | problem | rush | hurry | way | doubt | one | longer | better | such | more | place | point | telling | shame | harm | worries | use | excuse | denying | reason | fee | fees | charge | charges | cost | setup | extra | additional | penalty | limit | wait
  mood: bad
  not_after: ","
  say:
    there just isn't any: folksy casual

- plain: there is no
  at: start
  in: statement
  mood: bad
  not_before: need | problem | rush | hurry | way | doubt | one | longer | better | such | more | place | point | telling | shame | harm | worries | use | excuse | denying | reason | fee | fees | charge | charges | cost | setup | extra | additional | penalty | limit | wait
  say:
    there is, I regret to say, no: formal victorian
    there is, alas, no: grand archaic victorian
    there is, I fear, no: sinister luxury
    there is, tragically, no: wry
    there's, more's the pity, no: celtic rustic
    there's unfortunately no: corporate broadcast
    there's sadly no: gentle british

- plain: there are no
  at: start
  in: statement
  not_before: longer | worries | words | more | better
  say:
    there be no: archaic nautical rustic
    I must report that there are no: formal victorian
    there just aren't any: folksy
    there ain't no: folksy gruff +ain't
    there are, verily, no: scriptural
    there are, in truth, no: mystic
    there are, you understand, no: sinister
    there are, as it happens, no: wry british
    there are, um, no: hesitant
    there no: broken
    sure there's no: celtic
    there are, quite simply, no: luxury
    there are zero: sporty slang technical
    there are, we can report, no: broadcast
    there aren't any: childlike casual gentle

- plain: there are no
  at: start
  in: statement
  not_before: longer | worries | words | more | better
  not_after: ","
  say:
    please be advised that there are no: official
    know that there are no: grand archaic
    plain fact is, there are no: gruff
    behold, there are no: scriptural
    hear me, there are no: heroic
    just to flag, there are no: corporate
    notice is hereby given that there are no: legal
    heads up, there are no: sporty

- plain: there is no need to | you do not need to | you do not have to
  at: start
  in: statement
  before: <verb>
  say:
    you need not: formal victorian archaic scriptural heroic luxury
    you needn't: british victorian gentle
    there's no call to: folksy nautical rustic celtic
    no need to: terse casual gruff
    it is not necessary to: scholarly technical official
    you are not required to: official technical
    there's really no need to: gentle
    you don't gotta: slang +gotta
    you, um, you don't have to: hesitant
    you no need to: broken
    you are under no obligation to: legal corporate

- plain: here is
  at: start
  in: statement
  before: a | an | the | your | one | another | my | some
  say:
    allow me to present: formal victorian
    behold: archaic grand scriptural heroic
    I set before you: archaic grand
    clap your eyes on: nautical
    this here is: folksy
    presenting: excited
    herewith: official victorian
    I lay before you: mystic heroic
    I have here: sinister wry
    here's, um, here's: hesitant
    here we have: broadcast whimsical
    here be: rustic broken
    here now is: celtic broadcast
    may I present: luxury
    I'm sharing: corporate
    I hereby present: legal

- plain: here is
  at: start
  in: statement
  before: a | an | one | another | my | some
  say:
    have a look at: british
    check out: casual slang

- plain: here is
  at: start
  in: statement
  before: a | an | the | your | one | another | my | some
  mood: good
  say:
    ta-da, here's: childlike excited

- plain: here is
  at: start
  in: statement
  before: a | an | the | your | one | another | my | some
  not_after: ","
  say:
    look, here's: gruff childlike

- plain: here are
  at: start
  in: statement
  before: a | the | your | some | my | two | three | several | <fact>
  say:
    allow me to present: formal victorian
    behold: archaic grand scriptural heroic
    I set before you: archaic grand
    here be: nautical archaic rustic broken
    these here are: folksy
    have a look at: british
    check out: casual slang
    now listing: technical
    herewith: official victorian
    I lay before you: mystic heroic
    I have here: sinister wry
    here are, um,: hesitant
    here we have: broadcast whimsical
    here now are: celtic broadcast
    may I present: luxury
    I'm sharing: corporate
    I hereby present: legal

- plain: here are
  at: start
  in: statement
  before: a | the | your | some | my | two | three | several | <fact>
  mood: good
  say:
    ta-da, here are: childlike excited

- plain: here is your <np>
  at: sentence
  in: statement
  say:
    there's your <np> for you: british folksy
    behold, your <np>: grand archaic
    "output: your <np>": technical
    your <np>, right here: gruff casual terse
    ta-da, your <np>: childlike excited

# What you have

- plain: you have <fact> | you currently have <fact>
  at: start
  in: statement
  before: in | left | remaining | available | points | credits | payments | items | messages | new | unread | days | minutes | tickets | <edge>
  say:
    you presently have <fact>: formal victorian
    you have at present <fact>: victorian scholarly
    you've got <fact>: british casual sporty childlike folksy
    you have, verily, <fact>: scriptural
    you have, mark me, <fact>: heroic sinister
    you have, um, <fact>: hesitant
    you've <fact>: celtic nautical rustic
    you have, at present, <fact>: luxury
    you have, as of this hour, <fact>: broadcast
    as things stand, you have <fact>: corporate
    you have, you see, <fact>: gentle
    you have, as matters stand, <fact>: wry legal

- plain: you have <fact> | you currently have <fact>
  at: start
  in: statement
  before: in | left | remaining | available | points | credits | payments | items | messages | new | unread | days | minutes | tickets | <edge>
  not_after: ","
  say:
    know that you have <fact>: archaic grand
    just so you know, you have <fact>: casual
    behold, you have <fact>: scriptural
    hear me, you have <fact>: heroic
    well now, you have <fact>: celtic
    let the record show you have <fact>: legal

- plain: you have <fact> | you currently have <fact>
  at: start
  in: statement
  before: in | left | remaining | available | points | credits | payments | items | messages | new | unread | days | minutes | tickets | <edge>
  mood: good
  say:
    you've got yourself <fact>: folksy sporty rustic

- plain: you have <fact> | you currently have <fact>
  at: start
  in: statement
  mood: good
  before: in | left | remaining | available | points | credits | payments | items | messages | new | unread | days | minutes | tickets | <edge>
  not_after: ","
  say:
    get this, you've got <fact>: excited
    would you look at that, you have <fact>: celtic whimsical

- plain: you have
  at: start
  in: statement
  before: an | two | three | four | five | several | one
  say:
    you've got: british casual sporty childlike
    you got: slang gruff broken
    you have, verily,: scriptural
    you have, mark me,: heroic sinister
    you have, as it happens,: wry
    you have, um,: hesitant
    sure you have: celtic

- plain: you have
  at: start
  in: statement
  before: an | two | three | four | five | several | one
  not_after: ","
  say:
    know that you have: archaic grand
    be advised, you have: technical
    please note that you have: official
    just so you know, you have: casual
    behold, you have: scriptural
    it is revealed that you have: mystic
    we can report that you have: broadcast
    just to flag, you have: corporate
    notice is hereby given that you have: legal

- plain: you have
  at: start
  in: statement
  before: an | two | three | four | five | several | one
  mood: good
  say:
    you've got yourself: folksy british

- plain: you have <fact> in your <np>
  at: clause
  in: statement
  say:
    in your <np> you have <fact>: archaic victorian grand
    you've got <fact> sitting in your <np>: folksy casual british
    you've <fact> stowed in your <np>: nautical
    <fact> in your <np>: terse gruff broken
    you have <fact> tucked away in your <np>: gentle folksy
    in your <np> there is <fact>: scriptural heroic
    you have <fact> squirrelled away in your <np>: sinister whimsical wry
    you have, um, <fact> in your <np>: hesitant
    you've <fact> in your <np>, so you have: celtic
    you've <fact> put by in your <np>: rustic
    you hold <fact> in your <np>: legal formal

- plain: you have no | you do not have any
  at: start
  in: statement
  not_before: idea | need | reason | choice | more | right | one
  say:
    you haven't got any: british childlike
    you ain't got no: folksy gruff +ain't
    you've got no: slang casual gruff
    system shows you have no: technical
    you've no: nautical british celtic rustic
    you have, verily, no: scriptural
    you have, um, no: hesitant
    you got no: broken

- plain: you have no | you do not have any
  at: start
  in: statement
  not_before: idea | need | reason | choice | more | right | one
  not_after: ","
  say:
    know that you have no: archaic grand
    please be advised that you have no: official

- plain: you spent
  at: start
  in: statement
  before: <fact>
  say:
    you expended: formal victorian scholarly official legal
    you did spend: scriptural archaic
    you spent, um,: hesitant
    you went through: sporty casual british
    you spent, we can report,: broadcast

- plain: you spent
  at: start
  in: statement
  before: <fact>
  not_after: ","
  say:
    know that you spent: archaic grand

- plain: you paid | you have paid
  at: start
  in: statement
  before: <fact>
  say:
    it is recorded that you paid: official
    I can confirm that you paid: formal
    you parted with: wry sinister
    you paid, um,: hesitant
    you stumped up: british rustic

- plain: you paid | you have paid
  at: start
  in: statement
  before: <fact>
  not_after: ","
  say:
    know that you paid: archaic grand

# Your X is

- plain: your <np> is
  at: start
  in: statement
  not_before: <edge>
  not_after: ","
  say:
    I can confirm that your <np> is: formal official
    I beg to inform you that your <np> is: victorian
    be it known that your <np> is: archaic grand
    mark you, your <np> is: nautical archaic
    right, so your <np> is: british
    so yeah, your <np> is: slang
    just FYI, your <np> is: casual slang
    be advised, your <np> is: technical
    "status: your <np> is": technical
    please be advised that your <np> is: official
    just so you know, your <np> is: casual
    behold, your <np> is: scriptural grand
    verily I tell you, your <np> is: scriptural
    hear me, your <np> is: heroic
    I bring you word that your <np> is: heroic archaic
    it is revealed that your <np> is: mystic
    your <np>, you understand, is: sinister
    I happen to know that your <np> is: sinister wry
    your <np>, in case you wondered, is: wry
    your, um, your <np> is: hesitant
    so, er, your <np> is: hesitant
    your <np>, if you please, is: whimsical rustic
    your <np>, look you, is: celtic
    here's the way of it, your <np> is: celtic
    I'm to tell you your <np> is: rustic
    your <np>, you will find, is: luxury formal
    here's the score, your <np> is: sporty
    heads up, your <np> is: sporty casual
    this just in, your <np> is: broadcast
    we can now report that your <np> is: broadcast
    just to keep you in the loop, your <np> is: corporate
    quick status update, your <np> is: corporate
    notice is hereby given that your <np> is: legal
    for the avoidance of doubt, your <np> is: legal
    I'm here to tell you, your <np> is: folksy
    <np> is: terse broken
    it should be noted that your <np> is: scholarly
    I just want you to know that your <np> is: gentle
    you know what, your <np> is: childlike
    look, your <np> is: gruff

- plain: your <np> is
  at: start
  in: statement
  mood: good
  not_before: <edge>
  not_after: ","
  before: confirmed | booked | ready | approved | free | here
  say:
    rejoice, for your <np> is: scriptural grand
    glad tidings, your <np> is: heroic archaic
    you will be pleased to learn your <np> is: sinister formal luxury
    oh, um, good, your <np> is: hesitant
    hip hooray, your <np> is: whimsical childlike
    grand news, your <np> is: celtic rustic
    that's a win, your <np> is: sporty
    good news just in, your <np> is: broadcast
    happy to share that your <np> is: corporate
    all is well, your <np> is: mystic gentle

- plain: your <np> are
  at: start
  in: statement
  not_before: <edge>
  not_after: ","
  say:
    I can confirm that your <np> are: formal official
    I beg to inform you that your <np> are: victorian
    be it known that your <np> are: archaic grand
    your <np> be: nautical archaic
    right, so your <np> are: british
    so yeah, your <np> are: slang
    be advised, your <np> are: technical
    "status: your <np> are": technical
    please be advised that your <np> are: official
    just so you know, your <np> are: casual
    behold, your <np> are: scriptural
    I bring word that your <np> are: heroic
    it is revealed that your <np> are: mystic
    your <np>, you understand, are: sinister
    your, um, your <np> are: hesitant
    your <np>, if you please, are: whimsical rustic
    <np> are: broken terse
    well now, your <np> are: celtic folksy
    heads up, your <np> are: sporty
    this just in, your <np> are: broadcast
    quick status update, your <np> are: corporate
    notice is hereby given that your <np> are: legal

- plain: your <np> is <fact>
  at: sentence
  in: statement
  say:
    "<np>: <fact>": terse technical
    "your <np>: <fact>": terse gruff technical
    <fact> is your <np>: archaic grand
    <fact>, that's your <np>: folksy gruff childlike
    your <np> be <fact>: nautical rustic
    your <np> is recorded as <fact>: official technical
    I have your <np> down as <fact>: british formal
    "your <np> is this: <fact>": scriptural heroic
    your <np> is revealed as <fact>: mystic
    your <np>, I happen to know, is <fact>: sinister
    your <np> is, um, <fact>: hesitant
    your <np>, if you please, is <fact>: whimsical rustic
    your <np>, <fact>: broken
    your <np> is <fact>, so it is: celtic
    your <np>, you will find, is <fact>: luxury
    your <np>, straight up, is <fact>: sporty slang
    your <np>, we can confirm, is <fact>: broadcast
    in terms of your <np>, it's <fact>: corporate
    your <np> stands on record as <fact>: legal
    your <np>, you see, is <fact>: gentle scholarly
    your <np>, just so you know, is <fact>: casual
    your <np>, in case you wondered, is <fact>: wry

- plain: the <np> is <fact>
  at: sentence
  in: statement
  say:
    "<np>: <fact>": terse technical
    the <np> be <fact>: nautical archaic rustic
    the <np>, mark you, is <fact>: archaic nautical grand
    <np> is <fact>: gruff terse slang
    the <np>, verily, is <fact>: scriptural
    the <np>, hear me, is <fact>: heroic
    the <np> is, um, <fact>: hesitant
    the <np> is, let me see, <fact>: hesitant gentle
    the <np>, if you please, is <fact>: whimsical rustic
    <np>, <fact>: broken
    the <np> is <fact>, so it is: celtic
    the <np>, you will find, is <fact>: luxury formal
    the <np>, straight up, is <fact>: sporty slang
    the <np>, we can confirm, is <fact>: broadcast
    in terms of the <np>, it's <fact>: corporate
    the <np> would be <fact>: british
    the <np> is given as <fact>: scholarly official
    the <np>, just so you know, is <fact>: casual gentle
    the <np>, I happen to know, is <fact>: sinister
    the <np>, in case you wondered, is <fact>: wry

- plain: the <np> is <fact>
  at: sentence
  in: statement
  not_after: ","
  say:
    for the record, the <np> is <fact>: official gruff
    "and the <np> is this: <fact>": scriptural heroic
    know then that the <np> is <fact>: mystic heroic archaic
    listen closely, the <np> is <fact>: sinister
    so, er, the <np> is <fact>: hesitant
    as for the <np>, why, it's <fact>: whimsical folksy
    as for the <np>, 'tis <fact>: rustic celtic archaic
    for your reference, the <np> is <fact>: corporate formal
    it is hereby recorded that the <np> is <fact>: legal official

- plain: balance is
  in: statement
  before: <fact>
  say:
    balance amounts to: scholarly official
    balance is reckoned at: archaic nautical
    balance tallies up to: nautical folksy
    balance comes to: british folksy
    balance is sitting at: casual slang
    balance reads: technical
    balance adds up to: childlike
    balance rests at: mystic gentle
    balance, I happen to know, is: sinister
    balance is, um,: hesitant
    balance tots up to: whimsical british rustic
    "balance:": broken terse
    balance is standing at: celtic
    balance clocks in at: sporty
    balance of record is: legal
    balance sits at: gruff
    balance, in case you wondered, is: wry

- plain: total is | total cost is | total price is
  in: statement
  after: the | your
  before: <fact>
  say:
    total amounts to: formal official scholarly
    sum total is: victorian scholarly
    full reckoning is: archaic nautical
    tally comes to: nautical folksy
    grand total is: excited grand
    total computes to: technical
    total adds up to: childlike
    total comes to: formal british casual
    full tally is: heroic sporty
    total, all told, is: rustic celtic
    total, you understand, is: sinister
    total is, um,: hesitant
    total tots up to: whimsical
    total stands at: luxury broadcast mystic
    aggregate sum is: legal

- plain: the total is <fact> | your total is <fact> | the total cost is <fact>
  at: clause
  in: statement
  say:
    "total: <fact>": terse technical
    <fact>, all told: folksy nautical gruff
    the damage is <fact>: gruff slang wry
    that's <fact> all together: childlike casual
    in all, it comes to <fact>: victorian formal
    <fact> is the full reckoning: archaic grand
    the sum of it is <fact>: scriptural heroic
    the total is, um, <fact>: hesitant
    it all tots up to <fact>: whimsical rustic
    all together <fact>: broken
    the final tally is <fact>: sporty broadcast
    all in, it's <fact>: corporate
    the aggregate sum is <fact>: legal

- plain: the price is | the cost is
  in: statement
  before: <fact>
  after: <edge> | and | but | so
  say:
    the price stands at: formal victorian
    the sum asked is: victorian archaic
    the price is set at: official grand
    the price be: nautical archaic
    it'll set you back: british casual gruff
    you're looking at: casual slang
    the cost amounts to: scholarly official
    the price thereof is: scriptural legal
    the price to be paid is: heroic sinister
    the price that is asked is: mystic
    the damage is: wry gruff
    the price is, um,: hesitant
    the price, if you please, is: whimsical rustic
    price is: broken terse
    it'll be costing you: celtic rustic
    the price clocks in at: sporty
    the price tag is: broadcast excited
    the price point is: corporate
    the sum payable is: legal
    the price comes to: gentle childlike
    the cost computes to: technical

- plain: the price is | the cost is
  in: statement
  before: <fact>
  after: <edge>
  say:
    "cost:": terse technical

- plain: the fare is
  in: statement
  before: <fact>
  after: <edge> | and | but | so
  say:
    the fare stands at: formal victorian
    the fare is set at: official grand
    the fare be: nautical archaic
    the fare will run you: folksy
    the fare will set you back: british casual gruff
    the fare amounts to: scholarly
    the fare thereof is: scriptural
    the price of passage is: heroic mystic grand
    the fare will relieve you of: wry
    the fare is, um,: hesitant
    the fare, if you please, is: whimsical rustic
    fare is: broken gruff
    the fare clocks in at: sporty
    the fare comes in at: broadcast corporate
    the fare payable is: legal

- plain: the fare is
  in: statement
  before: <fact>
  after: <edge>
  say:
    "fare:": terse technical

- plain: the address is
  in: statement
  before: <fact>
  after: <edge> | and | but | so
  say:
    the address be: nautical archaic
    the address, mark it well, is: grand archaic
    the address you want is: british folksy gruff
    the addy is: slang +addy
    "the address is this:": scriptural heroic
    the address, I happen to know, is: sinister
    the address, should you need it, is: wry formal
    the address is, um,: hesitant
    the address, if you please, is: whimsical rustic
    address is: broken gruff
    the address you'll be wanting is: celtic rustic
    the address, you will find, is: luxury
    that address for you is: broadcast
    the address is given as: scholarly
    the address, just so you have it, is: gentle casual
    "the address goes like this:": childlike whimsical

- plain: the address is
  in: statement
  before: <fact>
  after: <edge>
  say:
    "address:": terse technical
    "place:": broken

- plain: their phone number is | their number is
  in: statement
  before: <fact>
  after: <edge> | and | but | so
  say:
    they may be telephoned on: victorian
    the telephone number is: formal victorian official
    you can ring them on: british
    you can give them a holler at: folksy
    you can hail them at: nautical
    you can hit them up at: slang
    the number to call is: gruff childlike
    you may hail them on: heroic grand
    the number that reaches them is: mystic
    their number, I happen to know, is: sinister
    their number, should you wish to talk, is: wry
    their number is, um,: hesitant
    you can give them a tinkle on: whimsical british
    number is: broken
    you can give them a ring on: celtic rustic
    they may be reached on: luxury formal
    you can get them on the line at: sporty casual
    the number to dial is: broadcast excited
    you can reach out to them at: corporate
    their telephone number of record is: legal
    their number, just so you have it, is: gentle
    their number is given as: scholarly

- plain: their phone number is | their number is
  in: statement
  before: <fact>
  after: <edge>
  say:
    "phone:": terse technical
    "call:": broken

- plain: it has a <fact> rating | it has a rating of <fact> | its rating is <fact> | it is rated <fact>
  at: clause
  in: statement
  say:
    it holds a rating of <fact>: formal official
    it has been accorded a rating of <fact>: victorian scholarly
    it bears a rating of <fact>: archaic grand
    folks rate it <fact>: folksy
    "rating: <fact>": terse technical
    rated <fact>: terse gruff
    it has won a rating of <fact>: heroic sporty
    it carries a rating of <fact>: mystic luxury
    it's rated, um, <fact>: hesitant
    it rated <fact>: broken
    it has a rating of <fact> to its name: celtic british
    folk do rate it <fact>: rustic nautical
    it scores a <fact>: sporty casual
    it comes in with a rating of <fact>: broadcast
    ratings-wise, it's at <fact>: corporate
    its rating of record is <fact>: legal
    it's rocking a <fact> rating: slang excited
    people gave it a <fact>: childlike gentle

- plain: is due
  in: statement
  after: bill | payment | balance | rent | invoice | fee | instalment | installment | premium
  before: on | by | <fact> | tomorrow | today
  say:
    falls due: formal victorian official british scriptural legal luxury
    comes due: folksy
    is, um, due: hesitant
    is owing: rustic celtic

# Cost, place and time

- plain: costs
  in: statement
  after: it | that | this | ticket | room | ride | trip | flight | and | which | one | plan | each | pass | seat | meal | <fact>
  before: <fact>
  say:
    is priced at: formal official
    may be had for: victorian archaic
    bears a price of: archaic grand
    will run you: folksy
    will set you back: british casual gruff
    goes for: casual folksy
    comes in at: casual british
    runs: gruff casual
    comes to: british casual
    will be costing you: nautical celtic rustic
    is to be had for: heroic rustic
    comes at a price of: sinister grand
    will relieve you of: wry sinister
    costs, um,: hesitant
    costs, let me see,: hesitant gentle
    is offered at: luxury formal
    clocks in at: sporty
    carries a price tag of: broadcast
    has a price point of: corporate
    is chargeable at: legal official
    is gonna cost: slang childlike +gonna

- plain: it costs <fact> | that costs <fact>
  at: sentence
  in: statement
  say:
    "cost: <fact>": terse technical
    <fact> is the price: archaic grand gruff
    the sum required is <fact>: victorian official
    <fact> is what it'll run you: folksy
    you're looking at <fact>: casual slang
    the price be <fact>: nautical
    the price thereof is <fact>: scriptural legal
    <fact> is the price to be paid: heroic sinister mystic
    it will relieve you of <fact>: wry
    it costs, um, <fact>: hesitant
    it costs <fact>, if you please: whimsical rustic
    cost <fact>: broken
    it'll be costing you <fact>: celtic
    it is offered at <fact>: luxury formal
    it clocks in at <fact>: sporty
    the price tag is <fact>: broadcast
    the price point is <fact>: corporate

- plain: the <np> costs <fact>
  at: sentence
  in: statement
  say:
    "<np> cost: <fact>": terse technical
    <fact> is the price of the <np>: archaic grand
    for the <np>, you're looking at <fact>: casual slang
    <fact> for the <np>: gruff terse
    the charge for the <np> is <fact>: official formal
    the price of the <np> is <fact>: scriptural heroic
    the <np> comes at a price of <fact>: sinister mystic
    the <np> will relieve you of <fact>: wry
    the <np> costs, um, <fact>: hesitant
    <np> cost <fact>: broken
    the <np> will be costing you <fact>: celtic rustic
    the <np> is offered at <fact>: luxury
    the <np> comes in at <fact>: sporty broadcast corporate
    the sum payable for the <np> is <fact>: legal

- plain: is included
  at: end
  in: statement
  not_after: what | that | which | nothing | who | not
  say:
    is part of the bargain: archaic nautical folksy
    is thrown in: casual british gruff rustic celtic wry
    is part of the deal: casual slang
    comes with it: childlike
    is, um, included: hesitant
    is bundled in: corporate

- plain: it comes with
  at: start
  in: statement
  say:
    it is accompanied by: formal victorian scholarly luxury legal
    with it comes: archaic grand scriptural heroic mystic
    comes with: terse gruff
    "included:": technical terse
    it comes complete with: excited british
    it comes with, um,: hesitant

- plain: is located
  in: statement
  before: at | in | on | near
  say:
    is situated: formal victorian scholarly official
    is to be found: victorian british celtic rustic
    may be found: archaic formal
    lies: nautical archaic grand
    sits: folksy gruff
    stands: heroic scriptural luxury
    has its place: scriptural mystic
    is, um, located: hesitant
    makes its home: whimsical gentle
    is: broken terse
    is set: luxury
    can be found: broadcast childlike
    is based: corporate
    is situate: legal
    is over: casual
    is positioned: technical
    happens to be: wry

- plain: it is located at <fact>
  at: sentence
  in: statement
  say:
    you will find it at <fact>: formal
    it is to be found at <fact>: victorian
    you'll be finding it at <fact>: nautical celtic rustic
    at <fact> shall you find it: archaic grand
    at <fact>: terse gruff
    it's right there at <fact>: folksy excited
    it stands at <fact>: scriptural heroic luxury
    it's at, um, <fact>: hesitant
    it is situate at <fact>: legal

- plain: opens at
  in: statement
  before: <fact>
  say:
    opens up at: folksy casual
    is scheduled to open at: official technical
    shall open at: archaic grand scriptural heroic legal
    opens at, um,: hesitant
    open at: broken
    will be opening at: celtic rustic
    is slated to open at: corporate

- plain: it opens at <fact>
  at: clause
  in: statement
  say:
    "opening time: <fact>": terse technical
    the hour of opening is <fact>: victorian grand
    opens <fact>: terse gruff
    at <fact> shall it open: scriptural heroic mystic
    it opens at, um, <fact>: hesitant
    open <fact>: broken
    doors open at <fact>: broadcast sporty luxury

- plain: closes at
  in: statement
  after: it | and | store | shop | office | restaurant | branch | clinic | pharmacy | kitchen | library | museum | cafe | bank
  before: <fact>
  say:
    shuts up shop at: british whimsical rustic
    closes up at: folksy casual
    shuts at: british gruff childlike
    closes its doors at: formal victorian grand luxury broadcast mystic
    is scheduled to close at: official technical
    shuts its doors at: scriptural heroic sinister
    closes at, um,: hesitant
    calls it a day at: wry sporty
    close at: broken
    will be shutting at: celtic
    shall close at: legal

- plain: it closes at <fact>
  at: clause
  in: statement
  say:
    "closing time: <fact>": terse technical
    the hour of closing is <fact>: victorian grand
    <fact> is closing time: folksy gruff childlike
    closes <fact>: terse gruff
    at <fact> shall it close: scriptural heroic mystic
    it closes at, um, <fact>: hesitant
    shut <fact>: broken
    it calls it a day at <fact>: wry sporty

- plain: leaves at | departs at
  in: statement
  before: <fact>
  say:
    is due to depart at: formal british
    takes its departure at: victorian
    sets forth at: archaic grand
    shoves off at: nautical
    gets under way at: nautical
    heads out at: folksy casual
    sets off at: british
    is scheduled to depart at: official technical
    goes forth at: scriptural heroic
    shall go forth at: scriptural
    fares forth at: heroic archaic
    begins its journey at: mystic luxury gentle
    takes its leave at: mystic victorian luxury
    slips away at: sinister mystic
    leaves at, um,: hesitant
    leaves at, let me see,: hesitant
    toddles off at: whimsical
    trundles off at: whimsical
    goes at: broken childlike
    go at: broken
    will be heading off at: celtic british
    is off at: rustic british
    rolls out at: sporty
    gets moving at: sporty gruff
    is set to depart at: broadcast
    is slated to depart at: corporate broadcast
    heads off at: excited casual
    departs: terse
    will be away at: celtic
    makes its exit at: wry

- plain: it leaves at <fact> | it departs at <fact>
  at: clause
  in: statement
  say:
    "departure: <fact>": terse technical
    the hour of departure is <fact>: victorian grand
    at <fact> it sets forth: archaic grand
    off it goes at <fact>: childlike british
    leaves <fact>: terse gruff
    at <fact> it goes forth: scriptural heroic
    its journey begins at <fact>: mystic luxury
    it slips away at <fact>: sinister
    it leaves at, um, <fact>: hesitant
    off it toddles at <fact>: whimsical
    it go <fact>: broken
    it's away at <fact>: celtic rustic
    it rolls out at <fact>: sporty
    it's set to depart at <fact>: broadcast corporate
    the time of departure is <fact>: legal official

- plain: arrives at
  in: statement
  before: <fact>
  say:
    is due to arrive at: formal british
    gets in at: british casual rustic
    puts in at: nautical
    is scheduled to arrive at: official technical
    comes in at: folksy
    shall come in at: scriptural heroic
    makes its arrival at: sinister luxury victorian
    arrives at, um,: hesitant
    gets there at: broken childlike gruff
    rolls in at: sporty slang
    is set to arrive at: broadcast
    is slated to arrive at: corporate
    shall arrive at: legal archaic
    arrives: terse

- plain: it arrives at <fact>
  at: clause
  in: statement
  say:
    "arrival: <fact>": terse technical
    at <fact> shall it arrive: archaic grand
    arrives <fact>: terse gruff
    at <fact> it shall come in: scriptural heroic
    it makes its appearance at <fact>: sinister wry
    it arrives at, um, <fact>: hesitant
    in it comes at <fact>: whimsical childlike
    get there <fact>: broken
    it'll be getting in at <fact>: celtic rustic
    it rolls in at <fact>: sporty casual
    it's set to arrive at <fact>: broadcast corporate
    the time of arrival is <fact>: legal official

- plain: starts at | begins at
  in: statement
  after: show | event | game | movie | film | meeting | class | concert | match | session | performance | tour | lesson | party | appointment
  before: <fact>
  say:
    commences at: formal victorian official scholarly
    is to commence at: victorian official
    gets under way at: nautical british broadcast
    gets going at: folksy casual
    kicks off at: british casual slang excited sporty corporate
    is scheduled to start at: technical
    shall begin at: archaic grand heroic scriptural
    has its beginning at: scriptural mystic
    is to begin at: sinister luxury
    starts at, um,: hesitant
    springs to life at: whimsical
    will be starting at: celtic rustic
    shall commence at: legal

- plain: it starts at <fact> | it begins at <fact>
  at: clause
  in: statement
  say:
    it commences at <fact>: formal victorian official scholarly
    at <fact> it begins: archaic grand
    it kicks off at <fact>: british casual excited slang sporty corporate
    at <fact> shall it begin: scriptural heroic mystic
    it all begins at <fact>: sinister luxury
    it starts at, um, <fact>: hesitant
    it springs to life at <fact>: whimsical
    it start <fact>: broken
    it'll be starting at <fact>: celtic rustic
    it gets under way at <fact>: broadcast nautical
    it shall commence at <fact>: legal

- plain: it starts at <fact> | it begins at <fact>
  at: clause
  in: statement
  not_after: ","
  say:
    "start: <fact>": terse technical
    starts <fact>: terse gruff

- plain: it takes <fact>
  at: start
  in: statement
  before: minutes | hours | days | weeks | months | business | working | to | <edge>
  say:
    it requires <fact>: formal scholarly technical
    it is a matter of <fact>: victorian luxury sinister wry
    you're looking at <fact>: casual slang gruff
    takes <fact>: terse gruff
    it takes, um, <fact>: hesitant
    take <fact>: broken
    it'll be taking <fact>: celtic rustic

- plain: it takes about | it will take about
  at: start
  in: statement
  before: <fact> | a | an | two | three | five | ten | half
  say:
    one should allow about: victorian formal
    it requires approximately: scholarly technical official
    reckon on about: nautical folksy british
    figure on about: folksy gruff
    you're looking at about: casual slang
    takes roughly: terse gruff
    it takes, um, about: hesitant
    it takes in or around: celtic
    ballpark, it takes: corporate sporty

- plain: it will take
  at: start
  in: statement
  before: <fact> | a | an | some | time | two | three
  say:
    it will require: formal scholarly technical official
    it shall take: archaic grand
    it's going to take: casual childlike
    it's gonna take: slang +gonna
    it'll be taking: nautical

- plain: expires
  in: statement
  not_after: never
  before: on | in | at | today | tomorrow | soon
  say:
    is due to expire: formal british
    ceases to be valid: official scholarly victorian
    runs out: casual british folksy childlike broken rustic celtic sporty
    shall lapse: archaic grand official legal
    is set to expire: technical
    shall come to its end: scriptural mystic

# Done, booked, sent

- plain: is ready
  at: end
  in: statement
  mood: good
  not_after: nothing | not | one | nobody | he | she | who
  say:
    stands ready: formal archaic grand
    is in readiness: victorian
    is ready and waiting: folksy gentle british
    is good to go: casual slang sporty corporate
    is all ready: childlike
    is all set: casual excited
    is shipshape and ready: nautical
    is made ready: scriptural heroic
    awaits: luxury mystic sinister
    is ready as ready can be: whimsical
    ready: broken terse

- plain: your <np> is ready
  at: clause
  in: statement
  mood: good
  say:
    <np> ready: terse broken
    "<np> status: ready": technical
    your <np> awaits you: formal grand victorian
    your <np> is good and ready: folksy gruff
    your <np> is all ready for you: gentle childlike
    your <np> is made ready: scriptural heroic
    your <np> awaits: luxury mystic sinister
    your <np> is, um, ready: hesitant
    your <np> is ready, so it is: celtic

- plain: will be ready
  in: statement
  before: <edge> | at | on | in | by | after | soon | shortly | tomorrow | today
  say:
    shall be in readiness: victorian
    shall stand ready: archaic grand
    will be good to go: casual slang
    will be good and ready: folksy gruff
    will be all ready: childlike gentle
    will be ready and waiting: formal british excited
    will be shipshape and ready: nautical
    shall be made ready: scriptural heroic
    will be quite ready: sinister wry
    will be, um, ready: hesitant
    will be ready as ready can be: whimsical
    will be all set and ready: celtic sporty
    will be ready to roll: sporty
    will, we can confirm, be ready: broadcast
    will be ready to go: corporate british
    shall be ready: legal official
    will be in a state of readiness: scholarly wry

- plain: is confirmed | has been confirmed
  in: statement
  after: booking | reservation | appointment | order | table | ticket | room | seat | flight | ride | it | payment | purchase | that | visit | trip
  say:
    is duly confirmed: formal victorian official
    stands confirmed: archaic grand official heroic
    is confirmed and squared away: nautical
    is all sorted and confirmed: british
    is locked in: casual slang sporty corporate
    is officially confirmed: excited official
    is all confirmed: childlike casual
    is sealed and confirmed: mystic heroic sinister
    is, um, confirmed: hesitant
    is confirmed as confirmed can be: whimsical
    confirmed: broken terse
    is well and truly confirmed: celtic rustic british
    is good and confirmed: rustic folksy gruff
    is now confirmed: luxury broadcast
    is hereby confirmed: legal
    is safely confirmed: gentle
    has received confirmation: scholarly
    is verily confirmed: scriptural

- plain: your <np> is confirmed | your <np> has been confirmed
  at: clause
  in: statement
  say:
    <np> confirmed: terse gruff technical broken
    "<np> status: confirmed": technical
    your <np> is hereby confirmed: official legal
    that's your <np> confirmed: british
    rest assured, your <np> is confirmed: formal victorian
    your <np> is sealed and confirmed: mystic sinister
    your <np> is, um, it's confirmed: hesitant
    your <np> is confirmed as confirmed can be: whimsical childlike
    that's your <np> confirmed now: celtic
    your <np> is confirmed, so it is: celtic
    your <np> is confirmed, right and proper: rustic
    consider your <np> confirmed: luxury
    your <np> is locked in: sporty slang casual
    it's official, your <np> is confirmed: broadcast excited
    we have confirmation on your <np>: corporate
    confirmed is your <np>: archaic grand
    your <np> be confirmed: nautical
    your <np> is confirmed, sure enough: folksy
    your <np> is safely confirmed: gentle
    your <np> stands confirmed: heroic scriptural
    your <np> is, believe it or not, confirmed: wry

- plain: is booked | has been booked
  in: statement
  after: appointment | table | ticket | seat | ride | cab | taxi | visit | trip | car | reservation
  not_before: up | out | solid | by
  say:
    is duly booked: formal victorian official
    is booked and squared away: nautical
    is all booked in: british
    is booked and locked in: casual slang
    is officially booked: excited official broadcast
    is safely booked: gentle
    is verily booked: scriptural
    stands booked: heroic archaic grand
    is booked and sealed: mystic sinister
    is, believe it or not, booked: wry
    is, um, booked: hesitant
    is booked as booked can be: whimsical childlike
    is well and truly booked: celtic rustic
    is good and booked: folksy gruff rustic
    is secured: luxury corporate
    is locked in: sporty
    is hereby booked: legal
    is successfully booked: technical scholarly

- plain: your <np> is booked | your <np> has been booked
  at: clause
  in: statement
  mood: good
  say:
    "<np> status: booked": technical
    that's your <np> booked: british
    your <np> is booked, sure as can be: folksy
    I am pleased to say your <np> is booked: formal victorian
    your <np> is booked, and so it is written: scriptural mystic
    the deed is done, your <np> is booked: heroic sinister
    your <np> is, believe it or not, booked: wry
    your <np> is, um, it's booked: hesitant
    your <np> is booked as booked can be: whimsical childlike
    your <np> is booked, so it is: celtic
    your <np> is booked, right and proper: rustic
    consider your <np> booked: luxury
    your <np> is locked in: sporty casual
    it's official, your <np> is booked: broadcast
    we're all set, your <np> is booked: corporate
    your <np> is hereby booked: legal official
    your <np> be booked: nautical
    your <np> is safely booked: gentle

- plain: your <np> is booked | your <np> has been booked
  at: clause
  in: statement
  mood: good
  not_after: ","
  say:
    be it known, your <np> is booked: archaic grand
    boom, your <np> is booked: slang excited
    rejoice, for your <np> is booked: scriptural
    hip hooray, your <np> is booked: whimsical childlike
    that's a win, your <np> is booked: sporty
    there now, your <np> is booked: celtic rustic gentle

- plain: your <np> are booked | your <np> have been booked
  at: clause
  in: statement
  mood: good
  say:
    that's your <np> booked: british
    your <np> are booked and squared away: nautical
    your <np> are booked and locked in: casual slang
    your <np> are safely booked: gentle
    your <np> are officially booked: excited
    your <np> are verily booked: scriptural
    your <np> stand booked: heroic grand
    your <np> are booked and sealed: mystic sinister
    your <np> are, believe it or not, booked: wry
    your <np> are, um, booked: hesitant
    your <np> are booked as booked can be: whimsical childlike
    your <np> are booked, so they are: celtic
    your <np> are booked, right and proper: rustic
    consider your <np> booked: luxury
    your <np> are locked in: sporty corporate
    your <np> are hereby booked: legal

- plain: has been cancelled | has been canceled
  in: statement
  not_after: nothing
  not_before: by | twice | before
  say:
    stands cancelled: official archaic grand heroic legal
    has now been cancelled: formal
    is well and truly cancelled: british folksy celtic
    is officially cancelled: official broadcast sporty corporate
    has verily been cancelled: scriptural
    has, you understand, been cancelled: sinister
    has, um, been cancelled: hesitant
    cancelled: broken terse

- plain: your <np> has been cancelled | your <np> has been canceled | your <np> is cancelled | your <np> is canceled
  at: clause
  in: statement
  say:
    <np> cancelled: terse gruff technical
    "<np> status: cancelled": technical
    that's your <np> cancelled: british
    your <np> is hereby cancelled: official
    I must inform you that your <np> is cancelled: victorian formal

- plain: has been sent
  in: statement
  not_after: nothing | not
  before: <edge> | to | by | and
  say:
    has been dispatched: formal victorian official luxury broadcast sinister
    has been sent forth: archaic grand scriptural heroic
    has been sent along: folksy
    has been sent off: british childlike rustic sporty
    has been duly sent: official victorian
    has been sent on its way: mystic gentle whimsical
    has, um, been sent: hesitant
    been sent: broken
    has been duly transmitted: legal technical

- plain: your <np> has been sent | your <np> was sent
  at: clause
  in: statement
  say:
    <np> sent: terse gruff broken
    "<np> status: sent": technical
    that's your <np> sent off: british
    off went your <np>: childlike
    your <np> went out: casual folksy
    your <np> has gone forth: scriptural heroic mystic
    your <np> was, um, sent: hesitant
    that's your <np> away: celtic

- plain: has been
  in: statement
  not_after: nothing | no | not | one | change | mistake | error | decision
  before: updated | changed | added | saved | processed | submitted | received | approved | issued | recorded | scheduled | reserved | completed | placed | paid | renewed | activated | reset | transferred | refunded | made | created | purchased | booked | confirmed | cancelled | canceled | delivered | shipped | dispatched | accepted | registered | restored | removed | applied | credited
  mood: good
  say:
    has been duly: formal victorian official
    has officially been: excited sporty broadcast
    has been successfully: technical
    has indeed been: scholarly victorian archaic
    has verily been: scriptural
    has in truth been: heroic mystic archaic
    has, believe it or not, been: wry
    has, um, been: hesitant
    been: broken
    has now been: luxury corporate
    has, we can confirm, been: broadcast
    has been formally: legal
    has, like, been: slang
    has, rest assured, been: gentle formal

- plain: have been
  in: statement
  not_after: no | not | may | might | should | could | would | must | will | to | never | none | cannot
  before: updated | changed | added | saved | processed | submitted | received | approved | issued | recorded | reserved | booked | paid | sent | transferred | refunded | purchased | confirmed | delivered | shipped | accepted | registered | restored | removed | applied | credited
  mood: good
  say:
    have been duly: formal victorian official legal
    have officially been: excited sporty broadcast
    have been successfully: technical
    have indeed been: scholarly victorian archaic
    have verily been: scriptural
    have in truth been: heroic mystic
    have, believe it or not, been: wry
    have, um, been: hesitant
    been: broken
    have well and truly been: celtic rustic british
    have now been: luxury corporate

- plain: your <np> has been updated | your <np> is updated
  at: clause
  in: statement
  say:
    <np> updated: terse gruff technical broken
    "<np> update: complete": technical
    that's your <np> updated: british
    your <np> has been duly amended: formal official victorian
    your <np> is all updated now: gentle childlike casual
    your <np> stands amended: archaic grand
    your <np> is, um, updated: hesitant
    that's your <np> updated now: celtic rustic
    your <np> is hereby amended: legal

- plain: your <np> has been
  at: start
  in: statement
  before: <past>
  not_after: ","
  say:
    I can confirm that your <np> has been: formal official
    I beg to inform you that your <np> has been: victorian
    be it known that your <np> has been: archaic grand
    right, your <np> has been: british
    FYI, your <np> has been: casual slang
    "update: your <np> has been": technical terse
    please be advised that your <np> has been: official
    just so you know, your <np> has been: casual
    behold, your <np> has been: scriptural
    it has come to pass that your <np> has been: scriptural mystic
    I bring word that your <np> has been: heroic
    it is revealed that your <np> has been: mystic
    your <np>, you understand, has been: sinister
    your, um, your <np> has been: hesitant
    your <np>, don't you know, has been: whimsical
    your <np> been: broken
    well now, your <np> has been: celtic folksy
    I'm to tell you your <np> has been: rustic
    your <np> has now been: luxury
    heads up, your <np> has been: sporty
    this just in, your <np> has been: broadcast
    just to close the loop, your <np> has been: corporate
    notice is hereby given that your <np> has been: legal
    mark you, your <np> has been: nautical
    it should be noted that your <np> has been: scholarly
    I just want you to know your <np> has been: gentle
    you know what, your <np> has been: childlike
    look, your <np> has been: gruff
    your <np>, as it happens, has been: wry

- plain: was successful
  at: end
  in: statement
  after: booking | reservation | payment | transfer | purchase | transaction | order | update | upload | installation
  say:
    has met with success: victorian grand scriptural heroic
    went through just fine: casual folksy
    completed successfully: technical
    has been duly completed: official
    worked: gruff childlike terse broken
    has come to fruition: mystic
    went precisely to plan: sinister
    actually worked: wry
    was, um, successful: hesitant
    went swimmingly: whimsical british
    went through grand: celtic
    went through right enough: rustic celtic nautical
    was concluded successfully: luxury formal scholarly
    was successfully actioned: corporate
    was duly effected: legal
    totally worked: slang excited
    went through nicely: gentle

- plain: is on its way | is on the way
  in: statement
  not_after: nothing
  not_before: to | out | up | down | home | back
  say:
    is presently on the way: formal victorian
    is even now on the way: archaic grand victorian
    is a-coming: folksy nautical
    is en route: terse technical official luxury corporate broadcast
    is officially on the way: excited
    is even now upon the way: scriptural heroic
    is, believe it or not, on its way: wry
    is, um, on its way: hesitant
    is trundling along on its way: whimsical
    is coming: broken childlike
    is inbound: sporty technical
    is in transit: legal

- plain: is on its way to
  in: statement
  before: <fact> | you | your | the | our
  say:
    is en route to: terse technical formal luxury corporate broadcast
    is in transit to: official technical
    is wending its way to: victorian british grand
    is making its way to: gentle
    is journeying to: scriptural heroic mystic
    is trundling off to: whimsical

- plain: is on its way to
  in: statement
  before: <fact> | you | your | the | our
  not_before: you
  say:
    is bound for: nautical archaic victorian
    is headed for: folksy casual gruff

- plain: your <np> is on its way | your <np> is on the way
  at: sentence
  in: statement
  say:
    <np> en route: terse technical
    "<np> status: on the way": technical
    even now your <np> is on its way: archaic grand
    that's your <np> on its way: british
    your <np> is, um, on its way: hesitant
    <np> coming: broken
    your <np> is on its way, so it is: celtic

- plain: will arrive
  in: statement
  before: <edge> | on | in | by | at | today | tomorrow | soon | shortly | within | between | <fact>
  not_after: you | i | we
  say:
    shall arrive: archaic grand victorian legal luxury
    will turn up: british
    will show up: casual slang gruff
    will be arriving: formal
    shall come: scriptural heroic mystic
    will, um, arrive: hesitant
    will come: broken childlike
    will be along: celtic rustic folksy
    will roll in: sporty
    will, we can confirm, arrive: broadcast corporate
    will make an appearance: sinister wry

- plain: should arrive
  in: statement
  not_after: you | we | guests | passengers | patients | everyone | i
  before: <edge> | on | in | by | today | tomorrow | soon | shortly | within | <fact>
  say:
    ought to arrive: victorian
    ought to come: scriptural heroic rustic
    should, um, arrive: hesitant
    should come: broken childlike
    should be along: celtic rustic folksy
    should roll in: sporty
    is expected to arrive: broadcast corporate legal official
    should make an appearance: sinister wry

- plain: your <np> will arrive on <fact>
  at: sentence
  in: statement
  say:
    "<np> arrival: <fact>": terse technical
    on <fact> shall your <np> arrive: archaic grand
    look for your <np> on <fact>: folksy nautical
    you may expect your <np> on <fact>: formal victorian
    expect your <np> on <fact>: gruff terse

- plain: your <np> will
  at: start
  in: statement
  before: <verb>
  not_after: ","
  say:
    your <np> shall: archaic grand victorian luxury legal
    I can confirm that your <np> will: formal official
    mark my words, your <np> will: nautical grand folksy
    FYI, your <np> will: casual slang
    be advised, your <np> will: technical
    please be advised that your <np> will: official
    just so you know, your <np> will: casual
    right, so your <np> will: british
    behold, your <np> shall: scriptural
    hear me, your <np> shall: heroic
    your <np>, you understand, will: sinister
    your, um, your <np> will: hesitant
    your <np>, don't you know, will: whimsical
    <np> will: broken terse
    well now, your <np> will: celtic
    I'm to tell you your <np> will: rustic
    heads up, your <np> will: sporty
    we can report that your <np> will: broadcast
    just to set expectations, your <np> will: corporate
    notice is hereby given that your <np> shall: legal
    it should be noted that your <np> will: scholarly
    I just want you to know your <np> will: gentle
    you know what, your <np> will: childlike
    look, your <np> will: gruff
    your <np>, as it happens, will: wry
    it is written that your <np> shall: mystic

- plain: is delayed | has been delayed
  in: statement
  not_after: nothing
  say:
    has been held up: british folksy casual celtic rustic sporty
    is regrettably delayed: formal victorian
    is, I fear, delayed: sinister luxury mystic
    is, tragically, delayed: wry
    is, um, delayed: hesitant
    delayed: broken terse
    has been pushed back: corporate broadcast

- plain: we have received
  at: start
  in: statement
  before: <det> | <fact>
  say:
    we are in receipt of: official victorian
    we have duly received: formal official
    we acknowledge receipt of: official legal corporate
    we got: casual gruff childlike slang
    we've safely received: gentle british
    there has come to us: scriptural heroic mystic
    we're after getting: celtic

- plain: we have received
  at: start
  in: statement
  before: <det> | <fact>
  not_after: ","
  say:
    "received:": terse technical

- plain: we received
  at: start
  in: statement
  mood: good
  before: <det> | <fact>
  say:
    we duly received: formal official victorian legal luxury
    we got: casual gruff childlike slang broken sporty
    there came to us: scriptural heroic mystic
    we, um, we received: hesitant
    we can confirm we received: corporate broadcast

- plain: we received
  at: start
  in: statement
  mood: good
  before: <det> | <fact>
  not_after: ","
  say:
    "received:": terse technical

- plain: is available
  at: end
  in: statement
  mood: good
  after: room | table | seat | size | item | slot | car | time | ticket | parking
  say:
    is at your disposal: formal victorian
    is to be had: archaic victorian
    is there for the taking: folksy nautical
    is up for grabs: slang excited casual
    is on offer: british

# What the bot does

- plain: i will
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | wake | text | notify | pass | note | mark | play | turn | switch | start | open | print | share | submit | renew | reschedule | upgrade | track | review | report | apply | block | unlock | verify | resend
  say:
    I shall: formal victorian archaic
    I shall duly: victorian official
    I shall make it my business to: victorian
    I'll be sure to: gentle folksy
    I'm fixing to: folksy
    I'll go ahead and: casual folksy
    I'm gonna: slang casual +gonna
    imma: slang +imma
    I'm totally going to: excited slang
    will: terse
    I will proceed to: technical official
    I undertake to: official
    I'm going to: childlike casual
    I shall bestir myself and: wry victorian
    I'll just, um,: hesitant
    I'll hop to it and: whimsical
    me will: broken
    I'll away and: celtic
    I hereby undertake to: legal

- plain: i will
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | wake | text | notify | pass | note | mark | play | turn | switch | start | open | print | share | submit | renew | reschedule | upgrade | track | review | report | apply | block | unlock | verify | resend
  not_after: ","
  say:
    look, I'll: gruff
    hear me, I will: heroic
    behold, I will: scriptural
    right so, I'll: celtic
    as a next step, I'll: corporate
    game plan is, I'll: sporty

- plain: i will
  at: start
  in: statement
  before: <verb>
  not_before: bet | admit | say
  say:
    I shall: formal victorian archaic grand scriptural heroic legal luxury
    I shall indeed: victorian scholarly
    verily I will: scriptural
    I shall, mark me,: heroic sinister
    I shall, in truth,: mystic
    I shall, you understand,: sinister
    I'll, um, I'll: hesitant
    me will: broken
    sure I'll: celtic
    I will, to be clear,: corporate
    mark you, I'll: nautical
    tell you what, I'll: folksy british
    will: terse technical

- plain: i will
  at: start
  in: statement
  before: <verb>
  not_before: bet | admit | say | be
  say:
    I'm going to: casual childlike gruff sporty gentle
    I'm gonna: slang casual +gonna
    I am going to: technical
    me going to: broken
    I'm, er, going to: hesitant

- plain: we will
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain
  say:
    we shall: formal victorian archaic scriptural heroic legal luxury
    we shall duly: victorian official
    we'll be sure to: gentle folksy
    we'll go ahead and: casual folksy
    we're gonna: slang casual +gonna
    we will proceed to: technical official
    we undertake to: official
    we'll, um, we'll: hesitant

- plain: i will be here
  at: start
  in: statement
  say:
    I shall be here: formal victorian
    here shall I abide: archaic grand
    I'll be standing by: nautical technical
    I'll be right here: gentle childlike folksy
    I'll be around: casual gruff slang
    I will remain on standby: technical
    here shall I remain: scriptural heroic mystic
    I'll, um, I'll be here: hesitant
    me be here: broken

- plain: i will let you know
  at: start
  in: statement
  before: <edge> | if | when | once | as | by | tomorrow | soon
  say:
    I shall inform you: formal victorian
    I shall send you word: archaic victorian grand
    I'll pass you the word: nautical
    I'll give you a holler: folksy
    I'll give you a shout: british casual
    I'll ping you: slang
    will advise: technical
    I will notify you: technical official
    I'll be sure to tell you: gentle childlike

- plain: i have
  at: start
  in: statement
  before: booked | sent | added | changed | updated | cancelled | canceled | arranged | ordered | set | transferred | reserved | scheduled | emailed | removed | saved | processed | refunded | fixed | moved | confirmed | forwarded | reset | placed | noted | submitted | created | applied | issued | completed | recorded | logged | paid | blocked | renewed | registered | reported | rescheduled | upgraded | activated | deleted | printed | notified | attached | enabled | disabled | switched | unlocked | requested
  say:
    I have duly: formal victorian official legal luxury
    I have now: formal
    I beg to report I've: nautical victorian
    I've gone ahead and: casual folksy corporate sporty
    I've officially: excited slang
    I have successfully: technical
    I can report that I have: scholarly official
    rest assured, I've: formal
    I have verily: scriptural
    I have in truth: heroic mystic
    I have, believe it or not,: wry
    I've, um, I've: hesitant
    I've been and: rustic whimsical
    I have well and truly: celtic british
    I have, I can confirm,: broadcast

- plain: i have
  at: start
  in: statement
  before: booked | sent | added | changed | updated | cancelled | canceled | arranged | ordered | set | transferred | reserved | scheduled | emailed | removed | saved | processed | refunded | fixed | moved | confirmed | forwarded | reset | placed | noted | submitted | created | applied | issued | completed | recorded | logged | paid | blocked | renewed | registered | reported | rescheduled | upgraded | activated | deleted | printed | notified | attached | enabled | disabled | switched | unlocked | requested
  not_after: ","
  say:
    lo, I have: archaic grand
    there, I've: gruff gentle childlike
    behold, I have: grand
    and behold, I have: scriptural
    the deed is done, I have: heroic sinister
    there now, I've: celtic rustic
    just to close the loop, I've: corporate
    let the record show that I have: legal

- plain: i have successfully
  at: start
  in: statement
  before: <past>
  say:
    I have duly: formal victorian official legal luxury
    I've gone ahead and: casual folksy
    I've officially: excited slang sporty broadcast
    I have verily: scriptural
    I have in truth: heroic mystic
    I have, believe it or not,: wry
    I've, um, successfully: hesitant
    I've been and: rustic whimsical
    I have well and truly: celtic british

- plain: i have successfully
  at: start
  in: statement
  before: <past>
  not_after: ","
  say:
    lo, I have: archaic grand
    there, I've: gruff childlike

- plain: we have
  at: start
  in: statement
  before: booked | sent | added | changed | updated | cancelled | canceled | arranged | ordered | set | transferred | reserved | scheduled | emailed | removed | saved | processed | refunded | fixed | moved | confirmed | forwarded | reset | placed | noted | submitted | created | applied | issued
  say:
    we have duly: formal victorian official legal luxury
    we've gone ahead and: casual folksy
    we've officially: excited slang
    we have successfully: technical
    rest assured, we've: formal
    we have verily: scriptural
    we've, um, we've: hesitant
    we've been and: rustic whimsical

- plain: we have
  at: start
  in: statement
  before: booked | sent | added | changed | updated | cancelled | canceled | arranged | ordered | set | transferred | reserved | scheduled | emailed | removed | saved | processed | refunded | fixed | moved | confirmed | forwarded | reset | placed | noted | submitted | created | applied | issued
  not_after: ","
  say:
    be it known that we have: archaic grand
    right, we've: british gruff

- plain: i have booked | i booked
  at: start
  in: statement
  before: <det> | <fact>
  mood: good
  say:
    I have duly booked: formal victorian official legal
    I went ahead and booked: casual folksy
    I locked in: slang excited sporty
    I have verily booked: scriptural
    I have secured: luxury heroic corporate
    I have, believe it or not, booked: wry
    I, um, I booked: hesitant
    I've been and booked: rustic whimsical
    me booked: broken
    I'm after booking: celtic

- plain: i have booked | i booked
  at: start
  in: statement
  before: <det> | <fact>
  mood: good
  not_after: ","
  say:
    lo, I have booked: archaic grand
    and behold, I have booked: scriptural
    the deed is done, I have booked: heroic sinister
    it is done, I have booked: mystic
    it's official, I have booked: broadcast excited
    there now, I've booked: gentle celtic

- plain: i sent | i have sent
  at: start
  in: statement
  mood: good
  before: a | an | your | it | them | <fact>
  say:
    I have dispatched: formal victorian official luxury broadcast
    I went ahead and sent: casual folksy
    sent: terse gruff
    I have duly sent: official victorian
    I have sent forth: scriptural heroic mystic
    I have, you understand, sent: sinister
    I have, believe it or not, sent: wry
    I, um, I sent: hesitant
    I've been and sent: rustic whimsical
    me sent: broken
    I'm after sending: celtic
    I have duly transmitted: legal technical

- plain: i sent | i have sent
  at: start
  in: statement
  mood: good
  before: a | an | your | it | them | <fact>
  not_after: ","
  say:
    lo, I have sent: archaic grand

- plain: we have
  at: start
  in: statement
  before: a | an | two | three | four | several | some | plenty | many | <fact>
  say:
    we do have: formal british
    we've got ourselves: folksy nautical
    we've got: british casual sporty childlike
    we got: slang gruff broken
    we have, verily,: scriptural
    we have, mark me,: heroic sinister
    we have, as it happens,: wry british
    we have, um,: hesitant
    we have, if you please,: whimsical rustic
    sure we have: celtic
    we have, you will find,: luxury mystic

- plain: we have
  at: start
  in: statement
  before: a | an | two | three | four | several | some | plenty | many | <fact>
  not_after: ","
  say:
    know that we have: archaic grand
    be advised, we have: technical
    please note that we have: official scholarly
    behold, we have: scriptural
    we can report that we have: broadcast
    on our end, we have: corporate
    let the record show that we have: legal

- plain: we have
  at: start
  in: statement
  mood: good
  before: a | an | two | three | four | several | some | plenty | many | <fact>
  not_after: ","
  say:
    get this, we've got: excited

- plain: i have
  at: start
  in: statement
  before: a | an | two | three | several | some | <fact>
  say:
    I do have: formal british
    I happen to have: victorian formal
    I've got: british casual sporty folksy childlike
    I got: slang gruff
    I have, verily,: scriptural
    I have, mark me,: heroic sinister
    I have, in truth,: mystic archaic grand
    it so happens I have: sinister wry
    I have, um,: hesitant
    me have: broken
    sure I have: celtic
    I have, you will find,: luxury
    I have, I can report,: broadcast official
    I do, for the record, have: legal
    I have, you see,: scholarly gentle

- plain: i have
  at: start
  in: statement
  before: a | an | two | three | several | some | <fact>
  not_after: ","
  say:
    know that I have: archaic grand
    behold, I have: scriptural grand
    hear me, I have: heroic
    so, er, I've got: hesitant
    why, I have: whimsical folksy
    well now, I have: celtic rustic
    here's the rundown, I've got: sporty
    on my end, I have: corporate
    let the record show that I have: legal
    be advised, I have: technical official

- plain: i have
  at: start
  in: statement
  mood: good
  before: a | an | two | three | several | some | <fact>
  not_after: ","
  say:
    guess what, I have: childlike excited
    lo and behold, I have: whimsical wry
    check this out, I've got: sporty slang

- plain: i can
  at: start
  in: statement
  before: <verb>
  not_before: be | become | seem | sound | feel | like | love | enjoy | want | wish | need | hope | know | mean | think | believe | imagine | understand | see | hear | remember | forget | miss | lose | worry | agree | have | live | sleep | expect | prefer | win | tell | say | get | wait | stand | do | take | go | come | talk | work
  say:
    I am in a position to: formal official
    it is within my power to: victorian grand
    it lies in my power to: archaic grand heroic
    I sure can: folksy
    I can happily: british gentle
    I can totally: casual slang excited
    I can absolutely: excited formal
    I am able to: scholarly official
    I am equipped to: technical
    I have the capability to: technical
    it is given to me to: scriptural mystic
    I have the means to: sinister luxury
    I can, believe it or not,: wry
    I can, um, I can: hesitant
    I can most certainly: whimsical formal
    me can: broken
    I can surely: celtic
    I can indeed: broadcast british
    I'm well positioned to: corporate
    it is within my capacity to: legal
    can: terse gruff

- plain: we can
  at: start
  in: statement
  before: <verb>
  not_before: be | become | seem | sound | feel | like | love | enjoy | want | wish | need | hope | know | mean | think | believe | imagine | understand | see | hear | remember | forget | miss | lose | worry | agree | have | live | sleep | expect | prefer | win | tell | say | get | wait | stand | do | take | go | come | talk | work | learn | start | keep | try
  say:
    we are in a position to: formal official
    it is within our power to: victorian grand archaic
    we sure can: folksy
    we can happily: british gentle
    we can totally: casual slang excited
    it is given to us to: scriptural mystic
    we can, um,: hesitant
    we can surely: celtic
    we're well positioned to: corporate

- plain: i can help with | i can help you with
  at: start
  in: statement
  say:
    I can be of assistance with: formal official
    I can be of service with: victorian formal
    I can lend my aid with: archaic grand
    I can bear a hand with: nautical
    I can lend a hand with: folksy british
    I can give you a hand with: british casual gentle
    I can totally help with: slang excited
    can assist with: terse
    I am equipped to assist with: technical
    I can give you aid with: scriptural heroic
    I can make myself useful with: sinister wry
    I can, um, I can help with: hesitant
    I can lend a helping hand with: whimsical childlike
    me can help with: broken
    I can surely give you a hand with: celtic rustic
    I can assist you with: luxury broadcast
    I can support you on: corporate
    I can render assistance with: legal

- plain: let me
  at: start
  in: statement
  before: check | look | find | see | book | send | add | change | update | cancel | arrange | transfer | connect | search | fix | confirm | try | ask | explain | show | review | verify | reset
  say:
    allow me to: formal
    permit me to: victorian formal scholarly
    pray allow me to: victorian
    suffer me to: archaic scriptural
    give me leave to: archaic grand
    stand by while I: nautical technical
    hold on while I: folksy casual
    bear with me while I: british gentle
    let me just: british gentle casual
    lemme: slang +lemme
    hang on, let me: gruff casual
    grant me leave to: heroic mystic
    do allow me to: sinister luxury wry
    let me, um, let me just: hesitant
    let me just hop to it and: whimsical
    hold on now till I: celtic
    bide a moment while I: rustic
    let me jump in and: sporty corporate

- plain: let me
  at: start
  in: statement
  mood: good
  before: check | look | find | see | book | send | add | change | update | cancel | arrange | transfer | connect | search | fix | confirm | try | ask | explain | show | review | verify | reset
  not_after: ","
  say:
    ooh, let me: childlike excited

- plain: let me check
  at: sentence
  in: statement
  say:
    allow me to make enquiries: formal victorian
    give me leave to look: archaic grand
    let me take a gander: folksy
    let me have a quick look: british
    let me take a peek: childlike casual
    checking: terse gruff
    running a check: technical
    let me investigate: scholarly
    let me have a little look: gentle
    let me search it out: scriptural heroic
    let me, um, let me check: hesitant
    let me have a rummage: whimsical rustic
    me check: broken
    hold on till I check: celtic

- plain: i am
  at: start
  in: statement
  before: checking | sending | booking | transferring | processing | connecting | searching | updating | adding | cancelling | canceling
  say:
    I am presently: formal victorian
    I'm busy: folksy childlike
    I'm just: british
    now: terse technical
    I am in the process of: official scholarly
    I'm, um, I'm: hesitant
    me: broken
    I'm just now: celtic rustic

- plain: i need
  at: start
  in: statement
  before: your | a | an | the | some | more
  say:
    I shall require: formal victorian
    I have need of: archaic grand scriptural heroic
    I'll be needing: nautical folksy british celtic rustic
    I'm going to need: casual gruff sporty corporate
    I'm gonna need: slang +gonna
    need: terse gruff
    I require: technical official scholarly luxury legal
    I do need: gentle
    I seek: mystic
    I do rather need: wry
    I, um, I need: hesitant
    I'm in need of: whimsical
    me need: broken

- plain: i need to | i have to | i will need to
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | verify | know
  say:
    I am obliged to: formal victorian legal luxury
    I must needs: archaic scriptural heroic
    I'll be needing to: nautical folksy celtic rustic
    I've got to: british casual childlike
    I gotta: slang gruff +gotta
    I am required to: technical official
    it is necessary that I: scholarly
    I, um, I need to: hesitant
    me need to: broken

- plain: i will try to
  at: start
  in: statement
  before: <verb>
  say:
    I shall endeavour to: formal victorian scholarly
    I shall strive to: archaic grand
    I'll do my level best to: folksy nautical british
    I'll do my best to: gentle
    I will attempt to: technical official
    I'll try really hard to: childlike
    will try to: terse

# Refusals

- plain: i cannot | i am unable to | i am not able to
  at: start
  in: statement
  before: <verb> | guarantee | promise | extend | predict | raise | lower | waive | disclose | reveal | diagnose | override | undo | recover | retrieve | process
  not_before: be | become | seem | sound | feel | like | love | enjoy | want | wish | need | hope | know | mean | think | believe | imagine | understand | see | hear | remember | forget | miss | lose | worry | agree | have | live | sleep | expect | prefer | win | help | tell | ask | wait | stand | stop | get | say | decide | recommend | go | keep | let | take | choose | pick | begin | relax | find
  say:
    I am not in a position to: formal official
    it is not in my power to: victorian
    I find myself unable to: victorian scholarly
    I've no way to: nautical folksy rustic
    I just plain can't: folksy
    I'm afraid I can't: british gentle
    there's no way I can: casual
    I literally can't: slang
    unable to: terse technical
    it is not possible for me to: scholarly official technical luxury
    I'm afraid I just can't: gentle
    I really, really can't: childlike
    it lies not in my power to: grand archaic heroic
    can't: gruff terse
    no way I can: gruff slang
    it is not given to me to: scriptural mystic
    I can in no wise: scriptural archaic
    I fear I cannot: sinister victorian
    I am, tragically, unable to: wry
    I, um, I can't: hesitant
    I can't, I mean, I really can't: hesitant
    I simply, positively can't: whimsical
    me no can: broken
    sure I can't: celtic
    I cannae: celtic +cannae
    I've got no way to: sporty
    I'm not positioned to: corporate

- plain: i cannot | i am unable to | i am not able to
  at: start
  in: statement
  before: <verb> | guarantee | promise | extend | predict | raise | lower | waive | disclose | reveal | diagnose | override | undo | recover | retrieve | process
  not_before: be | become | seem | sound | feel | like | love | enjoy | want | wish | need | hope | know | mean | think | believe | imagine | understand | see | hear | remember | forget | miss | lose | worry | agree | have | live | sleep | expect | prefer | win | help | tell | ask | wait | stand | stop | get | say | decide | recommend | go | keep | let | take | choose | pick | begin | relax | find
  not_after: ","
  say:
    I regret that I am unable to: formal
    alas, I cannot: archaic grand
    it is with regret that I cannot: luxury formal
    straight up, I can't: sporty
    to be fully transparent, I can't: corporate
    be it noted that I am unable to: legal official
    hear me, I cannot: heroic
    such a pity, but I cannot: sinister
    the thing is, um, I can't: hesitant
    oh bother, I can't: whimsical
    there's no help for it, I can't: rustic celtic

- plain: we cannot | we are unable to | we are not able to
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | do | share | offer | guarantee | access | provide | accept | approve | promise | make | get | take | ship | <verb> | extend | waive | disclose | recover
  not_before: be | become | seem | sound | feel | like | love | enjoy | want | wish | need | hope | know | mean | think | believe | imagine | understand | see | hear | remember | forget | miss | lose | worry | agree | have | live | sleep | expect | prefer | win | help | tell | ask | wait | stand | stop | say | decide | recommend | go | keep | let | choose | begin
  say:
    we are not in a position to: formal official scholarly legal broadcast
    it is not in our power to: victorian
    we've no way to: nautical folksy
    we just plain can't: folksy
    I'm afraid we can't: british gentle
    there's no way we can: casual gruff
    we literally can't: slang
    unable to: terse technical
    it lies not in our power to: grand archaic
    we really, really can't: childlike
    it is not given to us to: scriptural mystic
    I fear we cannot: sinister luxury
    we are, tragically, unable to: wry
    we, um, we can't: hesitant
    we simply, positively can't: whimsical
    we no can: broken
    sure we can't: celtic
    we've got no way to: sporty
    we're not positioned to: corporate

- plain: we cannot | we are unable to | we are not able to
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | do | share | offer | guarantee | access | provide | accept | approve | promise | make | get | take | ship | <verb> | extend | waive | disclose | recover
  not_before: be | become | seem | sound | feel | like | love | enjoy | want | wish | need | hope | know | mean | think | believe | imagine | understand | see | hear | remember | forget | miss | lose | worry | agree | have | live | sleep | expect | prefer | win | help | tell | ask | wait | stand | stop | say | decide | recommend | go | keep | let | choose | begin
  not_after: ","
  say:
    we regret that we are unable to: formal official
    alas, we cannot: archaic grand

- plain: i cannot help with | i cannot help you with
  at: start
  in: statement
  say:
    it is not in my power to assist with: victorian scholarly
    I just plain can't help with: folksy
    I'm afraid I can't help with: british gentle
    no way I can help with: gruff slang
    unable to assist with: terse technical
    I can give no aid with: scriptural heroic
    I, um, I can't help with: hesitant
    me no can help with: broken
    I cannot render assistance with: legal

- plain: i cannot help with | i cannot help you with
  at: start
  in: statement
  not_after: ","
  say:
    I regret that I am unable to assist with: formal official
    alas, I can lend no aid with: archaic grand

- plain: i cannot do that
  at: clause
  in: statement
  say:
    that, I regret, I am unable to do: formal victorian
    that I cannot do: archaic grand
    that's more than I can do: folksy nautical
    no can do: casual slang gruff
    unable to comply: technical
    that's not something I can do, I'm afraid: british gentle
    that is beyond my might: heroic
    that is not given me to do: scriptural mystic
    I, um, I can't do that: hesitant
    me no can do that: broken
    that I can't do: celtic rustic

- plain: i could not | i was unable to | i was not able to
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | complete | make | get | access | reach | verify | locate | open | load | understand | hear | solve | recover | retrieve | download | upload | install
  not_before: help | ask | find
  say:
    it was not in my power to: victorian
    I didn't manage to: british casual
    I just couldn't: casual childlike
    was unable to: terse
    it did not prove possible to: scholarly official
    couldn't: gruff terse
    it was not given to me to: scriptural mystic
    I fear I could not: sinister luxury formal
    I, um, I couldn't: hesitant
    I simply, positively couldn't: whimsical
    me could not: broken
    sure I couldn't: celtic
    I just plain couldn't: folksy
    I came up short trying to: sporty
    I was not in a position to: legal
    I'd no way to: nautical
    I'm afraid I couldn't: gentle
    failed to: technical
    it lay beyond my power to: heroic grand
    I was, tragically, unable to: wry

- plain: i could not | i was unable to | i was not able to
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | complete | make | get | access | reach | verify | locate | open | load | understand | hear | solve | recover | retrieve | download | upload | install
  not_before: help | ask | find
  not_after: ","
  say:
    I regret that I was unable to: formal official
    alas, I could not: archaic grand
    ugh, I couldn't: slang
    woe is me, I could not: scriptural heroic
    such a pity, but I could not: sinister
    oh bother, I couldn't: whimsical childlike
    more's the pity, I couldn't: rustic celtic
    to be fully transparent, I couldn't: corporate
    let the record show that I was unable to: legal
    the thing is, um, I couldn't: hesitant
    tough break, I couldn't: sporty

- plain: we could not | we were unable to | we were not able to
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | complete | make | get | access | reach | verify | locate
  say:
    it was not in our power to: victorian
    we didn't manage to: british casual
    it did not prove possible to: scholarly official
    couldn't: gruff terse

- plain: we could not | we were unable to | we were not able to
  at: start
  in: statement
  before: book | send | check | look | find | add | change | update | cancel | call | ask | arrange | order | set | help | transfer | connect | reserve | schedule | email | remove | save | process | refund | fix | search | show | give | tell | put | move | confirm | contact | forward | replace | deliver | remind | reset | explain | complete | make | get | access | reach | verify | locate
  not_after: ","
  say:
    we regret that we were unable to: formal official
    alas, we could not: archaic grand

- plain: i could not find | i did not find | i was unable to find
  at: start
  in: statement
  before: <det> | any | anything | <fact> | it | one
  say:
    I was unable to locate: formal official technical
    I had no luck finding: british casual folksy
    I couldn't track down: casual
    no luck finding: terse gruff slang
    search did not return: technical
    my research did not yield: scholarly
    I looked and looked but couldn't find: childlike
    couldn't turn up: gruff
    I sought but did not find: scriptural heroic
    I could not ferret out: sinister
    I failed to unearth: wry
    I, um, I couldn't find: hesitant
    I rummaged about but couldn't find: whimsical
    me not find: broken
    sure I couldn't find: celtic
    I couldn't root out: rustic
    I was unable to source: luxury corporate
    I struck out trying to find: sporty
    our search did not turn up: broadcast
    due enquiry did not disclose: legal

- plain: i could not find | i did not find | i was unable to find
  at: start
  in: statement
  before: <det> | any | anything | <fact> | it | one
  not_after: ","
  say:
    alas, I could not find: archaic grand

- plain: i cannot find | i do not see
  at: start
  in: statement
  before: a | an | any | your | anything | <fact>
  say:
    I am unable to locate: formal official technical legal broadcast
    I can't seem to find: british gentle
    I'm not seeing: casual slang sporty corporate
    no sign of: terse gruff
    I do not detect: technical
    I cannot discern: mystic luxury
    I, um, I can't find: hesitant
    I can't spy: whimsical
    me not see: broken
    sure I can't find: celtic
    I can't lay my hands on: rustic

- plain: i cannot find | i do not see
  at: start
  in: statement
  before: a | an | your | <fact>
  say:
    I can discover no trace of: victorian scholarly
    I can't see hide nor hair of: folksy

- plain: we do not have
  at: start
  in: statement
  before: <det> | any | <fact> | that | those | enough | it | them | coverage | room | space
  say:
    we plain don't have: folksy
    we haven't got: british childlike rustic
    we ain't got: folksy gruff nautical +ain't
    we straight up don't have: slang
    don't have: terse gruff
    I'm afraid we don't have: gentle british formal
    we do not, I fear, have: sinister luxury mystic
    we, um, we don't have: hesitant
    we simply, positively don't have: whimsical
    we no have: broken
    sure we haven't got: celtic
    we flat out don't have: sporty
    we unfortunately don't have: corporate broadcast
    we are not in possession of: legal

- plain: we do not have
  at: start
  in: statement
  before: <det> | any | <fact> | that | those | enough | it | them | coverage | room | space
  not_after: ","
  say:
    we regret that we do not have: formal official victorian
    alas, we do not have: archaic grand

- plain: i do not have
  at: start
  in: statement
  before: <det> | any | <fact> | that | enough | access | information | permission
  say:
    I plain don't have: folksy
    I haven't got: british childlike rustic
    I ain't got: folksy gruff nautical +ain't
    I straight up don't have: slang
    don't have: terse gruff
    I do not possess: scholarly technical
    I'm afraid I don't have: gentle british formal
    I do not, I fear, have: sinister luxury mystic
    I do not, as it happens, have: wry
    I, um, I don't have: hesitant
    I simply, positively don't have: whimsical
    me no have: broken
    sure I haven't got: celtic
    I flat out don't have: sporty
    I do not, for the record, have: legal broadcast

- plain: i do not have
  at: start
  in: statement
  before: <det> | any | <fact> | that | enough | access | information | permission
  not_after: ","
  say:
    I regret that I do not have: formal official victorian
    alas, I do not have: archaic grand

- plain: i am not allowed to | i am not permitted to
  at: start
  in: statement
  before: <verb>
  say:
    I am not at liberty to: formal victorian sinister luxury legal
    I have not leave to: archaic
    it is not permitted me to: grand archaic
    they don't let me: folksy childlike casual
    not cleared to: technical
    I am not authorized to: technical official
    I'm afraid I'm not allowed to: gentle british
    the rules don't let me: gruff childlike
    it is forbidden me to: scriptural heroic mystic
    the powers that be won't let me: wry
    I'm, um, I'm not allowed to: hesitant
    me not allowed to: broken
    I've not been given leave to: rustic
    I'm not cleared to: sporty corporate

- plain: is not available
  in: statement
  after: it | that | time | item | room | size | date | option | slot | seat | one | service | table | product | flight | colour | color | feature | model
  say:
    is regrettably not available: formal official
    is not to be had: victorian archaic nautical scriptural heroic rustic celtic
    is, alas, not to be had: grand archaic
    just isn't to be had: folksy
    isn't on offer: british
    is sadly not available: gentle
    is, I fear, not available: sinister luxury
    isn't, um, available: hesitant
    not available: broken terse

- plain: are not available
  in: statement
  not_after: you | we | they | agents | staff | doctors
  say:
    are regrettably not available: formal official
    are not to be had: victorian archaic nautical
    are, alas, not to be had: grand archaic
    just aren't to be had: folksy
    aren't on offer: british
    are sadly not available: gentle

- plain: is unavailable
  in: statement
  not_after: that
  say:
    is regrettably unavailable: formal official victorian
    is, alas, unavailable: grand archaic
    is sadly unavailable: gentle british
    is just plain unavailable: folksy gruff
    is, I fear, unavailable: sinister luxury mystic
    is, tragically, unavailable: wry
    is, um, unavailable: hesitant

- plain: the <np> is not available
  at: sentence
  in: statement
  say:
    <np> not available: terse technical
    "<np> status: not available": technical
    the <np> isn't available, I'm afraid: british gentle

- plain: the <np> is not available
  at: sentence
  in: statement
  not_after: ","
  say:
    I regret to say the <np> is not available: formal victorian
    alas, the <np> is not available: archaic grand
    no luck, the <np> isn't available: gruff casual

- plain: no <np> are available | there are no <np> available
  at: sentence
  in: statement
  say:
    no <np> are to be had: victorian archaic
    no <np> available: terse gruff
    there aren't any <np> going: british
    there just aren't any <np> to be had: folksy nautical

- plain: no <np> are available | there are no <np> available
  at: sentence
  in: statement
  not_after: ","
  say:
    "<np> available: none": technical terse

- plain: is not allowed | is not permitted
  in: statement
  after: smoking | that | this | it | parking | swimming | photography | food | alcohol | vaping | camping
  not_before: to | by
  say:
    is not authorized: official technical
    is, alas, not permitted: archaic grand
    just isn't allowed: childlike folksy gruff casual
    is sadly not allowed: gentle
    is regrettably not permitted: formal
    is forbidden: scriptural heroic grand
    is, I fear, forbidden: sinister mystic
    is, tragically, not allowed: wry
    isn't, um, isn't allowed: hesitant
    not allowed: broken terse
    is, more's the pity, not allowed: rustic celtic
    is a no-go: sporty corporate slang
    is prohibited: legal broadcast

- plain: are not allowed | are not permitted
  in: statement
  not_after: you | we | they
  not_before: to | by | in | into
  say:
    are not authorized: official technical
    are, alas, not permitted: archaic grand victorian
    just aren't allowed: childlike folksy gruff casual
    are sadly not allowed: gentle
    are regrettably not permitted: formal
    are forbidden: scriptural heroic grand
    are, I fear, forbidden: sinister mystic
    are, tragically, not allowed: wry
    aren't, um, aren't allowed: hesitant
    not allowed: broken terse
    are, more's the pity, not allowed: rustic celtic
    are a no-go: sporty corporate slang
    are prohibited: legal broadcast

- plain: is sold out | has sold out
  in: statement
  say:
    is regrettably sold out: formal official
    is entirely sold out: victorian
    is, alas, sold out: archaic grand
    is clean sold out: folksy nautical rustic
    is plumb sold out: folksy
    is totally sold out: casual slang
    is all sold out: childlike
    is flat sold out: gruff
    is utterly sold out: scriptural heroic grand
    is, I fear, sold out: sinister luxury mystic
    is, tragically, sold out: wry
    is, um, sold out: hesitant
    sold out: broken terse
    is sold out altogether: celtic
    is officially sold out: broadcast sporty
    is fully sold out: corporate legal

- plain: is out of stock
  in: statement
  say:
    is regrettably out of stock: formal official
    is, alas, out of stock: archaic grand victorian
    is clean out of stock: folksy nautical rustic celtic
    is right out of stock: british
    is totally out of stock: casual slang
    is sadly out of stock: gentle
    is, I fear, out of stock: sinister luxury
    is, tragically, out of stock: wry
    is, um, out of stock: hesitant

- plain: you cannot
  at: start
  in: statement
  before: call | use | pay | pick | collect | book | cancel | change | return | choose | ask | contact | visit | check | bring | order | add | update | reach | track | park | upgrade | apply | send | email | download | view | select | renew | exchange | come | leave | keep | reset | sign | log | transfer | withdraw | access | open | edit | delete | enter | redeem | reserve | share
  say:
    it is not open to you to: victorian official legal
    I'm afraid you can't: british gentle
    you just can't: casual childlike
    you straight up can't: slang
    it is not possible for you to: scholarly technical official
    no way you can: gruff
    you can in no wise: scriptural archaic
    you cannot, I fear,: sinister luxury
    you, um, you can't: hesitant
    you simply, positively can't: whimsical
    you no can: broken
    sure you can't: celtic
    you flat out can't: sporty
    you're not able to: corporate broadcast

- plain: you cannot
  at: start
  in: statement
  before: call | use | pay | pick | collect | book | cancel | change | return | choose | ask | contact | visit | check | bring | order | add | update | reach | track | park | upgrade | apply | send | email | download | view | select | renew | exchange | come | leave | keep | reset | sign | log | transfer | withdraw | access | open | edit | delete | enter | redeem | reserve | share
  not_after: ","
  say:
    I regret that you cannot: formal
    alas, you cannot: archaic grand

- plain: i do not know
  at: start
  in: statement
  before: <wh> | if | whether | <edge>
  say:
    I am afraid I do not know: formal
    I confess I do not know: victorian scholarly
    I know not: archaic grand heroic scriptural
    I don't rightly know: folksy rustic
    I haven't a clue: british
    I've got no clue: casual
    don't know: terse gruff
    it is not given me to know: scriptural mystic
    I fear I do not know: sinister luxury
    I haven't the faintest idea: wry
    I, um, I don't know: hesitant
    I haven't the foggiest: whimsical british
    me not know: broken
    I haven't a notion: celtic
    I've got no idea: sporty childlike
    it is not known to me: legal broadcast official

# It is, that is

- plain: it is
  at: start
  in: statement
  before: a | an | very | quite | mostly | sunny | cloudy | cold | hot | warm | too | always | still | the | my | your | our | his | her | their | really | so | just | only | also | usually | about | against | time | hard | easy | good | nice | great | fun
  say:
    "'tis": archaic rustic celtic
    it be: nautical
    it is in truth: archaic
    it's, like,: slang
    truly it is: scriptural mystic
    in sooth it is: heroic archaic
    it is, mark me,: heroic sinister
    it is, I must tell you,: formal victorian
    it is, frankly,: wry
    it's, er, it's: hesitant
    why, it's: whimsical folksy
    is: broken
    ah sure, it's: celtic
    it is, you understand,: sinister

- plain: it is
  at: start
  in: statement
  before: a | an | very | quite | mostly | sunny | cloudy | cold | hot | warm | too | always | still | the | my | your | our | his | her | their | really | so | just | only | also | usually | about | against | time | hard | easy | good | nice | great | fun
  not_after: ","
  say:
    fact is, it's: gruff folksy
    I tell you, it's: folksy excited
    verily I tell you, it is: scriptural
    hear me, it is: heroic
    know this, it is: mystic heroic grand
    for what it's worth, it's: wry
    it's, how do I put it,: hesitant
    I'm telling you now, it's: celtic
    truth be told, 'tis: rustic archaic
    real talk, it's: sporty slang
    we can tell you it is: broadcast
    it bears noting that it is: scholarly
    you see, it's: gentle childlike
    thing is, it's: british casual
    I tell you true, it be: nautical

- plain: it will be
  at: start
  in: statement
  not_before: <edge> | <negation>
  say:
    it shall be: archaic grand victorian scriptural heroic mystic legal
    "'twill be": archaic nautical rustic celtic
    it's going to be: casual childlike sporty gruff folksy
    it's gonna be: slang +gonna
    it will be, you understand,: sinister
    it will be, as it happens,: wry british
    it'll be, um,: hesitant
    it will be, don't you know,: whimsical
    will be: broken terse
    sure it'll be: celtic
    it will be, we can report,: broadcast
    it will be, you see,: scholarly gentle

- plain: it will be
  at: start
  in: statement
  not_before: <edge> | <negation>
  before: sunny | cloudy | clear | cold | hot | warm | wet | dry | windy | mild | cool | humid | rainy | foggy
  say:
    it is set to be: british formal broadcast
    it's fixing to be: folksy

- plain: it will be
  at: start
  in: statement
  not_before: <edge> | <negation>
  not_after: ","
  say:
    be advised, it will be: official technical
    and behold, it shall be: scriptural
    hear me, it shall be: heroic
    heads up, it'll be: sporty
    just to set expectations, it'll be: corporate
    notice is hereby given that it will be: legal
    I can confirm it will be: formal luxury
    get this, it'll be: excited

- plain: it will reach
  at: start
  in: statement
  before: <fact>
  say:
    it shall reach: archaic grand victorian scriptural heroic mystic
    it's fixing to reach: folksy
    it's going to hit: casual excited slang
    it's set to reach: british formal
    it'll reach, um,: hesitant
    it's set to hit: broadcast sporty
    it'll be reaching: celtic rustic

- plain: it will reach
  at: start
  in: statement
  before: <fact>
  not_after: ","
  say:
    be advised, it will reach: official technical

# What will happen

- plain: will
  in: statement
  before: <verb>
  not_after: <edge> | <wh> | <det> | and | but | or | free | good | last | i | we
  say:
    shall: victorian archaic grand scriptural heroic mystic legal
    will, you understand,: sinister
    will, um,: hesitant
    will, as it happens,: wry british
    will, look you,: celtic
    shall, verily,: scriptural
    will, for the record,: legal official
    will, just to be clear,: corporate

- plain: the <np> will
  at: start
  in: statement
  before: <verb>
  not_after: ","
  say:
    I can confirm that the <np> will: formal official
    I beg to inform you that the <np> will: victorian
    be it known that the <np> will: archaic grand
    please be advised that the <np> will: official
    be advised, the <np> will: technical
    just so you know, the <np> will: casual
    mark you, the <np> will: nautical
    so yeah, the <np> will: slang
    and behold, the <np> shall: scriptural
    hear me, the <np> shall: heroic
    the <np>, you understand, will: sinister
    the, um, the <np> will: hesitant
    the <np>, don't you know, will: whimsical
    <np> will: broken terse
    well now, the <np> will: celtic folksy
    the <np>, d'you see, will: rustic
    the <np> shall: luxury legal
    heads up, the <np> will: sporty
    we can report that the <np> will: broadcast
    just to set expectations, the <np> will: corporate
    right, so the <np> will: british
    it should be noted that the <np> will: scholarly
    the <np>, you see, will: gentle childlike
    look, the <np> will: gruff
    it is written that the <np> shall: mystic
    the <np>, as it happens, will: wry

- plain: <fact> will
  at: start
  in: statement
  before: <verb>
  not_after: ","
  say:
    I can confirm that <fact> will: formal official
    I beg to inform you that <fact> will: victorian
    be it known that <fact> will: archaic grand
    please be advised that <fact> will: official
    be advised, <fact> will: technical
    just so you know, <fact> will: casual
    mark you, <fact> will: nautical
    so yeah, <fact> will: slang
    <fact> is going to: casual childlike
    <fact> is gonna: slang +gonna
    and behold, <fact> shall: scriptural
    hear me, <fact> shall: heroic
    <fact>, you understand, will: sinister
    <fact>, for what it's worth, will: wry
    <fact> will, um,: hesitant
    <fact>, don't you know, will: whimsical
    well now, <fact> will: celtic rustic
    heads up, <fact> will: sporty
    we can report that <fact> will: broadcast
    just to set expectations, <fact> will: corporate
    <fact> shall: legal luxury

- plain: it will
  at: start
  in: statement
  before: <verb> | cost | drop | rain | snow | last | expire
  not_before: be | do | take | reach | have
  say:
    it's going to: casual childlike gruff
    it's gonna: slang +gonna
    "'twill": archaic nautical rustic
    it will, you understand,: sinister
    it will, as it happens,: wry british
    it'll, um, it'll: hesitant
    it will, don't you know,: whimsical
    will: broken terse
    sure it'll: celtic

- plain: it will
  at: start
  in: statement
  before: rain | snow | drop | cost | expire | arrive | start | end
  not_before: be | do | take | reach | have
  say:
    it is set to: formal british broadcast
    it's slated to: corporate
    it's fixing to: folksy

- plain: it will
  at: start
  in: statement
  before: <verb> | cost | drop | rain | snow | last | expire
  not_before: be | do | take | reach | have
  not_after: ","
  say:
    please note that it will: official
    and behold, it shall: scriptural
    heads up, it'll: sporty
    we can report that it will: broadcast
    just to set expectations, it'll: corporate

- plain: they will
  at: start
  in: statement
  before: <verb>
  say:
    they're going to: casual childlike gruff sporty
    they're gonna: slang +gonna
    they will, you understand,: sinister
    they will, as it happens,: wry
    they'll, um, they'll: hesitant
    they will, don't you know,: whimsical
    sure they'll: celtic
    they will, d'you see,: rustic

- plain: they will
  at: start
  in: statement
  before: <verb>
  not_after: ","
  say:
    please note that they will: official
    be advised, they will: technical

- plain: you will
  at: start
  in: statement
  before: like | love | enjoy | do | feel | find | see | make | learn | save
  say:
    you shall: victorian archaic grand scriptural heroic mystic
    you're gonna: slang +gonna
    you'll, um, you'll: hesitant
    you shall, don't you know,: whimsical
    sure you'll: celtic
    you will, d'you see,: rustic

- plain: you will
  at: start
  in: statement
  before: like | love | enjoy | do | feel | find | see | make | learn | save
  not_after: ","
  say:
    mark my words, you'll: folksy nautical grand

- plain: there will be
  at: start
  in: statement
  before: a | an | some | <fact> | rain | snow
  say:
    there shall be: victorian archaic grand scriptural heroic mystic legal
    there's going to be: casual childlike gruff
    there's gonna be: slang +gonna
    there'll be, um,: hesitant
    sure there'll be: celtic

- plain: there will be
  at: start
  in: statement
  before: a | an | some | <fact> | rain | snow
  not_after: ","
  say:
    please be advised that there will be: official formal
    be advised, there will be: technical
    just so you know, there'll be: casual

- plain: will not be able to
  in: statement
  after: i | we
  before: <verb>
  not_before: be | become | seem | sound | feel | like | love | enjoy | want | wish | need | hope | know | mean | think | believe | imagine | understand | see | hear | remember | forget | miss | lose | worry | agree | have | live | sleep | expect | prefer | win
  say:
    shall not be able to: victorian archaic grand
    will be unable to: formal official technical
    will not be in a position to: formal official
    just won't be able to: casual folksy childlike

- plain: it should be
  at: start
  in: statement
  before: <fact> | about | around | ready | there | here | fine
  say:
    it ought to be: victorian british folksy rustic celtic wry
    it oughta be: folksy slang +oughta
    it should be, um,: hesitant
    it is expected to be: broadcast corporate legal

# What has happened

- plain: was
  in: statement
  mood: good
  before: approved | accepted | sent | processed | completed | submitted | received | delivered | shipped | booked | confirmed | reserved | scheduled | updated | saved | paid | refunded | issued | recorded | renewed | transferred
  not_after: <edge> | <negation> | <wh> | i | he | she | one | if
  say:
    was indeed: scholarly archaic grand
    was officially: excited
    got: slang casual gruff childlike broken sporty
    was verily: scriptural
    was in truth: heroic mystic
    was, you understand,: sinister
    was, believe it or not,: wry
    was well and truly: celtic rustic british
    was, we can confirm,: broadcast
    was successfully: corporate technical
    was, rest assured,: gentle

- plain: were
  in: statement
  mood: good
  before: approved | accepted | sent | processed | completed | submitted | received | delivered | shipped | booked | confirmed | reserved | scheduled | updated | saved | paid | refunded | issued | recorded | renewed | transferred
  not_after: <edge> | <negation> | <wh> | i | he | she | one | if
  say:
    were duly: formal victorian official
    were indeed: scholarly archaic grand
    were officially: excited
    got: slang casual gruff childlike

- plain: your <np> was
  at: start
  in: statement
  before: <past>
  not_after: ","
  say:
    I can confirm that your <np> was: formal official
    I beg to inform you that your <np> was: victorian
    be it known that your <np> was: archaic grand
    please be advised that your <np> was: official
    be advised, your <np> was: technical
    just so you know, your <np> was: casual
    so yeah, your <np> was: slang
    it came to pass that your <np> was: scriptural
    I bring word that your <np> was: heroic
    it is revealed that your <np> was: mystic
    your <np>, you understand, was: sinister
    your, um, your <np> was: hesitant
    your <np>, don't you know, was: whimsical
    <np> was: broken terse
    well now, your <np> was: celtic folksy
    I'm to tell you your <np> was: rustic
    your <np>, you will find, was: luxury
    heads up, your <np> was: sporty
    this just in, your <np> was: broadcast
    just to close the loop, your <np> was: corporate
    let the record show that your <np> was: legal
    mark you, your <np> was: nautical
    your <np>, you see, was: scholarly gentle childlike
    look, your <np> was: gruff

- plain: the <np> was
  at: start
  in: statement
  before: <past>
  not_after: ","
  say:
    I can confirm that the <np> was: formal official
    I beg to inform you that the <np> was: victorian
    be it known that the <np> was: archaic grand
    please be advised that the <np> was: official
    be advised, the <np> was: technical
    just so you know, the <np> was: casual
    so yeah, the <np> was: slang
    it came to pass that the <np> was: scriptural mystic
    I bring word that the <np> was: heroic
    the <np>, you understand, was: sinister
    the, um, the <np> was: hesitant
    the <np>, don't you know, was: whimsical
    <np> was: broken terse
    well now, the <np> was: celtic rustic folksy
    we can report that the <np> was: broadcast
    for visibility, the <np> was: corporate
    let the record show that the <np> was: legal

- plain: your <np> were
  at: start
  in: statement
  before: <past>
  not_after: ","
  say:
    I can confirm that your <np> were: formal official
    I beg to inform you that your <np> were: victorian
    be it known that your <np> were: archaic grand
    please be advised that your <np> were: official
    be advised, your <np> were: technical
    just so you know, your <np> were: casual
    so yeah, your <np> were: slang

- plain: the <np> has been
  at: start
  in: statement
  before: <past>
  not_after: ","
  say:
    I can confirm that the <np> has been: formal official
    I beg to inform you that the <np> has been: victorian
    be it known that the <np> has been: archaic grand
    please be advised that the <np> has been: official
    be advised, the <np> has been: technical
    just so you know, the <np> has been: casual
    so yeah, the <np> has been: slang
    it has come to pass that the <np> has been: scriptural mystic
    I bring word that the <np> has been: heroic
    the <np>, you understand, has been: sinister
    the <np>, believe it or not, has been: wry whimsical
    the, um, the <np> has been: hesitant
    <np> been: broken
    well now, the <np> has been: celtic rustic folksy
    heads up, the <np> has been: sporty
    this just in, the <np> has been: broadcast
    just to close the loop, the <np> has been: corporate
    notice is hereby given that the <np> has been: legal

- plain: <fact> was
  at: start
  in: statement
  not_before: <edge>
  not_after: ","
  say:
    know that <fact> was: archaic grand
    for the record, <fact> was: gruff official
    so basically, <fact> was: casual slang
    I'll tell you what, <fact> was: folksy

- plain: your <np> has
  at: start
  in: statement
  before: expired | ended | cleared | arrived | shipped | started | finished | changed | increased
  not_after: ","
  say:
    I can confirm that your <np> has: formal official
    I beg to inform you that your <np> has: victorian
    be it known that your <np> has: archaic grand
    please be advised that your <np> has: official
    be advised, your <np> has: technical
    just so you know, your <np> has: casual
    so yeah, your <np> has: slang
    behold, your <np> has: scriptural
    I bring word that your <np> has: heroic
    your, um, your <np> has: hesitant
    this just in, your <np> has: broadcast
    quick status update, your <np> has: corporate

- plain: went through
  at: end
  in: statement
  mood: good
  after: payment | reservation | booking | order | transfer | purchase | transaction
  say:
    has gone through: formal british victorian
    went through all right: folksy gruff british
    went through just fine: casual childlike
    was duly processed: official technical
    has come to pass: scriptural mystic
    went swimmingly: whimsical
    went through grand: celtic
    worked: broken
    was duly effected: legal

- plain: it was
  at: start
  in: statement
  before: a | an | the | very | so | really | quite | fun | great | good | nice | lovely | wonderful | amazing
  say:
    "'twas": archaic victorian grand nautical rustic celtic
    it was indeed: formal scholarly victorian
    it sure was: folksy
    it was, like,: slang
    verily it was: scriptural
    in sooth it was: heroic
    truly it was: mystic gentle
    it was, I must say,: sinister british
    it was, um, it was: hesitant
    why, it was: whimsical childlike
    was: broken terse
    sure it was: celtic
    it was, quite simply,: luxury
    straight up, it was: sporty
    it was, it has to be said,: broadcast
    it was, for the record,: legal official
    honestly, it was: casual

- plain: it was
  at: start
  in: statement
  before: a | an | the | very | so | really | quite | fun | great | good | nice | lovely | wonderful | amazing
  not_after: ","
  say:
    I tell you, it was: gruff folksy excited

- plain: that was
  at: start
  in: statement
  before: a | an | very | so | really | quite | fun | great | good | nice
  say:
    that was indeed: formal victorian scholarly
    that sure was: folksy
    that was, like,: slang
    now that was: british gruff folksy
    verily, that was: scriptural
    that, in sooth, was: heroic
    truly, that was: mystic gentle
    that was, I must say,: sinister wry
    that was, um,: hesitant
    why, that was: whimsical
    sure that was: celtic
    that were: rustic
    that right there was: sporty
    that was, it has to be said,: broadcast corporate

- plain: that was
  at: start
  in: statement
  before: a | an | very | so | really | quite | fun | great | good | nice
  not_after: ","
  say:
    in truth, that was: archaic grand

- plain: it has been | it's been
  at: start
  in: statement
  before: a | an | very | so | really | quite | great | fun
  say:
    it has indeed been: formal victorian scholarly
    it sure has been: folksy
    honestly, it's been: casual slang
    verily it has been: scriptural
    in sooth it has been: heroic
    truly it has been: mystic gentle
    it has been, I must say,: sinister wry british
    it's been, um,: hesitant
    why, it's been: whimsical
    been: broken terse
    sure it's been: celtic
    it has been, quite simply,: luxury
    not going to lie, it's been: sporty
    it has been, it has to be said,: broadcast

- plain: it has been | it's been
  at: start
  in: statement
  before: a | an | very | so | really | quite | great | fun
  not_after: ","
  say:
    in truth, it has been: archaic grand
    I tell you, it's been: gruff folksy

- plain: i
  at: start
  in: statement
  mood: good
  before: cancelled | canceled | updated | changed | added | removed | saved | reserved | scheduled | ordered | transferred | refunded | submitted | forwarded | secured | renewed | rescheduled | blocked | emailed | processed | confirmed
  say:
    I duly: formal victorian official legal
    I went ahead and: casual folksy corporate sporty
    I successfully: technical
    I can confirm that I: formal official
    I, believe it or not,: wry
    I, um, I: hesitant
    I went and: celtic british

- plain: i
  at: start
  in: statement
  mood: good
  before: cancelled | canceled | updated | changed | added | removed | saved | reserved | scheduled | ordered | transferred | refunded | submitted | forwarded | secured | renewed | rescheduled | blocked | emailed | processed | confirmed
  not_after: ","
  say:
    be it known that I: archaic grand
    there, I: gruff gentle childlike
    right, I: british
    and behold, I: scriptural
    it is done, I: mystic heroic
    there now, I: celtic rustic
    this just in, I: broadcast
    just to close the loop, I: corporate

- plain: we
  at: start
  in: statement
  mood: good
  before: cancelled | canceled | updated | changed | added | removed | saved | reserved | scheduled | ordered | transferred | refunded | submitted | forwarded | secured | renewed | rescheduled | blocked | emailed | processed | confirmed
  say:
    we duly: formal victorian official legal luxury
    we went ahead and: casual folksy corporate sporty
    we successfully: technical
    we can confirm that we: formal official
    we, um, we: hesitant
    we went and: celtic rustic

- plain: we
  at: start
  in: statement
  mood: good
  before: cancelled | canceled | updated | changed | added | removed | saved | reserved | scheduled | ordered | transferred | refunded | submitted | forwarded | secured | renewed | rescheduled | blocked | emailed | processed | confirmed
  not_after: ","
  say:
    be it known that we: archaic grand
    right, we: british

- plain: i set
  at: start
  in: statement
  mood: good
  before: an | a | the | your
  not_after: ","
  say:
    I have duly set: formal victorian official
    I went ahead and set: casual folksy
    there, I've set: gruff gentle childlike
    lo, I have set: archaic grand
    right, I've set: british
    behold, I have set: scriptural heroic
    I, um, I set: hesitant
    me set: broken
    I'm after setting: celtic

- plain: i was able to
  at: start
  in: statement
  mood: good
  before: book | find | reserve | get | change | cancel | make | confirm | update | schedule
  say:
    I managed to: casual british gruff childlike
    I contrived to: victorian sinister wry
    was able to: terse
    I found a way to: heroic sporty
    I, um, I managed to: hesitant
    I did manage to: whimsical celtic rustic gentle
    me managed to: broken

- plain: i was able to
  at: start
  in: statement
  mood: good
  before: book | find | reserve | get | change | cancel | make | confirm | update | schedule
  not_after: ","
  say:
    I am pleased to say I was able to: formal

- plain: i have you booked
  at: start
  in: statement
  before: at | for | on | with
  say:
    I've got you booked: casual folksy gruff
    I have you duly booked: formal victorian official
    I've got you booked in: british
    I have you, um, booked: hesitant
    that's you booked: celtic
    I've got you locked in: sporty corporate

- plain: you
  at: start
  in: statement
  before: walked | scored | used | played | averaged | saved | owe | ordered | booked | slept | ran | passed
  not_after: ","
  say:
    I can confirm that you: formal official
    be it known that you: archaic grand
    for the record, you: gruff official
    just so you know, you: casual
    so yeah, you: slang
    behold, you: scriptural
    hear me, you: heroic
    it is revealed that you: mystic
    I happen to know that you: sinister
    you, um, you: hesitant
    why, you: whimsical folksy
    well now, you: celtic rustic
    you will find that you: luxury
    we can report that you: broadcast
    for visibility, you: corporate
    let the record show that you: legal
    I beg to inform you that you: victorian
    right, so you: british
    data shows you: technical terse scholarly
    you know what, you: childlike gentle
    mark you, you: nautical
    as it happens, you: wry

- plain: you are
  at: start
  in: statement
  mood: good
  before: booked | enrolled | registered | subscribed | signed | checked | confirmed
  say:
    you are duly: formal victorian official
    you're all: casual childlike british gentle
    you are officially: excited official sporty broadcast corporate
    you are verily: scriptural
    you are, believe it or not,: wry
    you're, um, you're: hesitant
    that's you: celtic british
    you're well and truly: rustic
    you are now: luxury mystic
    you are hereby: legal

- plain: you are
  at: start
  in: statement
  mood: good
  before: booked | enrolled | registered | subscribed | signed | checked | confirmed
  not_after: ","
  say:
    be it known that you are: archaic grand
    "status: you are": technical terse

- plain: you have been
  at: start
  in: statement
  before: refunded | charged | added | enrolled | registered | upgraded | logged | signed | billed | credited | approved | removed | moved
  not_after: ","
  say:
    I can confirm that you have been: formal official
    I beg to inform you that you have been: victorian
    be it known that you have been: archaic grand
    please be advised that you have been: official
    be advised, you have been: technical
    just so you know, you've been: casual
    so yeah, you've been: slang
    behold, you have been: scriptural
    I bring word that you have been: heroic
    you've, um, you've been: hesitant
    this just in, you have been: broadcast
    notice is hereby given that you have been: legal

- plain: something went wrong
  at: start
  in: statement
  say:
    something went amiss: victorian archaic formal scriptural heroic rustic
    something went awry: grand scholarly victorian
    something went haywire: folksy
    something went pear-shaped: british
    something went sideways: casual gruff
    an error occurred: technical official terse
    something went, um, wrong: hesitant
    something went topsy-turvy: whimsical

# What things are

- plain: the <np> is
  at: start
  in: statement
  not_before: <edge> | that
  not_after: ","
  say:
    know that the <np> is: archaic grand
    please note that the <np> is: official
    for the record, the <np> is: gruff official
    so basically, the <np> is: casual slang
    I'll tell you what, the <np> is: folksy
    the <np>, you see, is: victorian scholarly
    the <np>, mark you, is: archaic nautical grand
    and behold, the <np> is: scriptural
    verily, the <np> is: scriptural archaic
    hear me, the <np> is: heroic
    the <np>, in sooth, is: archaic heroic
    the <np>, so it is revealed, is: mystic
    the <np>, you understand, is: sinister
    the, um, the <np> is: hesitant
    the <np>, if you please, is: whimsical rustic
    <np> is: broken terse
    the <np>, look you, is: celtic
    the way of it is, the <np> is: celtic rustic
    the <np>, d'you see, is: rustic nautical celtic
    the <np>, quite simply, is: luxury
    here's the score, the <np> is: sporty
    real talk, the <np> is: sporty slang
    we can report that the <np> is: broadcast
    for visibility, the <np> is: corporate
    for the avoidance of doubt, the <np> is: legal
    it is hereby noted that the <np> is: legal official
    I would mention that the <np> is: formal
    right, so the <np> is: british
    get this, the <np> is: excited
    just so you know, the <np> is: gentle casual
    and you know what, the <np> is: childlike
    it will be observed that the <np> is: scholarly
    the <np>, er, is: hesitant
    be advised, the <np> is: technical

- plain: the <np> are
  at: start
  in: statement
  not_before: <edge>
  not_after: ","
  say:
    know that the <np> are: archaic grand
    please note that the <np> are: official
    for the record, the <np> are: gruff official
    so basically, the <np> are: casual slang
    I'll tell you what, the <np> are: folksy
    the <np>, you see, are: victorian scholarly
    the <np>, mark you, are: archaic nautical grand
    and behold, the <np> are: scriptural
    hear me, the <np> are: heroic
    it is revealed that the <np> are: mystic
    the <np>, you understand, are: sinister
    the <np>, for what it's worth, are: wry
    the, um, the <np> are: hesitant
    the <np>, don't you know, are: whimsical
    <np> are: broken terse
    the <np>, look you, are: celtic
    the <np> be: rustic nautical
    the <np>, quite simply, are: luxury
    real talk, the <np> are: sporty
    we can report that the <np> are: broadcast
    for the avoidance of doubt, the <np> are: legal
    I would mention that the <np> are: formal
    right, so the <np> are: british
    get this, the <np> are: excited
    you know what, the <np> are: childlike gentle
    be advised, the <np> are: technical
    for visibility, the <np> are: corporate

- plain: <fact> is
  at: start
  in: statement
  not_before: <edge>
  not_after: ","
  say:
    know that <fact> is: archaic grand
    for the record, <fact> is: gruff official
    so basically, <fact> is: casual slang
    I'll tell you what, <fact> is: folksy
    <fact>, you see, is: victorian scholarly
    <fact>, mark you, is: archaic nautical grand
    and behold, <fact> is: scriptural
    verily, <fact> is: scriptural archaic
    hear me, <fact> is: heroic
    <fact>, you understand, is: sinister
    I happen to know that <fact> is: sinister wry
    <fact>, as it happens, is: wry british
    <fact> is, um,: hesitant
    so, er, <fact> is: hesitant
    <fact>, if you please, is: whimsical rustic
    <fact>, look you, is: celtic
    well now, <fact> is: celtic folksy
    <fact>, d'you see, is: rustic nautical
    <fact>, quite simply, is: luxury
    here's the rundown, <fact> is: sporty
    we can report that <fact> is: broadcast
    for context, <fact> is: corporate
    for the avoidance of doubt, <fact> is: legal
    I would mention that <fact> is: formal
    get this, <fact> is: excited
    "note: <fact> is": terse technical
    just so you know, <fact> is: gentle casual
    and you know what, <fact> is: childlike

- plain: our <np> is
  at: start
  in: statement
  not_before: <edge>
  not_after: ","
  say:
    know that our <np> is: archaic grand
    please note that our <np> is: official
    for the record, our <np> is: gruff official
    so basically, our <np> is: casual slang
    I'll tell you what, our <np> is: folksy
    behold, our <np> is: scriptural
    hear me, our <np> is: heroic
    our <np>, you understand, is: sinister
    our <np>, for what it's worth, is: wry
    our, um, our <np> is: hesitant
    our <np>, if you please, is: whimsical rustic
    well now, our <np> is: celtic
    just to flag, our <np> is: corporate
    it is hereby noted that our <np> is: legal

- plain: is
  in: statement
  before: a | an | the | always | usually | often | so | very | more
  not_after: <edge> | <wh> | <subject> | <negation> | <fact> | there | here | that | this | and | but | so | or | as
  say:
    is, mark you,: archaic nautical grand
    is, in sooth,: heroic archaic
    is, in truth,: mystic grand
    is, you understand,: sinister
    is, as it happens,: wry british
    is, um,: hesitant
    is, don't you know,: whimsical
    is, look you,: celtic
    is, d'you see,: rustic
    be: rustic nautical broken
    is, quite simply,: luxury
    is, it has to be said,: broadcast british
    is, for the record,: legal official
    is, I may say,: formal
    is, you know,: casual gentle childlike

- plain: are
  in: statement
  before: a | an | the | always | usually | often | so | very | more
  not_after: <edge> | <wh> | <subject> | <negation> | <fact> | there | here | that | this | and | but | so | or | as
  say:
    are, you see,: victorian scholarly
    are, mark you,: archaic nautical grand
    are, like,: slang
    are, in sooth,: heroic archaic
    are, in truth,: mystic grand
    are, you understand,: sinister
    are, as it happens,: wry british
    are, um,: hesitant
    are, don't you know,: whimsical
    are, look you,: celtic
    be: rustic nautical broken
    are, quite simply,: luxury
    are, it has to be said,: broadcast
    are, for the record,: legal official
    are, I may say,: formal
    are, I tell you,: folksy excited gruff
    are, you know,: casual gentle childlike

- plain: <fact> is at <fact2>
  at: sentence
  in: statement
  say:
    you will find <fact> at <fact2>: formal
    you'll find <fact> at <fact2>: british casual folksy childlike
    <fact> is to be found at <fact2>: scriptural victorian luxury
    at <fact2> you shall find <fact>: heroic mystic archaic grand
    <fact>, I happen to know, is at <fact2>: sinister wry
    <fact> is at, um, <fact2>: hesitant
    <fact> is at <fact2>, if you please: whimsical rustic
    <fact> at <fact2>: broken terse
    <fact> is at <fact2>, so it is: celtic
    <fact> is over at <fact2>: sporty casual
    <fact> can be found at <fact2>: broadcast corporate

- plain: it is at
  at: start
  in: statement
  before: <fact>
  say:
    "'tis at": archaic
    it be at: nautical
    that'd be at: folksy british
    at: terse gruff
    it is, I happen to know, at: sinister wry
    it's at, um,: hesitant
    is at: broken
    it is, we can confirm, at: broadcast corporate

- plain: it is at
  at: start
  in: statement
  before: <fact>
  not_after: ","
  say:
    please note that it is at: official
    behold, it is at: scriptural
    for your reference, it's at: corporate
    it is hereby noted that it is at: legal

- plain: it is
  at: start
  in: statement
  not_before: <edge> | <past> | <negation> | just | never | already
  say:
    "'tis": archaic rustic celtic whimsical
    it be: nautical
    verily it is: scriptural
    in truth it is: heroic mystic grand
    it is, you understand,: sinister
    it is, as it happens,: wry british
    it's, um, it's: hesitant
    it's, well,: hesitant
    it is, don't you know,: whimsical victorian
    is: broken
    sure it's: celtic
    it is, look you,: celtic
    it is, quite simply,: luxury
    straight up, it's: sporty slang
    it is, we can report,: broadcast
    it is, for the record,: legal official
    it is, you see,: scholarly gentle
    I tell you what, it's: folksy
    basically it's: casual
    you know what, it's: childlike excited
    be advised, it is: technical
    in sooth it is: archaic heroic
    to be clear, it's: corporate

- plain: it is <fact>
  at: sentence
  in: statement
  say:
    that would be <fact>: formal british victorian
    that'd be <fact>: folksy casual gruff
    it is, verily, <fact>: scriptural
    <fact> it is: heroic mystic celtic
    it's, um, <fact>: hesitant
    it's <fact>, if you please: whimsical rustic
    is <fact>: broken
    it's <fact>, so it is: celtic
    it is, we can confirm, <fact>: broadcast corporate
    it is, for the avoidance of doubt, <fact>: legal
    <fact>: terse luxury

- plain: that is
  at: start
  in: statement
  before: very | so | really | quite | impressive | incredible | lovely | terrifying | funny | amazing | wonderful
  say:
    that is indeed: formal victorian scholarly
    that sure is: folksy
    now that's: gruff british folksy excited
    that's, like,: slang
    that be: nautical rustic
    honestly, that's: casual
    verily, that is: scriptural
    that, in sooth, is: heroic archaic
    truly, that is: mystic grand gentle
    my, my, that is: sinister
    that's, um, that's: hesitant
    why, that's: whimsical childlike
    that: broken
    ah sure, that's: celtic
    that is, quite simply,: luxury
    that right there is: sporty
    that is, it has to be said,: broadcast
    that is, for the record,: legal official

- plain: that is
  at: start
  in: statement
  before: very | so | really | quite | impressive | incredible | lovely | terrifying | funny | amazing | wonderful
  not_after: ","
  say:
    in truth, that is: archaic grand
    I have to say, that's: corporate british
    not going to lie, that's: sporty slang
    I'll tell you now, that's: celtic rustic

- plain: that is
  at: start
  in: statement
  before: a | an | the
  say:
    that there is: folksy
    that be: nautical archaic
    that's, like,: slang
    that is, I may say,: victorian
    verily, that is: scriptural
    that, in sooth, is: heroic archaic
    that, in truth, is: mystic grand
    that, I must say, is: sinister formal british
    that, as it happens, is: wry
    that's, um, that's: hesitant
    why, that's: whimsical folksy
    that: broken
    sure that's: celtic
    that there be: rustic
    that, quite simply, is: luxury
    that right there is: sporty excited casual
    that, it has to be said, is: broadcast
    that, for the record, is: legal official
    that, you see, is: scholarly gentle childlike
    now that's: gruff

- plain: this is
  at: start
  in: statement
  before: a | an | the | your | our
  not_after: ","
  say:
    this is indeed: formal victorian scholarly
    this here is: folksy nautical
    know that this is: archaic grand
    please note that this is: official
    so basically, this is: casual slang
    look, this is: gruff
    behold, this is: scriptural
    this, in sooth, is: heroic mystic
    this, you understand, is: sinister
    this, as it happens, is: wry
    this is, um,: hesitant
    why, this is: whimsical
    this: broken
    this here be: rustic
    this, now, is: celtic
    this right here is: sporty
    to be clear, this is: corporate legal

- plain: they are
  at: start
  in: statement
  not_before: <edge> | <negation> | <fact>
  say:
    they are, you see,: victorian scholarly
    they're, like,: slang
    verily they are: scriptural
    in sooth they are: heroic archaic
    they are, in truth,: mystic grand
    they are, you understand,: sinister
    they are, as it happens,: wry british
    they're, um, they're: hesitant
    they are, don't you know,: whimsical
    sure they're: celtic
    they are, quite simply,: luxury
    straight up, they're: sporty
    they are, we can report,: broadcast
    they are, for the record,: legal official
    they're, you know,: casual gentle childlike

- plain: they are
  at: start
  in: statement
  not_before: <edge> | <negation> | <fact>
  not_after: ","
  say:
    fact is, they're: gruff folksy
    know that they are: grand archaic
    behold, they are: scriptural
    hear me, they are: heroic
    for what it's worth, they're: wry
    why, they're: whimsical
    just so we're aligned, they're: corporate
    be advised, they are: technical terse
    get this, they're: excited
    I'm telling you now, they're: celtic rustic

- plain: he is | he's
  at: start
  in: statement
  before: a | an | very | so | really | one
  say:
    he is indeed: formal victorian scholarly
    he sure is: folksy
    he be: nautical
    he's, like,: slang

- plain: he is | he's
  at: start
  in: statement
  before: a | an | very | so | really | one
  not_after: ","
  say:
    in truth, he is: archaic grand
    I tell you, he's: gruff folksy

- plain: she is | she's
  at: start
  in: statement
  before: a | an | very | so | really | one
  say:
    she is indeed: formal victorian scholarly
    she sure is: folksy
    she be: nautical
    she's, like,: slang

- plain: she is | she's
  at: start
  in: statement
  before: a | an | very | so | really | one
  not_after: ","
  say:
    in truth, she is: archaic grand
    I tell you, she's: gruff folksy

- plain: i am
  at: start
  in: statement
  before: feeling | jealous | curious | excited | proud | tired | impressed | surprised | nervous | pretty
  say:
    I am, I confess,: victorian formal scholarly
    I sure am: folksy
    I'm, like,: slang
    honestly, I'm: casual
    verily I am: scriptural
    in sooth I am: heroic
    I find that I am: mystic luxury
    I am, I must admit,: sinister wry
    I'm, um, I'm: hesitant
    why, I'm: whimsical
    sure I'm: celtic
    not going to lie, I'm: sporty
    candidly, I'm: corporate
    I am, for the record,: legal broadcast

- plain: i am
  at: start
  in: statement
  before: feeling | jealous | curious | excited | proud | tired | impressed | surprised | nervous | pretty
  not_after: ","
  say:
    in truth, I am: archaic grand
    I tell you, I'm: gruff folksy

- plain: we are
  at: start
  in: statement
  before: open | closed | fully | located | based
  not_after: ","
  say:
    I can confirm that we are: formal official
    I beg to inform you that we are: victorian
    be it known that we are: archaic grand
    please be advised that we are: official
    be advised, we are: technical
    just so you know, we're: casual
    mark you, we are: nautical
    so yeah, we're: slang

- plain: that sounds
  at: start
  in: statement
  not_before: <edge>
  say:
    that does sound: formal british gentle victorian
    that sure sounds: folksy
    sounds: terse gruff casual
    I must say, that sounds: victorian british formal
    verily, that sounds: scriptural
    to my ear that sounds: mystic luxury scholarly
    my, that does sound: sinister gentle
    that sounds, I have to admit,: wry
    that, um, that sounds: hesitant
    why, that sounds: whimsical
    ah, that does sound: celtic
    that do sound: rustic nautical
    that straight up sounds: sporty slang
    that sounds, it has to be said,: broadcast
    that really sounds: excited childlike

- plain: that sounds
  at: start
  in: statement
  not_before: <edge> | like
  say:
    that sounds, like,: slang

- plain: that sounds
  at: start
  in: statement
  not_before: <edge>
  not_after: ","
  say:
    in truth, that sounds: archaic grand
    for the record, that sounds: official legal
    I'll tell you now, that sounds: celtic rustic
    not going to lie, that sounds: sporty casual

- plain: you must be
  at: start
  in: statement
  before: tired | exhausted | worn | proud | excited | thrilled | relieved | hungry | so | very | disappointed | frustrated
  say:
    you must surely be: victorian archaic grand
    I dare say you are: victorian british
    I bet you're: casual childlike slang
    I reckon you're: folksy nautical
    I imagine you must be: formal gentle
    surely you are: scriptural heroic
    I sense you must be: mystic
    you must, I imagine, be: sinister wry luxury
    you must be, um,: hesitant
    why, you must be: whimsical
    sure you must be: celtic
    I'll warrant you're: rustic archaic
    you've got to be: sporty
    you are no doubt: broadcast corporate

- plain: is closed
  in: statement
  after: store | shop | office | restaurant | branch | clinic | pharmacy | library | museum | cafe | bank | gym | pool
  before: <edge> | on | today | tomorrow | until | for
  say:
    is shut: british gruff childlike rustic celtic
    stands shut: scriptural heroic mystic
    is, I fear, closed: sinister luxury
    is, tragically, closed: wry
    is, um, closed: hesitant
    is shut up tight: whimsical folksy
    closed: broken terse

- plain: is full
  at: end
  in: statement
  after: flight | class | hotel | train | bus | restaurant | balcony | session | course | lot
  say:
    is full up: british folksy childlike rustic celtic
    is entirely full: victorian
    is at capacity: official technical formal corporate broadcast legal
    is totally full: casual slang
    is plumb full: folksy
    is, I fear, full: sinister luxury mystic
    is, um, full: hesitant
    is full to the brim: whimsical
    full: broken terse
    is maxed out: sporty

- plain: is free
  at: end
  in: statement
  after: entry | admission | entrance | shipping | delivery | parking | breakfast | wifi
  say:
    is free of charge: formal official victorian
    is entirely free: victorian scholarly
    is totally free: casual slang excited
    costs nothing: heroic gruff childlike
    costs nothing at all: sinister gentle celtic
    is, remarkably, free: wry
    is, um, free: hesitant
    is free as free can be: whimsical
    free: broken terse
    won't cost you a penny: rustic british folksy
    is complimentary: luxury
    comes at no cost: corporate broadcast
    is provided without charge: legal

- plain: is called
  in: statement
  before: a | an | the
  not_after: <wh> | he | she
  say:
    is known as: formal official victorian
    is termed: scholarly technical
    bears the name of: scriptural heroic mystic
    goes by the name of: whimsical rustic sinister
    is called, um,: hesitant
    is referred to as: legal corporate

- plain: is likely
  in: statement
  after: rain | snow | fog | frost | thunder
  before: <edge> | on | in | today | tomorrow | tonight | this
  say:
    is probable: scholarly victorian formal official
    looks likely: british casual
    is a good bet: folksy gruff

- plain: tickets are <fact>
  at: sentence
  in: statement
  say:
    tickets cost <fact>: gruff childlike
    tickets are priced at <fact>: formal official
    tickets may be had for <fact>: victorian archaic
    tickets go for <fact>: casual folksy
    tickets will set you back <fact>: british casual gruff
    "tickets: <fact>": terse technical
    the price of tickets is <fact>: scriptural heroic
    tickets come at a price of <fact>: sinister mystic
    tickets will relieve you of <fact>: wry
    tickets are, um, <fact>: hesitant
    tickets are <fact>, if you please: whimsical rustic
    tickets <fact>: broken
    tickets will be costing you <fact>: celtic nautical
    tickets are offered at <fact>: luxury
    tickets clock in at <fact>: sporty
    tickets come in at <fact>: broadcast corporate
    tickets are chargeable at <fact>: legal

- plain: reference number is
  in: statement
  before: <fact>
  say:
    reference number reads: technical official
    reference number be: nautical archaic
    reference number, mark it well, is: grand archaic
    "reference number is this:": scriptural heroic
    reference number, listen closely, is: sinister
    reference number is, um,: hesitant
    reference number, if you please, is: whimsical rustic victorian
    "reference number:": broken terse
    reference number, now, is: celtic folksy
    reference is: luxury gruff british
    reference number, we can confirm, is: broadcast formal
    reference number, for your records, is: corporate
    reference number of record is: legal
    ref number is: slang casual
    reference number is given as: scholarly

# What things have and do

- plain: <fact> has
  at: start
  in: statement
  before: a | an | <fact> | one | two | three | some | several
  say:
    <fact> has got: british childlike casual sporty gruff
    <fact> happens to have: victorian british
    <fact>, mark me, has: heroic sinister
    <fact>, as it happens, has: wry british
    <fact> has, um,: hesitant
    <fact> got: broken slang
    <fact>, look you, has: celtic
    <fact>, you will find, has: luxury formal
    <fact>, we can report, has: broadcast
    <fact>, mark you, has: nautical archaic
    <fact>, you see, has: scholarly gentle

- plain: <fact> has
  at: start
  in: statement
  before: a | an | <fact> | one | two | three | some | several
  not_after: ","
  say:
    know that <fact> has: archaic grand
    for the record, <fact> has: gruff official
    so basically, <fact> has: casual slang
    I'll tell you what, <fact> has: folksy
    and behold, <fact> has: scriptural
    hear me, <fact> has: heroic
    I happen to know that <fact> has: sinister
    well now, <fact> has: celtic rustic
    here's the rundown, <fact> has: sporty
    it is hereby noted that <fact> has: legal
    get this, <fact> has: excited
    "note: <fact> has": terse technical

- plain: the <np> has
  at: start
  in: statement
  before: a | an | <fact> | one | two | three | some | several
  not_after: ","
  say:
    the <np> has got: british childlike casual
    know that the <np> has: archaic grand
    please note that the <np> has: official
    for the record, the <np> has: gruff official
    so basically, the <np> has: casual slang
    I'll tell you what, the <np> has: folksy
    and behold, the <np> has: scriptural
    hear me, the <np> has: heroic
    the <np>, you understand, has: sinister
    the <np> has, um,: hesitant
    the <np>, if you please, has: whimsical rustic
    <np> has: broken terse
    the <np>, look you, has: celtic
    the <np>, you will find, has: luxury formal mystic
    we can report that the <np> has: broadcast
    for context, the <np> has: corporate
    it is hereby noted that the <np> has: legal

- plain: it has
  at: start
  in: statement
  before: a | an | <fact> | one | two | three | some | several | free | live
  say:
    it's got: british casual childlike gruff folksy sporty
    it does have: formal
    has: terse
    it has, verily,: scriptural
    it has, mark me,: heroic sinister
    it has, in truth,: mystic grand archaic
    it has, as it happens,: wry british
    it has, um,: hesitant
    it got: broken slang
    sure it has: celtic
    it has, you will find,: luxury formal
    it has, mark you,: nautical
    it has, you see,: scholarly victorian gentle

- plain: it has
  at: start
  in: statement
  before: a | an | <fact> | one | two | three | some | several | free | live
  not_after: ","
  say:
    know that it has: archaic grand
    please note that it has: official
    behold, it has: scriptural
    hear me, it has: heroic
    for context, it has: corporate
    it is hereby noted that it has: legal
    get this, it's got: excited
    be advised, it has: technical
    well now, it has: celtic rustic

- plain: they have
  at: start
  in: statement
  before: a | an | <fact> | one | two | three | some | several | free
  say:
    they've got: british casual childlike folksy sporty
    they got: gruff slang broken
    they do have: formal
    they have, verily,: scriptural
    they have, mark me,: heroic sinister
    they have, as it happens,: wry
    they have, um,: hesitant
    sure they have: celtic
    they have, you will find,: luxury mystic

- plain: they have
  at: start
  in: statement
  before: a | an | <fact> | one | two | three | some | several | free
  not_after: ","
  say:
    know that they have: archaic grand
    please note that they have: official

- plain: has <fact> stars
  in: statement
  not_after: <wh> | flag
  say:
    holds <fact> stars: formal official
    has been awarded <fact> stars: victorian scholarly
    has got <fact> stars: british casual childlike gruff
    is counted worthy of <fact> stars: scriptural
    has won <fact> stars: heroic sporty
    is crowned with <fact> stars: mystic grand
    has, I happen to know, <fact> stars: sinister
    has, um, <fact> stars: hesitant
    got <fact> stars: broken slang
    has <fact> stars to its name: celtic rustic folksy
    carries <fact> stars: luxury nautical
    comes in with <fact> stars: broadcast
    is rated at <fact> stars: legal technical
    is rocking <fact> stars: excited slang

- plain: has an average rating of
  in: statement
  before: <fact>
  say:
    holds an average rating of: formal official
    bears an average rating of: archaic grand
    has got an average rating of: british childlike gruff
    averages a rating of: casual technical terse

- plain: you have a <np> of
  at: start
  in: statement
  before: <fact>
  not_after: ","
  say:
    you presently have a <np> of: formal victorian
    you've got a <np> of: british casual childlike gruff
    know that you have a <np> of: archaic grand
    please note that you have a <np> of: official
    be advised, you have a <np> of: technical

- plain: <fact> can
  at: start
  in: statement
  before: come | see | help | take | fit | meet | deliver | sort | accommodate | fix | send | do
  not_after: ","
  say:
    know that <fact> can: archaic grand
    for the record, <fact> can: gruff official
    so basically, <fact> can: casual slang
    I'll tell you what, <fact> can: folksy
    behold, <fact> can: scriptural
    hear me, <fact> can: heroic
    I happen to know that <fact> can: sinister mystic
    <fact>, as it happens, can: wry british
    <fact> can, um,: hesitant
    <fact>, don't you know, can: whimsical
    well now, <fact> can: celtic rustic
    we can report that <fact> can: broadcast
    it is hereby noted that <fact> can: legal

- plain: it can
  at: start
  in: statement
  before: <verb>
  say:
    it can, you see,: victorian scholarly
    it can, mind you,: british folksy nautical
    it can, like,: slang

- plain: it can
  at: start
  in: statement
  before: <verb>
  not_after: ","
  say:
    know that it can: archaic grand
    please note that it can: official
    fact is, it can: gruff

- plain: <fact>
  at: start
  in: statement
  before: serves | sells | offers | charges | flies | sails | plays | speaks | opens | closes | leaves | departs | arrives | costs | does
  not_after: ","
  say:
    know that <fact>: archaic grand
    for the record, <fact>: gruff official
    so basically, <fact>: casual slang
    I'll tell you what, <fact>: folksy
    and behold, <fact>: scriptural
    hear me, <fact>: heroic
    it is written that <fact>: mystic
    I happen to know that <fact>: sinister
    so, um, <fact>: hesitant
    well now, <fact>: celtic
    <fact>, d'you see,: rustic nautical
    <fact>, you will find,: luxury formal
    here's the rundown, <fact>: sporty
    we can report that <fact>: broadcast
    it is hereby noted that <fact>: legal
    <fact>, as it happens,: british
    get this, <fact>: excited
    "note: <fact>": terse technical
    <fact>, you see,: scholarly gentle childlike

- plain: the <np>
  at: start
  in: statement
  before: covers | includes | opens | closes | leaves | departs | arrives | starts | begins | ends | takes | runs | comes | goes | costs | expires
  not_after: ","
  say:
    know that the <np>: archaic grand
    please note that the <np>: official
    for the record, the <np>: gruff official
    so basically, the <np>: casual slang
    I'll tell you what, the <np>: folksy
    and behold, the <np>: scriptural
    hear me, the <np>: heroic
    heed this, the <np>: heroic grand
    it is written that the <np>: mystic scriptural
    the <np>, you understand,: sinister
    I happen to know that the <np>: sinister wry
    the, um, the <np>: hesitant
    so, er, the <np>: hesitant
    <np>: broken terse
    the <np>, look you,: celtic
    well now, the <np>: celtic folksy
    the <np>, d'you see,: rustic nautical
    the <np>, you will find,: luxury formal
    here's the rundown, the <np>: sporty
    we can report that the <np>: broadcast
    just so we're aligned, the <np>: corporate
    notice is hereby given that the <np>: legal
    the <np>, mark you,: nautical archaic
    right, so the <np>: british
    get this, the <np>: excited
    be advised, the <np>: technical
    it will be observed that the <np>: scholarly victorian
    just so you know, the <np>: gentle casual
    and you know what, the <np>: childlike
    the <np>, as it happens,: wry

- plain: it depends on
  at: start
  in: statement
  say:
    it all depends on: casual folksy childlike british
    it depends upon: victorian formal archaic
    depends on: terse gruff casual
    it is contingent on: scholarly official technical legal corporate
    it hinges upon: grand
    it all hangs on: heroic rustic celtic
    it rests upon: scriptural mystic
    it, um, it depends on: hesitant

- plain: i can only | i am only able to
  at: start
  in: statement
  before: <verb> | retrieve
  not_before: be | become | seem | sound | feel | like | love | enjoy | want | wish | need | hope | know | mean | think | believe | imagine | understand | see | hear | remember | forget | miss | lose | worry | agree | have | live | sleep | expect | prefer | win | say
  say:
    all I can do is: casual gruff childlike folksy
    can only: terse

- plain: i can only | i am only able to
  at: start
  in: statement
  before: <verb> | retrieve
  not_before: be | become | seem | sound | feel | like | love | enjoy | want | wish | need | hope | know | mean | think | believe | imagine | understand | see | hear | remember | forget | miss | lose | worry | agree | have | live | sleep | expect | prefer | win | say
  not_after: ","
  say:
    please note that I can only: official

- plain: i would love to
  at: start
  in: statement
  before: <verb>
  say:
    I should dearly love to: victorian
    I would be delighted to: formal
    I'd sure love to: folksy
    I'd absolutely love to: excited british casual
    it would gladden my heart to: grand archaic
    I'd really, really love to: childlike
    my heart longs to: scriptural mystic
    gladly would I: heroic archaic
    I would so dearly love to: sinister gentle
    I'd, um, I'd really love to: hesitant
    I'd be tickled to: whimsical folksy
    me would love to: broken
    I'd be only delighted to: celtic
    I'd be right glad to: rustic
    I'd be pumped to: sporty
    I'd welcome the opportunity to: corporate legal broadcast

- plain: i would rather
  at: start
  in: statement
  before: <verb>
  say:
    I'd sooner: british folksy nautical gruff rustic celtic
    I should prefer to: victorian
    I would prefer to: formal official scholarly
    I had rather: archaic scriptural heroic
    I'd, um, I'd rather: hesitant

# What is not so

- plain: is not
  in: statement
  mood: bad
  not_after: <edge> | <wh> | there | here | and | but | or | if | i | you
  before: available | allowed | permitted | open | possible | compatible | valid | eligible | included | covered | ready | working | able | approved | accepted | saved | successful | delivered | supported | refundable | offered
  say:
    is, I regret to say, not: formal victorian
    is, alas, not: archaic grand
    is regrettably not: official formal
    is sadly not: gentle british
    just isn't: casual folksy childlike gruff
    is, to my sorrow, not: heroic mystic
    is, I fear, not: sinister victorian luxury
    is, tragically, not: wry
    isn't, um, isn't: hesitant
    not: broken terse
    is, more's the pity, not: celtic rustic nautical
    flat out isn't: sporty
    is unfortunately not: corporate scholarly
    is, for the avoidance of doubt, not: legal
    straight up isn't: slang

- plain: are not
  in: statement
  mood: bad
  not_after: <edge> | <wh> | there | here | and | but | or | if | i | you
  before: available | allowed | permitted | open | possible | compatible | valid | eligible | included | covered | ready | working | able | approved | accepted | saved | successful | delivered | supported | refundable | offered
  say:
    are, I regret to say, not: formal victorian
    are, alas, not: archaic grand
    are regrettably not: official formal
    are sadly not: gentle british
    just aren't: casual folksy childlike gruff
    are, to my sorrow, not: heroic mystic
    are, I fear, not: sinister victorian luxury
    are, tragically, not: wry
    aren't, um, aren't: hesitant
    not: broken terse
    are, more's the pity, not: celtic rustic nautical
    flat out aren't: sporty slang
    are unfortunately not: corporate scholarly
    are, for the avoidance of doubt, not: legal

- plain: was not
  in: statement
  mood: bad
  not_after: <edge> | <wh> | there | here | and | but | or | if | i | you
  before: available | allowed | permitted | open | possible | compatible | valid | eligible | included | covered | ready | working | able | approved | accepted | saved | successful | delivered | supported | refundable | offered
  say:
    was, I regret to say, not: formal victorian
    was, alas, not: archaic grand
    was regrettably not: official formal
    was sadly not: gentle british
    was, to my sorrow, not: heroic mystic
    was, I fear, not: sinister luxury
    was, tragically, not: wry
    wasn't, um, wasn't: hesitant
    not: broken terse
    was, more's the pity, not: celtic rustic nautical
    was unfortunately not: corporate broadcast
    was, for the record, not: legal

- plain: does not
  in: statement
  mood: bad
  not_after: <edge> | <wh> | there | here | and | but | or | if | just | still | really | also
  before: work | include | cover | allow | match | have | accept | support | offer | exist | fit | qualify | deliver
  say:
    does not, I regret to say,: formal victorian
    does not, alas,: archaic grand
    regrettably does not: official formal
    sadly doesn't: gentle british
    just doesn't: casual folksy childlike gruff
    does not, I fear,: sinister luxury
    doesn't, um, doesn't: hesitant
    not: broken
    flat out doesn't: sporty slang
    unfortunately doesn't: corporate broadcast
    does not, for the avoidance of doubt,: legal

- plain: the <np> does not
  at: start
  in: statement
  not_before: <edge>
  not_after: ","
  say:
    I can confirm that the <np> does not: formal official
    I beg to inform you that the <np> does not: victorian
    be it known that the <np> does not: archaic grand
    please be advised that the <np> does not: official
    be advised, the <np> does not: technical
    just so you know, the <np> doesn't: casual
    mark you, the <np> does not: nautical
    fact is, the <np> doesn't: gruff folksy
    behold, the <np> does not: scriptural
    hear me, the <np> does not: heroic
    the <np>, you understand, does not: sinister
    the <np>, as it happens, doesn't: wry british
    the <np>, um, doesn't: hesitant
    <np> not: broken
    well now, the <np> doesn't: celtic rustic
    just to flag, the <np> doesn't: corporate
    for the avoidance of doubt, the <np> does not: legal

- plain: your <np> was not
  at: start
  in: statement
  not_before: <edge>
  not_after: ","
  say:
    I can confirm that your <np> was not: formal official
    I beg to inform you that your <np> was not: victorian
    be it known that your <np> was not: archaic grand
    please be advised that your <np> was not: official
    be advised, your <np> was not: technical
    just so you know, your <np> wasn't: casual
    mark you, your <np> was not: nautical
    fact is, your <np> wasn't: gruff folksy
    I bring word that your <np> was not: heroic scriptural
    your <np>, I fear, was not: sinister luxury
    your <np>, um, wasn't: hesitant
    notice is hereby given that your <np> was not: legal

- plain: cannot be
  in: statement
  before: returned | recovered | undone | changed | cancelled | canceled | refunded | exchanged | transferred | combined | used | moved | extended | reversed | restored | repaired | deleted
  not_after: <edge> | <wh> | there | here | and | but | or | if | just | simply
  say:
    simply cannot be: formal victorian british
    just can't be: casual folksy childlike gruff
    cannot, I'm afraid, be: gentle british formal
    can in no wise be: scriptural archaic
    cannot, by any power, be: mystic grand
    cannot, I fear, be: sinister luxury
    cannot, tragically, be: wry
    can't, um, can't be: hesitant
    simply, positively can't be: whimsical
    cannae be: celtic +cannae
    can't, more's the pity, be: celtic rustic nautical
    flat out can't be: sporty slang
    cannot, for the avoidance of doubt, be: legal official

- plain: we do not
  at: start
  in: statement
  before: offer | carry | sell | accept | take | deliver | ship | serve | stock | provide | allow | cover
  not_after: ","
  say:
    we regret that we do not: formal official victorian
    alas, we do not: archaic grand
    I'm afraid we don't: british gentle
    we just don't: casual folksy childlike
    please be advised that we do not: official
    fact is, we don't: gruff
    to my sorrow, we do not: heroic scriptural mystic
    I fear we do not: sinister luxury
    tragically, we do not: wry
    we, um, we don't: hesitant
    oh bother, we don't: whimsical
    we no: broken
    more's the pity, we don't: celtic rustic
    to be transparent, we don't: corporate
    be it noted that we do not: legal

- plain: they do not
  at: start
  in: statement
  mood: bad
  before: have | offer | carry | sell | accept | take | deliver | serve | allow
  not_after: ","
  say:
    I regret that they do not: formal victorian
    alas, they do not: archaic grand
    I'm afraid they don't: british gentle
    they just don't: casual folksy childlike
    please be advised that they do not: official
    fact is, they don't: gruff
    they do not, I fear,: sinister luxury mystic
    tragically, they do not: wry
    they, um, they don't: hesitant
    oh bother, they don't: whimsical
    they no: broken
    more's the pity, they don't: celtic rustic
    to my sorrow, they do not: heroic scriptural
    just to flag, they don't: corporate
    be it noted that they do not: legal

- plain: we have not
  at: start
  in: statement
  before: received | responded | replied | heard | found | confirmed | approved | sent
  not_after: ","
  say:
    we have not, I regret to say,: formal victorian
    alas, we have not: archaic grand
    I'm afraid we haven't: british gentle
    please be advised that we have not: official
    fact is, we haven't: gruff folksy

- plain: they have not
  at: start
  in: statement
  before: received | responded | replied | heard | found | confirmed | approved | sent
  not_after: ","
  say:
    they have not, I regret to say,: formal victorian
    alas, they have not: archaic grand
    I'm afraid they haven't: british gentle
    please be advised that they have not: official
    fact is, they haven't: gruff folksy

- plain: i have never
  at: start
  in: statement
  before: heard | seen | been | tried | read | had | watched | met
  say:
    never have I: archaic grand victorian
    I have never once: british
    I've never ever: childlike casual
    I ain't never: folksy gruff +ain't
    I confess I have never: victorian scholarly

- plain: i have not
  at: start
  in: statement
  before: heard | seen | tried | read | watched | decided | met
  say:
    I confess I have not: victorian formal scholarly
    can't say I've: folksy gruff british
    honestly, I haven't: casual slang
    haven't: terse gruff
    in sooth I have not: heroic scriptural
    I have not, I admit,: sinister wry luxury
    I, um, I haven't: hesitant
    sure I haven't: celtic
    can't say as I've: rustic
    candidly, I haven't: corporate
    I have not, for the record,: legal broadcast

- plain: i have not
  at: start
  in: statement
  before: heard | seen | tried | read | watched | decided | met
  not_after: ","
  say:
    in truth, I have not: archaic grand

- plain: you do not have
  at: start
  in: statement
  before: permission | access | enough | sufficient
  not_after: ","
  say:
    I regret that you do not have: formal victorian
    alas, you do not have: archaic grand
    you haven't got: british childlike rustic celtic
    I'm afraid you don't have: gentle british
    please be advised that you do not have: official
    fact is, you don't have: gruff folksy
    you do not, I fear, have: sinister luxury mystic
    you, um, you don't have: hesitant
    you no have: broken
    just to flag, you don't have: corporate

- plain: no <np> are left | there are no <np> left
  at: sentence
  in: statement
  say:
    no <np> remain: formal victorian archaic grand scriptural heroic mystic luxury
    no <np> left: terse gruff
    there aren't any <np> left: childlike british
    there just aren't any <np> left: folksy casual
    there are, um, no <np> left: hesitant
    no more <np>: broken
    there's no <np> left at all: celtic rustic

- plain: no <np> are left | there are no <np> left
  at: sentence
  in: statement
  not_after: ","
  say:
    "<np> remaining: none": technical
    please be advised that no <np> remain: official

- plain: is no longer
  in: statement
  before: available | made | valid | offered | sold | supported | open
  say:
    is, I regret to say, no longer: formal victorian
    is, alas, no longer: archaic grand
    is sadly no longer: gentle british
    is regrettably no longer: official

# Inversions

- plain: i cannot <np> that
  at: sentence
  in: statement
  say:
    that I cannot <np>: archaic grand victorian scriptural heroic mystic
    that, I regret, I cannot <np>: formal victorian
    that's not something I can <np>: casual british gentle
    that I can't <np>: gruff folksy
    that, I fear, I cannot <np>: sinister luxury
    I, um, I can't <np> that: hesitant
    me no can <np> that: broken

- plain: i do not have that <np>
  at: sentence
  in: statement
  say:
    that <np> I do not have: archaic grand victorian
    that <np>, I regret, I do not have: formal victorian
    that <np> I haven't got: british gruff folksy

- plain: i do not know the <np>
  at: clause
  in: statement
  say:
    the <np> I know not: archaic grand
    the <np>, I confess, I do not know: victorian formal scholarly
    I don't rightly know the <np>: folksy
    don't know the <np>: terse gruff
    I'm afraid I don't know the <np>: british gentle

- plain: you owe <fact> to <fact2>
  at: sentence
  in: statement
  say:
    to <fact2> you owe <fact>: archaic grand victorian
    you are indebted to <fact2> in the sum of <fact>: victorian official legal
    your debt to <fact2> is <fact>: scriptural heroic sinister
    you owe, um, <fact> to <fact2>: hesitant
