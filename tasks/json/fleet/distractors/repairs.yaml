- id: R1832
  reported: '2023-08-01T06:37:46Z'
  address:
    street: 120 Tanner Row
    flat: 4b
  problem: Landing light flickers
  estimate_gbp: 182.44
  officer: Amara Vasquez
  access:
  - after 16:00
  progress: Cannot go on until Aiko Ibáñez answers
  pets: true
- id: R1835
  reported: '2023-08-01T13:19:57Z'
  address:
    street: 10 Holly Bank
    flat: 6b
  problem: Cupboard door off its hinges
  estimate_gbp: 234.11
  officer: Theo Laine
  access:
  - weekday mornings
  progress: In the queue behind 7 others
  pets: false
- id: R1836
  reported: '2023-08-02T04:22:41Z'
  address:
    street: 114 Quay Street
  problem: Waste pipe leaks under the sink
  estimate_gbp: 520.34
  officer: Alejandro Sandoval
  access:
  - weekday mornings
  progress: Put right and checked twice
- id: R1839
  reported: '2023-08-02T14:38:36Z'
  address:
    street: 1 Tanner Row
  problem: 5 slates came down in the gale
  estimate_gbp: 714.21
  officer: Hana Whitlock
  access:
  - key at office
  - ring first
  progress: About half done, carrying on tomorrow
- id: R1845
  reported: '2023-08-03T05:17:18Z'
  address:
    street: 117 Quay Street
    flat: 2b
  problem: Toilet cistern will not fill
  estimate_gbp: 606.43
  officer: Hana Whitlock
  access:
  - after 16:00
  progress: Came in after hours, still unread
  pets: false
- id: R1853
  reported: '2023-08-04T05:19:48Z'
  address:
    street: 4 Holly Bank
    flat: 2a
  problem: Flashing lifted at the chimney
  estimate_gbp: 345.85
  officer: Alejandro Sandoval
  access:
  - weekday mornings
  progress: Thandi Okafor is on it right now
  pets: false
- id: R1855
  reported: '2023-08-04T15:44:10Z'
  address:
    street: 90 Tanner Row
  problem: Front door sticks in its frame
  estimate_gbp: 119.23
  officer: Hana Whitlock
  access:
  - after 16:00
  progress: Stuck without a signature from finance
  pets: true
- id: R1857
  reported: '2023-08-05T00:48:56Z'
  address:
    street: 118 Holly Bank
  problem: Socket in the hall sparks
  estimate_gbp: 872.46
  officer: Theo Laine
  access:
  - after 16:00
  progress: All sorted, João Jankowski confirmed by phone
  pets: false
- id: R1858
  reported: '2023-08-05T08:47:23Z'
  address:
    street: 87 Ffordd y Môr
  problem: 4 loose stair treads
  estimate_gbp: 352.73
  officer: Gareth Gallagher
  access:
  - key at office
  - ring first
  progress: Signed off after 7 days
- id: R1861
  reported: '2023-08-06T07:26:16Z'
  address:
    street: 3 Quay Street
  problem: Fuse box trips with the cooker on
  estimate_gbp: 351.45
  officer: Amara Vasquez
  access:
  - key at office
  - ring first
  progress: Nobody has picked this up yet
  pets: true
- id: R1870
  reported: '2023-08-07T00:12:26Z'
  address:
    street: 112 Holly Bank
    flat: 1b
  problem: Kitchen tap has dripped for 5 weeks
  estimate_gbp: 548.82
  officer: Gareth Gallagher
  access:
  - key at office
  - ring first
  progress: Second of 4 steps in hand
- id: R1873
  reported: '2023-08-07T01:35:15Z'
  address:
    street: 43 Ffordd y Môr
  problem: Ridge tile loose above the porch
  estimate_gbp: 99.42
  officer: Inés Reyes
  access:
  - weekday mornings
  progress: Halted until the budget is released
  pets: true
- id: R1876
  reported: '2023-08-07T02:09:35Z'
  address:
    street: 86 Holly Bank
  problem: Waste pipe leaks under the shower
  estimate_gbp: 660.86
  officer: Hana Whitlock
  access:
  - after 16:00
  progress: Nothing left to do; thank-you note received
- id: R1882
  reported: '2023-08-07T10:43:02Z'
  address:
    street: 29 Quay Street
  problem: Flashing lifted at the chimney
  estimate_gbp: 226.43
  officer: Inés Reyes
  access:
  - after 16:00
  progress: Only the automatic receipt has gone out
- id: R1890
  reported: '2023-08-07T21:44:25Z'
  address:
    street: 138 Holly Bank
    flat: 1b
  problem: Landing light flickers
  estimate_gbp: 266.75
  officer: Amara Vasquez
  access:
  - weekday mornings
  progress: Chased the supplier 4 times; nothing we can do meanwhile
  pets: false
- id: R1897
  reported: '2023-08-08T21:26:07Z'
  address:
    street: 108 Tanner Row
  problem: 2 loose stair treads
  estimate_gbp: 513.37
  officer: Alejandro Sandoval
  access:
  - key at office
  - ring first
  progress: Work began at 9:38 and is going well
  pets: true
- id: R1902
  reported: '2023-08-09T10:15:23Z'
  address:
    street: 74 Tanner Row
  problem: Toilet cistern will not fill
  estimate_gbp: 724.38
  officer: Inés Reyes
  access:
  - after 16:00
  progress: In the queue behind 16 others
  pets: true
- id: R1905
  reported: '2023-08-10T10:18:53Z'
  address:
    street: 99 Quay Street
  problem: Socket in the lounge sparks
  estimate_gbp: 736.92
  officer: Theo Laine
  access:
  - key at office
  - ring first
  progress: Anjali Lindqvist is on it right now
  pets: true
- id: R1913
  reported: '2023-08-10T18:10:46Z'
  address:
    street: 60 Ffordd y Môr
    flat: 2b
  problem: Cupboard door off its hinges
  estimate_gbp: 418.96
  officer: Gareth Gallagher
  access:
  - after 16:00
  progress: Halted until the budget is released
- id: R1919
  reported: '2023-08-11T00:26:16Z'
  address:
    street: 3 Ffordd y Môr
    flat: 7a
  problem: 6 slates came down in the gale
  estimate_gbp: 820.32
  officer: Gareth Gallagher
  access:
  - weekday mornings
  progress: Nothing left to do; thank-you note received
  pets: true
- id: R1921
  reported: '2023-08-11T17:53:12Z'
  address:
    street: 76 Quay Street
    flat: 6b
  problem: Fuse box trips with the kettle on
  estimate_gbp: 87.49
  officer: Amara Vasquez
  access:
  - key at office
  - ring first
  progress: Put right and checked twice
  pets: false
- id: R1926
  reported: '2023-08-12T13:26:21Z'
  address:
    street: 44 Holly Bank
    flat: 4b
  problem: Kitchen tap has dripped for 6 weeks
  estimate_gbp: 93.82
  officer: Imogen Brennan
  access:
  - key at office
  - ring first
  progress: About half done, carrying on tomorrow
  pets: true
- id: R1935
  reported: '2023-08-13T00:39:43Z'
  address:
    street: 24 Ffordd y Môr
    flat: 4b
  problem: Ridge tile loose above the porch
  estimate_gbp: 176.06
  officer: Inés Reyes
  access:
  - key at office
  - ring first
  progress: Cannot go on until Giulia Varga answers
  pets: false
- id: R1939
  reported: '2023-08-13T20:26:32Z'
  address:
    street: 75 Ffordd y Môr
  problem: Front door sticks in its frame
  estimate_gbp: 200.34
  officer: Amara Vasquez
  access:
  - weekday mornings
  progress: Nobody has picked this up yet
- id: R1944
  reported: '2023-08-14T03:13:07Z'
  address:
    street: 29 Holly Bank
    flat: 9a
  problem: Ridge tile loose above the porch
  estimate_gbp: 834.57
  officer: Theo Laine
  access:
  - weekday mornings
  progress: All sorted, Lucía Dvořák confirmed by phone
- id: R1951
  reported: '2023-08-14T22:51:26Z'
  address:
    street: 128 Ffordd y Môr
  problem: 2 loose stair treads
  estimate_gbp: 66.79
  officer: Inés Reyes
  access:
  - after 16:00
  progress: Only the automatic receipt has gone out
  pets: true
- id: R1956
  reported: '2023-08-15T12:31:03Z'
  address:
    street: 120 Ffordd y Môr
  problem: Fuse box trips with the kettle on
  estimate_gbp: 732.11
  officer: Alejandro Sandoval
  access:
  - after 16:00
  progress: Stuck without a signature from finance
- id: R1957
  reported: '2023-08-16T05:25:48Z'
  address:
    street: 137 Tanner Row
  problem: Waste pipe leaks under the shower
  estimate_gbp: 53.25
  officer: Alejandro Sandoval
  access:
  - after 16:00
  progress: Second of 5 steps in hand
  pets: false
- id: R1966
  reported: '2023-08-16T16:11:20Z'
  address:
    street: 98 Holly Bank
  problem: Cupboard door off its hinges
  estimate_gbp: 868.04
  officer: Inés Reyes
  access:
  - key at office
  - ring first
  progress: Chased the supplier 4 times; nothing we can do meanwhile
  pets: false
- id: R1971
  reported: '2023-08-17T12:36:45Z'
  address:
    street: 25 Quay Street
  problem: Flashing lifted at the chimney
  estimate_gbp: 291.13
  officer: Imogen Brennan
  access:
  - after 16:00
  progress: Work began at 9:31 and is going well
  pets: false
- id: R1974
  reported: '2023-08-18T12:37:46Z'
  address:
    street: 3 Ffordd y Môr
  problem: Toilet cistern will not fill
  estimate_gbp: 776.26
  officer: Imogen Brennan
  access:
  - after 16:00
  progress: Came in after hours, still unread
  pets: false
- id: R1981
  reported: '2023-08-19T07:54:29Z'
  address:
    street: 18 Quay Street
  problem: Landing light flickers
  estimate_gbp: 136.09
  officer: Inés Reyes
  access:
  - weekday mornings
  progress: Signed off after 4 days
  pets: true
- id: R1983
  reported: '2023-08-20T03:02:48Z'
  address:
    street: 52 Holly Bank
  problem: Socket in the lounge sparks
  estimate_gbp: 446.36
  officer: Theo Laine
  access:
  - after 16:00
  progress: About half done, carrying on tomorrow
  pets: true
- id: R1985
  reported: '2023-08-20T05:54:21Z'
  address:
    street: 80 Tanner Row
    flat: 6a
  problem: Front door sticks in its frame
  estimate_gbp: 455.11
  officer: Gareth Gallagher
  access:
  - after 16:00
  progress: Signed off after 2 days
- id: R1986
  reported: '2023-08-20T08:12:10Z'
  address:
    street: 112 Ffordd y Môr
    flat: 2a
  problem: Kitchen tap has dripped for 4 weeks
  estimate_gbp: 731.73
  officer: Theo Laine
  access:
  - key at office
  - ring first
  progress: Nobody has picked this up yet
  pets: true
- id: R1988
  reported: '2023-08-20T11:54:27Z'
  address:
    street: 47 Tanner Row
  problem: 3 slates came down in the gale
  estimate_gbp: 362.76
  officer: Amara Vasquez
  access:
  - weekday mornings
  progress: Cannot go on until Inés Zimmer answers
- id: R1989
  reported: '2023-08-21T08:44:17Z'
  address:
    street: 11 Ffordd y Môr
  problem: 3 loose stair treads
  estimate_gbp: 663.01
  officer: Theo Laine
  access:
  - after 16:00
  progress: Second of 3 steps in hand
