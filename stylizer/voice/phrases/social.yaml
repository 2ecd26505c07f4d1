# Greetings

- plain: hello | hi | hello there | hi there | hey there | hiya
  at: start
  not_after: ","
  before: <edge>
  say:
    greetings: formal grand technical
    my compliments to you: victorian
    well met: archaic
    hail and well met: archaic grand
    ahoy: nautical
    ahoy there: nautical
    howdy: folksy +howdy +pard +pardner +y'all +yeehaw
    well, howdy there: folksy
    hiya: british casual
    hello, hello: british excited
    g'day: british +g'day
    hey there: casual
    hey hey: slang excited
    yo: slang
    heya: slang casual
    well, hello there: excited gentle
    a great big hello: excited childlike
    greetings to you: official scholarly
    a warm hello to you: gentle
    hi hi: childlike
    greetings and salutations: grand scholarly
    hail: grand archaic
    good day to you: victorian formal

- plain: good morning
  at: start
  before: <edge>
  say:
    a very good morning to you: formal victorian
    I bid you good morning: victorian grand
    good morrow: archaic
    a fair morning to you: nautical archaic
    a fine morning to you: folksy victorian
    top of the morning to you: british
    morning: casual terse gruff british
    good morning, good morning: excited childlike
    a peaceful morning to you: gentle

- plain: good afternoon
  at: start
  before: <edge>
  say:
    a very good afternoon to you: formal victorian
    I bid you good afternoon: victorian grand
    good day to you: victorian archaic scholarly
    a fair afternoon to you: nautical archaic
    a fine afternoon to you: folksy victorian
    afternoon: casual terse gruff british
    a peaceful afternoon to you: gentle

- plain: good evening
  at: start
  before: <edge>
  say:
    a very good evening to you: formal victorian
    I bid you good evening: victorian grand
    good even to you: archaic
    a fair evening to you: nautical archaic
    a fine evening to you: folksy victorian
    evening: casual terse gruff british
    a peaceful evening to you: gentle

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

- plain: welcome to
  at: start
  in: statement
  before: <fact> | the | our
  say:
    a very warm welcome to: formal gentle
    I bid you welcome to: victorian grand archaic
    a hearty welcome to: nautical folksy
    a great big welcome to: excited childlike
    it is my pleasure to welcome you to: formal official
    I bid you a cordial welcome to: victorian scholarly
    a big old welcome to: folksy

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

# Social questions

- plain: how are you | how are you doing | how is it going | how are things
  at: clause
  in: question
  say:
    how are you keeping: british victorian
    how fare you: archaic grand
    how goes it with you: archaic nautical
    how's life treating you: folksy casual
    how are you getting along: folksy
    how are you getting on: british
    how's things: casual british
    how's life: casual slang
    how's everything going with you: casual
    how are you functioning: technical
    how are you faring: scholarly victorian
    how are you feeling: gentle
    how goes the world with you: grand victorian
    how you doing: gruff slang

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
    how are you functioning today: technical
    how are you faring today: scholarly victorian
    how are you feeling today: gentle childlike

- plain: how have you been | how have you been doing
  at: clause
  in: question
  say:
    how have you been keeping: british victorian formal
    how have you fared: archaic grand scholarly
    how's life been treating you: folksy casual
    how've things been: casual
    how you been: slang gruff folksy
    how have you been feeling: gentle

- plain: what about you | how about you | and you | how about yourself | what about yourself | and yourself
  at: sentence
  in: question
  say:
    and yourself, if I may ask: formal
    and what of yourself, pray: victorian
    and what of you: archaic grand
    and what of yourself: nautical victorian
    now how about yourself: folksy
    what about you, then: british
    how 'bout you: casual folksy slang
    hbu: slang +lol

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
    fare you well: archaic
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
    signing off: technical
    end of transmission: technical
    go well: gentle
    bye-bye: childlike
    farewell: grand victorian archaic
    so long: gruff folksy

- plain: see you later | talk to you later | see you next time | until next time | talk later | see you around | see you again
  at: clause
  in: statement
  say:
    until we speak again: formal scholarly
    until we next meet: victorian
    till we meet again: archaic grand
    till our courses cross again: nautical
    see you down the road: folksy
    cheerio for now: british
    catch you later: casual slang
    later: slang terse gruff
    until next contact: technical
    bye-bye till next time: childlike
    until our paths cross once more: grand
    be seeing you: gruff folksy

- plain: see you soon | talk soon | speak soon | talk to you soon | speak to you soon
  at: clause
  in: statement
  say:
    may we meet again before long: victorian
    we shall meet anon: archaic
    may our courses cross soon: nautical
    see you real soon: folksy childlike
    catch up soon: british casual
    catch you soon: casual slang
    may our paths soon cross again: grand
    see you before long: gruff folksy

- plain: good night | goodnight | have a good night
  at: clause
  in: statement
  say:
    I wish you a pleasant night: formal official
    I bid you good night: victorian grand
    a good night to you: archaic victorian
    calm seas to you this night: nautical
    good night to you now: folksy
    night night: childlike british
    night: casual terse gruff
    nighty night: slang childlike
    may your night be peaceful: gentle
    may the night be kind to you: grand

- plain: sleep well | sweet dreams | rest well
  at: clause
  in: statement
  say:
    I wish you a restful sleep: formal
    sweet be your slumber: archaic grand
    sleep tight: folksy childlike casual
    have a good kip: british
    have a good rest cycle: technical
    sleep peacefully: gentle
    get some good shut-eye: gruff folksy

- plain: have a nice day | have a good day | have a great day | have a wonderful day | have a lovely day | have an awesome day | have a fantastic day | enjoy your day | have a pleasant day | have a good one | i hope you have a great day | i hope you have a nice day | i hope you have a good day | enjoy the rest of your day | have a great rest of your day
  at: clause
  in: statement
  say:
    I wish you a most pleasant day: formal victorian
    do have a splendid day: formal british victorian
    I wish you a very good day: victorian scholarly
    may your day be blessed: archaic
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

- plain: enjoy your <np>
  at: clause
  in: statement
  mood: good
  say:
    I do hope you enjoy your <np>: formal gentle
    here's hoping you enjoy your <np>: nautical folksy
    you enjoy your <np> now: folksy
    hope you love your <np>: casual excited
    we trust you will enjoy your <np>: official
    may you delight in your <np>: grand
    go on, enjoy your <np>: gruff british

- plain: enjoy the <np>
  at: clause
  in: statement
  mood: good
  say:
    I do hope you enjoy the <np>: formal gentle
    here's hoping you enjoy the <np>: nautical folksy
    you enjoy the <np> now: folksy
    hope you love the <np>: casual excited
    we trust you will enjoy the <np>: official
    may you delight in the <np>: grand
    go on, enjoy the <np>: gruff british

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
    may your path soon lead you back: grand
    don't be a stranger: gruff folksy

# Thanks

- plain: thanks | thank you | many thanks
  at: clause
  not_after: ","
  in: statement
  say:
    thank you kindly: formal folksy
    my sincere thanks: formal official
    I am much obliged to you: victorian
    I am obliged to you: victorian scholarly
    I thank you: archaic grand
    you have my thanks: archaic grand
    my hearty thanks: nautical
    I thank you heartily: nautical
    much obliged: folksy victorian gruff
    cheers: british
    ta very much: british
    thanks a bunch: casual
    appreciate it: casual gruff terse
    thx: slang +lol
    big thanks: slang excited
    thanks a million: excited
    appreciated: terse gruff
    I am most grateful: scholarly formal
    that is much appreciated: official technical
    thank you ever so much: gentle british
    thank you, thank you: childlike excited
    you have my gratitude: grand

- plain: thanks | thank you
  at: clause
  in: statement
  after: ","
  say:
    thank you kindly: formal folksy nautical
    I thank you: archaic grand victorian
    cheers: british
    thx: slang +lol
    thank you ever so much: gentle british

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
    thanks a million: excited casual
    much appreciated: terse gruff
    I am profoundly grateful: scholarly
    thank you so, so much: childlike
    a thousand thanks: grand archaic
    that is greatly appreciated: technical official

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
    thank you kindly for: folksy formal
    much obliged for: folksy gruff
    cheers for: british
    ta for: british
    thanks a bunch for: casual
    big thanks for: slang excited
    thanks a million for: excited
    please accept our thanks for: official
    thank you ever so much for: gentle british
    a big, big thank you for: childlike
    you have my gratitude for: grand
    a thousand thanks for: grand archaic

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
    thank you for waiting so nicely: childlike
    your patience does you honour: grand
    thank you for being so patient with me: gentle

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
    your enquiry is appreciated: official
    it's so nice that you asked: childlike
    you honour me by asking: grand
    decent of you to ask: gruff british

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

- plain: that is kind of you | that is very kind of you | that is nice of you | that is so nice of you | that is very kind | that is so kind | that is sweet of you | you are very kind | that is so kind of you | how kind | that is nice of you to say
  at: clause
  in: statement
  say:
    how very gracious of you: formal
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

- plain: no problem | no worries | not a problem | no problem at all | no trouble at all | that is no problem | it is no problem | it is no trouble | no trouble
  at: start
  in: statement
  before: <edge>
  say:
    it is no trouble whatsoever: formal
    it is not the least trouble: victorian
    no bother: british
    no dramas: british
    no sweat: casual gruff
    no biggie: casual slang
    all good: slang casual
    absolutely no problem: excited
    no issue: terse
    that poses no problem: technical
    that presents no difficulty: scholarly official
    it's really no trouble at all: gentle
    it is but a trifle: grand victorian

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

- plain: i am here to help | i am here to help you | i am here to assist | i am here to assist you
  at: clause
  in: statement
  say:
    I am at your service: formal victorian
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
    forgive me: archaic grand gentle
    begging your pardon: nautical folksy
    awful sorry: folksy
    ever so sorry: british
    terribly sorry: british victorian
    sorry about that: casual
    ugh, sorry: slang
    so, so sorry: excited childlike
    apologies: terse technical official
    I must apologise: scholarly
    I'm truly sorry: gentle
    I'm really, really sorry: childlike
    a thousand pardons: grand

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

- plain: sorry for | i apologize for | i apologise for | my apologies for | apologies for
  at: start
  in: statement
  not_before: your | you | him | her | them
  say:
    please accept my apologies for: formal official
    I do apologise for: formal british
    I humbly beg your pardon for: victorian
    I crave your pardon for: archaic
    begging your pardon for: nautical folksy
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
    the delay is regretted: official
    I'm so sorry you've had to wait: gentle
    sorry for all the waiting: childlike
    a thousand pardons for the delay: grand
    begging your pardon for the delay: nautical folksy

- plain: sorry for the inconvenience | sorry for the trouble | i apologize for the inconvenience | i apologize for the trouble | we apologize for the inconvenience | i am sorry for the inconvenience | i am sorry for the trouble | sorry for any inconvenience | we apologize for any inconvenience
  at: clause
  in: statement
  say:
    do forgive the inconvenience: formal
    I deeply regret having put you to trouble: victorian
    forgive this vexation: archaic
    begging your pardon for the trouble: nautical
    awful sorry to put you out: folksy
    sorry for the faff: british
    sorry for the hassle: casual gruff
    sorry, I know it's a pain: slang
    any inconvenience is regretted: official
    I'm so sorry to have troubled you: gentle
    sorry for all the bother: childlike british
    a thousand pardons for the trouble: grand

- plain: my mistake | that was my mistake | that was my fault | it was my fault | it was my mistake | that is my fault | that is my mistake
  at: clause
  in: statement
  say:
    the error was mine: formal scholarly
    the fault was entirely my own: victorian
    I have erred: archaic grand
    I steered us wrong: nautical
    I plumb got it wrong: folksy
    I made a hash of that: british
    that's on me: casual gruff
    my bad: slang casual
    my error: terse
    the error originated with me: technical
    oops, that was my fault: childlike
    mine is the blame: grand archaic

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

- plain: unfortunately | sadly | regrettably
  at: start
  in: statement
  not_before: <edge> | for | enough | not | no | so | yes | though | missed
  say:
    I regret to say that: formal victorian
    most regrettably,: formal scholarly
    I am grieved to say that: victorian
    alas,: archaic grand victorian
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

- plain: unfortunately | sadly | regrettably
  at: start
  in: statement
  before: ","
  say:
    I regret to say: formal victorian
    most regrettably: formal scholarly
    I am grieved to say: victorian
    alas: archaic grand victorian
    alack: archaic
    alas and alack: archaic grand
    worse luck: nautical british
    sad to say: folksy
    hate to say it: folksy casual gruff
    sorry to say: british
    bummer: casual slang
    bad news: terse gruff
    I regret to report: technical official
    lamentably: scholarly grand
    I'm so sorry to say: gentle

- plain: oh no | oh dear | uh oh
  at: start
  before: <edge>
  say:
    dear me: victorian gentle
    good heavens: victorian
    alack: archaic
    oh, mercy: folksy
    land sakes: folksy
    oh, blimey: british
    oh, yikes: casual slang
    oof: slang
    oh, my goodness: gentle
    alas: grand archaic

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
    hip hip hooray: childlike
    I salute you: grand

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

- plain: happy birthday
  at: clause
  in: statement
  say:
    many happy returns: formal british victorian
    I wish you many happy returns of the day: victorian
    joy to you on your birthday: archaic
    a right happy birthday to you: nautical
    a mighty happy birthday to you: folksy
    happy b-day: slang casual
    birthday greetings: technical official terse
    warmest birthday wishes: gentle
    happy, happy birthday: childlike
    all hail the day of your birth: grand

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
    may your strength soon return: grand
    get back on your feet soon: gruff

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

- plain: take your time | there is no rush | no rush | there is no hurry | no hurry
  at: clause
  in: statement
  say:
    please take all the time you need: formal gentle
    pray do not hurry yourself: victorian
    there is no need for haste: archaic grand
    in your own time: british
    whenever you're ready: casual gentle
    zero rush: slang
    at your own pace: terse
    proceed at your own pace: technical
    proceed at your convenience: official scholarly
    you can go nice and slow: childlike
    no need to hurry now: folksy nautical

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
    greetings, <fact>: formal grand technical official scholarly
    good day to you, <fact>: victorian formal
    well met, <fact>: archaic
    hail, <fact>: grand archaic
    ahoy, <fact>: nautical
    ahoy there, <fact>: nautical
    howdy, <fact>: folksy +howdy +pard +pardner +y'all +yeehaw
    hiya, <fact>: british casual childlike
    hey there, <fact>: casual excited
    yo, <fact>: slang
    hello there, <fact>: gentle british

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

- plain: make yourself comfortable | make yourself at home
  at: clause
  in: statement
  say:
    do make yourself comfortable: formal british
    pray make yourself at home: victorian
    take your ease: archaic grand nautical
    make yourself right at home: folksy
    get comfy: casual slang
    settle in and get comfortable: gentle
    get nice and comfy: childlike gentle

- plain: i am here to listen
  at: clause
  in: statement
  say:
    you have my full attention: formal official scholarly
    I am all attention: victorian
    you have my ear: archaic grand nautical
    I'm all ears: folksy casual british
    I'm right here, and I'm listening: gentle
    I'm listening: gruff terse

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

- plain: no offense | no offence
  at: clause
  in: statement
  say:
    I mean no disrespect: formal scholarly
    I intend no offence: victorian official
    I mean no slight: archaic grand
    meaning no disrespect: nautical folksy
    no shade: slang
    nothing personal: gruff casual

- plain: no thanks | no thank you
  at: clause
  in: statement
  say:
    thank you, but no: formal official gentle
    I thank you, but no: victorian archaic grand
    no, thank you kindly: folksy nautical
    no, ta: british
    nah, thanks: casual slang

- plain: it happens to everyone | that happens to everyone
  at: clause
  in: statement
  say:
    it happens to the best of us: formal folksy british casual
    it befalls us all: archaic grand
    it happens to every one of us: gentle
    it happens to everybody: childlike
    happens to us all: gruff terse nautical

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
