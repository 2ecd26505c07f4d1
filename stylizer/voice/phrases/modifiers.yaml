# Intensifiers

- plain: very
  in: statement
  before: good | nice | kind | glad | happy | pleased | helpful | useful | interesting | beautiful | lovely | pleasant | peaceful | friendly | clever | tasty | comfortable | relaxing | calming | exciting | sweet | generous | thoughtful | proud | brave | talented | impressive
  not_after: <negation> | how | so | the | very
  say:
    exceedingly: victorian scriptural luxury
    uncommonly: victorian wry rustic
    wondrous: archaic heroic mystic
    right: folksy nautical rustic
    mighty: folksy +mighty
    ever so: british gentle childlike whimsical hesitant
    jolly: british +jolly
    super: casual excited +super
    hella: slang +hella
    seriously: casual excited sporty
    darn: folksy +darn
    damn: gruff +damn
    very, very: childlike broken
    really rather: hesitant wry british
    awfully: whimsical hesitant victorian
    truly: heroic mystic gentle broadcast
    extremely: corporate broadcast legal technical
    exceptionally: luxury formal corporate
    oh so: sinister whimsical
    decidedly: scholarly wry
    real: gruff folksy sporty
    awful: celtic rustic
    affa: +affa
    awfy: +awfy
    gey: +gey
    unco: +unco
    varry: +varry
    verry: +verry
    vewy: +vewy
    sooper: +sooper
    mega: +mega
    ultra: +ultra
    super-duper: +super-duper
    darned: +darned
    doggone: +doggone
    bloomin': +bloomin
    extraordinarily: +extraordinarily
    immensely: +immensely
    insanely: +insanely
    tremendously: +tremendously
    prodigiously: +prodigiously
    remarkably: +remarkably
    devilishly: +devilishly
    gert: +gert
    marvellously: +marvellously
    wonderfully: +wonderfully
    fantastically: +fantastically
    stupendously: +stupendously
    surpassingly: +surpassingly
    staggeringly: +staggeringly
    eminently: +eminently
    oh-so: +oh-so

- plain: very
  in: statement
  before: good | nice | kind | helpful | useful | interesting | beautiful | lovely | pleasant | peaceful | friendly | clever | tasty | comfortable | relaxing | calming | exciting | sweet | generous | thoughtful | brave | talented | impressive
  not_after: <negation> | how | so | the
  say:
    remarkably: scholarly broadcast wry
    wonderfully: gentle mystic whimsical

- plain: very | really
  in: statement
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're | a
  before: kind | helpful | useful | interesting | pleasant | generous | thoughtful | impressive | welcome | grateful | unfortunate | unusual | convenient
  say:
    most: formal victorian archaic luxury sinister scriptural heroic
    ever so: whimsical hesitant rustic
    truly: mystic heroic broadcast

- plain: very
  in: statement
  before: bad | sad | tired | busy | cold | hot | expensive | pricey | difficult | hard | slow | noisy | loud | crowded | annoying | frustrating | confusing | stressful | painful | upsetting | disappointing | windy | nervous
  not_after: <negation> | how | so | the
  say:
    dreadfully: victorian hesitant sinister whimsical
    exceedingly: victorian scriptural heroic
    awful: folksy celtic rustic
    mighty: folksy +mighty
    devilish: nautical victorian
    terribly: formal british hesitant luxury
    seriously: casual sporty
    super: casual +super
    hella: slang +hella
    damn: gruff +damn
    decidedly: scholarly
    ever so: gentle childlike
    extremely: broadcast corporate legal technical
    very, very: broken childlike
    right: rustic
    fearfully: sinister victorian mystic
    affa: +affa
    awfy: +awfy
    gey: +gey
    unco: +unco
    varry: +varry
    verry: +verry
    vewy: +vewy
    sooper: +sooper
    mega: +mega
    ultra: +ultra
    super-duper: +super-duper
    darned: +darned
    doggone: +doggone
    ruddy: +ruddy
    bloomin': +bloomin
    awfully: +awfully
    exceptionally: +exceptionally
    extraordinarily: +extraordinarily
    immensely: +immensely
    insanely: +insanely
    tremendously: +tremendously
    prodigiously: +prodigiously
    uncommonly: +uncommonly
    remarkably: +remarkably
    devilishly: +devilishly
    confoundedly: +confoundedly
    damnably: +damnably
    infernally: +infernally
    fiendishly: +fiendishly
    staggeringly: +staggeringly
    monumentally: +monumentally

- plain: very
  in: statement
  before: popular | easy | simple | quiet | calm | small | big | large | long | short | fast | quick | close | cheap | common | rare | important | strong | warm | old | high | low | light | healthy | safe | clean
  not_after: <negation> | how | so | the
  say:
    exceedingly: victorian formal scriptural heroic
    exceeding: archaic +thou
    mighty: folksy +mighty
    real: folksy casual sporty gruff
    ever so: british gentle childlike whimsical hesitant
    super: casual excited +super
    hella: slang +hella
    extremely: broadcast corporate legal technical
    exceptionally: luxury
    very, very: broken childlike
    awful: celtic rustic
    really rather: wry hesitant
    oh so: sinister whimsical
    truly: mystic heroic
    affa: +affa
    awfy: +awfy
    gey: +gey
    unco: +unco
    varry: +varry
    verry: +verry
    vewy: +vewy
    sooper: +sooper
    mega: +mega
    ultra: +ultra
    super-duper: +super-duper
    darned: +darned
    doggone: +doggone
    ruddy: +ruddy
    bloomin': +bloomin
    awfully: +awfully
    extraordinarily: +extraordinarily
    immensely: +immensely
    tremendously: +tremendously
    prodigiously: +prodigiously
    uncommonly: +uncommonly
    remarkably: +remarkably
    decidedly: +decidedly
    gert: +gert
    markedly: +markedly
    strikingly: +strikingly
    oh-so: +oh-so

- plain: very
  in: statement
  before: easy | simple | quiet | calm | small | big | large | long | short | fast | quick | close | cheap | strong | warm | old | high | low | light | healthy | safe | clean
  not_after: <negation> | how | so | the
  say:
    uncommonly: victorian wry rustic sinister
    right: rustic nautical

- plain: very
  in: statement
  before: likely | unlikely | effective | efficient | accurate | reliable | unusual | sensitive | secure
  not_after: <negation>
  say:
    highly: technical scholarly official corporate legal broadcast
    super: casual +super
    mighty: folksy +mighty
    extremely: formal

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
    terribly: formal british hesitant luxury wry
    dreadfully: victorian hesitant whimsical sinister
    heartily: archaic nautical scriptural rustic heroic
    awful: folksy celtic rustic
    mighty: folksy +mighty
    ever so: british gentle childlike whimsical hesitant rustic
    sincerely: official formal corporate legal broadcast
    so very: gentle
    profoundly: grand
    real: folksy gruff
    super: casual +super
    deeply: mystic luxury broadcast gentle
    truly: heroic scriptural sporty
    very, very: broken childlike
    awfully: hesitant british
    really, really: childlike hesitant excited
    affa: +affa
    awfy: +awfy
    gey: +gey
    unco: +unco
    varry: +varry
    verry: +verry
    vewy: +vewy
    darned: +darned
    doggone: +doggone
    exceedingly: +exceedingly
    extremely: +extremely
    immensely: +immensely
    tremendously: +tremendously
    unspeakably: +unspeakably
    immeasurably: +immeasurably
    sooo: +sooo

- plain: really
  in: statement
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're
  before: good | nice | kind | glad | happy | pleased | helpful | useful | interesting | beautiful | lovely | pleasant | peaceful | friendly | clever | tasty | comfortable | relaxing | calming | exciting | sweet | generous | thoughtful | proud | brave | talented | impressive
  say:
    wondrous: archaic heroic mystic
    downright: folksy rustic wry
    right: nautical folksy rustic
    ever so: british gentle childlike whimsical hesitant
    seriously: casual excited sporty
    legit: slang +legit
    super: casual excited +super
    genuinely: scholarly corporate broadcast
    truly: gentle grand scriptural heroic luxury legal
    awful: celtic
    really rather: hesitant wry british
    positively: sinister whimsical victorian
    very, very: broken
    affa: +affa
    awfy: +awfy
    gey: +gey
    unco: +unco
    varry: +varry
    verry: +verry
    vewy: +vewy
    sooper: +sooper
    mega: +mega
    ultra: +ultra
    super-duper: +super-duper
    darned: +darned
    doggone: +doggone
    bloomin': +bloomin
    awfully: +awfully
    exceedingly: +exceedingly
    exceptionally: +exceptionally
    extraordinarily: +extraordinarily
    extremely: +extremely
    immensely: +immensely
    insanely: +insanely
    tremendously: +tremendously
    prodigiously: +prodigiously
    uncommonly: +uncommonly
    remarkably: +remarkably
    decidedly: +decidedly
    devilishly: +devilishly
    gert: +gert
    marvellously: +marvellously
    wonderfully: +wonderfully
    fantastically: +fantastically
    stupendously: +stupendously
    supremely: +supremely
    surpassingly: +surpassingly
    staggeringly: +staggeringly
    eminently: +eminently
    oh-so: +oh-so

- plain: really
  in: statement
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're
  before: bad | sad | tired | busy | cold | hot | expensive | pricey | difficult | hard | slow | noisy | loud | crowded | annoying | frustrating | confusing | stressful | painful | upsetting | disappointing | windy | nervous | popular | easy | simple | quiet | calm | small | big | large | long | short | fast | quick | close | cheap | common | rare | important | strong | warm | old | high | low | light | healthy | safe | clean
  say:
    decidedly: victorian scholarly wry legal
    downright: folksy rustic sinister
    terribly: formal british hesitant whimsical
    seriously: casual sporty
    legit: slang +legit
    hella: slang +hella
    ever so: gentle childlike
    awful: celtic rustic
    exceedingly: scriptural heroic
    extremely: broadcast corporate
    very, very: broken
    affa: +affa
    awfy: +awfy
    gey: +gey
    unco: +unco
    varry: +varry
    verry: +verry
    vewy: +vewy
    sooper: +sooper
    mega: +mega
    ultra: +ultra
    super-duper: +super-duper
    darned: +darned
    doggone: +doggone
    ruddy: +ruddy
    bloomin': +bloomin
    awfully: +awfully
    exceptionally: +exceptionally
    extraordinarily: +extraordinarily
    immensely: +immensely
    insanely: +insanely
    tremendously: +tremendously
    prodigiously: +prodigiously
    uncommonly: +uncommonly
    remarkably: +remarkably
    devilishly: +devilishly

- plain: really
  in: statement
  after: i | we
  before: like | love | enjoy | appreciate | hope | want | admire
  say:
    truly: gentle grand scriptural heroic mystic luxury
    seriously: casual excited sporty
    legit: slang +legit
    really do: hesitant british
    genuinely: corporate broadcast
    very much: formal legal

- plain: really
  in: question
  after: you
  before: want | need | think | mean | believe
  say:
    truly: victorian archaic grand scriptural heroic mystic sinister
    genuinely: scholarly corporate
    in truth: scriptural archaic
    actually: wry casual hesitant
    in fact: legal formal
    honestly: celtic rustic sporty
    really and truly: whimsical childlike

- plain: really
  in: statement
  before: helps | works | matters | does | do | is | are | can
  not_after: <negation> | <edge> | <wh>
  say:
    truly: gentle grand archaic scriptural heroic mystic luxury
    genuinely: scholarly corporate broadcast
    honestly: casual sporty hesitant
    legit: slang +legit
    really and truly: whimsical childlike rustic
    surely: celtic folksy
    verily: scriptural +verily

- plain: so
  in: statement
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're
  before: good | nice | kind | glad | happy | pleased | helpful | useful | interesting | beautiful | lovely | pleasant | peaceful | friendly | clever | tasty | comfortable | relaxing | calming | exciting | sweet | generous | thoughtful | proud | brave | talented | impressive
  say:
    so very: gentle victorian sinister hesitant mystic luxury
    ever so: british gentle childlike whimsical hesitant rustic
    so wonderfully: gentle excited
    so darn: folksy +darn
    so incredibly: excited sporty broadcast corporate
    so, so: broken childlike excited
    awful: celtic rustic folksy
    oh so: sinister whimsical
    so terribly: wry british
    sooo: +sooo
    oh-so: +oh-so

- plain: so
  in: statement
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're
  before: bad | sad | tired | busy | cold | hot | expensive | pricey | difficult | hard | slow | noisy | loud | crowded | annoying | frustrating | confusing | stressful | painful | upsetting | disappointing | windy | nervous
  say:
    so dreadfully: victorian sinister whimsical hesitant
    so terribly: formal gentle
    so awful: folksy celtic rustic
    so devilish: nautical
    so damn: gruff +damn
    so, so: broken childlike
    sooo: +sooo

- plain: too
  in: statement
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're
  before: tired | busy | cold | hot | expensive | pricey | difficult | hard | slow | noisy | loud | crowded | annoying | frustrating | confusing | stressful | painful | upsetting | disappointing | windy | nervous | short | long | late | early | high | low | large | small | big | far | old | popular | heavy
  say:
    just plain too: folksy rustic gruff
    simply too: formal luxury corporate broadcast
    just too: casual gentle hesitant sporty
    quite simply too: broadcast formal

- plain: extremely | incredibly
  in: statement
  before: good | nice | kind | glad | happy | pleased | helpful | useful | interesting | beautiful | lovely | pleasant | peaceful | friendly | clever | tasty | comfortable | relaxing | calming | exciting | sweet | generous | thoughtful | proud | brave | talented | impressive | bad | sad | tired | busy | cold | hot | expensive | pricey | difficult | hard | slow | noisy | loud | crowded | annoying | frustrating | confusing | stressful | painful | upsetting | disappointing | windy | nervous | popular | easy | simple | quiet | calm | small | big | large | long | short | fast | quick | close | cheap | common | rare | important | strong | warm | old | high | low | light | healthy | safe | clean
  not_after: <negation> | how
  say:
    exceedingly: victorian scriptural heroic
    prodigiously: victorian grand
    extraordinarily: formal scholarly
    insanely: slang excited
    exceptionally: luxury corporate broadcast legal
    tremendously: whimsical victorian
    very, very: broken childlike
    awful: celtic rustic

- plain: pretty | fairly
  in: statement
  before: good | nice | kind | glad | happy | pleased | helpful | useful | interesting | beautiful | lovely | pleasant | peaceful | friendly | clever | tasty | comfortable | relaxing | calming | exciting | sweet | generous | thoughtful | proud | brave | talented | impressive | popular | easy | simple | quiet | calm | small | big | large | long | short | fast | quick | close | cheap | common | rare | important | strong | warm | old | high | low | light | healthy | safe | clean | bad | sad | tired | busy | cold | hot | expensive | pricey | difficult | hard | slow | noisy | loud | crowded | annoying | frustrating | confusing | stressful | painful | upsetting | disappointing | windy | nervous
  not_after: <negation> | very | so | a | the | <det>
  say:
    rather: formal victorian british wry hesitant luxury
    lowkey: slang +lowkey
    relatively: corporate broadcast technical
    kind of: casual hesitant

- plain: a bit | a little | slightly
  in: statement
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're | seems | feels | looks | sounds | feel | get | gets | running
  before: bad | sad | tired | busy | cold | hot | expensive | pricey | difficult | hard | slow | noisy | loud | crowded | annoying | frustrating | confusing | stressful | painful | upsetting | disappointing | windy | nervous | late | early | higher | lower | longer | shorter | bigger | smaller | cheaper | warmer | colder | later | earlier | different | better | worse
  say:
    a trifle: victorian wry sinister luxury
    a mite: folksy nautical rustic
    a tad: casual british
    a touch: formal gentle luxury sporty
    a wee bit: british +wee
    a teeny bit: childlike whimsical
    just a little bit: hesitant
    a shade: wry mystic british
    marginally: technical corporate
    a smidge: whimsical casual
    a small bit: celtic

- plain: a little more | a bit more | slightly more
  not_after: <negation> | quite | very
  say:
    a trifle more: victorian wry sinister
    somewhat more: formal scholarly legal corporate
    a mite more: folksy nautical
    a tad more: casual british
    a wee bit more: british +wee
    a teeny bit more: childlike
    a touch more: gentle
    a smidge more: whimsical
    just a little more: hesitant

- plain: much | a lot
  in: statement
  before: cheaper | better | faster | easier | closer | bigger | smaller | higher | lower | longer | shorter | worse | safer | warmer | colder | quieter | nicer | quicker
  not_after: <negation> | how | so | too | very | as | that | quite | this
  say:
    considerably: formal scholarly official legal broadcast
    a good deal: victorian wry celtic
    far: grand heroic scriptural mystic luxury
    a sight: folksy nautical rustic
    a whole lot: folksy excited
    loads: british
    way: casual slang sporty
    heaps: british +heaps
    significantly: technical scholarly corporate
    lots: childlike
    ever so much: whimsical hesitant
    much, much: broken childlike sinister
    substantially: legal corporate

- plain: completely | totally
  in: statement
  before: full | different | normal | new | empty | wrong | natural | harmless | understandable | sold | forgot | free
  not_after: <negation> | <edge>
  not_before: <edge> | understand | agree
  say:
    entirely: formal victorian legal luxury celtic
    utterly: sinister grand mystic
    wholly: scriptural heroic legal
    absolutely: broadcast sporty excited

- plain: completely | totally
  in: statement
  before: different | new | wrong | empty | harmless | forgot
  not_after: <negation> | <edge>
  not_before: <edge> | understand | agree
  say:
    wholly: archaic scholarly official scriptural heroic legal
    utterly: grand sinister mystic

- plain: definitely | certainly
  in: statement
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're | will | would | should | could | can | i'll | you'll | it'll | we'll | they'll
  not_before: <edge>
  say:
    most assuredly: victorian grand sinister luxury
    assuredly: archaic formal scriptural heroic
    totally: casual slang
    absolutely: excited sporty corporate broadcast
    def: slang +def
    defo: british +defo
    without doubt: heroic broadcast
    undoubtedly: wry formal
    most definitely: whimsical broadcast
    for sure: broken casual sporty

- plain: especially | particularly
  in: statement
  after: <edge>
  before: in | for | when | at | on | if | with | during | the
  not_after: <negation> | <aux>
  say:
    most particularly: victorian formal wry sinister luxury
    in particular: legal corporate scholarly
    most of all: scriptural heroic mystic childlike
    most especially: whimsical celtic rustic

- plain: especially | particularly
  in: statement
  after: <edge>
  before: in | for | when | at | on | if | with | during
  not_after: <negation> | <aux>
  say:
    above all: grand archaic scriptural heroic mystic luxury

- plain: mostly | mainly
  in: statement
  not_after: <negation>
  not_before: <edge> | good | fine | well | okay | sunny | cloudy | dry | clear
  say:
    chiefly: victorian archaic scriptural heroic rustic wry
    principally: formal official legal
    primarily: technical official corporate
    largely: broadcast scholarly luxury
    predominantly: technical legal
    for the most part: celtic hesitant gentle
    in the main: rustic british celtic

- plain: almost | nearly
  in: statement
  before: all | every | always | done | ready | finished | full | empty | there | everyone | everything | complete | impossible
  not_after: <negation> | very
  say:
    very nearly: victorian formal wry hesitant whimsical
    well-nigh: archaic grand heroic scriptural mystic
    pretty near: folksy nautical
    just about: casual folksy sporty broadcast
    pretty much: casual slang
    virtually: scholarly corporate broadcast
    nigh on: rustic nautical
    practically: casual wry

- plain: pretty | fairly
  in: statement
  before: good | easy | simple | quiet | comfortable | clean | cheap | happy | well
  not_after: <negation> | <det> | very | so
  say:
    reasonably: formal official scholarly legal corporate broadcast
    moderately: technical

- plain: quite
  in: statement
  after: is | are | was | it's | that's | they're
  before: nice | good | pleasant | popular | busy | easy | small | large | cheap | expensive | cold | warm | common
  say:
    rather: victorian british formal wry hesitant luxury
    fairly: celtic broadcast

- plain: much too | far too
  in: statement
  not_after: <negation> | very | so | as
  not_before: <edge>
  say:
    way too: casual slang excited sporty
    entirely too: folksy gruff
    much, much too: childlike whimsical broken

- plain: so much
  in: statement
  after: you | is | it's | was | are | feel
  before: fun | freedom | joy | better | easier | nicer
  say:
    ever so much: victorian childlike british whimsical hesitant rustic
    so very much: gentle grand sinister mystic luxury
    so, so much: broken childlike excited
    just so much: sporty broadcast casual

- plain: very well | really well
  in: statement
  mood: good
  after: see | hear | works | worked | went | doing | did | swim | sing | plays | played
  before: <edge>
  say:
    exceedingly well: victorian formal scriptural
    splendidly: victorian grand whimsical wry
    ever so well: childlike gentle british
    super well: casual excited
    right well: rustic heroic
    exceptionally well: luxury corporate broadcast

# Praise and blame

- plain: good
  in: statement
  mood: good
  after: a | an
  before: choice | option | pick | plan | way | start | question | book | movie | film | restaurant | hotel | place | spot | song | show | bike | car | meal | story | habit | hobby
  say:
    fine: folksy nautical formal heroic celtic rustic luxury
    capital: victorian
    splendid: victorian formal
    cracking: british
    solid: casual gruff sporty corporate
    lovely: gentle
    dandy: folksy +dandy
    jolly good: whimsical victorian
    rather good: wry hesitant
    right good: rustic nautical
    quality: sporty british
    worthy: heroic scriptural grand

- plain: a good idea
  in: statement
  mood: good
  not_after: <negation> | such | how | really | always
  say:
    a fine idea: folksy nautical formal celtic rustic heroic
    a capital idea: victorian
    a splendid idea: victorian formal
    a cracking idea: british
    a solid idea: casual gruff
    a lovely idea: gentle
    a dandy idea: folksy +dandy
    a sound idea: corporate legal
    a rather good idea: wry hesitant

- plain: good
  in: statement
  mood: good
  after: a | an
  before: meal | place | book | start
  say:
    goodly: archaic scriptural heroic

- plain: good
  in: statement
  mood: good
  after: is | are | was | were | it's | that's | they're | sounds | looks
  before: <edge>
  say:
    jolly good: british +jolly
    real good: folksy
    mighty fine: folksy +mighty
    solid: casual gruff sporty corporate
    rather good: wry hesitant
    right good: rustic
    good indeed: scriptural heroic mystic
    pleasing: sinister luxury

- plain: good
  in: statement
  mood: good
  after: that's | sounds | looks
  before: <edge>
  say:
    most agreeable: victorian luxury sinister
    grand: british +grand
    lovely: gentle british
    splendid: victorian formal whimsical wry
    pleasing: scriptural mystic

- plain: very good | really good
  in: statement
  after: is | are | was | were | it's | that's | they're | sounds | looks | a
  not_before: at | for | to | with | morning | evening | night | chance | time | friend | friends | about | mood | located | deal | thing | reason
  say:
    first-rate: victorian nautical wry broadcast
    mighty fine: folksy +mighty
    top-notch: casual excited sporty
    cracking: british
    superb: grand formal luxury broadcast
    super good: childlike slang
    exceedingly good: scriptural
    right good: rustic
    awful good: celtic folksy
    really rather good: hesitant wry
    ever so good: whimsical gentle
    very, very good: broken childlike
    wondrously good: mystic archaic
    amazinggg: +amazinggg
    bangin': +bangin
    bonzer: +bonzer
    bostin: +bostin
    braw: +braw
    briliant: +briliant
    crackerjack: +crackerjack
    fab: +fab
    fabulous: +fabulous
    goated: +goated
    gradely: +gradely
    incredible: +incredible
    lekker: +lekker
    magnifico: +magnifico
    phenomenal: +phenomenal
    poggers: +poggers
    primo: +primo
    rad: +rad
    sensational: +sensational
    smashing: +smashing
    spiffing: +spiffing
    stellar: +stellar
    sublime: +sublime
    thplendid: +thplendid
    tip-top: +tip-top
    tremendous: +tremendous
    wonderfuw: +wonderfuw
    wuvwy: +wuvwy
    amazing: +amazing
    delightful: +delightful
    extraordinary: +extraordinary
    remarkable: +remarkable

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
    adept at: scholarly formal sinister mystic luxury
    proficient at: technical official legal corporate
    handy at: folksy nautical british rustic celtic
    skilled at: official heroic scriptural
    accomplished at: luxury victorian
    clever at: whimsical british
    strong at: sporty corporate

- plain: great | excellent
  mood: good
  after: a | an
  before: choice | idea | option | pick | plan | way | start | question | book | movie | film | restaurant | hotel | place | spot | song | show | day | time | trip | weekend | evening | one | view | meal | story | hobby | job | selection | night | week | flight | stay
  say:
    splendid: victorian formal whimsical wry sinister
    capital: victorian
    marvellous: victorian british whimsical luxury
    wondrous: archaic mystic scriptural heroic
    grand: nautical folksy celtic rustic
    mighty fine: folksy +mighty
    brilliant: british
    cracking: british rustic sporty
    awesome: casual excited sporty
    fantastic: excited broadcast corporate
    lovely: gentle hesitant celtic
    super: childlike
    magnificent: grand sinister heroic
    first-rate: nautical
    bonzer: british +bonzer
    glorious: heroic scriptural mystic grand
    superb: luxury broadcast
    terrific: broadcast sporty corporate
    outstanding: corporate sporty terse
    right grand: rustic
    really rather lovely: hesitant wry
    very, very good: broken childlike
    exceptional: luxury formal
    splendiferous: whimsical
    stellar: corporate casual
    "'andsome": +'andsome
    amazinggg: +amazinggg
    bangin': +bangin
    boannie: +boannie
    bonny: +bonny
    bootiful: +bootiful
    bostin: +bostin
    braw: +braw
    briliant: +briliant
    butifull: +butifull
    crackerjack: +crackerjack
    dazzling: +dazzling
    fab: +fab
    fabulous: +fabulous
    gawgeous: +gawgeous
    gradely: +gradely
    incredible: +incredible
    lekker: +lekker
    magnifico: +magnifico
    phenomenal: +phenomenal
    poggers: +poggers
    primo: +primo
    rad: +rad
    sensational: +sensational
    smashing: +smashing
    spiffing: +spiffing
    sublime: +sublime
    thplendid: +thplendid
    tip-top: +tip-top
    tremendous: +tremendous
    wonderfuw: +wonderfuw
    wuvwy: +wuvwy
    amazing: +amazing
    delightful: +delightful
    exquisite: +exquisite
    extraordinary: +extraordinary
    beaut: +beaut

- plain: great | excellent | fantastic
  in: statement
  mood: good
  after: is | are | was | were | it's | that's | they're | sounds | looks | look | sound
  before: <edge> | and
  say:
    splendid: victorian formal whimsical wry sinister
    capital: victorian
    grand: nautical folksy celtic rustic
    just dandy: folksy
    brilliant: british
    smashing: british
    awesome: casual excited sporty
    amazing: excited
    simply lovely: gentle
    super: childlike
    magnificent: grand heroic
    first-rate: nautical
    glorious: heroic scriptural mystic
    superb: luxury broadcast
    terrific: broadcast corporate sporty
    outstanding: corporate terse legal
    really rather good: hesitant wry
    very, very good: broken
    right grand: rustic
    wondrous: mystic
    splendiferous: whimsical
    exceptional: luxury formal
    "'andsome": +'andsome
    amazinggg: +amazinggg
    bangin': +bangin
    boannie: +boannie
    bonny: +bonny
    bonzer: +bonzer
    bootiful: +bootiful
    bostin: +bostin
    braw: +braw
    briliant: +briliant
    butifull: +butifull
    crackerjack: +crackerjack
    dazzling: +dazzling
    fab: +fab
    fabulous: +fabulous
    gawgeous: +gawgeous
    goated: +goated
    gradely: +gradely
    incredible: +incredible
    lekker: +lekker
    magnifico: +magnifico
    phenomenal: +phenomenal
    poggers: +poggers
    primo: +primo
    rad: +rad
    sensational: +sensational
    shiok: +shiok
    spiffing: +spiffing
    stellar: +stellar
    sublime: +sublime
    thplendid: +thplendid
    tip-top: +tip-top
    tremendous: +tremendous
    wonderfuw: +wonderfuw
    wuvwy: +wuvwy
    delightful: +delightful
    exquisite: +exquisite
    extraordinary: +extraordinary
    remarkable: +remarkable
    beaut: +beaut
    buenísimo: +buenísimo
    génial: +génial

- plain: wonderful | amazing | awesome
  in: statement
  mood: good
  after: is | are | was | were | it's | that's | they're | sounds | looks | a | an
  not_before: how | that | what
  say:
    marvellous: victorian british formal whimsical wry sinister
    wondrous: archaic grand mystic scriptural heroic
    glorious: grand heroic scriptural sinister
    brilliant: british celtic sporty
    incredible: excited
    mighty fine: folksy +mighty
    splendid: victorian formal luxury
    super-duper: childlike
    grand: celtic rustic nautical
    right grand: rustic
    terrific: broadcast corporate
    fantastic: sporty broadcast corporate
    sublime: luxury mystic
    really rather lovely: hesitant wry
    very, very good: broken
    splendiferous: whimsical
    lovely: gentle
    "'andsome": +'andsome
    amazinggg: +amazinggg
    bangin': +bangin
    boannie: +boannie
    bonny: +bonny
    bonzer: +bonzer
    bootiful: +bootiful
    bostin: +bostin
    braw: +braw
    briliant: +briliant
    butifull: +butifull
    crackerjack: +crackerjack
    dazzling: +dazzling
    fab: +fab
    fabulous: +fabulous
    first-rate: +first-rate
    gawgeous: +gawgeous
    goated: +goated
    gradely: +gradely
    lekker: +lekker
    magnifico: +magnifico
    phenomenal: +phenomenal
    poggers: +poggers
    primo: +primo
    rad: +rad
    sensational: +sensational
    smashing: +smashing
    spiffing: +spiffing
    stellar: +stellar
    thplendid: +thplendid
    tip-top: +tip-top
    tremendous: +tremendous
    wonderfuw: +wonderfuw
    wuvwy: +wuvwy
    delightful: +delightful
    exquisite: +exquisite
    extraordinary: +extraordinary
    remarkable: +remarkable

- plain: nice
  mood: good
  after: a | an
  before: hotel | place | restaurant | day | evening | room | view | spot | walk | trip | weekend | one | apartment | house | area | time | break | change | way | idea | meal | surprise | afternoon | stay | flight | night
  say:
    pleasant: formal legal corporate broadcast official
    delightful: victorian formal whimsical sinister luxury
    most agreeable: victorian wry luxury
    fine: nautical folksy heroic celtic rustic
    right nice: folksy rustic
    lovely: british gentle celtic hesitant whimsical mystic
    splendid: grand
    braw: british +braw
    good: broken terse gruff sporty
    goodly: scriptural archaic heroic
    rather nice: hesitant wry british
    most pleasant: scriptural formal

- plain: nice
  in: statement
  mood: good
  after: is | are | was | were | it's | that's | sounds | looks
  before: <edge> | chatting | talking | meeting | speaking
  say:
    delightful: victorian formal whimsical sinister luxury
    real nice: folksy
    lovely: british gentle celtic hesitant mystic
    good: broken terse sporty heroic
    rather nice: hesitant wry
    right nice: rustic
    pleasant: corporate legal scriptural broadcast

- plain: nice
  in: statement
  mood: good
  after: is | are | was | were | it's | that's | sounds | looks
  before: <edge>
  say:
    most agreeable: victorian luxury wry sinister
    right pleasant: folksy archaic rustic
    pleasant: formal
    charming: luxury whimsical
    pleasing: scriptural mystic

- plain: very nice | really nice
  in: statement
  not_after: <negation> | be | being
  not_before: to | of | and | about
  say:
    delightful: formal victorian whimsical sinister luxury
    most agreeable: victorian wry
    mighty nice: folksy +mighty
    right fine: nautical folksy rustic heroic
    lovely: british gentle celtic mystic
    super nice: casual excited
    really rather nice: hesitant wry
    ever so nice: whimsical childlike rustic
    very, very nice: broken
    most pleasant: scriptural legal formal
    very pleasant: corporate broadcast

- plain: beautiful
  in: statement
  after: a | an | is | are | was | it's | that's | they're | looks | so
  say:
    lovely: gentle british celtic rustic hesitant
    exquisite: formal victorian luxury sinister
    bonny: british +bonny
    gorgeous: excited casual celtic
    stunning: excited broadcast sporty
    beauteous: archaic scriptural heroic
    enchanting: mystic whimsical

- plain: most beautiful
  after: the
  say:
    loveliest: gentle victorian celtic whimsical
    fairest: archaic grand heroic scriptural mystic
    prettiest: folksy childlike
    bonniest: british +bonny
    most gorgeous: excited casual
    most exquisite: formal luxury sinister

- plain: interesting
  in: statement
  after: a | an | is | are | was | it's | that's | sounds | how | so
  say:
    intriguing: formal scholarly sinister mystic luxury wry
    fascinating: scholarly excited broadcast

- plain: delicious | tasty
  in: statement
  not_after: <negation> | golden | red | more | most
  say:
    delectable: formal victorian luxury sinister
    scrumptious: british childlike whimsical
    yummy: childlike broken whimsical
    delish: slang
    toothsome: archaic wry victorian
    mouthwatering: broadcast excited

- plain: fun
  in: statement
  mood: good
  after: is | are | was | it's | that's | be
  before: <edge> | to
  say:
    a hoot: folksy whimsical wry
    a blast: casual excited sporty
    enjoyable: formal corporate legal broadcast
    a delight: luxury sinister mystic
    a lark: whimsical victorian rustic
    a joy: scriptural gentle celtic
    rather fun: hesitant wry

- plain: fun
  in: statement
  mood: good
  after: is | are | was | it's | that's | be
  before: <edge>
  say:
    diverting: victorian wry sinister
    a right laugh: british
    good craic: british +craic celtic

- plain: funny
  in: statement
  mood: good
  after: are | so | very | how
  before: <edge>
  say:
    droll: victorian wry sinister
    amusing: formal scholarly luxury
    comical: folksy rustic celtic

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
    sought after: formal luxury
    well liked: folksy gentle rustic celtic
    in demand: corporate broadcast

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
    handy: folksy british casual rustic celtic sporty
    valuable: formal corporate luxury
    helpful: gentle hesitant childlike
    beneficial: legal scholarly

- plain: friendly
  in: statement
  after: is | are | i'm | am | very | so | they're
  before: <edge> | and | if
  say:
    amiable: victorian wry luxury
    neighborly: folksy
    affable: scholarly
    genial: victorian formal
    good-natured: rustic celtic gentle
    chummy: whimsical british
    personable: corporate broadcast
    cordial: legal formal sinister
    kindly: scriptural heroic

- plain: kind
  in: statement
  mood: good
  after: that's | is | very | so | how
  before: <edge>
  say:
    gracious: formal victorian archaic luxury scriptural heroic
    sweet: gentle childlike whimsical hesitant
    neighborly: folksy
    good-hearted: rustic celtic

- plain: smart | clever
  in: statement
  after: are | you're | that's | so | very | how
  before: <edge>
  say:
    brainy: childlike british
    canny: british +canny
    ingenious: victorian

- plain: brave
  in: statement
  after: are | you're | that's | so | very | how | is
  before: <edge> | of
  say:
    valiant: archaic grand heroic scriptural
    plucky: victorian british
    gutsy: casual gruff sporty
    courageous: formal scholarly
    stout-hearted: heroic rustic

- plain: calming | relaxing
  in: statement
  after: is | are | so | very | a | it's | sounds
  not_before: <det> | <prep> | <object>
  say:
    soothing: gentle luxury mystic hesitant
    restful: victorian gentle rustic celtic scriptural
    chill: slang +chill
    restorative: luxury scholarly wry

- plain: peaceful
  not_after: <negation> | more | most
  not_before: protest | protests
  say:
    tranquil: formal victorian luxury mystic
    serene: gentle grand mystic luxury scriptural
    restful: gentle rustic celtic
    chill: slang +chill
    calm: broken terse sporty broadcast

- plain: exciting
  in: statement
  mood: good
  after: is | how | that's | so | an | sounds | it's
  say:
    thrilling: excited victorian broadcast sinister whimsical
    exhilarating: formal scholarly luxury
    stirring: heroic scriptural victorian
    electrifying: sporty broadcast

- plain: comfortable
  in: statement
  after: a | very | are | is | it's
  not_before: with | <ing> | to | enough
  say:
    comfy: casual british childlike
    snug: rustic celtic whimsical
    cosy: gentle hesitant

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
    hopeless at: british victorian hesitant whimsical wry celtic
    lousy at: gruff casual
    rubbish at: british +rubbish
    inept at: scholarly
    no good at: broken rustic childlike

- plain: awful | terrible | horrible
  in: statement
  after: that's | is | was | sounds | how | what | it's | a | an
  not_before: lot | at
  say:
    dreadful: victorian formal british hesitant wry luxury
    wretched: victorian archaic scriptural sinister
    ghastly: victorian grand sinister wry
    rotten: folksy british rustic
    lousy: gruff
    horrid: childlike victorian whimsical
    dire: heroic celtic broadcast
    woeful: scriptural celtic sporty
    very, very bad: broken
    appalling: broadcast formal

- plain: annoying | frustrating | irritating
  in: statement
  after: that's | is | was | sounds | how | so | it's | be | very
  before: <edge> | when
  say:
    vexing: victorian archaic sinister scriptural heroic
    tiresome: victorian formal wry luxury
    aggravating: folksy
    irksome: scholarly
    bothersome: whimsical rustic hesitant
    exasperating: broadcast grand
    maddening: celtic sinister
    trying: british wry

- plain: strange | weird
  in: statement
  after: that's | is | was | sounds | how | so | it's | a | very
  say:
    peculiar: victorian folksy wry hesitant
    curious: victorian whimsical mystic sinister
    odd: british gruff
    anomalous: technical

- plain: dangerous
  in: statement
  not_after: <negation>
  not_before: goods
  say:
    perilous: archaic grand victorian heroic scriptural mystic
    hazardous: technical official legal

- plain: scary
  in: statement
  not_after: <negation>
  not_before: movie | movies | film | films
  say:
    hair-raising: folksy
    frightening: formal victorian
    fearsome: heroic scriptural
    chilling: sinister broadcast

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
    tedious: formal victorian scholarly wry sinister
    dull: british gruff
    wearisome: archaic scriptural heroic
    dreary: grand
    humdrum: whimsical

- plain: confusing
  in: statement
  after: is | are | that's | so | be | was | it's | very
  before: <edge> | at | for | and | but
  say:
    perplexing: victorian scholarly wry sinister
    bewildering: grand
    baffling: british
    befuddling: folksy whimsical
    puzzling: gentle childlike
    muddling: hesitant rustic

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
    splendid: victorian formal wry sinister luxury
    nifty: folksy whimsical
    neat: childlike folksy
    awesome: excited casual sporty
    brilliant: british celtic
    grand: celtic rustic
    wondrous: mystic scriptural heroic archaic
    terrific: broadcast corporate
    rather nice: hesitant wry
    good: broken terse gruff
    marvellous: grand whimsical
    "'andsome": +'andsome
    amazinggg: +amazinggg
    bangin': +bangin
    boannie: +boannie
    bonny: +bonny
    bonzer: +bonzer
    bootiful: +bootiful
    bostin: +bostin
    braw: +braw
    briliant: +briliant
    butifull: +butifull
    crackerjack: +crackerjack
    fab: +fab
    fabulous: +fabulous
    first-rate: +first-rate
    gawgeous: +gawgeous
    goated: +goated
    gradely: +gradely
    incredible: +incredible
    lekker: +lekker
    magnifico: +magnifico
    phenomenal: +phenomenal
    poggers: +poggers
    primo: +primo
    rad: +rad
    sensational: +sensational
    shiok: +shiok
    smashing: +smashing
    spiffing: +spiffing
    stellar: +stellar
    sublime: +sublime
    thplendid: +thplendid
    tip-top: +tip-top
    tremendous: +tremendous
    wonderfuw: +wonderfuw
    wuvwy: +wuvwy
    amazing: +amazing
    delightful: +delightful
    extraordinary: +extraordinary
    remarkable: +remarkable
    beaut: +beaut
    buenísimo: +buenísimo
    génial: +génial

- plain: best
  after: the
  before: restaurant | hotel | movie | film | song | view | views | food | book | album | pizza | coffee
  say:
    finest: victorian formal grand folksy luxury heroic celtic
    very best: childlike excited
    absolute best: casual excited
    choicest: scriptural victorian

- plain: the best
  in: statement
  after: is | are | was
  before: <edge>
  say:
    the very best: childlike victorian whimsical luxury hesitant
    the best of all: grand archaic scriptural heroic mystic
    the absolute best: excited casual
    the best there is: gruff folksy rustic sporty
    second to none: broadcast corporate formal
    without equal: heroic sinister luxury
    the best going: celtic british
    unsurpassed: legal scholarly
    number one: sporty broken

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
    most enjoyable: formal luxury legal
    a ton of fun: casual
    a total blast: excited slang sporty
    such fun: british gentle whimsical wry sinister
    lots and lots of fun: childlike
    a real hoot: folksy
    great sport: heroic archaic victorian
    a great joy: scriptural mystic
    rare fun: rustic
    great craic: celtic +craic
    big fun: broken
    tremendous fun: broadcast british
    really rather fun: hesitant wry
    highly enjoyable: corporate scholarly

- plain: pleasant
  in: statement
  after: a
  before: day | afternoon | evening | morning | stay | trip | journey | flight | walk | surprise | weekend
  say:
    agreeable: victorian wry legal
    delightful: formal luxury whimsical sinister
    lovely: gentle british celtic hesitant mystic
    nice: casual
    fine: folksy nautical gruff heroic rustic celtic
    good: broken terse sporty
    goodly: scriptural archaic
    enjoyable: corporate broadcast

- plain: lovely
  in: statement
  after: a
  before: day | afternoon | evening | morning | hotel | place | view | idea | walk | garden | town | gift | name | song | instrument
  say:
    delightful: formal victorian whimsical sinister luxury
    charming: victorian wry luxury
    real nice: folksy
    fine: gruff nautical heroic rustic
    wonderful: excited childlike
    splendid: grand
    grand: celtic rustic
    goodly: scriptural archaic
    beautiful: mystic broadcast
    very nice: broken hesitant
    great: sporty corporate

- plain: adorable
  in: statement
  after: is | are | it's | they're | that's
  before: <edge> | and | but
  say:
    perfectly darling: victorian
    just precious: folksy gentle
    super cute: casual excited childlike
    utterly charming: formal grand luxury wry
    ever so sweet: whimsical hesitant
    right sweet: rustic

- plain: odd | unusual
  in: statement
  after: that's | how
  before: <edge>
  say:
    peculiar: formal folksy
    curious: victorian scholarly whimsical mystic sinister
    passing strange: archaic heroic

- plain: disappointing
  in: statement
  after: that's | is | it's | was
  before: <edge>
  say:
    a letdown: casual gruff sporty
    a bummer: slang casual
    a disappointment: formal victorian
    a blow: broadcast heroic rustic
    rather a disappointment: wry hesitant

- plain: rude
  in: statement
  after: that's | is | was | so | how | it's
  before: <edge> | to | of
  say:
    discourteous: formal official luxury legal
    uncivil: victorian
    ill-mannered: victorian folksy
    churlish: archaic grand heroic wry
    unmannerly: celtic rustic

- plain: impressive
  in: statement
  mood: good
  after: that's | is | was | be | it's
  before: <edge>
  say:
    most impressive: formal victorian grand sinister luxury
    quite something: british gruff wry hesitant broadcast
    really something: folksy casual
    seriously impressive: excited sporty
    a marvel: scriptural mystic whimsical
    no small feat: heroic corporate
    remarkable: scholarly legal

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
    gifted: formal victorian mystic scriptural broadcast
    accomplished: luxury

- plain: rewarding
  in: statement
  after: is | very | it's | so | be
  before: <edge>
  say:
    gratifying: formal victorian sinister wry luxury
    satisfying: casual sporty rustic
    fulfilling: gentle mystic corporate
    worthwhile: celtic hesitant

- plain: worth it
  in: statement
  after: is | are | it's | they're | was | usually | but | be
  before: <edge>
  say:
    worthwhile: formal scholarly corporate legal
    well worth it: british excited victorian broadcast sporty celtic
    worth the trouble: rustic wry gruff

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
    only natural: victorian gentle wry hesitant mystic
    perfectly normal: formal british broadcast corporate
    totally normal: casual
    no strange thing: scriptural heroic

# Size, effort, price and weather

- plain: big
  in: statement
  after: a
  before: change | step | decision | difference | help | achievement | mistake | improvement | responsibility | job | challenge
  say:
    mighty: archaic grand folksy heroic scriptural
    huge: excited casual sporty
    great big: childlike whimsical rustic
    major: technical casual corporate broadcast
    big, big: broken
    substantial: legal formal
    rather big: hesitant wry

- plain: big
  in: statement
  after: a
  before: change | difference | achievement | improvement | responsibility | challenge
  say:
    significant: scholarly official corporate legal broadcast

- plain: huge | enormous
  in: statement
  not_after: <negation>
  not_before: fan | fans | <fact> | crush | thanks | thank
  say:
    immense: victorian formal mystic luxury
    colossal: grand
    ginormous: childlike slang whimsical
    massive: british casual sporty broadcast celtic
    very, very big: broken childlike
    gigantic: sinister grand

- plain: small | little
  in: statement
  after: a | an
  before: town | village | garden | dog | animal | bird | shop | cafe | gift | treat | step | break | snack | walk | note | boat | house | place
  say:
    wee: british +wee
    little: gentle childlike rustic whimsical

- plain: small
  in: statement
  after: a
  before: fee | charge | refund | amount | deposit | increase | delay | change | difference
  say:
    modest: formal victorian official luxury wry corporate
    wee: british +wee
    little: childlike broken whimsical
    minor: legal broadcast technical

- plain: tiny
  not_after: <negation> | teeny
  not_before: house | home
  say:
    minuscule: scholarly formal wry sinister
    teeny-tiny: childlike whimsical
    wee: british +wee
    itty-bitty: folksy childlike whimsical
    very small: broken terse
    tiny little: hesitant rustic celtic
    diminutive: scholarly legal

- plain: easy
  in: statement
  mood: good
  after: is | are | it's | that's | was
  before: <edge>
  say:
    straightforward: formal official corporate legal
    simplicity itself: victorian
    plain sailing: nautical
    easy as pie: folksy childlike
    a doddle: british
    a breeze: casual excited sporty
    a cinch: gruff
    easy-peasy: childlike whimsical
    no bother: celtic rustic
    effortless: luxury

- plain: easy | simple
  in: statement
  after: is | are | it's | they're
  before: to
  say:
    straightforward: formal official corporate legal broadcast
    real easy: folksy
    dead easy: british celtic rustic
    super easy: casual excited
    nice and easy: gentle childlike
    a breeze: casual sporty
    a cinch: gruff
    effortless: luxury mystic
    easy-peasy: whimsical
    no hard thing: scriptural heroic
    easy enough: hesitant gruff

- plain: hard | difficult
  in: statement
  after: is | it's | that's | was | be | so | very
  before: to
  say:
    tough: casual gruff folksy sporty broadcast
    tricky: british childlike whimsical hesitant
    challenging: corporate official

- plain: difficult
  in: statement
  after: is | are | it's | that's | was | sounds | so | very | a
  not_before: to
  say:
    tough: casual gruff folksy sporty broadcast
    challenging: official scholarly corporate
    tricky: british childlike whimsical hesitant
    hard: broken heroic

- plain: hard work
  after: your | is | it's | takes | of | with
  not_after: <negation>
  say:
    hard graft: british rustic celtic sporty
    hard toil: archaic grand victorian heroic scriptural

- plain: quick | brief | short
  in: statement
  after: a
  before: walk | break | nap | note | message | chat | visit | rest | call | trip
  say:
    wee: british +wee
    little: childlike gentle whimsical hesitant rustic
    quick little: folksy casual whimsical
    brief: legal luxury corporate formal

- plain: cheap
  in: statement
  after: is | are | it's | they're | very | quite | pretty
  before: <edge> | and | at | but
  say:
    inexpensive: formal victorian luxury broadcast legal
    economical: official scholarly
    easy on the purse: nautical folksy archaic rustic whimsical
    easy on the wallet: casual
    low-cost: technical corporate
    easy on the pocket: celtic british
    low in price: hesitant scriptural
    budget-friendly: broadcast sporty excited

- plain: cheaper
  in: statement
  after: is | are | it's | much | be
  before: <edge> | at | than | on
  say:
    less costly: formal victorian archaic scriptural heroic luxury
    more economical: official scholarly
    easier on the purse: nautical folksy
    easier on the wallet: casual
    lower in price: legal broadcast

- plain: cheapest
  after: the | is | are | our
  say:
    least costly: formal victorian archaic scriptural heroic sinister
    most economical: official scholarly corporate wry
    most wallet-friendly: casual excited
    lowest-priced: legal broadcast terse technical
    least expensive: luxury hesitant formal
    most pocket-friendly: whimsical

- plain: expensive | pricey
  in: statement
  after: is | are | it's | that's | they're | very | too | bit | quite | so | pretty
  before: <edge> | at | for | but
  say:
    costly: formal victorian archaic scriptural heroic sinister mystic
    spendy: slang +spendy
    high-priced: folksy official legal broadcast
    hard on the purse: nautical folksy whimsical rustic
    exxy: british +exxy
    hard on the wallet: sporty casual wry

- plain: for free
  before: <edge>
  not_after: <negation>
  say:
    free of charge: formal official legal corporate broadcast
    gratis: victorian scholarly
    at no charge: luxury corporate
    without price: scriptural
    without paying a penny: whimsical british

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
    blustery: nautical victorian british whimsical broadcast
    gusty: nautical folksy broadcast sporty
    blowy: childlike british rustic celtic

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
    bright and sunny: gentle childlike excited broadcast hesitant
    fair and sunny: nautical victorian archaic heroic scriptural rustic
    sunshiny: folksy childlike whimsical
    fine and sunny: celtic rustic british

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
    mid-priced: casual terse gruff corporate broadcast
    middling in price: folksy rustic celtic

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
    delighted: formal victorian luxury broadcast sinister celtic
    pleased: official formal corporate legal
    right glad: archaic nautical folksy rustic heroic
    only too glad: victorian sinister wry
    tickled: folksy whimsical
    stoked: slang +stoked
    thrilled: excited
    ever so glad: gentle childlike hesitant whimsical
    well pleased: scriptural heroic
    more than happy: corporate hesitant celtic
    pumped: sporty
    glad at heart: mystic scriptural

- plain: glad | happy
  in: statement
  mood: good
  after: i'm | am | we're
  before: you | that | it | i | we | you're | it's | everything
  say:
    delighted: formal victorian luxury broadcast sinister celtic
    heartily glad: victorian archaic nautical heroic rustic
    mighty glad: folksy +mighty
    tickled: folksy whimsical
    stoked: slang +stoked
    thrilled: excited
    so very glad: gentle sinister mystic hesitant
    right glad: rustic nautical heroic
    well pleased: scriptural
    pleased: corporate legal official terse
    gratified: wry scholarly legal
    ever so glad: hesitant whimsical childlike
    glad at heart: scriptural mystic
    pumped: sporty
    awful glad: celtic folksy

- plain: happy
  in: statement
  mood: good
  after: feel | feels | look | seem | sound | me | people | them
  before: <edge>
  say:
    glad at heart: victorian archaic scriptural heroic mystic

- plain: excited
  in: statement
  mood: good
  after: i'm | am | we're | be | so | you're
  before: to | about | for | <edge>
  say:
    thrilled: excited formal broadcast corporate luxury
    pumped: casual slang sporty
    hyped: slang
    buzzing: british +buzzing
    fired up: folksy excited sporty
    delighted: victorian sinister

- plain: tired
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're | feel | feeling | get | so | very | sound | look | seem
  before: <edge> | today | after | and | now
  say:
    weary: victorian archaic grand scriptural heroic mystic
    fatigued: scholarly technical formal legal luxury
    tuckered out: folksy whimsical
    knackered: british +knackered
    worn out: gentle gruff rustic celtic
    wiped out: sporty casual
    spent: heroic wry sinister

- plain: sad
  after: feel | feeling | you're | are | i'm | am
  before: <edge> | today | about | sometimes
  say:
    sorrowful: archaic grand
    low-spirited: victorian
    blue: folksy
    heavy-hearted: gentle grand

- plain: worried | nervous
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're | feel | feeling | get | too | so
  before: <edge> | about
  say:
    uneasy: victorian gentle sinister mystic heroic
    apprehensive: formal scholarly
    anxious: broadcast legal scriptural
    jittery: whimsical sporty
    on edge: gruff casual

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
    much obliged: victorian folksy rustic
    most grateful: formal luxury sinister
    deeply thankful: gentle grand scriptural mystic
    ever so grateful: british gentle

- plain: lucky
  in: statement
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're | so | very | how
  before: to | <edge>
  say:
    fortunate: formal victorian scholarly luxury legal broadcast corporate

- plain: sick | ill
  after: feel | feeling | feels | you're | felt
  before: <edge> | today
  say:
    unwell: formal victorian luxury legal
    poorly: british folksy rustic

- plain: sick | ill
  after: feel | feeling | feels | you're
  before: <edge> | today
  say:
    under the weather: casual folksy

- plain: ready
  after: i'm | am | we're | you're
  before: to | <edge> | for
  say:
    all set: casual folksy sporty corporate broadcast
    good and ready: folksy gruff rustic heroic
    all ready: childlike gentle whimsical broken
    primed: technical
    prepared: legal scriptural formal
    quite ready: hesitant wry victorian

- plain: sure
  in: question
  after: you
  before: <edge> | you | about | that
  say:
    quite certain: formal victorian luxury sinister wry
    certain: official legal heroic scriptural mystic
    dead sure: gruff nautical rustic celtic
    positive: casual
    really, really sure: childlike whimsical hesitant
    absolutely sure: broadcast hesitant
    totally sure: sporty slang
    sure and certain: rustic celtic whimsical

- plain: fine | okay
  in: statement
  mood: good
  after: that's | it's
  before: <edge> | too | with
  say:
    quite all right: formal victorian gentle luxury hesitant wry
    just fine: folksy sporty
    all right: rustic celtic gruff
    perfectly fine: corporate broadcast sinister
    okey-dokey: whimsical

- plain: fine | okay
  in: statement
  mood: good
  after: that's
  before: <edge> | too | with
  say:
    grand: british +grand
    cool: casual slang
    all good: casual sporty
    acceptable: legal official technical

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
    at present: formal victorian scholarly luxury legal
    at this time: official corporate broadcast legal
    just now: victorian gentle celtic hesitant
    at the minute: british rustic celtic
    rn: slang +rn
    now: broken terse
    as things stand: wry corporate
    right now: sporty casual
    at this juncture: wry sinister victorian

- plain: for now | for the moment
  before: <edge>
  not_after: goodbye | bye | plans | scheduled | booked
  say:
    for the present: victorian formal luxury sinister scriptural
    for the time being: official formal legal corporate broadcast wry
    for the minute: celtic rustic
    for the now: celtic
    just for now: hesitant whimsical gentle

- plain: currently
  after: is | are | am | it's | i'm | we're | you're | they're
  not_after: <edge> | <negation>
  not_before: <edge>
  say:
    at present: formal victorian scholarly luxury wry
    presently: official victorian legal corporate
    now: broken terse heroic scriptural
    at this moment: broadcast mystic
    just now: celtic hesitant
    at the minute: rustic british

- plain: right away | immediately
  before: <edge>
  not_after: <negation>
  say:
    at once: victorian formal terse heroic luxury sinister
    straight away: british celtic rustic
    pronto: gruff casual
    straightway: scriptural archaic
    without delay: legal official broadcast
    lickety-split: whimsical folksy
    instantly: technical corporate mystic

- plain: right away | immediately
  in: statement
  before: <edge>
  not_after: <negation>
  say:
    forthwith: archaic official victorian legal sinister

- plain: soon | shortly
  in: statement
  before: <edge>
  not_after: as | so | too | how | very | <negation> | anytime | time | you | well | pretty | real | really | that | speak | talk | better
  say:
    ere long: archaic grand heroic scriptural mystic
    anon: archaic +anon
    presently: victorian luxury sinister wry
    in short order: corporate gruff wry
    in a short while: formal broadcast
    in a wee while: celtic +wee

- plain: very soon
  in: statement
  before: <edge>
  say:
    real soon: folksy casual
    ever so soon: childlike gentle whimsical hesitant
    very, very soon: broken sinister
    right soon: rustic heroic

- plain: very soon
  in: statement
  before: <edge>
  not_after: better | well | you
  say:
    very shortly: formal official broadcast luxury corporate

- plain: later
  after: try | again | back | it | talk | us
  before: <edge>
  not_after: <negation>
  say:
    later on: casual folksy gentle celtic rustic hesitant sporty
    at a later time: official formal legal corporate luxury

- plain: usually | normally | typically
  in: statement
  before: <verb> | takes | means | costs | works | helps | matters | lasts | arrives | comes | has | is | a | the | in | about | around
  not_after: <negation> | <edge> | than | as
  say:
    ordinarily: victorian formal legal luxury wry
    generally: scholarly corporate broadcast rustic
    most often: scriptural heroic mystic
    more often than not: wry sporty hesitant
    most times: folksy rustic

- plain: usually | normally | typically
  at: start
  in: statement
  say:
    ordinarily: formal victorian
    most times: folksy
    in general: scholarly
    most of the time: casual childlike
    generally speaking: corporate hesitant broadcast
    more often than not: sporty celtic

- plain: often
  in: statement
  not_after: how | so | too | very | as | more | most | less | <negation> | quite | that | pretty | every | them
  not_before: <edge> | enough | so | and | but
  say:
    frequently: formal scholarly technical official legal corporate broadcast luxury
    oft: archaic +oft
    oftentimes: archaic folksy grand scriptural rustic mystic
    ofttimes: archaic heroic scriptural
    quite often: hesitant british whimsical
    not infrequently: wry victorian

- plain: sometimes
  at: start
  in: statement
  not_after: <negation>
  say:
    on occasion: formal victorian luxury legal sinister
    at times: gentle scholarly scriptural mystic heroic broadcast
    now and then: folksy nautical rustic celtic
    now and again: british celtic hesitant
    from time to time: formal official corporate wry
    occasionally: technical scholarly
    every so often: whimsical sporty

- plain: always
  in: statement
  after: i'm | am | we're | are | is | it's | you're
  before: happy | glad | ready | welcome | pleased
  say:
    ever: archaic victorian grand heroic scriptural mystic sinister
    invariably: wry scholarly luxury
    always, always: broken childlike

- plain: rarely
  in: statement
  not_after: very | only | <negation>
  say:
    seldom: victorian archaic formal scriptural heroic mystic wry
    hardly ever: casual folksy childlike
    scarcely ever: victorian
    infrequently: legal technical

- plain: again
  after: ask | check
  before: <edge>
  not_after: <negation>
  say:
    once more: formal victorian archaic grand heroic scriptural mystic
    once again: official gentle

- plain: yet
  in: statement
  mood: bad
  after: <past> | ready | available | open | here
  before: <edge>
  say:
    as yet: formal victorian scholarly legal scriptural broadcast wry
    just yet: gentle folksy hesitant celtic rustic luxury
    as of yet: official corporate
    thus far: sinister heroic grand

- plain: so far
  at: start
  in: statement
  before: <edge>
  not_after: <negation> | go | gone | is | it's | are | away
  say:
    thus far: formal victorian scholarly scriptural heroic sinister
    to date: official legal corporate
    up to now: british rustic celtic
    as things stand: broadcast wry

- plain: lately
  before: <edge>
  not_after: more | most | very | until | only | <negation> | as
  say:
    of late: victorian archaic formal scriptural heroic mystic wry
    here lately: folksy
    recently: corporate broadcast legal
    this last while: celtic
    just lately: rustic hesitant

- plain: finally
  in: statement
  mood: good
  after: has | have | is | are | i've | we've | it's
  say:
    at long last: grand folksy

- plain: quickly
  before: <edge>
  not_after: how | so | too | very | as | more | most | quite | <negation> | that | really | pretty | tried
  say:
    swiftly: formal victorian grand heroic scriptural mystic luxury
    right quick: folksy rustic
    real fast: casual sporty
    fast: broken terse
    rapidly: broadcast corporate technical
    lickety-split: whimsical
    speedily: scriptural legal victorian
    rather quickly: hesitant

- plain: quickly
  after: spread | spreads | grow | grows | change | changes
  before: <edge>
  say:
    apace: archaic heroic scriptural
    rapidly: technical scholarly

- plain: carefully
  before: <edge> | before | and
  not_after: how | so | too | very | as | more | <negation> | quite | really
  say:
    real careful: folksy
    ever so carefully: childlike gentle whimsical hesitant
    nice and careful: rustic sporty
    very, very carefully: broken sinister

- plain: carefully
  before: <edge> | before | and
  not_after: how | so | too | very | as | more | <negation> | quite | really | look | listen
  say:
    with care: formal victorian gentle luxury heroic mystic celtic
    with due care: legal official corporate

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
    a little moment: gentle childlike whimsical hesitant
    a brief moment: formal official luxury corporate broadcast legal
    a wee second: celtic +wee

- plain: a moment | a second
  after: wait | hold | me | us | just
  before: <edge> | to | while | please
  say:
    a mo: british +mo

- plain: a while
  after: for | take | takes | took | been | stay | wait
  not_before: ago | back | longer
  say:
    some time: formal official legal corporate luxury
    a wee while: british +wee
    some little time: victorian
    a time: scriptural heroic mystic

- plain: a long time
  after: for | take | takes | took | been | is | that's
  before: <edge> | to | for | since
  say:
    a good long while: folksy gentle rustic celtic
    a great while: archaic victorian scriptural heroic
    a long, long time: childlike broken whimsical mystic
    a considerable time: legal formal

- plain: a long time
  after: for | take | takes | took | been
  before: <edge> | to | for | since
  say:
    ages: british casual
    an age: grand victorian heroic mystic wry celtic
    ages and ages: whimsical childlike

- plain: all day
  before: <edge>
  not_after: for | of | take | takes | took
  say:
    all day long: childlike gentle
    the livelong day: archaic folksy rustic whimsical
    the whole day through: victorian
    all the day long: scriptural celtic mystic
    throughout the day: corporate legal

- plain: every day
  before: <edge>
  not_after: <negation> | of | nearly | almost
  say:
    each and every day: folksy excited sporty broadcast whimsical
    every single day: casual childlike hesitant sinister
    each day: scriptural heroic mystic luxury

- plain: every day
  before: <edge>
  not_after: <negation> | of | nearly | almost | little
  say:
    daily: terse official technical legal scriptural
    on a daily basis: corporate legal official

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
    at present: formal victorian scholarly luxury legal
    at this time: official corporate legal
    just now: victorian gentle celtic hesitant
    at the minute: british rustic celtic
    rn: slang +rn
    now: broken terse
    right this minute: whimsical childlike
    at this very moment: sinister grand

- plain: sometimes
  in: statement
  before: <edge>
  not_after: <negation> | only | just | <edge>
  say:
    on occasion: formal victorian luxury legal sinister wry
    at times: gentle scholarly grand scriptural mystic heroic broadcast
    now and then: folksy nautical gruff rustic
    now and again: british celtic hesitant
    from time to time: formal official corporate legal
    every so often: whimsical sporty
    once in a while: casual childlike

- plain: recently
  in: question
  before: <edge>
  not_after: more | most | very | until | only | as | how
  say:
    of late: victorian archaic formal scriptural heroic mystic wry
    lately: casual folksy gruff
    just lately: rustic hesitant
    this last while: celtic

- plain: over time
  in: statement
  before: <edge>
  not_after: pay | it | them | spread | payments | cost | went | ran | go | run | is | are
  say:
    in the course of time: victorian scriptural legal
    as time goes by: gentle folksy childlike celtic rustic whimsical
    with the passage of time: formal scholarly grand mystic sinister
    with time: luxury heroic broken
    as time goes on: broadcast hesitant sporty

- plain: these days
  in: statement
  before: <edge> | <subject> | everyone | people
  not_after: <prep> | all | both | open | closed | available | choose | pick | book
  say:
    nowadays: victorian formal folksy rustic celtic broadcast
    in this day and age: gruff grand wry

- plain: any time | anytime
  in: statement
  after: back | me | us | again | ask | chat
  before: <edge>
  say:
    whenever you like: gentle casual childlike
    whenever you please: victorian formal luxury sinister whimsical
    whenever you wish: grand formal
    any old time: folksy
    at any time: legal corporate
    whenever you fancy: british rustic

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
    nice and slow: folksy casual gruff sporty rustic
    unhurriedly: luxury mystic
    ever so slowly: whimsical sinister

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
    perchance: archaic heroic mystic
    mayhap: archaic +mayhap
    it may be that: victorian grand scriptural mystic legal
    could be: folksy gruff rustic sporty
    possibly: scholarly official corporate
    it's possible that: broadcast hesitant

- plain: probably
  in: statement
  after: is | are | was | were | am | be | been | it's | that's | i'm | you're | they're | we're | will | would | should | could | can | i'll | you'll | it'll | we'll | they'll
  not_before: not | <edge>
  say:
    most likely: folksy victorian broadcast rustic hesitant
    prolly: slang +prolly
    likely: gruff terse corporate sporty heroic
    in all probability: legal wry sinister
    more than likely: celtic folksy

- plain: probably
  in: statement
  after: will | would
  not_before: not | <edge>
  say:
    in all likelihood: formal scholarly legal broadcast wry

- plain: probably
  in: statement
  after: i | you | we | they | it | that
  not_before: <edge>
  say:
    most likely: folksy victorian broadcast rustic hesitant
    prolly: slang +prolly
    likely: gruff terse corporate sporty heroic
    more than likely: celtic folksy
    in all likelihood: legal wry scholarly

- plain: also
  in: statement
  after: can | will | is | are | we | they | it | have | has | may | should | could | it's
  not_before: <edge>
  say:
    likewise: victorian archaic formal scriptural heroic mystic wry
    in addition: broadcast luxury

- plain: also
  at: start
  in: statement
  before: <edge> | <subject>
  say:
    furthermore: scholarly official legal
    in addition: formal official
    what is more: victorian grand broadcast heroic
    on top of that: folksy casual
    besides that: gruff

- plain: too
  in: statement
  before: <edge>
  not_after: me | you | <edge> | <negation>
  say:
    also: broken scriptural legal terse

- plain: actually
  in: statement
  after: is | are | it's | that's | was
  not_before: <edge>
  say:
    in fact: scholarly formal legal broadcast corporate wry
    in truth: archaic grand scriptural heroic mystic sinister
    in point of fact: victorian official
    as it happens: wry hesitant british
    really: broken childlike
    in reality: scholarly
    truth be told: rustic celtic folksy

- plain: only
  in: statement
  after: costs | cost | takes
  before: <fact>
  say:
    a mere: victorian formal excited luxury sinister wry
    just: casual
    but: heroic scriptural archaic
    no more than: legal rustic

- plain: only
  in: statement
  after: is | it's | was | that's | i'm | am
  before: a
  say:
    but: archaic grand heroic scriptural mystic
    just: casual
    nobbut: rustic +nobbut

- plain: just
  in: statement
  after: i | it | you | that | we | <fact>
  before: means | wanted | want | need | needs | takes
  say:
    simply: formal gentle luxury corporate broadcast
    only: hesitant rustic celtic broken

- plain: exactly
  before: <fact> | what | how | where | why | the | right
  not_after: <negation>
  say:
    precisely: formal victorian scholarly technical legal luxury sinister wry
    just: rustic folksy

- plain: alone
  after: eating | living | travelling | traveling | walking | dining
  not_before: together
  say:
    solo: casual slang sporty
    unaccompanied: legal official luxury formal

- plain: everywhere
  in: statement
  after: searched | looked | checked
  say:
    high and low: folksy victorian childlike rustic celtic whimsical
    far and wide: archaic grand heroic scriptural mystic
    from stem to stern: nautical
    all over: casual
    in every corner: sinister

- plain: honestly | to be honest | frankly
  at: start
  in: statement
  before: <edge>
  say:
    truth be told: folksy gruff rustic celtic heroic
    in all candour: victorian
    in all honesty: formal
    in truth: archaic grand scriptural mystic
    tbh: slang +tbh
    candidly: corporate wry
    if I'm honest: hesitant british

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
    leastways: folksy nautical rustic
    if nothing else: wry hesitant

- plain: only
  in: statement
  after: is | are | has | have
  before: <fact>
  say:
    just: casual excited broadcast sporty hesitant whimsical
    but: archaic grand victorian heroic scriptural mystic
    nobbut: rustic +nobbut

- plain: safely
  in: statement
  after: home | arrived | arrive
  before: <edge>
  say:
    safe and sound: folksy childlike gentle victorian rustic celtic whimsical hesitant
    in one piece: gruff casual wry sporty
    in safety: scriptural luxury
    without incident: legal official broadcast
    safe: broken terse

- plain: politely
  in: statement
  not_after: very | so | more
  say:
    courteously: formal grand luxury heroic legal
    civilly: victorian rustic wry
    nicely: childlike casual

- plain: out loud
  not_after: laugh | crying
  say:
    aloud: formal victorian archaic grand scriptural heroic mystic luxury

# Quantities

- plain: a lot of | lots of
  in: statement
  before: work | time | patience | money | practice | effort | energy | water | rain | snow | stress | traffic | food | space | noise | care | love | information | sugar | protein | trouble
  not_after: <negation> | quite | such | what | whole | awful
  say:
    a great deal of: formal victorian luxury wry legal broadcast
    a heap of: folksy
    loads of: british casual
    a ton of: casual slang sporty
    heaps of: british +heaps
    lots and lots of: childlike whimsical broken
    a boatload of: nautical
    a fair bit of: celtic rustic british
    no small amount of: wry sinister
    quite a lot of: hesitant
    a significant amount of: corporate technical

- plain: a lot of | lots of
  in: statement
  before: people | things | options | ways | places | choices | questions | books | songs | animals | plants | birds | kinds | types | reasons | restaurants | hotels | ideas | stories | friends | languages | species | flights | trains | buses | movies | games | poems | facts | hits | jokes | words | fans | shops | museums
  not_after: <negation> | quite | such | what | whole | awful
  say:
    a great many: formal victorian luxury wry sinister
    a host of: archaic grand heroic broadcast
    a whole mess of: folksy
    loads of: british casual
    tons of: casual slang excited sporty
    heaps of: british +heaps
    numerous: scholarly official technical legal corporate
    lots and lots of: childlike whimsical
    a boatload of: nautical
    a multitude of: scriptural mystic grand
    many, many: broken
    a fair few: celtic rustic
    quite a lot of: hesitant
    oodles of: whimsical

- plain: many
  in: statement
  before: people | things | options | ways | places | choices | questions | books | songs | animals | plants | birds | kinds | types | reasons | restaurants | hotels | ideas | stories | friends | languages | species | flights | trains | buses | movies | games | poems | facts | hits | jokes | words | fans | shops | museums
  not_after: <negation> | how | so | too | as | very | the | that | this | great | good | <det>
  say:
    a great many: formal victorian luxury wry sinister
    numerous: scholarly official technical legal corporate
    a host of: archaic grand heroic broadcast
    a good many: folksy nautical rustic celtic
    loads of: british
    tons of: casual slang excited sporty
    heaps of: british +heaps
    lots and lots of: childlike whimsical
    plenty of: gruff
    a multitude of: scriptural mystic
    many, many: broken
    quite a lot of: hesitant

- plain: many of
  in: statement
  not_after: <negation> | how | so | too | as | very | that | great | good
  say:
    a great many of: formal victorian scriptural heroic wry
    a good many of: folksy nautical rustic celtic
    a large number of: scholarly official
    quite a lot of: hesitant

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
    a great deal: formal victorian luxury wry broadcast legal
    a whole heap: folksy
    loads: british
    a ton: casual slang sporty
    heaps: british +heaps
    a whole lot: childlike folksy whimsical
    a good deal: rustic celtic
    quite a lot: hesitant british
    lots and lots: broken whimsical childlike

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
    a handful of: folksy nautical broadcast corporate wry
    some few: archaic scriptural rustic
    a small number of: legal official technical
    a wheen of: celtic +wheen

- plain: a few
  after: in | take | takes | within
  before: minutes | days | hours | weeks | seconds | moments
  not_after: quite
  say:
    a matter of: formal victorian broadcast luxury corporate
    but a few: heroic scriptural archaic sinister
    just a few: hesitant sporty whimsical
    a handful of: folksy mystic wry

- plain: several
  before: people | things | options | ways | places | choices | questions | books | songs | animals | plants | birds | kinds | types | reasons | restaurants | hotels | ideas | stories | friends | languages | species | flights | trains | buses | movies | games
  not_after: <det> | <negation>
  say:
    a number of: formal official legal corporate broadcast
    multiple: technical
    a fair few: british celtic rustic
    a bunch of: casual slang sporty
    a good few: folksy
    a selection of: luxury
    an assortment of: whimsical

- plain: plenty of
  in: statement
  not_after: <negation>
  say:
    loads of: british
    tons of: casual slang sporty
    heaps of: british +heaps
    oodles of: childlike whimsical
    no shortage of: wry broadcast

- plain: plenty of
  in: statement
  not_after: <negation> | drink | get | take
  say:
    an abundance of: grand victorian scriptural mystic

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
    sufficient: formal victorian official technical legal corporate scriptural luxury
    adequate: scholarly

- plain: most people
  in: statement
  not_after: the
  say:
    most folks: folksy
    most folk: nautical british archaic rustic celtic heroic
    the majority of people: scholarly official legal corporate broadcast
    most mortals: sinister mystic +mortals +mortal
    most souls: mystic scriptural
    most persons: legal victorian

- plain: about | around
  in: statement
  after: costs | cost | takes | take | lasts | roughly | reach | weighs | pay
  before: <fact>
  say:
    approximately: technical official scholarly formal legal broadcast luxury
    roughly: casual gruff corporate sporty
    round about: british folksy rustic celtic
    in the region of: formal british
    somewhere near: mystic gentle
    in the ballpark of: corporate sporty
    more or less: whimsical wry hesitant

- plain: around
  in: statement
  after: is | be | are | it's | at
  before: <fact>
  say:
    approximately: technical official scholarly formal legal broadcast luxury
    roughly: casual gruff corporate sporty
    round about: british folksy rustic celtic whimsical
    somewhere around: folksy casual hesitant
    about: broken terse scriptural
    somewhere near: mystic heroic gentle
    in the region of: wry formal british

- plain: approximately | roughly
  before: <fact>
  say:
    round about: british folksy rustic celtic
    somewhere around: folksy casual
    in the region of: formal british
    about: broken terse childlike
    in the ballpark of: corporate sporty

- plain: more than
  in: statement
  after: is | are | has | have | costs | takes | for | of | with
  before: <fact>
  not_after: <negation> | <fact> | much | far | little | bit | lot | slightly | or
  say:
    in excess of: official formal technical legal corporate
    upwards of: broadcast rustic wry
    north of: corporate sporty
    over: broken terse

- plain: per month | a month
  after: <fact>
  not_before: ago | from | before | after | later | early | earlier | late | in
  say:
    monthly: terse official technical corporate
    each month: scriptural heroic gentle luxury
    per calendar month: legal official
    every month: broken childlike whimsical sporty
    on a monthly basis: corporate legal

- plain: per night | a night
  after: <fact>
  say:
    nightly: terse official luxury corporate
    each night: scriptural heroic gentle broadcast
    for each night: legal formal hesitant
    the night: celtic rustic archaic
    by the night: folksy nautical gruff
    on a per-night basis: corporate legal technical

- plain: per day | a day
  after: <fact>
  not_before: ago | from | before | after | later | early | earlier | late | ahead
  say:
    daily: terse official technical corporate luxury
    each day: scriptural heroic gentle broadcast
    for each day: legal formal hesitant

- plain: per year | a year
  after: <fact>
  not_before: ago | from | before | after | later | early | earlier
  say:
    per annum: official victorian formal legal wry
    annually: technical scholarly corporate luxury broadcast
    yearly: terse
    each year: scriptural heroic mystic gentle
    every year: broken childlike whimsical

- plain: per person
  after: <fact>
  say:
    a head: british folksy gruff nautical rustic celtic sporty
    per head: official corporate
    apiece: victorian whimsical wry
    each: broken terse childlike
    per individual: legal technical
    for each person: hesitant gentle broadcast luxury

- plain: each
  after: <fact>
  before: <edge> | this | at | plus
  say:
    apiece: victorian folksy nautical rustic celtic whimsical scriptural
    a pop: casual slang sporty wry

- plain: each month | every month
  before: <edge>
  not_after: of | for | in
  say:
    monthly: terse technical
    on a monthly basis: official corporate legal
    each and every month: folksy excited

- plain: in total
  before: <edge>
  say:
    all told: victorian folksy nautical rustic celtic wry heroic
    in all: formal archaic scriptural luxury mystic
    in aggregate: official scholarly legal corporate
    all together: broken
    overall: broadcast sporty

- plain: left
  in: statement
  after: seat | seats | tickets | rooms | tables | appointments | spots | slots | spaces | points
  before: <edge> | at | for | after | on | in
  say:
    yet remaining: scriptural heroic mystic archaic

- plain: extra
  after: an
  before: fee | charge | day | night | bag | bed | seat | hour | week | cost
  say:
    additional: formal official technical legal corporate luxury
    added: broadcast casual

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
    a minimum of: formal official technical legal corporate
    no less than: heroic scriptural wry
    not less than: legal official

- plain: each way
  after: <fact>
  before: <edge>
  say:
    in each direction: formal official technical

- plain: a different
  before: time | day | date | area | cuisine | restaurant | hotel
  not_after: try | what | quite | such | is | it's | was | that's
  say:
    some other: folksy casual gruff victorian rustic celtic hesitant
    an alternative: formal official corporate legal luxury
    another: broken heroic scriptural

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
    cuz: slang +cuz
    cos: british +cos
    bc: slang +bc
    since: luxury broadcast mystic
    inasmuch as: legal victorian scriptural
    for the simple reason that: wry sinister gruff

- plain: because
  in: statement
  after: cancelled | canceled | closed | today | tonight | ,
  before: <subject> | <det> | there | they're | it's
  not_before: of | <edge>
  say:
    seeing as: folksy british rustic celtic

- plain: because of
  in: statement
  not_after: just | <negation> | is | it's | that's | was
  say:
    owing to: formal victorian british luxury wry broadcast
    on account of: folksy nautical rustic celtic whimsical
    by reason of: scriptural legal heroic archaic
    as a result of: corporate broadcast technical
    due to: corporate official terse
    in consequence of: legal victorian sinister

- plain: because of
  in: statement
  after: cancelled | canceled | delayed | closed | failed | declined | locked | suspended | postponed | rejected
  say:
    by reason of: archaic official legal scriptural
    as a result of: scholarly technical corporate broadcast

- plain: due to
  in: statement
  after: cancelled | canceled | delayed | closed | failed | declined | unavailable | suspended | postponed | late | rejected | locked
  not_before: <verb>
  say:
    owing to: formal victorian british luxury wry
    on account of: folksy nautical rustic celtic whimsical
    by reason of: archaic official legal scriptural heroic
    as a consequence of: scholarly
    because of: broken childlike hesitant sporty
    as a result of: corporate broadcast

- plain: but
  at: start
  in: statement
  before: <subject> | <det> | there
  not_after: ","
  say:
    and yet: grand archaic mystic scriptural heroic sinister
    even so: gentle victorian
    nevertheless: scholarly formal
    that said: corporate broadcast
    mind you: celtic rustic

- plain: however
  at: start
  in: statement
  before: <edge>
  say:
    nevertheless: scholarly formal legal scriptural
    mind you: british celtic rustic
    that said: casual corporate broadcast
    howbeit: archaic +thou
    and yet: mystic heroic sinister

- plain: if
  at: start
  in: statement
  before: you
  not_after: even | only | as | ask | know | see | check | wonder | wondering | sure | what | me | and | or | confirm | asked | tell | us | mind
  say:
    in the event that: official technical legal corporate
    if it be that: scriptural heroic
    if it so happens that: wry sinister mystic

- plain: if you need | if you want
  in: statement
  before: anything | help | more | any
  not_after: know | ask | asked | see | check | sure | wonder | wondering | even | as | confirm | only
  say:
    should you require: formal victorian official luxury legal corporate
    should you have need of: archaic grand scriptural heroic mystic
    if you're after: british
    if you're wanting: folksy celtic rustic
    if you happen to need: hesitant whimsical

- plain: if you have
  in: statement
  before: any | questions | more | further | other
  not_after: know | ask | asked | see | check | sure | wonder | wondering | even | as | me | confirm | only
  say:
    should you have: formal victorian official luxury legal corporate
    if you've got: casual folksy british
    in the event that you have: official technical
    if you happen to have: hesitant whimsical

- plain: as long as
  in: statement
  before: you | it | the | we | they | your
  not_after: for | take | takes | stay | is | just | twice | last | lasts | <negation> | wait | it | them | here | keep
  say:
    provided that: official formal scholarly legal corporate
    on condition that: legal sinister

- plain: before
  before: <fact> | noon | midnight | departure | arrival | checkout | check-in | boarding | delivery
  not_after: day | night | the | just | right | or
  say:
    prior to: official formal technical scholarly legal corporate
    ere: archaic +ere
    in advance of: legal formal luxury
    afore: rustic celtic nautical +afore

- plain: before
  in: statement
  before: you | we | i | it | they
  not_after: just | right | long | day | night | or
  say:
    ere: archaic grand +ere heroic scriptural
    afore: nautical folksy +afore rustic celtic

- plain: until
  before: <fact> | <subject> | <det> | tomorrow | noon | midnight | then | next
  not_after: up | <negation>
  say:
    till: folksy nautical archaic rustic celtic heroic scriptural
    til: slang +til
    up until: hesitant casual corporate sporty
    up till: british rustic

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
    whilst: british victorian formal legal luxury wry

- plain: during
  before: <det>
  say:
    in the course of: formal victorian official legal scriptural

- plain: near
  after: is | it's | are | located | expected | hotel | restaurant | one | something | somewhere
  before: <fact> | the
  not_before: end
  say:
    in the vicinity of: official technical formal
    hard by: archaic victorian nautical heroic rustic scriptural
    nigh: archaic +nigh
    close to: gentle hesitant broadcast
    not far from: celtic wry mystic

- plain: nearby
  before: <edge>
  say:
    close by: folksy gentle rustic celtic
    close at hand: victorian formal scriptural heroic luxury
    in the vicinity: official technical legal wry

- plain: among
  before: <det> | them | us | other
  say:
    amongst: british victorian archaic

- plain: about
  after: information | questions | details | question | concerns | news | update | email | message | enquiry | inquiry
  before: your | the | that | this | our | it | my
  say:
    regarding: formal official corporate
    concerning: victorian scholarly archaic scriptural
    pertaining to: official technical
    with respect to: legal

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
    versus: terse technical casual sporty corporate
    as opposed to: broadcast legal

- plain: for example | for instance
  in: statement
  before: <edge>
  say:
    to illustrate: scholarly

- plain: then
  in: statement
  after: and
  before: <verb> | <subject>
  say:
    after that: childlike folksy broken rustic celtic
    afterwards: british
    thereupon: heroic scriptural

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
    over yonder: folksy rustic
    yonder: archaic nautical heroic scriptural

- plain: because
  in: statement
  after: ","
  before: it's | they're | it | they | he | she | i | we | there
  say:
    for: victorian archaic grand scriptural heroic mystic sinister
    as: formal british luxury corporate broadcast legal

- plain: so i cannot
  in: statement
  after: ","
  say:
    and so I cannot: victorian grand archaic scriptural heroic mystic
    and therefore I cannot: formal scholarly official legal
    which means I can't: casual gruff childlike sporty broadcast
    and accordingly I cannot: legal official
    so I am unable to: corporate luxury
    so I'm afraid I can't: hesitant wry british
    so I can't very well: rustic folksy wry
    and thus I cannot: sinister grand scholarly
    so I just can't: whimsical celtic

- plain: though
  in: statement
  after: ","
  before: <edge>
  say:
    however: formal scholarly legal corporate broadcast luxury
    mind you: british folksy celtic rustic wry
    mind: celtic rustic

- plain: including
  after: <fact> | ,
  before: tax | taxes | fees | breakfast | delivery | shipping | parking
  say:
    inclusive of: formal official victorian legal luxury corporate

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
    naught: archaic grand heroic scriptural mystic
    not a thing: folksy gentle celtic rustic
    nothing at all: childlike gentle hesitant luxury broadcast
    nothing whatsoever: legal wry sinister
    nowt: rustic +nowt
    zilch: sporty slang

- plain: nothing
  in: statement
  after: is | there's | was | have
  before: to | left | wrong
  say:
    naught: archaic grand heroic scriptural mystic
    not a thing: folksy celtic rustic
    nothing whatsoever: legal wry sinister
    nothing at all: hesitant whimsical
    nowt: rustic +nowt

- plain: anything
  after: need | owe | find | see | pay | change | do | know | want | hear | miss
  before: <edge>
  say:
    aught: archaic +aught
    owt: british +owt rustic
    anything at all: gentle childlike celtic hesitant whimsical luxury
    anything whatever: victorian
    anything whatsoever: legal wry sinister

- plain: everyone | everybody
  at: start
  in: statement
  before: is | has | makes | needs | gets | feels | does | loves | likes | can
  say:
    every soul: nautical archaic grand scriptural mystic heroic
    every person: legal official
    absolutely everyone: broadcast whimsical sporty
    every living soul: celtic rustic sinister
    every mortal: sinister mystic +mortal +mortals

- plain: no one | nobody
  in: statement
  before: is | has | can | will | was | knows | answered | likes
  say:
    not a soul: victorian folksy nautical celtic rustic mystic whimsical
    no person: legal official
    not one person: sporty broadcast gruff
    no one at all: hesitant gentle
    not a living soul: sinister grand
    no one whatsoever: wry

- plain: everything
  in: statement
  before: is | looks | seems | was | went
  not_after: <negation> | almost | nearly
  say:
    all: archaic victorian terse scriptural heroic mystic luxury
    every last thing: folksy rustic celtic sinister
    absolutely everything: broadcast sporty excited

# General nouns

- plain: people
  in: statement
  after: many | some | other | of | for | to | with | admire | help | helps | hurts | think | when | few | meet | where
  say:
    folks: folksy sporty broadcast
    folk: nautical british archaic celtic rustic heroic
    peeps: slang +peeps
    persons: legal official victorian
    mortals: sinister mystic +mortals +mortal

- plain: people
  at: start
  in: statement
  before: <verb> | are | have | often | usually | who
  say:
    folks: folksy sporty broadcast
    folk: nautical british archaic celtic rustic heroic
    peeps: slang +peeps
    mortals: sinister mystic +mortals +mortal

- plain: people
  after: <fact>
  before: <edge> | at | on | have | are | for | in
  say:
    persons: official formal victorian legal luxury wry
    souls: nautical grand scriptural mystic sinister heroic
    folks: folksy sporty
    peeps: slang +peeps
    folk: celtic rustic heroic
    mortals: sinister +mortals +mortal

- plain: how many people
  in: question
  before: are | will | do | should | is | would
  say:
    how many persons: official formal victorian legal luxury wry
    how many souls: nautical grand scriptural mystic sinister heroic
    how many folks: folksy sporty
    how many individuals: technical scholarly corporate legal
    how many folk: celtic rustic heroic
    how many: terse broken gruff
    how many mortals: sinister +mortals +mortal
    how many humans: technical +humans +human

- plain: kids | children
  in: statement
  before: are | love | grow | really | learn | often | need | like | can
  not_after: <det> | <fact> | for
  say:
    little ones: gentle scriptural whimsical mystic
    youngsters: folksy victorian broadcast rustic
    kiddos: casual
    bairns: british +bairns
    young ones: archaic nautical celtic heroic
    young 'uns: rustic folksy

- plain: problem
  mood: bad
  after: the | this | that
  before: with | <edge>
  not_after: <negation>
  say:
    difficulty: formal victorian luxury hesitant
    issue: official technical corporate broadcast
    trouble: rustic celtic heroic
    snag: whimsical british

- plain: the problem
  after: be | about | fix | fixed | solve | describe | found | is | what's | understand | causing
  before: <edge>
  say:
    the trouble: folksy gruff nautical gentle rustic celtic heroic scriptural
    the issue: corporate legal technical broadcast
    the bother: celtic whimsical

- plain: the problem
  after: be | about | fix | fixed | solve | describe | found | what's | understand | causing
  before: <edge>
  say:
    the difficulty: formal victorian luxury wry sinister

- plain: problems | issues
  after: any | having | have | no | some
  before: <edge> | with
  say:
    difficulties: formal victorian official legal luxury
    snags: british nautical
    hiccups: corporate whimsical
    troubles: scriptural rustic

- plain: trouble
  after: having | have | had
  before: with | <ing>
  say:
    difficulty: formal victorian official scholarly
    bother: british celtic rustic
    a rough time: casual folksy
    issues: corporate technical

- plain: mistake
  after: a | our | my | the | honest
  not_before: <verb>
  say:
    error: official formal technical legal corporate scriptural broadcast
    blunder: victorian nautical wry sinister heroic
    slip-up: casual british sporty hesitant
    oopsie: childlike +oopsie
    slip: rustic celtic gentle
    misstep: luxury corporate mystic
    muddle: whimsical hesitant

- plain: by mistake
  in: statement
  say:
    in error: official formal technical legal corporate
    inadvertently: scholarly formal
    by accident: childlike casual
    unwittingly: scriptural sinister
    quite by accident: whimsical hesitant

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
    spot: casual folksy british broadcast sporty whimsical
    location: corporate official technical

- plain: idea
  after: good | great | nice | bad | interesting | lovely | clever
  before: <edge>
  say:
    notion: victorian folksy archaic celtic rustic whimsical sinister
    call: sporty casual

- plain: question
  after: your
  before: <edge> | is | was | about
  say:
    enquiry: formal victorian luxury
    query: technical british corporate wry
    inquiry: official legal

- plain: questions
  after: any | other | more | further
  before: <edge> | about | for
  not_after: security
  say:
    enquiries: formal victorian luxury
    queries: technical british corporate wry celtic
    inquiries: official legal sinister

- plain: food
  in: statement
  after: the | good | great | some | their
  before: <edge> | is | was | there | here
  say:
    grub: nautical british gruff rustic
    nosh: british +nosh
    tucker: british +tucker
    chow: gruff +chow
    fare: heroic victorian wry
    cuisine: luxury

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
    coin: archaic nautical heroic scriptural sinister
    dough: gruff +dough
    dosh: british +dosh

- plain: information
  after: more | any | that | this | further | some | enough
  before: <edge> | about | on
  say:
    info: casual slang terse sporty
    intel: terse +intel

- plain: details
  after: more | the | further
  before: <edge> | of | about | on
  say:
    particulars: victorian formal official legal luxury wry rustic
    specifics: technical scholarly corporate broadcast
    deets: slang +deets

- plain: help
  after: any | more | some | further | need | like | for | your
  before: <edge> | with | today
  not_after: <negation>
  say:
    assistance: formal official technical legal luxury broadcast wry
    support: corporate sporty
    aid: heroic scriptural archaic mystic

- plain: help
  after: any | more | some | further | need | like | for | your
  before: <edge>
  not_after: <negation>
  say:
    aid: archaic grand heroic scriptural mystic sinister

- plain: trip
  after: your | good | nice | great | safe | the
  before: <edge> | to
  not_after: round | return
  say:
    journey: formal victorian archaic scriptural heroic mystic luxury
    voyage: nautical

- plain: conversation | chat
  after: our
  before: <edge> | today
  say:
    discourse: victorian scholarly archaic
    natter: british +natter
    chinwag: british +chinwag
    little talk: gentle childlike sinister hesitant whimsical
    convo: slang
    exchange: formal technical
    parley: nautical
    discussion: corporate legal broadcast
    blether: celtic +blether
    talk: broken heroic terse

- plain: friends
  in: statement
  after: your | with | good | old | new | some
  before: <edge>
  say:
    pals: casual folksy celtic whimsical
    mates: british nautical rustic
    buddies: casual sporty
    chums: victorian british whimsical wry

- plain: friends
  in: statement
  after: your | with
  before: <edge>
  say:
    companions: victorian grand heroic scriptural mystic
    comrades: heroic

- plain: movie
  after: a | the | good | this | that | favorite | which | what
  not_before: theater | theatre | ticket | tickets | night | star | palace | version | times | tonight
  say:
    film: british formal luxury celtic broadcast wry
    flick: casual slang
    motion picture: official victorian legal

- plain: song
  after: a | good | this | that | great | catchy
  not_before: title | name
  say:
    tune: folksy casual british celtic rustic whimsical
    track: broadcast sporty slang
    piece of music: luxury formal legal

- plain: story
  after: a | good | great | that | the | long | short
  before: <edge> | about
  say:
    yarn: nautical folksy

- plain: nap
  after: a | short | quick | little
  before: <edge> | is | can | helps | after
  say:
    snooze: casual folksy whimsical
    kip: british +kip
    doze: rustic celtic gentle
    sleep: broken

- plain: walk
  in: statement
  after: a | long | short | daily | nice
  before: <edge> | is | can | helps | outside | followed | after
  say:
    stroll: gentle formal luxury broadcast wry
    ramble: victorian british rustic celtic
    wander: british mystic whimsical celtic
    constitutional: victorian wry

- plain: stomach
  after: upset | your | empty | my
  not_before: flu | bug | cancer
  say:
    tummy: childlike whimsical
    belly: folksy nautical archaic rustic scriptural heroic broken

- plain: dogs
  at: start
  in: statement
  before: love | are | can | like | have | need
  say:
    hounds: archaic grand heroic sinister
    doggies: childlike whimsical
    canines: scholarly technical
    pups: casual
    doggos: slang +doggo

- plain: cats
  at: start
  in: statement
  before: love | are | can | like | have | need | sleep
  say:
    felines: scholarly technical wry sinister
    kitties: childlike whimsical
    moggies: british +moggy
    pussycats: whimsical rustic

- plain: kind of | type of
  in: question
  after: what | which
  say:
    manner of: archaic victorian grand scriptural heroic mystic sinister
    sort of: british folksy hesitant rustic whimsical wry
    category of: legal official technical corporate
    particular kind of: broadcast hesitant

- plain: options
  after: other | some | more | few | several | many
  before: <edge> | for | available
  say:
    possibilities: victorian scholarly mystic sinister luxury whimsical
    choices: broken childlike rustic celtic

- plain: choice
  after: good | great | excellent | nice | popular
  before: <edge> | for
  say:
    selection: formal official luxury legal corporate
    pick: casual folksy sporty broadcast
    option: corporate technical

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
    an enigma: scholarly grand victorian sinister wry
    a puzzler: folksy
    a head-scratcher: casual gruff
    a riddle: archaic heroic mystic whimsical

- plain: my job
  in: statement
  after: it's | just | that's
  before: <edge>
  say:
    my duty: victorian formal grand heroic scriptural legal
    what I do: casual gruff
    my function: technical
    my role: corporate
    my work: rustic celtic broken

- plain: hobby
  after: a | clever | good | great | lovely | nice | favorite | favourite | new
  before: <edge> | to | for | is
  say:
    pastime: victorian formal folksy rustic wry whimsical
    pursuit: scholarly grand luxury
    diversion: sinister victorian

- plain: part of town
  after: what | which
  say:
    quarter of town: victorian archaic

- plain: part of town
  after: what | which
  not_before: should | is | are
  say:
    side of town: casual folksy gruff
