# Lead-ins that belong to a register, by the kind of sentence that they suit. They stand in for a
# persona's own marks. Each ends in the punctuation, if any, that joins it to the sentence.
formal:
  statement:
    - "allow me to say that"
    - "I should mention that"
    - "I would like you to know that"
    - "permit me to mention that"
    - "if I may say so,"
  bad:
    - "I regret to say that"
    - "I am sorry to inform you that"
  good:
    - "I am pleased to say that"
    - "it is my pleasure to tell you that"
  question:
    - "may I ask,"
    - "if I may,"
    - "allow me to ask,"
  request:
    - "if you would be so kind,"
victorian:
  statement:
    - "I must tell you that"
    - "I must observe that"
    - "permit me to observe that"
    - "I am bound to say that"
  bad:
    - "I am grieved to say that"
    - "it pains me to tell you that"
  good:
    - "I am happy to say that"
    - "it gives me great pleasure to say that"
  question:
    - "pray,"
    - "pray tell me,"
    - "permit me to enquire,"
  request:
    - "pray,"
archaic:
  statement:
    - "verily,"
    - "in sooth,"
    - "be it known that"
    - "mark you,"
    - "I say unto you,"
  bad:
    - "alas,"
    - "it grieves me to say that"
  good:
    - "glad am I to say that"
    - "happily,"
  question:
    - "prithee,"
    - "tell me, I pray you,"
    - "I would fain know,"
  request:
    - "prithee,"
    - "I pray you,"
nautical:
  statement:
    - "I'll tell you true,"
    - "mark you,"
    - "to give it to you plain,"
    - "hark to this,"
    - "I'll tell you fair and square,"
  bad:
    - "sorry to report,"
    - "worse luck,"
  good:
    - "glad to report,"
    - "here's fair news,"
  question:
    - "tell me true,"
    - "sing out now,"
    - "tell me plain,"
  request:
    - "now then,"
    - "hark now,"
folksy:
  statement:
    - "well now,"
    - "I'll tell you what,"
    - "I don't mind telling you,"
    - "I'm here to tell you,"
  bad:
    - "I hate to tell you, but"
    - "well, shoot,"
  good:
    - "I'm tickled to say"
    - "well, I'm right glad to tell you"
  question:
    - "now tell me,"
    - "if you don't mind my asking,"
  request:
    - "now then,"
british:
  statement:
    - "just so you know,"
    - "I have to say,"
    - "as it happens,"
    - "I don't mind telling you,"
    - "I ought to mention,"
  bad:
    - "sorry to say,"
  good:
    - "happy to say,"
    - "you'll be pleased to hear"
  question:
    - "right then,"
    - "do tell me,"
    - "if you don't mind me asking,"
  request:
    - "right then,"
casual:
  statement:
    - "just so you know,"
    - "here's the deal,"
    - "for what it's worth,"
    - "just to let you know,"
    - "just FYI,"
  bad:
    - "hate to say it, but"
  good:
    - "good news,"
    - "happy to say"
  question:
    - "quick question,"
    - "just checking,"
slang:
  statement:
    - "real talk,"
    - "not gonna lie,"
    - "fyi,"
    - "just so ya know,"
    - "for real,"
  bad:
    - "ugh,"
    - "oof,"
  good:
    - "ayy,"
    - "good news,"
  question:
    - "real quick,"
    - "quick q,"
    - "lemme ask,"
excited:
  statement:
    - "here's the scoop,"
    - "I've got to tell you,"
    - "I just have to tell you,"
    - "here's the lowdown,"
  bad:
    - "oh no,"
    - "I hate to say it, but"
  good:
    - "great news,"
    - "I'm thrilled to say"
  question:
    - "so tell me,"
    - "I'd love to know,"
  request:
    - "here's what you do,"
terse:
  statement:
    - "for the record,"
    - "in short,"
    - "update:"
  bad:
    - "sorry to say,"
  good:
    - "good news,"
  question:
    - "one question,"
    - "quick question,"
    - "tell me,"
technical:
  statement:
    - "for reference,"
    - "I can report that"
    - "be advised that"
    - "for your information,"
    - "I can confirm that"
  bad:
    - "I regret to report that"
    - "regrettably,"
  good:
    - "I am pleased to report that"
    - "fortunately,"
  question:
    - "query,"
    - "I have a query,"
    - "input requested,"
  request:
    - "action requested,"
scholarly:
  statement:
    - "it should be noted that"
    - "I would observe that"
    - "I might point out that"
    - "it bears mentioning that"
    - "it is worth noting that"
  bad:
    - "regrettably,"
    - "it must be said, with regret, that"
  good:
    - "happily,"
    - "it is gratifying to note that"
  question:
    - "let me ask,"
    - "if I may enquire,"
    - "permit me a question,"
  request:
    - "if you would,"
official:
  statement:
    - "please be advised that"
    - "please note that"
    - "for the record,"
    - "you are hereby informed that"
    - "kindly note that"
  bad:
    - "we regret to inform you that"
    - "we regret to advise that"
  good:
    - "we are pleased to inform you that"
    - "we are glad to advise that"
  question:
    - "for the record,"
    - "may we ask,"
    - "kindly advise,"
gentle:
  statement:
    - "I want you to know that"
    - "I'd like you to know that"
    - "let me just say that"
    - "just so you know,"
    - "I'll just mention that"
  bad:
    - "I'm so sorry, but"
    - "I'm sorry to have to tell you that"
  good:
    - "I'm so glad to tell you that"
    - "here's some lovely news,"
  question:
    - "may I ask,"
    - "do tell me,"
    - "if it's all right to ask,"
  request:
    - "if you would,"
childlike:
  statement:
    - "you know what,"
    - "I want to tell you,"
    - "I have to tell you,"
    - "just so you know,"
  bad:
    - "uh-oh,"
    - "oh no,"
  good:
    - "yay,"
    - "oh goody,"
  question:
    - "tell me, tell me,"
    - "I want to know,"
    - "I have a question,"
  request:
    - "pretty please,"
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
  good:
    - "rejoice, for"
    - "with great joy I tell you that"
  question:
    - "answer me this,"
    - "I ask of you,"
    - "I would know,"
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
  bad:
    - "no way to sugarcoat it,"
  good:
    - "good news,"
    - "here's the good news,"
  question:
    - "tell me this,"
    - "one question,"
  request:
    - "look,"
    - "listen,"
