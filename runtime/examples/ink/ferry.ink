// Conditions read Mien, and choices emit events. externals.mjs binds these functions.
EXTERNAL trait(who, id)
EXTERNAL tie(who, whom, id)
EXTERNAL strongest_cause(who, whom, id)
EXTERNAL remembers(who, event)
EXTERNAL emit(event, actor, target)
EXTERNAL say(speaker, choice, target)
EXTERNAL wait(seconds)

The road ends at a river. A ferry lies at the landing, ankle deep in rain.
-> landing

=== function liking()
~ return tie("marit", "you", "bond.liking")

=== landing
~ temp greeting = say("marit", "greeting", "you")
Marit says, "{greeting}"
{trait("marit", "feel.anger") > 0.3: She is coiling a rope much harder than it needs.}

* [Bail out the boat]
  ~ emit("help", "you", "marit")
  It takes a while, and the bucket leaks too.
+ [Call the boat a coffin]
  ~ emit("insult", "you", "marit")
  "My father built it," she says.
* [Take the pie from her basket]
  ~ emit("steal", "you", "marit")
  It is eel. She watches you eat all of it.
+ [Wait three hours]
  ~ wait(3 * 3600)
  The rain thins, and thickens again.
* {liking() > 0.3} [Admit that you have no money]
  "I didn't hear that," she says, and pushes off.
  -> far_bank
+ [Offer two coins]
  {liking() < -0.3:
    She looks at the coins. "{strongest_cause("marit", "you", "bond.liking")}. Swim."
  - else:
    She bites one, and nods at the bench.
    -> far_bank
  }
- -> landing

=== far_bank
You reach the far bank.
{remembers("marit", "steal"): "You owe me a pie," she calls after you.}
-> END
