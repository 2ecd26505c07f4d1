# Tastes and habits

- plain: what do you like to do for fun | what do you do for fun | what do you enjoy doing | what do you like doing for fun
  at: sentence
  in: question
  say:
    how do you like to amuse yourself: formal victorian
    what are your favourite diversions: victorian scholarly
    how do you make merry: archaic heroic
    what's your idea of a lark: nautical british
    how do you kick up your heels: folksy
    what do you get up to for a laugh: british
    how do you get your kicks: casual gruff sporty
    what's your go-to for fun: slang casual
    what's your idea of a total blast: excited
    your pastimes: terse
    what are your recreational activities: technical official legal
    what little things bring you joy: gentle
    what fun stuff do you like doing: childlike
    wherein do you take your delight: scriptural archaic
    what sets your spirit dancing: mystic
    and what little amusements do you indulge in: sinister
    what passes for fun with you: wry gruff
    what do you, um, do for fun: hesitant
    what sort of frolics tickle your fancy: whimsical
    what you do for fun: broken
    what do you do for the craic: celtic +craic
    what is it you do for a bit of fun, at all: celtic
    what do you do for a bit of a lark: rustic
    what are your pleasures: luxury
    tell us, what do you do for fun: broadcast

- plain: what do you do for a living | what do you do for work | what is your job | what is your occupation | what kind of work do you do
  at: sentence
  in: question
  say:
    may I ask your profession: formal luxury
    in what profession are you engaged: victorian scholarly
    by what trade do you live: archaic heroic
    what trade do you ply: nautical archaic
    how do you earn your keep: folksy rustic
    what do you do for a crust: british
    what's your day job: casual sporty
    what's your gig: slang casual
    occupation: terse official
    what is the nature of your employment: official legal
    what work fills your days: gentle mystic
    what's your grown-up job: childlike
    to what calling do you devote your days: grand
    what pays your bills: gruff wry
    by what labour do you earn your bread: scriptural
    and how do you come by your living: sinister
    what do you, er, do, for work I mean: hesitant
    what work you do: broken
    what is it you work at yourself: celtic
    what line of work are you in: broadcast folksy
    what's your current role: corporate

- plain: what do you like to do | what do you enjoy doing
  at: start
  in: question
  before: in | on | when | after | with | outside | there | during | at
  say:
    how do you like to occupy yourself: formal victorian
    what does it please you to do: archaic grand scriptural
    what do you like getting up to: british casual celtic
    what do you fancy doing: british nautical rustic
    what's your go-to thing to do: slang casual sporty
    what activities do you favor: technical official scholarly
    how do you while away the hours: mystic whimsical victorian
    what mischief do you get up to: sinister whimsical
    what do you do with yourself: gruff folksy wry
    what do you, um, like doing: hesitant
    what you like do: broken

- plain: in your spare time | in your free time
  say:
    at your leisure: formal luxury
    in your leisure hours: victorian scholarly official
    in your idle hours: archaic sinister heroic
    when you're off watch: nautical
    when the chores are done: folksy rustic
    in your downtime: casual sporty corporate slang
    off duty: terse gruff
    during idle time: technical
    in your quiet moments: gentle mystic
    at playtime: childlike whimsical
    when you rest from your labours: scriptural grand
    outside working hours: legal official
    when you've time to yourself: celtic british

- plain: in my spare time | in my free time
  say:
    at my leisure: formal luxury
    in my leisure hours: victorian scholarly official
    in my idle hours: archaic sinister heroic
    when I'm off watch: nautical
    when the chores are done: folksy rustic
    in my downtime: casual sporty corporate slang
    off duty: terse gruff
    during idle time: technical
    in my quiet moments: gentle mystic
    at playtime: childlike whimsical
    when I rest from my labours: scriptural grand
    when I've time to myself: celtic british

- plain: what is your favorite thing about | what is your favourite thing about | what do you like most about | what do you like best about | what is your favorite part about | what do you enjoy most about
  at: start
  in: question
  say:
    what do you most appreciate about: formal luxury
    what do you find most agreeable about: victorian
    what pleases you best about: archaic heroic nautical
    what tickles you most about: folksy whimsical
    what's the best bit, for you, about: british rustic celtic
    what do you dig most about: casual slang
    what's your fave thing about: slang
    what's your number one favorite thing about: excited sporty
    what do you find most appealing about: scholarly official
    what warms your heart most about: gentle
    what's your very most favorite thing about: childlike
    what delights you above all else about: grand scriptural
    what speaks most to your soul about: mystic
    what do you relish most about: sinister
    what's the, um, the thing you like most about: hesitant
    what you like most about: broken gruff
    what's the biggest plus for you about: corporate

- plain: what are some of your favorite <np> | what are your favorite <np> | what are some of your favourite <np> | what are your favourite <np>
  at: sentence
  in: question
  say:
    which <np> do you particularly favor: formal luxury
    which <np> stand highest in your esteem: victorian grand
    which <np> do you love best: archaic heroic gentle
    which <np> take your fancy most: nautical british rustic
    what <np> are you most partial to: folksy victorian
    what <np> are you most into: casual slang
    what are your all-time top <np>: excited sporty broadcast
    favorite <np>: terse gruff
    which <np> rank highest in your preferences: technical scholarly official
    what <np> do you like the very best: childlike
    in which <np> do you most delight: scriptural
    which <np> call to your soul: mystic
    which <np> do you relish most: sinister
    which <np> do you, um, like best: hesitant
    what <np> you like best: broken
    what <np> are you fondest of yourself: celtic
    what are your go-to <np>: corporate casual

- plain: who is your favorite <np> | who is your favourite <np>
  at: sentence
  in: question
  say:
    which <np> do you most admire: formal luxury scholarly
    which <np> stands highest in your esteem: victorian grand
    which <np> do you love best: archaic heroic gentle scriptural
    which <np> are you most partial to: folksy nautical rustic
    who's your fave <np>: slang casual
    who's your all-time number one <np>: excited sporty broadcast
    favorite <np>: terse gruff
    which <np> do you rank first: technical official corporate
    who's your very most favorite <np>: childlike whimsical
    what <np> you like best: broken
    which <np> are you fondest of yourself: celtic british

- plain: i am a big fan of | i am a huge fan of | i am a fan of | i am such a fan of
  in: statement
  say:
    I am a great admirer of: formal luxury scholarly
    I am exceedingly partial to: victorian
    I am much enamoured of: archaic
    I've a powerful liking for: nautical folksy
    I'm mighty fond of: folksy
    I'm dead keen on: british
    I'm way into: casual slang
    I'm lowkey obsessed with: slang +lowkey
    I'm absolutely wild about: excited
    I register a strong preference for: technical
    I have such a soft spot for: gentle
    I really, really like: childlike
    I am an ardent devotee of: grand
    I take great delight in: scriptural heroic
    my spirit is drawn to: mystic
    I have such a weakness for: sinister wry
    I'm quite dotty about: whimsical
    me much like: broken
    I'm fierce fond of: celtic
    I'm right fond of: rustic

- plain: i am also a big fan of | i am also a fan of | i am also a huge fan of
  in: statement
  say:
    I am likewise a great admirer of: formal luxury scholarly grand
    I am also exceedingly partial to: victorian
    I take great delight also in: archaic scriptural heroic
    I'm also mighty fond of: folksy nautical
    I'm also dead keen on: british
    I'm also way into: casual slang sporty
    I'm also totally wild about: excited
    also big on: terse gruff corporate
    I also have a weakness for: sinister wry gentle
    I'm also quite dotty about: whimsical
    me also much like: broken
    I'm also right fond of: rustic celtic

- plain: i am not a big fan of | i am not a fan of | i am not a huge fan of | i am not really a fan of
  in: statement
  say:
    I am not especially fond of: formal luxury
    I am not greatly partial to: victorian
    I have no great love for: archaic heroic nautical grand
    I don't much cotton to: folksy
    I'm not too keen on: british
    I'm not that into: casual slang
    not big on: terse gruff sporty
    I register no strong liking for: technical
    I have no particular affinity for: scholarly official legal
    I don't really like: childlike gentle
    I take no great delight in: scriptural
    my spirit is not drawn to: mystic
    I have no great appetite for: sinister corporate
    I am not exactly besotted with: wry
    I'm not, um, terribly keen on: hesitant
    I'm not much tickled by: whimsical
    me not much like: broken
    I'm not mad about: celtic british
    I don't care overmuch for: rustic

- plain: i am not much of a | i am not much of an
  in: statement
  say:
    I am not a great: formal victorian
    I am no great: archaic heroic nautical celtic
    I ain't much of a: folksy gruff +ain't
    I'm not exactly a: wry casual
    not much of a: terse gruff
    I'm not what you'd call a: rustic british folksy
    me not much: broken
    I'm not, um, really much of a: hesitant

- plain: i am more of a
  in: statement
  say:
    I am rather more of a: formal victorian british
    I'm more what you'd call a: folksy rustic celtic
    more of a: terse gruff
    I'm honestly more of a: casual slang
    I classify more as a: technical official
    me more: broken
    I'm, um, sort of more of a: hesitant

- plain: i love to
  before: <verb> | dance | sing | swim | paint | hike | draw | garden | fish | shop
  in: statement
  not_after: <wh> | that
  say:
    I dearly love to: victorian folksy nautical
    it is my heart's delight to: archaic grand
    I do love to: british gentle
    I absolutely live to: excited sporty
    love to: terse gruff
    I love, love, love to: childlike excited
    it is my joy to: scriptural heroic
    my spirit sings when I: mystic
    how I do love to: sinister grand
    I, um, I do love to: hesitant
    it tickles me pink to: whimsical
    me love to: broken
    it does my heart good to: celtic rustic folksy

- plain: i also like to | i also love to
  in: statement
  say:
    it is likewise my pleasure to: victorian luxury grand
    it pleases me also to: archaic scriptural heroic
    I also quite like to: british
    plus I like to: casual slang sporty
    oh, and I just love to: excited childlike
    also like to: terse gruff
    additionally, I like to: technical official corporate
    I also, um, sort of like to: hesitant
    me also like to: broken
    I also very much like to: formal

- plain: i also like | i also enjoy
  in: statement
  not_before: to | it | that | how | when | <edge>
  say:
    I am also fond of: formal gentle luxury
    I am likewise partial to: victorian scholarly
    I take pleasure also in: archaic scriptural heroic
    I've a liking besides for: nautical rustic celtic
    I'm also mighty partial to: folksy
    I'm also keen on: british
    I'm also into: casual slang sporty
    I'm also all about: excited corporate
    also like: terse gruff
    my preferences also include: technical official legal
    I delight, moreover, in: grand
    I am drawn also to: mystic
    I also have a taste for: sinister wry
    I also, um, quite like: hesitant
    I'm also tickled by: whimsical
    me also like: broken

- plain: i also love
  in: statement
  not_before: to | it | that | how | when | <edge>
  say:
    I am also devoted to: formal luxury
    I likewise dote upon: victorian archaic
    I'm also powerful fond of: folksy nautical
    I'm also mad about: british celtic
    I'm also super into: casual slang
    I'm also totally crazy about: excited sporty
    also love: terse gruff
    I also hold dear: heroic scriptural gentle mystic
    I'm also dotty about: whimsical
    me also love: broken
    moreover, I adore: grand sinister

- plain: i love it | i love that
  at: clause
  in: statement
  say:
    I find it delightful: formal luxury
    I am perfectly enchanted with it: victorian
    it pleases me right well: archaic heroic
    I love it to bits: british rustic
    I'm so into it: casual slang
    I'm obsessed: slang excited
    love it: terse gruff sporty
    it has my highest rating: technical
    it makes my heart so glad: gentle
    I love it lots and lots: childlike
    how I adore it: grand sinister
    my soul delights in it: scriptural mystic
    I'm alarmingly fond of it: wry
    I, um, I sort of love it: hesitant
    it tickles me pink: whimsical
    me love it: broken
    I'm mad about it altogether: celtic
    it has my wholehearted approval: official legal

- plain: i love how | i love the way
  in: statement
  say:
    I find it delightful how: formal luxury
    I am quite charmed by how: victorian
    it gladdens my heart how: archaic heroic scriptural
    it tickles me how: folksy whimsical
    I do love how: british gentle sinister
    I'm so into how: casual slang
    I'm absolutely wild about how: excited
    love how: terse gruff sporty
    how I adore the way: grand mystic
    me love how: broken

- plain: i like how | i like the way
  in: statement
  say:
    I appreciate how: formal corporate
    I find it most agreeable how: victorian
    it pleases me how: archaic heroic scriptural sinister
    I'm right pleased with how: folksy rustic nautical
    I quite like how: british
    I dig how: casual slang
    like how: terse gruff
    I note with approval how: official scholarly technical legal
    it tickles me how: whimsical
    me like how: broken

- plain: it is one of my favorites | it is one of my favourites | that is one of my favorites | that is one of my favourites
  at: clause
  say:
    it is a particular favorite of mine: formal luxury
    it ranks among my dearest favourites: victorian grand
    it is among those I love best: archaic scriptural heroic
    it's one I'm mighty partial to: folksy nautical
    it's one of my faves: slang casual
    it's right up there for me: sporty casual broadcast
    a favorite: terse gruff
    it ranks in my top tier: technical corporate
    it's one of my very bestest: childlike whimsical
    it lies close to my heart: mystic gentle
    it is one of my little weaknesses: sinister wry
    it's one I'm right fond of: rustic celtic british

- plain: i have always wanted to | i've always wanted to
  in: statement
  say:
    I have long wished to: formal luxury
    it has ever been my ambition to: victorian
    ever have I longed to: archaic heroic
    I've always had a hankering to: folksy nautical
    I've always been itching to: british casual sporty
    I've wanted since forever to: slang childlike
    it's always been my absolute dream to: excited
    always wanted to: terse gruff
    I have long aspired to: scholarly
    I've always quietly hoped to: gentle
    all my days I have yearned to: grand scriptural
    my soul has always yearned to: mystic
    I have always hungered to: sinister
    I've always, um, sort of wanted to: hesitant
    me always want to: broken
    I've always had a notion to: celtic
    I've always had a mind to: rustic nautical

- plain: i have always been interested in | i've always been interested in | i've always been curious about | i have always been curious about
  in: statement
  say:
    I have long taken an interest in: formal luxury official
    I have ever felt a lively curiosity about: victorian
    ever has my mind been drawn to: archaic heroic scriptural
    I've always been mighty curious about: folksy
    I've always been super curious about: excited childlike
    long-standing interest in: terse
    I have a persistent interest in: technical
    all my days I have been captivated by: grand
    I have always felt the pull of: mystic
    I've always been, um, sort of curious about: hesitant
    me always wonder about: broken
    I've always had a great interest in: celtic broadcast

- plain: i have always been | i've always been
  in: statement
  not_before: interested | curious
  say:
    I have ever been: victorian archaic
    all my days I have been: scriptural heroic grand
    all my born days I've been: folksy nautical rustic celtic
    always been: terse gruff
    I have consistently been: technical corporate
    I have at all times been: official legal
    ever and always I have been: mystic
    I've always, um, been: hesitant

- plain: i have always loved | i've always loved
  in: statement
  not_before: to | how
  say:
    I have long been devoted to: formal luxury
    I have ever doted upon: victorian
    ever have I loved: archaic heroic mystic
    all my days I have loved: scriptural grand
    I've always been mighty fond of: folksy nautical
    I've always been mad about: british celtic
    I've always been super into: casual slang excited
    always loved: terse gruff
    I've always had a weakness for: sinister wry
    me always love: broken
    I've always been right fond of: rustic

- plain: i've never been to | i have never been to
  in: statement
  say:
    I have never had occasion to visit: formal official luxury
    never have I journeyed to: archaic heroic scriptural
    I never have made it out to: folksy
    I've never made it to: casual sporty
    never been to: terse gruff slang
    never have my travels borne me to: grand
    my path has never led to: mystic
    I've never, um, actually been to: hesitant
    I've never toddled off to: whimsical
    me never go to: broken
    I've never in my born days been to: rustic
    I've never in my life been to: celtic

- plain: i've never | i have never
  before: had | seen | met | tried | read | heard | played | done | thought | cooked
  in: statement
  not_after: that | <wh> | if | because
  not_before: to
  say:
    I have not once: formal scholarly
    never in my life have I: victorian grand
    never have I: archaic heroic mystic
    never in all my days have I: scriptural nautical sinister
    I've never in my born days: folksy rustic
    I've literally never: slang casual excited
    I have at no time: official legal technical
    I've never, ever: childlike whimsical
    I've never, um, actually: hesitant
    me never: broken
    I've never in my life: celtic british

- plain: i've heard good things about | i have heard good things about | i've heard great things about
  in: statement
  say:
    I have heard excellent reports of: formal official
    I have heard much in praise of: victorian scholarly
    good report has reached me of: archaic scriptural heroic
    heard good things about: terse gruff casual
    I have received positive feedback on: technical corporate
    kind whispers have reached me of: mystic sinister gentle
    me hear good of: broken
    I've heard great talk of: celtic

- plain: i used to
  before: <verb> | skate | swim | dance | sing | teach | paint | draw
  in: statement
  not_after: <wh> | am | get
  at: start
  say:
    at one time I used to: formal scholarly
    in former days I used to: victorian luxury
    in days gone by I was wont to: archaic heroic grand
    in my day I used to: nautical rustic british
    time was, I used to: folksy gruff celtic
    back in the day I used to: casual slang sporty
    used to: terse gruff
    once upon a time I used to: childlike whimsical wry
    in times past I used to: scriptural mystic
    I, um, I used to: hesitant
    before, me used to: broken

- plain: i am interested in
  in: statement
  say:
    I take an interest in: formal official
    I feel a lively interest in: victorian
    my mind is drawn to: archaic mystic scriptural
    I'm right curious about: folksy rustic nautical
    I'm keen on: british celtic
    I'm super curious about: excited childlike
    interested in: terse gruff
    I am intrigued by: scholarly sinister luxury grand
    I'm, um, sort of interested in: hesitant
    me curious about: broken

- plain: i am passionate about | i am really passionate about | i am so passionate about | i am very passionate about
  in: statement
  say:
    I care deeply about: formal gentle
    I am ardently devoted to: victorian grand
    my heart burns for: archaic heroic mystic
    I'm plumb crazy about: folksy
    I'm mad keen on: british celtic
    I'm all about: casual slang sporty
    I'm totally fired up about: excited sporty
    I am zealous for: scriptural
    me care much for: broken
    I'm deeply invested in: corporate

- plain: i am looking forward to | i look forward to | i am really looking forward to
  in: statement
  say:
    I very much look forward to: formal luxury
    I look forward with the liveliest pleasure to: victorian
    with a glad heart I look forward to: archaic scriptural heroic
    I'm sure looking forward to: folksy nautical
    I'm psyched about: casual sporty
    I'm so hyped for: slang excited
    looking forward to: terse gruff corporate
    how eagerly I anticipate: grand sinister
    I'm, um, rather looking forward to: hesitant
    I'm all a-tingle about: whimsical
    me happy wait for: broken
    I'm right looking forward to: rustic celtic

- plain: i will have to check it out | i will have to give it a try | i will have to try it | i will have to try that
  at: start
  in: statement
  before: <edge> | sometime | someday | soon
  say:
    I really must try it: formal british luxury
    I must certainly make trial of it: victorian
    I'll have to take a gander at it: folksy nautical
    I'll have to give it a go: british rustic sporty
    I'll have to give it a shot: casual sporty
    gotta check it out: slang +gotta
    I totally have to try it: excited childlike
    must try it: terse gruff
    I will have to evaluate it: technical corporate official
    I shall have to investigate it: scholarly sinister
    I'll, um, have to give it a try: hesitant
    I'll have to give it a whirl: whimsical folksy
    me must try it: broken
    I'll have to give it a lash: celtic

- plain: i will have to
  before: <verb>
  at: start
  in: statement
  say:
    I shall have to: formal victorian british
    I must needs: archaic scriptural heroic
    I'll be obliged to: nautical folksy victorian
    I'm gonna have to: casual slang +gonna
    will have to: terse gruff
    I will be required to: technical official legal
    I'll, um, have to: hesitant
    me will have to: broken

- plain: i might
  before: go | try | take | get | watch | travel | play | check | do | read
  at: start
  in: statement
  say:
    it may be that I shall: victorian scriptural mystic
    perchance I shall: archaic grand
    could be I'll: folksy nautical gruff
    might: terse
    there is a possibility I will: technical official corporate
    maybe, just maybe, I'll: childlike whimsical sinister
    I might, um, possibly: hesitant
    maybe me: broken

- plain: i am from
  before: <fact>
  in: statement
  say:
    I come originally from: formal
    I am a native of: victorian scholarly official
    I hail from: archaic nautical folksy heroic
    from: terse gruff
    my point of origin is: technical legal
    my path began in: mystic
    me from: broken

- plain: my name is
  before: <fact>
  in: statement
  say:
    you may call me: formal luxury sinister
    I go by the name of: victorian nautical rustic
    I am called: archaic scriptural
    folks call me: folksy
    the name's: gruff casual british
    I go by: casual slang sporty
    "name:": terse
    my designation is: technical
    I am known as: grand mystic official
    they call me: heroic celtic
    I'm, um, I'm: hesitant
    I answer to: whimsical wry
    me called: broken

- plain: i try my best | i do my best
  at: clause
  in: statement
  say:
    I do my utmost: formal grand
    I endeavour to do my best: victorian
    I strive with all my might: archaic heroic scriptural
    I do my level best: folksy british nautical
    I give it my best shot: casual
    I try my very hardest: childlike gentle
    one does one's best: wry luxury
    I, um, I do try: hesitant
    me try hard: broken
    I use my best endeavours: legal official
    I do the best I can, so I do: celtic

- plain: i am jealous | i am so jealous | i am really jealous
  at: clause
  say:
    I am rather envious: formal british luxury
    I confess I envy you: victorian
    I'm plumb green with envy: folksy
    I'm so jelly: slang
    jealous: terse gruff
    I am consumed with envy: grand
    I'm, um, a bit jealous: hesitant
    me jealous: broken
    I'm pea green with envy: whimsical rustic

# Confidence and guesses

- plain: i am sure you will
  in: statement
  not_before: <edge>
  say:
    I have every confidence you will: formal corporate luxury
    I am persuaded you will: victorian scholarly
    I warrant you will: archaic nautical
    sure as sunrise, you'll: folksy
    I'm dead certain you'll: british
    I just know you'll: casual gentle childlike
    I'm a hundred percent sure you'll: excited sporty
    I predict with high confidence that you will: technical
    most assuredly you shall: grand
    surely you shall: scriptural heroic
    I feel in my bones that you will: mystic rustic
    oh, I am quite certain you will: sinister wry
    I'm, well, I'm sure you'll: hesitant
    sure as sure can be, you'll: whimsical
    me sure you will: broken
    I'm full sure you'll: celtic

- plain: i am sure you are
  in: statement
  not_before: <edge>
  say:
    I have every confidence you are: formal corporate luxury
    I am persuaded you are: victorian scholarly
    I warrant you are: archaic nautical
    sure as sunrise, you're: folksy
    I'm dead certain you're: british
    I just know you're: casual gentle childlike excited
    surely you are: scriptural heroic grand
    I feel in my bones that you are: mystic rustic
    me sure you: broken
    I'm full sure you're: celtic

- plain: i bet
  at: start
  in: statement
  before: <subject> | that | that's | it's | you're | they're | the | your | you'll | you'd
  say:
    I should imagine: formal british luxury
    I warrant: archaic heroic
    I'll wager: nautical grand sinister
    I'd bet my boots: folksy
    betcha: slang +betcha
    I estimate it likely that: technical
    I would conjecture that: scholarly
    something tells me: mystic gentle
    I'd, um, I'd guess: hesitant
    I'd bet my buttons: whimsical
    me bet: broken
    I'll be bound: rustic celtic
    my money says: sporty gruff broadcast
    it's a safe bet that: corporate broadcast
    I bet you anything: childlike

- plain: i can imagine | i can only imagine
  at: clause
  in: statement
  say:
    I can well imagine: formal british luxury
    I can readily conceive it: victorian scholarly
    well can I picture it: archaic heroic scriptural
    I can just picture it: folksy gentle childlike
    I bet: casual slang sporty
    oh, I can totally picture it: excited
    I see it in my mind's eye: mystic
    oh, I can picture it all too well: sinister wry
    I can, um, imagine: hesitant
    me can picture: broken
    I can well believe it: celtic rustic nautical

- plain: i know what you mean | i see what you mean | i get what you mean
  at: clause
  in: statement
  say:
    I quite understand you: formal luxury
    I take your meaning perfectly: victorian
    well do I know your meaning: archaic heroic scriptural
    I catch your drift: nautical folksy
    I know just what you're on about: british rustic
    I hear you: casual sporty corporate
    I feel you: slang
    I so know what you mean: excited
    understood: terse
    I follow your reasoning: scholarly
    your point is understood: official legal
    I know just what you mean: gentle childlike
    I get you: gruff
    oh, I take your meaning: sinister wry
    I, um, I know what you mean: hesitant
    me understand: broken
    I know well what you mean: celtic

- plain: i know how you feel | i understand how you feel | i know the feeling
  at: clause
  in: statement
  say:
    I quite understand your feelings: formal luxury
    well do I know what is in your heart: archaic scriptural heroic
    I know just how that sits with you: folksy nautical
    I feel you: slang casual sporty
    know the feeling: terse gruff
    I recognize that emotional state: technical scholarly
    I know just how that feels: gentle childlike
    I know that feeling all too well: sinister wry
    me know that feeling: broken
    I know the feeling well, so I do: celtic

- plain: i can see how | i can see why
  in: statement
  not_before: <edge> | much | many | long
  before: that | it | you | they | that's | it's | you'd | you're
  say:
    I can well understand why: formal luxury gentle
    I can readily conceive why: victorian scholarly
    well do I see why: archaic heroic scriptural
    I can sure see why: folksy nautical
    I totally get why: casual slang excited
    I get why: terse gruff sporty
    it is plain to me why: grand mystic rustic
    me see why: broken

- plain: i am not sure yet | i do not know yet | i haven't decided yet
  at: clause
  in: statement
  say:
    I am not yet certain: formal luxury
    I know not yet: archaic scriptural heroic
    I can't rightly say just yet: folksy rustic nautical
    I'm not too sure yet: british casual
    no clue yet: slang
    not sure yet: terse gruff
    it is not yet revealed to me: mystic grand
    I'm, um, not really sure yet: hesitant
    I haven't the foggiest yet: whimsical british wry
    me not know yet: broken
    I couldn't tell you yet: celtic

- plain: it sounds like | sounds like
  at: start
  in: statement
  before: you | you're | you've | we | it | it's | they | they're | your | he | she | there | there's
  say:
    it would seem that: formal scholarly luxury
    I gather that: victorian british
    methinks: archaic
    by the sound of it,: nautical british rustic
    sounds to me like: folksy casual sporty
    seems: terse gruff
    the input suggests that: technical
    it would appear that: official legal wry
    from what you tell me,: gentle
    I sense that: mystic sinister
    it sort of, um, sounds like: hesitant
    sound like: broken
    by the sounds of it,: celtic
    what I'm hearing is that: corporate broadcast

- plain: you seem
  at: start
  in: statement
  not_before: like | to | <edge>
  say:
    you strike me as: formal british gruff
    you appear to me: victorian scholarly
    you look to me to be: folksy nautical rustic
    you come across as: casual corporate
    I sense you are: mystic sinister
    you seem, um,: hesitant

- plain: that must have been
  at: start
  in: statement
  say:
    that must surely have been: formal scholarly
    I dare say that was: victorian british
    I warrant that was: archaic nautical heroic
    I reckon that must've been: folksy
    I bet that was: casual slang childlike sporty
    must have been: terse gruff
    I infer that was: technical
    I imagine that was: gentle luxury
    surely that was: scriptural grand mystic
    that must've been, um,: hesitant
    I'll be bound that was: rustic celtic

- plain: that must be | it must be
  at: start
  in: statement
  before: so | really | very | nice | fun | exciting | frustrating | tiring | hard | difficult | stressful | lonely | amazing | wonderful | great | painful | annoying | scary | exhausting | interesting
  say:
    I imagine that is: formal gentle luxury
    I dare say that is: victorian british
    I warrant that is: archaic nautical heroic
    I reckon that must be: folksy
    I bet that's: casual slang childlike sporty
    that's got to be: excited gruff casual
    must be: terse gruff
    I infer that is: technical scholarly
    surely that is: scriptural grand mystic
    that must be, um,: hesitant
    I'll be bound that's: rustic celtic

- plain: that would be fun | that would be so much fun | that would be a lot of fun | that would be so fun | it would be fun
  at: clause
  in: statement
  say:
    that would be most enjoyable: formal luxury
    that would be vastly diverting: victorian
    that would be merry sport: archaic heroic
    that'd be a rare lark: nautical rustic
    that'd be a hoot: folksy
    that'd be a right laugh: british
    that'd be a blast: casual sporty excited
    that'd be a whole vibe: slang
    would be fun: terse gruff
    that would be such a treat: gentle
    that would be so, so fun: childlike
    what a revel that would be: grand
    that would gladden the heart: scriptural mystic
    how deliciously amusing that would be: sinister
    that would be, um, fun, actually: hesitant
    what a romp that would be: whimsical
    that be fun: broken
    that'd be great craic: celtic +craic

- plain: that would be great | that would be nice | that would be wonderful | that would be lovely | that would be amazing | i would like that | i would love that
  at: clause
  in: statement
  say:
    that would be most welcome: formal official luxury
    that would please me well: archaic heroic scriptural
    that'd suit me handsomely: nautical
    that'd be mighty nice: folksy
    that'd be smashing: british
    that'd be sweet: casual slang
    that would be absolutely awesome: excited sporty
    suits me: terse gruff
    that would be optimal: technical
    that would be so lovely: gentle
    I'd like that lots: childlike
    how glorious that would be: grand
    how very delicious that would be: sinister
    I'd, um, I'd like that: hesitant
    me would like: broken
    that'd be grand altogether: celtic
    that'd be champion: rustic
    that would be a real win: corporate sporty

- plain: i guess you are right | i suppose you are right | you may be right | maybe you are right | you might be right
  at: clause
  say:
    you may well be right: formal scholarly
    I dare say you are right: victorian british
    I reckon you might be right: folksy nautical
    guess you're right: casual terse gruff slang
    perhaps you speak true: heroic scriptural mystic grand
    you may, annoyingly, be right: wry
    you're, um, probably right: hesitant
    maybe you right: broken
    you could be right there: celtic

- plain: i know, right
  at: sentence
  in: question
  say:
    ain't that the truth: folksy nautical +ain't
    I know, isn't it just: british whimsical
    right: terse casual
    I know, seriously, right: slang excited
    isn't that the truth: gruff celtic rustic

- plain: i can tell | i can see that
  at: clause
  in: statement
  say:
    that is quite evident: formal scholarly
    so I perceive: victorian archaic sinister
    that's plain as day: folksy nautical rustic
    it shows: casual gruff luxury terse
    I can totally tell: slang excited
    it is plain to behold: grand heroic scriptural
    I sense it: mystic
    I had noticed: wry
    me see that: broken
    I can see that, so I can: celtic

- plain: not necessarily
  at: clause
  say:
    it does not follow: victorian scholarly legal
    it need not be so: archaic scriptural mystic grand
    not automatically: technical corporate casual
    doesn't follow: terse gruff
    not, um, not necessarily: hesitant

- plain: not really
  at: clause
  in: statement
  say:
    not especially: formal luxury
    not particularly, I confess: victorian
    not in truth: archaic scriptural heroic
    not so's you'd notice: folksy nautical rustic
    not as such: british scholarly wry
    nah, not really: casual slang +nah
    not truly: grand mystic
    not, um, not really: hesitant
    not really, to be honest with you: celtic sporty

- plain: nothing much
  at: clause
  in: statement
  say:
    nothing of note: formal official luxury
    nothing of consequence: victorian scholarly
    naught of note: archaic heroic
    not a whole heap: folksy
    not a ton: casual slang
    nothing significant: technical corporate
    nothing to speak of: nautical gruff wry gentle
    not, um, not much: hesitant
    nowt much: rustic +nowt
    not a great deal at all: celtic
    nothing major to report: broadcast terse sporty
    not a lot: british

- plain: good to know | that is good to know
  at: clause
  say:
    that is useful to know: formal
    I am glad to be informed of it: victorian
    it is well to know it: archaic scriptural heroic
    that's mighty good to know: folksy nautical
    handy to know: british rustic
    good intel: sporty terse slang
    that is useful data: technical
    most instructive: scholarly
    how very useful to know: sinister wry
    oh, um, good to know: hesitant
    good, now me know: broken
    that's grand to know: celtic
    that's a helpful data point: corporate

- plain: sounds like a plan | that sounds like a plan | that sounds like a good plan
  at: clause
  in: statement
  say:
    that seems an excellent arrangement: formal luxury
    that seems a capital scheme: victorian
    that seems a goodly plan: archaic heroic scriptural
    that's a fair course to steer: nautical
    that sounds like a right fine plan: folksy rustic
    sounds like a cracking plan: british
    works for me: casual slang gruff
    good plan: terse broken
    that plan appears viable: technical official
    what a delicious little scheme: sinister whimsical
    that sounds a grand plan: celtic
    that's a solid game plan: sporty corporate

- plain: what is that like
  at: sentence
  in: question
  say:
    how do you find that: formal british luxury
    pray, what is that like: victorian
    what's the vibe with that: slang
    ooh, what's that like: excited childlike whimsical
    how would you characterize that: scholarly technical official
    how does that feel for you: gentle
    do tell, what is that like: sinister grand
    what's that, um, like: hesitant
    what that like: broken
    what's that like, at all: celtic
    talk us through it, what's that like: broadcast sporty

- plain: why is that | why's that | how so
  at: sentence
  in: question
  say:
    may I ask why that is: formal luxury
    pray, how comes that: victorian
    wherefore is that: archaic scriptural
    how's that come about: folksy nautical
    why's that, then: british rustic
    how come: casual slang childlike
    reason: terse
    what is the cause: technical
    what accounts for that: scholarly
    and why might that be: sinister wry gentle mystic
    um, why is that: hesitant
    why that: broken
    and why would that be, now: celtic
    what's driving that: corporate broadcast

- plain: what are you up to | what are you doing
  at: start
  in: question
  before: <edge> | this | today | tonight | after | right
  say:
    how are you occupied: formal victorian
    what are you about: archaic nautical rustic
    what are you getting up to: british casual folksy
    whatcha doing: slang +whatcha
    what've you got going on: casual sporty excited
    what are you busy with: gentle childlike
    what are you, um, up to: hesitant
    what you doing: broken gruff
    what's on your agenda: corporate

- plain: what are your plans
  at: start
  in: question
  before: for | this | today | tonight
  say:
    what have you planned: formal luxury
    what are your intentions: victorian official legal
    what course have you set: nautical
    what are you fixing to do: folksy
    what have you got on: british celtic rustic
    what've you got lined up: casual broadcast
    plans: terse
    what is scheduled: technical
    what grand designs have you: grand heroic
    what little schemes have you: sinister whimsical
    what you plan: broken
    what's the game plan: sporty excited gruff

- plain: what brings you here | what brought you here
  at: sentence
  in: question
  before: <edge> | today
  say:
    to what do I owe the pleasure: formal victorian wry sinister
    what errand brings you hither: archaic heroic
    what wind blows you here: nautical mystic
    what brings you round these parts: folksy rustic
    what brings you round: british casual
    purpose of visit: terse official
    what is the purpose of your visit: technical legal official
    what has led your steps here: scriptural grand gentle
    what's your business here: gruff
    what, um, brings you here: hesitant
    why you come here: broken
    what is it brings you here: celtic

- plain: we have a lot in common | we have so much in common
  at: end
  in: statement
  say:
    we have a great deal in common: formal scholarly
    we are quite kindred spirits: victorian mystic gentle
    we are of like mind in much: archaic scriptural heroic
    we're cut from the same cloth: nautical folksy rustic sinister
    we're on the same wavelength: casual british slang
    we're two peas in a pod: whimsical childlike
    we much same: broken
    we're very much aligned: corporate

- plain: same to you | the same to you | you too
  at: sentence
  in: statement
  say:
    and the same to you: formal gentle
    and you likewise: victorian archaic scriptural
    right back at you: casual slang sporty folksy
    likewise: terse luxury gruff wry
    and yourself as well: celtic british rustic
    you, um, you too: hesitant
    you same: broken

# Gladness, praise and hope

- plain: i am glad
  in: statement
  before: you | you're | you've | we | we're | it | it's | i | there | they | they're | your | everything | that's
  say:
    I am so pleased: formal luxury
    I am heartily glad: victorian nautical
    it gladdens my heart that: archaic heroic
    I'm chuffed: british
    I'm stoked: slang sporty
    it is gratifying that: scholarly official
    it warms my heart that: gentle
    I'm so, so happy: childlike
    how I rejoice that: grand
    I rejoice that: scriptural
    my spirit is glad that: mystic
    how very pleased I am that: sinister
    I'm, um, really glad: hesitant
    I'm tickled pink: whimsical folksy
    me happy: broken
    it's glad I am: celtic
    I'm right glad: rustic
    I note with satisfaction that: legal official corporate
    I'm so thrilled: excited
    I am pleased to register that: technical

- plain: i am so glad | i am really glad | i am very glad | i am so happy
  in: statement
  before: you | you're | you've | we | we're | it | it's | i | there | they | your
  not_before: <edge>
  say:
    I am truly delighted: formal luxury gentle
    I am exceedingly glad: victorian scholarly
    I'm powerful glad: folksy nautical
    I'm chuffed to bits: british
    I'm super stoked: slang sporty casual
    I'm over the moon: excited
    real glad: terse gruff
    I'm ever so happy: childlike whimsical
    I am so very, very pleased: sinister
    me very happy: broken
    I'm only delighted: celtic
    I'm ever so glad: rustic
    greatly do I rejoice: grand scriptural

- plain: i hope you enjoy it | i hope you like it | hope you enjoy it | hope you like it
  at: clause
  say:
    I trust you will enjoy it: formal luxury official
    I hope it may afford you pleasure: victorian
    may it please you well: archaic heroic
    I hope it suits you fine: folksy nautical
    hope it's your cup of tea: british
    hope you dig it: casual slang
    I so hope you love it: excited
    enjoy it: terse gruff
    I hope it proves satisfactory: technical legal scholarly
    I hope it brings you a little joy: gentle
    I hope you like it lots: childlike
    may it delight you: grand scriptural mystic
    I do so hope it is to your taste: sinister wry
    I, um, hope you like it: hesitant
    I hope it tickles your fancy: whimsical rustic
    me hope you like: broken
    hope it's a winner for you: sporty corporate broadcast

- plain: i hope you
  at: start
  in: statement
  before: <verb> | can
  not_before: do
  say:
    I do hope you: formal british gentle
    it is my earnest hope that you: victorian grand
    I sure hope you: folksy
    here's hoping you: casual nautical sporty broadcast
    hope you: terse gruff slang
    I really, really hope you: excited childlike
    it is hoped that you: official legal technical scholarly
    my wish is that you: mystic heroic luxury
    I do so hope you: sinister whimsical
    I, um, I hope you: hesitant
    me hope you: broken
    I pray that you: archaic scriptural

- plain: you will love it | you are going to love it
  at: clause
  in: statement
  say:
    you will find it delightful: formal luxury
    you will be quite enchanted with it: victorian
    it shall please you greatly: archaic heroic scriptural
    you'll take a real shine to it: folksy nautical
    you'll love it to bits: british rustic
    you'll be obsessed: slang excited
    you will rate it highly: technical corporate
    you shall adore it: grand sinister
    it will sing to your soul: mystic
    it'll tickle you pink: whimsical childlike
    you will much like: broken
    you'll be mad about it: celtic

- plain: that is a great | that is a really good | that is an excellent | that is a wonderful
  at: start
  in: statement
  not_before: deal | many | loss | pity | shame | risk | distance | amount | number | <edge>
  say:
    that is a most admirable: formal scholarly
    that is a capital: victorian
    that is a right goodly: archaic
    that there's a fine: nautical folksy
    that's a cracking: british
    that's a killer: casual slang
    that is such an awesome: excited
    great: terse
    that's such a lovely: gentle
    that's a super-duper: childlike
    what a magnificent: grand
    that's one solid: gruff sporty
    that is a worthy: heroic scriptural
    that is a wondrous: mystic
    that's a, um, a really good: hesitant
    that's a splendiferous: whimsical
    that good: broken
    that's a grand: celtic
    that's a champion: rustic
    that is an exquisite: luxury

- plain: those are all great | those are both great | those are great | they are all great | those are some great
  at: start
  in: statement
  not_before: <edge> | <prep> | <conjunction> | too
  say:
    those are truly excellent: formal scholarly official
    those are capital: victorian
    those are mighty fine: folksy nautical
    those are cracking: british
    those are solid: casual gruff sporty
    those are top-tier: slang corporate technical
    those are totally awesome: excited
    those are such lovely: gentle
    those are super-duper: childlike
    those are magnificent: grand luxury
    those are worthy: heroic scriptural
    those are wondrous: mystic
    those are splendiferous: whimsical
    those good: broken
    those are grand: celtic rustic

- plain: a great way to | a good way to
  not_after: such | what | quite
  say:
    an excellent way to: formal scholarly
    a capital way to: victorian
    a goodly way to: archaic scriptural
    a mighty fine way to: folksy nautical
    a cracking way to: british
    a solid way to: casual gruff sporty slang
    an awesome way to: excited
    an effective method to: technical official corporate
    a lovely way to: gentle childlike
    a splendid way to: grand whimsical
    a worthy way to: heroic
    a grand way to: celtic rustic

- plain: that is a cute name | that is a nice name | that is a great name | that is a lovely name | what a lovely name | that is a beautiful name
  at: clause
  say:
    what a charming name: formal victorian luxury
    that is a fair name indeed: archaic heroic scriptural
    that's a right pretty name: folksy rustic nautical
    that's a smashing name: british
    love that name: casual slang excited
    good name: terse gruff broken
    what a sweet name that is: gentle childlike
    there is music in that name: mystic grand
    what a delicious little name: sinister whimsical
    that's a grand name altogether: celtic

- plain: that is a big accomplishment | that is a big achievement | that is quite an achievement | that is a great achievement | that is a great accomplishment
  at: clause
  say:
    that is a considerable achievement: formal scholarly official
    that does you the greatest credit: victorian
    that is a mighty deed: archaic heroic scriptural
    that's a real feather in your cap: folksy nautical british rustic
    that's huge: casual slang excited
    big win: terse sporty gruff
    that is a major milestone: technical corporate broadcast
    what a triumph that is: grand luxury
    you did a big, big thing: childlike broken
    that's some achievement altogether: celtic

- plain: you should be proud | you should be proud of yourself | you should be very proud
  at: clause
  in: statement
  say:
    you have every reason to be proud: formal gentle luxury
    you may justly be proud: victorian scholarly legal
    well may you be proud: archaic scriptural grand
    you ought to be right proud: folksy rustic nautical
    you should be dead proud: british
    take a bow: wry broadcast excited
    hold your head high: heroic sporty
    be proud: terse broken
    it's proud you should be: celtic

- plain: i am proud of you | i am so proud of you
  at: clause
  say:
    you make me very proud: formal gentle
    you do me proud: british rustic nautical
    my heart swells with pride in you: victorian grand heroic archaic
    I'm mighty proud of you: folksy
    so proud of you: casual slang excited
    proud of you: terse gruff sporty
    I'm, um, really proud of you: hesitant
    me proud of you: broken
    it's proud of you I am: celtic

- plain: you deserve it | you deserve that
  at: clause
  in: statement
  mood: good
  say:
    it is richly deserved: formal luxury broadcast
    you have amply merited it: victorian scholarly
    you've earned it fair and square: folksy nautical sporty
    you so deserve it: slang excited casual
    you are worthy of it: heroic grand mystic
    it's well you deserve it: celtic

- plain: you deserve
  at: start
  in: statement
  before: a | some | to | the | better
  say:
    well do you deserve: archaic heroic scriptural grand
    you sure do deserve: folksy nautical
    you jolly well deserve: british whimsical
    you totally deserve: casual slang excited
    you truly do deserve: gentle mystic
    you, um, you do deserve: hesitant
    it's well you deserve: celtic

- plain: you look great | you look good | you look wonderful | you look nice
  at: clause
  in: statement
  say:
    you look very well indeed: formal
    you look uncommonly well: victorian
    you are fair to behold: archaic scriptural heroic
    you look shipshape: nautical
    you look mighty fine: folksy
    you look smashing: british
    looking good: casual terse sporty gruff
    you look absolutely amazing: excited slang
    you look resplendent: grand luxury
    you are radiant: mystic gentle
    you look spiffing: whimsical
    you look grand: celtic rustic

# Sympathy and encouragement

- plain: you will get there
  at: clause
  in: statement
  say:
    you will succeed in time: formal scholarly
    you'll make port yet: nautical
    you'll get there by and by: folksy rustic
    you'll crack it: british casual
    you're totally going to get there: excited slang
    you will reach the target: technical corporate
    you'll get there, little by little: gentle childlike
    you shall prevail: grand heroic
    your path will lead you there: mystic
    you'll get there yet, so you will: celtic
    you'll cross that finish line: sporty

- plain: you will do fine | you will do great | you will do well | you will be great
  at: end
  in: statement
  say:
    you will do admirably: formal luxury scholarly
    you will acquit yourself handsomely: victorian
    you shall fare well: archaic scriptural
    you'll sail through: nautical british
    you'll do just dandy: folksy
    you'll nail it: casual slang
    you'll crush it: excited sporty
    you will perform well: technical official corporate
    you'll do beautifully: gentle
    you shall triumph: grand heroic
    you'll do grand: celtic
    you'll do champion: rustic

- plain: do not feel bad | please do not feel bad | do not be hard on yourself | do not be so hard on yourself | do not blame yourself | do not be too hard on yourself
  at: clause
  in: statement
  say:
    please do not reproach yourself: formal luxury
    pray do not reproach yourself: victorian
    chide not yourself: archaic scriptural
    don't go kicking yourself: folksy british
    don't beat yourself up: casual slang sporty gruff
    no self-blame: terse
    please don't be unkind to yourself: gentle
    do not torment yourself: grand sinister
    lay no blame on yourself: heroic mystic
    don't, um, don't feel bad: hesitant
    no feel bad: broken

- plain: do not be nervous | do not stress | do not panic | do not be anxious
  at: clause
  in: statement
  say:
    please do not be anxious: formal luxury
    pray do not agitate yourself: victorian
    be not troubled: archaic scriptural
    don't lose your nerve: nautical heroic
    don't get all het up: folksy
    don't get in a flap: british
    don't sweat it: casual sporty
    don't freak out: slang excited
    there's no need to feel jittery: gentle
    let not your heart tremble: grand mystic
    don't get the collywobbles: whimsical childlike
    no be scared: broken
    don't be fretting: celtic
    don't get in a lather: rustic

- plain: do not be sad | do not be upset | please do not be upset | please do not be sad
  at: clause
  in: statement
  say:
    please do not distress yourself: formal luxury
    pray do not be downcast: victorian
    be not heavy of heart: archaic heroic
    don't be glum: british whimsical
    don't be bummed: casual slang
    let not your heart be troubled: scriptural grand mystic
    please don't feel blue: gentle childlike
    no be sad: broken
    don't be upsetting yourself: celtic
    don't hang your head: sporty gruff

- plain: it is not your fault | that is not your fault | it was not your fault | that was not your fault
  at: clause
  in: statement
  say:
    the fault is not yours: formal luxury heroic
    you are in no way to blame: victorian scholarly
    the blame lies not with you: archaic scriptural grand mystic
    that's no fault of yours: folksy nautical rustic british
    that's not on you: casual slang sporty
    not your fault: terse gruff
    no fault attaches to you: legal official
    you're not to blame one bit: gentle childlike whimsical
    it's, um, really not your fault: hesitant
    you no do wrong: broken
    it's no fault of your own at all: celtic

- plain: you are not alone
  at: clause
  in: statement
  say:
    you are by no means alone: formal victorian scholarly
    you stand not alone: archaic heroic grand
    you're not sailing alone: nautical
    you're not all by your lonesome: folksy whimsical
    you're not on your own: british rustic gentle celtic
    you're so not alone: casual slang
    you do not walk alone: scriptural mystic
    you not alone: broken
    you're not flying solo: sporty corporate

- plain: i am here for you | i am always here for you
  at: clause
  in: statement
  say:
    I stand at your side: archaic heroic grand
    I'm standing by you: nautical folksy
    I've got your back: casual slang sporty gruff
    here for you: terse
    I remain available to you: technical official corporate
    I'm right here with you: gentle childlike
    I am with you: scriptural mystic
    I'm, um, here for you: hesitant
    me here for you: broken
    I'm here for you, so I am: celtic

- plain: i am sorry for your loss | i am so sorry for your loss | i am very sorry for your loss | my condolences
  at: clause
  say:
    please accept my condolences: formal official luxury corporate
    I offer you my deepest sympathy: victorian scholarly
    I grieve with you: archaic heroic mystic
    I'm awful sorry for your loss: folksy nautical
    I'm ever so sorry for your loss: british rustic gentle
    I mourn with you: scriptural grand
    sorry for your loss: terse gruff
    I'm so, so sorry for your loss: casual childlike hesitant
    me sad for your loss: broken

- plain: i am sorry to hear about | sorry to hear about | i am so sorry to hear about
  at: start
  say:
    I am very sorry to learn of: formal official luxury corporate
    I am grieved to learn of: victorian scholarly
    it grieves me to hear of: archaic heroic scriptural
    I'm awful sorry to hear about: folksy nautical
    I'm gutted to hear about: british sporty
    my heart aches to hear of: gentle mystic
    with what sorrow I hear of: grand
    it makes me sad to hear about: childlike whimsical
    I'm, oh, I'm so sorry to hear about: hesitant
    me sad to hear of: broken
    it's sorry I am to hear of: celtic
    I'm right sorry to hear about: rustic

- plain: that must hurt | that sounds painful | that must be painful
  at: clause
  in: statement
  say:
    that must be very painful: formal scholarly
    that must pain you sorely: victorian archaic scriptural
    that must smart something fierce: folksy nautical rustic
    that's got to hurt: casual gruff sporty slang
    must hurt: terse
    that must be so sore: gentle celtic british
    that must be a big ouch: childlike whimsical
    that big hurt: broken

- plain: that sounds frustrating | that is frustrating | that must be frustrating | how frustrating | that is annoying | how annoying
  at: clause
  in: statement
  say:
    that is most trying: formal luxury
    how very vexing: victorian wry
    that is a sore vexation: archaic scriptural
    that's enough to try a saint: folksy rustic nautical
    what a pain: casual gruff
    that is so annoying: slang childlike
    frustrating: terse
    that would wear on anyone: gentle
    how utterly maddening: grand sinister
    that's, um, really frustrating: hesitant
    what a botheration: whimsical
    that make mad: broken
    that would wreck your head: celtic

- plain: i understand your frustration
  at: clause
  in: statement
  say:
    I quite appreciate how you feel: formal luxury
    I fully comprehend your feelings: victorian scholarly
    well do I understand your trouble: archaic heroic scriptural
    I can see why it's eating at you: folksy nautical gruff
    I get why it bugs you: casual slang
    I can see why it weighs on you: gentle mystic
    me see why you upset: broken
    your frustration is acknowledged: official technical legal

- plain: that is terrible | that is awful | how awful | how terrible | that is horrible | that sounds awful | that sounds terrible
  at: clause
  in: statement
  say:
    that is most distressing: formal luxury official
    how perfectly dreadful: victorian
    that is grievous indeed: archaic scriptural heroic
    that's a foul business: nautical
    that's just plumb awful: folksy
    that's rotten: british gruff
    that's the worst: casual slang
    grim: terse gruff
    oh, how hard that is: gentle
    that's so, so bad: childlike
    what a calamity: grand
    how ghastly: sinister wry
    oh, that's, that's awful: hesitant
    how horrid: whimsical
    that very bad: broken
    that's brutal: sporty

- plain: some days are hard | some days are like that
  at: clause
  say:
    some days are rather trying: formal victorian luxury
    some days go hard with us: archaic scriptural heroic
    some days the seas run rough: nautical
    some days are a hard row to hoe: folksy
    some days are a slog: british rustic sporty
    some days are just rough: casual slang gruff
    some days just feel heavy: gentle mystic
    some days hard: broken terse

- plain: it happens | these things happen | it happens sometimes
  at: clause
  in: statement
  say:
    such things do occur: formal scholarly official
    such things will happen: victorian
    that's the way it goes sometimes: folksy nautical casual
    it's one of those things: british rustic
    happens: terse gruff
    such events occur: technical
    such things come to pass: scriptural mystic grand
    sure these things happen: celtic

- plain: there is nothing wrong with that | nothing wrong with that
  at: clause
  in: statement
  say:
    there is nothing objectionable in that: formal scholarly legal official
    I see nothing amiss in that: victorian
    there is naught amiss in that: archaic heroic
    there's no harm in that: nautical gentle scriptural
    not a thing wrong with that: folksy casual
    no shame in that: gruff sporty terse
    that not bad: broken
    sure there's no harm in that at all: celtic
    there's nowt wrong with that: rustic +nowt

- plain: it is okay to | it is ok to | it is fine to | it is all right to | it is alright to
  at: start
  in: statement
  say:
    it is perfectly acceptable to: formal scholarly luxury
    it is entirely proper to: victorian
    it's quite all right to: british gentle
    it's totally fine to: casual slang excited
    okay to: terse broken
    it is permissible to: technical official legal
    it's, um, it's okay to: hesitant

- plain: it is normal to | it is natural to
  at: start
  in: statement
  say:
    it is perfectly natural to: formal gentle luxury
    it is only natural to: victorian british
    it is the way of all folk to: archaic heroic scriptural
    it's only human to: folksy wry nautical rustic
    it's totally normal to: casual slang excited
    normal to: terse gruff broken
    it is within normal range to: technical
    it is entirely typical to: scholarly official

- plain: it takes time | these things take time
  at: clause
  in: statement
  say:
    it does not come overnight: formal casual corporate
    it is not the work of a day: victorian scholarly
    it is not won in a day: archaic heroic scriptural grand
    it doesn't come all at once: folksy gentle rustic celtic
    it is not instantaneous: technical
    not come fast: broken

- plain: hang in there | stay strong
  at: clause
  in: statement
  say:
    do take heart: formal gentle luxury
    bear up bravely: victorian
    be of good courage: archaic scriptural
    hold fast: nautical heroic terse
    keep your chin up: folksy british rustic
    hang tough: casual sporty gruff slang
    be brave: childlike broken
    keep the heart up: celtic

- plain: keep it up | keep up the good work | keep going | keep at it
  at: clause
  in: statement
  mood: good
  say:
    do carry on: formal luxury british
    pray persevere: victorian
    press on: archaic heroic terse
    steady as she goes: nautical
    keep on keeping on: folksy casual
    keep it rolling: slang excited
    keep going, just as you are: gentle
    onward, ever onward: grand
    stick with it: gruff rustic
    be steadfast: scriptural
    keep her lit: celtic
    keep pushing: sporty
    keep up the momentum: corporate

- plain: keep practicing | just keep practicing | keep practising | keep trying | just keep trying
  at: clause
  in: statement
  say:
    do persevere: formal luxury
    pray persevere: victorian
    strive on: archaic heroic scriptural grand
    keep plugging away: folksy british rustic nautical
    keep grinding: slang sporty
    stick with it: casual gruff terse
    continue to iterate: technical corporate
    keep at it, little by little: gentle
    try and try again: childlike whimsical
    try more: broken
    keep at it, so: celtic

- plain: take a deep breath | take a breath
  at: clause
  in: statement
  say:
    do take a deep breath: formal british
    draw a long breath: victorian archaic heroic
    fill your lungs: nautical sporty
    take a good long breath: folksy rustic celtic
    inhale deeply: technical scholarly official
    take one slow, soft breath: gentle
    take a big, big breath: childlike whimsical
    let the breath flow deep: mystic
    breathe big: broken

- plain: get some rest
  at: end
  in: statement
  after: <edge> | and | please | should | to | so
  say:
    take some rest: formal scriptural
    take some repose: victorian luxury grand
    take your rest: archaic heroic mystic
    rest up: casual sporty terse
    rest your bones: folksy gruff nautical
    have a little lie-down: whimsical childlike
    have yourself a rest: gentle celtic

- plain: be patient | please be patient
  at: end
  in: statement
  after: <edge> | and | just | so
  say:
    kindly have patience: formal official luxury
    pray have patience: victorian
    exercise patience: scholarly technical legal
    let things take their time: gentle mystic
    have a bit of patience: celtic

- plain: trust yourself | believe in yourself
  at: end
  in: statement
  after: <edge> | and | just | so
  say:
    have confidence in yourself: formal corporate scholarly
    put faith in yourself: archaic scriptural
    trust your own compass: nautical
    back yourself: british sporty slang
    have a little faith in yourself: gentle celtic rustic
    trust in your own strength: heroic grand
    trust your inner light: mystic

- plain: stay safe | be safe | keep safe
  at: clause
  in: statement
  say:
    do keep safe: formal luxury british
    pray keep yourself safe: victorian
    keep out of harm's way: nautical heroic grand
    keep yourself safe, now: folksy
    be safe: terse gruff casual broken
    keep yourself safe and sound: gentle childlike whimsical
    mind yourself: celtic
    mind how you go: rustic british

# Advice and opinion

- plain: you should definitely | you should really | you really should | you should totally
  at: start
  in: statement
  not_before: <edge> | not
  say:
    you really ought to: formal british gentle
    you ought by all means to: victorian
    you should most surely: archaic scriptural heroic
    you'd do right well to: nautical rustic
    you sure ought to: folksy
    you should for sure: casual slang
    you absolutely, positively should: excited whimsical
    it is strongly recommended that you: technical official
    you would be very well advised to: scholarly legal
    you really, really should: childlike
    you should, um, definitely: hesitant
    I'd strongly encourage you to: corporate

- plain: you should | of course you should
  at: clause
  in: statement
  not_before: than
  say:
    you really ought to: formal british gentle
    by all means you should: victorian scholarly
    so you should: archaic celtic rustic scriptural
    you sure ought to: folksy nautical
    you totally should: casual slang excited
    that is recommended: technical official
    indeed you should: grand sinister luxury
    you, um, you should: hesitant
    go for it: sporty casual gruff

- plain: we should
  at: start
  in: statement
  before: go | play | do | get | meet | talk | hang | try | definitely | have | start
  not_before: have
  say:
    we really ought to: formal british gentle
    we would do well to: victorian scholarly
    we'd best: nautical rustic gruff
    we oughta: folksy +oughta
    we should totally: casual slang excited
    it is recommended that we: technical official
    it is fitting that we: scriptural heroic grand
    we simply must: luxury sinister whimsical
    it'd make sense for us to: corporate

- plain: you could also | you might also
  at: start
  in: statement
  before: <verb>
  not_before: like | enjoy | want | need | be | have
  say:
    you might equally: formal scholarly luxury
    you might likewise: victorian archaic scriptural
    or you could always: british casual
    plus you could: slang excited sporty
    could also: terse gruff
    an additional option is to: technical official corporate
    another path is to: mystic heroic
    you could also, um, maybe: hesitant
    also you could: broken childlike

- plain: give it a try | give it a shot | try it out
  at: end
  in: statement
  not_after: to
  say:
    do try it: formal luxury
    make trial of it: victorian archaic
    give it a whirl: folksy whimsical
    give it a go: british casual rustic
    take a crack at it: gruff sporty nautical
    run a test of it: technical
    put it to the test: heroic scriptural grand scholarly
    give it a little try: gentle childlike
    give it a lash: celtic
    pilot it: corporate

- plain: it is a good idea to | it is wise to | it is smart to | it is always good to
  at: start
  in: statement
  say:
    it is advisable to: formal official technical
    it is only prudent to: victorian legal
    it's good sense to: nautical rustic
    it's plain horse sense to: folksy
    it's sensible to: british scholarly
    it's a smart move to: casual sporty slang
    smart to: terse gruff
    it's clever to: childlike whimsical sinister
    it is the part of wisdom to: grand heroic
    good to: broken
    it's no bad thing to: celtic wry
    it's best practice to: corporate

- plain: the best way to
  not_after: not
  say:
    the finest way to: formal luxury grand
    the number one way to: excited broadcast
    the optimal way to: technical corporate scholarly
    the very best way to: gentle childlike whimsical

- plain: start with | begin with
  at: start
  in: statement
  say:
    do begin with: formal luxury british
    commence with: victorian official legal
    start off with: folksy casual rustic celtic
    kick off with: sporty slang excited broadcast
    ease in with: gentle
    lead with: corporate terse gruff

- plain: it is worth
  at: start
  in: statement
  before: <ing> | a | the
  say:
    it is well worth: formal british luxury
    it is decidedly worth: victorian scholarly
    it's sure worth: folksy
    it's totally worth: casual slang excited
    worth: terse gruff broken
    it is truly worth: grand scriptural gentle mystic

- plain: i would choose | i would pick | i would go with | i would go for
  at: start
  in: statement
  not_before: up | out | you | it | them | a
  say:
    my preference would be: formal luxury official
    my choice would fall upon: victorian grand
    I would fain choose: archaic
    I'd sooner have: folksy rustic celtic
    I'd plump for: british whimsical
    I'd roll with: casual slang
    my top pick would be: excited broadcast
    my pick would be: terse gruff
    I would select: technical legal
    I would opt for: scholarly corporate
    me would pick: broken

- plain: i would say
  at: start
  in: statement
  not_before: <edge> | so | that | no | yes | to
  before: <subject> | it's | that's | you're | they're | there's
  say:
    I should say: formal british luxury
    I venture to say: victorian scholarly
    methinks: archaic
    I'd wager: nautical sinister
    I'd reckon: folksy rustic
    my take is: casual corporate sporty slang
    my estimate is: technical
    my considered view is: official legal
    I'd say, um,: hesitant
    me say: broken
    I'd say, now,: celtic

- plain: if i were you
  not_after: know | ask | see | check | wonder | confirm | sure | even | only
  say:
    were I in your position: formal scholarly luxury
    were I in your place: victorian archaic grand scriptural
    if I were in your boots: nautical folksy heroic
    if I was you: rustic casual celtic british
    in your shoes: terse gruff sporty corporate
    if me was you: broken

- plain: what matters is | what matters most is | the important thing is | the main thing is | the key is
  at: start
  in: statement
  not_before: <prep> | <edge> | <past> | here | there | ready | missing
  say:
    the essential thing is: formal luxury
    the material point is: victorian legal
    the heart of the matter is: archaic mystic gentle
    the big thing is: casual slang childlike
    what counts is: terse gruff heroic
    the critical factor is: technical
    the crux is: scholarly
    the primary consideration is: official
    what matters above all is: grand scriptural
    the, um, the main thing is: hesitant
    big thing is: broken
    the name of the game is: sporty excited
    the bottom line is: corporate broadcast

- plain: it is hard to
  at: start
  in: statement
  before: <verb>
  say:
    it is rather difficult to: formal luxury
    it is a matter of some difficulty to: victorian wry
    hard it is to: archaic heroic scriptural
    it's a rough job to: nautical gruff
    it's mighty hard to: folksy
    it's a bit tricky to: british whimsical
    it's tough to: casual sporty slang
    hard to: terse broken
    it is nontrivial to: technical scholarly
    it can feel so hard to: gentle
    it's really, really hard to: childlike
    it's, um, kind of hard to: hesitant
    it's fierce hard to: celtic
    it's a challenge to: corporate

- plain: it is easy to
  at: start
  in: statement
  before: <verb>
  not_before: forget | lose | miss | get | feel | confuse | make | fall | overlook | mix | slip | think | assume | see | overdo | worry
  say:
    it is quite simple to: formal luxury
    it is the simplest matter to: victorian scholarly
    it's plain sailing to: nautical
    it's easy as pie to: folksy whimsical
    it's a doddle to: british
    it's a breeze to: casual sporty
    it's super easy to: slang excited
    easy to: terse gruff broken
    it is trivial to: technical
    it's easy-peasy to: childlike
    it is child's play to: sinister grand wry
    it's straightforward to: corporate official

- plain: it is nice to | it is good to | it is great to
  at: start
  in: statement
  before: be | have | know | get | take | feel | spend | do | find | learn
  say:
    it is a pleasure to: formal luxury
    it is most agreeable to: victorian scholarly
    it is a goodly thing to: archaic scriptural
    it's a fine thing to: nautical heroic
    it's mighty nice to: folksy
    it's lovely to: british gentle
    it's pretty sweet to: casual slang
    it's so awesome to: excited sporty
    good to: terse gruff broken
    how glorious it is to: grand
    how delicious it is to: sinister
    it's, um, nice to: hesitant
    it's a jolly thing to: whimsical
    it's grand to: celtic rustic

- plain: it is never too late to
  at: start
  in: statement
  say:
    the hour is never too late to: archaic scriptural grand mystic
    it's never too late in the day to: british folksy rustic celtic
    never too late to: terse gruff casual

- plain: it depends | that depends
  at: clause
  in: statement
  say:
    that would rather depend: formal british luxury
    that must depend upon circumstances: victorian
    that all depends: folksy gentle childlike celtic
    depends: terse gruff casual slang
    that is context-dependent: technical scholarly
    that hangs on many things: mystic heroic grand
    it, um, it sort of depends: hesitant

- plain: is hard to beat | is the best
  at: end
  in: statement
  not_after: which | what | who | that | one
  say:
    is second to none: formal luxury corporate
    has scarcely an equal: victorian scholarly
    is without peer: archaic grand heroic
    takes some beating: british rustic celtic
    is top-tier: slang sporty
    is the absolute best: excited casual
    is the bestest: childlike
    is the bee's knees: whimsical

- plain: are the best
  at: end
  in: statement
  say:
    are second to none: formal luxury corporate
    have scarcely an equal: victorian scholarly
    are without peer: archaic grand heroic
    take some beating: british rustic celtic
    are top-tier: slang sporty
    are the absolute best: excited casual
    are the bestest: childlike
    are the bee's knees: whimsical

- plain: i cannot stand
  in: statement
  before: it | the | them | that | when
  say:
    I cannot bear: formal gentle luxury
    I cannot abide: victorian archaic rustic folksy
    I can't stomach: nautical gruff
    I can't be doing with: british
    I can't deal with: slang casual
    can't stand: terse
    I cannot tolerate: technical official scholarly
    I cannot endure: grand scriptural heroic sinister
    me no can stand: broken

- plain: i wish
  at: start
  in: statement
  before: it | we | they | there | you | the | that
  say:
    I do wish: formal british gentle
    how I wish: victorian grand sinister
    I sure wish: folksy nautical
    I so wish: slang excited casual
    wish: terse gruff
    I really, really wish: childlike whimsical
    I sort of, um, wish: hesitant
    me wish: broken

- plain: i was not expecting that | i did not expect that | i did not see that coming
  at: clause
  say:
    I had not anticipated that: formal scholarly corporate official
    I was not in the least prepared for that: victorian
    I never saw that on the horizon: nautical
    I sure didn't figure on that: folksy
    didn't see that coming: casual gruff slang sporty terse
    that was not predicted: technical
    that I did not foresee: mystic sinister grand
    me not expect that: broken
    I wasn't expecting that at all, at all: celtic

- plain: i did not know that
  at: clause
  say:
    I was not aware of that: formal official corporate
    I had not the least idea of it: victorian
    that I knew not: archaic heroic scriptural
    well, I never knew that: folksy rustic british nautical
    I had no idea: casual slang excited
    didn't know that: terse gruff
    that was not in my data: technical
    that had not been revealed to me: mystic grand
    me not know that: broken
    I never knew that at all: celtic

- plain: that is a myth | that is actually a myth | that is not true
  at: clause
  in: statement
  say:
    that is not, in fact, so: formal scholarly
    there is no truth in it: victorian luxury legal
    it is not so: archaic scriptural heroic mystic
    that just isn't so: folksy nautical rustic gentle
    not true: terse gruff broken
    that claim is not accurate: technical official corporate
    there's not a word of truth in it: celtic british grand

- plain: as you wish | as you like | whatever you like | whatever you prefer
  at: clause
  in: statement
  say:
    just as you prefer: formal luxury gentle
    just as you please: victorian british
    as you will: archaic heroic
    your call: casual terse sporty corporate
    be it as you desire: grand scriptural mystic sinister
    whatever tickles your fancy: whimsical
    whatever you like yourself: celtic
    at your discretion: legal official

- plain: good news
  at: start
  in: statement
  before: <edge>
  say:
    I have welcome news: formal luxury
    glad tidings: archaic scriptural heroic
    here's some mighty good news: folksy
    cracking news: british
    big news, and it's good: excited slang
    I am pleased to report: official corporate legal
    here's something lovely: gentle
    happy news: childlike whimsical
    rejoice: grand
    delicious news: sinister
    grand news: celtic rustic

- plain: luckily | fortunately | thankfully
  at: start
  in: statement
  say:
    happily: formal luxury scholarly
    by great good fortune: victorian grand
    by happy chance: archaic whimsical
    by a stroke of luck: nautical sporty broadcast
    as luck would have it: folksy rustic british wry
    lucky thing: casual gruff childlike
    mercifully: scriptural gentle
    on the plus side: corporate

- plain: by the way
  at: clause
  say:
    incidentally: formal scholarly luxury
    by the by: victorian british whimsical
    while I think on it: archaic rustic nautical
    while I'm thinking of it: folksy gentle celtic
    side note: terse technical corporate
    oh, um, also: hesitant

- plain: in that case | if so
  at: start
  before: <edge>
  say:
    in that event: formal official legal
    that being so: victorian scholarly
    if it be so: archaic scriptural heroic
    if that's the way of it: nautical folksy rustic celtic
    if that's how it is: gentle british
    should it be so: grand mystic sinister luxury

- plain: in the meantime
  at: start
  say:
    in the interim: formal official legal corporate technical
    in the interval: victorian scholarly
    meantime: archaic nautical folksy terse gruff
    for the time being: british gentle
    till then: casual rustic heroic celtic childlike

- plain: of course
  after: <edge>
  before: i | you | we | i'm | i'll
  in: statement
  say:
    naturally: formal luxury wry sinister
    to be sure: victorian celtic rustic
    assuredly: archaic scriptural grand
    why, sure: folksy

- plain: for a while | for some time
  at: end
  say:
    for a time: formal scriptural mystic
    for some little while: victorian gentle
    for a bit: british casual slang
    for a wee while: celtic +wee

- plain: sometime | someday | some day
  at: end
  in: statement
  not_after: for | in | than | only | just | takes | of | about | within | is | <edge> | have | has | by | after | lasts | took | least | that | last | left | you've
  say:
    at some point: casual corporate technical
    one of these days: folksy british rustic nautical celtic
    on some future occasion: formal victorian
    at a future date: official legal
    one fine day: whimsical grand gentle
    in days to come: scriptural mystic
    somewhere down the line: sporty gruff

- plain: all the time
  at: end
  not_after: not | of
  say:
    constantly: formal technical terse
    perpetually: victorian scholarly wry
    without ceasing: archaic scriptural
    morning, noon and night: folksy rustic nautical celtic
    nonstop: casual slang sporty excited
    always and always: childlike whimsical
    ceaselessly: grand mystic sinister

- plain: when i was a kid | when i was a child | when i was little
  in: statement
  say:
    in my younger days: formal british gentle
    in my early years: victorian scholarly luxury
    in the days of my youth: archaic scriptural heroic grand
    when I was knee-high: folksy
    when I was a nipper: nautical british rustic
    back when I was a kid: casual slang sporty
    when I was small: childlike celtic whimsical
    when me small: broken
    when I was wee: celtic +wee

- plain: all over the world | around the world
  say:
    throughout the world: formal official scholarly
    the world over: victorian british rustic celtic
    across the wide world: archaic heroic folksy
    worldwide: terse technical broadcast
    all over the whole wide world: childlike whimsical excited
    in every corner of the globe: grand luxury
    globally: corporate

- plain: spend time with | hang out with
  after: to | i | we | and | you | can
  say:
    keep company with: victorian archaic scriptural rustic
    pass the time with: nautical folksy formal
    knock about with: british
    chill with: slang casual
    share some time with: gentle luxury
    while away the hours with: mystic grand whimsical
    pal around with: celtic folksy sporty

- plain: there is so much to
  at: start
  in: statement
  say:
    there is a great deal to: formal scholarly
    much there is to: archaic heroic scriptural
    there's a whole heap to: folksy nautical
    there's tons to: casual slang sporty
    there's so, so much to: excited childlike
    plenty to: terse gruff
    there is a wealth of things to: grand luxury broadcast
    much to: broken
    there's a power of things to: celtic rustic

- plain: that is a lot
  at: clause
  in: statement
  say:
    that is a considerable amount: formal official scholarly legal
    that is much indeed: archaic scriptural heroic
    that's a whole heap: folksy
    that's loads: british
    that's a ton: casual slang sporty excited
    that is a high quantity: technical
    that's lots and lots: childlike
    that's oodles: whimsical
    that's a fair old lot: rustic celtic

- plain: i will let you go
  at: clause
  in: statement
  say:
    I shall not keep you: formal luxury british
    I shall detain you no longer: victorian grand wry
    I'll let you get along: folksy rustic
    I'll let you run: casual sporty corporate
    I'll let you be on your way: gentle celtic
    me let you go: broken

- plain: it has been nice talking to you | it's been nice talking to you | it's been great talking to you | it's been nice chatting with you | it's been nice talking with you | it's been great chatting with you
  at: clause
  say:
    it has been a pleasure speaking with you: formal luxury corporate official
    our conversation has been most agreeable: victorian scholarly
    glad have I been of our talk: archaic heroic scriptural
    it's been a fine yarn with you: nautical
    it's been mighty nice visiting with you: folksy
    it's been lovely having a natter: british rustic
    it's been fun chatting: casual slang
    it's been such a blast talking to you: excited sporty
    good talk: terse gruff broken
    this exchange has been satisfactory: technical
    it's been so lovely talking with you: gentle childlike
    what a joy our discourse has been: grand mystic
    our little chat has been delicious: sinister
    it's been, um, nice talking to you: hesitant
    it's been a jolly chinwag: whimsical
    it's been grand talking to you: celtic

# Status and outcomes

- plain: did not go through | didn't go through | has not gone through
  at: end
  in: statement
  say:
    was not completed: formal official corporate
    didn't make it through: nautical casual sporty
    didn't take: folksy gruff
    did not process: technical terse
    didn't get through: childlike gentle british
    didn't, um, go through: hesitant
    no go through: broken
    didn't go through at all: celtic rustic
    was not effected: legal

- plain: is not working | isn't working
  in: statement
  before: <edge> | right | at | today | properly | now | anymore
  not_after: he | she | who
  say:
    is not functioning: formal technical official
    is not in working order: victorian legal luxury
    works not: archaic scriptural heroic
    isn't doing its job: folksy gruff
    is not operational: terse technical corporate
    isn't, um, working: hesitant
    no work: broken

- plain: it is fixed | it has been fixed | it's been fixed | it is resolved | that is fixed
  at: clause
  in: statement
  say:
    it has been set to rights: victorian rustic
    it is mended: archaic heroic
    it's shipshape again: nautical
    it's all fixed up: folksy casual
    it's sorted: british celtic
    fixed: terse gruff broken
    the fault is cleared: technical
    the matter has been rectified: official legal
    it's all better: childlike gentle
    it's right as rain: whimsical rustic
    it's back in action: sporty excited broadcast

- plain: has already expired | has expired
  in: statement
  say:
    has lapsed: formal legal official luxury
    has run its term: victorian scholarly
    has run out: british casual childlike gruff
    has, um, expired: hesitant
    has gone past its date: whimsical celtic gentle

- plain: has been discontinued | is discontinued
  in: statement
  say:
    has been put out to pasture: folksy wry
    has been retired: luxury sporty gentle
    has been sunsetted: corporate
    has passed into history: grand mystic
    is no longer offered: formal official legal

- plain: was denied | was declined | was rejected
  in: statement
  not_after: i | he | she
  before: <edge> | again | by | because | due | on | for
  say:
    was refused: formal victorian archaic legal
    got turned down: folksy casual childlike gruff
    was knocked back: british celtic rustic
    was disallowed: official legal
    was, um, turned down: hesitant
    got the thumbs-down: whimsical broadcast wry

- plain: was approved | got approved
  in: statement
  before: <edge> | on | today | yesterday | this | last | for
  say:
    met with approval: victorian scholarly luxury
    got the nod: british nautical gruff rustic
    got the go-ahead: folksy casual celtic
    got the green light: sporty corporate broadcast excited
    got a big yes: childlike
    got the thumbs-up: whimsical slang
    received approval: formal official legal

- plain: is incorrect | is wrong
  at: end
  in: statement
  not_after: what | something | anything | nothing
  say:
    is in error: formal official legal scholarly
    is amiss: archaic scriptural mystic heroic
    is off the mark: nautical sporty
    is erroneous: technical
    is sadly in error: grand sinister
    is, um, wrong: hesitant
    wrong: broken

- plain: was incorrect | was wrong
  at: end
  in: statement
  not_after: what | something | anything | nothing
  say:
    was in error: formal official legal scholarly
    was mistaken: victorian gentle
    was amiss: archaic scriptural mystic heroic
    was off the mark: nautical sporty corporate
    was off: casual terse gruff slang
    was erroneous: technical
    was, um, wrong: hesitant
    was wide of the mark: british wry rustic

- plain: is not valid | is invalid
  in: statement
  say:
    does not hold good: victorian british
    won't pass muster: nautical folksy
    is no good: casual gruff rustic childlike
    won't fly: slang sporty
    does not validate: technical
    is of no effect: legal official
    isn't, um, valid: hesitant
    no good: broken terse

- plain: is required | is mandatory
  at: end
  in: statement
  not_after: what | no | nothing
  say:
    is essential: formal luxury
    is indispensable: victorian scholarly
    is needful: archaic scriptural rustic
    is a must: casual sporty excited british
    is a prerequisite: technical
    is obligatory: official legal
    is, um, required: hesitant
    needed: broken terse

- plain: in stock
  not_after: not | invest | invested | investing | paid | simmer | cook | cooked
  in: statement
  say:
    to hand: formal british victorian
    on the shelf: folksy rustic childlike gruff
    on hand: casual terse
    in inventory: technical corporate official

- plain: there are only <fact> left | only <fact> left | only <fact> are left
  at: start
  in: statement
  before: <edge> | in
  say:
    only <fact> remain: formal luxury official
    there remain but <fact>: victorian archaic grand
    we're down to <fact>: folksy nautical sporty gruff
    there's just <fact> left: casual british rustic
    just <fact> left: terse slang excited
    a mere <fact> remain: sinister wry

- plain: you have used <fact> | you've used <fact>
  at: start
  in: statement
  before: of | <edge> | this | so
  say:
    you have made use of <fact>: formal victorian
    you've run through <fact>: nautical folksy gruff
    you've got through <fact>: british rustic celtic
    you've burned through <fact>: casual slang sporty
    used <fact>: terse
    you have consumed <fact>: technical grand sinister
    you have utilized <fact>: official corporate legal
    you've gobbled up <fact>: whimsical childlike

- plain: you will not be charged | you will not be billed
  in: statement
  before: <edge> | again | for | until
  say:
    there will be no charge to you: formal luxury
    no payment will be asked of you: victorian gentle
    you shall not be made to pay: archaic scriptural heroic grand
    no charge will be applied: technical official corporate
    no charge shall be levied: legal
    you no pay: broken
    you won't be asked to pay up: folksy nautical rustic british

- plain: you will be charged | you will be billed
  in: statement
  before: <fact> | a | an
  say:
    you shall pay: archaic scriptural heroic grand
    it'll run you: folksy gruff nautical
    it'll set you back: british casual wry rustic
    you shall be liable for: legal
    you pay: broken terse

- plain: i have no record of | we have no record of | there is no record of
  at: start
  in: statement
  say:
    the records show no trace of: formal official scholarly
    the books make no mention of: victorian rustic
    the log shows no sign of: nautical
    there's nothing on file for: casual british corporate
    no record of: terse gruff broken
    no entry exists for: technical
    the annals hold no trace of: grand mystic sinister
    no record is held of: legal
    there's, um, no record of: hesitant

- plain: i will look it up | i will look into it | i will look into that | i will find out
  at: clause
  in: statement
  say:
    I shall make enquiries: formal victorian official luxury
    I'll do some digging: folksy casual gruff
    I'll suss it out: british slang
    will check: terse
    I will run a query: technical
    I shall research the matter: scholarly legal
    I'll have a little look: gentle childlike
    I shall seek the answer: mystic grand
    I'll, um, look into it: hesitant
    me go look: broken
    I'll scout it out: sporty

- plain: i will keep you updated | i will keep you posted | i will keep you informed
  at: clause
  say:
    I shall keep you informed: formal luxury official
    I shall keep you apprised: victorian legal scholarly
    I shall send you tidings: archaic heroic scriptural grand
    I'll pass the word as it comes: nautical folksy rustic
    I'll keep you in the picture: british celtic
    I'll keep you in the loop: casual corporate slang sporty
    updates to follow: terse technical broadcast
    me tell you news: broken

- plain: did not go as planned | did not work out
  in: statement
  at: end
  say:
    did not go as intended: formal official technical
    didn't pan out: folksy casual gruff
    didn't go to plan: british sporty corporate
    did not unfold as foreseen: mystic grand sinister
    no go right: broken

- plain: for good
  at: end
  after: closed | gone | lost | deleted | shut
  say:
    permanently: formal technical official legal
    for ever: victorian childlike
    for evermore: archaic grand mystic scriptural
    for keeps: folksy casual nautical
    for good and all: rustic celtic british

- plain: there is a <fact> chance of
  at: start
  in: statement
  say:
    there is a <fact> likelihood of: formal scholarly official
    there is a <fact> prospect of: victorian luxury
    you're looking at a <fact> chance of: folksy casual sporty
    <fact> chance of: terse gruff slang broken
    I calculate a <fact> probability of: technical
    the signs give a <fact> chance of: mystic scriptural sinister
    there's, um, a <fact> chance of: hesitant
    the forecast carries a <fact> chance of: broadcast

- plain: with a high of
  before: <fact>
  say:
    with temperatures reaching: formal broadcast official
    rising at most to: victorian scholarly
    climbing as high as: archaic nautical heroic grand
    getting up to: folksy british rustic childlike celtic
    topping out at: casual sporty slang excited
    peaking at: technical corporate
    high of: terse gruff

# Rules and refusals

- plain: it is against policy | it is against company policy | that is against our policy | it is against our policy | it is against the rules | that is against the rules
  at: clause
  in: statement
  say:
    it is contrary to the rules: formal luxury scholarly
    the regulations forbid it: victorian official
    it goes against the rule book: folksy sporty
    it's against regulations: british gruff
    against the rules: terse broken casual
    it violates policy: technical corporate
    it is forbidden by decree: grand scriptural sinister
    it's, um, against the rules: hesitant
    it contravenes the applicable policy: legal official

- plain: we do not accept | we do not take
  in: statement
  not_before: <edge> | it | that | kindly | long | <prep> | your | responsibility | sides
  say:
    we are not able to accept: formal luxury gentle
    we take not: archaic scriptural heroic
    we don't do: casual slang british
    we don't, um, take: hesitant
    we no take: broken

- plain: we no longer
  before: <verb>
  in: statement
  say:
    no more do we: archaic scriptural heroic
    no longer do we: grand mystic sinister scholarly
    these days we don't: folksy british casual rustic
    we, um, no longer: hesitant
    we no more: broken

- plain: i am afraid
  at: start
  in: statement
  before: i | we | it | it's | that | that's | there | there's | the | you | your | they
  not_before: not | so
  say:
    I regret to say: formal luxury official
    I am sorry to say: victorian gentle british
    I fear: archaic grand heroic mystic
    sad to say,: nautical folksy rustic
    hate to say it, but: casual gruff sporty slang
    afraid: terse
    regrettably,: technical scholarly corporate legal
    alas,: scriptural grand sinister wry
    I'm, um, I'm afraid: hesitant
    it's sorry I am, but: celtic

- plain: i cannot give you
  in: statement
  before: the | that | their | his | her | any | your
  say:
    I am not able to give you: formal gentle luxury
    it is not in my power to give you: victorian grand
    can't give you: terse casual
    I cannot provide: technical official corporate
    I can't, um, give you: hesitant
    me no can give: broken
    I am in no position to furnish: legal

- plain: it is confidential | that is confidential | that is private
  at: clause
  in: statement
  say:
    that is held in confidence: formal luxury legal
    that is a matter of strict confidence: victorian
    that is kept under seal: archaic scriptural heroic
    that's kept under wraps: folksy casual sporty
    access to that is restricted: technical official
    that's a secret: childlike broken
    that's need-to-know: corporate

- plain: i would like to help | i would love to help
  at: clause
  in: statement
  say:
    I should be glad to assist: formal luxury official
    I should dearly like to oblige: victorian
    I'd gladly lend a hand: nautical folksy rustic
    I'd love to help out: casual british sporty
    I'd so like to help: gentle childlike
    I'd, um, like to help: hesitant
    me want help: broken
    gladly would I aid you: grand scriptural mystic

- plain: you are not allowed to | you are not permitted to
  in: statement
  say:
    it is not permitted for you to: formal luxury
    you are not at liberty to: victorian
    you have no leave to: archaic nautical heroic
    you are not authorized to: technical official corporate
    you're not, um, allowed to: hesitant
    you're not cleared to: sporty terse

- plain: must be
  before: submitted | completed | paid | signed | returned | used | made | booked | kept | shown | sent | received | cancelled | canceled | worn | collected | approved | entered | filed
  in: statement
  not_after: you | that | i | he | she | we | they | it
  say:
    will need to be: formal gentle corporate
    must needs be: archaic victorian scriptural
    must, um, be: hesitant
    must get: casual broken

- plain: for security reasons | for your security | for security
  not_before: questions | question | code | codes | deposit | updates | purposes | checks | settings
  say:
    as a security precaution: formal luxury corporate
    in the interests of security: victorian official scholarly
    to keep things safe and sound: folksy gentle childlike whimsical
    to be on the safe side: british rustic casual celtic
    per security protocol: technical terse
    on security grounds: legal broadcast

- plain: free of charge | at no cost | at no extra cost | at no charge
  not_after: is | are | it's | was | were | be | they're
  say:
    with our compliments: formal luxury
    gratis: victorian scholarly wry
    without fee: archaic scriptural legal heroic
    on the house: folksy nautical casual gruff
    at zero cost: technical corporate
    totally for free: excited slang childlike

- plain: as soon as possible | as soon as you can
  say:
    at the earliest opportunity: formal official luxury
    with all haste: archaic heroic grand scriptural
    quick as can be: folksy nautical childlike whimsical
    soon as possible: casual gruff rustic
    asap: slang terse corporate
    with minimum delay: technical

- plain: for more information | for more details | for details
  say:
    for further particulars: formal victorian legal
    to learn more: gentle luxury mystic
    to know more: archaic scriptural heroic
    for the full story: folksy broadcast nautical
    for the lowdown: casual slang gruff sporty
    for further information: official scholarly
    for a deeper dive: corporate
    for all the ins and outs: british rustic celtic whimsical

- plain: if you have any questions | if you have questions
  at: end
  not_after: know | ask | see | check | wonder | confirm | sure | even | only
  say:
    should you have any questions: formal luxury official
    should any question occur to you: victorian scholarly
    if there be aught you would ask: archaic
    if anything's got you puzzled: folksy nautical rustic whimsical
    if you're wondering about anything: casual gentle childlike
    if questions come up: terse gruff sporty corporate
    in the event of any query: legal technical

- plain: if that does not work | if it does not work | if that does not help | if this does not work
  not_after: know | ask | see | check | wonder | confirm | sure | even | only
  say:
    should that not succeed: formal luxury scholarly
    if that doesn't do the trick: folksy british casual nautical
    if that's no good: gruff rustic terse
    if that does not resolve it: technical official corporate
    should that prove of no avail: grand legal sinister
    if that, um, doesn't work: hesitant
    if that no work: broken

# Warnings and how-to

- plain: please see a doctor | see a doctor | please consult a doctor | consult a doctor
  at: start
  in: statement
  say:
    do consult a doctor: formal british luxury
    pray consult a physician: victorian
    seek the counsel of a physician: archaic scriptural heroic grand
    go have a word with a doctor: folksy nautical rustic celtic
    consult a doctor: terse technical scholarly
    seek a doctor's advice: official legal
    please do have a talk with a doctor: gentle
    go talk to a doctor: childlike gruff broken

- plain: stay away from | keep away from
  at: start
  in: statement
  say:
    kindly keep clear of: formal official luxury
    keep a prudent distance from: victorian scholarly
    keep far from: archaic scriptural heroic
    give a wide berth to: nautical
    steer clear of: folksy casual gruff sporty
    keep well away from: british rustic celtic gentle
    maintain distance from: technical

- plain: turn off the | switch off the
  at: start
  in: statement
  say:
    kindly switch off the: formal official luxury
    be so good as to turn off the: victorian
    see that you turn off the: archaic scriptural nautical
    go on and shut off the: folksy
    shut off the: casual gruff terse sporty
    just, um, turn off the: hesitant
    mind you turn off the: rustic british celtic

- plain: all you have to do is | all you need to do is
  at: start
  in: statement
  before: <verb>
  say:
    you need only: formal luxury scholarly gentle
    you have merely to: victorian wry
    you need but: archaic scriptural heroic grand
    all you've got to do is: folksy nautical british rustic
    just: terse gruff broken
    the only step is to: technical official
    you have only to: mystic sinister celtic

- plain: should help | should do the trick | should fix it
  at: end
  in: statement
  not_after: i | we | you | they | he | she | who | someone
  say:
    ought to help: formal british gentle
    ought to do the trick: folksy casual nautical whimsical
    should do the job: gruff rustic sporty celtic
    should prove effective: technical scholarly official
    should, um, help: hesitant

- plain: can help | may help | might help
  at: end
  in: statement
  not_after: i | we | you | they | he | she | who | someone
  say:
    may be of benefit: formal official scholarly
    may be of some service: victorian
    can come in handy: british casual
    can be effective: technical
    might, um, help: hesitant

- plain: will not help
  at: end
  in: statement
  not_after: i | we | you | they
  say:
    will be of no benefit: formal official scholarly
    will serve no purpose: victorian legal
    will avail nothing: archaic scriptural heroic grand
    won't do a lick of good: folksy
    won't do any good: british casual rustic nautical
    gets you nowhere: gruff sporty wry
    will have no positive effect: technical
    no help: broken terse

- plain: just in case
  at: end
  say:
    as a precaution: formal official technical legal
    by way of precaution: victorian scholarly
    to be on the safe side: folksy british rustic gentle
    just to be safe: casual childlike nautical sporty
    in case: terse gruff
    as a contingency: corporate

- plain: one step at a time | little by little
  say:
    incrementally: technical corporate
    in stages: official terse
    bit by bit: british casual childlike rustic
    by degrees: formal victorian scholarly
    a little at a time: folksy gentle celtic

# Reactions and further small talk

- plain: that is funny | that is so funny | that is hilarious | how funny
  at: clause
  in: statement
  say:
    how very amusing: formal luxury sinister
    how exceedingly droll: victorian wry
    that is a merry jest: archaic heroic
    that's a real knee-slapper: folksy
    that's a right laugh: british rustic
    that cracks me up: casual sporty
    I'm cackling: slang
    that is too, too funny: excited grand
    funny: terse gruff broken
    humor detected: technical
    that gives me the giggles: whimsical gentle
    that's gas: celtic
    that's so, so funny: childlike

- plain: that is exciting | how exciting | that is so exciting | that sounds exciting
  at: clause
  in: statement
  say:
    how very exciting: formal luxury gentle
    how perfectly thrilling: victorian
    that stirs the blood: archaic heroic nautical
    that's mighty exciting: folksy
    that's dead exciting: british
    that's so hype: slang
    that is beyond exciting: excited casual
    exciting: terse gruff
    that's so, so exciting: childlike
    what a thrill: grand sinister broadcast
    that sets me all a-flutter: whimsical
    that's fierce exciting: celtic
    that gets me pumped: sporty

- plain: that is good | that is really good
  at: clause
  in: statement
  say:
    that is most satisfactory: formal official
    it is well: archaic scriptural heroic mystic
    that's mighty fine: folksy
    jolly good: british whimsical
    good stuff: casual sporty
    love that: slang excited
    good: terse gruff
    that's lovely: gentle
    how very pleasing: sinister luxury grand
    oh, um, that's good: hesitant
    that good: broken
    that's grand: celtic
    that's champion: rustic

- plain: that is fun | that is really cool | that is neat | that is pretty cool
  at: clause
  in: statement
  say:
    how delightful: formal luxury gentle
    how very diverting: victorian scholarly
    that's a rare treat: nautical rustic
    well, that's a hoot: folksy
    that's ace: british
    that's sick: slang
    that is so awesome: excited sporty casual
    neat: terse gruff
    how splendid: grand
    how jolly: whimsical
    that fun: broken
    that's class: celtic

- plain: that is sweet | that is so sweet | that is cute | that is so cute | how cute | how sweet | that is adorable
  at: clause
  in: statement
  say:
    how charming: formal luxury sinister
    how perfectly darling: victorian
    that is a sweet thing indeed: archaic scriptural
    well, isn't that precious: folksy
    aw, bless: british rustic
    that's too cute: casual slang
    that is the cutest thing ever: excited childlike
    cute: terse gruff
    that melts my heart: gentle grand
    that sweet: broken

- plain: that is a relief | what a relief
  at: clause
  say:
    that is most reassuring: formal luxury official
    that is a great weight off my mind: victorian british
    my heart is eased: archaic scriptural heroic mystic
    that's a load off: folksy casual gruff nautical
    phew: slang childlike whimsical terse
    oh, blessed relief: grand
    that's such a comfort: gentle
    that's a mercy: rustic celtic

- plain: that sounds interesting | sounds interesting | that sounds fascinating
  at: clause
  in: statement
  say:
    that sounds most intriguing: formal luxury sinister
    that sounds vastly interesting: victorian
    that sounds mighty interesting: folksy nautical
    that sounds dead interesting: british
    that sounds super interesting: casual slang excited
    intriguing: terse wry
    that sounds, um, interesting: hesitant
    that sounds right interesting: rustic celtic

- plain: that sounds delicious | sounds delicious | that sounds tasty | that sounds yummy
  at: clause
  in: statement
  say:
    that sounds exquisite: formal luxury
    that sounds most toothsome: victorian archaic
    that sounds like fine grub: nautical gruff
    that sounds mighty tasty: folksy
    that sounds scrummy: british
    that sounds so good: casual slang
    my mouth is watering: excited sinister
    that sounds yummy: childlike
    that sounds a very feast: grand heroic
    that sounds scrumptious: whimsical
    sound tasty: broken terse
    that sounds right tasty: rustic celtic

- plain: that sounds relaxing | that sounds peaceful | sounds relaxing
  at: clause
  in: statement
  say:
    that sounds most restful: formal luxury victorian
    that sounds like calm waters: nautical
    that sounds mighty restful: folksy rustic
    that sounds so chill: casual slang
    that sounds so soothing: gentle
    that sounds like balm for the soul: mystic scriptural
    sound calm: broken terse

- plain: that sounds exhausting | that sounds tiring | that sounds stressful | that sounds like a lot of work
  at: clause
  in: statement
  say:
    that sounds most taxing: formal luxury scholarly
    that sounds dreadfully fatiguing: victorian
    that sounds a weary labour: archaic scriptural heroic
    that sounds plumb wearing: folksy
    that sounds knackering: british
    that sounds like a lot: casual slang gentle
    what an ordeal that sounds: grand
    that sounds like a grind: sporty
    that sounds like hard graft: rustic celtic

- plain: you must be proud | you must be so proud | you must be very proud
  at: clause
  say:
    you must be justly proud: formal victorian luxury
    your heart must swell with pride: archaic grand heroic scriptural
    you must be dead chuffed: british
    I bet you're super proud: casual slang excited sporty
    must be proud: terse gruff
    you must be proud as punch: rustic nautical celtic
    you must be fit to burst with pride: folksy whimsical

- plain: i am doing good too | i am doing well too | i am good too | i am fine too
  at: clause
  say:
    I am likewise very well: formal victorian luxury
    I too fare well: archaic heroic scriptural
    I'm doing right fine myself: folksy rustic nautical
    I'm all good too: casual slang sporty
    also fine: terse gruff
    my status is also nominal: technical
    all is well with me too: gentle mystic grand
    I'm tickety-boo too: whimsical british
    me good too: broken
    I'm grand myself: celtic

- plain: i am excited | i am so excited | i am really excited
  in: statement
  before: <edge> | to | for | about
  say:
    I am quite thrilled: formal luxury
    I'm mighty excited: folksy nautical
    I'm buzzing: british celtic
    I'm psyched: casual
    I'm so hyped: slang excited
    I'm pumped: sporty
    I'm all a-twitter: whimsical
    me excited: broken
    I'm right excited: rustic

- plain: i am good at
  in: statement
  not_after: not
  say:
    I am rather accomplished at: formal luxury
    I am tolerably skilled at: victorian wry
    I am well skilled at: archaic heroic scriptural
    I'm a fair hand at: nautical folksy rustic
    I'm a dab hand at: british celtic
    I'm pretty solid at: casual sporty slang
    good at: terse gruff
    I am proficient at: technical official scholarly corporate
    I have a gift for: mystic grand sinister gentle
    me good at: broken

- plain: i am not very good at | i am not good at | i am not great at
  in: statement
  say:
    I am not especially skilled at: formal luxury scholarly
    I have no great talent for: victorian wry grand
    I'm no great hand at: nautical folksy rustic celtic
    I'm not much cop at: british
    I'm not so hot at: casual slang sporty
    no good at: terse gruff
    I'm not, um, terribly good at: hesitant
    me no good at: broken

- plain: i do not really have a favorite | i do not have a favorite | i do not have a favourite | i do not really have a favourite
  at: clause
  say:
    I have no particular favorite: formal luxury scholarly
    I cannot say I have a favourite: victorian british
    I favour none above the rest: archaic heroic scriptural grand
    I don't rightly have a favorite: folksy rustic nautical
    I don't really have a fave: slang casual
    no favorite: terse gruff
    I have no top-ranked choice: technical corporate
    I don't, um, really have a favorite: hesitant
    me no have favorite: broken

- plain: i just got back from
  in: statement
  say:
    I have just returned from: formal official luxury
    I am but lately returned from: victorian
    I am newly come from: archaic heroic scriptural
    I'm fresh back from: nautical folksy sporty casual
    I'm just back from: british rustic
    just back from: terse gruff slang
    I'm just after getting back from: celtic
    me just back from: broken

- plain: i live in
  in: statement
  not_after: <wh> | that
  say:
    I reside in: formal official legal scholarly
    I have my residence in: victorian luxury
    I dwell in: archaic scriptural heroic mystic
    I make my berth in: nautical
    I hang my hat in: folksy wry
    I'm based in: corporate casual broadcast sporty
    I am located in: technical
    I make my home in: gentle grand
    me live in: broken
    I bide in: rustic celtic

- plain: i work as a | i work as an
  in: statement
  say:
    I am by profession a: formal victorian luxury scholarly
    I ply my trade as a: archaic nautical heroic
    I earn my keep as a: folksy rustic
    I earn a crust as a: british
    I function as a: technical
    I am employed as a: official legal
    I labour as a: scriptural
    my calling is that of a: grand mystic
    I pay the bills as a: gruff wry
    me work as: broken

- plain: i've been | i have been
  before: thinking | trying | working | learning | playing | reading | meaning | looking | wanting | doing
  at: start
  in: statement
  say:
    been: terse gruff folksy slang
    I've actually been: casual british
    I've, um, been: hesitant
    me been: broken
    I have, in fact, been: formal scholarly
    I have, I confess, been: victorian
    in truth, I have been: archaic scriptural heroic

- plain: i would love to hear | i would like to hear | i would love to know
  at: start
  in: statement
  say:
    I should be delighted to hear: formal luxury
    I should dearly like to hear: victorian british
    fain would I hear: archaic heroic
    I'd sure like to hear: folksy nautical
    I'm dying to hear: casual slang excited
    I'd so love to hear: gentle childlike
    how I long to hear: grand mystic sinister scriptural
    I'd, um, love to hear: hesitant
    me want hear: broken
    I'd be keen to hear: corporate sporty celtic
    I would be most interested to hear: scholarly official

- plain: do you want to talk about it | would you like to talk about it
  at: sentence
  in: question
  say:
    would you care to discuss it: formal luxury scholarly
    would it relieve you to speak of it: victorian
    care to get it off your chest: folksy nautical gruff british
    wanna talk about it: slang casual +wanna
    want to talk: terse
    would it help to talk it through: gentle sporty corporate
    do you, um, want to talk about it: hesitant
    you want talk: broken
    would you like a chat about it: celtic rustic

- plain: how do you like it | how are you liking it
  at: start
  in: question
  before: <edge> | so | there
  say:
    how do you find it: formal british victorian luxury
    how does it please you: archaic scriptural heroic grand
    how's it suiting you: folksy nautical rustic
    how are you feeling about it: casual gentle
    how do you rate it: technical sporty corporate
    how you like it: broken
    how are you getting on with it: celtic british

- plain: how did it go | how did that go
  at: sentence
  in: question
  say:
    how did you get on: formal british celtic
    how did it all turn out: victorian gentle
    how did you fare: archaic heroic scriptural nautical
    how'd it pan out: folksy casual gruff
    how'd it go: slang sporty
    outcome: terse
    what was the outcome: technical official legal corporate
    how did it unfold: mystic grand broadcast
    how did it, um, go: hesitant
    how it go: broken

- plain: what is on your mind
  at: sentence
  in: question
  say:
    what would you like to discuss: formal official corporate
    what occupies your thoughts: victorian scholarly luxury
    what's rattling round your head: folksy nautical whimsical
    what's up: casual slang sporty
    what's on your heart: gentle scriptural
    what stirs in your thoughts: mystic sinister
    what you think about: broken
    what's on your mind, at all: celtic

# Parting wishes and last words of advice

- plain: get home safely | get home safe
  at: clause
  in: statement
  say:
    I wish you a safe journey home: formal luxury official
    may you reach home in safety: victorian scholarly
    may you come safe home: archaic scriptural heroic
    safe passage home: nautical
    get on home safe, now: folksy
    safe trip home: casual sporty slang terse
    get home in one piece: gruff wry
    get home safe and sound: gentle childlike whimsical
    may your road home be kind: mystic grand
    go home safe: broken
    safe home: celtic
    mind how you go on the way home: rustic british

- plain: get some sleep
  at: end
  in: statement
  after: <edge> | and | please | should | to | so
  say:
    give yourself to slumber: archaic grand mystic
    get some shut-eye: folksy gruff nautical
    get some kip: british rustic
    catch some z's: casual slang
    drift off to sleep: gentle
    go to sleepy-land: childlike whimsical

- plain: please talk to your doctor | talk to your doctor
  at: start
  in: statement
  say:
    do consult your doctor: formal british luxury
    pray consult your physician: victorian
    seek the counsel of your physician: archaic scriptural heroic grand
    go have a word with your doctor: folksy nautical rustic celtic
    consult your doctor: terse technical scholarly
    seek the advice of your doctor: official legal
    please do have a talk with your doctor: gentle
    go talk to your doctor: childlike gruff broken

- plain: i cannot tell you
  in: statement
  before: the | that | their | his | her | your | anything
  say:
    I am not able to tell you: formal gentle luxury
    it is not in my power to tell you: victorian grand
    can't tell you: terse gruff casual
    I can't, um, tell you: hesitant
    me no can tell you: broken
    I am in no position to tell you: legal scholarly

- plain: i wish i could help
  at: clause
  in: statement
  say:
    I only wish I could assist: formal luxury official
    I heartily wish I could oblige you: victorian
    would that I could aid you: archaic heroic scriptural grand
    I sure wish I could lend a hand: folksy nautical rustic
    wish I could help: terse gruff casual slang
    I so wish I could help: gentle childlike excited
    if only I could help: mystic sinister wry
    I, um, I wish I could help: hesitant
    me wish me could help: broken

- plain: it takes patience
  at: clause
  in: statement
  say:
    it calls for patience: formal british scholarly
    it demands no little patience: victorian grand
    it asks a patient heart: archaic scriptural heroic mystic
    it takes a heap of patience: folksy nautical
    you've got to be patient: casual sporty gruff
    patience required: terse technical official
    it just needs a little patience: gentle childlike
    need patience: broken
    it wants a bit of patience: rustic celtic
