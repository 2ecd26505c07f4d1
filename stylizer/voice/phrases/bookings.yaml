# Little phrases round facts

- plain: on <fact>
  after: <fact> | leaves | leaving | departs | departing | arrives | arriving | in | out | pickup | available | place | appointment | table | reservation | event | game | tickets | people | visit | returning | located | starting
  not_before: <fact>
  at: end
  say:
    upon <fact>: archaic victorian grand scriptural

- plain: on <fact>
  after: <fact> | leaves | leaving | departs | departing | arrives | arriving | available | place | appointment | table | reservation | event | game | tickets | people
  before: at | in | for | and | from | with
  say:
    upon <fact>: archaic heroic mystic grand

- plain: to <fact>
  after: account | ride | cab | taxi | money | sent | bus | train
  at: end
  say:
    over to <fact>: casual folksy
    on over to <fact>: folksy
    across to <fact>: british

- plain: from <fact> to <fact2>
  not_before: <fact> | savings | checking | account
  not_after: moved | changed | rose | fell | up | down | increased | dropped | went | rescheduled | ranges | range | raised | lowered
  say:
    from <fact> on to <fact2>: folksy rustic
    from <fact> unto <fact2>: archaic scriptural grand

- plain: <fact> or <fact2>
  at: end
  not_after: no | not | neither | without | like | as | of
  say:
    <fact> or, alternatively, <fact2>: formal scholarly corporate
    <fact> or, in the alternative, <fact2>: legal

- plain: for you
  at: end
  after: it | that | them | table | room | rooms | tickets | ticket | reservation | appointment | booking | booked | reserved | seat | seats | car | ride | transfer
  in: question
  say:
    on your behalf: formal official legal corporate
    for your good self: british celtic victorian

- plain: for you
  at: end
  in: statement
  after: flights | buses | restaurants | hotels | events | songs | movies | options | results | cars | houses | apartments | properties | salons | dentists | doctors | attractions | trains | places
  say:
    for your consideration: formal victorian scholarly luxury
    for your perusal: victorian wry
    for your review: corporate official legal
    for you to look over: folksy gentle
    for you to check out: casual slang excited
    for your inspection: grand nautical sinister
    for you to have a look at: british rustic
    for you to mull over: folksy wry

- plain: for <fact> people | for <fact> guests | for <fact> persons
  not_before: who | that | to
  say:
    for a party of <fact>: formal victorian luxury
    for <fact> persons: official legal victorian
    for a company of <fact>: archaic grand heroic
    for <fact> folks: folksy
    for <fact> souls: nautical mystic sinister scriptural
    for a group of <fact>: casual scholarly
    for a crew of <fact>: slang nautical sporty
    for a headcount of <fact>: corporate technical
    for <fact> individuals: scholarly legal
    for a band of <fact>: heroic whimsical
    for a squad of <fact>: sporty slang excited
    for <fact> mortals: sinister mystic
    for <fact> guests: luxury gentle

- plain: for <fact> person
  say:
    for a party of <fact>: formal victorian wry luxury
    for a headcount of <fact>: corporate technical
    for <fact> individual: official legal scholarly
    for <fact> soul: nautical archaic mystic grand

- plain: called <fact> | named <fact> | named as <fact>
  in: statement
  after: restaurant | hotel | place | salon | one | song | movie | event | house | property | apartment | guesthouse | museum | attraction | theater | theatre | college | park | album | film | show | dentist | doctor | therapist | stylist
  say:
    by the name of <fact>: victorian folksy nautical formal
    known as <fact>: formal official scholarly broadcast
    that goes by <fact>: casual slang
    going by the name of <fact>: rustic british gruff
    which bears the name <fact>: archaic grand heroic
    designated <fact>: technical official
    name of <fact>: gruff folksy
    whose name is <fact>: scriptural childlike mystic
    that they call <fact>: celtic folksy
    identified as <fact>: legal technical

- plain: located at | situated at
  not_after: is | are | it's | that's | be | they're | not | also | was | conveniently | centrally | isn't
  before: <fact>
  say:
    situated at: formal victorian official
    to be found at: victorian scholarly british
    over at: casual folksy slang
    standing at: archaic heroic grand
    with premises at: legal official
    sitting at: folksy gruff
    which you will find at: formal gentle luxury
    sited at: technical corporate

- plain: located in | situated in
  not_after: is | are | it's | that's | be | they're | not | also | was | conveniently | centrally | isn't | both | all
  before: <fact> | the
  say:
    situated in: formal victorian official
    to be found in: victorian scholarly british
    over in: casual folksy slang
    out in: folksy gruff
    which you will find in: formal gentle luxury
    sited in: technical corporate

- plain: the day after <fact>
  not_after: on | for | of | until | till | from | to | is | by
  after: <fact> | leaving | departing | in | out | happening | place
  say:
    on the day following <fact>: formal official legal victorian
    upon the day after <fact>: archaic grand

- plain: day after <fact>
  after: the
  say:
    day following <fact>: formal official scholarly victorian
    day that follows <fact>: archaic mystic grand heroic
    day immediately following <fact>: legal technical
    day that comes after <fact>: childlike whimsical folksy

- plain: today at <fact>
  not_before: <fact>
  after: <fact> | for | people | person | place | appointment | leaving | happening | table | reservation | ,
  say:
    this day at <fact>: archaic victorian heroic celtic

- plain: for today
  at: end
  not_after: all | it | everything | enough | done
  say:
    for this day: archaic victorian scriptural heroic

- plain: that day | on that day
  at: end
  in: statement
  after: rain | <fact> | hour | available | scheduled | events | free
  say:
    on the day in question: legal official wry scholarly
    upon that day: archaic scriptural grand heroic
    on that particular day: formal british hesitant
    on said date: legal

- plain: at that time
  at: end
  after: available | table | tables | free | open | reservation | booked | appointment | book | leaving
  say:
    at that hour: victorian archaic grand luxury
    at the time in question: legal official wry
    at that particular time: formal hesitant british
    in that time slot: corporate casual

- plain: per ticket
  after: <fact> | fee
  say:
    a ticket: casual british folksy gruff
    for each ticket: formal childlike gentle
    in respect of each ticket: legal official
    for every ticket: archaic grand

- plain: per hour
  say:
    an hour: casual folksy british gruff

- plain: is <fact> per night | is <fact> a night
  say:
    runs <fact> a night: folksy casual gruff
    stands at <fact> nightly: formal victorian luxury
    comes to <fact> for each night: archaic gentle scriptural
    is <fact> by the night: rustic nautical victorian
    works out at <fact> a night: british
    is <fact> in respect of each night: legal

# Prices

- plain: and costs <fact>
  at: end
  say:
    and is priced at <fact>: formal official corporate luxury
    and may be had for <fact>: victorian archaic
    and runs you <fact>: folksy casual
    and goes for <fact>: casual slang gruff
    and sets you back <fact>: british wry casual
    and carries a charge of <fact>: legal official
    and entails an outlay of <fact>: scholarly victorian
    and comes in at <fact>: excited sporty broadcast
    and the price thereof is <fact>: scriptural archaic legal
    and asks a price of <fact>: mystic heroic
    and costs the sum of <fact>: official broadcast
    and comes to <fact>: gentle british hesitant
    and is yours for <fact>: luxury excited

- plain: and it costs <fact> | and it will cost <fact> | and will cost <fact> | and it will cost you <fact>
  at: end
  say:
    and the charge is <fact>: formal official
    and it may be had for <fact>: victorian archaic
    and it'll run you <fact>: folksy casual
    and it goes for <fact>: casual slang gruff
    and it'll set you back <fact>: british wry casual
    and the sum payable is <fact>: legal official
    and the outlay involved is <fact>: scholarly corporate
    and the damage is <fact>: wry slang gruff
    and the price thereof is <fact>: scriptural archaic

- plain: costing <fact> | priced at <fact> | at a cost of <fact> | at a price of <fact> | with a price of <fact> | with the price of <fact> | for a price of <fact> | for the price of <fact> | with a cost of <fact>
  not_after: is | are | it's | be | that's | they're | was | each | both
  say:
    at a charge of <fact>: formal official
    for the sum of <fact>: victorian archaic grand legal
    going for <fact>: casual slang folksy
    at an outlay of <fact>: scholarly victorian
    for a consideration of <fact>: legal sinister
    coming in at <fact>: excited sporty corporate
    to be had for <fact>: rustic nautical archaic
    at a price point of <fact>: corporate
    offered at <fact>: luxury

- plain: will cost you | will cost
  before: <fact> | about | around
  say:
    will run you: folksy casual
    will set you back: british casual wry
    will require the sum of: victorian grand
    shall be charged at: legal official
    will entail an outlay of: scholarly
    will relieve you of: wry sinister
    is gonna run you: slang +gonna
    will lighten your purse by: archaic nautical whimsical
    will come in at: corporate sporty excited

- plain: it will cost you | it will cost | that will cost | that will cost you
  at: start
  in: statement
  before: <fact>
  say:
    the charge will be: formal official luxury
    the expense will amount to: victorian scholarly
    the price thereof shall be: archaic scriptural
    you're looking at: casual slang gruff
    that'll run you: folksy
    the damage will be: wry british
    the sum payable shall be: legal
    the price to be paid is: grand sinister mystic heroic
    "cost:": terse technical

- plain: the ticket is <fact> | the ticket costs <fact> | the ticket price is <fact> | the cost of the ticket is <fact> | the price of the ticket is <fact> | the ticket will cost <fact> | ticket price is <fact> | the ticket cost is <fact>
  at: sentence
  in: statement
  not_before: <fact>
  say:
    the ticket is priced at <fact>: formal official luxury
    the ticket may be had for <fact>: victorian archaic
    the ticket'll run you <fact>: folksy
    you're looking at <fact> for the ticket: casual slang
    the ticket will set you back <fact>: british wry
    the sum payable for the ticket is <fact>: legal
    <fact> is the price of the ticket: grand heroic mystic
    <fact> gets you the ticket: excited gruff sporty
    ticket, <fact>: terse broken

- plain: the price per ticket is | the cost per ticket is | each ticket costs | each ticket is
  before: <fact>
  not_after: for | of | on
  say:
    each ticket is priced at: formal official luxury
    each ticket may be had for: victorian archaic
    each ticket runs you: folksy casual
    each ticket goes for: slang gruff casual
    each ticket sets you back: british wry
    the sum payable per ticket is: legal
    the unit price of a ticket is: technical scholarly corporate

- plain: the cost per night is | the price per night is | the nightly rate is
  before: <fact>
  say:
    the nightly tariff is: formal british luxury
    a night's lodging comes to: victorian archaic rustic
    each night runs you: folksy casual
    each night sets you back: wry british slang
    the sum payable per night is: legal official
    a night goes for: gruff casual

- plain: the cost of the | the price of the
  in: statement
  before: ticket | tickets | ride | room | flight | car | bus | trip | house | stay | rental
  say:
    the charge for the: formal official
    the sum asked for the: victorian archaic
    the price tag on the: casual excited broadcast
    the sum payable for the: legal
    the outlay for the: scholarly corporate
    the going price for the: folksy gruff

- plain: for a total of
  say:
    for a sum total of: victorian scholarly
    for an aggregate of: legal official technical
    for a grand total of: excited grand wry broadcast

- plain: price range
  after: what | which | a | your | particular | specific | preferred | certain | or | and | that | any | same | different
  say:
    price bracket: british official corporate
    range of prices: formal gentle
    price band: technical british
    level of expenditure: scholarly legal

- plain: in the moderate price range | in the moderately priced range
  say:
    in the middle price bracket: british official corporate
    of moderate expense: victorian scholarly
    of middling price: archaic rustic folksy
    in the mid range on price: casual sporty

- plain: in the cheap price range
  after: is | are | it's | they're
  say:
    in the lower price bracket: british official corporate
    of modest expense: victorian formal luxury
    of small cost: archaic scriptural
    on the cheap end: casual slang gruff
    easy on the pocket: folksy british wry

- plain: in the expensive price range | on the expensive side
  after: is | are | it's | they're
  say:
    in the upper price bracket: british official corporate formal
    of considerable expense: victorian scholarly
    on the pricey end: casual slang
    hard on the pocketbook: folksy
    on the dear side: british celtic rustic

- plain: entrance fee | admission fee
  say:
    admission charge: formal official british
    price of admission: victorian grand wry broadcast
    price of entry: archaic sinister mystic
    cost to get in: casual folksy childlike
    charge for entry: legal scholarly

- plain: is free to enter | has free admission | has free entrance | has no entrance fee
  say:
    offers complimentary admission: formal luxury corporate
    may be entered without charge: victorian legal official
    asks no coin at the door: archaic heroic nautical
    doesn't cost a thing to get into: folksy casual
    is totally free to get into: excited slang
    charges nothing for the privilege of entering: wry grand

- plain: free parking
  not_after: the | a
  say:
    complimentary parking: formal luxury corporate
    parking without charge: victorian official
    parking free of charge: legal british scholarly
    parking at no cost: official technical
    parking for free: casual childlike slang
    parking on the house: folksy wry excited

- plain: free wifi | free internet
  not_after: the | a
  say:
    complimentary internet access: formal luxury corporate
    internet access free of charge: legal official british
    internet on the house: folksy wry excited

- plain: it is refundable | the ticket is refundable
  at: end
  in: statement
  say:
    it is eligible for a refund: formal official corporate
    you can get your money back: casual folksy childlike british
    it qualifies for reimbursement: legal technical

# Travel

- plain: leaving at | departing at
  before: <fact>
  not_after: <aux> | you | you're | <negation>
  say:
    setting out at: victorian folksy
    setting forth at: archaic grand heroic
    heading out at: casual slang folksy
    setting off at: british gentle childlike
    getting under way at: nautical broadcast
    with departure at: formal official technical
    scheduled to depart at: official legal corporate
    taking its leave at: wry whimsical
    rolling out at: sporty excited slang
    going forth at: scriptural mystic
    toddling off at: whimsical british

- plain: that leaves at | which leaves at | that departs at | which departs at
  before: <fact>
  say:
    which takes its departure at: victorian wry
    that sets forth at: archaic grand heroic
    heading out at: casual slang folksy
    that sets off at: british gentle childlike
    getting under way at: nautical broadcast
    departing at: formal luxury terse
    scheduled to depart at: official legal corporate
    that goes forth at: scriptural mystic
    that's off at: gruff excited celtic
    that goes at: childlike broken rustic
    that toddles off at: whimsical
    that slips away at: mystic sinister
    that rolls out at: sporty slang excited

- plain: and leaves at | and departs at
  before: <fact>
  say:
    and takes its departure at: victorian wry
    and sets forth at: archaic grand heroic
    and heads out at: casual slang folksy
    and sets off at: british gentle
    and is scheduled to depart at: official legal formal

- plain: leaves from | departs from
  before: <fact> | platform | gate
  say:
    sets out from: victorian folksy
    sets forth from: archaic grand heroic
    sets off from: british gentle childlike
    gets under way from: nautical broadcast
    takes its departure from: victorian wry formal
    goes forth from: scriptural mystic

- plain: leaving from | departing from
  say:
    setting out from: victorian folksy formal
    setting forth from: archaic grand heroic
    heading out from: casual slang folksy
    setting off from: british gentle childlike
    getting under way from: nautical broadcast
    commencing travel from: official legal
    going forth from: scriptural mystic
    rolling out from: sporty excited
    starting out from: childlike rustic gruff

- plain: leave from | depart from
  after: to | you | will | you'll
  say:
    set out from: victorian folksy formal
    set forth from: archaic grand heroic
    head out from: casual slang folksy
    set off from: british gentle childlike
    get under way from: nautical
    commence travel from: official legal
    go forth from: scriptural mystic

- plain: leaving on | departing on
  before: <fact> | the | next
  say:
    heading out on: casual slang folksy
    departing upon: victorian archaic grand

- plain: to leave | to depart
  in: question
  after: like | want | plan | planning | prefer | wish | looking | need | wanting | hoping | intend
  before: <edge> | on | at | by | after | and | or
  say:
    to set out: victorian folksy formal
    to set forth: archaic grand heroic
    to head out: casual slang folksy
    to set off: british gentle childlike
    to get under way: nautical
    to commence your journey: official legal
    to take your departure: victorian scholarly
    to get going: excited sporty gruff
    to go forth: scriptural mystic
    to go: childlike broken terse
    to toddle off: whimsical

- plain: takes off at
  say:
    departs at: formal official luxury
    takes to the air at: victorian grand broadcast
    takes wing at: archaic mystic whimsical heroic
    is wheels up at: slang corporate sporty casual
    is airborne at: technical terse
    is scheduled for take-off at: legal official
    lifts off at: excited childlike

- plain: lands at | touches down at
  say:
    touches down at: broadcast casual excited
    alights at: victorian archaic whimsical
    is wheels down at: slang corporate sporty
    is scheduled to land at: official legal formal

- plain: will land at | will touch down at
  say:
    is due to land at: british formal official
    will alight at: victorian archaic whimsical
    will set down at: folksy gruff
    will be wheels down at: slang corporate sporty
    will be on the ground at: casual technical

- plain: and arrives at | and gets in at
  before: <fact>
  say:
    and gets in at: casual british folksy
    and makes its arrival at: victorian grand
    and rolls in at: slang folksy
    and is due in at: british official formal
    and is scheduled to arrive at: legal corporate technical
    and turns up at: wry

- plain: arrives in
  before: <fact>
  say:
    makes its arrival in: victorian grand
    is due in: official formal
    is scheduled to arrive in: legal corporate technical

- plain: arriving at
  before: <fact>
  not_after: <aux> | you | you're
  say:
    getting in at: casual british folksy slang
    making its arrival at: victorian grand
    due to arrive at: legal broadcast british

- plain: arrive by
  before: <fact> | noon
  say:
    arrive no later than: formal official legal
    arrive not later than: victorian scholarly

- plain: and returns at
  before: <fact>
  say:
    and comes back at: casual childlike folksy
    and makes its return at: victorian grand formal
    with the return at: british terse luxury
    and is scheduled to return at: official legal

- plain: returning on
  before: <fact> | the | next
  not_after: car | it
  say:
    coming back on: casual childlike folksy british
    making the return on: victorian formal
    heading back on: casual slang
    returning upon: archaic grand

- plain: to come back
  in: question
  at: end
  after: like | want | plan | planning | prefer | wish | looking | need | wanting | hoping | intend
  say:
    to make your return: victorian grand formal
    to head back: casual slang folksy
    to journey back: archaic mystic heroic
    to undertake the return journey: official legal scholarly
    to make your way back: british gentle

- plain: return flight
  after: the | a | your
  say:
    flight back: casual folksy childlike slang
    inbound flight: official technical british
    return leg: corporate sporty broadcast
    return segment: legal technical

- plain: outbound flight | onward flight | departure flight | departing flight
  after: the | an | your
  say:
    flight out: casual folksy slang gruff
    outward flight: british victorian formal
    outbound leg: corporate sporty broadcast
    outbound segment: legal technical official

- plain: and has <fact> stops | and it has <fact> stops
  say:
    and makes <fact> stops: formal british broadcast
    and makes <fact> halts upon the way: victorian archaic grand
    with <fact> stops along the way: folksy casual gentle
    and involves <fact> stops: scholarly official
    with <fact> stops en route: corporate luxury technical

- plain: and has <fact> stop | and it has <fact> stop
  say:
    and makes <fact> stop: formal british broadcast
    and makes <fact> halt upon the way: victorian archaic grand
    with <fact> stop along the way: folksy casual gentle
    and involves <fact> stop: scholarly official
    with <fact> stop thrown in: wry slang
    with <fact> stop en route: corporate luxury technical

- plain: with <fact> stops
  say:
    making <fact> stops: formal british
    with <fact> halts upon the way: victorian archaic grand
    with <fact> stops along the way: folksy casual gentle
    involving <fact> stops: scholarly official
    with <fact> stops en route: corporate luxury technical

- plain: with <fact> stop
  say:
    making <fact> stop: formal british
    with <fact> halt upon the way: victorian archaic grand
    with <fact> stop along the way: folksy casual gentle
    involving <fact> stop: scholarly official
    with <fact> stop thrown in: wry slang

- plain: has <fact> transfers
  say:
    involves <fact> changes: british formal scholarly
    entails <fact> changes of conveyance: victorian grand wry
    has <fact> changeovers along the way: folksy
    comes with <fact> transfers: casual slang
    requires <fact> transfers: technical corporate

- plain: with <fact> transfers
  say:
    with <fact> changes: british
    entailing <fact> changes of conveyance: victorian grand wry
    with <fact> changeovers along the way: folksy
    involving <fact> transfers: technical scholarly formal

- plain: layovers
  say:
    stopovers: british formal
    intermediate stops: legal technical scholarly
    halts upon the way: archaic grand

- plain: layover
  after: <fact> | a | one | no
  say:
    stopover: british formal
    intermediate stop: legal technical scholarly
    halt upon the way: archaic grand

- plain: the travel time is | the duration is | the trip takes | the journey takes | travel time is
  at: start
  in: statement
  say:
    the journey occupies: victorian formal
    the trip runs: folksy casual
    the passage takes: nautical heroic
    the duration of travel is: official legal scholarly
    the trip clocks in at: sporty excited slang broadcast
    "time in transit:": terse technical

- plain: shared ride
  say:
    pooled ride: corporate technical slang
    ride shared with others: formal gentle legal
    ride with other folks: folksy
    communal ride: scholarly wry

- plain: pick up the car | pick the car up
  say:
    collect the car: british formal
    take possession of the vehicle: legal official grand
    call for the motor car: victorian
    fetch the car: folksy rustic archaic
    grab the car: casual slang
    retrieve the vehicle: technical scholarly

- plain: pick it up
  after: to | can | you | will | may
  not_before: quickly | fast | easily | again | as
  say:
    collect it: british formal official
    fetch it: folksy rustic archaic
    grab it: casual slang excited
    retrieve it: technical scholarly
    take possession of it: legal wry

- plain: for pickup | for pick up | for pick-up
  not_before: time | date | location
  say:
    for collection: british formal official legal
    to be fetched: folksy rustic archaic
    for retrieval: technical scholarly

- plain: return the car | drop off the car | drop the car off
  say:
    bring the car back: casual folksy childlike
    hand the car back: british
    surrender the vehicle: legal official grand
    turn the car in: folksy gruff

- plain: checking in on
  before: <fact> | next | the
  say:
    arriving on: formal luxury
    taking up residence on: victorian wry grand
    taking lodging upon: archaic

- plain: and checking out on | and checking out
  before: <fact> | next
  say:
    and departing: formal luxury official
    and taking your leave: victorian archaic grand
    and heading out: casual slang folksy

- plain: to check in
  in: question
  before: <edge> | and
  say:
    to begin your stay: formal luxury gentle
    to take up residence: victorian wry grand
    to take your lodging: archaic
    to get checked in: casual folksy slang
    to commence occupancy: legal official

# Ratings, addresses, features

- plain: with a <fact> rating | with a rating of <fact> | with <fact> rating | with an average rating of <fact>
  not_before: <fact> | stars | star | out
  say:
    rated <fact>: terse casual british
    bearing a rating of <fact>: archaic legal grand
    assessed at a rating of <fact>: scholarly official technical
    rocking a <fact> rating: slang excited
    enjoying a rating of <fact>: formal victorian luxury
    with a <fact> rating to boot: folksy

- plain: has a <fact> rating | has a rating of <fact> | has <fact> rating
  not_before: <fact> | stars | star | out
  in: statement
  say:
    is rated <fact>: terse british formal
    enjoys a rating of <fact>: formal victorian luxury
    bears a rating of <fact>: archaic legal grand heroic
    scores a <fact>: sporty casual broadcast
    has been assigned a rating of <fact>: scholarly official technical
    is rocking a <fact> rating: slang excited

- plain: <fact> star hotel
  after: a | another | one
  say:
    hotel rated <fact> stars: formal official technical
    hotel with <fact> stars to its name: wry folksy british
    <fact> star establishment: formal legal luxury
    <fact> star spot: casual slang

- plain: the rating is | their rating is | the average rating is | their average rating is | its average rating is
  before: <fact>
  say:
    the rating comes in at: casual sporty excited
    the rating shakes out to: folksy
    the rating of record is: legal official
    the rating is reckoned at: archaic rustic nautical
    the verdict of the reviewers is: wry grand scholarly

- plain: highly rated | well rated | highly-rated
  say:
    highly regarded: formal luxury scholarly
    much esteemed: victorian archaic
    well-thought-of: folksy british rustic
    favourably reviewed: official legal
    much-praised: grand heroic

- plain: phone number
  after: the | their | its | a | his | her
  not_before: you | we | i
  say:
    telephone number: formal victorian official legal
    contact number: corporate british
    number to call: folksy casual childlike
    number to ring: british celtic rustic

- plain: the phone number is | phone number is | the contact number is | their contact number is | its phone number is | their phone is | their telephone number is
  at: start
  in: statement
  before: <fact>
  say:
    they may be telephoned on: victorian formal
    you can ring them on: british celtic rustic
    you can give them a holler at: folksy
    you can hit them up at: slang
    you can call them up at: casual childlike
    the telephone number of record is: legal official
    telephone contact may be made at: scholarly technical
    they can be hailed at: nautical heroic

- plain: and the phone number is | and their phone number is | and their number is | and the contact number is | and phone number is | and its phone number is
  before: <fact>
  say:
    and they may be telephoned on: victorian formal
    and you can ring them on: british celtic rustic
    and you can give them a holler at: folksy
    and you can hit them up at: slang
    and you can call them up at: casual childlike
    and the telephone number of record is: legal official
    and they can be hailed at: nautical heroic

- plain: they can be reached at | they can be contacted at | you can reach them on | you may contact them at | you can contact them on
  before: <fact>
  say:
    they may be reached on: formal british luxury
    you may communicate with them at: victorian scholarly
    word may be sent to them at: archaic heroic mystic
    you can get ahold of them at: folksy casual
    you can hit them up at: slang
    enquiries may be directed to them at: official legal
    you can hail them at: nautical

- plain: their address is | its address is | the street address is | the address for it is
  in: statement
  before: <fact>
  say:
    the premises are at: official legal british
    the place is to be found at: archaic victorian scholarly
    you'll find the place at: folksy casual gentle
    the spot's at: slang
    the place stands at: grand heroic rustic
    the address of record is: legal

- plain: the address for <fact> is | the address of <fact> is
  say:
    <fact> is to be found at: victorian formal scholarly
    you'll find <fact> at: casual folksy gentle british
    <fact> stands at: archaic grand heroic
    <fact> maintains premises at: legal official
    <fact> is over at: slang casual

- plain: the number for <fact> is | the phone number for <fact> is
  before: <fact>
  say:
    <fact> may be telephoned on: victorian formal
    you can ring <fact> on: british celtic rustic
    you can get ahold of <fact> at: folksy casual
    you can hit up <fact> at: slang
    the telephone number of record for <fact> is: legal official

- plain: postcode is
  say:
    postal code is: formal official
    postcode reads: technical victorian
    postcode of record is: legal
    postcode would be: celtic hesitant folksy

- plain: in the centre of town | in the center of town | in the city centre | in the city center | in the town centre | in town centre
  say:
    in the heart of town: excited luxury broadcast formal
    in the middle of town: casual folksy childlike
    in the midst of the town: archaic scriptural heroic
    within the central district: official legal scholarly
    downtown: slang casual gruff

- plain: in the centre | in the center
  before: <edge> | that | with | and | which
  after: restaurants | hotels | located | restaurant | hotel | places | attractions | museums | museum | guesthouses | guesthouse | colleges | establishment
  say:
    in the central district: official formal scholarly
    within the central area: legal technical
    in the middle of town: casual folksy

- plain: area of town | side of town
  say:
    end of town: folksy british rustic
    district of the town: official legal scholarly formal
    corner of town: gentle whimsical wry

- plain: they serve
  in: statement
  at: start
  not_before: as | the | you | to
  say:
    the kitchen offers: formal luxury
    the bill of fare offers: victorian
    they dish up: folksy casual rustic
    they're serving up: excited slang broadcast
    the establishment provides: official legal
    they purvey: wry victorian scholarly

- plain: that serves | which serves | serving
  after: restaurant | place | one | <fact>
  before: <fact>
  say:
    offering: formal luxury corporate
    that dishes up: folksy casual rustic
    that does: british gruff
    serving up: excited slang broadcast

- plain: serve alcohol
  say:
    serve alcoholic beverages: formal official legal
    serve intoxicating liquors: victorian legal
    do booze: slang british

- plain: live music
  after: have | has | with | offer | offers | no
  say:
    live musical entertainment: formal official legal
    live tunes: casual slang excited
    folks playing music live: folksy
    music performed live: scholarly broadcast

- plain: outdoor seating
  say:
    seating in the open air: victorian formal
    seats beneath the open sky: archaic mystic grand
    seats outside: casual childlike gruff british
    seating out of doors: folksy rustic
    al fresco seating: luxury wry
    exterior seating: official legal technical

- plain: restaurant
  after: a | another | one | nice | good | this | that | the | <fact> | which | other
  before: <edge> | in | at | that | called | is | with | located | serving | which | named
  say:
    dining establishment: formal official legal
    eating-house: victorian archaic nautical
    eatery: casual broadcast wry
    place to eat: folksy childlike gentle
    food spot: slang
    dining venue: corporate

- plain: restaurants
  say:
    dining establishments: formal official legal scholarly
    eating-houses: victorian archaic nautical
    eateries: casual broadcast wry
    places to eat: folksy childlike gentle
    food spots: slang excited
    dining venues: corporate
    places to dine: luxury victorian
    places to get a bite: casual british folksy

- plain: hotels
  after: <fact> | several | some | many | no | two | three | few | other | any
  say:
    inns: archaic heroic rustic
    hotel establishments: official legal
    hotel properties: corporate luxury

- plain: a <fact> chance of rain
  say:
    a <fact> likelihood of rain: formal victorian
    a <fact> probability of precipitation: scholarly technical official
    a <fact> prospect of rain: victorian british grand
    a <fact> chance of wet weather: folksy rustic nautical
    a <fact> chance of rainfall: broadcast legal

- plain: average temperature
  say:
    average temp: casual slang sporty

- plain: from the album | off the album | off of the album | on the album | in the album
  before: <fact>
  after: <fact> | , | song
  say:
    taken from the album: formal broadcast british
    off the album: casual slang gruff
    drawn from the album: victorian scholarly
    as contained in the album: legal official
    straight off the album: excited

- plain: the song <fact>
  say:
    the track <fact>: casual slang broadcast technical
    the tune <fact>: folksy british rustic
    the composition <fact>: scholarly formal
    the musical work <fact>: legal official

- plain: with subtitles
  say:
    with subtitles enabled: technical official
    with the subtitles on: casual british folksy
    accompanied by subtitles: formal victorian scholarly
    with subs: slang terse

- plain: without subtitles | with no subtitles
  say:
    with subtitles disabled: technical official
    with the subtitles off: casual british folksy
    with no subs: slang terse
    sans subtitles: wry archaic

- plain: is playing at | is showing at
  say:
    is on at: british casual
    can be caught at: casual wry

# Searching and offering

- plain: search revealed | the search revealed | my search revealed | search found | the search found | my search found | search results show | the search returned
  at: start
  in: statement
  say:
    my search has produced: formal luxury
    my enquiries have brought to light: victorian
    my poking around turned up: folksy
    a quick look turned up: casual british
    the search came back with: slang casual
    investigation has disclosed: scholarly official
    a diligent rummage has produced: wry whimsical
    a search of the records disclosed: legal
    the search just pulled up: excited
    query returned: technical terse

- plain: i discovered | i have discovered | i have located | i located | i was able to locate | i was able to find | i searched and found | i managed to find | i did find | i have identified
  at: start
  in: statement
  before: <fact> | a | an | one | two | three | some | several | another
  say:
    I have been able to identify: formal corporate
    I have had the fortune to discover: victorian
    I have come upon: archaic mystic gentle
    I went looking and turned up: folksy
    I tracked down: casual sporty
    I dug up: slang gruff
    my investigation has yielded: scholarly
    I have contrived to unearth: wry victorian
    I have brought to light: grand
    a search has disclosed: legal official
    I went and found: excited childlike rustic
    I sought and found: scriptural heroic
    I've ferreted out: british whimsical sinister
    search identified: technical terse

- plain: found
  at: start
  in: statement
  before: <fact> | a | an | one | some | another
  say:
    I have located: formal official
    I have discovered: victorian scholarly
    I have espied: archaic
    turned up: folksy gruff
    tracked down: casual sporty
    dug up: slang casual
    I have unearthed: grand wry
    a search has disclosed: legal

- plain: i found you | i have found you | we found | we have found
  at: start
  in: statement
  before: <fact> | a | an | some | another
  say:
    the search has produced: formal official
    enquiry has brought to light: victorian scholarly
    the hunt turned up: folksy casual gruff
    a search has disclosed: legal
    the search pulled up: slang excited

- plain: another option is | another choice is | another one is | one other option is
  at: start
  in: statement
  say:
    another possibility is: formal scholarly british
    a further option is: victorian legal official
    yet another choice is: archaic mystic grand

- plain: one is | one of them is | one of which is | one option is
  at: start
  in: statement
  before: <fact>
  say:
    among them is: formal scholarly luxury
    one of the bunch is: folksy casual
    for one, there's: casual british slang
    one such is: wry victorian scholarly

- plain: <fact> is another option | <fact> is also an option | <fact> is another choice
  at: sentence
  in: statement
  say:
    <fact> presents a further possibility: formal victorian scholarly
    there is <fact> besides: archaic rustic celtic
    then again, there's <fact>: folksy wry
    you've also got <fact>: casual slang sporty
    <fact> is available in the alternative: legal official
    <fact> is in the running too: excited broadcast

- plain: what about
  at: start
  before: <fact>
  say:
    what would you say to: victorian british formal
    might you consider: formal luxury gentle
    what say you to: archaic nautical grand heroic
    how do you feel about: casual gentle
    how would you take to: folksy rustic
    could you be tempted by: wry sinister
    do you fancy: british celtic
    are you up for: excited sporty casual
    thoughts on: corporate terse

- plain: how do you like | how would you like | what do you say to | how do you feel about
  at: start
  in: question
  before: <fact>
  say:
    what is your opinion of: formal scholarly
    how should you like: victorian
    how do you take to: folksy rustic
    what's your take on: casual corporate
    how are we feeling about: slang excited
    what is your verdict on: wry grand legal
    what say you to: nautical heroic

- plain: how does <np> sound
  at: sentence
  in: question
  say:
    would <np> be to your liking: formal luxury victorian
    what say you to <np>: archaic nautical grand
    how does <np> strike you: folksy british wry
    how do you feel about <np>: casual gentle
    would <np> be deemed acceptable: legal official
    how does <np> grab you: excited casual gruff

- plain: does <np> sound good | does <np> sound good to you | does <np> interest you | would <np> interest you | does <np> sound okay
  at: sentence
  in: question
  say:
    would <np> be to your liking: formal luxury
    would <np> be agreeable to you: victorian
    would <np> please you: archaic grand scriptural
    would <np> suit you all right: folksy rustic
    are you into <np>: casual slang
    could you be tempted by <np>: wry sinister
    would <np> be deemed acceptable: legal official
    do you fancy <np>: british celtic
    does <np> hold any appeal: scholarly

- plain: does that interest you | are you interested | would that interest you | would you be interested | does this interest you | are you interested in that | interested | would you be interested in that | is that of interest
  at: sentence
  in: question
  say:
    might that be of interest: formal luxury corporate
    does that engage your interest: victorian scholarly
    does that stir your fancy: archaic whimsical
    does that strike your fancy: folksy
    does that take your fancy: british celtic rustic
    is that your kind of thing: casual
    you into it: slang
    are you at all tempted: wry sinister
    does that kindle your interest: grand mystic
    does that grab you: excited gruff sporty

- plain: would you be interested in
  at: start
  in: question
  not_before: <ing>
  say:
    might I interest you in: formal luxury victorian
    have you any fancy for: archaic rustic nautical
    would you take a shine to: folksy
    would you be up for: casual excited sporty
    you down for: slang
    could you be tempted by: wry sinister
    would you wish to consider: legal official scholarly
    would you fancy: british celtic

- plain: you may like | you might like | that you may like | that you might like | you might enjoy | you may enjoy | that might interest you | that may interest you | you may be interested in | you might be interested in
  at: end
  in: statement
  after: songs | movies | events | restaurants | options | hotels | more | others | places | song | movie | flights | one | salons | houses | attractions | event | buses | cars
  say:
    that may be to your liking: formal luxury
    which may prove agreeable to you: victorian
    that may please you well: archaic scriptural
    you might take a shine to: folksy
    you might be into: casual slang
    you might vibe with: slang
    that may be of interest: scholarly corporate official
    that may delight you: grand whimsical
    that may meet with your approval: legal victorian
    that might be right up your alley: excited folksy
    you might fancy: british celtic rustic
    that may tempt you: sinister mystic

- plain: that meet your needs | that fit your needs | that suit your needs | that match your criteria | that meet your criteria | that fit your criteria | matching your criteria | that meet your requirements | that match your request | matching your request | that fit what you need | that match your search | that match your needs | that fit your request | meeting your criteria | that fit that description
  say:
    in keeping with your requirements: formal luxury
    answering to your requirements: victorian
    such as you seek: archaic mystic scriptural heroic
    along the lines you're after: folksy british
    like what you're after: casual slang
    consistent with your criteria: scholarly technical
    conforming to your stated requirements: legal official
    ticking your boxes: excited corporate british
    fitting the bill: folksy gruff wry

- plain: meets your needs | fits your needs | suits your needs | matches your criteria | meets your criteria | fits your criteria | meets your requirements | matches your request
  say:
    accords with your requirements: formal victorian
    answers your need: archaic scriptural heroic
    fits the bill: folksy casual gruff wry
    ticks your boxes: british excited corporate
    satisfies your criteria: scholarly technical
    conforms to your stated requirements: legal official
    checks your boxes: slang casual

- plain: to choose from
  at: end
  say:
    from which to choose: formal victorian scholarly
    to pick from: casual folksy childlike slang
    from which to make your selection: official legal luxury
    to take your pick of: folksy british excited
    among which to choose: archaic grand

- plain: is a good option | is a good choice | is a nice option | would be a good choice
  in: statement
  say:
    is a sound choice: formal british scholarly
    would do admirably: victorian luxury
    is a worthy choice: archaic heroic grand
    is a mighty good pick: folksy
    is a solid pick: casual slang sporty
    is a suitable selection: legal official
    is a winner: excited

- plain: is a nice
  in: statement
  before: restaurant | hotel | salon | place | house | apartment | property
  say:
    is a most pleasant: formal victorian
    is a goodly: archaic scriptural
    is a right nice: folksy rustic
    is a pretty sweet: slang casual
    is a perfectly agreeable: wry victorian
    is a lovely: british gentle excited
    is a grand: celtic

- plain: might i suggest | may i suggest | can i suggest | may i recommend | can i recommend | might i recommend
  at: start
  before: <fact> | the | a | an
  say:
    may I venture to propose: victorian formal
    may I commend to you: archaic grand luxury
    can I point you toward: folksy casual
    can I put in a word for: british wry
    may I put forward: scholarly official legal

- plain: narrow it down | narrow that down | narrow down your search | narrow down the search | narrow your search | narrow the search | narrow things down
  say:
    refine the search: formal technical corporate luxury
    winnow the choices: archaic scriptural grand
    whittle it down: folksy british rustic
    trim the list: casual gruff
    restrict the scope of the search: legal official

- plain: should i search in | shall i search in | should i look in | shall i look in
  say:
    am I to search in: victorian archaic formal
    do you want me poking around in: folksy casual
    am I looking in: casual slang gruff
    shall I conduct the search in: official legal scholarly
    shall I rummage in: wry whimsical british

- plain: where should i search | where should i look | where shall i search | where to search in | where do you want me to search | where would you like me to search | where should i search in
  at: sentence
  in: question
  say:
    where would you have me look: formal victorian
    where shall I seek: archaic mystic scriptural heroic
    whereabouts should I go looking: folksy british rustic
    where am I looking: casual slang gruff
    to what locality should the search be confined: scholarly legal official
    where am I to rummage: wry whimsical
    what region shall I scour: grand sinister

- plain: in which city | in what city | which city | what city | for what city | for which city | which city please | what city please | which is your preferred city | what is your preferred city
  at: sentence
  in: question
  say:
    which city would that be: formal british celtic
    which city, if I may enquire: victorian luxury
    what city shall it be: archaic grand heroic
    what city did you have in mind: folksy gentle
    what city are we talking: casual slang gruff
    which city is under consideration: scholarly corporate
    which city's it going to be: excited sporty
    city: terse technical broken

- plain: what time | at what time | for what time | what time please | and what time | and at what time
  at: sentence
  in: question
  say:
    what time would that be: formal british celtic
    at what hour, if I may enquire: victorian luxury
    what hour shall it be: archaic grand heroic
    what time did you have in mind: folksy gentle
    what time are we talking: casual slang gruff
    what time's it going to be: excited sporty

- plain: on what day | on what date | for what date | for what day | on which date | on which day | for which date | for which day | what date | what day | which date | which day
  at: sentence
  in: question
  say:
    which date would that be: formal british celtic
    upon what day, if I may enquire: victorian
    what day shall it be: archaic grand heroic
    what day did you have in mind: folksy gentle
    what day are we talking: casual slang gruff
    what day's it going to be: excited sporty

- plain: date and time | time and date | day and time | time and day
  say:
    day and hour: victorian archaic grand scriptural
    date and hour: formal legal

- plain: what is your destination | where is your destination | what is the destination | where is the destination | where would you be going to | where are you going to | where to | where do you want to go to
  at: clause
  in: question
  say:
    what is to be your destination: formal victorian
    whither are you bound: archaic victorian grand
    where are you bound: nautical heroic rustic
    whereabouts are you headed: folksy
    where are you off to: british casual celtic
    where you headed: slang gruff
    what is the intended destination: official legal scholarly
    where are we off to: excited childlike whimsical
    where does your path lead: mystic
    destination: terse technical

- plain: what is your point of departure | where are you departing | where do you want to leave from | where would you like to leave from | where will you depart from | where would you like to depart from | where do you leave from | from where are you leaving | what is your departure location
  at: clause
  in: question
  say:
    from where will you be travelling: formal luxury
    from what place do you set out: victorian
    whence do you set forth: archaic grand heroic
    whereabouts are you starting out from: folksy
    where are you heading out from: casual slang sporty
    where are you setting off from: british gentle
    what is the point of origin: technical official legal scholarly
    where does your journey begin: mystic excited

- plain: what city are you departing from | what city are you leaving from | which city are you leaving from | which city are you departing from | what city will you be departing from | what city will you be leaving from | which city will you be leaving from | which city will you be departing from | what city will you leave from
  at: clause
  in: question
  say:
    from which city will you be travelling: formal luxury
    from what city do you propose to set out: victorian
    from what city do you set forth: archaic grand heroic
    what city are you starting out from: folksy
    what city are you heading out of: casual slang sporty
    which city are you setting off from: british gentle
    what is the city of origin: technical official legal scholarly

- plain: when are you leaving | when will you leave | when will you be leaving | when do you leave | when are you departing | when will you be departing | when are you wanting to leave | when will you depart
  at: end
  in: question
  say:
    when will you be departing: formal luxury
    when do you take your departure: victorian
    when do you set forth: archaic grand heroic
    when are you fixing to head out: folksy
    when are you heading out: casual slang
    when are you setting off: british gentle
    when is travel to commence: legal official scholarly
    when do you get under way: nautical
    when are you off: excited celtic gruff

- plain: when are you returning | when will you return | when will you be returning | when are you coming back | when do you return | when will you come back | when will you be coming back
  at: end
  in: question
  say:
    when will you be making your return: formal victorian
    when are you heading back: casual slang folksy
    when is the return to take place: legal official scholarly
    when shall your return be: grand heroic mystic
    when do you make your way back: british gentle

- plain: where are you looking to stay | where would you like to stay | where do you want to stay | where will you be staying | where are you staying
  at: clause
  in: question
  say:
    where will you be taking accommodation: formal official
    where do you propose to lodge: victorian
    where will you lay your head: archaic mystic heroic folksy
    whereabouts are you aiming to stay: folksy
    where are you looking to crash: slang
    where are you thinking of staying: casual british gentle
    what is the intended place of stay: legal scholarly

- plain: how many tickets | how many tickets do you want | how many tickets do you need | how many tickets would you like | how many tickets should i get
  at: sentence
  in: question
  say:
    how many tickets will you be requiring: formal luxury
    what number of tickets do you desire: victorian archaic
    how many tickets are you after: british folksy rustic
    how many tickets are we talking: casual slang gruff
    what quantity of tickets is required: official legal technical scholarly
    how many tickets shall it be: grand heroic
    how many tickets are we grabbing: excited slang
    ticket count: terse

- plain: for how many days | how many days | for how long
  at: sentence
  in: question
  say:
    for what length of time: formal official
    for how long a period: victorian scholarly
    for how long a span: archaic mystic grand
    for how long a spell: folksy rustic
    how long are we talking: casual slang gruff
    for what term: legal

- plain: for how many people | for how many | how many people
  at: sentence
  in: question
  say:
    for a party of how many: formal luxury
    of how many does the party consist: victorian scholarly
    how many are in your company: archaic heroic grand
    how many folks will it be: folksy
    how many people are we talking: casual slang
    for what number of persons: legal official
    what's the headcount: corporate sporty gruff

- plain: what time is the reservation for | what time should i make the reservation for | what time do you want the reservation | what time would you like the reservation | what time would you like the reservation for | what time shall we book for | what time should i book
  at: end
  in: question
  say:
    for what time shall I make the reservation: formal luxury
    for what hour is the reservation to be: victorian archaic grand
    what time should I put you down for: folksy british casual
    what time are we booking: slang excited
    for what time is the reservation to be entered: legal official

- plain: suits you best | is best for you | is good for you | would be best for you | is convenient for you
  at: end
  in: question
  say:
    would be most convenient: formal luxury official
    would best suit your convenience: victorian
    pleases you best: archaic grand
    sits best with you: folksy
    works for you: casual slang corporate
    would inconvenience you least: wry
    is handiest for you: british celtic rustic

- plain: do you prefer | would you prefer
  at: end
  in: question
  not_after: <edge> | or
  say:
    would you favour: formal british
    should you prefer: victorian
    do you lean toward: folksy scholarly
    do you fancy: british celtic rustic
    do you incline to: archaic victorian

- plain: are you interested in
  at: end
  in: question
  after: city | date | day | time | area | genre | cuisine | food | event | events | movie | movies | music | restaurant | location | type
  say:
    have you in view: victorian formal
    do you seek: archaic mystic heroic
    are you hankering for: folksy
    are you into: casual slang
    do you fancy: british celtic
    are you minded to consider: legal scholarly
    are you after: gruff rustic

- plain: in mind
  at: end
  in: question
  after: city | area | time | date | range | location | cuisine | genre | place | restaurant | day | anything | something | type | name
  say:
    in view: victorian formal
    in your thoughts: archaic gentle mystic

- plain: a specific | a particular | a certain
  in: question
  before: city | area | time | date | location | cuisine | genre | place | restaurant | day | type | kind | price | artist | airline | movie | event | part
  say:
    some particular: victorian folksy

- plain: something else
  at: end
  in: question
  after: with | like | try | for | want | need | prefer
  say:
    some other thing: archaic folksy childlike

# Confirming

- plain: please confirm the following details | please confirm the following | please confirm the details | please confirm these details | confirm the following details | please verify the following information | please verify the following details | please confirm the following information | please do confirm the following details | please confirm the below details | please confirm the details below | please verify the details | please check the following details | please verify the following | confirm the following | please review the following details | kindly confirm the following details
  at: start
  in: statement
  before: <edge>
  say:
    kindly confirm the following particulars: formal official luxury
    be so good as to confirm these particulars: victorian
    pray confirm these particulars: victorian archaic
    I pray you, say whether this be so: archaic scriptural
    look this over and tell me if I've got it straight: folksy
    give this a once-over and confirm: casual british
    double-check this for me: casual sporty
    lmk if this checks out: slang +lmk
    tell me if this checks out: slang gruff
    please verify the accuracy of the following: scholarly technical
    hear these particulars, and confirm them: grand heroic
    you are requested to confirm the particulars set out below: legal official
    check out these details and give me the go-ahead: excited
    confirm details: terse broken
    have a little look and tell me if this is right: gentle childlike
    please sign off on the following: corporate
    cast an eye over this and confirm it: british nautical celtic rustic
    see if this is right: childlike broken
    look upon these things, and say if they be true: mystic scriptural
    be a dear and confirm these little details: sinister whimsical

- plain: please confirm that you | please confirm you
  at: start
  in: statement
  before: want | would | wish | need | are | will
  say:
    kindly confirm that you: formal luxury
    be so good as to assure me that you: victorian
    pray affirm that you: archaic
    just double-check for me that you: casual
    declare to me that you: grand heroic
    please verify that you: technical scholarly
    give me a thumbs up that you: excited slang sporty

- plain: just to make sure | to make sure | so to confirm | so just to confirm | to verify | just to verify | just confirming | to double-check | just to double check | to double check | making sure | to clarify | just to clarify | confirming | just making sure | let me confirm | let me just confirm
  at: start
  before: <edge>
  say:
    by way of confirmation: formal official
    that there may be no misunderstanding: victorian
    just so I've got it straight: folksy
    just so we're on the same page: casual corporate
    quick check: slang sporty terse
    for the sake of accuracy: scholarly
    let there be no doubt between us: grand heroic
    for the avoidance of doubt: legal
    let's make sure we've nailed it: excited
    just to be on the safe side: british hesitant gentle
    verifying: technical
    so there's no mix-up: gruff rustic
    lest there be any error: scriptural mystic

- plain: let me make sure i have this correct | let me make sure i have this right | let me make sure i got this right | let me confirm the details | let us confirm the details | let me confirm your details | i just need to confirm the details | let me make sure i understand | let us review the details
  at: start
  in: statement
  before: <edge>
  say:
    allow me to confirm the particulars: formal luxury
    permit me to satisfy myself of the particulars: victorian
    let me be sure I have it aright: archaic
    let me see if I've got this straight: folksy gruff
    let me run this back real quick: slang casual sporty
    let me verify my understanding: scholarly technical
    let me check that I was listening: wry
    I shall recite the particulars for confirmation: legal official

- plain: can you confirm that | could you confirm that | can you please confirm that | will you confirm that
  at: start
  in: question
  before: you
  say:
    would you kindly confirm that: formal luxury
    will you be so good as to assure me that: victorian
    have I got it straight that: folksy
    am I right that: casual british gruff
    am I correct in understanding that: scholarly formal
    do you attest that: legal official
    may I safely assume that: wry

- plain: does this look correct | does that look correct | does this sound correct | does that sound correct | does this look right | does that look right | does that sound right | does this sound right | is the following information correct | are these details correct | are the details correct | is all of this correct | is this all correct | does everything look correct | does everything look good | does everything look right | is that accurate | is this accurate | am i right | am i correct | have i got that right | do i have this right | did i get it right | is it correct
  at: clause
  in: question
  say:
    is everything in order: formal official luxury
    have I it aright: archaic
    have I got that straight: folksy gruff
    does that all check out: casual
    we good on that: slang
    is this an accurate account: scholarly
    is all as it should be: grand gentle mystic
    do you confirm the same to be true and correct: legal
    did I nail it: excited sporty
    is that the right of it: celtic rustic nautical
    all correct: terse british

- plain: you would like to | you want to | you wish to
  at: start
  in: statement
  before: book | reserve | buy | purchase | make | transfer | send | schedule | rent | visit | leave | play | watch | listen | see | get | check | pick
  say:
    it is your wish to: formal victorian luxury
    it is your will to: archaic grand scriptural heroic
    you're aiming to: folksy
    you're looking to: casual british
    your intention is to: scholarly official
    you have a mind to: rustic nautical wry
    you're wanting to: celtic folksy

- plain: you would like | you want
  at: start
  before: <fact> | a | an | tickets | one | two
  say:
    you require: formal official technical
    you're wanting: folksy celtic rustic
    you're after: casual british gruff
    you're going for: slang sporty
    your request is for: legal scholarly corporate
    your desire is for: grand mystic sinister
    you do desire: archaic heroic

- plain: you want me to | you would like me to | you would like for me to
  at: start
  say:
    you wish me to: formal victorian luxury
    you would have me: archaic grand heroic
    you're wanting me to: folksy celtic rustic
    you're asking me to: casual scholarly
    you instruct me to: legal official
    I am to: victorian wry terse
    you bid me: archaic scriptural

- plain: you are interested in
  at: start
  not_before: <edge>
  say:
    your interest lies in: formal scholarly victorian
    you have a fancy for: archaic rustic
    you've got your eye on: folksy casual
    you're keen on: british
    you have expressed an interest in: legal official corporate

- plain: confirm your order | confirm the order
  not_before: details | number | of | is | in
  say:
    verify your order: formal technical official
    okay your order: casual folksy slang
    sign off on your order: corporate

- plain: is correct
  at: end
  after: order | everything | this | information | it | that | showing | screen
  say:
    is in order: formal official
    is as it should be: victorian gentle grand
    is without error: archaic technical scriptural
    checks out: casual slang gruff
    is accurate: scholarly
    is true and correct: legal
    is spot on: british excited

# Booking

- plain: make a reservation | make the reservation | make a booking | make the booking | make reservations
  after: to | i | me | you | can | will | i'll | we | please
  not_before: of
  say:
    arrange a reservation: formal luxury
    secure a reservation: victorian corporate
    put in a reservation: folksy
    set up a reservation: casual
    lock in a reservation: slang excited sporty
    enter a reservation: official legal technical
    get a booking sorted: british
    effect a reservation: scholarly legal wry
    see to a reservation: archaic rustic

- plain: book a table | reserve a table
  say:
    secure a table: formal luxury corporate
    engage a table: victorian
    have a table set aside: folksy gentle
    grab a table: casual
    snag a table: slang excited
    lay claim to a table: grand wry heroic
    bag a table: british

- plain: book a room | reserve a room
  say:
    secure a room: formal luxury corporate
    engage a room: victorian
    have a room set aside: folksy gentle
    grab a room: casual
    snag a room: slang excited
    bag a room: british

- plain: book | reserve
  after: to | i | can | will | i'll | should | shall | me
  before: <fact> | one | that | this | the | these | those | tickets | seats
  say:
    secure: formal luxury corporate victorian archaic grand
    line up: folksy casual
    lock in: slang excited sporty
    sort out: british
    get: broken gruff childlike

- plain: book an appointment | make an appointment | schedule an appointment | set up an appointment
  say:
    arrange an appointment: formal luxury
    fix an appointment: victorian british
    get an appointment on the books: folksy
    set up an appointment: casual
    lock in an appointment: slang excited sporty
    enter an appointment: official legal
    get an appointment on the calendar: corporate

- plain: schedule a visit | book a visit | set up a visit
  say:
    arrange a visit: formal luxury british
    line up a visit: folksy casual
    lock in a visit: slang excited sporty
    get a visit on the calendar: corporate

- plain: buy tickets | purchase tickets | get tickets
  say:
    obtain tickets: formal official
    procure tickets: victorian scholarly legal
    lay down coin for tickets: archaic nautical
    grab tickets: casual slang
    snag tickets: slang excited
    secure tickets: grand corporate luxury
    get hold of tickets: british rustic gentle
    lay hands on tickets: heroic sinister gruff
    score tickets: sporty slang

- plain: purchase
  after: to | i | will | i'll | can | me
  before: <fact> | a | the | your | some
  say:
    grab: slang casual
    snap up: excited british
    acquire: formal technical grand
    buy: gruff childlike terse

- plain: a reservation for | a booking for
  not_after: make | made | making | book | booking | booked
  say:
    a booking for: british casual
    a place reserved for: formal victorian luxury

- plain: a table for <fact>
  not_before: people | person | guests | <fact>
  before: at | in | on
  after: want | like | need | booking | reserving
  say:
    a table reserved for <fact>: formal luxury
    a table laid for <fact>: victorian archaic grand
    a table set aside for <fact>: folksy gentle

- plain: an appointment with
  not_after: make | making | made
  say:
    an audience with: grand wry archaic
    a visit with: folksy gentle
    a slot with: casual corporate british

- plain: i have made the reservation | i made the reservation | i have made your reservation | i made your reservation | i made you the reservation | i have made the booking | i have completed the reservation | i have booked it | i booked it | i have reserved it | i have booked that for you | i have booked it for you
  at: sentence
  in: statement
  say:
    I have attended to the reservation: formal luxury
    I have had the pleasure of securing your reservation: victorian
    I went ahead and got you booked: folksy casual
    I got you booked: casual gruff
    I got you locked in: slang sporty
    I have duly effected the reservation: scholarly legal official
    I have done the deed, and you are booked: wry sinister
    I have sealed your reservation: grand heroic
    I've got you all booked in: excited british gentle

- plain: reservation confirmed | booking confirmed | reservation was confirmed | reservation is confirmed | booking is confirmed | the reservation is confirmed | the booking is confirmed | your reservation was confirmed
  at: sentence
  in: statement
  say:
    your reservation is duly confirmed: formal official
    I have the pleasure to confirm your reservation: victorian luxury
    your reservation stands confirmed: archaic grand
    your reservation's good and confirmed: folksy
    your reservation's all set: casual
    reservation's locked in: slang sporty
    confirmation of the reservation has been obtained: scholarly technical
    the reservation is hereby confirmed: legal
    you are officially booked: excited broadcast
    that's your booking confirmed: british celtic

- plain: booking was successful | the booking was successful | your booking was successful | reservation was successful | the reservation was successful | your reservation was successful | your reservation is successful | reservation is successful | reservation successful | booking successful | booking completed | booking complete | reservation complete | reservation done | reservation made | your reservation has been made | the reservation has been made | your reservation is complete | your reservation is made | your reservation is set | reservation has been made | your reservation was made | the reservation is made | that completes your reservation | your booking is complete | your reservation has been successfully made | the reservation was made | that is reserved for you
  at: start
  in: statement
  before: <edge> | and
  say:
    your reservation has been secured: formal luxury corporate
    you're on the books: folksy gruff
    you're all booked: casual gentle childlike
    you're locked in: slang sporty
    the reservation has been duly effected: scholarly official
    the reservation has come to pass: scriptural mystic wry
    your reservation is sealed: grand heroic sinister
    you are officially booked: excited broadcast
    that's your booking sorted: british celtic
    booking secured: terse technical
    the booking is done: childlike broken gruff
    your booking's safely made: gentle hesitant rustic
    the booking's all tickety-boo: whimsical british
    your reservation has been duly made: victorian legal
    your booking is made and sealed: archaic

- plain: has been successfully | was successfully | is successfully
  before: booked | made | scheduled | reserved | completed | confirmed | purchased | placed
  say:
    has been duly: formal official legal
    has happily been: victorian
    is well and truly: archaic british wry
    is all: casual slang
    is officially: excited broadcast

- plain: have been successfully | were successfully
  before: booked | made | reserved | confirmed | purchased | transferred | bought
  say:
    have been duly: formal official legal
    have happily been: victorian
    are well and truly: archaic british wry
    are all: casual slang
    are officially: excited broadcast

- plain: tickets are confirmed | ticket purchase confirmed | the tickets are confirmed | your tickets are confirmed | your tickets have been purchased | the tickets have been purchased | tickets have been purchased | tickets purchased | tickets booked | tickets confirmed | your tickets are purchased | tickets are booked | i bought the tickets | i have purchased the tickets
  at: sentence
  in: statement
  say:
    your tickets have been secured: formal luxury corporate
    your tickets have been duly procured: victorian scholarly
    the tickets are bought and yours: archaic heroic
    your tickets are all squared away: folksy nautical
    your tickets are all set: casual gentle
    tickets are locked in: slang sporty
    the tickets are yours: grand excited gruff
    the ticket purchase is hereby confirmed: legal official
    that's your tickets sorted: british celtic

- plain: has been scheduled | is scheduled
  before: <edge> | for | at | on
  in: statement
  say:
    has been arranged: formal luxury
    is on the books: folksy gruff
    is set: casual terse
    is locked in: slang sporty excited
    is on the calendar: corporate

- plain: has been reserved | is reserved
  in: statement
  not_before: to | by
  after: table | car | room | seat | ticket | ride | house | spot | cab | taxi | <fact>
  say:
    has been secured: formal corporate luxury
    is set aside: folksy gentle
    is locked in: slang sporty excited

- plain: the transfer is complete | the transfer was successful | your transfer was successful | your transfer is complete | the transfer has been made | transfer complete | transfer successful | i have made your transfer | i have made the transfer | the money has been transferred | your transfer has been completed | the transfer has been completed
  at: sentence
  in: statement
  say:
    the transfer has been duly completed: formal official
    the sum has been conveyed: victorian
    the money's been moved on over: folksy
    the transfer went through: casual british
    money's moved: slang gruff terse
    the transfer has been effected: scholarly legal
    the transfer is accomplished: grand
    the transfer is a done deal: excited

- plain: your reference number is | the reference number is | reference number is | your confirmation number is | the reference number for your booking is | your booking reference is | your booking reference number is | the booking reference is
  at: start
  in: statement
  say:
    the number to hang on to is: folksy casual
    your ref is: slang british terse
    the assigned reference is: technical scholarly official
    the reference of record is: legal
    you've got reference number: excited casual
    the number you'll be wanting is: celtic rustic nautical

- plain: i booked you | i have booked you
  at: start
  in: statement
  before: a | an | one | <fact> | two
  say:
    I have secured you: formal luxury corporate
    I have engaged for you: victorian
    I've lined you up: folksy casual
    I snagged you: slang excited
    I have reserved on your behalf: legal official scholarly
    I've bagged you: british

- plain: i will book | i will reserve
  before: a | an | the | <fact> | it | that
  in: statement
  say:
    I shall secure: formal luxury grand
    I'll line up: folksy casual
    I'll lock in: slang excited sporty
    I shall proceed to reserve: legal official scholarly

- plain: from your checking account
  say:
    out of your checking account: folksy casual british
    drawn upon your checking account: victorian legal
    by debit of your checking account: official legal
    out of checking: slang gruff terse

- plain: from your savings account
  say:
    out of your savings account: folksy casual british
    drawn upon your savings account: victorian legal
    by debit of your savings account: official legal
    out of savings: slang gruff terse

- plain: to transfer
  before: <fact> | money | the | funds
  say:
    to remit: formal official legal
    to convey: victorian archaic grand
    to move over: folksy casual
    to shoot over: slang excited
    to shift: british gruff

- plain: is now playing | is playing now | has started playing | is playing
  at: end
  in: statement
  after: <fact> | song | movie | music | it
  say:
    is now under way: formal nautical broadcast
    has now commenced: victorian official legal
    has begun: archaic grand heroic
    is on: casual british gruff terse
    is rolling: slang excited sporty
    is now in progress: technical scholarly

- plain: playing now | now playing | playback has started | playback started | i started it
  at: sentence
  in: statement
  say:
    it is now playing for you: formal luxury gentle
    it is begun: archaic grand scriptural heroic
    it's on now: casual british
    we're rolling: slang excited sporty
    playback has duly commenced: legal official technical

- plain: will be ready for you
  say:
    shall stand ready for you: archaic grand heroic
    will be ready and waiting for you: folksy excited british
    shall be made available to you: legal official

- plain: send it to the | send that to the
  say:
    forward it to the: formal corporate
    convey it to the: victorian archaic
    send it on over to the: folksy
    shoot it over to the: casual slang excited
    transmit it to the: technical legal official
    dispatch it to the: grand scholarly
    pop it over to the: british

- plain: on the menu
  say:
    on the bill of fare: victorian archaic nautical
    among our offerings: formal luxury grand
    among the listed items: legal official technical
    in the lineup: sporty slang excited

# Failures

- plain: i was unable to book | i could not book | i was not able to book | i was unable to reserve | i could not reserve | i was not able to reserve
  before: <det> | it | <fact> | tickets
  say:
    I was unable to secure: formal luxury corporate
    I could in no wise secure: archaic scriptural
    I had no luck booking: folksy british casual
    I couldn't lock in: slang sporty
    I did not succeed in reserving: scholarly
    in vain did I strive to secure: grand heroic
    it has not been possible to reserve: legal official

- plain: i was unable to make | i could not make | i was not able to make | i was unable to complete | i could not complete
  before: the | that | your | a | this
  say:
    I was not in a position to complete: formal corporate
    it did not lie in my power to complete: victorian
    I had no luck with: folksy british casual
    I couldn't swing: slang casual gruff
    I did not succeed in completing: scholarly
    in vain did I attempt: grand heroic
    it has not been possible to effect: legal official

- plain: booking was unsuccessful | the booking was unsuccessful | the reservation was unsuccessful | the booking failed | the reservation failed | booking failed | reservation failed | your reservation could not be made | the reservation could not be made | the booking was not successful | the reservation was not successful | your booking was unsuccessful
  at: end
  in: statement
  not_after: the | your | that
  say:
    the reservation could not be secured: formal luxury
    the booking has come to naught: archaic grand scriptural
    the booking didn't pan out: folksy
    the booking didn't go through: casual british
    the booking was a no-go: slang sporty
    the attempt to book proved unsuccessful: scholarly
    no reservation has been effected: legal official

- plain: i was unable to find any | i could not find any | i did not find any | i was not able to find any | i found no
  not_before: <edge> | of | that | in | with | other | more
  say:
    my enquiries produced no: victorian
    I sought, yet found no: archaic scriptural heroic
    I couldn't scare up any: folksy
    I couldn't track down any: casual
    I came up with zero: slang sporty
    my research yielded no: scholarly
    I searched in vain for any: grand mystic wry
    a search has disclosed no: legal official
    search returned no: technical terse

- plain: is fully booked | is all booked | is booked up | is all booked up
  after: hotel | restaurant | place
  say:
    has no availability: formal corporate official
    has no room left: archaic scriptural childlike
    is plumb full: folksy
    is booked solid: casual slang gruff
    is at capacity: technical legal scholarly
    is full to the rafters: grand british wry

- plain: try another | try a different
  before: time | day | date | restaurant | hotel | area | location | city | type | cuisine | search
  say:
    consider an alternative: formal corporate official
    take a crack at another: folksy
    go for a different: casual slang british
    attempt an alternative: scholarly legal technical
    chance another: wry nautical celtic

- plain: be more specific
  say:
    be a little more precise: formal gentle
    speak more exactly: archaic grand
    pin it down some: folksy
    narrow it down: casual slang
    furnish further particulars: legal official
    offer greater specificity: scholarly corporate
    give me more to go on: gruff wry british

# Events

- plain: is happening | is taking place
  before: at | on | in | <fact> | next | today | this
  in: statement
  say:
    is being held: formal official
    is to be held: victorian legal
    is going on: folksy casual
    is going down: slang excited
    is set to occur: scholarly technical
    is set to unfold: grand broadcast
    is on: british gruff terse

- plain: starting at | beginning at
  before: <fact>
  after: game | event | show | concert | today
  say:
    commencing at: formal victorian official legal
    getting going at: folksy casual
    getting under way at: broadcast nautical

- plain: and starts at | and begins at | and it starts at
  before: <fact>
  say:
    and commences at: formal victorian official legal
    and gets going at: folksy casual
    and kicks off at: excited sporty slang british
    and gets under way at: broadcast nautical

- plain: you are available | you are free | you have free time
  before: from | between | on | <fact> | the | all
  in: statement
  say:
    you are at liberty: victorian formal
    your time is your own: archaic wry luxury gentle
    you've got nothing going on: folksy casual
    you're wide open: slang sporty excited
    you have availability: corporate official
    you have no engagements: legal scholarly victorian

- plain: you have nothing scheduled | you have nothing planned | you have no events
  in: statement
  say:
    you have no engagements: formal victorian luxury
    you've got nothing on the books: folksy
    you've got nothing on: british casual
    nothing lays claim to your time: grand wry
    no commitments are recorded: legal official technical

# Closing

- plain: have a marvelous day | have an amazing day | have nice day | have a joy filled day | do have a lovely day | hope you have a great day | have a good rest of the day | have a great rest of the day | have a good rest of your day | have a terrific day | have a beautiful day | have an excellent day | have a splendid day | have great day | have a blessed day | have a fabulous day | hope you have a nice day | hope you have a good day | please enjoy the rest of your day | enjoy the rest of the day | you have a great day | you have a good day | you have a nice day | have a great day ahead | have a nice day ahead | have a super day
  at: clause
  say:
    I wish you a most pleasant day: formal luxury
    I bid you a very good day: victorian
    fair be your day: archaic heroic
    you have yourself a fine day: folksy
    have a good one: casual gruff
    hope your day slaps: slang +slaps
    hope your day's a vibe: slang
    I trust the day will prove rewarding: scholarly
    may the day exceed your expectations: wry
    may your day be glorious: grand
    go have the best day ever: excited childlike
    have a cracking day: british
    may your day be blessed: scriptural mystic
    have a grand day: celtic rustic
    fair winds for the day: nautical

- plain: and have a great day | and have a nice day | and have a good day | and have a wonderful day | and have a lovely day | and enjoy your day
  at: end
  in: statement
  say:
    and I wish you a most pleasant day: formal luxury
    and I bid you a very good day: victorian
    and fair be your day: archaic heroic
    and you have yourself a fine day: folksy
    and have a good one: casual gruff slang
    and may your day be glorious: grand
    and may the day behave itself: wry
    and have the best day ever: excited childlike
    and have a cracking day: british
    and may your day be blessed: scriptural mystic

- plain: i hope you enjoy the | hope you enjoy the | i hope you like the
  at: start
  in: statement
  say:
    I trust you will enjoy the: formal luxury scholarly
    I hope you will take much pleasure in the: victorian
    may you find joy in the: archaic scriptural mystic
    I sure hope you enjoy the: folksy
    hope you dig the: slang casual
    may you revel in the: grand sinister
    hope you absolutely love the: excited
    it is hoped that you will enjoy the: official legal wry

- plain: enjoy
  at: sentence
  in: statement
  say:
    do enjoy it: formal british luxury
    I wish you every enjoyment: victorian
    may it bring you joy: archaic scriptural mystic
    have a good time with it: casual
    live it up: slang excited
    revel in it: grand sinister

- plain: enjoy your stay | have a nice stay | have a great stay | have a good stay | have a pleasant stay | have a wonderful stay | i hope you enjoy your stay
  at: start
  in: statement
  before: <edge> | in | at
  say:
    I wish you a most pleasant stay: formal luxury
    I trust you will pass an agreeable sojourn: victorian scholarly
    merry be your sojourn: archaic
    have yourself a fine stay: folksy
    have a good stay: casual gruff
    live it up on your stay: slang
    may your sojourn be splendid: grand
    have the most amazing stay: excited
    have a lovely stay: british gentle

- plain: have a wonderful flight | have a great flight | have a good flight | have a nice flight | enjoy your flight | have a pleasant flight
  at: sentence
  in: statement
  say:
    I wish you a most pleasant flight: formal luxury
    I trust you will have an agreeable passage: victorian
    fair be your flight: archaic heroic mystic
    have yourself a fine flight: folksy
    have a good one up there: casual slang
    may your flight be glorious: grand
    have the best flight ever: excited childlike

- plain: glad i could be of help | glad to be of help | i was happy to assist you | glad i could assist | glad i could be of assistance | glad to be of assistance | glad to have helped | i am glad i could be of help | i am glad i could assist | happy to be of service | it was a pleasure to help | it was a pleasure helping you | it was my pleasure to help | i am glad to have helped | glad to assist | happy to be of help | glad i could be of service | i am glad to be of help | it was a pleasure to assist you
  at: clause
  in: statement
  say:
    it has been a pleasure to assist you: formal luxury
    I am gratified to have been of service: victorian
    it gladdens me to have served you: archaic heroic scriptural
    mighty glad I could lend a hand: folksy
    glad I could help out: casual
    glad I came through: slang sporty
    I am pleased to have been of some utility: scholarly
    it has been my honour to serve: grand
    so thrilled I could help: excited
    chuffed I could help: british
    glad to have been of use: rustic gruff celtic nautical

- plain: thank you for using | thanks for using | thank for using | thank you for choosing | thanks for choosing
  at: start
  not_before: us | me
  say:
    we are grateful to you for choosing: formal luxury
    our thanks to you for making use of: archaic grand
    much obliged to you for using: folksy
    thanks for going with: casual slang
    thanks a million for picking: excited
    we acknowledge with thanks your use of: legal official
    cheers for using: british

- plain: assist you with | assist with
  say:
    be of service with: formal victorian luxury
    aid you with: archaic heroic grand
    lend a hand with: folksy british nautical
    help you out with: casual slang
    render assistance with: legal official scholarly

- plain: do you need any other information | do you need more information | do you need any more information | would you like more information | would you like any more information | do you need anything further | do you need any additional information | would you like any other information
  at: sentence
  in: question
  say:
    do you require any further information: formal official
    is there any further particular you would wish to know: victorian
    would you know more: archaic mystic heroic
    anything more you're wanting to know: folksy celtic rustic
    want any more details: casual gruff
    need any more info: slang terse
    does anything further require elucidation: scholarly
    are further particulars required: legal

- plain: can i help with something else | can i help you with something else | can i assist you further | can i help you further | may i help you with something else | do you need help with something else | do you need something else | can i do something else for you | can i be of further assistance | can i help with anything else today | is there anything else i can help you with today | is there anything else i can do for you today | can i help you with anything else today | do you need anything else today | do you need more help | need any more help | do you need any more help | can i assist with anything else | is there anything more i can do for you | is there anything else i can assist you with today | may i assist you further | can i still help you | is there anything else you need help with | will you need anything else | do you need further assistance | do you need any other help | may i assist with anything else | is there anything else i can assist with
  at: sentence
  in: question
  say:
    may I be of any further assistance: formal luxury
    is there any further service I may render you: victorian
    is there aught else you would have of me: archaic heroic
    anything else I can lend a hand with: folksy nautical
    anything else I can do for you: casual
    need anything else from me: slang gruff
    does any further matter require attention: scholarly official
    have you any further use for me: wry sinister
    does any further task await me: grand mystic
    is any further assistance required at this time: legal official
    got anything else I can jump on: excited sporty corporate
    anything else need sorting: british
    will there be anything more you're wanting: celtic rustic
    is there any other little thing I can do: gentle childlike whimsical
    is there, um, anything else I could help with: hesitant
    is there any other thing you would ask of me: scriptural
    anything further I can cover for you: broadcast corporate

- plain: yes it does | yes, it does
  at: sentence
  in: statement
  say:
    it does indeed: formal british victorian
    that it does: folksy nautical celtic rustic
    verily it does: archaic scriptural
    yep, sure does: casual folksy
    yeah, it totally does: slang excited
    it does, as it happens: wry
    most assuredly it does: grand
    the answer is in the affirmative: legal official scholarly

- plain: yes it is | yes, it is
  at: sentence
  in: statement
  say:
    verily it is: archaic scriptural
    yep, sure is: casual folksy
    yeah, it totally is: slang excited
    it is, as it happens: wry
    most assuredly it is: grand
    the answer is in the affirmative: legal official scholarly

- plain: yes they do | yes, they do
  at: sentence
  in: statement
  say:
    they do indeed: formal british victorian
    that they do: folksy nautical celtic rustic
    verily they do: archaic scriptural
    yep, they sure do: casual folksy
    yeah, they totally do: slang excited
    they do, as it happens: wry
    most assuredly they do: grand
    the answer is in the affirmative: legal official scholarly

- plain: they do have | it does have
  at: start
  in: statement
  not_before: to | <past> | <edge>
  say:
    you will indeed find: formal victorian luxury
    provision is indeed made for: legal official scholarly
    in truth you shall find: archaic grand

- plain: yes sure | yeah sure | okay sure | ok sure | yes of course | yes, of course
  at: clause
  in: statement
  say:
    so be it, and gladly: archaic grand heroic
    you bet: folksy casual
    for sure: slang casual
    oh, absolutely: excited wry

# Dates, counts and things on offer

- plain: next <fact>
  at: end
  after: for | until | till | on | <fact> | leaving | available | place | happening | from
  in: statement
  say:
    <fact> next: victorian archaic celtic legal

- plain: on next
  before: <fact>
  say:
    next: formal casual british terse

- plain: at <fact> on <fact2>
  at: end
  after: appointment | table | reservation | leaves | leaving | departs | departing | starts | arrives | people | place | happening | visit
  say:
    at <fact> upon <fact2>: archaic grand heroic victorian

- plain: <fact> tickets for
  not_after: the | your | those
  not_before: you | your | the
  say:
    <fact> tix for: slang +tix

- plain: tickets to the | tickets for the
  before: game | event | show | concert
  say:
    tickets of admission to the: victorian legal official
    tickets to get into the: casual folksy childlike
    tickets granting entry to the: grand scholarly archaic

- plain: for <fact> nights
  say:
    for a stay of <fact> nights: formal luxury
    for the space of <fact> nights: archaic scriptural victorian
    for a term of <fact> nights: legal official
    for a <fact>-night stretch: gruff folksy sporty
    for a duration of <fact> nights: scholarly technical

- plain: for <fact> days
  say:
    for a period of <fact> days: formal official scholarly
    for the space of <fact> days: archaic scriptural victorian
    for a term of <fact> days: legal
    for a stretch of <fact> days: folksy gruff

- plain: has <fact> bedrooms | has <fact> bed rooms
  not_before: available | left
  say:
    offers <fact> bedrooms: formal luxury corporate
    is possessed of <fact> bedchambers: victorian grand
    holds <fact> bedchambers: archaic heroic
    comes with <fact> bedrooms: casual folksy
    comprises <fact> bedrooms: legal official scholarly
    boasts <fact> bedrooms: excited broadcast wry

- plain: pets are allowed | it allows pets | they allow pets | pets are permitted | pets are welcome
  at: end
  in: statement
  not_after: no | if | whether | only
  say:
    pets are permitted on the premises: formal legal official
    domestic animals are admitted: victorian scholarly
    critters are allowed: folksy
    pets are fine: casual gruff
    it's pet-friendly: excited slang corporate

- plain: pets are not allowed | it does not allow pets | they do not allow pets | no pets are allowed | no pets allowed
  at: end
  in: statement
  say:
    pets are not permitted on the premises: formal official
    domestic animals are not admitted: victorian scholarly
    critters aren't allowed: folksy
    pets are a no-go: casual slang
    the keeping of pets is prohibited: legal

- plain: laundry service | laundry facilities
  after: have | has | offer | offers | no
  say:
    provision for laundry: formal official legal

- plain: the property
  before: is | has | <edge> | on | at
  after: to | visit | see | view | at
  say:
    the residence: formal luxury victorian
    the dwelling: archaic scholarly scriptural
    the place: casual folksy slang gruff

- plain: the apartment
  not_before: complex | building | number | visit | viewing
  say:
    the flat: british celtic
    the residence: formal luxury
    the lodging: victorian archaic
    the place: casual folksy slang
    the dwelling unit: legal official technical

- plain: a cab | a taxi
  not_before: driver | company | ride | rank | stand | service | number
  say:
    a hired conveyance: victorian grand wry

- plain: the event
  not_after: in
  before: <edge> | is | starts | on | at | will | takes | in
  say:
    the shindig: folksy +shindig

- plain: that would work | that will work | that could work
  at: end
  in: statement
  after: hotels | restaurants | flights | buses | options | cars | houses | trains | places | salons | apartments
  say:
    that should prove suitable: formal scholarly
    that should answer the purpose: victorian
    that should serve: archaic heroic gruff
    that ought to do the trick: folksy british
    that should do the job: casual sporty
    that appear fit for purpose: legal official corporate

- plain: suitable | appropriate
  after: <fact> | a | no | some | several
  before: flights | flight | restaurants | restaurant | hotels | hotel | buses | bus | options | cars | car | events | houses | salons | movies | songs
  say:
    fitting: victorian archaic grand
    workable: casual corporate

- plain: available
  at: end
  in: statement
  after: cars | flights | buses | rooms | tickets | seats | options | houses | trains | tables | car | flight | room | table | apartments | hotels
  not_before: and
  say:
    to be had: victorian folksy archaic rustic
    on offer: british broadcast
    up for grabs: casual slang excited sporty
    open for booking: official corporate
    on hand: folksy gruff

- plain: available
  before: at | from | in | on | for
  in: statement
  after: cars | flights | buses | rooms | tickets | seats | houses | trains | tables | car | flight | room | table | apartments | hotels
  not_before: for
  say:
    to be had: victorian folksy archaic rustic
    on offer: british broadcast formal
    up for grabs: casual slang excited sporty
    obtainable: scholarly legal official
    on hand: folksy gruff

- plain: <fact> results | <fact> matches
  after: found | revealed | are | have | got | returned
  at: end
  say:
    <fact> possibilities: formal victorian mystic
    <fact> hits: casual slang technical terse
    <fact> prospects: folksy gruff
    <fact> candidates: scholarly wry corporate
    <fact> contenders: excited sporty broadcast

- plain: i do have
  at: start
  in: statement
  before: <fact> | a | an | some | several | one | two | another
  say:
    I do indeed have: formal british
    I have, as it happens,: victorian wry
    in truth I have: archaic grand
    I sure do have: folksy excited
    I've actually got: casual slang
    I can confirm that I have: legal official corporate

- plain: i have got
  at: start
  in: statement
  before: <fact>
  say:
    I have here: formal victorian scholarly
    I have before me: grand archaic legal
    I've got right here: folksy excited
    I've got on hand: casual gruff

- plain: there is a flight | there is one flight
  at: start
  in: statement
  not_before: of | attendant
  say:
    I can offer a flight: formal luxury corporate
    so there's this flight: slang
    the schedules show a flight: scholarly official legal
    there happens to be a flight: wry british
    behold, a flight: grand

- plain: there is a bus | there is one bus
  at: start
  in: statement
  not_before: stop | station | lane | driver | strike
  say:
    I can offer a bus: formal corporate
    there is an omnibus: victorian wry
    so there's this bus: slang
    the timetable shows a bus: scholarly official legal british
    behold, a bus: grand

- plain: there is a train | there is one train
  at: start
  in: statement
  not_before: station | strike | line
  say:
    I can offer a train: formal corporate
    so there's this train: slang
    the timetable shows a train: scholarly official legal british
    behold, a train: grand

- plain: has a flight
  after: <fact>
  not_before: of | attendant | to | tomorrow | today
  in: statement
  say:
    operates a flight: formal official technical
    runs a flight: folksy casual british
    has got a flight going: slang casual
    maintains a scheduled flight: legal scholarly

- plain: the flight leaves | the flight departs
  before: at | from | on | <fact>
  say:
    the flight takes its departure: victorian wry
    the flight sets forth: archaic grand heroic
    the plane heads out: folksy casual slang
    the flight is scheduled to depart: legal official formal

- plain: the bus leaves | the bus departs
  before: at | from | on
  say:
    the omnibus takes its departure: victorian wry
    the bus sets forth: archaic grand heroic
    the bus pulls out: folksy gruff
    the bus rolls out: casual slang excited
    the bus is scheduled to depart: legal official formal
    the bus sets off: british gentle

- plain: the train leaves | the train departs
  before: at | from | on
  say:
    the train takes its departure: victorian wry
    the train sets forth: archaic grand heroic
    the train pulls out: folksy gruff
    the train rolls out: casual slang excited
    the train is scheduled to depart: legal official formal
    the train sets off: british gentle

- plain: the destination is | your destination is | the destination station is | the destination airport is
  at: start
  in: statement
  before: <fact>
  say:
    the journey concludes at: formal victorian luxury
    the journey's end is: archaic mystic heroic grand
    you end up at: casual slang wry
    the point of arrival is: legal official technical scholarly

- plain: the expected time of arrival is | the arrival time is | the estimated time of arrival is | the eta is | the estimated arrival time is
  at: start
  in: statement
  before: <fact>
  say:
    arrival is expected at: formal official broadcast
    arrival is looked for at: victorian archaic
    it ought to get in at: folksy british
    it should get there at: casual childlike slang
    arrival is anticipated at: legal scholarly corporate

- plain: the departure time is | departure time is | the departure is at | departure is at
  at: start
  in: statement
  before: <fact>
  say:
    departure is set for: formal broadcast
    the hour of departure is: victorian archaic grand
    leaving time is: folksy childlike
    it heads out at: casual slang
    the scheduled time of departure is: legal official
    go time is: excited sporty

- plain: the rent is | rent is | the monthly rent is
  at: start
  in: statement
  before: <fact>
  say:
    the rent stands at: formal victorian
    the rent asked is: archaic rustic
    rent runs: folksy casual gruff
    the rent payable is: legal official
    the rent demanded is: grand sinister

- plain: is available for | is open for
  before: booking | rent | reservation | reservations
  say:
    stands available for: victorian grand legal
    is up for: casual folksy

- plain: moderate price range | moderate price
  after: a
  not_before: range
  say:
    middling price: folksy archaic rustic
    mid-range price: casual corporate british
    moderate scale of charges: victorian official legal

- plain: is moderately priced | is reasonably priced
  not_before: <fact> | restaurant | hotel
  say:
    is moderate in its charges: victorian formal
    asks a middling price: archaic rustic folksy
    is mid-range on price: casual corporate
    occupies the middle of the price scale: scholarly wry

- plain: the humidity is
  before: <fact> | about | around
  say:
    the humidity stands at: formal victorian broadcast
    the humidity's sitting at: casual folksy slang
    the humidity measures: scholarly technical
    the humidity is recorded at: legal official

- plain: the wind speed will be | the average speed of the wind will be | wind speed will be
  in: statement
  before: <fact> | about | around
  say:
    the wind will blow at: archaic victorian nautical
    the wind'll be blowing at: folksy casual
    wind velocity will be: scholarly technical official
    the winds shall blow at: grand scriptural mystic

- plain: the temperature will be
  before: <fact>
  in: statement
  say:
    the thermometer will stand at: victorian formal wry
    the mercury will sit at: folksy broadcast
    the temp will be: casual slang
    the temperature will measure: scholarly technical official

# Asking for details

- plain: are you looking to
  in: question
  before: <verb>
  say:
    do you propose to: victorian formal scholarly
    do you purpose to: archaic scriptural
    are you aiming to: folksy sporty
    are you hoping to: gentle british casual
    do you intend to: legal official

- plain: are you wanting to | were you looking to | were you wanting to | are you hoping to | were you hoping to | were you planning to
  in: question
  before: <verb> | depart
  say:
    do you wish to: formal luxury
    are you minded to: archaic legal
    are you fixing to: folksy
    are you looking to: casual british
    is it your design to: grand sinister

- plain: do you wish to
  in: question
  before: <verb> | purchase | depart
  say:
    would you care to: formal victorian luxury
    is it your will to: archaic grand scriptural
    have you a mind to: folksy nautical rustic
    do you want to: casual childlike gruff
    is it your intention to: scholarly official
    are you keen to: british excited

- plain: do you plan on | are you planning on | were you planning on
  in: question
  before: <ing>
  say:
    do you contemplate: victorian scholarly legal
    do you anticipate: formal corporate
    do you figure on: folksy gruff
    are you thinking of: casual british gentle

- plain: do you have a preference on | do you have a preference for | do you have a preference of | do you have any preference on | do you have any preference for | do you have a preference to | do you have a preference as to
  in: question
  not_before: <verb>
  say:
    have you any preference as to: formal victorian british
    have you any leaning as to: archaic scholarly
    are you particular about: folksy rustic
    are you picky about: slang wry
    do you wish to stipulate anything as to: legal official
    are you fussed about: british

- plain: do you have a preferred
  in: question
  say:
    have you a preferred: formal british
    have you a favoured: victorian archaic
    you got a go-to: slang casual
    have you got a first-choice: folksy sporty
    do you wish to designate a preferred: legal official

- plain: what type of food | what kind of food | what type of cuisine | what kind of cuisine | what sort of food
  in: question
  not_before: is | are
  say:
    what style of cuisine: formal luxury
    what manner of fare: archaic grand heroic
    what kind of grub: folksy nautical gruff
    what kind of eats: slang casual
    which culinary tradition: scholarly wry
    which category of cuisine: legal official technical
    what sort of nosh: british +nosh

- plain: what type of event | what kind of event | what type of events | what kind of events
  in: question
  before: do | would | should | did
  say:
    what sort of entertainment: formal british
    what kind of goings-on: folksy
    what kind of thing: casual slang
    which category of event: legal official scholarly technical
    what manner of spectacle: grand

- plain: and how many
  in: question
  before: tickets | people | rooms | bedrooms | seats | nights | days
  say:
    and, pray, how many: archaic victorian

- plain: and when
  in: question
  before: do | would | will | are
  say:
    and, pray, when: archaic victorian
    and just when: folksy wry
    and when, if I may ask,: formal hesitant british

- plain: and where
  in: question
  before: do | would | will | are
  say:
    and, pray, where: archaic victorian
    and whereabouts: folksy british rustic casual
    and where, if I may ask,: formal hesitant

- plain: in which city | in what city
  in: question
  before: <aux>
  say:
    within which city: legal official formal
    in what city, pray,: archaic victorian
    in which municipality: scholarly technical

- plain: what area | which area
  in: question
  before: do | would | should | shall | are | will | did
  say:
    which district: formal official scholarly
    what quarter: victorian archaic grand
    what neck of the woods: folksy
    what part of town: casual british
    which locality: legal technical

- plain: who do you want to send the money to | to whom would you like to send the money | who would you like to send the money to | who would you like to send it to | who do you want to send it to | who would you like to transfer money to | who is the recipient | who should i send it to | who are you sending it to
  at: clause
  in: question
  say:
    to whom shall it be sent: formal luxury
    to whom am I to convey it: victorian
    unto whom shall it go: archaic scriptural heroic
    who's it going to: casual folksy gruff
    who's getting it: slang
    who is the intended recipient: scholarly official
    who is the lucky recipient: wry excited
    who is to be named as recipient: legal

- plain: how much do you want to transfer | how much would you like to transfer | how much do you want to send | how much would you like to send | how much will you send | how much should i transfer | how much money do you want to transfer | how much are you sending
  at: end
  in: question
  say:
    what amount would you care to send: formal luxury
    what sum do you desire to remit: victorian
    how much coin shall be sent: archaic heroic nautical
    how much are you aiming to send: folksy
    how much are we sending: casual slang excited
    what amount is to be remitted: legal official scholarly

- plain: what is the return date | when is the return date | what is your return date | when is your return | what date will you return | what day will you return
  at: clause
  in: question
  say:
    on what date will you be returning: formal luxury
    upon what day do you make your return: victorian archaic grand
    what day are you heading back: casual folksy slang
    what is the intended date of return: legal official scholarly
    return date: terse

- plain: what is the departure time | what time do you want to leave | what time would you like to leave | what time are you leaving | what time will you leave | what time will you be leaving
  at: end
  in: question
  not_after: at | and
  say:
    at what time will departure be: formal official
    what is to be the hour of departure: victorian grand
    what is the intended time of departure: legal scholarly

- plain: what is the pickup time | what is the pick up time | what time do you want to pick it up | what time will you pick it up | what time would you like to pick it up
  at: end
  in: question
  not_after: at
  say:
    at what time will you collect it: formal british
    at what hour will you fetch it: archaic rustic
    what time are you coming by for it: folksy
    what time are you grabbing it: casual slang
    at what hour will you claim it: grand

- plain: how long will you need the car | how long do you need the car | how long will you need it | how long do you need it
  at: end
  in: question
  not_after: for
  say:
    for what period will you require it: formal official
    for how long shall you have need of it: victorian archaic
    how long a spell will you be needing it: folksy
    how long are you keeping it: casual slang gruff
    for what term is it required: legal scholarly

- plain: book it | reserve it
  after: to | i | can | will | i'll | me
  say:
    secure it: formal luxury corporate victorian archaic
    line it up: folksy casual
    lock it in: slang excited sporty
    lay claim to it: grand wry
    get it booked: british gruff casual

- plain: book you
  after: to | i | can | will | i'll
  before: a | an | one | <fact> | some
  say:
    secure you: formal luxury
    engage for you: victorian
    line you up: folksy casual
    snag you: slang excited
    reserve on your behalf: legal official scholarly
    bag you: british

- plain: rent
  after: to
  before: a | the | this | that | it
  in: question
  say:
    take on hire: legal official

- plain: visit the property | see the property | view the property | visit the apartment | see the apartment
  say:
    view the residence: formal luxury
    inspect the premises: victorian legal official
    have a look at the place: folksy british
    check the place out: casual slang excited

- plain: play it | play that | play this
  after: to | i | me
  before: <edge> | now | for | on
  say:
    put it on: casual british folksy
    set it playing: victorian archaic
    fire it up: slang excited

- plain: listen to
  in: question
  after: to
  before: <fact> | it | this | that
  say:
    hear: formal victorian terse
    hearken to: archaic scriptural
    give a listen to: folksy casual
    lend an ear to: wry grand
    jam to: slang excited

- plain: check the screen | look at the screen | check the display | review the screen
  say:
    consult the screen: formal scholarly victorian
    cast your eye upon the screen: archaic grand
    take a gander at the screen: folksy
    peek at the screen: casual slang whimsical
    refer to the display: official legal technical
    have a look at the screen: british gentle

- plain: on the screen | on screen
  after: order | details | shown | displayed | everything | showing
  say:
    upon the screen: archaic victorian grand
    on the display: formal technical official
    up on the screen: folksy casual excited

- plain: it will be ready | that will be ready
  at: start
  in: statement
  before: soon | shortly | at | in
  say:
    it will be awaiting you: formal luxury victorian
    it shall stand ready: archaic grand heroic
    it'll be ready and waiting: folksy british excited
    it'll be good to go: casual slang sporty
    it shall be made available: legal official

- plain: at the coffee bar
  not_after: over | right | up | here | there
  say:
    over at the coffee bar: casual folksy
    yonder at the coffee bar: archaic +yonder

# Confirming and closing, loosely put

- plain: please confirm your booking | please confirm your reservation | please confirm the booking | please confirm the reservation
  at: start
  in: statement
  not_before: details | number | reference | code
  say:
    kindly confirm your reservation: formal luxury
    be so good as to confirm your reservation: victorian
    pray affirm your booking: archaic
    just give me the okay on your booking: folksy casual
    give me a thumbs up on your booking: slang excited
    set your seal upon your booking: grand heroic
    do confirm your booking: wry british

- plain: please verify | please check
  at: start
  in: statement
  before: that | if | whether
  say:
    kindly verify: formal official
    be so good as to ascertain: victorian
    pray make certain: archaic
    just double-check: casual folksy
    you are requested to verify: legal
    do check: british wry

- plain: you are booking | you are reserving
  before: a | an | <fact> | the
  say:
    you are securing: formal luxury corporate
    you're lining up: folksy casual
    you're locking in: slang excited sporty

- plain: i am booking | i am reserving | i will be booking | i will be reserving
  before: a | an | <fact> | the
  in: statement
  say:
    I am securing: formal luxury corporate
    I'm lining up: folksy casual
    I'm locking in: slang excited sporty
    I am proceeding to reserve: legal official scholarly

- plain: i am purchasing | i am buying | i will be purchasing | i will be buying
  before: a | an | <fact> | the
  in: statement
  say:
    I am obtaining: formal official
    I am procuring: victorian scholarly legal
    I'm snagging: slang excited
    I now lay down coin for: archaic nautical

- plain: you are looking for | you're looking for
  at: end
  after: event | what | one | restaurant | hotel | something | place | type | food
  say:
    you have in view: victorian formal
    you seek: archaic mystic heroic grand
    you're hunting for: folksy
    you're after: casual british gruff slang
    you require: official legal technical

- plain: your appointment is booked | your appointment has been booked | your appointment has been made | your appointment is set | the appointment is booked | the appointment has been made | the appointment has been booked | appointment booked | your appointment was booked | your appointment is scheduled | your appointment has been scheduled | your appointment was succesfully booked | your appointment was successfully booked | your appointment has been successfully booked | i have booked your appointment | i booked your appointment | i made the appointment
  at: start
  in: statement
  before: <edge> | for | and
  say:
    your appointment has been arranged: formal luxury
    your appointment is duly fixed: victorian
    your appointment's on the books: folksy gruff
    your appointment's all set: casual gentle
    your appointment's locked in: slang sporty
    the appointment has been duly entered: legal official scholarly
    your appointment is officially on: excited
    that's your appointment sorted: british celtic

- plain: your ride is on its way | your cab is on its way | your cab is on the way | your ride is on the way | the cab is on its way | the cab is on the way | your taxi is on its way
  at: start
  in: statement
  before: <edge> | and
  say:
    your car is en route: formal luxury corporate
    your conveyance is upon the road: victorian
    your ride's headed your way: folksy casual
    your ride's rolling: slang sporty excited
    the vehicle is in transit: legal official technical

- plain: table will be reserved for | the table will be reserved for | the table will be held for | your table will be held for
  before: <fact>
  not_after: the | your | a
  say:
    the table will be held for: formal luxury
    the table shall be kept for: victorian archaic
    they'll hang on to the table for: folksy casual
    the table shall remain reserved for: legal official
    the table will wait for: wry gentle

- plain: you have to pay | you will have to pay | you need to pay | you will pay
  before: <fact>
  in: statement
  say:
    you will be required to pay: victorian scholarly
    you must needs pay: archaic
    you'll have to fork over: folksy gruff
    you'll have to shell out: casual slang british
    you must part with: wry grand sinister

- plain: payable at the station
  say:
    to be paid at the station: formal victorian
    due at the station: casual terse official
    which falls due at the station: legal scholarly

- plain: the total fee is | total fee is | the fee is
  before: <fact>
  in: statement
  not_after: the | your | a
  say:
    the fee amounts to: formal victorian scholarly
    the fee comes to: casual british folksy
    the fee payable is: legal official

- plain: would you like to try | do you want to try
  in: question
  before: another | a | something | again
  say:
    would you care to try: formal luxury
    feel like trying: casual folksy slang
    do you wish to attempt: legal official
    do you fancy trying: british

- plain: as requested | as you requested | as you asked
  say:
    in accordance with your request: formal legal official
    agreeably to your request: victorian
    as you bade me: archaic heroic scriptural
    like you asked: casual folksy slang childlike
    per your request: corporate technical
    as you commanded: grand sinister

- plain: that item
  after: find | have | see | offer | carry
  say:
    that particular item: formal british hesitant
    that article: victorian
    the item in question: legal official wry scholarly

- plain: we carry | we offer
  at: start
  in: statement
  before: <fact> | a | both
  say:
    we are pleased to offer: formal luxury corporate
    we purvey: victorian wry
    our wares include: archaic nautical
    we've got: casual folksy slang
    our offerings comprise: legal official scholarly
    we bring you: excited grand broadcast

- plain: for your consideration
  at: end
  say:
    for you to consider: gentle british
    for your perusal: victorian wry
    for you to chew on: folksy gruff
    for you to check out: casual slang excited
    for your review: legal official corporate

- plain: it was directed by | it is directed by | the director is
  at: start
  in: statement
  say:
    the direction is by: formal scholarly
    it was made under the direction of: victorian legal
    the one who directed it is: folksy childlike
    at the helm is: broadcast nautical wry

- plain: it was released in | it came out in | it is from the year
  at: start
  in: statement
  before: <fact>
  say:
    it first appeared in: formal scholarly
    it was given to the public in: victorian
    it came forth in: archaic scriptural
    it came along in: folksy
    it dropped in: slang excited
    it was unleashed upon the world in: wry grand sinister
    its release occurred in: legal official

- plain: thank you for contacting us | thanks for contacting us | thank you for calling | thanks for calling | thank you for reaching out | thanks for reaching out
  at: start
  in: statement
  before: <edge> | and | today
  say:
    we are grateful for your enquiry: formal luxury
    we are much obliged for your communication: victorian
    our thanks for seeking us out: archaic grand mystic
    much obliged to you for getting in touch: folksy
    thanks for getting in touch: casual british
    thanks for hitting us up: slang
    your contact is acknowledged with thanks: legal official
    so glad you got in touch: excited gentle

- plain: enjoy your meal | enjoy your food | enjoy your dinner | enjoy the meal | have a great meal | have a good meal | have a nice meal
  at: clause
  in: statement
  say:
    I wish you a most enjoyable meal: formal luxury
    I trust you will dine agreeably: victorian scholarly
    eat well and be merry: archaic scriptural heroic
    hope the eating's good: folksy rustic
    dig in and enjoy: casual excited
    happy munching: slang whimsical childlike
    may your feast be splendid: grand

- plain: have fun at the | have a great time at the | have a good time at the | enjoy yourself at the
  at: start
  in: statement
  say:
    I wish you an enjoyable time at the: formal luxury
    make merry at the: archaic heroic
    have yourself a high old time at the: folksy
    have a blast at the: casual slang excited

- plain: enjoy your time in | enjoy your visit to | enjoy your trip to | have a great time in
  at: start
  in: statement
  before: <fact>
  say:
    I wish you a pleasant time in: formal luxury
    I trust you will pass your time agreeably in: victorian scholarly
    make merry in: archaic heroic
    have yourself a fine time in: folksy
    have a blast in: casual slang excited
    may splendid days be yours in: grand

# Orders, fares and more stock stretches

- plain: your order will be ready
  in: statement
  say:
    your order will be awaiting you: formal luxury
    your order will be in readiness: victorian
    your order shall stand ready: archaic grand heroic scriptural
    your order'll be ready and waiting: folksy british excited
    your order will be good to go: casual slang sporty
    your order shall be made available: legal official
    your order will make its appearance: wry whimsical
    your order will be up: gruff terse

- plain: and the return flight leaves at | and the return flight departs at | and the return flight is at | and the return leaves at
  before: <fact>
  say:
    and the flight back heads out at: casual folksy slang
    and the return takes its departure at: victorian wry
    and the return sets forth at: archaic grand heroic
    and the return leg is scheduled for: legal official corporate
    and the return departs at: formal luxury

- plain: and the price is | and the cost is | and the ticket is | and the ticket costs | and the ticket price is | and the price of the ticket is | and the cost of the ticket is
  before: <fact>
  say:
    and the charge is: formal official luxury
    and the expense amounts to: victorian scholarly
    and the price thereof is: archaic scriptural
    and it'll run you: folksy
    and you're looking at: casual slang gruff
    and the damage is: wry british
    and the sum payable is: legal
    and the price tag reads: excited broadcast

- plain: tickets cost | tickets will cost | the tickets cost | the tickets are | tickets are available for
  before: <fact>
  not_after: the | your | <fact> | those | these
  in: statement
  at: start
  say:
    tickets are priced at: formal official luxury
    tickets may be had for: victorian archaic
    tickets run: folksy casual
    tickets go for: slang gruff
    tickets will set you back: wry british
    tickets are chargeable at: legal
    tickets come in at: excited sporty broadcast

- plain: which costs | that costs
  before: <fact>
  after: <fact> | flight | bus | one | ticket | room | car | train | ,
  say:
    which is priced at: formal official luxury
    which may be had for: victorian archaic
    which runs you: folksy casual
    which goes for: slang gruff
    which sets you back: wry british
    which carries a charge of: legal

- plain: and it is located at | and is located at | and they are located at | and located at
  before: <fact>
  say:
    and the location is: formal official terse
    and the place is to be found at: victorian scholarly
    and the place stands at: archaic grand heroic
    and you'll find the place at: folksy casual gentle
    and the spot's at: slang
    and the premises are at: legal british

- plain: they are located at | they are at | you can find them at
  at: start
  in: statement
  before: <fact>
  say:
    they are to be found at: victorian formal scholarly
    you shall find them at: archaic grand mystic
    you'll find them over at: folksy casual
    they're over at: slang casual british
    they can be tracked down at: wry gruff

- plain: <fact> is a restaurant in <fact2>
  at: sentence
  in: statement
  say:
    <fact> is a dining establishment situated in <fact2>: formal official legal
    in <fact2> there stands a restaurant named <fact>: archaic grand victorian heroic
    over in <fact2> there's a restaurant called <fact>: folksy casual
    <fact> is this food spot in <fact2>: slang

- plain: would you like tickets | do you want tickets | do you want to buy tickets | would you like to buy tickets | would you like to purchase tickets | do you want to purchase tickets | want to purchase tickets | want to buy tickets | do you want to get tickets
  at: start
  in: question
  before: <edge> | for | to | now
  say:
    would you care to purchase tickets: formal luxury
    are you disposed to procure tickets: victorian scholarly
    will you have tickets: archaic heroic celtic rustic
    you aiming to get tickets: folksy
    feel like grabbing tickets: casual
    you down to grab tickets: slang
    is it your will to obtain tickets: grand scriptural
    do you elect to purchase tickets: legal official
    do you fancy getting tickets: british
    want tickets: terse gruff broken

- plain: should i make a reservation | shall i make a reservation | would you like me to make a reservation | do you want me to make a reservation | can i make a reservation for you
  at: start
  in: question
  before: <edge> | there | at
  say:
    may I arrange a reservation for you: formal luxury
    would you have me secure you a reservation: victorian
    want me to put in a reservation: folksy casual
    want me to lock in a reservation: slang sporty excited
    is a reservation to be entered on your behalf: legal official scholarly
    is it your will that I make a reservation: grand scriptural
    will I book you in: celtic
    shall I book you in: british gentle

- plain: that you want to | that you would like to | that you wish to
  after: confirm | verify
  say:
    that it is your wish to: formal victorian luxury
    that it is your will to: archaic grand scriptural heroic
    that you're aiming to: folksy
    that you're looking to: casual british slang
    that it is your intention to: legal official scholarly
    that you have a mind to: rustic nautical wry

- plain: you would like | you want
  after: that | confirm | confirming
  before: <fact> | a | an
  say:
    you require: formal official technical
    you desire: archaic grand mystic
    you're wanting: folksy celtic rustic
    you're after: casual british gruff slang
    you are requesting: legal scholarly corporate

- plain: will you be staying | are you staying
  in: question
  after: city | where | hotel | nights | days
  say:
    will you be residing: formal official legal
    do you propose to lodge: victorian
    will you sojourn: grand wry

- plain: are you planning to visit | do you plan to visit | would you like to visit | do you want to visit | will you be visiting
  in: question
  after: where | city | when | day | date | place
  say:
    do you propose to visit: formal victorian scholarly
    do you purpose to visit: archaic
    are you fixing to visit: folksy
    are you looking to visit: casual british slang
    is it your intention to visit: legal official
    is it your design to visit: grand sinister wry

- plain: is the order correct | is your order correct | does the order look correct | does your order look correct | does the order look right | is the displayed order accurate | is this order correct | does this order look correct | does your order look right | is the order right
  at: clause
  in: question
  say:
    is the order as you wished: formal luxury gentle
    have I taken the order correctly: victorian
    did I get your order straight: folksy gruff
    does the order check out: casual slang
    is the order accurately recorded: scholarly technical official
    is the order as you decreed: grand
    do you confirm the order as true and correct: legal
    did I nail your order: excited sporty

- plain: will call your name | will call you
  after: we | they | i
  before: when | once
  say:
    will summon you: formal victorian grand archaic
    will give you a holler: folksy
    will give you a shout: casual british slang
    will notify you: legal official

- plain: in a few minutes | in just a few minutes | in a couple of minutes | in a couple minutes
  say:
    within a few minutes: formal official legal
    in the space of a few minutes: victorian archaic scholarly
    in a few short minutes: excited broadcast
    in a few mins: slang casual
    in a few minutes' time: british gentle
    in but a few minutes: grand archaic heroic

- plain: with great ratings | with good ratings | with great reviews | with good reviews
  say:
    of good repute: victorian archaic formal
    that's well spoken of: folksy rustic
    with solid reviews: casual slang sporty

- plain: is also a | is another
  after: <fact>
  before: <fact> | restaurant | hotel | salon | good | nice
  in: statement
  say:
    is likewise a: formal victorian archaic scholarly
    is yet another: wry grand excited

- plain: there is another
  at: start
  in: statement
  before: flight | bus | train | option | restaurant | hotel | event | game | song | movie | one | match | salon | car | house
  say:
    there is a further: formal official legal scholarly
    there is, besides, another: victorian
    there is yet another: archaic grand wry mystic
    I've got another: folksy casual
    ooh, there's another: excited childlike whimsical
    got another: slang gruff terse

- plain: is the best option | is the best one | is the best choice
  in: statement
  say:
    is the foremost choice: formal scholarly grand
    is the worthiest choice: archaic heroic
    is the pick of the bunch: folksy british wry
    is the top pick: casual slang excited sporty
    is the preferred option: legal official corporate
