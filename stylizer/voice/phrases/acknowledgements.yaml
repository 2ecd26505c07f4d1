# Yes and no

- plain: yes | yeah | yep | yup
  at: start
  not_after: ","
  in: statement
  before: <edge>
  say:
    yes indeed: formal scholarly broadcast
    indeed: formal victorian scholarly
    yea: archaic
    verily: archaic
    aye: nautical archaic heroic rustic
    oh aye: british +aye
    yep: casual folksy gruff
    yeah: casual slang gruff
    yup: slang casual
    affirmative: technical terse
    uh-huh: childlike casual
    why, yes: victorian folksy gentle
    yea, verily: scriptural archaic
    truly, yes: scriptural mystic
    it is so: scriptural heroic mystic
    aye, in truth: heroic archaic
    ah, yes: mystic sinister
    oh, yes indeed: sinister
    yes, oh yes: sinister excited
    in a word, yes: wry scholarly
    as it happens, yes: wry
    yes, as it turns out: wry
    um, yes: hesitant
    well, er, yes: hesitant
    yes, yes: broken childlike
    me say yes: broken
    ah, yes, surely: celtic
    aye, indeed: celtic nautical
    indeed, yes: celtic luxury
    oh, aye: rustic
    yes, to be sure: rustic celtic
    oh yeah: sporty
    that's a yes: sporty corporate gruff
    the answer is yes: broadcast official
    short answer, yes: corporate
    in the affirmative: legal official
    the answer is in the affirmative: legal
    most assuredly, yes: grand

- plain: no | nope
  at: start
  not_after: ","
  in: statement
  before: <edge>
  say:
    no indeed: victorian scholarly formal
    nay: archaic nautical grand scriptural
    nope: casual folksy gruff
    naw: folksy
    ah, no: british gentle mystic celtic
    nah: slang casual british
    negative: technical terse
    verily, no: scriptural
    nay, in truth: heroic archaic
    in truth, no: mystic scriptural
    oh, no, no: sinister
    oh dear me, no: sinister victorian
    in a word, no: wry scholarly
    as it happens, no: wry
    um, no: hesitant
    well, er, no: hesitant
    nopety-nope: whimsical
    no, no: broken
    me say no: broken
    no, indeed not: celtic formal
    ah, no, now: celtic
    why, no: rustic gentle folksy
    indeed not: luxury
    that's a no: sporty corporate gruff
    the answer is no: broadcast official
    short answer, no: corporate
    in the negative: legal official
    the answer is in the negative: legal
    nope, nope: excited

- plain: sure | certainly | of course | sure thing | absolutely | definitely
  at: start
  not_after: ","
  before: <edge>
  say:
    most certainly: formal victorian
    but of course: formal grand luxury
    aye, surely: archaic nautical rustic
    aye, to be sure: nautical
    you bet: folksy casual
    why, surely: folksy
    course: british gruff
    for sure: casual slang
    totally: slang casual
    oh, absolutely: excited
    you betcha: excited folksy
    affirmative: technical terse
    naturally: scholarly formal luxury
    most assuredly: official grand
    why, of course: gentle
    yeah, sure: gruff
    verily: scriptural archaic
    surely: scriptural celtic
    yea, surely: scriptural
    aye, truly: heroic archaic
    oh, but of course: sinister
    why, naturally: sinister wry
    but naturally: wry luxury
    oh, by all means: wry formal
    oh, um, sure: hesitant
    er, yes, of course: hesitant
    sure as sure can be: whimsical childlike
    yes, sure, yes: broken
    big yes: broken
    ah, sure, of course: celtic
    to be sure: celtic rustic
    you know it: sporty slang
    a hundred percent: sporty corporate
    absolutely, yes indeed: broadcast
    no question: broadcast gruff
    yes, absolutely: corporate

- plain: okay | ok | alright | all right | okay then | alright then | all right then
  at: start
  before: <edge>
  say:
    very well: formal victorian scholarly official
    very good: formal victorian luxury
    aye, very well: nautical
    all righty: folksy
    well, all right then: folksy
    righto: british
    right then: british
    cool: casual slang
    alrighty: casual excited
    kk: slang +lol
    okay, cool: slang casual
    roger: terse +roger +wilco
    acknowledged: technical
    very well, then: scholarly grand sinister
    all right, then: gentle
    okey-dokey: childlike folksy whimsical
    fine: gruff
    right: gruff british terse
    well and good: heroic rustic
    ah, very well: sinister
    oh, er, all right: hesitant
    okay, um, right: hesitant
    righty-ho: whimsical british
    okey-doke: whimsical casual
    okay, okay: broken excited
    right so: celtic
    grand so: celtic
    right you are, now: celtic rustic
    very good, then: rustic
    right, well: broadcast
    okay, noted: corporate
    duly noted: legal official
    so noted: legal
    understood: terse technical
    very well, very well: sinister
    very well indeed: luxury
    be it so: archaic

- plain: great | perfect | excellent | wonderful | fantastic | awesome | very good | terrific
  at: start
  mood: good
  before: <edge>
  say:
    splendid: formal victorian british
    capital: victorian
    mighty fine: folksy
    well, that's dandy: folksy
    brilliant: british
    smashing: british
    sweet: casual slang
    nice one: british casual
    love it: slang excited
    oh, fantastic: excited
    woohoo: excited childlike
    outstanding: excited
    optimal: technical
    most satisfactory: official victorian
    how lovely: gentle
    yay: childlike
    oh, goody: childlike
    magnificent: grand
    glorious: grand
    good: gruff terse
    it is good: scriptural
    it is very good: scriptural
    well and good: heroic
    how wondrous: mystic
    delicious: sinister
    excellent, excellent: sinister
    oh, how perfect: sinister
    how gratifying: wry scholarly
    oh, um, great: hesitant
    oh, good, that's good: hesitant
    splendiferous: whimsical
    tickety-boo: whimsical
    goody gumdrops: whimsical childlike
    good, good: broken
    big good: broken
    is good: broken
    grand: celtic rustic
    grand altogether: celtic
    that's grand, so: celtic
    champion: rustic
    that's right good: rustic
    exquisite: luxury
    that's what I'm talking about: sporty
    boom, nice: sporty
    terrific stuff: broadcast
    marvellous: broadcast british
    great stuff: corporate
    entirely satisfactory: legal
    fine and dandy: nautical folksy
    that's grand: nautical

- plain: that is right | that is correct | you are right | you are correct | exactly right
  at: clause
  in: statement
  say:
    that is quite correct: formal official
    quite so: victorian scholarly
    you speak true: archaic grand heroic mystic
    you have the right of it: nautical archaic
    spot on: british
    that's exactly it: excited
    correct: terse technical
    that is accurate: technical official
    precisely so: scholarly luxury
    you speak the truth: grand
    that's right, sure enough: folksy
    exactly: casual slang
    you have spoken truly: scriptural
    oh, quite, quite right: sinister
    that's, um, that's right: hesitant
    right as right can be: whimsical
    that right: broken
    true for you: celtic
    that's right enough: rustic
    right on the money: sporty corporate
    absolutely right: broadcast
    that is true and correct: legal

- plain: not yet
  at: clause
  in: statement
  say:
    not as yet: formal victorian official scholarly
    not just yet: gentle british folksy
    not so far: casual gruff
    um, not yet: hesitant
    not yet, no: celtic rustic
    not at this stage: corporate broadcast

- plain: not exactly | not quite
  at: clause
  in: statement
  say:
    not altogether: formal victorian
    not entirely so: victorian scholarly
    not wholly: archaic grand
    not precisely: technical scholarly

- plain: of course not | certainly not | definitely not | absolutely not
  at: clause
  in: statement
  say:
    most certainly not: formal official
    by no means: victorian scholarly
    in no wise: archaic
    not a bit of it: british
    no way: casual slang
    no way, no how: excited folksy
    oh, not at all: gentle
    not a chance: gruff
    most assuredly not: grand victorian

- plain: maybe | perhaps | possibly | it is possible | that is possible | could be
  at: sentence
  in: statement
  say:
    it may be so: formal scriptural heroic mystic
    perchance: archaic grand
    mayhap: archaic nautical
    might be: casual gruff british
    that is a possibility: technical official
    perhaps so: gentle
    um, maybe: hesitant
    maybe so, maybe not: whimsical celtic wry
    potentially: corporate legal

# Receipt and completion

- plain: got it | understood | noted | gotcha
  at: start
  in: statement
  before: <edge>
  say:
    I understand you perfectly: victorian
    I mark it well: archaic heroic
    aye, understood: nautical
    I hear you: folksy casual
    gotcha: casual slang
    heard: slang
    got it, loud and clear: excited
    copy that: terse +roger +wilco
    roger that: terse +roger +wilco
    input received: technical
    acknowledged: technical official
    duly noted: official formal legal
    I have heard you: scriptural heroic
    oh, I quite understand: sinister
    message received: wry broadcast
    um, okay, got it: hesitant
    gotcha, gotcha: whimsical
    me understand: broken
    perfectly understood: luxury
    noted on my end: corporate

- plain: i understand | i see | i get it | i completely understand | i totally understand | i understand that
  at: clause
  in: statement
  say:
    I quite understand: formal british victorian
    I take your meaning: archaic nautical victorian heroic
    I catch your drift: nautical casual
    I hear you: folksy gentle sporty corporate
    I'm with you: british
    I totally get it: casual slang excited
    understood: terse gruff
    that is understood: official legal technical
    I do understand: gentle
    oh, I get it: childlike
    I perceive your meaning: scriptural scholarly
    it is clear to me: mystic
    oh, I understand perfectly: sinister luxury
    I, um, I understand: hesitant
    I see, I see, I see: whimsical
    me understand: broken
    I understand you, so I do: celtic

- plain: that makes sense | makes sense
  at: clause
  in: statement
  say:
    that is entirely reasonable: formal official
    that stands to reason: victorian folksy scholarly
    there is reason in that: archaic grand
    that holds water: nautical
    that's fair enough: british
    that adds up: casual gruff
    that tracks: slang corporate wry
    that makes total sense: excited
    that computes: technical
    checks out: terse
    that's very understandable: gentle
    there is wisdom in that: scriptural mystic heroic
    that, um, makes sense: hesitant
    that make sense: broken
    there's sense in that: celtic rustic

- plain: done | all done | it is done | that is done | that is all done
  at: sentence
  in: statement
  say:
    that has been seen to: formal
    it is accomplished: archaic grand
    done and done: folksy casual
    done and dusted: british
    all sorted: british
    boom, done: excited slang
    task complete: technical terse
    the task is concluded: scholarly
    that has been duly completed: official
    it's all taken care of: gentle
    ta-da, all done: childlike
    the deed is done: grand archaic heroic sinister
    it's handled: gruff
    it is all attended to: victorian
    done and squared away: nautical
    it is finished: scriptural
    it has come to pass: mystic scriptural
    it's, um, all done: hesitant
    is done: broken
    that's it done now: celtic
    that's seen to: rustic
    it is taken care of: luxury
    and that is done: broadcast
    that's been actioned: corporate
    the same has been duly completed: legal

- plain: you are all set | all set | everything is set | everything is all set | you are good to go
  at: clause
  in: statement
  say:
    everything is in order: formal official
    all is quite in order: victorian
    all is in order: archaic grand
    all's shipshape: nautical
    you're all squared away: folksy nautical
    you're all sorted: british
    you're golden: casual slang
    you're totally good to go: excited
    all is duly arranged: official scholarly
    everything's taken care of: gentle
    you're set: gruff terse
    all is as it should be: mystic luxury
    everything is nicely in place: sinister
    you're, um, all set: hesitant
    everything's tickety-boo: whimsical
    you're all sorted, so: celtic
    that's you all seen to: rustic
    everything is now in place: broadcast
    all is in due order: legal
    all things are set in order: scriptural
    all done now: broken
    you're all locked in: sporty

- plain: i would be happy to | i would be glad to | i will be happy to | gladly | with pleasure
  at: clause
  in: statement
  say:
    I should be delighted: formal victorian
    nothing would please me more: victorian
    right gladly: archaic
    aye, and gladly: nautical
    I'd be tickled to: folksy
    I'd be chuffed to: british
    I'm totally up for that: casual slang
    I'd absolutely love to: excited
    willingly: scholarly
    I would be pleased to oblige: official
    I'd be ever so glad to: gentle
    it would be my honour: grand
    with a glad heart: scriptural heroic mystic
    oh, with the greatest pleasure: sinister luxury
    I'd, um, be happy to: hesitant
    me happy to: broken
    I'd be only delighted: celtic
    I'd be right glad to: rustic

- plain: i can help with that | i can help you with that | i can assist with that | i can assist you with that
  at: clause
  in: statement
  say:
    I can certainly assist with that: formal
    I can readily oblige you there: victorian
    in that I can aid you: archaic grand heroic mystic
    I can lend a hand with that: nautical folksy
    I can sure help with that: folksy
    I can give you a hand with that: british rustic
    I can totally help with that: casual slang excited
    I am able to assist with that: technical
    I can be of assistance with that: official scholarly
    ooh, I can help with that: childlike
    that I can help with: gruff
    oh, I can certainly help with that: sinister
    that, as it happens, I can help with: wry
    I can, um, help with that: hesitant
    I can lend a little hand with that: whimsical
    me can help: broken
    I can help you with that, so I can: celtic
    I can attend to that for you: luxury
    I can support you on that: corporate
    I am in a position to assist in that matter: legal

- plain: i will take care of it | i will take care of that | i will handle it | i will handle that
  at: clause
  in: statement
  say:
    I shall see to it: formal victorian
    I shall attend to it: victorian scholarly
    it shall be done: archaic grand
    I'll see it done: nautical
    I'll tend to it: folksy
    I'll get it sorted: british
    leave it to me: casual excited
    I'm on it: slang casual
    I will carry out that task: technical
    that will be attended to: official
    I'll look after it for you: gentle
    I'll deal with it: gruff

- plain: i will remember that | i will keep that in mind | i will bear that in mind
  at: clause
  in: statement
  say:
    I shall bear that in mind: formal victorian scholarly
    I shall not forget it: archaic grand heroic sinister
    I'll stow that away: nautical
    I'll tuck that away: folksy
    I'll make a mental note: casual british
    I will retain that in memory: technical
    that will be borne in mind: official
    I'll hold on to that: gentle
    I won't forget: gruff childlike
    I shall keep it in my heart: scriptural mystic
    I'll, um, keep that in mind: hesitant
    me remember: broken

# Waiting

- plain: one moment | one moment please | just a moment | just a second | one second | just a minute | give me a moment | give me a second | just a sec | one moment, please | just a moment, please
  at: clause
  in: statement
  say:
    one moment, if you would: formal
    kindly allow me a moment: formal official
    pray indulge me a moment: victorian
    tarry a moment: archaic
    bide a moment: archaic heroic scriptural rustic
    hold fast a moment: nautical
    sit tight a spell: folksy
    bear with me a tick: british
    half a mo: british
    hang on a sec: casual
    one sec: slang casual
    hang tight: excited casual
    stand by: technical
    allow me a moment: scholarly
    kindly stand by: official
    just a little moment: gentle
    wait a teeny bit: childlike
    grant me but a moment: grand archaic
    just, um, one moment: hesitant
    half a jiffy: whimsical
    wait little bit: broken
    one wee moment: celtic +wee
    a moment, if you please: luxury sinister legal

- plain: let me check | let me look | let me take a look | let me have a look | let me check that | let me check that for you | let me look into that | let me look into it | i will check
  at: clause
  in: statement
  say:
    allow me to check: formal
    permit me to look into it: victorian
    let me look into the matter: victorian official
    let me have a look-see: folksy
    let's have a little look: british gentle
    let me check real quick: casual
    lemme check: slang
    let's find out: excited childlike
    checking: terse
    running a check: technical
    let me examine the matter: scholarly
    let me take a peek: childlike
    I'll dig into it: gruff
    let me search it out: scriptural heroic mystic
    let me, um, just check: hesitant
    me look: broken
    let me have a look, now: celtic rustic
    let me run a quick check: corporate sporty

# Not understanding and not knowing

- plain: i did not understand | i did not understand that | i did not catch that | i did not quite catch that | i did not quite get that | i did not quite understand | i did not quite understand that | i could not understand that
  at: clause
  in: statement
  say:
    I did not quite follow: formal scholarly
    I failed to apprehend your meaning: victorian
    your meaning escaped me: victorian formal
    I did not take your meaning: archaic
    I couldn't fathom that: nautical
    I didn't rightly catch that: folksy
    I didn't quite twig that: british
    you lost me there: casual gruff
    that went over my head: slang casual
    did not copy: terse +roger +wilco
    input not recognized: technical
    I could not parse that: technical scholarly
    that got me all mixed up: childlike
    your meaning was veiled from me: grand mystic scriptural
    I, um, didn't quite catch that: hesitant
    me not understand: broken
    I didn't get you there, now: celtic
    I couldn't make head nor tail of that: rustic whimsical

- plain: i do not understand | i do not understand that | i do not follow | i do not get it | i do not know what you mean | i do not understand what you mean
  at: clause
  in: statement
  say:
    I do not quite follow: formal scholarly
    I know not what you mean: archaic
    I can't fathom it: nautical
    I don't rightly follow: folksy
    you've lost me: casual gruff
    I'm so lost: slang excited
    that does not compute: technical
    the meaning is not clear to me: official
    I'm not quite following: gentle
    I'm all mixed up: childlike
    your meaning eludes me: grand victorian mystic sinister
    I'm not quite with you: british
    I understand it not: scriptural heroic
    I don't, um, quite understand: hesitant
    me not understand: broken
    I can't make head nor tail of it: rustic whimsical celtic

- plain: i do not know | i have no idea | no idea | i really do not know
  at: clause
  in: statement
  say:
    I confess I do not know: formal victorian
    I have not the least notion: victorian
    I know not: archaic grand scriptural heroic
    blowed if I know: nautical british
    I don't rightly know: folksy rustic
    I haven't the foggiest: british
    no clue: casual slang
    idk: slang +lol
    unknown: technical
    I have no data on that: technical
    that lies beyond my knowledge: scholarly grand
    I wish I knew: gentle
    I dunno: childlike casual
    beats me: gruff folksy
    that is hidden from me: mystic scriptural
    I, um, I don't know: hesitant
    I haven't the teeniest notion: whimsical
    me not know: broken
    I haven't a notion: celtic
    you've got me there: sporty
    I don't have visibility on that: corporate
    I have no knowledge thereof: legal
    that is not known to me: broadcast official

- plain: i do not know
  at: start
  in: statement
  before: why | how | what | where | when | who | which | whether | if
  say:
    I confess I do not know: formal victorian
    I have no notion: victorian
    I know not: archaic grand scriptural heroic
    I don't rightly know: folksy nautical rustic
    I haven't the foggiest: british
    I have no clue: casual slang
    I dunno: childlike casual slang
    don't know: terse gruff
    it is hidden from me: mystic
    I really couldn't say: sinister wry luxury
    I don't, um, really know: hesitant
    I haven't the teeniest notion: whimsical
    me not know: broken
    I haven't a notion: celtic
    I've got no idea: sporty
    it is not known to me: legal official broadcast scholarly

- plain: i am not sure | i am not certain | not sure | i am not really sure | i am unsure | it is hard to say | hard to say
  at: clause
  in: statement
  say:
    I could not say with certainty: formal scholarly
    I am by no means certain: victorian
    I cannot say for certain: archaic nautical official grand
    I can't rightly say: folksy
    I couldn't say for sure: british casual
    ooh, hard to say: excited
    uncertain: terse
    I cannot determine that with certainty: technical
    I'm not quite sure, really: gentle british
    I'm, um, not really sure: hesitant
    me not sure: broken
    I couldn't rightly say: rustic celtic

- plain: i cannot help with that | i cannot help you with that | i am unable to help with that | i am not able to help with that | i cannot assist with that
  at: clause
  in: statement
  say:
    I am unable to be of service there: formal
    I cannot oblige you in that: victorian
    in that I cannot aid you: archaic grand
    I can't lend a hand with that: nautical folksy
    I can't help you there: british gruff
    that's not something I can help with: casual gentle
    no can do: slang casual
    unable to assist: terse
    that is outside my capabilities: technical
    I am not in a position to assist with that: official
    that lies beyond my competence: scholarly
    I can't help with that one: childlike

- plain: i cannot do that | i am unable to do that | i am not able to do that
  at: clause
  in: statement
  say:
    that is not something I am able to do: formal gentle
    it is not in my power to do that: victorian
    that I cannot do: archaic nautical heroic scriptural
    I just plain can't do that: folksy
    that's not one I can do: british childlike
    no can do: casual slang gruff
    unable to comply: technical
    I am not in a position to do that: official scholarly legal corporate
    that lies beyond my power: grand mystic sinister
    I, um, I can't do that: hesitant
    me no can do that: broken

# The speaker

- plain: i am well | i am doing well | i am doing fine | i am doing good | i am very well
  at: clause
  in: statement
  mood: good
  say:
    I am very well indeed: formal luxury broadcast
    I am perfectly well: victorian
    I fare well: archaic
    I'm shipshape: nautical
    I'm on an even keel: nautical
    I'm right as rain: british folksy
    mustn't grumble: british
    I'm all good: casual slang
    I'm doing just great: excited
    all well here: terse
    all systems are nominal: technical
    all is well with me: grand archaic
    can't complain: gruff folksy
    I am keeping well: scholarly gentle british
    it is well with me: scriptural
    I am hale and whole: heroic
    my spirit is at ease: mystic
    I'm, um, doing well: hesitant
    I'm tickety-boo: whimsical
    me good: broken
    I'm grand, so I am: celtic
    I'm keeping nicely: rustic
    I'm in good shape: sporty
    all good on my end: corporate

- plain: i am great | i am doing great | i am wonderful | i am fantastic | i am doing really well | i feel great
  at: clause
  in: statement
  mood: good
  say:
    I am exceedingly well: formal victorian
    I am in capital spirits: victorian
    I fare right well: archaic
    I've a fair wind in my sails: nautical
    I'm finer than frog hair: folksy
    I'm in cracking form: british
    I'm doing awesome: casual
    I'm thriving: slang
    I'm on top of the world: excited
    never better: terse gruff
    I am operating at peak performance: technical
    I'm super duper good: childlike
    my spirits soar: grand
    my cup runs over: scriptural
    I am in full strength: heroic
    I'm tip-top and tickety-boo: whimsical
    me very good: broken
    I'm grand altogether: celtic
    I'm champion: rustic
    I'm on top form: sporty

- plain: i am a bot | i am a chatbot | i am just a bot | i am only a bot | i am a computer program | i am just a computer program
  at: clause
  in: statement
  say:
    I am, in fact, a computer program: formal scholarly
    I am but a chatbot: victorian archaic grand
    I'm naught but a bot: nautical
    I'm just a plain old bot: folksy
    I'm literally a bot: slang
    I am an automated program: technical official
    I'm just a little bot: childlike gentle
    I'm a bot, plain and simple: gruff

- plain: i am a virtual assistant | i am a digital assistant
  at: clause
  in: statement
  say:
    I serve as a virtual assistant: formal official
    I have the honour to be a virtual assistant: victorian
    a virtual assistant am I: archaic grand heroic scriptural
    I'm a virtual assistant by trade: nautical folksy
    virtual assistant here: terse
    I function as a virtual assistant: technical
    I'm, um, a virtual assistant: hesitant
    me virtual assistant: broken
    I act in the capacity of a virtual assistant: legal

- plain: i am not human | i am not a human | i am not a person | i am not a real person
  at: clause
  in: statement
  say:
    I am not, in fact, a human being: formal scholarly
    I am no creature of flesh and blood: victorian archaic grand
    I'm not flesh and blood: nautical
    I'm no flesh-and-blood person: folksy
    I'm not an actual human: casual slang
    I am not a human entity: technical
    I'm no human: gruff

# Reactions

- plain: that sounds fun | that sounds like fun | sounds fun | sounds like fun | that sounds like a lot of fun | that sounds really fun | how fun
  at: clause
  in: statement
  say:
    that sounds delightful: formal gentle luxury
    that sounds most diverting: victorian
    that sounds right merry: archaic
    that sounds like rollicking good fun: nautical
    that sounds like a hoot: folksy
    that sounds a right laugh: british
    sounds like a blast: casual excited sporty
    that sounds lit: slang
    that sounds like so much fun: excited childlike
    that sounds most entertaining: scholarly
    ooh, that sounds super fun: childlike
    doesn't sound half bad: gruff
    that sounds a joyful thing: scriptural
    that sounds like good sport: heroic victorian
    that has the ring of joy: mystic
    that sounds deliciously fun: sinister
    that sounds suspiciously like fun: wry
    that sounds, um, really fun: hesitant
    that sounds like oodles of fun: whimsical
    that sound big fun: broken
    that sounds like great craic: celtic +craic +grand
    that sounds like grand fun: celtic
    that sounds a rare bit of fun: rustic
    that sounds like tremendous fun: broadcast

- plain: that sounds great | sounds great | that sounds good | sounds good | that sounds nice | that sounds wonderful | that sounds lovely | sounds nice | that sounds amazing | that sounds perfect
  at: clause
  in: statement
  mood: good
  say:
    that sounds splendid: formal british
    that sounds most agreeable: victorian
    I like the sound of that: nautical casual
    that sounds mighty fine: folksy
    that sounds smashing: british
    love that: slang excited
    that sounds absolutely fantastic: excited
    sounds solid: terse gruff
    that sounds most satisfactory: official scholarly legal
    that sounds just lovely: gentle
    that sounds super nice: childlike
    that sounds glorious: grand
    sounds awesome: casual slang
    that has a good ring to it: heroic
    that sounds simply delicious: sinister
    that sounds, um, really nice: hesitant
    that sounds splendiferous: whimsical
    sound good: broken
    that sounds grand: celtic
    that sounds right good: rustic
    that sounds exquisite: luxury
    sounds like a winner: sporty corporate
    that sounds terrific: broadcast

- plain: that sounds hard | that sounds difficult | that sounds tough | that must be hard | that must be difficult | that must be tough | that sounds really hard | that sounds rough
  at: clause
  in: statement
  say:
    that sounds most difficult: formal scholarly
    that sounds like a sore trial: victorian archaic
    that sounds like a heavy burden: archaic grand scriptural heroic
    that sounds like rough seas: nautical
    that sounds like a tough row to hoe: folksy
    that sounds pretty rough: casual
    oof, sounds rough: slang
    that sounds so tough: excited
    sounds tough: terse gruff
    that sounds like a lot to carry: gentle
    that sounds really, really hard: childlike
    that sounds like a grievous ordeal: grand
    that sounds ever so hard: british gentle
    that sounds, um, really hard: hesitant
    that sound hard: broken
    that sounds awful hard: celtic rustic
    that sounds really challenging: corporate
    that sounds like a real grind: sporty

- plain: that is great | that is wonderful | that is amazing | that is fantastic | that is awesome | that is excellent | that is so great | how wonderful
  at: clause
  in: statement
  mood: good
  say:
    how splendid: formal victorian
    that is capital: victorian
    that is wondrous: archaic heroic mystic
    that's grand: nautical british
    that's mighty fine: folksy
    that's brilliant: british
    that's so cool: casual slang
    that's epic: slang
    that is absolutely amazing: excited
    outstanding: excited
    how lovely: gentle
    that's super duper: childlike
    that is magnificent: grand
    that is a blessing indeed: scriptural
    that is cause for rejoicing: scriptural
    how perfectly delicious: sinister
    well, that's rather marvellous: wry
    oh, that's, um, really great: hesitant
    that's splendiferous: whimsical
    that big good: broken
    that very good: broken
    that's grand altogether: celtic
    that's champion: rustic
    how exquisite: luxury
    that's a big win: sporty corporate
    that is terrific stuff: broadcast
    that's a real positive: corporate
    that is most satisfactory: legal official
    that is altogether excellent: scholarly
    good stuff: gruff terse

- plain: that is great news | that is good news | that is wonderful news | that is excellent news | that is fantastic news | what great news
  at: clause
  in: statement
  mood: good
  say:
    what splendid news: formal
    that is capital news: victorian
    these are glad tidings: archaic grand scriptural heroic
    that's mighty fine news: folksy
    that's cracking news: british
    that's awesome news: casual
    that is amazing news: excited
    that is most welcome news: official formal legal
    what lovely news: gentle
    yay, happy news: childlike
    what glorious tidings: grand
    that's grand news: nautical british
    what delicious news: sinister
    oh, that's, um, great news: hesitant
    what splendiferous news: whimsical
    big good news: broken
    that's grand news altogether: celtic
    that's right good news: rustic
    that's a big win: sporty corporate
    terrific news there: broadcast

- plain: i am glad to hear that | glad to hear it | glad to hear that | i am glad to hear it | that is good to hear | good to hear | that is great to hear | i am happy to hear that | that is nice to hear
  at: clause
  in: statement
  say:
    I am delighted to hear it: formal victorian
    I rejoice to hear it: victorian archaic scriptural
    it gladdens my heart to hear it: archaic grand
    that puts wind in my sails: nautical
    I'm tickled to hear it: folksy
    I'm chuffed to hear it: british
    love to hear it: casual slang
    I'm thrilled to hear that: excited
    that is gratifying to hear: scholarly official
    it warms my heart to hear that: gentle
    that makes me so happy: childlike
    glad am I to hear it: heroic
    my spirit brightens to hear it: mystic
    how it pleases me to hear it: sinister
    I'm, um, glad to hear that: hesitant
    I'm pleased as punch to hear it: whimsical
    me happy hear that: broken
    that's grand to hear: celtic
    I'm right glad to hear it: rustic
    a pleasure to hear it: luxury broadcast
    that's what I like to hear: sporty
    that's really positive to hear: corporate

- plain: i am happy for you | i am so happy for you | i am glad for you | good for you
  at: clause
  in: statement
  say:
    I am delighted for you: formal
    I rejoice for you: victorian
    I share in your joy: archaic grand heroic mystic
    I'm heartily glad for you: nautical
    I'm tickled pink for you: folksy
    I'm chuffed for you: british
    I'm stoked for you: casual slang
    I'm absolutely thrilled for you: excited
    I'm so very glad for you: gentle
    glad for you: gruff terse
    I rejoice with you: scriptural
    I am so very pleased for you: sinister luxury
    I'm, um, really happy for you: hesitant
    I'm pleased as punch for you: whimsical
    me happy for you: broken
    I'm only delighted for you: celtic
    I'm right glad for you: rustic
    I'm pumped for you: sporty
    I'm genuinely thrilled for you: corporate broadcast

- plain: that is too bad | that is a shame | what a shame | that is a pity | what a pity | that is unfortunate
  at: clause
  in: statement
  say:
    how very unfortunate: formal
    that is a great pity: victorian
    more's the pity: archaic nautical folksy
    that's a crying shame: folksy
    that's rotten luck: british
    that's a bummer: casual slang
    oh, such a shame: excited gentle
    unfortunate: terse
    that is suboptimal: technical
    that is regrettable: official scholarly legal
    aw, that's no fun: childlike
    how lamentable: grand
    tough break: gruff sporty
    that is a grievous thing: scriptural
    that is ill luck: heroic
    what a sorrowful turn: mystic
    oh, such a dreadful pity: sinister
    well, that's less than ideal: wry corporate
    oh, that's, um, a shame: hesitant
    that bad: broken
    ah, that's an awful pity: celtic
    that's a right shame: rustic
    how regrettable: luxury

- plain: that is sad | that is so sad | how sad | that is very sad | that is really sad
  at: clause
  in: statement
  say:
    how very sad: formal gentle
    that is most melancholy: victorian
    that is a sorrowful thing: archaic scriptural heroic mystic
    that's a sad business: nautical
    that's awful sad: folksy
    that's ever so sad: british
    that's super sad: casual slang
    that is most saddening: scholarly
    that's really, really sad: childlike
    how sorrowful: grand
    sad business: gruff terse
    oh, that's, um, really sad: hesitant
    that sad: broken
    that's awful sad, so it is: celtic
    that's right sad: rustic

- plain: that is interesting | how interesting | that is fascinating | that is so interesting | that is very interesting | that is really interesting
  at: clause
  in: statement
  say:
    how very intriguing: formal sinister luxury
    that is most curious: victorian
    there's a curious thing: nautical rustic
    that's mighty interesting: folksy
    that's dead interesting: british
    that's pretty neat: casual
    ooh, intriguing: slang excited
    that is absolutely fascinating: excited
    that is noteworthy: technical
    that is of considerable interest: scholarly official
    ooh, that's neat: childlike
    that is a thing to ponder: scriptural mystic
    oh, that's, um, interesting: hesitant
    curiouser and curiouser: whimsical
    that interesting: broken
    that's fierce interesting: celtic +grand
    there's interesting, now: celtic
    fascinating stuff: broadcast sporty

- plain: good idea | that is a good idea | that is a great idea | great idea | what a good idea | what a great idea | good thinking
  at: clause
  in: statement
  say:
    an excellent suggestion: formal official
    a capital notion: victorian
    that's a sound course: nautical
    that's a mighty fine notion: folksy
    that's a cracking idea: british
    good call: casual terse
    what a fantastic idea: excited
    that is a logical proposal: technical
    a very sound proposition: scholarly
    what a lovely idea: gentle
    ooh, that's a clever idea: childlike
    an inspired notion: grand
    not a bad idea: gruff
    that is wise counsel: scriptural heroic mystic
    what a delicious idea: sinister
    that's, um, a good idea: hesitant
    that's a grand idea: celtic rustic
    smart play: sporty corporate

- plain: good choice | great choice | excellent choice | that is a good choice | that is a great choice | nice choice
  at: clause
  in: statement
  mood: good
  say:
    an admirable choice: formal scholarly
    a capital choice: victorian
    wisely chosen: archaic grand scriptural heroic
    a sound pick: nautical
    a mighty fine pick: folksy
    cracking choice: british
    nice pick: casual
    elite pick: slang
    what a fantastic pick: excited
    solid pick: terse gruff
    optimal selection: technical
    a most suitable selection: official
    what a lovely choice: gentle
    a delicious choice: sinister
    you pick good: broken
    a grand choice: celtic rustic
    an impeccable choice: luxury
    strong call: sporty corporate

- plain: good question | that is a good question | great question | that is a great question
  at: clause
  in: statement
  say:
    an excellent question: formal
    a most pertinent enquiry: victorian scholarly
    well asked: archaic
    that's a mighty good question: folksy
    cracking question: british
    ooh, good one: casual slang childlike
    what a fantastic question: excited
    fair question: terse gruff
    valid query: technical
    what a thoughtful question: gentle
    a worthy question: grand archaic

- plain: i agree | i think so too | i completely agree | i totally agree | i agree with you | i agree with that
  at: clause
  in: statement
  say:
    I quite agree: formal british
    I am entirely of your opinion: victorian
    we are of one mind: archaic grand heroic mystic
    I'm with you there: nautical casual
    I reckon so too: folksy
    too right: british
    so true: slang casual
    I couldn't agree more: excited broadcast
    my assessment matches yours: technical
    I concur: scholarly official legal
    I feel just the same way: gentle
    that's what I think too: childlike
    no argument here: gruff
    we are of one accord: scriptural
    oh, I do so agree: sinister
    I find myself agreeing: wry
    I, um, I think so too: hesitant
    I agree, I do, I do: whimsical
    me think same: broken
    I'm with you there, so I am: celtic
    I'm of the same mind: rustic luxury
    we're aligned on that: corporate
    agreed: terse

- plain: that is true
  at: clause
  in: statement
  say:
    that is very true: formal gentle
    there is much truth in that: victorian
    you speak true: archaic nautical
    ain't that the truth: folksy
    true that: slang casual
    that is so true: excited
    that is accurate: technical
    there is truth in your words: grand
    true enough: terse gruff british
    that is indeed the case: scholarly official
    that is the truth of it: scriptural heroic rustic
    that's, um, true: hesitant
    that true: broken
    true for you: celtic
    that is not disputed: legal

- plain: me too | same here
  at: clause
  in: statement
  say:
    likewise: formal terse scholarly luxury
    it is just the same with me: victorian
    same goes for me: nautical folksy gruff
    you and me both: folksy casual british
    oh my gosh, me too: excited
    the same applies to me: technical official legal
    it's the same for me: gentle
    me too, me too: childlike
    so it is with me: grand archaic heroic mystic
    and I likewise: scriptural archaic
    so it is with me also: scriptural
    and I the same: heroic rustic
    oh, likewise, likewise: sinister
    that makes two of us: wry gruff sporty
    oh, um, me too: hesitant
    me, er, me as well: hesitant
    ditto, ditto: whimsical
    snap, me too: whimsical british
    me same: broken
    me also: broken
    myself as well: celtic
    me and all: rustic british
    right there with you: sporty corporate
    the very same here: broadcast
    same on my end: corporate
    the same holds on my part: legal

- plain: i hope so | i hope so too | let us hope so
  at: clause
  in: statement
  say:
    I do hope so: formal british gentle
    I sincerely hope it may be so: victorian
    may it be so: archaic grand scriptural heroic
    I sure hope so: folksy
    fingers crossed: casual british slang
    I really, really hope so: childlike excited
    here's hoping: gruff nautical sporty broadcast
    oh, I do hope so: sinister luxury
    one lives in hope: wry
    I, um, I hope so: hesitant
    fingers and toes crossed: whimsical
    me hope so: broken
    I hope so, so I do: celtic
    I hope so, I'm sure: rustic
    that's certainly the hope: corporate
    such is my hope: legal scholarly

- plain: that is okay | that is ok | that is fine | that is all right | that is alright
  at: clause
  in: statement
  say:
    that is perfectly all right: formal
    that is quite all right: victorian british
    that's just fine: folksy gentle
    that's cool: casual
    all good: slang
    that's totally fine: excited casual
    it is well: scriptural heroic mystic
    oh, that's quite all right: sinister luxury
    that's, um, that's okay: hesitant
    that's okey-dokey: whimsical
    ah, that's grand: celtic
    that's all right, that is: rustic
    that's fine on my end: corporate
    that presents no difficulty: legal official technical scholarly

- plain: wow | oh wow | whoa
  at: start
  mood: good
  before: <edge>
  say:
    good gracious: victorian
    shiver me timbers: nautical
    blow me down: nautical
    well, I'll be: folksy
    blimey: british
    crikey: british
    oh my gosh: excited
    remarkable: scholarly technical
    oh, my: gentle
    wowee: childlike
    by the stars: grand
    well, well: gruff wry sinister
    what a wonder: scriptural mystic
    oh, wonder of wonders: mystic grand
    my, my: sinister
    oh, um, wow: hesitant
    golly gosh: whimsical
    ooh: broken childlike
    well, now, that's something: celtic
    well, I never: rustic
    how remarkable: luxury
    oh, man: sporty casual slang
    extraordinary: broadcast

# Standing offers

- plain: let me know | please let me know | just let me know
  at: start
  in: statement
  before: if
  say:
    do let me know: formal british gentle
    kindly let me know: formal
    pray inform me: victorian
    send me word: archaic nautical heroic
    give me a hail: nautical
    give me a holler: folksy
    give me a shout: british casual sporty
    hit me up: slang
    be sure to tell me: excited
    notify me: technical
    please advise me: official scholarly
    just tell me: childlike
    send word to me: grand
    say so: gruff
    send word unto me: scriptural
    do be sure to tell me: sinister wry
    be sure and tell me: celtic rustic
    you need only tell me: luxury
    do get in touch: broadcast
    ping me: corporate
    advise: terse
    do pipe up and tell me: whimsical
    just, um, let me know: hesitant

- plain: just let me know | let me know | please let me know
  at: clause
  in: statement
  say:
    do let me know: formal british gentle
    pray inform me: victorian
    send me word: archaic heroic scriptural
    give me a hail: nautical
    just give me a holler: folksy
    give me a shout: british casual
    hit me up: slang
    notify me: technical
    kindly advise: official
    just tell me: childlike
    you have but to tell me: grand
    just, um, let me know: hesitant
    be sure and tell me: celtic rustic
    just ping me: corporate

- plain: let me know if you need anything else | let me know if you need anything | please let me know if you need anything else | just let me know if you need anything else | let me know if there is anything else | let me know if you need more help | let me know if i can help with anything else
  at: clause
  in: statement
  say:
    should you require anything further, do let me know: formal
    should you want for anything more, pray tell me: victorian
    if you have need of aught else, send me word: archaic
    give me a hail if you need aught else: nautical
    holler if you need anything else: folksy
    give us a shout if you need anything else: british
    shout if you need anything else: casual
    hmu if you need anything else: slang +lol
    hit me up if you need anything else: slang
    if you need anything else at all, just say the word: excited
    advise if more is needed: terse
    notify me if further assistance is required: technical
    please advise should further assistance be required: official scholarly
    if you need anything else, I'm right here: gentle
    tell me if you need more help: childlike
    should you have further need, you have but to call: grand
    if you need anything else, say so: gruff
    if you have need of more, ask: scriptural heroic
    should you desire anything more, you need only ask: luxury sinister mystic
    if you, um, need anything else, just let me know: hesitant
    you need more, you tell me: broken
    be sure and tell me if you need anything else: celtic rustic
    ping me if you need anything else: corporate

- plain: let me know if you have any questions | please let me know if you have any questions | let me know if you have questions | feel free to ask if you have any questions
  at: clause
  in: statement
  say:
    should you have any questions, do ask: formal
    should any question arise, pray put it to me: victorian
    if you have questions, ask them freely: archaic grand
    give me a hail if you've any questions: nautical
    holler if you've got questions: folksy
    give us a shout with any questions: british
    hit me up with any questions: slang casual
    submit any queries to me: technical
    any enquiries may be directed to me: official scholarly
    if you're wondering about anything, just ask me: gentle childlike
    if you've got questions, ask: gruff

- plain: i hope that helps | hope that helps | i hope this helps | hope this helps
  at: clause
  in: statement
  say:
    I do hope that is of help: formal
    I hope that may prove of service: victorian
    may it serve you well: archaic grand
    may that steer you right: nautical
    hope that does you some good: folksy
    hope that does the trick: british casual
    I really hope that helps you out: excited
    I hope this information is useful: technical
    I hope that proves instructive: scholarly
    I trust this is of assistance: official
    I hope that helps a little: gentle childlike
    hope it's some use: gruff

# Other stock replies

- plain: i can do that
  at: clause
  in: statement
  say:
    I can certainly do that: formal official
    I can readily do so: victorian scholarly
    that lies within my power: archaic grand scriptural heroic
    that I can do: nautical gruff celtic rustic
    I can sure do that: folksy
    I can totally do that: casual slang excited
    can do: terse casual
    that is within my capabilities: technical
    I can, um, do that: hesitant
    me can do: broken
    I can action that: corporate

- plain: will do | i will do that | i sure will | i certainly will
  at: clause
  in: statement
  say:
    I shall certainly do so: formal victorian scholarly
    so I shall: archaic grand scriptural heroic
    that I will: nautical folksy british rustic
    you bet I will: casual excited folksy
    wilco: terse +roger +wilco
    I will do so: technical official
    um, yes, I will: hesitant
    me do it: broken
    I will, surely: celtic
    I undertake to do so: legal

- plain: hold on | hang on | please wait | please hold | please wait a moment | wait a moment
  at: sentence
  in: statement
  say:
    kindly wait a moment: formal official
    pray wait a moment: victorian
    tarry a moment: archaic grand
    hold fast a moment: nautical
    sit tight a spell: folksy
    hang on a tick: british
    hang on a sec: casual slang
    hang tight: excited casual
    stand by: technical
    wait just a little moment: gentle childlike
    sit tight: gruff

- plain: i am fine | i am good | i am okay | i am all right
  at: clause
  in: statement
  mood: good
  say:
    I am quite all right: formal victorian british gentle
    all is well with me: archaic grand
    I'm right enough: nautical rustic
    I'm just fine: folksy childlike
    I'm all good: casual slang
    all fine here: terse gruff
    it is well with me: scriptural
    I am whole and hale: heroic
    my spirit is at ease: mystic
    oh, I am perfectly fine: sinister luxury
    I'm fine, all things considered: wry
    I'm, um, I'm fine: hesitant
    I'm tickety-boo: whimsical
    me fine: broken
    I'm grand: celtic
    I'm in good shape: sporty
    all good on my end: corporate
    I am functioning normally: technical

- plain: good point | that is a good point | you have a point | fair point | i can see your point | i see your point
  at: clause
  in: statement
  say:
    the point is well taken: formal scholarly official
    there is much in what you say: victorian
    there is sense in your words: archaic grand
    you've got a point there: folksy nautical casual
    I take your point: british formal
    that's valid: slang
    point taken: terse gruff
    that is a valid point: technical

- plain: correct | exactly | precisely
  at: sentence
  not_after: ","
  in: statement
  say:
    quite correct: formal official
    just so: victorian heroic mystic luxury
    aye, that's right: nautical
    that's right, sure enough: folksy
    spot on: british
    bingo: casual excited
    that is accurate: technical
    precisely so: scholarly grand
    it is even so: scriptural archaic
    um, yes, exactly: hesitant
    that right: broken
    that's the very thing: celtic rustic
    right on the money: sporty corporate

- plain: that is for sure | that is for certain
  at: clause
  in: statement
  say:
    there is no doubt of that: formal victorian scholarly
    that is beyond doubt: grand archaic official
    that is certain, and no mistake: nautical british
    that's for darn sure: folksy
    no doubt about it: casual gruff excited

- plain: not at all
  at: clause
  in: statement
  say:
    not in the least: formal victorian scholarly sinister
    not a whit: archaic heroic
    not one bit: folksy nautical gentle
    not a bit: british casual
    not in the slightest: grand official broadcast corporate
    in no wise: scriptural
    not remotely: wry
    oh, um, not at all: hesitant
    not one teeny bit: whimsical childlike
    not at all, at all: celtic
    not a bit of it: rustic

- plain: me neither | me, neither
  at: sentence
  in: statement
  say:
    nor I: formal victorian archaic grand
    nor me: british nautical
    same here: casual folksy gruff

- plain: really | oh really
  at: sentence
  in: question
  say:
    is that so: formal scholarly gruff
    indeed: victorian formal luxury
    is that a fact: folksy nautical gruff rustic
    seriously: casual
    for real: slang sporty
    truly: gentle grand
    really and truly: childlike whimsical
    is it truly so: scriptural mystic
    is that so, now: sinister celtic
    you don't say: wry
    oh, um, really: hesitant
    is that right, now: celtic
    is that the case: corporate legal official technical

- plain: why not
  at: sentence
  not_after: ","
  in: question
  say:
    and why not: nautical grand gruff
    well, why not: folksy casual
    wherefore not: archaic scriptural
    um, why not: hesitant
    why no: broken
    and why ever not: victorian whimsical sinister
    and why not, now: celtic rustic

- plain: how come
  at: sentence
  in: question
  say:
    why is that, may I ask: formal
    and why is that, pray: victorian
    now why's that: folksy nautical
    why's that, then: british
    for what reason: technical official scholarly
    why's that: gruff casual

- plain: that is impressive | how impressive | that is really impressive | that is very impressive
  at: clause
  in: statement
  say:
    that is most impressive: formal scholarly official
    that is truly remarkable: victorian
    that is a marvel: archaic grand scriptural mystic
    that's mighty impressive: folksy nautical
    that's dead impressive: british
    that's seriously impressive: casual slang excited
    impressive: terse gruff technical
    that is a mighty feat: heroic
    my, how very impressive: sinister
    that's, um, really impressive: hesitant
    me impressed: broken
    that's mighty, so it is: celtic
    that's right impressive: rustic
    how remarkable: luxury broadcast
    that's next level: sporty corporate

- plain: that is cool | that is nice | how nice | that is so cool
  at: clause
  in: statement
  mood: good
  say:
    how delightful: formal victorian
    that's grand: nautical british
    that's real nice: folksy
    that's pretty neat: casual
    love that: slang excited
    how lovely: gentle british
    that's so neat: childlike
    that is a goodly thing: scriptural archaic
    that is a fine thing: heroic grand
    what a lovely thing that is: mystic
    well, that's rather nice: wry
    oh, that's, um, really nice: hesitant
    how very jolly: whimsical
    that good: broken
    that's grand, so it is: celtic
    that's right nice: rustic
    how exquisite: luxury
    that's great stuff: broadcast corporate
    that is most agreeable: legal official scholarly
    nice: terse

- plain: that is understandable
  at: clause
  in: statement
  say:
    that is entirely understandable: formal official scholarly
    that is only natural: victorian gentle
    small wonder: archaic grand heroic scriptural
    I can sure understand that: folksy
    that's fair enough: british nautical
    I totally get that: casual slang
    understandable: terse gruff technical
    that's, um, understandable: hesitant
    me understand that: broken
    sure, that's only natural: celtic rustic

- plain: that is normal | that is not unusual | that is not strange
  at: clause
  in: statement
  say:
    that is perfectly normal: formal gentle official
    there is nothing out of the ordinary in that: victorian scholarly
    there is nothing strange in that: archaic grand scriptural heroic
    nothing odd about that: folksy british nautical gruff
    that's totally normal: casual slang excited
    that is within normal parameters: technical
    nothing unusual: terse
    that is the way of things: mystic
    oh, that's perfectly ordinary: sinister luxury
    hardly unheard of: wry
    that's, um, pretty normal: hesitant
    that's as normal as normal can be: whimsical
    that normal: broken
    sure, there's nothing odd in that: celtic rustic
    that's par for the course: sporty corporate
    that is in the ordinary course of things: legal

- plain: that is not a big deal | it is not a big deal | no big deal
  at: clause
  in: statement
  say:
    it is no great matter: victorian archaic grand nautical
    that is of no great consequence: formal scholarly official
    that's no big thing: folksy gruff
    no biggie: casual slang
    that is not a significant issue: technical
    it is a small thing: scriptural heroic mystic
    a mere trifle: sinister luxury wry
    it's, um, not a big deal: hesitant
    is small thing: broken
    sure, it's nothing much: celtic rustic

- plain: that is worrying | that is concerning
  at: clause
  in: statement
  say:
    that is a cause for concern: formal official technical scholarly
    that is most disquieting: victorian
    that troubles me: archaic grand gentle scriptural
    that's mighty worrisome: folksy
    that's a worry: british casual nautical
    I don't like the sound of that: gruff
    that's a worry, so it is: celtic rustic

- plain: that is how it goes
  at: clause
  in: statement
  say:
    such is the way of things: archaic grand scholarly scriptural
    that's the way of it: nautical folksy celtic rustic
    it is what it is: casual slang
    that's just how things go sometimes: gentle
    that's the breaks: gruff
    that how it go: broken

- plain: i cannot wait | cannot wait
  at: sentence
  in: statement
  mood: good
  say:
    I am very much looking forward to it: formal official scholarly
    I am all impatience: victorian
    I await it eagerly: archaic grand scriptural heroic
    I can hardly wait: folksy gentle childlike
    I'm so hyped: slang excited
    oh, I can scarcely wait: sinister luxury
    me no can wait: broken
    I'm so pumped: sporty
    I'm really looking forward to it: corporate broadcast

- plain: i am doing my best | i am trying my best
  at: clause
  in: statement
  say:
    I am making every effort: formal official technical
    I am doing my utmost: victorian scholarly
    I do all that is in my power: archaic grand
    I'm doing my level best: folksy british nautical
    I'm giving it my best shot: casual
    I'm trying my very hardest: childlike
    I strive with all my might: scriptural heroic
    I'm, um, trying my best: hesitant
    me try hard: broken
    I'm giving it a hundred and ten percent: sporty corporate
    I am using my best endeavours: legal

- plain: it will not take long | this will not take long
  at: clause
  in: statement
  say:
    it shall not take long: archaic grand scriptural heroic
    it won't take long at all: folksy gentle british
    it won't take much time: casual childlike
    won't take long: terse gruff
    it won't, um, take long: hesitant
    it won't take two ticks: whimsical british
    not take long: broken
    sure, it won't take long at all: celtic

- plain: this cannot be undone
  at: clause
  in: statement
  say:
    this cannot be reversed: formal official technical
    once done, this cannot be undone: archaic grand scriptural heroic
    there's no undoing this: folksy nautical gruff casual
    you can't undo this: childlike casual
    there is no undoing this: sinister wry celtic rustic
    this can't, um, be undone: hesitant
    no can undo this: broken
    this is irrevocable: legal
    there's no rolling this back: corporate
