- id: R1011
  reported: '2023-09-01T19:28:15Z'
  address:
    street: 47 Tanner Row
  problem: Doorbell transformer hums and smells
  estimate_gbp: 55.86
  officer: Kwame Rahman
  access:
  - weekday mornings
  progress: Dealt with, paperwork filed
  pets: true
- id: R1018
  reported: '2023-09-02T07:05:10Z'
  address:
    street: 59 Holly Bank
  problem: Overflow runs all night
  estimate_gbp: 169.61
  officer: Imogen Wiśniewski
  access:
  - after 16:00
  progress: Paused for want of a permit
- id: R1024
  reported: '2023-09-02T08:15:17Z'
  address:
    street: 28 Holly Bank
  problem: Drawer front fell off
  estimate_gbp: 382.53
  officer: Kwame Rahman
  access:
  - after 16:00
  progress: Making steady progress
  pets: false
- id: R1032
  reported: '2023-09-03T07:57:03Z'
  address:
    street: 63 Holly Bank
  problem: Felt blistered over the extension
  estimate_gbp: 810.77
  officer: Tamar Papadakis
  access:
  - key at office
  - ring first
  progress: Only the automatic receipt has gone out
  pets: true
- id: R1033
  reported: '2023-09-04T08:15:11Z'
  address:
    street: 11 Tanner Row
  problem: Moss has lifted the verge
  estimate_gbp: 561.31
  officer: Tamar Papadakis
  access:
  - weekday mornings
  progress: Completed by Sanna Bakshi yesterday
  pets: false
- id: R1035
  reported: '2023-09-04T13:25:00Z'
  address:
    street: 108 Holly Bank
    flat: 4b
  problem: Stopcock seized
  estimate_gbp: 629.17
  officer: Tamar Papadakis
  access:
  - weekday mornings
  progress: Still sitting in the inbox
  pets: false
- id: R1042
  reported: '2023-09-05T04:26:26Z'
  address:
    street: 118 Ffordd y Môr
    flat: 8b
  problem: Fuse box trips with the kettle on
  estimate_gbp: 514.96
  officer: Imogen Wiśniewski
  access:
  - key at office
  - ring first
  progress: Zainab Kovács is on it right now
  pets: false
- id: R1051
  reported: '2023-09-05T20:01:57Z'
  address:
    street: 26 Holly Bank
  problem: Floorboard has split by the bed
  estimate_gbp: 495.79
  officer: Kwame Rahman
  access:
  - key at office
  - ring first
  progress: Halted until the budget is released
  pets: true
- id: R1058
  reported: '2023-09-06T10:56:16Z'
  address:
    street: 72 Quay Street
    flat: 2a
  problem: Basin drains very slowly and gurgles
  estimate_gbp: 267.92
  officer: Imogen Wiśniewski
  access:
  - after 16:00
  progress: In the queue behind 11 others
- id: R1065
  reported: '2023-09-06T11:51:14Z'
  address:
    street: 138 Holly Bank
    flat: 4a
  problem: 10 slates came down in the gale
  estimate_gbp: 316.33
  officer: Imogen Wiśniewski
  access:
  - weekday mornings
  progress: Resolved the same day
  pets: false
- id: R1074
  reported: '2023-09-06T17:06:14Z'
  address:
    street: 8 Tanner Row
  problem: Tingle from the light switch
  estimate_gbp: 400.92
  officer: Deepak Petrov
  access:
  - key at office
  - ring first
  progress: Started after lunch, should be done by five
- id: R1083
  reported: '2023-09-07T10:04:59Z'
  address:
    street: 91 Quay Street
    flat: 8a
  problem: Front door sticks in its frame
  estimate_gbp: 715.54
  officer: Tamar Xu
  access:
  - after 16:00
  progress: Cannot go on until Bilal O'Rourke answers
  pets: true
- id: R1088
  reported: '2023-09-08T01:59:36Z'
  address:
    street: 111 Tanner Row
  problem: Socket in the lounge sparks
  estimate_gbp: 682.05
  officer: Kwame Rahman
  access:
  - after 16:00
  progress: No one has been round to look
  pets: false
- id: R1093
  reported: '2023-09-08T15:46:53Z'
  address:
    street: 123 Quay Street
  problem: Banister comes away in the hand
  estimate_gbp: 798.68
  officer: Tamar Papadakis
  access:
  - weekday mornings
  progress: Closed; no further complaints
  pets: false
- id: R1097
  reported: '2023-09-09T16:24:35Z'
  address:
    street: 120 Tanner Row
    flat: 6a
  problem: No water pressure upstairs
  estimate_gbp: 285.09
  officer: Camille Haddad
  access:
  - key at office
  - ring first
  progress: Being handled as I write
- id: R1100
  reported: '2023-09-10T00:57:52Z'
  address:
    street: 60 Tanner Row
    flat: 3a
  problem: Tiles slipping above the bay
  estimate_gbp: 534.13
  officer: Deepak Petrov
  access:
  - after 16:00
  progress: Chased the supplier 3 times; nothing we can do meanwhile
  pets: false
- id: R1106
  reported: '2023-09-11T00:25:31Z'
  address:
    street: 90 Ffordd y Môr
    flat: 9a
  problem: Valley lets rain into the back bedroom
  estimate_gbp: 669.06
  officer: Tamar Papadakis
  access:
  - weekday mornings
  progress: New this morning
  pets: false
- id: R1109
  reported: '2023-09-11T13:10:00Z'
  address:
    street: 132 Quay Street
  problem: Half the sockets are dead
  estimate_gbp: 358.91
  officer: Tamar Papadakis
  access:
  - weekday mornings
  progress: Marek Eriksen has it open and is working through it
  pets: false
- id: R1116
  reported: '2023-09-12T13:26:32Z'
  address:
    street: 35 Ffordd y Môr
    flat: 8a
  problem: Toilet cistern will not fill
  estimate_gbp: 235.19
  officer: Leila Yilmaz
  access:
  - after 16:00
  progress: Nothing moves until the insurer replies
  pets: true
- id: R1119
  reported: '2023-09-12T14:26:23Z'
  address:
    street: 104 Holly Bank
  problem: Sash window will not stay up
  estimate_gbp: 455.22
  officer: Kwame Rahman
  access:
  - weekday mornings
  progress: All sorted, Camille Moreau confirmed by phone
- id: R1128
  reported: '2023-09-12T23:22:16Z'
  address:
    street: 82 Holly Bank
    flat: 1a
  problem: Bath tap has dripped for 5 weeks
  estimate_gbp: 184.54
  officer: Leila Yilmaz
  access:
  - key at office
  - ring first
  progress: Nobody has picked this up yet
  pets: false
- id: R1134
  reported: '2023-09-13T19:34:06Z'
  address:
    street: 41 Holly Bank
    flat: 3a
  problem: Skirting rotten in the hall
  estimate_gbp: 214.24
  officer: Tamar Papadakis
  access:
  - key at office
  - ring first
  progress: Had to stop, the only specialist is off sick
  pets: true
- id: R1140
  reported: '2023-09-14T06:58:31Z'
  address:
    street: 121 Quay Street
    flat: 6a
  problem: Bare wires behind the fridge
  estimate_gbp: 65.44
  officer: Tamar Xu
  access:
  - weekday mornings
  progress: First part dealt with, now on the rest
  pets: false
- id: R1147
  reported: '2023-09-15T03:39:26Z'
  address:
    street: 60 Holly Bank
    flat: 5a
  problem: Flashing lifted at the chimney
  estimate_gbp: 538.71
  officer: Imogen Wiśniewski
  access:
  - after 16:00
  progress: Done on the first visit
- id: R1150
  reported: '2023-09-16T02:21:00Z'
  address:
    street: 85 Tanner Row
    flat: 2a
  problem: Ridge tile loose above the porch
  estimate_gbp: 573.65
  officer: Tamar Papadakis
  access:
  - weekday mornings
  progress: Waiting for a decision from head office
  pets: true
- id: R1159
  reported: '2023-09-16T12:35:00Z'
  address:
    street: 13 Quay Street
  problem: Pipes bang when the washer fills
  estimate_gbp: 829.42
  officer: Imogen Wiśniewski
  access:
  - after 16:00
  progress: Came in after hours, still unread
  pets: false
- id: R1161
  reported: '2023-09-17T07:15:51Z'
  address:
    street: 26 Tanner Row
    flat: 3a
  problem: Cupboard door off its hinges
  estimate_gbp: 48.69
  officer: Leila Yilmaz
  access:
  - key at office
  - ring first
  progress: Nothing left to do; thank-you note received
  pets: true
- id: R1168
  reported: '2023-09-17T22:43:24Z'
  address:
    street: 46 Holly Bank
    flat: 3a
  problem: Landing light flickers
  estimate_gbp: 388.55
  officer: Camille Haddad
  access:
  - weekday mornings
  progress: Work began at 9:29 and is going well
  pets: false
- id: R1170
  reported: '2023-09-18T12:41:27Z'
  address:
    street: 15 Holly Bank
    flat: 7a
  problem: Waste pipe leaks under the shower
  estimate_gbp: 739.15
  officer: Tamar Xu
  access:
  - key at office
  - ring first
  progress: Stuck without a signature from finance
  pets: true
- id: R1172
  reported: '2023-09-19T07:17:36Z'
  address:
    street: 132 Ffordd y Môr
  problem: 2 loose stair treads
  estimate_gbp: 624.55
  officer: Camille Haddad
  access:
  - key at office
  - ring first
  progress: Signed off after 4 days
  pets: false
- id: R1180
  reported: '2023-09-19T23:00:20Z'
  address:
    street: 107 Tanner Row
    flat: 2a
  problem: Daylight visible from the loft
  estimate_gbp: 470.97
  officer: Camille Haddad
  access:
  - weekday mornings
  progress: Not yet assigned a slot or looked at
  pets: true
- id: R1188
  reported: '2023-09-20T21:40:28Z'
  address:
    street: 81 Quay Street
  problem: Meter cupboard buzzing
  estimate_gbp: 780.26
  officer: Deepak Petrov
  access:
  - key at office
  - ring first
  progress: Second of 5 steps in hand
- id: R1195
  reported: '2023-09-21T01:05:26Z'
  address:
    street: 102 Ffordd y Môr
    flat: 7b
  problem: 11 slates came down in the gale
  estimate_gbp: 773.24
  officer: Deepak Petrov
  access:
  - weekday mornings
  progress: Logged by the night line; no action so far
- id: R1201
  reported: '2023-09-21T09:30:28Z'
  address:
    street: 87 Quay Street
  problem: 5 loose stair treads
  estimate_gbp: 181.24
  officer: Imogen Wiśniewski
  access:
  - after 16:00
  progress: About half done, carrying on tomorrow
- id: R1202
  reported: '2023-09-22T00:05:44Z'
  address:
    street: 8 Ffordd y Môr
    flat: 5b
  problem: Basin drains very slowly and gurgles
  estimate_gbp: 129.68
  officer: Tamar Papadakis
  access:
  - weekday mornings
  progress: 'On hold: we cannot reach the person who asked'
  pets: false
- id: R1208
  reported: '2023-09-22T12:59:29Z'
  address:
    street: 92 Quay Street
    flat: 2a
  problem: Fuse box trips with the cooker on
  estimate_gbp: 185.74
  officer: Leila Yilmaz
  access:
  - after 16:00
  progress: Put right and checked twice
- id: R1209
  reported: '2023-09-22T14:17:26Z'
  address:
    street: 26 Holly Bank
  problem: Meter cupboard buzzing
  estimate_gbp: 636.61
  officer: Imogen Wiśniewski
  access:
  - after 16:00
  progress: 'On hold: we cannot reach the person who asked'
  pets: true
