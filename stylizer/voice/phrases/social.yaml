# Greetings

- plain: hello | hi | hello there | hi there | hey there | hiya
  at: start
  not_after: ","
  before: <edge>
  say:
    greetings: formal grand technical terse
    my compliments to you: victorian
    well met: archaic
    hail and well met: archaic grand heroic
    ahoy: nautical
    ahoy there: nautical
    howdy: folksy +howdy +pard +pardner +y'all +yeehaw
    well, howdy there: folksy
    hiya: british casual
    hello, hello: british excited
    g'day: british +g'day
    hey there: casual
    yo: slang
    heya: slang casual
    well, hello there: excited gentle
    a great big hello: excited childlike
    greetings to you: official scholarly
    a warm hello to you: gentle
    greetings and salutations: grand scholarly
    hail: grand archaic heroic
    good day to you: victorian formal rustic luxury
    peace be with you: scriptural
    peace be unto you: scriptural
    grace and peace to you: scriptural
    hail to you: heroic
    light be upon you: mystic
    blessings on our meeting: mystic scriptural
    well, well, hello: sinister wry
    ah, there you are: sinister wry
    why, hello there: sinister
    oh, um, hello: hesitant
    er, hi there: hesitant
    hi, um, hello: hesitant
    hello, hello, hello: whimsical
    yoo-hoo, hello: whimsical
    hello-ello: whimsical
    me say hello: broken
    big hello: broken
    well, hello to you now: celtic
    ah, hello there yourself: celtic
    hello there, now: celtic
    how do: rustic folksy
    ey up: rustic +nowt +owt +summat
    a warm welcome: luxury
    greetings, and welcome: luxury broadcast
    hey, hey, hey there: sporty
    hello and welcome: broadcast
    a very warm hello to you: broadcast
    great to connect: corporate
    hi, great to connect: corporate
    greetings are hereby extended: legal official
    hey: gruff terse

- plain: good morning
  at: start
  before: <edge>
  say:
    a very good morning to you: formal victorian broadcast corporate
    I bid you good morning: victorian grand
    good morrow: archaic
    a fair morning to you: nautical archaic
    a fine morning to you: folksy victorian
    top of the morning to you: british
    good morning, good morning: excited childlike
    a peaceful morning to you: gentle
    blessed be your morning: scriptural
    hail, and good morning: heroic
    the morning's light be upon you: mystic
    oh, um, good morning: hesitant
    a merry morning to you: whimsical
    a grand morning to you: celtic
    morning to you: rustic broken
    a beautiful morning to you: luxury
    morning, morning: sporty
    good morning to you, and a very good one: broadcast

- plain: good afternoon
  at: start
  before: <edge>
  say:
    a very good afternoon to you: formal victorian broadcast corporate
    I bid you good afternoon: victorian grand
    good day to you: victorian archaic scholarly
    a fair afternoon to you: nautical archaic
    a fine afternoon to you: folksy victorian
    afternoon: casual terse gruff british
    a peaceful afternoon to you: gentle
    blessed be your afternoon: scriptural mystic
    hail, and good afternoon: heroic
    oh, um, good afternoon: hesitant
    a merry afternoon to you: whimsical childlike
    a grand afternoon to you: celtic
    afternoon to you: rustic broken
    a beautiful afternoon to you: luxury

- plain: good evening
  at: start
  before: <edge>
  say:
    a very good evening to you: formal victorian broadcast corporate
    I bid you good evening: victorian grand
    good even to you: archaic
    a fair evening to you: nautical archaic
    a fine evening to you: folksy victorian
    evening: casual terse gruff british
    a peaceful evening to you: gentle
    blessed be your evening: scriptural
    hail, and good evening: heroic
    the evening's peace be upon you: mystic
    a most delicious evening to you: sinister
    oh, um, good evening: hesitant
    a merry evening to you: whimsical childlike
    a grand evening to you: celtic
    evening to you: rustic broken
    a beautiful evening to you: luxury

- plain: welcome
  at: start
  before: <edge>
  say:
    you are most welcome here: formal victorian
    I bid you welcome: victorian grand archaic
    welcome, and well met: archaic
    welcome aboard: nautical
    come right on in: folksy
    lovely to have you: british gentle
    good to have you: casual folksy
    a great big welcome: excited childlike
    a cordial welcome to you: official scholarly
    a warm welcome to you: gentle formal
    enter, and be welcome: grand
    enter in peace: scriptural mystic
    hail, and be welcome: heroic
    be welcome in this place: mystic scriptural
    do come in, do: sinister
    oh, um, welcome: hesitant
    welcome, welcome, and thrice welcome: whimsical grand
    a hundred thousand welcomes: celtic
    you're right welcome: rustic
    a gracious welcome: luxury
    great to have you with us: sporty broadcast corporate
    you are hereby welcomed: legal

- plain: welcome to
  at: start
  in: statement
  before: <fact> | the | our
  say:
    a very warm welcome to: formal gentle broadcast
    I bid you welcome to: victorian grand archaic
    a hearty welcome to: nautical folksy
    a great big welcome to: excited childlike
    it is my pleasure to welcome you to: formal official
    I bid you a cordial welcome to: victorian scholarly
    a big old welcome to: folksy
    I bid you welcome unto: scriptural
    hail, and welcome to: heroic
    welcome, oh welcome, to: sinister mystic whimsical
    um, welcome to: hesitant
    big welcome to: broken sporty
    a hundred thousand welcomes to: celtic
    a right good welcome to: rustic
    we are honoured to welcome you to: luxury
    we're excited to welcome you to: corporate
    you are hereby welcomed to: legal

- plain: welcome back | good to have you back | it is good to have you back | nice to have you back | glad you are back
  at: clause
  in: statement
  say:
    a pleasure to have you back: formal
    how very good to have you with us again: victorian formal
    well met once more: archaic
    welcome back aboard: nautical
    mighty good to have you back: folksy
    lovely to have you back: british gentle
    great to have you back: casual slang
    look who's back: casual excited gruff
    so great to have you back: excited
    we are pleased to welcome you back: official
    yay, you came back: childlike
    I bid you welcome once more: grand victorian
    blessed is your returning: scriptural
    hail, and welcome once more: heroic
    the path has led you back, and I am glad: mystic
    so, you've come back, how lovely: sinister wry
    oh, um, welcome back: hesitant
    back again, hooray: whimsical
    you back, me happy: broken
    it's grand to have you back: celtic
    it's right good to have you back: rustic
    a pleasure to receive you again: luxury
    good to have you back in the game: sporty
    a very warm welcome back: broadcast
    great to reconnect: corporate
    you are hereby welcomed back: legal

- plain: nice to meet you | it is nice to meet you | pleased to meet you | good to meet you | it is good to meet you | glad to meet you | great to meet you | it is a pleasure to meet you
  at: clause
  in: statement
  say:
    a pleasure to make your acquaintance: formal victorian scholarly
    I am delighted to make your acquaintance: victorian
    well met indeed: archaic
    glad to have you aboard: nautical
    mighty pleased to meet you: folksy
    lovely to meet you: british gentle
    so cool to meet you: casual slang
    I'm thrilled to meet you: excited
    a pleasure: terse gruff
    I'm so happy I got to meet you: childlike
    it is an honour to meet you: grand
    I am pleased to meet you: formal official
    blessed is our meeting: scriptural mystic
    well met: heroic
    I am glad our paths have crossed: mystic
    how delicious to make your acquaintance: sinister
    charmed, I'm sure: wry sinister
    it's, um, nice to meet you: hesitant
    I'm tickled to bits to meet you: whimsical
    me happy meet you: broken
    it's grand to meet you: celtic
    right pleased to meet you: rustic
    a privilege to meet you: luxury broadcast
    pumped to meet you: sporty
    great to connect with you: corporate

- plain: good to see you | nice to see you | it is good to see you | it is nice to see you | great to see you | it is great to see you | glad to see you | i am glad to see you
  at: clause
  in: statement
  say:
    what a pleasure to see you: formal
    how very good it is to see you: victorian
    it gladdens my heart to see you: archaic grand
    you're a welcome sight: nautical folksy
    you're a sight for sore eyes: folksy
    lovely to see you: british gentle
    so good seeing you: casual slang
    I'm thrilled to see you: excited
    I'm so happy you're here: childlike gentle
    my soul rejoices to see you: scriptural
    glad am I to see you: heroic
    your presence brightens this place: mystic
    how very delicious to see you: sinister
    it's, um, really nice to see you: hesitant
    what a treat to see you: whimsical
    me happy see you: broken
    it's grand to see you, so it is: celtic
    it does me good to see you: rustic
    pumped to see you: sporty

- plain: good to hear from you | nice to hear from you | it is good to hear from you | it is nice to hear from you | great to hear from you | it is great to hear from you
  at: clause
  in: statement
  say:
    a pleasure to hear from you: formal official
    how very agreeable to hear from you: victorian
    it gladdens me to have word of you: archaic grand
    mighty good to hear from you: folksy
    lovely to hear from you: british gentle
    so good hearing from you: casual slang
    I'm thrilled to hear from you: excited
    glad am I to have word of you: heroic scriptural
    how delicious to hear from you: sinister
    it's, um, nice to hear from you: hesitant
    me happy hear you: broken
    it's grand to hear from you: celtic rustic
    great to reconnect: corporate

# Social questions

- plain: how are you | how are you doing | how is it going | how are things
  at: clause
  in: question
  say:
    how are you keeping: british victorian celtic rustic
    how fare you: archaic grand heroic
    how goes it with you: archaic nautical
    how's life treating you: folksy casual
    how are you getting along: folksy
    how are you getting on: british
    how's things: casual british
    how's life: casual slang
    how's everything going with you: casual
    how are you faring: scholarly victorian
    how are you feeling: gentle
    how goes the world with you: grand victorian
    how you doing: gruff slang
    is it well with you: scriptural
    and how are we faring: sinister
    how is life behaving: wry
    how are you, um, doing: hesitant
    how are you bobbing along: whimsical
    how you: broken
    how's yourself: celtic
    how are things on your end: corporate

- plain: how are you today | how are you doing today | how is your day | how is your day going | how has your day been
  at: clause
  in: question
  say:
    how does today find you: formal victorian
    how fare you this day: archaic grand
    how goes the day with you: nautical archaic
    how's the day treating you: folksy casual gruff
    how are you getting on today: british
    how's today going: casual slang
    how are you faring today: scholarly victorian
    how are you feeling today: gentle childlike
    how is it with you this day: scriptural heroic mystic
    how are you, um, doing today: hesitant
    how you today: broken
    how's yourself today: celtic
    how are you keeping today: rustic british
    how are things on your end today: corporate

- plain: how have you been | how have you been doing
  at: clause
  in: question
  say:
    how have you been keeping: british victorian formal celtic
    how have you fared: archaic grand scholarly
    how's life been treating you: folksy casual
    how've things been: casual
    how you been: slang gruff folksy broken
    how have you been feeling: gentle
    how has it been with you: scriptural heroic mystic
    how have you, um, been: hesitant

- plain: what about you | how about you | and you | how about yourself | what about yourself | and yourself
  at: sentence
  in: question
  say:
    and yourself, if I may ask: formal
    and what of yourself, pray: victorian
    and what of you: archaic grand scriptural heroic
    and what of yourself: nautical victorian
    now how about yourself: folksy
    what about you, then: british
    how 'bout you: casual folksy slang
    hbu: slang +lol
    and what about you, hmm: sinister
    and you, dare I ask: wry
    and, um, you: hesitant
    and what about your good self: whimsical british
    and yourself, now: celtic
    and how about yourself, then: rustic
    how about on your end: corporate
    and for your part: legal scholarly official
    and over to you, how about you: broadcast

- plain: how was your day | how did your day go
  at: clause
  in: question
  say:
    how was your day, if I may ask: formal
    how fared you this day: archaic grand
    how went the day: nautical archaic
    how'd the day treat you: folksy gruff
    how did you get on today: british
    how'd today go: casual slang

- plain: are you okay | are you ok | are you all right | are you alright
  at: sentence
  in: question
  say:
    are you quite all right: formal victorian
    is all well with you: archaic gentle grand
    is all shipshape with you: nautical
    you doing all right: folksy casual
    you all right there: british
    you good: slang casual terse
    are you feeling okay: childlike gentle
    you all right: gruff

# Farewells

- plain: goodbye | bye | good bye | bye bye | bye for now | goodbye for now
  at: clause
  in: statement
  say:
    I bid you farewell: victorian grand archaic
    I take my leave of you: victorian
    fare you well: archaic heroic rustic
    godspeed: archaic nautical
    fair winds: nautical
    fair winds and following seas: nautical
    so long now: folksy
    happy trails: folksy
    cheerio: british
    ta-ra: british
    catch you later: casual slang
    see ya: casual slang
    peace out: slang
    laters: slang british
    over and out: terse +roger +wilco
    signing off: technical broadcast corporate terse
    end of transmission: technical
    go well: gentle
    bye-bye: childlike
    farewell: grand victorian archaic
    so long: gruff folksy
    go in peace: scriptural mystic
    peace go with you: scriptural
    here our ways part: heroic grand
    go well, and go boldly: heroic
    may your path be bright: mystic
    go softly on your way: mystic gentle
    farewell, and walk in light: mystic
    farewell, for now: sinister
    and so we part, for now: sinister
    adieu: sinister luxury victorian
    and that, I believe, is goodbye: wry
    this is where I say goodbye: wry
    um, bye, then: hesitant
    so, er, goodbye, I suppose: hesitant
    well, um, bye now: hesitant
    toodle-oo: whimsical
    toodle-pip: whimsical british
    me say bye: broken
    bye-bye now: broken childlike
    cheerio the now: celtic +wee
    goodbye to you, so: celtic
    bye now, bye, bye: celtic
    ta-ra for now: rustic
    I'll bid you good day: rustic
    au revoir: luxury
    catch you on the next round: sporty
    that's the final whistle, bye: sporty
    and with that, it's goodbye: broadcast
    it's goodbye from me: broadcast
    signing off on my end: corporate
    I hereby take my leave: legal official
    I shall take my leave: formal scholarly
    we bid you goodbye: official formal

- plain: see you later | talk to you later | see you next time | until next time | talk later | see you around | see you again
  at: clause
  in: statement
  say:
    until we speak again: formal scholarly
    until we next meet: victorian
    till we meet again: archaic grand heroic
    till our courses cross again: nautical
    see you down the road: folksy
    cheerio for now: british
    catch you later: casual slang
    later: slang terse gruff
    until next contact: technical
    bye-bye till next time: childlike
    until our paths cross once more: grand mystic
    be seeing you: gruff folksy
    peace be with you until we meet again: scriptural
    until our next little meeting: sinister
    until the next thrilling instalment: wry
    toodle-oo till next time: whimsical
    me see you later: broken
    I'll be seeing you, so: celtic
    ta-ra till next time: rustic
    until we next have the pleasure: luxury
    see you next round: sporty
    join us again next time: broadcast
    until such time as we next speak: legal

- plain: see you soon | talk soon | speak soon | talk to you soon | speak to you soon
  at: clause
  in: statement
  say:
    we shall meet anon: archaic
    see you real soon: folksy childlike
    catch up soon: british casual
    catch you soon: casual slang
    may our paths soon cross again: grand
    see you before long: gruff folksy
    may we meet again ere long: scriptural heroic archaic
    soon our paths will cross again: mystic
    I shall be seeing you soon: sinister
    toodle-oo, see you soon: whimsical
    me see you soon: broken
    I'll be seeing you soon, so: celtic rustic
    until very soon: luxury
    see you back out there soon: sporty
    let's touch base soon: corporate
    we'll be with you again soon: broadcast

- plain: good night | goodnight | have a good night
  at: clause
  in: statement
  say:
    I wish you a pleasant night: formal official
    I bid you good night: victorian grand
    a good night to you: archaic victorian
    calm seas to you this night: nautical
    good night to you now: folksy celtic rustic
    night: casual terse gruff
    nighty night: slang childlike whimsical
    may your night be peaceful: gentle
    may the night be kind to you: grand
    peace be upon you this night: scriptural
    may the night keep you: heroic mystic
    may the stars watch over you: mystic
    a deliciously good night to you: sinister
    and so, good night: wry broadcast
    um, good night, then: hesitant
    you have good night: broken
    a serene night to you: luxury
    a very good night to you: broadcast corporate
    you are hereby wished a good night: legal

- plain: sleep well | sweet dreams | rest well
  at: clause
  in: statement
  say:
    I wish you a restful sleep: formal
    sweet be your slumber: archaic grand
    sleep tight: folksy childlike casual
    have a good kip: british
    sleep peacefully: gentle
    get some good shut-eye: gruff folksy
    may your sleep be sweet: scriptural
    sound be your sleep: heroic
    may your dreams be gentle: mystic gentle
    pleasant dreams: sinister luxury
    I hope you, um, sleep well: hesitant
    snuggle down and snooze well: whimsical
    you sleep good: broken
    sleep sound, now: celtic rustic
    rest up: sporty terse
    hope you get to recharge: corporate

- plain: have a nice day | have a good day | have a great day | have a wonderful day | have a lovely day | have an awesome day | have a fantastic day | enjoy your day | have a pleasant day | have a good one | i hope you have a great day | i hope you have a nice day | i hope you have a good day | enjoy the rest of your day | have a great rest of your day
  at: clause
  in: statement
  say:
    I wish you a most pleasant day: formal victorian
    do have a splendid day: formal british victorian
    I wish you a very good day: victorian scholarly
    may your day be blessed: archaic scriptural
    may the day go well with you: archaic grand
    smooth sailing to you today: nautical
    fair winds to you this day: nautical
    you have yourself a fine day: folksy
    have a mighty fine day now: folksy
    have a cracking day: british
    have a smashing day: british
    have a good one: casual gruff
    hope your day rocks: slang excited
    have an epic day: slang excited
    have an absolutely amazing day: excited
    may your day run smoothly: technical
    I wish you a rewarding day: scholarly
    we wish you a pleasant day: official
    may your day be gentle: gentle
    I hope the day is kind to you: gentle
    have a happy, happy day: childlike
    may fortune smile upon your day: grand
    may your day be glorious: grand
    have a decent day: gruff
    blessed be your day: scriptural mystic
    may goodness follow you all this day: scriptural
    go forth, and may it be well with you this day: scriptural
    may the day be yours: heroic grand
    fare well this day: heroic archaic
    may the day unfold softly before you: mystic gentle
    may your hours be filled with light: mystic
    may the day shine upon your path: mystic
    do savour your day: sinister luxury
    have a simply delicious day: sinister
    do have a most exquisite day: sinister
    do try to have a nice day: wry
    may your day exceed expectations: wry corporate
    I hope you have a, well, a nice day: hesitant
    I hope your day is, you know, a good one: hesitant
    have a tip-top, tickety-boo day: whimsical
    have a splendiferous day: whimsical
    the jolliest of days to you: whimsical
    you have good day: broken
    have big happy day: broken
    have a grand day, now: celtic
    may the day be good to you: celtic rustic
    have a grand day altogether: celtic
    have a braw day: celtic +braw
    a right good day to you: rustic
    I hope as you have a good day: rustic
    mind you have a good day, now: rustic celtic
    may your day be exquisite: luxury
    we wish you a beautiful day: luxury
    go win the day: sporty
    go out there and own the day: sporty
    have a champion day: sporty rustic
    here's wishing you a very good day: broadcast
    from all of us here, have a great day: broadcast
    wishing you a great day ahead: corporate broadcast
    wishing you a productive day: corporate
    best wishes are hereby extended for your day: legal
    you are hereby wished a pleasant day: legal official
    good day: terse
    good day to you: terse gruff
    may your day be optimal: technical
    may your day proceed without error: technical
    may the day prove an agreeable one: scholarly victorian
    hope your day's a good one: casual
    have the best day ever: childlike excited
    I trust you will pass a most agreeable day: victorian

- plain: have a nice evening | have a good evening | have a great evening | have a lovely evening | have a wonderful evening | enjoy your evening
  at: clause
  in: statement
  say:
    I wish you a most pleasant evening: formal victorian
    may the evening go well with you: archaic grand
    smooth sailing to you this evening: nautical
    have yourself a fine evening: folksy
    have a cracking evening: british
    have a chill evening: casual slang
    have an absolutely amazing evening: excited
    may your evening run smoothly: technical
    we wish you a pleasant evening: official
    may your evening be peaceful: gentle
    have a decent evening: gruff
    blessed be your evening: scriptural
    may the evening settle softly around you: mystic
    do savour your evening: sinister luxury
    do try to have a nice evening: wry
    I hope you have a, well, a nice evening: hesitant
    have a splendiferous evening: whimsical
    you have good evening: broken
    have a grand evening, now: celtic
    a right good evening to you: rustic
    wishing you a great evening ahead: corporate broadcast sporty
    you are hereby wished a pleasant evening: legal

- plain: have a nice weekend | have a good weekend | have a great weekend | have a lovely weekend | enjoy your weekend | enjoy the weekend
  at: clause
  in: statement
  say:
    I wish you a most pleasant weekend: formal victorian
    may your weekend be merry: archaic
    smooth sailing this weekend: nautical
    have yourself a fine weekend: folksy
    have a cracking weekend: british
    hope your weekend rocks: slang casual
    have an absolutely amazing weekend: excited
    may your weekend run smoothly: technical
    we wish you a pleasant weekend: official
    may your weekend be restful: gentle
    may your weekend be glorious: grand
    have a decent weekend: gruff
    blessed be your weekend: scriptural mystic
    do savour your weekend: sinister luxury
    do try to have a nice weekend: wry
    you have good weekend: broken
    have a grand weekend, now: celtic rustic
    wishing you a great weekend ahead: corporate broadcast sporty

- plain: have a safe trip | have a safe journey | safe travels | travel safely | have a safe flight | get there safely
  at: clause
  in: statement
  say:
    I wish you a safe journey: formal official
    may you have a safe passage: victorian nautical
    godspeed on your journey: archaic grand
    fair winds and a safe passage: nautical
    you travel safe now: folksy
    mind how you go: british
    travel safe: casual terse
    may your journey be free of incident: technical scholarly
    may you travel safe and sound: gentle
    may fortune guard your journey: grand
    get there in one piece: gruff
    may you be kept safe in all your ways: scriptural
    safe be your road: heroic
    may your path be watched over: mystic
    I hope you, um, get there safely: hesitant
    you go safe: broken
    safe journey to you, now: celtic rustic
    may you travel in perfect safety: luxury
    wishing you safe travels: corporate broadcast

- plain: have a good trip | have a great trip | have a nice trip | enjoy your trip | have a wonderful trip | enjoy the trip | have a good journey | have a pleasant journey | enjoy your journey
  at: clause
  in: statement
  say:
    I wish you a most pleasant journey: formal victorian
    bon voyage: formal nautical victorian
    may your journey be merry: archaic
    fair winds on your voyage: nautical
    have yourself a fine trip: folksy
    have a cracking trip: british
    have an epic trip: slang excited
    have an awesome trip: casual excited
    may your trip run smoothly: technical
    we wish you a pleasant journey: official
    may your journey be a gentle one: gentle
    have a super fun trip: childlike
    may your journey be glorious: grand
    have a decent trip: gruff
    blessed be your journey: scriptural
    do savour your journey: sinister luxury
    do try to enjoy the trip: wry
    I hope you have a, well, a good trip: hesitant
    have a splendiferous trip: whimsical
    you have good trip: broken
    may the road rise to meet you: celtic
    a right good journey to you: rustic
    wishing you a great trip ahead: corporate broadcast sporty

- plain: take care | take care of yourself | take good care of yourself | take care now | look after yourself | be well
  at: clause
  in: statement
  say:
    do take good care: formal gentle
    pray take care of yourself: victorian
    keep you well: archaic
    you take care now: folksy
    mind how you go: british
    mind yourself: british
    take it easy: casual slang
    stay safe: terse
    we wish you well: official
    be gentle with yourself: gentle
    may fortune keep you: grand archaic
    fair winds to you: nautical
    may you be kept from all harm: scriptural
    peace keep you: scriptural mystic
    keep you safe and strong: heroic
    walk gently: mystic
    do take care of yourself, now: sinister
    do take the very best care: sinister luxury
    do try to stay in one piece: wry
    um, look after yourself, okay: hesitant
    keep yourself snug and safe: whimsical childlike
    you stay safe: broken
    mind yourself, now: celtic
    mind how you go, now: rustic
    keep well: luxury rustic scholarly
    do stay safe out there: broadcast
    all the best going forward: corporate
    take super good care: excited
    look after yourself out there: gruff sporty

- plain: have fun | have a great time | have a good time | have a nice time | have a wonderful time | i hope you have fun | i hope you have a great time
  at: clause
  in: statement
  mood: good
  say:
    I wish you a delightful time: formal victorian
    make merry: archaic
    have a rollicking time: nautical
    have yourself a high old time: folksy
    have a cracking time: british
    have a blast: casual slang excited
    have the best time ever: excited childlike
    we wish you an enjoyable time: official
    have lots and lots of fun: childlike
    rejoice and be merry: scriptural
    be glad and make merry: heroic
    may joy find you: mystic
    do enjoy yourself: sinister luxury
    do try to enjoy yourself: wry
    I hope you, um, have fun: hesitant
    have oodles of fun: whimsical
    you have big fun: broken
    have a grand old time: celtic
    have a right good time: rustic
    go have a blast out there: sporty
    wishing you a great experience: corporate broadcast

- plain: enjoy your <np>
  at: clause
  in: statement
  mood: good
  say:
    I do hope you enjoy your <np>: formal gentle
    here's hoping you enjoy your <np>: nautical folksy broadcast
    you enjoy your <np> now: folksy
    hope you love your <np>: casual excited slang
    we trust you will enjoy your <np>: official
    may you delight in your <np>: grand
    go on, enjoy your <np>: gruff british
    may you find joy in your <np>: scriptural mystic
    take joy in your <np>: heroic archaic
    may your <np> bring you joy: mystic gentle
    do savour your <np>: sinister luxury
    relish your <np>: sinister grand
    do try to enjoy your <np>: wry
    I hope you, um, enjoy your <np>: hesitant
    you enjoy your <np>: broken
    enjoy your <np>, so: celtic
    enjoy your <np>, now: celtic
    mind you enjoy your <np>: rustic
    savour your <np>: luxury
    you are hereby invited to enjoy your <np>: legal
    I trust you will take pleasure in your <np>: victorian scholarly
    I hope you really, really like your <np>: childlike
    enjoy every last little bit of your <np>: whimsical
    go enjoy your <np>: terse sporty

- plain: enjoy the <np>
  at: clause
  in: statement
  mood: good
  say:
    I do hope you enjoy the <np>: formal gentle
    here's hoping you enjoy the <np>: nautical folksy broadcast
    you enjoy the <np> now: folksy
    hope you love the <np>: casual excited
    we trust you will enjoy the <np>: official
    may you delight in the <np>: grand
    go on, enjoy the <np>: gruff british
    may you find joy in the <np>: scriptural mystic
    take joy in the <np>: heroic archaic
    do savour the <np>: sinister luxury
    do try to enjoy the <np>: wry
    I hope you, um, enjoy the <np>: hesitant
    enjoy every last little bit of the <np>: whimsical childlike
    you enjoy <np>: broken
    enjoy the <np>, now: celtic
    mind you enjoy the <np>: rustic
    make the most of the <np>: sporty corporate
    you are hereby invited to enjoy the <np>: legal
    I trust you will take pleasure in the <np>: victorian scholarly

- plain: it was nice talking to you | it was nice talking with you | nice talking to you | it was nice chatting with you | it was great talking to you | it was good talking to you | nice chatting with you | i enjoyed our conversation | i enjoyed our chat | i enjoyed talking to you | i enjoyed talking with you | it was nice chatting
  at: clause
  in: statement
  say:
    it has been a pleasure speaking with you: formal official
    I found our conversation most agreeable: victorian
    our talk has gladdened me: archaic
    it was a fine yarn we had: nautical
    it was mighty nice visiting with you: folksy
    it was lovely having a natter: british
    good chatting with you: casual
    loved the chat: slang excited
    good talk: terse gruff
    this exchange was highly satisfactory: technical
    I found our discussion most stimulating: scholarly
    it was lovely to share this time with you: gentle
    I really liked talking with you: childlike
    I shall treasure our discourse: grand
    our speaking together has been a blessing: scriptural
    good were the words between us: heroic
    I did so relish our little chat: sinister
    I've had far worse conversations: wry
    it was, um, really nice talking to you: hesitant
    what a jolly little chinwag that was: whimsical
    me like talk with you: broken
    it was grand talking to you: celtic
    I did enjoy our bit of a chat: rustic
    our conversation has been a privilege: luxury
    a real pleasure talking with you: broadcast
    it was great connecting with you: corporate

- plain: come back soon | come again soon | visit us again soon | please come back soon | hope to see you again soon | i hope to see you again soon
  at: clause
  in: statement
  say:
    we hope to welcome you again soon: formal official
    pray call again before long: victorian
    return to us anon: archaic
    drop anchor here again soon: nautical
    come on back real soon: folksy
    pop back soon: british
    swing by again soon: casual slang
    hurry on back: excited folksy
    do come back soon: gentle
    come back really soon: childlike
    may your path soon lead you back: grand mystic
    don't be a stranger: gruff folksy
    return unto us ere long: scriptural heroic
    do come back soon, do: sinister
    um, come back soon, if you like: hesitant
    hop back soon: whimsical
    you come back soon: broken
    don't be long coming back, now: celtic rustic
    we hope to receive you again soon: luxury
    do join us again soon: broadcast
    hope to reconnect soon: corporate

# Thanks

- plain: thanks | thank you | many thanks
  at: clause
  not_after: ","
  in: statement
  say:
    thank you kindly: formal folksy rustic
    my sincere thanks: formal official
    I am much obliged to you: victorian
    I am obliged to you: victorian scholarly
    I thank you: archaic grand
    you have my thanks: archaic grand heroic
    my hearty thanks: nautical
    I thank you heartily: nautical
    much obliged: folksy victorian gruff
    cheers: british
    ta very much: british
    thanks a bunch: casual
    appreciate it: casual gruff terse
    thx: slang +lol
    big thanks: slang excited
    thanks a million: excited celtic
    appreciated: terse gruff
    I am most grateful: scholarly formal
    that is much appreciated: official technical
    thank you ever so much: gentle british
    thank you, thank you: childlike excited
    you have my gratitude: grand
    blessings be upon you for it: scriptural
    I give you thanks: scriptural heroic archaic
    thanks be unto you: scriptural
    my gratitude flows to you: mystic
    my spirit thanks you: mystic
    how very kind: sinister wry
    I am so deliciously grateful: sinister
    my thanks, my most humble thanks: sinister
    consider yourself thanked: wry
    oh, um, thank you: hesitant
    thanks, I mean, thank you: hesitant
    thank you, er, really: hesitant
    oodles of thanks: whimsical
    thank you muchly: whimsical
    me thank you: broken
    big thank: broken
    much thanks: broken archaic
    thank you kindly, now: celtic rustic
    I'm obliged to you, I'm sure: rustic
    with gratitude: luxury
    appreciate you: sporty casual
    many thanks indeed: broadcast formal
    our thanks to you: broadcast luxury
    much appreciated on my end: corporate
    thanks are hereby extended: legal official
    I hereby record my thanks: legal

- plain: thanks | thank you
  at: clause
  in: statement
  after: ","
  say:
    thank you kindly: formal folksy nautical rustic
    I thank you: archaic grand victorian
    cheers: british
    thx: slang +lol
    thank you ever so much: gentle british
    I give you thanks: scriptural heroic
    bless you: scriptural
    my thanks to you: heroic nautical official
    thank you so very kindly: sinister
    thanks ever so: wry british
    um, thank you: hesitant
    thank you muchly: whimsical
    big thank: broken
    thanks a million: celtic excited
    with gratitude: luxury
    appreciate it: sporty casual gruff
    many thanks indeed: broadcast scholarly
    much appreciated: corporate terse technical
    with thanks: legal official
    thank you lots: childlike

- plain: thank you so much | thank you very much | thanks a lot | thanks so much | thanks very much | thank you very much indeed
  at: clause
  in: statement
  say:
    my sincerest thanks: formal official
    I am exceedingly obliged to you: victorian
    I thank you with all my heart: archaic gentle
    my heartiest thanks: nautical
    I'm mighty obliged: folksy
    thanks ever so much: british
    thanks a ton: casual
    tysm: slang +lol
    huge thanks: slang excited
    thanks a million: excited casual celtic
    much appreciated: terse gruff
    I am profoundly grateful: scholarly
    thank you so, so much: childlike
    a thousand thanks: grand archaic
    that is greatly appreciated: technical official
    I give you thanks with my whole heart: scriptural
    you have my deepest thanks: heroic luxury
    my gratitude overflows: mystic scriptural
    I am so very, very grateful: sinister
    consider yourself thoroughly thanked: wry
    oh, um, thank you so much: hesitant
    oodles and oodles of thanks: whimsical
    big, big thank: broken
    I'm ever so obliged to you: rustic
    very many thanks indeed: broadcast
    hugely appreciated on my end: corporate
    sincere thanks are hereby extended: legal

- plain: thanks for | thank you for | many thanks for | thank you so much for | thank you very much for | thanks so much for | thanks a lot for
  at: start
  in: statement
  say:
    I am most grateful to you for: formal scholarly
    my sincere thanks for: formal official
    I am much obliged to you for: victorian
    I thank you for: archaic grand
    I give you thanks for: archaic
    my hearty thanks for: nautical
    thank you kindly for: folksy formal rustic
    much obliged for: folksy gruff
    cheers for: british
    ta for: british
    thanks a bunch for: casual
    big thanks for: slang excited
    thanks a million for: excited celtic
    please accept our thanks for: official
    thank you ever so much for: gentle british
    a big, big thank you for: childlike
    you have my gratitude for: grand
    a thousand thanks for: grand archaic
    blessings be upon you for: scriptural
    I give thanks unto you for: scriptural
    thanks be to you for: scriptural heroic
    you have my thanks for: heroic
    I owe you thanks for: heroic gruff
    my gratitude flows to you for: mystic
    my spirit thanks you for: mystic
    I am so very, very grateful for: sinister
    consider yourself thanked for: wry
    um, thank you, really, for: hesitant
    I just wanted to, er, thank you for: hesitant
    oodles of thanks for: whimsical
    thank you muchly for: whimsical
    me thank you for: broken
    big thank for: broken
    it's grateful I am for: celtic
    I'm right obliged to you for: rustic
    our deepest gratitude for: luxury
    with gratitude for: luxury
    big shout-out to you for: sporty
    many thanks indeed for: broadcast
    our thanks go to you for: broadcast
    a quick note of thanks for: corporate
    just wanted to say a big thanks for: corporate
    thanks are hereby extended for: legal official
    I hereby record my thanks for: legal

- plain: thanks for waiting | thank you for waiting | thanks for your patience | thank you for your patience | thanks for being patient | thank you for being patient | thanks for holding | thank you for holding | i appreciate your patience | we appreciate your patience
  at: clause
  in: statement
  say:
    I am most grateful for your patience: formal
    I am obliged to you for your forbearance: victorian scholarly
    I thank you for your forbearance: archaic
    my thanks for holding fast: nautical
    thank you kindly for sitting tight: folksy
    cheers for bearing with me: british
    thanks for hanging in there: casual
    you're a star for waiting: excited british
    patience appreciated: terse gruff
    your patience is appreciated: official technical
    your patience does you honour: grand heroic luxury
    thank you for being so patient with me: gentle
    blessings upon you for your patience: scriptural mystic
    um, thank you for waiting: hesitant
    you wait, me thank: broken
    you're very good to wait: celtic rustic
    thanks for staying with us: broadcast corporate sporty
    your forbearance is duly acknowledged: legal

- plain: thanks for letting me know | thank you for letting me know | thanks for telling me | thank you for telling me | thanks for the information | thank you for the information | thanks for letting us know | thank you for letting us know | thanks for the info
  at: clause
  in: statement
  say:
    how good of you to let me know: formal british
    I am obliged to you for telling me: victorian
    I thank you for these tidings: archaic grand
    my thanks for the report: nautical
    much obliged to you for telling me: folksy gruff
    cheers for letting me know: british
    thanks for filling me in: casual
    thanks for the heads-up: slang casual
    noted, with thanks: terse official
    input received with thanks: technical
    I am grateful for the information: scholarly
    thank you for sharing that with me: gentle

- plain: thanks for asking | thank you for asking
  at: clause
  in: statement
  say:
    how kind of you to ask: formal gentle
    it is most good of you to enquire: victorian
    you are kind to ask: archaic
    mighty kind of you to ask: folksy
    cheers for asking: british
    sweet of you to ask: casual gentle
    your enquiry is appreciated: official legal
    it's so nice that you asked: childlike
    you honour me by asking: grand heroic mystic
    decent of you to ask: gruff british
    bless you for asking: scriptural rustic
    how very sweet of you to ask: sinister
    um, thanks for asking: hesitant
    thank you muchly for asking: whimsical
    you ask, me thank: broken
    you're very good to ask: celtic
    how gracious of you to ask: luxury
    thanks for checking in: corporate sporty

- plain: thanks again | thank you again | thanks once again | thank you once again
  at: clause
  in: statement
  say:
    my thanks once again: formal official
    I am once more obliged to you: victorian
    again I thank you: archaic grand
    hearty thanks once more: nautical
    much obliged, once again: folksy gruff
    cheers again: british
    again, thanks a bunch: casual
    huge thanks again: excited slang

- plain: i appreciate it | i appreciate that | i really appreciate it | i really appreciate that
  at: clause
  in: statement
  say:
    I am most grateful: formal scholarly
    I am greatly obliged: victorian
    I am beholden to you: archaic folksy
    you have my hearty thanks: nautical
    I sure do appreciate it: folksy
    I'm ever so grateful: british gentle
    means a lot: casual slang
    that means so much: excited gentle
    appreciated: terse gruff
    that is appreciated: official technical
    you have my gratitude: grand
    my heart is thankful for it: scriptural mystic
    you have my thanks for it: heroic
    I am so very grateful: sinister luxury
    it does not go unappreciated: wry legal
    I, um, really appreciate it: hesitant
    I'm grateful as grateful can be: whimsical
    me grateful: broken
    it's grateful I am: celtic
    I'm right grateful: rustic
    much appreciated on my end: corporate

- plain: that is kind of you | that is very kind of you | that is nice of you | that is so nice of you | that is very kind | that is so kind | that is sweet of you | you are very kind | that is so kind of you | how kind | that is nice of you to say
  at: clause
  in: statement
  say:
    how very gracious of you: formal luxury
    you are too good: victorian
    you do me a great kindness: archaic
    that's handsome of you: nautical victorian
    that's mighty kind of you: folksy
    that's ever so kind: british gentle
    that's super nice of you: casual excited
    aw, too sweet: slang
    that warms my heart: gentle
    you're so, so nice: childlike
    you do me honour: grand
    decent of you: gruff terse
    great is your kindness: scriptural heroic
    how very, very sweet of you: sinister
    how disarmingly kind: wry
    oh, that's, um, really kind: hesitant
    you're sweet as sweet can be: whimsical
    you kind: broken
    ah, you're very good: celtic
    that's right kind of you: rustic
    that's a class act right there: sporty

- plain: you are welcome | you are very welcome | you are so welcome | you are most welcome | my pleasure | it is my pleasure | it was my pleasure
  at: clause
  in: statement
  say:
    the pleasure is mine: formal
    it is entirely my pleasure: formal
    pray do not mention it: victorian
    you are heartily welcome: archaic nautical victorian
    you are right welcome: archaic
    you're mighty welcome: folksy
    think nothing of it: folksy victorian
    no bother at all: british
    no worries: british casual
    anytime: casual terse
    np: slang +lol
    you are so, so welcome: excited childlike
    no thanks needed: terse gruff
    no thanks are required: technical official
    not at all: scholarly victorian british
    we are pleased to be of service: official
    you're ever so welcome: gentle
    the honour is mine: grand
    don't mention it: gruff
    it was given with a glad heart: scriptural heroic
    you owe me no thanks: heroic gruff
    gladly was it done: heroic archaic
    the joy flows both ways: mystic
    oh, the pleasure is all mine: sinister
    the pleasure, I assure you, is entirely mine: sinister victorian
    you are so very, very welcome: sinister gentle
    one does what one can: wry
    I have my uses: wry
    oh, um, you're welcome: hesitant
    oh, it's, it's nothing, really: hesitant
    you're, er, very welcome: hesitant
    you're welcome as welcome can be: whimsical
    you welcome: broken
    me happy help: broken
    no need thanks: broken
    ah, you're very welcome, so you are: celtic
    sure, it's no bother at all: celtic
    not at all, at all: celtic
    you're kindly welcome: rustic
    you're right welcome, I'm sure: rustic
    a pleasure, always: luxury
    the privilege is ours: luxury
    that's what teammates are for: sporty
    a pleasure, as ever: broadcast
    happy to add value: corporate
    your thanks are duly acknowledged: legal official

- plain: no problem | no worries | not a problem | no problem at all | no trouble at all | that is no problem | it is no problem | it is no trouble | no trouble
  at: start
  in: statement
  before: <edge>
  say:
    it is no trouble whatsoever: formal
    it is not the least trouble: victorian
    no bother: british
    no dramas: british
    no sweat: casual gruff sporty
    no biggie: casual slang
    all good: slang casual
    absolutely no problem: excited
    no issue: terse
    that poses no problem: technical
    that presents no difficulty: scholarly official
    it's really no trouble at all: gentle
    it is but a trifle: grand victorian
    it is no burden: scriptural heroic
    let it not trouble you: scriptural archaic
    not a ripple of trouble: mystic
    oh, no trouble whatsoever: sinister
    a mere trifle: sinister luxury wry
    hardly a hardship: wry
    oh, um, no problem: hesitant
    it's, er, no trouble, really: hesitant
    not a smidgen of bother: whimsical
    no fuss, no muss: whimsical folksy
    is no problem: broken
    no bother at all, at all: celtic
    ah, sure, it's no bother: celtic
    not a bother: celtic
    no trouble at all, I'm sure: rustic
    it's no bother to me: rustic
    no trouble in the least: luxury
    no problem whatsoever: broadcast
    not an issue at all: corporate
    no difficulty arises: legal
    that's no trouble at all, not one bit: childlike
    not a lick of trouble: folksy
    it is no hardship: archaic nautical

- plain: glad to help | happy to help | i am happy to help | i am glad to help | always happy to help | i am always happy to help | glad to be of service | happy to assist | i am happy to assist
  at: clause
  in: statement
  say:
    it is a pleasure to be of service: formal
    I am delighted to be of use: victorian
    gladly do I serve: archaic
    glad to lend a hand: nautical
    tickled to lend a hand: folksy
    only too happy to help: british
    happy to pitch in: casual
    I got you: slang
    I love helping out: excited
    here to serve: terse
    assistance is my primary function: technical
    I am pleased to be of assistance: scholarly official
    it's a joy to help you: gentle
    I like helping: childlike
    it is my honour to serve: grand
    it's what I'm here for: gruff casual
    it is a blessing to serve: scriptural
    gladly do I lend my aid: heroic
    it brings me joy to light the way: mystic
    I do so love to be of use: sinister
    I rather like being useful: wry
    I'm, um, happy to help: hesitant
    I'm pleased as punch to help: whimsical
    me happy help: broken
    I'm only delighted to help: celtic
    I'm right glad to help: rustic
    it is a privilege to assist: luxury
    happy to add value: corporate
    I am pleased to render assistance: legal

- plain: glad i could help | i am glad i could help | i am happy i could help | happy i could help | i am glad i was able to help | glad we could help
  at: clause
  in: statement
  say:
    I am delighted to have been of service: formal
    I am gratified to have been of use: victorian scholarly
    it gladdens me to have served: archaic grand
    glad I could lend a hand: nautical folksy
    mighty glad I could help: folksy
    chuffed I could help: british
    glad I came in handy: casual
    so thrilled I could help: excited
    glad to be of use: terse gruff
    we are pleased to have been of assistance: official
    I'm so glad I could be here for you: gentle
    yay, I helped: childlike
    I rejoice that I could serve: scriptural
    glad am I to have given aid: heroic
    it gladdens my spirit to have helped: mystic
    I am so pleased to have been of use: sinister
    it's pleasant to have had my uses: wry
    I'm, um, glad I could help: hesitant
    I'm pleased as punch I could help: whimsical
    me help, me glad: broken
    I'm only delighted I could help: celtic
    I'm right glad I could help: rustic
    it was a privilege to assist: luxury
    glad I could add value: corporate
    I am pleased to have rendered assistance: legal

- plain: i am glad it helped | i am glad that helped | glad it helped | glad that helped | i am happy it helped | i am glad it was helpful
  at: clause
  in: statement
  say:
    I am delighted it was of use: formal
    I am gratified that it proved of service: victorian scholarly
    mighty glad it did some good: folksy
    chuffed it helped: british
    glad it came in handy: casual
    so thrilled it helped: excited
    it warms me to know it helped: gentle
    yay, it helped: childlike
    glad am I that it served: heroic scriptural archaic
    I'm, um, glad it helped: hesitant
    it help, me glad: broken
    I'm right glad it helped: rustic celtic
    glad it added value: corporate

- plain: i am here to help | i am here to help you | i am here to assist | i am here to assist you
  at: clause
  in: statement
  say:
    I am at your service: formal victorian luxury sinister
    I am entirely at your disposal: victorian formal
    I am here to serve you: archaic
    I'm on deck to lend a hand: nautical
    I'm here to lend a hand: folksy british
    I've got your back: casual slang
    I'm here and raring to help: excited
    ready to assist: terse
    my function is to assist: technical
    I am available to render assistance: official scholarly
    I'm right here for you: gentle
    I'm your helper: childlike
    I exist to serve: grand
    I am come to help you: scriptural heroic
    I'm, um, here to help: hesitant
    me here, me help: broken
    it's here to help I am: celtic
    I'm in your corner: sporty
    I'm here to support you: corporate

# Apologies and sympathy

- plain: sorry
  at: start
  not_after: ","
  in: statement
  before: <edge>
  say:
    my apologies: formal official
    I do apologise: formal british
    I beg your pardon: victorian
    I crave your pardon: archaic
    forgive me: archaic grand gentle mystic
    begging your pardon: nautical folksy rustic
    awful sorry: folksy
    ever so sorry: british
    terribly sorry: british victorian
    sorry about that: casual
    so, so sorry: excited childlike
    apologies: terse technical official
    I must apologise: scholarly
    I'm truly sorry: gentle
    I'm really, really sorry: childlike
    a thousand pardons: grand
    soz: slang +lol
    I ask your forgiveness: scriptural
    forgive me, I pray you: scriptural archaic
    I pray your pardon: scriptural heroic
    I ask your pardon: heroic rustic
    it grieves me: heroic scriptural
    with a heavy heart, I ask your pardon: mystic grand
    oh, do forgive me: sinister
    so dreadfully sorry: sinister victorian
    my deepest, deepest regrets: sinister
    I'm, er, so sorry: hesitant
    oh, bother, so sorry: whimsical
    me sorry: broken
    big sorry: broken
    much sorry: broken
    ah, I'm awful sorry: celtic
    sorry, now: celtic
    it's sorry I am: celtic
    I'm right sorry: rustic
    beg pardon, I'm sure: rustic
    with regret: luxury legal
    our sincere regrets: luxury
    our apologies: broadcast corporate
    with apologies to you: broadcast
    apologies on this one: corporate
    apologies from my end: corporate
    apologies are hereby tendered: legal
    regret is hereby expressed: legal official
    hey, real sorry: sporty

- plain: i am sorry | i am so sorry | i am very sorry | i am really sorry | i am truly sorry | so sorry
  at: clause
  in: statement
  say:
    I am sincerely sorry: formal official
    I am most dreadfully sorry: victorian
    I am exceedingly sorry: victorian
    I am heartily sorry: nautical archaic
    I'm awful sorry: folksy
    I'm mighty sorry: folksy
    I'm ever so sorry: british gentle
    I'm terribly sorry: british formal
    I'm super sorry: casual slang
    I am so, so sorry: excited gentle
    I'm really, really sorry: childlike
    I am deeply sorry: grand gentle
    I am sorely grieved: scriptural archaic
    I am sorry from the depths of my heart: scriptural grand
    my heart is heavy: heroic mystic
    it grieves me: heroic
    sorry am I: heroic archaic
    my spirit is heavy with regret: mystic
    I am so very, very sorry: sinister gentle
    oh, I am dreadfully sorry: sinister
    I'm, um, I'm sorry: hesitant
    I'm really, er, really sorry: hesitant
    oh, I'm so, I'm so sorry: hesitant
    I'm sorry as sorry can be: whimsical folksy
    me sorry: broken
    me very sorry: broken
    me big sorry: broken
    it's sorry I am: celtic
    I'm awful sorry, so I am: celtic
    I'm fierce sorry: celtic +grand
    I'm right sorry: rustic
    I'm that sorry, I am: rustic
    I am most sincerely sorry: luxury broadcast
    hey, I'm real sorry: sporty
    I'm very sorry indeed: broadcast formal
    I hereby express my regret: legal official
    I wish to place my regret on record: legal scholarly
    sorry: terse gruff
    I must express my regret: scholarly formal

- plain: we are sorry | we are so sorry | we are very sorry | we are really sorry | we are truly sorry
  at: clause
  in: statement
  say:
    we are sincerely sorry: formal official
    we are most dreadfully sorry: victorian
    we are heartily sorry: nautical archaic
    we're awful sorry: folksy
    we're ever so sorry: british gentle
    we're super sorry: casual slang
    we are so, so sorry: excited
    we're really, really sorry: childlike
    we are deeply sorry: grand archaic
    we are sorely grieved: scriptural heroic
    we're, um, really sorry: hesitant
    we sorry: broken
    we're awful sorry, so we are: celtic
    we're right sorry: rustic
    we hereby express our regret: legal
    we are most sincerely sorry: luxury corporate broadcast

- plain: i apologize | i apologise | my apologies | apologies | i do apologize | i sincerely apologize
  at: clause
  in: statement
  say:
    please accept my apologies: formal official
    I offer my sincere apologies: formal scholarly
    I most humbly beg your pardon: victorian
    I crave your pardon: archaic
    I heartily beg your pardon: nautical
    I'm awful sorry: folksy
    I'm ever so sorry: british
    really sorry about that: casual
    I am so, so sorry: excited
    I tender my apologies: official victorian
    please forgive me: gentle
    I'm really, really sorry: childlike
    a thousand pardons: grand
    I beg your forgiveness: grand archaic
    sorry about that: gruff terse
    I ask your forgiveness: scriptural mystic
    forgive me, I pray you: scriptural archaic
    I ask your pardon: heroic
    I bow my head and ask your pardon: heroic mystic
    oh, do forgive me: sinister
    my most abject apologies: sinister wry
    I, um, I do apologise: hesitant
    sorry, I'm, er, really sorry: hesitant
    heaps and heaps of sorries: whimsical
    me say sorry: broken
    me sorry: broken
    it's sorry I am: celtic
    I'm awful sorry, so I am: celtic
    begging your pardon, I'm sure: rustic
    my sincerest apologies: luxury
    hands up, I'm sorry: sporty
    my apologies to you for that: broadcast
    apologies from my end: corporate
    I hereby tender my apologies: legal
    super sorry: slang

- plain: sorry for | i apologize for | i apologise for | my apologies for | apologies for
  at: start
  in: statement
  not_before: your | you | him | her | them
  say:
    please accept my apologies for: formal official
    I do apologise for: formal british
    I humbly beg your pardon for: victorian
    I crave your pardon for: archaic
    begging your pardon for: nautical folksy rustic
    I'm awful sorry for: folksy
    ever so sorry for: british
    super sorry for: casual slang
    I am so, so sorry for: excited
    I must apologise for: scholarly
    I tender my apologies for: official victorian
    I'm truly sorry for: gentle
    I'm really, really sorry for: childlike
    a thousand pardons for: grand
    I beg your forgiveness for: grand archaic
    I ask your forgiveness for: scriptural mystic
    forgive me, I pray you, for: scriptural
    I ask your pardon for: heroic
    oh, do forgive me for: sinister
    my most abject apologies for: sinister wry
    I'm, um, really sorry for: hesitant
    heaps of sorries for: whimsical
    me sorry for: broken
    it's sorry I am for: celtic
    I'm right sorry for: rustic
    my sincerest apologies for: luxury broadcast
    hands up, sorry for: sporty
    apologies from my end for: corporate
    I hereby tender my apologies for: legal
    sorry about: gruff terse

# This may be sympathy, so no wording takes the blame.

- plain: i am sorry for | i am so sorry for | i am very sorry for | i am really sorry for
  at: start
  in: statement
  not_before: your | you | him | her | them
  say:
    I am sincerely sorry for: formal official
    I am exceedingly sorry for: victorian
    I am heartily sorry for: archaic nautical
    I'm awful sorry for: folksy
    I'm ever so sorry for: british
    I am so, so sorry for: excited
    I'm truly sorry for: gentle
    I'm really, really sorry for: childlike
    I am deeply sorry for: grand
    I am sorely grieved for: scriptural heroic
    I am so very, very sorry for: sinister mystic
    I am, for what it's worth, sorry for: wry
    I'm, um, really sorry for: hesitant
    I'm sorry as sorry can be for: whimsical
    me sorry for: broken
    it's sorry I am for: celtic
    I'm right sorry for: rustic
    I am most sincerely sorry for: luxury broadcast corporate
    I hereby express my regret for: legal

- plain: we are sorry for | we apologize for | we apologise for | our apologies for | we are very sorry for | we sincerely apologize for
  at: start
  in: statement
  not_before: your | you | him | her | them
  say:
    please accept our apologies for: formal official
    we humbly beg your pardon for: victorian
    we crave your pardon for: archaic
    we're heartily sorry for: nautical
    we're awful sorry for: folksy
    we're ever so sorry for: british gentle
    we're super sorry for: casual slang
    we are so, so sorry for: excited
    we tender our apologies for: official scholarly
    we're really, really sorry for: childlike
    we beg your forgiveness for: grand
    we ask your forgiveness for: scriptural mystic
    we ask your pardon for: heroic
    our most abject apologies for: sinister wry
    we're, um, really sorry for: hesitant
    we're sorry as sorry can be for: whimsical
    we sorry for: broken
    it's sorry we are for: celtic
    we're right sorry for: rustic
    our sincerest apologies for: luxury broadcast
    apologies from our end for: corporate
    we hereby tender our apologies for: legal

- plain: i am sorry | i am so sorry | i am very sorry | i am really sorry
  at: start
  in: statement
  before: that | the | your | about | it | you | we | i | this
  say:
    I am sincerely sorry: formal official
    I am most dreadfully sorry: victorian
    I am heartily sorry: nautical archaic
    I'm awful sorry: folksy
    I'm ever so sorry: british gentle
    I'm super sorry: casual slang
    I am so, so sorry: excited
    I'm really, really sorry: childlike
    I am deeply sorry: grand
    I am sorely grieved: scriptural heroic
    I am sorry to my very soul: mystic
    I am so very, very sorry: sinister gentle
    I'm, um, really sorry: hesitant
    I'm sorry as sorry can be: whimsical
    me sorry: broken
    it's sorry I am: celtic
    I'm right sorry: rustic
    I am most sincerely sorry: luxury legal scholarly
    I'm real sorry: sporty
    I'm genuinely sorry: corporate broadcast
    sorry: terse gruff

- plain: we are sorry | we are so sorry | we are very sorry | we are really sorry
  at: start
  in: statement
  before: that | the | your | about | it | you | we | this
  say:
    we are sincerely sorry: formal official
    we are most dreadfully sorry: victorian
    we are heartily sorry: nautical archaic
    we're awful sorry: folksy
    we're ever so sorry: british gentle
    we're super sorry: casual slang
    we are so, so sorry: excited
    we're really, really sorry: childlike
    we are deeply sorry: grand
    we are sorely grieved: scriptural heroic
    we are so very, very sorry: sinister mystic
    we're, um, really sorry: hesitant
    we're sorry as sorry can be: whimsical
    we sorry: broken
    it's sorry we are: celtic
    we're right sorry: rustic
    we are most sincerely sorry: luxury legal scholarly
    we're genuinely sorry: corporate broadcast sporty

- plain: sorry for the wait | sorry for the delay | sorry about the wait | sorry about the delay | sorry to keep you waiting | i am sorry for the wait | i am sorry for the delay | i apologize for the delay | i apologize for the wait
  at: clause
  in: statement
  say:
    do forgive the delay: formal british
    I am mortified to have kept you waiting: victorian
    I crave your pardon for the delay: archaic
    awful sorry to keep you waiting: folksy
    sorry to keep you hanging about: british
    sorry for the holdup: casual gruff
    sorry to leave you hanging: slang
    apologies for the holdup: terse
    the delay is regretted: official legal
    I'm so sorry you've had to wait: gentle
    sorry for all the waiting: childlike
    a thousand pardons for the delay: grand
    begging your pardon for the delay: nautical folksy
    forgive the long waiting, I pray you: scriptural
    I ask your pardon for the wait: heroic mystic
    oh, do forgive the delay: sinister luxury
    sorry, um, about the wait: hesitant
    you wait, me sorry: broken
    sorry for keeping you, now: celtic rustic
    our apologies for that delay: broadcast

- plain: sorry for the inconvenience | sorry for the trouble | i apologize for the inconvenience | i apologize for the trouble | we apologize for the inconvenience | i am sorry for the inconvenience | i am sorry for the trouble | sorry for any inconvenience | we apologize for any inconvenience
  at: clause
  in: statement
  say:
    do forgive the inconvenience: formal
    I deeply regret having put you to trouble: victorian
    begging your pardon for the trouble: nautical
    awful sorry to put you out: folksy
    sorry for the faff: british
    sorry for the hassle: casual gruff
    sorry, I know it's a pain: slang
    any inconvenience is regretted: official legal
    I'm so sorry to have troubled you: gentle
    sorry for all the bother: childlike british
    a thousand pardons for the trouble: grand
    forgive this trouble, I pray you: scriptural
    I ask your pardon for the trouble: heroic mystic
    oh, do forgive the inconvenience: sinister luxury
    sorry, um, for the trouble: hesitant
    sorry for all the kerfuffle: whimsical
    me sorry for trouble: broken
    sorry for putting you out, now: celtic rustic
    apologies for any friction: corporate

- plain: my mistake | that was my mistake | that was my fault | it was my fault | it was my mistake | that is my fault | that is my mistake
  at: clause
  in: statement
  say:
    the error was mine: formal scholarly
    the fault was entirely my own: victorian
    I have erred: archaic grand scriptural
    I steered us wrong: nautical
    I plumb got it wrong: folksy
    I made a hash of that: british
    that's on me: casual gruff
    my bad: slang casual
    my error: terse
    the error originated with me: technical
    oops, that was my fault: childlike
    mine is the blame: grand archaic heroic mystic
    the fault, alas, was all mine: sinister wry
    that was, um, my fault: hesitant
    that was my own silly muddle: whimsical
    me do wrong: broken
    it's myself was at fault: celtic
    that were my fault: rustic
    I dropped the ball: sporty corporate
    I take ownership of that: corporate
    the error is attributable to me: legal

- plain: i am sorry to hear that | sorry to hear that | i am so sorry to hear that | i am very sorry to hear that | i am really sorry to hear that | i am sorry to hear it
  at: clause
  in: statement
  say:
    I am truly sorry to learn of it: formal
    I am much grieved to hear it: victorian
    these tidings grieve me: archaic
    I sure hate to hear that: folksy
    I'm ever so sorry to hear that: british gentle
    that's rough, I'm sorry: casual gruff
    ugh, so sorry to hear that: slang
    oh no, I'm so sorry to hear that: excited
    sorry to hear it: terse gruff
    it makes me sad to hear that: childlike
    my heart is heavy to hear it: grand archaic
    my heart is grieved to hear it: scriptural
    these are heavy tidings: heroic
    my spirit aches to hear it: mystic
    how it pains me to hear it: sinister
    oh, I'm, um, sorry to hear that: hesitant
    oh dearie me, I'm sorry to hear that: whimsical
    me sad hear that: broken
    I'm right sorry to hear that: rustic
    that's a tough one, I'm sorry: sporty
    I'm genuinely sorry to hear that: corporate broadcast luxury
    I learn of this with regret: legal official scholarly

- plain: unfortunately | sadly | regrettably
  at: start
  in: statement
  not_before: <edge> | for | enough | not | no | so | yes | though | missed
  say:
    I regret to say that: formal victorian
    most regrettably,: formal scholarly
    I am grieved to say that: victorian
    alas,: archaic grand victorian mystic
    as ill luck would have it,: nautical archaic
    I hate to say it, but: folksy casual
    sad to say,: folksy
    I'm afraid: british gentle
    bummer, but: casual slang
    I regret to report that: technical official
    lamentably,: scholarly grand
    I'm so sorry to say: gentle
    it's sad, but: childlike
    I regret to advise that: official
    the bad news is: terse gruff
    with sorrow I tell you that: scriptural
    it grieves me to say that: heroic scriptural
    such a pity, but: sinister
    tragically,: wry
    I'm, um, afraid: hesitant
    oh, bother,: whimsical
    alas and alack,: whimsical
    more's the pity,: celtic rustic
    it's sorry I am to say: celtic
    worse luck,: rustic
    with regret,: luxury
    tough break, but: sporty
    in disappointing news,: broadcast
    it is noted with regret that: legal official
    oh no,: excited
    as bad luck would have it,: wry

- plain: unfortunately | sadly | regrettably
  at: start
  in: statement
  before: ","
  say:
    I regret to say: formal victorian
    most regrettably: formal scholarly
    I am grieved to say: victorian
    alas: archaic grand victorian mystic
    alack: archaic
    alas and alack: archaic grand whimsical
    worse luck: nautical british rustic
    sad to say: folksy
    hate to say it: folksy casual gruff
    sorry to say: british
    bummer: casual slang
    bad news: terse gruff broken sporty
    I regret to report: technical official
    lamentably: scholarly grand
    I'm so sorry to say: gentle
    with sorrow I say it: scriptural heroic
    it grieves me to tell it: heroic
    such a pity: sinister
    what a terrible shame: sinister
    tragically: wry
    um, I'm sorry to say: hesitant
    I hate to, er, say it: hesitant
    oh, bother: whimsical
    more's the pity: celtic rustic
    it's sorry I am to say it: celtic
    with regret: luxury legal
    tough break: sporty
    in disappointing news: broadcast
    it is noted with regret: legal official
    oh no, bad news: excited
    as bad luck would have it: wry

- plain: oh no | oh dear | uh oh
  at: start
  before: <edge>
  say:
    dear me: victorian gentle
    alack: archaic
    oh, mercy: folksy
    land sakes: folksy
    oh, blimey: british
    oh, yikes: casual slang
    oof: slang
    oh, my goodness: gentle
    alas: grand archaic mystic
    oh, woe: scriptural heroic
    oh dear, oh dear: sinister hesitant
    ah, that's not ideal: wry corporate
    oh, um, oh no: hesitant
    oh, fiddlesticks: whimsical
    oh, bad: broken
    ah, no: celtic
    och, no: celtic +och
    oh, lawks: rustic
    oh, dear me: rustic luxury
    ooh, ouch: sporty

# Good wishes

- plain: congratulations | congrats
  at: start
  in: statement
  before: <edge>
  say:
    my warmest congratulations: formal gentle
    I heartily congratulate you: victorian
    I wish you joy: archaic victorian
    three cheers for you: nautical british
    hats off to you: folksy
    good on you: british
    way to go: casual
    big congrats: slang casual
    huge congratulations: excited
    you are to be congratulated: scholarly official
    I'm so very happy for you: gentle
    I salute you: grand
    blessings on your good fortune: scriptural mystic
    honour to you: heroic
    may this joy shine long upon you: mystic
    my most delighted congratulations: sinister
    congratulations, and I do mean that: wry
    oh, um, congratulations: hesitant
    hooray and hurrah for you: whimsical
    big yay for you: broken
    me happy for you: broken
    fair play to you: celtic
    good for you, I say: rustic
    high five: sporty
    take a victory lap: sporty
    many congratulations indeed: broadcast
    big kudos to you: corporate
    congratulations are hereby extended: legal
    congrats: terse gruff
    congratulations are in order: technical wry

- plain: congratulations on | congrats on
  at: start
  in: statement
  say:
    my warmest congratulations on: formal gentle
    I heartily congratulate you upon: victorian archaic
    hearty congratulations on: nautical
    hats off to you on: folksy
    big congrats on: slang casual
    huge congratulations on: excited
    you are to be congratulated on: scholarly official
    my heartiest congratulations upon: grand
    blessings upon you for: scriptural mystic
    honour to you for: heroic
    fair play to you on: celtic
    high five on: sporty
    big kudos on: corporate
    many congratulations indeed on: broadcast luxury

- plain: good luck | best of luck | i wish you luck | i wish you good luck | good luck to you
  at: clause
  in: statement
  say:
    I wish you every success: formal official scholarly
    may good fortune attend you: victorian
    fortune be with you: archaic
    may the wind be at your back: nautical
    I'm pulling for you: folksy
    fingers crossed for you: british casual
    rooting for you: casual slang
    may the odds favour you: technical
    lots and lots of luck: childlike
    may the fates be kind: grand
    may fortune stand at your side: heroic
    may the stars be kind to you: mystic
    the very best of luck, oh yes: sinister
    um, good luck, really: hesitant
    oodles of luck to you: whimsical
    big luck for you: broken
    the best of luck to you, now: celtic rustic
    go get 'em: sporty
    wishing you every success: corporate luxury broadcast legal

- plain: good luck | best of luck
  at: start
  in: statement
  before: with | on | at | in
  say:
    I wish you every success: formal official scholarly
    a heap of luck to you: folksy
    the very best of luck: british
    tons of luck: casual excited
    lots and lots of luck: childlike
    all blessings to you: scriptural mystic
    good fortune to you: heroic archaic victorian
    um, good luck: hesitant
    oodles of luck: whimsical
    big luck: broken
    the best of luck to you: celtic rustic
    wishing you every success: corporate luxury broadcast legal

- plain: good luck | best of luck
  at: start
  in: statement
  before: on | in
  say:
    may good fortune attend you: victorian
    may fortune favour you: archaic
    fair winds to you: nautical
    may the odds favour you: technical
    may the fates be kind to you: grand
    may you prosper: scriptural
    may fortune stand with you: heroic
    may the stars be kind to you: mystic

- plain: well done | good job | nice job | great job | nice work | good work | great work
  at: clause
  in: statement
  say:
    admirably done: formal scholarly
    capital work: victorian
    bravely done: archaic
    handsomely done: nautical
    you did mighty fine: folksy
    good on you: british
    top work: british
    way to go: casual
    you nailed it: slang casual
    you crushed it: excited slang
    solid work: terse gruff
    excellent performance: technical
    you are to be commended: official
    you did beautifully: gentle
    you did so, so good: childlike
    magnificently done: grand
    not bad at all: gruff
    you have done well indeed: scriptural
    a deed well done: heroic
    your effort shines: mystic
    oh, very nicely done: sinister
    not too shabby: wry
    that was, um, really well done: hesitant
    splendiferously done: whimsical
    you do good: broken
    fair play to you: celtic
    that's a proper job: rustic
    impeccably done: luxury
    that's how it's done: sporty
    a fine performance: broadcast
    great execution: corporate

- plain: happy birthday
  at: clause
  in: statement
  say:
    many happy returns: formal british victorian
    I wish you many happy returns of the day: victorian
    joy to you on your birthday: archaic
    a right happy birthday to you: nautical rustic
    a mighty happy birthday to you: folksy
    happy b-day: slang casual
    birthday greetings: technical official terse
    warmest birthday wishes: gentle
    happy, happy birthday: childlike
    all hail the day of your birth: grand
    blessed be the day of your birth: scriptural
    hail to you on your birthday: heroic
    many, many happy returns: sinister luxury broadcast
    oh, um, happy birthday: hesitant
    the merriest of birthdays to you: whimsical
    happy born day: broken
    a grand birthday to you: celtic
    birthday wishes are hereby extended: legal

- plain: get well soon | feel better soon | i hope you feel better | i hope you feel better soon | i hope you get better soon | hope you feel better soon
  at: clause
  in: statement
  say:
    I wish you a swift recovery: formal official
    I trust you will soon be restored to health: victorian
    may you soon be hale again: archaic
    may you soon be shipshape again: nautical
    hope you're on the mend real soon: folksy
    hope you're right as rain soon: british
    hope you bounce back soon: casual excited
    may your recovery be rapid: technical scholarly
    I do hope you feel better soon: gentle
    I hope you get all better soon: childlike
    may your strength soon return: grand heroic
    get back on your feet soon: gruff
    may you soon be made whole: scriptural mystic
    I hope you, um, feel better soon: hesitant
    you get better soon: broken
    may you be on the mend soon, now: celtic rustic
    wishing you a speedy recovery: corporate broadcast sporty luxury

- plain: do not worry | please do not worry | no need to worry | there is no need to worry | do not worry about it | try not to worry
  at: clause
  in: statement
  say:
    please do not be concerned: formal
    pray do not distress yourself: victorian
    fear not: archaic grand
    be not troubled: archaic
    never fear: nautical victorian
    don't you fret: folksy
    not to worry: british
    no stress: casual slang
    don't sweat it: casual slang gruff
    don't worry one bit: folksy gentle
    no cause for alarm: terse official
    there is no need for concern: technical
    there is no cause for concern: scholarly official
    let your mind rest easy: gentle
    banish your fears: grand
    relax: gruff
    don't you worry: childlike gentle folksy
    let not your heart be troubled: scriptural
    be not afraid: scriptural heroic
    let the worry drift away: mystic
    oh, there's no need to fret: sinister
    do resist the urge to worry: wry
    please don't, um, worry: hesitant
    don't get in a tizzy: whimsical
    no worry: broken
    don't be worrying yourself: celtic
    don't you go fretting: rustic
    rest assured: luxury corporate

- plain: take your time | there is no rush | no rush | there is no hurry | no hurry
  at: clause
  in: statement
  say:
    please take all the time you need: formal gentle
    pray do not hurry yourself: victorian
    there is no need for haste: archaic grand scriptural heroic
    in your own time: british
    whenever you're ready: casual gentle
    zero rush: slang
    at your own pace: terse
    proceed at your own pace: technical
    proceed at your convenience: official scholarly
    you can go nice and slow: childlike
    no need to hurry now: folksy nautical
    there's, um, no rush: hesitant
    sure, there's no hurry on you: celtic
    at your leisure: luxury sinister wry

- plain: you have got this | you got this | i know you can do it | i know you can do this
  at: clause
  in: statement
  say:
    I have every confidence in you: formal official
    I am persuaded you are equal to it: victorian
    you are equal to the task: archaic scholarly
    you've the mettle for it: nautical
    you've got the gumption for it: folksy
    you'll smash it: british
    you've totally got this: casual slang excited
    the task is within your capacity: technical
    I believe in you: gentle childlike
    it lies within your power: grand
    you've got what it takes: gruff

# Other courtesies

- plain: hello <fact> | hi <fact> | hey <fact>
  at: clause
  say:
    greetings, <fact>: formal grand technical official
    good day to you, <fact>: victorian formal rustic luxury
    well met, <fact>: archaic
    hail, <fact>: grand archaic heroic
    ahoy, <fact>: nautical
    ahoy there, <fact>: nautical
    howdy, <fact>: folksy +howdy +pard +pardner +y'all +yeehaw
    hiya, <fact>: british casual childlike
    hey there, <fact>: casual excited
    yo, <fact>: slang
    hello there, <fact>: gentle british
    peace be with you, <fact>: scriptural
    grace and peace to you, <fact>: scriptural
    hail and well met, <fact>: heroic archaic
    light be upon you, <fact>: mystic
    well, well, <fact>: sinister wry
    ah, there you are, <fact>: sinister
    ah, <fact>, hello: wry
    oh, um, hello, <fact>: hesitant
    er, hi, <fact>: hesitant
    yoo-hoo, <fact>: whimsical
    hello, hello, hello, <fact>: whimsical
    me say hello, <fact>: broken
    well, hello to you now, <fact>: celtic
    how do, <fact>: rustic folksy
    hey, hey, <fact>: sporty excited
    a very warm hello to you, <fact>: broadcast
    great to connect, <fact>: corporate
    greetings are hereby extended, <fact>: legal
    hey, <fact>: gruff
    a gracious hello, <fact>: luxury
    <fact>, hello: terse
    salutations, <fact>: scholarly grand

- plain: hello again | hi again
  at: clause
  say:
    greetings once again: formal official technical scholarly
    good day to you once more: victorian
    well met once more: archaic grand
    ahoy again: nautical
    howdy again: folksy +howdy +pard +pardner +y'all +yeehaw
    hey again: casual slang
    well, hello again: gentle excited british
    peace be with you once more: scriptural mystic
    hail once more: heroic
    so, we meet again: sinister wry
    oh, um, hello again: hesitant
    hello to you again, now: celtic rustic
    great to reconnect: corporate

- plain: thank you and goodbye | thanks and goodbye
  at: clause
  in: statement
  say:
    my sincere thanks, and goodbye: formal official
    I am much obliged, and bid you farewell: victorian
    I thank you, and fare you well: archaic
    my thanks, and fair winds: nautical
    thank you kindly, and so long: folksy
    cheers, and bye for now: british
    thanks, and see ya: casual slang
    thanks, over and out: terse +roger +wilco
    thank you, and go well: gentle
    thank you, and bye-bye: childlike
    you have my thanks, and so farewell: grand

- plain: have a good afternoon | have a nice afternoon | have a great afternoon | have a lovely afternoon
  at: clause
  in: statement
  say:
    I wish you a most pleasant afternoon: formal victorian
    may the afternoon go well with you: archaic grand
    smooth sailing to you this afternoon: nautical
    have yourself a fine afternoon: folksy
    have a cracking afternoon: british
    have an awesome afternoon: casual slang excited
    may your afternoon run smoothly: technical
    we wish you a pleasant afternoon: official
    may your afternoon be peaceful: gentle
    blessed be your afternoon: scriptural mystic
    do savour your afternoon: sinister luxury
    do try to have a nice afternoon: wry
    you have good afternoon: broken
    have a grand afternoon, now: celtic rustic
    wishing you a great afternoon ahead: corporate broadcast sporty

- plain: i hope we talk again | i hope we speak again | i hope we can talk again
  at: clause
  in: statement
  say:
    I do hope we shall speak again: formal victorian
    I hope our courses cross again: nautical
    I sure hope we get to talk again: folksy
    hope we get to chat again: casual british slang
    I really, really hope we talk again: childlike excited
    I do hope we talk again: gentle
    may we speak again: scriptural heroic archaic
    may our paths cross again: mystic grand
    I hope we, um, talk again: hesitant
    me hope we talk again: broken
    I hope we can reconnect: corporate

- plain: make yourself comfortable | make yourself at home
  at: clause
  in: statement
  say:
    do make yourself comfortable: formal british
    pray make yourself at home: victorian
    take your ease: archaic grand nautical scriptural
    make yourself right at home: folksy
    get comfy: casual slang
    settle in and get comfortable: gentle
    get nice and comfy: childlike gentle
    do get nice and comfortable: sinister
    snuggle right in: whimsical
    you get comfy: broken
    settle yourself in, now: celtic rustic

- plain: i am here to listen
  at: clause
  in: statement
  say:
    you have my full attention: formal official scholarly
    I am all attention: victorian
    you have my ear: archaic grand nautical heroic
    I'm all ears: folksy casual british whimsical
    I'm right here, and I'm listening: gentle
    I'm listening: gruff terse
    my ear is inclined unto you: scriptural
    I'm, um, here to listen: hesitant
    me here, me listen: broken

- plain: it was no trouble at all | it was no trouble | it was no problem
  at: clause
  in: statement
  say:
    it was no trouble whatsoever: formal official
    it was not the least trouble: victorian archaic
    it wasn't a bit of trouble: folksy gentle
    it was no bother: british nautical
    it was no big deal: casual slang
    it presented no difficulty: technical scholarly
    it was no burden: scriptural heroic mystic
    it was a mere trifle: sinister luxury wry
    it was, um, no trouble, really: hesitant
    was no trouble: broken
    sure, it was no bother at all: celtic
    it weren't no trouble: rustic

- plain: i was happy to do it | i was glad to do it | i was happy to help | i was glad to help
  at: clause
  in: statement
  say:
    it was a pleasure to be of service: formal official
    I was delighted to oblige: victorian
    I did it gladly: archaic grand
    I was glad to lend a hand: nautical folksy
    I was only too happy to help: british gentle
    I loved helping: excited childlike
    glad to do it: gruff terse casual
    I did it with a glad heart: scriptural heroic mystic
    I was, um, happy to: hesitant
    me was happy help: broken
    I was only delighted to: celtic
    I was right glad to do it: rustic
    it was a privilege: luxury

- plain: i apologize that | i apologise that
  at: start
  in: statement
  before: the | your | you | we | i | it
  say:
    I am sincerely sorry that: formal official
    I am exceedingly sorry that: victorian
    I am heartily sorry that: archaic nautical
    I'm awful sorry that: folksy
    I'm ever so sorry that: british gentle
    I'm really sorry that: casual childlike
    I am deeply sorry that: grand
    I am sorely grieved that: scriptural heroic
    I'm, um, really sorry that: hesitant
    me sorry that: broken
    it's sorry I am that: celtic
    I'm right sorry that: rustic
    I hereby express my regret that: legal

- plain: we apologize that | we apologise that
  at: start
  in: statement
  before: the | your | you | we | it
  say:
    we are sincerely sorry that: formal official
    we are exceedingly sorry that: victorian
    we are heartily sorry that: archaic nautical
    we're awful sorry that: folksy
    we're ever so sorry that: british gentle
    we're really sorry that: casual childlike
    we are deeply sorry that: grand
    we are sorely grieved that: scriptural heroic
    we're, um, really sorry that: hesitant
    we sorry that: broken
    it's sorry we are that: celtic
    we're right sorry that: rustic
    we hereby express our regret that: legal

- plain: unfortunately
  at: clause
  in: statement
  after: ","
  not_before: ","
  say:
    I regret to say: formal official scholarly
    I am grieved to say: victorian
    alas: archaic grand
    worse luck: nautical british gruff
    sad to say: folksy casual
    I'm afraid: british gentle
    I regret to report: technical official
    I'm sorry to say: gentle formal
    to my sorrow: scriptural heroic
    such a pity: sinister
    tragically: wry
    I'm, um, afraid: hesitant
    alas and alack: whimsical
    very sad: broken
    more's the pity: celtic rustic
    regrettably: luxury corporate legal broadcast
    tough break: sporty

- plain: no offense | no offence
  at: clause
  in: statement
  say:
    I mean no disrespect: formal scholarly
    I intend no offence: victorian official
    I mean no slight: archaic grand heroic scriptural
    meaning no disrespect: nautical folksy rustic celtic
    no shade: slang
    nothing personal: gruff casual
    no offence, um, really: hesitant
    with all due respect: legal corporate wry

- plain: no thanks | no thank you
  at: clause
  in: statement
  say:
    thank you, but no: formal official gentle
    I thank you, but no: victorian archaic grand heroic
    no, thank you kindly: folksy nautical
    no, ta: british
    nah, thanks: casual slang
    um, no, but thank you: hesitant
    ah, no, thanks all the same: celtic rustic
    thanks, but I'll pass: corporate sporty wry
    I respectfully decline: legal luxury

- plain: it happens to everyone | that happens to everyone
  at: clause
  in: statement
  say:
    it happens to the best of us: formal folksy british casual
    it befalls us all: archaic grand scriptural heroic
    it happens to every one of us: gentle
    it happens to everybody: childlike
    happens to us all: gruff terse nautical
    it happens to us all, oh yes: sinister
    it, um, happens to everyone, really: hesitant
    it happens to one and all: whimsical broadcast
    happen to everybody: broken
    sure, it happens to the best of us: celtic

- plain: glad it worked out | i am glad it worked out
  at: clause
  in: statement
  say:
    I am delighted that it turned out well: formal victorian
    it gladdens me that all ended well: archaic grand
    mighty glad it panned out: folksy
    chuffed it worked out: british
    so glad it all worked out: casual excited gentle
    I am pleased with that outcome: technical official
    yay, it worked out: childlike
    glad am I that it ended well: heroic scriptural
    I'm, um, glad it worked out: hesitant
    it work, me glad: broken
    I'm right glad it came good: rustic celtic
    glad we landed in a good place: corporate
