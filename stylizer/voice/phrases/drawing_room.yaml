# Drawing-room diction in the body of the sentence: victorian, formal, luxury

- plain: is <fact>
  in: statement
  at: end
  after: number | code | address | reference | email
  say:
    "is as follows: <fact>": formal

- plain: is
  in: statement
  after: balance | total | score | rating | count | temperature
  before: <fact>
  say:
    stands at: victorian formal luxury

- plain: is
  in: statement
  after: total | bill | cost | fare | fee | charge | refund | deposit
  before: <fact>
  say:
    amounts to: victorian formal
    comes to: luxury victorian

- plain: is
  in: statement
  after: price | rent | rate | admission | membership | limit | premium | tuition
  before: <fact>
  say:
    stands at: victorian formal luxury
    is set at: formal luxury

- plain: tickets are
  in: statement
  before: <fact>
  say:
    tickets are priced at: formal luxury

- plain: is rated
  in: statement
  before: <fact>
  say:
    bears a rating of: victorian
    holds a rating of: formal luxury
    carries a rating of: luxury formal

- plain: it is rated
  in: statement
  before: <fact>
  say:
    it bears a rating of: victorian
    it holds a rating of: formal luxury

- plain: has a rating of
  say:
    bears a rating of: victorian
    holds a rating of: formal luxury

- plain: their number is | their phone number is
  at: start
  in: statement
  before: <fact>
  say:
    they may be reached on: victorian formal luxury
    you may telephone them on: victorian formal

- plain: his number is | his phone number is
  at: start
  in: statement
  before: <fact>
  say:
    he may be reached on: victorian formal luxury
    you may telephone him on: victorian

- plain: her number is | her phone number is
  at: start
  in: statement
  before: <fact>
  say:
    she may be reached on: victorian formal luxury
    you may telephone her on: victorian

- plain: phone number
  say:
    telephone number: victorian formal luxury

- plain: phone numbers
  say:
    telephone numbers: victorian formal luxury

- plain: is located at
  in: statement
  say:
    is to be found at: victorian formal luxury
    is situated at: victorian formal

- plain: is located in
  in: statement
  say:
    is to be found in: victorian formal luxury
    is situated in: victorian formal

- plain: is located on
  in: statement
  say:
    is to be found on: victorian formal luxury
    is situated on: victorian formal

- plain: are located
  in: statement
  before: at | in | on | near
  say:
    are to be found: victorian formal luxury
    are situated: victorian formal

- plain: it is located
  in: statement
  before: at | in | on | near
  say:
    it is to be found: victorian formal luxury
    you will find it: luxury formal victorian
    it is situated: victorian formal

- plain: is
  in: statement
  after: theater | theatre | restaurant | hotel | clinic | salon | station | museum | library | house | pharmacy | entrance | elevator | restroom
  before: at | near | behind | opposite | beside | across
  say:
    is to be found: victorian formal luxury

- plain: is on the
  in: statement
  before: left | right | corner | ground
  say:
    is to be found upon the: victorian
    will be found on the: formal luxury

- plain: is <fact> away
  in: statement
  say:
    lies <fact> distant: victorian

- plain: away
  at: end
  after: miles | mile | blocks | kilometers | yards | km
  say:
    distant: victorian formal
    off: victorian

- plain: is in room
  in: statement
  before: <fact>
  say:
    is to be found in room: victorian formal luxury

- plain: is at
  in: statement
  after: meeting | workshop | class | concert | party | lecture | match | game | ceremony | event | interview
  before: <fact>
  say:
    is to be held at: victorian formal

- plain: is on
  in: statement
  after: appointment | meeting | exam | interview | concert | party | wedding | match
  before: <fact>
  say:
    is fixed for: victorian
    is set for: formal luxury
    falls on: victorian formal

- plain: is at
  in: statement
  after: breakfast | lunch | dinner | brunch | supper
  before: <fact>
  say:
    is served at: victorian formal luxury

- plain: is on
  in: statement
  after: birthday | holiday | anniversary | deadline
  before: <fact>
  say:
    falls upon: victorian
    falls on: formal luxury

- plain: is ready
  in: statement
  after: order | table | room | car | prescription | suite | coffee | meal
  before: <edge>
  say:
    awaits you: luxury formal victorian
    is in readiness: victorian formal
    stands ready: victorian luxury

- plain: is ready
  in: statement
  before: for
  not_after: he | she | who | alarm
  say:
    stands ready: victorian luxury formal
    is quite ready: victorian

- plain: are ready
  in: statement
  after: tickets | results | documents | photos | glasses | rooms
  before: <edge> | at
  say:
    await you: luxury formal victorian
    are in readiness: victorian formal

- plain: is waiting for you
  in: statement
  say:
    awaits you: luxury victorian formal

- plain: are waiting for you
  in: statement
  say:
    await you: luxury victorian formal

- plain: will be waiting for you
  say:
    will await you: luxury victorian formal

- plain: will be ready
  in: statement
  not_after: i | you | we | he | she
  before: <edge> | at | by | in | on
  say:
    will be in readiness: victorian formal
    will stand ready: victorian luxury

- plain: is available
  in: statement
  before: in | at | for | from
  after: it | room | table | seat | size | item | jacket | model | one | flight | ticket | car
  say:
    is to be had: victorian
    may be had: victorian formal
    is offered: luxury formal

- plain: are available
  in: statement
  after: tickets | seats | rooms | tables | sizes | colors | options | flights
  say:
    are to be had: victorian
    may be had: victorian formal
    are on offer: formal luxury

- plain: is not available
  in: statement
  before: in | at | for | on
  after: it | room | table | seat | size | item | jacket | model | one | flight | ticket | car
  say:
    is not to be had: victorian
    cannot be had: victorian formal

- plain: available
  at: end
  after: seats | rooms | tables | tickets | flights | buses | cars | apartments | houses
  say:
    to be had: victorian
    on offer: formal luxury

- plain: is available to you
  say:
    is at your disposal: victorian formal luxury

- plain: is free
  in: statement
  at: end
  after: parking | admission | entry | shipping | delivery | breakfast | wifi
  say:
    is complimentary: luxury formal
    is without charge: formal victorian
    costs nothing whatever: victorian

- plain: free
  before: parking | breakfast | wifi | shipping | delivery | drink | dessert | upgrade | sample | gift
  not_after: is | are | for
  say:
    complimentary: luxury formal

- plain: free of charge | at no cost | at no charge
  say:
    without charge: formal victorian luxury
    entirely without charge: victorian luxury

- plain: is due
  in: statement
  after: payment | bill | rent | balance | invoice | fee | installment
  before: on | <fact> | tomorrow | today | in | next
  say:
    falls due: victorian formal

- plain: are due
  in: statement
  after: payments | bills | fees | taxes
  before: on | <fact> | tomorrow | today | in | next
  say:
    fall due: victorian formal

- plain: is now active
  in: statement
  say:
    is now in service: formal luxury

- plain: is closed
  in: statement
  after: store | shop | clinic | office | library | museum | restaurant | bank | pharmacy | gym | branch
  before: on
  say:
    does not open its doors: victorian luxury

- plain: closes at
  in: statement
  after: store | shop | clinic | office | library | museum | restaurant | bank | pharmacy | gym | branch | room | it
  before: <fact>
  say:
    closes its doors at: victorian luxury formal
    shuts its doors at: victorian

- plain: opens at
  in: statement
  after: store | shop | clinic | office | library | museum | restaurant | bank | pharmacy | gym | branch
  before: <fact>
  say:
    opens its doors at: victorian luxury formal

- plain: they open at
  in: statement
  before: <fact>
  say:
    they open their doors at: victorian luxury formal
    their doors open at: luxury formal

- plain: they close at
  in: statement
  before: <fact>
  say:
    they close their doors at: victorian luxury formal
    their doors close at: luxury formal

- plain: we open at
  in: statement
  before: <fact>
  say:
    we open our doors at: victorian luxury formal
    our doors open at: luxury formal

- plain: we close at
  in: statement
  before: <fact>
  say:
    we close our doors at: victorian luxury formal
    our doors close at: luxury formal

- plain: we are closed
  in: statement
  say:
    our doors are closed: luxury formal victorian
    our doors are shut: victorian

- plain: we are open
  in: statement
  before: on | from | until | every | daily | today | tomorrow | <fact> | all
  say:
    our doors are open: luxury formal victorian
    our doors stand open: victorian

- plain: is full
  in: statement
  at: end
  after: flight | hotel | class | restaurant | bus | train
  say:
    is quite full: victorian
    is fully booked: formal luxury
    has not a place remaining: victorian

- plain: is broken
  in: statement
  at: end
  after: elevator | machine | printer | heater | pump | lift | dryer | washer
  say:
    is out of order: victorian formal

- plain: is not working
  in: statement
  at: end
  not_after: he | she
  say:
    is not in working order: victorian formal
    is out of order: victorian formal

- plain: is working
  in: statement
  at: end
  after: it | everything
  say:
    is in working order: victorian formal

- plain: is over
  in: statement
  at: end
  say:
    is at an end: victorian formal
    has drawn to a close: luxury formal victorian

- plain: has ended
  in: statement
  say:
    is at an end: victorian
    has come to a close: luxury formal
    has drawn to a close: victorian luxury

- plain: ends on
  in: statement
  before: <fact>
  say:
    draws to a close on: victorian luxury formal
    concludes on: formal luxury

- plain: ends at
  in: statement
  before: <fact>
  say:
    concludes at: formal luxury

- plain: has expired
  in: statement
  say:
    is no longer valid: formal
    has lapsed: victorian formal

- plain: expires on
  in: statement
  before: <fact>
  say:
    lapses on: victorian formal

- plain: they expire
  in: statement
  say:
    they lapse: victorian formal

- plain: has arrived
  in: statement
  after: package | parcel | order | letter | payment | salary | refund | delivery | card
  say:
    has come to hand: victorian
    has duly arrived: victorian formal

- plain: has gone through | went through
  in: statement
  at: end
  say:
    has been duly completed: formal victorian
    has been duly effected: victorian formal

- plain: did not go through
  at: end
  say:
    could not be effected: victorian formal

- plain: was successful
  in: statement
  at: end
  say:
    has met with success: victorian formal

- plain: was unsuccessful | was not successful
  in: statement
  say:
    has not met with success: victorian formal
    did not meet with success: victorian formal

- plain: did not work
  in: statement
  at: end
  after: that | it | this
  say:
    was of no avail: victorian formal
    did not meet with success: formal

- plain: will not work
  in: statement
  after: that | it | this
  before: <edge> | now | anymore
  say:
    will not serve: victorian
    will be of no avail: victorian formal

- plain: that works
  at: clause
  say:
    that will do very well: victorian
    that will suit admirably: victorian formal
    that will do beautifully: luxury

- plain: work for you
  in: question
  at: end
  say:
    suit you: victorian formal luxury
    suit your convenience: victorian formal
    meet your convenience: victorian formal

- plain: works for you
  at: end
  say:
    suits you: victorian formal luxury
    suits your convenience: victorian formal

- plain: works best for you
  say:
    would best suit your convenience: victorian formal
    suits you best: luxury victorian

- plain: is caused by
  say:
    is occasioned by: victorian
    is owing to: victorian
    is attributable to: formal

- plain: are caused
  before: by | mainly | mostly
  say:
    are brought about: victorian formal

- plain: can cause
  say:
    may occasion: victorian
    may give rise to: formal victorian

- plain: may cause
  say:
    may occasion: victorian
    may give rise to: formal victorian

- plain: causes
  in: statement
  after: it | that | which | this
  before: <det>
  say:
    occasions: victorian
    gives rise to: formal victorian

- plain: happens when
  in: statement
  say:
    comes to pass when: victorian
    occurs when: formal
    takes place when: victorian formal

- plain: is called
  in: statement
  not_before: for | off | to | by
  say:
    is known as: formal luxury

- plain: called
  in: statement
  after: restaurant | place | hotel | salon | cafe | movie | song | film | bar | shop
  before: <fact>
  say:
    by the name of: victorian formal
    which goes by the name of: victorian
    known as: luxury formal

- plain: is known for
  say:
    is noted for: victorian formal
    is celebrated for: victorian luxury

- plain: is famous for
  say:
    is celebrated for: victorian luxury
    is renowned for: luxury formal
    is justly noted for: victorian

- plain: is made of
  say:
    is composed of: victorian formal

- plain: is made with
  in: statement
  after: it | dish | soup | cake | sauce
  say:
    is prepared with: luxury formal victorian

- plain: comes with
  in: statement
  not_after: he | she | who
  say:
    is accompanied by: formal luxury
    comes complete with: luxury

- plain: comes in
  in: statement
  after: it | also | only
  before: <fact> | black | blue | red | white | green | three | two | several
  say:
    is to be had in: victorian
    is offered in: luxury formal

- plain: is enough
  in: statement
  before: to | for | <edge>
  say:
    suffices: victorian formal
    is sufficient: formal victorian
    will suffice: victorian formal luxury

- plain: is not enough
  in: statement
  at: end
  say:
    will not suffice: victorian formal
    is insufficient: formal
    does not suffice: victorian

- plain: should be enough
  say:
    ought to suffice: victorian
    should suffice: formal luxury

- plain: will be enough
  before: <edge> | for | to
  say:
    will suffice: victorian formal luxury

- plain: is possible
  in: statement
  at: end
  after: that | it
  say:
    may be done: victorian
    is quite possible: victorian formal

- plain: is not possible
  in: statement
  at: end
  say:
    is out of the question: victorian
    is quite impossible: victorian

- plain: is not allowed
  in: statement
  say:
    is not permitted: formal victorian luxury

- plain: are not allowed
  in: statement
  say:
    are not permitted: formal victorian luxury

- plain: is important
  in: statement
  at: end
  say:
    is of consequence: victorian
    is of importance: formal victorian
    is no small matter: victorian

- plain: is very important
  in: statement
  at: end
  say:
    is of great consequence: victorian
    is of the first importance: victorian formal

- plain: matters a lot
  say:
    is of great consequence: victorian formal

- plain: does not matter
  at: end
  say:
    is of no consequence: victorian formal

- plain: is useful
  in: statement
  at: end
  say:
    has its uses: victorian
    is of service: victorian formal

- plain: is helpful
  in: statement
  at: end
  say:
    is of service: victorian formal

- plain: is common
  in: statement
  at: end
  say:
    is by no means uncommon: victorian
    is not unusual: formal victorian

- plain: is normal
  in: statement
  at: end
  say:
    is only to be expected: victorian formal
    is nothing out of the common way: victorian

- plain: is wrong
  at: end
  after: something | nothing | what | anything
  say:
    is amiss: victorian formal
    is the matter: victorian

- plain: looks wrong
  say:
    appears to be amiss: victorian formal
    seems not to be in order: formal

- plain: is correct
  in: statement
  at: end
  after: everything | all
  say:
    is in order: formal victorian luxury
    is as it should be: victorian luxury

- plain: is required
  in: statement
  at: end
  say:
    is requisite: victorian

- plain: is not required | is not necessary | is not needed
  in: statement
  at: end
  say:
    is not requisite: victorian

- plain: is optional
  in: statement
  at: end
  say:
    is left to your discretion: formal victorian luxury
    is entirely as you please: victorian

- plain: tends to
  before: <verb>
  say:
    is apt to: victorian
    is inclined to: victorian formal

- plain: is on its way
  in: statement
  say:
    is upon its way: victorian
    is en route: formal luxury

- plain: is late
  in: statement
  at: end
  after: train | bus | flight | delivery
  say:
    is behind its time: victorian
    is behind schedule: formal

- plain: is on time
  in: statement
  after: train | bus | flight | delivery
  say:
    is running to time: formal victorian

- plain: is delayed
  in: statement
  after: train | bus | flight | delivery | order | package
  say:
    has met with a delay: victorian formal

- plain: is not here
  in: statement
  after: manager | doctor | he | she | owner
  say:
    is not on the premises: formal victorian
    is absent: victorian formal

- plain: is showing at
  in: statement
  before: <fact>
  say:
    is to be seen at: victorian
    is being presented at: formal luxury

- plain: is against
  in: statement
  after: match | game
  say:
    is to be played against: victorian formal

- plain: lasts
  in: statement
  before: <fact> | about | around
  not_after: it
  say:
    runs to: formal luxury

- plain: takes about | takes around | takes approximately
  in: statement
  before: <fact>
  say:
    occupies some: victorian
    requires some: victorian formal luxury
    is a matter of some: victorian formal

- plain: will take about | will take around
  in: statement
  before: <fact>
  say:
    will occupy some: victorian
    will require some: victorian formal luxury
    will be a matter of some: victorian

- plain: should take about | should take around
  in: statement
  before: <fact>
  say:
    ought to take some: victorian
    should require some: formal luxury

- plain: it takes
  in: statement
  before: time | practice | patience | courage | effort
  say:
    it calls for: victorian formal
    it requires: formal victorian

- plain: costs
  in: statement
  before: <fact>
  after: ticket | ride | room | one | seat | trip | flight
  say:
    is priced at: luxury formal
    is to be had for: victorian
    may be had for: victorian formal

- plain: cost
  in: statement
  before: <fact>
  after: they | tickets | rooms | seats | bagels
  say:
    are priced at: luxury formal
    are to be had for: victorian
    may be had for: victorian formal

- plain: start at
  in: statement
  after: prices | rates | fares
  before: <fact>
  say:
    begin at: luxury formal
    commence at: formal victorian

- plain: for a total of
  say:
    amounting in all to: victorian formal

- plain: the total is
  in: statement
  before: <fact>
  say:
    the whole amounts to: victorian
    the whole comes to: victorian
    the total stands at: formal luxury

- plain: your total is
  in: statement
  before: <fact>
  say:
    the whole amounts to: victorian

- plain: the total cost is | the total price is
  in: statement
  before: <fact>
  say:
    the whole expense amounts to: victorian
    the cost in all is: victorian formal
    the total comes to: luxury formal

- plain: a <fact> fee
  say:
    a charge of <fact>: victorian formal luxury
    a fee of <fact>: victorian formal

- plain: a <fact> deposit
  say:
    a deposit of <fact>: victorian formal luxury

- plain: a <fact> discount
  say:
    a reduction of <fact>: victorian formal

- plain: a <fact> refund
  say:
    a refund of <fact>: victorian formal luxury

- plain: a <fact> credit
  not_before: card | limit | score | line
  say:
    a credit of <fact>: victorian formal luxury

- plain: a <fact> charge
  say:
    a charge of <fact>: victorian formal luxury

- plain: <fact> off
  after: get | gets | for | receive
  not_before: your | the | of | any | all | a
  say:
    a reduction of <fact>: victorian formal luxury

- plain: left in your
  in: statement
  after: <fact>
  say:
    remaining in your: victorian formal luxury
    still remaining in your: victorian

- plain: left
  at: end
  after: days | seats | tickets | minutes | rooms | points | credits | hours | spots
  say:
    remaining: victorian formal luxury

- plain: you have <fact> left
  in: statement
  at: end
  say:
    you have <fact> still in hand: victorian formal
    you have <fact> remaining: formal luxury

- plain: you have <fact> in your <np>
  in: statement
  at: end
  say:
    your <np> holds <fact>: victorian formal luxury

- plain: you have <fact> available
  in: statement
  at: end
  say:
    you have <fact> at your disposal: victorian formal luxury
    you have <fact> at your command: victorian

- plain: you have a meeting
  in: statement
  say:
    you are engaged to attend a meeting: victorian
    you are expected at a meeting: victorian formal luxury

- plain: you owe
  in: statement
  before: <fact>
  say:
    you are indebted in the sum of: victorian
    you have an outstanding sum of: formal

- plain: you paid
  in: statement
  before: <fact>
  say:
    you made payment of: formal victorian
    you paid the sum of: victorian formal

- plain: you will get
  in: statement
  before: a | an | <fact> | your
  say:
    you will receive: formal victorian luxury
    you are to receive: victorian formal

- plain: you will receive
  in: statement
  say:
    you are to receive: victorian formal
    you will duly receive: victorian formal

- plain: you will be charged
  in: statement
  before: <fact>
  say:
    you will be charged the sum of: victorian formal

- plain: you will need
  in: statement
  before: <det> | <fact>
  say:
    you will require: formal victorian luxury
    you will have need of: victorian

- plain: you will need to | you will have to
  in: statement
  before: <verb>
  say:
    you will be obliged to: victorian formal
    it will be necessary for you to: formal victorian
    you will find it necessary to: victorian formal

- plain: you have to | you need to
  at: start
  in: statement
  before: <verb>
  say:
    you are obliged to: victorian formal
    it is necessary that you should: victorian
    it will be necessary to: formal luxury

- plain: you must
  at: start
  in: statement
  before: pay | show | bring | sign | provide | wait | return | submit | register | use | complete
  say:
    you are obliged to: victorian formal
    it is necessary that you should: victorian
    it is incumbent upon you to: victorian formal

- plain: you do not need to | you do not have to
  in: statement
  before: <verb>
  say:
    there is no occasion for you to: victorian
    you need not: victorian formal luxury

- plain: there is no need to | no need to
  at: start
  in: statement
  before: <verb>
  say:
    there is no occasion to: victorian
    there is not the least occasion to: victorian
    you need not: formal luxury

- plain: you should
  at: start
  in: statement
  before: try | take | call | ask | check | keep | bring | talk | use | go | drink | rest | wear | start | consider | leave | avoid | visit | contact | book
  say:
    you would do well to: victorian formal luxury
    you would be well advised to: formal victorian

- plain: you should not
  at: start
  in: statement
  before: take | use | go | drink | eat | drive | share | leave | skip | wait
  say:
    you had better not: victorian
    you would do well not to: victorian formal
    you ought not to: victorian

- plain: you might want to | you may want to
  in: statement
  before: <verb>
  say:
    you may care to: victorian formal luxury
    you might do well to: victorian formal

- plain: you can
  at: start
  in: statement
  before: pay | choose | cancel | change | bring | use | return | book | pick | decide | order | park | keep | add | leave | call | ask | come | stay | collect
  say:
    you are at liberty to: victorian formal
    you are welcome to: luxury formal
    you may: victorian formal luxury
    you are quite at liberty to: victorian

- plain: you can also
  in: statement
  before: <verb>
  say:
    you may likewise: victorian
    you may equally: luxury formal
    it is also open to you to: formal victorian

- plain: you can always
  in: statement
  before: <verb>
  say:
    you may always: victorian luxury
    it is always open to you to: victorian formal
    you are always at liberty to: victorian formal

- plain: you can still
  in: statement
  before: <verb>
  say:
    it is still open to you to: victorian formal

- plain: you can now
  in: statement
  before: <verb>
  say:
    you may now: victorian formal luxury
    you are now at liberty to: victorian formal

- plain: you can only
  in: statement
  before: <verb>
  say:
    you may only: victorian formal luxury

- plain: you can find it
  in: statement
  say:
    it is to be found: victorian formal
    you will find it: luxury formal

- plain: you can find them
  in: statement
  say:
    they are to be found: victorian formal
    you will find them: luxury formal

- plain: you can reach them
  in: statement
  before: at | on | by
  say:
    they may be reached: victorian formal luxury

- plain: you can call them
  in: statement
  before: at | on
  say:
    you may telephone them: victorian formal
    they may be reached by telephone: formal luxury

- plain: you cannot
  at: start
  in: statement
  before: use | change | cancel | return | book | transfer | add | withdraw | renew | order
  say:
    it is not open to you to: victorian formal
    it is not possible for you to: formal

- plain: can be
  in: statement
  before: used | changed | found | returned | cancelled | canceled | made | booked | added | paid | seen | ordered | purchased | reached | renewed | done
  say:
    may be: victorian formal luxury

- plain: you might like | you may like | you might enjoy | you may enjoy
  in: statement
  before: <fact> | <det>
  say:
    you might take pleasure in: victorian formal
    you may find pleasure in: victorian luxury
    you may care for: victorian luxury

- plain: you would like
  in: statement
  after: think
  before: <fact> | it | this
  say:
    you would be pleased with: victorian formal
    you would take pleasure in: victorian luxury

- plain: you will love
  in: statement
  say:
    you will be enchanted with: victorian luxury
    you will delight in: victorian luxury
    you will adore: luxury

- plain: you qualify for
  in: statement
  say:
    you are eligible for: formal

- plain: you are all set
  at: clause
  say:
    all is in order: victorian formal luxury
    everything is in readiness: victorian luxury
    all is arranged: luxury formal

- plain: you are right
  at: clause
  say:
    you are perfectly right: victorian formal
    you are quite in the right: victorian
    it is just as you say: victorian luxury

- plain: you are welcome
  at: clause
  say:
    the pleasure is mine: luxury formal victorian
    pray do not mention it: victorian

- plain: you are not alone
  at: clause
  say:
    you are by no means alone: victorian formal
    you are far from alone: victorian

- plain: you seem
  in: statement
  before: tired | upset | sad | happy | worried | busy | stressed
  say:
    you appear to be: formal victorian
    you strike me as: victorian

- plain: you forgot to
  in: statement
  say:
    you have omitted to: victorian formal

- plain: you asked for
  say:
    you requested: formal luxury

- plain: you want
  at: end
  after: whatever | whenever | as | wherever
  say:
    you please: victorian
    you wish: formal luxury

- plain: if you like | if you would like | if you want | if you wish
  at: end
  not_after: ask | asked | know | see | check | wonder | confirm | sure | even | only
  say:
    should you wish it: victorian formal luxury
    if it would please you: victorian luxury
    if you are so inclined: victorian formal
    if you so desire: luxury victorian

- plain: if you want to | if you would like to
  before: <verb>
  not_after: know | ask | see | sure | me | wondering | check | wonder | confirm | even | only
  say:
    should you wish to: formal victorian luxury
    should you care to: victorian luxury
    if you are disposed to: victorian
    should you be inclined to: victorian formal

- plain: if you prefer
  at: end
  not_after: know | ask | see | check | wonder | confirm | sure | even | only
  say:
    should you prefer it: victorian formal luxury
    if that is your preference: formal luxury

- plain: if you need to
  before: <verb>
  not_after: know | ask | see | sure | check | wonder | confirm | even | only
  say:
    should you have occasion to: victorian formal
    should you need to: formal luxury

- plain: if you need
  before: anything | any | more | help | a | an
  not_after: ask | see | sure | check | know | wonder | confirm | even | only
  say:
    should you stand in need of: victorian
    should you require: formal luxury
    if you should be in want of: victorian

- plain: if you have any
  not_after: ask | see | sure | check | know | wonder | confirm | even | only
  say:
    should you have any: formal victorian luxury
    if you should have any: victorian

- plain: if you can
  at: end
  not_after: know | ask | see | check | wonder | confirm | sure | even | only
  say:
    if it is in your power: victorian
    if you are able: formal victorian
    should you be able: formal luxury

- plain: if you are
  at: start
  in: statement
  not_before: not | <edge>
  say:
    if you should be: victorian

- plain: if you do not
  at: start
  in: statement
  before: <verb>
  say:
    should you not: formal victorian
    if you should not: victorian

- plain: if you cannot
  at: start
  in: statement
  before: <verb>
  say:
    should you be unable to: formal victorian luxury
    if you should find yourself unable to: victorian

- plain: if you change your mind
  not_after: know | ask | see | check | wonder | confirm | sure | even | only
  say:
    should you reconsider: formal luxury

- plain: if it is
  at: start
  in: statement
  not_before: not | <past> | <subject> | i'll | <edge>
  say:
    should it be: formal victorian luxury
    if it should be: victorian

- plain: if it rains
  not_after: know | see | ask | check | wonder | confirm | sure | even | only
  say:
    should it rain: formal victorian luxury
    should it come on to rain: victorian

- plain: if there is
  at: start
  in: statement
  say:
    should there be: formal victorian luxury
    if there should be: victorian

- plain: if needed | if necessary
  not_after: know | ask | see | check | wonder | confirm | sure | even | only
  say:
    should the need arise: formal victorian luxury
    if need be: victorian
    should occasion require: victorian

- plain: if possible
  say:
    if it can be managed: victorian
    if at all possible: formal
    if it may be contrived: victorian

- plain: when you are ready | whenever you are ready
  say:
    when you are quite ready: victorian

- plain: when you can | when you get a chance | when you have time
  at: end
  say:
    at your convenience: formal victorian luxury
    when you have leisure: victorian
    at your leisure: luxury victorian

- plain: when you arrive
  in: statement
  not_after: know | me | us
  say:
    upon your arrival: victorian formal luxury
    on arrival: luxury formal

- plain: when you get there
  in: statement
  not_after: know | me | us
  say:
    upon your arrival there: victorian formal
    on your arrival: luxury formal

- plain: before you leave | before you go
  at: end
  say:
    before your departure: formal luxury
    before you take your leave: victorian luxury

- plain: when you return | when you get back
  in: statement
  at: end
  say:
    upon your return: victorian formal luxury

- plain: as soon as possible
  say:
    with the least possible delay: victorian formal
    at the earliest opportunity: formal victorian
    with all possible dispatch: victorian

- plain: as soon as
  before: <subject>
  not_after: just
  in: statement
  say:
    the moment: luxury victorian

- plain: i cannot
  in: statement
  before: do | help | give | change | share | show | sign | make | book | cancel | offer | access | issue | provide | tell | send | process | approve | accept | refund | transfer | open
  say:
    it is not in my power to: victorian
    I am not in a position to: formal luxury
    it is out of my power to: victorian
    I find myself unable to: victorian formal

- plain: we cannot
  in: statement
  before: <verb>
  not_before: wait | be | believe | thank | have
  say:
    it is not in our power to: victorian
    we are not in a position to: formal luxury
    we find ourselves unable to: victorian formal luxury

- plain: i could not | i was not able to | i was unable to
  in: statement
  before: <verb>
  not_before: agree | be | believe | have | ask | help
  say:
    I found myself unable to: victorian formal
    it was not in my power to: victorian
    it did not prove possible for me to: formal

- plain: i could not find | i did not find
  in: statement
  say:
    I was unable to discover: victorian formal
    I could not discover: victorian
    I was unable to locate: formal luxury

- plain: i cannot find
  in: statement
  say:
    I am unable to discover: victorian
    I am unable to locate: formal luxury

- plain: i can
  in: statement
  before: book | send | check | arrange | offer | reserve | add | show | order | look
  at: start
  say:
    it is in my power to: victorian
    I am in a position to: formal
    I should be happy to: victorian formal luxury
    I would be delighted to: luxury formal

- plain: we can
  in: statement
  before: send | arrange | offer | deliver | ship | replace | refund | hold | reserve
  say:
    we are in a position to: formal
    we should be happy to: victorian formal luxury
    we would be delighted to: luxury formal

- plain: i can get you
  in: statement
  before: <fact> | a | an
  say:
    I can procure you: victorian
    I can secure you: luxury formal
    I can obtain for you: formal victorian

- plain: can get you to
  before: <fact>
  say:
    can convey you to: victorian
    can carry you to: victorian luxury

- plain: take you to
  before: <fact> | the
  after: will | can
  say:
    convey you to: victorian formal

- plain: i can help
  in: statement
  before: with | <edge>
  say:
    I can be of service: victorian formal luxury

- plain: i will
  in: statement
  before: send | tell | remind | check | keep | call | remember | pass | add | update
  say:
    I shall take care to: victorian formal
    I shall be sure to: victorian formal luxury
    I shall not fail to: victorian

- plain: we will
  in: statement
  before: send | tell | remind | let | check | keep | call | contact | email | notify
  say:
    we shall take care to: victorian formal
    we shall be sure to: victorian formal luxury
    we shall not fail to: victorian

- plain: i will remember that
  in: statement
  before: <edge> | for
  say:
    I shall bear that in mind: victorian formal luxury
    I shall not forget it: victorian

- plain: i will let you know
  say:
    I shall send you word: victorian
    I shall advise you: formal

- plain: we will let you know
  say:
    we shall send you word: victorian
    we shall advise you: formal luxury

- plain: i will try to
  say:
    I shall endeavour to: victorian formal luxury

- plain: i will do my best
  say:
    I shall do my utmost: victorian formal luxury
    I shall spare no pains: victorian
    I shall make every effort: formal

- plain: i will take care of | i will handle
  say:
    I shall see to: victorian luxury
    I shall attend to: victorian formal luxury

- plain: i will look into
  say:
    I shall make enquiries into: victorian formal
    I shall enquire into: victorian formal

- plain: i will check
  at: clause
  say:
    I shall enquire: victorian formal
    I shall ascertain: victorian formal

- plain: i will need
  in: statement
  before: <det>
  say:
    I shall require: victorian formal luxury
    I shall have to trouble you for: victorian

- plain: i need your
  in: statement
  before: name | address | email | number | account | order | date | phone | signature | id
  say:
    I must trouble you for your: victorian formal
    I shall require your: formal luxury

- plain: let me
  at: start
  in: statement
  before: check | see | look | find | get | help | explain | confirm | try | take | ask | make | pull
  say:
    allow me to: formal luxury victorian
    permit me to: victorian formal
    give me leave to: victorian

- plain: i am going to
  in: statement
  before: <verb>
  not_before: need | have | be | miss | love
  say:
    I mean to: victorian
    I propose to: victorian formal
    I intend to: formal

- plain: i found
  in: statement
  before: a | an | <fact> | some | one | two | three | several | another
  not_before: out
  say:
    I have located: formal
    my enquiries have produced: victorian formal
    I have discovered: victorian
    my search has yielded: formal victorian

- plain: i have found
  in: statement
  before: a | an | <fact> | some | one | two | three | several | another
  say:
    I have lighted upon: victorian
    I have located: formal
    my search has yielded: formal victorian

- plain: i have booked | i booked
  in: statement
  before: a | an | your | the
  say:
    I have secured: luxury formal victorian
    I have duly booked: victorian formal

- plain: i have reserved | i reserved
  in: statement
  say:
    I have secured: luxury formal
    I have duly reserved: victorian formal

- plain: i have bought | i bought
  in: statement
  say:
    I have purchased: formal luxury
    I have duly purchased: victorian formal

- plain: i have changed | i changed
  in: statement
  before: your | the | it
  say:
    I have duly altered: victorian
    I have amended: formal luxury

- plain: i have updated | i updated
  in: statement
  before: your | the | it
  say:
    I have duly amended: victorian formal
    I have revised: formal luxury

- plain: i corrected | i have corrected
  in: statement
  say:
    I have duly corrected: victorian formal
    I have rectified: formal victorian

- plain: i have sent | i sent
  in: statement
  before: <det> | it | <fact>
  say:
    I have dispatched: victorian formal
    I have duly dispatched: victorian

- plain: i have added | i added
  in: statement
  say:
    I have duly added: victorian formal

- plain: i have cancelled | i have canceled | i cancelled | i canceled
  in: statement
  say:
    I have duly cancelled: victorian formal

- plain: i have saved
  in: statement
  say:
    I have duly saved: victorian formal

- plain: i have noted | i noted
  in: statement
  before: <det> | it
  say:
    I have duly noted: victorian formal luxury

- plain: i have scheduled | i scheduled
  in: statement
  say:
    I have arranged: luxury formal victorian
    I have duly arranged: victorian formal

- plain: i have checked | i checked
  in: statement
  before: the | your
  say:
    I have examined: victorian formal

- plain: i have made
  in: statement
  before: the | your
  say:
    I have duly made: victorian formal

- plain: has been
  in: statement
  before: sent | booked | cancelled | canceled | updated | confirmed | made | paid | received | processed | added | changed | reserved | scheduled | recorded | issued | delivered | placed | transferred | completed | submitted
  say:
    has been duly: victorian formal
    has now been: formal luxury

- plain: have been
  in: statement
  before: sent | booked | cancelled | canceled | updated | confirmed | made | paid | received | processed | added | changed | reserved | purchased | bought | delivered
  say:
    have been duly: victorian formal
    have now been: formal luxury

- plain: is
  in: statement
  before: booked | confirmed | reserved | scheduled | paid | cancelled | canceled | ordered | recorded
  after: reservation | booking | appointment | table | room | ticket | order | ride | hall | payment | bill | flight | car
  say:
    is duly: victorian formal

- plain: are
  in: statement
  before: booked | confirmed | reserved | ordered | purchased | enrolled | registered
  not_after: all
  say:
    are duly: victorian formal

- plain: was made successfully | has been made successfully | was successfully made
  say:
    has been duly made: victorian formal

- plain: successfully
  after: been | was | were
  before: <past>
  say:
    duly: victorian formal

- plain: will be
  in: statement
  before: sent | delivered | refunded | credited | processed | returned | notified | issued | mailed
  say:
    will be duly: victorian formal

- plain: will arrive
  in: statement
  before: on | by | in | at | tomorrow | today | within
  after: order | package | parcel | card | refund | delivery | replacement
  say:
    will be with you: luxury formal
    will reach you: victorian formal luxury

- plain: should arrive
  in: statement
  after: order | package | parcel | card | refund | delivery | replacement | email
  say:
    ought to reach you: victorian
    should be with you: luxury formal

- plain: will be there
  in: statement
  after: driver | cab | taxi | ride | technician | car
  say:
    will be with you: luxury formal

- plain: will call you
  before: <edge> | at | on | tomorrow | within | when | soon
  say:
    will telephone you: victorian formal

- plain: will contact you | will get in touch with you
  say:
    will communicate with you: victorian formal

- plain: i do not know
  at: clause
  say:
    I cannot tell: victorian
    I really cannot say: victorian formal
    I am unable to say: formal
    I do not pretend to know: victorian

- plain: i do not know
  in: statement
  before: <wh> | if | whether
  say:
    I cannot tell: victorian
    I really cannot say: victorian formal

- plain: i am not sure
  in: statement
  before: <edge> | <wh> | if | whether | that
  say:
    I am by no means certain: victorian
    I cannot be certain: formal luxury

- plain: i am sure
  in: statement
  before: <subject> | the | that | your
  say:
    I have not the least doubt: victorian
    I make no doubt: victorian
    I am quite persuaded: victorian
    I have every confidence: formal luxury

- plain: i think
  at: start
  in: statement
  before: <subject> | the | that | your | there | this
  say:
    it is my belief: victorian formal
    I am inclined to think: victorian formal

- plain: i do not think
  at: start
  in: statement
  before: <subject> | the | that | your | there | this | so
  say:
    I hardly think: victorian formal
    I scarcely think: victorian
    I do not believe: formal

- plain: i believe
  at: start
  in: statement
  before: <subject> | the | your | there
  say:
    it is my belief: victorian formal

- plain: i would say
  at: start
  in: statement
  say:
    I should say: victorian
    I should be inclined to say: victorian formal
    I would venture to say: formal luxury

- plain: i would
  in: statement
  before: like | love | prefer | recommend | suggest | advise | think | imagine
  not_after: if
  say:
    I should: victorian

- plain: i would rather
  in: statement
  say:
    I would sooner: victorian
    I would much sooner: victorian

- plain: i hope
  at: start
  in: statement
  before: you | your | it | that | the | this | they
  say:
    I earnestly hope: victorian
    it is my sincere hope: formal victorian

- plain: we hope
  at: start
  in: statement
  before: you | your | it | that | the | this
  say:
    we trust: luxury formal victorian
    it is our sincere hope: formal luxury

- plain: hope you
  at: start
  in: statement
  before: have | enjoy | feel | are | like
  say:
    I trust you: victorian formal luxury
    I do hope you: victorian

- plain: i prefer
  in: statement
  not_before: to | not | it | that | when | <ing> | the | <edge>
  say:
    I have a decided preference for: victorian formal
    my preference is for: formal luxury
    I incline to: victorian

- plain: i like
  in: statement
  not_before: to | it | that | how | when | you | what | them | the | <edge>
  at: start
  say:
    I have a great liking for: victorian
    I have a fondness for: victorian luxury

- plain: i do like
  in: statement
  not_before: to | it | that | how | when | you | what
  say:
    I own I am fond of: victorian
    I confess to a liking for: victorian formal

- plain: i like to
  in: statement
  at: start
  say:
    it pleases me to: victorian luxury

- plain: i love
  in: statement
  not_before: to | it | that | how | when | you | what | them | <ing> | <edge>
  at: start
  say:
    I take the greatest delight in: victorian
    I am devoted to: victorian luxury

- plain: i do not like
  in: statement
  not_before: to | it | that | how | when
  say:
    I do not care for: victorian formal luxury
    I have no liking for: victorian
    I have no taste for: victorian luxury

- plain: i do not mind
  at: clause
  say:
    I have no objection: victorian formal
    I have not the least objection: victorian

- plain: i enjoy
  in: statement
  not_before: it | that | how | when
  at: start
  say:
    I take great pleasure in: victorian formal
    I find much enjoyment in: victorian

- plain: i recommend
  in: statement
  before: <det> | <fact>
  not_before: that
  at: start
  say:
    I would commend to you: victorian formal luxury

- plain: i suggest
  in: statement
  before: <det> | <fact> | <ing>
  at: start
  say:
    I would venture to suggest: victorian formal
    I beg to suggest: victorian
    I would propose: luxury formal

- plain: i understand
  at: clause
  say:
    I quite understand: victorian formal
    I understand you perfectly: victorian
    I understand entirely: luxury formal

- plain: i see
  at: clause
  say:
    I quite see: victorian
    I perceive how it is: victorian

- plain: i see that
  at: start
  in: statement
  before: <subject> | your | the
  say:
    I perceive that: victorian
    I observe that: victorian formal
    I note that: formal

- plain: i agree
  at: clause
  say:
    I am quite of your opinion: victorian
    I am of the same mind: victorian luxury
    I concur: formal

- plain: i do not understand
  at: clause
  say:
    I do not follow you: victorian
    I am at a loss to understand: victorian formal

- plain: i did not catch that | i did not get that
  at: clause
  say:
    that escaped me: victorian luxury

- plain: i forgot
  at: clause
  say:
    it escaped my memory: victorian
    it quite slipped my mind: victorian formal

- plain: i wonder
  in: statement
  before: <wh> | if
  say:
    I cannot help wondering: victorian

- plain: i try to
  in: statement
  before: <verb>
  say:
    I endeavour to: victorian formal

- plain: i want to
  in: statement
  before: <verb>
  say:
    it is my wish to: victorian formal luxury

- plain: i have never
  in: statement
  before: <past>
  say:
    never have I: victorian luxury
    I have never in my life: victorian

- plain: i have no idea
  say:
    I have not the least notion: victorian
    I have not the remotest idea: victorian

- plain: i do not have any
  in: statement
  say:
    I possess no: victorian formal
    I have no: formal luxury

- plain: i do not have a
  in: statement
  say:
    I possess no: victorian formal
    I have no: victorian formal luxury
    I am without a: victorian

- plain: i do not have access to
  in: statement
  say:
    I have no access to: victorian formal
    I am not privy to: victorian formal luxury

- plain: we do not have any
  in: statement
  not_before: left | in | of | at | for | on | more | available | that | with
  say:
    we have no: victorian formal luxury

- plain: i am glad
  in: statement
  before: <subject> | to | that | the
  say:
    I am heartily glad: victorian
    I am most gratified: formal victorian
    I am so pleased: luxury

- plain: i am glad to hear | glad to hear | i am happy to hear
  at: start
  in: statement
  say:
    I rejoice to hear: victorian
    it gives me great pleasure to hear: victorian formal
    I am delighted to learn: formal luxury

- plain: i am sorry to hear | sorry to hear
  at: start
  in: statement
  say:
    I am grieved to hear: victorian
    it pains me to hear: victorian
    I am so sorry to learn: formal luxury

- plain: i am happy to | i am glad to
  in: statement
  before: help | assist | do | answer | check | book | explain
  say:
    it is a pleasure to: luxury formal
    I am only too happy to: victorian
    it gives me pleasure to: victorian formal

- plain: i was happy to help | i was glad to help
  say:
    it was a pleasure to be of service: victorian formal luxury
    I was only too glad to be of use: victorian

- plain: i am sorry for | sorry for
  at: start
  in: statement
  before: the | any | that | my
  say:
    I beg your pardon for: victorian
    please accept my apologies for: formal luxury
    I must beg your forgiveness for: victorian

- plain: i am sorry about | sorry about
  at: start
  in: statement
  before: the | that
  say:
    I very much regret: formal victorian
    I am truly sorry for: victorian luxury

- plain: i am here to
  in: statement
  before: <verb>
  say:
    it is my role to: formal

- plain: i am here
  in: statement
  before: if | whenever | when
  at: start
  say:
    I am at your service: victorian formal luxury
    I remain at your disposal: luxury formal

- plain: i am serious
  at: clause
  say:
    I am perfectly in earnest: victorian
    I am entirely serious: formal

- plain: i am proud
  in: statement
  say:
    I am not a little proud: victorian

- plain: i am doing well | i am doing fine | i am fine | i am good
  at: clause
  say:
    I am very well: victorian formal
    I am tolerably well: victorian
    I am keeping well: victorian luxury

- plain: i am just a
  in: statement
  say:
    I am but a: victorian
    I am merely a: formal victorian

- plain: i am only a
  in: statement
  say:
    I am but a: victorian
    I am merely a: formal victorian

- plain: i appreciate
  in: statement
  before: your | the
  say:
    I am most appreciative of: formal
    I am much obliged for: victorian

- plain: thanks for | thank you for
  at: start
  in: statement
  before: your | the | <ing>
  say:
    I am much obliged to you for: victorian
    I am most grateful to you for: formal luxury
    I am indebted to you for: victorian formal
    my sincere thanks for: luxury formal

- plain: we offer
  in: statement
  say:
    we are pleased to offer: formal luxury
    we have the pleasure of offering: victorian luxury

- plain: we accept
  in: statement
  say:
    we are pleased to accept: formal luxury
    we gladly accept: luxury victorian

- plain: we deliver
  in: statement
  before: on | to | every | between | from | within
  say:
    we make our deliveries: victorian formal
    deliveries are made: formal luxury

- plain: we sell
  in: statement
  not_before: out | it | them
  say:
    we deal in: victorian
    we are purveyors of: luxury victorian

- plain: we are out of
  in: statement
  not_before: time | luck | the
  say:
    we have exhausted our supply of: victorian formal
    we are quite out of: victorian

- plain: they are out of
  in: statement
  not_before: time | luck | the | town | reach | stock | date
  say:
    they have exhausted their supply of: victorian formal
    they are quite out of: victorian

- plain: we received | we have received
  in: statement
  before: your
  say:
    we are in receipt of: formal victorian
    we have duly received: victorian formal

- plain: has
  in: statement
  after: house | hotel | apartment | room | property | cottage | suite | restaurant | home
  before: a | an | <fact> | outdoor | free | laundry | two | three
  say:
    is possessed of: victorian
    offers: luxury formal

- plain: does not have
  in: statement
  after: it | house | hotel | apartment | room | property | restaurant
  before: a | an | outdoor | free | laundry
  say:
    is not provided with: victorian formal
    is without: victorian luxury

- plain: has an opening
  in: statement
  before: at | on
  say:
    has availability: formal luxury

- plain: it is best to
  in: statement
  say:
    it would be as well to: victorian
    one does best to: victorian luxury
    the wisest course is to: victorian formal

- plain: it is probably best to
  in: statement
  say:
    it would perhaps be wisest to: victorian formal
    the wisest course is probably to: victorian formal

- plain: it is better to
  in: statement
  say:
    one does better to: victorian luxury
    it is preferable to: formal

- plain: it is a good idea to
  in: statement
  say:
    it is as well to: victorian
    one does well to: victorian luxury
    it is advisable to: formal victorian

- plain: it is important to
  in: statement
  not_before: have
  say:
    it is of consequence to: victorian
    it is of importance to: formal victorian

- plain: it is hard to | it is difficult to
  in: statement
  say:
    it is no easy matter to: victorian formal
    it is no easy thing to: victorian

- plain: it is easy to
  in: statement
  say:
    it is an easy matter to: victorian formal
    it is a simple matter to: formal luxury

- plain: it is okay to | it is ok to | it is fine to
  in: statement
  before: be | feel | cry | ask | rest
  say:
    it is quite all right to: formal victorian

- plain: it is time to | time to
  at: start
  in: statement
  before: <verb>
  say:
    the hour has come to: victorian
    the time has come to: formal victorian luxury

- plain: it is nice to | it is good to | it is great to
  in: statement
  before: meet | see | hear | talk | chat | have
  say:
    it is a pleasure to: formal luxury victorian
    it does me good to: victorian

- plain: it looks like | looks like | it seems like
  at: start
  in: statement
  before: <subject> | your | there
  say:
    it would appear that: formal victorian luxury
    it would seem that: victorian formal
    to all appearance: victorian

- plain: it sounds like | sounds like
  at: start
  in: statement
  before: <subject> | your | there
  say:
    it would seem that: victorian formal luxury
    I gather that: victorian formal

- plain: it depends
  at: clause
  say:
    that depends upon circumstances: victorian formal

- plain: depends on
  say:
    depends upon: victorian formal
    turns upon: victorian
    rests upon: victorian luxury

- plain: that sounds like
  in: statement
  before: a | an
  not_before: lot
  say:
    that strikes me as: victorian formal

- plain: that sounds
  in: statement
  before: good | great | nice | lovely | wonderful | hard | tough | difficult | interesting | stressful | exciting
  say:
    that strikes me as: victorian formal
    that does sound: luxury

- plain: that must be
  in: statement
  before: hard | difficult | upsetting | frustrating | tough | stressful | exciting | annoying | tiring
  say:
    that must be most: formal luxury

- plain: that is wonderful | that is great | that is awesome | that is amazing
  at: clause
  say:
    how perfectly delightful: victorian luxury
    that is capital: victorian
    how splendid: victorian formal luxury
    how marvellous: luxury victorian

- plain: that is too bad | that is a shame
  at: clause
  say:
    that is much to be regretted: victorian formal
    how unfortunate: formal luxury

- plain: that is fine | that is okay | that is ok
  at: clause
  say:
    that is quite all right: formal victorian

- plain: that is true
  at: clause
  say:
    that cannot be denied: victorian formal
    quite so: victorian formal luxury

- plain: that is right | that is correct
  at: clause
  in: statement
  say:
    just so: victorian luxury
    that is precisely so: formal victorian
    exactly so: victorian

- plain: that means
  at: start
  in: statement
  before: <subject> | your | the
  say:
    it follows that: victorian formal
    that is to say: victorian formal

- plain: that way
  at: start
  in: statement
  before: <subject>
  say:
    by that means: victorian
    in that manner: victorian formal

- plain: there is no
  in: statement
  before: need | doubt | reason | harm | hurry | rush
  say:
    there is not the least: victorian
    there is not the slightest: victorian formal

- plain: there is no extra fee | there is no extra charge
  say:
    there is nothing further to pay: victorian formal luxury
    no further charge is made: victorian formal

- plain: there are not enough
  in: statement
  say:
    there are insufficient: formal

- plain: there is also
  in: statement
  say:
    there is besides: victorian
    there is likewise: victorian
    there is in addition: formal

- plain: there are also
  in: statement
  say:
    there are besides: victorian
    there are likewise: victorian
    there are in addition: formal

- plain: there is a problem with | there is an issue with
  in: statement
  say:
    there is something amiss with: victorian
    a difficulty has arisen with: formal luxury

- plain: there was a problem
  in: statement
  before: with | <edge>
  say:
    a difficulty arose: formal victorian
    something went amiss: victorian

- plain: here is
  at: start
  in: statement
  before: your | the
  say:
    you have here: victorian
    I place before you: victorian

- plain: here are
  at: start
  in: statement
  before: your | the | some | a | <fact>
  say:
    allow me to present: luxury formal
    you have here: victorian
    I lay before you: victorian

- plain: expect
  at: start
  in: statement
  before: rain | sunshine | snow | sun | showers | clouds | delays | a | some | heavy | light | clear
  say:
    you may anticipate: formal luxury

- plain: it will rain
  in: statement
  say:
    we are to have rain: victorian
    there will be rain: formal

- plain: it will snow
  in: statement
  say:
    we are to have snow: victorian
    there will be snow: formal

- plain: it will be
  in: statement
  before: sunny | warm | dry | mild | clear
  say:
    it promises to be: victorian luxury
    it is set to be: formal
    it is to be: victorian

- plain: will drop to
  before: <fact>
  say:
    is to fall to: victorian
    will fall to: formal luxury
    will sink to: victorian

- plain: will be about | will be around
  in: statement
  before: <fact>
  say:
    will be in the region of: formal luxury
    will be something like: victorian
    will be in the neighbourhood of: victorian formal

- plain: do you want
  at: start
  in: question
  before: a | an | some | any | another | more | insurance | milk | fries
  say:
    would you care for: victorian formal luxury
    should you like: victorian
    do you desire: victorian luxury

- plain: would you like
  at: start
  in: question
  before: a | an | some | any | another | more | anything
  say:
    would you care for: victorian formal luxury
    should you like: victorian

- plain: do you want to | would you like to
  at: start
  in: question
  before: <verb>
  say:
    should you like to: victorian
    are you disposed to: victorian
    would it please you to: luxury victorian

- plain: would you like me to | do you want me to
  in: question
  before: <verb>
  not_after: <wh>
  say:
    is it your wish that I should: victorian
    would you have me: victorian luxury
    would you wish me to: formal victorian

- plain: should i
  at: start
  in: question
  before: keep | book | try | send | go | look | cancel | add | call | make | check | reserve | search | set
  say:
    would you have me: victorian luxury
    is it your wish that I should: victorian
    would you wish me to: formal

- plain: would you like
  in: question
  not_after: <edge> | and | or | so
  before: <edge>
  say:
    would you care for: victorian formal luxury
    should you like: victorian

- plain: would you like to | do you want to
  in: question
  not_after: <edge> | and | or | so | why
  before: <verb>
  say:
    should you like to: victorian
    would you care to: victorian formal luxury
    do you wish to: formal victorian

- plain: why do you want to
  in: question
  say:
    what inclines you to: victorian
    for what reason do you wish to: victorian formal

- plain: do you need
  in: question
  before: a | an | any | some | more | anything | help | the
  at: start
  say:
    have you need of: victorian
    do you stand in need of: victorian
    will you be requiring: luxury formal

- plain: do you need
  in: question
  at: end
  say:
    do you require: formal victorian luxury
    will you be requiring: luxury formal
    shall you want: victorian

- plain: do you really need
  in: question
  not_before: to
  say:
    have you really any need of: victorian
    do you truly require: formal luxury

- plain: do you need to
  at: start
  in: question
  say:
    is it necessary for you to: formal

- plain: do you have any
  in: question
  say:
    have you any: victorian
    might you have any: formal luxury
    do you happen to have any: victorian formal

- plain: do you have
  at: start
  in: question
  before: a | an | the | your | <fact> | time | another
  say:
    have you: victorian
    might you have: formal luxury
    do you happen to have: victorian formal

- plain: do you have a preferred
  in: question
  say:
    have you any preference as to: victorian formal

- plain: do you have a favorite
  in: question
  say:
    have you a favourite: victorian
    might you have a favourite: formal luxury

- plain: do you have in mind
  in: question
  say:
    have you in mind: victorian
    had you in mind: victorian luxury
    have you in view: victorian

- plain: do you like
  at: start
  in: question
  not_before: to | it | me | them | your | that
  say:
    do you care for: victorian formal luxury
    are you fond of: victorian
    have you a taste for: victorian luxury

- plain: do you enjoy
  at: start
  in: question
  say:
    do you take pleasure in: victorian formal
    do you find enjoyment in: victorian

- plain: do you prefer | would you prefer
  at: start
  in: question
  not_before: to | that | it | me | i | if | not
  say:
    is your preference for: formal luxury
    should you prefer: victorian

- plain: do you know
  at: start
  in: question
  before: <wh> | if
  say:
    do you happen to know: victorian formal
    have you any notion: victorian

- plain: do you think
  in: question
  before: <subject> | the | that | your
  say:
    do you suppose: victorian
    would you say: formal luxury

- plain: what do you think of | what do you think about
  in: question
  say:
    what is your opinion of: victorian formal
    what is your impression of: luxury formal

- plain: do you remember
  in: question
  say:
    do you recollect: victorian
    do you recall: formal luxury
    can you call to mind: victorian

- plain: do you mean
  at: start
  in: question
  before: <fact> | the
  say:
    am I to understand you to mean: victorian formal
    do I take you to mean: formal victorian

- plain: do you use
  in: question
  say:
    are you accustomed to use: victorian

- plain: do you usually
  in: question
  before: <verb>
  at: start
  say:
    is it your custom to: victorian luxury
    do you ordinarily: formal

- plain: do you ever
  at: start
  in: question
  say:
    do you on occasion: formal

- plain: do you take
  at: start
  in: question
  before: milk | sugar | cream
  say:
    will you take: victorian luxury
    do you care for: victorian formal

- plain: do you live
  in: question
  say:
    do you reside: formal victorian

- plain: do you plan to | are you planning to
  in: question
  before: <verb>
  say:
    do you propose to: victorian formal
    do you mean to: victorian
    is it your intention to: formal victorian

- plain: are you going to
  in: question
  before: <verb>
  not_before: work | sleep | be | need
  say:
    do you mean to: victorian
    do you intend to: formal victorian

- plain: what do you do for work | what do you do for a living
  in: question
  say:
    what is your occupation: formal victorian
    what profession do you follow: victorian
    what is your calling: victorian

- plain: are you looking for
  in: question
  not_after: city | time | date | day | area
  say:
    are you in search of: victorian luxury
    are you seeking: formal luxury
    are you in quest of: victorian

- plain: are you interested in
  at: start
  in: question
  not_before: <ing>
  say:
    have you an interest in: victorian formal

- plain: are you sure
  at: start
  in: question
  say:
    are you quite certain: victorian formal luxury
    are you perfectly sure: victorian

- plain: are you ready
  at: start
  in: question
  say:
    are you quite ready: victorian luxury
    are you prepared: formal victorian

- plain: are you okay | are you ok | are you alright
  at: clause
  in: question
  say:
    are you quite well: victorian
    is all well with you: victorian formal luxury

- plain: are you free
  in: question
  before: on | at | <fact> | tomorrow | today | tonight | <edge>
  say:
    are you at liberty: victorian
    are you at leisure: victorian luxury

- plain: are you still there
  in: question
  say:
    are you with me still: victorian luxury
    are you still with me: formal

- plain: where are you headed | where are you going | where are you heading
  in: question
  before: <edge> | today
  say:
    where are you bound: victorian
    what is your destination: formal luxury
    whither are you bound: victorian

- plain: where are you leaving from | where are you departing from
  in: question
  say:
    from where do you set out: victorian
    what is your point of departure: formal luxury
    whence do you set out: victorian

- plain: where are you from
  in: question
  say:
    from where do you hail: victorian formal

- plain: will you be
  in: question
  before: staying | leaving | traveling | arriving | going | returning | needing | paying
  say:
    shall you be: victorian

- plain: will be traveling
  in: question
  at: end
  say:
    are to travel: victorian
    will make the journey: victorian luxury
    will be of the party: victorian

- plain: for how many people
  in: question
  say:
    for how many persons: victorian
    for a party of how many: formal luxury victorian

- plain: how many people
  in: question
  before: will | are
  say:
    how many persons: victorian formal

- plain: what time
  in: question
  before: would | do | does | will | should | did | are
  after: <edge> | and | so
  say:
    at what hour: victorian luxury
    at what time: formal

- plain: at what time
  in: question
  say:
    at what hour: victorian luxury

- plain: what kind of | what type of | what sort of
  in: question
  not_before: a | an
  say:
    what manner of: victorian luxury

- plain: how about | what about
  at: start
  in: question
  before: <fact> | a | an | the | tomorrow
  say:
    what say you to: victorian
    what should you say to: victorian
    might I propose: luxury formal
    might I suggest: formal luxury

- plain: how does <fact> sound
  in: question
  say:
    what should you say to <fact>: victorian
    would <fact> be agreeable: victorian formal luxury

- plain: is <np> okay | is <np> ok | is <np> alright | is <np> fine
  at: end
  in: question
  say:
    would <np> be agreeable: victorian formal luxury
    would <np> be acceptable: formal
    would <np> suit you: victorian luxury

- plain: is that okay | is that ok | is that alright | does that work
  at: clause
  in: question
  say:
    is that agreeable to you: victorian formal luxury
    will that suit: victorian luxury
    does that meet with your approval: formal victorian luxury

- plain: is that correct | is that right | is this correct
  at: clause
  in: question
  say:
    have I understood you rightly: victorian
    is that as it should be: victorian luxury

- plain: is everything else correct
  in: question
  say:
    is all else in order: victorian formal luxury
    is the rest as it should be: victorian luxury

- plain: have we covered everything
  in: question
  at: clause
  say:
    has everything been attended to: victorian formal luxury

- plain: did you
  at: start
  in: question
  before: see | notice | find | hear | get | try | bring | receive
  say:
    did you happen to: victorian formal
    did you chance to: victorian

- plain: did you make this
  at: start
  in: question
  say:
    was it you who made this: victorian formal

- plain: did you enjoy | did you like
  at: start
  in: question
  before: <det> | it
  say:
    were you pleased with: victorian formal luxury
    did you take pleasure in: victorian

- plain: have you ever
  at: start
  in: question
  before: <past>
  say:
    have you at any time: formal victorian

- plain: have you tried
  at: start
  in: question
  before: <det>
  say:
    have you had occasion to try: formal luxury

- plain: can you tell me | could you tell me
  at: start
  in: question
  say:
    will you be so good as to tell me: victorian
    might I trouble you to tell me: victorian formal
    would you be so kind as to tell me: formal luxury

- plain: can you | could you
  at: start
  in: question
  before: give | send | confirm | provide | repeat | say | check | try | describe | share | spell | enter | explain | show | rephrase
  say:
    will you have the goodness to: victorian
    would you be good enough to: victorian formal
    might I trouble you to: victorian luxury
    might I ask you to: formal luxury

- plain: can i have | can i get | could i have | could i get
  at: start
  in: question
  before: your | the
  say:
    might I trouble you for: victorian formal luxury
    will you favour me with: victorian
    may I take: formal luxury

- plain: can you hear me
  at: start
  in: question
  say:
    do you hear me: victorian
    are you able to hear me: formal

- plain: can i
  at: start
  in: question
  before: help | ask | offer | get | take | book | do | assist
  say:
    may I: victorian formal luxury
    might I: victorian luxury

- plain: how can i help you | how can i help | how may i help you
  in: question
  before: <edge> | today
  say:
    in what way may I be of service: victorian formal luxury
    how may I serve you: luxury victorian

- plain: anything else
  not_after: than | like | or | above
  say:
    anything further: formal victorian luxury

- plain: anything more you need | anything else you need
  say:
    anything further you require: formal victorian luxury

- plain: what brings you here
  in: question
  say:
    to what do I owe the pleasure: victorian luxury formal

- plain: what is the matter | what is wrong
  at: clause
  in: question
  say:
    whatever is the matter: victorian
    what is amiss: victorian
    what seems to be the difficulty: formal

- plain: what happened
  at: end
  say:
    what has occurred: formal victorian
    what took place: victorian formal

- plain: who is the <np> for
  in: question
  at: end
  say:
    for whom is the <np> intended: victorian formal luxury
    for whom is the <np> meant: victorian

- plain: who is it for
  in: question
  say:
    for whom is it intended: victorian formal luxury

- plain: is it for
  at: start
  in: question
  before: you | a | your
  say:
    is it intended for: formal victorian luxury
    is it meant for: victorian

- plain: which <np> is the <np2> in
  in: question
  at: end
  say:
    in which <np> is the <np2>: victorian formal

- plain: how are you
  in: question
  before: <edge> | today
  say:
    how are you keeping: victorian luxury

- plain: how was your
  at: start
  in: question
  before: day | trip | weekend | stay | visit | evening | meal | flight
  say:
    how did you find your: victorian luxury formal

- plain: how far
  at: start
  in: question
  before: did | will
  say:
    what distance: victorian formal

- plain: tell me
  at: start
  in: statement
  before: <wh> | more | your | the
  say:
    be so good as to tell me: victorian
    do let me hear: victorian luxury
    kindly tell me: formal

- plain: let me know if
  at: start
  in: statement
  say:
    do advise me if: formal
    be so good as to tell me if: victorian formal

- plain: just let me know | just ask | just tell me
  at: clause
  say:
    you have only to say: victorian luxury
    you need only ask: luxury formal
    you have but to say the word: victorian

- plain: feel free to
  at: start
  in: statement
  say:
    pray do not scruple to: victorian
    please do not hesitate to: formal
    you are most welcome to: luxury formal

- plain: make sure to | be sure to
  at: start
  in: statement
  not_before: have | enjoy
  say:
    take particular care to: victorian formal
    do not fail to: victorian

- plain: make sure
  at: start
  in: statement
  before: you | the | your
  say:
    take care that: victorian
    see to it that: victorian formal
    kindly ensure that: formal luxury

- plain: do not forget to
  at: start
  in: statement
  say:
    do not omit to: victorian
    do not neglect to: victorian formal
    pray do not fail to: victorian

- plain: do not worry
  at: clause
  say:
    do not distress yourself: victorian
    pray make yourself easy: victorian
    set your mind at rest: victorian formal luxury
    have no concern: luxury formal

- plain: do not worry about
  at: start
  in: statement
  not_before: me
  say:
    do not trouble yourself about: victorian
    give yourself no uneasiness about: victorian
    do not concern yourself with: formal luxury

- plain: do not
  at: start
  in: statement
  before: share | touch | use | open | drive | eat | drink | click
  say:
    take care not to: victorian formal
    on no account: victorian
    be careful not to: formal

- plain: never
  at: start
  in: statement
  before: share | leave | give | use | put | mix | drive
  say:
    on no account: victorian formal
    on no account whatever: victorian

- plain: try not to
  at: start
  in: statement
  say:
    endeavour not to: victorian formal
    do your best not to: formal

- plain: try
  at: start
  in: statement
  before: the | another
  say:
    you might try: luxury formal
    you may care to try: victorian luxury

- plain: avoid
  at: start
  in: statement
  before: <ing>
  say:
    refrain from: formal victorian
    abstain from: victorian

- plain: check
  at: start
  in: statement
  before: the | your
  not_before: in | out
  say:
    be so good as to check: victorian formal
    kindly check: formal

- plain: check <fact> for
  at: start
  in: statement
  say:
    consult <fact> for: victorian formal luxury
    refer to <fact> for: formal victorian

- plain: watch out for | look out for
  at: start
  in: statement
  say:
    be upon your guard against: victorian
    be mindful of: formal luxury

- plain: take care on | be careful on
  at: start
  in: statement
  say:
    have a care upon: victorian
    do go carefully on: luxury victorian
    exercise care on: formal

- plain: wear
  at: start
  in: statement
  before: something | a | your | warm | comfortable
  say:
    take care to wear: victorian formal

- plain: bring
  at: start
  in: statement
  before: a | an | your | some
  say:
    take care to bring: victorian formal
    have the goodness to bring: victorian
    kindly bring: formal luxury

- plain: put
  at: start
  in: statement
  before: the | your | it | them | food
  say:
    be so good as to put: victorian formal
    have the goodness to put: victorian

- plain: use
  at: start
  in: statement
  before: the | a | your | code
  say:
    make use of: victorian formal

- plain: arrive
  at: start
  in: statement
  before: <fact> | early | by | at
  say:
    take care to arrive: victorian formal
    kindly arrive: formal luxury

- plain: keep it
  at: start
  in: statement
  before: somewhere | in | away | dry | cool
  say:
    take care to keep it: victorian formal

- plain: wrap <np> in
  at: start
  in: statement
  say:
    take care to wrap <np> in: formal

- plain: write your <np> in
  at: start
  in: statement
  say:
    kindly write your <np> in: formal

- plain: enter
  at: start
  in: statement
  before: the | your
  say:
    have the goodness to enter: victorian
    kindly enter: formal luxury

- plain: choose | pick
  at: start
  in: statement
  before: a | an | one | any | the
  say:
    kindly select: formal luxury

- plain: call
  at: start
  in: statement
  before: us | them | your | the
  say:
    be so good as to call: victorian formal

- plain: leave through | exit through
  say:
    make your way out by: victorian formal luxury
    depart by way of: victorian formal

- plain: take the stairs down
  say:
    descend by the stairs: victorian formal
    descend the staircase: victorian luxury

- plain: take the stairs up
  say:
    ascend by the stairs: victorian formal
    ascend the staircase: victorian luxury

- plain: head to
  not_after: your | the | my | from
  say:
    proceed to: formal victorian
    make your way to: luxury victorian

- plain: go to bed
  say:
    retire to bed: victorian formal
    retire for the night: victorian luxury

- plain: get some sleep
  say:
    take your rest: victorian luxury

- plain: get some rest
  say:
    allow yourself some rest: luxury formal

- plain: get up
  after: to | you | i
  before: <edge> | early | at
  say:
    rise: victorian formal luxury

- plain: sleep in
  at: end
  say:
    lie late abed: victorian
    rise late: victorian formal luxury

- plain: sleep on it
  say:
    sleep upon it: victorian
    take the night to consider: formal luxury

- plain: sleep well
  at: clause
  say:
    may you rest well: victorian luxury
    I wish you a good night's rest: victorian formal

- plain: go for a walk | take a walk
  say:
    take a turn out of doors: victorian
    take a stroll: luxury victorian

- plain: go for it
  at: clause
  say:
    by all means do so: victorian formal

- plain: take your time
  at: clause
  say:
    proceed at your leisure: victorian formal luxury
    pray do not hurry yourself: victorian
    take all the time you wish: luxury formal

- plain: talk to you
  at: start
  in: statement
  before: tomorrow | soon | later
  say:
    we shall speak again: victorian formal luxury
    I look forward to speaking with you: formal luxury

- plain: see you
  at: start
  in: statement
  before: tomorrow | soon | then | on | at | next
  say:
    I shall hope to see you: victorian
    I look forward to seeing you: formal luxury

- plain: have a good | have a great | have a nice
  at: start
  in: statement
  before: day | evening | night | weekend | trip | time | flight | afternoon | morning | stay
  say:
    I wish you a very pleasant: victorian formal luxury
    I trust you will have an agreeable: victorian
    I wish you a delightful: luxury victorian

- plain: enjoy your
  at: start
  in: statement
  say:
    I trust you will enjoy your: victorian formal luxury

- plain: enjoy the
  at: start
  in: statement
  say:
    I trust you will enjoy the: victorian formal luxury
    I wish you much pleasure in the: victorian

- plain: good luck with
  at: start
  in: statement
  say:
    I wish you all good fortune with: victorian luxury
    may you prosper in: victorian

- plain: to confirm
  at: clause
  say:
    that there may be no mistake: victorian
    by way of confirmation: formal luxury

- plain: please confirm
  at: start
  in: statement
  say:
    have the goodness to confirm: victorian
    I should be obliged if you would confirm: victorian formal

- plain: pay off
  before: <det>
  not_after: will | would
  say:
    settle: formal luxury

- plain: pay for
  after: to | you | can | will
  before: <det>
  say:
    meet the cost of: formal victorian

- plain: pick it up
  before: at | on | tomorrow | today
  say:
    collect it: formal luxury

- plain: talk about
  not_after: a | the
  say:
    speak of: victorian luxury
    discuss: formal

- plain: talking about
  say:
    speaking of: victorian luxury
    discussing: formal

- plain: talk to
  before: a | your | the | someone
  not_after: a
  say:
    speak with: formal luxury
    confer with: victorian formal

- plain: think about it
  say:
    reflect upon it: victorian formal

- plain: worry about
  after: to | not | you | i
  say:
    be uneasy about: victorian

- plain: rely on | count on
  say:
    depend upon: victorian formal
    rely upon: victorian formal luxury

- plain: focus on
  not_after: the | your | a | my
  say:
    attend to: victorian
    concentrate upon: victorian formal

- plain: based on
  after: is | are | was
  say:
    founded upon: victorian
    based upon: formal victorian

- plain: look forward to
  say:
    look forward with pleasure to: victorian formal luxury

- plain: feel better
  after: you | will | to
  say:
    feel more yourself: victorian luxury
    feel restored: victorian luxury

- plain: improves
  at: end
  after: it | weather
  say:
    mends: victorian
    takes a turn for the better: victorian formal

- plain: can improve
  before: your
  say:
    may enhance: luxury formal

- plain: can help
  in: statement
  at: end
  not_after: i | we | you | who
  say:
    may be of service: victorian formal
    may do good: victorian
    may prove beneficial: formal

- plain: helps
  in: statement
  at: end
  after: it | that | also | often | really | usually
  say:
    is of service: victorian formal

- plain: is good for
  in: statement
  before: you | your | the
  say:
    is beneficial to: formal victorian

- plain: is bad for
  in: statement
  before: you | your | the
  say:
    is injurious to: victorian
    is detrimental to: formal

- plain: dropping in | stopping by | dropping by
  after: for
  say:
    your visit: luxury formal

- plain: reaching out | getting in touch
  after: for
  say:
    your enquiry: formal luxury

- plain: letting me know | telling me
  at: end
  after: for
  say:
    bringing it to my attention: formal luxury

- plain: chose another | picked another
  say:
    has settled upon another: victorian
    has selected another: formal luxury

- plain: was released
  before: in | last | on
  after: it | that | film | movie | album | song | which
  say:
    was brought out: victorian
    first appeared: victorian luxury

- plain: came out
  before: in | last
  after: it | film | movie | album | song | book
  say:
    first appeared: victorian luxury
    made its appearance: victorian

- plain: leaves at | departs at
  before: <fact>
  after: it | bus | train | flight | that | which | ferry
  say:
    takes its departure at: victorian
    is timed to depart at: victorian formal

- plain: arrives at
  before: <fact>
  after: it | bus | train | flight | that | which | ferry | and
  say:
    is due at: victorian formal

- plain: very
  after: is | are | was | be | been | it's | that's | am | i'm
  before: good | nice | kind | useful | helpful | quiet | popular | pleasant | interesting | comfortable | busy | cold | hot | proud | happy | easy
  say:
    remarkably: victorian formal
    exceptionally: luxury formal

- plain: not very
  not_before: much | many | often | <edge>
  say:
    not particularly: formal victorian
    none too: victorian
    not especially: formal luxury

- plain: not bad
  say:
    by no means bad: victorian

- plain: not a
  in: statement
  after: is | that's | it's | am | i'm
  before: good | great | problem | bad
  say:
    by no means a: victorian formal
    hardly a: victorian

- plain: not always
  say:
    not invariably: formal victorian
    by no means always: victorian

- plain: not yet
  at: clause
  say:
    not as yet: victorian formal
    not just at present: victorian

- plain: pretty
  before: good | busy | easy | simple | quiet | close | cheap | quick | well | sure
  not_after: a | so | very
  say:
    fairly: formal
    really rather: luxury victorian

- plain: a good
  before: restaurant | hotel | place | salon | doctor | dentist | choice | option
  say:
    a very creditable: victorian
    a fine: luxury victorian formal

- plain: a nice
  before: restaurant | hotel | place | salon | house | apartment | room | view
  say:
    a charming: luxury victorian
    a very agreeable: victorian
    a handsome: victorian luxury

- plain: a great
  before: choice | idea | option | place | question | way | start | breakfast | plan
  not_after: such | so
  say:
    an admirable: victorian formal
    an excellent: formal luxury

- plain: a better
  before: time | day | date
  say:
    a more convenient: formal victorian
    a more suitable: formal luxury

- plain: a small
  before: fee | charge | refund | deposit | sum
  say:
    a modest: luxury formal victorian

- plain: a short
  before: walk | nap | break | rest | wait | delay | drive
  say:
    a brief: formal luxury

- plain: a long way
  in: statement
  after: is | that's | it's
  say:
    a considerable distance: formal victorian
    no small distance: victorian

- plain: a surprise
  after: been | was | is
  say:
    quite a surprise: victorian
    no small surprise: victorian formal

- plain: lots of people | a lot of people | many people
  not_after: how | too | so | as | that | not
  say:
    not a few people: victorian formal
    a good many people: victorian

- plain: some people
  say:
    some persons: victorian

- plain: someone else
  say:
    some other person: victorian

- plain: someone else's
  say:
    another person's: victorian formal
    another's: victorian luxury

- plain: lots of
  not_after: parking
  not_before: people | adults | us | them
  after: with | has | have | are | is
  say:
    an abundance of: luxury victorian

- plain: more than i deserve
  say:
    more than is my due: victorian formal

- plain: plus a
  after: <edge> | <fact> | day | night
  say:
    together with a: victorian formal luxury
    and in addition a: formal

- plain: plus tax
  say:
    exclusive of tax: formal victorian
    with tax in addition: victorian formal

- plain: per night | a night
  after: <fact>
  say:
    nightly: luxury formal
    for each night: formal

- plain: per day | a day
  after: <fact>
  say:
    daily: formal luxury

- plain: per month | a month
  after: <fact>
  say:
    monthly: formal luxury

- plain: per week | a week
  after: <fact>
  say:
    weekly: formal luxury

- plain: this time
  at: end
  not_after: at | by | of | for | around
  say:
    on this occasion: formal victorian luxury
    in this instance: formal victorian

- plain: next time
  at: end
  not_after: for | until | the
  say:
    on the next occasion: formal victorian

- plain: for next time
  say:
    for the future: victorian
    for a future occasion: formal victorian luxury

- plain: last time
  at: end
  not_after: the | for | than | as | from | since
  say:
    on the last occasion: formal victorian

- plain: early
  at: end
  after: minutes
  say:
    beforehand: victorian
    in advance: formal luxury
    before the time: victorian

- plain: for a while
  say:
    for a time: luxury victorian

- plain: in a moment | in a minute | in a second
  say:
    momentarily: formal
    directly: victorian

- plain: from now on
  say:
    henceforth: victorian formal
    for the future: victorian
    from this time forward: victorian

- plain: right now
  at: end
  say:
    at this moment: formal luxury
    at the present moment: victorian formal

- plain: anymore
  at: end
  after: <verb> | it | that | available | valid
  say:
    any longer: victorian formal

- plain: by the way
  at: clause
  say:
    by the bye: victorian
    incidentally: formal

- plain: in that case
  say:
    that being so: victorian formal
    such being the case: victorian formal

- plain: either way
  at: clause
  say:
    in either event: formal victorian

- plain: of course
  at: clause
  say:
    to be sure: victorian
    naturally: luxury formal
    but of course: luxury

- plain: even though
  say:
    notwithstanding that: victorian formal

- plain: despite
  before: <det>
  say:
    notwithstanding: victorian formal
    in spite of: victorian

- plain: because of
  say:
    on account of: victorian
    by reason of: victorian formal
    as a result of: formal

- plain: rather than | instead of
  after: <fact> | tickets | people | seats
  before: <fact>
  in: statement
  say:
    in place of: victorian formal luxury
    in lieu of: formal victorian

- plain: regarding
  not_before: <edge>
  say:
    with respect to: formal victorian
    in the matter of: victorian formal

- plain: about your
  after: question | questions | information | details | call | email | note
  say:
    respecting your: victorian
    with regard to your: formal luxury
    concerning your: victorian formal

- plain: on your behalf
  say:
    in your stead: victorian

- plain: on file
  say:
    in our records: formal luxury

- plain: through the
  after: leave | enter | exit | go
  before: door | doors | gate
  say:
    by way of the: victorian formal

- plain: at the back
  at: end
  say:
    at the rear: formal victorian luxury
    to the rear: formal

- plain: behind the
  before: building | main | hotel | station | house | store
  say:
    to the rear of the: formal victorian
    at the back of the: victorian

- plain: close to the | near the
  after: is | it's | hotel | are
  say:
    within easy reach of the: luxury formal victorian
    at no great distance from the: victorian
    in the vicinity of the: formal

- plain: across from
  say:
    opposite: formal luxury

- plain: on
  before: arrival | request | receipt | completion | delivery | departure
  not_after: based
  say:
    upon: victorian formal luxury

- plain: on the
  before: table | shelf | floor | wall | cake | road | roads | ground | door | page | screen | counter | subject | list
  say:
    upon the: victorian

- plain: that
  in: statement
  after: documentary | place | film | book | restaurant | hotel | house | song | plan
  before: was | is | has | allows | serves | offers
  not_after: the
  say:
    which: victorian formal

- plain: a place that allows
  say:
    an establishment which admits: victorian
    a property that welcomes: luxury formal

- plain: a place to stay
  say:
    lodgings: victorian
    accommodation: formal luxury

- plain: a place to eat
  say:
    somewhere to dine: luxury victorian formal

- plain: eat out
  say:
    dine out: victorian luxury formal

- plain: eating out
  say:
    dining out: victorian luxury formal

- plain: have dinner
  say:
    dine: victorian luxury formal

- plain: have lunch
  say:
    take luncheon: victorian
    take lunch: luxury formal

- plain: lunch
  after: for | after | before | at
  say:
    luncheon: victorian luxury

- plain: order in
  at: end
  say:
    have something sent in: victorian luxury

- plain: drinks
  after: outside | soft | hot | cold | free
  before: are | aren't
  say:
    beverages: formal luxury

- plain: the latest updates
  say:
    the most recent news: formal luxury

- plain: more information | more info
  say:
    further particulars: victorian formal
    fuller particulars: victorian
    further details: formal luxury

- plain: more details
  say:
    further particulars: victorian formal
    fuller details: luxury formal

- plain: my view | my opinion
  after: just | only
  say:
    my personal view: formal

- plain: my favorite
  before: is
  say:
    my particular favourite: victorian luxury
    my own favourite: formal victorian

- plain: a question
  after: have
  say:
    an enquiry: formal victorian
    a question to put: victorian

- plain: vacation days
  say:
    days of leave: formal victorian
    days' holiday: victorian

- plain: vacation
  after: your | a | on | the
  not_before: days | time | day
  say:
    holiday: victorian luxury

- plain: the wait is
  in: statement
  before: <fact> | about
  say:
    the waiting time is: formal
    one must wait: victorian luxury

- plain: the earliest
  before: leaves | is | departs
  say:
    the earliest of them: victorian formal

- plain: tired
  after: are | you're | am | i'm | feel | look | be | feeling
  not_before: of
  say:
    fatigued: victorian formal

- plain: exhausting
  after: is | be | sounds | was
  say:
    most wearing: victorian luxury
    most fatiguing: victorian

- plain: upsetting
  after: is | be | sounds | was
  say:
    distressing: victorian formal
    very trying: victorian

- plain: frustrating
  after: is | be | sounds | was | that's | how
  say:
    vexatious: victorian
    trying: victorian formal

- plain: stressful
  after: is | be | sounds | was | that's
  say:
    trying to the nerves: victorian
    taxing: formal

- plain: scared
  after: be | are | you're | feel | or | is
  say:
    alarmed: victorian
    frightened: victorian formal
    apprehensive: formal

- plain: nervous
  after: be | are | you're | feel | feeling | get
  say:
    apprehensive: formal victorian
    ill at ease: victorian

- plain: upset
  after: are | you're | feel | feeling
  say:
    distressed: formal victorian

- plain: busy
  after: am | i'm | you're
  not_before: <ing>
  say:
    much occupied: victorian
    much engaged: victorian
    occupied: formal

- plain: lazy
  after: am | i'm | pretty | bit
  say:
    indolent: victorian
    idle: victorian

- plain: cheerful
  after: am | i'm | feeling
  say:
    in good spirits: victorian formal
    in excellent spirits: victorian luxury

- plain: in a good mood
  say:
    in good humour: victorian
    in good spirits: victorian formal luxury

- plain: in a bad mood
  say:
    out of humour: victorian
    out of sorts: victorian

- plain: in a hurry
  say:
    pressed for time: formal victorian luxury
    in haste: victorian

- plain: messy
  say:
    untidy: victorian formal

- plain: quieter
  after: it's | is
  say:
    more tranquil: luxury victorian
    more peaceful: victorian formal

- plain: lovely
  at: end
  after: they're | it's | that's | is | are
  say:
    perfectly charming: victorian
    exquisite: luxury
    quite delightful: victorian formal luxury

- plain: delicious
  at: end
  after: is | are | it's | sounds
  say:
    exquisite: luxury
    quite delicious: victorian formal
