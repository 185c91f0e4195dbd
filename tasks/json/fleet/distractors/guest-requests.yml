- id: G3164
  received: '2025-08-01T06:05:16Z'
  guest:
    name: Tomás Bergström
    country: DE
    stay:
      room: '0420'
      nights: 11
  request: Feather-free duvet, please
  goodwill_eur: 18.22
  duty_manager: Hana Rossi
  handover: Making steady progress
- id: G3173
  received: '2025-08-01T15:26:38Z'
  guest:
    name: Émile Kovács
    country: PT
    stay:
      room: 0528
      nights: 3
  request: Packed lunches for a walk
  goodwill_eur: 24.3
  duty_manager: Émile Almeida
  handover: Not yet assigned a slot or looked at
- id: G3179
  received: '2025-08-02T12:26:30Z'
  guest:
    name: Jin Adeyemi
    country: PT
    stay:
      room: 0249
      nights: 11
  request: Wants to pay in dollars
  goodwill_eur: 33.09
  duty_manager: Hana Rossi
  handover: 'On hold: we cannot reach the person who asked'
  loyalty:
    tier: gold
    points: 14673
- id: G3184
  received: '2025-08-02T14:17:37Z'
  guest:
    name: Nadia Vasquez
    country: CA
    stay:
      room: '0212'
      nights: 12
  request: Hire car for 5 days
  goodwill_eur: 33.31
  duty_manager: Farah Iyer
  handover: Closed; no further complaints
- id: G3189
  received: '2025-08-02T21:37:03Z'
  guest:
    name: Anders Rossi
    country: 'NO'
    stay:
      room: 0528
      nights: 8
  request: Driver for a day in the hills
  goodwill_eur: 47.77
  duty_manager: Søren Fontaine
  handover: First part dealt with, now on the rest
- id: G3190
  received: '2025-08-03T13:44:59Z'
  guest:
    name: Hana Silva
    country: DE
    stay:
      room: '0214'
      nights: 8
  request: Is the fish soup free of shellfish?
  goodwill_eur: 17.47
  duty_manager: Søren Fontaine
  handover: Signed off after 6 days
- id: G3196
  received: '2025-08-03T23:44:16Z'
  guest:
    name: Aiko Castellano
    country: PT
    stay:
      room: '0357'
      nights: 6
  request: 2 more towels and a firm pillow
  goodwill_eur: 26.73
  duty_manager: Émile Almeida
  handover: Stuck without a signature from finance
- id: G3203
  received: '2025-08-04T12:17:30Z'
  guest:
    name: Inés Kovács
    country: 'NO'
    stay:
      room: '0516'
      nights: 3
  request: Rate is higher than the confirmation
  goodwill_eur: 31.67
  duty_manager: Alejandro Delacroix
  handover: Still sitting in the inbox
- id: G3207
  received: '2025-08-05T13:05:51Z'
  guest:
    name: Chidi Bergström
    country: 'NO'
    stay:
      room: '0442'
      nights: 5
  request: Two train tickets to the coast
  goodwill_eur: 55.24
  duty_manager: Leila Zhang
  handover: All sorted, Thandi Ibáñez confirmed by phone
  loyalty:
    tier: gold
    points: 44780
- id: G3213
  received: '2025-08-05T15:48:21Z'
  guest:
    name: Jin Çelik
    country: JP
    stay:
      room: 0358
      nights: 10
  request: Fresh sheets after a spill
  goodwill_eur: 38.52
  duty_manager: Inés Silva
  handover: New this morning
- id: G3217
  received: '2025-08-06T15:45:44Z'
  guest:
    name: Yusuf Yilmaz
    country: DE
    stay:
      room: 0187
      nights: 4
  request: City tax applied to a child
  goodwill_eur: 40.23
  duty_manager: Alejandro Delacroix
  handover: Nothing moves until the insurer replies
- id: G3220
  received: '2025-08-07T09:35:28Z'
  guest:
    name: Giulia Okafor
    country: 'NO'
    stay:
      room: '0373'
      nights: 4
  request: Room service came cold
  goodwill_eur: 58.38
  duty_manager: Alejandro Delacroix
  handover: Being handled as I write
- id: G3222
  received: '2025-08-08T06:49:33Z'
  guest:
    name: Eleni Ibáñez
    country: CA
    stay:
      room: '0252'
      nights: 8
  request: Charged for a minibar never opened
  goodwill_eur: 46.16
  duty_manager: Émile Almeida
  handover: Work began at 11:14 and is going well
- id: G3224
  received: '2025-08-09T01:57:40Z'
  guest:
    name: Marek Brennan
    country: DE
    stay:
      room: 0209
      nights: 8
  request: No shampoo left
  goodwill_eur: 34.28
  duty_manager: Émile Almeida
  handover: No one has been round to look
  loyalty:
    tier: silver
    points: 28740
- id: G3230
  received: '2025-08-09T12:08:26Z'
  guest:
    name: Theo Xu
    country: DE
    stay:
      room: '0331'
      nights: 1
  request: Gluten-free breakfast tray
  goodwill_eur: 25.06
  duty_manager: Leila Zhang
  handover: Nothing left to do; thank-you note received
- id: G3236
  received: '2025-08-10T00:25:00Z'
  guest:
    name: Beatriz Petrov
    country: JP
    stay:
      room: 0391
      nights: 12
  request: Minibus for 13 to the wedding
  goodwill_eur: 47.91
  duty_manager: Søren Fontaine
  handover: Cannot go on until Mei Adeyemi answers
- id: G3242
  received: '2025-08-10T17:52:05Z'
  guest:
    name: Kwame Sandoval
    country: JP
    stay:
      room: 0196
      nights: 11
  request: Pick-up from the cruise pier
  goodwill_eur: 14.87
  duty_manager: Leila Zhang
  handover: Paused for want of a permit
- id: G3243
  received: '2025-08-11T09:02:58Z'
  guest:
    name: Eleni Reyes
    country: 'NO'
    stay:
      room: '0331'
      nights: 2
  request: Please clean only after noon
  goodwill_eur: 57.56
  duty_manager: Émile Almeida
  handover: Done on the first visit
  loyalty:
    tier: silver
    points: 9118
- id: G3244
  received: '2025-08-12T00:34:04Z'
  guest:
    name: Björn Brennan
    country: DE
    stay:
      room: 0308
      nights: 10
  request: Crème brûlée for a birthday supper
  goodwill_eur: 45.32
  duty_manager: Hana Rossi
  handover: Started after lunch, should be done by five
  loyalty:
    tier: gold
    points: 17221
- id: G3251
  received: '2025-08-12T13:22:49Z'
  guest:
    name: Tomás Zimmer
    country: 'NO'
    stay:
      room: '0522'
      nights: 11
  request: Deposit charged twice
  goodwill_eur: 54.23
  duty_manager: Inés Silva
  handover: In the queue behind 5 others
- id: G3252
  received: '2025-08-13T14:12:57Z'
  guest:
    name: Zoë Achterberg
    country: DE
    stay:
      room: '0401'
      nights: 8
  request: Split the folio over 2 cards
  goodwill_eur: 31.6
  duty_manager: Émile Almeida
  handover: Only the automatic receipt has gone out
- id: G3254
  received: '2025-08-14T13:58:50Z'
  guest:
    name: Leila Sandoval
    country: JP
    stay:
      room: '0406'
      nights: 4
  request: Carpet needs vacuuming after the toddler
  goodwill_eur: 46.35
  duty_manager: Hana Rossi
  handover: Chased the supplier 3 times; nothing we can do meanwhile
  loyalty:
    tier: gold
    points: 1409
- id: G3263
  received: '2025-08-14T16:43:05Z'
  guest:
    name: Tamar Underhill
    country: 'NO'
    stay:
      room: 0398
      nights: 8
  request: Vegan choices for the tasting menu
  goodwill_eur: 13.98
  duty_manager: Alejandro Delacroix
  handover: Resolved the same day
  loyalty:
    tier: silver
    points: 15758
- id: G3271
  received: '2025-08-15T01:52:44Z'
  guest:
    name: Lucía Çelik
    country: PT
    stay:
      room: 0118
      nights: 5
  request: Child seat for the transfer
  goodwill_eur: 7.24
  duty_manager: Farah Iyer
  handover: Mirela Varga is on it right now
- id: G3279
  received: '2025-08-15T10:39:52Z'
  guest:
    name: Renée Yamada
    country: 'NO'
    stay:
      room: '0257'
      nights: 9
  request: Shuttle to the ferry
  goodwill_eur: 7.48
  duty_manager: Inés Silva
  handover: Halted until the budget is released
  loyalty:
    tier: gold
    points: 31893
- id: G3282
  received: '2025-08-16T01:29:21Z'
  guest:
    name: Marek Varga
    country: JP
    stay:
      room: '0466'
      nights: 10
  request: Hair in the bathtub on arrival
  goodwill_eur: 39.41
  duty_manager: Émile Almeida
  handover: About half done, carrying on tomorrow
  loyalty:
    tier: silver
    points: 6282
- id: G3290
  received: '2025-08-16T03:08:09Z'
  guest:
    name: Bilal Zhang
    country: PT
    stay:
      room: '0351'
      nights: 8
  request: Champagne on ice at seven
  goodwill_eur: 57.4
  duty_manager: Inés Silva
  handover: Came in after hours, still unread
- id: G3298
  received: '2025-08-16T15:17:54Z'
  guest:
    name: Marek Çelik
    country: PT
    stay:
      room: 0184
      nights: 7
  request: Card hold not yet released
  goodwill_eur: 25.3
  duty_manager: Farah Iyer
  handover: Put right and checked twice
- id: G3300
  received: '2025-08-17T08:19:26Z'
  guest:
    name: Agnieszka Bergström
    country: JP
    stay:
      room: '0453'
      nights: 1
  request: Bed not made by 17:00
  goodwill_eur: 40.36
  duty_manager: Leila Zhang
  handover: Second of 5 steps in hand
  loyalty:
    tier: silver
    points: 1876
- id: G3304
  received: '2025-08-18T04:04:55Z'
  guest:
    name: Aiko Vasquez
    country: DE
    stay:
      room: 0288
      nights: 6
  request: Taxi to the airport at 07:30
  goodwill_eur: 13.98
  duty_manager: Leila Zhang
  handover: Dealt with, paperwork filed
- id: G3310
  received: '2025-08-19T05:03:27Z'
  guest:
    name: Amara Chaudhry
    country: DE
    stay:
      room: '0351'
      nights: 6
  request: Invoice needs the company's VAT number
  goodwill_eur: 56.92
  duty_manager: Leila Zhang
  handover: Logged by the night line; no action so far
- id: G3318
  received: '2025-08-19T20:55:45Z'
  guest:
    name: Imogen Halloran
    country: JP
    stay:
      room: '0112'
      nights: 4
  request: Table for 4 on the terrace
  goodwill_eur: 30.49
  duty_manager: Hana Rossi
  handover: Waiting for a decision from head office
- id: G3325
  received: '2025-08-20T14:53:12Z'
  guest:
    name: Tomás Adeyemi
    country: CA
    stay:
      room: 0494
      nights: 8
  request: Rate is higher than the confirmation
  goodwill_eur: 7.87
  duty_manager: Alejandro Delacroix
  handover: Nobody has picked this up yet
  loyalty:
    tier: gold
    points: 36505
- id: G3327
  received: '2025-08-21T06:13:46Z'
  guest:
    name: Olek Mbeki
    country: 'NO'
    stay:
      room: 0189
      nights: 3
  request: Bed not made by 14:00
  goodwill_eur: 35.46
  duty_manager: Farah Iyer
  handover: Completed by Camille O'Rourke yesterday
