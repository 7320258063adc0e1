/**
 * English words and phrases that mean just the same in any deck. Each line is `meaning: word, word`.
 * A meaning may hold "not" for an opposite, and "it" after a verb for what is done to the item.
 * Endings such as -s and -ing need no entry.
 */
export const SYNONYMS: string = `
3: three
4: four
5: five
6: six
8: eight
100: hundred, a hundred, one hundred
colour: color
colourful: colorful, multicoloured, multicolored, multi coloured, multi colored
grey: gray, greyish, grayish
brown: brownish
red: reddish
green: greenish
yellow: yellowish
blue: bluish
gold: golden
armour: armor
flavour: flavor
savoury: savory
moustache: mustache
jewellery: jewelry
mollusc: mollusk
maths: math, mathematics
film: movie
tv: television, telly
lots of: loads of, tons of, a lot of, plenty of
lounge: living room, livingroom, sitting room
garden: yard, backyard, back yard
petrol: gasoline
plane: airplane, aeroplane
usa: united states, united states of america, the us, the u s, u s a, the states, america, us of a
britain: uk, u k, united kingdom, great britain
big: large, big sized, large sized
small: little, small sized
huge: enormous, humongous, ginormous, giant, gigantic, massive, very big, very large, really big
tiny: teeny, minuscule, very small, really small
bigger: larger, more big, greater in size
heavier: weigh more than, weigh over
before: earlier than, prior to, pre
fast: quick, quickly, speedy, rapid, swift
slow: slowly, sluggish
clever: smart, intelligent, brainy
cute: adorable
loud: noisy
sound: noise
dangerous: unsafe, harmful, hazardous
not dangerous: harmless, safe
teeth: tooth
feet: foot
leaves: leaf
smell: odour, odor, scent, aroma
smelly: stink, stinky, smell bad, bad smell
fly: flies, flight, airborne, flown, fly in the air, fly in the sky, fly through the air
not fly: flightless
swim: swimmer
jump: hop, leap
climb: climber
night: nocturnal, nighttime, night time, after dark
sea: ocean, marine, saltwater, salt water, oceanic
in water: aquatic
underwater: under water, under the water
underground: under ground, under the ground, below ground, below the ground
freshwater: fresh water
rainforest: rain forest
forest: woods, woodland
savannah: savanna
home: house, household
indoors: indoor, in doors
outdoors: outdoor, out doors, out of doors
herbivore: herbivorous, plant eater, plant eating
eat: feed on, consume, munch
eat it: eaten, edible, eatable
not eat it: inedible
drink it: drinkable
drink: beverage
wear it: worn, wearable
wear: wore
ride it: ridden, rideable, ridable
hold it: held
hold it hand: handheld, hand held
throw it: thrown
drive it: driven
touch it: tangible, touchable
not touch it: intangible
see it: visible
not see it: invisible
buy it: bought, purchase it, purchased, for sale
wash it: washable
lift it: pick it up, picked up, lift it up, liftable
win: won, winner
write it by: written by
write: wrote, written
sing: sang, sung
lead: led
fight: fought
build: built
repair: fix, mend
talk: speak
need: require
child: kid, children
person: people, ppl, human, human being, humans, somebody, someone
woman: women, lady
man: men
manmade: man made, human made, made by people, made by humans, made by man, made by a person, made by a human, artificial
not manmade: natural, naturally occurring, occur naturally
fictional: made up, fictitious, imaginary, make believe
myth: mythical, mythological, mythology
alive: still living, living thing, living being, living organism, living creature, living person, still alive, alive today, alive now, currently alive, living today, currently living, still alive today, alive right now
not alive: inanimate, nonliving, lifeless
extinct: died out
electric: electrical, electricity, electrically
wood: wooden
metal: metallic
fabric: cloth, textile
clothing: clothes, garment, apparel
round: circular
transparent: see through, see thru, see through it, seethrough
flexible: bendy, bendable
fragile: breakable, delicate
expensive: costly, pricey, cost a lot, cost a lot of money
not expensive: inexpensive
rich: wealthy
daily: every day, everyday, each day, on a daily basis
break it: broken
on-body: on the body, on your body, on my body, on body
give: give us, give you
phone: telephone
fridge: refrigerator
photo: photograph
technology: tech, technological
science fiction: sci fi, scifi
superhero: super hero, superheroes
superpower: super power
video game: videogame, computer game
related: to do with, have to do with, something to do with, anything to do with, involve, involved in, involved with, have anything to do with, have something to do with, associated, linked, connected with, connected to
made of: made out of, made up of, consist of, composed of, built from, built of
have: come with, possess, contain, covered in, covered with
from: come from, comes from, originate from, originate in, originally from, hail from
kind of: type of, sort of, form of, species of, item of, article of, variety of
often: a lot of the time, much of its life, much of its time, spend time, spend a lot of time, in general, in any way, on average, in colour, in color, in size, in shape, for a living
can: able to, capable of, know how to, possible to
not: non, no, never, unable to, no longer
not have: without, lack
2: two
7: seven
have 4 legs: quadruped, quadrupedal, a quadruped, four legged, 4 legged
4 legs: all fours, 4legs, 4 feet, four feet, 4 paws, four paws
have 2 legs: biped, bipedal, a biped, two legged, 2 legged
2 legs: 2legs, 2 feet, two feet
a shop: a store
in shop: in stores, at stores, at the store, in the store
pet shop: pet store
supermarket: grocery store
smaller: tinier, littler
lighter: weigh less than, weigh under
after: later than
have fur: furry
have hair: hairy
have scales: scaly, scaley
have stripes: stripy, stripey
have spots: spotty
have spikes: spiky, spikey
hooves: hoof
have hooves: hoofed, hooved
not have legs: legless
not have fur: furless
not have hair: hairless
not have wings: wingless
not have tail: tailless
not have teeth: toothless
not have bones: boneless
carnivore: carnivorous
eat meat: meat eater, meat eating, eat flesh
eat animals: eat other animals, eat other creatures
hunt: hunt other animals, catch other animals for food, hunt animals, hunt for food, hunt prey, hunt its prey, hunt its food, hunt for its food, predatory
animal: creature
things: stuff
known: famous, well known, best known, renowned, famously
mostly: mainly, primarily, primarly, largely, predominantly, most of the time, most of its life, most of its time
only: only ever, completely, entirely, totally, exclusively, purely, wholly, solely
sometimes: partly, partially, occasionally, in part, at least partly
now: currently, today, right now, these days, nowadays, at the moment
vegetable: veggie, veg
once alive: ever alive, ever been alive, ever living, used to be alive
on floor: on the ground
on-water: on water, on the water
in power: in office
unhealthy: bad for you
healthy: good for you
like: similar to, resemble
racket: racquet
prison: jail
doughnut: donut
not have feathers: featherless
must: have to
bike: bicycle
cartoon: toon
ww2: wwii, world war 2, world war two, world war ii, second world war
ww1: wwi, world war 1, world war one, world war i, first world war
theatre: theater
mum: mom
sleep: go to sleep, fall asleep
have a strong smell: smell strong, strong smelling
thief: robber
invented before: built before, made before, created before
invented after: built after, made after, created after
moo: go moo, say moo
quack: go quack, say quack
woof: go woof, say woof
oink: go oink, say oink
baa: go baa, say baa
meow: go meow, say meow
`;

/** By the terms of a question, what its yes is enough for. A built-in deck says this for itself. */
export const BROADER: ReadonlyMap<string, readonly string[]> = new Map([
  ["hunt", ["eat meat", "eat animals", "a carnivore", "a predator"]],
  ["carnivor", ["eat meat"]],
  ["herbivor", ["eat plants"]],
  ["4,leg", ["has legs"]],
  ["feather", ["a bird", "has wings", "has a beak"]],
]);
