- id: R1838
  reported: '2023-08-01T11:48:25Z'
  address:
    street: 138 Holly Bank
    flat: 3b
  problem: Fuse box trips with the kettle on
  estimate_gbp: 157.89
  officer: Amara Vasquez
  access:
  - after 16:00
  progress: All sorted, Giulia Chaudhry confirmed by phone
  pets: false
- id: R1841
  reported: '2023-08-02T08:36:58Z'
  address:
    street: 19 Quay Street
  problem: Cupboard door off its hinges
  estimate_gbp: 182.44
  officer: Hana Whitlock
  access:
  - key at office
  - ring first
  progress: Still sitting in the inbox
  pets: false
- id: R1844
  reported: '2023-08-02T18:52:53Z'
  address:
    street: 1 Tanner Row
  problem: Waste pipe leaks under the shower
  estimate_gbp: 191.27
  officer: Hana Whitlock
  access:
  - key at office
  - ring first
  progress: Paused for want of a permit
- id: R1850
  reported: '2023-08-03T13:45:04Z'
  address:
    street: 23 Ffordd y Môr
  problem: 11 slates came down in the gale
  estimate_gbp: 615.75
  officer: Gareth Gallagher
  access:
  - after 16:00
  progress: Making steady progress
  pets: false
- id: R1854
  reported: '2023-08-03T14:33:03Z'
  address:
    street: 37 Tanner Row
    flat: 6a
  problem: Half the sockets are dead
  estimate_gbp: 302.98
  officer: Amara Vasquez
  access:
  - key at office
  - ring first
  progress: Had to stop, the only specialist is off sick
  pets: true
- id: R1863
  reported: '2023-08-03T17:57:24Z'
  address:
    street: 118 Holly Bank
  problem: No water pressure upstairs
  estimate_gbp: 872.46
  officer: Theo Laine
  access:
  - after 16:00
  progress: No one has been round to look
  pets: false
- id: R1868
  reported: '2023-08-04T18:21:05Z'
  address:
    street: 63 Quay Street
    flat: 6b
  problem: Flashing lifted at the chimney
  estimate_gbp: 673.92
  officer: Amara Vasquez
  access:
  - weekday mornings
  progress: About half done, carrying on tomorrow
  pets: true
- id: R1869
  reported: '2023-08-04T19:08:50Z'
  address:
    street: 100 Tanner Row
  problem: Skirting rotten in the hall
  estimate_gbp: 526.54
  officer: Hana Whitlock
  access:
  - weekday mornings
  progress: Closed; no further complaints
- id: R1874
  reported: '2023-08-05T04:01:15Z'
  address:
    street: 16 Holly Bank
    flat: 5a
  problem: Bare wires behind the fridge
  estimate_gbp: 461.07
  officer: Imogen Brennan
  access:
  - key at office
  - ring first
  progress: Halted until the budget is released
  pets: false
- id: R1877
  reported: '2023-08-05T19:59:46Z'
  address:
    street: 8 Quay Street
  problem: Tiles slipping above the bay
  estimate_gbp: 413.73
  officer: Imogen Brennan
  access:
  - weekday mornings
  progress: Only the automatic receipt has gone out
- id: R1879
  reported: '2023-08-06T11:07:33Z'
  address:
    street: 78 Tanner Row
    flat: 3b
  problem: Overflow runs all night
  estimate_gbp: 644.1
  officer: Hana Whitlock
  access:
  - weekday mornings
  progress: Second of 3 steps in hand
- id: R1881
  reported: '2023-08-06T15:58:36Z'
  address:
    street: 4 Holly Bank
    flat: 6a
  problem: 3 loose stair treads
  estimate_gbp: 884.05
  officer: Theo Laine
  access:
  - key at office
  - ring first
  progress: Signed off after 9 days
  pets: true
- id: R1887
  reported: '2023-08-07T00:32:03Z'
  address:
    street: 29 Quay Street
  problem: Daylight visible from the loft
  estimate_gbp: 226.43
  officer: Inés Reyes
  access:
  - after 16:00
  progress: Stuck without a signature from finance
- id: R1895
  reported: '2023-08-07T11:33:26Z'
  address:
    street: 138 Holly Bank
    flat: 1b
  problem: Banister comes away in the hand
  estimate_gbp: 266.75
  officer: Amara Vasquez
  access:
  - weekday mornings
  progress: Work began at 8:54 and is going well
  pets: false
- id: R1904
  reported: '2023-08-08T02:30:09Z'
  address:
    street: 101 Tanner Row
    flat: 2a
  problem: Stopcock seized
  estimate_gbp: 611.46
  officer: Hana Whitlock
  access:
  - after 16:00
  progress: Nobody has picked this up yet
  pets: false
- id: R1905
  reported: '2023-08-08T17:51:51Z'
  address:
    street: 49 Quay Street
    flat: 6b
  problem: Tingle from the light switch
  estimate_gbp: 305.98
  officer: Imogen Brennan
  access:
  - after 16:00
  progress: Resolved the same day
- id: R1913
  reported: '2023-08-08T22:39:22Z'
  address:
    street: 118 Quay Street
    flat: 7b
  problem: Moss has lifted the verge
  estimate_gbp: 120.18
  officer: Alejandro Sandoval
  access:
  - weekday mornings
  progress: 'On hold: we cannot reach the person who asked'
- id: R1919
  reported: '2023-08-09T17:53:20Z'
  address:
    street: 113 Quay Street
  problem: Toilet cistern will not fill
  estimate_gbp: 49.2
  officer: Inés Reyes
  access:
  - weekday mornings
  progress: Not yet assigned a slot or looked at
  pets: true
- id: R1921
  reported: '2023-08-10T00:56:48Z'
  address:
    street: 138 Ffordd y Môr
  problem: Back door sticks in its frame
  estimate_gbp: 513.9
  officer: Inés Reyes
  access:
  - after 16:00
  progress: Completed by Tomás Dlamini yesterday
- id: R1929
  reported: '2023-08-10T09:26:44Z'
  address:
    street: 23 Quay Street
    flat: 5a
  problem: Landing light flickers
  estimate_gbp: 117.82
  officer: Imogen Brennan
  access:
  - key at office
  - ring first
  progress: Priya Xu is on it right now
  pets: true
- id: R1931
  reported: '2023-08-11T07:20:36Z'
  address:
    street: 99 Tanner Row
    flat: 3b
  problem: Kitchen tap has dripped for 8 weeks
  estimate_gbp: 184.7
  officer: Inés Reyes
  access:
  - key at office
  - ring first
  progress: Came in after hours, still unread
  pets: true
- id: R1933
  reported: '2023-08-12T00:47:32Z'
  address:
    street: 76 Quay Street
    flat: 6b
  problem: Valley lets rain into the back bedroom
  estimate_gbp: 87.49
  officer: Amara Vasquez
  access:
  - key at office
  - ring first
  progress: Started after lunch, should be done by five
  pets: false
- id: R1934
  reported: '2023-08-12T02:29:47Z'
  address:
    street: 137 Quay Street
    flat: 3a
  problem: Sash window will not stay up
  estimate_gbp: 332.08
  officer: Imogen Brennan
  access:
  - after 16:00
  progress: Nothing left to do; thank-you note received
  pets: false
- id: R1941
  reported: '2023-08-12T04:12:49Z'
  address:
    street: 106 Tanner Row
  problem: Socket in the hall sparks
  estimate_gbp: 535.23
  officer: Hana Whitlock
  access:
  - after 16:00
  progress: Nothing moves until the insurer replies
- id: R1948
  reported: '2023-08-12T14:54:32Z'
  address:
    street: 44 Tanner Row
    flat: 3a
  problem: Drawer front fell off
  estimate_gbp: 803.36
  officer: Theo Laine
  access:
  - weekday mornings
  progress: Dealt with, paperwork filed
- id: R1951
  reported: '2023-08-13T02:44:14Z'
  address:
    street: 109 Ffordd y Môr
    flat: 3b
  problem: Pipes bang when the washer fills
  estimate_gbp: 744.2
  officer: Gareth Gallagher
  access:
  - weekday mornings
  progress: New this morning
- id: R1960
  reported: '2023-08-14T00:16:20Z'
  address:
    street: 61 Holly Bank
  problem: Doorbell transformer hums and smells
  estimate_gbp: 626.05
  officer: Imogen Brennan
  access:
  - weekday mornings
  progress: Cannot go on until Bilal Farrow answers
  pets: false
- id: R1967
  reported: '2023-08-14T14:20:16Z'
  address:
    street: 102 Ffordd y Môr
  problem: Ridge tile loose above the porch
  estimate_gbp: 706.9
  officer: Inés Reyes
  access:
  - key at office
  - ring first
  progress: First part dealt with, now on the rest
  pets: false
- id: R1975
  reported: '2023-08-15T07:21:00Z'
  address:
    street: 108 Tanner Row
    flat: 9a
  problem: Floorboard has split by the bed
  estimate_gbp: 692.56
  officer: Amara Vasquez
  access:
  - key at office
  - ring first
  progress: Waiting for a decision from head office
  pets: true
- id: R1976
  reported: '2023-08-16T00:15:45Z'
  address:
    street: 137 Tanner Row
  problem: Meter cupboard buzzing
  estimate_gbp: 53.25
  officer: Alejandro Sandoval
  access:
  - after 16:00
  progress: Done on the first visit
  pets: false
- id: R1978
  reported: '2023-08-16T06:11:21Z'
  address:
    street: 107 Holly Bank
  problem: Basin drains very slowly and gurgles
  estimate_gbp: 536.22
  officer: Gareth Gallagher
  access:
  - after 16:00
  progress: Mirela Papadakis has it open and is working through it
- id: R1985
  reported: '2023-08-17T05:24:45Z'
  address:
    street: 104 Tanner Row
  problem: Felt blistered over the extension
  estimate_gbp: 737.72
  officer: Alejandro Sandoval
  access:
  - after 16:00
  progress: In the queue behind 3 others
  pets: false
- id: R1988
  reported: '2023-08-17T12:32:23Z'
  address:
    street: 10 Holly Bank
  problem: Toilet cistern will not fill
  estimate_gbp: 666.71
  officer: Gareth Gallagher
  access:
  - key at office
  - ring first
  progress: Logged by the night line; no action so far
  pets: true
- id: R1996
  reported: '2023-08-18T13:23:55Z'
  address:
    street: 72 Holly Bank
  problem: Tingle from the light switch
  estimate_gbp: 769.63
  officer: Theo Laine
  access:
  - key at office
  - ring first
  progress: Being handled as I write
  pets: false
- id: R1999
  reported: '2023-08-19T02:58:02Z'
  address:
    street: 39 Quay Street
    flat: 1b
  problem: Floorboard has split by the bed
  estimate_gbp: 134.93
  officer: Gareth Gallagher
  access:
  - weekday mornings
  progress: Chased the supplier 4 times; nothing we can do meanwhile
- id: R2000
  reported: '2023-08-19T13:33:16Z'
  address:
    street: 2 Holly Bank
    flat: 1a
  problem: Daylight visible from the loft
  estimate_gbp: 114.69
  officer: Theo Laine
  access:
  - weekday mornings
  progress: Put right and checked twice
