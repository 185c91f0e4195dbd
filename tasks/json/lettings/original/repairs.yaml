- id: R6760
  reported: '2023-01-01T10:06:17Z'
  address:
    street: 125 Ffordd y Môr
  problem: Daylight visible from the loft
  estimate_gbp: 393.29
  officer: João Moreau
  access:
  - key at office
  - ring first
  progress: New this morning
  pets: false
- id: R6765
  reported: '2023-01-02T08:57:58Z'
  address:
    street: 9 Holly Bank
  problem: Waste pipe leaks under the sink
  estimate_gbp: 484.75
  officer: Theo Nguyen
  access:
  - after 16:00
  progress: Closed; no further complaints
- id: R6773
  reported: '2023-01-02T14:57:56Z'
  address:
    street: 57 Quay Street
    flat: 5a
  problem: Back door sticks in its frame
  estimate_gbp: 593.42
  officer: Farah Bergström
  access:
  - weekday mornings
  progress: Being handled as I write
- id: R6774
  reported: '2023-01-03T09:15:18Z'
  address:
    street: 91 Quay Street
    flat: 8b
  problem: Half the sockets are dead
  estimate_gbp: 668.95
  officer: Wen Jankowski
  access:
  - after 16:00
  progress: Waiting for a decision from head office
- id: R6783
  reported: '2023-01-03T13:16:16Z'
  address:
    street: 86 Tanner Row
  problem: 12 slates came down in the gale
  estimate_gbp: 663.21
  officer: Deepak Halloran
  access:
  - after 16:00
  progress: Started after lunch, should be done by five
  pets: false
- id: R6787
  reported: '2023-01-04T02:00:54Z'
  address:
    street: 7 Holly Bank
  problem: Kitchen tap has dripped for 3 weeks
  estimate_gbp: 733.01
  officer: Theo Nguyen
  access:
  - after 16:00
  progress: Completed by Hassan Çelik yesterday
  pets: true
- id: R6790
  reported: '2023-01-04T18:39:04Z'
  address:
    street: 115 Holly Bank
    flat: 9b
  problem: Meter cupboard buzzing
  estimate_gbp: 674.42
  officer: Giulia Moreau
  access:
  - weekday mornings
  progress: Halted until the budget is released
  pets: false
- id: R6797
  reported: '2023-01-04T19:22:27Z'
  address:
    street: 47 Ffordd y Môr
    flat: 8a
  problem: Floorboard has split by the bed
  estimate_gbp: 829.17
  officer: Theo Nguyen
  access:
  - after 16:00
  progress: Nobody has picked this up yet
  pets: false
- id: R6803
  reported: '2023-01-05T14:27:21Z'
  address:
    street: 18 Quay Street
    flat: 8b
  problem: Tingle from the light switch
  estimate_gbp: 208.89
  officer: João Moreau
  access:
  - weekday mornings
  progress: Second of 3 steps in hand
  pets: false
- id: R6804
  reported: '2023-01-06T00:25:26Z'
  address:
    street: 55 Holly Bank
  problem: Toilet cistern will not fill
  estimate_gbp: 784.21
  officer: Farah Bergström
  access:
  - after 16:00
  progress: Logged by the night line; no action so far
- id: R6806
  reported: '2023-01-06T16:44:49Z'
  address:
    street: 44 Holly Bank
    flat: 8b
  problem: Valley lets rain into the back bedroom
  estimate_gbp: 149.32
  officer: Sanna Xu
  access:
  - weekday mornings
  progress: Put right and checked twice
- id: R6808
  reported: '2023-01-07T11:20:39Z'
  address:
    street: 130 Tanner Row
  problem: Skirting rotten in the hall
  estimate_gbp: 196.85
  officer: Sanna Xu
  access:
  - weekday mornings
  progress: Cannot go on until Inés Sandoval answers
- id: R6810
  reported: '2023-01-08T02:15:53Z'
  address:
    street: 37 Tanner Row
  problem: Basin drains very slowly and gurgles
  estimate_gbp: 435.39
  officer: Wen Jankowski
  access:
  - after 16:00
  progress: Chased the supplier 2 times; nothing we can do meanwhile
- id: R6819
  reported: '2023-01-08T11:07:07Z'
  address:
    street: 58 Quay Street
  problem: 3 loose stair treads
  estimate_gbp: 254.59
  officer: Theo Nguyen
  access:
  - weekday mornings
  progress: Dealt with, paperwork filed
- id: R6825
  reported: '2023-01-08T13:13:50Z'
  address:
    street: 77 Quay Street
  problem: Flashing lifted at the chimney
  estimate_gbp: 193.0
  officer: Giulia Moreau
  access:
  - after 16:00
  progress: Selin Nakamura is on it right now
  pets: true
- id: R6830
  reported: '2023-01-09T08:53:03Z'
  address:
    street: 34 Holly Bank
  problem: Doorbell transformer hums and smells
  estimate_gbp: 791.03
  officer: João Moreau
  access:
  - after 16:00
  progress: No one has been round to look
- id: R6838
  reported: '2023-01-10T01:08:44Z'
  address:
    street: 74 Tanner Row
    flat: 6a
  problem: Tiles slipping above the bay
  estimate_gbp: 488.59
  officer: Giulia Moreau
  access:
  - weekday mornings
  progress: Came in after hours, still unread
  pets: false
- id: R6844
  reported: '2023-01-10T02:31:15Z'
  address:
    street: 22 Holly Bank
    flat: 7a
  problem: Sash window will not stay up
  estimate_gbp: 760.16
  officer: Sanna Xu
  access:
  - weekday mornings
  progress: 'On hold: we cannot reach the person who asked'
  pets: false
- id: R6848
  reported: '2023-01-10T13:11:15Z'
  address:
    street: 79 Holly Bank
    flat: 9b
  problem: Socket in the lounge sparks
  estimate_gbp: 672.46
  officer: Farah Bergström
  access:
  - key at office
  - ring first
  progress: Nothing left to do; thank-you note received
  pets: false
- id: R6853
  reported: '2023-01-11T05:55:16Z'
  address:
    street: 130 Quay Street
    flat: 8b
  problem: Pipes bang when the washer fills
  estimate_gbp: 268.02
  officer: Giulia Moreau
  access:
  - key at office
  - ring first
  progress: Making steady progress
  pets: false
- id: R6856
  reported: '2023-01-12T06:33:25Z'
  address:
    street: 129 Tanner Row
  problem: Felt blistered over the extension
  estimate_gbp: 600.74
  officer: Deepak Halloran
  access:
  - key at office
  - ring first
  progress: Paused for want of a permit
- id: R6862
  reported: '2023-01-12T15:21:58Z'
  address:
    street: 27 Holly Bank
    flat: 3a
  problem: Cupboard door off its hinges
  estimate_gbp: 634.7
  officer: João Moreau
  access:
  - after 16:00
  progress: About half done, carrying on tomorrow
  pets: false
- id: R6869
  reported: '2023-01-12T18:34:19Z'
  address:
    street: 120 Ffordd y Môr
  problem: No water pressure upstairs
  estimate_gbp: 55.66
  officer: Sanna Xu
  access:
  - key at office
  - ring first
  progress: Resolved the same day
  pets: false
- id: R6871
  reported: '2023-01-12T23:40:45Z'
  address:
    street: 123 Quay Street
  problem: Bare wires behind the fridge
  estimate_gbp: 888.22
  officer: Wen Jankowski
  access:
  - weekday mornings
  progress: Not yet assigned a slot or looked at
  pets: true
- id: R6877
  reported: '2023-01-13T05:45:32Z'
  address:
    street: 139 Tanner Row
  problem: Landing light flickers
  estimate_gbp: 493.37
  officer: Deepak Halloran
  access:
  - after 16:00
  progress: Done on the first visit
  pets: true
- id: R6881
  reported: '2023-01-13T19:21:55Z'
  address:
    street: 1 Ffordd y Môr
  problem: Banister comes away in the hand
  estimate_gbp: 727.85
  officer: Sanna Xu
  access:
  - weekday mornings
  progress: Stuck without a signature from finance
  pets: false
- id: R6882
  reported: '2023-01-14T09:29:26Z'
  address:
    street: 68 Tanner Row
    flat: 6a
  problem: Overflow runs all night
  estimate_gbp: 108.51
  officer: João Moreau
  access:
  - after 16:00
  progress: Work began at 8:41 and is going well
- id: R6886
  reported: '2023-01-15T07:19:15Z'
  address:
    street: 59 Tanner Row
    flat: 9b
  problem: Ridge tile loose above the porch
  estimate_gbp: 874.43
  officer: Theo Nguyen
  access:
  - weekday mornings
  progress: In the queue behind 8 others
  pets: true
- id: R6895
  reported: '2023-01-16T05:50:10Z'
  address:
    street: 135 Tanner Row
  problem: Fuse box trips with the kettle on
  estimate_gbp: 328.85
  officer: Sanna Xu
  access:
  - weekday mornings
  progress: Only the automatic receipt has gone out
  pets: false
- id: R6897
  reported: '2023-01-17T02:21:01Z'
  address:
    street: 56 Quay Street
    flat: 8a
  problem: Drawer front fell off
  estimate_gbp: 360.31
  officer: Theo Nguyen
  access:
  - weekday mornings
  progress: Noor Silva has it open and is working through it
- id: R6904
  reported: '2023-01-17T18:34:18Z'
  address:
    street: 67 Holly Bank
    flat: 7b
  problem: Moss has lifted the verge
  estimate_gbp: 524.01
  officer: Farah Bergström
  access:
  - after 16:00
  progress: Had to stop, the only specialist is off sick
  pets: false
- id: R6907
  reported: '2023-01-18T08:34:00Z'
  address:
    street: 67 Tanner Row
  problem: Stopcock seized
  estimate_gbp: 866.14
  officer: Theo Nguyen
  access:
  - weekday mornings
  progress: All sorted, Renée Whitlock confirmed by phone
  pets: false
- id: R6909
  reported: '2023-01-19T08:29:02Z'
  address:
    street: 44 Ffordd y Môr
  problem: Landing light flickers
  estimate_gbp: 350.79
  officer: João Moreau
  access:
  - weekday mornings
  progress: Still sitting in the inbox
- id: R6918
  reported: '2023-01-20T07:40:20Z'
  address:
    street: 3 Ffordd y Môr
  problem: Moss has lifted the verge
  estimate_gbp: 391.31
  officer: Deepak Halloran
  access:
  - after 16:00
  progress: Nothing moves until the insurer replies
  pets: true
- id: R6920
  reported: '2023-01-20T17:51:26Z'
  address:
    street: 139 Ffordd y Môr
    flat: 8a
  problem: Overflow runs all night
  estimate_gbp: 636.17
  officer: Sanna Xu
  access:
  - weekday mornings
  progress: First part dealt with, now on the rest
  pets: true
- id: R6923
  reported: '2023-01-21T01:21:00Z'
  address:
    street: 116 Quay Street
    flat: 2a
  problem: Drawer front fell off
  estimate_gbp: 544.46
  officer: Deepak Halloran
  access:
  - key at office
  - ring first
  progress: Signed off after 6 days
  pets: false
- id: R6931
  reported: '2023-01-21T22:11:45Z'
  address:
    street: 114 Ffordd y Môr
  problem: Meter cupboard buzzing
  estimate_gbp: 82.42
  officer: Farah Bergström
  access:
  - after 16:00
  progress: Nothing moves until the insurer replies
- id: R6933
  reported: '2023-01-22T02:52:27Z'
  address:
    street: 81 Quay Street
  problem: Cupboard door off its hinges
  estimate_gbp: 269.75
  officer: Deepak Halloran
  access:
  - key at office
  - ring first
  progress: Started after lunch, should be done by five
- id: R6937
  reported: '2023-01-22T16:40:06Z'
  address:
    street: 30 Tanner Row
    flat: 4a
  problem: Basin drains very slowly and gurgles
  estimate_gbp: 329.4
  officer: Theo Nguyen
  access:
  - after 16:00
  progress: Done on the first visit
  pets: true
- id: R6946
  reported: '2023-01-23T09:28:10Z'
  address:
    street: 110 Ffordd y Môr
  problem: 12 slates came down in the gale
  estimate_gbp: 351.24
  officer: Deepak Halloran
  access:
  - weekday mornings
  progress: Still sitting in the inbox
  pets: true
- id: R6955
  reported: '2023-01-23T12:41:43Z'
  address:
    street: 105 Ffordd y Môr
  problem: Flashing lifted at the chimney
  estimate_gbp: 380.88
  officer: Sanna Xu
  access:
  - after 16:00
  progress: Only the automatic receipt has gone out
- id: R6959
  reported: '2023-01-23T23:04:27Z'
  address:
    street: 74 Tanner Row
  problem: Sash window will not stay up
  estimate_gbp: 852.66
  officer: João Moreau
  access:
  - after 16:00
  progress: Halted until the budget is released
  pets: true
- id: R6965
  reported: '2023-01-24T17:03:19Z'
  address:
    street: 132 Ffordd y Môr
    flat: 6a
  problem: Toilet cistern will not fill
  estimate_gbp: 437.54
  officer: Theo Nguyen
  access:
  - after 16:00
  progress: All sorted, Noor Adeyemi confirmed by phone
- id: R6970
  reported: '2023-01-24T23:31:50Z'
  address:
    street: 98 Quay Street
    flat: 3b
  problem: Socket in the hall sparks
  estimate_gbp: 576.86
  officer: Wen Jankowski
  access:
  - after 16:00
  progress: Work began at 10:31 and is going well
  pets: true
- id: R6978
  reported: '2023-01-25T12:36:55Z'
  address:
    street: 20 Quay Street
  problem: Floorboard has split by the bed
  estimate_gbp: 784.51
  officer: Deepak Halloran
  access:
  - key at office
  - ring first
  progress: Chased the supplier 4 times; nothing we can do meanwhile
