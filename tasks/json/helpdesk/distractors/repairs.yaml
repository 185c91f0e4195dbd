- id: R4014
  reported: '2023-05-01T04:19:14Z'
  address:
    street: 7 Tanner Row
  problem: Pipes bang when the washer fills
  estimate_gbp: 121.17
  officer: Dariusz Zimmer
  access:
  - weekday mornings
  progress: Started after lunch, should be done by five
- id: R4022
  reported: '2023-05-02T01:59:09Z'
  address:
    street: 86 Ffordd y Môr
  problem: Valley lets rain into the back bedroom
  estimate_gbp: 648.48
  officer: Deepak Vasquez
  access:
  - after 16:00
  progress: Waiting for a decision from head office
- id: R4031
  reported: '2023-05-02T19:50:21Z'
  address:
    street: 45 Holly Bank
    flat: 7a
  problem: Half the sockets are dead
  estimate_gbp: 652.23
  officer: Deepak Vasquez
  access:
  - weekday mornings
  progress: Came in after hours, still unread
- id: R4033
  reported: '2023-05-03T01:52:35Z'
  address:
    street: 81 Quay Street
    flat: 2b
  problem: Sash window will not stay up
  estimate_gbp: 675.3
  officer: Dariusz Zimmer
  access:
  - after 16:00
  progress: Closed; no further complaints
  pets: true
- id: R4034
  reported: '2023-05-03T13:17:52Z'
  address:
    street: 108 Tanner Row
    flat: 6a
  problem: Floorboard has split by the bed
  estimate_gbp: 316.09
  officer: Émile Farrow
  access:
  - key at office
  - ring first
  progress: First part dealt with, now on the rest
  pets: true
- id: R4041
  reported: '2023-05-04T06:25:22Z'
  address:
    street: 39 Tanner Row
    flat: 6b
  problem: Waste pipe leaks under the sink
  estimate_gbp: 296.35
  officer: Malik Novak
  access:
  - weekday mornings
  progress: Done on the first visit
  pets: true
- id: R4049
  reported: '2023-05-04T09:42:56Z'
  address:
    street: 81 Holly Bank
    flat: 1b
  problem: Flashing lifted at the chimney
  estimate_gbp: 432.9
  officer: Deepak Vasquez
  access:
  - weekday mornings
  progress: Not yet assigned a slot or looked at
  pets: false
- id: R4051
  reported: '2023-05-05T01:34:39Z'
  address:
    street: 85 Tanner Row
    flat: 2b
  problem: Bare wires behind the fridge
  estimate_gbp: 91.31
  officer: Émile Farrow
  access:
  - after 16:00
  progress: Nothing moves until the insurer replies
  pets: false
- id: R4055
  reported: '2023-05-06T01:44:19Z'
  address:
    street: 132 Holly Bank
  problem: Stopcock seized
  estimate_gbp: 296.41
  officer: Deepak Zimmer
  access:
  - after 16:00
  progress: Signed off after 6 days
- id: R4063
  reported: '2023-05-06T23:01:52Z'
  address:
    street: 94 Quay Street
  problem: Socket in the lounge sparks
  estimate_gbp: 202.07
  officer: Malik Novak
  access:
  - weekday mornings
  progress: Cannot go on until Rafael Nakamura answers
- id: R4067
  reported: '2023-05-07T13:16:23Z'
  address:
    street: 133 Quay Street
  problem: Front door sticks in its frame
  estimate_gbp: 88.58
  officer: Deepak Zimmer
  access:
  - key at office
  - ring first
  progress: Work began at 10:25 and is going well
  pets: false
- id: R4076
  reported: '2023-05-07T16:59:37Z'
  address:
    street: 84 Quay Street
  problem: Tiles slipping above the bay
  estimate_gbp: 348.94
  officer: Zoë García
  access:
  - after 16:00
  progress: Nobody has picked this up yet
  pets: false
- id: R4079
  reported: '2023-05-07T23:35:25Z'
  address:
    street: 129 Tanner Row
  problem: Landing light flickers
  estimate_gbp: 720.57
  officer: Deepak Vasquez
  access:
  - after 16:00
  progress: Second of 3 steps in hand
  pets: true
- id: R4086
  reported: '2023-05-08T02:16:53Z'
  address:
    street: 22 Holly Bank
  problem: 3 slates came down in the gale
  estimate_gbp: 261.42
  officer: Zoë García
  access:
  - after 16:00
  progress: Put right and checked twice
  pets: true
- id: R4092
  reported: '2023-05-08T09:04:30Z'
  address:
    street: 57 Ffordd y Môr
  problem: Skirting rotten in the hall
  estimate_gbp: 449.16
  officer: Zoë García
  access:
  - weekday mornings
  progress: Logged by the night line; no action so far
  pets: true
- id: R4093
  reported: '2023-05-08T22:46:08Z'
  address:
    street: 113 Holly Bank
  problem: Bath tap has dripped for 8 weeks
  estimate_gbp: 196.56
  officer: Deepak Zimmer
  access:
  - weekday mornings
  progress: Halted until the budget is released
- id: R4102
  reported: '2023-05-09T22:18:57Z'
  address:
    street: 15 Quay Street
    flat: 8a
  problem: No water pressure upstairs
  estimate_gbp: 609.99
  officer: Émile Farrow
  access:
  - weekday mornings
  progress: 'On hold: we cannot reach the person who asked'
  pets: true
- id: R4111
  reported: '2023-05-10T15:13:37Z'
  address:
    street: 1 Ffordd y Môr
    flat: 7a
  problem: Banister comes away in the hand
  estimate_gbp: 152.47
  officer: Zoë García
  access:
  - key at office
  - ring first
  progress: About half done, carrying on tomorrow
  pets: false
- id: R4114
  reported: '2023-05-10T16:04:22Z'
  address:
    street: 108 Tanner Row
    flat: 3b
  problem: Daylight visible from the loft
  estimate_gbp: 48.37
  officer: Zoë García
  access:
  - after 16:00
  progress: In the queue behind 14 others
- id: R4119
  reported: '2023-05-11T01:09:53Z'
  address:
    street: 57 Holly Bank
    flat: 5a
  problem: Tingle from the light switch
  estimate_gbp: 36.39
  officer: Deepak Zimmer
  access:
  - weekday mornings
  progress: Nothing left to do; thank-you note received
  pets: true
- id: R4120
  reported: '2023-05-11T15:43:19Z'
  address:
    street: 1 Holly Bank
    flat: 1a
  problem: Moss has lifted the verge
  estimate_gbp: 750.06
  officer: Adaeze Zhang
  access:
  - after 16:00
  progress: Chased the supplier 3 times; nothing we can do meanwhile
  pets: false
- id: R4129
  reported: '2023-05-12T10:18:26Z'
  address:
    street: 28 Quay Street
  problem: Doorbell transformer hums and smells
  estimate_gbp: 674.6
  officer: Deepak Zimmer
  access:
  - after 16:00
  progress: Completed by Mirela Nguyen yesterday
  pets: false
- id: R4135
  reported: '2023-05-12T14:29:20Z'
  address:
    street: 85 Quay Street
    flat: 2a
  problem: Drawer front fell off
  estimate_gbp: 667.78
  officer: Zoë García
  access:
  - key at office
  - ring first
  progress: Still sitting in the inbox
  pets: true
- id: R4143
  reported: '2023-05-13T01:12:30Z'
  address:
    street: 35 Tanner Row
    flat: 2a
  problem: Basin drains very slowly and gurgles
  estimate_gbp: 791.36
  officer: Émile Farrow
  access:
  - key at office
  - ring first
  progress: Being handled as I write
  pets: true
- id: R4146
  reported: '2023-05-13T20:37:19Z'
  address:
    street: 62 Holly Bank
    flat: 1b
  problem: Overflow runs all night
  estimate_gbp: 362.21
  officer: Deepak Vasquez
  access:
  - weekday mornings
  progress: Resolved the same day
  pets: true
- id: R4148
  reported: '2023-05-14T03:34:29Z'
  address:
    street: 69 Quay Street
  problem: Cupboard door off its hinges
  estimate_gbp: 826.52
  officer: Émile Farrow
  access:
  - weekday mornings
  progress: Stuck without a signature from finance
  pets: false
- id: R4154
  reported: '2023-05-14T23:19:25Z'
  address:
    street: 140 Holly Bank
    flat: 2b
  problem: Felt blistered over the extension
  estimate_gbp: 407.17
  officer: Malik Novak
  access:
  - after 16:00
  progress: Jin Novak is on it right now
  pets: false
- id: R4160
  reported: '2023-05-15T05:58:26Z'
  address:
    street: 98 Holly Bank
    flat: 8a
  problem: Fuse box trips with the cooker on
  estimate_gbp: 561.37
  officer: Deepak Vasquez
  access:
  - after 16:00
  progress: Only the automatic receipt has gone out
  pets: true
- id: R4169
  reported: '2023-05-16T01:34:52Z'
  address:
    street: 90 Ffordd y Môr
  problem: Toilet cistern will not fill
  estimate_gbp: 434.93
  officer: Deepak Vasquez
  access:
  - weekday mornings
  progress: No one has been round to look
- id: R4171
  reported: '2023-05-16T21:51:47Z'
  address:
    street: 18 Ffordd y Môr
  problem: Meter cupboard buzzing
  estimate_gbp: 615.75
  officer: Deepak Zimmer
  access:
  - key at office
  - ring first
  progress: Paused for want of a permit
  pets: true
- id: R4175
  reported: '2023-05-17T09:48:17Z'
  address:
    street: 38 Quay Street
    flat: 9a
  problem: 3 loose stair treads
  estimate_gbp: 611.02
  officer: Dariusz Zimmer
  access:
  - weekday mornings
  progress: Dealt with, paperwork filed
- id: R4183
  reported: '2023-05-17T13:41:06Z'
  address:
    street: 113 Ffordd y Môr
  problem: Ridge tile loose above the porch
  estimate_gbp: 425.0
  officer: Adaeze Zhang
  access:
  - weekday mornings
  progress: Making steady progress
  pets: false
- id: R4188
  reported: '2023-05-18T06:10:52Z'
  address:
    street: 99 Quay Street
  problem: Banister comes away in the hand
  estimate_gbp: 237.09
  officer: Adaeze Zhang
  access:
  - after 16:00
  progress: All sorted, Fiona Nguyen confirmed by phone
  pets: false
- id: R4196
  reported: '2023-05-18T15:02:54Z'
  address:
    street: 57 Tanner Row
    flat: 6a
  problem: 4 slates came down in the gale
  estimate_gbp: 434.16
  officer: Dariusz Zimmer
  access:
  - weekday mornings
  progress: Had to stop, the only specialist is off sick
- id: R4204
  reported: '2023-05-19T01:10:02Z'
  address:
    street: 29 Tanner Row
  problem: Half the sockets are dead
  estimate_gbp: 392.7
  officer: Émile Farrow
  access:
  - after 16:00
  progress: João Novak has it open and is working through it
- id: R4208
  reported: '2023-05-19T14:20:40Z'
  address:
    street: 33 Tanner Row
  problem: Stopcock seized
  estimate_gbp: 467.51
  officer: Deepak Zimmer
  access:
  - key at office
  - ring first
  progress: New this morning
  pets: true
- id: R4211
  reported: '2023-05-19T21:27:54Z'
  address:
    street: 75 Holly Bank
  problem: No water pressure upstairs
  estimate_gbp: 573.78
  officer: Deepak Zimmer
  access:
  - key at office
  - ring first
  progress: Waiting for a decision from head office
  pets: false
