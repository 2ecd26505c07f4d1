# Spelling, grammar and typing habits. A persona has a habit when its examples match `shown_by`
# in a `share` of the lines that match either it or `rather_than`, and in at `least` so many.
# It gives way to the habit named in `unless`.
# Its rules then run in order over every restyled passage.
#
# Each rule is [pattern, replacement], a regular expression that ignores case unless it says
# (?-i). <verb> and the like are word classes, and <fact> is a protected span. A replacement takes
# the case of what it replaces.

# Grammar comes first, as its rules look for standard spellings.
- name: never contracting
  shown_by: \b(?:(?:i|you|we|they|it|that|there) (?:am|are|is|will)|(?:i|we) have|(?:do|does|did|is|are|will) not|cannot)(?= \w)
  rather_than: \w(?:n't|'m|'re|'ll|'ve|'d)\b|\b(?:it|that|there|he|she|what|who|here)'s|\b(?:dont|im|thats|cant|didnt)\b
  share: '0.9'
  least: '3'
  rules:
    - ['\bcan''t\b(?! <subject>\b)', cannot]
    - ['\bwon''t\b(?! <subject>\b)(?<!(?:^|[.!?] )won''t)', will not]
    - ['(?<=[^.!?,] )(is|are|was|were|does|did|has|have|could|would|should)n''t\b(?! (?:<subject>|there|that)\b)(?<!<wh> \S+)', '\1 not']
    - ['\bdon''t\b(?! <subject>\b)', do not]
    - ['\bI''m\b', I am]
    - ['\b(you|we|they)''re\b', '\1 are']
    - ['\b(i|you|we|they)''ve\b(?! got\b)', '\1 have']
    - ['\b(i|you|we|they|it|he|she|that)''ll\b', '\1 will']
    - ['\b(i|you|we|they)''d(?= (?:like|love|prefer|rather|be|need|recommend|suggest)\b)', '\1 would']
    - ['\b(it|that|there|here|what)''s(?= been\b)', '\1 has']
    - ['\b(it|that|there|here|what)''s\b(?! (?:<adverb> |not |never )?(?:<past>|\w+ed|it)\b)', '\1 is']
- name: always contracting
  shown_by: \w(?:n't|'m|'re|'ll|'ve)\b|\b(?:it|that|there)'s
  rather_than: \b(?:(?:i|you|we|they|it|that|there) (?:am|are|is|will)|(?:do|does|did|is|are|will) not|cannot)(?= \w)
  share: '0.85'
  least: '5'
  rules:
    - ['\bcannot\b', "can't"]
    - ['\bwill not\b(?! only)', "won't"]
    - ['\b(is|are|was|were|do|does|did|could|would|should) not\b(?! only)', '\1n''t']
    - ['\b(has|have) not(?= been\b| \w+ed\b)', '\1n''t']
    - ['(?<=^|[.!?,] |\b(?:and|but|so) )I am(?= (?!<conjunction>\b|to\b)\S)', "I'm"]
    - ['(?<=^|[.!?,] |\b(?:but|so|if) )(you|we|they) are(?= (?!<conjunction>\b|to\b)\S)', '\1''re']
    - ['(?<=^|[.!?,] |\b(?:and|but|so|if) )(it|that|there|here) is(?= (?!<conjunction>\b)\S)', '\1''s']
    - ['(?<=^|[.!?,] |\b(?:and|but|so) )(i|you|we|they|it) will(?= <verb>\b)', '\1''ll']
    - ['(?<=^|[.!?,] |\b(?:and|but|so) )(i|you|we|they) have(?= (?:been|got|found|made|sent|booked|reserved|added)\b)', '\1''ve']
- name: dropped subject
  shown_by: (?<=^|[.!?] )(?:found|got|went|saw|had|made|ate|bought|took|won|lost|met|heard|tried|used|been|seen|dug|drove|called|fixed|dropped|missed|forgot|finished|slept|paid|caught|did|didn'?t|can'?t)(?= (?:a|an|the|my|me|to|in|it|up|\w+ing|\d+|two|three|four|six|nine)\b)(?![^.!]*\?)
  share: '0.19'
  least: '2'
  rules:
    - ['(?<=^|[.!?] )I(?:''ve| have)? (?=(?:found|booked|reserved|made|sent|added|scheduled|bought|requested|updated|cancell?ed|moved|got)\b(?! to\b))', '']
    - ['(?<=^|[.!?] )I (?=(?:couldn''t|could not|can''t|wasn''t able|didn''t|hope)\b)(?![^.!]*\?)', '']
    - ['(?<=^|[.!?] )(?:it|that) (?=(?:looks|seems|sounds|costs|takes|leaves|arrives|departs|starts|comes|should be)\b)(?![^.!]*\?)', '']
    - ['(?<=^|[.!?] )do you (?=(?:want|need) )', '']
    - ['(?<=^|[.!?] )is there (?=anything\b)', '']
- name: am for I am
  shown_by: (?<=^|[.!?] )am (?!i\b)\w
  rather_than: '\bi(?: am|''m)\b'
  share: '0.6'
  rules: [['(?<=^|[.!?] )I(?:''m| am)(?= \w)', am], [', I(?:''m| am)(?= \w)', ', am']]
- name: is for it is
  shown_by: (?<=^|[.!?] |\bbut )is (?!<subject>\b|there\b|this\b|that\b)[^.!?]*[.!]
  rather_than: '\bit(?: is|''s)\b'
  share: '0.6'
  rules: [['(?<=^|[.!?,] |\bbut )(?:it|that)(?: is|''s)(?= (?!been\b|got\b)\S)(?![^.!]*\?)', is]]
- name: dropped copula
  shown_by: ^(?!.*\b(?:the|an?|is|are|was|were|am)\b)(?!.*'(?:s|re|m)\b)(?:\S+ ){3}
  rather_than: \b(?:the|an?|is|are|was|were|am)\b|'(?:s|re|m)\b
  share: '0.7'
  least: '5'
  rules:
    - ['(?<=(?:^|[.!?] )(?:the|your|their)(?: (?!<wh>|<subject>\b)\w+){1,3}) (?:is|are|has been|have been)(?= (?:now |not )?(?:booked|confirmed|reserved|ready|set|scheduled|complete|available|located|sent|made|on|at|in|<fact>)(?!\w))', '']
    - ['(?<=^|[.!?] )are (?=you \w+ing\b)', '']
    - ['(?<=\b(?:what|where|when|which \w+|what \w+|many \w+)) (?:do|are)(?= you\b)', '']
- name: me for I
  shown_by: (?<=^|[.!?,] )me (?:never |no |not )?(?:want|like|see|go|grow|count|think|know|need|have|find|eat|say|tell|help|smash|hungry|am|is|make|get|love|do|no|not)\b
  rather_than: \bI\b
  share: '0.4'
  rules:
    - ['(?<=^|[.!?] )I(?:''m| am)(?= \w)', me]
    - [' I(?:''m| am)(?= \w)', ' me']
    - ['\bI''ve\b', I have]
    - ['\bI''ll\b', I will]
    - ['\bI''d(?= <verb>\b)', I would]
    - ['(?<=^|[.!?] )I(?= \w)', me]
    - [' I(?= \w)', ' me']
- name: this one
  shown_by: (?<=^|[.!?,] )this one (?:has|did|does|will|thinks|knows|merely|\w+ed)\b
  rather_than: \bI\b
  share: '0.7'
  least: '2'
  rules:
    - ['(?<=^|[.!?] )I(?:''m| am)\b', this one is]
    - ['(?<=^|[.!?] )I(?:''ve| have)\b', this one has]
    - ['(?<=^|[.!?] )I''ll\b', this one will]
    - ['(?<=^|[.!?] )I (need|hope|think|see|know|want)\b', 'this one \1s']
    - ['(?<=^|[.!?] )I(?= (?:can|cannot|could|couldn|will|shall|would|must|was|found|\w{3,}ed)\b)', this one]
    - ['(?<=\b(?:can|shall|should|may)) I(?= <verb>\b)| I(?= (?:can|could|couldn|will|found)\b)', ' this one']
- name: I with -s
  shown_by: (?<=\b(?:i|we) (?:always |only |never )?)(?:loves|likes|knows|goes|gets|does|has|wants|needs|thinks|hears|asks|sees|stays|digs|lands|forgets|tells|keeps|polishes|takes|makes|hates)\b
  rather_than: \b(?:i|we) (?:love|like|know|go|get|do|have|want|need|think|hear|ask|see|tell|keep|take|make)\b
  share: '0.5'
  rules:
    - ['(?<=(?<!<aux> |<negation> )\b(?:i|we) )(love|like|know|get|want|need|think|hear|ask|see|hope|tell|keep|take|make|reckon|recommend|suggest|say|find|thank|beg|regret)\b', '\1s']
    - ['(?<=(?<!<aux> |<negation> )\b(?:i|we) )have\b', has]
- name: I is
  shown_by: (?<!<prep> )\b(?:i|we) is\b
  rather_than: \b(?:i am|i'm|we are|we're)\b
  share: '0.5'
  rules: [['\b(i|we|you|they)(?: am| are|''m|''re)\b', '\1 is'], ['\bare(?= (?:you|we|they)\b)', is], ['\bthere are\b', there is]]
- name: plural is
  shown_by: '(?<=^|[.!?,] |\band )(?:(?:them|these|those)(?: \w+)? \w+s|(?:the|my|de) (?:pots|pumps|curlews|boys|days|times|folks|kids)|eggs) (?:is|has)\b'
  share: '0.08'
  rules: [['\bthere are\b', "there's"], ['(?<=\b(?:the|your|these|those|them) \w+s )are\b', is], ['(?<=\b(?:the|your|these|those|them) \w+s )have(?= been\b)', has]]
- name: we was
  shown_by: (?<!<prep> )\b(?:we|you|they) was\b|\bwas (?:you|we|they) \w+in[g']
  rather_than: \b(?:we|you|they) were\b|\bwere (?:you|we|they)\b
  share: '0.5'
  rules: [['(?<=\b(?:we|you|they|there) )were(n''t)?\b', 'was\1'], ['\bwere(?= (?:you|we|they)\b)', was]]
- name: it were
  shown_by: (?<=^|[.!?,] |\bbut )(?:i|it|he|she) were(?:n't)?\b(?! (?:better|best|well|to|idle|vain|folly)\b)
  rather_than: \b(?:i|it|he|she) was\b
  share: '0.5'
  rules: [['\bwas(n''t)?\b', 'were\1']]
- name: it don't
  shown_by: (?<=(?:^|[.!?,] |\b(?:and|but) )(?:it|he|she|that|the \w*[^s\W]) )don't\b(?<!(?:people|men|children|police|folk) don't)
  rather_than: \b(?:doesn't|does not)\b
  share: '0.5'
  rules: [['\b(?:doesn''t|does not)\b', "don't"]]
- name: them for those
  shown_by: (?<=^|[.!?] |\b(?:up|in|get|of|warsh) )them (?!<det>\b|<prep>\b|<aux>\b|<adverb>\b|always\b|says\b|knows\b)(?:\w+ )??(?:\w{3,}[^s\W]s)\b(?<=them \w+|them (?:clean|old|big|little) \w+)(?<!of them \w+)
  rather_than: \bthose\b
  share: '0.6'
  rules: [['\bthose(?= (?!<aux>\b|<prep>\b|<wh>\b)\w+s\b)', them]]
- name: a-prefixing
  shown_by: (?<![\w-])a-\w{2,}(?:ing\b|in'|orn\b)
  share: '0.08'
  rules: [['(?<=(?:\b(?:is|are|am|was|were|be|been|are you|you be)|''(?:s|m|re)) )((?:go|com|look|leav|wait|play|fly|stay|head|travel|runn|send|work|think|want|gett|try|sitt|start|call|search|tak|mak|rain|blow|plann|book)ing)\b', 'a-\1']]
- name: -eth
  shown_by: (?-i)\b(?!\w*teeth|\w*tieth|shibboleth)[a-z]{2,}eth\b
  unless: lisp
  share: '0.08'
  rules:
    - ['(?<=(?:\b(?:it|he|she|that|which|(?:the|your|this) (?!<aux>\b)\w*[^s\W])) )(?<!<prep> (?:that|the \w+|your \w+|this \w+) )(?:(leav|arriv|tak|com|serv|giv|mak|includ|requir|go|clos)es|(depart|start|seem|offer|await|stand|remain|allow|open|end|land|cost|need|hold)s)\b(?! <aux>\b)(?= \S)', '\1\2eth']
    - ['(?<=\b(?:it|which) )(begin|run)s\b', '\1neth']
- name: unto
  shown_by: \bunto\b
  share: '0.08'
  rules: [['(?<!\b(?:up|next|close|due|according|how|back|on) )\bto(?= (?:you|me|us|them|him|your)\b)', unto]]
- name: upon
  shown_by: (?<!\bonce |\b(?:depend|call|rel|agree|insist|look|based|act)\w* )\bupon\b
  rather_than: \bon\b
  share: '0.5'
  rules: [['(?<=\w )(?<!\b(?:hold|go|log|sign|turn|turned|switch|carry|come|later|and|try|put|it|them|you) )on(?= (?:the|your|that|this|its|their) (?!way\b|phone\b|other\b))', upon]]
- name: shall
  shown_by: \b(?:i|we|it|you|they) (?:shall|shan't)\b
  rather_than: \b(?:i|we) will\b|\b(?:i|we)'ll\b
  share: '0.6'
  rules: [['\b(i|we)(?: will|''ll)(?= \w)', '\1 shall'], ['\bshould(?= I <verb>\b)(?<=(?:^|[.!?,] )should)(?=[^.!]*\?)', shall]]
- name: whilst
  shown_by: \b(?:whilst|amongst|amidst)\b
  rather_than: \b(?:while|among|amid)\b
  share: '0.5'
  rules: [['(?<!\b(?:a|little|short|the|your|long) )\bwhile(?= (?:<subject>|<det>|\w+ing)\b)', whilst], ['\b(among|amid)\b', '\1st']]
- name: mine before vowels
  shown_by: (?<=^|\b(?:with|in|of|to|upon|on) )mine (?:own|eyes?|ears?|honou?r|egg|enem\w+|arms?)\b
  rather_than: \bmy [aeiou]
  share: '0.5'
  rules: [['\bmy(?= [aeio])', mine]]
- name: opening with And
  shown_by: (?<=^|[.!?] )and\b
  share: '0.3'
  least: '3'
  rules:
    - ['(?<=\w\. )(?-i:T)(he|here|hey|hat)\b(?![^.!]*\?)', 'and t\1']
    - ['(?<=\w\. )(?-i:I)t\b(?![^.!]*\?)', and it]
    - ['(?<=\w\. )(?-i:Y)(ou|our)\b(?![^.!]*\?)', 'and y\1']
- name: filler like
  shown_by: ', like, '
  share: '0.15'
  least: '2'
  rules: [['(?<=(?:^|[.!?] )(?:(?!like\b)[^.!?])*\b(?:is|are|was|it''s|there''s|found|need|have)) (?=(?:a|an|the|really|so|totally|all|booked|confirmed|ready|available)\b)(?<!(?:^|[.!?] )\w+ )', ', like, ']]
- name: um and er
  shown_by: \w, (?:um|uh|er|erm),
  share: '0.15'
  least: '2'
  rules: [['(?<=(?:^|[.!?] )(?:(?!\b(?:um|er|uh)\b)[^.!?])*\w (?:is|are|was|found|need|have|like)) (?=(?:a|an|the|to|booked|confirmed|ready|available)\b)', ', um, ']]
- name: doubled words
  shown_by: \b(so|very|really|most|super|awfully|utterly|big|quick|yes|please|good)[, -]+\1\b
  share: '0.15'
  least: '2'
  rules: [['(?<!not |n''t )\b(very|really|so(?= (?:glad|sorry|happy|much|good)\b))(?= \w)(?!.\1)(?<!\1,? \w+)', '\1, \1']]
- name: shouted words
  shown_by: (?-i)\p{Ll}[ ,]+(?:SO|VERY|NOT|LOVE|REALLY|ALL|BEST|NEVER|AGAIN|NOW|SAME|BACK|ALSO|LAST|UP|OFF|HEAR|WIN|GOOD|\p{Lu}{3,}(?:ING|IBLE|IC|LY|ED))\b(?<!\bTYPED)
  share: '0.25'
  least: '2'
  rules:
    - ['\bgreat\b', GREAT]
    - ['\bgood\b', GOOD]
    - ['\bnice\b', NICE]
    - ['\bvery\b', VERY]
    - ['\breally\b', REALLY]
    - ['\blove\b', LOVE]
    - ['\bfound\b', FOUND]
    - ['\bbooked\b', BOOKED]
    - ['\bconfirmed\b', CONFIRMED]
    - ['\breserved\b', RESERVED]
    - ['\banything\b', ANYTHING]
    - ['\ball set\b', ALL SET]
    - ['\bso(?= (?:glad|sorry|happy|much)\b)', SO]

# Pronouns and dialect spellings.
- name: thou
  shown_by: \b(thou|thee|thy|thine)\b
  unless: tha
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
  unless: lisp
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
  shown_by: (?<!\w)'(ave|as|ad|ere|ow|is|im|ome|ouse|ead|and|appy|alf|ard|ear|elp|at|ot|all|appened|usband)(?![\w ]*'(?!\w))\b
  rather_than: \b(have|has|had|here|how|his|her|him)\b
  rules: [['\bh(ave|as|ad|ere|ow|is|er|im|ome|ouse|appy|alf|ear|elp|ope|ello)\b', '''\1']]
- {name: o', shown_by: '\bo''(?!\w)', rather_than: '\bof\b', rules: [['\bof(?= \S)', "o'"]]}
- {name: an', shown_by: '\ban''(?!\w)', rather_than: '\band\b', rules: [['\band\b', "an'"]]}
- {name: wi', shown_by: '\bwi''(?!\w)', rather_than: '\bwith\b', rules: [['\bwith(?= \S)', "wi'"]]}
- {name: t', shown_by: '\bt''(?!other)(?=\w{3})', rather_than: '\bthe\b', rules: [['\bthe (?=[a-z])', "t'"]]}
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
  shown_by: \b(?:(can|din|did|is|was|wo|could|does)nae|dinna)\b
  rather_than: \b(can't|don't|didn't|isn't)\b
  rules: [['\b(?:can''t|cannot)\b', cannae], ['\bdon''t\b', dinnae], ['\b(did|is|was|could)n''t\b', '\1nae']]
- name: ain't
  shown_by: \bain't\b
  rather_than: \b(isn't|aren't|is not|are not)\b
  rules: [['\b(?:isn''t|aren''t|(?:is|are|am) not)\b', "ain't"]]
- name: tha
  shown_by: \btha(?:'(?:ll|s|rt|d))?\b
  rather_than: \byou\b
  rules:
    - ['(?<=^|[.!?,] |\b(?:if|when|and|but) )you(?=''ll\b| (?:can|will|must|could|should)\b)', tha]
    - ['\b(if|when|what) you (need|want|like)\b', '\1 tha \2s']
    - ['\b(for|to|with|help|thank|tell) you\b(?!'')', '\1 thee']
    - ['\byourself\b', thisen]
    - ['\byour\b', thi]
- name: nowt and owt
  shown_by: \b(?:nowt|owt|summat)\b
  rather_than: \b(?:nothing|anything|something)\b
  rules: [['\bnothin[g''](?![\w''])', nowt], ['\banythin[g''](?![\w''])', owt], ['\bsomethin[g''](?![\w''])', summat]]
- name: oot and doon
  shown_by: \b(?:oot|aboot|doon|ootside|withoot|hoose|roond|toon)\b
  rather_than: \b(?:out|about|down|house|round|town)\b
  rules: [['\b(ab|with|)out(side)?\b(?!-)', '\1oot\2'], ['\b(d|t)own\b', '\1oon'], ['\bhouse\b', hoose], ['\b(a?r|f)ound\b', '\1oond'], ['\bnow\b', noo]]
- name: Scots spellings
  shown_by: \b(?:wis|whit|fae|frae|hae|hame|mair|naebody|naething|nicht|whaur|awfy|gie|sae|ony|heid|cauld|auld(?! lang)|intae)\b
  share: '0.15'
  rules:
    - ['\bwas\b', wis]
    - ['\bwhat\b', whit]
    - ['\bwhere\b', whaur]
    - ['\bfrom\b', frae]
    - ['\bhave\b', hae]
    - ['\bhome\b', hame]
    - ['\bmore\b', mair]
    - ['\bgive\b', gie]
    - ['\bgood\b', guid]
    - ['\bany(thing|thin'')?(?!\w)', 'ony\1']
    - ['\bno(body|thing)\b', 'nae\1']
    - ['\b(n|r|ton|alr)ight\b', '\1icht']
- {name: nae, shown_by: '\bnae \w', rather_than: '\bno \w', rules: [['\bno(?= (?:problem|bother|trouble|more|mair|need|worries|other|(?!this|thanks)\w{3,}s)\b)', nae]]}
- {name: ma for my, shown_by: '(?-i)(?<!\b(?:[Mm][ye]|[Yy]our|his|her|the|a) )\b(?:ma|^Ma) (?!<aux>\b|<prep>\b|<conjunction>\b|said|says|told)[a-z]{2}', rather_than: '\bmy\b', share: '0.6', rules: [['\bmy\b', ma]]}
- name: Ah for I
  shown_by: \bah'(?:m|ve|ll|d|s)\b
  rather_than: \bI\b
  rules: [['\bI\b', Ah]]
- {name: Aa for I, shown_by: '\baa''(?:m|ve|ll|d|s)\b', rather_than: '\bI\b', rules: [['\bI\b', Aa]]}
- {name: afore, shown_by: '\bafore\b', rather_than: '\bbefore\b', rules: [['\bbefore\b', afore]]}
- {name: allus, shown_by: '\ballus\b', rather_than: '\balways\b', rules: [['\balways\b', allus]]}
- {name: meself, shown_by: '\bmeself\b', rather_than: '\bmyself\b', rules: [['\bmy(self)?\b', 'me\1']]}
- {name: reet, shown_by: '\b(?:reet|reight)\b', rather_than: '\bright\b', rules: [['\b(al)?right\b', '\1reet']]}
- {name: hev, shown_by: '\bhev\b', rather_than: '\bhave\b', rules: [['\bhave\b', hev]]}
- {name: thass, shown_by: '\bthass\b', rather_than: '\bthat''s\b', rules: [['\bthat(?:''s| is)(?= \w)', thass]]}
- {name: yew, shown_by: '\b(?:are|dew|do|see|thank) yew\b', rather_than: '\byou\b', rules: [['\byou\b', yew], ['\bdo\b', dew]]}
- {name: yow, shown_by: '(?<!<det> )\byow [a-z]', rather_than: '\byou\b', rules: [['\bare you\b', am yow], ['\byou(?:''re| are)\b', "yow'm"], ['\byou\b', yow]]}
- {name: "'ee", shown_by: '(?<=\w )''ee\b', rather_than: '\byou\b', rules: [['(?<=\b(?:thank|tell|for|to|with|help|will|do|would|can) )you\b(?!'')', "'ee"]]}
- {name: youse, shown_by: '\b(?:youse|yous|yiz)\b', rather_than: '\byou\b', rules: [['\byou\b(?!'')(?<!thank you)', youse]]}
- {name: yinz, shown_by: '\byinz\b', rather_than: '\byou\b', rules: [['\byou\b(?!'')(?<!thank you)', yinz]]}
- {name: y'all, shown_by: '\by''all\b', rather_than: '\byou\b', rules: [['(?<=\b(?:do|would|are|will|can|if|help|for) )you\b(?!''| all\b)', "y'all"]]}
- {name: yore, shown_by: '(?<!of )\byore \w', rather_than: '\byour\b', rules: [['\byour\b', yore]]}
- {name: thar, shown_by: '\b(?:thar|whar)\b', rather_than: '\b(?:there|where)\b', rules: [['\b(th|wh)ere\b', '\1ar']]}
- {name: ef, shown_by: '\bef <subject>\b', rather_than: '\bif\b', rules: [['\bif\b', ef]]}
- {name: kin, shown_by: '\b(?:i|you|we|ye) kin\b', rather_than: '\bcan\b', rules: [['\bcan\b(?!'')', kin]]}
- name: backwoods spellings
  shown_by: \b(?:sech|purty|ever'thing|agin|afeared|follered)\b
  share: '0.08'
  rules: [['\bsuch\b', sech], ['\bpretty\b', purty], ['\bevery(thing|thin''|body)', 'ever''\1'], ['\bagain\b', agin], ['\bget\b', git], ['\bjust\b', "jes'"], ['\b(foll|wind|tomorr)ow\b', '\1er']]
- name: clipped words
  shown_by: (?<!\w)'(?:bout|cause|round|til|course)\b|\bs'pose\b|\bprob'ly\b
  share: '0.08'
  rules: [['(?<= )about(?= \S)', "'bout"], ['(?<= )because\b', "'cause"], ['(?<= )until\b', "'til"], ['\bsuppose\b', "s'pose"], ['\bprobably\b', "prob'ly"]]
- name: lemme and kinda
  shown_by: \b(?:lemme|gimme|kinda|sorta|lotta|outta|dunno|didja|wouldja)\b
  share: '0.08'
  rules:
    - ['\blet me\b', lemme]
    - ['\bgive me\b', gimme]
    - ['(?<=(?:\b(?:is|are|was|what)|''s) )(kind|sort) of(?= \w)', '\1a']
    - ['\ba lot of(?= \w)', a lotta]
    - ['\bwant to(?= <verb>\b)', wanna]
    - ['\bgoing to(?= (?:be|get|need|have|take|cost)\b)', gonna]
- name: d for th
  shown_by: \b(?:dat|dem|dere|dese|dose(?= \w+s\b)|dis(?= \w))\b(?!-)
  rather_than: \b(?:that|them|there|these|this)\b
  share: '0.4'
  rules: [['\bth(at|is|em|ere|ese|ey|eir)\b', 'd\1']]
- {name: da, shown_by: '(?-i)(?<!\b(?:[Mm][yae]|your|his|her|[Uu]ff) )\bda [a-z]{3}', rather_than: '\bthe\b', share: '0.5', rules: [['\bthe\b', da]]}
- {name: de, shown_by: '(?-i)\b(?:in|on|of|to|got|before|at|for) de [a-z]{3}', rather_than: '\bthe\b', share: '0.5', rules: [['\bthe\b', de]]}
- name: f for th
  shown_by: \b(?:(?:some|no|nuf?|any|every)f(?:ing|ink|in)|fink|fanks|bruvver|muvver|anuvver|wivout)\b
  rather_than: \b(?:something|nothing|anything|think|thanks)\b
  rules:
    - ['\bnothin(g|'')', 'nuffin\1']
    - ['\b(some|any|every|)thin(g|'')', '\1fin\2']
    - ['\bth(ink|ank|anks|ought|rough)\b', 'f\1']
    - ['\bwith(out)?\b', 'wiv\1']
    - ['\banother\b', anuvver]
    - ['\b(o|bo|toge|ra|wea)ther\b', '\1vver']
- name: dropped r
  shown_by: \b(?:pahk\w*|hahd|heah|deah|lahge|cah|\w*(?:st|th|ll|mb|tt|av|ev)ah)\b(?<!allah|mullah|fellah|\w*ullah|mitzvah|jehovah|selah|jephthah|savah)
  share: '0.2'
  least: '2'
  rules:
    - ['\b(numb|anoth|oth|ev|nev|ov|aft|bett|lat|ord|dinn|weath|driv|transf|whatev|togeth|und|rememb|off)er(s?)\b', '\1ah\2']
    - ['\b(c|f|p|st|ap|dep|l|h|ch)ar(|s|d|ds|k|king|t|ts|ty|tment|ge)\b', '\1ah\2']
    - ['\bhere\b(?!'')', heah]
    - ['\bthere\b(?!'')', theah]
    - ['\byour\b', yah]
- name: lisp
  shown_by: \b(?:yeth|ith|thith|pleathe|thorry|tho(?= kind)|th[tpclmn][aeiour]\w+|\w+'th)\b
  share: '0.3'
  least: '2'
  rules:
    - ['\bs(?!h|(?:ee|at|ick|ink|ank|ing|in|aw|igh|ought|um|eem|ore|ort|ong)s?\b)(?=[a-z]{2}|o\b)', th]
    - ['\b(ye|i|thi|wa|ha|a|doe)s\b(?!'')', '\1th']
    - ['\b(plea|el|the|tho|hou|cour)se\b', '\1the']
    - ['\b(ju|mu|be|co|fir|la)st\b', '\1tht']
    - ['(?<=\b(?:it|that|there|what|here))''s\b', "'th"]
- name: w for r
  shown_by: \b(?:vewy|sowwy|pwease|pwetty|fwiend|wittle|weally|hewwo|evew\w*|[bcfgp]w[aeiou]\w{2,})\b(?<!\bgw[ey]n\w*|bwana)
  share: '0.25'
  least: '2'
  rules:
    - ['(?<=\b[bcdfgpt])r(?=[aeiouy]\w)(?!ice|in\b)', w]
    - ['(?<=\b[bcfps])l(?=[aeiou]\w)(?!eep|ing|ot|im)', w]
    - ['(?<=[aeiou])rr(?=[aeiouy])', ww]
    - ['\br(?=eserv|eal|eady|oom|estaur|etur|equest|ight|ecomm|efund|eceiv)', w]
    - ['\b(ve|eve)ry', '\1wy']
    - ['\b(the|he|whe|mo|su)re\b', '\1we']
    - ['\bl(ittle|ike|ove|ovely|ook|ooking)\b', 'w\1']
    - ['\bhello\b', hewwo]
    - ['\bhelp\b', hewp]
- name: buzzing
  shown_by: \b(?:iz|thiz|pleaze|juzt|waz|haz|thoze|zay|zweet|azleep|\w+'z|(?:thing|wing|flower|peep|rule|greet|pit|that|replie|skill|guy)z)\b
  share: '0.25'
  least: '2'
  rules:
    - ['\b(i|wa|ha|thi|doe|ye)s\b(?!'')', '\1z']
    - ['\b(plea|the|tho|el)se\b', '\1ze']
    - ['(?<=\b(?:it|that|there|what|here))''s\b', "'z"]
    - ['\b(thank|ticket|detail|seat|room|option|day|minute|thing|leave|arrive)s\b', '\1z']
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
  shown_by: \b(pls|plz|thx|abt|bc|ppl|tho|msg|tmrw)\b
  unless: lisp
  rather_than: \b(please|thanks|about|because|people|though)\b
  rules:
    - ['\bplease\b(?! (?:u|you)\b)', pls]
    - ['\bthanks\b', thx]
    - ['\babout\b', abt]
    - ['\bbecause\b', bc]
    - ['\bpeople\b', ppl]
    - ['\bthough\b', tho]
    - ['\bokay\b', ok]
- name: ampersands
  shown_by: ' & '
  rather_than: \band\b
  rules: [['(?<= )and(?= )', '&']]
- name: hissing
  shown_by: \bsss[a-rt-z]|[aeiou]sss[a-rt-z]
  share: '0.15'
  rules: [['\bs(?=[aceiklmnoptuw]\w)', sss], ['\b(ye|thi|i)s\b(?!'')', '\1sss'], ['\bso\b', ssso], ['\bplease\b', pleassse]]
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
- name: slashed shorthand
  shown_by: \b(?:w/o?|b/c)(?= )|\b(?:tmrw|wld|cld)\b
  share: '0.15'
  rules: [['\bwithout\b', w/o], ['\bwith(?= \S)', w/], ['\b(w|c|sh)ould\b(?!'')', '\1ld'], ['\bminutes\b', mins], ['\bappointment\b', appt], ['\binformation\b', info], ['\bavailable\b', avail]]
- name: stretched endings
  shown_by: \b\p{L}{2,}([aeygtrlh])\1\1\b(?<!\b(?:[bgpz]r+|s+h+|a+h+|o+h+|e+|whe+|ar+g+h+|u+r+|whir+|pur+))
  share: '0.25'
  least: '2'
  rules: [['\b(hey|okay|sorry|ready|today|really|yay|day)\b(?!['' -]*s\b|-)', '\1yy'], ['\b(please|nice|done|there|sure|else|welcome|bye)\b(?!'')', '\1ee'], ['\byes\b', yesss], ['\b(great|right|wait)\b', '\1tt']]
- name: stammering
  shown_by: (?<![\w-])(\p{L})-\1(?:\p{L}|-)
  share: '0.15'
  least: '2'
  rules:
    - ['(?<=^|[.!?] )(?-i:I)(?=[ ''])', I-I]
    - ['(?<=^|[.!?] )(?![A-Z]{2}(?-i:(?<=[A-Z]{2})))(\p{L})(?=\p{L}+[ ,''])(?<!-.)', '\1-\1']
    - ['(?<=, |\b(?:is|are|been|to|the|a|your) )(?-i:([bcdfgmprst]))(?=[aeiour]\p{L}{4,}\b)(?<!\b\p{L}-\p{L}\S* (?:\S+ ){0,2}.)', '\1-\1']
- name: hyphenated syllables
  shown_by: (?-i)\b(?:EX|CON|SU|DE|RE|IN)-(?:[A-Z]{2,5}-[A-Z]{2,}|PREME|STROY)\b
  share: '0.15'
  least: '2'
  rules: [['\bconfirm(ed)?\b', 'con-firm\1'], ['\bre(served|quire|quired|quest)\b', 're-\1'], ['\bavailable\b', a-vail-a-ble], ['\bsuccessful\b', suc-cess-ful], ['\breservation\b', res-er-va-tion], ['\bcomplete\b', com-plete]]

# Punctuation and case.
- name: trailing commas
  shown_by: \w,,
  share: '0.25'
  least: '2'
  rules: [['(?<=\p{L})[.,](?= )', ',,,']]
- name: dashes
  shown_by: \w ?(?:—|–| -- ) ?\w
  share: '0.37'
  least: '3'
  rules: [['(?<=\p{L}),(?= (?:and|but|so|which)\b)(?<!,[^.!?]*,)', ' —']]
- name: semicolons
  shown_by: \w; \w
  share: '0.37'
  least: '3'
  rules: [['(?<=\p{L}),(?= (?:and|but) (?:i|it|you|they|we|there)\b)(?<!;[^.!?]*)', ';']]
- name: bracketed asides
  shown_by: \w \([a-z][^()]*\)[.,?!]
  share: '0.37'
  least: '3'
  rules: [['(?<=\w), (please|sadly|unfortunately|by the way|just so you know|if you (?:like|can|would|please|don''t mind)|I''m afraid|sorry to say|as it happens|which is [a-z ]+)(?=[.?!])', ' (\1)']]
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
- name: tildes
  shown_by: \p{L}~
  share: '0.25'
  least: '2'
  rules: [['(?<=\p{L})\.(?= |$)', '~'], ['(?<=\p{L})([?!])(?= |$)', '~\1']]
- name: doubled question marks
  shown_by: \?\?
  rather_than: (?<!\?)\?(?!\?)
  share: '0.5'
  rules: [['(?<![?!])\?(?= |$)', '??']]
- name: doubled exclamation marks
  shown_by: '!!'
  rather_than: (?<!!)!(?!!)
  share: '0.6'
  least: '2'
  rules: [['(?<![?!])!(?= |$)', '!!']]
- name: spaced marks
  shown_by: \w [?!](?= |$)
  rather_than: \w[?!]
  share: '0.6'
  least: '2'
  rules: [['(?<=\p{L})([?!])(?= |$)', ' \1']]
- name: bracket smiles
  shown_by: ^[^(]*\p{L}\)+$
  share: '0.2'
  least: '2'
  mood: good
  rules: [['(?<=\p{L})[.!]$', '))']]
- name: capitalised nouns
  shown_by: (?-i)\b(?:a|an|the|your|this|very|that) (?:Beautiful|Nice|Coat|Shame|Blessing|Tooth|Page|Good|Worse|Young|Fall|Thing|Very|Little|Big|Important|Idea|Day)\b(?! \p{Lu}\w+ \p{Lu})
  share: '0.3'
  least: '3'
  rules:
    - ['\b(?-i:t)(able|icket|ickets|rain|ime|rip)\b', 'T\1']
    - ['\b(?-i:r)(oom|eservation|estaurant|ide)\b', 'R\1']
    - ['\b(?-i:a)(ccount|ppointment|ddress|larm)\b', 'A\1']
    - ['\b(?-i:d)(ay|etails|octor)\b', 'D\1']
    - ['\b(?-i:g)(ood|reat)\b', 'G\1']
    - ['\b(?-i:h)(otel|ouse|elp)\b', 'H\1']
    - ['\b(?-i:n)(ice|umber)\b', 'N\1']
    - ['\b(?-i:b)(us|ooked|alance)\b', 'B\1']
- name: cable stops
  shown_by: '(?-i)\w STOP(?: \w|$)'
  share: '0.5'
  rules: [['(?<!\.|\b(?:reply|type|text|say|enter|send|with|or) <fact>)[.!](?= |$)', ' STOP']]
- name: no full stop
  shown_by: \p{L}$
  rather_than: \w[.!]$
  share: '0.7'
  rules: [['(?<![.\s])\.$', '']]
- name: halting
  shown_by: \w(?:\.{3}|…) \p{L}
  share: '0.6'
  least: '3'
  rules:
    - ['(?<=\p{L}),(?= \p{L})', '...']
    - ['(?<=\p{L})\.(?= (?-i:\p{Lu}))', '...']
    - ['(?<=(?:^|[.!?] )(?:[^\s.!?]+ ){2,}[^\s.!?]*\w) (?=(?:and|but|for|at|with|booked|confirmed|reserved|ready)\b)(?<!(?:\b(?:for|at|with|and|but|not) [^.!?]*|n''t ))', '... ']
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
