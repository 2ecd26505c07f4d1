# Intensifiers

- plain: very
  in: statement
  before: good | nice | kind | glad | happy | pleased | helpful | useful | interesting | beautiful | lovely | pleasant | peaceful | friendly | clever | tasty | comfortable | relaxing | calming | exciting | sweet | generous | thoughtful | proud | brave | talented | impressive
  not_after: <negation> | how | so | the
  say:
    exceedingly: victorian
    uncommonly: victorian
    wondrous: archaic
    right: folksy nautical
    mighty: folksy +mighty
    ever so: british gentle childlike
    jolly: british +jolly
    super: casual excited +super
    hella: slang +hella
    seriously: casual excited
    darn: folksy +darn
    damn: gruff +damn
    very, very: childlike

- plain: very
  in: statement
  before: good | nice | kind | helpful | useful | interesting | beautiful | lovely | pleasant | peaceful | friendly | clever | tasty | comfortable | relaxing | calming | exciting | sweet | generous | thoughtful | brave | talented | impressive
  not_after: <negation> | how | so | the
  say:
    remarkably: scholarly
    wonderfully: gentle

- plain: very | really
  in: statement
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're | a
  before: kind | helpful | useful | interesting | pleasant | generous | thoughtful | impressive | welcome | grateful | unfortunate | unusual | convenient
  say:
    most: formal victorian archaic

- plain: very
  in: statement
  before: bad | sad | tired | busy | cold | hot | expensive | pricey | difficult | hard | slow | noisy | loud | crowded | annoying | frustrating | confusing | stressful | painful | upsetting | disappointing | windy | nervous
  not_after: <negation> | how | so | the
  say:
    dreadfully: victorian
    frightfully: victorian british
    exceedingly: victorian
    awful: folksy
    mighty: folksy +mighty
    devilish: nautical victorian
    terribly: formal british
    seriously: casual
    super: casual +super
    hella: slang +hella
    damn: gruff +damn
    decidedly: scholarly
    ever so: gentle childlike

- plain: very
  in: statement
  before: popular | easy | simple | quiet | calm | small | big | large | long | short | fast | quick | close | cheap | common | rare | important | strong | warm | old | high | low | light | healthy | safe | clean
  not_after: <negation> | how | so | the
  say:
    exceedingly: victorian formal
    exceeding: archaic +thou
    mighty: folksy +mighty
    real: folksy casual
    ever so: british gentle childlike
    super: casual excited +super
    hella: slang +hella
    incredibly: excited

- plain: very
  in: statement
  before: easy | simple | quiet | calm | small | big | large | long | short | fast | quick | close | cheap | strong | warm | old | high | low | light | healthy | safe | clean
  not_after: <negation> | how | so | the
  say:
    uncommonly: victorian

- plain: very
  in: statement
  before: likely | unlikely | effective | efficient | accurate | reliable | unusual | sensitive | secure
  not_after: <negation>
  say:
    highly: technical scholarly official
    super: casual +super
    mighty: folksy +mighty

- plain: very
  in: statement
  before: effective | efficient | reliable
  not_after: <negation>
  say:
    eminently: victorian formal

- plain: very | so | really
  in: statement
  before: sorry
  not_after: <negation> | so | very | really
  say:
    terribly: formal british
    dreadfully: victorian
    heartily: archaic nautical
    awful: folksy
    mighty: folksy +mighty
    ever so: british gentle childlike
    sincerely: official formal
    so very: gentle
    profoundly: grand
    real: folksy gruff
    super: casual +super

- plain: really
  in: statement
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're
  before: good | nice | kind | glad | happy | pleased | helpful | useful | interesting | beautiful | lovely | pleasant | peaceful | friendly | clever | tasty | comfortable | relaxing | calming | exciting | sweet | generous | thoughtful | proud | brave | talented | impressive
  say:
    wondrous: archaic
    downright: folksy
    right: nautical folksy
    ever so: british gentle childlike
    seriously: casual excited
    legit: slang +legit
    super: casual excited +super
    genuinely: scholarly
    truly: gentle grand

- plain: really
  in: statement
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're
  before: bad | sad | tired | busy | cold | hot | expensive | pricey | difficult | hard | slow | noisy | loud | crowded | annoying | frustrating | confusing | stressful | painful | upsetting | disappointing | windy | nervous | popular | easy | simple | quiet | calm | small | big | large | long | short | fast | quick | close | cheap | common | rare | important | strong | warm | old | high | low | light | healthy | safe | clean
  say:
    decidedly: victorian scholarly
    downright: folksy
    terribly: formal british
    seriously: casual
    legit: slang +legit
    hella: slang +hella
    ever so: gentle childlike

- plain: really
  in: statement
  after: i | we
  before: like | love | enjoy | appreciate | hope | want | admire
  say:
    do so: victorian gentle
    truly: gentle grand
    sure do: folksy +sure
    seriously: casual excited
    legit: slang +legit

- plain: really
  in: question
  after: you
  before: want | need | think | mean | believe
  say:
    truly: victorian archaic grand
    genuinely: scholarly

- plain: really
  in: statement
  before: helps | works | matters | does | do | is | are | can
  not_after: <negation> | <edge> | <wh>
  say:
    truly: gentle grand archaic
    genuinely: scholarly
    honestly: casual
    legit: slang +legit

- plain: so
  in: statement
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're
  before: good | nice | kind | glad | happy | pleased | helpful | useful | interesting | beautiful | lovely | pleasant | peaceful | friendly | clever | tasty | comfortable | relaxing | calming | exciting | sweet | generous | thoughtful | proud | brave | talented | impressive
  say:
    so very: gentle victorian
    ever so: british gentle childlike
    so wonderfully: gentle excited
    so darn: folksy +darn
    so incredibly: excited

- plain: so
  in: statement
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're
  before: bad | sad | tired | busy | cold | hot | expensive | pricey | difficult | hard | slow | noisy | loud | crowded | annoying | frustrating | confusing | stressful | painful | upsetting | disappointing | windy | nervous
  say:
    so dreadfully: victorian
    so terribly: formal gentle
    so awful: folksy
    so devilish: nautical
    so damn: gruff +damn

- plain: too
  in: statement
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're
  before: tired | busy | cold | hot | expensive | pricey | difficult | hard | slow | noisy | loud | crowded | annoying | frustrating | confusing | stressful | painful | upsetting | disappointing | windy | nervous | short | long | late | early | high | low | large | small | big | far | old | popular | heavy
  say:
    altogether too: victorian
    just plain too: folksy
    simply too: formal
    just too: casual gentle

- plain: extremely | incredibly
  in: statement
  before: good | nice | kind | glad | happy | pleased | helpful | useful | interesting | beautiful | lovely | pleasant | peaceful | friendly | clever | tasty | comfortable | relaxing | calming | exciting | sweet | generous | thoughtful | proud | brave | talented | impressive | bad | sad | tired | busy | cold | hot | expensive | pricey | difficult | hard | slow | noisy | loud | crowded | annoying | frustrating | confusing | stressful | painful | upsetting | disappointing | windy | nervous | popular | easy | simple | quiet | calm | small | big | large | long | short | fast | quick | close | cheap | common | rare | important | strong | warm | old | high | low | light | healthy | safe | clean
  not_after: <negation> | how
  say:
    exceedingly: victorian
    prodigiously: victorian grand
    extraordinarily: formal scholarly
    ridiculously: casual slang
    insanely: slang excited

- plain: pretty | fairly
  in: statement
  before: good | nice | kind | glad | happy | pleased | helpful | useful | interesting | beautiful | lovely | pleasant | peaceful | friendly | clever | tasty | comfortable | relaxing | calming | exciting | sweet | generous | thoughtful | proud | brave | talented | impressive | popular | easy | simple | quiet | calm | small | big | large | long | short | fast | quick | close | cheap | common | rare | important | strong | warm | old | high | low | light | healthy | safe | clean | bad | sad | tired | busy | cold | hot | expensive | pricey | difficult | hard | slow | noisy | loud | crowded | annoying | frustrating | confusing | stressful | painful | upsetting | disappointing | windy | nervous
  not_after: <negation> | very | so | a | the | <det>
  say:
    rather: formal victorian british
    lowkey: slang +lowkey

- plain: a bit | a little | slightly
  in: statement
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're | seems | feels | looks | sounds | feel | get | gets | running
  before: bad | sad | tired | busy | cold | hot | expensive | pricey | difficult | hard | slow | noisy | loud | crowded | annoying | frustrating | confusing | stressful | painful | upsetting | disappointing | windy | nervous | late | early | higher | lower | longer | shorter | bigger | smaller | cheaper | warmer | colder | later | earlier | different | better | worse
  say:
    a trifle: victorian
    somewhat: formal scholarly official
    a mite: folksy nautical
    a tad: casual british
    a touch: formal gentle
    a wee bit: british +wee
    a teeny bit: childlike

- plain: a little more | a bit more | slightly more
  not_after: <negation> | quite | very
  say:
    a trifle more: victorian
    somewhat more: formal scholarly
    a mite more: folksy nautical
    a tad more: casual british
    a wee bit more: british +wee
    a teeny bit more: childlike
    a touch more: gentle

- plain: much | a lot
  in: statement
  before: cheaper | better | faster | easier | closer | bigger | smaller | higher | lower | longer | shorter | worse | safer | warmer | colder | quieter | nicer | quicker
  not_after: <negation> | how | so | too | very | as | that | quite | this
  say:
    considerably: formal scholarly official
    a good deal: victorian
    far: grand
    a sight: folksy nautical
    a whole lot: folksy excited
    loads: british
    way: casual slang
    heaps: british +heaps
    significantly: technical scholarly
    lots: childlike

- plain: completely | totally
  in: statement
  before: full | different | normal | new | empty | wrong | natural | harmless | understandable | sold | forgot | free
  not_after: <negation> | <edge>
  not_before: <edge> | understand | agree
  say:
    entirely: formal victorian

- plain: completely | totally
  in: statement
  before: different | new | wrong | empty | harmless | forgot
  not_after: <negation> | <edge>
  not_before: <edge> | understand | agree
  say:
    wholly: archaic scholarly official
    utterly: grand
    altogether: victorian

- plain: definitely | certainly
  in: statement
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're | will | would | should | could | can | i'll | you'll | it'll | we'll | they'll
  not_before: <edge>
  say:
    most assuredly: victorian grand
    assuredly: archaic formal
    totally: casual slang
    absolutely: excited
    unquestionably: scholarly
    def: slang +def
    defo: british +defo

- plain: especially | particularly
  in: statement
  after: <edge>
  before: in | for | when | at | on | if | with | during | the
  not_after: <negation> | <aux>
  say:
    most particularly: victorian formal

- plain: especially | particularly
  in: statement
  after: <edge>
  before: in | for | when | at | on | if | with | during
  not_after: <negation> | <aux>
  say:
    above all: grand archaic

- plain: mostly | mainly
  in: statement
  not_after: <negation>
  not_before: <edge> | good | fine | well | okay | sunny | cloudy | dry | clear
  say:
    chiefly: victorian archaic
    principally: formal official
    primarily: technical official

- plain: almost | nearly
  in: statement
  before: all | every | always | done | ready | finished | full | empty | there | everyone | everything | complete | impossible
  not_after: <negation> | very
  say:
    very nearly: victorian formal
    well-nigh: archaic grand
    pretty near: folksy nautical
    just about: casual folksy
    pretty much: casual slang
    virtually: scholarly

- plain: pretty | fairly
  in: statement
  before: good | easy | simple | quiet | comfortable | clean | cheap | happy | well
  not_after: <negation> | <det> | very | so
  say:
    tolerably: victorian
    reasonably: formal official scholarly

- plain: quite
  in: statement
  after: is | are | was | it's | that's | they're
  before: nice | good | pleasant | popular | busy | easy | small | large | cheap | expensive | cold | warm | common
  say:
    rather: victorian british formal
    pretty: casual gruff folksy

- plain: much too | far too
  in: statement
  not_after: <negation> | very | so | as
  not_before: <edge>
  say:
    altogether too: victorian formal
    way too: casual slang excited
    entirely too: folksy gruff
    much, much too: childlike

- plain: so much
  in: statement
  after: you | is | it's | was | are | feel
  before: fun | freedom | joy | better | easier | nicer
  say:
    ever so much: victorian childlike british
    so very much: gentle grand

- plain: very well | really well
  in: statement
  mood: good
  after: see | hear | works | worked | went | doing | did | swim | sing | plays | played
  before: <edge>
  say:
    exceedingly well: victorian formal
    splendidly: victorian grand
    mighty well: folksy +mighty
    ever so well: childlike gentle british
    super well: casual excited

# Praise and blame

- plain: good
  in: statement
  mood: good
  after: a | an
  before: choice | option | pick | plan | way | start | question | book | movie | film | restaurant | hotel | place | spot | song | show | bike | car | meal | story | habit | hobby
  say:
    fine: folksy nautical formal
    capital: victorian
    splendid: victorian formal
    cracking: british
    solid: casual gruff
    lovely: gentle
    dandy: folksy +dandy

- plain: a good idea
  in: statement
  mood: good
  not_after: <negation> | such | how | really | always
  say:
    a fine idea: folksy nautical formal
    a capital idea: victorian
    a splendid idea: victorian formal
    a cracking idea: british
    a solid idea: casual gruff
    a lovely idea: gentle
    a dandy idea: folksy +dandy

- plain: good
  in: statement
  mood: good
  after: a | an
  before: meal | place | book | start
  say:
    goodly: archaic

- plain: good
  in: statement
  mood: good
  after: is | are | was | were | it's | that's | they're | sounds | looks
  before: <edge>
  say:
    jolly good: british +jolly
    real good: folksy
    mighty fine: folksy +mighty
    solid: casual gruff

- plain: good
  in: statement
  mood: good
  after: that's | sounds | looks
  before: <edge>
  say:
    most agreeable: victorian
    grand: british +grand
    lovely: gentle british
    splendid: victorian formal

- plain: very good | really good
  in: statement
  after: is | are | was | were | it's | that's | they're | sounds | looks | a
  not_before: at | for | to | with | morning | evening | night | chance | time | friend | friends | about | mood | located | deal | thing | reason
  say:
    first-rate: victorian nautical
    excellent: formal
    most excellent: archaic
    mighty fine: folksy +mighty
    top-notch: casual excited
    cracking: british
    superb: grand formal
    super good: childlike slang

- plain: good for
  in: statement
  after: is | are | it's | they're | that's
  before: your
  say:
    beneficial to: scholarly official formal
    mighty good for: folksy +mighty
    ever so good for: gentle childlike

- plain: good at
  in: statement
  after: am | i'm | you're | be | very | really | so
  before: it | this | that | <ing> | math | maths | chess | sports
  say:
    adept at: scholarly formal
    proficient at: technical official
    handy at: folksy nautical british
    skilled at: official

- plain: great | excellent
  mood: good
  after: a | an
  before: choice | idea | option | pick | plan | way | start | question | book | movie | film | restaurant | hotel | place | spot | song | show | day | time | trip | weekend | evening | one | view | meal | story | hobby | job | selection | night | week | flight | stay
  say:
    splendid: victorian formal
    capital: victorian
    marvellous: victorian british
    wondrous: archaic
    grand: nautical folksy
    mighty fine: folksy +mighty
    brilliant: british
    cracking: british
    awesome: casual excited
    fantastic: excited
    lovely: gentle
    super: childlike
    magnificent: grand
    first-rate: nautical
    bonzer: british +bonzer

- plain: great | excellent | fantastic
  in: statement
  mood: good
  after: is | are | was | were | it's | that's | they're | sounds | looks | look | sound
  before: <edge> | and
  say:
    splendid: victorian formal
    capital: victorian
    most excellent: archaic
    grand: nautical folksy
    just dandy: folksy
    brilliant: british
    smashing: british
    awesome: casual excited
    amazing: excited
    simply lovely: gentle
    super: childlike
    magnificent: grand
    first-rate: nautical

- plain: wonderful | amazing | awesome
  in: statement
  mood: good
  after: is | are | was | were | it's | that's | they're | sounds | looks | a | an
  not_before: how | that | what
  say:
    marvellous: victorian british formal
    wondrous: archaic grand
    glorious: grand
    brilliant: british
    incredible: excited
    mighty fine: folksy +mighty
    splendid: victorian formal
    super-duper: childlike

- plain: nice
  mood: good
  after: a | an
  before: hotel | place | restaurant | day | evening | room | view | spot | walk | trip | weekend | one | apartment | house | area | time | break | change | way | idea | meal | surprise | afternoon | stay | flight | night
  say:
    pleasant: formal
    delightful: victorian formal
    most agreeable: victorian
    fine: nautical folksy
    right nice: folksy
    lovely: british gentle
    splendid: grand
    braw: british +braw

- plain: nice
  in: statement
  mood: good
  after: is | are | was | were | it's | that's | sounds | looks
  before: <edge> | chatting | talking | meeting | speaking
  say:
    delightful: victorian formal
    real nice: folksy
    lovely: british gentle

- plain: nice
  in: statement
  mood: good
  after: is | are | was | were | it's | that's | sounds | looks
  before: <edge>
  say:
    most agreeable: victorian
    right pleasant: folksy archaic
    pleasant: formal

- plain: very nice | really nice
  in: statement
  not_after: <negation> | be | being
  not_before: to | of | and | about
  say:
    delightful: formal victorian
    most agreeable: victorian
    mighty nice: folksy +mighty
    right fine: nautical folksy
    lovely: british gentle
    super nice: casual excited

- plain: beautiful
  in: statement
  after: a | an | is | are | was | it's | that's | they're | looks | so
  say:
    lovely: gentle british
    exquisite: formal victorian
    bonny: british +bonny
    gorgeous: excited casual
    stunning: excited

- plain: most beautiful
  after: the
  say:
    loveliest: gentle victorian
    fairest: archaic grand
    prettiest: folksy childlike
    bonniest: british +bonny
    most gorgeous: excited casual
    most exquisite: formal

- plain: interesting
  in: statement
  after: a | an | is | are | was | it's | that's | sounds | how | so
  say:
    intriguing: formal scholarly
    fascinating: scholarly excited

- plain: delicious | tasty
  in: statement
  not_after: <negation> | golden | red | more | most
  say:
    delectable: formal victorian
    scrumptious: british childlike
    yummy: childlike
    delish: slang

- plain: fun
  in: statement
  mood: good
  after: is | are | was | it's | that's | be
  before: <edge> | to
  say:
    a hoot: folksy
    a blast: casual excited
    enjoyable: formal

- plain: fun
  in: statement
  mood: good
  after: is | are | was | it's | that's | be
  before: <edge>
  say:
    diverting: victorian
    good sport: archaic nautical
    a right laugh: british
    good craic: british +craic

- plain: funny
  in: statement
  mood: good
  after: are | so | very | how
  before: <edge>
  say:
    droll: victorian
    amusing: formal scholarly
    comical: folksy

- plain: perfect | ideal
  in: statement
  mood: good
  after: is | are | it's | that's | sounds | be
  before: for
  say:
    just the thing: victorian british
    just right: childlike gentle
    just the job: british
    optimal: technical scholarly
    spot on: british

- plain: popular
  in: statement
  after: is | are | it's | they're | very | quite | pretty
  before: <edge> | around | here
  say:
    sought after: formal
    well liked: folksy gentle

- plain: important
  in: statement
  after: is | are | it's | that's
  before: <edge> | because
  not_before: than
  say:
    a big deal: casual

- plain: useful
  in: statement
  after: is | are | it's | that's | was | very | really
  before: <edge> | for | when
  say:
    handy: folksy british casual
    valuable: formal

- plain: friendly
  in: statement
  after: is | are | i'm | am | very | so | they're
  before: <edge> | and | if
  say:
    amiable: victorian
    neighborly: folksy
    affable: scholarly
    genial: victorian formal

- plain: kind
  in: statement
  mood: good
  after: that's | is | very | so | how
  before: <edge>
  say:
    gracious: formal victorian archaic
    sweet: gentle childlike
    neighborly: folksy

- plain: smart | clever
  in: statement
  after: are | you're | that's | so | very | how
  before: <edge>
  say:
    sharp: gruff folksy
    brainy: childlike british
    canny: british +canny
    ingenious: victorian

- plain: brave
  in: statement
  after: are | you're | that's | so | very | how | is
  before: <edge> | of
  say:
    valiant: archaic grand
    plucky: victorian british
    gutsy: casual gruff
    courageous: formal scholarly

- plain: calming | relaxing
  in: statement
  after: is | are | so | very | a | it's | sounds
  not_before: <det> | <prep> | <object>
  say:
    soothing: gentle
    restful: victorian gentle
    chill: slang +chill

- plain: peaceful
  not_after: <negation> | more | most
  not_before: protest | protests
  say:
    tranquil: formal victorian
    serene: gentle grand
    restful: gentle
    chill: slang +chill

- plain: exciting
  in: statement
  mood: good
  after: is | how | that's | so | an | sounds | it's
  say:
    thrilling: excited victorian
    exhilarating: formal scholarly

- plain: comfortable
  in: statement
  after: a | very | are | is | it's
  not_before: with | <ing> | to | enough
  say:
    comfy: casual british childlike

- plain: bad
  in: statement
  after: a
  before: day | habit | week | night | dream | experience | storm | mood
  say:
    wretched: victorian
    rotten: british folksy
    lousy: gruff casual
    dreadful: formal victorian
    rubbish: british +rubbish

- plain: bad at
  in: statement
  after: am | i'm | be
  before: it | this | that | <ing> | math | maths | chess | sports
  not_after: <negation> | too | so | that | how
  say:
    hopeless at: british victorian
    lousy at: gruff casual
    rubbish at: british +rubbish
    inept at: scholarly

- plain: awful | terrible | horrible
  in: statement
  after: that's | is | was | sounds | how | what | it's | a | an
  not_before: lot | at
  say:
    dreadful: victorian formal british
    wretched: victorian archaic
    ghastly: victorian grand
    rotten: folksy british
    lousy: gruff
    horrid: childlike victorian

- plain: annoying | frustrating | irritating
  in: statement
  after: that's | is | was | sounds | how | so | it's | be | very
  before: <edge> | when
  say:
    vexing: victorian archaic
    tiresome: victorian formal
    aggravating: folksy
    irksome: scholarly

- plain: strange | weird
  in: statement
  after: that's | is | was | sounds | how | so | it's | a | very
  say:
    peculiar: victorian folksy
    curious: victorian
    odd: british gruff

- plain: dangerous
  in: statement
  not_after: <negation>
  not_before: goods
  say:
    perilous: archaic grand victorian
    hazardous: technical official

- plain: scary
  in: statement
  not_after: <negation>
  not_before: movie | movies | film | films
  say:
    hair-raising: folksy
    frightening: formal victorian

- plain: scary
  in: statement
  before: monster | monsters | creature | creatures | villain | dragon
  not_after: <negation>
  not_before: movie | movies | film | films
  say:
    fearsome: archaic nautical grand

- plain: boring
  in: statement
  after: is | are | that's | so | be | was | it's | sounds
  say:
    tedious: formal victorian scholarly
    dull: british gruff
    wearisome: archaic
    dreary: grand

- plain: confusing
  in: statement
  after: is | are | that's | so | be | was | it's | very
  before: <edge> | at | for | and | but
  say:
    perplexing: victorian scholarly
    bewildering: grand
    baffling: british
    befuddling: folksy
    puzzling: gentle childlike

- plain: cool
  in: statement
  mood: good
  after: a
  before: song | movie | idea | name | trick | story | hobby | band | scene
  say:
    splendid: victorian formal
    nifty: folksy
    neat: childlike folksy
    awesome: excited casual
    brilliant: british

- plain: cool
  in: statement
  mood: good
  after: that's
  before: <edge>
  say:
    splendid: victorian formal
    nifty: folksy
    neat: childlike folksy
    awesome: excited casual
    brilliant: british

- plain: best
  after: the
  before: restaurant | hotel | movie | film | song | view | views | food | book | album | pizza | coffee
  say:
    finest: victorian formal grand folksy
    very best: childlike excited
    absolute best: casual excited

- plain: the best
  in: statement
  after: is | are | was
  before: <edge>
  say:
    the very best: childlike victorian
    the best of all: grand archaic
    the absolute best: excited casual
    the best there is: gruff folksy

- plain: worst
  in: statement
  after: the
  before: movie | film | song | part | thing | idea | day | <fact>
  say:
    very worst: victorian childlike grand
    absolute worst: casual excited

- plain: great fun | a lot of fun | lots of fun
  in: statement
  after: is | are | was | be | it's | that's | they're
  before: <edge> | to
  say:
    capital fun: victorian
    most enjoyable: formal
    a ton of fun: casual
    a total blast: excited slang
    such fun: british gentle
    lots and lots of fun: childlike
    a real hoot: folksy

- plain: pleasant
  in: statement
  after: a
  before: day | afternoon | evening | morning | stay | trip | journey | flight | walk | surprise | weekend
  say:
    agreeable: victorian
    delightful: formal
    lovely: gentle british
    nice: casual
    fine: folksy nautical gruff

- plain: lovely
  in: statement
  after: a
  before: day | afternoon | evening | morning | hotel | place | view | idea | walk | garden | town | gift | name | song | instrument
  say:
    delightful: formal victorian
    charming: victorian
    real nice: folksy
    fine: gruff nautical
    wonderful: excited childlike
    splendid: grand

- plain: adorable
  in: statement
  after: is | are | it's | they're | that's
  before: <edge> | and | but
  say:
    perfectly darling: victorian
    just precious: folksy gentle
    super cute: casual excited childlike
    utterly charming: formal grand

- plain: odd | unusual
  in: statement
  after: that's | how
  before: <edge>
  say:
    singular: victorian
    peculiar: formal folksy
    curious: victorian scholarly

- plain: disappointing
  in: statement
  after: that's | is | it's | was
  before: <edge>
  say:
    a letdown: casual gruff
    a bummer: slang casual
    a disappointment: formal victorian

- plain: rude
  in: statement
  after: that's | is | was | so | how | it's
  before: <edge> | to | of
  say:
    discourteous: formal official
    uncivil: victorian
    ill-mannered: victorian folksy
    churlish: archaic grand

- plain: impressive
  in: statement
  mood: good
  after: that's | is | was | be | it's
  before: <edge>
  say:
    most impressive: formal victorian grand
    quite something: british gruff
    really something: folksy casual
    seriously impressive: excited

- plain: famous | well known
  in: statement
  after: is | are | it's | they're
  before: for
  say:
    renowned: formal grand victorian
    famed: archaic grand

- plain: talented
  in: statement
  after: is | are | be | you're | very | so | really | a
  say:
    gifted: formal victorian

- plain: rewarding
  in: statement
  after: is | very | it's | so | be
  before: <edge>
  say:
    gratifying: formal victorian
    satisfying: casual
    fulfilling: gentle

- plain: worth it
  in: statement
  after: is | are | it's | they're | was | usually | but | be
  before: <edge>
  say:
    worthwhile: formal scholarly
    well worth it: british excited victorian

- plain: a good job
  in: statement
  after: do | does | did | doing | done
  before: <edge> | with | too
  say:
    a fine job: folksy formal
    a capital job: victorian
    a solid job: casual gruff
    a bang-up job: folksy excited

- plain: normal
  in: statement
  after: it's
  before: to
  say:
    only natural: victorian gentle
    perfectly normal: formal british
    totally normal: casual

# Size, effort, price and weather

- plain: big
  in: statement
  after: a
  before: change | step | decision | difference | help | achievement | mistake | improvement | responsibility | job | challenge
  say:
    mighty: archaic grand folksy
    huge: excited casual
    great big: childlike
    major: technical casual

- plain: big
  in: statement
  after: a
  before: change | difference | achievement | improvement | responsibility | challenge
  say:
    considerable: formal victorian
    significant: scholarly official

- plain: huge | enormous
  in: statement
  not_after: <negation>
  not_before: fan | fans | <fact> | crush | thanks | thank
  say:
    immense: victorian formal
    colossal: grand
    ginormous: childlike slang
    massive: british casual

- plain: small | little
  in: statement
  after: a | an
  before: town | village | garden | dog | animal | bird | shop | cafe | gift | treat | step | break | snack | walk | note | boat | house | place
  say:
    wee: british +wee

- plain: small
  in: statement
  after: a
  before: fee | charge | refund | amount | deposit | increase | delay | change | difference
  say:
    modest: formal victorian official
    wee: british +wee

- plain: tiny
  not_after: <negation> | teeny
  not_before: house | home
  say:
    minuscule: scholarly formal
    teeny-tiny: childlike
    wee: british +wee
    itty-bitty: folksy childlike

- plain: easy
  in: statement
  mood: good
  after: is | are | it's | that's | was
  before: <edge>
  say:
    straightforward: formal official
    simplicity itself: victorian
    plain sailing: nautical
    easy as pie: folksy childlike
    a doddle: british
    a breeze: casual excited
    a cinch: gruff
    easy-peasy: childlike

- plain: easy | simple
  in: statement
  after: is | are | it's | they're
  before: to
  say:
    straightforward: formal official
    real easy: folksy
    dead easy: british
    super easy: casual excited
    nice and easy: gentle childlike
    a breeze: casual
    a cinch: gruff

- plain: hard | difficult
  in: statement
  after: is | it's | that's | was | be | so | very
  before: to
  say:
    tough: casual gruff folksy
    tricky: british childlike

- plain: difficult
  in: statement
  after: is | are | it's | that's | was | sounds | so | very | a
  not_before: to
  say:
    tough: casual gruff folksy
    challenging: official scholarly
    tricky: british childlike

- plain: hard work
  after: your | is | it's | takes | of | with
  not_after: <negation>
  say:
    hard graft: british
    hard toil: archaic grand victorian

- plain: quick | brief | short
  in: statement
  after: a
  before: walk | break | nap | note | message | chat | visit | rest | call | trip
  say:
    wee: british +wee
    little: childlike gentle
    quick little: folksy casual

- plain: cheap
  in: statement
  after: is | are | it's | they're | very | quite | pretty
  before: <edge> | and | at | but
  say:
    inexpensive: formal victorian
    economical: official scholarly
    easy on the purse: nautical folksy archaic
    easy on the wallet: casual
    low-cost: technical

- plain: cheaper
  in: statement
  after: is | are | it's | much | be
  before: <edge> | at | than | on
  say:
    less costly: formal victorian archaic
    more economical: official scholarly
    easier on the purse: nautical folksy
    easier on the wallet: casual

- plain: cheapest
  after: the | is | are | our
  say:
    least costly: formal victorian archaic
    most economical: official scholarly
    most wallet-friendly: casual excited

- plain: expensive | pricey
  in: statement
  after: is | are | it's | that's | they're | very | too | bit | quite | so | pretty
  before: <edge> | at | for | but
  say:
    costly: formal victorian archaic
    spendy: slang +spendy
    high-priced: folksy official
    hard on the purse: nautical folksy
    exxy: british +exxy

- plain: for free
  before: <edge>
  not_after: <negation>
  say:
    free of charge: formal official
    gratis: victorian scholarly

- plain: cold
  in: statement
  after: it's | be | very | quite | too | is
  before: outside | today | tonight | tomorrow | out
  say:
    chilly: gentle childlike
    nippy: british
    parky: british +parky

- plain: windy
  in: statement
  after: it's | be | very | quite | is
  say:
    blustery: nautical victorian british
    gusty: nautical folksy
    blowy: childlike british

- plain: rainy
  in: statement
  after: it's | be | very | is | a
  say:
    wet: british gruff

- plain: sunny
  in: statement
  after: it's | be | is
  before: <edge> | in | today | tomorrow | on | with
  say:
    bright and sunny: gentle childlike excited
    fair and sunny: nautical victorian archaic
    sunshiny: folksy childlike

- plain: dirty
  in: statement
  after: is | are | was | were | very | gets | get
  before: <edge>
  say:
    soiled: formal victorian
    grubby: british
    mucky: british childlike
    grimy: gruff

- plain: broken
  in: statement
  after: is | it's | was | are
  before: <edge>
  say:
    busted: folksy casual gruff
    kaput: casual +kaput
    knackered: british +knackered

- plain: large
  in: statement
  after: a
  before: pool | garden | yard | kitchen | balcony | park | crowd | collection | selection | lake
  say:
    big: childlike casual gruff
    sizeable: formal victorian
    good-sized: folksy

- plain: affordable
  in: statement
  after: is | are | it's | they're
  before: <edge> | and | at
  say:
    reasonably priced: formal official
    easy on the wallet: casual gruff
    easy on the purse: folksy nautical victorian
    budget-friendly: excited

- plain: moderately priced
  in: statement
  after: is | are | it's | they're
  before: <edge> | and
  say:
    moderate in price: victorian formal
    mid-priced: casual terse gruff
    middling in price: folksy

- plain: gloomy
  in: statement
  after: is | it's | little | bit | a
  say:
    dreary: victorian folksy
    dismal: grand

# Feelings

- plain: happy | glad
  in: statement
  mood: good
  after: i'm | am | we're | are
  before: to
  say:
    delighted: formal victorian
    pleased: official formal
    right glad: archaic nautical folksy
    only too glad: victorian
    tickled: folksy
    chuffed: british +chuffed
    stoked: slang +stoked
    thrilled: excited
    ever so glad: gentle childlike

- plain: glad | happy
  in: statement
  mood: good
  after: i'm | am | we're
  before: you | that | it | i | we | you're | it's | everything
  say:
    delighted: formal victorian
    heartily glad: victorian archaic nautical
    mighty glad: folksy +mighty
    tickled: folksy
    chuffed: british +chuffed
    stoked: slang +stoked
    thrilled: excited
    so very glad: gentle

- plain: happy
  in: statement
  mood: good
  after: feel | feels | look | seem | sound | me | people | them
  before: <edge>
  say:
    glad at heart: victorian archaic

- plain: excited
  in: statement
  mood: good
  after: i'm | am | we're | be | so | you're
  before: to | about | for | <edge>
  say:
    thrilled: excited formal
    pumped: casual slang
    hyped: slang
    buzzing: british +buzzing
    fired up: folksy excited
    delighted: victorian

- plain: tired
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're | feel | feeling | get | so | very | sound | look | seem
  before: <edge> | today | after | and | now
  say:
    weary: victorian archaic grand
    fatigued: scholarly technical formal
    tuckered out: folksy
    knackered: british +knackered
    worn out: gentle gruff

- plain: sad
  after: feel | feeling | you're | are | i'm | am
  before: <edge> | today | about | sometimes
  say:
    sorrowful: archaic grand
    low-spirited: victorian
    blue: folksy
    heavy-hearted: gentle grand
    glum: british childlike

- plain: worried | nervous
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're | feel | feeling | get | too | so
  before: <edge> | about
  say:
    uneasy: victorian gentle
    apprehensive: formal scholarly

- plain: angry
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're | feel | get | so
  before: <edge> | about | with | at
  say:
    cross: british childlike victorian
    riled up: folksy
    vexed: victorian archaic

- plain: scared | frightened
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're | feel | get
  before: <edge> | of
  say:
    fearful: archaic grand
    afeard: archaic +afeard

- plain: grateful | thankful
  in: statement
  after: i'm | am | we're | are
  before: for | <edge>
  say:
    much obliged: victorian folksy
    most grateful: formal
    deeply thankful: gentle grand
    ever so grateful: british gentle

- plain: lucky
  in: statement
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're | so | very | how
  before: to | <edge>
  say:
    fortunate: formal victorian scholarly

- plain: sick | ill
  after: feel | feeling | feels | you're | felt
  before: <edge> | today
  say:
    unwell: formal victorian
    poorly: british folksy

- plain: sick | ill
  after: feel | feeling | feels | you're
  before: <edge> | today
  say:
    under the weather: casual folksy

- plain: ready
  after: i'm | am | we're | you're
  before: to | <edge> | for
  say:
    all set: casual folksy
    good and ready: folksy gruff
    all ready: childlike gentle
    primed: technical

- plain: sure
  in: question
  after: you
  before: <edge> | you | about | that
  say:
    quite certain: formal victorian
    certain: official
    dead sure: gruff nautical
    positive: casual
    really, really sure: childlike

- plain: fine | okay
  in: statement
  mood: good
  after: that's | it's
  before: <edge> | too | with
  say:
    quite all right: formal victorian gentle
    just fine: folksy

- plain: fine | okay
  in: statement
  mood: good
  after: that's
  before: <edge> | too | with
  say:
    grand: british +grand
    cool: casual slang
    all good: casual

- plain: relaxed
  in: statement
  after: feel | feeling | feels
  before: <edge>
  say:
    at ease: formal victorian gentle
    chilled out: casual slang

# Time

- plain: at the moment
  before: <edge>
  not_after: not | never
  say:
    at present: formal victorian scholarly
    at this time: official
    just now: victorian gentle
    at the minute: british
    rn: slang +rn

- plain: for now | for the moment
  before: <edge>
  not_after: goodbye | bye | plans | scheduled | booked
  say:
    for the present: victorian formal
    for the time being: official formal
    for the nonce: archaic +nonce

- plain: currently
  after: is | are | am | it's | i'm | we're | you're | they're
  not_after: <edge> | <negation>
  not_before: <edge>
  say:
    at present: formal victorian scholarly
    presently: official victorian

- plain: right away | immediately
  before: <edge>
  not_after: <negation>
  say:
    at once: victorian formal terse
    straight away: british
    pronto: gruff casual

- plain: right away | immediately
  in: statement
  before: <edge>
  not_after: <negation>
  say:
    forthwith: archaic official victorian

- plain: soon | shortly
  in: statement
  before: <edge>
  not_after: as | so | too | how | very | <negation> | anytime | time | you | well | pretty | real | really | that | speak | talk | better
  say:
    before long: folksy victorian gentle
    ere long: archaic grand
    anon: archaic +anon

- plain: very soon
  in: statement
  before: <edge>
  say:
    real soon: folksy casual
    ever so soon: childlike gentle

- plain: very soon
  in: statement
  before: <edge>
  not_after: better | well | you
  say:
    very shortly: formal official

- plain: later
  after: try | again | back | it | talk | us
  before: <edge>
  not_after: <negation>
  say:
    later on: casual folksy gentle
    at a later time: official formal
    by and by: archaic folksy

- plain: usually | normally | typically
  in: statement
  before: <verb> | takes | means | costs | works | helps | matters | lasts | arrives | comes | has | is | a | the | in | about | around
  not_after: <negation> | <edge> | than | as
  say:
    ordinarily: victorian formal
    generally: scholarly

- plain: usually | normally | typically
  at: start
  in: statement
  say:
    as a rule: victorian gruff
    ordinarily: formal victorian
    most times: folksy
    in general: scholarly
    most of the time: casual childlike

- plain: often
  in: statement
  not_after: how | so | too | very | as | more | most | less | <negation> | quite | that | pretty | every | them
  not_before: <edge> | enough | so | and | but
  say:
    frequently: formal scholarly technical official
    oft: archaic +oft
    oftentimes: archaic folksy grand
    ofttimes: archaic

- plain: sometimes
  at: start
  in: statement
  not_after: <negation>
  say:
    on occasion: formal victorian
    at times: gentle scholarly
    now and then: folksy nautical
    now and again: british
    from time to time: formal official
    occasionally: technical scholarly

- plain: always
  in: statement
  after: i'm | am | we're | are | is | it's | you're
  before: happy | glad | ready | welcome | pleased
  say:
    ever: archaic victorian grand

- plain: rarely
  in: statement
  not_after: very | only | <negation>
  say:
    seldom: victorian archaic formal
    hardly ever: casual folksy childlike
    scarcely ever: victorian

- plain: again
  after: ask | check
  before: <edge>
  not_after: <negation>
  say:
    once more: formal victorian archaic grand
    one more time: casual childlike folksy
    once again: official gentle

- plain: yet
  in: statement
  mood: bad
  after: <past> | ready | available | open | here
  before: <edge>
  say:
    as yet: formal victorian scholarly
    just yet: gentle folksy
    as of yet: official

- plain: so far
  at: start
  in: statement
  before: <edge>
  not_after: <negation> | go | gone | is | it's | are | away
  say:
    thus far: formal victorian scholarly
    to date: official
    up to now: british

- plain: lately
  before: <edge>
  not_after: more | most | very | until | only | <negation> | as
  say:
    of late: victorian archaic formal
    here lately: folksy

- plain: finally
  in: statement
  mood: good
  after: has | have | is | are | i've | we've | it's
  say:
    at last: victorian gentle
    at long last: grand folksy

- plain: quickly
  before: <edge>
  not_after: how | so | too | very | as | more | most | quite | <negation> | that | really | pretty | tried
  say:
    swiftly: formal victorian grand
    right quick: folksy
    real fast: casual

- plain: quickly
  after: spread | spreads | grow | grows | change | changes
  before: <edge>
  say:
    apace: archaic
    rapidly: technical scholarly

- plain: carefully
  before: <edge> | before | and
  not_after: how | so | too | very | as | more | <negation> | quite | really
  say:
    real careful: folksy
    ever so carefully: childlike gentle

- plain: carefully
  before: <edge> | before | and
  not_after: how | so | too | very | as | more | <negation> | quite | really | look | listen
  say:
    with care: formal victorian gentle

- plain: forever
  after: last | lasts | gone | lost | it | them | you
  before: <edge>
  say:
    for evermore: archaic grand
    for ever and ever: childlike
    in perpetuity: official
    for all time: grand

- plain: a moment | a second
  after: wait | hold | me | us | just | take
  before: <edge> | to | while | please
  say:
    a sec: casual slang
    a little moment: gentle childlike
    a brief moment: formal official

- plain: a moment | a second
  after: wait | hold | me | us | just
  before: <edge> | to | while | please
  say:
    a tick: british
    a mo: british +mo

- plain: a while
  after: for | take | takes | took | been | stay | wait
  not_before: ago | back | longer
  say:
    a spell: folksy nautical
    some time: formal official
    a wee while: british +wee
    some little time: victorian

- plain: a long time
  after: for | take | takes | took | been | is | that's
  before: <edge> | to | for | since
  say:
    a good long while: folksy gentle
    a great while: archaic victorian
    a long, long time: childlike

- plain: a long time
  after: for | take | takes | took | been
  before: <edge> | to | for | since
  say:
    ages: british casual
    an age: grand victorian

- plain: all day
  before: <edge>
  not_after: for | of | take | takes | took
  say:
    all day long: childlike gentle
    the livelong day: archaic folksy
    the whole day through: victorian

- plain: every day
  before: <edge>
  not_after: <negation> | of | nearly | almost
  say:
    each and every day: folksy excited
    every single day: casual childlike

- plain: every day
  before: <edge>
  not_after: <negation> | of | nearly | almost | little
  say:
    daily: terse official technical

- plain: in advance
  after: pay | book | it | ahead | reserve | booked | paid | call | know
  before: <edge>
  say:
    beforehand: victorian formal
    ahead of time: casual folksy

- plain: right now
  after: available | unavailable | open | closed | busy | full | down | offline | stock | degrees | raining | snowing | are | is
  before: <edge>
  say:
    at present: formal victorian scholarly
    at this time: official
    just now: victorian gentle
    at the minute: british
    rn: slang +rn

- plain: sometimes
  in: statement
  before: <edge>
  not_after: <negation> | only | just | <edge>
  say:
    on occasion: formal victorian
    at times: gentle scholarly grand
    now and then: folksy nautical gruff
    now and again: british
    from time to time: formal official

- plain: recently
  in: question
  before: <edge>
  not_after: more | most | very | until | only | as | how
  say:
    of late: victorian archaic formal
    lately: casual folksy gruff

- plain: over time
  in: statement
  before: <edge>
  not_after: pay | it | them | spread | payments | cost | went | ran | go | run | is | are
  say:
    in the course of time: victorian
    as time goes by: gentle folksy childlike
    with the passage of time: formal scholarly grand

- plain: these days
  in: statement
  before: <edge> | <subject> | everyone | people
  not_after: <prep> | all | both | open | closed | available | choose | pick | book
  say:
    nowadays: victorian formal folksy
    in this day and age: gruff grand

- plain: any time | anytime
  in: statement
  after: back | me | us | again | ask | chat
  before: <edge>
  say:
    whenever you like: gentle casual childlike
    whenever you please: victorian formal
    whenever you wish: grand formal
    any old time: folksy

- plain: on time
  after: arrive | arrived | left | start | started | depart | departed
  before: <edge>
  say:
    punctually: formal victorian

- plain: slowly
  in: statement
  after: it | breathe | drive | walk | go | speak
  before: <edge> | and
  say:
    nice and slow: folksy casual gruff

- plain: slowly
  in: statement
  after: it | breathe | drive | walk | go | speak
  before: <edge>
  say:
    nice and slowly: gentle childlike british

# Certainty and addition

- plain: maybe | perhaps
  at: start
  in: statement
  before: <subject> | <det> | there
  not_before: <edge> | not | so
  say:
    perchance: archaic
    mayhap: archaic +mayhap
    it may be that: victorian grand
    could be: folksy gruff
    possibly: scholarly official

- plain: probably
  in: statement
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're | will | would | should | could | can | i'll | you'll | it'll | we'll | they'll
  not_before: not | <edge>
  say:
    most likely: folksy victorian
    belike: archaic +belike
    prolly: slang +prolly
    likely: gruff terse

- plain: probably
  in: statement
  after: will | would
  not_before: not | <edge>
  say:
    in all likelihood: formal scholarly

- plain: probably
  in: statement
  after: i | you | we | they | it | that
  not_before: <edge>
  say:
    most likely: folksy victorian
    prolly: slang +prolly
    likely: gruff terse

- plain: also
  in: statement
  after: can | will | is | are | we | they | it | have | has | may | should | could | it's
  not_before: <edge>
  say:
    likewise: victorian archaic formal

- plain: also
  at: start
  in: statement
  before: <edge> | <subject>
  say:
    moreover: scholarly victorian
    furthermore: scholarly official
    in addition: formal official
    what is more: victorian grand
    plus: casual excited
    on top of that: folksy casual
    additionally: technical
    besides that: gruff

- plain: too
  in: statement
  before: <edge>
  not_after: me | you | <edge> | <negation>
  say:
    as well: formal british

- plain: actually
  in: statement
  after: is | are | it's | that's | was
  not_before: <edge>
  say:
    in fact: scholarly formal
    in truth: archaic grand
    in point of fact: victorian official

- plain: only
  in: statement
  after: costs | cost | takes
  before: <fact>
  say:
    a mere: victorian formal excited
    just: casual

- plain: only
  in: statement
  after: is | it's | was | that's | i'm | am
  before: a
  say:
    merely: formal victorian scholarly
    but: archaic grand
    just: casual

- plain: just
  in: statement
  after: i | it | you | that | we | <fact>
  before: means | wanted | want | need | needs | takes
  say:
    merely: victorian scholarly
    simply: formal gentle

- plain: exactly
  before: <fact> | what | how | where | why | the | right
  not_after: <negation>
  say:
    precisely: formal victorian scholarly technical

- plain: alone
  after: eating | living | travelling | traveling | walking | dining
  not_before: together
  say:
    solo: casual slang

- plain: everywhere
  in: statement
  after: searched | looked | checked
  say:
    high and low: folksy victorian childlike
    far and wide: archaic grand
    from stem to stern: nautical
    all over: casual

- plain: honestly | to be honest | frankly
  at: start
  in: statement
  before: <edge>
  say:
    truth be told: folksy gruff
    in all candour: victorian
    in all honesty: formal
    in truth: archaic grand
    tbh: slang +tbh

- plain: anyway
  at: start
  before: <edge>
  say:
    at any rate: victorian formal
    in any case: formal scholarly
    anyhow: folksy casual gruff

- plain: at least
  at: start
  in: statement
  before: <subject> | it's | you're | they're
  say:
    at any rate: victorian
    leastways: folksy nautical

- plain: only
  in: statement
  after: is | are | has | have
  before: <fact>
  say:
    just: casual excited
    but: archaic grand victorian

- plain: safely
  in: statement
  after: home | arrived | arrive
  before: <edge>
  say:
    safe and sound: folksy childlike gentle victorian
    in one piece: gruff casual

- plain: politely
  in: statement
  not_after: very | so | more
  say:
    courteously: formal grand
    civilly: victorian
    nicely: childlike casual

- plain: out loud
  not_after: laugh | crying
  say:
    aloud: formal victorian archaic grand

# Quantities

- plain: a lot of | lots of
  in: statement
  before: work | time | patience | money | practice | effort | energy | water | rain | snow | stress | traffic | food | space | noise | care | love | information | sugar | protein | trouble
  not_after: <negation> | quite | such | what | whole | awful
  say:
    a great deal of: formal victorian
    a heap of: folksy
    loads of: british casual
    a ton of: casual slang
    heaps of: british +heaps
    lots and lots of: childlike
    a boatload of: nautical

- plain: a lot of | lots of
  in: statement
  before: time | patience | effort | practice
  not_after: <negation> | quite | such | what | whole | awful
  say:
    considerable: scholarly official

- plain: a lot of | lots of
  in: statement
  before: people | things | options | ways | places | choices | questions | books | songs | animals | plants | birds | kinds | types | reasons | restaurants | hotels | ideas | stories | friends | languages | species | flights | trains | buses | movies | games | poems | facts | hits | jokes | words | fans | shops | museums
  not_after: <negation> | quite | such | what | whole | awful
  say:
    a great many: formal victorian
    a host of: archaic grand
    a whole mess of: folksy
    loads of: british casual
    tons of: casual slang excited
    heaps of: british +heaps
    numerous: scholarly official technical
    lots and lots of: childlike
    a boatload of: nautical

- plain: many
  in: statement
  before: people | things | options | ways | places | choices | questions | books | songs | animals | plants | birds | kinds | types | reasons | restaurants | hotels | ideas | stories | friends | languages | species | flights | trains | buses | movies | games | poems | facts | hits | jokes | words | fans | shops | museums
  not_after: <negation> | how | so | too | as | very | the | that | this | great | good | <det>
  say:
    a great many: formal victorian
    numerous: scholarly official technical
    a host of: archaic grand
    a good many: folksy nautical
    loads of: british
    tons of: casual slang excited
    heaps of: british +heaps
    lots and lots of: childlike
    plenty of: gruff

- plain: many of
  in: statement
  not_after: <negation> | how | so | too | as | very | that | great | good
  say:
    a great many of: formal victorian
    a good many of: folksy nautical
    a large number of: scholarly official

- plain: many of
  in: statement
  before: them | us | you | these | those
  not_after: <negation> | how | so | too | as | very | that | great | good
  say:
    loads of: british
    tons of: casual slang
    lots of: childlike

- plain: a lot
  in: statement
  after: it | them | that | you | helps | help | learn | learned | means | read | changed
  before: <edge>
  say:
    a great deal: formal victorian
    a whole heap: folksy
    loads: british
    a ton: casual slang
    heaps: british +heaps
    a whole lot: childlike folksy

- plain: very much
  in: statement
  after: it | them | that
  before: <edge>
  say:
    greatly: archaic official
    a whole lot: folksy casual

- plain: a few
  before: people | things | options | ways | places | choices | questions | books | songs | animals | plants | birds | kinds | types | reasons | restaurants | hotels | ideas | stories | friends | languages | species | flights | trains | buses | movies | games | details | items
  not_after: quite | only | just | <negation>
  say:
    a handful of: folksy nautical

- plain: a few
  after: in | take | takes | within
  before: minutes | days | hours | weeks | seconds | moments
  not_after: quite
  say:
    a matter of: formal victorian

- plain: several
  before: people | things | options | ways | places | choices | questions | books | songs | animals | plants | birds | kinds | types | reasons | restaurants | hotels | ideas | stories | friends | languages | species | flights | trains | buses | movies | games
  not_after: <det> | <negation>
  say:
    a number of: formal official
    multiple: technical
    a fair few: british
    a bunch of: casual slang
    a good few: folksy

- plain: plenty of
  in: statement
  not_after: <negation>
  say:
    loads of: british
    tons of: casual slang
    heaps of: british +heaps
    oodles of: childlike

- plain: plenty of
  in: statement
  not_after: <negation> | drink | get | take
  say:
    ample: formal scholarly official
    an abundance of: grand victorian

- plain: a little
  before: time | help | patience | practice | rest | water | salt | sugar | milk | rain | sun | luck | effort | exercise
  not_after: quite | <negation>
  say:
    a bit of: british casual
    a wee bit of: british +wee
    a little bit of: childlike gentle

- plain: a little
  before: patience | effort | luck
  not_after: quite | <negation>
  say:
    a modicum of: scholarly

- plain: a little
  before: help | practice | milk | rain | sun | luck | exercise
  not_after: quite | <negation>
  say:
    a spot of: british victorian

- plain: enough
  after: have | has | not | isn't | aren't | is | are
  before: funds | money | time | space | room | points | credit | storage | information | data | seats
  say:
    sufficient: formal victorian official technical
    adequate: scholarly

- plain: most people
  in: statement
  not_after: the
  say:
    most folks: folksy
    most folk: nautical british archaic
    the majority of people: scholarly official

- plain: about | around
  in: statement
  after: costs | cost | takes | take | lasts | roughly | reach | weighs | pay
  before: <fact>
  say:
    approximately: technical official scholarly formal
    roughly: casual gruff
    something like: casual folksy
    round about: british folksy
    in the region of: formal british

- plain: around
  in: statement
  after: is | be | are | it's | at
  before: <fact>
  say:
    approximately: technical official scholarly formal
    roughly: casual gruff
    round about: british folksy
    somewhere around: folksy casual

- plain: approximately | roughly
  before: <fact>
  say:
    round about: british folksy
    somewhere around: folksy casual
    in the region of: formal british

- plain: more than
  in: statement
  after: is | are | has | have | costs | takes | for | of | with
  before: <fact>
  not_after: <negation> | <fact> | much | far | little | bit | lot | slightly | or
  say:
    in excess of: official formal technical

- plain: per month | a month
  after: <fact>
  not_before: ago | from | before | after | later | early | earlier | late | in
  say:
    monthly: terse official technical

- plain: per night | a night
  after: <fact>
  say:
    nightly: terse official

- plain: per day | a day
  after: <fact>
  not_before: ago | from | before | after | later | early | earlier | late | ahead
  say:
    daily: terse official technical

- plain: per year | a year
  after: <fact>
  not_before: ago | from | before | after | later | early | earlier
  say:
    per annum: official victorian formal
    annually: technical scholarly
    yearly: terse

- plain: per person
  after: <fact>
  say:
    a head: british folksy gruff nautical
    per head: official
    apiece: victorian

- plain: each
  after: <fact>
  before: <edge> | this | at | plus
  say:
    apiece: victorian folksy nautical
    a pop: casual slang

- plain: each month | every month
  before: <edge>
  not_after: of | for | in
  say:
    monthly: terse technical
    on a monthly basis: official
    each and every month: folksy excited

- plain: in total
  before: <edge>
  say:
    all told: victorian folksy nautical
    altogether: gentle childlike
    in all: formal archaic
    in aggregate: official scholarly

- plain: left
  in: statement
  after: seat | seats | tickets | rooms | tables | appointments | spots | slots | spaces | points
  before: <edge> | at | for | after | on | in
  say:
    remaining: formal official technical terse

- plain: extra
  after: an
  before: fee | charge | day | night | bag | bed | seat | hour | week | cost
  say:
    additional: formal official technical

- plain: extra
  after: an
  before: fee | charge | night | hour | week
  say:
    further: victorian

- plain: extra
  after: <fact>
  before: <edge>
  say:
    on top: casual british gruff
    more: childlike

- plain: at least
  in: statement
  after: be | need | take | takes | allow | wait
  before: <fact>
  say:
    a minimum of: formal official technical

- plain: each way
  after: <fact>
  before: <edge>
  say:
    in each direction: formal official technical

- plain: a different
  before: time | day | date | area | cuisine | restaurant | hotel
  not_after: try | what | quite | such | is | it's | was | that's
  say:
    some other: folksy casual gruff victorian
    an alternative: formal official

- plain: another
  after: try | choose | pick
  before: day | date | area | cuisine | restaurant | hotel
  say:
    some other: folksy gruff victorian

# Connectives and prepositions

- plain: because
  in: statement
  before: <subject> | <det> | there | they're | it's
  not_after: just | <negation> | is | it's | that's | was | only | simply | partly | mostly | mainly | be | probably
  not_before: of | <edge>
  say:
    on account of: folksy +reckon
    cuz: slang +cuz
    cos: british +cos
    bc: slang +bc

- plain: because
  in: statement
  after: cancelled | canceled | closed | today | tonight | ,
  before: <subject> | <det> | there | they're | it's
  not_before: of | <edge>
  say:
    seeing as: folksy british

- plain: because of
  in: statement
  not_after: just | <negation> | is | it's | that's | was
  say:
    owing to: formal victorian british
    on account of: folksy nautical

- plain: because of
  in: statement
  after: cancelled | canceled | delayed | closed | failed | declined | locked | suspended | postponed | rejected
  say:
    by reason of: archaic official
    as a result of: scholarly technical

- plain: due to
  in: statement
  after: cancelled | canceled | delayed | closed | failed | declined | unavailable | suspended | postponed | late | rejected | locked
  not_before: <verb>
  say:
    owing to: formal victorian british
    on account of: folksy nautical
    by reason of: archaic official
    as a consequence of: scholarly

- plain: but
  at: start
  in: statement
  before: <subject> | <det> | there
  not_after: ","
  say:
    and yet: grand archaic
    even so: gentle victorian
    all the same: british folksy
    nevertheless: scholarly formal

- plain: however
  at: start
  in: statement
  before: <edge>
  say:
    nevertheless: scholarly formal
    be that as it may: victorian grand
    mind you: british
    that said: casual
    all the same: folksy gentle
    howbeit: archaic +thou

- plain: if
  at: start
  in: statement
  before: you
  not_after: even | only | as | ask | know | see | check | wonder | wondering | sure | what | me | and | or | confirm | asked | tell | us | mind
  say:
    in the event that: official technical

- plain: if you need | if you want
  in: statement
  before: anything | help | more | any
  not_after: know | ask | asked | see | check | sure | wonder | wondering | even | as
  say:
    should you require: formal victorian official
    should you have need of: archaic grand
    if you're after: british
    if you're wanting: folksy

- plain: if you have
  in: statement
  before: any | questions | more | further | other
  not_after: know | ask | asked | see | check | sure | wonder | wondering | even | as | me
  say:
    should you have: formal victorian official
    if you've got: casual folksy british
    in the event that you have: official technical

- plain: as long as
  in: statement
  before: you | it | the | we | they | your
  not_after: for | take | takes | stay | is | just | twice | last | lasts | <negation> | wait | it | them | here | keep
  say:
    so long as: victorian folksy
    provided that: official formal scholarly

- plain: before
  before: <fact> | noon | midnight | departure | arrival | checkout | check-in | boarding | delivery
  not_after: day | night | the | just | right | or
  say:
    prior to: official formal technical scholarly
    ere: archaic +ere

- plain: before
  in: statement
  before: you | we | i | it | they
  not_after: just | right | long | day | night | or
  say:
    ere: archaic grand +ere
    afore: nautical folksy +afore

- plain: until
  before: <fact> | <subject> | <det> | tomorrow | noon | midnight | then | next
  not_after: up | <negation>
  say:
    till: folksy nautical archaic
    til: slang +til

- plain: until
  in: statement
  after: wait | locked | active | open | closed | pending | hold | valid | available
  before: you | we | i | it | they
  not_after: up
  say:
    until such time as: official victorian

- plain: while
  before: you | i | we | they | it
  not_after: a | the | little | short | worth | long
  say:
    whilst: british victorian formal

- plain: during
  before: <det>
  say:
    in the course of: formal victorian official

- plain: near
  after: is | it's | are | located | expected | hotel | restaurant | one | something | somewhere
  before: <fact> | the
  not_before: end
  say:
    in the vicinity of: official technical formal
    hard by: archaic victorian nautical
    nigh: archaic +nigh

- plain: nearby
  before: <edge>
  say:
    close by: folksy gentle
    close at hand: victorian formal
    in the vicinity: official technical

- plain: among
  before: <det> | them | us | other
  say:
    amongst: british victorian archaic

- plain: about
  after: information | questions | details | question | concerns | news | update | email | message | enquiry | inquiry
  before: your | the | that | this | our | it | my
  say:
    regarding: formal official
    concerning: victorian scholarly archaic
    pertaining to: official technical

- plain: except
  before: on | the | <fact> | in | when
  say:
    excepting: folksy victorian

- plain: instead of
  before: <det> | <fact>
  say:
    rather than: scholarly

- plain: instead of
  before: <det>
  say:
    in place of: formal victorian
    in lieu of: official

- plain: compared to
  in: statement
  after: <edge>
  before: <fact>
  say:
    as against: victorian official
    versus: terse technical casual

- plain: for example | for instance
  in: statement
  before: <edge>
  say:
    by way of example: formal victorian official
    to illustrate: scholarly

- plain: then
  in: statement
  after: and
  before: <verb> | <subject>
  say:
    after that: childlike folksy
    afterwards: british

- plain: then
  in: statement
  after: and
  before: <verb>
  say:
    thereafter: official victorian archaic
    subsequently: scholarly technical

- plain: next to
  after: is | it's | are | located | just
  before: the | your | our
  say:
    beside: victorian gentle
    alongside: nautical
    adjacent to: official technical scholarly
    hard by: archaic

- plain: over there
  before: <edge>
  say:
    over yonder: folksy
    yonder: archaic nautical

- plain: because
  in: statement
  after: ","
  before: it's | they're | it | they | he | she | i | we | there
  say:
    for: victorian archaic grand
    as: formal british

- plain: so i cannot
  in: statement
  after: ","
  say:
    and so I cannot: victorian grand archaic
    and therefore I cannot: formal scholarly official
    which means I can't: casual gruff childlike

- plain: though
  in: statement
  after: ","
  before: <edge>
  say:
    however: formal scholarly
    mind you: british folksy

- plain: including
  after: <fact> | ,
  before: tax | taxes | fees | breakfast | delivery | shipping | parking
  say:
    inclusive of: formal official victorian

- plain: straight ahead
  after: go | continue | walk | drive | keep
  say:
    straight on: british victorian

# Pronouns

- plain: nothing
  in: statement
  after: found | there's | have | owe | costs | cost | pay | see | know
  before: <edge>
  say:
    naught: archaic grand
    nothing whatever: victorian formal
    not a thing: folksy gentle
    nothing at all: childlike gentle

- plain: nothing
  in: statement
  after: is | there's | was | have
  before: to | left | wrong
  say:
    naught: archaic grand
    not a thing: folksy
    nothing whatever: victorian

- plain: anything
  after: need | owe | find | see | pay | change | do | know | want | hear | miss
  before: <edge>
  say:
    aught: archaic +aught
    owt: british +owt
    anything at all: gentle childlike
    anything whatever: victorian

- plain: everyone | everybody
  at: start
  in: statement
  before: is | has | makes | needs | gets | feels | does | loves | likes | can
  say:
    every soul: nautical archaic grand

- plain: no one | nobody
  in: statement
  before: is | has | can | will | was | knows | answered | likes
  say:
    not a soul: victorian folksy nautical

- plain: everything
  in: statement
  before: is | looks | seems | was | went
  not_after: <negation> | almost | nearly
  say:
    all: archaic victorian terse
    every last thing: folksy
    every little thing: gentle childlike

# General nouns

- plain: people
  in: statement
  after: many | some | other | of | for | to | with | admire | help | helps | hurts | think | when | few | meet | where
  say:
    folks: folksy
    folk: nautical british archaic
    peeps: slang +peeps

- plain: people
  at: start
  in: statement
  before: <verb> | are | have | often | usually | who
  say:
    folks: folksy
    folk: nautical british archaic
    peeps: slang +peeps

- plain: people
  after: <fact>
  before: <edge> | at | on | have | are | for | in
  say:
    persons: official formal victorian
    souls: nautical grand
    folks: folksy
    individuals: technical scholarly
    peeps: slang +peeps

- plain: how many people
  in: question
  before: are | will | do | should | is | would
  say:
    how many persons: official formal victorian
    how many souls: nautical grand
    how many folks: folksy
    how many individuals: technical scholarly

- plain: kids | children
  in: statement
  before: are | love | grow | really | learn | often | need | like | can
  not_after: <det> | <fact> | for
  say:
    little ones: gentle
    youngsters: folksy victorian
    kiddos: casual
    bairns: british +bairns
    young ones: archaic nautical

- plain: problem
  mood: bad
  after: the | this | that
  before: with | <edge>
  not_after: <negation>
  say:
    difficulty: formal victorian
    issue: official technical

- plain: the problem
  after: be | about | fix | fixed | solve | describe | found | is | what's | understand | causing
  before: <edge>
  say:
    the trouble: folksy gruff nautical gentle

- plain: the problem
  after: be | about | fix | fixed | solve | describe | found | what's | understand | causing
  before: <edge>
  say:
    the difficulty: formal victorian

- plain: problems | issues
  after: any | having | have | no | some
  before: <edge> | with
  say:
    difficulties: formal victorian official
    snags: british nautical

- plain: trouble
  after: having | have | had
  before: with | <ing>
  say:
    difficulty: formal victorian official scholarly
    bother: british
    a rough time: casual folksy

- plain: mistake
  after: a | our | my | the | honest
  not_before: <verb>
  say:
    error: official formal technical
    blunder: victorian nautical
    slip-up: casual british
    oopsie: childlike +oopsie

- plain: by mistake
  in: statement
  say:
    in error: official formal technical
    inadvertently: scholarly formal
    by accident: childlike casual

- plain: mistakes
  at: start
  in: statement
  before: are | happen
  say:
    errors: technical scholarly
    missteps: gentle formal
    slip-ups: casual british
    blunders: victorian

- plain: these things | those things
  in: statement
  before: happen | take
  say:
    such things: victorian archaic
    such matters: formal victorian
    things like that: casual childlike

- plain: place
  after: nice | good | great | quiet | lovely | popular | beautiful | perfect | best | favorite | favourite | safe
  before: <edge> | to | for | in | with | near
  say:
    spot: casual folksy british

- plain: idea
  after: good | great | nice | bad | interesting | lovely | clever
  before: <edge>
  say:
    notion: victorian folksy archaic

- plain: question
  after: your
  before: <edge> | is | was | about
  say:
    enquiry: formal victorian
    query: technical british
    inquiry: official

- plain: questions
  after: any | other | more | further
  before: <edge> | about | for
  not_after: security
  say:
    enquiries: formal victorian
    queries: technical british
    inquiries: official

- plain: food
  in: statement
  after: the | good | great | some | their
  before: <edge> | is | was | there | here
  say:
    grub: nautical british gruff
    nosh: british +nosh
    tucker: british +tucker
    chow: gruff +chow

- plain: food
  in: statement
  after: the | good | great | some | their
  before: <edge> | there | here
  say:
    vittles: folksy +vittles

- plain: money
  after: save | saves | spend | of | enough | much | more
  before: <edge> | on | to | for
  say:
    coin: archaic nautical
    dough: gruff +dough
    dosh: british +dosh

- plain: information
  after: more | any | that | this | further | some | enough
  before: <edge> | about | on
  say:
    info: casual slang terse
    intel: terse +intel

- plain: details
  after: more | the | further
  before: <edge> | of | about | on
  say:
    particulars: victorian formal official
    specifics: technical scholarly
    deets: slang +deets

- plain: help
  after: any | more | some | further | need | like | for | your
  before: <edge> | with | today
  not_after: <negation>
  say:
    assistance: formal official technical

- plain: help
  after: any | more | some | further | need | like | for | your
  before: <edge>
  not_after: <negation>
  say:
    aid: archaic grand

- plain: trip
  after: your | good | nice | great | safe | the
  before: <edge> | to
  not_after: round | return
  say:
    journey: formal victorian archaic
    voyage: nautical

- plain: conversation | chat
  after: our
  before: <edge> | today
  say:
    discourse: victorian scholarly archaic
    natter: british +natter
    chinwag: british +chinwag
    little talk: gentle childlike
    convo: slang
    exchange: formal technical
    parley: nautical

- plain: friends
  in: statement
  after: your | with | good | old | new | some
  before: <edge>
  say:
    pals: casual folksy
    mates: british nautical
    buddies: casual
    chums: victorian british

- plain: friends
  in: statement
  after: your | with
  before: <edge>
  say:
    companions: victorian grand

- plain: movie
  after: a | the | good | this | that | favorite | which | what
  not_before: theater | theatre | ticket | tickets | night | star | palace | version | times | tonight
  say:
    film: british formal
    flick: casual slang
    motion picture: official victorian

- plain: song
  after: a | good | this | that | great | catchy
  not_before: title | name
  say:
    tune: folksy casual british
    ditty: nautical

- plain: story
  after: a | good | great | that | the | long | short
  before: <edge> | about
  say:
    tale: archaic victorian grand
    yarn: nautical folksy

- plain: nap
  after: a | short | quick | little
  before: <edge> | is | can | helps | after
  say:
    snooze: casual folksy
    kip: british +kip

- plain: walk
  in: statement
  after: a | long | short | daily | nice
  before: <edge> | is | can | helps | outside | followed | after
  say:
    stroll: gentle formal
    ramble: victorian british
    wander: british

- plain: stomach
  after: upset | your | empty | my
  not_before: flu | bug | cancer
  say:
    tummy: childlike
    belly: folksy nautical archaic

- plain: dogs
  at: start
  in: statement
  before: love | are | can | like | have | need
  say:
    hounds: archaic grand
    doggies: childlike
    canines: scholarly technical
    pups: casual
    doggos: slang +doggo

- plain: cats
  at: start
  in: statement
  before: love | are | can | like | have | need | sleep
  say:
    felines: scholarly technical
    kitties: childlike
    moggies: british +moggy

- plain: kind of | type of
  in: question
  after: what | which
  say:
    manner of: archaic victorian grand
    sort of: british folksy

- plain: options
  after: other | some | more | few | several | many
  before: <edge> | for | available
  say:
    possibilities: victorian scholarly

- plain: choice
  after: good | great | excellent | nice | popular
  before: <edge> | for
  say:
    selection: formal official
    pick: casual folksy

- plain: chance of
  after: percent | a | slight | small | high | low | no
  before: rain | snow | showers | storms
  say:
    probability of: technical scholarly
    likelihood of: formal official

- plain: a mystery
  in: statement
  after: that's | remains | still
  before: <edge>
  say:
    an enigma: scholarly grand victorian
    a puzzler: folksy
    a head-scratcher: casual gruff
    a riddle: archaic

- plain: my job
  in: statement
  after: it's | just | that's
  before: <edge>
  say:
    my duty: victorian formal grand
    what I do: casual gruff
    my function: technical

- plain: hobby
  after: a | clever | good | great | lovely | nice | favorite | favourite | new
  before: <edge> | to | for | is
  say:
    pastime: victorian formal folksy
    pursuit: scholarly grand

- plain: part of town
  after: what | which
  say:
    quarter of town: victorian archaic

- plain: part of town
  after: what | which
  not_before: should | is | are
  say:
    side of town: casual folksy gruff
