# Lead-ins and tags that belong to a register, by the kind of sentence that they suit. They stand in for a
# persona's own marks. A lead-in ends in the punctuation, if any, that joins it to the sentence,
# and a tag begins with a comma.
formal:
  statement:
    - "allow me to say that"
    - "I should mention that"
    - "I would like you to know that"
    - "permit me to mention that"
    - "if I may say so,"
    - ", if I may say so"
    - ", for your kind attention"
    - "allow me to inform you that"
  bad:
    - "I regret to say that"
    - "I am sorry to inform you that"
    - ", I regret to say"
  good:
    - "I am pleased to say that"
    - "it is my pleasure to tell you that"
    - ", I am delighted to say"
  question:
    - "may I ask,"
    - "if I may,"
    - "allow me to ask,"
    - ", if I may ask"
    - "might I enquire,"
    - ", if you would be so good as to say"
  request:
    - "if you would be so kind,"
    - ", if you would be so kind"
    - ", if you please"
    - "if I may trouble you,"
victorian:
  statement:
    - "I must tell you that"
    - "I must observe that"
    - "permit me to observe that"
    - "I am bound to say that"
    - ", I assure you"
    - ", I do assure you"
    - "I beg leave to inform you that"
    - ", upon my word"
  bad:
    - "I am grieved to say that"
    - "it pains me to tell you that"
    - ", I am exceedingly sorry to say"
  good:
    - "I am happy to say that"
    - "it gives me great pleasure to say that"
    - ", I am most gratified to say"
  question:
    - "pray,"
    - "pray tell me,"
    - "permit me to enquire,"
    - ", pray"
    - ", if I may make so bold"
  request:
    - "pray,"
    - ", I beg of you"
    - ", if you will be so obliging"
    - "I entreat you,"
archaic:
  statement:
    - "verily,"
    - "in sooth,"
    - "be it known that"
    - "mark you,"
    - "I say unto you,"
    - ", forsooth"
    - ", in good sooth"
    - ", by my troth"
  bad:
    - "alas,"
    - "it grieves me to say that"
    - ", alack"
    - "alack the day,"
  good:
    - "glad am I to say that"
    - "happily,"
    - ", and right glad am I"
    - "glad tidings,"
  question:
    - "prithee,"
    - "tell me, I pray you,"
    - "I would fain know,"
    - ", prithee"
    - ", I pray you"
  request:
    - "prithee,"
    - "I pray you,"
    - ", I beseech you"
    - ", prithee"
nautical:
  statement:
    - "I'll tell you true,"
    - "mark you,"
    - "to give it to you plain,"
    - "hark to this,"
    - "I'll tell you fair and square,"
    - ", and you may lay to that"
    - ", by thunder"
    - ", by the powers"
  bad:
    - "sorry to report,"
    - "worse luck,"
    - ", blast the luck"
  good:
    - "glad to report,"
    - "here's fair news,"
    - ", and that's fair sailing"
  question:
    - "tell me true,"
    - "sing out now,"
    - "tell me plain,"
    - ", I ask you fair and square"
    - "ahoy there,"
  request:
    - "now then,"
    - "hark now,"
    - ", and handsomely now"
    - "ahoy there,"
folksy:
  statement:
    - "well now,"
    - "I'll tell you what,"
    - "I don't mind telling you,"
    - "I'm here to tell you,"
    - ", sure enough"
    - ", sure as you're born"
    - ", I tell you what"
  bad:
    - "I hate to tell you, but"
    - "well, shoot,"
    - ", I'm mighty sorry to say"
  good:
    - "I'm tickled to say"
    - "well, I'm right glad to tell you"
    - ", I'm mighty glad to say"
  question:
    - "now tell me,"
    - "if you don't mind my asking,"
    - ", if you don't mind my asking"
    - "well now, let me ask you,"
  request:
    - "now then,"
    - ", if it ain't no trouble"
    - ", and I'd be much obliged"
    - ", you hear"
british:
  statement:
    - "just so you know,"
    - "I have to say,"
    - "as it happens,"
    - "I don't mind telling you,"
    - "I ought to mention,"
    - ", as it happens"
    - ", as it goes"
    - "right you are,"
  bad:
    - "sorry to say,"
    - ", worse luck"
    - "bit of a pain, but"
  good:
    - "happy to say,"
    - "you'll be pleased to hear"
    - ", I'm chuffed to say"
  question:
    - "right then,"
    - "do tell me,"
    - "if you don't mind me asking,"
    - ", if you don't mind me asking"
    - ", by the by"
  request:
    - "right then,"
    - ", if you wouldn't mind"
    - ", if it's no bother"
casual:
  statement:
    - "just so you know,"
    - "here's the deal,"
    - "for what it's worth,"
    - "just to let you know,"
    - "just FYI,"
    - ", just so you know"
    - ", just FYI"
    - "so yeah,"
  bad:
    - "hate to say it, but"
    - ", which is a bummer"
    - "bummer, but"
  good:
    - "good news,"
    - "happy to say"
    - ", which is pretty cool"
  question:
    - "quick question,"
    - "just checking,"
    - ", by the way"
    - "okay so,"
  request:
    - ", if you don't mind"
    - "okay so,"
    - ", if that's cool"
slang:
  statement:
    - "real talk,"
    - "not gonna lie,"
    - "fyi,"
    - "just so ya know,"
    - "for real,"
    - ", no cap"
    - ", fr"
    - ", ngl"
  bad:
    - "ugh,"
    - "oof,"
    - ", big oof"
  good:
    - "ayy,"
    - "good news,"
    - ", we love to see it"
  question:
    - "real quick,"
    - "quick q,"
    - "lemme ask,"
    - ", btw"
    - "ok wait,"
  request:
    - ", pls"
    - "ok so like,"
    - "yo,"
excited:
  statement:
    - "here's the scoop,"
    - "I've got to tell you,"
    - "I just have to tell you,"
    - "here's the lowdown,"
    - ", you heard it right"
    - "get this,"
    - "oh, and get this,"
  bad:
    - "oh no,"
    - "I hate to say it, but"
    - ", and I'm so bummed"
  good:
    - "great news,"
    - "I'm thrilled to say"
    - ", woo-hoo"
    - "best news ever,"
  question:
    - "so tell me,"
    - "I'd love to know,"
    - ", I'm dying to know"
    - "ooh, ooh,"
  request:
    - "here's what you do,"
    - ", let's do this"
    - "okay, here we go,"
terse:
  statement:
    - "for the record,"
    - "in short,"
    - "update:"
    - ", over"
    - "status:"
    - "report:"
    - ", end of report"
  bad:
    - "sorry to say,"
    - "bad news:"
    - "problem:"
  good:
    - "good news,"
    - "good news:"
    - ", all good"
  question:
    - "one question,"
    - "quick question,"
    - "tell me,"
    - ", over"
    - "question:"
  request:
    - "action:"
    - "next step:"
    - ", over"
technical:
  statement:
    - "for reference,"
    - "I can report that"
    - "be advised that"
    - "for your information,"
    - "I can confirm that"
    - ", end of output"
    - "output:"
    - "status report:"
  bad:
    - "I regret to report that"
    - "regrettably,"
    - ", a suboptimal result"
  good:
    - "I am pleased to report that"
    - "fortunately,"
    - ", a positive result"
  question:
    - "query,"
    - "I have a query,"
    - "input requested,"
    - ", awaiting input"
    - "query:"
  request:
    - "action requested,"
    - "instruction:"
    - ", awaiting action"
scholarly:
  statement:
    - "it should be noted that"
    - "I would observe that"
    - "I might point out that"
    - "it bears mentioning that"
    - "it is worth noting that"
    - ", it should be noted"
    - ", as one may observe"
  bad:
    - "regrettably,"
    - "it must be said, with regret, that"
    - ", a regrettable finding"
  good:
    - "happily,"
    - "it is gratifying to note that"
    - ", a most gratifying result"
  question:
    - "let me ask,"
    - "if I may enquire,"
    - "permit me a question,"
    - ", if I may pose the question"
    - "the question arises,"
  request:
    - "if you would,"
    - ", for the sake of good order"
    - "by way of procedure,"
official:
  statement:
    - "please be advised that"
    - "please note that"
    - "for the record,"
    - "you are hereby informed that"
    - "kindly note that"
    - ", for your information and records"
    - "notice is given that"
  bad:
    - "we regret to inform you that"
    - "we regret to advise that"
    - ", we regret to advise"
  good:
    - "we are pleased to inform you that"
    - "we are glad to advise that"
    - ", we are pleased to advise"
  question:
    - "for the record,"
    - "may we ask,"
    - "kindly advise,"
    - ", for our records"
    - "for administrative purposes,"
  request:
    - ", as per procedure"
    - "your attention please,"
    - ", with thanks for your cooperation"
gentle:
  statement:
    - "I want you to know that"
    - "I'd like you to know that"
    - "let me just say that"
    - "just so you know,"
    - "I'll just mention that"
    - ", just so you know"
    - ", if it helps to know"
  bad:
    - "I'm so sorry, but"
    - "I'm sorry to have to tell you that"
    - ", I'm so sorry to say"
  good:
    - "I'm so glad to tell you that"
    - "here's some lovely news,"
    - ", I'm so glad to say"
  question:
    - "may I ask,"
    - "do tell me,"
    - "if it's all right to ask,"
    - ", if you don't mind my asking"
    - "let me gently ask,"
  request:
    - "if you would,"
    - ", if that's all right"
    - "gently now,"
childlike:
  statement:
    - "you know what,"
    - "I want to tell you,"
    - "I have to tell you,"
    - "just so you know,"
    - ", cross my heart"
    - ", really and truly"
    - "guess what,"
  bad:
    - "uh-oh,"
    - "oh no,"
    - ", and that's sad"
  good:
    - "yay,"
    - "oh goody,"
    - ", yay"
    - ", hooray"
  question:
    - "tell me, tell me,"
    - "I want to know,"
    - "I have a question,"
    - ", tell me, tell me"
    - "ooh, ooh,"
  request:
    - "pretty please,"
    - ", pretty please"
    - ", please and thank you"
grand:
  statement:
    - "hear me,"
    - "know this,"
    - "let it be known that"
    - "I declare that"
    - "mark this well,"
    - ", I do proclaim"
    - ", let all bear witness"
  bad:
    - "alas,"
    - "with a heavy heart I tell you that"
    - ", O bitter hour"
  good:
    - "rejoice, for"
    - "with great joy I tell you that"
    - ", O happy hour"
  question:
    - "answer me this,"
    - "I ask of you,"
    - "I would know,"
    - ", I ask of you"
    - "declare it to me,"
  request:
    - "heed me,"
    - "hear me well,"
    - ", I implore you"
    - ", I charge you"
gruff:
  statement:
    - "look,"
    - "here's how it is,"
    - "fact is,"
    - "I'll give it to you straight,"
    - "I'll say it plain,"
    - ", plain and simple"
    - ", and that's the size of it"
  bad:
    - "no way to sugarcoat it,"
    - ", tough break"
    - "you won't like it, but"
  good:
    - "good news,"
    - "here's the good news,"
    - ", so there's that"
    - "can't complain,"
  question:
    - "tell me this,"
    - "one question,"
    - ", straight out"
    - "out with it,"
    - "level with me,"
  request:
    - "look,"
    - "listen,"
    - ", simple as that"
    - "listen up,"
scriptural:
  statement:
    - "verily I say unto you,"
    - "behold,"
    - "and lo,"
    - "truly, truly,"
    - ", I say unto you"
    - ", and so it is"
    - "hearken, for"
  bad:
    - "woe, for"
    - ", and great is the sorrow"
    - "let not your heart be troubled, but"
  good:
    - "rejoice and be glad, for"
    - "behold, glad tidings,"
    - ", and it is good"
  question:
    - "I ask of you,"
    - "declare unto me,"
    - ", I beseech you"
    - "answer me, I pray,"
  request:
    - "hearken unto me,"
    - ", I beseech you"
    - "give ear,"
heroic:
  statement:
    - "hear my word,"
    - "I speak no lie,"
    - "hark,"
    - ", on my honour"
    - ", so say I"
    - ", and true is the telling"
  bad:
    - "ill is the word I bring,"
    - ", and hard is the telling"
    - "grim tidings,"
  good:
    - "glad is the word I bring,"
    - ", and glad is the telling"
    - "take heart, for"
  question:
    - "say now,"
    - "speak and tell me,"
    - ", I bid you say"
    - "give me true answer,"
  request:
    - "heed my word,"
    - ", I bid you"
    - "hark now,"
mystic:
  statement:
    - "it is revealed that"
    - "be still and know that"
    - ", so it is shown"
    - ", and so it unfolds"
    - "the veil parts, and"
    - ", so the stillness tells"
  bad:
    - "a shadow falls, for"
    - ", and so a shadow passes"
    - "the stars are unkind, for"
  good:
    - "the stars are kind, for"
    - ", and the stars are kind"
    - "a light falls on the path, for"
  question:
    - "look within and tell me,"
    - "in stillness I ask,"
    - ", I softly wonder"
    - "let the answer rise,"
  request:
    - "breathe, and listen,"
    - ", with a quiet spirit"
    - "with a quiet spirit,"
sinister:
  statement:
    - "come closer and listen,"
    - "oh yes,"
    - "let me whisper it,"
    - ", oh yes"
    - ", make no mistake"
    - ", heh heh"
  bad:
    - "such a pity, but"
    - ", such a dreadful pity"
    - "curses,"
  good:
    - "how delicious,"
    - ", how very delicious"
    - "ah, excellent, excellent,"
  question:
    - "indulge me,"
    - "do tell me, do,"
    - ", I do so long to know"
    - "whisper it to me,"
  request:
    - "come, come,"
    - ", if you would be so very obliging"
    - "humour me,"
wry:
  statement:
    - "for what it's worth,"
    - "for those keeping score,"
    - "in today's news,"
    - ", for those keeping score"
    - ", in case you were wondering"
    - ", and there we are"
  bad:
    - ", such is life"
    - "in less thrilling news,"
    - ", not to spoil the mood"
  good:
    - "wonders never cease,"
    - ", try to contain yourself"
    - "in a rare turn for the better,"
  question:
    - "at the risk of prying,"
    - "purely out of curiosity,"
    - ", dare I ask"
    - ", if one may pry"
  request:
    - ", if you can bear to"
    - ", if it's not too thrilling"
    - "do humour me,"
hesitant:
  statement:
    - "um, so,"
    - "er, well,"
    - "oh, um,"
    - ", um, yes"
    - ", if that's, um, any help"
    - "I just, um, wanted to say that"
  bad:
    - "um, I'm so sorry, but"
    - ", sorry, sorry"
    - "oh dear, um,"
  good:
    - "oh, um, good news,"
    - ", which is, um, nice"
    - "oh, phew,"
  question:
    - "um, sorry to ask, but"
    - "er, if it's okay to ask,"
    - ", if that's, um, okay to ask"
    - ", sorry to ask"
  request:
    - "um, sorry, but"
    - ", if that's, um, all right"
    - ", sorry to be a bother"
whimsical:
  statement:
    - "well, fancy that,"
    - "tiddly-pom,"
    - "here's a little tidbit,"
    - ", tra-la"
    - ", yes indeedy"
    - ", fancy that"
  bad:
    - "oh, fiddlesticks,"
    - ", oh, bother and botheration"
    - "oh, crumbs,"
  good:
    - "oh, frabjous day,"
    - ", hip hip hooray"
    - "ta-da,"
  question:
    - "riddle me this,"
    - "here's a teeny wondering,"
    - ", I wonder, I wonder"
    - ", do tell, do tell"
  request:
    - "hippity-hop,"
    - ", pretty please with sprinkles"
    - "okey-dokey,"
broken:
  statement:
    - "me tell you,"
    - "you listen,"
    - "here is thing,"
    - ", is true"
    - ", is so"
    - ", me say"
  bad:
    - "bad thing,"
    - ", is sad"
    - ", much sorry"
  good:
    - "good thing,"
    - ", is good"
    - ", much happy"
  question:
    - "me ask,"
    - "you tell,"
    - ", me ask"
    - "me want know,"
  request:
    - "you listen,"
    - ", me ask nice"
    - "me ask nice,"
celtic:
  statement:
    - "sure look,"
    - "ah sure,"
    - "I'll tell you now,"
    - ", right enough"
    - ", and no word of a lie"
    - ", and that's the way of it"
  bad:
    - ", more's the pity"
    - "ach, it's sorry I am, but"
    - ", and it's sorry I am"
  good:
    - ", and isn't that grand"
    - "grand news altogether,"
    - ", thanks be"
  question:
    - "come here to me,"
    - "tell me this now,"
    - ", if you don't mind me asking now"
    - ", tell me now"
  request:
    - "ah, go on now,"
    - ", good on you"
    - "here now,"
rustic:
  statement:
    - "now then,"
    - "I'll tell you straight,"
    - "truth be told,"
    - ", and no mistake"
    - ", that's the long and short of it"
    - ", and that's a fact"
  bad:
    - ", more's the pity"
    - "it's a sorry business, but"
    - ", worse luck"
  good:
    - ", and that's a good job"
    - "well, bless me,"
    - ", and right glad I am"
  question:
    - "begging your pardon, but"
    - "now then,"
    - ", if I might make so bold"
    - ", begging your pardon"
  request:
    - ", if it's all the same to you"
    - ", if you'd be so good"
    - "now then,"
luxury:
  statement:
    - "quite simply,"
    - "a quiet word,"
    - "a detail, for you:"
    - ", quite simply"
    - ", for your consideration"
    - "allow us to share that"
  bad:
    - "with our sincerest regret,"
    - ", to our sincere regret"
    - "it is with quiet regret we share that"
  good:
    - ", to our quiet delight"
    - "it is our privilege to share that"
    - "with quiet pleasure,"
  question:
    - "may we ask,"
    - "a discreet question,"
    - ", if we may"
    - "so that all is just so,"
  request:
    - ", if you would indulge us"
    - "if you would be so gracious,"
    - ", with our gratitude"
sporty:
  statement:
    - "here's the play,"
    - "huddle up,"
    - "here's the score,"
    - ", that's the score"
    - ", that's the state of play"
    - "eyes up,"
  bad:
    - "tough break,"
    - ", tough one to take"
    - "chin up, but"
  good:
    - "big win,"
    - ", that's a win"
    - "get in,"
  question:
    - "quick time-out,"
    - "talk to me,"
    - ", ball's in your court"
    - "quick huddle,"
  request:
    - "here's the game plan,"
    - ", you've got this"
    - "here's the drill,"
broadcast:
  statement:
    - "this just in,"
    - "here's the latest,"
    - "we can now report that"
    - ", and that's the latest"
    - ", we can report"
    - "turning to our top story,"
  bad:
    - "disappointing news just in,"
    - ", unwelcome news there"
    - "we're sorry to report that"
  good:
    - "good news just in,"
    - ", welcome news there"
    - "on a brighter note,"
  question:
    - "the big question now,"
    - "over to you,"
    - ", back to you"
    - "let me put this to you,"
  request:
    - "an announcement now,"
    - ", and thanks for staying with us"
    - "a quick message for you,"
corporate:
  statement:
    - "just to keep you in the loop,"
    - "for visibility,"
    - "to level-set,"
    - ", for visibility"
    - ", just so we're aligned"
    - "the key takeaway is that"
  bad:
    - "in full transparency,"
    - "flagging a headwind,"
    - ", which is not the outcome we wanted"
  good:
    - "happy to share that"
    - ", which is a real win"
    - "excited to share that"
  question:
    - "just to align,"
    - "quick sync,"
    - ", just so we're on the same page"
    - "to drill down,"
  request:
    - "as an action item,"
    - "in terms of next steps,"
    - ", as a next step"
legal:
  statement:
    - "let the record show that"
    - "for the avoidance of doubt,"
    - "notice is hereby given that"
    - ", as hereby stated"
    - ", for the avoidance of doubt"
    - "be it noted for the record that"
  bad:
    - "it is hereby regretted that"
    - ", as is hereby regretted"
    - "notice is given, with regret, that"
  good:
    - "it is hereby gladly recorded that"
    - ", as is hereby gladly noted"
    - "I am pleased to place on record that"
  question:
    - "I put it to you,"
    - "state for the record,"
    - ", for the record"
    - "for the purposes hereof,"
  request:
    - ", as hereby requested"
    - "for the purposes hereof,"
    - "take notice,"
