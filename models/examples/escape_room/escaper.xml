<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>What a visitor knows, and what they find rewarding.</note>

  <include href="visitors.xml"/>

  <policy id="escaper" actions="step walk run wait push indicate communicate" steps="800000"
          horizon="60">
    <input name="openness" value="ffm.openness"/>
    <input name="conscientiousness" value="ffm.conscientiousness"/>
    <input name="extraversion" value="ffm.extraversion"/>
    <input name="agreeableness" value="ffm.agreeableness"/>
    <input name="neuroticism" value="ffm.neuroticism"/>

    <input name="seconds" value="now()" min="0" max="30"/>
    <input name="in the hall" value="where.room == 0"/>
    <input name="door open" value="where.door_open"/>
    <input name="goals reached" value="building.goals" min="0" max="2"/>
    <input name="corners looked into" value="building.corners" min="0" max="4"/>
    <input name="knows the hatch" value="visit.knows_hatch"/>
    <input name="blocked" value="visit.blocked"/>
    <input name="charging" value="visit.charging"/>
    <input name="pushes" value="visit.pushes" min="0" max="3"/>
    <input name="has spoken" value="visit.has_spoken"/>

    <input name="distance" value="if(target is nobody, 0, distance(self, target))" min="0" max="15"/>
    <input name="done with" value="target.spot.done"/>
    <input name="a corner" value="target is corner"/>
    <input name="a doorway" value="target is doorway"/>
    <input name="its right side" value="target is right_side"/>

    <!-- The task, which is the same for everyone. -->
    <reward name="progress, or a detour" on="move" stage="perform" if="target.spot.done == 0"
            amount="if(target is button, 2, if(target is corner, -0.4, 0.5))"/>
    <reward name="escape" when="end" amount="1 - visit.inside"/>
    <reward name="delay" when="second" amount="-0.05"/>
    <reward name="effort" on="run indicate communicate" amount="-0.1"/>
    <reward name="rudeness" on="push" amount="-0.4"/>
    <reward name="bump" on="move" stage="failed" amount="-0.05"/>

    <!-- Table 5. A speed pays only on the way to something needed,
         so nobody gains by pacing about. -->
    <reward name="exploring" on="move" stage="perform" amount="0.14 * hidac.exploring"
            if="target is corner and target.spot.done == 0"/>
    <reward name="leadership, fast" on="run" stage="perform"
            if="target is not corner and target.spot.done == 0"
            amount="0.6 * (hidac.leadership - 0.5)"/>
    <reward name="leadership, slow" on="step" stage="perform"
            if="target is not corner and target.spot.done == 0"
            amount="0.6 * (0.5 - hidac.leadership)"/>
    <reward name="walking speed, fast" on="run" stage="perform"
            if="target is not corner and target.spot.done == 0"
            amount="2 * (hidac.walking_speed - 1.5)"/>
    <reward name="walking speed, slow" on="step" stage="perform"
            if="target is not corner and target.spot.done == 0"
            amount="2 * (1.5 - hidac.walking_speed)"/>
    <reward name="impatience" on="run" stage="perform"
            if="target is not corner and target.spot.done == 0"
            amount="0.4 * (hidac.impatience - 1 / 3)"/>
    <reward name="pushing" on="push" if="visit.pushes below 3" amount="1.3 * hidac.pushing"/>
    <reward name="panic" on="push" if="visit.pushes below 3 and visit.charging above 0"
            amount="10 * (hidac.panic - 0.5)"/>
    <reward name="right preference" on="move" stage="perform" if="target is right_side"
            amount="1.2 * (hidac.right_preference - 0.5)"/>
    <reward name="gesture" on="indicate" amount="0.03 * hidac.gesturing"/>
    <reward name="communication" on="communicate" if="visit.has_spoken == 0"
            amount="0.4 * hidac.communication"/>

    <train scenario="alone" who="visitor" until="visit.inside == 0"/>
    <train scenario="team" who="visitor" until="visit.inside == 0"/>
  </policy>
</mien>
