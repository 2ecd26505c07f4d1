# Bookings and travel

- plain: reservation
  after: <det> | hotel | dinner | restaurant | table | car
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  not_after: a | any
  say:
    booking: british casual celtic terse rustic gruff folksy sporty corporate
    reso: slang +reso

- plain: reservations
  after: your | the | both
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    bookings: british casual celtic terse

- plain: booking
  after: your | the | this
  before: <edge> | is | has | was | for | at | with
  say:
    reservation: formal luxury official victorian

- plain: appointment
  after: your | the | this | that
  before: <edge> | is | was | has | with | for | on | at | to
  say:
    appt: slang terse +appt
    booking: terse british

- plain: an appointment
  after: book | schedule | make | want | like | need
  before: at | with | for | on | <edge>
  say:
    a slot: casual corporate
    an appt: slang +appt
    a booking: british terse

- plain: appointment time
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    appointed hour: victorian archaic grand scriptural
    appointed time: formal legal heroic
    time slot: casual corporate

- plain: tickets
  after: <det> | <fact> | many | buy
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    tix: slang +tix

- plain: ticket price | ticket cost
  after: the
  before: is | was | will | would
  say:
    price of a ticket: formal victorian folksy rustic
    cost per ticket: technical official corporate

- plain: flight
  after: your | the | this | that
  before: leaves | departs | arrives | lands
  say:
    plane: casual childlike folksy broken gruff
    aircraft: technical official
    aeroplane: victorian british

- plain: plane | airplane
  after: the | a | your
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    aircraft: technical official broadcast
    aeroplane: victorian british
    flying machine: whimsical archaic

- plain: return flight
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    flight back: casual folksy childlike gruff
    return leg: technical corporate sporty

- plain: outbound flight | onward flight
  after: the | your
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    flight out: casual folksy gruff british
    outward flight: formal victorian
    outbound leg: technical corporate sporty

- plain: layover
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    stopover: british formal
    stop-off: casual folksy

- plain: layovers
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    stopovers: british formal

- plain: destination
  after: your | the
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    intended destination: official legal formal
    place of arrival: victorian archaic

- plain: departure time
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    time of departure: official formal legal broadcast
    hour of departure: victorian grand luxury
    leaving time: childlike folksy rustic

- plain: arrival time
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    time of arrival: official formal legal broadcast
    hour of arrival: victorian grand luxury archaic

- plain: departure date
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    date of departure: official formal legal
    day of departure: victorian grand luxury
    leaving day: childlike folksy
    day of setting out: archaic heroic

- plain: departure city
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    city of departure: official formal legal victorian
    starting city: casual childlike
    origin city: technical corporate

- plain: travel date
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    date of travel: official formal legal
    day of travel: victorian luxury

- plain: journey
  after: <det> | long | short | safe | whole
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    trip: casual folksy terse
    voyage: nautical grand

- plain: trips
  after: your | long | short | future | these | those
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    journeys: formal victorian heroic mystic
    voyages: nautical
    jaunts: wry whimsical
    excursions: scholarly victorian

- plain: travels
  after: your | my
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    journeys: formal gentle
    voyages: nautical
    journeyings: scriptural archaic victorian
    adventures: whimsical excited childlike

- plain: stay
  after: your
  before: <edge> | in | at | with | was | is | has
  say:
    sojourn: victorian grand scriptural archaic
    visit: gentle formal folksy

- plain: vacation
  after: a | your | my | on | the
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    holiday: british celtic victorian rustic
    vacay: slang +vacay
    hols: whimsical +hols

- plain: luggage | baggage
  after: your | the | my | their
  before: <edge> | <prep> | and | will | can
  say:
    bags: casual folksy gruff childlike
    kit: nautical sporty

- plain: suitcase
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    case: british terse
    valise: victorian

- plain: bus
  after: the | a | this | that | your | next | last | first | another | by
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    omnibus: victorian
    motor bus: victorian official

- plain: buses
  after: <fact> | the | no | other | several
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    omnibuses: victorian

- plain: train station
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    railway station: british victorian formal celtic
    rail station: official technical broadcast
    railroad station: folksy

- plain: bus station
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    bus terminal: official technical

- plain: car
  after: your | the | a | my | this | that
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    vehicle: official technical legal
    motor car: victorian
    automobile: formal scholarly grand
    motor: british rustic +motor

- plain: cars
  after: <fact> | the | other | several | many | no
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    vehicles: official technical legal
    automobiles: formal scholarly grand

- plain: vehicle
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    conveyance: victorian grand wry archaic

- plain: taxi
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    cab: casual gruff british victorian terse

- plain: cab
  after: <det> | shared
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    taxi: british celtic childlike

- plain: bike
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  not_after: my
  say:
    bicycle: formal victorian official scholarly
    pushbike: british rustic +pushbike

- plain: bicycle
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    bike: casual sporty childlike terse

- plain: boat
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    vessel: nautical official legal grand
    craft: technical heroic

- plain: ferry
  after: <det> | next | last
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    ferryboat: folksy victorian childlike nautical

- plain: passengers
  after: <fact> | many | all | the
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    travellers: formal victorian heroic mystic luxury

- plain: route
  after: the | this | that | a | another | your | best | fastest | shortest | different
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    course: nautical
    path: mystic heroic scriptural

- plain: traffic jam
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    tailback: british broadcast
    snarl-up: folksy wry
    jam: casual terse

- plain: heavy traffic
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    congestion: official technical broadcast
    thick traffic: folksy gruff
    lots of traffic: childlike casual

- plain: delay
  after: the | a | this | any | short | long | slight
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    holdup: casual folksy gruff british

- plain: delays
  after: the | no | any | some | long | expect
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    holdups: casual folksy gruff british

- plain: parking lot
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    car park: british celtic
    parking area: official technical formal

- plain: parking spot | parking space
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    place to park: folksy childlike gentle casual
    parking bay: british official

- plain: gas station
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    petrol station: british celtic
    filling station: folksy victorian official
    servo: british +servo

- plain: sidewalk
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    pavement: british celtic victorian
    footway: official legal

- plain: elevator
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    lift: british celtic victorian rustic

- plain: restroom
  after: <det> | nearest
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    lavatory: victorian formal
    loo: british +loo
    washroom: folksy gentle

- plain: restrooms
  after: the | nearest
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    lavatories: victorian formal
    loos: british +loo
    washrooms: folksy gentle
    toilets: british gruff

# Places

- plain: hotel
  after: the | a | this | that | your | another | which | what | different | nice | good | star
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    inn: archaic heroic rustic scriptural

- plain: hotels
  after: <fact> | no | other | several | many | some | the | any
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    inns: archaic heroic rustic scriptural

- plain: a place to stay | somewhere to stay
  not_before: <ing> | warm | dry | cool
  say:
    lodgings: victorian archaic nautical heroic
    accommodation: official formal british legal
    somewhere to lay your head: folksy gentle scriptural
    a place to crash: slang
    digs: british casual

- plain: accommodation | accommodations
  after: for | your | need | find
  before: <edge> | in | for | near
  say:
    lodging: victorian archaic folksy heroic

- plain: restaurant
  after: the | a | this | that | another | which | what | different | nice | good | other | of | great | popular | indian | chinese | italian | cheap | expensive
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    eatery: casual broadcast wry
    eating house: victorian archaic rustic nautical
    dining establishment: formal official legal luxury
    eating place: folksy childlike broken
    food spot: slang sporty

- plain: restaurants
  after: <fact> | <det> | no | other | several | many | different | good | indian | chinese | italian | cheap | expensive
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    eateries: casual broadcast wry
    eating houses: victorian archaic rustic nautical
    dining establishments: formal official legal luxury
    eating places: folksy childlike broken
    food spots: slang sporty

- plain: a place to eat | somewhere to eat
  before: <edge> | in | near | tonight | today
  say:
    somewhere to dine: formal victorian luxury
    a place to sup: archaic heroic
    a spot to eat: casual folksy
    somewhere to grab a bite: casual slang sporty
    a dining venue: corporate official

- plain: cuisine
  after: of | what | which | particular | specific | preferred | favorite
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    cooking: folksy rustic gruff
    fare: victorian archaic heroic
    food: casual childlike broken terse
    cookery: victorian british

- plain: city
  after: which | what | another | particular | specific | different | preferred
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  not_before: or
  say:
    town: folksy rustic gruff archaic casual
    municipality: official legal

- plain: cities
  after: big | other | many | which | the
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    towns: folksy rustic
    urban centers: scholarly technical official

- plain: area
  after: which | what | particular | specific | preferred | different | another
  before: <edge> | <aux> | in | for | or
  say:
    locality: official legal victorian
    district: formal official
    neck of the woods: folksy wry rustic
    locale: scholarly wry

- plain: in the area
  not_before: of | <fact>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    in the vicinity: formal official legal victorian
    in those parts: folksy rustic archaic heroic
    locally: corporate terse broadcast
    in the locality: official scholarly

- plain: in your area
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    in your vicinity: formal official legal technical
    in your neck of the woods: folksy wry
    round your way: british rustic celtic
    in your parts: archaic rustic heroic
    near you: casual childlike broken terse

- plain: in this area | around here
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    in these parts: folksy rustic archaic heroic
    hereabouts: victorian rustic celtic whimsical
    in this vicinity: formal official legal
    round here: british casual gruff

- plain: location
  after: which | what | particular | specific | preferred | different | another | great | good
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    place: childlike broken gruff archaic scriptural
    spot: casual folksy sporty
    locale: scholarly wry luxury
    locality: official victorian legal

- plain: locations
  after: <fact> | other | several | many | both
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    places: childlike broken gruff archaic
    spots: casual folksy sporty
    sites: technical official corporate

- plain: places
  after: new | many | other | several | some | quiet | great | interesting | beautiful | favorite
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    spots: casual folksy sporty british
    locations: official technical corporate
    locales: scholarly wry luxury

- plain: neighborhood | neighbourhood
  after: <det> | quiet | nice | safe
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    district: official formal
    part of town: casual folksy gruff

- plain: city centre | city center
  after: the
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    heart of the city: luxury grand broadcast mystic
    middle of the city: childlike folksy rustic
    centre of the city: formal victorian

- plain: town centre | town center | centre of town | center of town
  after: the
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    heart of town: luxury grand broadcast
    middle of town: childlike folksy rustic gruff

- plain: in the north
  at: end
  say:
    on the north side: gruff casual
    in the northern part: formal scholarly official

- plain: in the south
  at: end
  say:
    on the south side: gruff casual
    in the southern part: formal scholarly official

- plain: in the east
  at: end
  not_after: rises
  say:
    on the east side: gruff casual
    in the eastern part: formal scholarly official

- plain: in the west
  at: end
  not_after: sets
  say:
    on the west side: gruff casual
    in the western part: formal scholarly official

- plain: house
  after: a | your | this | that | my
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    dwelling: archaic scriptural legal heroic
    residence: formal official luxury
    abode: victorian grand wry whimsical

- plain: houses
  after: <fact> | old | several | many | other | no
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    dwellings: archaic scriptural legal heroic
    residences: formal official luxury
    abodes: victorian grand wry whimsical
    homes: gentle folksy

- plain: home
  after: your | my | their
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    residence: formal official luxury legal
    abode: victorian grand wry whimsical
    dwelling: archaic scriptural heroic
    place: casual slang

- plain: apartment
  after: <det> | bedroom | bath | nice
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    flat: british celtic rustic victorian
    residential unit: official legal technical
    residence: luxury formal
    pad: slang

- plain: apartments
  after: <fact> | the | other | several | no
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    flats: british celtic rustic victorian
    residential units: official legal technical
    residences: luxury formal

- plain: property
  after: the | this | that
  before: <edge> | is | has | on | at
  say:
    place: casual folksy gruff childlike rustic

- plain: bedroom
  after: the | your | my
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    bedchamber: archaic victorian grand heroic

- plain: your room
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    your chamber: archaic grand heroic sinister scriptural

- plain: rooms
  after: <fact> | many
  before: <edge> | at | in | for | do | would | left | available
  say:
    chambers: archaic grand heroic sinister

- plain: living room
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    sitting room: british victorian celtic gentle
    front room: rustic folksy
    parlour: victorian archaic

- plain: store
  after: the | a | our | any | nearest | local | this | that
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    shop: british celtic rustic victorian childlike
    emporium: grand wry whimsical

- plain: stores
  after: the | our | most | some | many | local | all
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    shops: british celtic rustic victorian childlike

- plain: shop
  after: the | a | our | nearest | local
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    store: folksy casual
    establishment: formal official victorian
    emporium: grand wry whimsical

- plain: grocery store
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    grocer's: british victorian rustic
    food shop: childlike broken
    supermarket: official british

- plain: pharmacy
  after: <det> | nearest
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    chemist's: british victorian celtic rustic
    drugstore: folksy
    apothecary: archaic whimsical heroic

- plain: movie theater | movie theatre
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    cinema: british formal celtic
    picture house: victorian rustic
    movie house: folksy

- plain: venue
  after: the | your
  before: is | for | <edge>
  say:
    place: childlike broken gruff folksy archaic
    location: official technical
    spot: casual slang

- plain: attractions
  after: <fact> | many | other | several | some | any | the
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    sights: casual folksy victorian british
    places of interest: formal official
    things to see: childlike gentle
    points of interest: technical corporate

- plain: attraction
  after: an | another | the | this | that
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    place of interest: formal official victorian
    point of interest: technical corporate
    place to see: childlike folksy gentle

- plain: entrance
  after: the | main | front | side
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    entryway: formal
    point of entry: official technical legal

- plain: exit
  after: the | nearest
  before: <edge> | is
  say:
    way out: casual childlike folksy british

- plain: front desk | reception desk
  after: the
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    reception: british formal luxury

- plain: the beach
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    the seaside: british childlike victorian whimsical
    the shore: nautical mystic heroic
    the sands: grand rustic

- plain: the ocean | the sea
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    the deep: nautical scriptural mystic heroic
    the briny: nautical whimsical

- plain: the countryside
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    the country: folksy victorian rustic
    the open country: heroic grand

- plain: forest
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    wood: archaic rustic british heroic
    woodland: gentle scholarly mystic
    greenwood: archaic whimsical

- plain: the world
  after: in | around | traveling | travel | see | explore | across
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    the wide world: heroic whimsical folksy archaic
    the whole wide world: childlike excited

- plain: the sky
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    the firmament: scriptural grand archaic
    the vault of heaven: heroic mystic

- plain: outside
  after: go | going | get | step | play | be | walk | being
  at: end
  say:
    outdoors: formal sporty broadcast
    out of doors: victorian rustic gentle archaic

- plain: indoors
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    inside: casual childlike broken
    within doors: victorian archaic

- plain: outdoors
  not_after: the | great
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    outside: casual childlike broken
    out of doors: victorian rustic gentle archaic
    in the open air: formal grand mystic heroic

- plain: abroad | overseas
  after: travel | traveling | go | going | live | been | living
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    out of the country: casual folksy

- plain: upstairs
  after: is | it's | are | go
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    up the stairs: childlike celtic folksy
    above stairs: victorian archaic

- plain: downstairs
  after: is | it's | are | go
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    down the stairs: childlike celtic folksy
    down below: nautical rustic

- plain: on the left
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  not_before: of
  say:
    on the left-hand side: formal official british broadcast
    to the left: victorian archaic terse
    on the left hand: scriptural heroic

- plain: on the right
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  not_before: of
  say:
    on the right-hand side: formal official british broadcast
    to the right: victorian archaic terse
    on the right hand: scriptural heroic

- plain: on your left
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    to your left: formal luxury broadcast
    on your left-hand side: official british
    at your left hand: scriptural archaic heroic victorian

- plain: on your right
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    to your right: formal luxury broadcast
    on your right-hand side: official british
    at your right hand: scriptural archaic heroic victorian

- plain: far away
  after: is | are | it's | live | lives
  at: end
  say:
    far off: heroic archaic rustic
    afar off: scriptural
    a long way off: british folksy gentle
    far, far away: childlike whimsical mystic
    a good ways off: folksy
    at a considerable distance: formal scholarly

- plain: <fact> away
  after: is | about | only | just | it's | are
  before: <edge> | by | and
  say:
    <fact> off: rustic folksy nautical british heroic

- plain: on foot
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    afoot: archaic heroic folksy
    by foot: casual

- plain: somewhere else
  not_after: from | to
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    elsewhere: formal victorian scholarly luxury
    someplace else: folksy casual gruff

- plain: anywhere else
  not_after: from | to
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    anyplace else: folksy casual gruff
    elsewhere: formal victorian official

- plain: somewhere
  not_before: else | between | around | near
  at: end
  say:
    someplace: folksy casual gruff
    somewhere or other: hesitant wry british

- plain: on the way
  after: is | are | it's | already | they're | now
  at: end
  say:
    en route: technical official formal corporate
    inbound: terse sporty
    coming: childlike broken

- plain: on its way
  at: end
  say:
    en route: technical official formal corporate terse
    upon its way: victorian archaic grand

- plain: along the way
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    en route: technical formal corporate
    on the road: heroic rustic

- plain: across from
  before: the | <fact> | your
  say:
    opposite: british formal victorian official
    facing: terse luxury

- plain: close to
  after: is | it's | are | very | located
  before: the | your
  say:
    near: terse broken childlike
    hard by: archaic victorian rustic heroic
    not far from: gentle hesitant
    handy to: folksy celtic

- plain: by the window
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    beside the window: formal gentle luxury victorian
    next to the window: childlike casual

- plain: underneath | under
  after: look | hidden | looked
  before: the | your
  say:
    beneath: formal victorian grand mystic heroic

# Money and paperwork

- plain: price
  after: the | its | their | this | that
  before: is | was | of | for | will | would | per | comes
  say:
    cost: technical gruff terse official
    charge: formal official victorian

- plain: total cost | total price
  after: the | your
  before: is | was | of | for | will | would | comes
  say:
    grand total: excited broadcast whimsical grand
    whole cost: folksy rustic childlike
    sum total: victorian scholarly wry
    full reckoning: archaic heroic nautical
    aggregate cost: legal technical

- plain: the total
  before: will | would | comes | for | came
  say:
    the sum total: victorian scholarly wry
    the grand total: excited broadcast whimsical
    the reckoning: archaic heroic nautical
    the tally: folksy rustic sporty
    the total sum: legal official formal
    the damage: slang gruff

- plain: the cost
  before: is | was | of | for | will | would | per
  say:
    the price: casual childlike broken folksy
    the outlay: corporate scholarly
    the charge: official legal

- plain: prices
  after: the | our | their
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    rates: corporate formal luxury
    charges: official legal victorian

- plain: price range
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    price bracket: british corporate official
    price band: technical

- plain: fee
  after: a | the | no | small | any | extra
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    charge: formal british victorian official

- plain: fees
  after: no | the | any | extra | hidden
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    charges: formal british victorian official legal

- plain: entrance fee | admission fee | entry fee
  after: the
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    admission charge: official formal legal
    price of admission: victorian grand broadcast
    cost to get in: casual folksy childlike gruff

- plain: bill
  after: your | the
  before: is | was | comes | has | for
  say:
    reckoning: archaic nautical heroic
    tab: slang folksy gruff

- plain: payment
  after: your | the | this
  before: is | was | has | of | did | didn't | went | will | failed
  say:
    remittance: official legal victorian formal

- plain: purchase
  after: your | this | that
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    acquisition: luxury grand wry

- plain: discount
  after: a | the | any | no | your
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    reduction: formal british victorian official
    price break: folksy corporate
    markdown: casual

- plain: amount
  after: the | this | that | what | full | same
  before: <edge> | is | was | will | you | do | would | to
  say:
    sum: victorian formal legal archaic british
    figure: corporate broadcast

- plain: cash
  after: in | with | pay | only | accept
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    hard cash: gruff folksy

- plain: funds
  after: the | your | enough
  before: <edge> | will | should | to | in
  say:
    money: casual childlike broken folksy gruff

- plain: salary | paycheck
  after: your | my | the
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    pay: casual gruff terse folksy
    remuneration: formal legal official
    wage: rustic archaic scriptural

- plain: refund
  after: your | the
  before: is | was | has | will | should | of
  say:
    reimbursement: official legal corporate formal

- plain: in full
  after: paid | pay | refunded | repaid
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    to the last penny: folksy rustic victorian wry
    to the uttermost farthing: scriptural +farthing

- plain: on sale
  after: is | are | it's
  before: for
  say:
    on offer: british celtic

- plain: in stock
  not_after: left
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    on hand: folksy corporate
    to be had: victorian rustic archaic
    in inventory: technical
    on the shelves: casual

- plain: out of stock
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    not in stock: formal official
    not to be had: victorian archaic rustic
    all gone: childlike broken

- plain: sold out
  after: is | are | it's | they're
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    all snapped up: british excited casual
    all spoken for: gentle luxury victorian

- plain: fully booked | booked solid
  after: is | are | it's | they're | we're
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    booked up: casual british
    full up: childlike rustic folksy
    at capacity: corporate technical official
    entirely spoken for: luxury victorian
    booked to the gunwales: nautical

- plain: phone number
  after: the | their | his | her | its
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    telephone number: formal victorian official legal luxury
    contact number: corporate official
    number to ring: british rustic celtic
    number to call: folksy childlike gentle

- plain: contact number
  after: the | their | his | her | its
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    telephone number: formal victorian legal luxury
    phone number: casual childlike
    number to ring: british rustic celtic
    number to call: folksy gentle

- plain: phone
  after: your | my | a
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    telephone: formal victorian official legal
    handset: technical

- plain: cell phone | cellphone | mobile phone
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    mobile: british celtic
    cell: casual gruff terse
    mobile telephone: formal victorian official
    mobile device: technical corporate

- plain: reference number
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    reference: british formal luxury
    ref: terse slang +ref

- plain: message
  after: your | a | the | my | this | that | new
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    missive: victorian grand wry archaic
    communication: official legal formal
    note: gentle luxury
    msg: slang +msg

- plain: messages
  after: your | <fact> | new | no | old | the | any | unread
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    missives: victorian grand wry archaic
    communications: official legal formal
    msgs: slang +msg
    dispatches: nautical heroic

- plain: letter
  after: your | a
  before: <edge> | from | to | was | has
  say:
    missive: victorian grand wry

- plain: package
  after: your | the | a
  before: <edge> | was | has | will | arrived | left | should | from
  say:
    parcel: british victorian celtic rustic gentle
    shipment: official corporate technical
    consignment: legal nautical

- plain: parcel
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    package: casual folksy
    shipment: official corporate technical
    consignment: legal nautical

- plain: item
  after: this | that | the | an | each
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    article: victorian formal legal
    thing: childlike broken gruff
    piece: luxury

- plain: items
  after: these | those | the | your | <fact> | all | some | other
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    articles: victorian formal legal
    things: childlike broken gruff folksy
    pieces: luxury

- plain: request
  after: your
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    ask: +leverage

- plain: deadline
  after: the | your | a
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    cutoff: casual corporate terse sporty
    time limit: official legal

- plain: documents
  after: your | the | these | those | all
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    papers: victorian gruff folksy nautical rustic
    docs: corporate slang casual

- plain: rules
  after: the
  before: are | <edge> | say
  say:
    regulations: official legal formal

- plain: permission
  after: have | need | your | without | no
  before: to
  say:
    authorization: official technical legal corporate
    clearance: terse nautical

- plain: error
  after: an | my | our
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    mistake: casual childlike gentle
    slip-up: folksy british casual
    blunder: victorian wry

- plain: issue
  after: the | this | that | an | minor | same
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  not_before: of
  say:
    problem: casual childlike broken gruff
    difficulty: formal victorian luxury
    snag: british folksy nautical

- plain: inconvenience
  after: the | any | this
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    bother: british celtic rustic gentle
    trouble: folksy archaic gruff
    hassle: casual slang
    disruption: official corporate broadcast

- plain: confusion
  after: the | any
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    mix-up: casual folksy childlike
    muddle: british whimsical rustic hesitant
    misunderstanding: formal corporate gentle

- plain: assistance
  after: need | any | more | some | for | require | your | further
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    help: casual childlike broken gruff folksy
    aid: heroic archaic grand scriptural
    support: corporate technical gentle

- plain: further assistance | more help | further help
  after: need | like | require | want
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    additional support: corporate technical
    further aid: heroic archaic grand
    additional assistance: official legal formal
    extra help: casual childlike sporty

- plain: criteria
  after: your | those | these
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    requirements: formal official corporate
    specifications: technical
    wishes: luxury victorian gentle archaic
    stipulations: legal
    parameters: technical scholarly

- plain: your needs
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    your requirements: formal official corporate legal technical
    your purposes: scholarly victorian

- plain: preference
  after: a | any
  before: <edge>
  say:
    leaning: folksy hesitant
    predilection: scholarly wry

- plain: preferences
  after: your | any
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    tastes: luxury victorian
    wishes: formal gentle archaic
    druthers: folksy +druthers
    predilections: scholarly wry

- plain: results
  after: <fact> | no | several
  before: <edge> | for | in | that
  say:
    hits: technical casual slang
    matches: terse corporate

- plain: option
  after: another | different | other | cheapest | only | best
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  not_before: to | of
  say:
    choice: childlike folksy gentle heroic
    possibility: formal scholarly hesitant victorian
    pick: casual sporty

- plain: recommendation
  after: <det> | top | good
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    suggestion: gentle hesitant formal
    rec: slang +rec
    tip: casual sporty

- plain: recommendations | suggestions
  after: some | any | more | other | few | my
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    ideas: casual childlike folksy
    recs: slang +rec
    proposals: formal official corporate

- plain: advice
  after: my | some | your | good | for | any | the
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    counsel: archaic scriptural heroic victorian grand
    guidance: formal official gentle corporate

- plain: decision
  after: your | final | big | good | tough | hard
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    choice: childlike gentle heroic broken
    call: sporty casual corporate

- plain: answer
  after: your | my | great | good
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    reply: formal victorian british
    response: technical official corporate

- plain: reason
  after: the | a | one | main
  before: <edge> | is | for
  say:
    cause: archaic scriptural victorian legal

- plain: task
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    job: casual gruff british folksy
    errand: archaic whimsical
    undertaking: victorian grand formal
    chore: folksy

- plain: tasks
  after: your | <fact> | other | the | small
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    jobs: casual gruff british
    chores: folksy
    labours: heroic scriptural archaic
    to-dos: corporate casual
    duties: formal victorian official

- plain: schedule
  after: your | the | my | busy
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    timetable: british victorian official

- plain: calendar
  after: your | my
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    diary: british +diary

- plain: meeting
  after: a | your | the | next
  before: <edge> | with | is | was | at | has | starts | on
  say:
    meet-up: casual slang
    sit-down: folksy gruff
    sync: corporate +sync

- plain: reviews
  after: good | great | excellent | the | positive
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    write-ups: british casual folksy
    reports: formal

- plain: repairs
  after: for | needs | need | more
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    mending: rustic victorian gentle archaic
    repair work: official technical

- plain: instructions
  after: the | these | those
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    directions: victorian folksy
    steps: casual technical

# Events and pastimes

- plain: event
  after: the | this | that
  before: is | starts | begins | will | takes | was | on | at | <edge>
  say:
    occasion: formal victorian luxury grand
    do: british rustic +do
    shindig: folksy +shindig

- plain: events
  after: <fact> | other | several | any | some | many | no
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    happenings: whimsical mystic folksy
    goings-on: rustic wry

- plain: concert
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    gig: british slang casual
    musical performance: formal official scholarly
    music show: childlike broken folksy

- plain: concerts
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    gigs: british slang casual
    musical performances: formal official scholarly
    music shows: childlike broken folksy

- plain: show
  after: the
  before: starts | begins | ends
  say:
    performance: formal victorian luxury official

- plain: party
  after: a | birthday
  before: <edge> | on | at | this | tonight
  say:
    celebration: formal gentle luxury
    bash: slang casual excited
    shindig: folksy +shindig
    knees-up: british +blimey

- plain: movies
  after: <fact> | <det> | of | what | which | watching | watch | like | love | old | other | favorite | many | horror | action | good | scary
  not_after: the
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    films: british formal scholarly celtic luxury
    pictures: victorian rustic folksy
    flicks: slang casual gruff
    motion pictures: official legal grand
    moving pictures: whimsical archaic

- plain: film
  after: the | a | this | that | favorite | which | what
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  not_before: of
  say:
    movie: casual childlike
    picture: victorian rustic folksy
    flick: slang casual gruff
    motion picture: official legal grand

- plain: films
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    movies: casual childlike
    pictures: victorian rustic folksy
    flicks: slang casual gruff
    motion pictures: official legal grand

- plain: songs
  after: <fact> | <det> | other | many | favorite | old | of | more | what | which
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    tunes: folksy casual celtic british rustic
    tracks: technical broadcast slang sporty
    melodies: gentle mystic victorian luxury
    ditties: whimsical wry nautical

- plain: music
  after: some
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    tunes: casual folksy slang celtic

- plain: album
  after: the | their | this | that | his | her
  before: <fact> | <edge> | is | by
  say:
    record: folksy gruff british broadcast

- plain: band
  after: favorite | favourite
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    group: formal british
    ensemble: scholarly luxury

- plain: genre
  after: what | which | the | favorite | particular | specific | any
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    style: casual folksy luxury
    category: technical official

- plain: books
  after: of | old | good | many | favorite | reading | read | love | like | some | these | those
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    volumes: victorian scholarly luxury formal
    tomes: grand wry mystic archaic

- plain: book
  after: a | good | favorite | this | that | great | new
  before: <edge> | is | was | about | by | you | and
  say:
    volume: victorian scholarly luxury formal
    tome: grand wry mystic archaic

- plain: stories
  after: good | old | love | like | short | of | tell | their | the | your | many | great
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    tales: archaic heroic whimsical mystic victorian
    yarns: nautical folksy rustic
    narratives: scholarly corporate

- plain: author
  after: the | favorite | an | which
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    writer: casual childlike folksy

- plain: poetry
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    verse: victorian scholarly grand heroic
    poesy: archaic

- plain: joke
  after: a | good | that | another | favorite
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    jest: archaic heroic victorian grand
    gag: casual british broadcast
    witticism: scholarly wry formal

- plain: jokes
  not_after: he | she
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    jests: archaic heroic victorian grand
    gags: casual british broadcast
    witticisms: scholarly wry formal

- plain: hobbies
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    pastimes: victorian formal gentle british
    diversions: victorian wry luxury
    leisure pursuits: official scholarly corporate
    amusements: whimsical grand

- plain: free time | spare time
  after: your | my | their
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    leisure hours: victorian formal luxury
    downtime: casual corporate sporty technical
    idle hours: archaic wry mystic rustic
    time off: british gruff

- plain: for fun
  not_before: things | activities
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    for amusement: victorian formal wry
    for sport: archaic heroic sinister
    for kicks: slang casual gruff
    for pleasure: luxury gentle
    for recreation: official scholarly technical
    for a lark: british whimsical
    for the craic: celtic +craic
    for the fun of it: casual folksy childlike rustic
    in the way of fun: hesitant rustic

- plain: for a living
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    by trade: rustic victorian folksy nautical
    professionally: corporate formal
    for work: casual
    for a livelihood: scholarly victorian
    by way of work: hesitant formal british
    for a crust: british +mate

- plain: tv | television
  after: watch | watching | on
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    telly: british celtic rustic +telly
    the tube: folksy +tube
    the box: british +telly

- plain: photos | photographs
  after: <det> | old | <fact> | take | taking | deleted
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    pictures: childlike folksy gentle
    pics: slang casual
    snaps: british
    images: technical
    likenesses: victorian archaic

- plain: photo | photograph
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    picture: childlike folksy gentle
    pic: slang casual
    snap: british
    image: technical

- plain: walks
  after: long | on | for | short | evening | morning
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    strolls: gentle luxury casual folksy
    rambles: british victorian rustic
    constitutionals: victorian wry

- plain: hiking
  after: love | like | enjoy | go | and | went
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    rambling: british victorian
    trekking: sporty

- plain: exercise
  after: some | regular | daily | of | good | light | gentle
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    physical activity: official scholarly technical

- plain: workout
  after: <det> | good
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    training session: sporty formal
    sesh: slang +sesh
    exercise session: official technical

- plain: gift
  after: <det> | great | nice | perfect | birthday | thoughtful
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  not_before: for | of
  say:
    present: childlike british folksy
    pressie: british +pressie

- plain: gifts
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    presents: childlike british folksy

- plain: the news
  after: heard | hear
  at: end
  say:
    the tidings: archaic scriptural heroic grand
    the latest: casual broadcast

- plain: adventure
  after: <det> | great | new | big
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    escapade: wry whimsical victorian
    caper: gruff whimsical

- plain: accomplishment | achievement
  after: big | real | great | an | huge | impressive | amazing
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    feat: heroic grand victorian broadcast
    win: sporty corporate slang
    triumph: grand excited luxury

- plain: goal
  after: your | my
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    aim: victorian british formal
    objective: corporate technical official terse
    target: sporty
    quest: heroic whimsical

- plain: goals
  after: your | my | small | set
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    aims: victorian british formal
    objectives: corporate technical official terse
    targets: sporty

- plain: effort
  after: much | some | takes
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  not_before: to
  say:
    toil: archaic heroic scriptural grand
    exertion: victorian scholarly
    elbow grease: folksy rustic
    graft: british
    work: childlike broken gruff

- plain: skill
  after: a | great | useful | good | new
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    art: victorian archaic grand
    craft: heroic

- plain: habit
  after: a | good | bad | the
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    custom: victorian archaic
    practice: formal scholarly

- plain: opinion
  after: your | my
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    view: formal british scholarly

- plain: mood
  after: your | my
  before: <edge> | and | too
  say:
    frame of mind: formal scholarly

- plain: in a good mood
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    in good spirits: victorian formal gentle nautical
    of good cheer: scriptural archaic heroic
    in fine fettle: british rustic wry
    in great form: celtic sporty
    chipper: folksy whimsical

- plain: in a bad mood
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    out of sorts: victorian british gentle
    in ill humour: archaic
    grumpy: childlike casual whimsical

- plain: stress
  after: lower | reduce | reduces | less | of | relieve | relieves
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    strain: victorian formal
    tension: technical gentle

- plain: happiness
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    joy: scriptural gentle mystic excited
    felicity: victorian grand
    gladness: archaic heroic

- plain: courage
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    valour: heroic archaic grand
    pluck: victorian british
    grit: folksy sporty gruff
    bravery: childlike
    fortitude: formal scholarly

- plain: patience
  after: your
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    forbearance: victorian formal legal scriptural

- plain: kindness
  after: your | of | think
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    goodness: archaic rustic gentle
    benevolence: victorian scholarly grand

# Food and home

- plain: coffee
  after: some | love | drink | drinking | much
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    java: slang +java
    joe: gruff +joe

- plain: a cup of tea
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    a cuppa: british rustic +cuppa
    a dish of tea: victorian
    a brew: british +brew
    a drop of tea: celtic gentle

- plain: a cup of coffee
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    a cup of joe: gruff folksy +joe
    a coffee: casual british terse

- plain: drink
  after: your | favorite | hot | cold | this | that | warm | which | what
  before: <edge> | is | will | would | for | with | at | and
  say:
    beverage: formal official technical wry legal
    refreshment: victorian luxury
    libation: grand

- plain: drinks
  after: your | the | hot | cold | our | other | and
  before: <edge> | are | will | for | start
  say:
    beverages: formal official technical wry legal
    refreshments: victorian luxury
    libations: grand

- plain: alcohol
  after: serve | serves | drink | no | avoid
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    alcoholic beverages: official legal formal
    strong drink: scriptural archaic victorian heroic
    booze: slang gruff casual

- plain: meal
  after: <det> | good | hot | favorite | nice | big
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  not_after: a
  say:
    repast: victorian grand wry archaic

- plain: meals
  after: good | your | the | all | hot | cooking
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    repasts: victorian grand wry archaic

- plain: dinner
  after: for | after | before | your | cook | make | at
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    supper: folksy rustic archaic scriptural

- plain: lunch
  after: for | after | before | your | at
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    luncheon: victorian formal luxury

- plain: breakfast
  after: for | after | before | your | including | includes
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    brekkie: british +brekkie

- plain: snack
  after: <det> | small | quick | light | healthy | favorite
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    bite: casual folksy british
    nibble: whimsical childlike british

- plain: snacks
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    nibbles: british whimsical
    munchies: slang
    titbits: victorian
    light refreshments: formal official

- plain: dessert
  after: for | favorite | a
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    pudding: british +pudding

- plain: candy
  after: of | like | love | eat | some
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    confectionery: formal victorian official

- plain: vegetables
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    veggies: casual childlike sporty
    veg: british rustic

- plain: groceries
  after: on | your | the | for | buy
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    provisions: victorian nautical archaic heroic

- plain: flavor | flavour
  after: the | rich | more | its | a | great
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    taste: childlike casual broken
    savour: archaic scriptural victorian

- plain: smell
  after: the | a | that
  before: of
  say:
    scent: gentle luxury mystic
    aroma: formal broadcast
    whiff: wry british

- plain: clothes
  after: your | the | my | warm | of | old | new | dry
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    garments: formal victorian scriptural archaic
    togs: british nautical
    duds: folksy
    threads: slang

- plain: sweater
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    jumper: british celtic
    pullover: victorian formal
    woolly: whimsical rustic

- plain: umbrella
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    brolly: british +brolly

- plain: sofa | couch
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    settee: british rustic victorian

- plain: trash | garbage
  after: the | your
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    rubbish: british celtic victorian
    refuse: official formal legal

- plain: fridge
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    refrigerator: formal technical official
    icebox: folksy victorian

- plain: refrigerator
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    fridge: casual british terse
    icebox: folksy victorian

- plain: flashlight
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    torch: british celtic

- plain: computer
  after: your | the | my
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    machine: technical gruff victorian
    rig: slang sporty

- plain: device
  after: your | the | this | that
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    gadget: casual folksy
    contraption: whimsical wry rustic
    apparatus: victorian scholarly
    unit: technical
    gizmo: slang whimsical

- plain: screen
  after: the
  before: <edge> | to | and
  say:
    display: technical formal official

- plain: app
  after: the | our | this
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    application: formal official technical legal

- plain: website
  after: the | our | their | your
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    site: casual terse corporate

- plain: noise
  after: that | loud | strange
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    sound: gentle technical

- plain: flowers
  after: the | your | love | like | of | fresh | some
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    blooms: luxury victorian gentle grand
    blossoms: mystic archaic

- plain: doctor
  after: a | your | the
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    physician: formal victorian scriptural official luxury
    doc: casual gruff slang sporty
    medical practitioner: legal official

- plain: illness
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    ailment: victorian folksy rustic
    malady: archaic grand
    sickness: scriptural childlike
    medical condition: official technical

- plain: a headache
  after: have | has | got | get
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    a sore head: celtic rustic childlike
    an aching head: victorian archaic gentle

- plain: a break
  after: earned | deserve | need | for | needs | deserves
  at: end
  say:
    a breather: casual sporty folksy british
    a respite: victorian formal grand
    a rest: childlike gentle rustic
    a spell of rest: nautical archaic
    some downtime: corporate

- plain: some rest
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    some repose: victorian grand luxury
    a bit of a rest: british rustic celtic
    some downtime: corporate casual
    some recovery time: sporty technical

- plain: sleep
  after: some | enough | of | more | good | night's | deep | your
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    slumber: victorian grand mystic archaic heroic
    shut-eye: folksy gruff casual
    kip: british +kip

# People and creatures

- plain: person
  after: kind | good | nice | great
  before: <edge> | who | to | is | that
  say:
    soul: gentle folksy nautical mystic celtic
    individual: official scholarly

- plain: someone
  not_before: else | else's
  say:
    somebody: casual folksy childlike gruff

- plain: someone else
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    somebody else: casual folksy childlike gruff
    another party: legal official
    another person: formal

- plain: anyone
  not_before: else | else's
  say:
    anybody: casual folksy gruff british

- plain: anyone else
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    anybody else: casual folksy gruff
    any other person: legal official formal
    any other soul: nautical mystic

- plain: customers
  after: <fact> | our | many | most | by | other
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    patrons: formal victorian luxury
    clients: corporate legal
    punters: british +punters

- plain: visitors
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    guests: gentle luxury

- plain: friend
  after: good | old | my | close | dear
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    pal: casual gruff celtic
    buddy: casual sporty folksy
    mate: british nautical +mate
    chum: victorian whimsical
    companion: formal heroic
    comrade: heroic

- plain: best friend
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    bestie: slang +bestie
    dearest friend: victorian gentle
    best mate: british +mate
    best pal: casual celtic folksy
    bosom friend: archaic grand

- plain: family
  after: your | my
  before: <edge> | and | in | for | this
  say:
    kin: archaic heroic folksy rustic
    kinfolk: folksy
    folks: casual
    clan: celtic whimsical
    fam: slang +fam

- plain: friends and family | family and friends
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    kith and kin: archaic heroic rustic folksy
    nearest and dearest: british gentle wry
    loved ones: gentle broadcast
    friends and relations: victorian whimsical

- plain: relatives
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    relations: victorian british
    kinfolk: folksy
    kindred: scriptural archaic
    family members: official

- plain: parents
  after: your | my | their
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    folks: folksy casual
    mother and father: victorian gentle

- plain: child
  after: a | your | my | first | the | each | every
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    kid: casual gruff sporty
    little one: gentle whimsical
    youngster: folksy british broadcast
    bairn: celtic rustic +bairn
    wean: celtic +wean

- plain: baby
  after: a | the | your | new | my
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    infant: formal official scholarly victorian
    babe: archaic scriptural
    little one: gentle whimsical
    bairn: celtic +bairn

- plain: adults
  after: <fact> | for | many | most | and
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    grown-ups: childlike whimsical gentle
    grown folks: folksy

- plain: coworkers | colleagues
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    workmates: british rustic
    associates: formal legal
    teammates: sporty corporate
    shipmates: nautical
    fellow workers: victorian scriptural

- plain: coworker | colleague
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    workmate: british rustic
    associate: formal legal
    teammate: sporty corporate
    shipmate: nautical

- plain: boss
  after: your | my
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    superior: formal official victorian
    gaffer: british +gaffer
    chief: gruff heroic
    skipper: nautical

- plain: manager
  after: your
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    supervisor: official
    boss: casual gruff folksy

- plain: team
  after: our
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    crew: nautical casual slang
    squad: sporty
    staff: formal official

- plain: staff
  after: our | the
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    personnel: official technical
    crew: nautical casual
    team: corporate sporty

- plain: teacher
  after: <det> | great | good
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    instructor: official technical formal
    educator: corporate

- plain: students
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    pupils: victorian british
    learners: corporate official

- plain: lawyer
  after: <det>
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    attorney: legal formal

- plain: expert
  after: an | no
  before: <edge> | on | in
  say:
    authority: scholarly victorian formal
    specialist: technical corporate

- plain: scientists
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    researchers: scholarly technical broadcast
    boffins: british wry +boffins
    science folks: folksy

- plain: humans
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    human beings: formal scholarly
    mortals: grand mystic sinister heroic

- plain: job
  after: new | your | first
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  not_before: to | is
  say:
    position: formal corporate official
    post: british victorian
    role: corporate

- plain: career
  after: your | a | my
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    calling: scriptural victorian mystic
    profession: formal
    line of work: folksy gruff

- plain: animals
  not_after: stuffed
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    creatures: victorian gentle whimsical mystic
    beasts: archaic scriptural heroic grand
    critters: folksy +critters
    beasties: celtic whimsical

- plain: animal
  after: <det> | favorite | other | wild | what | which | largest | fastest
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    creature: victorian gentle whimsical mystic
    beast: archaic scriptural heroic grand
    critter: folksy +critter
    beastie: celtic whimsical

- plain: dog
  after: your | my | a | the
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    hound: archaic heroic victorian rustic
    pooch: casual wry
    doggy: childlike whimsical
    canine: technical scholarly
    doggo: slang +doggo

- plain: cat
  after: your | my | a | the
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    kitty: childlike casual
    feline: scholarly technical wry
    puss: victorian whimsical rustic
    moggy: british +moggy

- plain: birds
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    birdies: childlike whimsical
    feathered folk: mystic whimsical

- plain: insects
  after: eat | other | of | small | like
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    creepy-crawlies: childlike british whimsical

- plain: rabbits
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    bunnies: childlike whimsical casual

- plain: horses
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    horsies: childlike
    steeds: heroic

# Weather

- plain: forecast
  after: the
  before: for | is | <edge>
  say:
    outlook: broadcast corporate formal

- plain: rain
  after: of | heavy | light | some | no | expect
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    rainfall: technical official scholarly broadcast
    wet weather: british rustic

- plain: heavy rain
  after: expect | is | be | there's | with
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    pouring rain: casual childlike british
    hard rain: folksy gruff heroic
    lashing rain: celtic

- plain: light rain
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    drizzle: british casual broadcast

- plain: snow
  after: of | heavy | light | expect
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    snowfall: technical official broadcast gentle

- plain: storm
  after: the | a | big
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    tempest: archaic grand scriptural heroic

- plain: storms
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    tempests: archaic grand scriptural heroic

- plain: bad weather
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    foul weather: nautical archaic heroic
    inclement weather: official formal victorian
    adverse weather: technical legal broadcast
    dirty weather: nautical rustic
    yucky weather: childlike

- plain: good weather | nice weather
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    fair weather: nautical archaic victorian heroic
    fine weather: british rustic folksy
    clement weather: formal wry

- plain: heavy fog | thick fog
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    dense fog: broadcast technical official

- plain: sunshine
  after: expect | of | the | some
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    sun: casual terse

- plain: sunset
  after: at | before | after | until
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    sundown: folksy gruff
    set of sun: archaic heroic
    the going down of the sun: scriptural grand

- plain: sunrise
  after: at | before | after | until
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    sunup: folksy gruff
    daybreak: victorian heroic mystic
    first light: nautical terse

- plain: temperature
  after: the | average
  before: is | will | should | of | for | in | on
  say:
    temp: terse casual slang

- plain: autumn | fall
  after: in
  at: end
  say:
    the autumn: british victorian

- plain: in winter | in the winter
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    in wintertime: folksy gentle childlike rustic
    in the winter months: formal broadcast official
    in the cold season: heroic mystic

- plain: in summer | in the summer
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    in summertime: folksy gentle childlike rustic
    in the summer months: formal broadcast official

- plain: in spring | in the spring
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    in springtime: folksy gentle childlike mystic
    in the spring months: formal broadcast official
    in the spring of the year: archaic rustic victorian

- plain: cloudy
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    overcast: broadcast technical formal nautical
    grey: british gentle
    clouded over: folksy rustic victorian

- plain: chilly
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    nippy: british folksy whimsical
    brisk: broadcast victorian
    parky: rustic +parky

- plain: freezing
  after: it's | is | be
  before: <edge> | outside | today | out
  say:
    bitterly cold: victorian broadcast formal
    baltic: celtic +baltic
    icy cold: childlike

- plain: humid
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    muggy: casual folksy british
    sultry: victorian grand
    sticky: childlike casual

# Time

- plain: today
  at: end
  not_after: of | for | by | from | until | than | is | to | or | and | about | not | after | before | till | <edge> | on | as | it's | since | with
  say:
    this day: archaic scriptural heroic grand nautical victorian rustic celtic mystic

- plain: today
  in: question
  at: end
  after: you | else | help | with | assistance | doing | feeling | here
  mood: good
  say:
    this fine day: folksy nautical whimsical celtic rustic british victorian broadcast wry
    on this fine day: grand formal

- plain: for today
  at: end
  say:
    for the day: british formal corporate folksy
    for this day: archaic scriptural heroic grand

- plain: later today
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    later this day: archaic heroic grand
    later on today: casual british folksy
    before the day is out: victorian rustic gruff mystic

- plain: tonight
  at: end
  not_after: than | is | <edge> | <fact> | for | until
  say:
    this night: archaic scriptural heroic grand mystic
    2nite: slang +2nite

- plain: tomorrow
  at: end
  not_after: of | for | by | from | until | than | is | to | or | and | about | after | before | till | on
  say:
    on the morrow: archaic scriptural heroic grand victorian
    come tomorrow: folksy rustic
    tmrw: slang +tmrw

- plain: tomorrow
  after: for | until | till | by | before
  at: end
  say:
    the morrow: archaic scriptural heroic grand victorian

- plain: tomorrow morning
  not_after: <prep> | is
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    tomorrow morn: archaic heroic mystic

- plain: this morning
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    this morn: archaic heroic mystic grand
    this forenoon: nautical victorian

- plain: this afternoon
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    this arvo: british +arvo

- plain: this evening
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    this eve: archaic heroic mystic grand
    tonight: casual terse childlike

- plain: last night
  not_after: the | your | our
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    this past night: victorian grand mystic

- plain: in the morning
  not_after: <fact> | early
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  not_before: or
  say:
    in the forenoon: nautical victorian
    in the morn: archaic heroic mystic
    in the morning hours: formal official broadcast
    in the morning time: childlike celtic folksy

- plain: in the afternoon
  not_after: <fact> | late | early
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    in the afternoon hours: formal official broadcast
    after midday: victorian heroic archaic
    in the arvo: british +arvo

- plain: in the evening
  not_after: <fact> | late | early
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    at eventide: scriptural archaic mystic heroic
    in the evening hours: formal official broadcast
    come evening: folksy rustic
    in the evening time: childlike celtic

- plain: at night
  not_after: <fact> | late
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    by night: archaic heroic grand mystic scriptural
    after dark: sinister gruff luxury
    at nighttime: childlike whimsical

- plain: during the day
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    by day: archaic heroic grand mystic scriptural
    in the daytime: childlike folksy gentle
    during daytime hours: official technical legal

- plain: overnight
  at: end
  not_after: stay | staying | an | closed | open | it | them | soak | ship | shipped | park | parking
  say:
    in the night: childlike rustic archaic
    during the night: formal official

- plain: all night
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    the whole night through: folksy gentle mystic
    all night long: childlike casual
    the livelong night: archaic whimsical
    throughout the night: formal official broadcast

- plain: noon
  after: at | before | by | until | after | around
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    midday: british formal broadcast
    noontide: archaic mystic scriptural
    noontime: folksy childlike
    twelve noon: official legal

- plain: midnight
  after: at | before | by | until | after
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    the midnight hour: grand mystic sinister
    the stroke of midnight: whimsical victorian
    twelve midnight: official legal

- plain: this month
  not_after: <prep>
  at: end
  say:
    in the current month: official corporate technical legal

- plain: this year
  not_after: <prep>
  at: end
  say:
    in the current year: official corporate technical legal

- plain: next week
  not_after: <prep> | the | <fact>
  at: end
  say:
    in the week to come: victorian grand scriptural mystic
    come next week: rustic folksy

- plain: next month
  not_after: <prep> | the | <fact>
  at: end
  say:
    in the month to come: victorian grand scriptural mystic
    come next month: rustic folksy

- plain: next year
  not_after: <prep> | the | <fact>
  at: end
  say:
    in the year to come: victorian grand scriptural mystic
    come next year: rustic folksy

- plain: this weekend
  not_after: <prep>
  at: end
  say:
    over the weekend: corporate broadcast casual

- plain: on weekends | on the weekends
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    at weekends: british celtic formal
    of a weekend: rustic folksy

- plain: next time
  not_after: the | <prep> | till | maybe | <edge>
  at: end
  say:
    on the next occasion: formal official victorian legal
    next time around: casual folksy sporty
    next time round: british celtic

- plain: this time
  not_after: <prep>
  at: end
  say:
    on this occasion: formal official victorian legal
    this time around: casual folksy sporty
    this time round: british celtic
    this go-round: folksy
    in this instance: scholarly corporate technical

- plain: last time
  not_after: the | <prep>
  at: end
  say:
    on the last occasion: formal official victorian legal
    last time around: casual folksy sporty
    last time round: british celtic

- plain: at that time
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    at that hour: victorian archaic grand scriptural luxury
    at that point in time: corporate official

- plain: at this time
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  not_before: tomorrow | next | last | of
  say:
    at present: formal victorian british
    at this juncture: corporate wry scholarly
    right now: casual childlike
    as things stand: gruff sporty

- plain: on that day | on that date
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    upon that day: archaic scriptural heroic victorian grand
    on the date in question: legal official
    that day: casual terse broken
    on said date: legal wry

- plain: date and time
  after: what | which | the | preferred | a
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    day and hour: victorian archaic scriptural grand heroic
    day and time: casual folksy childlike

- plain: time
  after: what | which | preferred | another | different
  before: would | do | will | works | should | shall | suits
  say:
    hour: victorian archaic grand scriptural heroic luxury

- plain: now
  in: statement
  at: end
  after: ready | available | open | closed | working | active | full | empty
  say:
    at present: formal victorian official
    at this moment: grand broadcast luxury
    at this time: corporate legal technical

- plain: now
  in: question
  at: end
  after: it | them | tickets | song | music | movie | book | listen | one | pay | reservation | play
  say:
    at once: victorian formal grand heroic
    right now: casual childlike sporty
    at this time: official corporate legal technical
    straight away: british celtic
    here and now: sinister mystic scriptural
    right away: gentle luxury

- plain: from now on
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    henceforth: archaic grand legal scriptural heroic
    going forward: corporate
    from here on out: folksy casual sporty
    hereafter: legal victorian
    from this point on: formal technical

- plain: in the future | in future
  at: end
  say:
    in time to come: archaic scriptural victorian grand
    down the road: folksy casual
    going forward: corporate
    in days to come: heroic mystic
    down the line: sporty british casual
    at a future date: official legal

- plain: in the past
  at: end
  not_after: is | it's | live | living | stay
  say:
    in times past: archaic scriptural victorian
    in days gone by: folksy gentle mystic rustic
    previously: official technical formal
    back in the day: slang casual
    historically: scholarly corporate

- plain: long ago | a long time ago
  not_after: how | not | that | so | too
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    long since: victorian formal
    in days of old: heroic archaic scriptural
    ages ago: casual british
    way back: folksy slang sporty
    long, long ago: childlike whimsical mystic

- plain: <fact> ago
  at: end
  say:
    <fact> back: folksy casual gruff rustic
    <fact> since: victorian archaic celtic

- plain: earlier
  at: end
  after: you | said | mentioned | that | it | sent | called | asked
  in: statement
  say:
    before: childlike broken
    previously: formal official technical legal
    earlier on: british celtic

- plain: before
  at: end
  after: there | here | it | this | that | one | them | <fact>
  in: question
  say:
    previously: formal official technical legal
    before now: victorian british
    ere now: archaic heroic grand
    afore: rustic nautical +afore
    in the past: corporate scholarly

- plain: anymore | any more
  at: end
  not_after: need | want | have | like | find | see | add | are | there | get | take
  say:
    any longer: formal victorian british gentle

- plain: sometime | someday | some day
  at: end
  not_after: for | until
  say:
    one of these days: folksy casual gruff british
    one day: childlike gentle heroic
    at some point: corporate casual hesitant
    some fine day: whimsical rustic victorian celtic

- plain: eventually
  at: end
  say:
    in the end: casual gentle british
    in due course: formal official victorian
    by and by: folksy archaic rustic
    in the fullness of time: scriptural grand wry mystic
    sooner or later: gruff sinister
    down the line: corporate sporty

- plain: eventually
  not_before: <edge>
  not_after: <edge>
  say:
    in time: gentle mystic victorian scriptural
    ultimately: scholarly corporate formal
    at length: archaic heroic

- plain: in the end
  at: end
  say:
    ultimately: scholarly corporate formal
    when all is said and done: folksy rustic wry
    at the end of the day: sporty british corporate

- plain: in the meantime | meanwhile
  at: clause
  say:
    in the interim: formal official corporate legal
    meantime: nautical folksy terse
    until then: gentle childlike

- plain: at first
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  not_before: <fact>
  say:
    initially: technical corporate scholarly official
    at the outset: formal victorian legal
    to begin with: british gentle
    at the start: casual childlike sporty
    in the beginning: scriptural mystic

- plain: first
  at: start
  before: <edge>
  in: statement
  say:
    first off: casual folksy sporty
    first of all: childlike gentle
    to begin: formal luxury victorian
    in the first place: scholarly legal
    first things first: british gruff corporate
    step one: technical terse

- plain: afterward | afterwards
  at: end
  say:
    thereafter: legal formal archaic scriptural
    after that: childlike casual
    subsequently: official technical scholarly
    after: rustic terse celtic

- plain: after that
  at: clause
  say:
    thereafter: legal formal archaic scriptural
    subsequently: official technical scholarly
    that done: victorian heroic nautical terse
    following that: corporate broadcast

- plain: beforehand
  at: end
  say:
    in advance: formal official corporate
    ahead of time: casual folksy
    aforehand: archaic rustic

- plain: as soon as possible
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    at the earliest opportunity: formal official victorian
    with all speed: heroic archaic nautical grand
    asap: corporate slang terse
    as soon as may be: victorian rustic
    just as soon as can be: folksy childlike whimsical

- plain: in a few minutes
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    in a matter of minutes: broadcast formal corporate
    in a few short minutes: gentle luxury
    a few minutes hence: victorian archaic grand
    in a few mins: slang casual british

- plain: a few minutes
  after: takes | take | wait | for | just | only
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    a handful of minutes: folksy whimsical
    some minutes: victorian formal archaic
    a few mins: slang casual

- plain: a few days
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    a handful of days: folksy whimsical heroic
    some few days: victorian archaic

- plain: in a moment | in a minute
  at: end
  say:
    momentarily: formal official
    presently: victorian luxury
    in a sec: casual slang
    in two shakes: folksy rustic

- plain: for a bit | for a minute
  at: end
  say:
    for a wee while: celtic +wee
    for a little bit: childlike hesitant

- plain: right back
  after: be | come
  at: end
  say:
    back directly: victorian folksy nautical
    back in a jiffy: whimsical british
    straight back: british celtic
    back anon: archaic

- plain: all the time
  at: end
  not_after: <edge>
  say:
    constantly: formal technical
    without ceasing: scriptural archaic
    day in, day out: folksy rustic gruff
    perpetually: victorian wry scholarly
    nonstop: casual sporty excited

- plain: most of the time
  at: clause
  say:
    for the most part: formal victorian scholarly
    more often than not: british wry folksy
    most times: rustic folksy gruff

- plain: now and then | once in a while | from time to time | occasionally
  at: end
  say:
    now and again: british rustic celtic
    on occasion: formal victorian scholarly
    every so often: casual folksy gentle

- plain: every morning
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    each morning: formal gentle luxury
    each morn: archaic heroic mystic
    morning by morning: scriptural
    every single morning: childlike excited

- plain: every night
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    each night: formal gentle luxury
    nightly: victorian official terse
    every single night: childlike excited

- plain: every week | each week
  at: end
  say:
    weekly: official technical terse
    on a weekly basis: corporate legal
    week in, week out: folksy sporty rustic
    week by week: gentle scriptural

- plain: every year | each year
  at: end
  say:
    annually: official technical corporate legal
    yearly: terse victorian
    year in, year out: folksy rustic
    year upon year: grand heroic mystic

- plain: every time
  at: end
  say:
    each time: formal gentle
    every single time: excited childlike sporty
    on every occasion: official legal

- plain: daily
  at: end
  not_after: or | a | the
  say:
    every day: casual childlike folksy broken
    each day: gentle formal scriptural
    on a daily basis: corporate official

- plain: each day
  at: end
  say:
    daily: official technical terse
    day by day: gentle scriptural mystic
    every single day: childlike excited sporty

- plain: an hour
  after: <fact>
  at: end
  say:
    the hour: victorian rustic archaic
    per hour: official technical formal legal

- plain: twice
  at: end
  say:
    two times: childlike broken
    on two occasions: official legal formal

- plain: once more | one more time
  at: end
  say:
    once again: formal broadcast
    anew: archaic grand mystic scriptural

- plain: for years
  at: end
  say:
    for many a year: archaic heroic rustic folksy
    for years and years: childlike whimsical
    for donkey's years: british +blimey
    for some years: formal scholarly

- plain: on schedule
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    on track: corporate sporty casual
    on course: nautical

- plain: running late
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    behind schedule: official corporate technical broadcast
    behind time: victorian rustic
    running behind: casual folksy
    behindhand: archaic victorian

- plain: so long
  after: wait | waiting | took | take | taking | for
  at: end
  say:
    such a long time: childlike gentle
    such an age: victorian british wry
    such a long spell: folksy rustic

- plain: a busy day
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    a full day: gentle formal folksy
    a hectic day: casual british
    a packed day: corporate sporty
    a busy old day: british rustic whimsical

- plain: a long day
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    a long old day: british rustic folksy
    a long, long day: childlike gentle
    a weary day: archaic victorian heroic
    a marathon of a day: sporty wry

- plain: a bad day | a rough day | a hard day | a tough day
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    a trying day: victorian formal gentle
    a rotten day: british gruff
    a challenging day: corporate
    a stinker of a day: british wry sporty
    a yucky day: childlike

- plain: the rest of
  before: the | your
  say:
    the remainder of: formal official legal victorian luxury
    what remains of: grand mystic heroic
    what's left of: casual folksy gruff wry
    what is left of: archaic scriptural rustic

- plain: the beginning
  after: at | from | in
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    the start: casual terse sporty
    the outset: formal scholarly victorian
    the commencement: legal official

- plain: the end of
  after: at | by | until | before
  before: the | this
  say:
    the close of: formal victorian legal corporate

# Adjectives

- plain: available
  after: rooms | seats | tickets | cars | flights | tables | buses | trains
  before: <edge> | for | on | at | in | from
  say:
    to be had: victorian rustic archaic folksy
    on offer: british broadcast formal
    up for grabs: slang casual sporty excited

- plain: particular | specific
  after: a
  before: city | area | type | kind | time | date | place | movie | song | genre | airline | price | restaurant | hotel | location | cuisine | day | room | artist | event | part
  say:
    certain: folksy archaic

- plain: in particular
  at: end
  say:
    specifically: technical corporate official

- plain: in mind
  after: city | area | range | time | date | place | something | anything | type | restaurant | destination | movie | cuisine
  at: end
  say:
    in view: victorian formal
    in your sights: sporty nautical gruff

- plain: preferred
  after: your | a | any
  before: city | time | date | departure | location | airline | area | destination | day | cuisine | price
  say:
    favoured: victorian british grand
    desired: official formal technical luxury

- plain: favorite | favourite
  after: your | my
  not_before: <edge> | <aux> | <prep> | so | too | and | but | because
  say:
    best-loved: victorian gentle archaic heroic
    fave: slang +fave
    very favorite: childlike whimsical excited
    number one: sporty broadcast
    most cherished: luxury mystic
    best-liked: rustic
    top: terse sporty gruff

- plain: other
  after: any
  before: questions | help | assistance | requests | changes | information | details | issues
  say:
    further: formal official victorian legal luxury
    additional: corporate technical
    more: casual childlike broken folksy

- plain: further | additional
  after: any
  before: questions | help | requests | changes | information | details | issues
  say:
    more: casual childlike broken folksy gruff

- plain: correct
  after: is | are | that | this | everything | details | information | it's | look | looks | sound | sounds
  at: end
  not_after: sound | sounds
  say:
    right: casual folksy childlike gruff broken
    accurate: technical official scholarly corporate
    in order: formal victorian legal luxury
    spot on: british sporty
    shipshape: nautical

- plain: correct
  after: the
  before: address | number | date | time | password | code | one | amount | order | name | answer | size
  say:
    right: casual folksy childlike gruff broken
    proper: british rustic victorian

- plain: accurate
  after: is | are | order | that | this | everything | details | it's
  at: end
  say:
    right: casual folksy childlike gruff
    correct: formal official
    spot on: british sporty

- plain: incorrect
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    wrong: casual childlike broken gruff folksy
    in error: formal official legal
    erroneous: scholarly victorian technical
    amiss: archaic rustic
    not right: gentle hesitant

- plain: wrong
  after: the
  before: address | number | date | time | password | code | one | amount | order | name | size | folder | item | account | day
  say:
    incorrect: formal official technical legal

- plain: successfully
  at: end
  say:
    without a hitch: casual folksy british broadcast
    without mishap: victorian formal wry
    without error: technical
    just fine: childlike folksy

- plain: successfully
  after: been | was | were | have | i've | has
  before: <past>
  not_before: cancelled | canceled | charged | deleted | removed | blocked | closed
  say:
    duly: legal official victorian formal

- plain: correctly
  at: end
  not_after: got
  say:
    right: casual folksy gruff broken
    aright: archaic scriptural victorian
    accurately: technical scholarly

- plain: properly
  at: end
  say:
    right: casual folksy gruff
    aright: archaic scriptural
    correctly: technical official
    as intended: corporate

- plain: valid
  after: is | are | still | not | isn't | aren't | longer
  before: for | until | on | through
  say:
    good: casual folksy gruff nautical
    in force: legal official

- plain: suitable
  after: a | any | no | most | <fact>
  not_before: <edge> | <prep> | <aux>
  say:
    fitting: victorian archaic grand heroic
    appropriate: official formal corporate

- plain: convenient
  after: be | is | more | most | very
  before: <edge> | for
  say:
    handy: casual british folksy celtic rustic
    agreeable: victorian formal luxury

- plain: acceptable
  after: be | is | that | this
  before: <edge> | to | for
  say:
    agreeable: victorian formal luxury
    all right: casual british gentle
    satisfactory: official legal
    okay: childlike casual

- plain: possible
  after: not | isn't | it's | is | be
  before: <edge>
  say:
    feasible: technical corporate scholarly
    practicable: victorian legal
    doable: casual sporty

- plain: impossible
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    not possible: official formal gentle

- plain: necessary | required
  after: not | isn't | if | is
  at: end
  say:
    needed: casual childlike terse
    needful: archaic scriptural victorian rustic
    requisite: scholarly legal
    called for: british folksy

- plain: busy
  after: i'm | you're | am
  at: end
  say:
    occupied: formal victorian
    on the go: british sporty casual
    hard at it: rustic gruff

- plain: crowded
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    packed: casual sporty broadcast
    thronged: victorian grand archaic celtic
    heaving: british
    congested: technical official
    jam-packed: excited folksy

- plain: empty
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    all empty: childlike

- plain: quiet
  after: a | and | it's | very | nice | is
  before: <edge> | place | room | spot | evening | day | night | street | area | corner | morning | pond | walk
  say:
    peaceful: gentle folksy
    tranquil: luxury victorian formal

- plain: noisy | loud
  after: is | it's | too | so | very | bit | be | are
  at: end
  say:
    raucous: wry scholarly

- plain: calm
  after: feel | stay | keep | and | very | remain | feeling
  at: end
  say:
    composed: formal victorian
    chill: slang
    unruffled: wry

- plain: safe
  after: feel | are | you're
  at: end
  say:
    secure: formal technical official
    safe and sound: gentle folksy childlike
    out of harm's way: victorian heroic rustic

- plain: clean
  after: is | are | very | it's
  before: <edge> | and
  say:
    spick and span: british whimsical folksy
    shipshape: nautical

- plain: cozy | cosy
  not_before: up
  say:
    snug: nautical rustic british victorian gentle
    comfy: casual childlike
    homey: folksy

- plain: something new
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    something fresh: casual corporate sporty
    something novel: scholarly victorian wry

- plain: ancient
  after: an | the | from | in | of
  not_before: <fact> | greece | rome | egypt | greeks | romans | egyptians | china | history | greek | roman
  say:
    age-old: mystic heroic grand folksy
    very old: childlike broken

- plain: modern
  after: a | very | more
  not_before: art
  say:
    contemporary: luxury scholarly formal
    up-to-date: corporate british

- plain: fast
  after: so | very | too | really | is | are | run | runs | pretty | quite
  at: end
  say:
    quick: casual british folksy
    swift: heroic archaic victorian grand
    speedy: childlike whimsical

- plain: faster
  after: is | it's | be | are
  before: <edge> | than | and | but
  say:
    quicker: british casual folksy
    swifter: heroic archaic victorian grand
    speedier: whimsical childlike
    more rapid: technical scholarly

- plain: fastest
  after: the
  not_before: <edge> | <ing>
  say:
    quickest: british casual folksy
    swiftest: heroic archaic victorian grand
    speediest: whimsical childlike

- plain: slow
  after: is | it's | so | very | too | bit | running | be
  at: end
  say:
    sluggish: technical british wry

- plain: easier
  after: is | it's | be | get | gets | much | it | things
  before: <edge> | to | with | than | for
  say:
    simpler: formal luxury gentle
    less arduous: victorian scholarly wry
    more straightforward: corporate official

- plain: harder
  after: is | it's | be | get | gets | much
  before: <edge> | to | than
  say:
    tougher: casual sporty gruff folksy
    more difficult: formal official
    more arduous: victorian scholarly grand
    trickier: british whimsical
    more challenging: corporate

- plain: tough | tricky
  after: be | it's | that's | is | was | sounds
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    difficult: formal official
    hard: childlike broken gruff heroic
    challenging: corporate sporty

- plain: complicated | complex
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    involved: formal british
    intricate: scholarly victorian luxury
    tangled: mystic whimsical
    knotty: nautical wry archaic

- plain: nearest
  after: the | your
  not_before: <edge>
  say:
    closest: casual childlike folksy

- plain: closest
  after: the
  before: one | station | store | branch | hotel | restaurant | stop | airport | pharmacy
  say:
    nearest: british formal victorian

- plain: latest
  after: the | your
  before: update | version | news | model | statement | bill | order | payment | message
  say:
    most recent: formal official legal technical
    newest: childlike casual

- plain: previous
  after: your | the | my
  say:
    prior: legal official corporate
    earlier: gentle british casual

- plain: current
  after: your | the
  before: address | location | temperature | status | time | price
  say:
    present: formal victorian legal archaic

- plain: upcoming
  after: your | the | any | no | an
  say:
    forthcoming: formal british victorian official
    coming: folksy heroic scriptural

- plain: whole
  after: the | my | your
  before: day | family | thing | week | time | trip | world | house | night | amount | order | year
  say:
    entire: formal official legal technical excited

- plain: entire
  after: the | my | your
  say:
    whole: casual childlike folksy rustic broken

- plain: main
  after: the | my | your
  before: reason | thing | problem | difference | cause | goal | ingredient | concern | issue | point
  say:
    chief: victorian archaic heroic british
    principal: formal legal scholarly
    primary: technical official corporate
    biggest: childlike casual

- plain: common
  after: very | is | are | quite | pretty | a
  before: <edge> | problem | mistake | issue | question | cause
  say:
    commonplace: victorian scholarly wry

- plain: rare
  after: is | are | very | it's | quite | pretty
  at: end
  say:
    uncommon: victorian formal scholarly

- plain: similar
  after: something | anything
  at: end
  say:
    of the kind: victorian formal
    along those lines: corporate casual hesitant
    of that ilk: celtic wry
    like it: childlike broken
    comparable: technical scholarly

- plain: true
  after: not
  at: end
  say:
    so: victorian archaic rustic folksy
    the case: formal scholarly legal official

- plain: obvious
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    plain: victorian archaic rustic heroic
    evident: scholarly formal
    plain as day: folksy
    manifest: legal scriptural

- plain: healthy
  after: and | a
  before: <edge> | snack | meal | breakfast | food | diet | choice
  say:
    wholesome: victorian folksy gentle rustic
    nourishing: luxury gentle

- plain: hungry
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    in want of food: victorian archaic

- plain: thirsty
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    parched: british victorian rustic
    athirst: scriptural archaic

- plain: sleepy
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    drowsy: gentle victorian mystic
    dozy: british rustic
    snoozy: whimsical childlike
    heavy-eyed: heroic archaic

- plain: exhausted
  after: be | i'm | you're | feel | sound | are | am | so
  at: end
  say:
    worn out: folksy gentle casual
    spent: heroic archaic victorian
    knackered: british +knackered
    wiped out: slang sporty
    tuckered out: folksy whimsical
    dead beat: gruff rustic
    fatigued: formal technical

- plain: exhausting | tiring
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    wearying: victorian gentle archaic
    draining: casual corporate
    fatiguing: formal scholarly
    gruelling: sporty broadcast british

- plain: stressful
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    trying: victorian british formal
    taxing: scholarly wry

- plain: stressed
  after: feel | feeling | you're | are | be | get | so
  at: end
  say:
    frazzled: casual folksy whimsical
    under strain: formal victorian
    wound up: british
    stressed out: slang casual
    under pressure: corporate sporty

- plain: upset
  after: be | you're | are | feel | feeling | so | get | i'm
  before: <edge> | about | that
  say:
    distressed: formal victorian official
    troubled: scriptural archaic gentle heroic
    put out: british rustic

- plain: lonely
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    lonesome: folksy rustic celtic

- plain: proud
  after: be | i'm | feel
  before: of | <edge>
  say:
    right proud: folksy rustic nautical

- plain: surprised
  after: be | i'm | was | am | were | not
  before: <edge> | by | that | to
  say:
    taken aback: british nautical formal

- plain: disappointed
  after: be | you're | i'm | was | were | feel | are
  before: <edge> | by | that
  say:
    let down: casual gentle folksy
    bummed: slang
    crestfallen: victorian grand wry

- plain: confused
  after: i'm | am | little | bit | you're | was
  before: <edge> | about | by
  say:
    puzzled: gentle formal
    perplexed: victorian scholarly grand
    muddled: british whimsical hesitant
    mixed up: childlike folksy
    flummoxed: wry rustic
    all at sea: nautical

- plain: embarrassed
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    abashed: victorian archaic
    red-faced: broadcast casual
    sheepish: wry hesitant

- plain: cheerful
  not_after: an
  say:
    merry: archaic heroic whimsical victorian
    cheery: british gentle celtic
    chipper: folksy casual
    upbeat: corporate sporty broadcast

- plain: honest
  after: being | an | is | are
  before: <edge> | answer | with
  say:
    truthful: formal gentle childlike
    candid: victorian scholarly corporate
    straight: gruff sporty
    forthright: heroic grand

- plain: generous
  after: very | that's | so | how
  before: <edge> | of
  say:
    open-handed: victorian heroic archaic
    big-hearted: folksy gentle

- plain: thoughtful
  after: very | that's | so | how | a
  before: <edge> | of | gift | gesture
  say:
    considerate: formal victorian british
    sweet: childlike gentle

- plain: polite
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    courteous: formal victorian luxury heroic
    mannerly: folksy celtic archaic
    civil: british gruff
    well-mannered: gentle

- plain: loyal
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    faithful: scriptural archaic victorian
    steadfast: heroic grand
    staunch: nautical

- plain: intelligent
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    clever: british childlike victorian
    smart: casual sporty
    brainy: whimsical slang
    canny: celtic

- plain: wise
  after: very | a | is | that's | be
  before: <edge> | choice | decision | move | to | idea
  say:
    prudent: formal victorian legal luxury
    canny: celtic rustic
    smart: casual sporty corporate
    judicious: scholarly

- plain: creative
  after: very | so | is | are | being | a
  before: <edge> | idea | way | person
  say:
    inventive: formal victorian scholarly
    imaginative: gentle

- plain: silly
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    daft: british celtic rustic
    foolish: victorian archaic scriptural
    goofy: casual childlike
    absurd: wry grand

- plain: cute
  after: a | so | very | that's | is | are | how | really
  not_before: as
  say:
    adorable: excited gentle
    charming: formal luxury
    sweet: british childlike
    bonny: celtic +bonny
    winsome: archaic whimsical

- plain: pretty
  after: so | very | a | is | are | look | looks | especially
  before: <edge> | name | place | color | view | sight
  say:
    lovely: british gentle celtic
    bonny: celtic +bonny
    fetching: victorian wry

- plain: gorgeous | stunning
  not_after: <negation>
  say:
    breathtaking: broadcast excited
    exquisite: luxury victorian
    ravishing: grand
    glorious: british scriptural

- plain: fascinating
  not_after: <negation>
  say:
    enthralling: grand victorian
    intriguing: scholarly wry sinister formal
    spellbinding: mystic whimsical
    riveting: broadcast british
    super interesting: casual childlike

- plain: enjoyable
  not_after: <negation>
  say:
    pleasurable: formal luxury
    agreeable: victorian
    pleasing: archaic gentle

- plain: incredible
  after: is | that's | an | are | was | sounds | it's | how
  say:
    astonishing: victorian formal
    remarkable: scholarly
    unreal: slang sporty celtic
    wondrous: archaic mystic heroic
    phenomenal: broadcast excited

- plain: surprising
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    unexpected: formal technical
    astonishing: victorian grand
    startling: scholarly broadcast

- plain: surprisingly
  not_after: <negation>
  not_before: <edge>
  say:
    unexpectedly: formal technical scholarly
    astonishingly: victorian grand
    startlingly: broadcast wry

- plain: helpful
  after: is | was | be | very | that's | been | really
  before: <edge> | to | for
  say:
    useful: casual british technical
    handy: folksy celtic casual
    beneficial: scholarly official corporate

- plain: reliable
  not_after: an
  say:
    dependable: folksy formal
    solid: casual sporty

- plain: spacious
  say:
    roomy: casual folksy
    commodious: victorian wry
    generously proportioned: luxury
    capacious: scholarly grand

- plain: highly rated | well rated | well reviewed
  after: is | it's | are | and
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    well regarded: formal scholarly luxury
    highly esteemed: victorian grand
    of good report: scriptural archaic
    much praised: heroic gentle

- plain: reasonable
  after: is | are | very | quite | a | seems | sounds
  before: <edge> | price | rate
  say:
    fair: folksy gruff rustic heroic
    decent: british casual

- plain: inexpensive
  not_before: <edge>
  say:
    cheap: casual gruff broken childlike
    low-cost: corporate official
    modestly priced: formal luxury victorian

- plain: damaged
  after: arrived
  at: end
  say:
    banged up: folksy casual

- plain: missing
  after: is | are | still | it's
  at: end
  say:
    unaccounted for: official technical legal terse

- plain: urgent
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    pressing: formal victorian british
    time-critical: technical corporate

- plain: minor
  after: a
  before: issue | problem | error | delay | change | mistake
  say:
    slight: formal british victorian
    small: casual childlike
    wee: celtic +wee

- plain: unfair
  after: is | are | was | were | be | been | am | it's | that's | i'm | you're | they're | very | so | too | really | quite | pretty | feel | feeling | sounds | looks | get | gets
  before: <edge> | and | but | today | now | outside | sometimes | when | because
  say:
    unjust: victorian scriptural legal grand
    not fair: childlike casual

- plain: unhappy
  after: you're | are | is | be | were
  before: with
  say:
    dissatisfied: official formal corporate legal
    displeased: victorian grand archaic
    not happy: casual british gruff

- plain: unable to
  after: am | i'm | was | we're | are | were | is
  say:
    not able to: gentle casual hesitant celtic childlike folksy rustic british

- plain: interested in
  after: be | you | you're
  before: <det> | <fact>
  say:
    keen on: british casual celtic sporty

- plain: familiar with
  after: not | you | i'm | am | very
  say:
    acquainted with: victorian formal archaic luxury
    conversant with: scholarly official legal
    up on: casual folksy

- plain: full of
  after: is | are | it's | was | and
  say:
    filled with: gentle scriptural formal
    brimming with: grand whimsical broadcast
    chock-full of: folksy casual
    replete with: scholarly victorian
    packed with: excited sporty

- plain: a big fan of | a huge fan of
  not_before: yours
  say:
    a great admirer of: victorian formal luxury
    a devotee of: scholarly grand
    big on: casual gruff slang
    a great one for: british celtic rustic
    mighty fond of: folksy

- plain: a fan of
  not_before: yours | <edge>
  say:
    fond of: british gentle victorian folksy
    partial to: victorian wry rustic
    keen on: british sporty celtic
    an admirer of: formal luxury
    into: casual slang

# Adverbs and small phrases

- plain: by yourself | on your own
  at: end
  say:
    alone: terse heroic broken
    solo: sporty slang casual
    by your lonesome: folksy whimsical

- plain: gently
  at: end
  say:
    with a light touch: luxury formal

- plain: clearly
  at: end
  after: speak | see | hear | it | that
  say:
    plainly: victorian folksy archaic scriptural
    distinctly: formal scholarly

- plain: regularly
  at: end
  say:
    routinely: technical official
    on a regular basis: corporate legal
    on the regular: slang

- plain: gradually
  not_after: <negation>
  say:
    by degrees: victorian scholarly archaic
    little by little: gentle childlike scriptural folksy
    bit by bit: casual british
    incrementally: technical corporate

- plain: suddenly
  not_after: <negation> | so | very | too
  say:
    all of a sudden: childlike folksy casual
    abruptly: formal technical
    of a sudden: archaic victorian heroic
    out of the blue: british casual

- plain: accidentally
  before: <past>
  say:
    inadvertently: formal official legal scholarly
    unwittingly: victorian archaic
    unintentionally: technical

- plain: permanently
  at: end
  say:
    for good: casual folksy gruff british
    for all time: grand heroic mystic
    in perpetuity: legal
    for keeps: childlike
    for evermore: scriptural archaic

- plain: directly
  after: them | us | him | her
  at: end
  say:
    direct: british gruff terse

- plain: luckily | fortunately
  at: start
  say:
    happily: victorian formal british
    by good fortune: archaic heroic grand
    as luck would have it: folksy wry whimsical rustic
    thankfully: casual gentle

- plain: hopefully
  at: start
  in: statement
  say:
    with luck: british gruff nautical
    with any luck: casual folksy wry
    fingers crossed,: casual hesitant childlike

- plain: obviously | clearly
  at: start
  in: statement
  say:
    plainly: victorian archaic folksy
    evidently: scholarly formal
    manifestly: legal grand
    needless to say,: wry british

- plain: apparently
  at: start
  in: statement
  say:
    seemingly: scholarly celtic
    by all accounts,: british folksy broadcast
    it would seem: formal victorian hesitant wry

- plain: basically
  at: start
  in: statement
  say:
    in essence: scholarly formal
    in short: victorian terse
    at bottom: archaic
    fundamentally: technical corporate

- plain: generally | in general
  at: clause
  say:
    by and large: nautical folksy
    on the whole: scholarly hesitant
    broadly speaking: corporate scholarly
    in the main: archaic rustic

- plain: personally
  at: clause
  in: statement
  say:
    speaking for myself: folksy hesitant
    for myself: celtic rustic
    as for me: scriptural childlike

- plain: by the way
  at: clause
  say:
    incidentally: formal scholarly wry
    by the by: victorian whimsical british
    btw: slang +btw
    as an aside: corporate
    come to think of it: hesitant folksy
    while I think of it: rustic gentle

- plain: in that case
  at: start
  say:
    that being so: formal victorian legal
    if that be so: archaic heroic scriptural
    in that event: official legal
    if that's how it is: gruff folksy rustic
    well then: british celtic gentle

- plain: in fact
  at: clause
  say:
    indeed: formal victorian scholarly
    in truth: archaic heroic grand mystic
    as a matter of fact: british wry
    in point of fact: legal scholarly
    matter of fact: folksy gruff
    truth be told: rustic folksy

- plain: either way
  at: clause
  say:
    in either case: formal scholarly technical
    in either event: legal official
    one way or the other: folksy gruff
    whichever way: celtic rustic

- plain: just in case
  at: end
  say:
    to be on the safe side: british gentle hesitant
    as a precaution: official formal technical
    for safety's sake: victorian folksy
    to be safe: casual

- plain: as well
  at: end
  not_after: just | might | go | work | do
  not_before: as
  say:
    too: casual childlike broken terse
    to boot: wry nautical folksy
    in addition: official legal technical

- plain: instead
  at: end
  not_after: or
  say:
    as an alternative: formal official corporate technical

- plain: on average
  at: end
  say:
    typically: corporate technical
    as an average: formal scholarly

- plain: as planned
  at: end
  say:
    to plan: british corporate sporty
    as intended: formal technical
    according to plan: sinister wry official

- plain: as expected
  at: end
  say:
    as anticipated: formal corporate official
    as foreseen: mystic sinister grand archaic
    as predicted: technical scholarly broadcast

- plain: as usual
  at: end
  not_after: business | same
  say:
    as always: gentle casual
    as is customary: formal official legal
    same as ever: folksy rustic gruff

- plain: if needed | if necessary
  at: end
  not_after: know | ask | see | check | wonder | confirm | sure | even | only
  say:
    if need be: victorian folksy british rustic
    should the need arise: formal luxury grand
    if it comes to it: gruff celtic

- plain: if possible
  at: clause
  say:
    if at all possible: gentle hesitant formal
    if it can be done: folksy rustic heroic
    where practicable: legal official
    if feasible: technical corporate

- plain: in person
  at: end
  say:
    face to face: casual scriptural corporate
    in the flesh: wry sinister grand
    irl: slang +irl

- plain: by phone | over the phone
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    by telephone: formal victorian official legal luxury
    on the phone: casual childlike
    on the blower: british +blower

- plain: by email
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    via email: corporate technical official
    by electronic mail: legal victorian formal
    over email: casual

- plain: by mail | in the mail
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    by post: british victorian celtic formal
    through the post: rustic british

- plain: online
  after: it | pay | book | order | apply | check | them
  at: end
  say:
    on the internet: formal childlike
    on the web: casual
    over the internet: official legal

- plain: at no extra cost | at no extra charge | at no additional cost
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    without further charge: formal victorian legal
    for nothing extra: casual folksy childlike
    for not a penny more: rustic british wry

- plain: at no cost | at no charge
  at: end
  say:
    gratis: victorian scholarly wry
    without charge: formal official legal
    for nothing: gruff folksy rustic

- plain: less than
  before: <fact>
  not_after: no | not | is
  say:
    under: casual terse british sporty

- plain: up to
  after: hold | holds | take | takes | save | seats | for
  before: <fact>
  say:
    a maximum of: official legal technical
    at most: terse scholarly

- plain: along with
  before: <det>
  say:
    together with: formal legal victorian
    alongside: nautical corporate

- plain: according to
  before: the | your | our | my
  say:
    per: corporate legal terse technical
    going by: british casual folksy rustic

- plain: regarding | concerning
  before: your | the | this
  say:
    about: casual childlike folksy gruff
    with respect to: legal official formal
    re: terse corporate

- plain: toward | towards
  before: the
  after: head | walk | go | drive | heading | move
  say:
    in the direction of: formal official technical

- plain: a couple of
  not_after: <negation>
  not_before: them | those | these | us | you | <det>
  say:
    a couple: casual folksy

- plain: all kinds of | all sorts of | all types of
  say:
    all manner of: victorian archaic scriptural rustic grand

- plain: a variety of | a range of
  not_before: <fact>
  after: have | has | offer | offers | are | is | with
  say:
    an assortment of: victorian whimsical formal
    an array of: luxury corporate broadcast
    a selection of: formal official
    a mix of: casual

- plain: a bunch of
  not_before: flowers | grapes | bananas | roses
  say:
    a heap of: folksy rustic
    a load of: british casual
    a number of: formal official
    a host of: grand heroic

- plain: something else
  not_after: is | that's | you're
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    summat else: rustic +summat
    some other thing: archaic scriptural broken

- plain: something
  not_before: else
  after: need | want | is | there's | try | find | for | me | you | have
  say:
    summat: rustic +summat

- plain: stuff
  after: your | my
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    gear: sporty nautical casual

- plain: a few things
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    a thing or two: folksy wry rustic
    a few bits: british celtic
    a few items: official corporate

- plain: the same thing
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    the very same: victorian folksy celtic
    the selfsame thing: archaic scriptural grand

- plain: a good way to | a great way to
  not_after: such
  say:
    a fine way to: folksy victorian rustic nautical
    a grand way to: celtic
    a cracking way to: british
    a solid way to: sporty casual

- plain: the best way to
  say:
    the optimal way to: technical corporate
    the finest way to: luxury grand
    the very best way to: childlike gentle

- plain: a big difference | a real difference | a huge difference
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    a world of difference: folksy gentle british
    a marked difference: scholarly formal victorian
    a mighty difference: heroic rustic

- plain: a good sign
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    a good omen: mystic heroic nautical archaic
    an encouraging sign: formal gentle broadcast
    a positive indicator: technical corporate

- plain: a good start
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    a fine beginning: victorian archaic folksy
    a strong start: sporty corporate broadcast
    a promising start: formal scholarly
    a grand start: celtic

- plain: a big step
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    a major step: corporate broadcast formal
    no small step: wry rustic

- plain: a shame | a pity
  after: that's | what
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    a sore pity: celtic archaic
    a crying shame: folksy
    a bummer: slang casual

- plain: a pleasure
  after: always | it's | was | been | is
  before: <edge> | to
  say:
    a delight: luxury victorian gentle
    a joy: gentle celtic scriptural
    a treat: british folksy whimsical
    a privilege: formal

- plain: a surprise
  after: what | such | quite
  at: end
  say:
    a bolt from the blue: victorian broadcast

- plain: a mess
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    a muddle: british whimsical gentle
    a shambles: british wry gruff

- plain: a good time
  after: had | having | have
  at: end
  say:
    a fine time: folksy victorian
    a grand time: celtic rustic
    a blast: slang excited casual sporty
    a merry time: archaic whimsical
    a lovely time: british gentle
    an enjoyable time: formal official

- plain: a good choice | a great choice
  after: is | be | it's | also
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    a fine choice: formal folksy victorian luxury
    a solid pick: casual sporty
    a sound choice: british scholarly corporate
    a worthy choice: heroic grand archaic
    a grand choice: celtic

- plain: a good option | a great option
  before: <edge> | <prep> | <aux> | <subject> | <wh> | and | or | but | that | so | because | if | today | tonight | tomorrow | now | here | there | too | again | yet | called | named | located | available | leaves | departs | arrives | starts | costs | serves | isn't | wasn't | aren't | won't
  say:
    a fine choice: formal folksy victorian luxury
    a solid pick: casual sporty
    a strong candidate: corporate scholarly
    a good bet: gruff casual british
    a worthy choice: heroic grand archaic
