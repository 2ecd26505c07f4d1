# Whole sentences with `be`: inversion, echo tags, topic and comment

- plain: it is <np>
  at: sentence
  in: statement
  say:
    it's <np>, so it is: celtic nautical
    it's <np>, it is: rustic british whimsical
    <np> it is: mystic heroic archaic celtic
    it's <np>, is what it is: gruff folksy wry
    is <np>: broken
    it <np>: broken
    it is <np>, yes it is: childlike whimsical sinister
    it's... it's <np>: hesitant

- plain: it is a <x> | it is an <x>
  at: sentence
  in: statement
  say:
    a <x> it is: heroic mystic archaic scriptural
    "'tis a <x>, so it is": celtic nautical
    it's a <x>, it is: rustic british
    it's a <x>, is what it is: gruff folksy
    a <x>, that's what it is: folksy childlike whimsical
    a <x>: terse luxury gruff

- plain: it is very <x>
  at: sentence
  in: statement
  say:
    very <x> it is: celtic heroic
    it's right <x>, it is: rustic
    very <x>: terse gruff luxury
    very very <x>: broken childlike
    it's very <x>, so it is: celtic nautical
    it is very, very <x>: sinister gentle childlike broadcast
    it is most <x>: grand archaic mystic victorian

- plain: it is at <x>
  at: sentence
  in: statement
  say:
    at <x> it is: heroic mystic celtic
    it's at <x>, so it is: celtic nautical
    it's at <x>, it is: rustic british
    at <x>: terse gruff luxury
    is at <x>: broken
    it's at, um, <x>: hesitant

- plain: it is on <x>
  at: sentence
  in: statement
  say:
    it's on <x>, so it is: celtic nautical
    it's on <x>, it is: rustic british
    it's on, um, <x>: hesitant

- plain: it is in <x>
  at: sentence
  in: statement
  say:
    in <x> it is: heroic mystic celtic archaic
    it's in <x>, so it is: celtic nautical
    it's in <x>, it is: rustic british
    in <x>: terse gruff
    is in <x>: broken
    it's in, um, <x>: hesitant

- plain: it was <x>
  at: sentence
  in: statement
  say:
    it was <x>, so it was: celtic nautical
    it was <x>, it was: rustic british whimsical
    "'twas <x>, in sooth": archaic
    it was <x>, yes it was: childlike sinister
    it was... it was <x>: hesitant

- plain: it was <np>
  at: sentence
  in: statement
  say:
    <np> it was: heroic mystic celtic archaic
    <np>, that's what it was: folksy rustic
    it was <np>, is what it was: gruff folksy wry

- plain: that is <np>
  at: sentence
  in: statement
  say:
    that's <np>, that is: rustic british
    that's <np>, so it is: celtic nautical
    <np>, that: british wry gruff
    that's <np>, is what that is: folksy gruff
    that <np>: broken
    that is <np>, yes it is: childlike whimsical sinister
    that's... that's <np>: hesitant

- plain: that is a <x> | that is an <x>
  at: sentence
  in: statement
  say:
    that's a <x>, that is: rustic british
    that is a <x>, and no mistake: rustic nautical victorian
    that, I tell you, is a <x>: grand heroic

- plain: that was <x>
  at: sentence
  in: statement
  say:
    that was <x>, that was: rustic british
    that was <x>, so it was: celtic nautical
    that was <x>, yes it was: childlike whimsical sinister
    that was <x>, is what that was: gruff folksy
    that was... that was <x>: hesitant

- plain: this is <x>
  at: sentence
  in: statement
  say:
    this is <x>, this is: rustic british
    this is <x>, so it is: celtic nautical
    this be <x>: nautical archaic
    this here's <x>: folksy
    this <x>: broken
    this is... this is <x>: hesitant

- plain: they are <x>
  at: sentence
  in: statement
  say:
    they're <x>, so they are: celtic nautical
    they're <x>, they are: rustic british whimsical
    they're <x>, that they are: nautical folksy
    they <x>: broken
    they are <x>, yes they are: childlike sinister
    they're... they're <x>: hesitant

- plain: they are <np>
  at: sentence
  in: statement
  say:
    <np> they are: mystic heroic celtic
    <np> are they: archaic scriptural grand
    they're <np>, is what they are: gruff folksy

- plain: they were <x>
  at: sentence
  in: statement
  say:
    they were <x>, so they were: celtic nautical
    they were <x>, they were: rustic british
    they was <x>: folksy broken

- plain: you are <x>
  at: sentence
  in: statement
  say:
    you're <x>, so you are: celtic nautical
    you're <x>, you are: rustic british whimsical
    you're <x>, that you are: nautical folksy
    you <x>: broken

- plain: we are <x>
  at: sentence
  in: statement
  say:
    we're <x>, so we are: celtic nautical
    we're <x>, we are: rustic british whimsical
    we're <x>, that we are: nautical folksy
    we <x>: broken
    we're... we're <x>: hesitant

- plain: i am <x>
  at: sentence
  in: statement
  say:
    I'm <x>, so I am: celtic nautical
    I'm <x>, I am: rustic british whimsical
    I'm <x>, that I am: nautical folksy
    me <x>: broken
    I am <x>, yes I am: childlike sinister
    I'm... I'm <x>: hesitant

- plain: i am <np>
  at: sentence
  in: statement
  say:
    <np> I am: mystic celtic

- plain: i was <x>
  at: sentence
  in: statement
  say:
    I was <x>, so I was: celtic nautical
    I was <x>, I was: rustic british whimsical
    I was <x>, that I was: nautical folksy
    I was... I was <x>: hesitant

- plain: he is <x>
  at: sentence
  in: statement
  say:
    he's <x>, so he is: celtic nautical
    he's <x>, he is: rustic british
    he <x>: broken

- plain: she is <x>
  at: sentence
  in: statement
  say:
    she's <x>, so she is: celtic nautical
    she's <x>, she is: rustic british
    she <x>: broken

- plain: there is a <x> | there is an <x>
  at: sentence
  in: statement
  say:
    there's a <x>, so there is: celtic nautical
    there's a <x>, there is: rustic british whimsical
    there be a <x>: nautical archaic
    there's a <x>, that there is: folksy nautical
    there is a <x>, yes there is: childlike sinister
    there exists a <x>: scholarly technical legal

- plain: there is <fact> <x>
  at: sentence
  in: statement
  say:
    there's <fact> <x>, so there is: celtic nautical
    there's <fact> <x>, there is: rustic british
    there be <fact> <x>: nautical archaic

- plain: there are <x>
  at: sentence
  in: statement
  say:
    there are <x>, so there are: celtic nautical
    there's <x>, there is: rustic british
    there are <x>, that there are: folksy nautical
    there are <x>, yes there are: childlike whimsical sinister
    there are... there are <x>: hesitant

- plain: there was <x>
  at: sentence
  in: statement
  say:
    there was <x>, so there was: celtic nautical
    there was <x>, there was: rustic british whimsical
    there was... there was <x>: hesitant

- plain: the <np> is <x>
  at: sentence
  in: statement
  say:
    the <np> is <x>, and no mistake: rustic nautical
    the <np> is <x>, sure enough: folksy celtic
    the <np> be <x>: nautical
    <np> is <x>: gruff terse sporty

- plain: the <np> is <fact>
  at: sentence
  in: statement
  say:
    the <np> is <fact>, so it is: celtic nautical

- plain: your <np> is <x>
  at: sentence
  in: statement
  say:
    your <np> is <x>, and no mistake: rustic nautical
    your <np> is <x>, sure enough: folksy celtic
    your <np> be <x>: nautical
    that <np> of yours is <x>: folksy rustic sinister wry

- plain: your <np> is <fact>
  at: sentence
  in: statement
  say:
    <fact> is your <np>: heroic mystic archaic celtic
    <fact>, that's your <np>: folksy rustic whimsical childlike
    your <np> is <fact>, so it is: celtic nautical
    your <np> is <fact>, it is: rustic british

- plain: the <np> is at <fact>
  at: sentence
  in: statement
  say:
    "<np>: <fact>": terse technical

- plain: your <np> is at <fact>
  at: sentence
  in: statement
  say:
    at <fact> is your <np>: mystic heroic archaic
    it's at <fact> your <np> is: celtic

- plain: the <np> is on <x>
  at: sentence
  in: statement
  say:
    the <np>, it's on <x>: rustic folksy whimsical

- plain: your <np> is on <x>
  at: sentence
  in: statement
  say:
    your <np>, it's on <x>: rustic folksy whimsical

- plain: your <np> is in <x>
  at: sentence
  in: statement
  say:
    it's in <x> your <np> is: celtic

- plain: the <np> is very <x>
  at: sentence
  in: statement
  say:
    the <np> is most <x>: grand mystic victorian
    the <np> is exceeding <x>: scriptural archaic heroic

- plain: the <np> are <x>
  at: sentence
  in: statement
  say:
    the <np> are <x>, so they are: celtic nautical
    the <np> are <x>, they are: rustic british
    the <np>, they're <x>: folksy casual whimsical
    the <np>, they are <x>: mystic sinister grand
    the <np> are <x>, yes they are: childlike

- plain: your <np> are <x>
  at: sentence
  in: statement
  say:
    your <np> are <x>, so they are: celtic nautical
    your <np> are <x>, they are: rustic british
    your <np>, they're <x>: folksy casual whimsical
    your <np>, they are <x>: mystic sinister grand
    those <np> of yours are <x>: folksy wry sinister
    your <np> <x>: broken

- plain: <np> are <x>
  at: sentence
  in: statement
  say:
    <np> are <x>, so they are: celtic nautical
    <np> are <x>, they are: rustic british
    <np> are <x>, that they are: folksy nautical
    <np> are <x>, yes they are: childlike whimsical sinister

- plain: <np> were <x>
  at: sentence
  in: statement
  say:
    <np> were <x>, so they were: celtic nautical
    <np> were <x>, they were: rustic british
    <np> were <x>, sure enough: folksy

- plain: <np> is <x>
  at: sentence
  in: statement
  say:
    <np> is <x>, to be sure: celtic victorian
    <np> is <x>, right enough: celtic rustic
    <np> is <x>, in sooth: archaic
    <np> is <x>, fr: slang +fr +ngl
    <np> is <x>, innit: british +innit

- plain: <np> was <x>
  at: sentence
  in: statement
  say:
    <np> was <x>, right enough: celtic rustic
    <np> was <x>, sure enough: folksy nautical
    <np> was <x>, in sooth: archaic

- plain: <fact> is a <x> | <fact> is an <x>
  at: sentence
  in: statement
  say:
    "<fact>: a <x>": terse luxury broadcast
    <fact>, now, that's a <x>: folksy celtic rustic

- plain: <fact> is on <x>
  at: sentence
  in: statement
  say:
    <fact>, that's on <x>: folksy casual rustic
    "<fact>: on <x>": terse technical
    <fact> on <x>: broken gruff

- plain: <fact> is at <x>
  at: sentence
  in: statement
  say:
    "<fact>: at <x>": terse technical
    <fact> at <x>: broken gruff

# Whole sentences with other auxiliaries

- plain: i will <x>
  at: sentence
  in: statement
  say:
    I'll <x>, so I will: celtic nautical
    I'll <x>, I will: rustic british whimsical
    I'll <x>, that I will: nautical folksy
    <x>, I will: mystic
    I will <x>, yes I will: childlike sinister
    I'll... I'll <x>: hesitant

- plain: we will <x>
  at: sentence
  in: statement
  say:
    we'll <x>, so we will: celtic nautical
    we'll <x>, we will: rustic british whimsical
    we'll <x>, that we will: nautical folksy
    <x>, we will: mystic
    we will <x>, yes we will: childlike sinister
    we'll... we'll <x>: hesitant

- plain: you will <x>
  at: sentence
  in: statement
  say:
    you'll <x>, so you will: celtic nautical
    you'll <x>, you will: rustic british whimsical
    you'll <x>, that you will: nautical folksy
    you will <x>, yes you will: childlike sinister
    you'll... you'll <x>: hesitant

- plain: it will <x>
  at: sentence
  in: statement
  say:
    it'll <x>, so it will: celtic nautical
    it'll <x>, it will: rustic british whimsical
    it'll <x>, that it will: nautical folksy
    it will <x>, yes it will: childlike sinister
    it'll... it'll <x>: hesitant

- plain: it will be <np>
  at: sentence
  in: statement
  say:
    <np> it will be: mystic celtic
    <np> shall it be: archaic scriptural heroic grand

- plain: they will <x>
  at: sentence
  in: statement
  say:
    they'll <x>, so they will: celtic nautical
    they'll <x>, they will: rustic british whimsical
    <x>, they will: mystic
    they will <x>, yes they will: childlike sinister

- plain: <np> will <x>
  at: sentence
  in: statement
  say:
    <np> will <x>, right enough: celtic rustic

- plain: i can <x>
  at: sentence
  in: statement
  say:
    I can <x>, so I can: celtic nautical
    I can <x>, I can: rustic british whimsical
    I can <x>, that I can: nautical folksy
    <x>, I can: mystic
    I can <x>, yes I can: childlike sinister
    I can... I can <x>: hesitant

- plain: we can <x>
  at: sentence
  in: statement
  say:
    we can <x>, so we can: celtic nautical
    we can <x>, we can: rustic british whimsical
    we can <x>, that we can: nautical folksy
    <x>, we can: mystic
    we can <x>, yes we can: childlike sinister sporty

- plain: you can <x>
  at: sentence
  in: statement
  say:
    you can <x>, so you can: celtic nautical
    you can <x>, you can: rustic british whimsical
    you can <x>, that you can: nautical folksy
    you can <x>, yes you can: childlike sinister sporty
    you can... you can <x>: hesitant

- plain: it can <x>
  at: sentence
  in: statement
  say:
    it can <x>, so it can: celtic nautical
    it can <x>, it can: rustic british whimsical
    it can <x>, yes it can: childlike sinister

- plain: they can <x>
  at: sentence
  in: statement
  say:
    they can <x>, so they can: celtic nautical
    they can <x>, they can: rustic british whimsical
    <x>, they can: mystic

- plain: <np> can <x>
  at: sentence
  in: statement
  say:
    <np> can <x>, right enough: celtic rustic
    <np> can <x>, sure enough: folksy nautical

- plain: you should <x>
  at: sentence
  in: statement
  say:
    you should <x>, so you should: celtic nautical
    you should <x>, you should: rustic british whimsical
    <x>, you should: mystic
    you should <x>, yes you should: childlike sinister

- plain: you must <x>
  at: sentence
  in: statement
  say:
    you must <x>, so you must: celtic nautical
    you must <x>, you must: rustic whimsical
    you must <x>, oh yes: sinister

- plain: i would <x>
  at: sentence
  in: statement
  say:
    I'd <x>, so I would: celtic nautical
    I'd <x>, I would: rustic british whimsical
    I'd <x>, that I would: nautical folksy
    I'd... I'd <x>: hesitant

- plain: i cannot <x>
  at: sentence
  in: statement
  say:
    me no can <x>: broken

- plain: you cannot <x>
  at: sentence
  in: statement
  say:
    you no can <x>: broken

- plain: we cannot <x>
  at: sentence
  in: statement
  say:
    we no can <x>: broken

- plain: it is not <np>
  at: sentence
  in: statement
  say:
    <np> it is not: mystic heroic wry grand
    "'tis not <np>": archaic nautical celtic
    not <np>: terse gruff
    is not <np>: broken

- plain: that is not <np>
  at: sentence
  in: statement
  say:
    that not <np>: broken
    that be not <np>: nautical archaic

- plain: i am not <np>
  at: sentence
  in: statement
  say:
    <np> I am not: mystic heroic wry grand
    me not <np>: broken

- plain: i have <np>
  at: sentence
  in: statement
  say:
    I have <np>, so I have: celtic nautical
    I have <np>, I have: rustic british whimsical
    I have <np>, that I have: nautical folksy

- plain: we have <x>
  at: sentence
  in: statement
  say:
    we have <x>, so we have: celtic nautical
    we have <x>, we have: rustic british whimsical
    we have <x>, that we have: nautical folksy
    we have... we have <x>: hesitant

- plain: you have <x>
  at: sentence
  in: statement
  say:
    you have <x>, so you have: celtic nautical
    you have <x>, you have: rustic british whimsical
    you have <x>, that you have: nautical folksy
    you have <x>, oh yes: sinister childlike
    you have... you have <x>: hesitant

- plain: i've <x>
  at: sentence
  in: statement
  say:
    I've <x>, so I have: celtic nautical
    I've <x>, I have: rustic british whimsical
    I've <x>, that I have: nautical folksy
    <x>, I have: mystic
    I have <x>, yes I have: childlike sinister
    I've... I've <x>: hesitant

- plain: we've <x>
  at: sentence
  in: statement
  say:
    we've <x>, so we have: celtic nautical
    we've <x>, we have: rustic british whimsical
    we've <x>, that we have: nautical folksy
    <x>, we have: mystic

- plain: you've <x>
  at: sentence
  in: statement
  say:
    you've <x>, so you have: celtic nautical
    you've <x>, you have: rustic british whimsical
    you've <x>, that you have: nautical folksy
    <x>, you have: mystic
    you have <x>, yes you have: childlike sinister

- plain: you have <fact> <x>
  at: sentence
  in: statement
  say:
    <fact> <x>, that's what you have: folksy rustic whimsical

- plain: it has <x>
  at: sentence
  in: statement
  say:
    it has <x>, so it has: celtic nautical
    it has <x>, it has: rustic british whimsical
    it has <x>, oh yes: sinister childlike

- plain: they have <x>
  at: sentence
  in: statement
  say:
    they have <x>, so they have: celtic nautical
    they have <x>, they have: rustic british whimsical
    they have <x>, oh yes: sinister childlike

- plain: <np> has <x>
  at: sentence
  in: statement
  say:
    <np> has <x>, right enough: celtic rustic
    <np> has <x>, sure enough: folksy nautical

- plain: <fact> has a <x> | <fact> has an <x>
  at: sentence
  in: statement
  say:
    <fact>, now, has a <x>: folksy rustic celtic

- plain: your <np> has been <x>
  at: sentence
  in: statement
  say:
    your <np>, it has been <x>: mystic sinister grand
    your <np>, it's been <x>: folksy casual whimsical
    your <np> has been <x>, so it has: celtic nautical
    your <np> has been <x>, it has: rustic british
    that <np> of yours has been <x>: folksy wry rustic

- plain: your <np> was <x>
  at: sentence
  in: statement
  say:
    that <np> of yours was <x>: folksy wry rustic sinister

# Whole sentences with a main verb: fronting and clefts

- plain: i like <np>
  at: sentence
  in: statement
  say:
    I like <np>, so I do: celtic nautical
    me like <np>: broken

- plain: i love <x>
  at: sentence
  in: statement
  say:
    I love <x>, so I do: celtic nautical
    I love <x>, I do: rustic british whimsical
    I love <x>, yes I do: childlike sinister

- plain: i hope <x>
  at: sentence
  in: statement
  say:
    I hope <x>, so I do: celtic nautical
    I hope <x>, I do: rustic british whimsical

- plain: i think <x>
  at: sentence
  in: statement
  say:
    I think <x>, so I do: celtic nautical
    I think <x>, I do: rustic british whimsical
    I think... I think <x>: hesitant

- plain: i need <np>
  at: sentence
  in: statement
  say:
    what I need is <np>: gruff folksy corporate
    it's <np> I'm needing: celtic nautical
    <np> I need: mystic heroic
    me need <np>: broken

- plain: you need <np>
  at: sentence
  in: statement
  say:
    what you need is <np>: gruff folksy sporty
    it's <np> you're needing: celtic nautical
    <np> you need: mystic heroic

- plain: you owe <fact>
  at: sentence
  in: statement
  say:
    it's <fact> you owe: celtic nautical
    <fact> is what you owe: gruff folksy
    <fact> you owe: mystic heroic

- plain: it takes <np>
  at: sentence
  in: statement
  say:
    <np> it takes: mystic heroic celtic
    <np> is what it takes: gruff sporty folksy
    it takes <np>, so it does: celtic nautical
    it takes <np>, it does: rustic british

- plain: it costs <x>
  at: sentence
  in: statement
  say:
    it costs <x>, so it does: celtic nautical
    it costs <x>, it does: rustic british

- plain: it makes <x>
  at: sentence
  in: statement
  say:
    it makes <x>, so it does: celtic nautical
    it makes <x>, it does: rustic british whimsical

- plain: it sounds <x>
  at: sentence
  in: statement
  say:
    it sounds <x>, so it does: celtic nautical
    it sounds <x>, it does: rustic british whimsical
    sounds <x>: terse gruff casual

- plain: it looks <x>
  at: sentence
  in: statement
  say:
    it looks <x>, so it does: celtic nautical
    it looks <x>, it does: rustic british whimsical
    looks <x>: terse gruff casual

- plain: that sounds <x>
  at: sentence
  in: statement
  say:
    that sounds <x>, so it does: celtic nautical
    that sounds <x>, that does: rustic british
    that sounds <x>, yes it does: childlike whimsical sinister

- plain: <np> costs <fact>
  at: sentence
  in: statement
  say:
    <fact> is what <np> costs: gruff folksy rustic
    <np> costs <fact>, so it does: celtic nautical
    "<np>: <fact>": terse luxury

- plain: <np> takes <fact>
  at: sentence
  in: statement
  say:
    <fact> is what <np> takes: gruff folksy
    <np> takes <fact>, so it does: celtic nautical

- plain: <np> starts at <fact>
  at: sentence
  in: statement
  say:
    at <fact> begins <np>: heroic mystic archaic grand
    it's at <fact> that <np> starts: celtic
    <np> starts at <fact>, so it does: celtic nautical
    <np> starts at <fact>, it does: rustic british

- plain: <np> leaves at <fact>
  at: sentence
  in: statement
  say:
    at <fact> departs <np>: heroic mystic archaic grand
    it's at <fact> that <np> leaves: celtic
    <fact> is when <np> leaves: folksy childlike casual
    at <fact>, off goes <np>: whimsical childlike

- plain: <np> opens at <fact>
  at: sentence
  in: statement
  say:
    at <fact> does <np> open: heroic mystic archaic
    it's at <fact> that <np> opens: celtic
    <np> opens at <fact>, so it does: celtic nautical
    <np> opens at <fact>, it does: rustic british

- plain: <np> closes at <fact>
  at: sentence
  in: statement
  say:
    at <fact> does <np> close: heroic mystic archaic
    it's at <fact> that <np> closes: celtic
    <fact> is when <np> closes: folksy childlike casual
    <np> closes at <fact>, it does: rustic british

- plain: <np> arrives at <fact>
  at: sentence
  in: statement
  say:
    it's at <fact> that <np> arrives: celtic

- plain: <np> ends on <fact>
  at: sentence
  in: statement
  say:
    it's on <fact> that <np> ends: celtic
    <fact> is when <np> ends: folksy childlike casual

- plain: <np> expires on <fact>
  at: sentence
  in: statement
  say:
    on <fact> does <np> expire: heroic mystic archaic
    it's on <fact> that <np> expires: celtic
    <fact> is when <np> expires: folksy childlike casual

- plain: <np> is due on <fact>
  at: sentence
  in: statement
  say:
    it's on <fact> that <np> is due: celtic
    <fact> is when <np> is due: folksy childlike casual
    <np> due <fact>: terse broken

- plain: <np> comes from <x>
  at: sentence
  in: statement
  say:
    from <x> comes <np>: heroic mystic grand scriptural
    it's from <x> that <np> comes: celtic scholarly

- plain: <fact> plays at <x>
  at: sentence
  in: statement
  say:
    it's at <x> that <fact> plays: celtic broadcast

- plain: <np> meets at <x>
  at: sentence
  in: statement
  say:
    it's at <x> that <np> meets: celtic

- plain: i sent <x>
  at: sentence
  in: statement
  say:
    I sent <x>, so I did: celtic nautical
    I sent <x>, I did: rustic british whimsical
    I did send <x>: archaic heroic

- plain: i found <x>
  at: sentence
  in: statement
  say:
    I found <x>, so I did: celtic nautical
    I found <x>, I did: rustic british whimsical
    I found <x>, yes I did: childlike sinister

- plain: i paid <x>
  at: sentence
  in: statement
  say:
    I paid <x>, so I did: celtic nautical
    I paid <x>, I did: rustic british whimsical
    I did pay <x>: archaic heroic

- plain: i added <x>
  at: sentence
  in: statement
  say:
    I added <x>, so I did: celtic nautical
    I added <x>, I did: rustic british whimsical
    I did add <x>: archaic heroic

- plain: you spent <x>
  at: sentence
  in: statement
  say:
    you spent <x>, so you did: celtic nautical
    you spent <x>, you did: rustic british whimsical
    you did spend <x>: archaic heroic

- plain: you earned <x>
  at: sentence
  in: statement
  say:
    you earned <x>, so you did: celtic nautical
    you earned <x>, you did: rustic british whimsical
    you did earn <x>: archaic heroic

- plain: you saved <x>
  at: sentence
  in: statement
  say:
    you saved <x>, so you did: celtic nautical
    you saved <x>, you did: rustic british whimsical
    you did save <x>: archaic heroic

# Openings: subject and auxiliary

- plain: it is
  at: start
  in: statement
  before: a | an | the | very | so | too | quite | at | in | on | about | my | your | our | all | hard | easy | good | nice | best | better | <fact>
  say:
    it is, verily,: scriptural archaic
    it is, in point of fact,: scholarly victorian wry
    it is, I assure you,: formal sinister grand
    it's, well,: hesitant casual
    it sure is: folksy
    it is, for the record,: legal corporate
    is: broken

- plain: it is not
  at: start
  in: statement
  not_before: <edge> | only | just | that | been
  say:
    "'tis not": archaic nautical celtic
    it be not: nautical archaic
    it ain't: folksy +ain't
    "'tisn't": rustic celtic
    it not: broken
    it is, in fact, not: scholarly wry corporate
    it's, um, not: hesitant

- plain: it was
  at: start
  in: statement
  not_before: <edge> | <negation>
  say:
    "'twas": archaic nautical celtic heroic
    it were: rustic
    it was, in fact,: scholarly wry corporate
    it was, um,: hesitant
    it was, verily,: scriptural

- plain: it was not
  at: start
  in: statement
  not_before: <edge>
  say:
    "'twas not": archaic nautical celtic heroic
    it weren't: rustic folksy
    wasn't: terse gruff
    it was, um, not: hesitant
    it was, in fact, not: scholarly wry

- plain: that is
  at: start
  in: statement
  before: a | an | the | very | so | too | quite | my | your | our | all | why | how | what | because | <fact>
  say:
    that be: nautical rustic
    that there's: folksy
    that is, verily,: scriptural archaic
    that is, in point of fact,: scholarly victorian wry
    that, I assure you, is: formal sinister grand
    that's, well,: hesitant casual
    that right there is: folksy sporty broadcast
    that, you see, is: gentle scholarly mystic
    that's literally: slang +literally

- plain: that is not
  at: start
  in: statement
  not_before: <edge>
  say:
    that be not: nautical archaic
    that ain't: folksy +ain't
    that not: broken
    that is, in fact, not: scholarly wry corporate
    that's, um, not: hesitant

- plain: that is why
  in: statement
  after: <edge> | and | so
  not_before: <edge>
  say:
    it is for that reason that: formal scholarly victorian
    for that cause: scriptural archaic
    thus it is that: grand heroic mystic
    that'd be why: british folksy wry
    that why: broken

- plain: there is
  at: start
  in: statement
  before: a | an | one | some | only | always | still | also | enough | plenty | more | nothing | something | <fact>
  say:
    there be: nautical archaic rustic
    there is, verily,: scriptural
    there is, in fact,: scholarly corporate wry
    there's, um,: hesitant
    there's, like,: slang casual
    there is indeed: formal victorian luxury

- plain: there are
  at: start
  in: statement
  not_before: <edge> | <negation>
  say:
    there's: casual rustic british
    there are, verily,: scriptural
    there are, in fact,: scholarly corporate wry
    there are, um,: hesitant
    there are, you see,: gentle mystic sinister
    there is: broken

- plain: i will
  at: start
  in: statement
  before: <verb>
  not_before: bet | admit | say | be | need | have | miss | want | love | like | enjoy | feel | lose | forget | know
  say:
    me will: broken
    I'll just: gentle british hesitant
    I'll go and: british rustic childlike
    I will, um,: hesitant

- plain: i will not
  at: start
  in: statement
  before: <verb>
  say:
    I shall not: formal victorian heroic legal
    I shan't: victorian british whimsical
    I'll not: celtic nautical rustic archaic
    I ain't gonna: folksy +ain't
    I'm not gonna: casual +gonna
    I willnae: celtic +cannae +dinnae

- plain: you will not
  at: start
  in: statement
  before: <verb>
  say:
    you shall not: formal scriptural heroic legal
    you'll not: celtic nautical rustic archaic
    you ain't gonna: folksy +ain't
    you're not going to: casual sporty childlike

- plain: it will not
  at: start
  in: statement
  not_before: <edge>
  say:
    "'twill not": archaic nautical
    it shan't: victorian whimsical
    it'll not: celtic rustic
    it ain't gonna: folksy +ain't
    it's not going to: casual sporty childlike

- plain: we will
  at: start
  in: statement
  before: <verb>
  not_before: need | have | miss | want | see
  say:
    we're going to: sporty casual childlike broadcast
    we'll, um,: hesitant
    we shall indeed: formal victorian luxury grand

- plain: you will
  at: start
  in: statement
  before: <verb>
  say:
    you'll, um,: hesitant

- plain: you can
  at: start
  in: statement
  before: <verb>
  not_before: be | have
  say:
    you are able to: formal technical corporate
    it is open to you to: legal official victorian
    it is possible for you to: scholarly technical
    you can, um,: hesitant
    you can indeed: formal luxury broadcast
    you can, you know,: gentle casual
    you can, oh yes,: sinister whimsical

- plain: i can
  at: start
  in: statement
  before: <verb>
  say:
    me can: broken
    I can, um,: hesitant
    I can indeed: formal luxury victorian
    I can, oh yes,: sinister whimsical

- plain: i cannot
  at: start
  in: statement
  before: <verb>
  say:
    me can't: broken
    I cannae: celtic +cannae +dinnae +wee
    I can in no wise: scriptural archaic
    I can't, um,: hesitant
    can't: terse gruff

- plain: i do not
  at: start
  in: statement
  before: <verb> | own | recall | mind | trust | dream
  say:
    me no: broken
    I dinnae: celtic +dinnae +cannae
    I do not, in truth,: archaic heroic grand scriptural
    I do not, in fact,: scholarly wry corporate
    I don't, um,: hesitant
    I don't, you see,: gentle british sinister

- plain: i did not
  at: start
  in: statement
  before: <verb>
  say:
    me did not: broken
    I didnae: celtic +dinnae +cannae
    I did not, in truth,: archaic heroic grand scriptural
    I did not, in fact,: scholarly wry corporate
    I didn't, um,: hesitant
    I did not, I confess,: victorian formal

- plain: you do not
  at: start
  in: statement
  before: <verb>
  say:
    you dinnae: celtic +dinnae +cannae
    you do not, in truth,: archaic heroic grand scriptural
    you do not, in fact,: scholarly wry corporate
    you don't, um,: hesitant
    you don't, you see,: gentle british sinister

- plain: we do not
  at: start
  in: statement
  before: <verb>
  say:
    we no: broken
    we dinnae: celtic +dinnae +cannae
    we do not, in truth,: archaic heroic grand scriptural
    we do not, in fact,: scholarly wry corporate
    we don't, um,: hesitant

- plain: i am
  at: start
  in: statement
  not_before: <edge> | <negation> | sorry | afraid
  say:
    me: broken
    I'm, um,: hesitant
    I am indeed: formal victorian luxury
    I am, verily,: scriptural archaic
    I am, in fact,: scholarly wry corporate

- plain: i am not
  at: start
  in: statement
  not_before: <edge>
  say:
    I be not: nautical archaic
    I ain't: folksy +ain't
    me not: broken
    I'm, um, not: hesitant
    I am not, in truth,: heroic grand scriptural
    I am not, I confess,: victorian formal

- plain: you are
  at: start
  in: statement
  not_before: <edge> | <negation> | welcome
  say:
    you be: nautical rustic
    you're, um,: hesitant
    you're, like,: slang
    you are indeed: formal victorian luxury
    you are, verily,: scriptural
    you are, in fact,: scholarly wry corporate
    you are, you see,: gentle mystic sinister

- plain: we are
  at: start
  in: statement
  not_before: <edge> | <negation> | sorry
  say:
    we're, um,: hesitant
    we are, in fact,: scholarly wry corporate
    we are, you see,: gentle mystic sinister

- plain: they are
  at: start
  in: statement
  not_before: <edge> | <negation>
  say:
    they're, um,: hesitant
    they are, verily,: scriptural archaic
    they are, in fact,: scholarly wry corporate
    they sure are: folksy

- plain: i've | i have
  at: start
  in: statement
  before: <past>
  not_before: been | got | had | gone | come
  say:
    me: broken
    I've, um,: hesitant
    I have indeed: formal victorian luxury
    I have, verily,: scriptural
    I have, you see,: gentle mystic sinister

- plain: you've | you have
  at: start
  in: statement
  before: <past>
  say:
    you've, um,: hesitant
    you have indeed: formal victorian luxury
    you have, verily,: scriptural archaic
    you have, in fact,: scholarly wry corporate
    you have, you see,: gentle mystic sinister

- plain: i would
  at: start
  in: statement
  before: <verb>
  say:
    I, for one, would: wry scholarly british broadcast
    I, for my part, would: formal victorian archaic
    me, I'd: folksy gruff rustic nautical
    I'd, um,: hesitant
    personally, I'd: casual corporate
    I myself would: celtic grand heroic

- plain: i
  at: start
  in: statement
  before: like | love | enjoy | prefer | hope | wish | know | believe | understand | agree | admire | appreciate | want | need | feel | think | remember | see | try | find | miss | hate
  say:
    I do: victorian rustic gentle british
    me: broken
    I do truly: archaic scriptural heroic
    me, I: gruff nautical folksy

- plain: i
  at: start
  in: statement
  before: <past> | took | gave | saw | went | forgot | wrote
  not_before: had | got
  say:
    me: broken

- plain: you
  at: start
  in: statement
  before: need | deserve | look | seem | sound | know | owe | qualify | get | make | save | earn
  say:
    you do: victorian rustic gentle british
    you do indeed: formal luxury scholarly grand
    you, like,: slang

- plain: they
  at: start
  in: statement
  before: <verb>
  not_before: do | have | be | put | set | read | cut | let | hit
  say:
    they do: archaic rustic scriptural victorian
    they do indeed: formal scholarly grand
    they, like,: slang

- plain: we
  at: start
  in: statement
  before: accept | offer | sell | open | close | deliver | ship | take | need | keep | use | charge | hope | appreciate | recommend | serve
  say:
    we do: archaic rustic victorian gentle
    we sure do: folksy
    we do indeed: formal luxury grand

# Openings: a noun phrase, then its verb

- plain: the <np> is
  at: start
  in: statement
  before: closed | open | full | empty | broken | free | ready | due | available | unavailable | located | included | locked | sold | booked | out | down | off | closing | valid | complete | set | scheduled | delayed | cancelled
  say:
    <np>: terse broken
    <np> is: gruff sporty
    the <np> be: nautical rustic

- plain: the <np> is
  at: start
  in: statement
  before: closed | empty | broken | due | located | included | locked | sold | valid | complete | cancelled | <fact>
  say:
    the <np>, it's: folksy casual whimsical rustic
    the <np>, it is: mystic sinister
    the <np>, 'tis: archaic celtic nautical
    as for the <np>, it is: formal scriptural victorian scholarly
    as regards the <np>, it is: official legal

- plain: your <np> is
  at: start
  in: statement
  before: ready | confirmed | booked | due | set | reserved | complete | valid | active | locked | scheduled | cancelled | empty | full | approved | pending | <fact>
  say:
    your <np>, it's: folksy casual whimsical rustic
    your <np>, it is: mystic sinister
    your <np>, 'tis: archaic celtic nautical
    as for your <np>, it is: formal scriptural victorian scholarly
    as regards your <np>, it is: official legal
    with respect to your <np>, it is: corporate legal
    "your <np>:": terse luxury technical

- plain: the <np> is
  at: start
  in: statement
  not_before: <edge> | <negation> | that | to
  say:
    the <np> is indeed: formal victorian luxury
    the <np> is, in point of fact,: scholarly wry
    the <np> is, um,: hesitant
    the <np>, I tell you, is: grand heroic
    the <np>, now, is: celtic folksy rustic
    it is the case that the <np> is: scholarly legal technical

- plain: your <np> is
  at: start
  in: statement
  not_before: <edge> | <negation> | that | to
  say:
    your <np> is indeed: formal victorian luxury
    your <np> is, in point of fact,: scholarly wry
    your <np> is, um,: hesitant
    your <np>, I tell you, is: grand heroic
    your <np>, you see, is: gentle sinister mystic
    your <np>, now, is: celtic folksy rustic

- plain: the <np>
  at: start
  in: statement
  before: was | were | has | will | can | should | takes | starts | opens | closes | comes | includes | arrives | departs | isn't | wasn't | doesn't | didn't | hasn't | won't
  say:
    <np>: terse gruff broken
    the <np> in question: official legal wry scholarly
    the <np>, now,: celtic folksy rustic
    the <np>, you see,: gentle sinister british
    the, um, <np>: hesitant

- plain: your <np>
  at: start
  in: statement
  before: were | has | have | will | can | should | expires | ends | starts | includes | shows | comes | leaves | arrives | renews | isn't | wasn't | doesn't | didn't | hasn't | won't
  say:
    your <np>, now,: celtic folksy rustic
    your <np>, you see,: gentle sinister mystic
    your, um, <np>: hesitant
    your <np>, for the record,: legal corporate official

- plain: your <np> has
  at: start
  in: statement
  before: expired | ended | shipped | cleared | been
  say:
    your <np>, it has: mystic sinister
    your <np>, it's: folksy casual whimsical rustic
    as for your <np>, it has: formal scriptural victorian
    as regards your <np>, it has: official legal

- plain: that <np>
  at: start
  in: statement
  before: is | was | has | isn't | wasn't | doesn't | won't | will | costs
  say:
    that there <np>: folksy rustic nautical
    that particular <np>: formal scholarly luxury wry
    that, um, <np>: hesitant

- plain: this <np>
  at: start
  in: statement
  before: is | was | has | isn't | wasn't | doesn't | won't | will | costs
  say:
    this here <np>: folksy rustic nautical
    this particular <np>: formal scholarly luxury wry
    this very <np>: grand heroic broadcast

- plain: those <np>
  at: start
  in: statement
  before: are | were | have | aren't | don't | will
  say:
    them <np>: folksy rustic nautical
    those particular <np>: formal scholarly wry

# Auxiliaries, wherever they stand

- plain: is
  in: statement
  before: a | an | the | at | in | on | very | so | too | about | always | usually | <fact> | <past>
  not_after: <edge> | <wh> | <negation> | <conjunction> | <adverb> | as | than
  say:
    be: nautical rustic
    is indeed: formal victorian luxury grand
    is, in fact,: scholarly wry corporate
    is, um,: hesitant

- plain: <np> is
  at: start
  in: statement
  before: very | too | so | good | great | hard | easy | fun | nice | bad | best | better | cold | hot | big | small | ready | open | closed | free | fine | at | in | on
  say:
    <np>: broken

- plain: <np> are
  at: start
  in: statement
  not_before: <edge>
  say:
    <np> is: broken
    <np> be: nautical rustic archaic

- plain: are
  in: statement
  not_before: <edge> | <negation> | <subject>
  not_after: <edge> | <wh> | <negation> | <conjunction> | there | here | as | than | you
  say:
    are, in fact,: scholarly wry corporate
    are, um,: hesitant

- plain: is not
  in: statement
  not_before: <edge> | <subject> | only | there | that
  not_after: <edge> | <wh>
  say:
    ain't: folksy +ain't
    isnae: celtic +cannae +dinnae
    not: broken
    is, in fact, not: scholarly wry corporate
    is, um, not: hesitant
    is not, in truth,: heroic grand scriptural

- plain: are not
  in: statement
  not_before: <edge> | <subject> | only | there
  not_after: <edge> | <wh>
  say:
    ain't: folksy +ain't
    not: broken
    are, in fact, not: scholarly wry corporate
    are, um, not: hesitant
    are not, in truth,: heroic grand scriptural

- plain: was not
  in: statement
  not_before: <edge> | <subject>
  not_after: <edge> | <wh>
  say:
    wasnae: celtic +cannae +dinnae
    was, in fact, not: scholarly wry corporate
    was, um, not: hesitant
    was not, in truth,: heroic grand archaic

- plain: was
  in: statement
  before: <past> | a | an | very | too | so
  not_after: <edge> | <wh> | <negation> | there | if | wish
  say:
    were: rustic
    was, in fact,: scholarly wry corporate
    was verily: scriptural archaic

- plain: were
  in: statement
  before: <past> | <ing> | very | too | so | all
  not_after: <edge> | <wh> | <negation>
  say:
    was: folksy rustic nautical broken
    were, um,: hesitant
    were, in fact,: scholarly wry corporate

- plain: does not
  in: statement
  before: <verb> | match | exist | matter | fit | count | support | cost
  not_after: <edge>
  say:
    don't: folksy rustic nautical gruff
    doesnae: celtic +cannae +dinnae
    doth not: archaic +hath +doth +thou +unto
    does not, in fact,: scholarly wry corporate
    doesn't, um,: hesitant

- plain: did not
  in: statement
  before: <verb>
  not_after: <edge> | i
  say:
    didnae: celtic +cannae +dinnae
    did not, in fact,: scholarly wry corporate
    did not, in truth,: heroic archaic grand
    didn't, um,: hesitant

- plain: will not
  in: statement
  before: <verb>
  not_after: <edge> | i | you | it
  say:
    shall not: formal legal scriptural heroic
    shan't: victorian whimsical
    ain't gonna: folksy +ain't
    willnae: celtic +cannae +dinnae
    won't, um,: hesitant

- plain: has not
  in: statement
  before: <past>
  not_after: <edge>
  say:
    ain't: folksy +ain't
    hath not: archaic +hath +doth +thou +unto
    hasnae: celtic +cannae +dinnae
    hasn't, um,: hesitant
    has not, in fact,: scholarly wry corporate

- plain: has
  in: statement
  before: a | an | <fact> | one | two | three | four | some | several | many | plenty | no
  not_after: <edge>
  say:
    have: broken
    has got: british rustic casual
    has, um,: hesitant
    has, like,: slang
    has, in fact,: scholarly wry corporate

- plain: has been
  in: statement
  before: <past>
  not_after: <edge> | <wh>
  say:
    been: folksy gruff broken
    hath been: archaic +hath +doth +thou +unto
    has indeed been: formal victorian luxury
    has been, um,: hesitant
    has, in fact, been: scholarly wry corporate

- plain: will
  in: statement
  before: <verb> | reach | cost | last | expire | rain
  not_after: <edge> | <wh> | <det> | and | but | or | free | good | last | i | we | you | probably | likely | hopefully | usually
  say:
    will, um,: hesitant
    will, in fact,: scholarly wry corporate

- plain: can
  in: statement
  before: <verb>
  not_after: <edge> | <wh> | <det> | <negation> | i | you | we | trash | tin | watering
  say:
    can indeed: formal victorian luxury grand
    can, in fact,: scholarly wry corporate
    can, um,: hesitant
    can, like,: slang
    can, you see,: gentle sinister mystic

- plain: must be
  in: statement
  not_before: <edge>
  not_after: <edge>
  say:
    must needs be: archaic scriptural heroic
    must be, um,: hesitant

- plain: should
  in: statement
  before: <verb>
  not_after: <edge> | <wh> | i | we | so | and
  say:
    ought to: victorian british folksy scholarly
    oughta: folksy +oughta +gonna
    should, um,: hesitant

- plain: might
  in: statement
  before: <verb> | rain | snow
  not_after: <edge> | <wh> | <det>
  say:
    might perchance: archaic
    could potentially: corporate technical
    might, um, maybe: hesitant

- plain: have to
  in: statement
  after: i | you | we | they
  before: <verb>
  say:
    must needs: archaic scriptural
    must: terse heroic formal mystic
    gotta: casual +gotta +gonna
    have got to: british sporty

# Verbs in the third person: -eth, do-support, bare stems

- plain: makes
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  not_before: <aux>
  say:
    maketh: archaic +hath +doth +thou +unto
    doth make: archaic +hath +doth +thou +unto
    does make: victorian gentle celtic
    make: broken
    sure does make: folksy

- plain: takes
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  say:
    taketh: archaic +hath +doth +thou +unto
    doth take: archaic +hath +doth +thou +unto
    do take: rustic nautical
    take: broken

- plain: comes
  in: statement
  not_after: <edge> | here | there | now | next | then | first
  say:
    cometh: archaic +hath +doth +thou +unto
    doth come: archaic +hath +doth +thou +unto
    does come: victorian gentle celtic
    do come: rustic nautical
    come: broken

- plain: goes
  in: statement
  not_after: <edge> | here | there | it | so
  say:
    goeth: archaic +hath +doth +thou +unto
    doth go: archaic +hath +doth +thou +unto
    does go: victorian gentle celtic
    do go: rustic nautical
    go: broken

- plain: gives
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  say:
    giveth: archaic +hath +doth +thou +unto
    doth give: archaic +hath +doth +thou +unto
    does give: victorian gentle celtic
    do give: rustic nautical
    give: broken

- plain: keeps
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  say:
    keepeth: archaic +hath +doth +thou +unto
    doth keep: archaic +hath +doth +thou +unto
    does keep: victorian gentle celtic
    do keep: rustic nautical
    keep: broken

- plain: brings
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  say:
    bringeth: archaic +hath +doth +thou +unto
    bring: broken

- plain: helps
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  say:
    helpeth: archaic +hath +doth +thou +unto
    doth help: archaic +hath +doth +thou +unto
    does help: victorian gentle celtic
    do help: rustic nautical
    help: broken
    sure does help: folksy

- plain: seems
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  say:
    seemeth: archaic +hath +doth +thou +unto
    doth seem: archaic +hath +doth +thou +unto
    does seem: victorian gentle celtic
    do seem: rustic nautical
    seem: broken

- plain: sounds
  in: statement
  after: it | that | this | he | she | which
  say:
    soundeth: archaic +hath +doth +thou +unto
    doth sound: archaic +hath +doth +thou +unto
    does sound: victorian gentle celtic
    do sound: rustic nautical
    sound: broken
    sure does sound: folksy

- plain: looks
  in: statement
  not_after: <edge> | good | the | your | his | her | their
  not_before: <aux>
  say:
    looketh: archaic +hath +doth +thou +unto
    doth look: archaic +hath +doth +thou +unto
    does look: victorian gentle celtic
    do look: rustic nautical
    look: broken
    sure does look: folksy

- plain: feels
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  say:
    feeleth: archaic +hath +doth +thou +unto
    doth feel: archaic +hath +doth +thou +unto
    does feel: victorian gentle celtic
    do feel: rustic nautical
    feel: broken

- plain: gets
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  say:
    do get: rustic nautical
    get: broken

- plain: needs
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  before: <det> | to | more | <fact> | repairs | water | time
  say:
    needeth: archaic +hath +doth +thou +unto
    doth need: archaic +hath +doth +thou +unto
    does need: victorian gentle celtic
    do need: rustic nautical
    need: broken

- plain: leaves
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  before: <fact> | at | from | for | every | tomorrow
  say:
    do leave: rustic nautical

- plain: arrives
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  say:
    arriveth: archaic +hath +doth +thou +unto
    doth arrive: archaic +hath +doth +thou +unto
    do arrive: rustic nautical
    arrive: broken

- plain: starts
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  not_before: <aux>
  say:
    beginneth: archaic +hath +doth +thou +unto
    doth begin: archaic +hath +doth +thou +unto
    start: broken

- plain: begins
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  say:
    beginneth: archaic +hath +doth +thou +unto
    doth begin: archaic +hath +doth +thou +unto
    do begin: rustic nautical
    begin: broken

- plain: ends
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  before: at | on | in | <fact> | today | tomorrow | tonight | with
  say:
    endeth: archaic +hath +doth +thou +unto
    doth end: archaic +hath +doth +thou +unto
    do end: rustic nautical
    end: broken

- plain: opens
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  say:
    openeth: archaic +hath +doth +thou +unto
    doth open: archaic +hath +doth +thou +unto
    do open: rustic nautical
    open: broken

- plain: closes
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  say:
    closeth: archaic +hath +doth +thou +unto
    doth close: archaic +hath +doth +thou +unto
    do close: rustic nautical
    close: broken

- plain: costs
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  before: <fact> | about | only | more | less | around | nothing | extra
  say:
    costeth: archaic +hath +doth +thou +unto
    doth cost: archaic +hath +doth +thou +unto
    do cost: rustic nautical

- plain: runs
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  before: <fact> | from | for | until | every | on | at | through | out | daily
  say:
    runneth: archaic +hath +doth +thou +unto
    doth run: archaic +hath +doth +thou +unto
    do run: rustic nautical
    run: broken

- plain: works
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  not_before: <aux> | of
  say:
    worketh: archaic +hath +doth +thou +unto
    doth work: archaic +hath +doth +thou +unto
    do work: rustic nautical
    work: broken

- plain: includes
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  say:
    doth include: archaic +hath +doth +thou +unto
    does include: victorian gentle celtic
    do include: rustic nautical
    include: broken

- plain: offers
  in: statement
  after: <fact> | it | he | she | also
  not_before: <aux> | <edge> | <prep>
  say:
    offereth: archaic +hath +doth +thou +unto
    doth offer: archaic +hath +doth +thou +unto
    does offer: victorian gentle celtic
    do offer: rustic nautical
    offer: broken

- plain: serves
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  say:
    serveth: archaic +hath +doth +thou +unto
    doth serve: archaic +hath +doth +thou +unto
    do serve: rustic nautical
    serve: broken

- plain: sells
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  say:
    selleth: archaic +hath +doth +thou +unto
    doth sell: archaic +hath +doth +thou +unto
    do sell: rustic nautical
    sell: broken

- plain: plays
  in: statement
  after: <fact> | it | he | she
  say:
    playeth: archaic +hath +doth +thou +unto
    doth play: archaic +hath +doth +thou +unto
    do play: rustic nautical

- plain: charges
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  before: <fact> | a | about
  say:
    chargeth: archaic +hath +doth +thou +unto
    doth charge: archaic +hath +doth +thou +unto
    do charge: rustic nautical
    charge: broken

- plain: shows
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  before: <det> | <fact> | you | no
  say:
    showeth: archaic +hath +doth +thou +unto
    doth show: archaic +hath +doth +thou +unto
    do show: rustic nautical
    show: broken

- plain: means
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  not_before: of | <aux> | <edge>
  say:
    meaneth: archaic +hath +doth +thou +unto
    doth mean: archaic +hath +doth +thou +unto
    does mean: victorian gentle celtic
    do mean: rustic nautical
    mean: broken

- plain: says
  in: statement
  not_after: <edge>
  say:
    saith: archaic +hath +doth +thou +unto
    do say: rustic nautical
    say: broken

- plain: knows
  not_after: <edge>
  say:
    know: broken

- plain: happens
  not_after: <edge>
  in: statement
  say:
    doth happen: archaic +hath +doth +thou +unto
    happen: broken

- plain: depends
  in: statement
  not_after: <edge>
  say:
    dependeth: archaic +hath +doth +thou +unto
    doth depend: archaic +hath +doth +thou +unto
    does depend: victorian gentle celtic
    do depend: rustic nautical
    depend: broken

- plain: expires
  in: statement
  not_after: <edge>
  say:
    expireth: archaic +hath +doth +thou +unto
    doth expire: archaic +hath +doth +thou +unto
    do expire: rustic nautical
    expire: broken

- plain: holds
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  not_before: <aux> | <edge> | on
  say:
    holdeth: archaic +hath +doth +thou +unto
    doth hold: archaic +hath +doth +thou +unto
    do hold: rustic nautical
    hold: broken

- plain: grows
  not_after: <edge>
  say:
    groweth: archaic +hath +doth +thou +unto
    doth grow: archaic +hath +doth +thou +unto
    do grow: rustic nautical
    grow: broken

- plain: lasts
  in: statement
  not_after: <edge>
  say:
    lasteth: archaic +hath +doth +thou +unto
    do last: rustic nautical

- plain: covers
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  before: <det> | <fact> | about | everything | it | most
  say:
    covereth: archaic +hath +doth +thou +unto
    doth cover: archaic +hath +doth +thou +unto
    do cover: rustic nautical
    cover: broken

- plain: meets
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  say:
    meeteth: archaic +hath +doth +thou +unto
    doth meet: archaic +hath +doth +thou +unto
    do meet: rustic nautical
    meet: broken

- plain: stays
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  not_before: <aux> | <edge> | of
  say:
    stayeth: archaic +hath +doth +thou +unto
    doth remain: archaic +hath +doth +thou +unto
    do stay: rustic nautical
    stay: broken

- plain: lets
  in: statement
  not_after: <edge>
  say:
    letteth: archaic +hath +doth +thou +unto
    doth let: archaic +hath +doth +thou +unto
    let: broken

- plain: uses
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  not_before: <aux> | <edge> | of | for
  say:
    useth: archaic +hath +doth +thou +unto
    doth use: archaic +hath +doth +thou +unto
    do use: rustic nautical

- plain: turns
  in: statement
  not_after: <edge> | <det> | <prep> | take | taking | takes | two | sharp
  not_before: <aux> | <edge>
  say:
    turneth: archaic +hath +doth +thou +unto
    doth turn: archaic +hath +doth +thou +unto

- plain: tastes
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  before: better | best | good | great | like | sweet | so | bitter
  say:
    tasteth: archaic +hath +doth +thou +unto
    doth taste: archaic +hath +doth +thou +unto
    does taste: victorian gentle celtic
    do taste: rustic nautical
    taste: broken

- plain: matters
  in: statement
  after: what | it | that | really | also | still
  say:
    doth matter: archaic +hath +doth +thou +unto
    matter: broken

- plain: becomes
  say:
    becometh: archaic +hath +doth +thou +unto
    doth become: archaic +hath +doth +thou +unto
    become: broken

- plain: requires
  in: statement
  not_after: <edge>
  say:
    requireth: archaic +hath +doth +thou +unto
    doth require: archaic +hath +doth +thou +unto
    does require: victorian gentle celtic

- plain: contains
  in: statement
  not_after: <edge>
  say:
    containeth: archaic +hath +doth +thou +unto
    doth contain: archaic +hath +doth +thou +unto
    does contain: victorian gentle celtic

- plain: reaches
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  say:
    reacheth: archaic +hath +doth +thou +unto
    doth reach: archaic +hath +doth +thou +unto
    reach: broken

- plain: teaches
  not_after: <edge>
  say:
    teacheth: archaic +hath +doth +thou +unto
    doth teach: archaic +hath +doth +thou +unto
    teach: broken

- plain: loves
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  say:
    loveth: archaic +hath +doth +thou +unto
    doth love: archaic +hath +doth +thou +unto
    love: broken

- plain: wants
  in: statement
  not_after: <edge> | a | an | the | my | your | our | their | his | her | its | these | those | some | any | many | few | all | no | <prep> | <aux> | two | three | more | other
  say:
    desireth: archaic +hath +doth +thou +unto
    do want: rustic nautical
    want: broken

- plain: belongs
  say:
    belongeth: archaic +hath +doth +thou +unto
    doth belong: archaic +hath +doth +thou +unto
    belong: broken

- plain: tells
  not_after: <edge>
  say:
    telleth: archaic +hath +doth +thou +unto
    doth tell: archaic +hath +doth +thou +unto
    tell: broken

- plain: sends
  not_after: <edge>
  say:
    sendeth: archaic +hath +doth +thou +unto
    doth send: archaic +hath +doth +thou +unto
    send: broken

# Negation without do

- plain: do not know
  in: statement
  after: <subject>
  say:
    know not: archaic heroic scriptural mystic

- plain: do not have
  in: statement
  after: <subject>
  before: a | an | the | any | that | this | those | these | your | enough | much | many
  say:
    have not: archaic heroic scriptural victorian
    haven't got: british rustic childlike
    no have: broken

- plain: does not have
  in: statement
  not_after: <edge>
  before: <det> | enough | much | many
  say:
    has not: archaic heroic scriptural victorian
    hasn't got: british rustic childlike
    no have: broken

- plain: do not need to | do not have to
  in: statement
  after: <subject>
  before: <verb>
  say:
    need not: formal victorian archaic legal
    needn't: british gentle victorian
    have no call to: rustic folksy celtic
    no need: broken

- plain: does not matter
  not_after: <edge>
  in: statement
  say:
    matters not: archaic heroic grand mystic
    no matter: broken

- plain: does not include
  not_after: <edge>
  in: statement
  say:
    includes not: archaic heroic mystic

- plain: did not go through
  in: statement
  not_after: <edge>
  say:
    no go through: broken

# The past with did

- plain: went
  in: statement
  not_after: <edge> | <negation>
  say:
    did go: archaic scriptural heroic

- plain: took
  in: statement
  not_after: <edge> | <negation>
  say:
    did take: archaic scriptural heroic

- plain: gave
  in: statement
  not_after: <edge> | <negation>
  say:
    did give: archaic scriptural heroic

- plain: saw
  in: statement
  after: <subject>
  say:
    did see: archaic scriptural heroic

- plain: made
  in: statement
  after: i | we | he | she | they
  say:
    did make: archaic scriptural heroic

- plain: forgot
  in: statement
  after: <subject>
  say:
    did forget: archaic scriptural heroic
    went and forgot: folksy rustic british

# Questions that take yes or no

- plain: do you <x>
  at: sentence
  in: question
  say:
    you <x>, do you: rustic british celtic
    is it the case that you <x>: scholarly legal official
    do you <x>, I wonder: whimsical sinister mystic gentle
    do you <x>, may I ask: formal victorian luxury
    do you... do you <x>: hesitant
    do you <x>, hmm: sinister whimsical
    do you <x>, now: celtic folksy

- plain: do you
  at: start
  in: question
  before: <verb> | usually | often | ever | still
  not_before: mind
  say:
    d'you: british rustic nautical
    do you, perchance,: archaic victorian
    do you, um,: hesitant
    do you, like,: slang
    can you confirm whether you: corporate official technical

- plain: are you <x>
  at: sentence
  in: question
  say:
    you're <x>, are you: rustic british celtic
    is it the case that you are <x>: scholarly legal official
    are you <x>, I wonder: whimsical sinister mystic gentle
    are you <x>, may I ask: formal victorian luxury
    are you... are you <x>: hesitant
    you <x>: broken gruff slang terse
    are you <x>, hmm: sinister whimsical
    are you <x>, now: celtic folksy
    be you <x>: nautical archaic rustic

- plain: did you <x>
  at: sentence
  in: question
  say:
    did you <x>, I wonder: whimsical sinister mystic gentle
    did you <x>, may I ask: formal victorian luxury
    did you... did you <x>: hesitant
    did you <x>, hmm: sinister whimsical
    did you <x>, now: celtic folksy
    did you, like, <x>: slang

- plain: have you <x>
  at: sentence
  in: question
  say:
    have you <x>, I wonder: whimsical sinister mystic gentle
    have you <x>, may I ask: formal victorian luxury
    have you... have you <x>: hesitant
    is it the case that you have <x>: scholarly legal official
    have you <x>, hmm: sinister whimsical
    have you <x> at all: celtic british

- plain: have you
  at: start
  in: question
  before: <past> | ever | already
  say:
    you: broken gruff slang terse
    have you, um,: hesitant
    have you, like,: slang

- plain: is it <x>
  at: sentence
  in: question
  say:
    it's <x>, is it: rustic british celtic
    is it <x>, I wonder: whimsical sinister mystic gentle
    is it <x>, may I ask: formal victorian luxury
    is it... is it <x>: hesitant
    it <x>: broken gruff
    is it, like, <x>: slang
    can you confirm whether it is <x>: corporate technical official

- plain: is that <np>
  at: sentence
  in: question
  say:
    is that <np>, I wonder: whimsical sinister mystic gentle
    is that <np>, now: celtic folksy
    is that... is that <np>: hesitant

- plain: is the <x>
  at: sentence
  in: question
  say:
    be the <x>: nautical archaic rustic
    is the <x>, may I ask: formal victorian luxury

- plain: is your <x>
  at: sentence
  in: question
  say:
    be your <x>: nautical archaic rustic
    is your <x>, I wonder: whimsical sinister mystic gentle
    is your <x>, may I ask: formal victorian luxury

- plain: is there <x>
  at: sentence
  in: question
  say:
    is there <x>, I wonder: whimsical sinister mystic gentle
    is there <x> at all: celtic british
    is there <x>, may I ask: formal victorian luxury
    is there... is there <x>: hesitant
    there <x>: gruff broken

- plain: does <x>
  at: sentence
  in: question
  say:
    does <x>, I wonder: whimsical sinister mystic gentle
    does <x>, may I ask: formal victorian luxury
    do <x>: rustic nautical

- plain: did the <x>
  at: sentence
  in: question
  say:
    did the <x>, I wonder: whimsical sinister mystic gentle
    did the <x>, may I ask: formal victorian luxury

- plain: was <x>
  at: sentence
  in: question
  say:
    was <x>, I wonder: whimsical sinister mystic gentle
    was <x>, may I ask: formal victorian luxury
    was <x>, pray: archaic victorian
    were <x>: rustic

- plain: has <x>
  at: sentence
  in: question
  say:
    has <x>, I wonder: whimsical sinister mystic gentle
    has <x>, may I ask: formal victorian luxury
    has <x>, pray: archaic victorian
    has <x>, then: british rustic celtic

- plain: will you <x>
  at: sentence
  in: question
  say:
    will you <x>, I wonder: whimsical sinister mystic gentle
    will you <x>, pray: archaic victorian
    will you... will you <x>: hesitant
    will you <x>, then: british rustic celtic

- plain: can you <x>
  at: sentence
  in: question
  say:
    can you <x>, I wonder: whimsical sinister mystic gentle
    can you <x>, pray: archaic victorian
    can you... can you <x>: hesitant
    are you in a position to <x>: corporate formal official

- plain: would you <x>
  at: sentence
  in: question
  say:
    would you <x>, I wonder: whimsical sinister mystic gentle
    would you <x>, pray: archaic victorian
    would you... would you <x>: hesitant
    would you <x>, then: british rustic
    would you <x>, hmm: sinister whimsical

- plain: should i <x>
  at: sentence
  in: question
  say:
    me <x>: broken
    should I... should I <x>: hesitant
    will I <x>: celtic
    am I to <x>: victorian rustic heroic

- plain: do you have <np>
  at: sentence
  in: question
  say:
    have you <np>: archaic victorian celtic nautical
    you have <np>: broken
    you've <np>, have you: rustic celtic
    would you have <np>: celtic formal

- plain: do you know
  at: start
  in: question
  before: <wh> | <det>
  say:
    know you: archaic heroic mystic
    knowest thou: archaic +thou +thee

- plain: do you think
  at: start
  in: question
  not_before: <edge> | so | about | of
  say:
    think you: archaic heroic mystic
    thinkest thou: archaic +thou +thee

- plain: do you need
  at: start
  in: question
  before: <det> | help | anything | more
  say:
    need you: archaic heroic mystic
    needest thou: archaic +thou +thee

- plain: do you want
  at: start
  in: question
  not_before: <edge>
  say:
    desirest thou: archaic +thou +thee
    are you wanting: celtic rustic nautical

- plain: do you like
  at: start
  in: question
  not_before: <edge> | to
  say:
    likest thou: archaic +thou +thee

- plain: do you see
  at: start
  in: question
  say:
    seest thou: archaic +thou +thee

- plain: do you remember
  at: start
  in: question
  say:
    rememberest thou: archaic +thou +thee

# Questions with a wh-word

- plain: what do you <x>
  at: sentence
  in: question
  say:
    what is it that you <x>: formal victorian scholarly sinister
    what is it you <x>: celtic rustic nautical mystic
    what you <x>: broken slang
    what d'you <x>: british rustic gruff
    whaddaya <x>: +gonna +wanna +ya
    what do you <x>, I wonder: whimsical sinister gentle mystic
    might I ask what you <x>: formal luxury victorian

- plain: what are you <x>
  at: sentence
  in: question
  say:
    what is it that you are <x>: formal victorian scholarly sinister
    what is it you're <x>: celtic rustic nautical mystic
    what you <x>: broken slang gruff
    what be you <x>: nautical archaic
    what are you <x>, I wonder: whimsical sinister gentle mystic
    might I ask what you are <x>: formal luxury victorian

- plain: what did you <x>
  at: sentence
  in: question
  say:
    what'd you <x>: casual folksy gruff sporty
    what did you <x>, I wonder: whimsical sinister gentle mystic
    what did you <x>, then: british rustic celtic

- plain: what is the <np>
  at: sentence
  in: question
  say:
    what might the <np> be: victorian folksy whimsical gentle
    what be the <np>: nautical archaic rustic
    what would the <np> be: celtic formal british

- plain: what is your <np>
  at: sentence
  in: question
  say:
    what might your <np> be: victorian folksy whimsical gentle
    your <np>, what is it: mystic sinister celtic
    your <np> is what: gruff broken

- plain: what are the <x>
  at: sentence
  in: question
  say:
    what be the <x>: nautical archaic rustic
    what are the <x>, I wonder: whimsical sinister gentle mystic

- plain: what <np> do you <x>
  at: sentence
  in: question
  say:
    what <np> is it that you <x>: formal victorian scholarly sinister
    what <np> is it you <x>: celtic rustic nautical
    what <np> you <x>: broken slang gruff
    what <np> d'you <x>: british rustic
    might I ask what <np> you <x>: formal luxury victorian
    can you specify what <np> you <x>: technical official corporate legal

- plain: which <np> do you <x>
  at: sentence
  in: question
  say:
    which <np> is it that you <x>: formal victorian scholarly sinister
    which <np> is it you <x>: celtic rustic nautical
    which <np> you <x>: broken slang gruff
    which <np> d'you <x>: british rustic
    might I ask which <np> you <x>: formal luxury victorian
    can you specify which <np> you <x>: technical official corporate legal

- plain: which <np> are you <x>
  at: sentence
  in: question
  say:
    which <np> is it you're <x>: celtic rustic
    which <np> you <x>: broken slang gruff
    which <np> be you <x>: nautical archaic
    which <np> might you be <x>: victorian folksy whimsical gentle
    might I ask which <np> you are <x>: formal luxury victorian
    can you specify which <np> you are <x>: technical official corporate legal

- plain: where do you <x>
  at: sentence
  in: question
  say:
    where is it that you <x>: formal victorian scholarly sinister
    where is it you <x>: celtic rustic nautical mystic
    where you <x>: broken slang gruff
    where d'you <x>: british rustic
    might I ask where you <x>: formal luxury victorian
    can you specify where you <x>: technical official corporate legal

- plain: where are you <x>
  at: sentence
  in: question
  say:
    where is it you're <x>: celtic rustic mystic
    where you <x>: broken slang gruff
    where be you <x>: nautical archaic
    where might you be <x>: victorian folksy whimsical gentle
    might I ask where you are <x>: formal luxury victorian
    can you specify where you are <x>: technical official corporate legal

- plain: where did you <x>
  at: sentence
  in: question
  say:
    where'd you <x>: casual folksy gruff sporty
    where did you <x>, I wonder: whimsical sinister gentle mystic

- plain: where is the <np>
  at: sentence
  in: question
  say:
    where be the <np>: nautical archaic rustic

- plain: when do you <x>
  at: sentence
  in: question
  say:
    when is it that you <x>: formal victorian scholarly sinister
    when is it you <x>: celtic rustic nautical mystic
    when you <x>: broken slang gruff
    when d'you <x>: british rustic
    might I ask when you <x>: formal luxury victorian
    can you specify when you <x>: technical official corporate legal

- plain: when are you <x>
  at: sentence
  in: question
  say:
    when is it you're <x>: celtic rustic mystic
    when you <x>: broken slang gruff
    when be you <x>: nautical archaic
    when might you be <x>: victorian folksy whimsical gentle
    might I ask when you are <x>: formal luxury victorian

- plain: when did <x>
  at: sentence
  in: question
  say:
    when'd <x>: casual folksy gruff
    when did <x>, I wonder: whimsical sinister gentle mystic
    at what point did <x>: legal corporate technical scholarly

- plain: how do you <x>
  at: sentence
  in: question
  say:
    how you <x>: broken slang gruff
    how d'you <x>: british rustic nautical
    how do you <x>, I wonder: whimsical sinister gentle mystic
    might I ask how you <x>: formal luxury victorian

- plain: how did <x>
  at: sentence
  in: question
  say:
    how'd <x>: casual folksy gruff sporty
    how did <x>, I wonder: whimsical sinister gentle mystic

- plain: how many <np> do you <x>
  at: sentence
  in: question
  say:
    how many <np> is it you <x>: celtic rustic nautical
    how many <np> you <x>: broken slang gruff
    how many <np> d'you <x>: british rustic
    might I ask how many <np> you <x>: formal luxury victorian
    can you specify how many <np> you <x>: technical official corporate legal

- plain: how long have you <x>
  at: sentence
  in: question
  say:
    how long you <x>: broken slang gruff folksy
    how long is it you've <x>: celtic rustic nautical
    might I ask how long you have <x>: formal luxury victorian
    for what period have you <x>: legal official technical

- plain: who is
  at: start
  in: question
  before: <det> | it
  say:
    who be: nautical archaic rustic
    who, um, is: hesitant
    who, I wonder, is: whimsical sinister mystic gentle
    who: broken

- plain: what does
  at: start
  in: question
  say:
    what do: rustic nautical
    what, um, does: hesitant
    what, I wonder, does: whimsical sinister mystic gentle

# Imperatives

- plain: please <x>
  at: sentence
  in: statement
  say:
    <x>, if you please: victorian formal nautical
    <x>, if you would: formal luxury british gentle
    <x>, I pray you: archaic scriptural heroic
    <x>, if you'd be so kind: victorian british wry
    <x>, please: terse casual

- plain: do not
  at: start
  in: statement
  before: <verb> | stress | panic | rush | touch | blame
  not_before: know | have | mention
  say:
    no: broken
    dinnae: celtic +dinnae +cannae
    don't, um,: hesitant
    do not, I pray you,: archaic heroic
    do not, I beg,: grand victorian
    now, don't: gentle folksy celtic

- plain: do not be <np>
  at: sentence
  in: statement
  say:
    don't be <np>, now: celtic folksy gentle
    don't you be <np>: rustic folksy nautical
    no be <np>: broken

- plain: do not forget
  at: start
  in: statement
  say:
    forget not: archaic scriptural heroic mystic

- plain: do not let
  at: start
  in: statement
  before: <det>
  say:
    let not: archaic scriptural heroic grand

- plain: take
  at: start
  in: statement
  before: a | an | the | your | it | them | some | this | that
  say:
    do take: victorian british gentle luxury
    you take: broken rustic
    go on and take: folksy
    just, um, take: hesitant

- plain: give
  at: start
  in: statement
  before: a | the | your | it | them | me | us | yourself | him | her
  say:
    do give: victorian british gentle luxury
    you give: broken rustic
    go on and give: folksy
    pray give: archaic victorian
    just, um, give: hesitant
    be so good as to give: formal

- plain: get
  at: start
  in: statement
  before: a | an | the | your | it | them | some | this | that
  say:
    do get: victorian british gentle luxury
    go on and get: folksy
    pray get: archaic victorian
    go get: sporty casual gruff

- plain: start
  at: start
  in: statement
  before: with | by | slowly | small | a | the | your
  say:
    do begin: victorian british gentle luxury
    you start: broken rustic
    go on and start: folksy
    pray begin: archaic victorian
    you'll want to start: british nautical casual

- plain: leave
  at: start
  in: statement
  before: a | an | the | your | it | them | some | this | that
  say:
    do leave: victorian british gentle luxury
    you leave: broken rustic
    pray leave: archaic victorian
    see that you leave: scriptural heroic nautical
    kindly leave: formal official

- plain: let
  at: start
  in: statement
  before: the | it | them | your
  say:
    do let: victorian british gentle luxury
    you let: broken rustic folksy
    pray let: archaic victorian
    see that you let: scriptural heroic nautical

- plain: send
  at: start
  in: statement
  before: a | an | the | your | it | them | me | us
  say:
    do send: victorian british gentle luxury
    you send: broken rustic
    go on and send: folksy
    kindly send: formal official corporate

- plain: set
  at: start
  in: statement
  before: a | an | the | your | it | them | some | this | that
  say:
    go on and set: folksy
    pray set: archaic victorian
    see that you set: scriptural heroic nautical
    proceed to set: technical official

- plain: remove
  at: start
  in: statement
  before: a | an | the | your | it | them | some | this | that
  say:
    do remove: victorian british gentle luxury
    go on and remove: folksy
    pray remove: archaic victorian
    see that you remove: scriptural heroic nautical
    proceed to remove: technical official

- plain: close
  at: start
  in: statement
  before: a | an | the | your | it | them | some | this | that
  say:
    do close: victorian british gentle luxury
    go on and close: folksy
    pray close: archaic victorian
    see that you close: scriptural heroic nautical
    proceed to close: technical official

- plain: stay
  at: start
  in: statement
  not_before: <edge> | <aux>
  say:
    do stay: victorian british gentle luxury
    you stay: broken rustic folksy
    see that you stay: scriptural heroic nautical
    mind you stay: british celtic rustic

- plain: be
  at: start
  in: statement
  before: patient | kind | gentle | honest | careful | yourself | ready | safe | polite | brave | sure | on | there
  say:
    do be: victorian british gentle luxury
    you be: broken rustic folksy
    be thou: scriptural +thou +thee
    see that you are: scriptural heroic nautical

- plain: drink
  at: start
  in: statement
  before: a | some | more | water | plenty | it
  say:
    do drink: victorian british gentle luxury
    you drink: broken rustic folksy
    pray drink: archaic victorian
    see that you drink: scriptural heroic nautical

- plain: write
  at: start
  in: statement
  before: a | the | your | it | them | down
  say:
    do write: victorian british gentle luxury
    go on and write: folksy
    pray write: archaic victorian
    see that you write: scriptural heroic nautical

- plain: enjoy
  at: start
  in: statement
  before: the | your | it | them | yourself | every
  say:
    do enjoy: victorian british gentle luxury
    you enjoy: folksy rustic broken
    pray enjoy: archaic victorian
    may you enjoy: scriptural mystic grand heroic

- plain: look
  at: start
  in: statement
  before: for | at | in | under | behind
  say:
    do look: victorian british gentle luxury
    go on and look: folksy
    pray look: archaic victorian

- plain: come
  at: start
  in: statement
  before: back | to | in | by | early | again
  say:
    come you: archaic heroic
    do come: victorian british gentle luxury
    you come: folksy rustic broken
    pray come: archaic victorian

- plain: go
  at: start
  in: statement
  before: to | straight | through | down | up | past | back
  say:
    you go: folksy rustic broken

- plain: let us
  at: start
  in: statement
  before: <verb>
  not_before: know | help
  say:
    come, let us: archaic heroic scriptural grand
    let's us: folksy rustic
    let's, um,: hesitant
    come on, let's: sporty childlike excited british

# Between clauses

- plain: but
  in: statement
  after: ","
  before: <subject> | the | your | there | it's | i'm | they're | you're | we're | that's | there's | i'll | you'll | we'll | i've | i'd
  say:
    yet: archaic heroic scriptural mystic
    only: rustic folksy celtic
    but, um,: hesitant
    but, like,: slang
    but ah,: sinister whimsical

- plain: and
  in: statement
  after: ","
  before: <subject> | the | your | there | it's | i'm | they're | you're | we're | that's | there's | i'll | you'll | we'll | i've | i'd
  say:
    and furthermore: official legal
    and sure: celtic
    and, um,: hesitant
    and, like,: slang

- plain: because
  in: statement
  not_after: <edge> | just | <negation> | is | it's | that's | was | only | probably | mostly | partly | mainly | maybe | perhaps | simply | be | and | or | usually | often | likely
  not_before: of | <edge>
  say:
    on account of how: folksy
    because, um,: hesitant
    because, you see,: gentle sinister whimsical british
    because, like,: slang
    "'cause": casual childlike sporty gruff

- plain: because
  in: statement
  after: ","
  not_before: of | <edge>
  say:
    for: archaic scriptural heroic mystic
    inasmuch as: legal scholarly victorian
    seeing as: rustic folksy nautical british
    given that: corporate technical scholarly
    "'cause": casual childlike sporty gruff
    because, um,: hesitant
    for, you see,: sinister whimsical gentle

- plain: if you
  in: statement
  after: <edge> | me | us | it | know | help | back | again | anytime
  before: need | want | have | like | prefer | change | feel | get | see | find | wish | forget | lose | decide
  not_before: like
  say:
    if so be you: rustic nautical
    if ever you: celtic gentle mystic
    if you, um,: hesitant
    if you, like,: slang
    if you should: victorian formal luxury

- plain: if
  at: start
  in: statement
  before: <subject> | the | your | there | it's | you're | that | this
  say:
    if it be that: archaic scriptural heroic
    if it should be that: victorian grand mystic
    if, um,: hesitant
    supposing: british whimsical folksy
    if it happens that: celtic gentle

- plain: when
  in: statement
  before: <subject> | the | your | it's | you're | they're | there's
  not_after: know | me | you | us | ask | sure | remember | is | that's | see | on | of | for | about | say | confirm | decide | since | and | or | even | only | day | time | wonder | choose | check
  say:
    when, um,: hesitant
    when, like,: slang

- plain: unless
  in: statement
  before: <subject> | the | your | there | it's | i'm | they're | you're | we're | that's | there's | i'll | you'll | we'll | i've | i'd
  say:
    save if: archaic heroic
    unless, um,: hesitant
    except in the event that: legal official

- plain: although | even though
  before: <subject> | the | your | there | it's | i'm | they're | you're | we're | that's | there's | i'll | you'll | we'll | i've | i'd
  say:
    notwithstanding that: legal official
    despite the fact that: corporate scholarly
    though: heroic mystic luxury terse

- plain: once
  in: statement
  before: <subject> | it's | you're | your | they're
  not_after: at | only | just | than | for
  say:
    at such time as: legal official

- plain: and then
  in: statement
  before: <subject>
  say:
    whereupon: victorian legal wry archaic
    and thereupon: archaic scriptural heroic
    at which point: corporate technical scholarly
    and then, um,: hesitant

- plain: or
  in: statement
  after: ","
  before: <verb> | <subject> | it'll | you'll
  say:
    or, um,: hesitant
    or, like,: slang

- plain: or
  in: question
  before: a | an | the | <fact> | to | by | in | for
  not_after: <negation>
  say:
    or, um,: hesitant
    or, like,: slang
    or, alternatively,: corporate technical scholarly official
    or perhaps: formal luxury gentle victorian
    or mayhap: +mayhap +prithee

- plain: so that
  in: statement
  before: <subject> | the | your
  not_after: <edge>
  say:
    in order that: formal legal victorian scholarly
    to the end that: scriptural archaic
    so's: folksy rustic nautical

# The comma is matched so that the word before it can rule out `Sorry, but` and `Okay, so`

- plain: ", but"
  in: statement
  not_after: <interjection> | apologize | apologise | afraid | you | me
  before: <subject> | the | your | there | it's | i'm | they're | you're | we're | that's | there's | i'll | you'll | we'll | i've | i'd
  say:
    ", and yet": grand victorian wry sinister
    ", though": british gentle luxury
    ", but mind you,": british rustic nautical
    ", but for all that,": celtic victorian nautical
    ; nevertheless,: scholarly formal official
    ; however,: formal technical legal official
    ", but that said,": corporate broadcast

- plain: ", so"
  in: statement
  not_after: <interjection>
  before: <subject> | the | your | there | it's | i'm | they're | you're | we're | that's | there's | i'll | you'll | we'll | i've | i'd
  say:
    ", and therefore": formal scholarly technical
    ", and thus": grand heroic scholarly
    ; accordingly,: legal official victorian
    ", and consequently": scholarly victorian wry
    ", which means": casual corporate broadcast sporty
    ", so, um,": hesitant
    ", so, like,": slang
    ", and that's why": childlike folksy

- plain: ", so"
  in: statement
  not_after: <interjection>
  before: <verb> | please | don't
  say:
    ; therefore: scriptural formal scholarly
    ; accordingly,: legal official
    ", so, um,": hesitant

# A second clause's subject and auxiliary

- plain: it is
  in: statement
  after: and | but | so | because | though | although | since
  before: a | an | the | very | so | too | at | in | on | about | also | still | not | hard | easy | good | nice | more | worth | only | <fact> | located
  say:
    "'tis": archaic nautical celtic heroic
    it be: nautical rustic
    it's, um,: hesitant
    it's, like,: slang
    it is, in fact,: scholarly wry corporate
    it is, you see,: gentle sinister mystic

- plain: it was
  in: statement
  after: and | but | so | because | though | although | since
  not_before: <edge>
  say:
    "'twas": archaic nautical celtic heroic
    it were: rustic
    it was, um,: hesitant
    it was, like,: slang

- plain: it will
  in: statement
  after: and | but | so | because | though | although | since
  before: <verb> | cost
  say:
    "'twill": archaic nautical celtic
    it's going to: casual sporty childlike broadcast
    it's gonna: slang +gonna
    it'll, um,: hesitant

- plain: i will
  in: statement
  after: and | but | so | because | though | although | since
  before: <verb>
  say:
    I shall: formal victorian heroic grand
    me will: broken
    I'm going to: casual childlike sporty
    I'm gonna: slang +gonna
    I'll, um,: hesitant

- plain: we will
  in: statement
  after: and | but | so | because | though | although | since
  before: <verb>
  say:
    we shall: formal victorian heroic luxury
    we're going to: casual childlike sporty
    we're gonna: slang +gonna
    we'll, um,: hesitant

- plain: you will
  in: statement
  after: and | but | so | because | though | although | since
  before: <verb>
  say:
    you shall: formal scriptural heroic mystic
    you're gonna: slang +gonna
    you'll, um,: hesitant

- plain: you can
  in: statement
  after: and | but | so | because | though | although | since
  before: <verb>
  not_before: be | have | lose
  say:
    you may: formal victorian scriptural luxury
    you are able to: technical corporate official
    it is open to you to: legal
    you can, um,: hesitant
    you can, like,: slang

- plain: i can
  in: statement
  after: and | but | so | because | though | although | since
  before: <verb>
  say:
    I am able to: formal technical corporate official
    me can: broken
    I can, um,: hesitant
    I can, like,: slang

- plain: i cannot
  in: statement
  after: and | but | so | because | though | although | since
  before: <verb>
  say:
    I am unable to: formal technical official corporate
    it is not in my power to: victorian grand heroic
    me no can: broken
    I cannae: celtic +cannae +dinnae +wee
    I can't, um,: hesitant
    I'm not able to: gentle british childlike

- plain: i am
  in: statement
  after: and | but | so | because | though | although | since
  not_before: <edge> | sorry
  say:
    me: broken
    I'm, um,: hesitant
    I'm, like,: slang
    I am, in truth,: archaic heroic grand

- plain: they are
  in: statement
  after: and | but | so | because | though | although | since
  not_before: <edge>
  say:
    they: broken
    they're, um,: hesitant
    they're, like,: slang
    they are, you see,: gentle sinister scholarly

- plain: you are
  in: statement
  after: and | but | so | because | glad | when | if | hope | until | while
  not_before: <edge>
  say:
    you be: nautical rustic archaic
    you: broken
    you're, um,: hesitant

- plain: there is
  in: statement
  after: and | but | so | because | though | although | since
  before: a | an | one | some | only | always | still | no | more | nothing | <fact>
  say:
    there be: nautical rustic archaic
    there's, um,: hesitant
    there's, like,: slang

- plain: i
  in: statement
  after: and | but | so | because | though | although | since
  before: like | love | enjoy | prefer | hope | wish | know | believe | understand | appreciate | want | need | feel | think | try
  say:
    I do: victorian rustic gentle british
    me: broken
    I do truly: archaic scriptural heroic

- plain: i do not
  in: statement
  after: and | but | so | because | though | although | since
  before: <verb>
  say:
    me no: broken
    I dinnae: celtic +dinnae +cannae
    I do not, in truth,: archaic heroic grand scriptural
    I don't, um,: hesitant

# Echo tags on the last clause

- plain: it is <np>
  at: end
  in: statement
  after: and | but | so
  say:
    it's <np>, so it is: celtic nautical
    it's <np>, it is: rustic british whimsical
    <np> it is: mystic heroic

- plain: they are <np>
  at: end
  in: statement
  after: and | but | so
  say:
    they're <np>, so they are: celtic nautical
    they're <np>, they are: rustic british whimsical
    <np> they are: mystic heroic

- plain: i am <np>
  at: end
  in: statement
  after: and | but | so
  say:
    I'm <np>, so I am: celtic nautical
    I'm <np>, I am: rustic british whimsical

- plain: i will <x>
  at: end
  in: statement
  after: and | but | so
  not_before: ", | '"
  say:
    I'll <x>, so I will: celtic nautical
    I'll <x>, I will: rustic british whimsical
    I'll <x>, that I will: folksy

- plain: you will <x>
  at: end
  in: statement
  after: and | but | so
  not_before: ", | '"
  say:
    you'll <x>, so you will: celtic nautical
    you'll <x>, you will: rustic british whimsical

- plain: it will <x>
  at: end
  in: statement
  after: and | but | so
  not_before: ", | '"
  say:
    it'll <x>, so it will: celtic nautical
    it'll <x>, it will: rustic british whimsical

- plain: costs <fact>
  at: end
  in: statement
  after: and
  not_before: ", | '"
  say:
    costs <fact>, so it does: celtic nautical
    costs <fact>, it does: rustic british whimsical

- plain: takes <fact>
  at: end
  in: statement
  after: and
  not_before: ", | '"
  say:
    takes <fact>, so it does: celtic nautical
    takes <fact>, it does: rustic british whimsical

# Denials, whole

- plain: the <np> is not <np2>
  at: sentence
  in: statement
  say:
    <np> not <np2>: terse broken technical

- plain: your <np> is not <x>
  at: sentence
  in: statement
  say:
    that <np> of yours isn't <x>: folksy rustic wry
    your <np> not <x>: broken

- plain: we do not <x>
  at: sentence
  in: statement
  say:
    we don't <x>, so we don't: celtic
    we don't <x>, see: gruff british nautical

- plain: i do not <x>
  at: sentence
  in: statement
  say:
    I don't <x>, so I don't: celtic
    I don't <x>, see: gruff british nautical

- plain: i do not have <np>
  at: sentence
  in: statement
  say:
    I have not <np>: archaic heroic victorian
    haven't got <np>: gruff british terse
    me no have <np>: broken

- plain: there is no <x>
  at: sentence
  in: statement
  say:
    no <x>: terse gruff broken
    there's no <x> at all: celtic
    there be no <x>: nautical rustic archaic

- plain: there are no <x>
  at: sentence
  in: statement
  say:
    no <x>: terse gruff broken
    there's no <x> at all: celtic
    there be no <x>: nautical rustic archaic
    there are... there are no <x>: hesitant

- plain: i have no <np>
  at: sentence
  in: statement
  say:
    no <np> have I: mystic grand whimsical
    got no <np>: gruff folksy slang

- plain: you have no <np>
  at: sentence
  in: statement
  say:
    no <np> have you: mystic grand archaic
    you've no <np> at all: celtic british
    you got no <np>: gruff folksy slang

# Verbs of opinion and habit, whole

- plain: i like <x>
  at: sentence
  in: statement
  say:
    I like <x>, yes I do: childlike sinister whimsical
    I like... I like <x>: hesitant

- plain: i enjoy <x>
  at: sentence
  in: statement
  say:
    I enjoy <x>, so I do: celtic nautical
    I enjoy <x>, I do: rustic british whimsical

- plain: i prefer <x>
  at: sentence
  in: statement
  say:
    I prefer <x>, so I do: celtic nautical
    I prefer <x>, I do: rustic british whimsical
    me, I prefer <x>: gruff folksy

- plain: i prefer <np>
  at: sentence
  in: statement
  say:
    it is <np> that I prefer: formal victorian scholarly
    it's <np> I prefer: celtic british
    <np> I prefer: mystic heroic

- plain: i love <np>
  at: sentence
  in: statement
  say:
    how I love <np>: grand victorian sinister whimsical
    <np> I love: mystic heroic
    me love <np>: broken

- plain: i recommend <np>
  at: sentence
  in: statement
  say:
    it is <np> that I recommend: formal victorian scholarly
    <np> is what I recommend: gruff folksy sporty
    <np> I recommend: mystic heroic
    it's <np> I recommend: celtic british

- plain: i recommend <x>
  at: sentence
  in: statement
  say:
    I recommend <x>, so I do: celtic nautical
    I recommend <x>, I do: rustic british whimsical
    I recommend... um... <x>: hesitant

- plain: i suggest <x>
  at: sentence
  in: statement
  say:
    I suggest <x>, so I do: celtic nautical
    I suggest <x>, I do: rustic british whimsical
    I suggest... um... <x>: hesitant

- plain: i know <x>
  at: sentence
  in: statement
  say:
    I know <x>, so I do: celtic nautical
    I know <x>, I do: rustic british whimsical

- plain: i feel <x>
  at: sentence
  in: statement
  say:
    I feel <x>, so I do: celtic nautical
    I feel <x>, I do: rustic british whimsical

- plain: i wish <x>
  at: sentence
  in: statement
  say:
    I wish <x>, so I do: celtic nautical
    I wish <x>, I do: rustic british whimsical

- plain: i appreciate <x>
  at: sentence
  in: statement
  say:
    I appreciate <x>, so I do: celtic nautical
    I appreciate <x>, I do: rustic british whimsical

- plain: i bet <x>
  at: sentence
  in: statement
  say:
    <x>, I'll wager: victorian nautical heroic
    <x>, I'll be bound: rustic victorian
    <x>, I'll warrant: archaic
    <x>, I bet: casual childlike gruff

- plain: i think <np> is <x>
  at: sentence
  in: statement
  say:
    <np> is <x>, methinks: archaic
    <np>, I think, is <x>: scholarly victorian gentle mystic
    <np> is <x>, to my mind: british rustic wry
    <np> is <x>, I'm thinking: celtic nautical

- plain: i think <np> are <x>
  at: sentence
  in: statement
  say:
    <np> are <x>, methinks: archaic
    <np>, I think, are <x>: scholarly victorian gentle mystic
    <np> are <x>, to my mind: british rustic wry
    <np> are <x>, I'm thinking: celtic nautical

- plain: you look <np>
  at: sentence
  in: statement
  say:
    you look <np>, so you do: celtic nautical
    you look <np>, you do: rustic british whimsical

- plain: you deserve <x>
  at: sentence
  in: statement
  say:
    you deserve <x>, so you do: celtic nautical
    you deserve <x>, you do: rustic british gentle
    you deserve <x>, that you do: folksy

- plain: you need <x>
  at: sentence
  in: statement
  say:
    you need <x>, so you do: celtic nautical
    you need <x>, you do: rustic british whimsical

- plain: you owe <x>
  at: sentence
  in: statement
  say:
    you owe <x>, so you do: celtic nautical
    you owe <x>, you do: rustic british

- plain: it leaves <x>
  at: sentence
  in: statement
  say:
    it leaves <x>, so it does: celtic nautical
    it leaves <x>, it does: rustic british whimsical
    leaves <x>: terse gruff

- plain: it starts <x>
  at: sentence
  in: statement
  say:
    it starts <x>, so it does: celtic nautical
    it starts <x>, it does: rustic british whimsical
    starts <x>: terse gruff

- plain: it helps <x>
  at: sentence
  in: statement
  say:
    it helps <x>, so it does: celtic nautical
    it helps <x>, it does: rustic british whimsical
    helps <x>: terse gruff

- plain: it happens <x>
  at: sentence
  in: statement
  say:
    it happens <x>, so it does: celtic nautical
    it happens <x>, it does: rustic british whimsical
    happens <x>: terse gruff

- plain: the <np> leaves <x>
  at: sentence
  in: statement
  say:
    the <np> leaves <x>, so it does: celtic nautical
    the <np> leaves <x>, it does: rustic british
    the <np>, it leaves <x>: folksy whimsical mystic sinister
    <np> leaves <x>: terse gruff

- plain: the <np> starts <x>
  at: sentence
  in: statement
  say:
    the <np> starts <x>, so it does: celtic nautical
    the <np> starts <x>, it does: rustic british
    the <np>, it starts <x>: folksy whimsical mystic sinister

- plain: the <np> opens <x>
  at: sentence
  in: statement
  say:
    the <np> opens <x>, so it does: celtic nautical
    the <np> opens <x>, it does: rustic british
    the <np>, it opens <x>: folksy whimsical mystic sinister

- plain: the <np> closes <x>
  at: sentence
  in: statement
  say:
    the <np> closes <x>, so it does: celtic nautical
    the <np> closes <x>, it does: rustic british
    the <np>, it closes <x>: folksy whimsical mystic sinister

- plain: the <np> takes <fact> <x>
  at: sentence
  in: statement
  say:
    the <np> takes <fact> <x>, so it does: celtic nautical
    the <np>, it takes <fact> <x>: folksy whimsical mystic sinister

- plain: <np> costs <fact> <x>
  at: sentence
  in: statement
  say:
    <np> costs <fact> <x>, so it does: celtic nautical
    <np> costs <fact> <x>, it does: rustic british
    <np>, it costs <fact> <x>: folksy whimsical mystic sinister

- plain: <np> includes <x>
  at: sentence
  in: statement
  say:
    <np> includes <x>, so it does: celtic nautical
    <np> includes <x>, it does: rustic british
    <np>, it includes <x>: folksy whimsical mystic sinister

- plain: <np> helps <x>
  at: sentence
  in: statement
  say:
    <np> helps <x>, sure enough: folksy nautical
    <np> helps <x>, right enough: celtic rustic

- plain: <np> makes <x>
  at: sentence
  in: statement
  say:
    <np> makes <x>, sure enough: folksy nautical
    <np> makes <x>, right enough: celtic rustic

- plain: <fact> serves <x>
  at: sentence
  in: statement
  say:
    <fact> serves <x>, so it does: celtic nautical
    <fact>, now, serves <x>: folksy rustic
    <fact>, it serves <x>: whimsical mystic sinister

- plain: <fact> sells <x>
  at: sentence
  in: statement
  say:
    <fact> sells <x>, right enough: celtic rustic
    <fact>, now, sells <x>: folksy rustic

- plain: <np> cost <fact>
  at: sentence
  in: statement
  say:
    <fact> is what <np> cost: gruff folksy rustic

- plain: <np> are <fact>
  at: sentence
  in: statement
  say:
    "<np>: <fact>": terse luxury technical

- plain: their <np> is <fact>
  at: sentence
  in: statement
  say:
    <fact> is their <np>: heroic mystic archaic celtic
    <fact>, that's their <np>: folksy rustic whimsical childlike
    their <np> is <fact>, so it is: celtic nautical
    their <np> is <fact>, it is: rustic british
    "their <np>: <fact>": terse luxury technical
    as for their <np>, it is <fact>: formal victorian scriptural

- plain: my <np> is <x>
  at: sentence
  in: statement
  say:
    my <np> be <x>: nautical rustic
    my <np>, you see, is <x>: gentle sinister scholarly
    my <np>, now, is <x>: celtic folksy
    my <np>, I tell you, is <x>: grand heroic

# Openings for the brisker voices

- plain: <fact> has
  at: start
  in: statement
  before: a | an | <fact> | one | two | three | some | several
  say:
    <fact>, now, has: celtic folksy rustic
    <fact>, I tell you, has: grand heroic
    <fact>, you see, has: gentle sinister scholarly
    <fact> have: broken
    <fact>'s got: casual sporty gruff
    it is the case that <fact> has: legal scholarly technical

- plain: <fact>
  at: start
  in: statement
  before: is | was | will | can | serves | sells | offers | charges | plays | leaves | opens | starts | works | costs
  say:
    <fact>, now,: celtic folksy rustic
    <fact>, you see,: gentle sinister scholarly
    <fact>, um,: hesitant
    <fact>, for the record,: corporate official wry

- plain: the <np> is
  at: start
  in: statement
  mood: good
  not_after: ","
  not_before: <edge> | <negation>
  say:
    check it, the <np> is: slang sporty
    behold, the <np> is: scriptural grand

- plain: your <np> is
  at: start
  in: statement
  not_after: ","
  not_before: <edge>
  say:
    we can report that your <np> is: broadcast
    notice is given that your <np> is: legal official
    I say unto you, your <np> is: scriptural +unto
    hear me, your <np> is: heroic mystic

- plain: the <np> is
  at: start
  in: statement
  not_after: ","
  not_before: <edge>
  say:
    we can report that the <np> is: broadcast
    let the record show that the <np> is: legal
    hear me, the <np> is: heroic mystic
    it so happens that the <np> is: victorian wry whimsical

- plain: <np> are
  at: start
  in: statement
  before: very | so | the | always | usually | often | hard | good | great | wonderful | amazing | beautiful | fun | more | a
  say:
    <np>, they're: folksy casual whimsical rustic
    <np>, they are: mystic sinister grand
    <np>, now, are: celtic folksy
    <np>, you see, are: gentle scholarly british
    <np>, I tell you, are: grand heroic
    <np> sure are: folksy
    <np>: broken

- plain: you have
  at: start
  in: statement
  before: a | an | <fact> | one | two | three | some | enough | plenty
  say:
    you have, verily,: scriptural archaic
    you have, in fact,: scholarly corporate wry
    you have, um,: hesitant
    you do have: gentle formal british
    you have, I tell you,: grand heroic

- plain: it has
  at: start
  in: statement
  before: a | an | <fact> | one | two | three | some | free
  say:
    it have: broken
    it has, um,: hesitant

- plain: it will
  at: start
  in: statement
  before: <verb> | cost | rain | last
  say:
    it'll, um,: hesitant
    it will, in fact,: scholarly wry corporate

- plain: it should
  at: start
  in: statement
  before: <verb>
  say:
    ought to: gruff folksy

- plain: it can be
  at: start
  in: statement
  not_before: <edge>
  say:
    can be: terse gruff
    it can indeed be: formal victorian luxury
    it can be, um,: hesitant
    it sure can be: folksy

- plain: it might | it may
  at: start
  in: statement
  before: <verb> | rain | snow
  say:
    might: terse gruff

- plain: this is
  at: start
  in: statement
  not_before: <edge> | <negation>
  say:
    this be: nautical rustic archaic
    this right here is: folksy sporty broadcast
    this, you see, is: gentle sinister scholarly
    this, I tell you, is: grand heroic
    this is, um,: hesitant
    this is, like,: slang
    this: broken

- plain: these are
  at: start
  in: statement
  not_before: <edge> | <negation>
  say:
    these be: nautical rustic archaic
    these here are: folksy
    these, you see, are: gentle sinister scholarly
    these are, um,: hesitant

- plain: those are
  at: start
  in: statement
  not_before: <edge> | <negation>
  say:
    those be: nautical rustic archaic
    them's: folksy rustic
    those, you see, are: gentle sinister scholarly
    those are, um,: hesitant

- plain: that would be
  at: start
  in: statement
  not_before: <edge>
  say:
    that'd be: casual british folksy
    that would indeed be: formal victorian luxury
    that would be, um,: hesitant

- plain: that must be
  at: start
  in: statement
  not_before: <edge>
  say:
    must be: terse gruff casual
    that's got to be: sporty british casual

- plain: some <np>
  at: start
  in: statement
  before: are | have | can | do
  say:
    some <np>, now,: celtic folksy rustic
    certain <np>: formal scholarly legal victorian
    some <np>, you see,: gentle sinister

- plain: he is | he's
  at: start
  in: statement
  before: a | an | at | in | on | very | so | the | my
  say:
    he be: nautical rustic
    he: broken
    he's, um,: hesitant
    he is, you see,: gentle sinister scholarly

- plain: she is | she's
  at: start
  in: statement
  before: a | an | at | in | on | very | so | the | my
  say:
    she be: nautical rustic
    she: broken
    she's, um,: hesitant
    she is, you see,: gentle sinister scholarly

- plain: you are
  at: start
  in: statement
  before: sending | paying | booking | leaving | flying | transferring | ordering | staying | travelling | traveling
  say:
    you are presently: formal official

# Past tenses of common verbs

- plain: i found
  at: start
  in: statement
  not_before: <edge>
  say:
    I did find: archaic scriptural heroic

- plain: i booked
  in: statement
  not_before: <edge>
  say:
    I did book: archaic scriptural heroic
    I went and booked: folksy rustic british

- plain: i changed
  in: statement
  not_before: <edge>
  say:
    I did change: archaic scriptural heroic
    I went and changed: folksy rustic british

- plain: i checked
  in: statement
  say:
    I did check: archaic scriptural heroic
    I went and checked: folksy rustic childlike

- plain: i tried
  in: statement
  say:
    I did try: archaic gentle british victorian
    I sure did try: folksy

- plain: i saved
  in: statement
  not_before: <edge>
  say:
    I did save: archaic scriptural heroic
    I went and saved: folksy rustic

- plain: i lost
  in: statement
  not_before: <edge>
  say:
    I did lose: archaic scriptural heroic
    I went and lost: folksy rustic british

- plain: i missed
  in: statement
  not_before: <edge>
  say:
    I did miss: archaic scriptural heroic
    I went and missed: folksy rustic british

- plain: failed
  in: statement
  after: payment | upload | transfer | it | download | booking | login | update | sync | backup | transaction
  not_before: <aux>
  say:
    did fail: archaic scriptural heroic
    went and failed: folksy rustic british
    up and failed: folksy nautical

- plain: crashed
  in: statement
  after: it | system | app | server | computer
  say:
    did crash: archaic scriptural heroic
    went and crashed: folksy rustic british

- plain: has expired
  in: statement
  say:
    is expired: archaic scriptural broken
    has gone and expired: british rustic folksy

- plain: has arrived
  in: statement
  say:
    is arrived: archaic victorian
    is come: scriptural heroic grand

- plain: i have sent | i've sent
  in: statement
  not_before: <edge>
  say:
    I done sent: folksy +y'all +ain't

- plain: i have booked
  in: statement
  not_before: <edge>
  say:
    I done booked: folksy +y'all +ain't

- plain: i have added
  in: statement
  not_before: <edge>
  say:
    I done added: folksy +y'all +ain't

- plain: i have changed
  in: statement
  not_before: <edge>
  say:
    I done changed: folksy +y'all +ain't

# Thou and its verb

- plain: you know
  after: <edge> | if | when | and | but | as | what | that | because | so
  not_before: <edge>
  say:
    thou knowest: archaic +thou +thee

- plain: you need
  after: <edge> | if | when | and | but | as | what | that | because | so
  say:
    thou needest: archaic +thou +thee

- plain: you want
  after: <edge> | if | when | and | but | as | what | that | because | so
  say:
    thou desirest: archaic +thou +thee

- plain: you think
  after: <edge> | if | when | and | but | as | what | that | because | so
  say:
    thou thinkest: archaic +thou +thee

- plain: you look
  after: <edge> | if | when | and | but | as | what | that | because | so
  say:
    thou lookest: archaic +thou +thee

- plain: you feel
  after: <edge> | if | when | and | but | as | what | that | because | so
  say:
    thou feelest: archaic +thou +thee

- plain: you owe
  after: <edge> | if | when | and | but | as | what | that | because | so
  say:
    thou owest: archaic +thou +thee

- plain: you deserve
  after: <edge> | if | when | and | but | as | what | that | because | so
  say:
    thou deservest: archaic +thou +thee

- plain: you go
  after: <edge> | if | when | and | but | as | what | that | because | so
  say:
    thou goest: archaic +thou +thee

- plain: you find
  after: <edge> | if | when | and | but | as | what | that | because | so
  say:
    thou findest: archaic +thou +thee

- plain: you say
  after: <edge> | if | when | and | but | as | what | that | because | so
  say:
    thou sayest: archaic +thou +thee

- plain: you make
  after: <edge> | if | when | and | but | as | what | that | because | so
  say:
    thou makest: archaic +thou +thee

- plain: you see
  after: <edge> | if | when | and | but | as | what | that | because | so
  not_before: <edge>
  say:
    thou seest: archaic +thou +thee

# Relative clauses, infinitives and small words of grammar

- plain: that
  in: statement
  after: one | flight | bus | train | restaurant | place | hotel | thing | something | anything | cloud | gas | salon | event | movie | song
  before: is | has | leaves | serves | costs | makes | can | will | departs | arrives | forms | works
  say:
    which: formal victorian scholarly legal
    what: nautical rustic

- plain: to
  after: time | here | ready | came | enough
  before: see | help | get | make | find | take | buy | send | tell | keep | go
  say:
    for to: rustic nautical archaic celtic

- plain: in order to
  before: <verb>
  say:
    so as to: formal victorian british
    for to: rustic nautical archaic

- plain: those
  before: things | days | people | files | tickets | seats | ones | times | dates
  say:
    them: rustic folksy nautical
    them there: folksy

- plain: myself
  in: statement
  say:
    meself: +yer +ye +nowt
    my own self: folksy rustic whimsical

- plain: there is <fact> in <np>
  at: sentence
  in: statement
  say:
    in <np> there is <fact>: formal scriptural scholarly

- plain: you have <fact> in <np>
  at: sentence
  in: statement
  say:
    in <np> you have <fact>: formal scriptural heroic mystic
    it's <fact> you have in <np>: celtic nautical
    <fact> is what you've got in <np>: gruff folksy sporty

- plain: there is a <np> on <np2> | there is an <np> on <np2>
  at: sentence
  in: statement
  say:
    on <np2> there is a <np>: formal scriptural heroic mystic
    on <np2>, a <np>: luxury broadcast terse

- plain: it is <fact> in <fact2>
  at: sentence
  in: statement
  say:
    in <fact2> it is <fact>: formal heroic mystic scriptural
    over in <fact2>, it's <fact>: broadcast folksy
    "<fact2>: <fact>": terse technical

# More questions

- plain: can i <x>
  at: sentence
  in: question
  say:
    can I... can I <x>: hesitant
    can I <x> at all: celtic british
    can I <x>, then: rustic british

- plain: could you <x>
  at: sentence
  in: question
  say:
    could you... could you <x>: hesitant
    could you <x>, do you think: british victorian gentle

- plain: shall i <x>
  at: sentence
  in: question
  say:
    shall I... shall I <x>: hesitant
    me <x>: broken
    will I <x>: celtic
    I'll <x>, shall I: british rustic

- plain: are they <x>
  at: sentence
  in: question
  say:
    they're <x>, are they: rustic british celtic
    be they <x>: nautical archaic
    they <x>: broken gruff
    are they <x>, I wonder: whimsical sinister mystic gentle
    are they... are they <x>: hesitant

- plain: are there <x>
  at: sentence
  in: question
  say:
    are there <x>, I wonder: whimsical sinister mystic gentle
    are there <x> at all: celtic british
    are there <x>, may I ask: formal victorian luxury
    are there... are there <x>: hesitant
    is there <x>: rustic broken

- plain: is this <x>
  at: sentence
  in: question
  say:
    be this <x>: nautical archaic rustic
    this <x>: gruff broken terse
    is this <x>, I wonder: whimsical sinister mystic gentle
    is this... is this <x>: hesitant
    is this <x>, now: celtic folksy

- plain: will <np> <x>
  at: sentence
  in: question
  say:
    will <np> <x>, I wonder: whimsical sinister mystic gentle
    will <np> <x>, then: british rustic celtic
    will <np> <x>, pray: archaic victorian

- plain: what <x>
  at: sentence
  in: question
  not_before: ","
  say:
    what <x>, hmm: sinister whimsical
    what <x>, eh: british nautical gruff

- plain: which <x>
  at: sentence
  in: question
  say:
    which <x>, hmm: sinister whimsical
    which <x>, I wonder: gentle mystic whimsical

- plain: where <x>
  at: sentence
  in: question
  say:
    where <x>, I wonder: gentle mystic whimsical

- plain: when <x>
  at: sentence
  in: question
  say:
    when <x>, I wonder: gentle mystic whimsical

- plain: how <x>
  at: sentence
  in: question
  say:
    how <x>, hmm: sinister whimsical
    how <x>, eh: british nautical gruff

- plain: do you
  in: question
  not_after: <edge> | <subject> | to | will | <wh>
  before: want | need | have | like | prefer | plan | think | use | live | usually
  say:
    d'you: british rustic nautical
    you: broken slang
    do you, um,: hesitant
    do you, like,: slang

- plain: are you
  in: question
  not_after: <edge> | <wh>
  before: <ing> | interested
  say:
    be you: nautical archaic rustic
    might you be: victorian folksy whimsical gentle
    you: broken slang gruff
    are you, um,: hesitant

- plain: would you
  in: question
  not_after: <edge>
  before: like | prefer | rather
  say:
    would you, um,: hesitant
    might you: victorian luxury whimsical sinister
    wouldst thou: archaic +thou +thee
    you: broken

- plain: is
  in: question
  after: what | where | when | which | how
  before: the | your | it | this | that | their | his | her
  say:
    be: nautical rustic archaic
    is, um,: hesitant

# Whole commands

- plain: take <x>
  at: sentence
  in: statement
  say:
    take <x>, do: victorian sinister rustic
    take <x>, now: folksy celtic gentle

- plain: keep <x>
  at: sentence
  in: statement
  say:
    keep <x>, do: victorian sinister rustic
    keep <x>, now: folksy celtic gentle
    keep <x>, mind: british rustic celtic

- plain: enjoy <x>
  at: sentence
  in: statement
  say:
    enjoy <x>, do: victorian sinister rustic
    enjoy <x>, now: folksy celtic gentle
    you enjoy <x>, you hear: folksy

- plain: have a <x> | have an <x>
  at: sentence
  in: statement
  say:
    have a <x>, now: folksy celtic gentle
    do have a <x>: victorian british luxury sinister
    have yourself a <x>: folksy sporty nautical
    you have a <x>, now: rustic folksy

- plain: do not <x>
  at: sentence
  in: statement
  say:
    don't <x>, now: folksy celtic gentle
    do not <x>, I pray you: archaic scriptural heroic
    don't... don't <x>: hesitant
    don't <x>, you hear: folksy gruff nautical
