- id: G3167
  received: '2025-08-02T00:39:09Z'
  guest:
    name: Priya Iyer
    country: CA
    stay:
      room: '0340'
      nights: 11
  request: Fresh sheets after a spill
  goodwill_eur: 15.51
  duty_manager: Hana Rossi
  handover: Cannot go on until Deepak Kovács answers
- id: G3176
  received: '2025-08-02T19:13:19Z'
  guest:
    name: Tamar Thorne
    country: PT
    stay:
      room: 0383
      nights: 9
  request: Table for 2 on the terrace
  goodwill_eur: 30.55
  duty_manager: Inés Silva
  handover: Second of 4 steps in hand
  loyalty:
    tier: gold
    points: 16891
- id: G3181
  received: '2025-08-03T05:30:28Z'
  guest:
    name: Fiona Abara
    country: JP
    stay:
      room: '0427'
      nights: 12
  request: Invoice needs the company's VAT number
  goodwill_eur: 32.53
  duty_manager: Leila Zhang
  handover: Nothing left to do; thank-you note received
  loyalty:
    tier: silver
    points: 47660
- id: G3188
  received: '2025-08-03T15:01:58Z'
  guest:
    name: Farah Delacroix
    country: PT
    stay:
      room: '0430'
      nights: 7
  request: Taxi to the airport at 08:30
  goodwill_eur: 47.81
  duty_manager: Hana Rossi
  handover: Came in after hours, still unread
  loyalty:
    tier: silver
    points: 12691
- id: G3190
  received: '2025-08-04T02:33:13Z'
  guest:
    name: Sanna Kovács
    country: CA
    stay:
      room: 0486
      nights: 2
  request: Gluten-free breakfast tray
  goodwill_eur: 24.61
  duty_manager: Alejandro Delacroix
  handover: Put right and checked twice
- id: G3193
  received: '2025-08-04T03:09:57Z'
  guest:
    name: Yusuf Hoshino
    country: JP
    stay:
      room: '0132'
      nights: 7
  request: Bed not made by 17:00
  goodwill_eur: 59.94
  duty_manager: Hana Rossi
  handover: Chased the supplier 2 times; nothing we can do meanwhile
  loyalty:
    tier: silver
    points: 17189
- id: G3195
  received: '2025-08-05T03:12:32Z'
  guest:
    name: Theo Gallagher
    country: JP
    stay:
      room: 0387
      nights: 4
  request: Split the folio over 2 cards
  goodwill_eur: 21.09
  duty_manager: Hana Rossi
  handover: Only the automatic receipt has gone out
- id: G3204
  received: '2025-08-05T11:23:50Z'
  guest:
    name: Jonas Yamada
    country: CA
    stay:
      room: 0197
      nights: 3
  request: Shuttle to the ferry
  goodwill_eur: 33.34
  duty_manager: Leila Zhang
  handover: Work began at 10:13 and is going well
- id: G3212
  received: '2025-08-05T21:23:50Z'
  guest:
    name: Imogen Novak
    country: PT
    stay:
      room: 0283
      nights: 7
  request: Hire car for 3 days
  goodwill_eur: 15.45
  duty_manager: Leila Zhang
  handover: Halted until the budget is released
- id: G3216
  received: '2025-08-06T10:29:56Z'
  guest:
    name: Dariusz Dlamini
    country: 'NO'
    stay:
      room: '0156'
      nights: 4
  request: 4 more towels and a firm pillow
  goodwill_eur: 29.44
  duty_manager: Farah Iyer
  handover: All sorted, Thandi Wiśniewski confirmed by phone
- id: G3219
  received: '2025-08-06T21:09:44Z'
  guest:
    name: Noor Marchetti
    country: CA
    stay:
      room: '0137'
      nights: 12
  request: Deposit charged twice
  goodwill_eur: 36.83
  duty_manager: Émile Almeida
  handover: In the queue behind 12 others
- id: G3228
  received: '2025-08-07T13:28:48Z'
  guest:
    name: Tomás Dvořák
    country: DE
    stay:
      room: '0321'
      nights: 7
  request: Crème brûlée for a birthday supper
  goodwill_eur: 46.0
  duty_manager: Søren Fontaine
  handover: Marta Çelik is on it right now
- id: G3230
  received: '2025-08-08T08:58:20Z'
  guest:
    name: Rafael Thorne
    country: JP
    stay:
      room: 0369
      nights: 11
  request: Table for 4 on the terrace
  goodwill_eur: 57.3
  duty_manager: Søren Fontaine
  handover: Stuck without a signature from finance
- id: G3238
  received: '2025-08-09T07:37:45Z'
  guest:
    name: Amara Papadakis
    country: 'NO'
    stay:
      room: '0232'
      nights: 10
  request: Deposit charged twice
  goodwill_eur: 26.21
  duty_manager: Farah Iyer
  handover: Signed off after 3 days
  loyalty:
    tier: silver
    points: 24875
- id: G3240
  received: '2025-08-10T04:11:59Z'
  guest:
    name: Thandi Fontaine
    country: DE
    stay:
      room: '0504'
      nights: 2
  request: Bed not made by 15:00
  goodwill_eur: 14.54
  duty_manager: Leila Zhang
  handover: Nobody has picked this up yet
  loyalty:
    tier: gold
    points: 43607
- id: G3244
  received: '2025-08-11T05:00:08Z'
  guest:
    name: Wen Vasquez
    country: 'NO'
    stay:
      room: '0144'
      nights: 7
  request: Hire car for 5 days
  goodwill_eur: 28.49
  duty_manager: Inés Silva
  handover: About half done, carrying on tomorrow
  loyalty:
    tier: silver
    points: 36232
- id: G3248
  received: '2025-08-11T06:34:07Z'
  guest:
    name: Agnieszka Silva
    country: JP
    stay:
      room: '0251'
      nights: 8
  request: 4 more towels and a firm pillow
  goodwill_eur: 29.71
  duty_manager: Leila Zhang
  handover: Nothing left to do; thank-you note received
- id: G3251
  received: '2025-08-12T07:10:38Z'
  guest:
    name: Isaac Abara
    country: PT
    stay:
      room: '0432'
      nights: 9
  request: Crème brûlée for a birthday supper
  goodwill_eur: 38.9
  duty_manager: Farah Iyer
  handover: About half done, carrying on tomorrow
  loyalty:
    tier: gold
    points: 16653
- id: G3254
  received: '2025-08-12T10:57:10Z'
  guest:
    name: Inés Bergström
    country: CA
    stay:
      room: 0528
      nights: 10
  request: Taxi to the airport at 05:30
  goodwill_eur: 23.27
  duty_manager: Alejandro Delacroix
  handover: Came in after hours, still unread
- id: G3261
  received: '2025-08-12T14:34:05Z'
  guest:
    name: Bilal O'Rourke
    country: PT
    stay:
      room: '0302'
      nights: 2
  request: Split the folio over 3 cards
  goodwill_eur: 6.44
  duty_manager: Alejandro Delacroix
  handover: Cannot go on until Inés Farrow answers
- id: G3268
  received: '2025-08-12T20:49:51Z'
  guest:
    name: Kavya Reyes
    country: 'NO'
    stay:
      room: '0366'
      nights: 5
  request: Gluten-free breakfast tray
  goodwill_eur: 18.4
  duty_manager: Alejandro Delacroix
  handover: Put right and checked twice
- id: G3270
  received: '2025-08-13T12:16:36Z'
  guest:
    name: Marta Novak
    country: CA
    stay:
      room: '0351'
      nights: 3
  request: Shuttle to the ferry
  goodwill_eur: 36.6
  duty_manager: Inés Silva
  handover: Niamh O'Rourke is on it right now
- id: G3279
  received: '2025-08-13T19:08:56Z'
  guest:
    name: Giulia Mbeki
    country: 'NO'
    stay:
      room: '0232'
      nights: 2
  request: Invoice needs the company's VAT number
  goodwill_eur: 20.1
  duty_manager: Émile Almeida
  handover: Nobody has picked this up yet
  loyalty:
    tier: gold
    points: 2028
- id: G3281
  received: '2025-08-14T07:14:23Z'
  guest:
    name: Agnieszka Iyer
    country: JP
    stay:
      room: '0300'
      nights: 8
  request: Fresh sheets after a spill
  goodwill_eur: 10.22
  duty_manager: Leila Zhang
  handover: Stuck without a signature from finance
  loyalty:
    tier: gold
    points: 16865
- id: G3285
  received: '2025-08-14T09:58:24Z'
  guest:
    name: Renée Zimmer
    country: CA
    stay:
      room: '0355'
      nights: 3
  request: Fresh sheets after a spill
  goodwill_eur: 52.42
  duty_manager: Alejandro Delacroix
  handover: Work began at 10:39 and is going well
- id: G3292
  received: '2025-08-15T00:06:20Z'
  guest:
    name: Rafael Müller
    country: DE
    stay:
      room: '0460'
      nights: 9
  request: Crème brûlée for a birthday supper
  goodwill_eur: 15.39
  duty_manager: Leila Zhang
  handover: Chased the supplier 2 times; nothing we can do meanwhile
- id: G3299
  received: '2025-08-15T05:13:09Z'
  guest:
    name: Jonas Okafor
    country: 'NO'
    stay:
      room: '0416'
      nights: 11
  request: Taxi to the airport at 08:30
  goodwill_eur: 11.69
  duty_manager: Leila Zhang
  handover: In the queue behind 15 others
- id: G3305
  received: '2025-08-15T06:14:02Z'
  guest:
    name: João Novak
    country: DE
    stay:
      room: '0123'
      nights: 6
  request: Split the folio over 3 cards
  goodwill_eur: 19.94
  duty_manager: Farah Iyer
  handover: Signed off after 2 days
- id: G3313
  received: '2025-08-15T18:10:16Z'
  guest:
    name: Leila Jankowski
    country: PT
    stay:
      room: 0258
      nights: 5
  request: Gluten-free breakfast tray
  goodwill_eur: 42.77
  duty_manager: Émile Almeida
  handover: All sorted, Kenji Lindqvist confirmed by phone
- id: G3314
  received: '2025-08-15T22:11:07Z'
  guest:
    name: Yusuf Eriksen
    country: 'NO'
    stay:
      room: '0245'
      nights: 6
  request: Deposit charged twice
  goodwill_eur: 42.9
  duty_manager: Hana Rossi
  handover: Only the automatic receipt has gone out
  loyalty:
    tier: silver
    points: 35870
- id: G3320
  received: '2025-08-16T18:21:50Z'
  guest:
    name: Tomás Bakshi
    country: PT
    stay:
      room: '0410'
      nights: 4
  request: Hire car for 4 days
  goodwill_eur: 57.49
  duty_manager: Hana Rossi
  handover: Halted until the budget is released
- id: G3322
  received: '2025-08-17T12:01:10Z'
  guest:
    name: Hassan O'Rourke
    country: CA
    stay:
      room: 0183
      nights: 11
  request: Bed not made by 15:00
  goodwill_eur: 16.45
  duty_manager: Émile Almeida
  handover: Second of 4 steps in hand
