<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Two brothers love the same woman, and one is the boss of the other two. It follows the
    experiment in section 5 of You and Katchabaw's paper on multi-model characters. The cast and the
    outcomes are theirs; the rules and every figure are design choices.

    Only the cast and scenarios.xml name anyone. The rest would serve any cast.
  </note>

  <include href="story.xml"/>

  <character id="tom" name="Tom">
    <set trait="ffm.extraversion" value="0.1"/>
    <set trait="ffm.agreeableness" value="0.3"/>
    <tie to="jack" as="boss sibling"><set trait="bond.liking" value="0.6"/></tie>
    <tie to="kate" as="boss sweetheart"><set trait="bond.liking" value="0.8"/></tie>
  </character>

  <character id="jack" name="Jack">
    <set trait="ffm.extraversion" value="-0.6"/>
    <set trait="ffm.agreeableness" value="-0.3"/>
    <set trait="ffm.anger" value="0.6"/>
    <tie to="tom"><set trait="bond.liking" value="-0.7"/></tie>
    <tie to="kate" as="sweetheart"><set trait="bond.liking" value="0.8"/></tie>
  </character>

  <character id="kate" name="Kate">
    <set trait="ffm.extraversion" value="0.7"/>
    <set trait="ffm.agreeableness" value="0.7"/>
    <tie to="tom"><set trait="bond.liking" value="0.8"/></tie>
    <tie to="jack"><set trait="bond.liking" value="0.8"/></tie>
  </character>
</mien>
