# Word classes. Phrasebook entries and habits name them as <verb>, <det> and so on.
det: a an the this that these those my your his her its our their some any each every another both either all
prep: about above across after against along around as at before behind below beside between beyond by down during except for from in inside into like near of off on onto out outside over past per since than through to toward towards under until up upon via with within without
aux: am is are was were be been being do does did have has had will would shall should can could may might must i'm you're we're they're it's that's there's here's he's she's what's i've you've we've they've i'll you'll we'll they'll it'll i'd you'd we'd they'd
subject: i you he she it we they
object: me you him her it us them
wh: what which who whom whose where when why how what's who's where's when's how's
conjunction: and or but so if unless because although though while whereas whether nor once provided
negation: not no never none nothing nobody nowhere neither nor cannot can't don't doesn't didn't won't wouldn't couldn't shouldn't isn't aren't wasn't weren't haven't hasn't hadn't mustn't needn't shan't ain't unable without nay naught
adverb: please best most more instead anymore again ago almost already also always currently else even ever here just now often only really soon still then there today tonight too usually yet
interjection: absolutely ah alright apologies awesome bye certainly cheers congratulations cool dear definitely excellent fantastic fine glad good goodbye great happy hello hey hi hmm hooray lovely nice no nope of oh ok okay oops perfect right sadly sorry sure thank thanks unfortunately welcome well wonderful wow yeah yep yes
verb: >-
  accept access activate add adjust agree allow answer apply approve arrange arrive ask assist attach
  attend avoid bake be become begin believe block board book borrow bring browse build buy call cancel care
  carry catch change charge chat check choose claim clean clear click close collect come compare
  complete confirm connect consider contact continue cook copy cover create cut decide delete deliver
  deposit describe desire disable discuss do download drink drive drop earn eat edit email enable end enjoy
  enter exchange expect explain feel fetch fill find finish fix fly follow forget get give go grab
  have head hear help hit hold hope imagine include install join keep know learn leave let lift like
  listen live lock log look lose love make manage mean meet mention miss move need note notice notify
  offer open order pack park pass pause pay pick place plan play prefer prepare press print proceed
  provide put qualify reach read receive recommend redeem refresh refund register relax remember
  remind remove renew rent repeat rephrase replace reply report request require reschedule resend
  reserve reset rest restart restore return review ride run save say scan schedule search see seem
  select sell send set share ship show sign sit skip sleep sound speak specify spell spend stand start
  stay stop submit suggest swap switch take talk tap tell think track transfer travel try turn type
  understand unlock unplug update upgrade upload use verify view visit wait wake walk want wash watch
  wear win wish withdraw work worry write
past: been begun bought broken brought built caught chosen come cut done drawn driven eaten fallen felt forgotten found frozen given gone got gotten grown had heard held hidden kept known left lost made meant met paid put read reset run said seen sent set shown shut sold spent spoken stolen taken taught thought told understood withdrawn won worn written
bids: please don't do never always just kindly let's
not_ing: anything bring ceiling during evening everything king morning nothing ring sing something spring sting string swing thing wing
not_past: bed breed feed hundred indeed need proceed red seed shed speed succeed exceed
