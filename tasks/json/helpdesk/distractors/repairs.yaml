- id: R4014
  reported: '2023-05-01T09:14:01Z'
  address:
    street: 61 Tanner Row
    flat: 4a
  problem: Toilet cistern will not fill
  estimate_gbp: 38.33
  officer: Dariusz Zimmer
  access:
  - weekday mornings
  progress: Signed off after 9 days
- id: R4022
  reported: '2023-05-02T01:41:29Z'
  address:
    street: 76 Ffordd y Môr
    flat: 1b
  problem: 4 slates came down in the gale
  estimate_gbp: 73.33
  officer: Dariusz Zimmer
  access:
  - weekday mornings
  progress: Cannot go on until Olek Bakshi answers
  pets: false
- id: R4031
  reported: '2023-05-02T19:33:39Z'
  address:
    street: 25 Holly Bank
  problem: Fuse box trips with the cooker on
  estimate_gbp: 102.4
  officer: Dariusz Zimmer
  access:
  - key at office
  - ring first
  progress: Only the automatic receipt has gone out
- id: R4037
  reported: '2023-05-02T21:04:19Z'
  address:
    street: 42 Tanner Row
  problem: 4 loose stair treads
  estimate_gbp: 575.76
  officer: Deepak Vasquez
  access:
  - key at office
  - ring first
  progress: Work began at 11:55 and is going well
- id: R4039
  reported: '2023-05-03T03:06:33Z'
  address:
    street: 81 Quay Street
    flat: 2b
  problem: Back door sticks in its frame
  estimate_gbp: 648.48
  officer: Dariusz Zimmer
  access:
  - after 16:00
  progress: About half done, carrying on tomorrow
  pets: true
- id: R4042
  reported: '2023-05-04T01:41:13Z'
  address:
    street: 132 Holly Bank
  problem: Landing light flickers
  estimate_gbp: 69.21
  officer: Zoë García
  access:
  - key at office
  - ring first
  progress: Chased the supplier 2 times; nothing we can do meanwhile
  pets: true
- id: R4043
  reported: '2023-05-04T13:58:18Z'
  address:
    street: 55 Quay Street
  problem: Waste pipe leaks under the sink
  estimate_gbp: 648.5
  officer: Adaeze Zhang
  access:
  - key at office
  - ring first
  progress: Put right and checked twice
  pets: true
- id: R4049
  reported: '2023-05-05T08:04:07Z'
  address:
    street: 123 Holly Bank
  problem: Flashing lifted at the chimney
  estimate_gbp: 150.54
  officer: Zoë García
  access:
  - after 16:00
  progress: Came in after hours, still unread
  pets: true
- id: R4057
  reported: '2023-05-06T02:27:36Z'
  address:
    street: 111 Tanner Row
  problem: Cupboard door off its hinges
  estimate_gbp: 181.16
  officer: Zoë García
  access:
  - key at office
  - ring first
  progress: In the queue behind 6 others
- id: R4066
  reported: '2023-05-06T23:15:13Z'
  address:
    street: 126 Tanner Row
  problem: Ridge tile loose above the porch
  estimate_gbp: 696.92
  officer: Deepak Zimmer
  access:
  - key at office
  - ring first
  progress: Stuck without a signature from finance
  pets: false
- id: R4075
  reported: '2023-05-07T03:58:37Z'
  address:
    street: 44 Holly Bank
    flat: 4a
  problem: Bath tap has dripped for 5 weeks
  estimate_gbp: 588.39
  officer: Deepak Vasquez
  access:
  - weekday mornings
  progress: Second of 5 steps in hand
  pets: false
- id: R4078
  reported: '2023-05-07T16:27:05Z'
  address:
    street: 33 Holly Bank
  problem: Socket in the lounge sparks
  estimate_gbp: 41.83
  officer: Émile Farrow
  access:
  - key at office
  - ring first
  progress: All sorted, Dagny Zhang confirmed by phone
  pets: true
- id: R4079
  reported: '2023-05-08T11:47:51Z'
  address:
    street: 78 Holly Bank
  problem: Socket in the hall sparks
  estimate_gbp: 853.98
  officer: Deepak Zimmer
  access:
  - weekday mornings
  progress: Nothing left to do; thank-you note received
  pets: false
- id: R4086
  reported: '2023-05-08T18:14:12Z'
  address:
    street: 75 Quay Street
    flat: 3a
  problem: Toilet cistern will not fill
  estimate_gbp: 690.48
  officer: Adaeze Zhang
  access:
  - weekday mornings
  progress: Halted until the budget is released
  pets: false
- id: R4088
  reported: '2023-05-09T00:37:13Z'
  address:
    street: 98 Tanner Row
    flat: 4a
  problem: 4 slates came down in the gale
  estimate_gbp: 203.75
  officer: Dariusz Zimmer
  access:
  - key at office
  - ring first
  progress: Nobody has picked this up yet
- id: R4095
  reported: '2023-05-09T20:39:45Z'
  address:
    street: 81 Tanner Row
    flat: 2b
  problem: Back door sticks in its frame
  estimate_gbp: 543.34
  officer: Émile Farrow
  access:
  - key at office
  - ring first
  progress: Inés Çelik is on it right now
- id: R4100
  reported: '2023-05-10T06:58:50Z'
  address:
    street: 27 Tanner Row
  problem: Landing light flickers
  estimate_gbp: 613.9
  officer: Émile Farrow
  access:
  - weekday mornings
  progress: Stuck without a signature from finance
  pets: false
- id: R4109
  reported: '2023-05-10T23:53:30Z'
  address:
    street: 1 Ffordd y Môr
    flat: 7a
  problem: Cupboard door off its hinges
  estimate_gbp: 152.47
  officer: Zoë García
  access:
  - key at office
  - ring first
  progress: About half done, carrying on tomorrow
  pets: false
- id: R4116
  reported: '2023-05-11T20:32:10Z'
  address:
    street: 34 Holly Bank
  problem: Waste pipe leaks under the shower
  estimate_gbp: 750.91
  officer: Zoë García
  access:
  - key at office
  - ring first
  progress: Came in after hours, still unread
  pets: false
- id: R4124
  reported: '2023-05-12T15:47:23Z'
  address:
    street: 16 Quay Street
  problem: Ridge tile loose above the porch
  estimate_gbp: 678.16
  officer: Malik Novak
  access:
  - key at office
  - ring first
  progress: Put right and checked twice
  pets: true
- id: R4128
  reported: '2023-05-12T23:29:23Z'
  address:
    street: 2 Holly Bank
  problem: Bath tap has dripped for 6 weeks
  estimate_gbp: 492.12
  officer: Émile Farrow
  access:
  - key at office
  - ring first
  progress: Nobody has picked this up yet
- id: R4130
  reported: '2023-05-13T23:18:58Z'
  address:
    street: 71 Holly Bank
    flat: 3a
  problem: Fuse box trips with the kettle on
  estimate_gbp: 467.96
  officer: Zoë García
  access:
  - key at office
  - ring first
  progress: Signed off after 7 days
  pets: true
- id: R4131
  reported: '2023-05-14T01:45:40Z'
  address:
    street: 33 Holly Bank
  problem: 3 loose stair treads
  estimate_gbp: 787.19
  officer: Deepak Zimmer
  access:
  - after 16:00
  progress: Second of 5 steps in hand
  pets: false
- id: R4140
  reported: '2023-05-14T23:15:26Z'
  address:
    street: 89 Holly Bank
  problem: Flashing lifted at the chimney
  estimate_gbp: 112.51
  officer: Adaeze Zhang
  access:
  - key at office
  - ring first
  progress: Cannot go on until Jin Laine answers
  pets: true
- id: R4141
  reported: '2023-05-15T17:00:00Z'
  address:
    street: 139 Quay Street
  problem: Back door sticks in its frame
  estimate_gbp: 166.29
  officer: Malik Novak
  access:
  - after 16:00
  progress: All sorted, Nadia Dlamini confirmed by phone
  pets: true
- id: R4148
  reported: '2023-05-15T18:03:48Z'
  address:
    street: 19 Ffordd y Môr
    flat: 6b
  problem: Landing light flickers
  estimate_gbp: 685.52
  officer: Émile Farrow
  access:
  - weekday mornings
  progress: Work began at 9:55 and is going well
- id: R4157
  reported: '2023-05-16T01:25:24Z'
  address:
    street: 90 Ffordd y Môr
  problem: Waste pipe leaks under the sink
  estimate_gbp: 434.93
  officer: Deepak Vasquez
  access:
  - weekday mornings
  progress: Only the automatic receipt has gone out
- id: R4166
  reported: '2023-05-17T01:08:49Z'
  address:
    street: 74 Holly Bank
    flat: 8b
  problem: Ridge tile loose above the porch
  estimate_gbp: 290.15
  officer: Zoë García
  access:
  - key at office
  - ring first
  progress: Chased the supplier 3 times; nothing we can do meanwhile
- id: R4175
  reported: '2023-05-17T13:20:21Z'
  address:
    street: 120 Quay Street
    flat: 7a
  problem: Fuse box trips with the kettle on
  estimate_gbp: 344.62
  officer: Deepak Zimmer
  access:
  - after 16:00
  progress: In the queue behind 5 others
  pets: true
- id: R4179
  reported: '2023-05-17T20:13:12Z'
  address:
    street: 85 Quay Street
    flat: 4a
  problem: Toilet cistern will not fill
  estimate_gbp: 649.94
  officer: Dariusz Zimmer
  access:
  - after 16:00
  progress: Halted until the budget is released
- id: R4188
  reported: '2023-05-18T07:26:51Z'
  address:
    street: 73 Quay Street
  problem: 5 loose stair treads
  estimate_gbp: 482.76
  officer: Adaeze Zhang
  access:
  - key at office
  - ring first
  progress: Farah Almeida is on it right now
- id: R4192
  reported: '2023-05-19T03:47:13Z'
  address:
    street: 12 Holly Bank
  problem: 5 slates came down in the gale
  estimate_gbp: 394.32
  officer: Émile Farrow
  access:
  - after 16:00
  progress: Nothing left to do; thank-you note received
- id: R4193
  reported: '2023-05-19T19:57:19Z'
  address:
    street: 140 Quay Street
  problem: Cupboard door off its hinges
  estimate_gbp: 153.89
  officer: Dariusz Zimmer
  access:
  - after 16:00
  progress: Only the automatic receipt has gone out
- id: R4201
  reported: '2023-05-20T20:32:34Z'
  address:
    street: 93 Holly Bank
  problem: Bath tap has dripped for 4 weeks
  estimate_gbp: 102.3
  officer: Deepak Zimmer
  access:
  - after 16:00
  progress: Signed off after 2 days
  pets: false
- id: R4206
  reported: '2023-05-21T13:11:14Z'
  address:
    street: 77 Quay Street
  problem: Socket in the lounge sparks
  estimate_gbp: 73.98
  officer: Dariusz Zimmer
  access:
  - key at office
  - ring first
  progress: Work began at 11:47 and is going well
- id: R4209
  reported: '2023-05-21T23:50:38Z'
  address:
    street: 70 Holly Bank
    flat: 7b
  problem: Flashing lifted at the chimney
  estimate_gbp: 472.08
  officer: Deepak Vasquez
  access:
  - key at office
  - ring first
  progress: Halted until the budget is released
