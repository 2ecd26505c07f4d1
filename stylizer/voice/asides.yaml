# Lead-ins and tags by register and kind of sentence, for personas whose examples have few marks of their own.
# `_` is the sentence without its final punctuation. Each must suit any sentence of its kind, add no claim and not hedge.

formal:
  statement: ["allow me to say that _", "I should mention that _", "I would like you to know that _", "permit me to note that _", "_, I should mention", "for your information, _", "_, as it happens"]
  bad: ["I regret to say that _", "I am sorry to inform you that _", "_, I am sorry to say"]
  good: ["I am pleased to say that _", "it is my pleasure to tell you that _", "_, I am delighted to say"]
  question: ["may I ask, _", "_, if I may ask", "if I may, _", "_, may I enquire", "allow me to ask, _"]
  request: ["_, if you would", "if you would be so kind, _", "_, if you please"]

victorian:
  statement: ["I must tell you that _", "_, I assure you", "I beg to inform you that _", "_, you must know", "permit me to observe that _", "the fact of the matter is that _", "_, upon my word"]
  bad: ["I am grieved to say that _", "it pains me to tell you that _", "_, I regret to say"]
  good: ["I am happy to say that _", "it gives me great pleasure to say that _", "_, I rejoice to say"]
  question: ["pray, _", "_, if I may ask", "pray tell me, _", "_, if I may be so bold", "permit me to enquire, _"]
  request: ["_, I beg", "_, if you will be so good", "I entreat you, _"]

archaic:
  statement: ["verily, _", "in sooth, _", "know that _", "_, in truth", "mark you, _", "I say unto you, _", "_, by my troth"]
  bad: ["alas, _", "it grieves me to say that _", "_, more's the pity"]
  good: ["glad am I to say that _", "happily, _", "_, I rejoice to say"]
  question: ["prithee, _", "_, pray tell", "tell me, I pray you, _", "_, I pray you", "I would fain know, _"]
  request: ["prithee, _", "_, I pray you", "I beseech you, _"]

nautical:
  statement: ["hear this, _", "_, by my oath", "I'll tell you true, _", "_, and that's the truth of it", "_, d'you see", "mark you, _", "the long and short of it is, _"]
  bad: ["_, worse luck", "sorry to report, _", "blast it, _"]
  good: ["glad to report, _", "_, I'm right glad to say", "here's fair news, _"]
  question: ["tell me true, _", "now then, _", "_, if I may make so bold", "sing out, _", "_, if you don't mind my asking"]
  request: ["now then, _", "_, if you please", "hear me now, _"]

folksy:
  statement: ["well now, _", "I'll tell you what, _", "_, sure enough", "fact is, _", "_, don't you know", "let me tell you, _", "_, and that's a fact"]
  bad: ["I hate to tell you, but _", "_, sad to say", "well, shoot, _"]
  good: ["I'm tickled to say _", "_, I'm mighty glad to say", "well, I'm right glad to tell you _"]
  question: ["say, _", "_, if you don't mind my asking", "now tell me, _", "well now, _", "let me ask you, _"]
  request: ["_, if you would", "now, _", "_, you hear"]

british:
  statement: ["right, _", "_, as it happens", "_, you know", "just so you know, _", "_, actually", "well, _", "I have to say, _"]
  bad: ["_, I'm afraid", "sorry to say, _", "_, worse luck"]
  good: ["happy to say, _", "_, I'm chuffed to say", "you'll be pleased to hear _"]
  question: ["right then, _", "_, then", "_, if you don't mind me asking", "tell me, _", "now then, _"]
  request: ["_, if you don't mind", "right then, _", "_, if you would"]

casual:
  statement: ["so, _", "just so you know, _", "okay, so _", "_, you know", "here's the deal, _", "_, just so you know", "well, _"]
  bad: ["hate to say it, but _", "_, sorry to say", "bad news, _"]
  good: ["good news, _", "happy to say _", "_, which is great"]
  question: ["so, _", "quick question, _", "hey, _", "okay, so _", "_, if you don't mind me asking"]
  request: ["hey, _", "okay, _", "_, if you don't mind"]

slang:
  statement: ["ok so _", "_, fyi", "real talk, _", "_, for real", "not gonna lie, _", "_, no joke", "yo, _"]
  bad: ["ugh, _", "oof, _", "_, which sucks"]
  good: ["ayy, _", "_, love to see it", "good news, _"]
  question: ["ok so _", "yo, _", "real quick, _", "quick q, _", "so like, _"]
  request: ["yo, _", "ok so _", "_, for real"]

excited:
  statement: ["get this, _", "listen to this, _", "here's the scoop, _", "_, I'm telling you", "let me tell you, _", "_, no kidding", "okay, here it is, _"]
  bad: ["oh no, _", "I hate to say it, but _", "_, I'm so sorry to say"]
  good: ["great news, _", "I'm thrilled to say _", "_, and that's fantastic"]
  question: ["so tell me, _", "I've got to ask, _", "okay, okay, _", "I'd love to know, _", "here's my question, _"]
  request: ["all right, _", "okay, listen up, _", "here's what you do, _"]

terse:
  statement: ["be advised, _", "note, _", "for the record, _", "_, over", "bottom line, _", "for your information, _", "take note, _"]
  bad: ["bad news, _", "regret to report, _", "_, regrettably"]
  good: ["good news, _", "pleased to report, _", "_, glad to report"]
  question: ["question, _", "_, over", "one question, _", "tell me, _", "need to know, _"]
  request: ["listen up, _", "_, over", "attention, _"]

technical:
  statement: ["for reference, _", "please note that _", "I can report that _", "_, for your reference", "be advised that _", "for your information, _", "I can state that _"]
  bad: ["I regret to report that _", "regrettably, _", "_, I regret to report"]
  good: ["I am pleased to report that _", "_, I am pleased to report", "fortunately, _"]
  question: ["query, _", "I have a query, _", "input requested, _", "for my information, _", "_, for my reference"]
  request: ["please proceed as follows, _", "_, please", "action requested, _"]

scholarly:
  statement: ["it should be noted that _", "I would observe that _", "_, it should be said", "as a matter of fact, _", "it bears mentioning that _", "_, I would note", "let us note that _"]
  bad: ["regrettably, _", "it must be said, with regret, that _", "_, I regret to observe"]
  good: ["happily, _", "it is gratifying to note that _", "_, I am pleased to observe"]
  question: ["let me ask, _", "the question is, _", "_, if I may enquire", "permit me a question, _", "_, may I ask"]
  request: ["_, if you will", "if you would, _", "I would ask this of you, _"]

official:
  statement: ["please be advised that _", "please note that _", "for the record, _", "we wish to inform you that _", "_, for your information", "you are hereby informed that _", "kindly note that _"]
  bad: ["we regret to inform you that _", "it is with regret that we advise that _", "_, we regret to say"]
  good: ["we are pleased to inform you that _", "we are glad to advise that _", "_, we are pleased to report"]
  question: ["for the record, _", "may we ask, _", "_, for the record", "kindly advise, _", "_, if we may ask"]
  request: ["_, if you please", "your attention please, _", "_, if you would be so kind"]

gentle:
  statement: ["you know, _", "I want you to know that _", "_, just so you know", "you see, _", "I'd like you to know that _", "_, you see", "let me just say that _"]
  bad: ["I'm so sorry, but _", "_, I'm sorry to say", "I'm sorry to have to tell you that _"]
  good: ["I'm so glad to tell you that _", "_, I'm happy to say", "here's some lovely news, _"]
  question: ["may I ask, _", "_, if you don't mind my asking", "tell me, _", "I wonder, _", "if it's all right to ask, _"]
  request: ["_, if you would", "please, _", "_, if you don't mind"]

childlike:
  statement: ["well, _", "you know what, _", "_, you know", "listen, listen, _", "_, it's true", "I want to tell you, _", "_, you see"]
  bad: ["uh-oh, _", "oh no, _", "_, and that's sad"]
  good: ["yay, _", "_, hooray", "oh goody, _"]
  question: ["hey, _", "tell me, tell me, _", "I want to know, _", "um, _", "I have a question, _"]
  request: ["_, pretty please", "please, please, _", "okay, _"]

grand:
  statement: ["hear me, _", "know this, _", "let it be known that _", "_, I tell you", "I declare that _", "mark this well, _", "_, I say to you"]
  bad: ["alas, _", "with a heavy heart I tell you that _", "_, it grieves me to say"]
  good: ["rejoice, for _", "with great joy I tell you that _", "_, I am overjoyed to say"]
  question: ["tell me, _", "answer me this, _", "I ask of you, _", "_, pray tell", "I would know, _"]
  request: ["heed me, _", "_, I bid you", "hear me well, _"]

gruff:
  statement: ["look, _", "listen, _", "here's how it is, _", "_, plain and simple", "fact is, _", "I'll give it to you straight, _", "_, that's the size of it"]
  bad: ["bad news, _", "no way to sugarcoat it, _", "_, sorry to say"]
  good: ["good news, _", "_, glad to say", "here's the good news, _"]
  question: ["so, _", "tell me, _", "all right, _", "let me ask you, _", "look, _"]
  request: ["look, _", "listen, _", "_, you hear"]
