- id: R1016
  reported: '2023-09-01T22:03:07Z'
  address:
    street: 3 Tanner Row
  problem: Fuse box trips with the kettle on
  estimate_gbp: 44.27
  officer: Tamar Xu
  access:
  - weekday mornings
  progress: Came in after hours, still unread
  pets: false
- id: R1017
  reported: '2023-09-02T03:22:05Z'
  address:
    street: 116 Holly Bank
    flat: 8b
  problem: Waste pipe leaks under the shower
  estimate_gbp: 73.65
  officer: Kwame Rahman
  access:
  - key at office
  - ring first
  progress: Nothing left to do; thank-you note received
  pets: true
- id: R1021
  reported: '2023-09-02T19:03:57Z'
  address:
    street: 5 Holly Bank
  problem: 4 loose stair treads
  estimate_gbp: 73.85
  officer: Tamar Papadakis
  access:
  - key at office
  - ring first
  progress: Stuck without a signature from finance
- id: R1023
  reported: '2023-09-03T01:20:46Z'
  address:
    street: 98 Ffordd y Môr
  problem: Ridge tile loose above the porch
  estimate_gbp: 534.89
  officer: Tamar Xu
  access:
  - key at office
  - ring first
  progress: Giulia Papadakis is on it right now
  pets: false
- id: R1029
  reported: '2023-09-03T21:35:50Z'
  address:
    street: 129 Quay Street
    flat: 4a
  problem: Kitchen tap has dripped for 5 weeks
  estimate_gbp: 177.62
  officer: Camille Haddad
  access:
  - after 16:00
  progress: Chased the supplier 4 times; nothing we can do meanwhile
- id: R1037
  reported: '2023-09-04T08:19:45Z'
  address:
    street: 82 Ffordd y Môr
  problem: Socket in the hall sparks
  estimate_gbp: 179.03
  officer: Deepak Petrov
  access:
  - weekday mornings
  progress: Only the automatic receipt has gone out
  pets: false
- id: R1038
  reported: '2023-09-05T04:39:28Z'
  address:
    street: 51 Holly Bank
  problem: Cupboard door off its hinges
  estimate_gbp: 396.35
  officer: Leila Yilmaz
  access:
  - weekday mornings
  progress: Signed off after 2 days
- id: R1041
  reported: '2023-09-05T18:03:11Z'
  address:
    street: 1 Ffordd y Môr
    flat: 2a
  problem: Flashing lifted at the chimney
  estimate_gbp: 572.86
  officer: Camille Haddad
  access:
  - key at office
  - ring first
  progress: Work began at 9:25 and is going well
  pets: true
- id: R1049
  reported: '2023-09-06T16:21:58Z'
  address:
    street: 50 Tanner Row
  problem: Toilet cistern will not fill
  estimate_gbp: 643.73
  officer: Kwame Rahman
  access:
  - key at office
  - ring first
  progress: All sorted, Jin Novak confirmed by phone
- id: R1050
  reported: '2023-09-07T11:13:23Z'
  address:
    street: 31 Ffordd y Môr
    flat: 8b
  problem: Front door sticks in its frame
  estimate_gbp: 574.3
  officer: Deepak Petrov
  access:
  - weekday mornings
  progress: Second of 5 steps in hand
  pets: true
- id: R1053
  reported: '2023-09-07T16:33:53Z'
  address:
    street: 59 Ffordd y Môr
  problem: Landing light flickers
  estimate_gbp: 168.61
  officer: Camille Haddad
  access:
  - after 16:00
  progress: Cannot go on until Marta Castellano answers
  pets: false
- id: R1055
  reported: '2023-09-08T00:27:46Z'
  address:
    street: 47 Holly Bank
    flat: 1a
  problem: 10 slates came down in the gale
  estimate_gbp: 119.71
  officer: Tamar Papadakis
  access:
  - weekday mornings
  progress: In the queue behind 16 others
- id: R1064
  reported: '2023-09-09T00:50:34Z'
  address:
    street: 120 Holly Bank
  problem: Bath tap has dripped for 6 weeks
  estimate_gbp: 102.56
  officer: Camille Haddad
  access:
  - after 16:00
  progress: Put right and checked twice
  pets: true
- id: R1065
  reported: '2023-09-09T16:37:02Z'
  address:
    street: 139 Holly Bank
    flat: 8a
  problem: Cupboard door off its hinges
  estimate_gbp: 528.37
  officer: Camille Haddad
  access:
  - key at office
  - ring first
  progress: About half done, carrying on tomorrow
  pets: false
- id: R1066
  reported: '2023-09-10T04:10:45Z'
  address:
    street: 138 Holly Bank
  problem: Flashing lifted at the chimney
  estimate_gbp: 124.0
  officer: Tamar Papadakis
  access:
  - key at office
  - ring first
  progress: Nobody has picked this up yet
  pets: true
- id: R1072
  reported: '2023-09-10T20:59:44Z'
  address:
    street: 60 Holly Bank
  problem: Socket in the lounge sparks
  estimate_gbp: 236.4
  officer: Camille Haddad
  access:
  - after 16:00
  progress: Halted until the budget is released
- id: R1081
  reported: '2023-09-11T10:40:19Z'
  address:
    street: 86 Ffordd y Môr
  problem: 4 loose stair treads
  estimate_gbp: 786.52
  officer: Deepak Petrov
  access:
  - weekday mornings
  progress: Only the automatic receipt has gone out
  pets: true
- id: R1087
  reported: '2023-09-11T18:14:16Z'
  address:
    street: 118 Holly Bank
    flat: 1b
  problem: 10 slates came down in the gale
  estimate_gbp: 634.58
  officer: Camille Haddad
  access:
  - weekday mornings
  progress: Work began at 9:49 and is going well
  pets: false
- id: R1094
  reported: '2023-09-12T11:19:59Z'
  address:
    street: 25 Holly Bank
  problem: Fuse box trips with the cooker on
  estimate_gbp: 97.26
  officer: Deepak Petrov
  access:
  - weekday mornings
  progress: Stuck without a signature from finance
- id: R1103
  reported: '2023-09-12T12:37:03Z'
  address:
    street: 49 Holly Bank
  problem: Waste pipe leaks under the shower
  estimate_gbp: 60.43
  officer: Kwame Rahman
  access:
  - after 16:00
  progress: Nothing left to do; thank-you note received
- id: R1111
  reported: '2023-09-12T17:40:47Z'
  address:
    street: 124 Quay Street
  problem: Front door sticks in its frame
  estimate_gbp: 505.67
  officer: Imogen Wiśniewski
  access:
  - weekday mornings
  progress: Dariusz Iyer is on it right now
  pets: true
- id: R1115
  reported: '2023-09-12T18:36:31Z'
  address:
    street: 100 Ffordd y Môr
  problem: Ridge tile loose above the porch
  estimate_gbp: 184.49
  officer: Tamar Papadakis
  access:
  - weekday mornings
  progress: Halted until the budget is released
  pets: true
- id: R1117
  reported: '2023-09-13T00:59:06Z'
  address:
    street: 72 Holly Bank
  problem: Landing light flickers
  estimate_gbp: 468.55
  officer: Deepak Petrov
  access:
  - after 16:00
  progress: In the queue behind 15 others
- id: R1124
  reported: '2023-09-13T09:44:27Z'
  address:
    street: 100 Ffordd y Môr
    flat: 5a
  problem: Toilet cistern will not fill
  estimate_gbp: 897.68
  officer: Deepak Petrov
  access:
  - key at office
  - ring first
  progress: Signed off after 5 days
- id: R1125
  reported: '2023-09-13T18:10:23Z'
  address:
    street: 65 Quay Street
    flat: 6a
  problem: Cupboard door off its hinges
  estimate_gbp: 437.08
  officer: Leila Yilmaz
  access:
  - after 16:00
  progress: Came in after hours, still unread
  pets: true
- id: R1128
  reported: '2023-09-13T22:56:21Z'
  address:
    street: 70 Holly Bank
    flat: 7a
  problem: Socket in the lounge sparks
  estimate_gbp: 141.71
  officer: Deepak Petrov
  access:
  - after 16:00
  progress: Put right and checked twice
  pets: true
- id: R1131
  reported: '2023-09-14T14:36:15Z'
  address:
    street: 138 Quay Street
  problem: Kitchen tap has dripped for 2 weeks
  estimate_gbp: 490.28
  officer: Camille Haddad
  access:
  - weekday mornings
  progress: Second of 4 steps in hand
  pets: false
- id: R1136
  reported: '2023-09-15T07:03:50Z'
  address:
    street: 99 Ffordd y Môr
  problem: Ridge tile loose above the porch
  estimate_gbp: 593.74
  officer: Imogen Wiśniewski
  access:
  - after 16:00
  progress: Cannot go on until Björn Dlamini answers
- id: R1142
  reported: '2023-09-15T18:36:25Z'
  address:
    street: 89 Holly Bank
    flat: 6a
  problem: Back door sticks in its frame
  estimate_gbp: 898.95
  officer: Tamar Xu
  access:
  - after 16:00
  progress: About half done, carrying on tomorrow
  pets: false
- id: R1148
  reported: '2023-09-16T06:27:13Z'
  address:
    street: 30 Ffordd y Môr
    flat: 8a
  problem: Waste pipe leaks under the sink
  estimate_gbp: 640.48
  officer: Leila Yilmaz
  access:
  - weekday mornings
  progress: Chased the supplier 2 times; nothing we can do meanwhile
- id: R1156
  reported: '2023-09-16T20:55:14Z'
  address:
    street: 104 Quay Street
  problem: Landing light flickers
  estimate_gbp: 123.21
  officer: Imogen Wiśniewski
  access:
  - after 16:00
  progress: All sorted, Thandi Tanaka confirmed by phone
- id: R1160
  reported: '2023-09-17T21:31:40Z'
  address:
    street: 115 Ffordd y Môr
  problem: Flashing lifted at the chimney
  estimate_gbp: 525.88
  officer: Kwame Rahman
  access:
  - after 16:00
  progress: Nobody has picked this up yet
- id: R1161
  reported: '2023-09-18T12:06:56Z'
  address:
    street: 8 Ffordd y Môr
    flat: 5b
  problem: Toilet cistern will not fill
  estimate_gbp: 129.68
  officer: Tamar Papadakis
  access:
  - weekday mornings
  progress: About half done, carrying on tomorrow
  pets: false
- id: R1169
  reported: '2023-09-19T02:54:40Z'
  address:
    street: 91 Quay Street
  problem: 4 slates came down in the gale
  estimate_gbp: 117.44
  officer: Tamar Xu
  access:
  - weekday mornings
  progress: Put right and checked twice
- id: R1174
  reported: '2023-09-20T03:45:27Z'
  address:
    street: 71 Ffordd y Môr
    flat: 2b
  problem: 4 loose stair treads
  estimate_gbp: 149.44
  officer: Kwame Rahman
  access:
  - after 16:00
  progress: Stuck without a signature from finance
  pets: false
- id: R1182
  reported: '2023-09-20T08:52:59Z'
  address:
    street: 119 Quay Street
  problem: Fuse box trips with the cooker on
  estimate_gbp: 330.35
  officer: Kwame Rahman
  access:
  - after 16:00
  progress: In the queue behind 19 others
