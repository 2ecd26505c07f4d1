# Lead-ins that belong to a register, by the kind of sentence that they suit. They stand in for a
# persona's own marks. Each ends in the punctuation, if any, that joins it to the sentence.
formal:
  statement:
    - "allow me to say that"
    - "I should mention that"
    - "I would like you to know that"
    - "permit me to note that"
    - "for your information,"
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
    - "I beg to inform you that"
    - "permit me to observe that"
    - "the fact of the matter is that"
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
    - "I entreat you,"
archaic:
  statement:
    - "verily,"
    - "in sooth,"
    - "know that"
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
    - "I beseech you,"
nautical:
  statement:
    - "hear this,"
    - "I'll tell you true,"
    - "mark you,"
    - "the long and short of it is,"
  bad:
    - "sorry to report,"
    - "blast it,"
  good:
    - "glad to report,"
    - "here's fair news,"
  question:
    - "tell me true,"
    - "now then,"
    - "sing out,"
  request:
    - "now then,"
    - "hear me now,"
folksy:
  statement:
    - "well now,"
    - "I'll tell you what,"
    - "fact is,"
    - "let me tell you,"
  bad:
    - "I hate to tell you, but"
    - "well, shoot,"
  good:
    - "I'm tickled to say"
    - "well, I'm right glad to tell you"
  question:
    - "say,"
    - "now tell me,"
    - "well now,"
    - "let me ask you,"
  request:
    - "now,"
british:
  statement:
    - "right,"
    - "just so you know,"
    - "well,"
    - "I have to say,"
  bad:
    - "sorry to say,"
  good:
    - "happy to say,"
    - "you'll be pleased to hear"
  question:
    - "right then,"
    - "tell me,"
    - "now then,"
  request:
    - "right then,"
casual:
  statement:
    - "so,"
    - "just so you know,"
    - "okay, so"
    - "here's the deal,"
    - "well,"
  bad:
    - "hate to say it, but"
  good:
    - "good news,"
    - "happy to say"
  question:
    - "so,"
    - "quick question,"
    - "hey,"
    - "okay, so"
  request:
    - "hey,"
    - "okay,"
slang:
  statement:
    - "ok so"
    - "real talk,"
    - "not gonna lie,"
    - "yo,"
  bad:
    - "ugh,"
    - "oof,"
  good:
    - "ayy,"
    - "good news,"
  question:
    - "ok so"
    - "yo,"
    - "real quick,"
    - "quick q,"
    - "so like,"
  request:
    - "yo,"
    - "ok so"
excited:
  statement:
    - "get this,"
    - "listen to this,"
    - "here's the scoop,"
    - "let me tell you,"
    - "okay, here it is,"
  bad:
    - "oh no,"
    - "I hate to say it, but"
  good:
    - "great news,"
    - "I'm thrilled to say"
  question:
    - "so tell me,"
    - "I've got to ask,"
    - "okay, okay,"
    - "I'd love to know,"
    - "here's my question,"
  request:
    - "all right,"
    - "okay, listen up,"
    - "here's what you do,"
terse:
  statement:
    - "be advised,"
    - "note,"
    - "for the record,"
    - "bottom line,"
    - "for your information,"
    - "take note,"
  bad:
    - "regret to report,"
  good:
    - "good news,"
    - "pleased to report,"
  question:
    - "question,"
    - "one question,"
    - "tell me,"
    - "need to know,"
  request:
    - "listen up,"
    - "attention,"
technical:
  statement:
    - "for reference,"
    - "please note that"
    - "I can report that"
    - "be advised that"
    - "for your information,"
    - "I can state that"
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
    - "for my information,"
  request:
    - "please proceed as follows,"
    - "action requested,"
scholarly:
  statement:
    - "it should be noted that"
    - "I would observe that"
    - "as a matter of fact,"
    - "it bears mentioning that"
    - "let us note that"
  bad:
    - "regrettably,"
    - "it must be said, with regret, that"
  good:
    - "happily,"
    - "it is gratifying to note that"
  question:
    - "let me ask,"
    - "the question is,"
    - "permit me a question,"
  request:
    - "if you would,"
    - "I would ask this of you,"
official:
  statement:
    - "please be advised that"
    - "please note that"
    - "for the record,"
    - "we wish to inform you that"
    - "you are hereby informed that"
    - "kindly note that"
  bad:
    - "we regret to inform you that"
    - "it is with regret that we advise that"
  good:
    - "we are pleased to inform you that"
    - "we are glad to advise that"
  question:
    - "for the record,"
    - "may we ask,"
    - "kindly advise,"
  request:
    - "your attention please,"
gentle:
  statement:
    - "you know,"
    - "I want you to know that"
    - "you see,"
    - "I'd like you to know that"
    - "let me just say that"
  bad:
    - "I'm so sorry, but"
    - "I'm sorry to have to tell you that"
  good:
    - "I'm so glad to tell you that"
    - "here's some lovely news,"
  question:
    - "may I ask,"
    - "tell me,"
    - "I wonder,"
    - "if it's all right to ask,"
  request:
    - "please,"
childlike:
  statement:
    - "well,"
    - "you know what,"
    - "listen, listen,"
    - "I want to tell you,"
  bad:
    - "uh-oh,"
    - "oh no,"
  good:
    - "yay,"
    - "oh goody,"
  question:
    - "hey,"
    - "tell me, tell me,"
    - "I want to know,"
    - "um,"
    - "I have a question,"
  request:
    - "please, please,"
    - "okay,"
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
    - "tell me,"
    - "answer me this,"
    - "I ask of you,"
    - "I would know,"
  request:
    - "heed me,"
    - "hear me well,"
gruff:
  statement:
    - "look,"
    - "listen,"
    - "here's how it is,"
    - "fact is,"
    - "I'll give it to you straight,"
  bad:
    - "no way to sugarcoat it,"
  good:
    - "good news,"
    - "here's the good news,"
  question:
    - "so,"
    - "tell me,"
    - "all right,"
    - "let me ask you,"
    - "look,"
  request:
    - "look,"
    - "listen,"
