- id: R4489
  reported: '2025-03-01T15:53:22Z'
  address:
    street: 60 Quay Street
    flat: 9a
  problem: Back door sticks in its frame
  estimate_gbp: 38.96
  officer: Chidi Yilmaz
  access:
  - key at office
  - ring first
  progress: Nothing left to do; thank-you note received
- id: R4498
  reported: '2025-03-02T11:22:45Z'
  address:
    street: 108 Quay Street
  problem: Half the sockets are dead
  estimate_gbp: 165.51
  officer: Aoife Moreau
  access:
  - weekday mornings
  progress: Making steady progress
  pets: true
- id: R4502
  reported: '2025-03-02T19:08:13Z'
  address:
    street: 90 Ffordd y Môr
    flat: 7a
  problem: Bath tap has dripped for 3 weeks
  estimate_gbp: 195.21
  officer: Wen Abara
  access:
  - after 16:00
  progress: Stuck without a signature from finance
  pets: true
- id: R4505
  reported: '2025-03-03T13:44:52Z'
  address:
    street: 79 Quay Street
  problem: Valley lets rain into the back bedroom
  estimate_gbp: 733.73
  officer: Oscar Wiśniewski
  access:
  - key at office
  - ring first
  progress: Still sitting in the inbox
- id: R4506
  reported: '2025-03-03T15:33:44Z'
  address:
    street: 112 Quay Street
  problem: Drawer front fell off
  estimate_gbp: 193.38
  officer: Adaeze Tanaka
  access:
  - after 16:00
  progress: Nothing moves until the insurer replies
  pets: true
- id: R4515
  reported: '2025-03-04T00:50:25Z'
  address:
    street: 112 Quay Street
    flat: 5a
  problem: Flashing lifted at the chimney
  estimate_gbp: 206.63
  officer: Chidi Yilmaz
  access:
  - key at office
  - ring first
  progress: Work began at 9:15 and is going well
- id: R4517
  reported: '2025-03-04T06:16:06Z'
  address:
    street: 78 Quay Street
    flat: 9a
  problem: Overflow runs all night
  estimate_gbp: 244.59
  officer: Wen Abara
  access:
  - weekday mornings
  progress: No one has been round to look
  pets: false
- id: R4525
  reported: '2025-03-04T21:56:06Z'
  address:
    street: 83 Quay Street
    flat: 9b
  problem: Socket in the hall sparks
  estimate_gbp: 590.94
  officer: Oscar Wiśniewski
  access:
  - after 16:00
  progress: Completed by João Yilmaz yesterday
  pets: false
- id: R4532
  reported: '2025-03-05T18:28:13Z'
  address:
    street: 18 Quay Street
    flat: 9b
  problem: Tingle from the light switch
  estimate_gbp: 423.53
  officer: Oscar Wiśniewski
  access:
  - key at office
  - ring first
  progress: Nobody has picked this up yet
- id: R4536
  reported: '2025-03-06T06:42:09Z'
  address:
    street: 115 Tanner Row
  problem: 9 slates came down in the gale
  estimate_gbp: 771.75
  officer: Wen Abara
  access:
  - weekday mornings
  progress: Dariusz Ibáñez is on it right now
  pets: true
- id: R4541
  reported: '2025-03-06T11:21:05Z'
  address:
    street: 82 Holly Bank
    flat: 4b
  problem: Floorboard has split by the bed
  estimate_gbp: 223.68
  officer: Chidi Yilmaz
  access:
  - key at office
  - ring first
  progress: Cannot go on until Isaac Rossi answers
- id: R4548
  reported: '2025-03-07T11:57:29Z'
  address:
    street: 46 Holly Bank
    flat: 8b
  problem: Pipes bang when the washer fills
  estimate_gbp: 417.37
  officer: Chidi Yilmaz
  access:
  - after 16:00
  progress: Dealt with, paperwork filed
  pets: true
- id: R4551
  reported: '2025-03-07T21:15:01Z'
  address:
    street: 42 Quay Street
  problem: Moss has lifted the verge
  estimate_gbp: 325.21
  officer: Adaeze Tanaka
  access:
  - after 16:00
  progress: Halted until the budget is released
- id: R4554
  reported: '2025-03-08T06:00:19Z'
  address:
    street: 132 Quay Street
    flat: 4b
  problem: Skirting rotten in the hall
  estimate_gbp: 623.52
  officer: Adaeze Tanaka
  access:
  - after 16:00
  progress: Logged by the night line; no action so far
- id: R4559
  reported: '2025-03-09T01:43:34Z'
  address:
    street: 20 Quay Street
  problem: Waste pipe leaks under the shower
  estimate_gbp: 264.38
  officer: Oscar Wiśniewski
  access:
  - after 16:00
  progress: About half done, carrying on tomorrow
  pets: true
- id: R4561
  reported: '2025-03-09T01:54:12Z'
  address:
    street: 109 Quay Street
  problem: Landing light flickers
  estimate_gbp: 683.96
  officer: Chidi Yilmaz
  access:
  - weekday mornings
  progress: All sorted, Kavya Kariuki confirmed by phone
- id: R4563
  reported: '2025-03-09T09:50:20Z'
  address:
    street: 139 Holly Bank
  problem: Basin drains very slowly and gurgles
  estimate_gbp: 270.04
  officer: Oscar Wiśniewski
  access:
  - key at office
  - ring first
  progress: Paused for want of a permit
  pets: false
- id: R4567
  reported: '2025-03-10T03:48:10Z'
  address:
    street: 55 Holly Bank
    flat: 5b
  problem: Meter cupboard buzzing
  estimate_gbp: 642.97
  officer: Oscar Wiśniewski
  access:
  - weekday mornings
  progress: Put right and checked twice
- id: R4572
  reported: '2025-03-10T19:12:45Z'
  address:
    street: 122 Holly Bank
  problem: 2 loose stair treads
  estimate_gbp: 892.03
  officer: Marta Laine
  access:
  - after 16:00
  progress: Not yet assigned a slot or looked at
  pets: false
- id: R4580
  reported: '2025-03-11T01:19:52Z'
  address:
    street: 7 Holly Bank
  problem: Daylight visible from the loft
  estimate_gbp: 131.22
  officer: Adaeze Tanaka
  access:
  - key at office
  - ring first
  progress: Started after lunch, should be done by five
- id: R4582
  reported: '2025-03-11T23:01:03Z'
  address:
    street: 30 Tanner Row
  problem: Fuse box trips with the cooker on
  estimate_gbp: 62.45
  officer: Olek Marchetti
  access:
  - weekday mornings
  progress: First part dealt with, now on the rest
- id: R4590
  reported: '2025-03-12T21:10:22Z'
  address:
    street: 75 Quay Street
    flat: 8b
  problem: Cupboard door off its hinges
  estimate_gbp: 512.29
  officer: Aoife Moreau
  access:
  - key at office
  - ring first
  progress: Waiting for a decision from head office
- id: R4592
  reported: '2025-03-13T19:35:45Z'
  address:
    street: 84 Tanner Row
    flat: 3a
  problem: Ridge tile loose above the porch
  estimate_gbp: 533.49
  officer: Oscar Wiśniewski
  access:
  - weekday mornings
  progress: Signed off after 7 days
  pets: false
- id: R4595
  reported: '2025-03-14T00:18:41Z'
  address:
    street: 123 Tanner Row
  problem: No water pressure upstairs
  estimate_gbp: 767.68
  officer: Oscar Wiśniewski
  access:
  - key at office
  - ring first
  progress: Only the automatic receipt has gone out
- id: R4601
  reported: '2025-03-14T19:50:55Z'
  address:
    street: 85 Quay Street
  problem: Sash window will not stay up
  estimate_gbp: 170.05
  officer: Oscar Wiśniewski
  access:
  - after 16:00
  progress: Done on the first visit
- id: R4608
  reported: '2025-03-15T03:13:26Z'
  address:
    street: 73 Ffordd y Môr
    flat: 8b
  problem: Doorbell transformer hums and smells
  estimate_gbp: 437.36
  officer: Oscar Wiśniewski
  access:
  - after 16:00
  progress: Had to stop, the only specialist is off sick
  pets: false
- id: R4609
  reported: '2025-03-15T10:14:35Z'
  address:
    street: 76 Tanner Row
  problem: Toilet cistern will not fill
  estimate_gbp: 865.2
  officer: Chidi Yilmaz
  access:
  - key at office
  - ring first
  progress: Came in after hours, still unread
  pets: true
- id: R4616
  reported: '2025-03-15T22:33:31Z'
  address:
    street: 3 Quay Street
    flat: 6a
  problem: Felt blistered over the extension
  estimate_gbp: 869.36
  officer: Oscar Wiśniewski
  access:
  - key at office
  - ring first
  progress: Inés Zimmer has it open and is working through it
- id: R4619
  reported: '2025-03-15T23:15:47Z'
  address:
    street: 10 Ffordd y Môr
    flat: 8a
  problem: Stopcock seized
  estimate_gbp: 885.22
  officer: Olek Marchetti
  access:
  - key at office
  - ring first
  progress: Being handled as I write
  pets: true
- id: R4623
  reported: '2025-03-16T07:20:55Z'
  address:
    street: 26 Ffordd y Môr
  problem: Banister comes away in the hand
  estimate_gbp: 135.11
  officer: Chidi Yilmaz
  access:
  - weekday mornings
  progress: 'On hold: we cannot reach the person who asked'
  pets: false
- id: R4627
  reported: '2025-03-17T07:27:03Z'
  address:
    street: 85 Tanner Row
    flat: 9b
  problem: Bare wires behind the fridge
  estimate_gbp: 584.0
  officer: Aoife Moreau
  access:
  - weekday mornings
  progress: Resolved the same day
  pets: true
- id: R4628
  reported: '2025-03-17T12:31:25Z'
  address:
    street: 56 Holly Bank
    flat: 2a
  problem: Tiles slipping above the bay
  estimate_gbp: 716.15
  officer: Wen Abara
  access:
  - weekday mornings
  progress: In the queue behind 19 others
- id: R4631
  reported: '2025-03-18T03:31:52Z'
  address:
    street: 3 Quay Street
  problem: Daylight visible from the loft
  estimate_gbp: 361.92
  officer: Chidi Yilmaz
  access:
  - key at office
  - ring first
  progress: Chased the supplier 2 times; nothing we can do meanwhile
  pets: true
- id: R4639
  reported: '2025-03-18T09:41:08Z'
  address:
    street: 111 Ffordd y Môr
    flat: 7a
  problem: Half the sockets are dead
  estimate_gbp: 492.55
  officer: Chidi Yilmaz
  access:
  - key at office
  - ring first
  progress: New this morning
- id: R4648
  reported: '2025-03-18T20:21:40Z'
  address:
    street: 65 Tanner Row
    flat: 2a
  problem: No water pressure upstairs
  estimate_gbp: 253.06
  officer: Wen Abara
  access:
  - after 16:00
  progress: Second of 4 steps in hand
- id: R4649
  reported: '2025-03-19T05:09:50Z'
  address:
    street: 100 Ffordd y Môr
  problem: Skirting rotten in the hall
  estimate_gbp: 301.08
  officer: Olek Marchetti
  access:
  - key at office
  - ring first
  progress: Closed; no further complaints
