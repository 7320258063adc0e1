/**
 * English words and phrases that mean the same in any deck. Each line is `meaning: word, word`.
 * A meaning may hold "not" for an opposite, and "it" after a verb for what is done to the item.
 * Endings such as -s and -ing need no entry.
 */
export const SYNONYMS: string = `
2: two, a pair of
3: three
4: four
5: five
6: six
8: eight
100: hundred, a hundred, one hundred
4 legs: quadruped, quadrupedal, all fours, 4legs, 4 feet, four feet, 4 paws, four paws
2 legs: biped, bipedal, 2legs, 2 feet, two feet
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
film: movie, cinema
tv: television, telly
shop: supermarket, grocery store
a shop: a store
in shop: in stores, at stores, at the store, in the store
pet shop: pet store
ownership: own it, own one
things: stuff
lots of: loads of, tons of, a lot of, plenty of
lounge: living room, livingroom, sitting room
garden: yard, backyard, back yard
petrol: gasoline
plane: airplane, aeroplane
usa: united states, united states of america, the us, the u s, u s a, the states, america, american
north america: north american
south america: south american
latin america: latin american
central america: central american
britain: british, uk, u k, united kingdom, great britain, brit
europe: european
africa: african
asia: asian
australia: australian, aussie
big: large, big sized, large sized
small: little, small sized
huge: enormous, humongous, ginormous, giant, gigantic, massive, very big, very large, really big
tiny: teeny, minuscule, miniature, very small, really small
bigger: larger, more big, greater in size
not bigger: smaller, tinier, littler
not heavier: lighter than, weigh less than, weigh under
heavier: weigh more than, weigh over
not before: after, later than, since
before: earlier than, prior to, pre
fast: quick, quickly, speedy, rapid, swift
slow: slowly, sluggish
clever: smart, intelligent, brainy
cute: adorable
loud: noisy
sound: noise
dangerous: deadly, unsafe, harmful, hazardous, lethal
not dangerous: harmless, safe
poison: venom, toxic
fur: furry, furred
hair: hairy
scales: scaly, scaley
stripes: stripy, stripey
spots: spotty
spikes: spiky, spikey
hooves: hoof, hoofed, hooved
teeth: tooth
feet: foot
leaves: leaf, leafy
smell: odour, odor, scent, aroma
smelly: stink, stinky, smell bad, bad smell
fly: flies, flight, airborne, flown, fly in the air, fly in the sky
not fly: flightless
not legs: legless
not fur: hairless, furless
not wings: wingless
not tail: tailless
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
home: house, household, apartment
indoors: indoor, in doors
outdoors: outdoor, out doors, out of doors
carnivore: carnivorous, meat eater, meat eating, eat meat, eat the meat, eat flesh, eat other animals, eat animals, catch other animals for food
herbivore: herbivorous, plant eater, plant eating
eat: feed on, consume, munch
eat it: eaten, edible, eatable, consumed by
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
buy it: bought, purchase it, purchased, sold, sell it, for sale
wash it: washable
lift it: pick it up, picked up, lift it up, liftable
win: won, winner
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
manmade: man made, human made, made by people, made by humans, made by man, made by a person, made by a human, artificial, synthetic
not manmade: natural, naturally occurring, occur naturally
fictional: made up, fictitious, imaginary, make believe, pretend, fake
myth: mythical, mythological, mythology, legendary
alive: still living, still around, living thing, living being, living organism, living creature, living person
not alive: inanimate, nonliving, lifeless
extinct: died out
electric: electrical, electricity, electrically
wood: wooden
metal: metallic
fabric: cloth, textile
clothing: clothes, garment, apparel
round: circular, spherical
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
kitchen utensil: utensil
related: to do with, have to do with, something to do with, anything to do with, have anything to do with, have something to do with, associated, linked, connected with, connected to, involve
made of: made out of, made up of, consist of, composed of, built from, built of
have: come with, possess, contain, covered in, covered with
from: come from, comes from, native to, originate from, originate in, originally from, hail from
kind of: type of, sort of, form of, species of, piece of, item of, article of, variety of
often: most of the time, a lot of the time, most of its life, much of its life, most of its time, much of its time, spend time, spend a lot of time, in general, in any way, on average, in colour, in color, in size, in shape, for a living, well known for, right now, these days
can: able to, capable of, know how to, good at, possible to
not: non, no, never, unable to
not have: without, lack
`;
