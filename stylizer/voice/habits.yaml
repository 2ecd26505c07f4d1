# Spelling, grammar and typing habits. A persona has a habit when its examples match `shown_by`
# in a `share` of the lines that match either it or `rather_than`, and in at `least` so many.
# It gives way to the habit named in `unless`.
# Its rules then run in order over every restyled passage.
#
# Each rule is [pattern, replacement], a regular expression that ignores case unless it says
# (?-i). <verb> and the like are word classes, and <fact> is a protected span. A replacement takes
# the case of what it replaces.

- name: thou
  shown_by: \b(thou|thee|thy|thine)\b
  rather_than: \b(you|your|ye)\b
  rules:
    - ['\byou(?:''re| are)\b', thou art]
    - ['\byou(?:''ve| have)\b', thou hast]
    - ['\byou(?:''ll| will)\b', thou wilt]
    - ['\byou(?:''d(?! better| had| been)| would)\b', thou wouldst]
    - ['\byou (?:cannot|can''t)\b', thou canst not]
    - ['\byou (?:don''t)\b', thou dost not]
    - ['\byou do\b(?<!<aux> you do)', thou dost]
    - ['\byou were\b', thou wert]
    - ['\byou shall\b', thou shalt]
    - ['\byou (can|could|should|did|may|had)\b', 'thou \1st']
    - ['\byou (must|might)\b', 'thou \1']
    - ['(?<=<aux> )thou hast\b', thou have]
    - ['\bare (?:you|thou)\b', art thou]
    - ['\bhave (?:you|thou)\b(?<!<subject> have you|to have you)', hast thou]
    - ['\bdo (?:you|thou)\b(?<!(?:<subject>|to|will|shall) do you)', dost thou]
    - ['\bwill (?:you|thou)\b', wilt thou]
    - ['\bwere (?:you|thou)\b', wert thou]
    - ['\b(?:(far)e|(say)) you\b(?<=(?:how|what) \w+ you)', '\1\2est thou']
    - ['\bshall (?:you|thou)\b', shalt thou]
    - ['\b(can|could|should|would|did|may) (?:you|thou)\b', '\1st thou']
    - ['\b(might|must) you\b', '\1 thou']
    - ['\b(if|when|whenever|unless|once|before|after|until|that|what|which|where|how|as|ere) you (need|want|wish|seek|prefer|think|know|wait|ask|return|feel|find|get|keep|look|call|pay)\b', '\1 thou dost \2']
    - ['\b(if|when|whenever|unless|once|before|after|until|what|that|as|ere|hope|trust) you (<verb>)\b', '\1 thou dost \2']
    - ['(?<=^|[.!?,] )you (?=<verb>\b)', 'thou dost ']
    - ['\bdost be\b', be]
    - ['\b(<prep>|<verb>|thank|bid|beg|pray|entreat|serve|suits?|pleases?|awaits?|costs?|tells?|gives?|sent|\w{3,}ing) you\b(?! (?:\w+ed|<past>|<verb>|<aux>|all|both|just|already)\b)(?<!\b(?:hope|think|know|believe|since|until|before|after|as|than|thing|anything|everything|something) you)', '\1 thee']
    - ['(?<=^|[.!?,] )thank thee\b', I thank thee]
    - ['\byourself\b', thyself]
    - ['\byours\b', thine]
    - ['\byour(?= [aeio])', thine]
    - ['\byour\b', thy]
- name: hath
  shown_by: \b(hath|doth)\b
  rather_than: \b(has|does)\b
  rules: [['\bhas\b(?! to\b)', hath], ['\bdoes\b', doth], ['\bdoesn''t\b(?! <subject>)', doth not]]
- name: "'tis"
  shown_by: \b(tis|twas|twill)\b
  rather_than: \bit(?:'s| is| was)\b
  rules:
    - ['(?<=^|[.!?,] )it(?:''s(?! been| got)| is)(?= \S)', "'tis"]
    - ['(?<=^|[.!?,] )it was(?= \S)', "'twas"]
    - ['(?<=^|[.!?,] )it(?:''ll| will)(?= \S)', "'twill"]
- name: ye
  shown_by: \bye\b
  unless: thou
  rather_than: \b(you|thou|thee)\b
  rules: [['\byou\b', ye]]
- name: yer
  shown_by: \byer\b
  rather_than: \byour\b
  rules: [['\byour(self)?\b', 'yer\1']]
- name: ya
  shown_by: \bya\b
  rather_than: \byou\b
  rules: [['\byou\b(?!'')(?<=\w you)', ya]]
- name: be for is
  shown_by: (?<=(?:^|[,.!] )(?:it|that|there|here|this|they|he|she|i|we|(?:the|yer|me|that|your) \w+) )be\b
  rather_than: \b(is|are)\b
  rules:
    - ['\b(?:is|are|am)\b(?!'')(?<=\S \w+)', be]
    - ['\b(it|that|there|here|what)''s\b(?! (?:been|got|gone|had))', '\1 be']
- name: me for my
  shown_by: (?<=(?:^|\b(?:on|in|of|at|by|mark|with|from|shiver) ))me (?!<det>\b|<prep>\b|<aux>\b|<conjunction>\b|<adverb>\b|<subject>\b|<wh>\b)(?:own|old|word|words|\w{3,}\b(?=[ ,.!]))
  rather_than: \b(my|me)\b
  rules: [['\bmy\b', me]]
- name: dropped g
  shown_by: \b\w{2,}in'(?!\w)
  rather_than: \b\w{2,}ing\b
  rules:
    - ['\b(?!<not_ing>\b|checking|pending|billing|(?<=^|[.!?] )\w+ <aux>\b)(\w*[aeiouy]\w*in)g\b(?![''-])', '\1''']
    - ['\b(some|no|any)thing\b(?!'')', '\1thin''']
- name: dropped h
  shown_by: (?<!\w)'(ave|as|ad|ere|ow|is|er|im|ome|ouse|ead|and|appy|alf|ard|ear|elp)\b
  rather_than: \b(have|has|had|here|how|his|her|him)\b
  rules: [['\bh(ave|as|ad|ere|ow|is|er|im|ome|ouse|appy|alf|ear|elp|ope|ello)\b', '''\1']]
- {name: o', shown_by: '\bo''(?!\w)', rather_than: '\bof\b', rules: [['\bof(?= \S)', "o'"]]}
- {name: an', shown_by: '\ban''(?!\w)', rather_than: '\band\b', rules: [['\band\b', "an'"]]}
- {name: wi', shown_by: '\bwi''(?!\w)', rather_than: '\bwith\b', rules: [['\bwith(?= \S)', "wi'"]]}
- {name: t', shown_by: '\bt''(?=\w{3})', rather_than: '\bthe\b', rules: [['\bthe (?=[a-z])', "t'"]]}
- {name: th', shown_by: '\bth''(?!\w)', rather_than: '\bthe\b', rules: [['\bthe\b', "th'"]]}
- {name: "'em", shown_by: '(?<!\w)''em\b', rather_than: '\bthem\b', rules: [['\bthem\b', "'em"]]}
- {name: fer, shown_by: '\bfer\b', rather_than: '\bfor\b', rules: [['\bfor\b', fer]]}
- {name: tae, shown_by: '\btae\b', rather_than: '\bto\b', rules: [['\bto\b', tae]]}
- {name: wiv, shown_by: '\bwiv\b', rather_than: '\bwith\b', rules: [['\bwith\b', wiv]]}
- {name: wot, shown_by: '\bwot\b', rather_than: '\bwhat\b', rules: [['\bwhat\b', wot]]}
- {name: jest, shown_by: '\b(jes''|jus''|jist\b)', rather_than: '\bjust\b', rules: [['\bjust\b', "jus'"]]}
- {name: git, shown_by: '\bgit\b(?= <prep>\b| <det>\b)', rather_than: '\bget\b', rules: [['\bget\b', git]]}
- {name: teh, shown_by: '\bteh\b', rather_than: '\bthe\b', rules: [['\bthe\b', teh]]}
- name: ze
  shown_by: \b(ze|zis|zat)\b
  rather_than: \b(the|this|that)\b
  rules: [['\bth(e|is|at|ere|ey|em|ese)\b', 'z\1']]
- name: v for w
  shown_by: \b(ve|vill|vhat|vat|vith|vould|vas|vant)\b(?<!'ve)
  rather_than: \b(we|will|what|with|would|was|want)\b
  rules: [['\bw(e|ill|hat|hen|here|hich|ith|ould|as|ant|elcome|ell)\b', 'v\1']]
- name: cannae
  shown_by: \b(can|din|did|is|wo)nae\b
  rather_than: \b(can't|don't|didn't|isn't)\b
  rules: [['\b(?:can''t|cannot)\b', cannae], ['\bdon''t\b', dinnae], ['\b(did|is|was|could)n''t\b', '\1nae']]
- name: ain't
  shown_by: \bain't\b
  rather_than: \b(isn't|aren't|is not|are not)\b
  rules: [['\b(?:isn''t|aren''t|(?:is|are|am) not)\b', "ain't"]]
- name: gonna
  shown_by: \b(gonna|wanna|gotta)\b
  rather_than: \b(going|want|got) to\b
  rules:
    - ['\bgoing to(?= <verb>\b)', gonna]
    - ['\bwant to(?= <verb>\b)', wanna]
    - ['\bgot to(?= <verb>\b)', gotta]
- name: u and ur
  shown_by: \b(u|ur)\b(?![.-])
  rather_than: \b(you|your)\b
  rules: [['\byour\b', ur], ['\byou\b(?!'')', u], ['\bare u\b', r u]]
- name: text shorthand
  shown_by: \b(pls|plz|thx|abt|bc|ppl|tho|msg)\b
  rather_than: \b(please|thanks|about|because|people|though)\b
  rules:
    - ['\bplease\b(?! (?:u|you)\b)', pls]
    - ['\bthanks\b', thx]
    - ['\babout\b', abt]
    - ['\bbecause\b', bc]
    - ['\bpeople\b', ppl]
    - ['\bthough\b', tho]
- name: ampersands
  shown_by: ' & '
  rather_than: \band\b
  rules: [['(?<= )and(?= )', '&']]
- name: hissing
  shown_by: \bsss[a-rt-z]
  rules: [['\bs(?=[aceiklmnoptuw]\w)', sss], ['\byes\b', yesss], ['\bso\b', ssso]]
- name: stretched so
  shown_by: \bsoo+\b
  rules: [['\b(?:so|very|really)(?= (?:good|nice|glad|happy|sorry|much|fun|easy|cool|great)\b)(?<!not \w+)', sooo]]
- name: no apostrophes
  shown_by: \b(dont|didnt|im|youre|thats|isnt|doesnt|ive|cant)\b
  rather_than: \w'(t|m|re|s|ve)\b
  rules: [['(?<=\b(?:don|didn|isn|doesn|can|couldn|i(?=''[mv])|you|that|what|there))''(?=\w)', '']]
- name: no articles
  shown_by: ^(?!.*\b(?:the|an?)\b)(?:\S+ ){4}
  rather_than: \b(?:the|an?)\b
  share: '0.85'
  least: '4'
  rules: [['\b(?:the|an?) (?!few\b|little\b|lot\b|number of\b|bit\b|(?:day|night|week|month|year|hour|minute|time|person)\b)(?<!<fact> an? |take an? |''s an? |\b(?:once|twice|not|half) an? )(?=\S)', '']]
- name: trailing dots
  shown_by: \w\.\.(?!\.)
  rather_than: \w\.(?!\.)
  rules: [['(?<=\p{L})[.,](?= )', '..']]
- name: ellipses
  shown_by: '(?:\.{3,}|…)$'
  rather_than: \w[.!]$
  share: '0.4'
  rules: [['(?<=\p{L})\.(?= |$)', '...']]
- name: exclaiming
  shown_by: '!\W*$'
  rather_than: \w\.$
  share: '0.6'
  mood: good
  rules: [['(?<=\p{L})\.$', '!']]
- name: cable stops
  shown_by: '(?-i)\w STOP(?: \w|$)'
  share: '0.5'
  rules: [['(?<!\.|\b(?:reply|type|text|say|enter|send|with|or) <fact>)[.!](?= |$)', ' STOP']]
- name: no full stop
  shown_by: \p{L}$
  rather_than: \w[.!]$
  share: '0.7'
  rules: [['(?<![.\s])\.$', '']]
- name: lower case
  shown_by: (?-i)^\W*\p{Ll}
  rather_than: (?-i)^\W*\p{Lu}
  share: '0.7'
  case: lower
- name: capitals
  shown_by: (?-i)^\P{Ll}*\p{Lu}{2}\P{Ll}*$
  rather_than: (?-i)^.*\p{Ll}
  share: '0.6'
  case: upper
