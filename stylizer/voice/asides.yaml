# Lead-ins and tags that belong to a register, by the kind of sentence that they suit. They stand in for a
# persona's own marks. A lead-in ends in the punctuation, if any, that joins it to the sentence,
# and a tag begins with a comma.
formal:
  statement:
    - "allow me to say that"
    - "permit me to mention that"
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
  bad:
    - "I am grieved to say that"
    - ", I am exceedingly sorry to say"
  question:
    - "pray,"
    - "pray tell me,"
    - "permit me to enquire,"
    - ", pray"
    - ", if I may make so bold"
  request:
    - "pray,"
archaic:
  statement:
    - "verily,"
    - "in sooth,"
    - "be it known that"
    - "mark you,"
    - ", in good sooth"
  bad:
    - "alas,"
    - "it grieves me to say that"
    - ", alack"
    - "alack the day,"
  good:
    - "glad am I to say that"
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
    - ", prithee"
nautical:
  statement:
    - "I'll tell you true,"
    - "mark you,"
    - "to give it to you plain,"
    - "hark to this,"
    - "I'll tell you fair and square,"
    - ", by thunder"
    - ", by the powers"
  bad:
    - "sorry to report,"
    - "worse luck,"
  good:
    - "glad to report,"
    - ", and that's fair sailing"
  question:
    - "sing out now,"
    - "tell me plain,"
  request:
    - "now then,"
    - "hark now,"
folksy:
  statement:
    - "well now,"
    - "I don't mind telling you,"
    - "I'm here to tell you,"
  bad:
    - "I hate to tell you, but"
    - "well, shoot,"
    - ", I'm mighty sorry to say"
  good:
    - "I'm tickled to say"
    - "well, I'm right glad to tell you"
  question:
    - "now tell me,"
    - "if you don't mind my asking,"
    - ", if you don't mind my asking"
    - "well now, let me ask you,"
  request:
    - "now then,"
british:
  statement:
    - "I don't mind telling you,"
  bad:
    - ", worse luck"
  good:
    - "you'll be pleased to hear"
    - ", I'm chuffed to say"
  question:
    - "right then,"
    - "do tell me,"
    - "if you don't mind me asking,"
    - ", if you don't mind me asking"
  request:
    - "right then,"
    - ", if you wouldn't mind"
casual:
  statement:
    - "just so you know,"
    - "here's the deal,"
    - "just to let you know,"
    - ", just so you know"
    - "so yeah,"
  bad:
    - "hate to say it, but"
    - "bummer, but"
  good:
    - "good news,"
    - ", which is pretty cool"
  question:
    - "quick question,"
    - "okay so,"
  request:
    - "okay so,"
slang:
  statement:
    - "real talk,"
    - "just so ya know,"
    - "for real,"
    - ", fr"
  bad:
    - "ugh,"
    - "oof,"
    - ", big oof"
  good:
    - "ayy,"
    - ", we love to see it"
  question:
    - "quick q,"
    - "lemme ask,"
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
    - "get this,"
  bad:
    - "oh no,"
    - "I hate to say it, but"
    - ", and I'm so bummed"
  good:
    - "great news,"
    - ", woo-hoo"
  question:
    - "so tell me,"
    - "I'd love to know,"
terse:
  statement:
    - "status:"
    - "report:"
  bad:
    - "bad news:"
  good:
    - "good news:"
  question:
    - "question:"
  request:
    - "action:"
technical:
  statement:
    - "for reference,"
    - "I can report that"
    - "be advised that"
    - "status report:"
  bad:
    - "I regret to report that"
  good:
    - "I am pleased to report that"
  question:
    - "I have a query,"
    - "query:"
  request:
    - "instruction:"
scholarly:
  statement:
    - "it should be noted that"
    - "I might point out that"
    - "it is worth noting that"
  bad:
    - "regrettably,"
    - "it must be said, with regret, that"
  good:
    - "happily,"
    - "it is gratifying to note that"
    - ", a most gratifying result"
  question:
    - "if I may enquire,"
    - "permit me a question,"
    - ", if I may pose the question"
official:
  statement:
    - "please be advised that"
    - "for the record,"
  bad:
    - "we regret to inform you that"
    - "we regret to advise that"
  good:
    - "we are pleased to inform you that"
    - "we are glad to advise that"
    - ", we are pleased to advise"
  question:
    - "may we ask,"
    - "kindly advise,"
gentle:
  statement:
    - "I'd like you to know that"
    - "I'll just mention that"
  bad:
    - "I'm so sorry, but"
    - "I'm sorry to have to tell you that"
    - ", I'm so sorry to say"
  good:
    - "I'm so glad to tell you that"
    - "here's some lovely news,"
  question:
    - "may I ask,"
    - "do tell me,"
    - "if it's all right to ask,"
    - ", if you don't mind my asking"
childlike:
  statement:
    - ", really and truly"
    - "guess what,"
  bad:
    - "uh-oh,"
    - "oh no,"
  good:
    - "yay,"
    - "oh goody,"
    - ", yay"
    - ", hooray"
  question:
    - "tell me, tell me,"
    - "I have a question,"
    - ", tell me, tell me"
grand:
  statement:
    - "hear me,"
    - "know this,"
    - "let it be known that"
    - "I declare that"
    - "mark this well,"
  bad:
    - "alas,"
    - "with a heavy heart I tell you that"
    - ", O bitter hour"
  good:
    - "rejoice, for"
    - "with great joy I tell you that"
  question:
    - "answer me this,"
  request:
    - "heed me,"
    - "hear me well,"
gruff:
  statement:
    - "look,"
    - "here's how it is,"
    - "fact is,"
    - "I'll give it to you straight,"
    - "I'll say it plain,"
    - ", plain and simple"
  bad:
    - "no way to sugarcoat it,"
    - ", tough break"
    - "you won't like it, but"
  question:
    - "tell me this,"
  request:
    - "look,"
    - "listen,"
    - "listen up,"
scriptural:
  statement:
    - "behold,"
  bad:
    - "woe, for"
  good:
    - "rejoice and be glad, for"
    - "behold, glad tidings,"
    - ", and it is good"
  question:
    - "declare unto me,"
    - ", I beseech you"
    - "answer me, I pray,"
  request:
    - "give ear,"
heroic:
  statement:
    - "hear my word,"
    - "I speak no lie,"
  bad:
    - "ill is the word I bring,"
    - ", and hard is the telling"
    - "grim tidings,"
  good:
    - "glad is the word I bring,"
    - ", and glad is the telling"
  question:
    - "say now,"
    - "speak and tell me,"
  request:
    - "heed my word,"
    - ", I bid you"
    - "hark now,"
mystic:
  statement:
    - "be still and know that"
  bad:
    - "a shadow falls, for"
    - "the stars are unkind, for"
  good:
    - "the stars are kind, for"
    - "a light falls on the path, for"
  question:
    - "in stillness I ask,"
  request:
    - "breathe, and listen,"
sinister:
  bad:
    - "such a pity, but"
    - "curses,"
  good:
    - "how delicious,"
    - "ah, excellent, excellent,"
  question:
    - "indulge me,"
    - "do tell me, do,"
  request:
    - ", if you would be so very obliging"
wry:
  statement:
    - ", in case you were wondering"
  bad:
    - "in less thrilling news,"
  question:
    - ", dare I ask"
hesitant:
  statement:
    - "um, so,"
    - "oh, um,"
    - "I just, um, wanted to say that"
  bad:
    - "um, I'm so sorry, but"
    - ", sorry, sorry"
    - "oh dear, um,"
  good:
    - "oh, um, good news,"
    - ", which is, um, nice"
  question:
    - "um, sorry to ask, but"
    - "er, if it's okay to ask,"
    - ", sorry to ask"
  request:
    - "um, sorry, but"
whimsical:
  bad:
    - "oh, fiddlesticks,"
    - ", oh, bother and botheration"
    - "oh, crumbs,"
  good:
    - "oh, frabjous day,"
    - ", hip hip hooray"
    - "ta-da,"
  request:
    - ", pretty please with sprinkles"
broken:
  statement:
    - "me tell you,"
  bad:
    - ", is sad"
    - ", much sorry"
  good:
    - ", much happy"
  question:
    - "me ask,"
    - ", me ask"
    - "me want know,"
  request:
    - ", me ask nice"
    - "me ask nice,"
celtic:
  statement:
    - "sure look,"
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
    - "tell me this now,"
    - ", if you don't mind me asking now"
rustic:
  statement:
    - "now then,"
    - "I'll tell you straight,"
    - ", and that's a fact"
  bad:
    - ", more's the pity"
    - "it's a sorry business, but"
    - ", worse luck"
  good:
    - ", and right glad I am"
  question:
    - "begging your pardon, but"
    - "now then,"
    - ", if I might make so bold"
    - ", begging your pardon"
  request:
    - ", if you'd be so good"
    - "now then,"
luxury:
  statement:
    - "quite simply,"
  bad:
    - "with our sincerest regret,"
    - "it is with quiet regret we share that"
  good:
    - ", to our quiet delight"
    - "it is our privilege to share that"
  question:
    - "may we ask,"
  request:
    - "if you would be so gracious,"
sporty:
  bad:
    - "tough break,"
  good:
    - ", that's a win"
  question:
    - "talk to me,"
    - "quick huddle,"
  request:
    - "here's the game plan,"
    - ", you've got this"
    - "here's the drill,"
broadcast:
  statement:
    - ", we can report"
  bad:
    - "disappointing news just in,"
    - ", unwelcome news there"
    - "we're sorry to report that"
  question:
    - "over to you,"
    - "let me put this to you,"
corporate:
  statement:
    - "just to keep you in the loop,"
    - "to level-set,"
    - ", just so we're aligned"
  bad:
    - "in full transparency,"
  good:
    - "happy to share that"
    - ", which is a real win"
    - "excited to share that"
  question:
    - "just to align,"
    - ", just so we're on the same page"
  request:
    - "as an action item,"
    - "in terms of next steps,"
legal:
  statement:
    - "let the record show that"
    - "for the avoidance of doubt,"
    - ", for the avoidance of doubt"
    - "be it noted for the record that"
  good:
    - "I am pleased to place on record that"
