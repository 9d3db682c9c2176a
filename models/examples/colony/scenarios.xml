<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <model id="record">
    <note>Only expectations read this.</note>
    <trait id="liked_corvin"/>
  </model>

  <scenario id="three_weeks" length="42min">
    <note>Days start at six in the morning. The murder is on day 3, and the fire on night 10.</note>
    <place id="yard" x="0" y="0" radius="4"/>
    <place id="kitchen" x="3" y="-4" radius="1.5"/>
    <place id="bunkhouse" x="-9" y="0" radius="4"/>
    <spawn who="colony"/>
    <spawn who="hearth" x="0" y="0"/>
    <spawn who="barn" x="5" y="0"/>
    <spawn who="field" x="6" y="10"/>
    <spawn who="copse" x="14" y="-3"/>
    <crowd id="stove" who="oven" count="3" at="kitchen"/>
    <crowd id="bunk" who="bed" count="40" at="bunkhouse"/>
    <crowd id="reaper" population="farmers" count="21" at="yard"/>
    <crowd id="feller" population="woodcutters" count="9" at="yard"/>
    <crowd id="cook" population="bakers" count="7" at="yard"/>
    <spawn who="corvin" at="yard"/>
    <spawn who="edda" at="yard"/>
    <spawn who="osric" at="yard"/>

    <tally id="killing" happens="murder" stage="done"/>
    <at time="305" each="self is settler">
      <effect assign="tie(self, corvin).bond.liking" to="record.liked_corvin"/>
    </at>
    <at time="305"><force who="corvin" action="murder" target="edda"/></at>
    <at time="306" every="1" until="400" if="killing.count above 0 and edda is character">
      <despawn who="edda"/>
    </at>
    <at time="1175"><emit event="fire" actor="barn"/></at>

    <!-- Work and stock -->
    <expect name="Everyone works" happens="reap fell bake" stage="done" least="15"
            each="self is settler"/>
    <expect name="Everyone eats" happens="eat" stage="done" least="14" each="self is settler"/>
    <expect name="Goods are conserved" when="always"
            that="ledger.reaped == colony.roll.grain + barn.stock.grain + ledger.baked
                  and ledger.felled == colony.roll.logs + barn.stock.logs + ledger.baked
                                       + ledger.burnt
                  and ledger.baked == colony.roll.loaves + barn.stock.loaves + ledger.eaten"/>

    <!-- Beds -->
    <expect name="Everyone has one bed" each="self is settler"
            that="count(ties, tie(self, it) is owner) == 1"/>
    <expect name="No bed has two owners" each="self is bed" that="deed.owners at most 1"/>
    <expect name="Everyone sleeps there every night" happens="sleep" stage="perform" least="21"
            each="self is settler" if="tie(self, target) is owner"/>

    <!-- The faction and marriages -->
    <expect name="The colony has forty members" that="colony.roll.members == 40" until="300"/>
    <expect name="and then one fewer" that="colony.roll.members == 39"/>
    <expect name="Some marry" happens="marry" stage="done" least="5"/>
    <expect name="Nobody has two spouses, or one who does not know it" each="self is settler"
            that="family.spouses at most 1
                  and not any(ties, tie(self, it) is spouse and tie(it, self) is not spouse)"/>

    <!-- The murder -->
    <tally id="saw" happens="murder" stage="perceived" if="target is nobody"/>
    <expect name="Most see the murder" that="saw.count above 30"/>
    <expect name="Every witness still holds it against the killer"
            each="self is settler and self is not corvin"
            that="saw.count == 0
                  or (tie(self, corvin).bond.liking below min(0, record.liked_corvin - 0.2)
                      and any(memories, it is murder and it.actor is corvin))"/>

    <!-- Mood -->
    <expect name="The murder lowers every witness's mood" until="330"
            each="self is settler and self is not corvin and self is not edda"
            that="has(self, saw_a_murder)
                  and spirits.mood below 45 + 5 * strength(self, well_fed)
                                       + (3 + 2 * ffm.extraversion) * strength(self, good_company)
                                       + 25 * strength(self, newly_wed)">
      <note>It is at least 5 below what meals, chats and weddings alone would make it.</note>
    </expect>
    <expect name="The widower broods" happens="brood" by="osric" from="305" until="600"/>
    <expect name="Nobody else does" never="brood" if="self is not osric"/>
    <expect name="His grief passes, but not his grudge"
            that="not has(osric, widowed) and has(tie(osric, corvin), killed_my_spouse)"/>

    <!-- The fire -->
    <expect name="Everyone is asleep before the fire" that="doing(self, sleep)" until="1174"
            each="self is settler"/>
    <expect name="Everyone wakes for it" happens="douse" from="1175" until="1176"
            each="self is settler"/>
    <expect name="It is out by morning" that="barn.blaze.flames == 0" until="1200"/>
  </scenario>
</mien>
